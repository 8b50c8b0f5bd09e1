"""The board: a toolbar, a table and panels, all showing one presenter."""

from __future__ import annotations

from collections.abc import Generator

import ipywidgets as widgets
from IPython.display import display

from seasons.analysis.referee import Strategy, next_moves
from seasons.engine import Game, SeasonsError
from seasons.engine.errors import quoted
from seasons.ui.board.drawer import Drawer
from seasons.ui.board.panel import Desk
from seasons.ui.board.parts import close_all, static
from seasons.ui.board.plain_table import PlainTable
from seasons.ui.board.pump import Pump
from seasons.ui.board.still import Still
from seasons.ui.board.toolbar import Toolbar
from seasons.ui.guide import Plan
from seasons.ui.presenter import Picture, Presenter
from seasons.ui.seat import Notice


class Board(widgets.VBox):  # type: ignore[misc]
    """Board and code share one game: `board.game.play("draw")` moves the cards."""

    def __init__(self, game: Game, *, plain: bool = False) -> None:
        self._closed = False
        self._state: int | None = None
        self._pump = Pump(lambda: self._presenter.delay(), lambda: self._presenter.tick())
        self._presenter = Presenter(game, self._show, self._pump.clock)
        self._desk = Desk(self._presenter, self._handle_intent, None)
        if plain:
            self._table = PlainTable(self._handle_intent)
        else:
            from seasons.ui.board.card_table import CardTable  # A plain board needs no anywidget.

            self._table = CardTable(self._handle_intent)
            self._desk.set_look = lambda look: setattr(self._table, "look", look)
        self._toolbar = Toolbar(self._handle_intent)
        self._drawer = Drawer(self._desk)
        self._still = Still(lambda: self.game)
        style = f"<style>{static('board.css')}{self._still.hiding_style}</style>"
        sheet = widgets.HTML(style, layout={"display": "none"})
        super().__init__([sheet, self._toolbar.widget, self._table, self._drawer.widget])
        self.add_class("seasons-board")
        self._show(self._presenter.picture())

    @property
    def game(self) -> Game:
        """The live game. A new deal puts a new `Game` here and leaves the old one as it was."""
        return self._presenter.game

    @game.setter
    def game(self, game: Game) -> None:
        if not isinstance(game, Game):
            raise SeasonsError(f"a board's game is a Game, not {quoted(game)}")
        self._presenter.act(lambda: self._presenter.seat.sit_down(game, "board.game = game"))

    def watch(self, strategy: Strategy) -> Board:
        """Let a strategy play on from here, a move at a time, until you touch the board."""

        def adviser(game: Game) -> Generator[object, None, Plan | Notice]:
            yield from ()
            moves = next_moves(strategy, game)
            return Plan(moves) if moves else Notice("The strategy resigned.", "stuck")

        self._presenter.act(lambda: self._presenter.watch(adviser))
        return self

    def close(self) -> None:
        """Stop following the game, and free every widget."""
        if getattr(self, "_closed", True) or not hasattr(self, "_still"):
            return
        self._closed = True
        for part in (self._presenter, self._still, self._toolbar, self._drawer):
            part.close()
        self._pump.stop()
        close_all(self)

    def _handle_intent(self, intent: object) -> None:
        if self._closed or not isinstance(intent, dict):
            return
        if intent.get("type") == "new":
            intent = {"winnable": self._desk.winnable_only} | intent
        if intent.get("type") == "review":
            self._drawer.open("Review")
        self._presenter.handle(intent)
        self._pump.wake()

    def _show(self, picture: Picture) -> None:
        self._table.show(picture)
        self._toolbar.show(picture)
        self._drawer.show(picture)
        if picture["state"] != self._state:
            self._state = picture["state"]
            self._still.refresh()
        self._pump.wake()

    def __repr__(self) -> str:
        return f"<Board: {self.game._heading()}>"

    def _ipython_display_(self) -> None:
        display(self._repr_mimebundle_(), raw=True)  # type: ignore[no-untyped-call]
        self._still.display()
