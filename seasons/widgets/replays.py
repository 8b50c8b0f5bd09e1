"""Replays: the card table with every position worked out beforehand, so that it needs no Python.

A `Replay` knows only table states, and so serves any game that the table can draw.
"""

import json
import zlib
from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from html import escape
from typing import Any, NamedTuple

from seasons.card_game.playing import DealtGame
from seasons.drawing.art import short_name
from seasons.drawing.position import description, image_tag
from seasons.engine import Game, Move, Position, SeasonsError
from seasons.engine.game import heading, whole_line
from seasons.formats.files import FileName, write_file
from seasons.formats.tree import Tree
from seasons.languages import catalogue_for
from seasons.session.card_games import move_in_words, scene_of
from seasons.session.narration import what_happened
from seasons.session.session import bare_scene
from seasons.widgets.outputs import bundled, living_html, whole_page
from seasons.words.catalogue import ENGLISH, Catalogue
from seasons.words.rulebook import title
from seasons.words.sentences import quoted, say, series

MOST_MOVES = 20_000


class Frame(NamedTuple):
    """One position of a replay."""

    state: Mapping[str, Any]
    """As much of a table state as draws the cards, in the reader's words."""
    name: str = ""
    """Of the move that led here, in brief."""
    words: str = ""
    """The same as a sentence."""
    comment: str = ""
    parent: int | None = None
    """The index of the frame before it, if that is not simply the last one."""
    level: int = 0
    """0 on the main line, 1 in a variation, and so on."""


@dataclass(frozen=True, repr=False)
class Replay:
    """It shows in a cell and needs no kernel. `save` writes it as one HTML file."""

    title: str
    frames: Sequence[Frame]
    """In reading order, from the deal."""
    still: str
    """The HTML that stays where scripts are stripped."""
    catalogue: Catalogue = ENGLISH
    opens_at: int = 0
    read_bundle: Callable[[str], str] = field(default=bundled, compare=False)

    def save(self, path: FileName) -> None:
        """Write one HTML file, which makes no request."""
        write_file(path, self.page())

    def page(self) -> str:
        return whole_page(self.title, self.html(isPage=True), self.catalogue.language)

    def html(self, **options: object) -> str:
        """`static/replay/main.js` has the options."""
        data = {"packed": self.packed(), **options}
        return living_html("replay", data, self.still, self.read_bundle)

    def packed(self) -> str:
        """Deflated JSON, in Base64. `static/replay/replay.js` has its type."""
        strings, catalogue = set(self.read_bundle("replay.js").split('"')), self.catalogue
        templates = catalogue.templates.items()
        said = {key: forms for key, forms in templates if key.rpartition("\x04")[2] in strings}
        data = {
            "title": self.title,
            "opensAt": self.opens_at,
            "catalogue": asdict(replace(catalogue, templates=said)),
            "frames": [self._changes(index) for index in range(len(self.frames))],
        }
        return b64encode(zlib.compress(json.dumps(data).encode())).decode()

    def _changes(self, index: int) -> dict[str, object]:
        """A frame, with only what differs from its parent."""
        frame = self.frames[index]
        parent = index - 1 if frame.parent is None else frame.parent
        before = self.frames[parent].state if index else {"places": []}
        state = {key: one for key, one in frame.state.items() if before.get(key, ...) != one}
        state["places"] = [one for one in frame.state["places"] if one not in before["places"]]
        return frame._asdict() | {"parent": parent, "state": state}

    def _repr_html_(self) -> str:
        return self.html()

    def __repr__(self) -> str:
        return f"<Replay: {self.title}>"


def replay(game: Game | Tree | DealtGame, *, language: str = "en") -> Replay:
    """A game to step through, with a tree's variations and comments. It needs no kernel.

    It holds the cards that were turned, and nothing of those that were not.
    """
    if isinstance(game, DealtGame):
        return replay_of_dealt(game, catalogue_for(language))
    if not isinstance(game, Game | Tree):
        raise SeasonsError(f"a replay is of a Game or a Tree, not {quoted(game)}")
    return Replayer(catalogue_for(language)).replay(game)


