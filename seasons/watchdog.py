"""A time limit for other people's code, because a browser has no Stop button.

There are no threads or signals in a browser either, so the clock is read from the hooks that
Python offers to debuggers. Elsewhere a thread watches too, since Python 3.11 lacks cheap hooks, and
no hook runs during a sleep. A single endless call into C, such as `sum(itertools.count())`, cannot
be stopped. Nor can a sleep on Windows or off the main thread: it fails once it ends.
"""

from __future__ import annotations

import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

_PACKAGE = str(Path(__file__).parent / "_")[:-1]
_STEPS_PER_LOOK = 16
_MONITORING: Any = vars(sys).get("monitoring")
HEAR_NO_MORE = _MONITORING and _MONITORING.DISABLE
"""What a hook returns so as not to be called again from that place in the code."""


class OutOfTime(BaseException):
    """Not an `Exception`, so that `except Exception` in the loop does not swallow it."""


class Deadline:
    """Counts the time spent computing, so that a busy machine does not fail good code.

    Code that hardly computes is waiting, and then all its time counts.
    """

    def __init__(self, seconds: float) -> None:
        self._seconds, self._start, self._work = seconds, time.monotonic(), _time_worked()

    def has_passed(self) -> bool:
        waited = time.monotonic() - self._start
        if waited <= self._seconds:
            return False
        worked = _time_worked() - self._work
        return worked > self._seconds or worked < waited / 25 or waited > 10 * self._seconds


def _time_worked() -> float:
    return time.monotonic() if sys.platform == "emscripten" else time.process_time()


class Watchdog:
    """Raises `OutOfTime` inside a function that runs for too long.

    Going on duty is costly and a call is cheap, so one watchdog serves many calls:

    >>> with Watchdog(seconds=5).on_duty() as dog:
    ...     dog.call(max, 1, 2), dog.call(min, 1, 2)
    (2, 1)
    """

    def __init__(self, seconds: float | None) -> None:
        self.seconds = seconds
        self._deadline: Deadline | None = None
        self._thread = threading.get_ident()
        self._ending = threading.Lock()
        """Keeps another thread from interrupting a call that has just ended."""

    @contextmanager
    def on_duty(self) -> Iterator[Watchdog]:
        with ExitStack() as watchers:
            if self.seconds is not None:
                watchers.enter_context(self._hooked())
                in_browser = sys.platform == "emscripten"
                watchers.enter_context(self._naps() if in_browser else self._watched_by_a_thread())
            yield self

    def call(self, function: Callable[..., Any], *arguments: object) -> Any:
        self._deadline = None if self.seconds is None else Deadline(self.seconds)
        try:
            answer = function(*arguments)
        finally:
            with self._ending:
                deadline, self._deadline = self._deadline, None
        if deadline and deadline.has_passed():
            raise OutOfTime
        return answer

    def _is_overdue(self) -> bool:
        deadline = self._deadline
        return deadline is not None and deadline.has_passed()

    def _hooked(self) -> AbstractContextManager[object]:
        """Look at the clock as functions start and as loops go round."""
        steps = 0

        def on_event(code: CodeType, *_: int) -> object:
            nonlocal steps
            if is_ours(code):
                return HEAR_NO_MORE
            steps += 1
            if steps >= _STEPS_PER_LOOK:
                if self._is_overdue() and threading.get_ident() == self._thread:
                    raise OutOfTime  # And again at each step, should the loop catch it.
                steps = 0
            return None

        # If none is free, watchdogs further out are on duty already.
        return monitored((4, 5, 2), on_event, on_event)

    @contextmanager
    def _naps(self) -> Iterator[None]:
        """Make `time.sleep` watch the clock.

        Pyodide's own runs the event loop meanwhile, and `OutOfTime` raised there would be lost.
        """
        sleep = time.sleep

        def nap(seconds: float) -> None:
            end = time.monotonic() + seconds
            while time.monotonic() < end:
                if self._is_overdue():
                    raise OutOfTime

        vars(time)["sleep"] = nap
        try:
            yield
        finally:
            vars(time)["sleep"] = sleep

    @contextmanager
    def _watched_by_a_thread(self) -> Iterator[None]:
        off_duty = threading.Event()

        def watch(interrupt: Callable[[], None]) -> None:
            while not off_duty.wait(0.05):
                with self._ending:
                    if self._is_overdue():
                        interrupt()

        by_signal = sys.platform != "win32" and self._thread == threading.main_thread().ident
        with self._signals() if by_signal else nullcontext(self._throw) as interrupt:
            watcher = threading.Thread(target=watch, args=[interrupt], daemon=True)
            watcher.start()
            try:
                yield
            finally:
                off_duty.set()
                watcher.join()

    @contextmanager
    def _signals(self) -> Iterator[Callable[[], None]]:
        """A signal ends a sleep. This one is harmless if it comes late, and hardly ever used."""
        import signal

        def on_signal(number: int, frame: FrameType | None) -> None:
            if self._is_overdue() and frame and frame.f_code.co_filename != __file__:
                raise OutOfTime
            if callable(outer):
                outer(number, frame)

        outer = signal.signal(signal.SIGURG, on_signal)
        try:
            yield lambda: signal.pthread_kill(self._thread, signal.SIGURG)
        finally:
            signal.signal(signal.SIGURG, outer or signal.SIG_DFL)

    def _throw(self) -> None:
        """Where there are no hooks, and only once. A bare `except:` in the loop defeats this."""
        if sys.version_info < (3, 12):
            import ctypes

            self._deadline = None
            throw = ctypes.pythonapi.PyThreadState_SetAsyncExc
            throw(ctypes.c_ulong(self._thread), ctypes.py_object(OutOfTime))


@contextmanager
def monitored(
    tools: Iterable[int], on_call: Callable[..., object], on_jump: Callable[..., object]
) -> Iterator[bool]:
    """Hear each call and jump, as the first of these monitoring tools that is free.

    It gives False if none is, or if this Python has no monitoring.
    """
    free = [tool for tool in tools if _MONITORING and _MONITORING.get_tool(tool) is None]
    if not free:
        yield False
        return
    tool, monitoring, events = free[0], _MONITORING, _MONITORING.events
    monitoring.use_tool_id(tool, "seasons")
    monitoring.register_callback(tool, events.PY_START, on_call)
    monitoring.register_callback(tool, events.JUMP, on_jump)
    monitoring.set_events(tool, events.PY_START | events.JUMP)
    try:
        yield True
    finally:
        monitoring.set_events(tool, events.NO_EVENTS)
        monitoring.free_tool_id(tool)


def is_ours(code: CodeType) -> bool:
    """Seasons' own loops all end, so they run unwatched, at full speed."""
    return code.co_filename.startswith(_PACKAGE)
