import random
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

import seasons
from seasons import Game, SeasonsError
from seasons.analysis.search.packing import packing_of
from seasons.analysis.search.work import SLICE, Meter, Task, complete
from seasons.analysis.second_opinion import find_solution
from seasons.analysis.solver import proofs
from seasons.analysis.solver.proofs import prove_loss
from tests.analysis.endgames import (
    SWITCHES,
    can_be_won,
    endgame,
    endgame_under,
    plain,
    random_table,
    successors,
)
from tests.games import dead_end, easy_game, position, winnable_games


def wins(table, moves):
    for move in moves:
        table = table.after(move)
    return table.won


def proved_lost(table, budget):
    packing = packing_of(table)
    return complete(prove_loss(packing, packing.pack(table), Meter(), budget))


def test_the_plain_search_has_the_engine_s_moves():
    for seed, switches in enumerate(SWITCHES * 6):
        table = endgame(seed, switches)
        found = set(successors(table.rules, table.base_rank, plain(table)))
        assert table.won or found == {plain(table.after(move)) for move in table.legal_moves()}


@pytest.mark.slow
def test_it_agrees_with_plain_search_on_small_endgames_under_every_switch():
    decided, proved = Counter(), 0
    for seed in range(400 * len(SWITCHES)):
        switch = seed % len(SWITCHES)
        if seed >= 50 * len(SWITCHES) and decided[switch, True] and decided[switch, False]:
            continue  # Under some switches a small loss is rare, and only those go on.
        table = endgame(seed, SWITCHES[switch])
        truth = can_be_won(table, limit=300)
        if truth is None:
            continue
        solution = seasons.solve(table)
        assert solution.verdict == ("winnable" if truth else "unwinnable"), seed
        assert wins(table, solution.moves) == truth, seed
        # A win is found before the proof gets its turn, so the proof is asked by itself too.
        proof = proved_lost(table, 200)
        assert not (proof and truth), seed
        proved += proof
        decided[switch, truth] += 1
    assert len(decided) == 2 * len(SWITCHES), "every switch met both wins and losses"
    assert decided.total() > 2000
    assert proved > 200


@pytest.mark.slow
def test_it_agrees_with_plain_search_whichever_cards_fit():
    named = ["same-suit", "same-colour", "alternate-colours", "any-suit"]
    decided, proved, dice = Counter(), 0, random.Random(1)
    for fits in [*named * 3, *map(random_table, range(60))]:
        switches = dice.choice(SWITCHES[:12] + SWITCHES[:6])  # These build, and wrap.
        rules = seasons.Rules(dice.randint(1, 3), **switches, fits=fits, draw=dice.randint(1, 3))
        base = dice.randint(1, 13)
        for _ in range(45):
            table = endgame_under(rules, base, dice, disorder_in_piles=0.1)
            if (truth := can_be_won(table, limit=120)) is None:
                continue
            solution = seasons.solve(table, 2000)
            assert solution.verdict != ("unwinnable" if truth else "winnable"), table
            assert wins(table, solution.moves) == (solution.verdict == "winnable"), table
            proof = proved_lost(table, 120)
            assert not (proof and truth), table
            proved += proof
            decided[solution.verdict] += 1
    assert decided.total() > 2000 > 50 * decided["unknown"]
    assert min(decided["winnable"], decided["unwinnable"]) > 400
    # Under half of the losses, since the proof needs moving back, and piles that are runs.
    assert proved > 200


def wrongly_lost(games, budget):
    """The positions along won games that are called lost. Proofs end soonest near a game's end."""
    for game in games:
        assert game.won
        for table in game.positions[:-1]:
            if proved_lost(table, budget if len(table.stock) < 2 else 4):
                yield table
        for table in game.positions[::-250]:
            if seasons.solve(table, budget=200).verdict == "unwinnable":
                yield table


def reference_wins(reference):
    for record in (reference / "wins.txt").read_text().splitlines():
        number, *moves = record.split()
        game = Game(int(number))
        game.play(*moves)
        yield game


@cache
def own_wins():
    games = [Game(number) for number in range(2, 10)]
    for game in games:
        game.play(*seasons.solve(game, budget=5000).moves)
    return [game for game in games if game.won]


@pytest.fixture(params=["reference", "own"])
def known_wins(request):
    if request.param == "own":
        return own_wins(), 150
    return reference_wins(request.getfixturevalue("reference")), 60


