"""`FourSeasons-v0` against Gymnasium's CartPole."""

from collections.abc import Callable
from random import Random
from time import process_time

import gymnasium

STEPS, ROUNDS = 5_000, 5
NAMES = ("CartPole-v1", "seasons.gym:FourSeasons-v0")


def _random_play(name: str, choose: Callable[[int, list[int]], int]) -> None:
    env = gymnasium.make(name)
    _, info = env.reset(seed=1)
    for step in range(STEPS):
        *_, terminated, truncated, info = env.step(choose(step, info.get("action_mask", [1, 1])))
        if terminated or truncated:
            _, info = env.reset()


def _legal_actions(name: str) -> list[int]:
    """Chosen beforehand, so that only the environment is timed."""
    dice, actions = Random(1), []

    def choose(step: int, mask: list[int]) -> int:
        actions.append(dice.choices(range(len(mask)), list(map(int, mask)))[0])
        return actions[step]

    _random_play(name, choose)
    return actions


def _seconds(name: str, actions: list[int]) -> float:
    start = process_time()
    _random_play(name, lambda step, _: actions[step])
    return process_time() - start


def report() -> None:
    actions = {name: _legal_actions(name) for name in NAMES}
    rounds = [[_seconds(name, actions[name]) for name in NAMES] for _ in range(ROUNDS)]
    pole, ours = (STEPS / min(seconds) for seconds in zip(*rounds, strict=True))
    print(f"Steps a second, with legal actions at random; the best of {ROUNDS} rounds")
    print(f"  CartPole-v1 {pole:,.0f}, FourSeasons-v0 {ours:,.0f}: a ratio of {ours / pole:.2f}")
