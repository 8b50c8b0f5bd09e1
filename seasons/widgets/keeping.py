"""What a board keeps: the games that have been on it, and an output to save with the notebook.

A widget is gone when its notebook is reopened or exported. So a board also shows a replay, keeps it
up to date, and hides it with a style sheet that lives only as long as the board does. The games'
records go with it, so that the site can resume a game that was opened from the play page.
"""

from contextlib import suppress
from typing import Any
from uuid import uuid4

from IPython.display import DisplayHandle

from seasons.drawing.art import short_name
from seasons.drawing.position import description
from seasons.engine import Game, SeasonsError
from seasons.engine.game import heading, whole_line
from seasons.formats.records import dumps
from seasons.formats.tree import Tree
from seasons.session.attempt import LiveTree
from seasons.widgets.outputs import output_selector
from seasons.widgets.replays import Replay, Replayer, moves_in, still_picture
from seasons.words.catalogue import Catalogue
from seasons.words.sentences import say

MOST_SAVED_MOVES = 2_000
"""A longer game is saved as its picture alone, since the replay is made again after each move."""
_MS_FOR_THE_WIDGET = 1_000
"""The replay waits so long, since a live board will hide it."""


class KeptGames:
    """Each with its variations and comments."""

    def __init__(self) -> None:
        self._kept: list[LiveTree] = []

    @property
    def games(self) -> tuple[Game, ...]:
        """The live one is last."""
        return tuple(kept.game for kept in self._kept)

    def keep(self, live: LiveTree) -> None:
        if self._kept[-1:] != [live]:
            self._kept = [*(kept for kept in self._kept if kept.game is not live.game), live]

    def whole(self, game: Game) -> Game | Tree:
        """A game's tree, if it has any variation or comment here, or else the game."""
        kept = next((kept for kept in self._kept if kept.game is game), None)
        if kept is None:
            return game
        if kept is not self._kept[-1]:
            kept.game_changed()  # Code may have played on since the game left the table.
        return kept.whole

    def listed(self, catalogue: Catalogue) -> list[dict[str, object]]:
        """For Your games, with the live one first."""
        games = self.games[::-1]
        return [_row(game, catalogue) | {"isOnTable": game is games[0]} for game in games]


def _row(game: Game, catalogue: Catalogue) -> dict[str, object]:
    """A game without a number is known by the top cards of its piles."""
    if game.number:
        name, remarks = say("Deal {number}", number=game.number), []
    else:
        name = say("Own deck") if game.deck else say("Own position")
        tops = [short_name(pile[-1], catalogue) for pile in game.position.tableau if pile]
        remarks = [" ".join(tops)]
    facts = {"rules": str(game.rules), "moves": len(game.moves), "won": game.won}
    return {"id": str(id(game)), "name": name, "remarks": remarks, **facts}


class SavedOutput:
    def __init__(self, kept: KeptGames, catalogue: Catalogue) -> None:
        self._kept, self._catalogue = kept, catalogue
        self._replayer = Replayer(catalogue)
        self._class = f"seasons-saved-{uuid4().hex}"
        self._handle: Any = None

    @property
    def selector(self) -> str:
        """Of all that a live board hides."""
        return output_selector(self._class)

    @property
    def is_shown(self) -> bool:
        return self._handle is not None

    def display(self) -> None:
        self._handle = self._handle or DisplayHandle()  # type: ignore[no-untyped-call]
        self._handle.display(self.bundle(), raw=True, metadata=self.records())

    def update(self) -> None:
        if self._handle:
            self._handle.update(self.bundle(), raw=True, metadata=self.records())

    def replay(self) -> Replay | None:
        with suppress(SeasonsError):  # A game may outgrow its tree.
            whole = self._kept.whole(self._kept.games[-1])
            if moves_in(whole) <= MOST_SAVED_MOVES:
                return self._replayer.replay(whole, from_its_place=True)
        return None

    def records(self) -> dict[str, object]:
        with suppress(SeasonsError):  # A game may be too long for a record.
            *earlier, live = map(self._kept.whole, self._kept.games)
            played = [one for one in earlier if isinstance(one, Tree) or whole_line(one)]
            return {"seasons": {"records": [*map(dumps, played), dumps(live)]}}
        return {}

    def bundle(self) -> dict[str, str]:
        game, catalogue, replay = self._kept.games[-1], self._catalogue, self.replay()
        text = f"{catalogue.words(heading(game))}\n{description(game.position, catalogue)}"
        if replay and len(replay.frames) > 1:
            html = replay.html(waitMs=_MS_FOR_THE_WIDGET)
        else:
            caption = catalogue.words(say("{game}. Run the cell to play.", game=heading(game)))
            html = still_picture(game, caption, catalogue)
        return {"text/plain": text, "text/html": f'<div class="{self._class}">{html}</div>'}
