"""Reading an earlier file of marks, and writing the workbook.

An earlier workbook is changed in place. Nothing in it moves, so a teacher's formulas stay true:
new rows go at the bottom, and new columns on the right. A hidden sheet holds the `Memory`, by
which a correction is told from what was written here.
"""

from __future__ import annotations

import io
import json
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property, lru_cache
from math import prod
from typing import TYPE_CHECKING, Any
from zipfile import ZipFile

from seasons.classroom.markbook.hand_ins import (
    FIRST_COLUMNS,
    Row,
    columns_for,
    is_ours,
    lesson_in,
    rows_from_csv,
    text_in,
    visible,
)
from seasons.classroom.markbook.patching import Growth, Look, Patch, WorkbookFile
from seasons.classroom.marking.archives import is_archive
from seasons.classroom.students.class_list import HEADINGS_WITHIN, read_class_list, rows_in
from seasons.engine import SeasonsError
from seasons.reading.text import text_of

if TYPE_CHECKING:
    from openpyxl import Workbook
    from openpyxl.cell.cell import Cell
    from openpyxl.worksheet.worksheet import Worksheet

MAX_BYTES = 50_000_000
"""For a workbook as it unpacks."""
_MOST_ROWS, _MOST_COLUMNS = 100_000, 1000
_CLASS, _NOTEBOOKS, _TO_CHECK, _MEMORY = "Class", "Marks", "Please check", "Seasons memory"
_TO_CHECK_COLUMNS = ["what", "exercise", "this student wrote", "the other has"]
_WIDTHS = {"file": 40, "student": 24, "notes": 80, "what": 60} | dict.fromkeys(
    _TO_CHECK_COLUMNS[2:], 70
)
_CELL_LIMIT = 30_000
_OLD_OR_LOCKED = b"\xd0\xcf\x11\xe0"


@dataclass
class Memory:
    """What a markbook knows that its sheets do not show. Its fields are a stored format."""

    version: int = 1
    sheet: str = _CLASS
    name_columns: list[str] = field(default_factory=list)
    is_listed: bool = False
    left: dict[str, bool] = field(default_factory=dict)
    """Those who are not on the latest class list, and whether they were ever on one."""
    answers: dict[str, list[str]] = field(default_factory=dict)
    exercises: dict[str, list[str]] = field(default_factory=dict)
    """The names of each lesson's, since a teacher may give two notebooks one name."""
    cells: dict[str, dict[str, Any]] = field(default_factory=dict)
    """What marking gave, by student and lesson."""
    rows: dict[str, list[Any]] = field(default_factory=dict)
    """For each hand-in: its owners, its typed name, `passed`, `points`, and its notes' checksum."""
    former: dict[str, list[str]] = field(default_factory=dict)
    """The names that a student had, before the teacher changed theirs in the first sheet."""
    results: dict[str, Any] = field(default_factory=dict)
    """What each of the teacher's formulas last gave. Saving clears that from their cells."""


@dataclass
class Earlier:
    """A file of marks, from this release or the last. It is empty at the start of term."""

    workbook: bytes = b""
    rows: list[Row] = field(default_factory=list)
    """One for each notebook."""
    class_rows: list[Row] = field(default_factory=list)
    memory: Memory = field(default_factory=Memory)
    formulas: set[tuple[int, str]] = field(default_factory=set)
    """The places in `class_rows` that hold one."""


