"""One player's session: their game, the one mode that the table is in, and the tools in use."""

from __future__ import annotations

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from threading import RLock
from typing import TYPE_CHECKING, ClassVar, TypeVar

from seasons.analysis.search.findings import Findings
from seasons.drawing.places import Place, columns, places, rank_index
from seasons.engine import REDEAL, Game, Move, Position, Rules
from seasons.engine.game import heading, watch
from seasons.engine.position import position_text
from seasons.formats.tree import Tree
from seasons.session.attempt import Attempt
from seasons.session.bar import Notice
from seasons.session.narration import what_happened
from seasons.session.scheduler import Scheduler
from seasons.session.state import Giver, Help, Intent, Options, Scene
from seasons.words.cards import rank_name
from seasons.words.catalogue import Catalogue
from seasons.words.sentences import say, say_count

if TYPE_CHECKING:
    from seasons.analysis.coach.coach import Coach

Actions = dict[str, Callable[[Intent], None]]
"""By the type of the intent that asks for each."""


class NeedsConsentError(Exception):
    """Raised in place of something that the player must first agree to."""

    def __init__(self, question: str, go_on: Callable[[], None]) -> None:
        super().__init__(question)
        self.question, self.go_on = question, go_on


class Mode(ABC):
    """What the table is doing. It says which game is on it, what can be done, and what is said."""

    name: ClassVar[str]
    is_home: ClassVar[bool] = False
    """Whether the table shows the player's own game, so that moves count."""
    keeps_its_buttons: ClassVar[bool] = False
    """Whether they stay in the bar whatever else is said."""
    has_pane: ClassVar[bool] = False
    """Whether the analysis board may be open beside it."""

    def __init__(self, session: Session, attempt: Attempt) -> None:
        self.session = session
        self.attempt = attempt
        """The game on the table."""
        self.subject = attempt
        """The game that is shared or analysed from here."""

    @classmethod
    def entries(cls, session: Session) -> Actions:
        """The actions that lead here from any mode."""
        return {}

    @classmethod
    def claims(cls, game: Game) -> bool:
        """Whether the player's own game is always played in this mode."""
        return False

    @abstractmethod
    def actions(self) -> Actions: ...

    @abstractmethod
    def controls(self) -> set[str]:
        """Those of `bar.CONTROLS` that can be used now."""

    @abstractmethod
    def notice(self) -> Notice:
        """What the bar says while there is no news."""

    @abstractmethod
    def scene(self) -> Scene: ...

    def news(self) -> object:
        """A few values that change whenever the scene does, and cost far less."""
        return None

    def details(self) -> dict[str, object]:
        """For the host. An intent under "wayBack" is sent again after a reload."""
        return {}

    def rules_for_a_new_deal(self) -> Rules:
        return self.session.own.game.rules

    def play(self, *moves: Move) -> None:
        """As one gesture."""
        start = len(self.attempt.game.moves)
        self.attempt.game.play(*moves)
        self.attempt.gestures.add(start, moves)

    def note_as_given(self, moves: Sequence[Move], giver: Giver) -> None:
        """Before moves are played that the player did not choose."""
        self.attempt.given.add((*self.attempt.game.moves, *moves), giver, len(moves))

    def game_moved(self) -> None:  # noqa: B027
        """Called on entering, and after each change to the game on the table."""

    def tree_edited(self) -> None:  # noqa: B027
        """Called after a change to the tree of the player's game."""

    def leave(self) -> None:  # noqa: B027
        """Called as another mode takes the table."""


def bare_scene(position: Position, start: Position) -> Scene:
    """The cards alone, with none that can move."""
    return empty_scene(places(position), columns(position), max(map(len, start.tableau))) | {
        "baseRank": rank_name(position.base_rank),
        "baseIndex": rank_index(position.base_rank),
        "canRedeal": position.refusal(REDEAL) is None,
    }


def empty_scene(places: list[Place], columns: int, longest_at_start: int) -> Scene:
    """Places, and nothing else of any game."""
    return Scene(
        baseRank="",
        baseIndex="",
        columns=columns,
        longestAtStart=longest_at_start,
        places=places,
        targets={},
        canRedeal=False,
        stuck=False,
        playing=False,
        thinking=False,
        hint=None,
        principle=None,
        canRate=False,
        ratings=None,
        analysis=None,
        review=None,
    )


