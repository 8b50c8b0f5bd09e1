"""The row that each notebook has in `marks.csv`, and in the workbook's sheet of notebooks."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from seasons.classroom.marking.marks import Marks
from seasons.classroom.students.platforms import Origin, origins

Row = dict[str, Any]
"""Cells, by their columns' headings."""

FIRST_COLUMNS = ["file", "student", "lesson", "passed", "out of"]
NO_WORK = "no work was found"
PARTNERS = "the teacher confirmed these partners"
"""These two begin a row's notes. They are stored, and read back."""
_FEWEST_EXERCISES = 4
_OUR_COLUMN = re.compile(rf"{'|'.join(FIRST_COLUMNS)}|exercise \d+|stretch|notes|points( out of)?")


@dataclass(eq=False)
class HandIn:
    """One lesson of one notebook, marked now or read from an earlier file of marks."""

    row: Row
    typed: str
    origin: Origin | None = None
    marks: Marks | None = None
    """Only if it was marked now."""
    line: int | None = None
    """Its place among the earlier file's rows."""
    owners: list[str] = field(default_factory=list)
    """The names that the earlier file has it under."""
    corrected: set[str] = field(default_factory=set)
    """The columns in which the teacher has changed it."""

    @property
    def file(self) -> str:
        return text_in(self.row.get("file"))

    @property
    def lesson(self) -> str:
        return text_in(self.row.get("lesson"))

    @property
    def out_of(self) -> float | None:
        return number_in(self.row.get("points out of")) or number_in(self.row.get("out of"))

    @property
    def is_corrected(self) -> bool:
        return bool(self.corrected & {"passed", "points"})

    @property
    def mark(self) -> float | None:
        """None if marking did not finish."""
        if "not checked" in statuses(self.row) and not self.is_corrected:
            return None  # The last release wrote a total for these.
        passed, points = (number_in(self.row.get(column)) for column in ("passed", "points"))
        if (
            "passed" in self.corrected
            and "points" not in self.corrected
            and self.lesson.isdecimal()
        ):
            return passed
        return passed if points is None else points


def hand_in_of(marks: Marks) -> HandIn:
    row: Row = {"file": marks.file, "student": marks.student}
    if marks.lesson is not None:
        row["lesson"] = marks.lesson
        row["passed"], row["out of"] = marks.score()
        row["points"], row["points out of"] = marks.score(in_points=True)
        if not marks.is_finished:
            del row["passed"], row["points"]
    reports = [each.report for each in marks.exercises]
    failures = [
        f"hidden case: {report.message}" if report.hidden else report.message
        for report in reports
        if report.status == "failed"
    ]
    row |= {each.title: each.report.status for each in marks.exercises}
    row["notes"] = " | ".join([*marks.doubts, *marks.notes, *failures])
    row = {column: visible(cell) if isinstance(cell, str) else cell for column, cell in row.items()}
    return HandIn(row, row["student"], marks.origin, marks)


def earlier_hand_ins(rows: Sequence[Row], remembered: Mapping[str, list[Any]]) -> Iterator[HandIn]:
    """Where nothing is remembered of a row, a total that does not add up is a correction."""
    found = origins((text_in(row.get("file")) for row in rows), {})
    for line, row in enumerate(rows):
        work = HandIn(row, text_in(row.get("student")), line=line)
        work.origin, now = found.get(work.file), correctable(row)
        if row_key(row) in remembered:
            work.owners, work.typed, *written = remembered[row_key(row)]
            pairs = zip(now.items(), written, strict=True)
            work.corrected = {column for (column, cell), was in pairs if cell not in (None, was)}
        elif now["passed"] not in (None, statuses(row).count("passed")):
            work.corrected = {"passed"}
        elif work.lesson.isdecimal() and now["points"] not in (None, now["passed"]):
            work.corrected = {"points"}
        if not work.owners and text_in(row.get("notes")).startswith(PARTNERS):
            work.owners = text_in(row.get("student")).split(" and ")
        if work.file or work.lesson:
            yield work


