"""A notebook's marks, as plain values: one set for each lesson that it holds."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from seasons.classroom.checking import Report
from seasons.classroom.marking.deliveries import Submission
from seasons.classroom.marking.judge import Judgement, judged
from seasons.classroom.marking.lessons import Lesson, lessons_in, mismatch, why_no_lesson
from seasons.classroom.marking.orders import TIME_LIMIT, NeedsPython
from seasons.classroom.students.names import are_same
from seasons.classroom.students.platforms import Origin

NOT_REACHED = "not reached: marking had not come to this notebook"


class Marked(NamedTuple):
    """One exercise of one notebook."""

    name: str
    title: str
    worth: float | None
    """None for a stretch task, which is no part of the mark."""
    report: Report
    code: str = ""
    """The student's function."""


@dataclass
class Marks:
    file: str
    student: str = ""
    """The name that was typed."""
    lesson: int | str | None = None
    exercises: list[Marked] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """On the notebook as a whole, for the student and the teacher."""
    origin: Origin | None = None
    doubts: list[str] = field(default_factory=list)
    """What the teacher should look at before trusting this mark."""

    @property
    def is_finished(self) -> bool:
        """If not, there is no mark, which is never the same as a mark of 0."""
        counted = [each for each in self.exercises if each.worth is not None]
        return bool(counted) and all(each.report.status != "not checked" for each in counted)

    def score(self, in_points: bool = False) -> tuple[float, float]:
        """So many out of so many, without the stretch task."""
        worths = [
            (each.worth if in_points else 1, each.report)
            for each in self.exercises
            if each.worth is not None
        ]
        won = sum(
            worth if report else max(0, min(worth, report.points or 0)) * in_points
            for worth, report in worths
        )
        return round(won, 6), round(sum(worth for worth, _ in worths), 6)


def marks_for(
    work: Submission, own: Sequence[Lesson] = (), time_limit: float = TIME_LIMIT
) -> NeedsPython[list[Marks]]:
    """`own` has the lessons that the teacher's notebooks set."""
    if not (lessons := lessons_in(work, own)):
        return unmarked(work, own)
    return [_marks(work, own, each) for each in (yield from judged(work, lessons, time_limit))]


def unmarked(work: Submission, own: Sequence[Lesson] = ()) -> list[Marks]:
    """What can be said of a notebook without running it."""
    if lessons := lessons_in(work, own):
        unreached = Report("not checked", "Marking has not come to this notebook.")
        reports = {each.name: unreached for lesson in lessons for each in lesson.exercises}
        return [
            _marks(work, own, Judgement(each, reports, notes=[NOT_REACHED])) for each in lessons
        ]
    why = work.problem or mismatch(work, own) or why_no_lesson(work)
    return [Marks(work.file, work.typed_name, notes=[why], origin=work.origin)]


def _marks(work: Submission, own: Sequence[Lesson], judgement: Judgement) -> Marks:
    exercises = [
        Marked(
            each.name,
            each.title,
            each.points if each.number else None,
            replace(judgement.reports[each.name], case=None, exercise=None, lesson=()),
            function_in(work.cells, each.name),
        )
        for each in judgement.lesson.exercises
    ]
    student, notes = judgement.student or work.typed_name, judgement.notes
    if not (student or work.origin):
        notes = [*notes, "no name was given"]
    doubts = [*filter(None, [mismatch(work, own)]), *judgement.doubts]
    if work.origin and work.origin.is_draft:
        doubts.append("it is a draft, which was never handed in")
    return Marks(work.file, student, judgement.lesson.name, exercises, notes, work.origin, doubts)


def function_in(cells: Sequence[str], name: str) -> str:
    """The text of a function as it was last written, whatever else its cell holds."""
    pattern = rf"(?m)^def {re.escape(name)}\(.*(?:\n(?:[ \t)#].*)?$)*"
    for cell in reversed(cells):
        if f"def {name}(" in cell and (found := re.findall(pattern, cell.replace("\r", ""))):
            return str(found[-1]).rstrip()
    return ""


def who(typed: str, origin: Origin | None) -> str:
    """The platform's name for a student, spelt as they typed it if that is the same name."""
    return typed if origin is None or are_same(origin.name, typed) else origin.name
