"""Easy, medium and hard deals of Four Seasons, with no wait.

Grading a deal takes seconds, so the next one is looked for while this one is played. Until it is
found, one comes from `graded_deals.txt`, which has a line of numbers for each grade.
"""

import random
from datetime import date
from functools import cache
from importlib.resources import files

from seasons.engine import Game
from seasons.engine.deals import daily_index
from seasons.session.bar import Notice
from seasons.session.scheduler import Job, Pause
from seasons.session.session import Session, Tool
from seasons.words.sentences import say

DEALT = {
    "easy": say("An easy deal: a careful beginner wins it."),
    "medium": say("A medium deal: the principles of How to win are enough."),
    "hard": say("A hard deal: the coach wins it, and simpler players do not."),
}
_BREATH = Pause(0.01)


@cache
def graded_deals() -> dict[str, list[int]]:
    lines = map(str.split, _read("graded_deals.txt").splitlines())
    return {grade: list(map(int, numbers)) for grade, *numbers in lines}


def daily_grade(day: date) -> str | None:
    """Every daily deal can be won, so one is hard if the two simpler players lose it.

    None for a day that `tools.grade_deals` has not reached.
    """
    letter = _read("daily_grades.txt")[daily_index(day) :][:1]
    return next((grade for grade in DEALT if grade[0] == letter), None)


@cache
def _read(name: str) -> str:
    return (files("seasons.session") / name).read_text("ascii")


class Dealer(Tool):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.grade: str | None = None
        """That of the next new deal."""
        self._found: dict[str, int] = {}
        self._search: Job | None = None

    def choose(self, grade: str | None) -> None:
        if grade != self.grade:
            self.grade = grade if grade in DEALT else None
            self._look_for_the_next()

    def deal(self, grade: str) -> None:
        number = self._found.pop(grade, None) or random.choice(graded_deals()[grade])
        self._look_for_the_next()
        self._session.deal(Game(number))
        self._session.notice = Notice(DEALT[grade])

    def game_moved(self) -> None:
        """A new game stops all work, but the search goes on from where it was."""
        if self._search and "dealer" not in self._session.scheduler:
            self._session.scheduler.start("dealer", self._search)

    def _look_for_the_next(self) -> None:
        self._session.scheduler.cancel("dealer")
        self._search = self._find(self.grade) if self.grade else None
        self.game_moved()

    def _find(self, wanted: str) -> Job:
        from seasons.analysis.search.work import Task
        from seasons.analysis.simulation.grades import grade_of  # The weights load on first use.

        while wanted not in self._found:
            number = Game().number or 1
            for _ in (task := Task(grade_of(number, wanted))):
                yield _BREATH
            if task.result:
                self._found[task.result] = number
        self._search = None
