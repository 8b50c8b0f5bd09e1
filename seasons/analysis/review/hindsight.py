"""How far into a game a win was still possible. This looks at the stock."""

from __future__ import annotations

from typing import NamedTuple

from seasons.analysis.coach.coach import Coach
from seasons.analysis.search.findings import Findings, Verdict, revealed
from seasons.analysis.search.played_turns import played_turns
from seasons.analysis.search.work import COACH_BUDGET, Task, Work
from seasons.analysis.solver.verdicts import search_for_verdict
from seasons.engine import Game

LEAST_TRY = 5_000
"""With fewer positions, the solver's smallest beam may not get through the stock."""
MOST_ENDGAMES = 40
"""How many positions with the stock empty are put to the coach."""
BRIEF_LOOK = 30
"""The coach's budget for its first look at each of them."""


class Hindsight(NamedTuple):
    """Between the two counts of moves, nothing is known."""

    winnable_until: int | None
    """After this many moves a win certainly existed."""
    lost_after: int | None
    """After this many moves there was certainly none."""

    @property
    def verdict(self) -> Verdict:
        """Of the deal."""
        if self.winnable_until is not None:
            return "winnable"
        return "unwinnable" if self.lost_after == 0 else "unknown"


def hindsight(game: Game, findings: Findings) -> Hindsight:
    """What is known already."""
    findings.spread(game)
    verdicts = [findings.verdict(position) for position in game.positions]
    won, lost = verdicts.count("winnable"), verdicts.count("unwinnable")
    return Hindsight(won - 1 if won else None, len(verdicts) - lost if lost else None)


def ask_coach(game: Game, findings: Findings) -> Work[None]:
    """Add what a hint is certain of at the game's last position, if no card is hidden there."""
    if findings.verdict(game.position) == "unknown" and revealed(game.view()):
        yield from Coach(game.view(), findings=findings).advise()


def look_back(
    game: Game, findings: Findings, budget: int, likely: int | None = None
) -> Work[Hindsight]:
    """Close in on the last winnable position, and add what is found to the findings.

    `likely` is a count of moves that deserves a long look, such as that before the worst mistake.
    """
    search = _Search(game, findings, budget)
    yield from search.ask_coach_about_the_end()
    if search.is_open(0):
        yield from search.solve(0, budget)  # The deal is the likeliest place for a win.
    if likely is not None and search.is_open(likely):
        yield from search.solve(likely, budget // 3)
    yield from search.close_in(max(budget // 6, LEAST_TRY))
    yield from search.close_in(max(budget // 3, LEAST_TRY))
    return hindsight(game, findings)


class _Search:
    def __init__(self, game: Game, findings: Findings, budget: int) -> None:
        self.game, self.findings, self.budget, self.spent = game, findings, budget, 0
        self.positions = game.positions
        # Only a decision changes what can be won, so the solver tries the position after each.
        self.starts = [0] + [at + 1 for turn in played_turns(game) for at in turn.decisions]
        findings.spread(game)

    def is_open(self, at: int) -> bool:
        return self.findings.verdict(self.positions[at]) == "unknown"

    def close_in(self, allowance: int) -> Work[None]:
        """Every position before a winnable one is winnable, so each try cuts the open stretch.

        A win is found cheaply and a failure spends the whole allowance, so it tries early ones. A
        position left unknown counts as lost for this pass. The next pass looks harder.
        """
        starts = list(filter(self.is_open, self.starts))
        while starts and self.spent < self.budget:
            cut = len(starts) // 4
            yield from self.solve(starts[cut], allowance)
            if self.findings.verdict(self.positions[starts[cut]]) != "winnable":
                del starts[cut:]
            starts = list(filter(self.is_open, starts))

    def solve(self, at: int, allowance: int) -> Work[None]:
        position, left = self.positions[at], self.budget - self.spent
        task = Task(search_for_verdict(position, max(1, min(allowance, left))))
        for examined in task:
            yield self.spent + examined
        self.spent += task.result.positions
        task.result.add_to(self.findings, position)
        self.findings.spread(self.game)
        yield self.spent

    def ask_coach_about_the_end(self) -> Work[None]:
        """With the stock empty, the coach finds wins that the solver's short turns miss.

        It looks briefly before each move that cannot be taken back, from the last one. Then it
        thinks with up to a hint's budget, from the first one, for as long as it finds wins.
        """
        ends = [at - 1 for at in self.starts[1:] if not self.positions[at - 1].stock]
        ends = ends[-MOST_ENDGAMES:]
        for at in filter(self.is_open, reversed(ends)):
            yield from self.seek_win(at, min(BRIEF_LOOK, self.budget // 1000))
        for at in filter(self.is_open, ends):
            yield from self.seek_win(at, min(COACH_BUDGET, self.budget // 25))
            if self.is_open(at):
                return

    def seek_win(self, at: int, budget: int) -> Work[None]:
        task = Task(Coach(self.positions[at].view(), max(1, budget)).plan())
        for _ in task:
            yield self.spent
        if task.result.estimate == 1:
            self.findings.add_win(self.positions[at], task.result.moves)
            self.findings.spread(self.game)
