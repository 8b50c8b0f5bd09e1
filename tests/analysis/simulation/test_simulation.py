import hashlib
import itertools
import multiprocessing
import random
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import seasons
from seasons import Game, Rules, SeasonsError, View, simulate, strategies
from seasons.analysis.simulation import wilson
from seasons.analysis.simulation.games import play_out
from seasons.analysis.simulation.referee import StrategyError, next_moves
from seasons.cli.sources import strategy_from
from seasons.engine import PRESETS
from tests.games import building_rules, one_up_or_down, scattered

DEALS = range(1, 9)


def always_draw(view):
    return "draw" if view.unseen else None


def test_outcomes_are_per_deal_and_in_order():
    result = simulate(always_draw, [3, "1", Game(2).deck])
    assert result.outcomes == (
        (3, "resigned", 46, 1),
        (1, "resigned", 46, 1),
        (" ".join(Game(2).deck), "resigned", 46, 1),
    )
    assert repr(result) == "always_draw won 0 of 3 deals: 0.0% (95% interval 0.0% to 56.1%)"


def test_wins_are_games_that_the_engine_calls_won():
    games = [Game(deal) for deal in range(1, 31)]
    for game in games:
        while moves := next_moves(strategies.rule_of_thumb, game):
            game.play(*moves)
    result = simulate("Rule of thumb", range(1, 31))
    assert [outcome.won for outcome in result.outcomes] == [game.won for game in games]
    assert 0 < result.wins < result.games == 30


@pytest.mark.parametrize(
    ("wins", "games", "interval"),  # Newcombe (1998), Statistics in Medicine 17, table I
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611))],
)
def test_wilson_interval(wins, games, interval):
    assert wilson(wins, games) == pytest.approx(interval, abs=1e-4)


def test_a_strategy_sees_only_a_view():
    seen = []
    simulate(seen.append, [1])
    assert seen == [Game(1).view()]
    assert type(seen[0]) is View


def test_the_move_cap_is_a_loss_counted_apart():
    result = simulate(lambda view: ["draw"] * 4, [1, 2], max_moves=10)
    assert (result.wins, result.capped) == (0, 2)
    assert {outcome.moves for outcome in result.outcomes} == {10}
    assert "2 reached the move cap" in repr(result)


def test_a_win_counts_only_within_the_cap():
    win = next(o for o in simulate("rule-of-thumb", range(1, 31)).outcomes if o.won)
    assert simulate("rule-of-thumb", [win.deal], max_moves=win.moves).wins == 1
    assert simulate("rule-of-thumb", [win.deal], max_moves=win.moves - 1).capped == 1


def fickle(view):
    return always_draw(view) if random.random() < 0.9 else None


@pytest.mark.parametrize("strategy", ["random", fickle])
def test_chance_is_seeded_per_deal_and_the_callers_dice_are_left_alone(strategy):
    before = random.getstate()
    forwards = simulate(strategy, DEALS).outcomes
    assert random.getstate() == before
    random.random()
    assert simulate(strategy, reversed(DEALS)).outcomes == forwards[::-1]
    assert len({outcome.moves for outcome in forwards}) > 1


def test_the_dice_do_not_replay_the_shuffle():
    rolls = []
    simulate(lambda view: rolls.append(random.random()), [40000, 40001])
    assert rolls[0] != random.Random(40000).random()
    assert rolls[0] != rolls[1]


