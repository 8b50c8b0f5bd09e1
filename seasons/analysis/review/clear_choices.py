"""Positions to practise on: in each, a likely move costs much, for a reason that can be told.

Only a `View` is ever judged, so nothing rests on a hidden card.
"""

from random import Random
from typing import NamedTuple

from seasons.analysis.coach.coach import GLANCE, Coach
from seasons.analysis.explain.choices import JUDGEMENT, compare_turns, likeliest_plays
from seasons.analysis.search.work import Work
from seasons.engine import DRAW, Game, Move


class Level(NamedTuple):
    least_cost: float
    """Of the likely move. A smaller one is harder to see."""
    moves: range
    """How many cards the coach's turn may move."""


LEVELS = (Level(0.10, range(3)), Level(0.08, range(2, 5)), Level(0.06, range(3, 9)))
LEAST_CHANCE = 0.3
LAST_CARDS = 3
DEALS = 1_000_000


def costliest_lure(coach: Coach) -> Work[tuple[Move, float] | None]:
    """Of drawing at once and playing the waste's card, the one that costs more, with its cost."""
    draws = [DRAW] if DRAW in coach.position.legal_moves() else []
    costs = {}
    for move in [*likeliest_plays(coach.position)[:1], *draws]:
        contrast = yield from compare_turns(coach, [move])
        if contrast.idea != JUDGEMENT:
            costs[move] = contrast.cost
    return max(costs.items(), key=lambda item: item[1], default=None)


def find_clear_choice(level: Level, dice: Random) -> Work[Coach]:
    """The coach plays fresh deals of Four Seasons until it meets one."""
    while True:
        game = Game(dice.randrange(1, DEALS))
        first = dice.randrange(20, len(game.position.stock) - 2)
        # It is easier to find a card that must be played, so some searches pass those by.
        may_be_a_draw = dice.random() < 0.7
        while len(game.position.stock) > LAST_CARDS:
            is_early = len(game.position.stock) > first
            coach = Coach(game.view(), GLANCE) if is_early else Coach(game.view())
            plan = yield from coach.plan()
            if not plan.moves or (plan.estimate < LEAST_CHANCE and not is_early):
                break
            if not is_early and _suits(level, plan.moves):
                lure, cost = (yield from costliest_lure(coach)) or (DRAW, 0.0)
                if cost >= level.least_cost and (may_be_a_draw or lure != DRAW):
                    return coach
            game.play(*plan.moves)
            yield coach.positions


def _suits(level: Level, turn: tuple[Move, ...]) -> bool:
    """To send cards up and do nothing else is no choice."""
    played = [move for move in turn if move.card]
    return len(played) in level.moves and (not played or any(move.pile for move in played))
