"""The puzzles: endgames that can be won, but not by the obvious move.

`puzzles.txt` has a line for each: its grade, the deal that it came from, and its rules and position
as in a link. Links and stored progress name a puzzle by its line, so the file only ever grows.
"""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import accumulate
from typing import NamedTuple

from seasons.engine import Card, Game, Move, Position, SeasonsError
from seasons.formats.links import deal_code, game_from_codes, rules_code
from seasons.words.sentences import Sentence, quoted, say, together

GRADES = {"easy": say("easy"), "medium": say("medium"), "hard": say("hard")}
"""Each grade, and its name."""


class Puzzle(NamedTuple):
    number: int
    grade: str
    rules: str
    position: str

    def game(self) -> Game:
        return game_from_codes(self.rules, self.position)


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    lines = (files("seasons.session") / "puzzles.txt").read_text("ascii").splitlines()
    rows = enumerate(map(str.split, lines), start=1)
    return tuple(Puzzle(number, grade, *codes) for number, (grade, _, *codes) in rows)


def numbered_puzzle(number: object) -> Puzzle:
    for puzzle in all_puzzles():
        if str(puzzle.number) == str(number).strip(" .,;!)>"):  # A link may end a sentence.
            return puzzle
    raise SeasonsError(
        say(
            "the puzzles run from 1 to {last}, not {typed}",
            last=len(all_puzzles()),
            typed=quoted(number),
        )
    )


def easy_finish(position: Position) -> list[Move] | None:
    """The win that rules of thumb find unaided. Once there is one, the puzzle is over."""
    from seasons.analysis.simulation.strategies import rule_of_thumb

    line: list[Move] = []
    while answer := rule_of_thumb(position.view()):
        for move in answer if isinstance(answer, list) else [answer]:
            position = position.after(move)
            line.append(move)
    return line if position.won else None


def puzzle_of(game: Game) -> Puzzle | None:
    """A game is known by where it started, so a saved or shared puzzle is still that puzzle."""
    if game.deck:
        return None
    codes = rules_code(game.rules), deal_code(game)
    return next((one for one in all_puzzles() if (one.rules, one.position) == codes), None)


def idea_of(start: Position, win: Sequence[Move]) -> Sentence | None:
    """A solved puzzle's trap, and what the win did with the same cards instead."""
    from seasons.analysis.simulation.strategies import greedy

    trap = greedy(start.view())
    if trap is None or trap.card is None:
        return None
    positions = accumulate(win, Position.after, initial=start)
    placed = [
        (move.card, _under(position, move))
        for position, move in zip(positions, win, strict=False)
        if move.card
    ]
    instead = _instead(trap.card, _under(start, trap), placed)
    return together(say("The trap was {move}.", move=move_in_words(start, trap)), instead)


def move_in_words(position: Position, move: Move) -> Sentence:
    if move.pile is None:
        return say("the {card} to its foundation", card=move.card)
    if pile := position.tableau[move.pile - 1]:
        return say("the {card} onto the {top}", card=move.card, top=pile[-1])
    return say("the {card} into a space", card=move.card)


def _under(position: Position, move: Move) -> str:
    """The card that it lands on; or "home", or "space"."""
    if move.pile is None:
        return "home"
    return next(reversed(position.tableau[move.pile - 1]), "space")


def _instead(card: Card, trap: str, placed: list[tuple[Card, str]]) -> Sentence | None:
    """From the first move of the win that the trap would have ruled out."""
    for moved, under in placed:
        if trap == "home":
            if under == card:
                return say("It was needed in the cross, to take the {card}.", card=moved)
        elif moved == card:
            if under == trap:
                return say("Other cards had to move first.")
            if under == "home":
                return say("The {card} could wait, and go straight up.", card=card)
            if under == "space":
                return say("The {card} belonged in a space.", card=card)
            return say("The {card} belonged on the {top}.", card=card, top=Card(under))
        elif moved == trap:
            return say("The {card} had to stay free to move.", card=moved)
        elif under == trap:
            return say("That place was needed for the {card}.", card=moved)
    return say("Other cards had to move first.")
