"""The command's Python for a notebook: a confined process, with orders and replies in pipes."""

from __future__ import annotations

import asyncio
import json
import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from math import ceil
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from threading import Thread
from time import monotonic
from typing import IO, TypeVar

from seasons.classroom.marking.confinement import confine, libraries, refusal
from seasons.classroom.marking.orders import NeedsPython, NewPython, Reply

T = TypeVar("T")

MEMORY_LIMIT, FILE_LIMIT = 4 * 2**30, 200 * 10**6
_START_SECONDS, _LONGEST_REPLY = 180, 20_000_000
_START = f"import sys; sys.path = sys.argv[2:]; from {__name__} import main; main()"
_NEEDED_TO_START = ("LD_LIBRARY_PATH", "SYSTEMROOT")


def in_processes(work: NeedsPython[T], confined: bool = True) -> T:
    with ExitStack() as running:
        try:
            dispatch = next(work)
            while True:
                if dispatch.new_python:
                    running.close()
                    python = running.enter_context(_started(dispatch.new_python, confined))
                dispatch = work.send(python.reply_to(dispatch.order))
        except StopIteration as finished:
            answer: T = finished.value
            return answer


class _Python:
    """A thread does the reading and the writing, either of which could wait for ever."""

    def __init__(self, settings: NewPython, orders: IO[bytes], replies: IO[bytes]) -> None:
        self._settings, self._end = settings, monotonic() + _START_SECONDS + settings.lifetime
        self.orders: SimpleQueue[str | None] = SimpleQueue()
        self.lines: SimpleQueue[str | None] = SimpleQueue()
        self.thread = Thread(target=self._carry, args=[orders, replies], daemon=True)
        self.thread.start()

    def reply_to(self, order: str) -> Reply:
        self.orders.put(order)
        with suppress(Empty):
            while (left := self._end - monotonic()) > 0:
                line = self.lines.get(timeout=min(left, self._settings.time_limit, 10**6))
                if line != "":
                    return Reply(line)
        return Reply(None, timed_out=True)

    def _carry(self, orders: IO[bytes], replies: IO[bytes]) -> None:
        with suppress(OSError):
            while (line := replies.readline(_LONGEST_REPLY)).endswith(b"\n"):
                self.lines.put(text := line.decode(errors="replace").strip())
                if text:
                    if (order := self.orders.get()) is None:
                        break
                    orders.write(f"{order}\n".encode())
                    orders.flush()
        self.lines.put(None)


@contextmanager
def _started(settings: NewPython, confined: bool) -> Iterator[_Python]:
    setup = {"confined": confined, "lifetime": settings.lifetime}
    ours = str(Path(__file__).resolve().parents[3])
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        environment = {name: os.environ[name] for name in _NEEDED_TO_START if name in os.environ}
        environment |= dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP"), scratch)
        environment |= {"PYTHONUTF8": "1", "PYTHONHASHSEED": "0"}
        process = subprocess.Popen(
            [sys.executable, "-Bs", "-c", _START, json.dumps(setup), *libraries(), ours],
            cwd=scratch,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=environment,
            start_new_session=True,
        )
        assert process.stdin and process.stdout
        try:
            python = _Python(settings, process.stdin, process.stdout)
            try:
                with suppress(Empty):
                    if (state := python.lines.get(timeout=_START_SECONDS)) != "ready":
                        raise refusal(state or "Python did not start")
                yield python
            finally:
                python.orders.put(None)
        finally:
            with suppress(OSError):
                if sys.platform != "win32":
                    os.killpg(process.pid, signal.SIGKILL)  # With anything that it started.
            process.kill()
            process.wait()
            with suppress(OSError):
                process.stdin.close()
            process.stdout.close()


def main() -> None:
    """What the process does."""
    setup, sys.argv = json.loads(sys.argv[1]), [""]
    sys.path.pop()  # Seasons is imported, and the folder that it lies in may be the teacher's.
    os.environ.pop("LD_LIBRARY_PATH", None)
    orders, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)

    def send(line: str = "") -> None:
        replies.write(f"{line}\n".encode())
        replies.flush()

    if sys.platform != "win32":
        import resource

        # In case the command is killed.
        signal.alarm(min(ceil(setup["lifetime"]) + _START_SECONDS, 10**6))
        for kind, most in (resource.RLIMIT_AS, MEMORY_LIMIT), (resource.RLIMIT_FSIZE, FILE_LIMIT):
            with suppress(ValueError, OSError):  # Not every system offers each limit.
                resource.setrlimit(kind, (most, most))
    loop = asyncio.new_event_loop()  # It makes a pair of sockets, which is refused afterwards.
    try:
        if setup["confined"]:
            confine(Path.cwd(), sys.path)
        from seasons.classroom.marking.runner import Runner  # Only this process needs IPython.

        runner = Runner(pulse=send)
    except (OSError, ImportError) as error:
        send(repr(error))
        return
    send("ready")
    try:
        for order in orders:
            reply = runner.obey(order.decode())
            send(reply if isinstance(reply, str) else loop.run_until_complete(reply))
    finally:
        os._exit(0)  # The notebook may have left threads or tasks that never end.
