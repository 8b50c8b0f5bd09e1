"""What both boards are to Python: one live game, as traits that follow every change."""

from __future__ import annotations

import asyncio
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple, Self

import ipywidgets
import traitlets
from IPython.core.getipython import get_ipython
from IPython.display import display

from seasons.analysis.simulation.referee import Strategy, next_moves
from seasons.drawing.places import places
from seasons.engine import Game, Move, Position, SeasonsError
from seasons.engine.game import heading
from seasons.formats.tree import Tree
from seasons.session.advisers import ShownPlan, Thinking
from seasons.session.bar import Notice
from seasons.session.pane.pane import Pane
from seasons.session.presenter import Presenter
from seasons.session.state import TableState
from seasons.widgets.keeping import KeptGames, SavedOutput
from seasons.widgets.marks import Mark, marks_on
from seasons.words.catalogue import Catalogue
from seasons.words.sentences import quoted, say

_SETTLE_SECONDS = 0.4


class Timer:
    """One call to come on the kernel's event loop. Setting it again replaces the call."""

    def __init__(self) -> None:
        self._handle: asyncio.TimerHandle | None = None

    def set(self, delay: float, call: Callable[[], None]) -> bool:
        """False if there is no event loop to wait on, as in a plain script."""
        self.cancel()
        try:
            self._handle = asyncio.get_running_loop().call_later(delay, call)
        except RuntimeError:
            return False
        return True

    def cancel(self) -> bool:
        """Whether one had been set."""
        handle, self._handle = self._handle, None
        if handle:
            handle.cancel()
        return handle is not None


class Ticker:
    """Runs a presenter's background work between the kernel's other messages."""

    def __init__(self, delay: Callable[[], float | None], tick: Callable[[], None]) -> None:
        self._delay, self._tick = delay, tick
        self._timer = Timer()
        self._ticking = False
        self._skipped = 0.0

    def clock(self) -> float:
        return time.monotonic() + self._skipped

    def wake(self) -> None:
        """See to any work. Without an event loop it is all done now, and pauses are skipped."""
        if self._ticking:
            return
        while (delay := self._delay()) is not None and not self._timer.set(delay, self._on_time):
            self._skipped += delay
            self._run()

    def stop(self) -> None:
        self._timer.cancel()

    def _on_time(self) -> None:
        try:
            self._run()
        finally:
            self.wake()

    def _run(self) -> None:
        self._ticking = True
        try:
            self._tick()
        finally:
            self._ticking = False


class _Live(traitlets.TraitType[Any, Any]):
    """A trait that stores nothing, so that it can never lag behind the game."""

    def __init__(
        self, read: Callable[[Any], object], write: Callable[[Any, Any], None] | None = None
    ) -> None:
        super().__init__(read_only=write is None, help=read.__doc__)
        self._read, self._write = read, write

    def get(self, obj: Any, cls: Any = None) -> Any:
        return self._read(obj)

    def set(self, obj: Any, value: Any) -> None:
        if self._write:
            self._write(obj, value)


class _Told(NamedTuple):
    """The game as the observers last heard of it."""

    game: Game
    line: tuple[tuple[Move, ...], tuple[Move, ...]]
    round: int
    edits: int
    position: Position


class _Guarded:
    """A user's handler. If it raises, the game and the other handlers go on."""

    def __init__(self, handler: Callable[[Any], object], board: LiveGame) -> None:
        self.handler, self._board = handler, board

    def __call__(self, change: Any) -> None:
        is_link = isinstance(getattr(self.handler, "__self__", None), traitlets.link)
        if is_link and change["new"] != getattr(self._board, change["name"]):
            return  # Another handler has moved since. A link would break, and will hear of that.
        try:
            self.handler(change)
        except Exception as error:
            self._board._show_error(error)

    def __eq__(self, other: object) -> bool:
        return bool(self.handler == getattr(other, "handler", other))

    __hash__ = None  # type: ignore[assignment]


def _page_for_call(title: str, *call: Any) -> str:
    try:
        from seasons.widgets.steps import page_for_call  # The site downloads it only now.
    except ImportError as error:
        raise SeasonsError(say("the rule could not be downloaded: check the connection")) from error
    return page_for_call(title, *call)


