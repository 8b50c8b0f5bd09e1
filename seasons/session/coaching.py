"""What the coach makes of the player's own moves: ratings before one, and a warning after it."""

from collections import deque
from typing import TYPE_CHECKING

from seasons.analysis.search.played_turns import played_turns
from seasons.drawing.places import place_name, targets
from seasons.engine import Card, Move, Position, SeasonsError
from seasons.session.attempt import gesture_moves
from seasons.session.bar import Button, Notice
from seasons.session.scheduler import Job
from seasons.session.session import Session, Tool
from seasons.session.state import Grade, RatedCard, Rating
from seasons.words.sentences import say, say_as, together

if TYPE_CHECKING:
    from seasons.analysis.explain.why import Answer

POOR, BLUNDER = 0.05, 0.1
"""The least that a poor move costs, and a blunder, in the coach's estimate."""
TAKE_BACK = Button("take-back", say("Take it back"), 1, span=2)
_Played = tuple[int, Position, Move]
_GRADES: dict[Grade, str] = {
    "good": say_as("of a move", "good"),
    "fair": say_as("of a move", "fair"),
    "poor": say_as("of a move", "poor"),
}


class Ratings(Tool):
    """With a hint open, the coach rates each place of the card that the player has picked up."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.state: RatedCard | None = None

    def rate(self, card: Card) -> None:
        if self.state is None or self.state["card"] != card:
            self.state = None
            self._session.scheduler.start("ratings", self._rate(card))

    def game_moved(self) -> None:
        self.state = None
        self._session.scheduler.cancel("ratings")

    def _rate(self, card: Card) -> Job:
        from seasons.analysis.coach.coach import Coach
        from seasons.analysis.explain.numbers import chance_of, percent
        from seasons.analysis.explain.why import find_answer_for_run

        session, position = self._session, self._session.game.position
        # If this job is dropped, so is its half-done work.
        coach, session.coach = session.coach, None
        if coach is None or coach.view != position.view():
            coach = Coach(position.view(), findings=session.findings)
        answers = {}
        for target in targets(position).get(card, []):
            moves = gesture_moves(position, card, target)
            answers[target] = yield from find_answer_for_run(coach, moves)
            session.code = f'seasons.why(game, "{moves[0]}")'
        best = chance_of(position.rules, (yield from coach.advise()).estimate)
        session.coach = coach
        self.state = RatedCard(
            card=card,
            places=[_rating(card, target, answer) for target, answer in answers.items()],
            poorest=max(answers, key=lambda target: answers[target].estimated_cost, default=""),
            remark=""
            if best is None
            else say("The coach's choice: {chance}", chance=percent(best)),
        )


def _rating(card: Card, target: str, answer: "Answer") -> Rating:
    from seasons.analysis.coach.coach import SLIGHT
    from seasons.analysis.explain.numbers import percent

    place = place_name(target) if target.isdigit() else say("its foundation")
    cost = answer.estimated_cost
    grade: Grade = "good" if cost < SLIGHT else "fair" if cost < POOR else "poor"
    badge = _GRADES[grade] if answer.win_chance is None else percent(answer.win_chance)
    return Rating(
        target=target,
        badge=badge,
        grade=grade,
        heading=say("The {card} to {place}: {chance}", card=card, place=place, chance=badge),
        text=answer.text,
        spoken=say("{place}, {chance}. {reason}", place=place, chance=badge, reason=answer.text),
    )


class Blunders(Tool):
    """The opt-in warning: the coach looks at each decision of the player's, and speaks up."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._waiting: deque[_Played] = deque()
        """A quick player is several moves ahead of the coach."""
        self._blunder: _Played | None = None

    def look_at(self, count: int) -> None:
        """Check the last `count` moves. Silence is advice too, so each check counts as a hint."""
        session, game = self._session, self._session.own.game
        if game.won:
            return
        positions, moves = game.positions, game.moves
        for turn in played_turns(game, since=len(moves) - count):
            self._waiting += [(at, positions[at], moves[at]) for at in turn.decisions]
        if "blunders" not in session.scheduler:
            session.scheduler.start("blunders", self._look())

    def take_back(self) -> None:
        if not (self._blunder and self._stands(self._blunder)):
            raise SeasonsError(say("there is no blunder to take back"))
        self._session.own.game.go_to(self._blunder[0])

    def _stands(self, played: _Played) -> bool:
        (at, position, move), game = played, self._session.own.game
        return game.moves[at : at + 1] == (move,) and game.positions[at] == position

    def _look(self) -> Job:
        from seasons.analysis.coach.coach import Coach
        from seasons.analysis.explain.why import fault_of_move, find_answer

        session = self._session
        while self._waiting:
            at, position, move = played = self._waiting.popleft()
            answer = yield from find_answer(Coach(position.view(), findings=session.findings), move)
            session.own.helped.add("hint")
            if answer.estimated_cost >= BLUNDER and self._stands(played) and session.mode.is_home:
                self._blunder = played
                self._waiting.clear()
                number = None if at + 1 == len(session.own.game.moves) else at + 1
                text = together(say("Careful!"), fault_of_move(number, answer))
                session.notice = Notice(text, "warning", (TAKE_BACK,), closable=True)
