"""The habits behind mistakes, and a game's accuracy."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal

from seasons.analysis.explain.numbers import in_words
from seasons.engine import Card
from seasons.words.sentences import Sentence, say, say_count

Habit = Literal["burying", "passing", "spaces", "blocking", "hurrying", "endgame", "other"]
"""Statistics stores these names, so they never change."""

HABITS: dict[Habit, Sentence] = {
    "burying": say("Burying cards that are needed soon"),
    "passing": say("Leaving cards that are better played"),
    "spaces": say("Giving up spaces"),
    "blocking": say("Putting cards in the way"),
    "hurrying": say("Sending cards up too early"),
    "endgame": say("Letting a win slip"),
    "other": say("Other mistakes"),
}
_OF_IDEA: dict[str, Habit] = {
    "buries_a_card": "burying",
    "covers_its_suit": "passing",
    "wastes_a_place": "passing",
    "digs_less": "passing",
    "lies_under_later_cards": "passing",
    "needs_the_space": "spaces",
    "holds_a_space": "spaces",
    "blocks_a_pile": "blocking",
    "takes_a_needed_place": "blocking",
    "shuts_out_cards": "blocking",
    "shuts_out_a_waiting_card": "blocking",
    "waits_in_a_pile": "blocking",
    "gives_up_the_choice": "hurrying",
    "takes_a_late_card": "hurrying",
    "loses": "endgame",
}
CHOICES = 10
"""Accuracy is the share of the win chance that is kept over this many real choices."""


def habit_of(idea: str) -> Habit:
    return _OF_IDEA.get(idea, "other")


def accuracy(given_up: float, at_stake: float) -> float | None:
    """From sums over the real choices. So those in a game that is all but lost weigh little."""
    return max(0.0, 1 - given_up / at_stake) ** CHOICES if at_stake else None


def costliest_habit(mistakes: Iterable[tuple[Habit, Card, float]]) -> Sentence | None:
    """From each mistake's habit, card and cost."""
    costs: defaultdict[Habit, defaultdict[Card, float]] = defaultdict(lambda: defaultdict(float))
    for habit, card, cost in mistakes:
        if habit != "other":
            costs[habit][card] += cost
    if not costs:
        return None
    habit = max(costs, key=lambda habit: sum(costs[habit].values()))
    return _in_words(habit, len(costs[habit]), max(costs[habit], key=costs[habit].__getitem__))


def _in_words(habit: Habit, count: int, card: Card) -> Sentence:
    facts = {"card": card, "number": in_words(count)}
    return {
        "burying": say_count(
            "You buried the {card}, which was needed soon.",
            "You buried {number} cards that were needed soon; the {card} cost most.",
            count,
            **facts,
        ),
        "passing": say_count(
            "You left the {card} in the waste, when it was better played.",
            "You left {number} cards in the waste that were better played; the {card} cost most.",
            count,
            **facts,
        ),
        "spaces": say_count(
            "Your choice about the {card} cost you a space.",
            "Your choices about {number} cards cost you spaces; the {card} cost most.",
            count,
            **facts,
        ),
        "blocking": say_count(
            "You put the {card} where it was in the way.",
            "You put {number} cards where they were in the way; the {card} cost most.",
            count,
            **facts,
        ),
        "hurrying": say_count(
            "You sent the {card} up too early.",
            "You sent {number} cards up too early; the {card} cost most.",
            count,
            **facts,
        ),
        "endgame": say("A win slipped away with your choice about the {card}.", card=card),
    }[habit]
