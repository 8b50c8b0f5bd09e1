"""A short list of a view's turns, in the engine's terms, for agents that choose among them.

No learned value steers it, so an agent that is given the list has borrowed nothing from the coach.
"""

from __future__ import annotations

from collections.abc import Callable

from seasons.analysis.search.best_first import Heuristic, Reached, Search
from seasons.analysis.search.packed import Packed, cards_home
from seasons.analysis.search.packing import Packing, imagined, packing_of
from seasons.analysis.search.turns import search_turns, turn_ends
from seasons.analysis.search.work import Meter
from seasons.engine import DRAW, REDEAL, Move, View
from seasons.engine.position import move_card, refill

ListedTurn = tuple[tuple[Move, ...], View]
"""Moves, and the table that they leave before any card appears."""

SHORTEST_FIRST = Heuristic(lambda packed: 0, move_cost=1, boredom=0)
POSITIONS_A_TURN, LEAST_POSITIONS = 3, 72
"""Most positions are mere shuffling, so the search looks at a few for each turn that it lists."""
ENDGAME, STUCK_ENDGAME = 1_000, 5_000
"""Positions for a search with no card left to turn; and for one that has found no progress."""


def listed_turns(
    view: View, limit: int, endgame_search: Callable[[Packing, Meter], Search]
) -> list[ListedTurn]:
    packing = packing_of(view)
    start = packing.pack(view)
    if start.is_endgame:
        ends = _furthest(endgame_search(packing, Meter()), start)
    else:
        ends = _nearest(search_turns(packing, start, SHORTEST_FIRST, Meter()), limit)
    replayed: dict[int, ListedTurn] = {0: ((), view)}
    found = []
    for node in ends[:limit]:
        moves, end = replay(packing, node, replayed)
        if not (node.packed.is_endgame or packing.awaits_refill(node.packed)):
            moves += (DRAW if end.unseen else REDEAL,)
        found.append((moves, end))
    return found


def _nearest(search: Search, limit: int) -> list[Reached]:
    """The first ends met. A smaller limit gives the start of a larger one's list."""
    most = max(POSITIONS_A_TURN * limit, LEAST_POSITIONS)
    ends = turn_ends(search)
    while len(ends) < limit and len(search.nodes) < most and not (search.exhausted or search.win):
        _run(search, min(most, len(search.nodes) + 2 * (limit - len(ends))))
        ends = turn_ends(search)
    return ends


def _furthest(search: Search, start: Packed) -> list[Reached]:
    """The ends that make progress, those that make most first. A win is one, if it is found."""
    search.start(start)
    for budget in (ENDGAME, STUCK_ENDGAME):
        _run(search, budget)
        least = _progress(start)
        if ends := [node for node in turn_ends(search) if _progress(node.packed) > least]:
            break
    return sorted(ends, key=lambda node: _progress(node.packed), reverse=True)


def _progress(packed: Packed) -> tuple[int, int, int]:
    """Every turn of an endgame raises this, so none can lead back."""
    return -len(packed.waste), cards_home(packed.homes), packed.spaces


def _run(search: Search, until: int) -> None:
    for _ in search.run(until):
        pass


def replay(packing: Packing, node: Reached, replayed: dict[int, ListedTurn]) -> ListedTurn:
    """A packed position has forgotten the order of its piles, so its moves are played again."""
    if node.parent and node.serial not in replayed:
        moves, view = replay(packing, node.parent, replayed)
        for shift in node.macro:
            move = packing.card_move(view, shift)
            moved = move_card(imagined(view), packing.cards[shift[0]], move.pile)
            moves, view = (*moves, move), moved.view()
        if view.rules.refill and not packing.awaits_refill(node.packed):
            view = refill(imagined(view)).view()
        replayed[node.serial] = moves, view
    return replayed[node.serial]
