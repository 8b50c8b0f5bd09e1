"""Choosing the moves to make before the next card is turned. The stock's order plays no part."""

from __future__ import annotations

from functools import cache, partial
from typing import NamedTuple

from seasons.analysis.packed import (
    HOME,
    Line,
    Packing,
    State,
    cards_home,
    is_finished,
)
from seasons.analysis.search import Meter, Node, Search, line_to
from seasons.analysis.steps import steps
from seasons.analysis.value import Value, progress
from seasons.analysis.work import Work

MOVE_COST = 8
"""What a move must gain to be worth making, in the value's units."""
ENDGAME_FACTOR = 16
"""With nothing hidden, a win can be found outright, which is worth a longer search."""
WASTE_BONUS = 1 << 14
WIN_BONUS = 1 << 24


class Plan(NamedTuple):
    merit: int
    line: Line
    goal: State


class Planner:
    """Plans from a state and its neighbours, remembering the work that they share."""

    def __init__(self, packing: Packing, budget: int) -> None:
        self.packing, self.budget = packing, budget
        self.meter = Meter()
        self.value = cache(Value(packing))
        self._steps = cache(partial(steps, packing))

    def planning(self, state: State) -> Work[Plan]:
        """The best plan that cannot lead a player in a circle.

        A player may make one move of a plan and then ask again, and a search from there may
        prefer to go back. Moves that take a card from the waste or the stock cannot be undone, so
        a circle holds none of them; and somewhere on a circle the best plan's merit must fail to
        rise. There we look ahead, and if the advice does come round, we choose among the plans
        that begin with a move that cannot be undone.
        """
        search = yield from self._searching(state)
        best = self._best(search, state)
        if (yield from self._comes_round(state, best)):
            return self._best(search, state, committed=True)
        return best

    def _comes_round(self, start: State, plan: Plan) -> Work[bool]:
        state, merit, visited = start, plan.merit, {start}
        while self._can_be_undone(state, plan.line):
            state = self.packing.after(state, plan.line[0])
            if state in visited:
                return state == start
            visited.add(state)
            plan = self._best((yield from self._searching(state)), state)
            if len(visited) == 2 and plan.merit > merit:
                break
        return False

    def _can_be_undone(self, state: State, line: Line) -> bool:
        if not line:
            return False
        after = self.packing.after(state, line[0])
        return after[2:] == state[2:] and not self.packing.awaits_refill(after)

    def _searching(self, state: State) -> Work[Search]:
        if is_finished(state):
            search = Search(self._steps, progress, MOVE_COST, self.meter)
            budget = self.budget * ENDGAME_FACTOR
        else:
            search = Search(self._steps, self._score, MOVE_COST, self.meter)
            budget = self.budget
        search.start(state)
        yield from search.running(self.meter.positions + budget)
        return search

    def _score(self, state: State) -> int:
        # Each card has to go home some time, so that move is not held against a plan.
        return self.value(state) + 2 * MOVE_COST * cards_home(state[1])

    def _best(self, search: Search, start: State, committed: bool = False) -> Plan:
        waste_bonus = WASTE_BONUS if is_finished(start) else 0

        def merit(node: Node) -> int:
            won = WIN_BONUS if node is search.win else 0
            return won - node[0] - waste_bonus * len(node[2][2])

        goals = [node for node in search.nodes.values() if _ends_with_purpose(node)]
        if committed:
            goals = [node for node in goals if not self._can_be_undone(start, line_to(node))]
        best = max(goals, key=merit)
        line, goal = line_to(best), best[2]
        return Plan(merit(best), line, goal)


def _ends_with_purpose(node: Node) -> bool:
    """Whether a plan may stop here. Mere shuffling can wait until a card calls for it."""
    _, _, state, _, line, parent = node
    if parent is None:
        return True
    before = parent[2]
    return (
        line[-1][1] == HOME or state[2] != before[2] or state[0].count(b"") > before[0].count(b"")
    )
