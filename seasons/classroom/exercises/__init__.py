"""The checks, lesson by lesson. Each has the name of the function that the student writes.

To add one, write it in its lesson's module and list it in `IN_ORDER`. Unless it tries every case
that there is, take its cases from `tester.cases`, which adds hidden ones in marking.
"""

from seasons.classroom.exercises import (
    cards,
    designing,
    hidden,
    inventing,
    luck,
    players,
    search,
    state,
    widgets,
    writing,
)
from seasons.classroom.tester import Exercise

_MODULES = (cards, state, widgets, players, luck, search, hidden, inventing, writing, designing)
LESSONS = {
    lesson: [
        Exercise(check.__name__, check, None if check is module.IN_ORDER[-1] else number)
        for number, check in enumerate(module.IN_ORDER, start=1)
    ]
    for lesson, module in enumerate(_MODULES, start=1)
}
"""The last of each is its stretch task."""
