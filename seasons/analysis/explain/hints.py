"""Hints: the coach's plan with its reasons, from what the player can see and nothing else."""

from __future__ import annotations

from dataclasses import dataclass, field

from seasons.analysis.coach.alternatives import find_alternatives
from seasons.analysis.coach.coach import SLIGHT, Coach, Plan, view_of
from seasons.analysis.explain.aims import aim_of
from seasons.analysis.explain.choices import advice_for, fault
from seasons.analysis.explain.numbers import chance_of, prospects
from seasons.analysis.explain.steps import Step, steps_of
from seasons.analysis.explain.why import explain_plan
from seasons.analysis.search.work import COACH_BUDGET, Work, checked_budget, complete
from seasons.analysis.value.calibration import is_calibrated
from seasons.engine import Game, Move, View
from seasons.illustrated import Illustrated
from seasons.words.sentences import Sentence


@dataclass(frozen=True)
class Hint(Illustrated):
    """A plan that ends at the first move to turn a card, or as far on as the coach can see."""

    moves: tuple[Move, ...]
    reasons: tuple[str, ...]
    """What each move is for."""
    win_chance: float | None
    """How often the coach wins from here, from 0 to 1. It is 1 only if a win is known."""
    calibrated: bool
    """Whether the coach has been held to real games under these rules. If not, no chance."""
    aim: Sentence
    """What the plan achieves, and what it does about the waste's card."""
    steps: tuple[Step, ...] = ()
    """The same moves, grouped by purpose. Each step has `moves` and `text`."""
    drawback: Sentence | None = None
    """Why it is worse than the coach's own plan, if it is."""
    view: View | None = field(default=None, kw_only=True, repr=False, compare=False)
    """The table that it is for."""
    estimate: float = field(kw_only=True, repr=False)
    """What the coach ranks plans by."""

    @property
    def prospects(self) -> Sentence | None:
        return prospects(self.estimate, calibrated=self.calibrated)

    def __str__(self) -> str:
        lines = [f"{move:<6} {why}" for move, why in zip(self.moves, self.reasons, strict=True)]
        return "\n".join(filter(None, [self.aim, *lines, self.drawback, self.prospects]))


def hint(game: Game | View, budget: int = COACH_BUDGET) -> Hint | None:
    """What the coach would do, and why. It never looks at the order of the stock.

    None once the game is won, when no card is hidden and a quick proof shows that it is lost, or
    when no card is left to turn and the coach finds no way forward. `budget` is the number of
    positions in a search; more is slower and a little stronger.
    """
    return complete(find_hint(Coach(view_of(game, "a hint"), checked_budget(budget))))


def plans(game: Game | View) -> list[Hint]:
    """The few ways to end this turn that really differ: up to five, and `hint(game)` first.

    The others follow, the better first. If the waste's card can be played, one plan plays it and
    one leaves it. The list is empty where `hint` gives None.
    """
    return complete(find_plans(Coach(view_of(game, "plans"))))


def find_hint(coach: Coach) -> Work[Hint | None]:
    """`hint`, in slices."""
    plan = yield from coach.advise()
    return (yield from _explained(coach, plan)) if plan.moves else None


def find_plans(coach: Coach) -> Work[list[Hint]]:
    """`plans`, in slices. A coach that has given the hint does not search for it again."""
    if (first := (yield from find_hint(coach))) is None:
        return []
    hints = {_goal(first): first}
    for plan in (yield from find_alternatives(coach)):
        hint = yield from _explained(coach, plan)
        hints.setdefault(_goal(hint), hint)
    return list(hints.values())


def _goal(hint: Hint) -> object:
    """Its aim, without the count of moves. A second way to the same goal is not worth showing."""
    return hint.aim.facts.get("goal")


def _explained(coach: Coach, plan: Plan) -> Work[Hint]:
    start, (moves, estimate) = coach.position, plan
    reasons, weighings = yield from explain_plan(coach, plan)
    steps, drawback = steps_of(start, moves, reasons, weighings), None
    if estimate <= (best := (yield from coach.advise())).estimate - SLIGHT:
        advice = yield from advice_for(coach, best.moves, start, moves)
        drawback = fault(start.rules, advice, best.estimate, estimate)[1]
    return Hint(
        moves,
        tuple(reasons),
        chance_of(start.rules, estimate),
        is_calibrated(start.rules),
        aim_of(start, moves),
        steps,
        drawback,
        view=coach.view,
        estimate=estimate,
    )