class LiveGame(traitlets.HasTraits):
    """Board and code share one game: `board.game.play("draw")` moves the cards."""

    def _begin(self, game: Game | Tree, catalogue: Catalogue) -> None:
        """Call this before the widget opens, and `_follow` after."""
        self._ticker = Ticker(lambda: self._presenter.delay(), lambda: self._presenter.tick())
        self._presenter = Presenter(game, self._shown, self._ticker.clock, catalogue)
        self._session = self._presenter.session
        self._session.tool(Pane).has_inspect = True
        self._session.tool(Pane).inspector.page_for_call = _page_for_call
        self._kept = KeptGames()
        self._kept.keep(self._session.own.live_tree)
        self._saved, self._saving = SavedOutput(self._kept, catalogue), Timer()
        self._told = self._now()
        self._told_tree: Tree | None = None
        """None until the tree is observed, since most games need none."""
        self._news: deque[dict[str, object]] = deque()
        self._is_telling = False
        self._marks: list[Mark] = []
        self._marked = self.position

    def _follow(self) -> None:
        self._is_open = True
        self._presenter.settled = self._settled
        if shell := get_ipython():
            shell.events.register("post_run_cell", self._save_if_behind)
            formatter: Any = shell.display_formatter
            formatter.formatters["text/html"].for_type(ipywidgets.Box, _save_boards_in)
        self._ticker.wake()

    def _draw(self, state: TableState, marks: list[Mark]) -> None:
        raise NotImplementedError

    def _game(self) -> Game:
        """The live game. A new deal puts a new `Game` here and leaves the old one as it was."""
        return self._presenter.game

    def _set_game(self, game: Game) -> None:
        if not isinstance(game, Game):
            raise SeasonsError(f"a board's game is a Game, not {quoted(game)}")

        def put_on_table() -> None:
            whole = self._kept.whole(game)
            tree = whole if isinstance(whole, Tree) else None
            self._session.put_on_table(game, "board.game = game", tree)

        if game is not self.game:
            self._presenter.act(put_on_table)

    def _tree(self) -> Tree:
        """The live game with its variations and comments. A change to either shows in the other."""
        with self._session.lock:
            return self._session.own.live_tree.tree

    def _set_tree(self, tree: Tree) -> None:
        if not isinstance(tree, Tree):
            raise SeasonsError(f"a board's tree is a Tree, not {quoted(tree)}")
        if not self._session.own.live_tree.has(tree):
            self._presenter.act(lambda: self._session.put_on_table(tree, "board.tree = tree"))

    def _go_to(self, count: int) -> None:
        if count != self.move_number:
            self.game.go_to(count)

    game = _Live(_game, _set_game)
    tree = _Live(_tree, _set_tree)
    position = _Live(lambda board: board.game.position)
    won = _Live(lambda board: board.game.won)
    move_number = _Live(lambda board: len(board.game.moves), _go_to)

    _is_open = False

    @property
    def games(self) -> tuple[Game, ...]:
        """The games that a new deal has replaced, and last the live one."""
        return self._kept.games

    def watch(self, strategy: Strategy) -> Self:
        """Let a strategy play on from here, a move at a time, until you touch the board."""

        def adviser(game: Game) -> Thinking:
            yield from ()
            moves = next_moves(strategy, game)
            return ShownPlan(moves) if moves else Notice(say("The strategy resigned."), "stuck")

        self._presenter.act(lambda: self._presenter.watch(adviser))
        return self

    def annotate(
        self, arrows: Iterable[Any] = (), labels: Mapping[Any, object] | None = None
    ) -> None:
        """Put your own marks on the table, in place of any others, until the position changes.

        An arrow is a move, such as "7H-3", or a pair of cards or places. A label goes on a card, a
        place (3, "waste", or "H" for a foundation) or a move's arrow.
        """
        with self._session.lock:
            self._marks = marks_on(places(self.position), arrows, labels)
            self._marked = self.position
            self._shown(self._presenter.state())

    def observe(self, handler: Any, names: Any = traitlets.All, type: Any = "change") -> None:
        """As for any widget. A handler may move, and one that raises harms nothing."""
        if isinstance(handler, traitlets.EventHandler):  # A subclass's own, by the decorator.
            guarded: Any = handler
        else:
            guarded = _Guarded(handler, self)
        if self._is_open and (names is traitlets.All or "tree" in names):
            with suppress(SeasonsError):  # A game may be too large for a tree.
                self._told_tree = self._told_tree or self.tree
        super().observe(guarded, names, type)

    def close(self) -> None:
        """Stop following the game, and free the widgets."""
        if self._is_open:
            self._is_open = False
            self._presenter.close()
            self._ticker.stop()
            self._save_if_behind()
            if shell := get_ipython():
                with suppress(ValueError):  # The shell may be newer than the board.
                    shell.events.unregister("post_run_cell", self._save_if_behind)
        super().close()  # type: ignore[misc]

    def _handle_intent(self, intent: object) -> None:
        if self._is_open:
            self._presenter.handle(intent)

    def _shown(self, state: TableState) -> None:
        self._kept.keep(self._session.own.live_tree)
        if self._marked != self.position:
            self._marks = []
        if self._is_open:
            is_marked = self._marks and state["places"] == places(self._marked)
            self._draw(state, self._marks if is_marked else [])

    def _settled(self) -> None:
        """Tell of each change in turn. What a handler does waits until all have heard of this."""
        self._note_changes()
        if self._is_telling:
            return
        self._is_telling = True
        try:
            while self._news:
                self.notify_change(traitlets.Bunch(self._news.popleft(), owner=self, type="change"))
        finally:
            self._is_telling = False
            self._news.clear()
        self._ticker.wake()

    def _now(self) -> _Told:
        game, session = self.game, self._session
        line = game.moves, game.redo_moves
        return _Told(game, line, session.round, session.own.live_tree.edits, game.position)

    def _note_changes(self) -> None:
        old, new = self._told, self._now()
        if old == new:
            return
        self._told = new
        changes: dict[str, tuple[object, object]] = {}
        if (old.game, old.line) != (new.game, new.line):
            changes["game"] = old.game, new.game
        if self._told_tree:
            with suppress(SeasonsError):  # A game may be too large for one.
                changes["tree"] = self._told_tree, self.tree
                self._told_tree = self.tree
        values = {
            "position": (old.position, new.position),
            "move_number": (len(old.line[0]), len(new.line[0])),
            "won": (old.position.won, new.position.won),
        }
        changes |= {name: pair for name, pair in values.items() if pair[0] != pair[1]}
        self._news += ({"name": name, "old": a, "new": b} for name, (a, b) in changes.items())
        if not self._saving.set(_SETTLE_SECONDS, self._save_if_behind):
            self._save()

    def _show_error(self, error: Exception) -> None:
        """On the board too, since JupyterLab hides what is printed while no cell runs."""
        theirs = error.__traceback__.tb_next if error.__traceback__ else None
        traceback.print_exception(type(error), error, theirs)
        reason = "".join(traceback.format_exception_only(error)).strip()[:300]
        notice = Notice(say("Your handler raised {error}", error=reason), "refusal")
        if self._is_telling:
            self._presenter.act(lambda: setattr(self._session, "notice", notice))

    def _save_if_behind(self, _cell: object = None) -> None:
        if self._saving.cancel():
            self._save()

    def _save(self) -> None:
        with self._session.lock:
            self._saved.update()

    def __repr__(self) -> str:
        return f"<Board: {heading(self.game)}>"

    def _ipython_display_(self) -> None:
        view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}  # type: ignore[attr-defined]
        bundle = {"text/plain": repr(self), "application/vnd.jupyter.widget-view+json": view}
        display(bundle, raw=True)  # type: ignore[no-untyped-call]
        self._saved.display()


def _save_boards_in(widget: object) -> None:
    """IPython calls this as it shows a box, which would leave nothing in a saved notebook."""
    if not isinstance(widget, LiveGame):
        for child in getattr(widget, "children", ()):
            _save_boards_in(child)
    elif widget._is_open:
        widget._saved.display()
