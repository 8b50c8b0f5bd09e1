"""The game record: rules, deal and moves as text that people can read and type.

>>> print(dumps(loads("Deal: 1\\nMoves: j♣ -> f, draw\\nRedo: 7c-3")), end="")
Seasons record 1
Rules: four-seasons
Deal: 1
Moves:
JC-F draw
Redo:
7C-3
"""

import os
import re

from seasons.engine import Game, RecordError, SeasonsError
from seasons.formats.fields import find_header
from seasons.formats.files import FileName, full_path, read_file, write_file
from seasons.formats.movetext import COMMENT, check_length
from seasons.formats.record_text import Record, as_text, read_record, record_text
from seasons.formats.tree import Tree, record_of, tree_of
from seasons.reading.text import LINE_END
from seasons.words.sentences import quoted


def dumps(game: Game | Tree) -> str:
    """The record of a game or a `Tree`, with the moves that can be redone."""
    return record_text(whole_record(game))


def loads(text: str | bytes) -> Game:
    """The game that a record describes: its main line. A deal or a position is a record too."""
    return tree_of(read_record(as_text(text))).game


def load(path: FileName) -> Game:
    """Read the game in a record file: its main line."""
    return read_file(path, loads)


def save(game: Game | Tree, path: FileName) -> None:
    """Write a game's or a tree's record. An existing file is replaced whole, or not at all.

    A record that has notes is never replaced by a game that has none.
    """
    record, earlier = whole_record(game), _text_in(path)
    is_annotated, remarks = _notes_in(earlier)
    if (is_annotated or remarks) and not record.is_annotated:
        raise RecordError(
            f"{os.fspath(path)!r} has notes, which this game would erase: choose another name, or "
            "delete the file. To keep comments and variations, open it with Tree.load"
        )
    write_file(path, record_text(record) + "".join(f"# {remark}\n" for remark in remarks))


def whole_record(game: Game | Tree) -> Record:
    return record_of(game) if isinstance(game, Tree) else Record(main_line_of(game))


def main_line_of(game: Game | Tree) -> Game:
    """Refused if no record can hold it."""
    if isinstance(game, Tree):
        return game.game
    if not isinstance(game, Game):
        raise RecordError(f"only a Game has a record, or a Tree, not {quoted(game)}")
    check_length(len(game.moves) + len(game.redo_moves))
    return game


def _text_in(path: FileName) -> str:
    try:
        return read_file(path, as_text) if os.path.isfile(full_path(path)) else ""  # noqa: PTH113
    except RecordError:
        return ""


def _notes_in(text: str) -> tuple[bool, list[str]]:
    """Whether a record has comments or variations; and its titles and remarks."""
    try:
        titles = read_record(text).titles
    except SeasonsError:
        # One that has a slip in it is still somebody's work.
        if not (find_header(text)[1] or re.search(r"(?im)^\W*moves ?:", text)):
            return False, []
        titles = []
    lines = LINE_END.split(text)
    remarks = [lines[title.number - 1].strip() for title in titles]
    bare = COMMENT.sub("{", text)
    remarks += re.findall(r"(?:#|//)[^\w\r\n]*(?![0-9]+\b *(?::|\r?$))(\w[^\r\n]*)", bare, re.M)
    return bool(re.search(r"\{|\bmoves\b[^(]*\(", bare, re.IGNORECASE)), remarks