@lru_cache(maxsize=1)  # The same file is often brought again, and a large one is slow to read.
def read_marks(data: bytes) -> Earlier | None:
    """None if the file is something else."""
    if not data.strip():
        return Earlier()
    if not _is_a_workbook(data):
        lines = rows_in(text_of(data) or "", MAX_BYTES)[0]
        at = _headings_among(lines, FIRST_COLUMNS)
        if at is None:
            return None
        headings = [each.strip() or f"Column {n}" for n, each in enumerate(lines[at], start=1)]
        return Earlier(rows=rows_from_csv(headings, lines[at + 1 :]))
    book = _opened(data)
    memory = _memory_in(book) or _memory_from_sheets(book)
    notebooks = _sheet_with(book, FIRST_COLUMNS, _NOTEBOOKS)
    if not (memory or notebooks):
        return None
    students = _class_sheet(book, memory)
    if memory and not students:
        raise SeasonsError(
            f"no sheet has the heading {' and '.join(map(repr, memory.name_columns))} any "
            "more: put it back above the students' names"
        )
    with ZipFile(io.BytesIO(data)) as parts:
        if any(name.endswith("vbaProject.bin") for name in parts.namelist()):
            raise SeasonsError("it has macros: save a copy as .xlsx, and bring that")
    memory = memory or Memory()
    formulas = [cell for each in (notebooks, students) if each for cell in each.formulas.values()]
    results = memory.results = _results_of(formulas, data, memory.results) if formulas else {}
    rows, class_rows = (each.rows(results) if each else [] for each in (notebooks, students))
    return Earlier(data, rows, class_rows, memory, {*students.formulas} if students else set())


def _results_of(formulas: list[Cell], data: bytes, remembered: dict[str, Any]) -> dict[str, Any]:
    """The file has none if no spreadsheet has saved it since we did."""
    computed, results = _opened(data, data_only=True), {}
    for formula in formulas:
        cell, place = computed[formula.parent.title][formula.coordinate], _place_of(formula)
        if cell.value is not None:
            results[place] = cell.value if cell.data_type == "n" else text_in(cell.value)
        elif place in remembered or cell.data_type == "str":
            results[place] = remembered.get(place, "")
    return results


def _place_of(cell: Cell) -> str:
    return f"{cell.parent.title}!{cell.coordinate}"


def table_in(data: bytes) -> str | list[list[str]]:
    """A file's text, or the cells of a workbook's first sheet."""
    if not _is_a_workbook(data):
        if (text := text_of(data)) is None:
            raise SeasonsError("it is neither text nor a .xlsx workbook: save it as CSV")
        return text
    sheet = _opened(data, data_only=True).worksheets[0]
    return [[*map(text_in, row)] for row in _values(sheet)]


def _is_a_workbook(data: bytes) -> bool:
    if data.startswith(_OLD_OR_LOCKED):
        raise SeasonsError("it has a password, or is an old .xls file: save a plain .xlsx copy")
    return is_archive(data)


def _opened(data: bytes, data_only: bool = False) -> Workbook:
    from openpyxl import load_workbook  # Slow to import, and every command would pay for it.

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            with ZipFile(io.BytesIO(data)) as parts:
                size = sum(part.file_size for part in parts.infolist())
            if size > MAX_BYTES:
                raise SeasonsError(f"it unpacks to too much: the limit is {MAX_BYTES // 10**6} MB")
            book = load_workbook(io.BytesIO(data), data_only=data_only)
        except SeasonsError:
            raise
        except Exception:  # The library passes on whatever its parsers raise.
            raise SeasonsError("it is not a .xlsx workbook, or is damaged") from None
    if not book.worksheets:  # As in Excel's "Strict Open XML".
        raise SeasonsError("none of its sheets can be read: save it as an ordinary .xlsx workbook")
    return book


def _values(sheet: Worksheet, most: int = _MOST_ROWS) -> list[tuple[Any, ...]]:
    """Formatting may reach far beyond the last cell that holds anything."""
    filled = [place for place, cell in sheet._cells.items() if cell.value is not None]
    height, width = (max(sizes) for sizes in zip((1, 1), *filled, strict=True))
    height, width = min(height, most), min(width, _MOST_COLUMNS)
    if height * width > 20 * len(filled) + _MOST_ROWS:
        stray = _place_of(sheet.cell(*max(filled, key=prod)))
        raise SeasonsError(f"the cell {stray} is far from all the others: move or empty it")
    return list(sheet.iter_rows(max_row=height, max_col=width, values_only=True))


def _headings_among(rows: Sequence[Sequence[Any]], wanted: Sequence[str]) -> int | None:
    found = (
        at for at, row in enumerate(rows[:HEADINGS_WITHIN]) if {*wanted} <= {*map(text_in, row)}
    )
    return next(found, None)


