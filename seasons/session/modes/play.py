"""Playing one's own game, and watching for its end: a win, an easy finish, or a loss."""

from itertools import chain

from seasons.analysis.search.findings import revealed
from seasons.engine import DRAW, Move, Position, SeasonsError
from seasons.session.advisers import dead_end, sees_no_win
from seasons.session.attempt import Attempt
from seasons.session.bar import CONTROLS, FINISH, NEW, REVIEW, Button, Notice
from seasons.session.coaching import Blunders
from seasons.session.game_mode import GameMode
from seasons.session.pane.pane import Pane
from seasons.session.scheduler import Job, Pause
from seasons.session.session import Actions, Session
from seasons.session.state import Scene
from seasons.words.sentences import say, say_count

_ANALYSE = Button("analyse", CONTROLS["analyse"], 0)


class Play(GameMode):
    """It looks ahead only when no card is hidden. A win that takes thought, it keeps to itself."""

    name = "play"
    is_home = True

    def __init__(self, session: Session, attempt: Attempt) -> None:
        super().__init__(session, attempt)
        self._finish: list[Move] = []
        self._is_watching = False
        self._no_win_after: tuple[Move, ...] | None = None
        """The moves after which the coach first saw no win. That holds until it sees one."""
        self._closed: str | None = None
        """The words of a notice that was closed. It stays away until there is other news."""

    def actions(self) -> Actions:
        return super().actions() | {
            "finish": lambda _: self._play_out(),
            "take-back": lambda _: self.session.tool(Blunders).take_back(),
        }

    def notice(self) -> Notice:
        if stepping := self.stepper.notice():
            return stepping
        if (ending := self._ending()).text not in ("", self._closed):
            return ending
        if (pane := self.session.tool_in_use(Pane)) and pane.tab:
            return Notice(say("This is your game, so moves count."), "plain", (_ANALYSE,))
        return Notice()

    def scene(self) -> Scene:
        return super().scene() | {"stuck": self.is_stuck}

    def news(self) -> object:
        return super().news(), self.is_stuck

    @property
    def is_stuck(self) -> bool:
        verdict = self.session.findings.verdict(self.game.position) if self._is_watching else None
        return verdict == "unwinnable" or (verdict == "unknown" and self._no_win_after is not None)

    def player_moved(self, count: int) -> None:
        if self.session.options["warn"]:
            self.session.tool(Blunders).look_at(count)

    def game_moved(self) -> None:
        session, game = self.session, self.game
        self._is_watching = not game.won and revealed(game.view()) is not None
        self._finish = obvious_finish(game.position) if self._is_watching else []
        if self._no_win_after != game.moves[: len(self._no_win_after or ())]:
            self._no_win_after = None
        if self._closed != self._ending().text:
            self._closed = None
        session.scheduler.cancel("lookout")
        if self._finish:
            session.findings.add_win(game.position, self._finish)
        elif self._is_watching and session.findings.verdict(game.position) == "unknown":
            session.scheduler.start("lookout", self._look())

    def leave(self) -> None:
        self.session.scheduler.cancel("lookout")

    def close_notice(self) -> None:
        dismissed = self.session.dismissed
        if self.stepper.notice() is None and (dismissed is None or dismissed.tone == "stuck"):
            self._closed = self._ending().text
        super().close_notice()

    def _look(self) -> Job:
        # The weights load on first use.
        from seasons.analysis.coach.coach import Coach
        from seasons.analysis.solver.verdicts import search_for_verdict

        position, findings = self.game.position, self.session.findings
        while self.stepper.playing:
            yield Pause(0.2)
        if findings.verdict(position) == "unknown":
            is_hopeless = yield from sees_no_win(Coach(position.view(), findings=findings))
            since = self.game.moves if self._no_win_after is None else self._no_win_after
            self._no_win_after = since if is_hopeless else None
        if findings.verdict(position) == "unknown":
            yield Pause(0.5)  # The player may be about to move again.
            (yield from search_for_verdict(position)).add_to(findings, position)

    def _play_out(self) -> None:
        if not self._finish:
            raise SeasonsError(say("there is still something to work out; Hint can help"))
        self.stepper.finish(self._finish)

    def _ending(self) -> Notice:
        if self.game.won:
            won = say_count(
                "You won in {count:,} move!", "You won in {count:,} moves!", len(self.game.moves)
            )
            return Notice(won, "win", (REVIEW, NEW))
        if self._finish:
            return Notice(say("The rest needs no thought."), "plain", (FINISH,), closable=True)
        return dead_end(self.session) if self.is_stuck else Notice()


def obvious_finish(position: Position) -> list[Move]:
    """The win that the obvious move gives, played again and again; empty if it gives none."""
    moves = []
    while not position.won:
        if (move := _obvious_move(position)) is None:
            return []
        moves.append(move)
        position = position.after(move)
    return moves


def _obvious_move(position: Position) -> Move | None:
    """A card to its foundation; else the waste's card to a pile; else a draw."""
    moves = position.legal_moves()
    up = (move for move in moves if move.kind == "foundation")
    off_the_waste = (move for move in moves if move.card in position.waste[-1:])
    return next(chain(up, off_the_waste), DRAW if DRAW in moves else None)


MODE = Play
