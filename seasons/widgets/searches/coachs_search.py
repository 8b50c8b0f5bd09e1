"""The coach searches packed positions, which record nothing. Its tree is read out afterwards."""

from collections.abc import Callable

from seasons.analysis.coach.coach import Coach
from seasons.analysis.explain.hints import hint
from seasons.analysis.explain.numbers import percent
from seasons.analysis.search.listed_turns import ListedTurn, replay
from seasons.analysis.search.work import COACH_BUDGET, checked_budget, complete
from seasons.analysis.simulation import strategies
from seasons.analysis.value.calibration import is_calibrated
from seasons.engine import SeasonsError, View
from seasons.widgets.searches.recording import Recording

BUDGETS: dict[Callable[..., object], int] = {
    strategies.coach: COACH_BUDGET,
    strategies.quick_coach: strategies.QUICK_BUDGET,
    hint: COACH_BUDGET,
}
"""The functions that ask the coach."""


def record_coach(view: View, budget: object) -> Recording:
    """The search by which it chooses a turn. A node's label is its win chance, if it drew there."""
    coach, recording = Coach(view, checked_budget(budget)), Recording(view)
    complete(coach.plan())
    if (search := coach.planner.first_search) is None:
        raise SeasonsError("under these rules the coach plans without a tree, so none can be shown")
    indexes = {0: 0}
    replayed: dict[int, ListedTurn] = {0: ((), view)}
    for node in search.nodes.values():
        if node.parent:
            moves, end = replay(coach.packing, node, replayed)
            name = " ".join(moves[node.parent.moves :])
            if (index := recording.reach(indexes[node.parent.serial], name, end)) is None:
                break
            indexes[node.serial] = index
        if is_calibrated(view.rules) and not node.packed.is_endgame:
            recording.label(indexes[node.serial], percent(coach.planner.chance_at(node.packed)))
    return recording
