"""A class list, as a teacher pastes it or a school's system exports it."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from seasons.classroom.students.names import plain_words
from seasons.engine import SeasonsError

MAX_STUDENTS, MAX_CHARACTERS, MAX_COLUMNS = 2000, 2_000_000, 500
HEADINGS_WITHIN = 10
"""Rows. A title or a date may stand above the headings."""
NAME = "Student"
"""The heading of names that came without one."""

_KINDS_OF_NAME = {
    "first": "(first|fore|given|christian|other)names?|first|prenoms?|vornamen?|rufname|nombres?"
    "|voornaam|imie|名",
    "last": "(last|sur|family)names?|last|(nom)?famille|(nach|familien|zu)name|apellidos?[12]?"
    "|achternaam|cognome|sobrenome|nazwisko|姓",
    "whole": "(full|display|list)?names?|nom(complet)?|nombrecompleto|vollstandigername|classlist"
    "|nome|naam|姓名",
}
_OF_A_STUDENT = "students?|pupils?|learners?|eleves?|etudiant|alumn[oa]s?|estudiante|schuler(in)?"
_FILLERS = re.compile(f"{_OF_A_STUDENT}|legal|preferred|primer|segundo|s|of|de[ls]?|du|la|et|and|y")
_AN_ACCOUNT = re.compile(
    r"(?i)(\b|_)id\b|user|login|mail|account|courriel|correo|identifi|benutzer|usuario|utilisateur"
)
_NOBODY = re.compile(
    r"(?i)points possible|student,? test|test student|(totals?|moyenne|promedio|durchschnitt)\b.*"
    r"|(class )?(average|mean|median)\W*"
)


class Listed(NamedTuple):
    name: str
    cells: dict[str, str]
    """By each column's heading."""


@dataclass
class ClassList:
    headings: list[str]
    rows: list[list[str]]
    name_columns: list[int]
    has_headings: bool = True

    def students(self) -> list[Listed]:
        found = []
        for row in self.rows:
            name = name_in([row[column] for column in self.name_columns])
            if is_a_student(name) and row != self.headings:
                found.append(Listed(name, dict(zip(self.headings, row, strict=True))))
        return found


def is_a_student(name: str) -> bool:
    """Not the label of a row of totals, say."""
    return bool(name) and not _NOBODY.fullmatch(name)


def name_in(cells: Sequence[str]) -> str:
    """Without a list's bullets and numbers, or an address."""
    words = re.findall(r'[^\s;|"<>•*]+', " ".join(cells))
    letters = [word for word in words if re.search(r"[^\W\d_]", word)]
    if letters and re.fullmatch(r"[^\d\s@]+ \d+", " ".join(words)):
        return " ".join(words)  # As in "Participant 12", where the number is all that differs.
    return " ".join([word for word in letters if not re.search(r"[\d@]", word)] or letters)


def accounts_in(cells: dict[str, str]) -> set[str]:
    """The numbers and user names by which a platform may know a student."""
    found = {cell for heading, cell in cells.items() if _AN_ACCOUNT.search(heading)}
    for heading, cell in cells.items():
        if heading == NAME or re.fullmatch(r"Column \d+", heading):
            words = re.findall(r"[^\s<>(),;]+", cell)
            found |= {word for word in words if re.search(r"@|\d{3}|[^\W\d]\d", word)}
    return {each.partition("@")[0].casefold().removesuffix(".0") for each in found} - {""}


def rows_in(text: str, limit: int = MAX_CHARACTERS) -> tuple[list[list[str]], str]:
    """The cells of a table, and what separates them."""
    if len(text) > limit:
        raise SeasonsError(f"it is too long: the limit is {limit:,} characters")
    text = re.sub(r"\Asep=.[\r\n]+|[\0\x1a\ufeff]", "", text)
    unquoted = re.sub(r'"[^"]*"', "", text[:20_000]).splitlines()

    def agreement(delimiter: str) -> int:
        counts = Counter(line.count(delimiter) for line in unquoted if delimiter in line)
        return max(counts.values(), default=0)

    delimiter = max("\t;,|", key=agreement) if any(map(agreement, "\t;,|")) else ","
    with suppress(csv.Error):
        return list(
            csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True)
        ), delimiter
    # A stray quote must not swallow the students after it, so each line is read alone.
    lines = (line[:10_000] for line in text.splitlines())
    return [next(csv.reader([line], delimiter=delimiter), []) for line in lines], delimiter


