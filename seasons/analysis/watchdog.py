"""A time limit for other people's code, because a browser has no Stop button.

There are no threads or signals in a browser either, so the clock is read from the hooks that
Python offers to debuggers. A single endless call into C, such as `sum(itertools.count())`, passes
no hook and cannot be stopped this way.
"""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from types import CodeType, FrameType
from typing import Any

_PACKAGE = str(Path(__file__).parents[1] / "_")[:-1]
_STEPS_PER_LOOK = 16


class OutOfTime(BaseException):
    """Not an `Exception`, so that `except Exception` in the loop does not swallow it."""


class Watchdog:
    """Raises `OutOfTime` inside a function that runs for too long.

    Going on duty is costly and a call is cheap, so one watchdog serves many calls:

    >>> with Watchdog(seconds=5).on_duty() as dog:
    ...     dog.call(max, 1, 2), dog.call(min, 1, 2)
    (2, 1)
    """

    def __init__(self, seconds: float | None) -> None:
        self.seconds = seconds
        self._deadline: float | None = None
        self._steps = 0
        self._thread = threading.get_ident()

    @contextmanager
    def on_duty(self) -> Iterator[Watchdog]:
        if self.seconds is None:
            yield self
        else:
            with _monitoring(self._step):
                yield self

    def call(self, function: Callable[..., Any], *arguments: object) -> Any:
        if self.seconds is not None:
            self._deadline = monotonic() + self.seconds
        try:
            return function(*arguments)
        finally:
            self._deadline = None

    def _step(self) -> None:
        self._steps += 1
        if self._deadline is None or self._steps < _STEPS_PER_LOOK:
            return
        if monotonic() < self._deadline:
            self._steps = 0
        elif threading.get_ident() == self._thread:
            raise OutOfTime


def is_ours(code: CodeType) -> bool:
    """Seasons' own loops all end, so they run unwatched, at full speed."""
    return code.co_filename.startswith(_PACKAGE)


if sys.version_info >= (3, 12):

    @contextmanager
    def _monitoring(step: Callable[[], None]) -> Iterator[None]:
        """Call `step` at every function call and every turn of a loop."""
        monitoring = sys.monitoring
        free = [tool for tool in (4, 3, 5, 2) if monitoring.get_tool(tool) is None]
        if not free:
            yield  # Watchdogs further out are on duty already.
            return

        def on_event(code: CodeType, *_: int) -> object:
            if is_ours(code):
                return monitoring.DISABLE
            step()
            return None

        tool, events = free[0], monitoring.events
        monitoring.use_tool_id(tool, "seasons watchdog")
        monitoring.register_callback(tool, events.JUMP, on_event)
        monitoring.register_callback(tool, events.PY_START, on_event)
        monitoring.set_events(tool, events.JUMP | events.PY_START)
        try:
            yield
        finally:
            monitoring.set_events(tool, events.NO_EVENTS)
            monitoring.free_tool_id(tool)

else:

    @contextmanager
    def _monitoring(step: Callable[[], None]) -> Iterator[None]:
        """Call `step` at every line. A bare `except:` inside the loop can defeat this one."""

        def on_event(frame: FrameType, *_: object) -> Any:
            if is_ours(frame.f_code):
                return None
            step()
            return on_event

        previous = sys.gettrace()
        sys.settrace(on_event)
        try:
            yield
        finally:
            sys.settrace(previous)