def row_key(row: Row) -> str:
    return "|".join(text_in(row.get(column)) for column in ("file", "lesson", "student"))


def correctable(row: Row) -> dict[str, float | None]:
    """What is remembered of the cells that a teacher may change."""
    numbers = {column: number_in(row.get(column)) for column in ("passed", "points")}
    return numbers | {"notes": zlib.crc32(text_in(row.get("notes")).encode(errors="replace"))}


def is_an_absence(row: Row) -> bool:
    is_empty = not any(text_in(row.get(column)) for column in ("file", "lesson", "passed"))
    return is_empty and bool(re.fullmatch(f"{NO_WORK}( for .*)?", text_in(row.get("notes"))))


def statuses(row: Row) -> list[str]:
    """Of the exercises that count."""
    return [cell for column, cell in row.items() if cell and re.fullmatch(r"exercise \d+", column)]


def is_ours(column: str) -> bool:
    return bool(_OUR_COLUMN.fullmatch(column))


@lru_cache(maxsize=1024)
def lesson_in(heading: str) -> tuple[str, float | None] | None:
    """The title over a column of the first sheet's marks, and what it says that they are out of."""
    found = re.match(r"(?s)(.+)\s\(out of ([\d.]+)\)", heading)
    return (found[1], number_in(found[2])) if found else None


def columns_for(rows: Sequence[Row]) -> list[str]:
    """Ours, and then any that the teacher added."""
    used = list(dict.fromkeys(column for row in rows for column in row))
    numbers = [int(column[9:]) for column in used if re.fullmatch(r"exercise \d{1,3}", column)]
    exercises = [f"exercise {n}" for n in range(1, max([_FEWEST_EXERCISES, *numbers]) + 1)]
    lessons = {text_in(row.get("lesson")) for row in rows} - {""}
    points = ["points", "points out of"] if not all(map(str.isdecimal, lessons)) else []
    added = [column for column in used if not is_ours(column)]
    return [*FIRST_COLUMNS, *exercises, "stretch", "notes", *points, *added]


def text_in(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    return "" if cell is None else str(cell).strip()


def number_in(cell: object) -> float | None:
    text = text_in(cell).replace(",", ".")
    if not re.fullmatch(r"-?\d{1,9}(\.\d+)?", text):
        return None
    return int(number) if (number := float(text)).is_integer() else number


def visible(text: str) -> str:
    text = text[:2000]
    return (
        text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)
    ).strip()


def csv_of(rows: Sequence[Row]) -> bytes:
    """With a byte-order mark, which is how Excel knows that it is UTF-8."""
    text = io.StringIO()
    writer = csv.DictWriter(
        text, columns_for(rows), quoting=csv.QUOTE_NONNUMERIC, extrasaction="ignore"
    )
    writer.writerow({column: _inert(column) for column in writer.fieldnames})
    for row in rows:
        writer.writerow({k: _inert(v) if isinstance(v, str) else v for k, v in row.items()})
    return text.getvalue().encode("utf-8-sig", errors="replace")


def rows_from_csv(headings: Sequence[str], lines: Iterable[Sequence[str]]) -> list[Row]:
    """With their numbers as numbers, and their text as it was before `csv_of` guarded it."""

    def cell_of(column: str, text: str) -> object:
        is_a_number = column in ("lesson", "passed", "out of", "points", "points out of")
        if (is_a_number or text[:1] == "-") and (number := number_in(text)) is not None:
            return number
        return ";".join(
            p[1:] if p[:1] == "'" and _is_formula(p[1:]) else p for p in text.split(";")
        )

    cells: Iterable[Mapping[str, str]] = (dict(zip(headings, line, strict=False)) for line in lines)
    return [{column: cell_of(column, text) for column, text in row.items()} for row in cells]


def _inert(text: str) -> str:
    """Text that no spreadsheet takes for a formula, even one that splits cells at semicolons."""
    return ";".join(f"'{part}" if _is_formula(part) else part for part in visible(text).split(";"))


def _is_formula(text: str) -> bool:
    return unicodedata.normalize("NFKC", text).lstrip(' "').startswith(("=", "+", "-", "@"))
