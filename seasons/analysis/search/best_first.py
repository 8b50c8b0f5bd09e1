"""Best-first search."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from heapq import heappop, heappush
from typing import NamedTuple
from zlib import crc32

from seasons.analysis.search.macros import Macro
from seasons.analysis.search.packed import ALL_HOME, Line, Packed
from seasons.analysis.search.work import Meter, Work

Expand = Callable[[Packed], list[Macro]]


class Reached(NamedTuple):
    """A position, with the way to it. Nodes sort with the most promising first."""

    cost: int
    serial: int
    packed: Packed
    moves: int
    """How many moves it lies from where the search started."""
    macro: Line
    parent: Reached | None


_node: Callable[[tuple[object, ...]], Reached] = partial(tuple.__new__, Reached)


def line_to(node: Reached | None) -> Line:
    macros = []
    while node:
        macros.append(node.macro)
        node = node.parent
    return tuple(shift for macro in reversed(macros) for shift in macro)


@dataclass(frozen=True)
class Heuristic:
    """What steers a search."""

    score: Callable[[Packed], int]
    move_cost: int
    """Taken off a position's score for each move on the way to it."""
    boredom: int
    """Taken off all positions with one size of waste, each time that the search goes on from one.

    Without it, a search that has placed a waste card badly shuffles on for ever, and never goes
    back to place it well.
    """
    sameness: int = 0
    """Taken off a position's score for each earlier one with the same ranks in the same places.

    Cards that have been home can come down in any mixture of suits, and few mixtures matter.
    """
    reluctance: int = 0
    """Taken off a position's score while it waits for the search's last resort."""


@lru_cache(maxsize=8192)
def shape_of(pile: bytes) -> int:
    """A number for a pile's ranks. Sums of these seldom agree by chance, and no harm if they do."""
    return crc32(bytes(card >> 2 for card in pile), 1) ** 2


class Search:
    """Explores from a position, always going on from the best one that it has not yet left."""

    def __init__(
        self, expand: Expand, heuristic: Heuristic, meter: Meter, last_resort: Expand | None = None
    ) -> None:
        """With a `last_resort`, it comes back to each position later, to go on in that way too."""
        self.expand, self.last_resort = expand, last_resort
        self.heuristic, self.meter = heuristic, meter
        self.nodes: dict[Packed, Reached] = {}
        self.win: Reached | None = None
        self._frontier: defaultdict[int, list[Reached]] = defaultdict(list)
        """A heap for each size of waste."""
        self._boredom = [0] * 53
        self._shapes: dict[int, int] = {}

    @property
    def exhausted(self) -> bool:
        """Whether every position within reach has been seen."""
        return not any(self._frontier.values())

    @property
    def wastes(self) -> int:
        """How many sizes of waste it has reached since it started."""
        return len(self._frontier)

    def start(self, packed: Packed, line: Line = (), parent: Reached | None = None) -> None:
        """Explore from here now. Positions that were met before are not entered again."""
        self._frontier.clear()
        self._shapes.clear()
        self._boredom = [0] * 53
        if packed not in self.nodes:
            self.meter.positions += 1
            node = Reached(-self.heuristic.score(packed), len(self.nodes), packed, 0, line, parent)
            self.nodes[packed] = node
            self._frontier[len(packed.waste)].append(node)
            if packed.won:
                self.win = node

    def run(self, until: int) -> Work[None]:
        """Go on until a win, until the meter reads `until`, or until nothing new is left."""
        nodes, frontier, meter = self.nodes, self._frontier, self.meter
        score, move_cost = self.heuristic.score, self.heuristic.move_cost
        shapes, sameness = self._shapes, self.heuristic.sameness
        while not self.win and (parent := self._next()):
            is_new = parent is nodes[parent.packed]
            expand = self.expand if is_new or not self.last_resort else self.last_resort
            for line, packed in expand(parent.packed):
                if packed in nodes:
                    continue
                if meter.positions >= until:
                    heappush(frontier[len(parent.packed.waste)], parent)  # It is not finished with.
                    return
                meter.positions += 1
                moves = parent.moves + len(line)
                piles, homes, waste, _, _ = packed
                shape = sum(map(shape_of, piles), len(waste))
                shapes[shape] = alike = shapes.get(shape, -1) + 1
                cost = move_cost * moves + sameness * alike - score(packed)
                nodes[packed] = node = _node((cost, len(nodes), packed, moves, line, parent))
                heappush(frontier[len(waste)], node)
                if homes == ALL_HOME:
                    self.win = node
                    return
            if is_new and self.last_resort:
                again = _node((parent.cost + self.heuristic.reluctance, *parent[1:]))
                heappush(frontier[len(parent.packed.waste)], again)
            if meter.pause_is_due():
                yield meter.positions

    def _next(self) -> Reached | None:
        best, least, boredom = None, 1 << 29, self._boredom
        for size, heap in self._frontier.items():
            if heap and (cost := heap[0].cost + boredom[size]) < least:
                best, least = size, cost
        if best is None:
            return None
        boredom[best] += self.heuristic.boredom
        return heappop(self._frontier[best])
