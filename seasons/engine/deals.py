"""What a game starts from. Deal N is the same as game N of Four Seasons in PySolFC.

A number must mean the same deal for ever, and so must a date, so no shuffle here may change.
"""

import random
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from functools import cache
from importlib.resources import files
from typing import SupportsIndex

from seasons.engine.cards import Card, card_of
from seasons.engine.errors import read
from seasons.engine.position import Position, checked
from seasons.engine.rules import Rules, plain
from seasons.reading.deals import FreeCellDeal, PlainDeal, read_any_deal

Deal = SupportsIndex | str | Iterable[str] | Position
Dealt = int | tuple[Card, ...] | Position
"""A deal once it has been read: its number, its deck, or the position that it starts from."""

FIRST_PYTHON_DEAL = 32000
FIRST_DAY = date(2026, 12, 1)
CYCLE = 1096
"""A date outside the table repeats one of its first three years, however long the table is."""
_RANKS = range(1, 14)


def deal_from(deal: Deal, rules: Rules | None) -> Dealt:
    """Any of the things that `Game` takes. With no rules, a position keeps its own."""
    if isinstance(deal, Position):
        return checked(deal) if rules is None else _under(rules, checked(deal))
    rules = rules or Rules()
    return dealt(read(read_any_deal, deal, plain(rules)), rules)


def dealt(deal: PlainDeal, rules: Rules) -> Dealt:
    if isinstance(deal, dict):
        return checked(Position(rules, **deal))
    if isinstance(deal, FreeCellDeal):
        return deal.number if deal.number < FIRST_PYTHON_DEAL else freecell_deck(deal.number)
    return deal if isinstance(deal, int) else tuple(map(Card, deal))


def _under(rules: Rules, position: Position) -> Position:
    """The same cards in another game. Any further piles are spaces, and used redeals stay used."""
    if rules == position.rules:
        return position
    tableau = position.tableau + ((),) * (rules.piles - position.rules.piles)
    left = max(0, rules.redeals - (position.rules.redeals - position.redeals_left))
    return checked(replace(position, rules=rules, tableau=tableau, redeals_left=left))


def random_number() -> int:
    """A deal number that is short enough to tell a friend."""
    return random.randint(1, 999_999)


def numbered_deck(number: int) -> tuple[Card, ...]:
    """The 52 cards of a deal, in dealing order."""
    if number < FIRST_PYTHON_DEAL:
        return freecell_deck(number)
    cards = [card_of(rank, suit) for suit in "CSHD" for rank in _RANKS]
    return _shuffled(cards, _python_picker(number))


def freecell_deck(number: int) -> tuple[Card, ...]:
    """The deal that PySolFC calls "ms" and this number. From 32000 up it is no deal of ours."""
    cards = [card_of(rank, suit) for rank in _RANKS for suit in "CDHS"]
    return _shuffled(cards, _freecell_picker(number))


def _shuffled(cards: list[Card], pick: Callable[[int], int]) -> tuple[Card, ...]:
    for n in range(51, 0, -1):
        j = pick(n + 1)
        cards[n], cards[j] = cards[j], cards[n]
    return tuple(reversed(cards))


def _freecell_picker(seed: int) -> Callable[[int], int]:
    """The random numbers of Microsoft FreeCell, as FreeCell Pro extends them to large seeds."""
    state = seed

    def pick(choices: int) -> int:
        nonlocal state
        state = (state * 214013 + 2531011) % 2**32
        if seed >= 2**32:
            return ((state >> 16) + 1) % choices
        return ((state >> 16) % 2**15 + (2**15 if seed >= 2**31 else 0)) % choices

    return pick


def _python_picker(seed: int) -> Callable[[int], int]:
    """Python promises to keep the sequence of `random()`, but not that of `shuffle()`."""
    generator = random.Random(seed)
    return lambda choices: int(generator.random() * choices)


@cache
def daily_table() -> tuple[int, ...]:
    """A winnable deal for each day from FIRST_DAY on. The file only ever grows, at its end."""
    return tuple(map(int, (files("seasons.engine") / "daily.txt").read_text("ascii").split()))


def daily_deal(day: date) -> int:
    """The number of the day's deal, which the solver has won."""
    return daily_table()[daily_index(day)]


def daily_index(day: date) -> int:
    index = day.toordinal() - FIRST_DAY.toordinal()
    return index if 0 <= index < len(daily_table()) else index % CYCLE
