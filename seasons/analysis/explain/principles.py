"""How to win: the coach's ideas as five principles, each with a position that shows it."""

from __future__ import annotations

import json
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple

from seasons.engine import Card, Game, Move, Position
from seasons.words.sentences import Sentence, say, say_count


def figures_file() -> Traversable:
    """`python -m tools.principles` measures the figures, and writes them.

    Never keep it: it holds the play page's archive open, which an image of memory cannot.
    """
    return files("seasons.analysis.explain") / "principles.json"


class Principle(NamedTuple):
    name: str
    """As in the `Points` of the strategy that follows it."""
    title: Sentence
    text: Sentence
    cards: str
    good: tuple[str, ...]
    bad: str

    @property
    def position(self) -> Position:
        return Game(f"Base rank: A\n{self.cards}\nStock: the rest").position

    @property
    def moves(self) -> tuple[Move, tuple[Move, ...]]:
        """A move that breaks it, and moves that keep it."""
        return Move(self.bad), tuple(map(Move, self.good))

    @property
    def points(self) -> int:
        """Of win rate, which a player loses by ignoring it."""
        share: float = json.loads(figures_file().read_bytes())["worth"][self.name][0]
        return round(100 * share)

    @property
    def worth(self) -> Sentence:
        return say_count(
            "Wins {count} more game in 100", "Wins {count} more games in 100", self.points
        )


def _cards(foundations: str, piles: str, waste: str) -> str:
    numbered = (f"Pile {n}: {pile.strip() or '--'}" for n, pile in enumerate(piles.split("/"), 1))
    return "\n".join([f"Foundations: {foundations}", *numbered, f"Waste: {waste}"])


PRINCIPLES = (
    Principle(
        "space",
        say("Make spaces"),
        say(
            "A space takes any card, and lets runs move. "
            "Put the {card} on the {onto}, and the {other} has a place.",
            card=Card("8H"),
            onto=Card("9S"),
            other=Card("4D"),
        ),
        _cards("AC", "9S / 8H / QC / 6H / 3S", "KH 4D"),
        good=("8H-1", "4D-2"),
        bad="draw",
    ),
    Principle(
        "low_card",
        say("Never bury an early card"),
        say(
            "Cards just above the base rank go up first, and hold up their whole suit. "
            "The {card} is worth even the last space.",
            card=Card("3H"),
        ),
        _cards("AC AH", "7S / / 5C / 9H / JD", "KS QC 3H"),
        good=("3H-2",),
        bad="draw",
    ),
    Principle(
        "long_wait",
        say("Leave late cards in the waste"),
        say(
            "In a pile, the {card} would wait for nearly all the spades. Leave it, and draw.",
            card=Card("QS"),
        ),
        _cards("AC", "7S / / 3C / 9H / 5D", "QS"),
        good=("draw",),
        bad="QS-2",
    ),
    Principle(
        "own_suit",
        say("Do not cover a card with its own suit"),
        say(
            "The {card} cannot go up before the {lower}, which lies under it. "
            "It has to move to a pile some time, so move it while you can.",
            card=Card("8D"),
            lower=Card("3D"),
        ),
        _cards("AC", "9S / 3C / QS / 5H / 7C", "3D 8D"),
        good=("8D-1",),
        bad="draw",
    ),
    Principle(
        "blocked_pile",
        say("Do not build on the base rank"),
        say(
            "The {card} fits on the {onto}, but it goes up last, "
            "and the whole pile would wait under it. Send the {onto} up instead.",
            card=Card("KC"),
            onto=Card("AD"),
        ),
        _cards("AC", "3C 2S AD / 7S / 5H / 9H / JD", "KC"),
        good=("AD-F",),
        bad="KC-1",
    ),
)


def principle_named(name: str) -> Principle:
    return next(one for one in PRINCIPLES if one.name == name)


def method() -> Sentence:
    figures = json.loads(figures_file().read_bytes())
    return say(
        "A player that follows only these five wins {rate:.0%} of {deals:,} deals of Four Seasons. "
        "In these examples the base rank is the ace.",
        rate=figures["rate"],
        deals=figures["deals"],
    )
