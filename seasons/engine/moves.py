"""Moves: "draw", "redeal", or a card and where it goes."""

from __future__ import annotations

from typing import Literal

from seasons.engine.cards import CARDS, DECK, Card
from seasons.engine.errors import read
from seasons.reading.cards import move_name


class Move(str):
    """A move is its own notation, such as "7H-3", and knows its parts.

    >>> move = Move("7h-3")
    >>> move, move.kind, move.card, move.pile
    ('7H-3', 'pile', '7H', 3)
    """

    __slots__ = ()

    def __new__(cls, text: str) -> Move:
        return text if isinstance(text, Move) else super().__new__(cls, read(move_name, text))

    @property
    def kind(self) -> Literal["draw", "redeal", "foundation", "pile"]:
        if self == "draw":
            return "draw"
        if self == "redeal":
            return "redeal"
        return "foundation" if self.endswith("F") else "pile"

    @property
    def card(self) -> Card | None:
        """The card that moves; None for a draw or a redeal."""
        return CARDS.get(self[:2])

    @property
    def pile(self) -> int | None:
        """The pile that the card goes to, counted from 1; None if it goes to no pile."""
        return int(self[-1]) if self[-1].isdigit() else None


DRAW = Move("draw")
REDEAL = Move("redeal")
MOVES_OF = {card: [Move(f"{card}-{place}") for place in "F12345678"] for card in DECK}
"""Every move of each card: to its foundation, then to pile 1, pile 2 and so on."""


def to_foundation(card: Card) -> Move:
    return MOVES_OF[card][0]


def to_pile(card: Card, number: int) -> Move:
    return MOVES_OF[card][number]
