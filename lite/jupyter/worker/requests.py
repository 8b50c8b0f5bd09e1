"""What the page asks of a notebook's Python. Arguments and answers are JSON."""

import os
from collections.abc import Callable
from contextlib import ExitStack
from importlib import import_module
from itertools import cycle, islice
from tempfile import mkdtemp
from typing import Any

from seasons import SeasonsError
from seasons.classroom import checking
from seasons.classroom.authoring.student_copy import student_copy
from seasons.classroom.checking import Report, StudentFunction
from seasons.classroom.marking.runner import MADE_UP_INPUT

MOST_ASKED = 100


def copy_for_students(notebook: str) -> dict[str, str]:
    try:
        return {"copy": student_copy(notebook)}
    except SeasonsError as error:
        return {"refusal": str(error)}


class _Rehearsal:
    """Answers for `check` while Hand in runs the notebook, and shows the page each one's facts."""

    def __init__(self) -> None:
        self._shell = import_module("pyodide_kernel").ipython_shell
        self._checked: dict[str, tuple[StudentFunction, Report]] = {}
        self._marking = ExitStack()

    def begin(self) -> None:
        """As in marking, the notebook is alone in its folder, and nobody is at the keyboard."""
        os.chdir(mkdtemp())
        self._shell.events.register("pre_run_cell", self._make_up_input)
        self._marking.enter_context(checking.being_marked(self._check))

    def finish(self, names: list[str]) -> None:
        """Marking also tries an answer that was never checked, or written again after a failure."""
        for name in names:
            function = self._shell.user_ns.get(name)
            checked, before = self._checked.get(name, (None, None))
            if before is None:
                self._check(function if callable(function) else _missing(name))
            elif callable(function) and function is not checked and not before:
                report = self._report_on(function)
                is_better = bool(report) or (report.points or 0) > (before.points or 0)
                if is_better or before.status == "not started":
                    self._record(function, report)

    def _check(self, function: StudentFunction | None) -> None:
        if function is not None:
            self._record(function, self._report_on(function))

    def _report_on(self, function: StudentFunction) -> Report:
        """`check` itself tries nothing while a notebook is being marked."""
        self._marking.close()
        try:
            return checking.as_marked(function)
        finally:
            self._marking.enter_context(checking.being_marked(self._check))

    def _record(self, function: StudentFunction, report: Report) -> None:
        if report.exercise:
            self._checked[report.exercise.name] = function, report
            self._shell.display_pub.publish({checking.FACTS_TYPE: report.facts()}, {})

    def _make_up_input(self, _: object) -> None:
        answers = islice(cycle(MADE_UP_INPUT), MOST_ASKED)
        self._shell.input = self._shell.getpass = lambda prompt="": next(answers)


def _missing(name: str) -> Callable[..., Any]:
    def function(*_: object, **__: object) -> None:
        raise NameError(name)

    function.__name__ = name
    return function


_rehearsal = _Rehearsal()
begin_rehearsal, finish_rehearsal = _rehearsal.begin, _rehearsal.finish
