"""Positions are values: a move makes a new one and leaves the old one as it was."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from seasons.engine.cards import SUITS, Card
from seasons.engine.errors import IllegalMoveError, SeasonsError, read
from seasons.engine.moves import DRAW, Move
from seasons.engine.rules import Rules, rules_from
from seasons.engine.table import Pile, Table
from seasons.reading.positions import checked_layout, layout_text
from seasons.words.sentences import quoted


@dataclass(frozen=True)
class Position(Table):
    """Where every card is, the hidden ones too."""

    stock: Pile
    """The next card to be drawn comes first."""

    @property
    def stock_size(self) -> int:
        return len(self.stock)

    def after(self, move: str) -> Position:
        """The position that a move leads to."""
        if not isinstance(move, Move):
            move = Move(move)
        if problem := self.refusal(move):
            raise IllegalMoveError(problem)
        return after_legal(self, move)

    def view(self) -> View:
        """What the player knows."""
        return View(
            self.rules,
            self.base_rank,
            self.tableau,
            self.foundations,
            self.waste,
            self.redeals_left,
            unseen=tuple(sorted(self.stock)),
            known_stock=known_stock(self),
        )


@dataclass(frozen=True)
class View(Table):
    """What the player knows: the cards on show, and which cards are in the stock."""

    unseen: tuple[Card, ...]
    """The cards in the stock, sorted by name, which tells nothing of their order."""
    known_stock: Pile | None = None
    """The stock in order, once a redeal has shown it."""

    @property
    def stock_size(self) -> int:
        return len(self.unseen)

    def after(self, move: str) -> View:
        """The view that a move leads to. Refused if that depends on a card not yet seen."""
        position = with_stock(self, self.known_stock or self.unseen).after(move)
        if position.stock_size < self.stock_size and self.known_stock is None:
            raise SeasonsError(f"{Move(move)} turns a card from the stock, which a View cannot see")
        return position.view()

    def sample(self, dice: random.Random | None = None) -> Position:
        """A position that this view could be, each one equally likely."""
        shuffle = getattr(random if dice is None else dice, "shuffle", None)
        if shuffle is None:
            raise SeasonsError(f"sample takes a random.Random, not {quoted(dice)}")
        if self.known_stock is not None:
            return with_stock(self, self.known_stock)
        stock = list(self.unseen)
        shuffle(stock)
        return with_stock(self, tuple(stock))


AnyTable = TypeVar("AnyTable", Position, View)


def checked(table: AnyTable) -> AnyTable:
    """The same position or view, made of tuples of `Card`. An impossible one is refused."""
    rules = rules_from(table.rules)
    return replace(table, rules=rules, **read(checked_layout, vars(table), vars(rules), Card))


def position_text(position: Position) -> str:
    """Pile by pile, as `Game` reads it."""
    return layout_text(vars(position), has_redeals=position.rules.redeals > 0)


def known_stock(position: Position) -> Pile | None:
    """The stock in order, once a redeal has shown it."""
    return position.stock if position.redeals_left < position.rules.redeals else None


def with_stock(view: View, stock: Pile) -> Position:
    """The position that a view is of, supposing that its stock lies in this order."""
    return Position(
        view.rules,
        view.base_rank,
        view.tableau,
        view.foundations,
        view.waste,
        view.redeals_left,
        stock,
    )


def deal(deck: Sequence[Card], rules: Rules) -> Position:
    """The first card starts a foundation, the next few start the piles, the rest are the stock."""
    first, *rest = deck
    return Position(
        rules=rules,
        base_rank=first.rank,
        tableau=tuple((card,) for card in rest[: rules.piles]),
        foundations=tuple((first,) if suit == first.suit else () for suit in SUITS),
        waste=(),
        redeals_left=rules.redeals,
        stock=tuple(rest[rules.piles :]),
    )


def after_legal(position: Position, move: Move) -> Position:
    """Where a move leads that no rule refuses."""
    if card := move.card:
        return refill(move_card(position, card, move.pile))
    return draw(position) if move == DRAW else redeal(position)


def move_card(position: Position, card: Card, number: int | None) -> Position:
    """Lift a top card, and put it on the numbered pile or else on its foundation."""
    waste, tableau, foundations = position.waste, list(position.tableau), list(position.foundations)
    suit = SUITS.index(card.suit)
    if waste and waste[-1] == card:
        waste = waste[:-1]
    for index, pile in enumerate(tableau):
        if card in pile:
            tableau[index] = pile[:-1]
    if card in foundations[suit]:
        foundations[suit] = foundations[suit][:-1]

    if number is None:
        foundations[suit] += (card,)
    else:
        tableau[number - 1] += (card,)
    return with_piles(position, tuple(tableau), tuple(foundations), waste, position.stock)


def refill(position: Position) -> Position:
    """If the rules say so, fill a space at once: from the named pile, or else from the other."""
    stock, waste, source = position.stock, position.waste, position.rules.refill
    if source is None or all(position.tableau) or not (stock or waste):
        return position
    if waste and (source == "waste" or not stock):
        card, waste = waste[-1], waste[:-1]
    else:
        card, stock = stock[0], stock[1:]
    tableau = list(position.tableau)
    tableau[tableau.index(())] = (card,)
    return with_piles(position, tuple(tableau), position.foundations, waste, stock)


def draw(position: Position) -> Position:
    """Turn cards from the stock onto the waste, one by one, so that the last is on top."""
    count = position.rules.draw
    waste, stock = position.waste + position.stock[:count], position.stock[count:]
    return with_piles(position, position.tableau, position.foundations, waste, stock)


def redeal(position: Position) -> Position:
    """Turn the waste over, so that its bottom card comes up first."""
    turned = with_piles(position, position.tableau, position.foundations, (), position.waste)
    return replace(turned, redeals_left=position.redeals_left - 1)


def with_piles(
    old: Position,
    tableau: tuple[Pile, ...],
    foundations: tuple[Pile, ...],
    waste: Pile,
    stock: Pile,
) -> Position:
    """The same game, with its cards in these places."""
    return Position(old.rules, old.base_rank, tableau, foundations, waste, old.redeals_left, stock)
