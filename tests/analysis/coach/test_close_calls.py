"""Looking one card ahead, and the second try at an endgame."""

from dataclasses import replace
from functools import cache

import pytest

import seasons
from seasons import Game
from seasons.analysis.coach.coach import Coach
from seasons.analysis.coach.turn_search import endgame_budget
from seasons.analysis.search.work import COACH_BUDGET, complete

NO_LOOKING = COACH_BUDGET - 1


def plan_at(position, budget=COACH_BUDGET):
    return complete(Coach(position.view(), budget).plan())


def waste_after(position, moves):
    game = Game(position)
    game.play(*moves)
    return game.position.waste


@cache
def changed_minds():
    """Positions in which looking ahead leaves another waste than the network alone would."""
    found = []
    for number in range(7001, 7009):
        game = Game(number)
        while game.position.stock:
            table = game.position
            moves, plain = plan_at(table).moves, plan_at(table, NO_LOOKING).moves
            if waste_after(table, moves) != waste_after(table, plain):
                found.append(table)
            game.play(*moves)
    assert len(found) >= 5
    return found


def test_looking_ahead_does_not_look_at_the_next_card():
    for table in changed_minds():
        assert seasons.hint(table) == seasons.hint(replace(table, stock=table.stock[::-1]))


def test_no_other_plan_is_rated_clearly_above_the_one_that_it_chose():
    for table in changed_minds():
        own, *others = seasons.plans(table)
        assert all(other.win_chance < own.win_chance + 0.02 for other in others)


@pytest.mark.slow
def test_an_endgame_with_no_win_in_sight_is_searched_only_so_long_and_never_loops():
    spent = []
    for number in range(7001, 7016):
        game = Game(number)
        while game.position.stock:
            game.play(*plan_at(game.position, 20).moves)
        seen = {game.position}
        while (plan := complete((coach := Coach(game.view())).advise())).moves:
            if plan.estimate == 1:
                break
            spent.append(coach.positions)
            game.play(plan.moves[0])
            assert game.position not in seen
            seen.add(game.position)
    assert endgame_budget(COACH_BUDGET) < max(spent) < 2.5 * endgame_budget(COACH_BUDGET)
