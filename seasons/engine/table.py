"""The cards that lie face up, and the rules for moving them.

Each rule is one function. It returns None if the rule is kept, and otherwise says what is wrong.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass

from seasons.engine.cards import ACE, DECK, ORDERS, SUITS, Card, card_of, rank_below
from seasons.engine.errors import read
from seasons.engine.moves import DRAW, REDEAL, Move, to_foundation, to_pile
from seasons.engine.rules import OwnRule, Rules, cards_that_fit
from seasons.reading.cards import suit_letter
from seasons.words.cards import SUIT_NAMES, a_coloured_rank, a_rank, rank_name, what_goes_on
from seasons.words.sentences import counted, say

Pile = tuple[Card, ...]
"""Cards from bottom to top."""
ANY_CARD = frozenset(DECK)


@dataclass(frozen=True)
class Table(ABC):
    """What a `Position` and a `View` share. Which moves are legal depends on nothing else."""

    rules: Rules
    base_rank: int
    tableau: tuple[Pile, ...]
    foundations: tuple[Pile, ...]
    """Clubs, diamonds, hearts, spades."""
    waste: Pile
    redeals_left: int

    @property
    @abstractmethod
    def stock_size(self) -> int:
        """How many cards are left to draw."""

    @property
    def won(self) -> bool:
        clubs, diamonds, hearts, spades = self.foundations
        return len(clubs) == len(diamonds) == len(hearts) == len(spades) == 13

    def wanted(self, suit: str) -> Card | None:
        """The card that a suit's foundation needs next; None once it is full."""
        if suit not in ("C", "D", "H", "S"):
            suit = read(suit_letter, suit)
        index = SUITS.index(suit)
        height = len(self.foundations[index])
        return ORDERS[self.base_rank][index][height] if height < 13 else None

    def legal_moves(self) -> list[Move]:
        """Every legal move, each once."""
        if self.won:
            return []
        rules = self.rules
        homes = self.foundations if rules.move_back else ()
        tops = [pile[-1] for pile in (self.waste, *self.tableau, *homes) if pile]
        moves = []

        wanted = set()
        for index, order in enumerate(ORDERS[self.base_rank]):
            if (height := len(self.foundations[index])) < 13:
                wanted.add(order[height])
        for card in tops:
            if card in wanted:
                moves.append(to_foundation(card))

        targets = []
        for number, pile in enumerate(self.tableau, start=1):
            targets.append((number, cards_that_fit(rules, pile[-1]) if pile else ANY_CARD))
        for card in tops:
            for number, cards in targets:
                if card in cards:
                    moves.append(to_pile(card, number))

        if self.stock_size:
            moves.append(DRAW)
        elif self.redeals_left and self.waste:
            moves.append(REDEAL)
        return moves

    def refusal(self, move: str) -> str | None:
        """Why a move is illegal; None if it is legal."""
        if not isinstance(move, Move):
            move = Move(move)
        card, number = move.card, move.pile
        if card and (problem := only_top_cards_move(self, card)):
            return problem
        if self.won:
            return say("the game is won, so there are no more moves")
        if card is None:
            return draw_needs_stock(self) if move == DRAW else redeal_needs_empty_stock(self)
        if number is None:
            return foundations_build_up(self, card)
        return (
            goes_to_another_pile(self, card, number)
            or piles_build_down(self.rules, card, self.tableau[number - 1])
            or moving_back_must_be_allowed(self, card)
        )

    def __str__(self) -> str:
        rows = [("Base rank", rank_name(self.base_rank))]
        for suit, pile in zip(SUITS, self.foundations, strict=True):
            wanted = self.wanted(suit)
            state = f"{len(pile)} of 13, wants {wanted}" if wanted else "full"
            rows.append((SUIT_NAMES[suit].title(), f"{pile[-1] if pile else '--'}  ({state})"))
        for number, pile in enumerate(self.tableau, start=1):
            rows.append((f"Pile {number}", " ".join(pile) or "--"))
        rows.append(("Waste", " ".join(self.waste) or "--"))
        stock = counted(self.stock_size, "card")
        if self.rules.redeals:
            stock += f", {counted(self.redeals_left, 'redeal')} left"
        rows.append(("Stock", stock))
        return "\n".join(f"{label:<10} {value}" for label, value in rows)


