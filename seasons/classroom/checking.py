"""`check(function)`: is an exercise right, and if not, what is the smallest case that fails?

Here too is all else that a notebook does differently while it is being marked.
"""

from __future__ import annotations

from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from html import escape
from random import Random
from time import monotonic
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from seasons.analysis.simulation.games import seeded, with_progress
from seasons.analysis.simulation.referee import name_of, place_of
from seasons.classroom.authoring.cases import own_lesson
from seasons.classroom.calling import Caller
from seasons.classroom.metering import WorkCounter
from seasons.classroom.tester import (
    Case,
    Exercise,
    NoMarkError,
    NotStartedError,
    Tester,
    WeakAnswerError,
    WrongAnswerError,
)
from seasons.classroom.values import shown
from seasons.drawing.position import image_tag
from seasons.engine import SeasonsError
from seasons.engine.table import Table
from seasons.watchdog import OutOfTime, Watchdog
from seasons.words.sentences import counted, quoted

if TYPE_CHECKING:
    from seasons.classroom.retracing import Retraced
    from seasons.tracing.trace import Trace

Status = Literal["passed", "failed", "not started", "not checked"]
StudentFunction = Callable[..., Any]
State = TypeVar("State")

IDLE_LIMIT = 10.0
"""Seconds that a check in a notebook may spend on sleeps and calls into C."""
ROUND_LIMIT = 30.0
"""Seconds. A round of a long run that needs longer is nearly always in an endless loop."""
FACTS_TYPE = "application/vnd.seasons.check+json"

_LOOKS = {
    "passed": ("Passed.", "#2e8b57"),
    "failed": ("Not yet.", "#d2691e"),
    "not started": ("Not started.", "#888"),
    "not checked": ("Not checked.", "#888"),
}


@dataclass(frozen=True, repr=False)
class Report:
    """What a check found. It is true if the exercise passed."""

    status: Status
    message: str
    table: Table | None = None
    """The position of the failing case."""
    printed: str = ""
    """What the function printed in the failing case."""
    hidden: bool = False
    """Whether the failing case is one that students are not shown."""
    works: bool = False
    """Whether the function is safe to use: it passed, or only fell short of a goal."""
    points: float | None = None
    """What it has earned, if it fell short of a goal that has steps."""
    case: Case | None = None
    """The call that failed, if one did and it is not hidden."""
    expected: str = ""
    """What that call should have returned, where one answer is right."""
    last_case: Case | None = None
    """To step through, if the function failed as a whole."""
    retraced: Retraced | None = None
    """The failing case, recorded. Only a check in a notebook has it."""
    doubt: str = ""
    """For the teacher: why there is no mark."""
    exercise: Exercise | None = None
    lesson: Sequence[Exercise] = ()

    def __bool__(self) -> bool:
        return self.status == "passed"

    def __repr__(self) -> str:
        printed = self.printed and f"It printed:\n{self.printed}"
        parts = [f"{_LOOKS[self.status][0]} {self.message}", printed, str(self.table or "")]
        parts.insert(1, str(self.retraced or ""))
        return "\n".join(part for part in parts if part)

    def facts(self) -> dict[str, object]:
        """What a program reads, in place of the words. A stretch task does not count."""
        if self.exercise is None:
            return {}
        worth = self.exercise.points if self.exercise.number else 0
        return {
            "exercise": self.exercise.name,
            "status": self.status,
            "number": self.exercise.number or 0,
            "worth": worth,
            "points": worth if self else min(worth, self.points or 0),
            "lesson": {each.name: each.points if each.number else 0 for each in self.lesson},
        }

    def _repr_html_(self) -> str:
        return self.as_html()

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        return {FACTS_TYPE: self.facts()}

    def as_html(self) -> str:
        heading, colour = _LOOKS[self.status]
        body = f"<b>{heading}</b> {escape(self.message)}"
        if self.printed:
            body += f"<br>It printed:<pre>{escape(self.printed)}</pre>"
        if self.retraced:
            body += self.retraced.as_html()
        if self.table:
            body += f"<div>{image_tag(self.table, str(self.table))}</div>"
        return (
            '<div class="seasons-check tex2jax_ignore mathjax_ignore" '
            f'style="border-left: 5px solid {colour}; padding: 6px 12px">{body}</div>'
        )


