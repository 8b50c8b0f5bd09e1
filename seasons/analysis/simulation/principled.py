"""A player that knows only the five principles of How to win, and looks a few moves ahead.

It has no network. `score` turns the principles into points, and `plays` lists what it may try.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

from seasons.engine import DECK, Card, IllegalMoveError, Move, Position, View
from seasons.engine.cards import steps_above
from seasons.engine.rules import fit_table
from seasons.engine.runs import run_moves

LOOKS, LAST_LOOKS = 8, 60
"""How many positions it looks on from: while there is a stock, and then."""


class Points(NamedTuple):
    """What each principle counts for, beside 2 for a card that is home. 0 ignores it."""

    space: float = 12
    low_card: float = 2.5
    own_suit: float = 14
    blocked_pile: float = 40
    long_wait: float = 1.5


def principled(view: View, points: Points = Points()) -> list[Move] | None:  # noqa: B008
    """Make the few moves that most improve the score. If none do, turn a card."""
    start = view.sample(Random(0))  # The order that it guesses for the stock plays no part.
    lines: dict[Position, list[Move]] = {start: []}
    scores = {start: score(start, points)}
    waiting = [start]
    for _ in range(LOOKS if start.stock else LAST_LOOKS):
        if not waiting:
            break
        waiting.sort(key=scores.__getitem__)
        here = waiting.pop()
        for moves in plays(here):
            after = here
            for move in moves:
                after = after.after(move)
            if (after.stock == start.stock or len(moves) == 1) and after not in lines:
                lines[after], scores[after] = lines[here] + moves, score(after, points)
                if after.stock == start.stock:  # Otherwise a refill has turned an unseen card.
                    waiting.append(after)
    best = lines[max(scores, key=scores.__getitem__)]
    return best or [move for move in view.legal_moves() if move.card is None] or None


@cache
def heights(base_rank: int) -> dict[Card, int]:
    """From 0 for the base rank, to 12 for the rank that goes up last."""
    return {card: steps_above(base_rank, card) for card in DECK}


@cache
def before(card: Card, base_rank: int) -> frozenset[Card]:
    """The cards that must go up before this one."""
    height = heights(base_rank)
    return frozenset(one for one in DECK if one.suit == card.suit and height[one] < height[card])


def score(position: Position, points: Points) -> float:
    base, height = position.base_rank, heights(position.base_rank)
    total = 2.0 * sum(map(len, position.foundations))
    buried: set[Card] = set()
    for card in position.waste:
        total -= 1 + points.low_card * (12 - height[card])
        if not buried.isdisjoint(before(card, base)):
            total -= points.own_suit
        buried.add(card)
    out_of_reach = buried.union(position.stock)
    for pile in position.tableau:
        awaited: set[Card] = set()
        for card in pile:
            awaited |= before(card, base)
            if height[card] == 12 and card != pile[0]:
                total -= points.blocked_pile
        total -= points.long_wait * len(awaited & out_of_reach)
        if not pile:
            total += points.space
    return total


def plays(position: Position) -> Iterator[list[Move]]:
    """Each card's move, and each run's. One space is as good as another."""
    spaces = [number for number, pile in enumerate(position.tableau, start=1) if not pile]
    homes = [pile[-1] for pile in position.foundations if pile]
    for move in position.legal_moves():
        comes_back = move.card in homes
        is_idle = move.pile in spaces and (comes_back or (move.card,) in position.tableau)
        if move.card and not is_idle and move.pile not in spaces[1:]:
            yield [move]
    fits = fit_table(position.rules)
    tops = {number: pile[-1] for number, pile in enumerate(position.tableau, start=1) if pile}
    covered = [card for pile in position.tableau for card in pile[:-1]] if spaces else []
    for card, number in product(covered, tops):
        if card in fits[tops[number]]:
            with suppress(IllegalMoveError):  # There may be too few spaces to pass through.
                yield run_moves(position, card, number)
