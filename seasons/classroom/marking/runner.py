"""The Python that runs one notebook, and is then thrown away.

It runs cells and calls functions as the judge tells it to. It is never told a right answer or a
mark, and nothing that it reports is believed until the judge has tried it.
"""

from __future__ import annotations

import asyncio
import builtins
import getpass
import json
import os
import random
import sys
from base64 import b64decode
from collections.abc import Awaitable, Callable, Container, Coroutine, Generator
from contextlib import ExitStack, redirect_stderr, redirect_stdout, suppress
from functools import cache, partial
from pathlib import Path
from tempfile import gettempdir
from time import monotonic
from types import CodeType, coroutine
from typing import Any

from IPython.core.interactiveshell import ExecutionResult, InteractiveShell
from IPython.utils.text import SList
from traitlets.config import Config

import seasons
from seasons.analysis.simulation.referee import described
from seasons.classroom.authoring import cases
from seasons.classroom.calling import Caller, Order
from seasons.classroom.checking import StudentFunction, being_marked
from seasons.classroom.metering import Limits, OutOfWork, Uncounted, WorkCounter
from seasons.watchdog import OutOfTime

SITE_PYTHON = (3, 14)
SITE_RECURSION_LIMIT = 3000
MADE_UP_INPUT = ("1", "y", "yes", "7H", "", "0", "n", "no", "q", "quit", "exit", "stop", "done")
"""What `input()` is told, in turn: most loops that ask are content with one of these."""
_MOST_ASKED = 100
_ENDLESS = "and was stopped: has it a loop that never ends?"
_SCRIPT_MAGICS = "script sh bash cmd powershell pwsh perl ruby python python2 python3 pypy"
_ROOM_NEEDED, _ROOM_TO_REPORT = 2**27, 2**23
"""Bytes of memory: to go on with a notebook, and to say that there is too little."""
_ABANDONED: list[object] = []
"""Python would run a statement on in order to close it, with nothing to stop its loop."""


class NoMoreInputError(EOFError):
    """The cell went on asking."""


@cache
def warm_runner() -> Runner:
    """With the lessons' imports done, for the page to make an image of."""
    runner = Runner()
    seasons.play(1).close()
    return runner


class Runner:
    """There is one in a Python. Making it is slow, and needs nothing of the notebook."""

    def __init__(self, pulse: Callable[[], object] = lambda: None) -> None:
        self.pulse = pulse
        """Shows the judge that work is still going on."""
        self._shell = Shell.start()
        self._for_life = ExitStack()
        self._checked: dict[str, tuple[StudentFunction, dict[str, Any]]] = {}
        self._names_for: dict[int, dict[str, Any]] = {}
        self._in_use: dict[str, Any] | None = None

    def obey(self, text: str) -> str | Awaitable[str]:
        """The reply to an order, as JSON."""
        order: Order = json.loads(text)
        match order["do"]:
            case "start":
                self._start(order)
                return "null"
            case "cell":
                return self._run_cell(order)
            case "cases":
                return json.dumps(cases.cases_text(cases.defined.values()))
            case "find":
                return json.dumps(self._find(order["names"], order["as_checked"]))
        names = self._names_for.get(order["handle"], self._in_use)
        if names is not None and names is not self._in_use:
            self._shell.user_ns.clear()
            self._shell.user_ns.update(names)
            self._in_use = names
        return json.dumps(self._caller.obey(order))

    def _start(self, order: Order) -> None:
        """Move into a new folder `work`, inside the current one."""
        Path("work").mkdir()
        os.chdir("work")
        sys.path.insert(0, str(Path.cwd()))
        for name, data in order["files"].items():
            with suppress(OSError, ValueError):  # This system may not allow the name.
                Path(name).parent.mkdir(parents=True, exist_ok=True)
                Path(name).write_bytes(b64decode(data))
        enter = self._for_life.enter_context
        nowhere = enter(Path(os.devnull).open("w", encoding="utf-8", errors="replace"))  # noqa: SIM115
        enter(redirect_stdout(nowhere))
        enter(redirect_stderr(nowhere))
        enter(being_marked(self._note_check))
        self._shell.counter = counter = WorkCounter(order["seconds"], self.pulse)
        enter(counter.on_duty())
        self._caller = Caller(counter)
        random.seed(0)  # So that marking again repeats.

    async def _run_cell(self, order: Order) -> str:
        with self._shell.counter.within(Limits(order["work"])):
            outcome = await self._shell.run_whole(order["source"], order["left_out"])
        if isinstance(name := self._shell.user_ns.get("student"), str):
            outcome["student"] = "" if name in MADE_UP_INPUT else name
        return json.dumps(outcome)

    def _note_check(self, function: StudentFunction | None) -> None:
        self._shell.is_guessing = True
        if function is not None and callable(function):
            self._checked[getattr(function, "__name__", "")] = function, self._names_now()

    def _names_now(self) -> dict[str, Any]:
        """So that a function can be tried later, whatever the cells below do to its globals."""
        return {
            name: value.copy() if type(value) in (list, dict, set) and name[:1] != "_" else value
            for name, value in self._shell.user_ns.items()
        }

    def _find(self, names: list[str], as_checked: bool) -> dict[str, list[int]]:
        """Handles for each function: as it was last checked, and as it was written after that."""
        found: dict[str, list[int]] = {}
        at_the_end = self._names_now()
        for name in names:
            versions = [self._checked[name]] if as_checked and name in self._checked else []
            last = at_the_end.get(name)
            if callable(last) and not (versions and versions[0][0] is last):
                versions.append((last, at_the_end))
            for function, its_names in versions:
                found.setdefault(name, []).append(handle := self._caller.keep(function))
                self._names_for[handle] = its_names
        return found


