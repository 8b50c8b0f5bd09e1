"""Looking for a win with the stock's order known: a beam of good positions, one card at a time."""

from __future__ import annotations

from functools import cache, partial

from seasons.analysis.search.best_first import Heuristic, Reached, Search, line_to
from seasons.analysis.search.macros import macros
from seasons.analysis.search.packed import TURN, Line, Packed, cards_home, heights
from seasons.analysis.search.packing import Packing
from seasons.analysis.search.work import Meter, Work
from seasons.analysis.value.heuristics import by_value, search_for_win
from seasons.analysis.value.network import value_for

REACH = 20
"""Positions that the smallest beam explores before each turn of a card."""
ENDGAME_REACH = 300
"""Positions that it explores once no card is left to turn."""
GROWTH = 3

Start = tuple[Packed, Line, Reached | None]


def search_beams(packing: Packing, packed: Packed, meter: Meter, until: int) -> Work[Line | None]:
    """Sweep with ever larger beams, since most deals yield to a small one."""
    size, last_cost = 1, 0
    heuristic = by_value(cache(value_for(packing))) if packing.builds else _BY_NEARNESS
    while meter.positions < until:
        before = meter.positions
        line = yield from _sweep(packing, packed, heuristic, size, meter, until)
        cost = meter.positions - before
        if line is not None or cost == last_cost:  # A larger beam had nowhere else to go.
            return line
        # A sweep that runs out of budget half way finds nothing, so fit the last one to it.
        affordable = max(1, size * (until - meter.positions) // cost)
        size = GROWTH * size if affordable > 2 * GROWTH * size else affordable
        last_cost = cost
    return None


def _sweep(
    packing: Packing, packed: Packed, heuristic: Heuristic, size: int, meter: Meter, until: int
) -> Work[Line | None]:
    """Go through the stock, keeping the best positions before each turn of a card.

    Its cost grows with its size, which goes partly to more positions and partly to longer searches.
    """
    width = round(2 * size ** (2 / 3))
    endgame = search_for_win(packing, meter)
    starts: list[Start] = [(packed, (), None)]
    visited = set()
    while starts:
        turn = Search(partial(macros, packing), heuristic, meter)
        for start, line, parent in starts:
            if meter.positions >= until:
                return None
            cards = start._replace(redeals=0)  # A redeal may only have come round to it again.
            if cards not in visited:
                visited.add(cards)
                search, reach = (endgame, ENDGAME_REACH) if start.is_endgame else (turn, REACH)
                search.start(start, line, parent)
                reach = reach * size // len(starts)
                yield from search.run(min(until, meter.positions + reach))
                if search.win:
                    return line_to(search.win)
        starts = [_after_turn(packing, node) for node in _best_and_varied(turn, width)]
    return None


def _nearness(packed: Packed) -> int:
    """Where piles do not build, the skill is in filling them with cards that will soon go home."""
    piles, homes, _, stock, _ = packed
    height = heights(homes)
    held = b"".join(pile or stock[:1] for pile in piles)  # A space is about to get the next card.
    return 5 * cards_home(homes) - 3 * sum(card // 4 - height[card % 4] for card in held)


_BY_NEARNESS = Heuristic(_nearness, move_cost=0, boredom=0)


def _after_turn(packing: Packing, node: Reached) -> Start:
    packed = node.packed
    return (packed, (), node) if packed.is_endgame else (packing.turned(packed), (TURN,), node)


def _best_and_varied(search: Search, width: int) -> list[Reached]:
    """States with the same waste mostly differ by shuffling, so keep only the best of each."""
    best: dict[bytes, Reached] = {}
    for node in sorted(search.nodes.values()):
        best.setdefault(node.packed.waste, node)
        if len(best) == width:
            break
    return list(best.values())
