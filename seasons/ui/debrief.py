"""The review of a game, kept on show while the player revisits its turning points."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from seasons.engine import Move, SeasonsError
from seasons.ui.chart import chart
from seasons.ui.jobs import Job
from seasons.ui.seat import Seat

if TYPE_CHECKING:
    from seasons.analysis.review import Review

_REDRAW_SECONDS = 0.3
_POINTS_OF_A_KIND = 3


class Debrief:
    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self._subject: tuple[int, tuple[Move, ...]] = (0, ())
        self.picture: dict[str, Any] | None = None

    def open(self) -> None:
        seat = self._seat
        if not seat.game.moves:
            raise SeasonsError("there is nothing to review until a move has been played")
        if not seat.game.won:
            seat.helped.add("peek")  # It tells whether a win is still there.
        seat.code = "seasons.review(game)"
        self._subject = (seat.round, seat.game.moves)
        self.picture = {"progress": 0, "done": False, "summary": [], "points": [], "chart": ""}
        seat.jobs.start("review", self._review())

    def close(self) -> None:
        self.picture = None
        self._seat.jobs.cancel("review")

    def game_moved(self) -> None:
        game, (round_, moves) = self._seat.game, self._subject
        if self.picture and (
            round_ != self._seat.round or (game.moves + game.redo_moves)[: len(moves)] != moves
        ):
            self.close()

    def _review(self) -> Job:
        from seasons.analysis.review import reviewing  # The weights load on first use.

        game = self._seat.game.copy()
        game.go_to(len(self._subject[1]))
        work, clock, drawn = reviewing(game), self._seat.jobs.clock, -_REDRAW_SECONDS
        while True:
            try:
                review = next(work)
            except StopIteration as stop:
                self._draw(stop.value, done=True)
                return
            if clock() >= drawn + _REDRAW_SECONDS:
                self._draw(review, done=False)
                drawn = clock()
            yield review

    def _draw(self, review: Review, *, done: bool) -> None:
        by_size = sorted(review.swings, key=lambda swing: -abs(swing.change))
        points = [
            swing
            for kind in ("mistake", "luck")
            for swing in [one for one in by_size if one.kind == kind][:_POINTS_OF_A_KIND]
        ]
        points.sort(key=lambda swing: swing.at)
        self.picture = {
            "progress": review.progress,
            "done": done,
            "summary": review.summary(),
            "points": [{"move": p.at, "kind": p.kind, "text": p.text} for p in points],
            "chart": chart(review.chances, len(self._subject[1]), points),
        }
