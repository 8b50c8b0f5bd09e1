"""The grading sheet that a teacher downloads from Moodle, Canvas or Blackboard, and uploads again.

Only marks are written into it, since each importer also acts on the other cells. The rules are
those of Moodle's `importgradeslib.php`, Canvas's `gradebook_importer.rb`, and Blackboard's help
page "Work Offline With Grade Data".
"""

from __future__ import annotations

import codecs
import csv
import io
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from seasons.classroom.markbook.hand_ins import number_in
from seasons.classroom.students.class_list import ClassList, Listed, read_class_list, rows_in, tidy
from seasons.engine import SeasonsError
from seasons.reading.text import text_of

_CANVAS_COLUMN = re.compile(r"(?s)(?P<title>.*) \(\d+\)")
_BLACKBOARD_COLUMN = re.compile(
    r"(?s)(?P<title>.*?) ?\[[^\[\]]*?(?P<most>\d[\d.,]*)[^\[\]]*\] ?\|\d+"
)
_PARTICIPANT = re.compile(r"(\D+?) ?(\d+)")
_MOST_CHARACTERS = 10_000_000
NOT_A_SHEET = "it is not a grading sheet just as Moodle, Canvas or Blackboard made it"
_USER_NAME = re.compile(r"(?i)user ?name|nom d.utilisateur|nombre de usuario|benutzername")


@dataclass
class GradingSheet:
    file: str
    platform: str
    rows: list[list[str]]
    top: int
    """The row of the headings."""
    numbers: dict[int, str]
    """The platform's number for each student, by their row."""
    columns: dict[int, float | None]
    """The most that each column of marks can hold."""
    about_students: list[int]
    """The columns that make a class list."""
    delimiter: str = ","
    encoding: str = "utf-8"

    @property
    def headings(self) -> list[str]:
        return [heading.strip() for heading in self.rows[self.top]]

    @property
    def key(self) -> str:
        """The same at each download. Moodle has a sheet for each assignment."""
        first = min(self.numbers.values()) if self.platform == "Moodle" else ""
        return f"{self.platform}{first}"

    @property
    def filled_name(self) -> str:
        file = PurePosixPath(self.file)
        return f"{file.stem}-filled{file.suffix or '.csv'}"

    def title(self, column: int) -> str:
        """The assignment's."""
        pattern = _CANVAS_COLUMN if self.platform == "Canvas" else _BLACKBOARD_COLUMN
        match = pattern.fullmatch(self.headings[column])
        return match["title"] if match else self.headings[column]

    def class_list(self) -> ClassList:
        headings, *rows = (self._about(line) for line in [self.top, *self.numbers])
        names = {"Moodle": [0], "Canvas": [1, 0] if headings[0] == "LastName" else [0]}
        return read_class_list([headings, *rows], names.get(self.platform, ()), has_headings=True)

    def students(self) -> dict[int, Listed]:
        """By their rows."""
        whole = self.class_list()
        return {
            line: student
            for line in self.numbers
            for student in replace(
                whole, rows=[self._about(line)[: len(whole.headings)]]
            ).students()
        }

    def _about(self, line: int) -> list[str]:
        return [tidy(self.rows[line][column]) for column in self.about_students]

    def written(self, column: int, mark: float, out_of: float) -> str:
        """A mark as the platform wants it, scaled to the most that its column can hold."""
        most = self.columns[column]
        text = f"{mark * most / out_of if most and out_of else mark:.2f}".rstrip("0").rstrip(".")
        if self.platform == "Moodle":
            has_commas = "," in self.rows[next(iter(self.numbers))][column + 1]
        else:
            has_commas = self.delimiter == ";"
        return text.replace(".", ",") if has_commas else text

    def filled(self, cells: Mapping[tuple[int, int], str]) -> bytes:
        """Without anything above the headings, which no importer takes."""
        text = io.StringIO()
        writer = csv.writer(
            text,
            delimiter="," if self.platform == "Moodle" else self.delimiter,
            quoting=csv.QUOTE_ALL if self.platform == "Blackboard" else csv.QUOTE_MINIMAL,
        )
        for line, row in enumerate(self.rows[self.top :], start=self.top):
            writer.writerow(cells.get((line, column), cell) for column, cell in enumerate(row))
        return text.getvalue().encode(self.encoding)


