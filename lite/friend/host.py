"""Plays a linked game, inside the sandbox. After `open`, the page believes nothing that it says."""

import json
from contextlib import suppress
from typing import Any

from seasons.analysis.simulation.referee import described
from seasons.card_game.links import rules_in
from seasons.card_game.rules import CardRules
from seasons.engine import SeasonsError
from seasons.session.card_games import CardGamePresenter


class Host:
    def call(self, method: str, text: str) -> str:
        try:
            getattr(self, method)(*json.loads(text))
        except SeasonsError as error:
            return json.dumps({"refusal": str(error)})
        except (Exception, SystemExit) as error:
            return json.dumps({"refusal": f"it raised {described(error)}"})
        played = self._presenter.mode.game.moves
        return json.dumps({"state": self._presenter.state(), "played": played})

    def lay_out(self, game: dict[str, Any]) -> None:
        """The game's empty piles. None of its code is run."""
        bare = CardRules(
            game["name"], game["layout"], _nothing, _nothing, _nothing, None, game["faceDown"]
        )
        self._presenter = CardGamePresenter(bare, 1, _nothing)

    def open(self, game: dict[str, Any], deal: str | None, played: list[list[str]]) -> None:
        self._presenter = CardGamePresenter(rules_in(game), int(deal) if deal else None, _nothing)
        with suppress(SeasonsError):  # A game of chance may go another way this time.
            for source, target in played:
                self._presenter.mode.game.play(source, target)

    def handle(self, intent: object) -> None:
        self._presenter.handle(intent)


def _nothing(*_: object) -> None:
    pass
