"""The checks, lesson by lesson. Each has the name of the function that the student writes."""

from collections.abc import Callable

from seasons.classroom.exercises import cards, hidden, luck, players, search, state, widgets
from seasons.classroom.trial import Trial

Exercise = Callable[[Trial], str | None]
"""Tries the function, and may return words of praise."""

LESSONS: dict[int, list[Exercise]] = dict(
    enumerate(
        (lesson.IN_ORDER for lesson in (cards, state, widgets, players, luck, search, hidden)), 1
    )
)
"""The last exercise of each lesson is its stretch task."""

EXERCISES = {exercise.__name__: exercise for lesson in LESSONS.values() for exercise in lesson}
