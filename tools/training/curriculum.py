"""The stages by which each network is learned, from a seed."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from time import process_time
from typing import NamedTuple

import numpy as np

from seasons.analysis.search.work import COACH_BUDGET
from seasons.analysis.value import features
from seasons.analysis.value.network import OWN_NETWORKS, UNIT
from seasons.engine import PRESETS, Rules
from tools.training.beginner import first_weights
from tools.training.board import Array
from tools.training.journal import kept
from tools.training.learn import GAMES_A_ROUND, Learner, Stage

BASICS = [
    Stage(15_000, 25, 5e-4, 1e-3, trace=0.8),
    Stage(50_000, 30, 1.2e-3, 7e-4),
    Stage(100_000, 40, 7e-4, 4e-4),
]
"""Quick games of Four Seasons. The games that have a network of their own share this start."""
FINISH = [
    Stage(50_000, 60, 8e-4, 4e-4, reviews=3),
    Stage(50_000, 150, 4e-4, 2e-4, reviews=3),
    Stage(100_000, 100, 3e-4, 1.5e-4, reviews=3),
    Stage(60_000, COACH_BUDGET, 1.5e-4, 1e-5, reviews=3),
]
"""It ends at the budget that is played, so that the values are that coach's chances."""
FAMILY = [
    Stage(10_000, 20, 1e-3, 1.5e-3, trace=0.8),
    Stage(50_000, 25, 1.5e-3, 5e-4, trace=0.7),
    Stage(40_000, 40, 5e-4, 2e-4),
    Stage(12_000, 100, 2e-4, 4e-5, trace=0.8),
]


class Course(NamedTuple):
    width: int
    lessons: list[tuple[Rules | None, Stage]]
    """Each stage, with its rules. None stands for `any_relative`."""


START = Course(32, [(Rules(), stage) for stage in BASICS])
COURSES = {
    name: Course(START.width, START.lessons + [(rules, stage) for stage in FINISH])
    for rules, name in OWN_NETWORKS.items()
}
COURSES["family"] = Course(16, [(None, stage) for stage in FAMILY])


def any_relative(random: np.random.Generator) -> Rules:
    """Often Florentine, and otherwise any rules at all."""
    if random.random() < 0.3:
        return PRESETS["florentine"]
    return Rules(
        piles=int(random.choice([2, 3, 4, 4, 4, 5, 5, 6, 6, 7, 8])),
        build=random.random() < 0.9,
        wrap=random.random() < 0.6,
        move_back=random.random() < 0.6,
        refill=(None, None, "waste", "stock")[random.integers(4)],
        redeals=int(random.choice([0, 0, 0, 0, 1, 2])),
    )


def learned(course: Course, seed: int, share: float, journal: Path) -> bytes:
    """The contents of a weights file, after this share of each stage's games."""
    weights = first = first_weights(course.width, seed)
    recipe: list[object] = [course.width, seed]
    for index, (rules, whole) in enumerate(course.lessons):
        stage = replace(whole, games=max(GAMES_A_ROUND, round(share * whole.games)))
        if index and rules and rules != course.lessons[index - 1][0]:
            weights = _carried_over(weights, rules)
        recipe += (rules, stage)
        weights = kept(journal, recipe, partial(_trained, weights, rules, stage, [seed, index]))
    is_used = (weights != first).any(axis=1, keepdims=True)  # Noise would only swell the file.
    return bytes(np.round(weights * is_used * UNIT).astype("<i2").tobytes())


def _carried_over(weights: Array, rules: Rules) -> Array:
    """A network of Four Seasons is told that these rules are the same. It learns the difference."""
    weights = weights.copy()
    weights[features.rule_rows(rules)] = weights[features.rule_rows(Rules())]
    return weights


def _trained(weights: Array, rules: Rules | None, stage: Stage, seed: list[int]) -> Array:
    learner, began = Learner(weights, seed), process_time()
    wins = learner.train(stage, any_relative if rules is None else lambda _: rules)
    print(
        f"{rules or 'family'}: {stage.games:,} games at budget {stage.budget}, {wins:.1%} won, "
        f"in {process_time() - began:.0f} s",
        flush=True,
    )
    return learner.weights