_markers: list[Callable[[StudentFunction | None], None]] = []


@contextmanager
def being_marked(asked: Callable[[StudentFunction | None], None]) -> Iterator[None]:
    """Make `check` and `ready` try nothing and say yes. `asked` gets each function to be checked.

    For `ready` it gets None. The judge is elsewhere, and tries the functions afterwards.
    """
    _markers.append(asked)
    try:
        yield
    finally:
        _markers.pop()


def on_screen() -> bool:
    """True, except while the notebook is being marked. It guards a long demonstration."""
    return not _markers


def check(function: StudentFunction) -> Report:
    """Try an exercise's function on many cases. The function's name says which exercise it is."""
    if on_screen():
        return _check_here(function, retraces=True)
    _markers[-1](function)
    return Report("passed", "", works=True)


def as_marked(function: StudentFunction) -> Report:
    """What marking finds in the cases that students are shown. It records nothing."""
    return _check_here(function)


def ready(*functions: StudentFunction) -> bool:
    """Whether all these exercises work. It keeps a cell from running code that may never end.

    A player whose moves are legal works, however badly it plays.
    """
    if not on_screen():
        _markers[-1](None)
        return True
    unready = [each for each in functions if not _check_here(each, briefly=True).works]
    if waiting := [getattr(each, "__name__", "an exercise") for each in unready]:
        print(f"Finish {' and '.join(waiting)} first, then run this cell again.")
    return not waiting


def finished(*functions: StudentFunction) -> bool:
    """Whether to demonstrate these exercises: they are `ready`, and there is someone to see it."""
    return on_screen() and ready(*functions)


def _check_here(function: StudentFunction, briefly: bool = False, retraces: bool = False) -> Report:
    # The Python that runs a notebook for marking lacks these modules.
    from seasons.classroom.exercises import LESSONS
    from seasons.classroom.projects import PROJECTS

    name = getattr(function, "__name__", None)
    for lesson in (own_lesson(), *LESSONS.values(), *PROJECTS.values()):
        for exercise in lesson:
            if exercise.name == name and callable(function):
                report = _report_here(exercise, lesson, function, briefly, retraces)
                return replace(report, exercise=exercise, lesson=lesson)
    return Report(
        "failed",
        f"{shown(name or function)} is not an exercise. Keep the function's name as it "
        "was given, and put no brackets after it: check(rank_after). If your teacher set it, "
        "run this notebook's cells from the top.",
    )


def _report_here(
    exercise: Exercise,
    lesson: Sequence[Exercise],
    function: StudentFunction,
    briefly: bool,
    retraces: bool,
) -> Report:
    caller = Caller(counter := WorkCounter(IDLE_LIMIT))
    steps = report_on(exercise, lesson, caller.keep(function), briefly=briefly)
    try:
        with counter.on_duty(), seeded(exercise.name):
            report = _obeyed(steps, caller)
        with seeded(exercise.name):
            return _retraced(report, caller) if retraces else report
    finally:
        caller.close_buttons()


def _obeyed(steps: Coroutine[Any, Any, Report], caller: Caller) -> Report:
    try:
        order = steps.send(None)
        while True:
            order = steps.send(caller.obey(order))
    except StopIteration as end:
        report: Report = end.value
        return report
    finally:
        steps.close()


def _retraced(report: Report, caller: Caller) -> Report:
    case = report.case or report.last_case
    if case is None:
        return report
    try:
        from seasons.classroom.retracing import retraced
    except ImportError:  # The site could not download it, and the verdict matters more.
        return report
    return replace(report, retraced=retraced(caller, case, report.expected))


