"""The presenter's background work, run a slice at a time so that input is never kept waiting."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Literal, get_args

SLICE_SECONDS = 0.012

Lane = Literal[
    "ratings",
    "asked",
    "question",
    "inspection",
    "plans",
    "blunders",
    "coachs-game",
    "review",
    "lookout",
    "dealer",
]
"""In order of urgency: what the player asked for comes before watching for the game's end."""
_LANES: tuple[Lane, ...] = get_args(Lane)


@dataclass(frozen=True)
class Pause:
    """A job yields this to wait, as auto-play does between moves."""

    seconds: float


Job = Generator[object, None, None]


class Scheduler:
    """At most one job in each lane. Starting a job drops the one that was there."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.clock = clock
        self.running: Lane | None = None
        self._jobs: dict[Lane, Job] = {}
        self._due: dict[Lane, float] = {}

    def __contains__(self, lane: Lane) -> bool:
        return lane in self._jobs

    def holds(self, job: Job) -> bool:
        return job in self._jobs.values()

    def start(self, lane: Lane, job: Job) -> None:
        self._jobs[lane], self._due[lane] = job, self.clock()

    def cancel(self, *lanes: Lane) -> None:
        for lane in lanes or _LANES:
            self._jobs.pop(lane, None)

    def delay(self) -> float | None:
        """Seconds until there is work to do; None if there is none to come."""
        if not self._jobs:
            return None
        return max(0.0, min(self._due[lane] for lane in self._jobs) - self.clock())

    def run_slice(self) -> None:
        now = self.clock()
        lane = next((one for one in _LANES if one in self._jobs and self._due[one] <= now), None)
        if lane is None:
            return
        job, over = self._jobs[lane], True
        self.running = lane
        try:
            for progress in job:
                if isinstance(progress, Pause):
                    self._due[lane] = self.clock() + progress.seconds
                if isinstance(progress, Pause) or self.clock() >= now + SLICE_SECONDS:
                    over = False
                    break
        finally:
            self.running = None
            if over and self._jobs.get(lane) is job:
                del self._jobs[lane]
