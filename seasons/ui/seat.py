"""One player's seat: the live game, and all that goes with it but is not part of the game."""

from collections.abc import Callable
from dataclasses import dataclass
from threading import RLock
from typing import Any, Literal

from seasons.engine import Game, Move, Rules
from seasons.engine.printing import counted
from seasons.ui.gestures import Gestures
from seasons.ui.jobs import Jobs
from seasons.ui.narration import what_happened

Intent = dict[str, Any]
Help = Literal["hint", "undo", "peek"]


@dataclass(frozen=True)
class Notice:
    """What the board has to say, and the buttons that go with it."""

    text: str = ""
    tone: Literal["plain", "refusal", "hint", "peek", "stuck", "win"] = "plain"
    offers: tuple[tuple[str, str], ...] = ()
    """Each is a button's label and the type of the intent that it sends."""


class Seat:
    """It follows its game, whether the board moves a card or someone's code does."""

    def __init__(self, game: Game, clock: Callable[[], float], moved: Callable[[], None]) -> None:
        # JupyterLab may deliver a widget's messages on another thread than the cells run on.
        self.lock = RLock()
        self.jobs = Jobs(clock)
        self.state = 0
        """Goes up whenever the position changes. Intents name the state they were made on."""
        self.round = 0
        """Goes up whenever another game takes the table."""
        self.notice: Notice | None = None
        self._moved = moved
        self._take(game)

    def _take(self, game: Game) -> None:
        self.game = game
        self.gestures = Gestures()
        self.helped: set[Help] = set()
        self.code = ""
        """The Python that does what was last done."""
        self.spoken = f"{game._heading()}."
        self._seen = (len(game.moves), game.position)
        self._stop_watching = game._watch(self._game_changed)

    def sit_down(self, game: Game, code: str) -> None:
        """Put another game on the table, leaving the old one as it was."""
        self.leave()
        self._take(game)
        self.code = code
        self.round += 1
        self._advance()

    def deal(self, game: Game) -> None:
        """Sit down to a game that has not begun."""
        deal = game.number or f'"{" ".join(game.deck)}"'
        rules = "" if game.rules == Rules() else f', rules="{game.rules}"'
        self.sit_down(game, f"game = seasons.Game({deal}{rules})")

    def leave(self) -> None:
        self.jobs.cancel()
        self._stop_watching()
        self._stop_watching = lambda: None

    def play(self, *moves: Move) -> None:
        """Play moves as one gesture."""
        start = len(self.game.moves)
        self.game.play(*moves)
        self.gestures.add(start, moves)

    def _game_changed(self) -> None:
        with self.lock:
            (count, before), moves = self._seen, self.game.moves
            self._seen = (len(moves), self.game.position)
            if fresh := moves[count:]:
                self.spoken = what_happened(before, fresh, self.game.position)
                self.code = f"game.play({', '.join(map(repr, fresh))})".replace("'", '"')
                if len(fresh) > 20:
                    self.code = f"game.go_to({len(moves)})"
            elif len(moves) < count:
                self.helped.add("undo")
                self.spoken = f"Took back {counted(count - len(moves), 'move')}."
                self.code = (
                    "game.undo()" if count - len(moves) == 1 else f"game.go_to({len(moves)})"
                )
            if self.jobs.running != "asked":  # Auto-play lives through its own moves.
                self.jobs.cancel("asked")
            self._advance()

    def _advance(self) -> None:
        self.state += 1
        self.notice = None
        self._moved()
