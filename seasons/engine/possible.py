"""A position that was put together by hand must be one that the cards and the rules allow."""

from collections.abc import Iterable
from dataclasses import replace
from typing import SupportsIndex, TypeVar

from seasons.base.words import counted, quoted
from seasons.engine.cards import DECK, SUIT_NAMES, SUITS, Card, foundation_order
from seasons.engine.errors import SeasonsError
from seasons.engine.position import Position, View
from seasons.engine.rules import rules_from
from seasons.engine.table import Pile, Table

T = TypeVar("T", Position, View)


def checked(table: T) -> T:
    """The same position or view, made of tuples of `Card`. An impossible one is refused."""
    rules = rules_from(table.rules)
    table = replace(
        table,
        rules=rules,
        base_rank=_number("base_rank", table.base_rank, 1, 13),
        tableau=_piles("tableau", table.tableau, rules.piles),
        foundations=_piles("foundations", table.foundations, 4),
        waste=_pile(table.waste),
        redeals_left=_number("redeals_left", table.redeals_left, 0, rules.redeals),
    )
    if isinstance(table, Position):
        table = replace(table, stock=(stock := _pile(table.stock)))
    else:
        known = None if table.known_stock is None else _pile(table.known_stock)
        table = replace(table, unseen=(stock := _pile(table.unseen)), known_stock=known)
        if known is not None and sorted(known) != sorted(stock):
            raise SeasonsError("known_stock must hold the same cards as unseen")
    problem = (
        each_card_is_there_once(table, stock)
        or foundations_are_in_order(table)
        or spaces_were_refilled(table)
    )
    if problem:
        raise SeasonsError(f"this position is impossible: {problem}")
    return table


def each_card_is_there_once(table: Table, stock: Pile) -> str | None:
    places = {
        **{f"pile {number}": pile for number, pile in enumerate(table.tableau, start=1)},
        **{
            f"the {SUIT_NAMES[suit]} foundation": pile
            for suit, pile in zip(SUITS, table.foundations, strict=True)
        },
        "the waste": table.waste,
        "the stock": stock,
    }
    found: dict[Card, str] = {}
    faults = []
    for place, pile in places.items():
        for card in pile:
            if card in found:
                where = "twice in" if found[card] == place else f"in {found[card]} and in"
                faults.append(f"{card} is {where} {place}")
            found.setdefault(card, place)
    faults = list(dict.fromkeys(faults))[:3]
    if missing := [card for card in DECK if card not in found]:
        faults.append(f"{' '.join(missing)} {'are' if missing[1:] else 'is'} missing")
    return "; ".join(faults) or None


def foundations_are_in_order(table: Table) -> str | None:
    for suit, pile in zip(SUITS, table.foundations, strict=True):
        for card, wanted in zip(pile, foundation_order(table.base_rank, suit), strict=False):
            if card != wanted:
                return f"{card} is where the {SUIT_NAMES[suit]} foundation needs {wanted}"
        if len(pile) > 13:
            return f"{pile[13]} is on the {SUIT_NAMES[suit]} foundation, which is full"
    return None


def spaces_were_refilled(table: Table) -> str | None:
    if table.rules.refill and () in table.tableau and (table.waste or table.stock_size):
        number = table.tableau.index(()) + 1
        return f"pile {number} is empty, but in this game a space is filled at once"
    return None


def _number(name: str, value: object, low: int, high: int) -> int:
    # `int` comes first only for speed: checking a protocol is slow.
    if not isinstance(value, int | SupportsIndex) or not low <= int(value) <= high:
        raise SeasonsError(f"{name} cannot be {quoted(value)} here: choose from {low} to {high}")
    return int(value)


def _piles(name: str, piles: object, count: int) -> tuple[Pile, ...]:
    if not isinstance(piles, list | tuple) or len(piles) != count:
        given = len(piles) if isinstance(piles, list | tuple) else quoted(piles)
        raise SeasonsError(
            f"under these rules the {name} must have {counted(count, 'pile')}, not {given}"
        )
    return tuple(map(_pile, piles))


def _pile(cards: object) -> Pile:
    if isinstance(cards, str) or not isinstance(cards, Iterable):
        raise SeasonsError(f"a pile is a tuple of cards, not {quoted(cards)}")
    return tuple(card if type(card) is Card else Card(card) for card in cards)
