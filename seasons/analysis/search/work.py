"""Long work, done in slices and within a budget.

A browser gives Python one thread, so a search that ran to its end would freeze the table. Each
search is a generator instead: every few milliseconds it yields how many positions it has
examined, and it returns its result. Whoever runs it may pause between slices, or drop it.
Budgets are counted in positions, so that work ends alike on every machine.
"""

import gc
from collections.abc import Generator, Iterator
from typing import Generic, SupportsIndex, TypeVar

from seasons.engine import SeasonsError
from seasons.words.sentences import quoted

Progress = TypeVar("Progress")
Result = TypeVar("Result")

Work = Generator[int, None, Result]


class Task(Generic[Progress, Result]):
    """The one driver of work. Loop over it to see each slice; afterwards it has the `result`."""

    result: Result

    def __init__(self, work: Generator[Progress, None, Result]) -> None:
        self._work = work

    def __iter__(self) -> Iterator[Progress]:
        self.result = yield from self._work


def complete(work: Generator[object, None, Result]) -> Result:
    """Run the work to its end without pausing.

    The garbage collector waits meanwhile. A search keeps many tuples and few cycles, so
    collecting would slow it and free next to nothing.
    """
    task, was_collecting = Task(work), gc.isenabled()
    gc.disable()
    try:
        for _ in task:
            pass
    finally:
        if was_collecting:
            gc.enable()
    return task.result


COACH_BUDGET = 1_000
SOLVER_BUDGET = 100_000
SLICE = 100
"""Positions between two pauses: a few milliseconds' work."""


def checked_budget(budget: object) -> int:
    """A budget as people write it, 1e6 too."""
    if isinstance(budget, float) and budget.is_integer():
        budget = int(budget)
    if isinstance(budget, bool) or not isinstance(budget, SupportsIndex) or int(budget) < 1:
        raise SeasonsError(
            f"budget cannot be {quoted(budget)}: choose a whole number of positions, 1 or more"
        )
    return int(budget)


class Meter:
    """Counts the positions that all the parts of one piece of work examine."""

    def __init__(self) -> None:
        self.positions = 0
        self._paused_at = 0

    def pause_is_due(self) -> bool:
        if self.positions < self._paused_at + SLICE:
            return False
        self._paused_at = self.positions
        return True
