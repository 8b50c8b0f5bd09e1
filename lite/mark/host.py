"""The marking page's own Python. It reads files and keeps the markbook, and runs no notebook."""

from __future__ import annotations

import json
import pickle
import shutil
import sys
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from lite.mark import tables
from lite.mark.leaderboard import leaderboard
from seasons.classroom.markbook.book import Markbook, Papers
from seasons.classroom.markbook.feedback import feedback_archive
from seasons.classroom.markbook.grading_sheets import NOT_A_SHEET, GradingSheet, read_grading_sheet
from seasons.classroom.markbook.saving import as_csv, as_workbook
from seasons.classroom.markbook.uploads import uploads_of
from seasons.classroom.markbook.workbook import Earlier, read_marks, table_in
from seasons.classroom.marking import tournament
from seasons.classroom.marking.deliveries import Delivery, Submission, notebook_at
from seasons.classroom.marking.judge import teachers_lesson
from seasons.classroom.marking.lessons import Lesson, is_a_students_copy, teachers_notebooks
from seasons.classroom.marking.marks import Marks, marks_for, unmarked
from seasons.classroom.marking.orders import NeedsPython, Reply
from seasons.classroom.students.class_list import ClassList, read_class_list
from seasons.classroom.students.names import partners_in
from seasons.engine import SeasonsError

INBOX = Path("inbox")
_SPREADSHEETS = (".xlsx", ".csv", ".xls", ".tsv")
_NOT_WHAT_IT_WAS_CHOSEN_AS = {
    "marks": "it is not a file of marks from this page or the command",
    "grading sheet": NOT_A_SHEET,
}

Grid = str | list[list[str]]
Paper = Earlier | GradingSheet | Submission | Grid
"""Earlier marks, a grading sheet, the teacher's notebook, or a class list."""


@dataclass
class Desk:
    """All that a reload must keep. Files are known by their paths."""

    brought: dict[str, Paper] = field(default_factory=dict)
    work: list[Submission] = field(default_factory=list)
    left_out: dict[str, str] = field(default_factory=dict)
    teachers: list[Submission] = field(default_factory=list)
    marks: dict[str, list[Marks]] = field(default_factory=dict)
    papers: Papers = field(default_factory=Papers)
    pasted: str = ""
    name_columns: list[int] = field(default_factory=list)
    has_headings: bool | None = None
    is_downloaded: bool = True


