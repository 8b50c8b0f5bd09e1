"""You and the coach: how it does on the same deal, seeing only what a player sees."""

from seasons.engine import Game
from seasons.session.pane.state import CoachsGame, Score
from seasons.session.scheduler import Job
from seasons.session.session import Session
from seasons.words.sentences import say, say_count

MOST_MOVES = 1000
"""As in a simulation. With enough redeals, a game need never end."""


class CoachAtPlay:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.game: Game | None = None
        self._round = session.round
        self.is_done = False

    def start(self) -> None:
        own = self._session.own.game
        self.game, self._round, self.is_done = Game(own.deal, own.rules), self._session.round, False
        self._session.scheduler.start("coachs-game", self._play(self.game))

    def state(self) -> CoachsGame | None:
        if self.game is None or self._round != self._session.round:
            return None
        own = self._session.own.game
        return CoachsGame(
            scores=[_score(say("You"), own), _score(say("The coach"), self.game)],
            verdict=_verdict(own, self.game) if self.is_done else say("The coach is playing…"),
            done=self.is_done,
        )

    def _play(self, game: Game) -> Job:
        from seasons.analysis.coach.coach import Coach  # The weights load on first use.

        own = self._session.own
        try:
            while not game.won and len(game.moves) < MOST_MOVES:
                plan = yield from Coach(game.view()).plan()
                if not own.game.won:
                    own.helped.add("hint")
                if not plan.moves:
                    break
                game.play(*plan.moves)
                yield None
            self.is_done = True
        finally:
            if not self.is_done and self.game is game:
                self.game = None


def _score(name: str, game: Game) -> Score:
    home, moves = sum(map(len, game.position.foundations)), len(game.moves)
    text = say_count(
        "{home} of 52 cards, {count} move", "{home} of 52 cards, {count} moves", moves, home=home
    )
    if game.won:
        text = say_count("Won in {count} move", "Won in {count} moves", moves)
    return Score(name=name, home=home, text=text)


def _verdict(own: Game, coachs: Game) -> str:
    if not coachs.won:
        if own.won:
            return say("You beat the coach: it does not win this deal.")
        return say("The coach does not win this deal either.")
    if not own.won:
        return say("The coach wins this deal.")
    lead = len(coachs.moves) - len(own.moves)
    if lead > 0:
        return say_count(
            "You both win, and you were {count} move quicker.",
            "You both win, and you were {count} moves quicker.",
            lead,
        )
    if lead < 0:
        return say_count(
            "You both win, and the coach is {count} move quicker.",
            "You both win, and the coach is {count} moves quicker.",
            -lead,
        )
    return say("You both win, in the same number of moves.")
