"""Which lessons a notebook holds. This is told from its code, without running it."""

from __future__ import annotations

import ast
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from seasons.classroom.authoring.cases import Cases, cases_from
from seasons.classroom.exercises import LESSONS
from seasons.classroom.marking.deliveries import Submission
from seasons.classroom.projects import PROJECTS
from seasons.classroom.tester import Exercise
from seasons.engine import SeasonsError

EVERY_CHECK: dict[int | str, list[Exercise]] = {**LESSONS, **PROJECTS}  # type: ignore[dict-item]


class Lesson(NamedTuple):
    name: int | str
    """Our number for it, "project 1" and so on, or the name of the teacher's notebook."""
    exercises: Sequence[Exercise]
    cases: str = ""
    """A teacher's own, the hidden ones too."""


def title_of(lesson: int | str) -> str:
    name = str(lesson)
    if name.isdecimal():
        return f"Lesson {name}"
    return name.capitalize() if name in PROJECTS else name


def lessons_in(work: Submission, own: Sequence[Lesson] = ()) -> list[Lesson]:
    """Told by the functions defined, since files get renamed and lose their metadata."""
    ours = [Lesson(*named) for named in EVERY_CHECK.items()]
    closest = _closest(work, own)
    lessons = [*ours, closest] if closest else ours
    if not _imports_seasons(work):  # Other courses have a `score` too, but no `check(score)`.
        checked = _names(work, r"\bcheck\(\s*")
        return [lesson for lesson in lessons if _share(lesson, checked) > 0.5]
    named = _names(work, r"\b(?:def\s+|check\(\s*)")
    if is_a_students_copy(work):  # The teacher may have added to one of our lessons.
        others = named - {cases["name"] for cases in _cases_in(work)}
        held = [lesson for lesson in ours if _share(lesson, others) > 0.5]
        return [*held, closest] if closest and _share(closest, named) else held
    # A lesson may borrow a function or two from another, which does not make it that lesson.
    shares = [_share(lesson, named) for lesson in lessons]
    held = [lesson for lesson, share in zip(lessons, shares, strict=True) if share > 0.5]
    return held or [each for each in lessons if _share(each, named) == max(shares) > 0][-1:]


def why_no_lesson(work: Submission) -> str:
    if not _imports_seasons(work):
        return "not one of the lessons: it never imports seasons, so it was not run"
    return "not one of the lessons: it holds none of their exercises"


def mismatch(work: Submission, own: Sequence[Lesson]) -> str:
    """How a students' copy differs from the teacher's notebook that it is marked with."""
    if not is_a_students_copy(work):
        return ""
    closest = _closest(work, own)
    if closest is None:
        return "it holds a teacher's own exercises: mark it with the teacher's notebook"
    if not (differing := _differing(work, closest)):
        return ""
    return (
        f"its exercises differ from those of {closest.name} (in {', '.join(differing[:5])}): "
        "was it made from another notebook of yours?"
    )


def _closest(work: Submission, own: Sequence[Lesson]) -> Lesson | None:
    """Of a teacher's notebooks, the one that this work was most likely made from."""
    if len(own or ()) < 2:
        return own[0] if own else None
    named = _names(work, r"\b(?:def\s+|check\(\s*)")
    return max(
        own,
        key=lambda each: (
            _share(each, named) > 0,
            -len(_differing(work, each)),
            _share(each, named),
        ),
    )


def _differing(work: Submission, lesson: Lesson) -> list[str]:
    given, wanted = (
        {cases["name"]: (cases["shown"], cases.get("goal")) for cases in each}
        for each in (_cases_in(work), cases_from(lesson.cases))
    )
    differing = [name for name in wanted | given if repr(given.get(name)) != repr(wanted.get(name))]
    return differing if given else []


def teachers_notebooks(everything: Sequence[Submission]) -> list[Submission]:
    """The notebooks that set the others' exercises. Where two fit alike, neither is believed."""
    setters = {
        (*work.cells, *work.text_cells): work
        for work in everything
        if re.search(r"(?m)^@[\w.]*exercise\(", "\n".join(work.cells))
        and not (work.origin or is_a_students_copy(work))
    }
    defined = {cells: _names(work, r"\bdef\s+") for cells, work in setters.items()}
    found = {}
    for copy in everything if setters else ():
        names = {cases["name"] for cases in _cases_in(copy)}
        fits = {
            cells: (len(names & defined[cells]), len({*cells} & {*copy.cells, *copy.text_cells}))
            for cells in setters
            if names & defined[cells]
        }
        best = [cells for cells, fit in fits.items() if fit == max(fits.values())]
        if len(best) == 1:
            found[best[0]] = setters[best[0]]
    return sorted(found.values(), key=lambda work: work.file)


def is_a_students_copy(work: Submission) -> bool:
    return any(re.search(r"(?m)^load_cases\(", cell) for cell in work.cells)


def _cases_in(work: Submission) -> list[Cases]:
    """Those that a students' copy was made with, unless the student has spoilt them."""
    found = re.search(r"(?m)^load_cases\(\s*('.*'|\".*\")\s*\)", "\n".join(work.cells))
    with suppress(SeasonsError, SyntaxError, ValueError, TypeError, KeyError, RecursionError):
        given = cases_from(ast.literal_eval(found[1])) if found else []
        return [cases for cases in given if isinstance(cases["name"], str) and cases["shown"]]
    return []


def _imports_seasons(work: Submission) -> bool:
    importing = r"(?m)(?:^|;)[ \t]*(?:from[ \t]+|import[ \t][\w., ]*?)\bseasons\b"
    return any(re.search(importing, cell) for cell in work.cells)


def _names(work: Submission, after: str) -> set[str]:
    return set(re.findall(rf"{after}(\w+)", "\n".join(work.cells)))


def _share(lesson: Lesson, names: set[str]) -> float:
    return sum(each.name in names for each in lesson.exercises) / len(lesson.exercises)
