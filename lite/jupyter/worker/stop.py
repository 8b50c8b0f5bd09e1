"""What the Stop button does: it ends the user's code, says where that was, and spares Jupyter's."""

import asyncio
import builtins
import getpass
import linecache
import signal
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib import import_module
from traceback import walk_stack, walk_tb
from types import CodeType, FrameType, TracebackType
from typing import Any

NAP = 0.1
"""Seconds of a sleep between two looks at the button."""
GRACE = 0.3
"""Seconds in which code that catches the interruption may tidy up."""
MOST_LINES = 6
USERS_FILES = ("<ipython-input-", "/drive/")
STOPPED = "You pressed Stop. Your variables are kept."
RED, PLAIN = "\x1b[31m", "\x1b[39m"


class Stopper:
    """`hurry` makes Python look at the button after each of its next few steps."""

    def __init__(self, is_pressed: Callable[[], bool], hurry: Callable[[], None]) -> None:
        self._is_pressed, self._hurry = is_pressed, hurry
        self._shell = shell = import_module("pyodide_kernel").ipython_shell
        self._cell: asyncio.Task[Any] | None = None
        self._older_tasks: set[asyncio.Task[Any]] = set()
        self._place: list[str] = []
        self._pressed_at: float | None = None
        self._tool: int | None = None

        signal.signal(signal.SIGINT, self._interrupt)
        shell.set_custom_exc((KeyboardInterrupt, asyncio.CancelledError), self._showing())
        self._run_cell, shell.kernel.run = shell.kernel.run, self._run
        self._run_statement, shell.run_code = shell.run_code, self._run_code
        self._describe = shell._format_exception_for_storage
        shell._format_exception_for_storage = self._describe_for_history
        comms = shell.kernel.comm_manager
        self._call_handlers, comms.comm_msg = comms.comm_msg, self._comm_msg
        self._nap, vars(time)["sleep"] = time.sleep, self._sleeping()

    def cancel_waits(self) -> None:
        """End an `await` of the cell, or else whatever it has started and is waiting for."""
        if self._cell is None:
            return
        self._insist()
        if getattr(self._cell.get_coro(), "cr_running", False):
            for task in asyncio.all_tasks(self._cell.get_loop()) - self._older_tasks:
                task.cancel()
        else:
            self._cell.cancel()

    def stand_down(self) -> None:
        self._place, self._pressed_at = [], None
        self._unhook()

    def _interrupt(self, _: int, frame: FrameType | None) -> None:
        """Jupyter's own code is left to finish. The signal comes again while Stop is pressed."""
        if place := self._lines(reversed(list(walk_stack(frame))) if frame else []):
            self._place = self._place or place
            self._insist()
            raise KeyboardInterrupt

    def _insist(self) -> None:
        """Code that catches the interruption gets another at each line, its handler's included."""
        self._pressed_at = self._pressed_at or time.monotonic()
        if time.monotonic() - self._pressed_at < GRACE:
            return
        self._unhook()  # Hooking afresh also reaches code that was asleep the last time.
        monitoring = vars(sys)["monitoring"]
        self._tool = next((tool for tool in range(6) if monitoring.get_tool(tool) is None), None)
        if self._tool is not None:
            monitoring.use_tool_id(self._tool, "seasons stop")
            monitoring.register_callback(self._tool, monitoring.events.LINE, _interrupt_users_line)
            monitoring.set_events(self._tool, monitoring.events.LINE)

    def _unhook(self) -> None:
        if self._tool is not None:
            monitoring = vars(sys)["monitoring"]
            monitoring.set_events(self._tool, 0)
            monitoring.free_tool_id(self._tool)
            self._tool = None

    def _look(self) -> None:
        if self._is_pressed():
            self._interrupt(signal.SIGINT, sys._getframe())

    def _sleeping(self) -> Callable[[float], None]:
        def sleep(seconds: float, /) -> None:
            """Wait for this many seconds."""
            end = time.monotonic() + seconds
            if not seconds >= 0:
                raise ValueError("sleep length must be non-negative")
            while True:
                with suppress(asyncio.CancelledError):
                    self._nap(max(0, min(NAP, end - time.monotonic())))
                is_over = time.monotonic() >= end
                if self._pressed_at or not is_over:
                    self._look()
                if is_over:
                    return

        return sleep

    def _asking(self, ask: Callable[[str], str | None]) -> Callable[..., str]:
        """The page answers an open question when Stop is pressed."""

        def answer(prompt: object = "") -> str:
            typed = ask(str(prompt))
            self._look()
            if typed is None:
                raise EOFError("input() cannot ask at this address. Put the answer in your code.")
            return typed

        return answer

    async def _run(self, code: str) -> dict[str, Any]:
        self._cell, self._older_tasks = asyncio.current_task(), asyncio.all_tasks()
        vars(builtins)["input"] = self._asking(self._shell.input)
        vars(getpass)["getpass"] = self._asking(self._shell.getpass)
        try:
            return dict(await self._run_cell(code))
        except (KeyboardInterrupt, asyncio.CancelledError) as stop:
            self._report(stop.__traceback__)
            return {"status": "error", **self._shell._last_traceback}
        finally:
            self._cell = None

    def _run_code(self, *arguments: Any, **options: Any) -> Any:
        self._hurry()
        return self._run_statement(*arguments, **options)

    def _describe_for_history(self, error: BaseException) -> object:
        """IPython would spend half a second on a traceback that nobody sees."""
        return self._shell._last_traceback if self._pressed_at else self._describe(error)

    def _comm_msg(self, *message: object) -> None:
        """A widget's handler can loop for ever too."""
        try:
            self._call_handlers(*message)
        except KeyboardInterrupt as stop:
            self._report(stop.__traceback__)

    def _showing(self) -> Callable[..., None]:
        def show(shell: Any, kind: type, error: BaseException, trace: Any, **_: object) -> None:
            if self._pressed_at:
                self._report(trace)
            else:
                shell.showtraceback((kind, error, trace))

        return show

    def _report(self, trace: TracebackType | None) -> None:
        lines = self._place or self._lines(walk_tb(trace))
        last = f"{RED}KeyboardInterrupt{PLAIN}: {STOPPED}"
        self._shell._showtraceback("KeyboardInterrupt", STOPPED, [*lines, last])

    def _lines(self, frames: Iterable[tuple[FrameType, int | None]]) -> list[str]:
        """The user's own lines among these, the innermost last."""
        lines = []
        for frame, line in frames:
            file, number = frame.f_code.co_filename, line or frame.f_code.co_firstlineno
            if _is_users(frame.f_code):
                place = " ".join(self._shell.compile.format_code_name(file) or ("File", file))
                source = linecache.getline(file, number).strip()
                lines.append(f"{place}, line {number}\n{RED}--->{PLAIN} {source}\n")
        return lines[-MOST_LINES:]


def _is_users(code: CodeType) -> bool:
    return code.co_filename.startswith(USERS_FILES)


def _interrupt_users_line(code: CodeType, _: int) -> None:
    if _is_users(code):
        raise KeyboardInterrupt
