"""The markbook: the earlier marks and this week's, for each student and each lesson."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Any

from seasons.classroom.markbook.copies import Copy, copies_among
from seasons.classroom.markbook.grading_sheets import GradingSheet
from seasons.classroom.markbook.hand_ins import (
    HandIn,
    earlier_hand_ins,
    hand_in_of,
    is_an_absence,
    lesson_in,
    number_in,
    text_in,
    visible,
)
from seasons.classroom.markbook.register import (
    Query,
    Register,
    Student,
    told_apart,
    with_class_list,
)
from seasons.classroom.markbook.workbook import Earlier
from seasons.classroom.marking.deliveries import Submission
from seasons.classroom.marking.lessons import EVERY_CHECK, Lesson, title_of
from seasons.classroom.marking.marks import NOT_REACHED, Marks, function_in, who
from seasons.classroom.students.class_list import NAME, ClassList, is_a_student, name_in

ABSENT, PERHAPS_ABSENT, NO_MARK, UNDECIDED = (
    "not handed in",
    "not handed in?",
    "no mark",
    "pick a hand-in",
)
_NOT_MARKS = ("", ABSENT, PERHAPS_ABSENT, NO_MARK, UNDECIDED)

StudentsLesson = tuple[Student, str]
"""A cell of the first sheet: a student and a lesson."""


@dataclass
class Papers:
    """What the teacher brings, besides the work."""

    earlier: Earlier = field(default_factory=Earlier)
    class_list: ClassList | None = None
    sheets: list[GradingSheet] = field(default_factory=list)
    answers: dict[str, list[str] | None] = field(default_factory=dict)
    """None takes back one that the workbook remembers."""
    solutions: dict[tuple[str, str], str] = field(default_factory=dict)
    """To the teacher's own exercises, by lesson and name."""

    def with_own(self, set_by: Sequence[tuple[Submission, Lesson]]) -> list[Lesson]:
        """Take note of a teacher's own lessons, each under a name that no other lesson has."""
        taken = {str(name): set[str]() for name in EVERY_CHECK}
        taken |= {name: set(some) for name, some in self.earlier.memory.exercises.items()}
        lessons = []
        for notebook, lesson in set_by:
            exercises = {each.name for each in lesson.exercises}
            names = (f"{lesson.name} ({n})" if n > 1 else str(lesson.name) for n in range(1, 10**6))
            name = next(name for name in names if exercises & taken.get(name, exercises))
            taken[name] = set()
            lessons.append(lesson._replace(name=name))
            self.solutions |= {
                (name, each): function_in(notebook.cells, each) for each in exercises
            }
        return lessons