@pytest.mark.slow
def test_no_position_on_a_known_win_is_unwinnable(known_wins):
    assert list(wrongly_lost(*known_wins)) == []


FORGOTTEN_MOVES = {
    "moving back": lambda packed, levels, after, lower: sum(lower) < sum(levels),
    "using a space": lambda packed, levels, after, lower: after.spaces < packed.spaces,
}


@pytest.mark.parametrize("forgotten", FORGOTTEN_MOVES)
def test_the_walk_along_known_wins_notices_an_unsound_proof(known_wins, forgotten, monkeypatch):
    every_move = proofs._card_moves

    def fewer_moves(takes, packed, levels):
        found = every_move(takes, packed, levels)
        return (move for move in found if not FORGOTTEN_MOVES[forgotten](packed, levels, *move))

    monkeypatch.setattr(proofs, "_card_moves", fewer_moves)
    assert next(wrongly_lost(*known_wins), None)


def test_the_proof_sees_through_shuffling_that_defeats_plain_search():
    # The foundations can come down in many ways, but none of them taken the KS.
    waste = "7C 7D 7H 7S 8C 8D 8H 8S 9C 9D 9H 9S TC TD TH TS JC JD JH JS QC QD QH QS KC KD KH KS"
    waste = "6C 6D " + waste.removeprefix("7C 7D ")
    table = position("7C 6H / 7D 6S", base="A", home=(5,) * 4, waste=waste, wrap=False)
    assert proved_lost(table, 1000)


@pytest.mark.slow
def test_a_numbered_deal_of_four_seasons_is_lost_by_two_searches_that_share_no_code():
    table = Game(35_811_300).position
    assert proved_lost(table, 500_000)
    assert can_be_won(table, limit=300_000) is False


def test_every_line_replays_within_the_budget_under_any_rules():
    replayed = 0
    for game in winnable_games():
        solution = seasons.solve(game, budget=1500)
        assert (solution.positions <= 1500, game.moves) == (True, ())
        assert wins(game.position, solution.moves) == (solution.verdict == "winnable")
        replayed += bool(solution.moves)
    assert replayed >= 4


@pytest.mark.parametrize("rules", ["four-seasons", "czarina", "florentine"])
def test_it_wins_most_fresh_deals_on_a_small_budget(rules):
    games = [Game(number, rules) for number in range(9001, 9009)]
    assert sum(wins(game.position, seasons.solve(game, 5000).moves) for game in games) >= 4


@pytest.mark.parametrize("budget", [1, 2, 3, 50])
def test_running_out_of_budget_is_not_losing(budget):
    solution = seasons.solve(Game(1), budget=budget)
    assert (solution.verdict, solution.moves, solution.positions) == ("unknown", (), budget)


def test_a_won_game_needs_no_moves_and_a_dead_end_is_lost():
    game, moves = easy_game()
    game.play(*moves)
    assert (seasons.solve(game, 1).verdict, seasons.solve(game).moves) == ("winnable", ())
    assert seasons.solve(dead_end()).verdict == "unwinnable"


def test_an_easy_win_is_nearly_as_short_as_can_be():
    game, shortest = easy_game()
    assert len(shortest) <= len(seasons.solve(game).moves) <= 1.25 * len(shortest)


def test_it_works_in_short_slices_and_repeats_itself():
    task = Task(find_solution(Game(25).position, 3000))
    counts = [0, *task, task.result.positions]
    assert all(0 <= b - a <= 2 * SLICE for a, b in pairwise(counts))
    assert task.result == seasons.solve(Game(25), 3e3)


@pytest.mark.parametrize("budget", [0, -1, 2.5, "lots", None, True, float("inf")])
def test_a_bad_budget_is_refused(budget):
    for function in (seasons.solve, seasons.hint):
        with pytest.raises(SeasonsError, match="budget cannot be"):
            function(Game(1), budget=budget)


def test_a_view_is_refused_because_it_has_no_stock():
    with pytest.raises(SeasonsError, match="looks at the stock"):
        seasons.solve(Game(1).view())


def test_where_piles_do_not_build_it_finds_more_wins_than_sending_every_card_up():
    deals = range(8001, 8013)
    verdicts = [seasons.solve(Game(deal, "corners"), 15_000).verdict for deal in deals]
    greedy = seasons.simulate("greedy", deals, "corners", progress=False)
    assert verdicts.count("winnable") > greedy.wins + 1
