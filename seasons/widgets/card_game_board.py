"""The board for a game that somebody wrote."""

from typing import Any

from seasons.card_game.playing import DealtGame
from seasons.card_game.referee import GameCall
from seasons.card_game.rules import CardRules
from seasons.session.card_games import CardGamePresenter
from seasons.session.state import TableState
from seasons.widgets.replays import Replay, replay_of_dealt
from seasons.widgets.table_widget import TableWidget
from seasons.words.catalogue import Catalogue
from seasons.words.sentences import say


class CardGameBoard(TableWidget):
    """Board and code share one game: `board.game.play("stock", "waste")` moves a card."""

    def __init__(
        self, rules: CardRules, deal: int | None, catalogue: Catalogue, **traits: Any
    ) -> None:
        self._is_open = False
        self._presenter = CardGamePresenter(rules, deal, self._show, catalogue)
        self._presenter.step_through = self._step_through
        self._presenter.replay = self._show_replay
        buttons = "undo", "redo", "restart", "new", "inspect"
        super().__init__(self._presenter.state(), catalogue, buttons, **traits)
        self._is_open = True

    @property
    def game(self) -> DealtGame:
        """The live game. A new deal puts another here, and leaves the old one as it was."""
        return self._presenter.mode.game

    def _handle_intent(self, intent: object) -> None:
        self._presenter.handle(intent)

    def _show(self, state: TableState) -> None:
        if not self._is_open:
            return
        self._draw(state, [])
        if state["won"] or state["stuck"]:  # For a notebook saved with its state.
            self.send_state("_packed_replay")

    def _replay(self) -> Replay:
        return replay_of_dealt(self.game, self._presenter.session.catalogue)

    def _show_replay(self) -> None:
        self._show_page(say("Replay"), self._replay().page())

    def _step_through(self, call: GameCall) -> None:
        from seasons.widgets.steps import page_for_call  # The site downloads it only now.

        page = page_for_call(str(call), call.function, *call.arguments())
        self._show_page(say("Step through"), page)

    def __repr__(self) -> str:
        return f"<Board: {self.game.rules.name}, deal {self.game.number}>"
