"""`CardGame`: a whole game of a pupil's own, to play, measure and share."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from seasons.card_game.links import link_text
from seasons.card_game.playing import Player, Tally, deal_numbers, tally
from seasons.card_game.referee import MistakeError
from seasons.card_game.rules import CardRules
from seasons.classroom.checking import on_screen, step_through
from seasons.languages import catalogue_for
from seasons.widgets.outputs import site_address

if TYPE_CHECKING:
    from seasons.widgets.card_game_board import CardGameBoard


class CardGame(CardRules):
    """A game made of functions over a table, which is a dictionary from names to tuples of cards.

    `layout` is a list of rows of the piles' names, with "." for a gap. `deal(deck)` makes the first
    table. `may_move(table, source, target)` and `won(table)` say True or False.
    `after(table, source, target)` makes the next table; without it, the top card moves.
    """

    def play(self, deal: int | None = None, *, language: str = "en") -> CardGameBoard:
        """A board to play on in a notebook. A deal's number shuffles as it does in `Game`."""
        from seasons.widgets.card_game_board import CardGameBoard  # The command needs no widgets.

        number = None if deal is None else deal_numbers([deal])[0]
        return CardGameBoard(self, number, catalogue_for(language))

    def simulate(self, deals: Iterable[int], player: Player | None = None) -> Tally:
        """How often a random player wins these deals, or else `player(table, moves)`."""
        with _offering_to_step():
            return tally(self, deals, player)

    def link(self, deal: int | None = None) -> str:
        """The address at which anyone can play it. Away from the site, only the address's end."""
        with _offering_to_step():
            return f"{site_address()}friend/#game={link_text(self, deal)}"


@contextmanager
def _offering_to_step() -> Iterator[None]:
    """In a notebook, the call that went wrong is shown above the error, to be stepped through."""
    try:
        yield
    except MistakeError as mistake:
        from IPython.core.getipython import get_ipython
        from IPython.display import display

        if get_ipython() and on_screen():
            call = mistake.call
            run = step_through(call.function, *call.arguments())
            run.title = str(call)
            display(run)  # type: ignore[no-untyped-call]
        raise
