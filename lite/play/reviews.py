"""Reviewing the player's kept games for Practice and Statistics, off the table."""

import time
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from lite.play.downloads import Weights, refused_without_weights
from lite.play.questions import Json
from seasons.analysis.search.findings import Findings
from seasons.analysis.search.played_turns import is_endgame
from seasons.analysis.search.work import Task
from seasons.engine import Card, Game, Position
from seasons.formats.records import loads
from seasons.session.modes.question import choice_code
from seasons.session.scheduler import SLICE_SECONDS
from seasons.session.snapshot import given_in

if TYPE_CHECKING:
    from seasons.analysis.review.report import Review

MOST_CHOICES = 5
"""From one game. The costliest are taken."""
NEAR = 2
"""Two positions with no more draws between them are too much alike to ask both."""


def summary_of(game: Game, review: "Review") -> Json:
    """What the page keeps of a review. An endgame has no draw to end a choice, so it gives none."""
    habits = Counter[str]()
    for mistake in review.mistakes:
        habits[mistake.habit or "other"] += mistake.points or 0
    clear = (one for one in review.mistakes if not one.is_hard and one.habit != "other")
    # One card may be got wrong many draws running. It is asked once.
    by_card: dict[Card | None, Position] = {}
    for mistake in sorted(clear, key=lambda one: one.estimated_change):
        by_card.setdefault(mistake.card, game.positions[mistake.at])
    choices: list[Position] = []
    for position in by_card.values():
        if not any(_are_alike(position, other) for other in choices):
            choices.append(position)
    return {
        "accuracy": None if review.accuracy is None else round(100 * review.accuracy),
        "habits": habits,
        "choices": [choice_code(one) for one in choices if not is_endgame(one)][:MOST_CHOICES],
    }


def _are_alike(one: Position, other: Position) -> bool:
    return abs(len(one.stock) - len(other.stock)) <= NEAR and one.redeals_left == other.redeals_left


def habit_names() -> Json:
    from seasons.analysis.review.habits import HABITS

    return {habit: name for habit, name in HABITS.items() if habit != "other"}


class Reviews:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._under_way: tuple[Json, Iterator[Json | None]] | None = None

    def go_on(self, kept: Json) -> Json | None:
        """A few milliseconds of work. The page asks again and again until there is an answer."""
        under_way = self._under_way
        steps = under_way[1] if under_way and under_way[0] == kept else self._steps(kept)
        self._under_way, until = None, time.monotonic() + SLICE_SECONDS
        with refused_without_weights():
            for summary in steps:
                if summary:
                    return summary
                if self._weights.coming or time.monotonic() > until:
                    break
        self._under_way = kept, steps
        return None

    def _steps(self, kept: Json) -> Iterator[Json | None]:
        from seasons.analysis.review.report import make_review

        game = loads(kept["record"])
        self._weights.want(game.rules)
        while self._weights.coming:
            yield None
        given = given_in(kept).along(game.moves)
        for _ in (task := Task(make_review(game, Findings(), given=given))):
            yield None
        yield summary_of(game, task.result)