class Host:
    """The page calls these methods by name. Work that runs a notebook is known by a ticket."""

    def __init__(self) -> None:
        self._desk = Desk()
        self._under_way: dict[int, NeedsPython[None]] = {}
        self._set_by: list[tuple[Submission, Lesson]] = []
        self._entries: dict[str | int, tournament.Entry] = {}

    def call(self, method: str, arguments: str) -> str:
        try:
            return json.dumps({"value": getattr(self, method)(*json.loads(arguments))})
        except SeasonsError as error:
            return json.dumps({"refusal": str(error)})

    # What the teacher brings.

    def read(self, fresh: dict[str, str], kept: list[str]) -> list[str]:
        """Take in the inbox, whose files come with what they were chosen as. Returns refusals.

        `kept` are those from before a reload, which the page no longer has.
        """
        desk, old, refusals = self._desk, set(kept), {}
        try:
            INBOX.mkdir(exist_ok=True)
            brought = {path: paper for path, paper in desk.brought.items() if path in old}
            for path, kind in fresh.items():
                try:
                    if (paper := _paper_at(path, kind, brought)) is None:
                        continue
                    brought[path] = paper
                except SeasonsError as error:
                    refusals[path] = str(error)
                (INBOX / path).unlink()
            delivery = Delivery(INBOX)
        finally:
            shutil.rmtree(INBOX)

        def is_kept(path: str) -> bool:
            parts = path.split("/")
            return any("/".join(parts[: at + 1]) in old for at in range(len(parts)))

        delivery.work += [
            work
            for work in [*desk.work, *desk.teachers]
            if is_kept(work.file) and work.file not in brought
        ]
        given = [paper for paper in brought.values() if isinstance(paper, Submission)]
        teachers = given or teachers_notebooks(delivery.work)
        delivery.leave_out_copies_of(teachers)
        earlier = next((each for each in brought.values() if isinstance(each, Earlier)), Earlier())
        before = {work.file: work for work in desk.work}
        is_set_anew = teachers != desk.teachers or earlier.memory != desk.papers.earlier.memory
        desk.work = [*delivery.work, *delivery.without_notebook]
        same = {work.file for work in desk.work if before.get(work.file) == work}
        stale = {work.file for work in desk.work if is_set_anew and is_a_students_copy(work)}
        desk.marks = {
            file: marks
            for file, marks in desk.marks.items()
            if (file in same or is_kept(file)) and file not in stale
        }
        desk.left_out = {path: why for path, why in desk.left_out.items() if is_kept(path)}
        desk.left_out |= delivery.left_out | refusals
        table = self._class_table()
        desk.brought, desk.teachers, desk.papers.earlier = brought, teachers, earlier
        desk.papers.sheets = [each for each in brought.values() if isinstance(each, GradingSheet)]
        if table != self._class_table():
            self.choose_columns([], None)
        desk.is_downloaded &= not desk.marks
        return [f"{path}: {why}" for path, why in refusals.items()]

    def paste_class_list(self, text: str) -> None:
        read_class_list(text)  # One that is refused changes nothing.
        is_same_shape = text.partition("\n")[0] == self._desk.pasted.partition("\n")[0]
        self._desk.pasted = text
        with suppress(SeasonsError):
            if is_same_shape:
                return self.choose_columns(self._desk.name_columns, self._desk.has_headings)
        return self.choose_columns([], None)

    def choose_columns(self, columns: list[int], has_headings: bool | None) -> None:
        desk = self._desk
        class_list = read_class_list(self._class_table(), columns, has_headings)
        desk.name_columns, desk.has_headings = columns, has_headings
        desk.papers.class_list = class_list if class_list.rows else None
        desk.is_downloaded &= not desk.marks

    def _class_table(self) -> Grid:
        latest_first = reversed(self._desk.brought.values())
        files = (each for each in latest_first if isinstance(each, str | list))
        return self._desk.pasted if self._desk.pasted.strip() else next(files, "")

    def answer(self, key: str, answer: list[str] | None) -> None:
        self._desk.papers.answers[key] = answer
        self._desk.is_downloaded = False

    def answer_with_name(self, key: str, typed: str) -> None:
        register = self._book().register
        names = [typed] if register.called(typed) else partners_in(typed) or [typed]
        for name in names:
            if register.is_listed and not register.called(name):
                raise SeasonsError(f"no one student on the class list is called {name}")
        self.answer(key, names)

    # What the page shows and keeps.

    def _book(self) -> Markbook:
        marks = self._desk.marks
        return Markbook([each for some in marks.values() for each in some], self._desk.papers)

    def view(self) -> dict[str, Any]:
        desk, book = self._desk, self._book()
        uploads, class_list = uploads_of(book), desk.papers.class_list
        kinds = {path: _described(paper) for path, paper in desk.brought.items()}
        kinds |= {each.file: _described(each) for each in desk.teachers}
        return {
            "kinds": kinds,
            "leftOut": desk.left_out,
            "pasted": desk.pasted,
            "columns": _columns_of(class_list) if class_list else None,
            "results": tables.results(book, uploads) if desk.marks or book.lessons else "",
            "uploads": [
                [each.sheet.platform, each.sheet.filled_name, bool(each.lessons)]
                for each in uploads
            ],
            "hasFeedback": bool(book.new),
            "isDownloaded": desk.is_downloaded or not (desk.marks or book.lessons),
        }

    def snapshot(self, with_work: bool) -> str:
        for work in self._desk.work:  # Most cells are the lesson's own, and so are stored once.
            work.cells, work.text_cells = (
                [*map(sys.intern, some)] for some in (work.cells, work.text_cells)
            )
        desk = self._desk if with_work else replace(self._desk, work=[])
        return b64encode(zlib.compress(pickle.dumps(desk))).decode()

    def restore(self, snapshot: str) -> None:
        self._desk = pickle.loads(zlib.decompress(b64decode(snapshot)))

    def download(self, kind: str | int) -> str:
        """A file by its name, or a grading sheet by its number."""
        book = self._book()
        if kind == "feedback.zip":
            return b64encode(feedback_archive(book, uploads_of(book))).decode()
        if isinstance(kind, int):  # It has only some of the marks.
            return b64encode(uploads_of(book)[kind].as_file()).decode()
        data = as_csv(book) if kind == "marks.csv" else as_workbook(book)
        self._desk.is_downloaded = True
        return b64encode(data).decode()

    # Marking, and the tournament.

    def teachers_tickets(self) -> list[int]:
        self._set_by, self._under_way = [], {}
        self._need_work()
        return list(range(len(self._desk.teachers)))

    def _need_work(self) -> None:
        if not self._desk.work:
            reasons = [f"{path}: {why}" for path, why in self._desk.left_out.items()]
            raise SeasonsError(". ".join(["there is no notebook among these files", *reasons[:1]]))

    def start_teachers_notebook(self, ticket: int) -> Any:
        notebook = self._desk.teachers[ticket]
        work = teachers_lesson(notebook)
        return self._start(ticket, work, lambda lesson: self._set_by.append((notebook, lesson)))

    def marking_tickets(self, time_limit: float) -> tuple[list[int], int]:
        """The notebooks that have no finished marks yet, and how many there are in all."""
        desk, self._time_limit = self._desk, time_limit
        self._own = desk.papers.with_own(self._set_by)
        held = desk.marks
        desk.marks = {
            work.file: held.get(work.file) or unmarked(work, self._own) for work in desk.work
        }
        desk.marks |= held
        desk.is_downloaded = False
        tickets = [
            ticket
            for ticket, work in enumerate(desk.work)
            if not all(each.is_finished or each.lesson is None for each in desk.marks[work.file])
        ]
        return tickets, sum(not work.is_a_stand_in for work in desk.work)

    def start_marking(self, ticket: int) -> Any:
        desk, work = self._desk, self._desk.work[ticket]

        def keep(marks: list[Marks]) -> None:
            finished = {each.lesson: each for each in desk.marks[work.file] if each.is_finished}
            desk.marks[work.file] = [finished.get(each.lesson, each) for each in marks]
            desk.is_downloaded = False

        return self._start(ticket, marks_for(work, self._own, self._time_limit), keep)

    def playing_tickets(self) -> list[int]:
        """A hand-in that the teacher has set aside does not play."""
        book, self._under_way = self._book(), {}
        counted = {work.file for work in book.new if work not in book.set_aside}
        aside = {work.file for work in book.new} - counted
        self._need_work()
        return [
            at
            for at, work in enumerate(self._desk.work)
            if work.file not in aside and not work.is_a_stand_in
        ]

    def choose_deals(self, count: int, strategy: str) -> list[str]:
        """Returns the names of the built-in players."""
        self._deals, self._entries = tournament.fresh_deals(count), {}
        self._strategies = [strategy] if strategy else list(tournament.STRATEGIES)
        return list(tournament.BUILT_IN)

    def play_built_in(self, name: str) -> None:
        self._entries[name] = tournament.built_in_entry(name, self._deals)

    def start_playing(self, ticket: int) -> Any:
        work = tournament.students_entry(self._desk.work[ticket], self._deals, self._strategies)
        return self._start(ticket, work, lambda entry: self._entries.update({ticket: entry}))

    def resume(self, ticket: int, *reply: Any) -> Any:
        """Give some work the reply to its last order. Returns its next, or None at the end."""
        try:
            steps = self._under_way[ticket]
            return steps.send(Reply(*reply)) if reply else next(steps)
        except StopIteration:
            del self._under_way[ticket]
            return None

    def _start(self, ticket: int, work: NeedsPython[Any], keep: Callable[[Any], None]) -> Any:
        def steps() -> NeedsPython[None]:
            keep((yield from work))

        self._under_way[ticket] = steps()
        return self.resume(ticket)

    def leaderboard(self) -> str:
        return leaderboard(list(self._entries.values()), self._deals)


