"""The tools that look at the stock's order. Each is asked for, and says that it peeks."""

from collections.abc import Generator
from dataclasses import replace

from seasons.analysis.search.work import SOLVER_BUDGET
from seasons.engine import Game, Position, Rules, SeasonsError
from seasons.session.advisers import Thinking, shown_line
from seasons.session.bar import CONTROLS, NEW, PLAY_HERE, REWIND, Button, Notice
from seasons.session.scheduler import Job
from seasons.session.session import Session, Tool
from seasons.session.stepper import Stepper
from seasons.words.sentences import say, say_count

LONGEST_BUDGET = 1_600_000
"""Memory grows with the budget, and a phone has little to spare."""
DEAL_BUDGET = 20_000
DEAL_TRIES = 40
_SOLUTION = Button("solution", CONTROLS["solution"], 0)
_LONGER = Button("longer", say("Think longer"), 1, span=2)


def _peek(text: str, *offers: Button) -> Notice:
    return Notice(say("Peeking: {news}", news=text), "peek", offers, closable=True)


class Peeking(Tool):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._stepper = session.tool(Stepper)
        self._searched: tuple[Position | None, int] = (None, 0)
        """The last position that the solver left unknown, and with what budget."""

    def check(self) -> None:
        """Can this still be won?"""
        self._start(self._check(SOLVER_BUDGET), say("looking for a win…"))

    def think_longer(self) -> None:
        budget = min(4 * max(self._budget_spent(), SOLVER_BUDGET), LONGEST_BUDGET)
        self._start(
            self._check(budget), say("searching up to {budget:,} positions…", budget=budget)
        )

    def show_solution(self) -> None:
        self._stepper.follow("solver", self._solution)

    def rewind(self) -> None:
        """Go back to the last position known to be winnable."""
        self._start(self._rewind(), say("looking for the last winnable position…"))

    def deal_winnable(self, rules: Rules) -> None:
        self._stepper.close()
        self._session.notice = _peek(say("looking for a winnable deal…"))
        self._session.scheduler.start("asked", self._deal_winnable(rules))

    def _start(self, job: Job, doing: str) -> None:
        if self._session.game.won:
            raise SeasonsError(say("the game is already won"))
        self._stepper.close()
        self._session.notice = _peek(doing)
        self._session.scheduler.start("asked", self._as_a_peek(job))

    def _as_a_peek(self, job: Job) -> Job:
        yield from job
        self._session.helped.add("peek")  # Only now, since a search that fails tells nothing.

    def _budget_spent(self) -> int:
        position, budget = self._searched
        return budget if position == self._session.game.position else 0

    def _solve(self, budget: int) -> Generator[object, None, Notice | None]:
        """Gives None if a win is known from here, and otherwise what to tell the player."""
        from seasons.analysis.second_opinion import find_solution  # The weights load on first use.

        game, findings = self._session.game, self._session.findings
        self._session.code = f"seasons.solve(game, budget={budget:_})"
        if findings.verdict(game.position) == "unknown" and budget > self._budget_spent():
            (yield from find_solution(game.position, budget)).add_to(findings, game.position)
            self._searched = game.position, budget
        way_out = REWIND if game.moves else NEW
        match findings.verdict(game.position):
            case "winnable":
                return None
            case "unwinnable":
                return _peek(say("no, this is proved unwinnable."), way_out)
        spent = self._budget_spent()
        longer = [_LONGER] if spent < LONGEST_BUDGET else []
        text = say("not sure. No win and no proof in {spent:,} positions.", spent=spent)
        return _peek(text, *longer, way_out)

    def _check(self, budget: int) -> Job:
        no = yield from self._solve(budget)
        self._session.notice = no or _peek(say("yes, this can still be won."), _SOLUTION)

    def _solution(self, game: Game) -> Thinking:
        if no := (yield from self._solve(SOLVER_BUDGET)):
            return no
        moves = self._session.findings.winning_line(game.position)
        heading = say("Peeking: {news}", news=say("this line wins."))
        return replace(shown_line(game.position, moves, heading), runs_on=True)

    def _rewind(self) -> Job:
        from seasons.analysis.review.hindsight import look_back

        session, game = self._session, self._session.game
        yield from self._solve(SOLVER_BUDGET)  # Never leave a position that a check would call won.
        count, _ = yield from look_back(game, session.findings, SOLVER_BUDGET)
        if count is None:
            session.notice = _peek(say("no win was found from any point of this game."))
            return
        text = say("this position can be won, so there is no need to go back.")
        if undone := len(game.moves) - count:
            text = say_count(
                "went back {count} move, to a position that can be won.",
                "went back {count} moves, to a position that can be won.",
                undone,
            )
            game.go_to(count)
        way_on = [PLAY_HERE] if undone and "play-here" in session.mode.actions() else []
        session.notice = _peek(text, _SOLUTION, *way_on)

    def _deal_winnable(self, rules: Rules) -> Job:
        from seasons.analysis.second_opinion import find_solution

        for _ in range(DEAL_TRIES):
            game = Game(rules=rules)
            solution = yield from find_solution(game.position, DEAL_BUDGET)
            if solution.verdict == "winnable":
                self._session.deal(game)
                solution.add_to(self._session.findings, game.position)
                self._session.notice = Notice(
                    say("The solver peeked: this deal can be won."), "peek"
                )
                return
        self._session.notice = Notice(
            say(
                "No win was found in {tries} deals with these rules, so your game was kept.",
                tries=DEAL_TRIES,
            ),
            "refusal",
        )
