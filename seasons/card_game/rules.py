"""What somebody writes to make a game: a name, a layout, and three or four functions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from inspect import signature
from typing import Any

from seasons.engine import DECK, Card, SeasonsError
from seasons.engine.cards import CARDS
from seasons.words.sentences import all_of, quoted

Piles = dict[str, tuple[Card, ...]]
"""A table: each pile's cards by its name, bottom first."""
PileMove = tuple[str, str]
"""A move: the names of the piles that it goes from and to."""

GAP = "."
MOST_ROWS, MOST_IN_A_ROW, MOST_PILES = 8, 13, 60
LONGEST_NAME, LONGEST_PILE_NAME = 60, 16
ARGUMENTS = {
    "deal": ("deck",),
    "may_move": ("table", "source", "target"),
    "won": ("table",),
    "after": ("table", "source", "target"),
}
"""What each of the functions is given."""

_SORTED_DECK = sorted(DECK)
_MOST_NAMED = 5


class CardRules:
    def __init__(
        self,
        name: str,
        layout: Sequence[str],
        deal: Callable[..., Any],
        may_move: Callable[..., Any],
        won: Callable[..., Any],
        after: Callable[..., Any] | None = None,
        face_down: Iterable[str] = (),
    ) -> None:
        if not (isinstance(name, str) and name.strip() and name.isprintable()):
            raise SeasonsError(f'a game starts with its name, such as "Golf", not {quoted(name)}')
        if len(name) > LONGEST_NAME:
            raise SeasonsError(f"a game's name has at most {LONGEST_NAME} letters")
        self.name = name
        self.layout = _rows(layout)
        self.piles = _pile_names(self.layout)
        self.face_down = _face_down(face_down, self.piles)
        self.deal = function_for("deal", deal, ARGUMENTS["deal"])
        self.may_move = function_for("may_move", may_move, ARGUMENTS["may_move"])
        self.won = function_for("won", won, ARGUMENTS["won"])
        self.after = None if after is None else function_for("after", after, ARGUMENTS["after"])

    def __repr__(self) -> str:
        return f"<CardGame: {self.name}>"


def function_for(role: str, function: object, arguments: Sequence[str]) -> Callable[..., Any]:
    if not callable(function):
        raise SeasonsError(
            f"{role} must be a function, with no brackets after its name, not {quoted(function)}"
        )
    try:
        signature(function).bind(*arguments)
    except TypeError:
        raise SeasonsError(f"{role} must take ({', '.join(arguments)})") from None
    except ValueError:
        pass  # Some of Python's own functions do not say what they take.
    return function


def _rows(layout: object) -> tuple[str, ...]:
    if not isinstance(layout, list | tuple) or not all(isinstance(row, str) for row in layout):
        raise SeasonsError(
            f'a layout is a list of rows, such as ["1 2 3", "stock waste"], not {quoted(layout)}'
        )
    rows = [row.split() for row in layout if row.strip()]
    if len(rows) > MOST_ROWS or any(len(row) > MOST_IN_A_ROW for row in rows):
        raise SeasonsError(
            f"a layout has at most {MOST_ROWS} rows, with at most {MOST_IN_A_ROW} piles in each"
        )
    return tuple(map(" ".join, rows))


def _pile_names(rows: Sequence[str]) -> tuple[str, ...]:
    names = [name for row in rows for name in row.split() if name != GAP]
    if not 2 <= len(names) <= MOST_PILES:
        raise SeasonsError(f"a layout has from 2 to {MOST_PILES} piles, not {len(names)}")
    for name, count in Counter(names).items():
        if count > 1:
            raise SeasonsError(f"the layout has {count} piles called {quoted(name)}")
        if "," in name:
            raise SeasonsError(f"put only spaces between a row's piles: {quoted(name)} has a comma")
        if len(name) > LONGEST_PILE_NAME or not name.isprintable():
            raise SeasonsError(
                f"a pile's name is a word of at most {LONGEST_PILE_NAME} letters, "
                f"not {quoted(name)}"
            )
    return tuple(names)


def _face_down(given: object, piles: Sequence[str]) -> tuple[str, ...]:
    if not isinstance(given, Iterable):
        raise SeasonsError(f'face_down is a list, such as ["stock"], not {quoted(given)}')
    names = given.split() if isinstance(given, str) else list(given)
    for name in names:
        if name not in piles:
            raise SeasonsError(f"face_down names {unknown_pile(name, piles)}")
    return tuple(name for name in piles if name in names)


def unknown_pile(name: object, piles: Sequence[str]) -> str:
    if isinstance(name, int) and str(name) in piles:
        return f"the pile {name}, but a pile's name is text: write '{name}'"
    return f"a pile {quoted(name)}, but the layout has only {all_of(piles)}"


def top_card_moved(table: Piles, source: str, target: str) -> Piles:
    return table | {source: table[source][:-1], target: table[target] + table[source][-1:]}


class UnsoundTableError(Exception):
    """Its message follows a function's name, as in "deal lost the 7H"."""


def sound_table(answer: object, piles: Sequence[str]) -> Piles:
    """What a function gave, as tuples of `Card`, if it has each pile and each card once."""
    if not isinstance(answer, dict):
        hint = " Is a return missing?" if answer is None else ""
        raise UnsoundTableError(f"returned {quoted(answer)}, not a dictionary of piles.{hint}")
    for name in answer:
        if name not in piles:
            raise UnsoundTableError(f"made {unknown_pile(name, piles)}.")
    if missing := [name for name in piles if name not in answer]:
        raise UnsoundTableError(
            f"left out the pile {missing[0]!r}. Every pile must be there; an empty one is ()."
        )
    table = {name: _pile(name, answer[name]) for name in piles}
    cards = [card for pile in table.values() for card in pile]
    if sorted(cards) != _SORTED_DECK:
        raise UnsoundTableError(_miscounted(table, Counter(cards)))
    return table


def _pile(name: str, cards: object) -> tuple[Card, ...]:
    if not isinstance(cards, tuple | list):
        hint = " A pile of one card is (card,), with a comma." if isinstance(cards, str) else ""
        raise UnsoundTableError(f"gave the pile {name!r} {quoted(cards)}, not a tuple.{hint}")
    for card in cards:
        if not (isinstance(card, str) and card in CARDS):
            raise UnsoundTableError(f"put {quoted(card)} in the pile {name!r}: that is not a card.")
    return tuple([CARDS[card] for card in cards])


def _miscounted(table: Piles, counts: Counter[Card]) -> str:
    faults = []
    if lost := [card for card in DECK if card not in counts]:
        faults.append(f"made {_some(lost)} vanish")
    if doubled := [card for card in DECK if counts[card] > 1]:
        places = [repr(name) for name, pile in table.items() if doubled[0] in pile]
        faults.append(f"doubled {_some(doubled)} (look in {all_of(places)})")
    return f"{', and '.join(faults)}. Each of the 52 cards must be in one pile, once."


def _some(cards: Sequence[str]) -> str:
    more = len(cards) - _MOST_NAMED
    return "the " + all_of([*cards[:_MOST_NAMED], f"{more} more"] if more > 0 else cards)
