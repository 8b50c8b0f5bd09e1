"""The built-in players. Each is a function from a `View` to a move, moves, or None to resign."""

from __future__ import annotations

import re

from seasons.analysis.coach.coach import Coach
from seasons.analysis.search.work import COACH_BUDGET, complete
from seasons.analysis.simulation.principled import principled
from seasons.analysis.simulation.referee import DICE, Strategy
from seasons.analysis.solver.rule_of_thumb import is_progress, rule_of_thumb
from seasons.engine import Move, SeasonsError, View
from seasons.words.sentences import quoted

__all__ = ["coach", "greedy", "principled", "quick_coach", "random", "rule_of_thumb"]

QUICK_BUDGET = 20


def random(view: View) -> Move | None:
    """Any legal move, by chance. Resigns when only shuffling is left."""
    moves = view.legal_moves()
    return DICE.choice(moves) if any(is_progress(view, move) for move in moves) else None


def greedy(view: View) -> Move | None:
    """A card to its foundation; else the waste's card to a pile; else turn a card."""
    moves = [move for move in view.legal_moves() if is_progress(view, move)]
    order = ["foundation", "pile", "draw", "redeal"]
    return min(moves, key=lambda move: order.index(move.kind), default=None)


def coach(view: View) -> tuple[Move, ...] | None:
    """The plan that `seasons.hint` gives. It plays on in a game that is lost."""
    return _plan(view, COACH_BUDGET)


def quick_coach(view: View) -> tuple[Move, ...] | None:
    """The coach on a small budget: weaker, and quick enough for a lesson."""
    return _plan(view, QUICK_BUDGET)


def _plan(view: View, budget: int) -> tuple[Move, ...] | None:
    return complete(Coach(view, budget).plan()).moves or None


BUILT_IN: dict[str, Strategy] = {
    "random": random,
    "greedy": greedy,
    "rule-of-thumb": rule_of_thumb,
    "principled": principled,
    "quick-coach": quick_coach,
    "coach": coach,
}


def named(name: str) -> Strategy:
    """A built-in strategy, from its name in any case and spacing."""
    for known, strategy in BUILT_IN.items():
        if re.sub(r"[\W_]", "", name.lower()) == known.replace("-", ""):
            return strategy
    raise SeasonsError(f"there is no strategy called {quoted(name)}: choose {', '.join(BUILT_IN)}")