def only_top_cards_move(table: Table, card: Card) -> str | None:
    for pile in (table.waste, *table.tableau, *table.foundations):
        if card in pile:
            top = pile[-1]
            if card == top:
                return None
            return say(
                "{card} cannot move: only a top card moves, and it is under {top}",
                card=card,
                top=top,
            )
    return say("{card} cannot move: it is still in the stock", card=card)


def foundations_build_up(table: Table, card: Card) -> str | None:
    wanted = table.wanted(card.suit)
    if card == wanted:
        return None
    foundation = table.foundations[SUITS.index(card.suit)]
    if card in foundation:
        return say("{card} is already on its foundation", card=card)
    if foundation:
        rule = say("a foundation builds up in suit")
    else:
        rule = say("a foundation starts with the base rank")
    return say(
        "{card} cannot go to its foundation: {rule}, so {suit} need {wanted} next",
        card=card,
        rule=rule,
        suit=SUIT_NAMES[card.suit],
        wanted=wanted,
    )


def goes_to_another_pile(table: Table, card: Card, number: int) -> str | None:
    last = len(table.tableau)
    if number > last:
        return say(
            "there is no pile {number}: the piles are numbered 1 to {last}",
            number=number,
            last=last,
        )
    if card in table.tableau[number - 1]:
        return say("{card} is already on pile {number}", card=card, number=number)
    return None


def piles_build_down(rules: Rules, card: Card, pile: Pile) -> str | None:
    if not pile:
        return None  # Any card may fill a space.
    top = pile[-1]
    if isinstance(rules.fits, OwnRule):
        return own_rule_must_agree(rules.fits, card, top)
    if not rules.build:
        return cannot_go(card, top, say("in this game a pile holds one card at most"))
    if top.rank == ACE and not rules.wrap:
        return cannot_go(card, top, say("piles do not wrap here, so nothing goes on an ace"))
    if rules.fits != "any-suit":
        return suits_matter_too(rules, card, top)
    needed = rank_below(top.rank)
    if card.rank != needed:
        why = say("a pile builds down by one, so it needs {rank}", rank=a_rank(needed))
        return cannot_go(card, top, why)
    return None


def suits_matter_too(rules: Rules, card: Card, top: Card) -> str | None:
    rank = rank_below(top.rank)
    if rules.fits == "same-suit":
        needed = card_of(rank, top.suit)
        if card == needed:
            return None
        why = say("a pile builds down by one in the same suit, so it needs {card}", card=needed)
        return cannot_go(card, top, why)
    same = rules.fits == "same-colour"
    colour = top.colour if same else {"red": "black", "black": "red"}[top.colour]
    if (card.rank, card.colour) == (rank, colour):
        return None
    kind = a_coloured_rank(colour, rank)
    if same:
        why = say("a pile builds down by one in the same colour, so it needs {rank}", rank=kind)
    else:
        why = say("a pile builds down by one in alternate colours, so it needs {rank}", rank=kind)
    return cannot_go(card, top, why)


def own_rule_must_agree(fits: OwnRule, card: Card, top: Card) -> str | None:
    if card in fits.table[top]:
        return None
    return cannot_go(card, top, say("in this game {rule}", rule=what_goes_on(top, fits.table[top])))


def cannot_go(card: Card, top: Card, why: str) -> str:
    return say("{card} cannot go on {top}: {why}", card=card, top=top, why=why)


def moving_back_must_be_allowed(table: Table, card: Card) -> str | None:
    if not table.rules.move_back and card in table.foundations[SUITS.index(card.suit)]:
        return say(
            "{card} cannot move back: in this game a card on a foundation stays there", card=card
        )
    return None


def draw_needs_stock(table: Table) -> str | None:
    if table.stock_size:
        return None
    if table.redeals_left and table.waste:
        return say("cannot draw: the stock is empty; redeal to turn the waste over")
    return say("cannot draw: the stock is empty")


def redeal_needs_empty_stock(table: Table) -> str | None:
    if not table.rules.redeals:
        return say("cannot redeal: this game has one pass through the stock")
    if not table.redeals_left:
        return say("cannot redeal: no redeals are left")
    if table.stock_size:
        return say("cannot redeal: the stock is not empty yet")
    if not table.waste:
        return say("cannot redeal: the waste is empty")
    return None
