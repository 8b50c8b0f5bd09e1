"""Best-first search, and the budget that every search spends."""

from __future__ import annotations

from collections.abc import Callable
from heapq import heappop, heappush
from typing import SupportsIndex

from seasons.analysis.packed import ALL_HOME, Line, State
from seasons.analysis.steps import Step
from seasons.analysis.work import Work
from seasons.engine import SeasonsError
from seasons.engine.errors import quoted

SLICE = 100
"""Positions between two pauses: a few milliseconds' work."""


def checked_budget(budget: object) -> int:
    """A budget as people write it, 1e6 too."""
    if isinstance(budget, float) and budget.is_integer():
        budget = int(budget)
    if isinstance(budget, bool) or not isinstance(budget, SupportsIndex) or int(budget) < 1:
        raise SeasonsError(
            f"budget cannot be {quoted(budget)}: choose a whole number of positions, 1 or more"
        )
    return int(budget)


class Meter:
    """Counts the positions that all the parts of one piece of work examine."""

    def __init__(self) -> None:
        self.positions = 0
        self._paused_at = 0

    def pause_is_due(self) -> bool:
        if self.positions < self._paused_at + SLICE:
            return False
        self._paused_at = self.positions
        return True


Node = tuple[int, int, State, int, Line, "Node | None"]
"""A state with the way to it: rank (lowest is best), serial, state, moves, last step, parent."""


def line_to(node: Node | None) -> Line:
    lines = []
    while node:
        lines.append(node[4])
        node = node[5]
    return tuple(shift for line in reversed(lines) for shift in line)


class Search:
    """Explores from a state, always going on from the best one that it has not yet left."""

    def __init__(
        self,
        expand: Callable[[State], list[Step]],
        score: Callable[[State], int],
        move_cost: int,
        meter: Meter,
    ) -> None:
        self.expand, self.score, self.move_cost, self.meter = expand, score, move_cost, meter
        self.nodes: dict[State, Node] = {}
        self.frontier: list[Node] = []
        self.win: Node | None = None

    def start(self, state: State, line: Line = (), parent: Node | None = None) -> None:
        """Explore from this state now. States that were met before are not entered again."""
        self.frontier = []
        if state not in self.nodes:
            self.meter.positions += 1
            node = (-self.score(state), len(self.nodes), state, 0, line, parent)
            self.nodes[state] = node
            self.frontier.append(node)
            if state[1] == ALL_HOME:
                self.win = node

    def running(self, until: int) -> Work[None]:
        """Go on until a win, until the meter reads `until`, or until the frontier is empty."""
        nodes, frontier, meter = self.nodes, self.frontier, self.meter
        score, move_cost = self.score, self.move_cost
        while frontier and not self.win:
            parent = heappop(frontier)
            for line, state in self.expand(parent[2]):
                if state in nodes:
                    continue
                if meter.positions >= until:
                    heappush(frontier, parent)  # An empty frontier must mean that all was seen.
                    return
                meter.positions += 1
                moves = parent[3] + len(line)
                node = (move_cost * moves - score(state), len(nodes), state, moves, line, parent)
                nodes[state] = node
                heappush(frontier, node)
                if state[1] == ALL_HOME:
                    self.win = node
                    return
            if meter.pause_is_due():
                yield meter.positions
