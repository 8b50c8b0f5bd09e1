"""Runs the case that failed a check again, on fresh arguments, and records it.

Only `check` in a notebook comes here. It knows no hidden case, and marking records nothing.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from seasons.classroom.calling import MOST_YIELDED, Caller, press
from seasons.classroom.tester import Case
from seasons.classroom.values import to_json
from seasons.tracing.recorder import record
from seasons.tracing.trace import Trace
from seasons.watchdog import OutOfTime, Watchdog
from seasons.widgets.steps import as_html, with_code

MOST_STEPS = 1_000
SECONDS = 5.0
"""The limit on steps is no limit on what a single step calls."""


class Retraced(NamedTuple):
    run: Trace
    expected: str

    def __str__(self) -> str:
        return "\n".join(map(str, self.run.slips))

    def as_html(self) -> str:
        slips = "".join(f"<div>{with_code(str(slip))}</div>" for slip in self.run.slips)
        if not self.run.steps:
            return slips
        return (
            f'{slips}<details class="seasons-retraced">'
            '<summary style="cursor: pointer; padding: 6px 0; font-weight: bold">'
            f"Step through it</summary>{as_html(self.run, self.expected)}</details>"
        )


def retraced(caller: Caller, case: Case, expected: str) -> Retraced:
    def go_on(answer: Any) -> object:
        """As the check did."""
        if isinstance(answer, Iterator):
            return list(islice(answer, MOST_YIELDED))
        caller.plain(answer)  # So that it closes any buttons.
        for key in case.clicks:
            press(answer if key is None else answer[key])
        return answer

    function = caller.kept(case.handle)
    arguments = caller.arguments_from(to_json(list(case.arguments)))
    runs: list[Trace] = []

    def again() -> None:
        runs.append(record(function, *arguments, most_steps=MOST_STEPS, then=go_on))

    # What has been recorded when time runs out is still true.
    with suppress(OutOfTime), caller.unattended(), Watchdog(SECONDS).on_duty() as watchdog:
        watchdog.call(again)
    run = runs[0] if runs else Trace("")
    run.title = str(case)
    return Retraced(run, expected and f"It should return {expected}")