class Shell(InteractiveShell):
    """IPython's own shell, with nobody at the keyboard."""

    counter: WorkCounter
    is_guessing = False
    """Whether this statement got a made-up yes from `check` or `ready`."""
    _asked = _statement = 0
    _ran_out = False
    _outcome: dict[str, Any]
    _left_out: Container[int]
    _spare = b""

    @classmethod
    def start(cls) -> Shell:
        config = Config(HistoryManager={"enabled": False})
        shell = cls.instance(config=config, ipython_dir=gettempdir())
        for name in ("pip", "conda", "mamba", "micromamba", "uv"):  # They would change this Python.
            shell.register_magic_function(lambda line: None, magic_name=name)
        for name in _SCRIPT_MAGICS.split():
            shell.register_magic_function(partial(shell._leave_out, f"%%{name}"), "cell", name)
        shell.register_magic_function(partial(shell._leave_out, "%edit"), "line", "edit")
        builtins.input = getpass.getpass = shell._input
        sys.setrecursionlimit(SITE_RECURSION_LIMIT)
        return shell

    async def run_whole(self, source: str, left_out: Container[int]) -> dict[str, Any]:
        """Run a cell, as far as a statement whose number is in `left_out`.

        It gives `notes`, each the rest of a sentence about the cell. It may give the `fault` that
        ended the cell, whether that was the `clock`, and the statement that filled the `memory`.
        """
        self._asked, self._statement, self._left_out = 0, 0, left_out
        self._outcome, self._spare = {"notes": []}, self._spare or bytes(_ROOM_TO_REPORT)
        try:
            python = self.transform_cell(source)  # type: ignore[no-untyped-call]
        except Exception as error:
            return {"fault": _refused(error)}
        result = await self.run_cell_async(source, store_history=True, transformed_cell=python)
        if result.error_before_exec:
            self._outcome["fault"] = _refused(result.error_before_exec)
        return self._outcome

    async def run_code(
        self, code_obj: CodeType, result: ExecutionResult | None = None, *, async_: bool = False
    ) -> bool:
        """Run one statement. True ends the cell."""
        statement = self._statement = self._statement + 1
        if statement in self._left_out:
            self._outcome["fault"] = f"filled the memory, {_ENDLESS}"
            return True
        start, self._ran_out, self.is_guessing = monotonic(), False, False
        self.counter.restart_clock()
        if fault := await self._run_statement(code_obj, async_):
            self._outcome["fault"] = fault
        if (self._ran_out or monotonic() - start > 1) and not self._has_room():
            self._outcome["memory"] = statement
        return bool(fault) or "memory" in self._outcome

    async def _run_statement(self, code_obj: CodeType, async_: bool) -> str:
        """Returns what ended it, if that ends the cell."""
        try:
            if async_:
                async with asyncio.timeout(self.counter.seconds) as limit:
                    await self._watched(eval(code_obj, self.user_global_ns, self.user_ns), limit)
            else:
                self.counter.call(exec, code_obj, self.user_global_ns, self.user_ns)
        except Uncounted:
            pass  # Nothing is decided by how much work a statement has done.
        except BaseException as error:
            if isinstance(error, MemoryError):
                self._spare, self._ran_out = b"", True
            # `simulate` and `Rules` have clocks of their own.
            is_late = isinstance(error, OutOfTime) or isinstance(error.__context__, OutOfTime)
            if (is_late and not isinstance(error, OutOfWork | NoMoreInputError)) or (
                async_ and limit.expired()
            ):
                self._outcome["clock"] = True
                return "was stopped by the time limit"
            if self.is_guessing or self._asked:
                return ""  # A real answer might have done, so the rest of the cell has its turn.
            if isinstance(error, OutOfWork):
                return f"did too much work, {_ENDLESS}"
            if isinstance(error, SystemExit):
                return "called exit(), so the rest of that cell was left out"
            return f"raised {described(error)}"
        finally:
            if self._asked > _MOST_ASKED:
                self._asked = 1
        return ""

    @coroutine
    def _watched(
        self, statement: Coroutine[Any, Any, Any], limit: asyncio.Timeout
    ) -> Generator[Any, Any, None]:
        """Await a statement. The counter watches each stretch between two of its waits."""
        resume: Callable[[Any], Any] = statement.send
        value = None
        while not limit.expired():
            try:
                awaited = self.counter.call(resume, value)
            except StopIteration:
                return
            try:
                resume, value = statement.send, (yield awaited)
            except BaseException as error:
                resume, value = statement.throw, error
        _ABANDONED.append(statement)
        raise OutOfTime

    def _has_room(self) -> bool:
        self._spare = b""
        try:
            bytes(_ROOM_NEEDED)
            self._spare = bytes(_ROOM_TO_REPORT)
        except MemoryError:
            return False
        return True

    def ask_exit(self) -> None:
        """What IPython's `exit()` and `quit()` call."""
        raise SystemExit

    def _input(self, prompt: object = "", stream: object = None) -> str:
        if not self._asked:
            self._outcome["notes"].append("asked for input, and was given a made-up answer")
        self._asked += 1
        if self._asked <= _MOST_ASKED:
            return MADE_UP_INPUT[(self._asked - 1) % len(MADE_UP_INPUT)]
        self.counter.stop(NoMoreInputError())  # A bare `except` would swallow it otherwise.
        raise NoMoreInputError

    def system(self, cmd: str) -> None:
        self._leave_out("!")

    def _leave_out(self, kind: str, *_: str) -> None:
        """A browser has no commands to run, and the teacher's computer must not run them."""
        self._outcome["notes"].append(f"has a {kind} command, which was left out")

    def getoutput(self, cmd: str, split: bool = True, depth: int = 0) -> SList:
        self.system(cmd)
        return SList()

    def showtraceback(self, *_: Any, **__: Any) -> None:
        """Nobody is looking, and formatting one is slow."""

    showsyntaxerror = showindentationerror = showtraceback


def _refused(error: BaseException) -> str:
    if not isinstance(error, SyntaxError):
        return f"raised {described(error)}"
    line = f" ({error.text.strip()[:80]})" if error.text else ""
    note = f"has a {type(error).__name__} at line {error.lineno}{line}: {error.msg}"
    if sys.version_info[:2] < SITE_PYTHON:
        ours, theirs = (".".join(map(str, each[:2])) for each in (sys.version_info, SITE_PYTHON))
        note += f"; this is Python {ours}, and the site's Python {theirs} may accept it"
    return note