def read_grading_sheet(file: str, data: bytes) -> GradingSheet | None:
    """None if the file is something else."""
    rows, delimiter = rows_in(text_of(data) or "", _MOST_CHARACTERS)
    rows = [row for row in rows if any(cell.strip() for cell in row)]
    for top, headings in enumerate(rows[:10]):
        body = {
            at: row + [""] * (len(headings) - len(row)) for at, row in enumerate(rows) if at > top
        }
        for reader in (_blackboard, _canvas, _moodle):
            if body and (found := reader([each.strip() for each in headings], body)):
                platform, numbers, columns, about = found
                if not numbers:
                    raise SeasonsError(f"it is a sheet from {platform}, but has no students in it")
                encoding = "utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-8"
                if platform == "Blackboard":
                    encoding = "utf-16" if delimiter == "\t" else "utf-8-sig"
                elif delimiter not in ",;":
                    delimiter = ","
                whole = [*rows[: top + 1], *body.values()]
                return GradingSheet(
                    file, platform, whole, top, numbers, columns, about, delimiter, encoding
                )
    return None


_Body = dict[int, list[str]]
_Found = tuple[str, dict[int, str], dict[int, float | None], list[int]]


def _blackboard(headings: list[str], body: _Body) -> _Found | None:
    matches = {
        at: m for at, each in enumerate(headings) if (m := _BLACKBOARD_COLUMN.fullmatch(each))
    }
    users = [at for at, each in enumerate(headings) if _USER_NAME.fullmatch(each)]
    if not (matches and users):
        return None
    columns = {
        at: 100
        if re.search(r"(?i)percent|pourcent|porcent|prozent", match[0][len(match["title"]) :])
        else number_in(match["most"])
        for at, match in matches.items()
        if not re.search(r"(?i)\[.*\bup to\b", match[0])  # Those are totals, which it works out.
    }
    numbers = {
        at: row[users[0]].strip().casefold() for at, row in body.items() if row[users[0]].strip()
    }
    left_out = re.compile(r"(?i)access|availab|\||feedback|notes|format")
    about = [at for at, heading in enumerate(headings) if not left_out.search(heading)]
    return "Blackboard", numbers, columns, about


def _canvas(headings: list[str], body: _Body) -> _Found | None:
    if headings[:2] != ["Student", "ID"] and headings[:3] != ["LastName", "FirstName", "ID"]:
        return None
    if "Section" not in headings:
        return None
    blank = [""] * len(headings)
    most = next((row for row in body.values() if "Points Possible" in row[0]), blank)
    columns = {
        at: number_in(most[at])
        for at, heading in enumerate(headings)
        if _CANVAS_COLUMN.fullmatch(heading) and "read only" not in most[at]
    }
    numbers = {at: row[headings.index("ID")].strip() for at, row in body.items()}
    students = {at: number for at, number in numbers.items() if number.isdecimal()}
    return "Canvas", students, columns, list(range(headings.index("Section") + 1))


def _moodle(headings: list[str], body: _Body) -> _Found | None:
    """Its headings are in the teacher's language, so it is known by its shape."""
    matches = {at: m for at, row in body.items() if (m := _PARTICIPANT.fullmatch(row[0].strip()))}
    if len({match[1] for match in matches.values()}) != 1 or len(matches) < len(body) / 2:
        return None
    if len(headings) < 5 or _PARTICIPANT.fullmatch(headings[0]) or min(body) not in matches:
        return None
    cells = [[body[at][column].strip() for at in matches] for column in range(len(headings))]
    maximums = [
        column
        for column in range(2, len(headings))
        if len(set(cells[column])) == 1
        and number_in(cells[column][0])
        and (re.search(r"[.,]\d", cells[column][0]) or "max" in headings[column].lower())
    ]
    if not maximums:
        if "Scale" in headings:
            raise SeasonsError("its assignment is graded on a scale: set it to points in Moodle")
        return None
    # Before marking, the column of grades is empty; afterwards, all of them may be the same.
    grades = maximums[maximums[1:2] == [maximums[0] + 1]] - 1
    is_a_status = re.compile(r"(?i)stat[uo][ts]|estado|estatus").fullmatch
    status = next((at for at, each in enumerate(headings) if is_a_status(each)), grades - 1)
    about = list(range(1, min(status, grades))) or [0]  # Marked blind, it has only numbers.
    numbers = {at: match[2] for at, match in matches.items()}
    return "Moodle", numbers, {grades: number_in(cells[grades + 1][0])}, about
