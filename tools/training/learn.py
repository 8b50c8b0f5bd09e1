"""Temporal-difference learning: each value is drawn towards those that followed it in its game."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from seasons.analysis.coach.turn_search import endgame_budget
from seasons.engine import Rules
from tools.training.board import Array, Board, aligned_zeros, compiled, new_board, set_rules
from tools.training.features import add_rows, output
from tools.training.intrinsics import LANES, add_lanes
from tools.training.play import play
from tools.training.search import logistic

MEMORY = 100_000
"""How many recent turns are kept to learn from."""
SAMPLE_ROWS = 384
GAMES_A_ROUND = 100
GAMES_A_RULE = 10


@dataclass(frozen=True)
class Stage:
    """A stretch of training, over which the learning rate falls geometrically."""

    games: int
    budget: int
    first_rate: float
    last_rate: float
    trace: float = 0.6
    """The lambda of TD(lambda): the weight of the later values against the next one."""
    reviews: int = 2
    """How many times each turn is learned from, on average."""


@compiled
def make_targets(values: Array, first: int, turns: int, outcome: float, trace: float) -> None:
    """Replace each of a game's values by the chance that it should have given."""
    target = outcome
    for turn in range(turns - 1, -1, -1):
        sample = (first + turn) % len(values)
        chance = logistic(values[sample])
        values[sample] = target
        target = trace * target + (1 - trace) * chance


@compiled
def descend(
    board: Board, weights: Array, rows: Array, targets: Array, samples: Array, rate: float
) -> float:
    """One step down the gradient of the log loss for each sample. Returns the squared error."""
    total, width, squared = board.total, weights.shape[1], 0.0
    for sample in samples:
        count = rows[sample, 0]
        for index in range(count):
            board.rows[index] = rows[sample, index + 1]
        for unit in range(width):
            total[unit] = 0
        add_rows(total, weights, board.rows, count)
        error = targets[sample] - logistic(output(total, width))
        squared += error * error
        for unit in range(width):
            total[unit] = (total[unit] > 0) * (rate if unit < width // 2 else -rate) * error
        for index in range(count):
            for unit in range(0, width, LANES):
                add_lanes(weights, board.rows[index] * width + unit, total, unit)
    return squared / len(samples)


class Learner:
    def __init__(self, weights: Array, seed: int | list[int]) -> None:
        self.random = np.random.default_rng(seed)
        self.weights = aligned_zeros(4 * weights.size).view(np.float32).reshape(weights.shape)
        self.weights[:] = weights
        self.board, self.spare = new_board(), new_board()
        self.rows = np.zeros((MEMORY, SAMPLE_ROWS), np.int16)
        self.targets = np.zeros(MEMORY)
        self.turns = 0

    def train(self, stage: Stage, choose_rules: Callable[[np.random.Generator], Rules]) -> float:
        """Returns the share of games won in the stage's last half."""
        rounds = stage.games // GAMES_A_ROUND
        wins = []
        for rate in np.geomspace(stage.first_rate, stage.last_rate, rounds):
            before = self.turns
            for _ in range(GAMES_A_ROUND // GAMES_A_RULE):
                rules = choose_rules(self.random)
                base_rank = int(self.random.integers(1, 14))
                set_rules(self.board, rules, base_rank)
                set_rules(self.spare, rules, base_rank)
                wins += [self._play(rules, stage) for _ in range(GAMES_A_RULE)]
            count = stage.reviews * (self.turns - before)
            samples = self.random.integers(0, min(self.turns, MEMORY), count)
            descend(self.board, self.weights, self.rows, self.targets, samples, rate)
        return float(np.mean(wins[len(wins) // 2 :]))

    def _play(self, rules: Rules, stage: Stage) -> float:
        self.board.redeals = rules.redeals
        deck = self.random.permutation(51) + 1
        boards = self.board, self.spare
        budgets = stage.budget, endgame_budget(stage.budget)
        outcome, turns = play(
            *boards, self.weights, deck, *budgets, self.rows, self.targets, self.turns
        )
        make_targets(self.targets, self.turns, turns, outcome, stage.trace)
        self.turns += turns
        return outcome
