"""Cards, and the circle of ranks on which an ace follows a king."""

from __future__ import annotations

from seasons.engine.errors import read
from seasons.reading.cards import card_name
from seasons.words.cards import SUIT_NAMES, rank_name
from seasons.words.sentences import say

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE = 1


class Card(str):
    """A card is its own name, such as "7H", and knows its rank and suit.

    >>> card = Card("10h")
    >>> card, card.rank, card.suit
    ('TH', 10, 'H')
    """

    __slots__ = ()

    def __new__(cls, text: str) -> Card:
        return super().__new__(cls, read(card_name, text))

    @property
    def rank(self) -> int:
        """1 for an ace, up to 13 for a king."""
        return RANKS.index(self[0]) + 1

    @property
    def suit(self) -> str:
        """One of "C", "D", "H" and "S"."""
        return self[1]

    @property
    def colour(self) -> str:
        """Either "red" or "black"."""
        return "red" if self[1] in "DH" else "black"

    @property
    def name(self) -> str:
        """The card in words: "7 of hearts"."""
        return say("{rank} of {suit}", rank=rank_name(self.rank), suit=SUIT_NAMES[self.suit])


DECK = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS)
CARDS: dict[str, Card] = {card: card for card in DECK}
"""Each card, by its name."""
OF_RANK = {rank: frozenset(card for card in DECK if card.rank == rank) for rank in range(1, 14)}
OF_SUIT = {suit: frozenset(card for card in DECK if card.suit == suit) for suit in SUITS}
OF_COLOUR = {"red": OF_SUIT["D"] | OF_SUIT["H"], "black": OF_SUIT["C"] | OF_SUIT["S"]}


def card_of(rank: int, suit: str) -> Card:
    return DECK[SUITS.index(suit) * 13 + rank - 1]


def steps_above(rank: int, card: Card) -> int:
    """How far a card's rank is above this one, going round from king to ace."""
    return (card.rank - rank) % 13


def rank_above(rank: int, steps: int = 1) -> int:
    return (rank - 1 + steps) % 13 + 1


def rank_below(rank: int) -> int:
    return 13 if rank == ACE else rank - 1


def foundation_order(base_rank: int, suit: str) -> tuple[Card, ...]:
    """A suit's 13 cards, in the order that its foundation takes them."""
    return tuple(card_of(rank_above(base_rank, steps), suit) for steps in range(13))


ORDERS = {base: [foundation_order(base, suit) for suit in SUITS] for base in range(1, 14)}
"""For each base rank, the order of each of the four foundations."""
