"""What the modes that have a game on the table share: moving cards, undoing, hints and peeks."""

from seasons.drawing.places import targets, why_stuck
from seasons.engine import DRAW, REDEAL, SUITS, Card, Game, IllegalMoveError, Move
from seasons.session.attempt import Attempt, gesture_moves
from seasons.session.bar import Notice
from seasons.session.coaching import Ratings
from seasons.session.pane.pane import Pane
from seasons.session.peeking import Peeking
from seasons.session.session import Actions, Mode, Session, bare_scene
from seasons.session.state import Intent, Scene
from seasons.session.stepper import Stepper
from seasons.words.sentences import say


class GameMode(Mode):
    has_pane = True

    def __init__(self, session: Session, attempt: Attempt) -> None:
        super().__init__(session, attempt)
        self.stepper = session.tool(Stepper)

    @property
    def game(self) -> Game:
        return self.attempt.game

    def actions(self) -> Actions:
        return self.moving() | self.stepping() | self.peeking()

    def moving(self) -> Actions:
        return {
            "move": self._move,
            "draw": lambda _: self._draw(),
            "pick": lambda intent: self._pick(Card(intent["card"])),
            "undo": lambda _: self.undo(),
            "redo": lambda _: self.redo(),
            "restart": lambda _: self.restart(),
            "close": lambda _: self.close_notice(),
        }

    def stepping(self) -> Actions:
        stepper = self.stepper
        return {
            "hint": lambda _: self.hint(),
            "rate": lambda intent: self._rate(Card(intent["card"])),
            "next": lambda _: stepper.next(),
            "back": lambda _: stepper.back(),
            "principle": lambda _: stepper.show_principle(),
            "each-move": lambda _: stepper.open_step(),
            "auto": lambda _: stepper.auto_play(),
            "speed": lambda _: stepper.change_speed(),
        }

    def peeking(self) -> Actions:
        tool = self.session.tool
        return {
            "check": lambda _: tool(Peeking).check(),
            "longer": lambda _: tool(Peeking).think_longer(),
            "solution": lambda _: tool(Peeking).show_solution(),
            "rewind": lambda _: tool(Peeking).rewind(),
        }

    def controls(self) -> set[str]:
        attempt, own = self.attempt, self.session.own
        is_open, may_peek = not self.game.won, "check" in self.actions()
        can = {
            "new": True,
            "analyse": True,
            "restart": attempt.has_moves,
            "undo": attempt.has_moves or attempt.restarted,
            "redo": self.game.redo_moves,
            "hint": is_open,
            "review": self.subject is own and own.has_moves,
            "check": may_peek and is_open,
            "solution": may_peek and is_open,
            "rewind": may_peek and is_open and self.subject.has_moves,
        }
        return {kind for kind, is_possible in can.items() if is_possible}

    def scene(self) -> Scene:
        scene, pane = bare_scene(self.game.position, self.game.positions[0]), self._pane()
        ratings = self.session.tool_in_use(Ratings)
        scene["targets"] = targets(self.game.position)
        scene["playing"], scene["thinking"] = self.stepper.playing, self.is_thinking
        scene["hint"], scene["canRate"] = self.stepper.shown_step(), self._can_rate
        scene["principle"] = self.stepper.principle
        scene["ratings"] = ratings.state if ratings else None
        if pane:
            scene["analysis"], scene["review"] = pane.state(), pane.review()
        return scene

    def news(self) -> object:
        stepper, ratings, pane = self.stepper, self.session.tool_in_use(Ratings), self._pane()
        tools = ratings and ratings.state, pane and pane.news()
        return stepper.playing, stepper.step, stepper.principle, self.is_thinking, tools

    @property
    def is_thinking(self) -> bool:
        scheduler = self.session.scheduler
        return "ratings" in scheduler or ("asked" in scheduler and not self.stepper.playing)

    def player_moved(self, count: int) -> None:
        """Called after the player has made so many moves of their own choosing."""

    def undo(self) -> None:
        self.attempt.undo()
        self.stepper.close()

    def redo(self) -> None:
        before = len(self.game.moves)
        self.attempt.redo()
        self.stepper.close()
        count = len(self.game.moves)
        self.session.code = "game.redo()" if count == before + 1 else f"game.go_to({count})"

    def restart(self) -> None:
        if self.attempt.has_moves:
            self.attempt.restart()
            self.session.notice = Notice(say("Back at the deal. Undo brings your game back."))
        self.stepper.close()

    def hint(self) -> None:
        self.stepper.hint()
        self.session.code = "seasons.hint(game)"

    def close_notice(self) -> None:
        self.session.scheduler.cancel("asked")
        self.stepper.close()

    @property
    def _can_rate(self) -> bool:
        return self.stepper.source == "coach"

    def _pane(self) -> Pane | None:
        return self.session.tool_in_use(Pane)

    def _move(self, intent: Intent) -> None:
        card, target = Card(intent["card"]), intent["to"]
        if target not in ("stock", "waste"):
            self._note_try(Move(f"{card}-{'F' if target in SUITS else target}"))
        self._gesture(*gesture_moves(self.game.position, card, target))

    def _draw(self) -> None:
        move = REDEAL if self.game.position.refusal(REDEAL) is None else DRAW
        self._note_try(move)
        self._gesture(move)

    def _note_try(self, move: Move) -> None:
        self.session.tried = self.session.revision, move

    def _gesture(self, *moves: Move) -> None:
        if giver := self.stepper.giver_of(moves):
            self.note_as_given(moves, giver)
        self.play(*moves)
        if not giver:
            self.player_moved(len(moves))

    def _pick(self, card: Card) -> None:
        if reason := why_stuck(self.game.position, card):
            raise IllegalMoveError(reason)

    def _rate(self, card: Card) -> None:
        if self._can_rate:
            self.session.tool(Ratings).rate(card)
