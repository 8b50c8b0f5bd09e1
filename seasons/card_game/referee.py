"""Calling a game's functions, and turning whatever goes wrong in them into a plain sentence."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

from seasons.analysis.simulation.games import seeded
from seasons.analysis.simulation.referee import described, place_of
from seasons.card_game.rules import (
    CardRules,
    PileMove,
    Piles,
    UnsoundTableError,
    sound_table,
    top_card_moved,
    unknown_pile,
)
from seasons.engine import SeasonsError
from seasons.engine.cards import CARDS
from seasons.engine.deals import numbered_deck
from seasons.watchdog import OutOfTime, Watchdog

T = TypeVar("T")

SECONDS_A_MOVE = 3.0
_FIRST_ARGUMENTS = {"deal": "deck"}


class GameCall(NamedTuple):
    """One call of somebody's function, kept so that they can step through it."""

    role: str
    function: Callable[..., Any]
    given: tuple[Any, ...]

    def arguments(self) -> list[Any]:
        """With a table that the function is free to spoil."""
        return [each.copy() if isinstance(each, dict | list) else each for each in self.given]

    def __str__(self) -> str:
        name = getattr(self.function, "__name__", "")
        rest = [repr(each) if isinstance(each, str) else "moves" for each in self.given[1:]]
        arguments = ", ".join([_FIRST_ARGUMENTS.get(self.role, "table"), *rest])
        return f"{name if name.isidentifier() else self.role}({arguments})"


class MistakeError(SeasonsError):
    """One of a game's own functions went wrong."""

    def __init__(self, message: str, call: GameCall) -> None:
        super().__init__(message)
        self.call = call


@contextmanager
def refereeing(rules: CardRules, seconds: float | None = SECONDS_A_MOVE) -> Iterator[Referee]:
    """`seconds` is for each thing that is `timed`."""
    with Watchdog(seconds).on_duty() as watchdog:
        yield Referee(rules, watchdog)


class Referee:
    """Each method raises `MistakeError` if a function of the game fails."""

    def __init__(self, rules: CardRules, watchdog: Watchdog) -> None:
        self.rules, self._watchdog = rules, watchdog
        self._last: tuple[str, Callable[..., Any], tuple[Any, ...]] = ("deal", rules.deal, ())

    def timed(self, work: Callable[..., T], *arguments: object) -> T:
        try:
            answer: T = self._watchdog.call(work, *arguments)
        except OutOfTime as stop:
            raise self.mistake(
                f"was still running after {self._watchdog.seconds:g} seconds{place_of(stop)}. "
                "Is there a loop that never ends?"
            ) from None
        return answer

    def first_table(self, number: int) -> Piles:
        with seeded(f"deal {number}"):  # A deal that shuffles again still repeats.
            return self._sound(self.ask("deal", self.rules.deal, numbered_deck(number)))

    def allows(self, table: Piles, source: str, target: str) -> bool:
        return self._truth(self.ask("may_move", self.rules.may_move, table, source, target))

    def moves(self, table: Piles) -> list[PileMove]:
        return [move for move in moves_to_try(table) if self.allows(table, *move)]

    def next_table(self, table: Piles, source: str, target: str) -> Piles:
        if self.rules.after is None:
            return top_card_moved(table, source, target)
        return self._sound(self.ask("after", self.rules.after, table, source, target))

    def is_won(self, table: Piles) -> bool:
        return self._truth(self.ask("won", self.rules.won, table))

    def ask(self, role: str, function: Callable[..., Any], first: Any, *others: object) -> Any:
        self._last = role, function, (first, *others)
        given = first.copy() if type(first) is dict else first
        try:
            answer = function(given, *others)
        except (Exception, SystemExit) as error:
            raise self.mistake(self._explained(error)) from error
        if answer is ...:
            raise self.mistake("is not written yet: it returns three dots.")
        if given != first:
            changed = next(name for name in first | given if given.get(name) != first.get(name))
            raise self.mistake(
                f"changed the table that it was given, at the pile {changed!r}. Make a copy with "
                "new = dict(table), and change that."
            )
        return answer

    def mistake(self, fault: str) -> MistakeError:
        """Of the function that was called last."""
        call = GameCall(*self._last)
        return MistakeError(f"{call} {fault}", call)

    def _truth(self, answer: object) -> bool:
        if type(answer) is str and answer.lower() in ("false", "no"):
            raise self.mistake(
                f"returned the text {answer!r}, and any text counts as true. "
                "Write False, with no quotes."
            )
        return bool(answer)

    def _sound(self, answer: object) -> Piles:
        try:
            return sound_table(answer, self.rules.piles)
        except UnsoundTableError as fault:
            raise self.mistake(str(fault)) from None

    def _explained(self, error: BaseException) -> str:
        words = f"raised {described(error)}."
        match error:
            case KeyError(args=[name]) if name not in self.rules.piles:
                return f"{words} Perhaps it asked for {unknown_pile(name, self.rules.piles)}."
            case IndexError():
                return f"{words} Did it look at the top card of an empty pile?"
            case AttributeError(obj=tuple()):
                return f"{words} A pile is a tuple: make a new one, as in pile + (card,)."
            case TypeError(args=[str(text)]) if text.startswith("'tuple' object"):
                return f"{words} A tuple cannot be changed, but list(cards) makes a copy that can."
        return words


def moves_to_try(table: Piles, targets: Collection[str] = ()) -> list[PileMove]:
    """All that `may_move` is asked about: from each pile that has a card, to each other pile."""
    targets = targets or table
    return [(source, to) for source in table if table[source] for to in targets if to != source]


def questions_for(rules: CardRules) -> dict[str, object]:
    """A game as a check sees it: two functions of plain values, which can be asked from afar.

    A table travels as text, with "/" between its piles, and a mistake as {"mistake": words}.
    """
    referee = Referee(rules, Watchdog(None))  # A check counts the work itself.

    def start(number: int) -> object:
        try:
            return {"table": _text(referee.first_table(number))}
        except MistakeError as mistake:
            return {"mistake": str(mistake)}

    def options(text: str, targets: str) -> object:
        piles = (tuple([CARDS[card] for card in pile.split()]) for pile in text.split("/"))
        table = dict(zip(rules.piles, piles, strict=True))
        try:
            won = referee.is_won(table)
            tried = [] if won else moves_to_try(table, targets.split())
            moves = [move for move in tried if referee.allows(table, *move)]
            following = [[*move, _text(referee.next_table(table, *move))] for move in moves]
        except MistakeError as mistake:
            return {"mistake": str(mistake)}
        return {"won": won, "moves": following}

    return {"about": (rules.name, rules.piles, rules.face_down), "start": start, "options": options}


def _text(table: Piles) -> str:
    return "/".join(map(" ".join, table.values()))
