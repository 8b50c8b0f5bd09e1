"""The form of a position that is made for searching quickly. A test holds it to the engine's.

A card is a number, `4 * rank + suit`, with ranks counted from the base rank: 0 starts a
foundation and 12 finishes it. A pile is `bytes`. The piles are kept sorted, so positions that
differ only in the order of their piles are the same, and spaces come first.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import NamedTuple

Piles = tuple[bytes, ...]


class Packed(NamedTuple):
    piles: Piles
    homes: int
    """The heights of the four foundations, in four bits each."""
    waste: bytes
    stock: bytes
    redeals: int

    @property
    def spaces(self) -> int:
        return self.piles.count(b"")

    @property
    def won(self) -> bool:
        return self.homes == ALL_HOME

    @property
    def is_endgame(self) -> bool:
        """Whether no card is left to turn, so that nothing is hidden any more."""
        return not self.stock and not (self.redeals and self.waste)

    @property
    def talon(self) -> tuple[bytes, bytes, int]:
        """The waste, the stock and the redeals. No move that changes them can be taken back."""
        return self.waste, self.stock, self.redeals


pack: Callable[[tuple[Piles, int, bytes, bytes, int]], Packed] = partial(tuple.__new__, Packed)
"""As `Packed(*fields)`, in half the time."""

Shift = tuple[int, int]
"""One move: a card, and the card that it goes on, or else SPACE or HOME (its foundation)."""

Line = tuple[Shift, ...]

SPACE, HOME = 52, 53
TURN: Shift = (54, 54)
"""Whichever of draw, redeal and a refill from the stock comes next."""

CARD = tuple(bytes([card]) for card in range(52))
"""Each card as a pile of one."""
ONE_HOME = tuple(1 << 4 * (card % 4) for card in range(52))
"""What each card adds to `homes`."""
ALL_HOME = 0xDDDD

# A set of cards is an integer with one bit for each.
BIT = tuple(1 << card for card in range(52))
OF_SUIT = tuple(sum(BIT[suit::4]) for suit in range(4))
LOWER = tuple(OF_SUIT[card % 4] & (BIT[card] - 1) for card in range(52))
"""The lower cards of each card's suit."""
HIGHER = tuple(OF_SUIT[card % 4] & -2 << card for card in range(52))


def as_set(cards: Iterable[int]) -> int:
    return sum(map(BIT.__getitem__, cards))


@cache
def heights(homes: int) -> tuple[int, ...]:
    return tuple(homes >> 4 * suit & 15 for suit in range(4))


@cache
def cards_home(homes: int) -> int:
    return sum(heights(homes))


@cache
def wanted_cards(homes: int) -> bytes:
    """The cards that the foundations need next."""
    return bytes(4 * height + suit for suit, height in enumerate(heights(homes)) if height < 13)


@cache
def home_tops(homes: int) -> bytes:
    """The top cards of the foundations."""
    return bytes(4 * (height - 1) + suit for suit, height in enumerate(heights(homes)) if height)


def replaced(piles: Piles, index: int, pile: bytes) -> Piles:
    changed = list(piles)
    changed[index] = pile
    changed.sort()
    return tuple(changed)


def carried(piles: Piles, source: int, count: int, target: int, bridge: bytes = b"") -> Piles:
    """The piles after some top cards go from one to another, over any cards put between."""
    changed = list(piles)
    changed[target] += bridge + piles[source][-count:]
    changed[source] = piles[source][:-count]
    changed.sort()
    return tuple(changed)
