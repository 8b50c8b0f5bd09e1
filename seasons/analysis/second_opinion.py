"""`solve`: the solver's verdict, with the coach asked for a second opinion."""

from __future__ import annotations

from seasons.analysis.coach.coach import Coach
from seasons.analysis.search.findings import Findings, revealed
from seasons.analysis.search.work import COACH_BUDGET, SOLVER_BUDGET, Work, checked_budget, complete
from seasons.analysis.solver.verdicts import Solution, search_for_verdict
from seasons.engine import Game, Position, SeasonsError
from seasons.engine.position import checked
from seasons.words.sentences import quoted


def solve(game: Game | Position, budget: int = SOLVER_BUDGET) -> Solution:
    """Look at the stock, and search at most `budget` positions for a win or a proof of none."""
    position = game.position if isinstance(game, Game) else game
    if not isinstance(position, Position):
        raise SeasonsError(
            f"the solver looks at the stock, so it needs a Game or a Position, not {quoted(game)}"
        )
    return complete(
        find_solution(position if isinstance(game, Game) else checked(position), budget)
    )


def find_solution(position: Position, budget: int = SOLVER_BUDGET) -> Work[Solution]:
    """`solve`, in slices.

    Where no card is hidden, it asks the coach before it gives up. So from the default budget on,
    it knows every win and every loss that a hint is certain of. The coach has its own budget.
    """
    budget = checked_budget(budget)
    solution = yield from search_for_verdict(position, budget)
    coach_budget = COACH_BUDGET if budget >= SOLVER_BUDGET else budget // 700
    if solution.verdict == "unknown" and coach_budget and revealed(position.view()):
        findings = Findings()
        for _ in Coach(position.view(), coach_budget, findings).advise():
            yield solution.positions
        verdict = findings.verdict(position)
        return Solution(verdict, findings.winning_line(position), solution.positions)
    return solution