class Markbook:
    def __init__(self, marks: Sequence[Marks], papers: Papers) -> None:
        self.papers, self._memory = papers, papers.earlier.memory
        answers = self._memory.answers | papers.answers
        self.answers = {key: answer for key, answer in answers.items() if answer is not None}
        self.new = [hand_in_of(each) for each in marks]
        self.earlier = list(earlier_hand_ins(papers.earlier.rows, self._memory.rows))
        self._enrol()
        self.register.place([*self.earlier, *self.new])
        self.questions = list(self.register.questions.values())
        self.remarks: list[str] = []
        """What the teacher should know of the earlier marks."""
        self.set_aside: set[HandIn] = set()
        """Those that another hand-in has displaced."""
        self.displaced: dict[HandIn, HandIn] = {}
        """The earlier hand-in whose row a new one takes over."""
        self.lessons: dict[str, float | None] = {}
        """What each is out of."""
        for work in [*self.earlier, *sorted(self.new, key=_in_order)]:
            if work.lesson:
                self.lessons[work.lesson] = work.out_of or self.lessons.get(work.lesson)
        self.counted = self._choose()
        self.marked = self._what_marking_gives()
        """Each cell of the first sheet, before the teacher's corrections."""
        self.cells = {place: self._cell(place, value) for place, value in self.marked.items()}
        self.remarks += [slip for lesson in self.lessons for slip in self._slips_in(lesson)]

    @property
    def students(self) -> list[Student]:
        return self.register.students

    @property
    def new_lessons(self) -> list[str]:
        marked_now = {work.lesson for work in self.new}
        return [lesson for lesson in self.lessons if lesson in marked_now]

    def name_of(self, work: HandIn) -> str:
        names = [student.name for student in self.register.owners[work]]
        return " and ".join(names) or who(work.typed, work.origin)

    def out_of(self, place: StudentsLesson) -> float | None:
        """A teacher's own lesson may have had another total when this student's was marked."""
        counted = self.counted.get(place)
        return (counted and counted[0].out_of) or self.lessons[place[1]]

    def missing(self) -> dict[str, list[Student]]:
        """Who has not handed in each of the lessons that were marked now."""
        found = {
            lesson: [s for s in self.students if self.cells[s, lesson] in (ABSENT, PERHAPS_ABSENT)]
            for lesson in self.new_lessons
        }
        return {lesson: students for lesson, students in found.items() if students}

    def warnings(self) -> dict[HandIn, list[str]]:
        found = {work: list(work.marks.doubts) for work in self.new if work.marks}
        for work in self.register.misnamed:
            found[work].append(f"the names differ: {work.typed} was typed in the notebook")
        for work in self.new:
            if work.marks and not work.lesson:
                found[work] += work.marks.notes
        return {work: some for work, some in found.items() if some and work not in self.set_aside}

    @cached_property
    def copies(self) -> list[Copy]:
        owners = self.register.owners

        def are_partners(first: HandIn, second: HandIn) -> bool:
            is_one_name = first.typed and first.typed == second.typed and not first.origin
            return bool(is_one_name or {*owners[first]} & {*owners[second]})

        counted = [work for work in self.new if work not in self.set_aside]
        return list(copies_among(counted, self.papers.solutions, are_partners))

    def describe(self, copy: Copy) -> str:
        one, other = (w and (self.name_of(w) or w.file) for w in (copy.work, copy.source))
        source = f"{other}’s" if copy.source else "the worked solution, or its last hint filled in"
        return f"{one}, {title_of(copy.work.lesson)}: answers are the same as {source}"

    @property
    def kept(self) -> list[HandIn]:
        """The earlier hand-ins and the new, but for those that were set aside."""
        return [work for work in [*self.earlier, *self.new] if work not in self.set_aside]

    def _enrol(self) -> None:
        papers, memory = self.papers, self._memory
        students: list[Student] = []
        for line, row in enumerate(papers.earlier.class_rows):
            cells = {heading: text_in(cell) for heading, cell in row.items()}
            names = [cells.get(heading, "") for heading in memory.name_columns]
            name = name_in(names) if memory.is_listed else " ".join(names).strip()
            about = {heading: cell for heading, cell in cells.items() if not lesson_in(heading)}
            is_known = name in memory.cells or any(
                cells[heading] and (line, heading) not in papers.earlier.formulas
                for heading in cells.keys() - about.keys()
            )
            is_below_a_gap = students and students[-1].line != line - 1  # As notes and totals are.
            if is_a_student(name) and (is_known or not is_below_a_gap):
                students.append(Student(name, about, line))
        told_apart(students)
        renamed = self._renamed(students)
        for each in students:
            each.was = renamed.get(each, each.name)
            each.former = memory.former.get(each.was, []) + [each.was] * (each in renamed)
            each.has_left = each.name in memory.left
            each.is_only_a_name = memory.left.get(each.name) is False
        class_list = papers.class_list or self._list_in_a_sheet()
        self.name_columns = memory.name_columns or [NAME]
        if class_list:
            listed = [class_list.headings[column] for column in class_list.name_columns]
            self.name_columns = memory.name_columns or listed
            students = with_class_list(students, class_list, memory.is_listed)
            told_apart(students)
            for each in students if memory.is_listed and not papers.class_list else ():
                each.has_left &= each.was in memory.left  # The sheet may be one group's, or old.
        elif not papers.earlier.class_rows:  # The last release gave absent students a row.
            absent = (row for row in papers.earlier.rows if is_an_absence(row))
            names = [text_in(row.get("student")) for row in absent]
            students = [Student(name, {NAME: name}) for name in dict.fromkeys(names) if name]
        self.register = Register(students, bool(class_list) or memory.is_listed, self.answers)
        for sheet in papers.sheets:
            listed_as = {sheet.numbers[line]: each for line, each in sheet.students().items()}
            self.register.give_numbers(sheet.platform, listed_as)

    def _renamed(self, students: list[Student]) -> dict[Student, str]:
        """A new name stands for one that has gone, if only those two have the same marks."""
        written, rows = self._memory.cells, self.papers.earlier.class_rows
        gone, come = defaultdict(list), defaultdict(list)
        for name in written.keys() - {each.name for each in students}:
            gone[_marks_among((title_of(k), cell) for k, cell in written[name].items())].append(
                name
            )
        for each in (each for each in students if each.name not in written):
            cells = ((lesson_in(k), cell) for k, cell in rows[each.line or 0].items())
            come[_marks_among((found[0], cell) for found, cell in cells if found)].append(each)
        return {
            come[marks][0]: names[0]
            for marks, names in gone.items()
            if marks and len(names) == len(come[marks]) == 1
        }

    def _list_in_a_sheet(self) -> ClassList | None:
        """A grading sheet serves as the class list, unless the markbook has one from elsewhere."""
        sheets, rows = self.papers.sheets, self.papers.earlier.class_rows
        if not sheets:
            return None
        class_list = sheets[0].class_list()
        columns = {*class_list.headings}
        is_the_source = len(sheets) == 1 < len(columns) and rows and columns <= rows[0].keys()
        return class_list if is_the_source or not self._memory.is_listed else None

    def _choose(self) -> dict[StudentsLesson, list[HandIn]]:
        """The hand-ins that count. A finished mark gives way only to a later finished one."""
        owners = self.register.owners
        by_file = defaultdict(list)
        for old in self.earlier:
            by_file[old.file, old.lesson].append(old)
        for work in self.new:  # The same file again, perhaps under another name by now.
            for old in [*by_file[work.file, work.lesson], *by_file[work.file, ""]]:
                suspects = self.register.suspects[work]
                is_empty = old.mark is None and not owners[old]
                if suspects and (suspects, work.mark) == (owners[old], old.mark):
                    self.set_aside.add(work)  # A CSV file has the answer, but not the question.
                elif work.origin or old.typed == work.typed or is_empty:
                    if old.lesson == work.lesson:
                        owners[old] = owners[work] or owners[old]
                    if not (owners[old] and old.lesson):
                        self._displace([old], [work])
        groups: dict[StudentsLesson, list[HandIn]] = defaultdict(list)
        for work in self.kept:
            for student in owners[work] if work.lesson else ():
                groups[student, work.lesson].append(work)
        counted = {place: self._among(place, rivals) for place, rivals in groups.items()}
        kept = {work for some in counted.values() for work in some}
        self.set_aside |= {work for some in groups.values() for work in some}
        self.set_aside -= kept
        live = {key for work, key in self.register.asked.items() if work not in self.set_aside}
        self.questions = [q for q in self.questions if q.kind == "pick" or q.key in live]
        return counted

    def _displace(self, earlier: list[HandIn], new: list[HandIn]) -> list[HandIn]:
        """Those that are kept."""
        stands = [old for old in earlier if old.is_corrected]
        if not stands and all(work.mark is None for work in new):
            stands = [old for old in earlier if old.mark is not None]
        self.set_aside |= {*(new if stands else earlier)}
        if not stands:
            self.displaced |= dict(zip(new, earlier, strict=False))
        return stands or new

    def _among(self, place: StudentsLesson, rivals: list[HandIn]) -> list[HandIn]:
        student, lesson = place
        whose = f"{student.name}, {title_of(lesson)}"
        earlier, new = ([w for w in rivals if bool(w.marks) is now] for now in (False, True))
        if len(rivals := new or earlier) > 1:
            key = f"pick|{lesson}|{student.name}"
            picked = [work for work in rivals if [work.file] == self.answers.get(key)][:1]
            options = {f"{work.file} ({mark_in_words(work)})": [work.file] for work in rivals}
            text = f"{whose}: there are {len(rivals)} hand-ins. Which counts?"
            answer = [picked[0].file] if picked else None
            self.questions.append(Query("pick", key, lesson, text, options, answer))
            rivals = picked or rivals
        if not (new and earlier):
            return rivals
        kept, before, now = self._displace(earlier, rivals), earlier[-1].mark, rivals[0].mark
        if kept is not rivals and NOT_REACHED not in rivals[0].row["notes"] and now != kept[0].mark:
            why = "your correction" if kept[0].is_corrected else "the earlier mark"
            stands, gave = mark_in_words(kept[0]), mark_in_words(rivals[0])
            self.remarks.append(f"{whose}: {why}, {stands}, was kept; marking gave {gave}")
        elif kept is rivals and now is not None and before is not None and now < before:
            self.remarks.append(f"{whose}: the mark fell from {before:g} to {now:g}")
        return kept

    def _what_marking_gives(self) -> dict[StudentsLesson, Any]:
        values: dict[StudentsLesson, Any] = {
            (student, lesson): "" if student.has_left else ABSENT
            for student in self.students
            for lesson in self.lessons
        }
        lessons_from: dict[str, set[str]] = defaultdict(set)
        for work in self.new:
            lessons_from[_export_of(work)] |= {work.lesson} - {""}
        for work in self.kept:
            # Something that is no lesson was meant for the one that came with it.
            meant = lessons_from[_export_of(work)] if work.marks else set()
            for lesson in {work.lesson} if work.lesson else meant:
                values |= {(each, lesson): PERHAPS_ABSENT for each in self.register.suspects[work]}
                values |= {(each, lesson): NO_MARK for each in self.register.owners[work]}
        for place, rivals in self.counted.items():
            marks = {work.mark for work in rivals}
            mark = marks.pop() if len(marks) == 1 else UNDECIDED
            values[place] = NO_MARK if mark is None else mark
        return values

    @cached_property
    def headings(self) -> dict[str, str]:
        """Of each lesson's column."""
        theirs = [each for row in self.papers.earlier.class_rows[:1] for each in row]
        earlier = {each: each for each in theirs}  # The teacher may have headed a column for it.
        earlier |= {found[0]: each for each in reversed(theirs) if (found := lesson_in(each))}
        return {
            lesson: earlier.get(title := title_of(lesson))
            or visible(f"{title} (out of {out_of:g})" if out_of else title)
            for lesson, out_of in self.lessons.items()
        }

    def _before(self, place: StudentsLesson) -> Any:
        student, lesson = place
        if student.line is None:
            return None
        return self.papers.earlier.class_rows[student.line].get(self.headings[lesson])

    @cached_property
    def _moved(self) -> set[tuple[str, str]]:
        """The names and lessons whose earlier hand-in has turned out to be another student's."""
        return {
            (name, work.lesson)
            for work in self.earlier
            if self.register.is_settled(work)
            for name in {*work.owners} - {each.was for each in self.register.owners[work]}
        }

    def _cell(self, place: StudentsLesson, value: Any) -> Any:
        """What the first sheet shows. Whatever the teacher typed there stands."""
        (student, lesson), before = place, self._before(place)
        written = self._memory.cells.get(student.was, {}).get(lesson)
        is_ours = text_in(before) in ("", text_in(written)) or (
            written is None and before in _NOT_MARKS
        )
        if not is_ours or (student.line, self.headings[lesson]) in self.papers.earlier.formulas:
            is_news = any(work.marks for work in self.counted.get(place, ()))
            if is_news and value not in (*_NOT_MARKS, written, before):
                self.remarks.append(
                    f"{student.name}, {title_of(lesson)}: your correction, "
                    f"{text_in(before) or 'a formula'}, was kept; marking gave {value:g}"
                )
            return before
        is_less = value in _NOT_MARKS and (
            before not in _NOT_MARKS or (before, value) == (NO_MARK, ABSENT)
        )
        if is_less and before is not None and (student.was, lesson) not in self._moved:
            self.marked[place] = before
            return before
        return before if value == "" and before == ABSENT else value

    def _slips_in(self, lesson: str) -> Iterator[str]:
        """What looks like an accident in the teacher's changes to a lesson's column."""
        title, heading, out_of = title_of(lesson), self.headings[lesson], self.lessons[lesson]
        written = {
            student: cells[lesson]
            for student in self.students
            if lesson in (cells := self._memory.cells.get(student.was, {}))
        }
        if written and heading not in self.papers.earlier.class_rows[0]:
            yield (
                f"{title}: no column is headed “{heading}” any more, so one is added. If you "
                "renamed it, your corrections there do not count until that heading is back"
            )
            return
        if out_of and (headed := lesson_in(heading)) and headed[1] != out_of:
            yield f"{title}: its heading is “{heading}”, but its marks count as out of {out_of:g}"
        pairs = (
            (text_in(self._before((each, lesson))), text_in(was)) for each, was in written.items()
        )
        changed = [(now, was) for now, was in pairs if now != was]
        if changed and Counter(now for now, _ in changed) == Counter(was for _, was in changed):
            yield (
                f"{title}: {len(changed)} marks have changed places. If their column was sorted "
                "without the names, empty its cells, and the marks come back"
            )
        for student in self.students:
            cell, most = self.cells[student, lesson], self.out_of((student, lesson))
            if most and (isinstance(cell, date) or (number_in(cell) or 0) > most):
                yield f"{student.name}, {title}: {text_in(cell)} is not a mark out of {most:g}"


def mark_in_words(work: HandIn) -> str:
    if work.mark is None:
        return NO_MARK
    return f"{work.mark:g} of {work.out_of:g}" if work.out_of else f"{work.mark:g}"


def _marks_among(cells: Iterable[tuple[str, Any]]) -> frozenset[tuple[str, float | None]]:
    return frozenset(
        (title, number_in(cell)) for title, cell in cells if number_in(cell) is not None
    )


def _in_order(work: HandIn) -> tuple[bool, int, str]:
    return not work.lesson.isdecimal(), len(work.lesson) * work.lesson.isdecimal(), work.lesson


def _export_of(work: HandIn) -> str:
    return work.origin.folder if work.origin else ""
