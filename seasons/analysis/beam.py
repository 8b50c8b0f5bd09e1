"""Looking for a win with the stock's order known: a beam of good states, one card at a time."""

from __future__ import annotations

from functools import partial

from seasons.analysis.guides import BY_TIDINESS
from seasons.analysis.packed import TURN, Line, Packing, State, is_finished
from seasons.analysis.search import Guide, Meter, Node, Search, line_to
from seasons.analysis.steps import steps
from seasons.analysis.value import Value
from seasons.analysis.work import Work

MOVE_COST = 4
REACH = 20
"""Positions explored from each state of the beam before the next card is turned."""
ENDGAME_REACH = 600
"""Positions explored from each state that has no card left to turn."""
ALIKE = 2
"""States with the same waste mostly differ by shuffling, so the beam keeps only this many."""


def sweeping(
    packing: Packing, state: State, width: int, meter: Meter, until: int
) -> Work[Line | None]:
    """One pass through the stock, keeping the best `width` states before each turn of a card."""
    expand = partial(steps, packing)
    endgame = Search(expand, BY_TIDINESS, meter)
    starts: list[tuple[State, Line, Node | None]] = [(state, (), None)]
    while starts:
        turn = Search(expand, Guide(Value(packing), MOVE_COST, 10), meter)
        for start, line, parent in starts:
            if meter.positions >= until:
                return None
            search, reach = (endgame, ENDGAME_REACH) if is_finished(start) else (turn, REACH)
            if len(starts) < width:
                reach = reach * width // len(starts)
            search.start(start, line, parent)
            yield from search.running(min(until, meter.positions + reach))
            if search.win:
                return line_to(search.win)
        starts = [
            (node[2], (), node)
            if is_finished(node[2])
            else (packing.turned(node[2]), (TURN,), node)
            for node in _best_and_varied(turn, width)
        ]
    return None


def _best_and_varied(search: Search, width: int) -> list[Node]:
    kept: list[Node] = []
    alike: dict[bytes, int] = {}
    for node in sorted(search.nodes.values()):
        waste = node[2][2]
        alike[waste] = alike.get(waste, 0) + 1
        if alike[waste] <= ALIKE:
            kept.append(node)
            if len(kept) == width:
                break
    return kept
