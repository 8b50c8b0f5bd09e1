"""Long work, done in slices.

A browser gives Python one thread, so a search that ran to its end would freeze the table. Each
search is a generator instead: every few milliseconds it yields how many positions it has
examined, and it returns its result. Whoever runs it may pause between slices, or drop it.
"""

import gc
from collections.abc import Generator, Iterator
from typing import Generic, TypeVar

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
