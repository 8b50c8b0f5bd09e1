"""One game's rules in packed form, and the way between the engine's positions and packed ones."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache

from seasons.analysis.search.packed import (
    CARD,
    HOME,
    ONE_HOME,
    SPACE,
    TURN,
    Packed,
    Shift,
    home_tops,
    replaced,
    wanted_cards,
)
from seasons.engine import DRAW, REDEAL, SUITS, Card, Move, Position, Rules, View
from seasons.engine.cards import card_of, rank_above, steps_above
from seasons.engine.moves import to_foundation, to_pile
from seasons.engine.position import with_stock
from seasons.engine.rules import fit_table
from seasons.engine.table import Table


def packing_of(table: Position | View) -> Packing:
    return packing_for(table.rules, table.base_rank)


class Packing:
    def __init__(self, rules: Rules, base_rank: int) -> None:
        self.rules = rules
        self.cards = tuple(
            card_of(rank_above(base_rank, rank), suit) for rank in range(13) for suit in SUITS
        )
        self.numbers = {card: number for number, card in enumerate(self.cards)}
        table = fit_table(rules)
        self.takes = tuple(
            frozenset(map(self.numbers.__getitem__, table[top])) for top in self.cards
        )
        """The cards that may go on each card in a pile. The search knows no other building rule."""
        self.takes_ranks = tuple(sum({1 << (card >> 2) for card in cards}) for cards in self.takes)
        """The ranks of those cards, with one bit for each."""
        self.builds = any(self.takes)
        self.counts_down = all(
            cards in (set(), {4 * ((top // 4 - 1) % 13) + suit for suit in range(4)})
            for top, cards in enumerate(self.takes)
        )
        """Whether each card takes all four of the rank below it, or else nothing."""
        self.builds_freely = any(
            (top // 4 - card // 4) % 13 != 1
            for top, cards in enumerate(self.takes)
            for card in cards
        )
        """Whether some card takes one that is not of the rank below it, as by an invented rule."""
        self.bridges = cache(self._bridges)
        self.loose_run = lru_cache(maxsize=8192)(self._loose_run)

    def run_length(self, pile: bytes, most: int) -> int:
        """How many of a pile's top cards, up to `most`, each fit on the one beneath."""
        length, most = 1, min(most, len(pile))
        while length < most and pile[-length] in self.takes[pile[-length - 1]]:
            length += 1
        return length

    def _loose_run(self, pile: bytes, spaces: int) -> bytes:
        """The most of a pile's top cards that can be carried to another, with these spaces."""
        return pile[-self.run_length(pile, 1 << spaces) :]

    def _bridges(self, first: int) -> dict[int, bytes]:
        """For each card, the fewest cards of a foundation, from the top down, that take it."""
        found: dict[int, bytes] = {}
        for last in range(first, -1, -4):
            found = dict.fromkeys(self.takes[last], bytes(range(first, last - 1, -4))) | found
            if last - 4 not in self.takes[last]:
                break
        return found

    def pack(self, table: Position | View) -> Packed:
        """A view's stock is packed in sorted order, which says nothing of the true one."""
        stock = table.stock if isinstance(table, Position) else sorted(table.unseen)
        number = self.numbers.__getitem__
        return Packed(
            piles=tuple(sorted(bytes(map(number, pile)) for pile in table.tableau)),
            homes=sum(len(pile) << 4 * suit for suit, pile in enumerate(table.foundations)),
            waste=bytes(map(number, table.waste)),
            stock=bytes(map(number, stock)),
            redeals=table.redeals_left,
        )

    def unpack(self, table: Position | View, line: Iterable[Shift]) -> list[Move]:
        """The engine's moves for a line. From a view, only the last may turn a card."""
        position = table if isinstance(table, Position) else imagined(table)
        packed = self.pack(position)
        moves = []
        for shift in line:
            # The engine refills a space as part of the move that made it.
            if not self.awaits_refill(packed):
                moves.append(self._move(position, shift))
                position = position.after(moves[-1])
            packed = self.after(packed, shift)
        return moves

    def shift(self, position: Position, move: Move) -> Shift:
        """A legal move of the engine's, in packed form."""
        if move.card is None:
            return TURN
        if move.pile is None:
            return self.numbers[move.card], HOME
        pile = position.tableau[move.pile - 1]
        return self.numbers[move.card], self.numbers[pile[-1]] if pile else SPACE

    def _move(self, position: Position, shift: Shift) -> Move:
        if shift == TURN:
            return DRAW if position.stock else REDEAL
        return self.card_move(position, shift)

    def card_move(self, table: Position | View, shift: Shift) -> Move:
        """The engine's move for a shift that moves a card."""
        card, onto = shift
        if onto == HOME:
            return to_foundation(self.cards[card])
        top = () if onto == SPACE else (self.cards[onto],)
        return to_pile(self.cards[card], [pile[-1:] for pile in table.tableau].index(top) + 1)

    def awaits_refill(self, packed: Packed) -> bool:
        """Whether a space is about to be filled from the stock, so that TURN is the only move."""
        return self.rules.refill is not None and bool(packed.stock) and b"" in packed.piles

    def refilled(self, packed: Packed) -> Packed:
        """Fill a space from the waste, if the rules say so. A refill from the stock is a TURN."""
        source = self.rules.refill
        if source is None:
            return packed
        piles, homes, waste, stock, redeals = packed
        if piles[0] or not waste or (source == "stock" and stock):
            return packed
        return Packed(replaced(piles, 0, waste[-1:]), homes, waste[:-1], stock, redeals)

    def turned(self, packed: Packed) -> Packed:
        piles, homes, waste, stock, redeals = packed
        if self.awaits_refill(packed):
            return Packed(replaced(piles, 0, stock[:1]), homes, waste, stock[1:], redeals)
        if stock:
            drawn = self.rules.draw
            return Packed(piles, homes, waste + stock[:drawn], stock[drawn:], redeals)
        return Packed(piles, homes, b"", waste, redeals - 1)

    def turned_to(self, packed: Packed, cards: bytes) -> Packed:
        """As `turned`, if these were the stock's next cards."""
        return self.turned(packed._replace(stock=cards + packed.stock.translate(None, cards)))

    def after(self, packed: Packed, shift: Shift) -> Packed:
        """Where a legal shift leads."""
        if shift == TURN:
            return self.turned(packed)
        card, onto = shift
        piles, homes, waste, stock, redeals = packed
        changed = list(piles)
        tops = [pile[-1] if pile else SPACE for pile in piles]
        if card in tops:
            changed[tops.index(card)] = piles[tops.index(card)][:-1]
        elif waste[-1:] == CARD[card]:
            waste = waste[:-1]
        else:
            homes -= ONE_HOME[card]
        if onto == HOME:
            homes += ONE_HOME[card]
        else:
            changed[tops.index(onto)] += CARD[card]
        return self.refilled(Packed(tuple(sorted(changed)), homes, waste, stock, redeals))

    def allows(self, packed: Packed, shift: Shift) -> bool:
        """Whether a shift is one of `shifts`, without listing them all."""
        if shift == TURN:
            return not packed.is_endgame
        if packed.won or self.awaits_refill(packed):
            return False
        card, onto = shift
        tops = [pile[-1] if pile else SPACE for pile in packed.piles]
        is_loose = card in tops or packed.waste[-1:] == CARD[card]
        if onto == HOME:
            return is_loose and card in wanted_cards(packed.homes)
        can_move = is_loose or (self.rules.move_back and card in home_tops(packed.homes))
        return can_move and onto in tops and (onto == SPACE or card in self.takes[onto])

    def shifts(self, packed: Packed) -> list[Shift]:
        """Every legal move, with all spaces counted as one."""
        if self.awaits_refill(packed):
            return [TURN]
        if packed.won:
            return []
        tops = [pile[-1] for pile in packed.piles if pile]
        movable = [*packed.waste[-1:], *tops]
        found = [(card, HOME) for card in movable if card in wanted_cards(packed.homes)]
        if self.rules.move_back:
            movable += home_tops(packed.homes)
        found += [(card, top) for top in tops for card in movable if card in self.takes[top]]
        if packed.spaces:
            found += [(card, SPACE) for card in movable]
        return found if packed.is_endgame else [*found, TURN]


packing_for = lru_cache(maxsize=32)(Packing)


def imagined(view: View) -> Position:
    """A position that looks like the view. A stock whose order is not known is sorted."""
    return with_stock(view, view.known_stock or tuple(sorted(view.unseen)))


def height(table: Table, card: Card) -> int:
    """How many cards lie under this one on a full foundation."""
    return steps_above(table.base_rank, card)
