from dataclasses import replace
from functools import cache
from unittest.mock import patch
from zlib import crc32

import pytest
from hypothesis import assume, given, settings

import seasons
from seasons import Game, Rules, SeasonsError
from seasons.analysis.coach.circles import Circles
from seasons.analysis.coach.coach import Coach, glance
from seasons.analysis.coach.planner import SURE
from seasons.analysis.explain.hints import find_hint
from seasons.analysis.search.findings import Findings, revealed
from seasons.analysis.search.packing import packing_of
from seasons.analysis.search.work import COACH_BUDGET, SLICE, complete
from seasons.analysis.simulation.strategies import quick_coach
from seasons.engine import PRESETS
from tests.games import any_game, dead_end, easy_game, nearly_won, position


def follow(game, budget):
    while moves := complete(Coach(game.view(), budget).plan()).moves:
        game.play(*moves)
    return game


@cache
def corners_games():
    return [follow(Game(number, "corners"), 500) for number in range(8001, 8013)]


@settings(max_examples=60)
@given(any_game())
def test_the_order_of_the_stock_makes_no_difference(game):
    """Not even to a coach that is handed the true order in place of the one that it imagines."""
    table, view = game.position, game.view()
    backwards = replace(table, stock=table.stock[::-1])
    assume(view.known_stock is None and backwards != table)
    hints = []
    for order in table, backwards:
        with patch("seasons.analysis.coach.coach.imagined", lambda _, order=order: order):
            assert Coach(view).position == order
            hints.append((seasons.hint(view, 20), quick_coach(view), glance(view)))
    assert hints[0] == hints[1]


@settings(max_examples=80)
@given(any_game())
def test_a_hint_is_withheld_only_from_a_game_that_is_lost_or_has_no_card_to_turn(game):
    hint = seasons.hint(game, 20)
    if hint is None:
        can_turn = {"draw", "redeal"} & set(game.legal_moves())
        assert not can_turn or seasons.solve(game).verdict == "unwinnable"
    elif not {"draw", "redeal"} & set(game.legal_moves()):
        game.play(*hint.moves)
        assert seasons.hint(game, 20) is None, "the plan goes as far as the coach can see"


def follow_first_moves(game, budget):
    seen = {game.position}
    while hint := seasons.hint(game, budget):
        game.play(hint.moves[0])
        assert game.position not in seen
        seen.add(game.position)


@pytest.mark.parametrize("rules", [*PRESETS, "wrap=no", "move_back=no", "piles=7", "piles=2"])
def test_following_only_first_moves_never_loops(rules):
    follow_first_moves(Game(7001, rules), budget=12)


def test_following_only_first_moves_never_loops_at_the_default_budget():
    follow_first_moves(Game(7002), COACH_BUDGET)


def test_a_value_that_sends_first_choices_round_in_circles_still_makes_no_loop(monkeypatch):
    escapes = []
    escape = Circles._escape

    def erratic(state):
        return crc32(repr(state).encode()) % 5000

    monkeypatch.setattr("seasons.analysis.coach.turn_search.value_for", lambda _packing: erratic)
    monkeypatch.setattr(Circles, "_escape", lambda *args: escapes.append(1) or escape(*args))
    # More piles would bring circles sooner, but an erratic value then shuffles them for minutes.
    for number in range(7001, 7021):
        follow_first_moves(Game(number), budget=15)
    assert len(escapes) > 2


def test_even_a_small_budget_wins_often_and_without_much_shuffling():
    games = [follow(Game(number), 25) for number in range(8001, 8021)]
    lengths = [len(game.moves) for game in games if game.won]
    assert len(lengths) >= 9
    assert sum(lengths) / len(lengths) < 200


@pytest.mark.parametrize("rules", ["corners", "corners piles=8", "build=false"])
def test_without_building_it_sends_as_many_cards_home_as_the_greedy_player(rules):
    def cards_home(strategy):
        outcomes = seasons.simulate(strategy, range(8001, 8006), rules, progress=False).outcomes
        return sum(outcome.cards_home for outcome in outcomes)

    assert cards_home("quick-coach") >= 0.95 * cards_home("greedy")


def one_up_or_down(card, top):
    return (card.rank - top.rank) % 13 in (1, 12)


OTHER_RULES = [
    *(Rules(fits=name) for name in ("same-suit", "same-colour", "alternate-colours")),
    Rules(fits=one_up_or_down),
    Rules(fits=lambda card, top: card.suit == top.suit or card.rank == top.rank),
    Rules(draw=3),
]


