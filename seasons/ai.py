"""A toolkit for writing agents. Each function takes a `View`, so an agent cannot peek.

An agent chooses among *turns*: all that is played before the next card is seen.

>>> from seasons import Game, ai
>>> view = Game(1).view()
>>> [turn.moves for turn in ai.turns(view)]
[('draw',), ('JC-F', 'draw')]
>>> max(ai.turns(view), key=lambda turn: ai.value(turn.view)).moves
('JC-F', 'draw')
"""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import permutations
from math import perm
from random import Random
from typing import SupportsIndex

from seasons.analysis.coach.coach import planner_for
from seasons.analysis.search.listed_turns import listed_turns
from seasons.analysis.search.packing import Packing, imagined, packing_of
from seasons.analysis.value.calibration import win_chance
from seasons.analysis.value.heuristics import search_for_win
from seasons.analysis.value.named_features import named_features
from seasons.analysis.value.network import Value, log_odds, value_for
from seasons.engine import Game, Move, Position, SeasonsError, View
from seasons.engine.position import draw, redeal, refill, with_stock
from seasons.words.sentences import quoted

__all__ = ["Turn", "features", "key", "outcomes", "turns", "value"]

USUAL_LIMIT = 24
MOST_OUTCOMES = 2_500
"""Enough for any draw of two cards."""


@dataclass(frozen=True)
class Turn:
    """One way to play up to the next card."""

    moves: tuple[Move, ...]
    """The last one shows a card. With no card left to turn, they end with real progress."""
    view: View = field(repr=False)
    """The table just before the card appears. Under a refill, it holds the open space."""

    def sample(self, dice: Random | None = None) -> View:
        """One of the turn's `outcomes`, picked by chance."""
        return _noted(self.view, (), _show_card(self, View.sample(self.view, dice)))


def turns(view: View, limit: int = USUAL_LIMIT) -> list[Turn]:
    """Up to `limit` turns that end in different positions, always the same and in one order.

    The list is empty once the game is won, or no way on is found. Following turns never leads
    in a circle.
    """
    _must_be_view(view, "turns")
    if isinstance(limit, bool) or not isinstance(limit, SupportsIndex) or int(limit) < 1:
        raise SeasonsError(f"limit cannot be {quoted(limit)}: choose a whole number, 1 or more")
    if view.rules.refill and view.unseen and not all(view.tableau):
        raise SeasonsError("a card is about to fill this view's space: ask ai.outcomes(turn) first")
    found = listed_turns(view, int(limit), search_for_win)
    return [Turn(moves, _noted(view, moves, end)) for moves, end in found]


def outcomes(turn: Turn) -> list[tuple[float, View]]:
    """Each view that may follow a turn, after its probability."""
    if not isinstance(turn, Turn):
        raise SeasonsError(f"ai.outcomes takes one of ai.turns(view), not {quoted(turn)}")
    view = turn.view
    if view.known_stock is not None or not view.unseen:
        return [(1.0, _noted(view, (), _show_card(turn, imagined(view))))]
    shown = min(view.rules.draw, view.stock_size) if turn.moves[-1] == "draw" else 1
    if (count := perm(view.stock_size, shown)) > MOST_OUTCOMES:
        raise SeasonsError(
            f"this turn has {count:,} outcomes, which is too many to list: "
            "turn.sample() picks one by chance"
        )
    stocks = (
        (*first, *(card for card in view.unseen if card not in first))
        for first in permutations(view.unseen, shown)
    )
    views = (_show_card(turn, with_stock(view, stock)) for stock in stocks)
    return [(1 / count, _noted(view, (), after)) for after in views]


def key(view: View) -> Hashable:
    """For sets and dictionaries: it is equal where only the order of the piles differs."""
    _must_be_view(view, "key")
    talon = view.waste, view.known_stock, view.redeals_left
    return tuple(sorted(view.tableau)), view.foundations, talon, view.base_rank, view.rules


def features(view: View) -> dict[str, float]:
    """A dozen named numbers about a view, for an evaluation of your own."""
    _must_be_view(view, "features")
    return named_features(view)


def value(view: View) -> float:
    """The coach's win chance if a card is turned here, from 0 to 1, with no search.

    With no card left to turn, it is an estimate that still ranks positions. Only a win is 1.
    """
    _must_be_view(view, "value")
    if view.won:
        return 1.0
    packing = packing_of(view)
    packed = packing.pack(imagined(view))
    if not packing.builds and view.known_stock is None and view.unseen:
        # Where piles do not build, the coach has an estimate of its own for the first pass.
        return planner_for(view, budget=1).chance_at(packed)
    worth = _value_for(packing, packed.talon)(packed)
    return win_chance(view.rules, log_odds(packing, packed, worth))


@lru_cache(maxsize=256)
def _value_for(packing: Packing, talon: Hashable) -> Value:
    """A value remembers all that it has seen. With one for each talon, old ones can be dropped."""
    return value_for(packing)


def _show_card(turn: Turn, position: Position) -> View:
    """Finish a turn, in a position that its view could be."""
    finish = {"draw": draw, "redeal": redeal}.get(turn.moves[-1], refill)
    return finish(position).view()


def _noted(start: View, moves: tuple[Move, ...], reached: View) -> View:
    """A view that records a search has `leads_to`, and hands back a view that records too."""
    note = getattr(start, "leads_to", None)
    return note(moves, reached) if note else reached


def _must_be_view(view: object, name: str) -> None:
    if isinstance(view, View):
        return
    if isinstance(view, Turn):
        raise SeasonsError(f"ai.{name} takes a View, not a Turn: give it turn.view")
    if isinstance(view, Game | Position):
        kind = "Game" if isinstance(view, Game) else "Position"
        raise SeasonsError(f"ai.{name} takes a View, not a {kind}: give it {kind.lower()}.view()")
    raise SeasonsError(f"ai.{name} takes a View, not {quoted(view)}")
