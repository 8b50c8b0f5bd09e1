"""A game's moves, variations and comments as one row of items, which records and links share.

A variation stands in brackets after the move that it replaces. One that goes on from the end of
the main line repeats that line's last move, and one that follows no move starts at the deal.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple

from seasons.engine import Game, RecordError, SeasonsError
from seasons.reading.deals import MAX_MOVES
from seasons.reading.text import LINE_END, InputError, items_of, joined_up, on_line, plainly
from seasons.words.sentences import quoted, say

# Within these limits, and MAX_MOVES, a tree's record can always be read back.
MAX_VARIATIONS = 1_000
MAX_LEVEL = 50
MAX_COMMENT = 10_000
MAX_ALL_COMMENTS = 100_000
"""In characters, as a record writes them: with their braces and backslashes."""

COMMENT = re.compile(r"\{[^{}\\]*(?:\\.[^{}\\]*)*\}", re.DOTALL)

# Editors change control codes and line ends, and a comment is read without the spaces round it.
_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]|\A\s|\s\Z")
_ESCAPED = re.compile(r"\\([\\{}])|\\u([0-9a-fA-F]{4})")

_WIDTH = 79
_MOST_INDENTS = 4

# What follows # or // is a remark: it is not kept, and a brace in it starts no comment.
_ASIDE = re.compile(rf"{COMMENT.pattern}|(?:#|//)[^\n]*|[{{}}]", re.DOTALL)
_MOVES_START = re.compile(r"^[^\w\n]{0,9}(?=(?:moves|redo)\b)|\b(?=(?:moves|redo) ?:)", re.I | re.M)
_SIGN = re.compile(r"([()\[\]]|\b(?:moves|redo)\b ?[:=]?)", re.IGNORECASE)
_OTHER_LABEL = re.compile(r"\b(?:rules|fits|deal|deck|position) ?:", re.IGNORECASE)


class Item(NamedTuple):
    kind: Literal["move", "comment", "(", ")", "redo"]
    """The moves of the main line that come after "redo" were undone."""
    text: str = ""
    line: int | None = None
    """Where it stood in a record."""


@contextmanager
def in_record(line: int | None) -> Iterator[None]:
    """Turn any refusal into a `RecordError`, which names the line if one is given."""
    try:
        yield
    except (SeasonsError, InputError) as error:
        raise RecordError(on_line(line, error.sentence)) from None


def play_main_line(game: Game, items: Sequence[Item]) -> None:
    level, count, played = 0, 0, None
    for item in items:
        level += (item.kind == "(") - (item.kind == ")")
        if item.kind == "redo":
            played = count
        elif item.kind == "move" and not level:
            count += 1
            try:
                game.play(item.text)
            except SeasonsError as error:
                raise at_move(item, count, error) from None
    game.go_to(count if played is None else played)


def checked_items(items: Iterable[Item]) -> list[Item]:
    """Refused at the first that is out of place or past a limit, so the rest need not be read."""
    kept: list[Item] = []
    opened: list[Item] = []
    moves = variations = characters = 0
    for item in items:
        kept.append(item)
        if item.kind == "move":
            moves += 1
            continue
        with in_record(item.line):
            if item.kind == "(":
                opened.append(item)
                variations += 1
                check_size(0, variations, len(opened))
            elif item.kind == "comment":
                characters += len(item.text) + len("{}")
                check_comment(item.text)
                check_all_comments(characters)
            elif item.kind == ")":
                if not opened:
                    raise RecordError(say("this ) closes no variation"))
                opened.pop()
            elif opened:
                raise RecordError(say("close the variation with ) before 'Redo:'"))
    if opened:
        raise RecordError(on_line(opened[-1].line, say("this variation has no ) to close it")))
    check_length(moves - variations)  # Each variation may repeat one move.
    return kept


def at_move(item: Item, number: int, error: SeasonsError) -> RecordError:
    problem = say("move {number}: {problem}", number=number, problem=error.sentence)
    if item.line:
        problem = say("line {number}, {problem}", number=item.line, problem=problem)
    return RecordError(problem)


def check_length(moves: int) -> None:
    if moves > MAX_MOVES:
        raise RecordError(
            say(
                "a record holds at most {limit:,} moves, and this has {moves:,}",
                limit=MAX_MOVES,
                moves=moves,
            )
        )


def check_size(moves: int, variations: int, level: int) -> None:
    if moves > MAX_MOVES:
        raise SeasonsError(
            say("a game and its variations hold at most {limit:,} moves", limit=MAX_MOVES)
        )
    if variations > MAX_VARIATIONS:
        raise SeasonsError(say("a game has at most {limit:,} variations", limit=MAX_VARIATIONS))
    if level > MAX_LEVEL:
        raise SeasonsError(
            say("variations go at most {limit} deep, one inside another", limit=MAX_LEVEL)
        )


def check_comment(comment: str) -> None:
    if len(comment) > MAX_COMMENT:
        raise SeasonsError(
            say(
                "a comment holds at most {limit:,} characters, and this has {length:,}",
                limit=MAX_COMMENT,
                length=len(comment),
            )
        )


def check_all_comments(characters: int) -> None:
    if characters > MAX_ALL_COMMENTS:
        raise SeasonsError(
            say(
                "a game's comments hold at most {limit:,} characters in all", limit=MAX_ALL_COMMENTS
            )
        )


def comment_text(comment: str) -> str:
    """In braces, with a backslash before what would end it."""
    text = re.sub(r"[\\{}]", r"\\\g<0>", comment)
    return "{" + _UNSAFE.sub(lambda mark: f"\\u{ord(mark[0]):04x}", text) + "}"


def read_comment(text: str) -> str:
    """From a match of `COMMENT`. A backslash that escapes nothing stands for itself."""
    words = text[1:-1].strip()
    return _ESCAPED.sub(lambda escape: escape[1] or chr(int(escape[2], 16)), words)


def annotated_rows(items: Iterable[Item]) -> list[str]:
    """Each variation starts a row, further in than the line that it branches from."""
    rows, level = ["Moves:"], 0
    starts_row, opening, has_moves = True, "", False
    for kind, text, _ in items:
        if kind == "redo":
            rows.append("Redo:")
        elif kind == "(":
            level, opening = level + 1, "("
        elif kind == ")":
            level -= 1
            rows[-1] += ")"
        else:
            word = opening + (text if kind == "move" else comment_text(text))
            if starts_row or len(rows[-1]) + len(word) >= _WIDTH:
                rows.append("  " * min(level, _MOST_INDENTS) + word)
            else:
                rows[-1] += f" {word}"
            opening, has_moves = "", has_moves or kind == "move"
        starts_row = kind not in ("move", "comment") or not has_moves
    return rows


def split_annotated(text: str, header: int) -> tuple[str, list[Item]]:
    """The text above the moves, and the items. A comment up there is about the game."""
    lines = LINE_END.split(text)
    above = [line + "\n" for line in lines[: header - 1]]
    items = checked_items(_items("\n".join(lines[header - 1 :]), header, above))
    return "".join(above), items


def _items(text: str, header: int, above: list[str]) -> Iterator[Item]:
    """`above` gathers the text that comes before the moves."""
    labels: set[str] = set()
    in_moves = False
    for number, plain, aside in _pieces(text, header):
        if not in_moves:
            start = _MOVES_START.search(plain := plainly(plain))
            cut, in_moves = (start.start(), True) if start else (len(plain), False)
            above.append(plain[:cut])
            number, plain = number + plain.count("\n", 0, cut), plain[cut:]
        for offset, line in enumerate(plain.split("\n")):
            if line.strip():
                yield from _items_on(number + offset, line, labels)
        if aside.startswith("{"):
            yield Item("comment", read_comment(aside), number + plain.count("\n"))
        if not in_moves:
            above.append("\n" * aside.count("\n") or aside)


def _pieces(text: str, number: int) -> Iterator[tuple[int, str, str]]:
    """Each stretch of text, with the number of its first line and the comment or remark after."""
    start = 0
    for aside in _ASIDE.finditer(text):
        if aside[0] in ("{", "}"):
            number += text.count("\n", start, aside.start())
            raise RecordError(on_line(number, _lone_brace(aside[0])))
        yield number, text[start : aside.start()], aside[0]
        number += text.count("\n", start, aside.end())
        start = aside.end()
    yield number, text[start:], ""


def _lone_brace(brace: str) -> str:
    if brace == "{":
        problem = say("this comment has no {brace} to close it", brace="}")
    else:
        problem = say("this {brace} closes no comment", brace="}")
    return say("{problem}; inside a comment, put a backslash before a brace", problem=problem)


def _items_on(number: int, line: str, labels: set[str]) -> Iterator[Item]:
    """`labels` gathers those that have been met."""
    line = " ".join(plainly(line).split())
    if other := _OTHER_LABEL.search(line):
        problem = say("put {typed} above 'Moves:'; a record is one game", typed=quoted(other[0]))
        raise RecordError(on_line(number, problem))
    for index, part in enumerate(_SIGN.split(joined_up(line))):
        if index % 2 == 0:
            yield from (Item("move", move, number) for move in items_of(part) if move.strip("=_`"))
        elif part in "[]":
            problem = say("a variation goes in round brackets, and a comment in braces")
            raise RecordError(on_line(number, problem))
        elif part in "()":
            yield Item("(" if part == "(" else ")", line=number)
        else:
            label = part.strip(" :=").lower()
            if labels & {label, "redo"}:
                problem = say("a record has 'Moves:' once, and then 'Redo:' once at most")
                raise RecordError(on_line(number, problem))
            labels.add(label)
            if label == "redo":
                yield Item("redo", line=number)
