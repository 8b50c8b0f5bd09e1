"""The game record: rules, deal and moves as text that people can read and type.

Seasons record 1
Rules: four-seasons
Deal: 617
Moves:
draw draw AH-F
Redo:
draw
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from seasons.engine.decks import MAX_CHARACTERS, is_title, read_deal
from seasons.engine.errors import RecordError, SeasonsError, quoted
from seasons.engine.game import Game
from seasons.engine.rules import NAMES, Rules, rules_from
from seasons.engine.typed_text import Line, decoded, items_of, lines_of, words_of

VERSION = 1
MAX_MOVES = 100_000
MAX_BYTES = 4 * MAX_CHARACTERS + 4
"""The longest record, in the widest encoding."""

_HEADER = re.compile(r"seasons record:? (?:version |v)?([0-9][0-9.]*)", re.IGNORECASE)
_LABEL = re.compile(r"""[ ,;"'\[]*([a-z]+)\b[ ,;"]*([:=]?)(.*)""", re.IGNORECASE)
_FIELDS = {"rules": "Rules", "deal": "Deal", "deck": "Deal", "moves": "Moves", "redo": "Redo"}


def dumps(game: Game) -> str:
    """The record of a game, with the moves that can be redone."""
    check_writable(game)
    rows = [f"Seasons record {VERSION}", f"Rules: {game.rules}"]
    rows += ["Deal:", *_rows(game.deck, 13)] if game.number is None else [f"Deal: {game.number}"]
    rows += ["Moves:", *_rows(game.moves, 10)]
    if game.redo_moves:
        rows += ["Redo:", *_rows(game.redo_moves, 10)]
    return "\n".join(rows) + "\n"


def _rows(items: Sequence[str], width: int) -> list[str]:
    return [" ".join(items[start : start + width]) for start in range(0, len(items), width)]


def check_writable(game: Game) -> None:
    if not isinstance(game, Game):
        raise RecordError(f"only a Game has a record, not {quoted(game)}")
    check_length(len(game.moves) + len(game.redo_moves))


def check_length(moves: int) -> None:
    if moves > MAX_MOVES:
        raise RecordError(f"a record holds at most {MAX_MOVES:,} moves, and this has {moves:,}")


def check_version(version: str) -> None:
    if version != str(VERSION):
        raise RecordError(
            f"this is format version {version[:20]}, and this release reads version {VERSION}; "
            "it may come from a newer Seasons"
        )


def loads(text: str | bytes) -> Game:
    """The game that a record describes. A deal alone, as a number or 52 cards, is a record too."""
    if isinstance(text, bytes) and len(text) <= MAX_BYTES:
        text = decoded(text)
    if not isinstance(text, str | bytes):
        raise RecordError(f"a record is text, not {quoted(text)}")
    if isinstance(text, bytes) or len(text) > MAX_CHARACTERS:
        raise RecordError(f"too large for a record: the limit is {MAX_CHARACTERS:,} characters")
    fields = _fields_of(lines_of(text))
    rules = Rules()
    if lines := fields.get("Rules"):
        with blamed(f"line {lines[0].number}: "):
            rules = rules_from(" ".join(line.text for line in lines))
    with blamed(""):
        number, deck = read_deal(fields["Deal"])
    played, undone = _moves_in(fields.get("Moves", [])), _moves_in(fields.get("Redo", []))
    return replayed(Game(number or deck, rules), played, undone)


def _moves_in(lines: Iterable[Line]) -> list[tuple[str, str]]:
    return [(f"line {line.number}, ", item) for line in lines for item in items_of(line.text)]


def replayed(
    game: Game, played: Sequence[tuple[str, str]], undone: Sequence[tuple[str, str]]
) -> Game:
    """Play a record's moves into a new game. Each move comes with where it was found."""
    check_length(len(played) + len(undone))
    for count, (where, move) in enumerate([*played, *undone], start=1):
        with blamed(f"{where}move {count}: "):
            game.play(move)
    game.go_to(len(played))
    return game


@contextmanager
def blamed(where: str) -> Iterator[None]:
    """Turn any refusal into a `RecordError` that says where in the record it arose."""
    try:
        yield
    except SeasonsError as error:
        raise RecordError(f"{where}{error}") from None


def _fields_of(lines: list[Line]) -> dict[str, list[Line]]:
    """Sort the lines under their labels. Whatever comes before the first label is a title."""
    header = _header_line(lines)
    fields: dict[str, list[Line]] = {}
    titles: list[Line] = []
    current: list[Line] | None = None
    for line in lines:
        if line.number == header:
            continue
        field, rest = _labelled(line, may_be_title=current is None, header=header)
        if field is None and current is None and line.number > header and not is_title(line):
            field = "Deal"
        if field in fields:
            raise RecordError(f"line {line.number}: {field} is given twice; a record is one game")
        if field is not None:
            current = fields[field] = []
        (titles if current is None else current).append(Line(line.number, rest))
    if "Deal" not in fields:
        where = f"line {lines[0].number}: " if lines else ""
        raise RecordError(f"{where}this record has no deal: it needs a line such as 'Deal: 617'")
    if "Rules" not in fields:
        _refuse_rules_in(titles)
    return fields


def _header_line(lines: list[Line]) -> int:
    """The number of the line that gives the format's version, or 0. People leave it out."""
    for line in lines[:50]:
        if header := _HEADER.fullmatch(" ".join(words_of(line.text))):
            with blamed(f"line {line.number}: "):
                check_version(header[1])
            return line.number
    return 0


def _labelled(line: Line, *, may_be_title: bool, header: int) -> tuple[str | None, str]:
    """The field that a line starts, if any, and the rest of the line."""
    label = _LABEL.fullmatch(line.text)
    if not label:
        return None, line.text
    word, colon, rest = label.groups()
    field = _FIELDS.get(word.lower())
    if field is None and colon == ":" and not may_be_title and not hasattr(Rules, word.lower()):
        raise RecordError(
            f"line {line.number}: a record has no field called {quoted(word)}; "
            "use Rules, Deal, Moves or Redo, or start a comment with #"
        )
    if may_be_title and not colon:
        # "Deal 617" starts a record, but "Deal of the week" is its title.
        prose = field == "Deal" and is_title(Line(0, rest.strip())) and rest.strip()
        if prose or line.number < header:
            field = None
    return field, rest if field else line.text


def _refuse_rules_in(titles: list[Line]) -> None:
    """A title that names other rules is ambiguous: playing Four Seasons might be wrong."""
    others = [name for name, rules in NAMES.items() if rules != Rules()]
    for line in titles:
        if named := re.search("|".join([*others, r"\b[a-z_]{4,9} ?= ?\w+"]), line.text.lower()):
            raise RecordError(
                f"line {line.number}: the title mentions {quoted(named[0])}, but no rules are "
                "given; add a line such as 'Rules: czarina' or 'Rules: four-seasons'"
            )