def replay_of_dealt(game: DealtGame, catalogue: Catalogue) -> Replay:
    """Of a `CardGame`."""
    _check_length(len(game.moves))
    rules, tables, words, frames = game.rules, game.tables, catalogue.words, []
    for move, table in zip([None, *game.moves], tables, strict=True):
        scene = scene_of(rules, table, tables[0])
        places = [{**place, "label": words(place["label"])} for place in scene["places"]]
        state = {**scene, "places": places, "title": rules.name}
        if move is None:
            frames.append(Frame(state, words(say("The deal"))))
        else:
            frames.append(Frame(state, " → ".join(move), words(move_in_words(rules, move, table))))
    name = f"{rules.name}, {words(say('deal {number}', number=game.number))}"
    still = "".join(f"<div>{escape(place['label'])}</div>" for place in frames[-1].state["places"])
    return Replay(name, frames, f"<p>{escape(name)}</p>{still}", catalogue)


class _Played(NamedTuple):
    before: Position | None
    move: Move | None
    after: Position


class Replayer:
    """It remembers its last replay's frames, since a board asks again after every move."""

    def __init__(self, catalogue: Catalogue, read_bundle: Callable[[str], str] = bundled) -> None:
        self._catalogue, self._read_bundle = catalogue, read_bundle
        self._known: dict[_Played, Frame] = {}

    def replay(self, whole: Game | Tree, *, from_its_place: bool = False) -> Replay:
        game = whole.game if isinstance(whole, Tree) else whole
        _check_length(moves_in(whole))
        start, known, self._known = game.positions[0], self._known, {}

        def frame(played: _Played) -> Frame:
            self._known[played] = known.get(played) or self._frame(played, start)
            return self._known[played]

        frames, place = [frame(_Played(None, None, start))], len(game.moves)
        if isinstance(whole, Tree):
            indexes = {node: index for index, node in enumerate(whole.nodes)}
            frames[0], place = frames[0]._replace(comment=whole.root.comment), indexes[whole.place]
            frames += [
                frame(_Played(node.parent.position, node.move, node.position))._replace(
                    comment=node.comment, parent=indexes[node.parent], level=node.level
                )
                for node in indexes
                if node.parent
            ]
        else:
            before = start
            for move, after in whole_line(game):
                frames.append(frame(_Played(before, move, after)))
                before = after
        words, whole_name = self._catalogue.words, heading(game)
        name = title(game.rules)
        if game.number:
            name = series([name, say("deal {number}", number=game.number)])
        return Replay(
            words(whole_name if game.won else name),
            frames,
            still_picture(game, words(whole_name), self._catalogue),
            self._catalogue,
            place if from_its_place else 0,
            self._read_bundle,
        )

    def _frame(self, played: _Played, start: Position) -> Frame:
        before, move, after = played
        words, scene = self._catalogue.words, bare_scene(after, start)
        places = [
            {**place, "name": words(place["name"]), "label": words(place["label"])}
            for place in scene["places"]
        ]
        state = {**scene, "places": places, "title": words(title(after.rules))}
        state["baseRank"] = words(scene["baseRank"])
        if before is None or move is None:
            return Frame(state, words(say("The deal")))
        name = _in_brief(before, move, after, self._catalogue)
        return Frame(state, words(name), words(what_happened(before, [move], after)))


def _check_length(moves: int) -> None:
    if moves > MOST_MOVES:
        raise SeasonsError(say("a replay holds at most {limit:,} moves", limit=MOST_MOVES))


def moves_in(whole: Game | Tree) -> int:
    return len(whole.nodes) - 1 if isinstance(whole, Tree) else len(whole_line(whole))


def still_picture(game: Game, caption: str, catalogue: Catalogue) -> str:
    text = f"{catalogue.words(heading(game))}\n{description(game.position, catalogue)}"
    return f"<p>{escape(caption)}</p>{image_tag(game.position, text, catalogue)}"


def _in_brief(before: Position, move: Move, after: Position, catalogue: Catalogue) -> str:
    if move.kind == "draw":
        turned = before.stock[: len(before.stock) - len(after.stock)]
        return say("draw {cards}", cards=series([short_name(one, catalogue) for one in turned]))
    if move.card is None:
        return say("redeal")
    card = short_name(move.card, catalogue)
    if move.pile is None:
        return say("{card} home", card=card)
    if pile := before.tableau[move.pile - 1]:
        return say("{card} on {onto}", card=card, onto=short_name(pile[-1], catalogue))
    return say("{card} to a space", card=card)
