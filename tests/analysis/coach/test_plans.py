"""The plans of a turn, and what each next card would do to the coach's."""

from dataclasses import replace
from functools import reduce
from statistics import fmean

import pytest
from hypothesis import given, settings

import seasons
from seasons import Card, Game, Position, SeasonsError
from seasons.analysis.coach.alternatives import chances_by_card
from seasons.analysis.coach.coach import Coach
from seasons.analysis.explain.hints import find_hint, find_plans
from seasons.analysis.search.played_turns import first_turn_of, is_endgame
from seasons.analysis.search.work import SLICE, complete
from tests.analysis.beginners import beginners_game, named_game
from tests.games import any_game, dead_end, nearly_won


def table(cards, rules="four-seasons"):
    return Game(f"Base: A; Foundations: AC AH; {cards}; Stock: the rest", rules)


def digging():
    return table("Pile 1: TD; Pile 2: 4S; Pile 3: QC; Pile 4: 7H; Pile 5: QD; Waste: KS 3H 9C")


def end_of(position, moves):
    end = reduce(Position.after, moves, position)
    return tuple(sorted(end.tableau)), end.waste, end.stock


@settings(max_examples=80)
@given(any_game())
def test_under_any_rules_plans_are_whole_turns_that_differ(game):
    position = game.position
    coach = Coach(game.view(), 12)
    plans, hint = complete(find_plans(coach)), seasons.hint(game, 12)
    assert plans[:1] == [hint] * bool(hint)
    assert len(plans) <= 5
    assert len({end_of(position, plan.moves) for plan in plans}) == len(plans)
    assert len({plan.aim for plan in plans}) == len(plans)
    hidden = set() if game.view().known_stock else set(position.stock)
    for plan in plans:
        assert first_turn_of(position, plan.moves) == plan.moves
        end = reduce(Position.after, plan.moves, position)
        assert end.stock != position.stock or is_endgame(end)
        assert len(plan.reasons) == len(plan.moves)
        assert 0 <= plan.estimate <= 1
        for text in (plan.aim, *plan.reasons):
            counted = {card for coming in text.facts_like(tuple) for card in coming}
            assert not hidden & (set(text.facts_like(Card)) - counted), text
    top = position.waste[-1:]
    if plans and not is_endgame(position) and any(m.card in top for m in game.legal_moves()):
        assert {any(move.card in top for move in plan.moves) for plan in plans} == {True, False}


def test_the_plans_are_to_leave_the_card_to_place_it_and_to_dig():
    game = digging()
    best, *others = plans = seasons.plans(game)
    assert best == seasons.hint(game)
    assert {plan.aim for plan in plans} == {
        "Two moves to dig out the 3H.",
        "One move to put the 9C on the TD.",
        "Leave the 9C, and draw.",
    }
    chances = [plan.win_chance for plan in others]
    assert chances == sorted(chances, reverse=True)
    [leave] = [plan for plan in plans if plan.moves == ("draw",)]
    answer = seasons.why(game, "draw")
    assert (leave.win_chance, leave.drawback) == (answer.win_chance, answer.text.facts["why"])


def test_a_place_from_which_the_card_can_move_on_is_no_plan_of_its_own():
    plans = seasons.plans(table("Pile 1: TD; Pile 2: TS; Pile 3: QC; Pile 4: 7H; Waste: 9C"))
    assert sorted(any(move.card == "9C" for move in plan.moves) for plan in plans) == [False, True]


def test_with_no_card_to_turn_a_gain_that_leaves_the_waste_is_a_plan():
    win, other = seasons.plans(Game("Base: A; Pile 1: KS QS; Waste: KH QH"))
    assert (win.aim.facts["goal"], win.win_chance) == ("win the game", 1)
    assert ({move.card.suit for move in other.moves}, other.win_chance) == ({"S"}, 1)


def test_there_are_no_plans_where_there_is_no_hint():
    won = nearly_won()
    won.play(*seasons.hint(won).moves)
    for game in (won, dead_end(), named_game("B")):
        coach = Coach(game.view())
        assert (complete(find_plans(coach)), complete(chances_by_card(coach))) == ([], {})
    with pytest.raises(SeasonsError, match="needs a Game or a View, not 617"):
        seasons.plans(617)


def test_plans_share_the_hint_s_search_and_come_in_short_slices():
    view = named_game("F").positions[22].view()
    alone, after_a_hint = Coach(view), Coach(view)
    complete(find_hint(after_a_hint))
    assert complete(find_plans(alone)) == complete(find_plans(after_a_hint))
    assert alone.positions == after_a_hint.positions > SLICE
    assert len(list(find_plans(Coach(view)))) >= alone.positions // (2 * SLICE)


@pytest.mark.parametrize("rules", ["four-seasons", "czarina", "corners"])
def test_a_card_s_chance_is_what_the_coach_says_once_it_has_come(rules):
    position = beginners_game(31, rules).positions[12]
    coach = Coach(position.view())
    chances, plan = complete(chances_by_card(coach)), complete(coach.advise())
    assert set(chances) == set(position.stock)
    assert fmean(chances.values()) == pytest.approx(plan.estimate, abs=0.05)
    for card in (min(chances, key=chances.get), max(chances, key=chances.get)):
        stock = (card, *(other for other in position.stock if other != card))
        after = reduce(Position.after, plan.moves, replace(position, stock=stock))
        assert seasons.hint(after).win_chance == pytest.approx(chances[card], abs=0.03)


@pytest.mark.parametrize("rules", ["draw=3", "piles=4"])
def test_a_card_has_no_chance_where_none_would_be_true(rules):
    assert complete(chances_by_card(Coach(Game(1, rules).view()))) == {}


def test_from_a_known_stock_only_one_card_can_come():
    game = Game(1, "florentine")
    while game.position.stock:
        game.play("draw")
    game.play("redeal")
    coach = Coach(game.view(), 12)
    plan = complete(coach.advise())
    game.play(*plan.moves)
    assert complete(chances_by_card(coach)) == {game.position.waste[-1]: plan.estimate}