class _Sheet:
    """A sheet whose cells are known by their headings, wherever the teacher has moved those."""

    def __init__(self, sheet: Worksheet, top: int = 1) -> None:
        self.sheet, self._top = sheet, top
        self._columns: dict[str, int] = {}
        values = _values(sheet)
        for column, heading in enumerate(map(text_in, values[top - 1]), start=1):
            if heading:
                self._columns.setdefault(heading, column)
        self._height, self._width = len(values), len(values[0]) if self._columns else 0

    @cached_property
    def _cells(self) -> list[dict[str, Cell]]:
        return [
            {heading: self.sheet.cell(line, at) for heading, at in self._columns.items()}
            for line in range(self._top + 1, self._height + 1)
        ]

    @cached_property
    def formulas(self) -> dict[tuple[int, str], Cell]:
        return {
            (line, heading): cell
            for line, row in enumerate(self._cells)
            for heading, cell in row.items()
            if cell.data_type == "f"
        }

    @property
    def has_marks(self) -> bool:
        return any(map(lesson_in, self._columns))

    def rows(self, results: Mapping[str, Any]) -> list[Row]:
        """A formula gives its result, if that is known."""
        rows = [{heading: cell.value for heading, cell in row.items()} for row in self._cells]
        for (line, heading), cell in self.formulas.items():
            rows[line][heading] = results.get(_place_of(cell), cell.value)
        return rows

    def write(
        self, file: WorkbookFile, rows: Sequence[Row], headings: Sequence[str], look: Look = ""
    ) -> None:
        """With a new column for each new heading. No formula is written over."""
        from openpyxl.cell.cell import MergedCell

        wanted = dict.fromkeys([*headings, *(heading for row in rows for heading in row)])
        new = [heading for heading in wanted if heading not in self._columns]
        columns = self._columns | {heading: at for at, heading in enumerate(new, self._width + 1)}
        patch, title = Patch({}, {}), self.sheet.title
        for heading in new:
            patch.cells[self._top, columns[heading]] = _writable(heading), "heading"
            longest = max(len(text_in(row.get(heading))) for row in [{heading: heading}, *rows])
            patch.widths[columns[heading]] = _WIDTHS.get(heading, min(max(longest + 2, 12), 40))
        for line, row in enumerate(rows, start=self._top + 1):
            for heading, value in row.items():
                patch.cells[line, columns[heading]] = _writable(value), look
        for place in patch.cells.keys() & self.sheet._cells.keys():
            if isinstance(cell := self.sheet._cells[place], MergedCell):
                raise SeasonsError(f"unmerge {cell.coordinate} in the sheet {title!r}")
            if cell.data_type == "f":
                del patch.cells[place]
        file.apply(title, patch)
        added = [str(_writable(heading)) for heading in new]
        edges = min(columns.values()), self._top, self._width, self._height
        file.stretch(title, Growth(*edges, added, self._top + len(rows)))


def _writable(value: object) -> object:
    if isinstance(value, str):
        return "\n".join(visible(f"|{line}")[1:] for line in value.split("\n")) or None
    return value


def _sheet_with(book: Workbook, headings: Sequence[str], title: str) -> _Sheet | None:
    return _one_of(_sheets_with(book, headings), title)


def _class_sheet(book: Workbook, memory: Memory | None) -> _Sheet | None:
    """A teacher's own sheets may have the names too, but not the lessons."""
    if not memory:
        return None
    named = _sheets_with(book, memory.name_columns)
    titled = [each for each in named if each.sheet.title == memory.sheet]
    return _one_of([each for each in named if each.has_marks] or titled, memory.sheet)


def _sheets_with(book: Workbook, headings: Sequence[str]) -> list[_Sheet]:
    return [
        _Sheet(sheet, at + 1)
        for sheet in book.worksheets
        if (at := _headings_among(_values(sheet, HEADINGS_WITHIN), headings)) is not None
    ]


def _one_of(sheets: list[_Sheet], title: str) -> _Sheet | None:
    """It may have been renamed, or copied."""
    sheets = [each for each in sheets if each.sheet.title == title] or sheets
    if len(sheets) > 1:
        titles = " and ".join(repr(each.sheet.title) for each in sheets)
        raise SeasonsError(f"the sheets {titles} are alike: rename the one to add to as {title!r}")
    return sheets[0] if sheets else None


