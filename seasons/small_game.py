"""A game so small that all its states can be listed, for learning where the answer is known."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from random import Random

from seasons import ai
from seasons.engine import Game, Position, View

__all__ = ["deal", "steps", "values", "views"]

LAYOUT = "Base: A; Pile 1: KS; Waste: 9S KH QH; Stock: JH 8S TS JS QS"
RULES = "piles=1 move_back=no"

Steps = list[list[list[tuple[float, int]]]]
"""For each state, for each of its turns: (probability, state) for all that may follow."""


def deal(seed: int) -> Position:
    """The small game's start. Every seed gives the same view, and shuffles the stock."""
    start, chance = _start(), Random(seed).random  # Python promises to keep this one's sequence.
    return replace(start, stock=tuple(sorted(start.stock, key=lambda _: chance())))


def views() -> list[View]:
    """A view for each state that turns can reach. The first is the start."""
    return list(_listed()[0])


def steps() -> Steps:
    """What may follow each turn in each state. A state with no turns ends the game."""
    return [[list(outcomes) for outcomes in turns] for turns in _listed()[1]]


def values(actions: Sequence[int] | None = None) -> list[float]:
    """The exact chance of a win from each state: with perfect play, or with these actions."""
    states, table = _listed()

    @cache
    def value(state: int) -> float:
        turns = table[state]
        if turns and actions is not None:
            turns = [turns[actions[state] if actions[state] < len(turns) else 0]]  # As in the gym.
        chances = (sum(p * value(to) for p, to in outcomes) for outcomes in turns)
        return max(chances, default=float(states[state].won))

    return list(map(value, range(len(table))))


@cache
def _start() -> Position:
    return Game(LAYOUT, RULES).position


@cache
def _listed() -> tuple[list[View], Steps]:
    found = [_start().view()]
    states = {ai.key(found[0]): 0}

    def state_of(view: View) -> int:
        state = states.setdefault(ai.key(view), len(found))
        if state == len(found):
            found.append(view)
        return state

    # The list grows as it is gone through.
    return found, [
        [[(chance, state_of(after)) for chance, after in ai.outcomes(turn)] for turn in turns]
        for turns in map(ai.turns, found)
    ]
