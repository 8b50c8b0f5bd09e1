"""What a host stores so that a game comes back as it was: its record, gestures and help."""

from typing import Any, get_args

from seasons.engine import RecordError
from seasons.engine.records import dumps, loads
from seasons.ui.presenter import Presenter
from seasons.ui.seat import Help


def snapshot(presenter: Presenter) -> dict[str, Any]:
    """Plain JSON. The host gives it a version along with the rest of what it stores."""
    seat = presenter.seat
    return {
        "record": dumps(seat.game),
        "gestures": [list(span) for span in seat.gestures.spans(seat.game)],
        "helped": sorted(seat.helped),
    }


def restore(presenter: Presenter, kept: object) -> None:
    """Put a snapshot on the table. If it cannot be read, raise and change nothing."""
    if not isinstance(kept, dict):
        raise RecordError("this is not a saved game")
    game, spans, helped = loads(kept.get("record", "")), kept.get("gestures"), kept.get("helped")
    if not (isinstance(spans, list) and all(map(_is_span, spans)) and isinstance(helped, list)):
        raise RecordError("this saved game is damaged")

    def sit_down() -> None:
        presenter.open(game)
        line = game.moves + game.redo_moves
        for start, end in spans:
            presenter.seat.gestures.add(start, line[start:end])
        presenter.seat.helped = {kind for kind in get_args(Help) if kind in helped}

    presenter.act(sit_down)


def _is_span(span: object) -> bool:
    return (
        isinstance(span, list)
        and len(span) == 2
        and all(isinstance(count, int) and count >= 0 for count in span)
    )