def test_threads_and_processes_give_the_same_results():
    expected = simulate("random", DEALS)
    spawn = multiprocessing.get_context("spawn")
    with ThreadPoolExecutor(3) as threads, ProcessPoolExecutor(2, spawn) as processes:
        assert simulate("random", DEALS, executor=threads) == expected
        assert simulate(fickle, DEALS, executor=threads) == simulate(fickle, DEALS)
        assert simulate("random", DEALS, executor=processes) == expected
        own = Rules(fits=lambda card, top: card.suit == top.suit, draw=2)
        deals = [1, Game(2, Rules(fits=one_up_or_down)).position]
        assert simulate("greedy", deals, own, executor=processes) == simulate("greedy", deals, own)
        with pytest.raises(SeasonsError, match="top level of a module"):
            simulate(lambda view: None, DEALS, executor=processes)
        with pytest.raises(StrategyError, match="deal 1, move 1: len raised TypeError") as fault:
            simulate(len, DEALS, executor=processes)
        assert fault.value.game.position == Game(1).position


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_strategy_that_kills_its_process_is_told_the_deal(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "mine.py").write_text(
        "import os, seasons\ndef f(view):\n    if view == seasons.Game(206).view(): os._exit(1)"
    )
    deadly = strategy_from(f"{tmp_path / 'mine.py'}:f")
    with ProcessPoolExecutor(2) as processes:
        with pytest.raises(StrategyError, match="deal 206: the strategy's process died") as fault:
            simulate(deadly, range(1, 301), executor=processes)
        assert fault.value.game.number == 206
        with pytest.raises(SeasonsError, match="takes no more work"):
            simulate("greedy", [1], executor=processes)


def test_the_result_keeps_the_very_games_that_were_played():
    turns = itertools.count()  # It would not play them the same way again.
    deals = [3, Game(4).deck, Game(5, "czarina").position]
    result = simulate(lambda view: "draw" if next(turns) % 7 < 6 else None, deals, "draw=2")
    for deal, outcome in zip(deals, result.outcomes, strict=True):
        game = result.game(deal)
        assert (game.deal, game.moves) == (Game(deal, "draw=2").deal, ("draw",) * 6)
        assert (
            game.positions == result.game(outcome).positions == result.game(outcome.deal).positions
        )
    assert [result.game(deal).rules.draw for deal in deals] == [2, 2, 2]
    with pytest.raises(SeasonsError, match="deal 9 was not played"):
        result.game(9)


