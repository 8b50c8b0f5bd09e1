"""Filling in a platform's grading sheet from the markbook."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from seasons.classroom.markbook.book import ABSENT, PERHAPS_ABSENT, Markbook
from seasons.classroom.markbook.grading_sheets import GradingSheet
from seasons.classroom.markbook.hand_ins import number_in, text_in
from seasons.classroom.markbook.register import Query, Student
from seasons.classroom.marking.lessons import title_of
from seasons.classroom.students.names import plain_words


class Upload:
    """A grading sheet with the marks in it, and what the teacher should know of them."""

    def __init__(self, book: Markbook, sheet: GradingSheet) -> None:
        self.sheet, self._book = sheet, book
        self.questions: list[Query] = []
        self.remarks: list[str] = []
        self.cells: dict[tuple[int, int], str] = {}
        self.lessons: dict[int, str] = {}
        """The lesson that goes into each column."""
        self._senders = self._find_senders()
        self.lines = self._find_lines()
        """Each student's row."""
        lessons = book.new_lessons or list(book.lessons)
        for lesson in lessons:
            self._choose_column(lesson, lessons)
        for column, lesson in self.lessons.items():
            self._fill(column, lesson)

    def as_file(self) -> bytes:
        return self.sheet.filled(self.cells)

    def _find_senders(self) -> list[tuple[int, str, list[Student]]]:
        """The row, lesson and owners of each hand-in that has a number of this sheet's."""
        sheet, listed = self.sheet, self.sheet.students()
        lines = {number: line for line, number in sheet.numbers.items()}
        found = []
        for work, owners in self._book.register.owners.items():
            origin = work.origin
            if origin and origin.platform == sheet.platform and origin.number in lines:
                line = lines[origin.number]
                # In Moodle, it may be a group's number, or one from another assignment.
                is_theirs = line in listed and origin.could_be_from(listed[line].name)
                if is_theirs or sheet.platform != "Moodle":
                    found.append((line, work.lesson, owners))
        return found

    def _find_lines(self) -> dict[Student, int]:
        lines = {number: line for line, number in self.sheet.numbers.items()}
        found = {
            student: lines[number]
            for student in self._book.students
            for platform, number in sorted(student.numbers)
            if platform == self.sheet.platform and number in lines
        }
        taken = set(found.values())
        for line, _, owners in self._senders:  # The teacher may have said who this is.
            if len(owners) == 1 and owners[0] not in found and line not in taken:
                found[owners[0]] = line
                taken.add(line)
        claims = Counter(found.values())
        return {student: line for student, line in found.items() if claims[line] == 1}

    def _choose_column(self, lesson: str, lessons: list[str]) -> None:
        sheet, key = self.sheet, f"column|{self.sheet.key}|{lesson}"
        headings = {sheet.headings[column]: column for column in sheet.columns}
        answer = self._book.answers.get(key)
        if answer is None or not {*answer} <= {*headings}:
            answer = self._certain_column(lesson, lessons)
        if answer and self.lessons.setdefault(headings[answer[0]], lesson) != lesson:
            answer = None
        text = f"{sheet.file}: which column takes the marks for {title_of(lesson)}?"
        options = {heading: [heading] for heading in headings}
        options["None of them"] = []
        self.questions.append(Query("column", key, lesson, text, options, answer))

    def _certain_column(self, lesson: str, lessons: list[str]) -> list[str] | None:
        sheet = self.sheet
        if sheet.platform == "Moodle":
            times = Counter(each for _, each, _ in self._senders if each)
            if times and (commonest := times.most_common(1)[0])[1] > times.total() / 2:
                return [sheet.headings[next(iter(sheet.columns))]] * (commonest[0] == lesson)
        titles = {column: " ".join(plain_words(sheet.title(column))) for column in sheet.columns}
        ours = re.compile(rf"\b{re.escape(' '.join(plain_words(title_of(lesson))))}\b")
        named = [column for column, title in titles.items() if ours.search(title)]
        if not named and sheet.platform == "Blackboard":  # Its files' names begin with the title.
            parcels = [
                work.origin.parcel.rpartition("/")[2]
                for work in self._book.new
                if work.origin and work.lesson == lesson
            ]
            named = [
                c
                for c in titles
                if parcels and all(each.startswith(f"{sheet.title(c)}_") for each in parcels)
            ]
        if not named and len(lessons) == len(titles) == 1:
            [(column, title)] = titles.items()
            is_empty = not any(sheet.rows[line][column].strip() for line in sheet.numbers)
            is_anothers = re.search(r"\b(lesson|project) \d", title) or (
                sheet.platform == "Moodle" and any(work.origin for work in self._book.new)
            )
            named = [column] if is_empty and not is_anothers else []
        return [sheet.headings[named[0]]] if len(named) == 1 else None

    def _fill(self, column: int, lesson: str) -> None:
        """Whoever has no mark keeps the cell that they had."""
        sheet, book = self.sheet, self._book
        if not sheet.columns[column]:
            heading = sheet.headings[column]
            self.remarks.append(f"{sheet.file}: {heading} has no maximum, so marks were not scaled")
        unfit = defaultdict(list)
        for student in book.students:
            cell, line = book.cells[student, lesson], self.lines.get(student)
            whose = f"{sheet.file}: {student.name}, {title_of(lesson)}"
            mark = number_in(cell)
            out_of = book.out_of((student, lesson)) or 0
            if cell in ("", ABSENT, PERHAPS_ABSENT):
                continue
            if line is None:
                self.remarks.append(f"{whose}: the sheet has no row that is surely theirs")
            elif mark is None or mark < 0 or (sheet.platform == "Moodle" and mark > out_of):
                unfit[text_in(cell)].append(student.name)
            else:
                before, now = sheet.rows[line][column].strip(), sheet.written(column, mark, out_of)
                if before.upper() == "EX":
                    self.remarks.append(f"{whose}: left as excused")
                    continue
                if number_in(before) not in (None, number_in(now)):
                    self.remarks.append(f"{whose}: {now} replaces {before}")
                self.cells[line, column] = now
        for text, names in unfit.items():
            whose = f"{sheet.file}: {'; '.join(names)}, {title_of(lesson)}"
            self.remarks.append(f"{whose}: left as it was, since the markbook has “{text}”")


def uploads_of(book: Markbook) -> list[Upload]:
    return [Upload(book, sheet) for sheet in book.papers.sheets]


def questions_in(book: Markbook, uploads: Sequence[Upload]) -> list[Query]:
    """Every one, answered or not."""
    return [*book.questions, *(question for each in uploads for question in each.questions)]


def remarks_in(book: Markbook, uploads: Sequence[Upload]) -> list[str]:
    return [*book.remarks, *(remark for each in uploads for remark in each.remarks)]
