"""Looking for a hard win: going through the stock again and again, trying what is least tried.

A beam fills up with near copies of one position, and forgets all the others. Here every position
that was ever reached waits at its *stage*, the number of turns before it. Each round takes a few
from each stage, searches briefly from them, and hands the results on to the next. A position
waits longer for each one like it that has been tried, so the rounds do not repeat one mistake.

The constants were tuned on hard deals of Four Seasons from 200,001 to 210,000.
"""

from __future__ import annotations

from collections import Counter
from functools import partial
from heapq import heappop, heappush, heapreplace
from itertools import count, islice
from math import sqrt
from typing import NamedTuple

from seasons.analysis.search.best_first import Heuristic, Reached, Search, line_to, shape_of
from seasons.analysis.search.macros import macros
from seasons.analysis.search.packed import TURN, Line, Packed, cards_home
from seasons.analysis.search.packing import Packing
from seasons.analysis.search.work import Meter, Work
from seasons.analysis.value.heuristics import search_for_win
from seasons.analysis.value.network import UNIT, value_for

REACH, ENDGAME_REACH = (7, 9), (100, 55)
"""Positions for one search at first; and more for each card that it gets off the waste."""
SAME_WASTE, SAME_SHAPE, SAME_CARDS, SAME_TOPS = 265, 485, 140, 145
"""Added to a position's cost, times the square root of how many that were tried had the same."""
ANOTHER_TRY = 115
"""Added to an endgame's cost each time that its search is put aside."""
FARE = 64**4 // 50
"""What a stage pays for one search. It earns about that much in a round, in an even game."""
_ALL_CARDS = bytes(range(52))


class _Start(NamedTuple):
    """A position that waits to be searched from. The cheapest sorts first."""

    cost: int
    serial: int
    own_cost: int
    """Without what is added for being like others."""
    value: int
    packed: Packed
    parent: Reached | None
    search: Search | None
    """An endgame's, if it was put aside."""


class _Stage:
    """The positions that wait after one number of turns, and counts of those that were tried."""

    def __init__(self, turns: int) -> None:
        self.turns, self.credit = turns, FARE // 2
        self.waiting: list[_Start] = []
        self._tries = 0
        self._wastes: Counter[bytes] = Counter()
        self._shapes: Counter[int] = Counter()
        self._in_waste, self._on_top = [0] * 52, [0] * 13

    def earn(self) -> None:
        """A stage gets more searches if it is early, and if its best position is a good one."""
        if self.waiting:
            promise = 64 + 4 * max(-10 * UNIT, min(self.waiting[0].value, 2 * UNIT)) // UNIT
            self.credit = min(self.credit, FARE) + promise**4 // (22 + min(self.turns, 46))

    def take(self) -> _Start:
        """Costs only rise, so each is brought up to date only when it comes to the front."""
        while True:
            start = self.waiting[0]
            cost = start.own_cost + self._likeness(start.packed)
            if cost <= start.cost:
                self._count(start.packed)
                return heappop(self.waiting)
            heapreplace(self.waiting, _Start(cost, *start[1:]))

    def _likeness(self, packed: Packed) -> int:
        """Of its cards' places, and of its piles' top ranks, only the least tried one counts."""
        piles, waste, tries = packed.piles, packed.waste, self._tries
        in_waste = self._in_waste.__getitem__
        left = min(map(in_waste, waste), default=tries)
        played = tries - max(map(in_waste, _ALL_CARDS.translate(None, waste)), default=0)
        tops = min([self._on_top[pile[-1] >> 2] for pile in piles if pile], default=tries)
        return int(
            SAME_WASTE * sqrt(self._wastes.get(waste, 0))
            + SAME_SHAPE * sqrt(self._shapes.get(sum(map(shape_of, piles)), 0))
            + SAME_CARDS * sqrt(min(left, played))
            + SAME_TOPS * sqrt(tops)
        )

    def _count(self, packed: Packed) -> None:
        self._tries += 1
        self._wastes[packed.waste] += 1
        self._shapes[sum(map(shape_of, packed.piles))] += 1
        for card in packed.waste:
            self._in_waste[card] += 1
        for pile in filter(None, packed.piles):
            self._on_top[pile[-1] >> 2] += 1


