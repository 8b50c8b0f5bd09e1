"""The review of a game. It is kept for as long as its moves are."""

from __future__ import annotations

from typing import TYPE_CHECKING

from seasons.analysis.search.work import Task
from seasons.engine import Game, SeasonsError
from seasons.session.scheduler import Job
from seasons.session.session import Session, Tool
from seasons.session.state import ShownMistake, ShownReview
from seasons.words.sentences import say

if TYPE_CHECKING:
    from seasons.analysis.review.judge import Swing
    from seasons.analysis.review.report import Review

_REDRAW_SECONDS = 0.5


class Reviewer(Tool):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.game: Game | None = None
        """A copy of the game as it was reviewed."""
        self.mistakes: list[Swing] = []
        """The distinct ones, in the order of play, but those that were hard to see come last."""
        self.swings: list[Swing] = []
        """Those that are marked in Moves: every mistake, and the best and the worst luck."""
        self.state: ShownReview | None = None
        self._round = session.round
        self._review: Review | None = None

    def start(self) -> None:
        session, game = self._session, self._session.own.game
        if self.game is None or len(game.moves) > len(self.game.moves):
            if not game.moves:
                raise SeasonsError(say("there is nothing to review until a move has been played"))
            self._forget()
            self.game, self._round = game.copy(), session.round
            self.state = ShownReview(
                progress=0,
                done=False,
                accuracy=None,
                habit="",
                story=[],
                chart="",
                mistakes=[],
                luck=[],
                caveats=[],
            )
            session.scheduler.start("review", self._make_or_forget(self.game))
        session.code = "seasons.review(game)"
        self._count_as_peek()

    def _count_as_peek(self) -> None:
        """It tells whether a win is still there, as soon as it shows anything."""
        if self.state and self.state["progress"] and self.game and not self.game.won:
            self._session.own.helped.add("peek")

    def game_moved(self) -> None:
        own = self._session.own.game
        if self.game and (
            self._round != self._session.round
            or own.moves[: len(self.game.moves)] != self.game.moves
        ):
            self._forget()

    def findings_grew(self) -> None:
        if self.game and self._review:
            from seasons.analysis.review.report import with_findings

            review = with_findings(self._review, self.game, self._session.findings)
            if review != self._review:
                self._review = review
                self._draw(review)

    def _forget(self) -> None:
        self.game = self._review = self.state = None
        self.mistakes, self.swings = [], []
        self._session.scheduler.cancel("review")

    def _make_or_forget(self, game: Game) -> Job:
        try:
            yield from self._make(game)
        except Exception:  # Such as weights that could not be downloaded. The host says why.
            self._forget()
            raise

    def _make(self, game: Game) -> Job:
        from seasons.analysis.review.report import make_review  # The weights load on first use.

        session = self._session
        task = Task(make_review(game, session.findings, given=session.own.given.along(game.moves)))
        clock = session.scheduler.clock
        due, drawn = clock(), None
        for review in task:
            # Each state carries the chart, so a little progress is not worth one.
            news = (len(review.estimates), int(10 * review.progress))
            if (news != drawn and clock() >= due) or (review.mistakes and not self.mistakes):
                self._draw(review)
                due, drawn = clock() + _REDRAW_SECONDS, news
            yield review
        self._review = task.result
        self._draw(task.result)

    def _draw(self, review: Review) -> None:
        from seasons.drawing.chart import chart

        self.mistakes = sorted(review.distinct_mistakes(), key=lambda one: (one.is_hard, one.at))
        luck = [swing for swing in (review.best_luck, review.worst_luck) if swing]
        self.swings = [*review.mistakes, *luck]
        drawn = ""
        if review.chances is not None:
            drawn = chart(
                review.chances, review.moves, self.mistakes, luck, self._session.catalogue
            )
        is_judged = bool(review.story())
        accuracy = review.accuracy if is_judged else None
        self.state = ShownReview(
            progress=review.progress,
            done=review.progress == 1,
            accuracy=None if accuracy is None else round(100 * accuracy),
            habit=(is_judged and review.habit) or "",
            story=review.story(),
            chart=drawn,
            mistakes=[_shown(swing) for swing in self.mistakes],
            luck=[swing.text for swing in luck],
            caveats=review.caveats(),
        )
        self._count_as_peek()


def _shown(mistake: Swing) -> ShownMistake:
    from seasons.analysis.review.habits import HABITS

    habit = mistake.habit or "other"
    return ShownMistake(
        move=mistake.at,
        text=mistake.text,
        habit=habit,
        habitLabel=HABITS[habit],
    )
