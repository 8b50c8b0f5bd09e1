"""Deciding the marks of one notebook, apart from the Python that runs it.

The notebook is run first. Then each answer is tried on the cases that the student was shown, which
settles all that their feedback will quote. Only then is any answer given a hidden case.
"""

from __future__ import annotations

import re
from collections.abc import Coroutine, Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath
from random import Random
from typing import Any, TypeVar

from seasons.classroom.authoring.cases import cases_from, own_lesson
from seasons.classroom.checking import Report, report_on
from seasons.classroom.marking.deliveries import Submission
from seasons.classroom.marking.lessons import Lesson, is_a_students_copy
from seasons.classroom.marking.orders import (
    TIME_LIMIT,
    NeedsPython,
    PythonEndedError,
    reply_to,
    start,
)
from seasons.classroom.students.names import LONGEST, naming_cell
from seasons.engine import SeasonsError

T = TypeVar("T")

STATEMENT_WORK = 30_000_000
"""Calls and turns of loops, for a statement at the top level of a student's cell."""
MOST_RUNS = 4
_LONGEST_NOTE = 400


@dataclass
class Judgement:
    """What marking one lesson of one notebook gave."""

    lesson: Lesson
    reports: dict[str, Report]
    """One for every exercise, by its name. "not checked" is no mark, and never a zero."""
    student: str = ""
    """The name that the notebook's code gave to `student`."""
    notes: list[str] = field(default_factory=list)
    """On the notebook as a whole, for the student and the teacher."""
    doubts: list[str] = field(default_factory=list)
    """For the teacher, under "Please check". Whatever has no mark is explained here."""


class NotebookRun:
    """Runs a notebook's cells, again if need be, without those that ended an earlier Python."""

    def __init__(self, work: Submission, time_limit: float, most_work: int | None = None) -> None:
        self._work, self._time_limit = work, time_limit
        self._most_work = most_work or STATEMENT_WORK
        self._ended: dict[int, str] = {}
        self._filled_memory: dict[int, list[int]] = {}
        self.student = ""
        self.notes: list[str] = []
        self.faults: list[str] = []
        """Those of the notes that ended a cell."""
        self.doubts: list[str] = []
        """Those of the faults that another computer might not have met."""

    def run(self) -> NeedsPython[bool]:
        """Whether it came to the last cell. If not, another run will get further."""
        self.notes, self.faults, self.doubts = [], [], []
        try:
            yield from start(self._work.cells, self._work.beside, self._time_limit)
        except PythonEndedError:
            self.doubts.append("Python did not start in time")
            return False
        named_in = naming_cell(self._work.cells)
        for number, source in enumerate(self._work.cells, start=1):
            if number in self._ended:
                self._note_fault(number, self._ended[number], is_doubt=True)
                continue
            left_out = self._filled_memory.setdefault(number, [])
            order = {"do": "cell", "source": source, "left_out": left_out, "work": self._most_work}
            try:
                reply = yield from reply_to(order)
            except PythonEndedError as end:
                self._ended[number] = str(end)
                self._note_fault(number, str(end), is_doubt=True)
                return False
            outcome = reply if isinstance(reply, dict) else {}
            if isinstance(notes := outcome.get("notes"), list):
                self.notes += [_note(number, note) for note in dict.fromkeys(map(str, notes[:20]))]
            if isinstance(statement := outcome.get("memory"), int):
                left_out.append(statement)
                self._note_fault(number, "filled the memory", is_doubt=True)
                return False
            if "fault" in outcome:
                self._note_fault(number, outcome["fault"], is_doubt="clock" in outcome)
            if number == named_in:
                self.student = str(outcome.get("student", ""))[:LONGEST].strip()
        return True

    def _note_fault(self, number: int, fault: object, is_doubt: bool) -> None:
        self.notes.append(note := _note(number, fault))
        self.faults.append(note)
        self.doubts += [note] if is_doubt else []


def _note(number: int, text: object) -> str:
    return f"code cell {number} {text}"[:_LONGEST_NOTE]


def handles_of(names: Sequence[str], as_checked: bool) -> NeedsPython[dict[str, list[int]]]:
    """For each function that there is: as it was last checked, and as it was written after that."""
    reply = yield from reply_to({"do": "find", "names": names, "as_checked": as_checked})
    found = {}
    for name in names:
        match reply.get(name) if isinstance(reply, dict) else None:
            case [int()] | [int(), int()] as handles:
                found[name] = list(handles)
    return found


def carried_out(check: Coroutine[Any, Any, T]) -> NeedsPython[T | None]:
    """What a check returns, or None where it waits for the hidden cases. It can then go on."""
    reply = None
    try:
        while order := check.send(reply):
            reply = yield from reply_to(order)
    except StopIteration as end:
        answer: T = end.value
        return answer
    return None


def judged(
    work: Submission, lessons: Sequence[Lesson], time_limit: float = TIME_LIMIT
) -> NeedsPython[list[Judgement]]:
    """Run a notebook, and mark each of these lessons in it."""
    notebook, judge = NotebookRun(work, time_limit), _Judge(work, lessons)
    for _ in range(MOST_RUNS):
        if (yield from notebook.run()) and (yield from judge.try_answers()):
            break
    return [_judgement(work, notebook, judge, at) for at in range(len(lessons))]