class Rounds:
    def __init__(self, packing: Packing, packed: Packed, meter: Meter) -> None:
        self.packing, self.meter = packing, meter
        value = value_for(packing)
        heuristic = Heuristic(
            lambda here: value(here) + _headway(here), move_cost=1, boredom=28, sameness=3 * UNIT
        )
        self._search = Search(partial(macros, packing), heuristic, meter)
        self._endgames: dict[Packed, Reached] = {}
        self._offered: set[tuple[object, ...]] = set()
        self._serials = count()
        self._stages: list[_Stage] = []
        self._offer(0, packed, None)

    def run(self, until: int) -> Work[Line | None]:
        """A winning line; None once the meter reads `until`, or no position is left to try."""
        while any(stage.waiting for stage in self._stages):
            for stage in self._stages:  # The list grows as the first round goes.
                stage.earn()
                while stage.waiting and stage.credit >= FARE:
                    if self.meter.positions >= until:
                        return None
                    start = stage.take()
                    play = self._play_endgame if start.packed.is_endgame else self._play_turn
                    if win := (yield from play(stage, start, until)):
                        return line_to(win)
                    if self.meter.pause_is_due():
                        yield self.meter.positions
        return None

    def _play_turn(self, stage: _Stage, start: _Start, until: int) -> Work[Reached | None]:
        """Hand on the best position for each waste that a short search reaches."""
        search, before = self._search, len(self._search.nodes)
        search.start(start.packed, (TURN,) if start.parent else (), start.parent)
        yield from self._explore(stage, search, REACH, until)
        best: dict[bytes, Reached] = {}
        for node in sorted(islice(reversed(search.nodes.values()), len(search.nodes) - before)):
            best.setdefault(node.packed.waste, node)
        for node in best.values():
            end = node.packed
            self._offer(stage.turns + 1, end if end.is_endgame else self.packing.turned(end), node)
        return search.win

    def _play_endgame(self, stage: _Stage, start: _Start, until: int) -> Work[Reached | None]:
        if (search := start.search) is None:
            search = search_for_win(self.packing, self.meter)
            search.nodes = self._endgames  # No endgame need look where another has been.
            was_turned = start.parent and not start.parent.packed.is_endgame
            search.start(start.packed, (TURN,) if was_turned else (), start.parent)
        yield from self._explore(stage, search, ENDGAME_REACH, until)
        if not search.exhausted:
            cost = start.own_cost + ANOTHER_TRY
            heappush(stage.waiting, start._replace(cost=cost, own_cost=cost, search=search))
        return search.win

    def _explore(
        self, stage: _Stage, search: Search, reach: tuple[int, int], until: int
    ) -> Work[None]:
        """Search on for as long as cards come off the waste. Later searches are longer."""
        if search.exhausted:
            return
        stage.credit -= FARE
        scale = sqrt(sqrt(1 + self.meter.positions / 2000))
        first, more = (int(scale * positions) for positions in reach)
        stop, wastes = self.meter.positions + first, 0
        while wastes != search.wastes:
            wastes = search.wastes
            yield from search.run(min(until, stop))
            stop += more * (search.wastes - wastes)

    def _offer(self, turns: int, packed: Packed, parent: Reached | None) -> None:
        if packed[:4] in self._offered:  # A redeal may only have come round to it again.
            return
        self._offered.add(packed[:4])
        if turns == len(self._stages):
            self._stages.append(_Stage(turns))
        cost = parent.cost - 55 * len(parent.packed.waste) if parent else 0
        value = -parent.cost - _headway(parent.packed) if parent else 0
        start = _Start(cost, next(self._serials), cost, value, packed, parent, None)
        heappush(self._stages[turns].waiting, start)


def _headway(packed: Packed) -> int:
    """Added to the value. With the order known, getting on is worth more than keeping choices."""
    piles, homes, waste, _, _ = packed
    return 140 * (cards_home(homes) + piles.count(b"")) - 310 * len(waste)
