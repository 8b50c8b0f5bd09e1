"""What a host stores so that a game comes back as it was: its record, and how it was played."""

from typing import Any, get_args

from seasons.engine import Move, RecordError
from seasons.formats.records import dumps
from seasons.formats.tree import Tree
from seasons.session.attempt import GivenMoves
from seasons.session.presenter import Presenter
from seasons.session.state import Giver, Help
from seasons.words.sentences import say


def snapshot(presenter: Presenter) -> dict[str, Any]:
    """Plain JSON. The host gives it a version along with the rest of what it stores."""
    own = presenter.session.own
    kept: dict[str, Any] = {
        "record": dumps(own.live_tree.whole),
        "gestures": [list(span) for span in own.gestures.spans(own.game)],
        "helped": sorted(own.helped),
    }
    if own.restarted:
        kept["restarted"] = " ".join(own.restarted)
    for checksum, giver in own.given.by_line.items():
        kept.setdefault("given", {}).setdefault(giver, []).append(checksum)
    return kept


def given_in(kept: dict[str, Any]) -> GivenMoves:
    given, stored = GivenMoves(), kept.get("given")
    for giver in get_args(Giver):
        if isinstance(stored, dict) and isinstance(checksums := stored.get(giver), list):
            given.by_line |= {one: giver for one in checksums if isinstance(one, int)}
    return given


def restore(presenter: Presenter, kept: object) -> None:
    """Put a snapshot on the table. If it cannot be read, raise and change nothing."""
    if not isinstance(kept, dict):
        raise RecordError(say("this is not a saved game"))
    tree = Tree.loads(kept.get("record", ""))
    spans, helped = kept.get("gestures"), kept.get("helped")
    if not (isinstance(spans, list) and all(map(_is_span, spans)) and isinstance(helped, list)):
        raise RecordError(say("this saved game is damaged"))
    restarted = tuple(map(Move, str(kept.get("restarted", "")).split()))

    def put_on_table() -> None:
        presenter.open(tree)
        line = presenter.game.moves + presenter.game.redo_moves
        for start, end in spans:
            presenter.session.own.gestures.add(start, line[start:end])
        presenter.session.own.helped.update(kind for kind in get_args(Help) if kind in helped)
        presenter.session.own.restarted = restarted
        presenter.session.own.given = given_in(kept)

    presenter.act(put_on_table)


def _is_span(span: object) -> bool:
    return (
        isinstance(span, list)
        and len(span) == 2
        and all(isinstance(count, int) and count >= 0 for count in span)
    )