@pytest.mark.parametrize("rules", [*OTHER_RULES, Rules(fits=lambda card, top: True)], ids=range(7))
def test_hints_never_loop_under_other_building_rules(rules):
    follow_first_moves(Game(7001, rules), budget=8)
    assert not seasons.hint(Game(7001, rules)).calibrated


@pytest.mark.slow
@pytest.mark.parametrize("rules", OTHER_RULES[3:], ids=range(3))
def test_under_other_rules_it_beats_the_rule_of_thumb(rules):
    """Where suits must match, wins are too rare to compare in a test. `tools.rule_study` does."""
    result = seasons.compare(
        "quick-coach", "rule-of-thumb", range(8001, 8011), rules, progress=False
    )
    assert result.difference > 0


def test_an_impossible_position_is_refused_by_every_tool():
    table = Game(1).position
    short = replace(table, stock=table.stock[1:])
    for ask in (seasons.hint, seasons.solve, lambda one: seasons.why(one, "draw")):
        with pytest.raises(SeasonsError, match=f"{table.stock[0]} is missing"):
            ask(short)


def test_a_win_in_sight_is_played_out_and_then_there_is_no_hint():
    game = nearly_won()
    hint = seasons.hint(game)
    assert (hint.moves, hint.win_chance) == (("TS-F", "JS-F", "QS-F", "KS-F"), 1)
    game.play(*hint.moves)
    assert seasons.hint(game) is None
    assert glance(game.view()) == 1


def test_a_dead_end_has_no_hint():
    assert seasons.hint(dead_end()) is None


def test_moving_back_counts_as_a_way_forward():
    table = position("5S", base="A", home=(4, 0, 0, 0), waste="9H 3D")
    assert complete(Coach(table.view()).plan()).moves == ("4C-1", "3D-1")


def test_the_smallest_budget_still_gives_a_legal_hint():
    game, _ = easy_game()
    game.play(*seasons.hint(game, budget=1).moves)
    assert game.moves[-1] == "draw"


def test_only_the_games_of_the_study_claim_a_calibrated_chance():
    assert all(seasons.hint(Game(1, rules)).calibrated for rules in [*PRESETS, "move_back=no"])
    assert not seasons.hint(Game(1, Rules(piles=6))).calibrated


def test_it_works_in_short_slices():
    piles, waste = "8D 7H / QC JD TD 9C / QH JH TC 9S 8C / /", "KS 7D KC KH 9H JC JS 9D KD TH QS QD"
    table = position(piles, base="A", home=(7, 6, 6, 8), waste=f"{waste} TS 8H")
    counts = list(find_hint(Coach(table.view(), 30)))
    assert counts[-1] > 1500
    assert len(counts) >= counts[-1] // (2 * SLICE)


def test_the_packed_view_holds_no_order_even_after_a_redeal():
    game = Game(1, "florentine")
    game.play(*["draw"] * 46, "redeal")
    packing = packing_of(game.position)
    assert [packing.cards[card] for card in packing.pack(game.view())[3]] == sorted(game.deck[6:])


@pytest.mark.slow
def test_at_corners_it_keeps_its_choices_and_then_uses_the_order_that_it_has_seen():
    greedy = seasons.simulate("greedy", range(8001, 8013), "corners", progress=False)
    assert sum(game.won for game in corners_games()) >= greedy.wins + 2


@pytest.mark.parametrize("rules", ["corners", "florentine piles=3"])
def test_after_a_redeal_the_order_of_the_stock_changes_the_advice(rules):
    def changes(game):
        while game.view().known_stock is None and (moves := quick_coach(game.view())):
            game.play(*moves)
        backwards = replace(game.position, stock=game.position.stock[::-1])
        return seasons.hint(game, 400) != seasons.hint(backwards, 400)

    assert any(changes(Game(number, rules)) for number in range(8001, 8013))


@pytest.mark.slow
def test_a_win_beyond_the_next_card_is_kept_where_there_are_findings_to_keep_it():
    def is_seen_to_win(table):
        return revealed(table.view()) and complete(Coach(table.view()).plan()).estimate == SURE

    won = [game for game in corners_games() if game.won]
    table = next(one for game in won for one in game.positions if is_seen_to_win(one))
    game, findings = Game(table), Findings()
    while not game.won:
        plan = complete(Coach(game.view(), findings=findings).advise())
        assert plan.estimate == 1
        game.play(*plan.moves)


def test_something_that_is_no_game_is_refused():
    with pytest.raises(SeasonsError, match="needs a Game or a View, not 617"):
        seasons.hint(617)
