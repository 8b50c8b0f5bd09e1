"""Watching a student's code run: the work that it does, its positions, and what it borrows.

Work is the calls of Python functions and the turns of loops, so a limit on it is the same on every
computer. The clock stops only time that no work explains: sleeps, and long calls into C.
"""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import partial
from opcode import opmap
from time import monotonic
from traceback import walk_stack
from types import CodeType, FrameType
from typing import Any, NamedTuple

from seasons import ai, watchdog
from seasons.analysis.coach.coach import Coach
from seasons.analysis.coach.corners import CornersPlanner
from seasons.analysis.coach.planner import Planner
from seasons.analysis.simulation.strategies import principled, rule_of_thumb
from seasons.analysis.solver.verdicts import search_for_verdict
from seasons.analysis.value.network import NetworkValue
from seasons.analysis.value.points import PointsValue
from seasons.classroom import values
from seasons.engine import Position
from seasons.watchdog import HEAR_NO_MORE, OutOfTime, Watchdog, is_ours, monitored

READY_MADE = ("ai.value", "coach", "rule_of_thumb")
"""What an exercise may bar, or allow."""
WORK_A_POSITION = 5_000
"""What a search earns by each position of its budget. The toolkit looks at many to give one."""
SECONDS_A_COUNT = 1e-4
"""The time that one call or turn explains: ample for a browser on a twelfth of a core."""

_BORROWED = {
    function.__qualname__: (kind, words)
    for kind, words, functions in (
        ("ai.value", "ai.value", [ai.value, CornersPlanner.chance_at]),
        ("ai.value", "ai.value", [NetworkValue.__call__, PointsValue.__call__]),
        ("coach", "the coach", [Coach.__init__, Planner.choose]),
        ("coach", "the solver", [search_for_verdict]),
        ("rule_of_thumb", "rule_of_thumb", [rule_of_thumb]),
        ("rule_of_thumb", "principled", [principled]),
    )
    for function in functions
}
_AFTER, _FROM_TOOLKIT = Position.after.__qualname__, ai._noted.__qualname__
"""A position is made by `after`, and by each turn and outcome that the toolkit gives."""
_LIBRARIES = {*sys.stdlib_module_names, "seasons", "numpy"}
_UNCOUNTED = {__file__, values.__file__, watchdog.__file__}
_WORK_A_LOOK, _WORK_A_TURN, _WORK_TO_TIDY_UP = 256, 50, 10_000
_JUMP_TO_ITSELF = bytes([opmap["JUMP_BACKWARD"], 1])
"""What `while True: pass` becomes in Python 3.11. It starts no new line."""
_TOOL = 3
"""Its number for Python's monitoring. No watchdog takes it, since they turn off what it needs."""


class OutOfWork(BaseException):
    """No stop is an `Exception`, so that `except Exception` in a loop does not swallow it."""


class OverBudget(BaseException):
    """It made too many positions."""


class Borrowed(BaseException):
    """It ran the coach, its value or one of our players."""


class Forbidden(BaseException):
    """It called the very function that the exercise is about."""


class Uncounted(BaseException):
    """It took Python's hooks for itself, so nothing is known of what it did."""


class Limits(NamedTuple):
    work: int
    """For one call."""
    positions: int | None = None
    """For all the calls together."""
    barred: Collection[str] = ()
    """Those of `READY_MADE` that must not run, however they are reached."""
    forbidden: Collection[str] = ()
    """The names of ready-made functions that the student's code must not call."""
    helpers: Collection[str] = ()
    """The names of the student's functions to look out for."""
    notes_explored: bool = False