class _Judge:
    def __init__(self, work: Submission, lessons: Sequence[Lesson]) -> None:
        self.lessons = lessons
        self.reports: dict[tuple[int, str], list[Report | None]] = {}
        """By the lesson's index and the exercise: one for each version, once it is known."""
        self._seed = "\n".join(work.cells).encode(errors="replace")

    def try_answers(self) -> NeedsPython[bool]:
        """Whether it got through them. If not, the next Python is spared the one that ended it."""
        names = [each.name for lesson in self.lessons for each in lesson.exercises]
        try:
            handles = yield from handles_of(names, as_checked=True)
        except PythonEndedError:
            return False
        checks = []
        for at, lesson in enumerate(self.lessons):
            for exercise in lesson.exercises:
                versions = handles.get(exercise.name, [])
                known = self.reports.setdefault((at, exercise.name), [None] * len(versions))
                for version, handle in enumerate(versions[: len(known)]):
                    # The code is in the seed, so a table of the hidden cases would change them.
                    dice = Random(exercise.name.encode() + self._seed)
                    check = report_on(exercise, lesson.exercises, handle, dice)
                    checks.append((exercise.name, known, version, check))
        try:
            for _ in ("the cases that are shown", "the hidden ones"):
                for name, known, version, check in checks:
                    if known[version] is None and not any(known[:version]):
                        try:
                            known[version] = yield from carried_out(check)
                        except PythonEndedError as end:
                            why = f"{name} {end}."
                            known[version] = Report("not checked", why, doubt=why)
                            return False
                        except Exception as error:  # One answer must not end a class's marking.
                            why = f"The answer of {name} could not be judged"
                            known[version] = Report(
                                "not checked", f"{why}.", doubt=f"{why}: {error!r}"
                            )
        finally:
            for *_, check in checks:
                check.close()
        return True


def _judgement(work: Submission, notebook: NotebookRun, judge: _Judge, at: int) -> Judgement:
    lesson, reports, doubts = judge.lessons[at], {}, list(notebook.doubts)
    for name in [exercise.name for exercise in lesson.exercises]:
        versions = judge.reports.get((at, name), [None])
        report = _best(versions) if versions else _undefined(name, work)
        if report.status == "failed" and (cause := [*notebook.doubts, *_lacking(work)][:1]):
            doubt = f"{name} fails, but perhaps only because {cause[0]}. {report.message}"
            report = Report("not checked", f"Your teacher needs to look at {name}.", doubt=doubt)
        reports[name] = replace(report, case=None)
        if report.doubt:
            doubts.append(f"no mark: {report.doubt}" if report.status != "failed" else report.doubt)
    return Judgement(lesson, reports, notebook.student, list(notebook.notes), doubts)


def _lacking(work: Submission) -> list[str]:
    return [
        f"it was not given {name}, which lies among other people's files (if that is this "
        "student's own, put it in a folder with their notebook)"
        for name in work.withheld
    ]


def _best(versions: Sequence[Report | None]) -> Report:
    """The last check counts, unless the answer was then written again and is better for it."""
    first, last = versions[0], versions[-1]
    if first:
        return first
    if first is None or last is None:
        why = f"Python ended {MOST_RUNS} times before this exercise was marked."
        return Report("not checked", why, doubt=why)
    is_better = last or last.status == "not checked" or (last.points or 0) > (first.points or 0)
    return last if is_better or first.status == "not started" else first


def _undefined(name: str, work: Submission) -> Report:
    """A folded solution has the same `def`, but between fences."""
    outside_fences = (re.sub(r"(?s)```.*?```", "", cell) for cell in work.text_cells)
    if any(re.search(rf"(?m)^[# ]*def {re.escape(name)}\(", text) for text in outside_fences):
        why = (
            f"{name} is in a text cell, so it never ran. Select that cell, change its type from "
            "Markdown or Raw to Code, and hand the notebook in again."
        )
        return Report("failed", why, doubt=why)
    return Report("failed", f"{name} is not defined")


def teachers_lesson(work: Submission, time_limit: float = TIME_LIMIT) -> NeedsPython[Lesson]:
    """The exercises that a teacher's notebook sets. It gets every file that it names."""
    problem = work.problem
    if is_a_students_copy(work):
        problem = "this is the students' copy, which lacks the hidden cases"
    if not problem:
        with_all = replace(work, beside=work.withheld | work.beside)
        notebook = NotebookRun(with_all, time_limit, 20 * STATEMENT_WORK)
        yield from notebook.run()
        problem = [*notebook.faults, *notebook.doubts, ""][0]
    if not problem:
        try:
            text = str((yield from reply_to({"do": "cases"})))
        except PythonEndedError as end:
            problem = f"it {end}"
        else:
            if exercises := own_lesson(cases_from(text)):
                return Lesson(PurePosixPath(work.file).stem, exercises, text)
            problem = "it has no @exercise"
    raise SeasonsError(f"cannot take exercises from {work.file!r}: {problem}")