def _memory_in(book: Workbook) -> Memory | None:
    if _MEMORY not in book:
        return None
    try:
        fields = json.loads("".join(row[0][1:-1] for row in _values(book[_MEMORY])[1:]))
        if fields["version"] > Memory.version:
            raise SeasonsError("it is from a later release of Seasons")
        return Memory(**fields)
    except (ValueError, TypeError, KeyError) as error:
        if isinstance(error, SeasonsError):
            raise
        raise SeasonsError(f"its hidden sheet {_MEMORY!r} was changed: delete that sheet") from None


def _memory_from_sheets(book: Workbook) -> Memory | None:
    """If the hidden sheet has been deleted, every mark on the first sheet is the teacher's."""
    if _CLASS not in book or not _sheet_with(book, FIRST_COLUMNS, _NOTEBOOKS):
        return None
    listed = read_class_list([[*map(text_in, row)] for row in _values(book[_CLASS])])
    if not any(map(lesson_in, listed.headings)):
        return None
    return Memory(name_columns=[listed.headings[at] for at in listed.name_columns], is_listed=True)


def workbook_of(
    earlier: Earlier, class_rows: list[Row], rows: list[Row], lines: list[list[str]], memory: Memory
) -> bytes:
    """Rows keep their earlier places, and hold only the cells to set. `lines` are to be checked."""
    data = earlier.workbook or _blank_workbook()
    book, file = _opened(data), WorkbookFile(data)  # The one is only read, and the other changed.

    def new_sheet(title: str, is_first: bool = False) -> _Sheet:
        sheet = book.create_sheet(title)
        file.add_sheet(sheet.title, is_first, is_hidden=title == _MEMORY)
        return _Sheet(sheet)

    had = earlier.memory if earlier.memory.name_columns else None
    students = _class_sheet(book, had) if earlier.workbook else _Sheet(book[_CLASS])
    students = students or new_sheet(_CLASS, is_first=True)
    memory.sheet = students.sheet.title
    headings = () if class_rows else memory.name_columns
    students.write(file, class_rows, headings)

    notebooks = _sheet_with(book, FIRST_COLUMNS, _NOTEBOOKS) or new_sheet(_NOTEBOOKS)
    columns = columns_for([*earlier.rows, *rows])
    shown = {*columns, *(column for row in earlier.rows[:1] for column in row)}
    rows = [{k: v for k, v in row.items() if k in shown or not is_ours(k)} for row in rows]
    notebooks.write(file, rows, columns)

    if lines:
        to_check = _sheet_with(book, _TO_CHECK_COLUMNS, _TO_CHECK) or new_sheet(_TO_CHECK)
        rows = _rows_to_check(to_check.rows({}), lines)
        to_check.write(file, rows, _TO_CHECK_COLUMNS, "wrapped")

    hidden = book[_MEMORY] if _MEMORY in book else new_sheet(_MEMORY).sheet
    file.apply(hidden.title, _memory_patch(memory, len(_values(hidden))))
    return file.saved()


def _blank_workbook() -> bytes:
    from openpyxl import Workbook

    book, data = Workbook(), io.BytesIO()
    book.active.title, book.active.freeze_panes = _CLASS, "B2"
    book.save(data)
    return data.getvalue()


def _rows_to_check(earlier: list[Row], lines: list[list[str]]) -> list[Row]:
    """Earlier weeks' lines stay, with whatever the teacher wrote beside them."""
    known = {text_in(row.get("what")) for row in earlier}
    new = (line for line in lines if visible(line[0]) not in known)
    return [{} for _ in earlier] + [dict(zip(_TO_CHECK_COLUMNS, n, strict=False)) for n in new]


def _memory_patch(memory: Memory, old_height: int) -> Patch:
    text = json.dumps(asdict(memory)).replace("_x", "_\\u0078")  # Excel reads "_x0041_" as "A".
    lines: list[str | None] = ["Seasons keeps your answers here, and knows your corrections by it."]
    lines += [f"|{text[at : at + _CELL_LIMIT]}|" for at in range(0, len(text), _CELL_LIMIT)]
    lines += [None] * (old_height - len(lines))
    return Patch({(row, 1): (line, "") for row, line in enumerate(lines, start=1)}, {})
