"""Project 4: learning. No check repeats a long training run."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import dist
from random import Random
from typing import Any

from seasons import ai, small_game
from seasons.classroom.goals import race
from seasons.classroom.puzzles import sample_positions, unseen_positions
from seasons.classroom.tester import NoMarkError, Tester, WeakAnswerError
from seasons.classroom.values import Given
from seasons.engine import View

TINY: small_game.Steps = [[[(0.5, 2), (0.5, 3)], [(1.0, 1)]], [[(0.8, 2), (0.2, 3)]], [], []]
"""A game of four states. The third is a win, and the fourth a loss."""
GAMES, NEARLY_PERFECT = 10_000, 0.75
GENERATIONS, MOST_SCORED = 30, 100
TOY = {"a": 6.0, "b": -4.0, "c": 0.0}
"""The best weights of a toy problem."""


def _prizes() -> list[float]:
    return [float(view.won) for view in small_game.views()]


def _other_game(dice: Random) -> small_game.Steps:
    """Six states. The fifth is a win and the sixth a loss, and no step leads back."""

    def action(state: int) -> list[tuple[float, int]]:
        chance = dice.randint(1, 9) / 10
        return [(chance, dice.randint(state + 1, 4)), (1 - chance, 5)]

    return [*([action(state), action(state)] for state in range(4)), [], []]


def _swept(values: Sequence[float], steps: small_game.Steps) -> list[float]:
    return [
        float(max((sum(p * values[to] for p, to in action) for action in actions), default=value))
        for value, actions in zip(values, steps, strict=True)
    ]


async def sweep(tester: Tester) -> None:
    def others(dice: Random) -> Iterator[tuple[list[float], small_game.Steps]]:
        for _ in range(3):
            yield [dice.randint(0, 100) / 100 for _ in range(6)], _other_game(dice)

    starts: list[list[float]] = [[0, 0, 1, 0], [0.5, 0.8, 1, 0], [0.9, 0, 0.5, 0.25]]
    async for values, steps in tester.cases([(values, TINY) for values in starts], others):
        why = "Take each state's best action, going by the old values."
        await tester.expect([values, steps], _swept(values, steps), why)


async def value_iteration(tester: Tester) -> None:
    shown = [([0.0, 0, 1, 0], TINY), (_prizes(), small_game.steps())]
    async for prizes, steps in tester.cases(
        shown, lambda dice: [([0, 0, 0, 0, 1, 0], _other_game(dice)) for _ in range(3)]
    ):
        values = list(map(float, prizes))
        while values != (swept := _swept(values, steps)):
            values = swept
        await tester.expect([prizes, steps], values, "Go on sweeping until nothing changes.")


async def nudge(tester: Tester) -> None:
    shown = [(0.0, 1, 0.5), (0.5, 1, 0.1), (0.5, 0, 0.1), (0.8, 0.3, 1)]
    async for estimate, target, rate in tester.cases(
        shown, lambda dice: [(dice.random(), dice.random(), dice.random()) for _ in range(5)]
    ):
        why = f"The gap is {target - estimate:g}; close {rate:.0%} of it."
        await tester.expect([estimate, target, rate], estimate + rate * (target - estimate), why)


async def q_learning(tester: Tester) -> str:
    steps = small_game.steps()
    chance, hope = await _learned(tester, steps)
    best = small_game.values()[0]
    measured = (
        f"After {GAMES:,} games, q_learning's best actions win {chance:.1%}, and it believes "
        f"that they win {hope:.0%}. Perfect play wins {best:.0%}."
    )
    if chance < NEARLY_PERFECT:
        advice = f"The goal is {NEARLY_PERFECT:.0%}. Does it explore, and look at the next state?"
        raise WeakAnswerError(f"{measured} {advice}")
    if abs(hope - best) > 0.3:
        advice = "The target is the reward plus the best estimate in the next state."
        raise WeakAnswerError(f"{measured} {advice}")
    if await tester.goes_on_to_hidden():
        shuffled = [tester.dice.sample(actions, len(actions)) for actions in steps]
        if (later := (await _learned(tester, shuffled))[0]) < chance - 0.2:
            raise NoMarkError(
                f"q_learning wins {chance:.0%} in its check, but {later:.0%} when the actions come "
                "in another order: was it written for that very game?"
            )
    return measured


async def _learned(tester: Tester, steps: small_game.Steps) -> tuple[float, float]:
    """How often its best actions win, and how often it believes that they do."""
    choices = [len(actions) for actions in steps]
    play = Given("play", "step", {"steps": steps, "prizes": _prizes()})
    q = await tester.call(choices, play, GAMES)
    try:
        rows = [_row(q, state, count) for state, count in enumerate(choices)]
    except (LookupError, TypeError, OverflowError):
        tester.wrong(q, "the table q, with a number for each action of each state")
    chosen = [
        usual.index(actions[row.index(max(row))]) if row else 0
        for row, actions, usual in zip(rows, steps, small_game.steps(), strict=True)
    ]
    return small_game.values(chosen)[0], max(rows[0])


def _row(q: Any, state: int, count: int) -> list[float]:
    """A dictionary may lack the states and the actions that were never tried."""
    row = q.get(state, {}) if isinstance(q, dict) else q[state]
    return [0.0 + (row.get(at, 0) if isinstance(row, dict) else row[at]) for at in range(count)]


def _weighted(weights: dict[str, float], view: View) -> float:
    features = ai.features(view)
    return sum(weight * features[name] for name, weight in weights.items())


async def weighted(tester: Tester) -> None:
    async for position in tester.cases(
        sample_positions()[::20], lambda dice: unseen_positions(dice)[::5]
    ):
        view = position.view()
        weights = {name: 2.0 - at for at, name in enumerate(sorted(ai.features(view)))}
        await tester.expect([weights, view], _weighted(weights, view) + 0.0, "Match them by name.")


async def generation(tester: Tester) -> str:
    gap = await _gap_after_generations(tester, TOY)
    measured = (
        f"After {GENERATIONS} generations, the means are {gap:.2f} from a toy problem's best."
    )
    if gap > 0.5:
        advice = "The goal is 0.5. Does it keep the best, and add to the spreads?"
        raise WeakAnswerError(f"{measured} {advice}")
    if await tester.goes_on_to_hidden():
        nearer = {name: tester.dice.uniform(1.5, 2.5) * tester.dice.choice((1, -1)) for name in TOY}
        if (gap := await _gap_after_generations(tester, nearer)) > 2:
            raise NoMarkError(
                f"generation solves the toy problem of its check, but ends {gap:.2f} from the best "
                "of an easier one: was it written for that very problem?"
            )
    return measured


async def _gap_after_generations(tester: Tester, best: dict[str, float]) -> float:
    cloud: Any = dict.fromkeys(best, (0.0, 1.0))
    for _ in range(GENERATIONS):
        cloud = await tester.call(cloud, Given("score", "nearness", best))
        if not (
            isinstance(cloud, dict)
            and set(cloud) == set(best)
            and all(map(_is_pair, cloud.values()))
        ):
            tester.wrong(cloud, "a dictionary with a mean and a spread for each name")
        if len(tester.seen.heard) > MOST_SCORED:
            tester.fail(
                f"called score over {MOST_SCORED} times. Each call is a game: score each set once."
            )
    return dist([cloud[name][0] for name in best], list(best.values()))


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and abs(value) < 1e100


def _is_pair(pair: object) -> bool:
    return isinstance(pair, tuple | list) and len(pair) == 2 and all(map(_is_number, pair))


async def saved_weights(tester: Tester) -> str:
    weights = await tester.call()
    if not (isinstance(weights, dict) and all(map(_is_number, weights.values()))):
        tester.wrong(weights, "a dictionary with a number for each feature")
    if unknown := set(weights) - set(ai.features(small_game.views()[0])):
        tester.fail(f"has a weight for {min(map(repr, unknown))}, which is no feature.")

    async def rating(views: Sequence[View]) -> list[float]:
        return [_weighted(weights, view) for view in views]

    return await race(tester, (4, 8, 12), deals=40, rating=rating)


IN_ORDER = [sweep, value_iteration, nudge, q_learning, weighted, generation, saved_weights]
RACES = [saved_weights]
