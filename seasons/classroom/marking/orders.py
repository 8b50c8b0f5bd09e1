"""What the judge asks of the Python that runs a notebook, and what comes back.

That Python is a confined process for the command, and a sandbox for the page. So whatever needs it
is a generator, which yields each order and is sent the reply.
"""

from __future__ import annotations

import json
import re
from base64 import b64encode
from collections.abc import Generator
from typing import Any, NamedTuple, TypeAlias, TypeVar

T = TypeVar("T")

TIME_LIMIT = 120
"""Seconds in which a notebook does no work that can be counted. A quarter of it stops a sleep."""
WITHHELD = ("exercises", "projects", "markbook")
"""The folders of `classroom` that hold right answers, which a notebook's Python cannot read."""
_LIMITS_A_LIFE = 30
_NEEDS_NUMPY = r"\b(numpy|gymnasium|gym)\b"


class NewPython(NamedTuple):
    time_limit: float
    """It is ended after so long with no reply and no pulse, which is an empty line."""
    lifetime: float
    """And after so long in all."""
    needs_numpy: bool


class Dispatch(NamedTuple):
    order: str
    new_python: NewPython | None = None
    """If this is the first order for a new Python, which takes the place of the last."""


class Reply(NamedTuple):
    text: str | None
    """None if the Python has ended."""
    timed_out: bool = False


NeedsPython: TypeAlias = Generator[Dispatch, Reply, T]


class PythonEndedError(Exception):
    def __init__(self, timed_out: bool) -> None:
        super().__init__("was stopped by the time limit" if timed_out else "crashed Python")
        self.timed_out = timed_out


def start(cells: list[str], files: dict[str, bytes], time_limit: float) -> NeedsPython[None]:
    modules = [data.decode(errors="replace") for name, data in files.items() if name[-3:] == ".py"]
    needs_numpy = any(re.search(_NEEDS_NUMPY, code) for code in [*cells, *modules])
    encoded = {name: b64encode(data).decode() for name, data in files.items()}
    order = {"do": "start", "files": encoded, "seconds": time_limit / 4}
    yield from reply_to(order, NewPython(time_limit, _LIMITS_A_LIFE * time_limit, needs_numpy))


def reply_to(order: dict[str, Any], new_python: NewPython | None = None) -> NeedsPython[Any]:
    """Any JSON at all, since the notebook's code can send it. None if it is not even that."""
    reply = yield Dispatch(json.dumps(order), new_python)
    if reply.text is None:
        raise PythonEndedError(reply.timed_out)
    try:
        return json.loads(reply.text)
    except (ValueError, RecursionError):
        return None
