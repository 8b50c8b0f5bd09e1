"""Warm-ups: predict what a function gives, put its lines in order, change one line.

They are written in the lessons' sources. Their code runs apart from the notebook's own names, and
not at all in marking, so nothing that a student does here can change a mark.
"""

from __future__ import annotations

import json
import linecache
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from importlib.resources import files
from io import StringIO
from itertools import count
from typing import Any, Literal, NamedTuple

from seasons.classroom.checking import on_screen
from seasons.engine import SeasonsError
from seasons.watchdog import OutOfTime, Watchdog
from seasons.words.sentences import quoted

TIME_LIMIT = 1.0
_LONGEST_SHOWN = 80
_file_numbers = count(1)


class Finding(NamedTuple):
    """What came of running a student's try."""

    is_right: bool
    message: str
    """With code between backticks."""
    call: str = ""
    """One to step through, where the try was wrong and the code could be read."""


@dataclass(frozen=True)
class WarmUp:
    kind: Literal["predict", "order", "change"]
    words: str
    start: list[str]
    """The lines of code that a student is given."""
    right: list[str]
    calls: list[str]
    choices: list[str]
    why: str

    def wanted(self, call: str) -> str:
        return _given(self.right, call)

    def judge_prediction(self, choice: str) -> Finding:
        [call] = self.calls
        if choice == (given := self.wanted(call)):
            return Finding(True, f"`{call}` gives `{given}`. {self.why}")
        return Finding(
            False, f"You said `{choice}`, but `{call}` gives `{given}`. {self.why}", call
        )

    def judge_code(self, lines: Sequence[str]) -> Finding:
        """Any code will do that gives what the right code gives."""
        for call in self.calls:
            wanted = self.wanted(call)
            try:
                given = _given(lines, call)
            except IndentationError as error:
                where = f"Python gets stuck at line {error.lineno}."
                rule = "A line that is pushed in must come under the `if` or loop that owns it."
                return Finding(False, f"{where} {rule}")
            except SyntaxError as error:
                return Finding(False, f"Python cannot read line {error.lineno}: {error.msg}.")
            except OutOfTime:
                did = "never ends"
            except NameError as error:
                did = f"uses a name that has no value yet ({error})"
            except (Exception, SystemExit) as error:
                did = f"stops with an error ({type(error).__name__}: {error})"
            else:
                if given == wanted:
                    continue
                did = f"gives `{given[:_LONGEST_SHOWN]}`"
            return Finding(False, f"`{call}` {did}, but it should give `{wanted}`.", call)
        return Finding(True, " ".join(f"`{c}` gives `{self.wanted(c)}`." for c in self.calls))


def prepared(lines: Sequence[str], call: str) -> tuple[Callable[..., Any], tuple[Any, ...]]:
    """The function and the arguments of a call. Its source is kept, for stepping through."""
    source, file = "".join(f"{line}\n" for line in lines), f"<warm-up {next(_file_numbers)}>"
    linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
    names: dict[str, Any] = {"__name__": "__main__"}
    exec(compile(source, file, "exec", dont_inherit=True), names)
    name, _, arguments = call.partition("(")
    return names[name], eval(f"(lambda *arguments: arguments)({arguments}", names)


def _given(lines: Sequence[str], call: str) -> str:
    function, arguments = prepared(lines, call)
    with Watchdog(TIME_LIMIT).on_duty() as watchdog, redirect_stdout(StringIO()):
        return repr(watchdog.call(function, *arguments))


def warm_ups_of(lesson: int) -> list[WarmUp]:
    written = json.loads(files(__package__).joinpath("warm_ups.json").read_bytes())
    if str(lesson) not in written:
        raise SeasonsError(
            f"warm_up takes a lesson's number, 1 to {len(written)}: {quoted(lesson)}"
        )
    return [WarmUp(**each) for each in written[str(lesson)]]


def warm_up(lesson: int) -> object:
    """A lesson's warm-ups, one at a time, as the last line of a cell. They are not marked."""
    if not on_screen():
        return None
    from seasons.classroom.warm_up_widget import WarmUpWidget

    return WarmUpWidget(warm_ups_of(lesson))
