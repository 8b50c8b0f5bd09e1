"""Sorting the lines of a record under their labels: Rules, Fits, Deal, Moves and Redo."""

import re
from collections.abc import Iterator
from itertools import islice

from seasons.engine.errors import RecordError
from seasons.engine.rules import NAMES, Rules, plain
from seasons.reading.deals import MAX_TITLE_LINES, is_title
from seasons.reading.positions import holds_a_position, is_position_line
from seasons.reading.rules import fits_name
from seasons.reading.skipped import holds_moves, rule_in_title
from seasons.reading.text import TextLine, lines_of, on_line, words_of
from seasons.words.sentences import quoted, say

Fields = dict[str, list[TextLine]]

_FIELDS = {"rules": "Rules", "deal": "Deal", "deck": "Deal", "moves": "Moves", "redo": "Redo"}
_FIELDS |= {"position": "Deal", "fits": "Fits"}
_A_TABLE = re.compile(r"\W*(on\b.*)?", re.IGNORECASE)
_LABEL = re.compile(r"""[ ,;"'\[]*([a-z]+)\b[ ,;"]*([:=]?)(.*)""", re.IGNORECASE)
_BEFORE_A_LABEL = re.compile(rf"(?=\b(?:{'|'.join(_FIELDS)}) ?:)", re.IGNORECASE)
_HEADER = re.compile(
    r"(?:[0-9]{1,3}[.:]? ?|[-*+>] )?seasons record:? (?:version |v)?([0-9][0-9.]*)", re.IGNORECASE
)


def find_header(text: str) -> tuple[int, str | None]:
    """The number of the line that gives the format's version, and that version."""
    for line in islice(lines_of(text), MAX_TITLE_LINES + 1):
        if version := _version_in(_BEFORE_A_LABEL.split(line.text, maxsplit=1)[0]):
            return line.number, version
    return 0, None


def _version_in(text: str) -> str | None:
    header = _HEADER.fullmatch(" ".join(words_of(text)))
    return header[1] if header else None


def fields_of(lines: list[TextLine], header: int) -> tuple[list[TextLine], Fields]:
    """The titles, and the fields. Whatever comes above the header or the first label is a title."""
    titles = [line for line in lines if line.number < header]
    fields: Fields = {}
    current = titles
    lines_below = list(_one_field_each(lines[len(titles) :]))
    # Where a deal or a deck is labelled, a line above it that looks like a position is a title.
    has_position = holds_a_position(lines_below) and not any(map(_labels_a_deal, lines_below))
    for line in lines_below:
        field: str | None
        if is_position_line(line) and (current is fields.get("Deal") or has_position):
            field, rest = None if current is fields.get("Deal") else "Deal", line.text
        elif _parts(line)[0].lower() == "position" and not has_position and not fields:
            field, rest = None, line.text
        else:
            field, rest = _labelled(line, may_be_title=not fields)
        if field in fields:
            problem = say("{label} is given twice; a record is one game", label=field)
            raise RecordError(on_line(line.number, problem))
        if field is not None:
            current = fields[field] = []
        current.append(TextLine(line.number, rest))
        if len(titles) > MAX_TITLE_LINES:
            break
    if "Deal" not in fields:
        problem = say("this record has no deal: it needs a line such as 'Deal: 617'")
        raise RecordError(on_line(lines[0].number if lines else None, problem))
    return titles, fields


def _one_field_each(lines: list[TextLine]) -> Iterator[TextLine]:
    """A chat program may join a record's lines into one. This parts them, and drops the header."""
    for number, text in lines:
        first, *others = _BEFORE_A_LABEL.split(text)
        if not words_of(first) or _version_in(first):
            yield from (TextLine(number, part) for part in others)
        else:
            yield TextLine(number, text)


def _parts(line: TextLine) -> tuple[str, str, str]:
    """Its first word, the colon after that if there is one, and the rest."""
    label = _LABEL.fullmatch(line.text)
    return (label[1], label[2], label[3]) if label else ("", "", line.text)


def _labels_a_deal(line: TextLine) -> bool:
    word = _parts(line)[0].lower()
    return word in ("deal", "deck") and _labelled(line, may_be_title=True)[0] is not None


def _labelled(line: TextLine, *, may_be_title: bool) -> tuple[str | None, str]:
    """The field that a line starts, if any, and the rest of the line."""
    word, colon, rest = _parts(line)
    if word.lower() == "fits" and not _A_TABLE.fullmatch(rest):
        return None, line.text  # "fits: same-suit" is one of the rules.
    if field := _FIELDS.get(word.lower()):
        # "Deal 617" starts a record, but "Deal of the week" is its title.
        after = TextLine(0, rest.strip())
        prose = field == "Deal" and after.text and is_title(after) and not is_position_line(after)
        return (None, line.text) if may_be_title and prose and not colon else (field, rest)
    if may_be_title:
        return None if is_title(line) else "Deal", line.text
    if colon == ":" and not hasattr(Rules, word.lower()):
        problem = say(
            "a record has no field called {typed}; "
            "use Rules, Deal, Position, Moves or Redo, or start a comment with #",
            typed=quoted(word),
        )
        raise RecordError(on_line(line.number, problem))
    return None, line.text


def refuse_a_lost_field(title: TextLine, fields: Fields, rules: Rules) -> None:
    """A title is ignored, so it must not be the only place that gives rules or moves."""
    were_given = "Rules" in fields
    words = rule_in_title(title.text, plain(rules), were_given=were_given)
    if words and (were_given or (words == fits_name(title.text) and words not in NAMES)):
        problem = say("put {typed} after 'Rules:'", typed=quoted(title.text))
    elif words:
        problem = say(
            "the title mentions {typed}, but no rules are given below it; "
            "add a line such as 'Rules: czarina' or 'Rules: four-seasons'",
            typed=quoted(words),
        )
    elif "Moves" not in fields and holds_moves(title.text):
        problem = say("moves go after the deal, under 'Moves:'")
    else:
        return
    raise RecordError(on_line(title.number, problem))