class Tool:
    """Something that outlasts a mode, such as the review. It is made when it is first wanted."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def game_moved(self) -> None:
        """Called after each change to what is on the table."""

    def findings_grew(self) -> None:
        """Called when a win or a proof has been found."""


T = TypeVar("T", bound=Tool)


class Session:
    """It follows its game, whether the board moves a card or someone's code does."""

    def __init__(
        self,
        game: Game | Tree,
        home: Callable[[Session], Mode],
        clock: Callable[[], float],
        catalogue: Catalogue,
    ) -> None:
        """`home` gives the mode in which the player's own game is played."""
        # JupyterLab may deliver a widget's messages on another thread than the cells run on.
        self.lock = RLock()
        self.scheduler = Scheduler(clock)
        self.catalogue = catalogue
        """For the words in pictures. The board puts all other sentences into words itself."""
        self.revision = 0
        """Goes up whenever the position changes. Intents name the revision they were made on."""
        self.round = 0
        """Goes up whenever another game takes the table."""
        self.notice: Notice | None = None
        """News, such as a refusal. It lasts until the next input."""
        self.dismissed: Notice | None = None
        """The news that the last input took away."""
        self.options = Options(warn=False, speed="slow")
        self.changed: Callable[[], None] = lambda: None
        """Hears of every change to the table, and to the game's tree."""
        self.spoken = ""
        """What last happened, for a screen reader."""
        self._home = home
        self._findings_spread = 0
        self._stop_watching: Callable[[], None] = _nothing
        self._tools: dict[type[Tool], Tool] = {}
        self._take(game)
        self._show(home(self))
        self.mode.game_moved()

    @property
    def game(self) -> Game:
        """The one on the table."""
        return self._attempt.game

    @property
    def helped(self) -> set[Help]:
        return self._attempt.helped

    def tool(self, kind: type[T]) -> T:
        if (tool := self.tool_in_use(kind)) is None:
            tool = self._tools[kind] = kind(self)
        return tool

    def tool_in_use(self, kind: type[T]) -> T | None:
        tool = self._tools.get(kind)
        return tool if isinstance(tool, kind) else None

    def put_on_table(self, game: Game | Tree, code: str, tree: Tree | None = None) -> None:
        """Put another game on the table, with any tree that it had. The old one stays as it was."""
        self.close()
        self._take(game, tree)
        self.code = code
        self.round += 1
        self.enter(self._home(self), self.spoken)

    def deal(self, game: Game) -> None:
        """Put a game on the table that has not begun."""
        cards = " ".join(game.deck) if game.deck else position_text(game.positions[0])
        deal = game.number or json.dumps(cards)
        rules = "" if game.rules == Rules() else f', rules="{game.rules}"'
        self.put_on_table(game, f"game = seasons.Game({deal}{rules})")

    def enter(self, mode: Mode, spoken: str = "") -> None:
        self.mode.leave()
        self._stop_watching_copy()
        self.scheduler.cancel("asked")
        self._show(mode)
        self.spoken = spoken
        self.advance()

    def go_home(self) -> None:
        if not self.mode.is_home:
            self.enter(self._home(self), say("Back at your game."))

    def advance(self) -> None:
        """Note that the table has changed."""
        self.revision += 1
        self.notice = None
        for tool in [*self._tools.values()]:
            tool.game_moved()
        self.mode.game_moved()
        self.changed()

    def spread_findings(self) -> None:
        """Let what has been found count for the whole game, and for every tool."""
        if self._findings_spread != len(self.findings):
            self.findings.spread(self.game)
            for tool in self._tools.values():
                tool.findings_grew()
            self._findings_spread = len(self.findings)

    def close(self) -> None:
        """Stop all work, and stop following the game."""
        self.scheduler.cancel()
        self.own.live_tree.close()
        self._stop_watching()
        self._stop_watching = _nothing

    def _take(self, whole: Game | Tree, tree: Tree | None = None) -> None:
        game, tree = (whole.game, whole) if isinstance(whole, Tree) else (whole, tree)
        self.own = self._attempt = Attempt(game, tree)
        """The player's game, which is the one that is saved and counted."""
        self.own.live_tree.edited = self._tree_edited
        self.findings, self._findings_spread = Findings(), 0
        self.coach: Coach | None = None
        """The one that last finished thinking. Further questions on its view are cheap."""
        self.code = ""
        """The Python that does what was last done."""
        self.tried: tuple[int, Move] | None = None
        """The last move that a hand tried, after the revision that it was tried on."""
        self.spoken = say("{heading}.", heading=heading(game))
        self._stop_watching = watch(game, self._own_game_changed)

    def _show(self, mode: Mode) -> None:
        self.mode, self._attempt = mode, mode.attempt
        self._seen: tuple[int, Position] = (len(self.game.moves), self.game.position)
        is_a_copy = mode.attempt is not self.own
        self._stop_watching_copy = watch(self.game, self._game_changed) if is_a_copy else _nothing

    def _tree_edited(self) -> None:
        with self.lock:
            self.mode.tree_edited()
            self.changed()

    def _own_game_changed(self) -> None:
        with self.lock:
            self.own.live_tree.game_changed()
            if self.mode.is_home:
                self._game_changed()
            else:
                self.findings.spread(self.own.game)
                self.go_home()

    def _game_changed(self) -> None:
        with self.lock:
            (count, before), moves = self._seen, self.game.moves
            self._seen = (len(moves), self.game.position)
            if count < len(moves) and self.game.positions[count] != before:  # Another line.
                self.helped.add("undo")
                self.spoken = say("{heading}.", heading=heading(self.game))
            elif fresh := moves[count:]:
                self.spoken = what_happened(before, fresh, self.game.position)
                self.code = f"game.play({', '.join(map(repr, fresh))})".replace("'", '"')
                if len(fresh) > 20:
                    self.code = f"game.go_to({len(moves)})"
                if self.findings or self.game.won:
                    self.findings.spread(self.game, since=count)
            elif len(moves) < count:
                if self.mode.is_home:
                    self.helped.add("undo")
                self.spoken = say_count(
                    "Took back {count:,} move.", "Took back {count:,} moves.", count - len(moves)
                )
                self.code = (
                    "game.undo()" if count - len(moves) == 1 else f"game.go_to({len(moves)})"
                )
            if self.scheduler.running != "asked":  # Auto-play lives through its own moves.
                self.scheduler.cancel("asked")
            self.advance()


def _nothing() -> None:
    pass
