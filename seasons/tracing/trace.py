"""What a recording holds: a trace, its calls and their steps."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from seasons.tracing.onlooker import Notes
from seasons.tracing.slips import Slip
from seasons.tracing.values import HUGE, Value

Filled = Literal["steps", "value", "time"]


class Listing(NamedTuple):
    """A function's source. It has no lines if there is none to be had."""

    first_line: int
    lines: tuple[str, ...]


class Met(NamedTuple):
    """A comparison or a condition, such as `card.rank == top`, with the values that it met."""

    code: str
    parts: tuple[Value | str, ...]
    """Values and the signs between them, as in `1 == 'AH'`."""
    outcome: Value | None
    """None if it raised."""


@dataclass(eq=False)
class Call:
    name: str
    listing: Listing
    caller: Call | None
    notes: Notes = field(default_factory=Notes, repr=False)


@dataclass(repr=False)
class TraceStep:
    """A line that is running, with the variables as it found them."""

    call: Call
    line: int
    values: dict[str, Value]
    met: list[Met] = field(default_factory=list)
    round: int = 0
    """At the head of a loop, the round that begins."""
    printed: str = ""
    ending: Literal["returns", "yields", "raises"] | None = None
    answer: Value | None = None
    """What it returns, yields or raises."""

    @property
    def variables(self) -> dict[str, str]:
        return {name: value.text for name, value in self.values.items()}

    def __repr__(self) -> str:
        return f"<Step at line {self.line} of {self.call.name}>"


@dataclass(repr=False)
class Trace:
    """One call of a function."""

    title: str
    """The call, as code."""
    steps: list[TraceStep] = field(default_factory=list)
    slips: list[Slip] = field(default_factory=list)
    result: Any = None
    error: BaseException | None = None
    answer: Value | None = None
    """The result or the error, as it was then."""
    filled: Filled | None = None
    """What filled the recording, so that the call was stopped."""

    @property
    def is_complete(self) -> bool:
        return self.filled is None

    @property
    def ending(self) -> str:
        if self.filled or self.answer is None:
            why = {
                "value": f"A value grew to over {HUGE:,} items, letters or digits.",
                "time": "It was taking too long.",
            }.get(self.filled or "", "Is there a loop that never ends? If not, try a smaller case.")
            return f"The recording is full at step {len(self.steps):,}, so it was stopped. {why}"
        verb = "returned" if self.error is None else "raised"
        return f"It {verb} {shortened(self.answer.brief, 120)}"

    def __repr__(self) -> str:
        slips = map(str, self.slips)
        return "\n".join([f"{self.title}, in {len(self.steps):,} steps. {self.ending}", *slips])


def shortened(text: str, most: int = 60) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"
