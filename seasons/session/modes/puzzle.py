"""A puzzle on the table: what the board says of it, and pointing out a wrong turn when asked."""

from functools import lru_cache

from seasons.analysis.search.work import SOLVER_BUDGET
from seasons.engine import Game, Rules, SeasonsError
from seasons.session.attempt import Attempt
from seasons.session.bar import FINISH, Button, Notice
from seasons.session.modes.play import Play
from seasons.session.puzzles import (
    GRADES,
    all_puzzles,
    easy_finish,
    idea_of,
    move_in_words,
    numbered_puzzle,
    puzzle_of,
)
from seasons.session.scheduler import Job
from seasons.session.session import Actions, Session
from seasons.words.sentences import say, together

_WRONG_TURN = Button("wrong-turn", say("Wrong turn?"), 3, span=2)
_TAKE_BACK = Button("before-wrong-turn", say("Take it back"), 0)
_FINISH = FINISH._replace(type="finish-puzzle")
_NEXT = Button("next-puzzle", say("Next puzzle"), 3, span=2)

_finish_from = lru_cache(maxsize=1)(easy_finish)
_idea = lru_cache(maxsize=1)(idea_of)


class SolvePuzzle(Play):
    """Unasked, the board says nothing of whether a puzzle can still be won."""

    name = "puzzle"

    def __init__(self, session: Session, attempt: Attempt) -> None:
        super().__init__(session, attempt)
        puzzle = puzzle_of(attempt.game)
        assert puzzle
        self._puzzle = puzzle
        self._before_the_turn: tuple[int, int] | None = None
        """The revision at which a wrong turn was found, and the count of moves before it."""

    @classmethod
    def claims(cls, game: Game) -> bool:
        return puzzle_of(game) is not None

    def actions(self) -> Actions:
        return super().actions() | {
            _NEXT.type: lambda _: self._next(),
            _WRONG_TURN.type: lambda _: self._look_for_a_wrong_turn(),
            _TAKE_BACK.type: lambda _: self._take_back(),
            _FINISH.type: lambda _: self._finish_puzzle(),
        }

    def rules_for_a_new_deal(self) -> Rules:
        return Rules()

    @property
    def is_stuck(self) -> bool:
        return False

    def notice(self) -> Notice:
        game, puzzle = self.game, self._puzzle
        if stepping := self.stepper.notice():
            return stepping
        if game.won:
            solved = say("Puzzle {number} is solved!", number=puzzle.number)
            return Notice(together(solved, _idea(game.positions[0], game.moves)), "win", (_NEXT,))
        name = say("Puzzle {number}, {grade}.", number=puzzle.number, grade=GRADES[puzzle.grade])
        rule = None if game.rules.move_back else say("No moving back.")
        if not game.moves:
            return Notice(together(name, say("You can win, but not the obvious way."), rule))
        if rest := _finish_from(game.position):
            idea = _idea(game.positions[0], (*game.moves, *rest))
            text = together(say("That is the way. The rest is easy."), idea)
            return Notice(text, "plain", (_FINISH,))
        return Notice(together(name, rule), "plain", (_WRONG_TURN,))

    def _next(self) -> None:
        self.session.deal(numbered_puzzle(self._puzzle.number % len(all_puzzles()) + 1).game())

    def _finish_puzzle(self) -> None:
        if not (moves := _finish_from(self.game.position)):
            raise SeasonsError(say("the rest of this puzzle is not easy yet"))
        self.stepper.finish(moves)

    def _look_for_a_wrong_turn(self) -> None:
        self.stepper.close()
        self.attempt.helped.add("hint")
        self.session.notice = Notice(say("Checking your moves…"), "hint", closable=True)
        self.session.scheduler.start("asked", self._wrong_turn())

    def _wrong_turn(self) -> Job:
        from seasons.analysis.review.hindsight import look_back  # The weights load on first use.

        session, game = self.session, self.game
        known = yield from look_back(game, session.findings, SOLVER_BUDGET)
        good = known.winnable_until or 0  # Every puzzle starts winnable.
        if good == len(game.moves):
            session.notice = Notice(say("No wrong turn so far: this can still be won."), "hint")
            return
        move = move_in_words(game.positions[good], game.moves[good])
        text = say(
            "Move {number}, {move}, looks like the wrong turn. No win was found after it.",
            number=good + 1,
            move=move,
        )
        if known.lost_after == good + 1:
            text = say(
                "Move {number}, {move}, was the wrong turn. There is no win after it.",
                number=good + 1,
                move=move,
            )
        self._before_the_turn = session.revision, good
        session.notice = Notice(text, "stuck", (_TAKE_BACK,), closable=True)

    def _take_back(self) -> None:
        if not self._before_the_turn or self._before_the_turn[0] != self.session.revision:
            raise SeasonsError(say("there is no wrong turn to take back"))
        self.game.go_to(self._before_the_turn[1])


MODE = SolvePuzzle