def _paper_at(path: str, kind: str, others: dict[str, Paper]) -> Paper | None:
    """None for a student's work. Nothing inside a folder or zip file is taken for the teacher's."""
    if kind == "teacher":
        return replace(notebook_at(INBOX / path), file=path)
    if not kind and ("/" in path or not path.lower().endswith(_SPREADSHEETS)):
        return None
    data = (INBOX / path).read_bytes()
    if kind == "class list":
        if not read_class_list(table := table_in(data)).students():
            raise SeasonsError("it has no names in it")
        return table
    if paper := (data.strip() and read_marks(data)) or read_grading_sheet(path, data):
        if isinstance(paper, Earlier) and any(
            isinstance(each, Earlier) for each in others.values()
        ):
            raise SeasonsError("only one file of earlier marks can be added to: remove the other")
        return paper
    if kind:
        raise SeasonsError(_NOT_WHAT_IT_WAS_CHOSEN_AS[kind])
    is_used = any(path.encode() in each.read_bytes() for each in INBOX.glob("*.ipynb"))
    with suppress(SeasonsError):
        class_list = read_class_list(table := table_in(data))
        if class_list.has_headings and len(class_list.students()) > 1 and not is_used:
            return table
    return None


def _described(paper: Paper) -> str:
    if isinstance(paper, Earlier):
        return "your earlier marks"
    if isinstance(paper, GradingSheet):
        return f"{paper.platform}’s grading sheet"
    return "your own exercises" if isinstance(paper, Submission) else "the class list"


def _columns_of(class_list: ClassList) -> dict[str, Any]:
    names = [each.name for each in class_list.students()]
    first = class_list.rows[0]
    return {
        "labels": class_list.headings if class_list.has_headings else first,
        "chosen": class_list.name_columns,
        "hasHeadings": class_list.has_headings,
        "count": len(names),
        "examples": names[:3],
    }