class WorkCounter(Watchdog):
    """Put it `on_duty`, set its limits with `within`, and `call` the student's code."""

    seconds: float

    def __init__(self, seconds: float, pulse: Callable[[], object] = lambda: None) -> None:
        """`pulse` is called now and then, for as long as work goes on."""
        super().__init__(seconds)
        self.work = self.positions = 0
        self.explored: dict[Position, None] = {}
        """Like `work` and `positions`, of the last call: each position that a move was made in."""
        self.helpers: dict[str, object] = {}
        self._pulse, self._last_pulse = pulse, monotonic()
        self._limits, self._watched = Limits(0), frozenset[str]()
        self._made = self._next_look = self._next_raise = 0
        self._is_counting = self._traces = False
        self._stop: BaseException | None = None
        self._start = self._idle = 0.0

    @contextmanager
    def within(self, limits: Limits) -> Iterator[None]:
        borrowed = _BORROWED if limits.barred else ()
        self._watched = frozenset([_AFTER, _FROM_TOOLKIT, *borrowed, *limits.helpers])
        self._limits, self._made, self.helpers = limits, 0, {}
        profiler = sys.getprofile()
        if limits.forbidden:
            sys.setprofile(self._look_for_forbidden)
        try:
            yield
        finally:
            if limits.forbidden:
                sys.setprofile(profiler)

    def restart_clock(self) -> None:
        """Until then, the idle time of many calls adds up."""
        self._idle = 0

    def stop(self, reason: BaseException) -> None:
        """End the call with this exception, whatever the student's code does to catch it."""
        self._stop, self._next_look = self._stop or reason, 0

    def call(self, function: Callable[..., Any], *arguments: object) -> Any:
        self.work, self.positions, self.explored = 0, 0, {}
        self._stop, self._next_look, self._next_raise = None, _WORK_A_LOOK, 0
        self._start = monotonic() - self._idle + 10 * SECONDS_A_COUNT
        tracer = sys.gettrace()
        try:
            if self._traces:
                threading.settrace(self._trace)
                sys.settrace(self._trace)
            self._is_counting = True
            answer = function(*arguments)
            if not self._is_hooked():
                self.stop(Uncounted())
            return answer
        except OutOfTime as stop:
            self.stop(stop)
        finally:
            with self._ending:
                self._is_counting = False
            if self._traces:
                sys.settrace(tracer)
                threading.settrace(None)
            self._idle = max(0, self._idle_time())
            if self._idle > self.seconds:
                self.stop(OutOfTime())
            if self._stop:
                self._idle = 0
                raise self._stop

    def _idle_time(self) -> float:
        return monotonic() - self._start - self.work * SECONDS_A_COUNT

    def _is_overdue(self) -> bool:
        """Python 3.11 drops a hook that has raised, so from then on the watchdog raises."""
        return self._is_counting and (bool(self._stop) or self._idle_time() > self.seconds)

    def _look(self, frame: FrameType) -> None:
        if threading.get_ident() != self._thread:
            return
        if self._stop is None:
            self._next_look = self.work + _WORK_A_LOOK
            earned = WORK_A_POSITION * self.positions if self._limits.positions is not None else 0
            idle = self._idle_time()
            self._start += min(0, idle)  # Time that was not needed is not saved up.
            if self.work > self._limits.work + earned:
                self.stop(OutOfWork())
            elif idle > self.seconds:
                self.stop(OutOfTime())
            elif monotonic() > self._last_pulse + min(1, self.seconds):
                self._last_pulse = monotonic()
                self._pulse()
        if self._stop and (self.work >= self._next_raise or _is_students(frame)):
            self._next_raise = self.work + _WORK_TO_TIDY_UP
            raise self._stop

    def _notice(self, frame: FrameType) -> None:
        """A function with one of the watched names has started."""
        name, budget = frame.f_code.co_qualname, self._limits.positions
        if not is_ours(frame.f_code):
            if name in self._limits.helpers:
                self.helpers[name] = frame.f_globals.get(name)
        elif name in (_AFTER, _FROM_TOOLKIT):
            self.positions += 1
            self._made += 1
            if name == _AFTER and self._limits.notes_explored:
                self.explored[frame.f_locals["self"]] = None
            if budget is not None and self._made > budget:
                self.stop(OverBudget())
        elif name in _BORROWED and _BORROWED[name][0] in self._limits.barred:
            # What is allowed may use what is not, as the solver tries the rule of thumb.
            codes = [each.f_code for each, _ in walk_stack(frame) if is_ours(each.f_code)]
            names = [code.co_qualname for code in codes if code.co_qualname in _BORROWED]
            kind, words = _BORROWED[names[-1]]
            if kind in self._limits.barred:
                self.stop(Borrowed(words))

    def _look_for_forbidden(self, frame: FrameType, event: str, function: Any) -> None:
        if not self._is_counting:
            return
        if event == "c_call":
            if function.__name__ in self._limits.forbidden and _is_students(frame):
                self.stop(Forbidden(function.__name__))
        elif event == "call" and frame.f_code.co_name in self._limits.forbidden:
            caller = frame.f_back or frame
            # The answer may be the ready-made function itself, under another name.
            is_the_answer = caller.f_back and caller.f_back.f_code is WorkCounter.call.__code__
            if not _is_students(frame) and (is_the_answer or not is_ours(caller.f_code)):
                self.stop(Forbidden(frame.f_code.co_name))

    def _trace(self, frame: FrameType, event: str, argument: object) -> Any:
        """The slower way to count, for where there is no monitoring."""
        code = frame.f_code
        if code.co_filename in _UNCOUNTED or not self._is_counting:
            return None
        self.work += 1
        if code.co_qualname in self._watched:
            self._notice(frame)
        if self.work >= self._next_look:
            self._look(frame)
        return None if is_ours(code) else self._loop_tracer(frame)

    def _loop_tracer(self, frame: FrameType) -> Any:
        frame.f_trace_opcodes = _JUMP_TO_ITSELF in frame.f_code.co_code
        step, last = "opcode" if frame.f_trace_opcodes else "line", frame.f_lasti

        def trace(frame: FrameType, event: str, argument: object) -> Any:
            nonlocal last
            if event == step:
                has_turned, last = frame.f_lasti <= last, frame.f_lasti
                if has_turned:
                    self.work += 1
                    if self.work >= self._next_look:
                        self._look(frame)
            return trace

        return trace

    def _is_hooked(self) -> bool:
        if self._limits.forbidden and sys.getprofile() != self._look_for_forbidden:
            return False
        if sys.version_info >= (3, 12) and not self._traces:
            return bool(sys.monitoring.get_events(_TOOL))
        return sys.gettrace() == self._trace

    @contextmanager
    def _hooked(self) -> Iterator[None]:
        def on_call(code: CodeType, _: int) -> object:
            if code.co_filename in _UNCOUNTED:
                return HEAR_NO_MORE
            if self._is_counting:
                self.work += 1
                if code.co_qualname in self._watched:
                    self._notice(sys._getframe(1))
                if self.work >= self._next_look:
                    self._look(sys._getframe(1))
            return None

        def on_jump(code: CodeType, start: int, end: int) -> object:
            if end > start or is_ours(code):
                return HEAR_NO_MORE
            if self._is_counting:
                self.work += 1
                if self.work >= self._next_look:
                    self._look(sys._getframe(1))
            return None

        search = vars(ai)["listed_turns"]
        with monitored([_TOOL], on_call, on_jump) as is_monitored:
            if not is_monitored:
                self._traces, vars(ai)["listed_turns"] = True, partial(self._untraced, search)
            try:
                yield
            finally:
                vars(ai)["listed_turns"] = search

    def _untraced(self, search: Callable[..., Any], *arguments: object) -> Any:
        """Tracing would make the toolkit's search far slower, so it is charged by its turns."""
        tracer, start = sys.gettrace(), monotonic()
        sys.settrace(None)
        try:
            turns = search(*arguments)
            self.work += _WORK_A_TURN * (1 + len(turns))
            return turns
        finally:
            self._start += monotonic() - start
            sys.settrace(tracer)


def _is_students(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).partition(".")[0] not in _LIBRARIES