async def report_on(
    exercise: Exercise,
    lesson: Sequence[Exercise],
    handle: int,
    dice: Random | None = None,
    briefly: bool = False,
) -> Report:
    """A failure is put down to an earlier exercise, if the answer calls one that does not pass."""
    earlier = lesson[: lesson.index(exercise)]
    tester = Tester(exercise.name, handle, dice, [each.name for each in earlier])
    report = await _tried(exercise, tester, briefly)
    if report.status != "failed" or tester.has_waited:
        return report
    for used in earlier:
        if used.name not in tester.helpers:
            continue
        cause = await _tried(used, Tester(used.name, tester.helpers[used.name]), briefly=True)
        # To be weak in a race is no fault.
        if cause.status in ("failed", "not started") and cause.points is None:
            advice = f"{exercise.name} uses {used.name}, so finish {used.title} first."
            if cause.status == "not started":
                return Report("failed", advice)
            return replace(report, message=f"{advice} As things stand, {report.message}")
    return report


async def _tried(exercise: Exercise, tester: Tester, briefly: bool) -> Report:
    name, tester.is_brief = exercise.name, briefly
    try:
        praise = await exercise.try_cases(tester)
        await tester.settle()
    except NotStartedError:
        return Report("not started", f"Replace the three dots in {name} with your answer.")
    except NoMarkError as why:
        told = f"Your teacher needs to look at {name}." if tester.hidden else str(why)
        return Report("not checked", told, doubt=str(why))
    except WrongAnswerError as wrong:
        case = None if tester.hidden else wrong.case
        report = Report("failed", str(wrong), wrong.table, wrong.printed, tester.hidden, case=case)
        if not tester.is_marking:
            expected = tester.expected if case else ""
            report = replace(report, expected=expected, last_case=tester.case)
        if isinstance(wrong, WeakAnswerError):
            return replace(report, works=True, points=wrong.points)
        return report
    praise = praise or f"{name} is right in {counted(tester.calls, 'case')}."
    return Report("passed", praise, works=True)


def step_through(function: Callable[..., Any], *arguments: object) -> Trace:
    """Call a function once, and show each line as it ran, with its variables and their cards.

    An error does not escape: it is the last step, and the run's `error`. While a notebook is
    being marked, nothing is called.

    >>> def next_rank(rank):
    ...     return rank % 13 + 1
    >>> run = step_through(next_rank, 13)
    >>> run.result, run.is_complete, run.steps[0].variables
    (1, True, {'rank': '13'})
    """
    from seasons.tracing.recorder import record  # The site downloads these only now.
    from seasons.tracing.trace import Trace
    from seasons.widgets.steps import ShownTrace

    return ShownTrace(**vars(record(function, *arguments))) if on_screen() else Trace("")


def long_run(
    step: Callable[[State], State], start: State, rounds: int, seconds: float = 300
) -> list[State]:
    """`start`, then `step(start)`, then the step from that, and so on for this many rounds.

    After `seconds`, or at a round that does not end, it says so and gives the states so far.
    While a notebook is being marked it makes no step.
    """
    if not callable(step):
        raise SeasonsError(f"long_run takes a function, with no brackets after it: {quoted(step)}")
    if not isinstance(rounds, int) or rounds < 1:
        raise SeasonsError(f"rounds cannot be {quoted(rounds)}: choose a whole number, 1 or more")
    if not isinstance(seconds, int | float) or not seconds > 0:
        raise SeasonsError(f"seconds cannot be {quoted(seconds)}: choose a number above 0")
    states, end, why = [start], monotonic() + seconds, ""
    with Watchdog(ROUND_LIMIT).on_duty() as watchdog:
        for _ in with_progress(range(rounds if on_screen() else 0), rounds, name_of(step)):
            if monotonic() > end:
                why = f"its {seconds:g} seconds are over. Give seconds= to allow more."
                break
            try:
                states.append(watchdog.call(step, states[-1]))
            except OutOfTime as stop:
                why = f"the next was still running after {ROUND_LIMIT:g} seconds{place_of(stop)}."
                break
    if why:
        print(f"Stopped after {len(states) - 1:,} of {rounds:,} rounds: {why}")
    return states