def read_class_list(
    source: str | Sequence[Sequence[str]],
    name_columns: Sequence[int | str] = (),
    has_headings: bool | None = None,
) -> ClassList:
    """From text, or a sheet's cells. A column is named by its heading, or its number from 0."""
    try:
        table = rows_in(source)[0] if isinstance(source, str) else source
    except SeasonsError as error:
        raise SeasonsError(f"cannot read the class list: {error}") from None
    rows = [row for row in ([*map(tidy, row[:MAX_COLUMNS])] for row in table) if any(row)]
    if len(rows) == 1 and (len(rows[0]) > 2 or all(" " in cell for cell in rows[0])):
        is_names = all(map(_is_a_name, filter(None, rows[0]))) and not any(map(_kind_of, rows[0]))
        rows = [[cell] for cell in rows[0] if cell] if is_names else rows
    if len(rows) > MAX_STUDENTS + HEADINGS_WITHIN:
        raise SeasonsError(f"the class list is too long: the limit is {MAX_STUDENTS:,} students")
    width = max((at + 1 for row in rows for at, cell in enumerate(row) if cell), default=0)
    rows = [(row + [""] * width)[:width] for row in rows]

    at = _row_of_headings(rows, name_columns) if has_headings is not False else None
    if at is None and has_headings and rows:
        at = 0
    given, rows = ([""] * width, rows) if at is None else (rows[at], rows[at + 1 :])
    chosen = [_column_called(each, given) for each in name_columns]
    chosen = chosen or _headed_as_names(given, rows) or _filled_with_names(rows)
    headings: list[str] = []
    for column, heading in enumerate(given):
        unnamed = NAME if [column] == chosen else f"Column {column + 1}"
        heading = heading or unnamed
        headings.append(f"{heading} ({column + 1})" if heading in headings else heading)
    return ClassList(headings, rows, chosen, at is not None)


def tidy(cell: str) -> str:
    text = " ".join(re.sub("[\u200b\ufeff]", "", unicodedata.normalize("NFC", cell)).split())
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] == '"' else text


def _is_a_name(cell: str) -> bool:
    name = name_in([cell])
    return bool(name) and not re.search(r"[\d@_]", name)


def _kind_of(heading: str) -> str:
    """Which part of a name a column with this heading holds, if any."""
    words = plain_words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading))
    telling = "".join(word for word in words if not _FILLERS.fullmatch(word))
    if not telling:
        return "whole" if any(re.fullmatch(_OF_A_STUDENT, word) for word in words) else ""
    for kind, pattern in _KINDS_OF_NAME.items():
        if re.fullmatch(pattern, telling):
            return kind
    is_both = re.fullmatch(f"({'|'.join(_KINDS_OF_NAME.values())}){{2}}", telling)
    return "whole" if is_both else ""  # As in "Surname, Forename".


def _row_of_headings(rows: list[list[str]], name_columns: Sequence[int | str]) -> int | None:
    asked = {each.casefold() for each in name_columns if isinstance(each, str)}
    found = [
        (sum(map(bool, row)), -at)
        for at, row in enumerate(rows[:HEADINGS_WITHIN])
        if any(_kind_of(cell) or cell.casefold() in asked for cell in row)
        and [cell for cell in row if _kind_of(cell)] not in (["Last"], ["First"])  # Surnames too.
    ]
    if found:
        return -max(found)[1]  # A title such as "Class list" fills fewer cells than headings do.
    # In any language, a heading is the only cell in its column with no number or address.
    for first, *others in zip(*rows, strict=True):
        if others and _is_a_name(first) and all(re.search(r"[\d@]", cell) for cell in others):
            return None if re.search(r"[\d@]", "".join(rows[0])) else 0
    return None


def _column_called(wanted: int | str, headings: list[str]) -> int:
    for column, heading in enumerate(headings):
        if wanted == column or str(wanted).casefold() == heading.casefold() != str(column):
            return column
    known = ", ".join(repr(each) for each in headings if each) or f"1 to {len(headings)}"
    name = wanted + 1 if isinstance(wanted, int) else wanted
    raise SeasonsError(f"the class list has no column {name!r}: its columns are {known}")


def _headed_as_names(headings: list[str], rows: list[list[str]]) -> list[int]:
    kinds: dict[str, list[int]] = {"first": [], "last": [], "whole": [], "": []}
    for column, heading in enumerate(headings):
        if any(_is_a_name(row[column]) for row in rows):
            kinds[_kind_of(heading)].append(column)
    first, last, whole = (
        [at for at in kinds[kind] if "preferred" not in headings[at].lower()] or kinds[kind]
        for kind in _KINDS_OF_NAME
    )
    parts = first[:1] + last[:2]
    if (first and last) or not whole:
        return parts
    if not parts or _mostly([row[parts[0]] in row[whole[0]] for row in rows]):
        return whole[:1]
    return parts + whole[:1] if first else whole[:1] + parts  # As in "Vorname" and "Name".


def _filled_with_names(rows: list[list[str]]) -> list[int]:
    """With no headings: the first column of names, and the next too if that has half of each."""
    columns = [[cell for cell in column if cell] for column in zip(*rows, strict=True)]
    named = [at for at, cells in enumerate(columns) if _mostly([*map(_is_a_name, cells)])]
    if len(named) > 1:
        firsts = [row[named[0]] for row in rows if row[named[1]]]
        seconds = columns[named[1]]
        is_varied = len(set(seconds)) > len(seconds) / 2 > 2
        if is_varied or not _mostly([" " in name_in([cell]) for cell in firsts]):
            return named[:2]
    return named[:1] or [at for at, cells in enumerate(columns) if name_in(cells[:1])][:1]


def _mostly(facts: Sequence[bool]) -> bool:
    return sum(facts) > len(facts) / 2
