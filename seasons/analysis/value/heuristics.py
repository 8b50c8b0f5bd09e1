"""The ways of steering a search: by the value, and in an endgame by how far it has got."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from seasons.analysis.search.best_first import Heuristic, Search
from seasons.analysis.search.macros import macros, single_moves
from seasons.analysis.search.packed import Packed, cards_home
from seasons.analysis.search.packing import Packing
from seasons.analysis.search.work import Meter
from seasons.analysis.value.network import UNIT
from seasons.analysis.value.points import PointsValue

MOVE_COST = UNIT // 80
"""What a move must add to the value to be worth making."""
STEP = 300
"""The points that an endgame adds for a card that goes home, or leaves the waste."""


def by_value(value: Callable[[Packed], int]) -> Heuristic:
    def score(packed: Packed) -> int:
        """The value, with what tends to lead on to better positions."""
        piles, homes, waste, _, _ = packed
        return value(packed) + 36 * cards_home(homes) + 50 * piles.count(b"") - 75 * len(waste)

    return Heuristic(score, MOVE_COST, boredom=UNIT // 50, sameness=UNIT // 3)


def tidiness(packed: Packed) -> int:
    piles, homes, waste, _, _ = packed
    room = -len(waste)
    for pile in piles:
        if not pile:
            room += 1
        elif pile[0] < pile[-1]:  # It has wrapped, so high cards lie on low ones.
            room -= 1
    return UNIT // 8 * (cards_home(homes) + 2 * room)


BY_TIDINESS = Heuristic(
    tidiness, MOVE_COST // 2, boredom=UNIT // 25, sameness=UNIT // 3, reluctance=2 * UNIT
)


def progress(packing: Packing) -> Callable[[Packed], int]:
    """Where piles build freely, emptying the waste is no progress if it jumbles them."""
    points = PointsValue(packing)
    return lambda packed: points(packed) + STEP * (cards_home(packed.homes) - len(packed.waste))


def search_for_win(packing: Packing, meter: Meter) -> Search:
    """For when no card is left to turn. It tries every legal move in the end, but macros first."""
    heuristic = BY_TIDINESS
    if packing.builds_freely:
        heuristic = replace(heuristic, score=progress(packing))
    return Search(partial(macros, packing), heuristic, meter, partial(single_moves, packing))