def test_a_fault_brings_the_game_stopped_just_before_it():
    with pytest.raises(seasons.StrategyError) as fault:
        simulate(lambda view: ["draw", "draw", "redeal"], [7])
    assert (fault.value.game.number, fault.value.game.moves) == (7, ("draw", "draw"))


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore")
def test_a_dask_cluster_gives_the_same_results():
    distributed = pytest.importorskip("distributed")
    settings = {"processes": False, "n_workers": 2, "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(**settings) as cluster, distributed.Client(cluster) as client:
        result = simulate("random", DEALS, executor=client.get_executor())
    assert result == simulate("random", DEALS)


def divides_by_zero(view):
    return "draw" if len(view.waste) < 2 else 1 / 0


@pytest.mark.parametrize(
    ("strategy", "message"),
    [
        (divides_by_zero, r"deal 7, move 3: divides_by_zero raised ZeroDivisionError at line \d+"),
        (lambda view: ["draw", "redeal"], "deal 7, move 2: .* tried 'redeal', but cannot redeal"),
        (lambda view: "up", "deal 7, move 1: .* 'up' is not a move"),
        (lambda view: [None], "None is not a move"),
        (lambda view: 3, "returned 3: return a move, a list of moves, or None"),
        (lambda view: [], r"returned \[\]"),
        (lambda view: {"draw"}, "returned {'draw'}"),
        (lambda view: seasons.hint(view), r"return its \.moves"),
        (lambda view: view.stock, "AttributeError"),
        (lambda view: sys.exit(), "SystemExit"),
        (lambda: None, "TypeError"),
    ],
)
def test_a_faulty_strategy_is_told_the_deal_and_the_move(strategy, message):
    with pytest.raises(StrategyError, match=message):
        simulate(strategy, [7])


def spins(view):
    while True:
        pass


def spins_in_the_engine(view):
    while view.legal_moves():
        try:
            view.after("draw")
        except Exception:
            continue


def recurses(view, depth=200):
    return depth and (recurses(view, depth - 1) or recurses(view, depth - 1))


@pytest.mark.parametrize(
    "strategy",
    [
        spins,
        spins_in_the_engine,
        recurses,
        lambda view: any(n < 0 for n in itertools.count()),
        lambda view: time.sleep(60),
    ],
)
def test_an_endless_strategy_is_stopped(strategy):
    with pytest.raises(StrategyError, match=r"deal 1, move 1: .* still thinking after 0.05 s"):
        simulate(strategy, [1], time_limit=0.05)
    with pytest.raises(StrategyError, match="still thinking"):
        next_moves(strategy, Game(1), time_limit=0.05)
    assert next_moves(always_draw, Game(1)) == ("draw",)


def test_asking_for_moves_leaves_the_game_alone():
    game = Game(1)
    assert next_moves(lambda view: ["jc-f", "Draw"], game) == ("JC-F", "draw")
    assert next_moves(lambda view: None, game) == ()
    with pytest.raises(StrategyError, match="move 2"):
        next_moves(lambda view: ["draw", "redeal"], game)
    assert game.moves == game.redo_moves == ()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"strategy": "clever"}, "choose random, greedy"),
        ({"strategy": None}, "a strategy is a function"),
        ({"deals": 100}, r"range\(1, 101\)"),
        ({"deals": "617"}, "give several"),
        ({"deals": []}, "from 1 to 1,000,000 deals"),
        ({"deals": itertools.count(1)}, "from 1 to 1,000,000 deals"),
        ({"deals": range(5)}, "deal numbers run from 1"),
        ({"rules": "klondike"}, "no game called"),
        ({"executor": 4}, "executor cannot be 4"),
        ({"executor": ThreadPoolExecutor}, "executor cannot be"),
        ({"deals": Game(1).position}, "cannot be one position"),
        ({"max_moves": 0}, "max_moves"),
        ({"time_limit": "1"}, "time_limit"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(SeasonsError, match=message):
        simulate(**{"strategy": always_draw, "deals": [1]} | arguments)


def test_the_progress_bar_shows_on_request(capsys):
    simulate(always_draw, [1, 2], progress=False)
    assert capsys.readouterr() == ("", "")
    simulate(always_draw, [1, 2], progress=True)
    assert "always_draw [##########..........] 1/2" in "".join(capsys.readouterr())


@pytest.mark.parametrize("rules", [*PRESETS, "piles=1", "piles=8 wrap=false move_back=false"])
@pytest.mark.parametrize("name", ["greedy", "rule-of-thumb", "quick-coach"])
def test_built_in_strategies_finish_every_game_legally(name, rules):
    assert simulate(name, range(1, 4), rules).capped == 0


@pytest.mark.parametrize("fits", range(8))
def test_the_simple_strategies_are_legal_and_never_circle_under_any_rule(fits):
    rules, dice = Rules(fits=building_rules()[fits], draw=1 + fits % 3), random.Random(fits)
    deals = [1, 2, scattered(dice, rules), scattered(dice, rules)]
    assert simulate("greedy", deals, rules).capped == 0
    assert simulate("rule-of-thumb", deals, rules).capped == 0
    assert simulate("random", deals, rules, max_moves=60).games == 4


@pytest.mark.parametrize(
    ("name", "digest"),
    [("random", "f493b7c78a8c"), ("greedy", "84a90e6105a2"), ("rule-of-thumb", "3bc3d2eab99c")],
)
def test_the_simple_strategies_keep_the_moves_of_the_first_release(name, digest):
    moves = ""
    for rules in [*PRESETS, "piles=8 wrap=false move_back=false", "piles=2"]:
        result = simulate(name, range(1, 6), rules)
        moves += "".join(" ".join(result.game(deal).moves) for deal in range(1, 6))
    assert hashlib.sha256(moves.encode()).hexdigest().startswith(digest)


@pytest.mark.parametrize("deal", [4, 5])
def test_the_coach_strategy_follows_the_hints_and_plays_on_only_when_lost(deal):
    game, followed = Game(deal), Game(deal)
    play_out(strategies.coach, game)
    while hint := seasons.hint(followed):
        followed.play(*hint.moves)
    assert game.moves[: len(followed.moves)] == followed.moves
    # A hint stops at a proved loss. The strategy plays on, since classes compare cards sent home.
    assert game.moves == followed.moves or seasons.solve(followed).verdict == "unwinnable"
