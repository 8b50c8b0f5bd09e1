from itertools import pairwise

import pytest

import seasons
from seasons import Game, Rules
from seasons.analysis.search.packing import packing_of
from seasons.analysis.search.work import SLICE, Meter, Task, complete
from seasons.analysis.solver.beam import search_beams
from seasons.analysis.solver.rounds import Rounds
from seasons.classroom import study
from tests.games import dead_end, winnable_games


def rounds_of(position):
    packing = packing_of(position)
    return Rounds(packing, packing.pack(position), Meter())


def test_every_line_replays_within_the_budget_under_any_rules():
    replayed = 0
    for game in winnable_games():
        rounds = rounds_of(game.position)
        line = complete(rounds.run(1500))
        assert rounds.meter.positions <= 1500
        if line:
            game.play(*rounds.packing.unpack(game.position, line))
            assert game.won
            replayed += 1
    assert replayed >= 4


@pytest.mark.parametrize("rules", ["four-seasons", "czarina", "florentine", "draw=2 redeals=2"])
def test_it_wins_fresh_deals_by_itself(rules):
    games = [Game(number, rules) for number in range(9001, 9004)]
    for game in games:
        rounds = rounds_of(game.position)
        game.play(*rounds.packing.unpack(game.position, complete(rounds.run(5000)) or ()))
    assert sum(game.won for game in games) >= 2


def test_the_solver_wins_a_deal_that_beams_alone_do_not():
    def beams_win(game):
        packing = packing_of(game.position)
        return complete(search_beams(packing, packing.pack(game.position), Meter(), 20_000))

    games = (Game(row.deal) for row in study.solved() if 12_000 < row.positions < 18_000)
    game = next(game for game in games if not beams_win(game))
    game.play(*seasons.solve(game, 20_000).moves)
    assert game.won


def test_it_stops_when_nothing_is_left_to_try():
    endless = Game(1, Rules(piles=1, build=False, draw=3, redeals=1_000_000)).position
    for position in (dead_end().position, endless):
        rounds = rounds_of(position)
        assert complete(rounds.run(50_000)) is None
        assert rounds.meter.positions < 20_000


def test_it_works_in_short_slices():
    counts = [0, *Task(rounds_of(Game(35_811_300).position).run(3000)), 3000]
    assert all(0 <= b - a <= 2 * SLICE for a, b in pairwise(counts))
