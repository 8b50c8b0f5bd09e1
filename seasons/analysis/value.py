"""How good a state is."""

from __future__ import annotations

from math import exp

from seasons.analysis.packed import Packing, State, cards_home

UNIT = 512


def progress(state: State) -> int:
    """A rough guide for when no card is left to turn."""
    piles, homes, waste, _, _ = state
    return 64 * (cards_home(homes) - 3 * len(waste) + 2 * piles.count(b""))


class Value:
    def __init__(self, packing: Packing) -> None:
        self.packing = packing

    def __call__(self, state: State) -> int:
        return progress(state) + 64 * len(state[3]) - 1500


def chance(score: int) -> float:
    return 1 / (1 + exp(-score / UNIT))
