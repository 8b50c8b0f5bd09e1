"""Following only the first move of each plan must never go round in a circle.

A player may make one move of a plan and then ask again, and a search from there may prefer to go
back. A move that changes the waste or the stock cannot be undone, so no circle holds one; and
somewhere on any circle, the merit of the first choice is highest. So first choices are followed in
thought until their merit rises. If they come round instead, the circle is left for good: by a move
that cannot be undone, or by a move to a position whose first choices lead to one.
"""

from __future__ import annotations

from collections.abc import Callable
from math import inf

from seasons.analysis.coach.turn_search import Choice, TurnSearch
from seasons.analysis.search.best_first import line_to
from seasons.analysis.search.packed import Line, Packed
from seasons.analysis.search.turns import PackedTurn
from seasons.analysis.search.work import Work
from seasons.analysis.value.heuristics import MOVE_COST


class Circles:
    def __init__(self, searcher: TurnSearch, choose: Callable[[Packed], Work[Choice]]) -> None:
        """`choose` gives a position's first choice."""
        self.searcher, self.packing, self.choose = searcher, searcher.packing, choose

    def clear_of(self, packed: Packed, first: Choice) -> Work[Choice]:
        """The first choice, unless it would come round to here."""
        if (yield from self._come_round(packed, unless_above=first.merit)) == packed:
            return (yield from self._escape(packed))
        return first

    def _come_round(self, packed: Packed, unless_above: float = inf) -> Work[Packed | None]:
        """The first position met twice by following the first move of each first choice, if any."""
        visited = set()
        while packed not in visited:
            visited.add(packed)
            plan = yield from self.choose(packed)
            if plan.merit > unless_above or not self._can_be_undone(packed, plan.turn.line):
                return None
            packed = self.packing.after(packed, plan.turn.line[0])
        return packed

    def _escape(self, packed: Packed) -> Work[Choice]:
        ends = yield from self.searcher.search(packed, self.searcher.budget)
        final = [node for node in ends if not self._can_be_undone(packed, line_to(node))]
        best = self.searcher.best(packed, final)
        for shift in self.packing.shifts(packed):
            if not best.turn.end.won and self._can_be_undone(packed, (shift,)):
                neighbour = self.packing.after(packed, shift)
                merit, (line, end), win = yield from self.choose(neighbour)
                better = line and merit - MOVE_COST > best.merit
                if better and (yield from self._come_round(neighbour)) is None:
                    turn = PackedTurn((shift, *line), end)
                    best = Choice(merit - MOVE_COST, turn, win and (shift, *win))
        return best

    def _can_be_undone(self, packed: Packed, line: Line) -> bool:
        """Whether a line begins with a move that might be on a circle."""
        if not line:
            return False
        after = self.packing.after(packed, line[0])
        return after.talon == packed.talon and not self.packing.awaits_refill(after)
