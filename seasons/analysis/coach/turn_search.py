"""One search for the best turn from a position, and what the ends that it finds are worth."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from math import ceil
from typing import NamedTuple

from seasons.analysis.search.best_first import Reached, Search
from seasons.analysis.search.packed import Line, Packed, cards_home
from seasons.analysis.search.packing import Packing
from seasons.analysis.search.turns import PackedTurn, search_turns, turn_ends, turn_to
from seasons.analysis.search.work import COACH_BUDGET, Meter, Work
from seasons.analysis.value.calibration import logistic
from seasons.analysis.value.heuristics import (
    MOVE_COST,
    by_value,
    progress,
    search_for_win,
    tidiness,
)
from seasons.analysis.value.network import UNIT, log_odds, value_for

EFFORT, LEAST_EFFORT, LEAST_SEARCH = 8, 0.1, 60
"""A game that is nearly won needs less thought. A search spends EFFORT times the chance of losing,
as a share of its budget; but no less than that share, nor than that many positions."""
LAST_HOPE = 0.01
"""The chance when no card is hidden, and there is neither a win in sight nor a proof."""
SECOND_TRY = 55
"""The budget for one more try at an endgame. A search on no more than this proves nothing."""
WASTE_CARD = 1 << 14
"""In an endgame, one card fewer in the waste outweighs everything but a win."""
WIN = 1 << 24
HOME_FIRST = 4 * UNIT
"""What a card at home is worth if piles do not build. Such games are won too seldom to teach the
network much, and a card that stays down in them takes no other."""


class Choice(NamedTuple):
    merit: int
    turn: PackedTurn
    win: Line = ()
    """A whole winning line that starts with this turn, if it had to look beyond the next card."""


class TurnSearch:
    def __init__(self, packing: Packing, budget: int) -> None:
        self.packing, self.budget = packing, budget
        self.meter = Meter()
        self.value = cache(value_for(packing))
        self.first_search: Search | None = None
        """Kept so that it can be watched."""
        self.exhausted: dict[Packed, bool] = {}
        """For each endgame that has had a long search, whether it ran out of positions."""
        # Each card has to go home some time, so that move is never held against a plan.
        self._home_bonus = 2 * MOVE_COST if packing.builds else HOME_FIRST
        self._endgame_worth = progress(packing) if packing.builds_freely else _waste_first

    def log_odds(self, packed: Packed) -> float:
        return log_odds(self.packing, packed, self.value(packed))

    def estimate(self, end: Packed) -> float:
        """The chance that steers the search, which calibration leaves alone."""
        return self.endgame_chance(end) if end.is_endgame else logistic(self.log_odds(end))

    def endgame_chance(self, end: Packed) -> float:
        return 1.0 if end.won else LAST_HOPE

    def search(
        self, packed: Packed, budget: int, *, tidy_only: bool = False
    ) -> Work[list[Reached]]:
        """The ends of the turns that it finds."""
        first = self.meter.positions
        if packed.is_endgame:
            search = search_for_win(self.packing, self.meter)
            self.first_search = self.first_search or search
            search.start(packed)
            yield from search.run(first + endgame_budget(budget))
            if budget > SECOND_TRY:
                self.exhausted[packed] = search.exhausted and not search.win
            return turn_ends(search)
        heuristic = by_value(self.value)
        search = search_turns(self.packing, packed, heuristic, self.meter, tidy_only=tidy_only)
        self.first_search = self.first_search or search
        size = max(min(budget, LEAST_SEARCH), int(LEAST_EFFORT * budget))
        while True:
            yield from search.run(first + size)
            ends = turn_ends(search)
            if size == budget or search.exhausted or search.win:
                return ends
            effort = EFFORT * (1 - self.estimate(self.best(packed, ends).turn.end))
            if size >= effort * budget:
                return ends
            size = min(budget, 3 * size, ceil(effort * budget))

    def best(self, start: Packed, ends: list[Reached]) -> Choice:
        merit = self.merit_from(start)
        best = max(ends, key=merit)
        return Choice(merit(best), turn_to(best))

    def merit_from(self, start: Packed) -> Callable[[Reached], int]:
        worth = self._endgame_worth if start.is_endgame else self._worth
        return lambda node: (
            (WIN if node.packed.won else worth(node.packed)) - MOVE_COST * node.moves
        )

    def _worth(self, packed: Packed) -> int:
        return self.value(packed) + self._home_bonus * cards_home(packed.homes)


def endgame_budget(budget: int) -> int:
    """With nothing hidden, a win can be found outright, which is worth a longer search."""
    factor = min(max(budget, 20), 60)  # A small budget is chosen for its speed.
    return min(factor * budget, 9 * max(budget, COACH_BUDGET))


def _waste_first(packed: Packed) -> int:
    return tidiness(packed) - WASTE_CARD * len(packed.waste)
