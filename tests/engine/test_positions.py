"""Any position is a game, and any view stands for many positions."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from seasons import Game, Position, Rules, SeasonsError, hint, review, simulate, solve
from seasons.engine.position import checked
from tests.games import cards, position

START = Game(1, "czarina redeals=1").position


def test_a_simulation_has_one_set_of_rules():
    assert simulate("greedy", [START], max_moves=1).rules == START.rules
    both = simulate("greedy", [Game(1).position, 1], "czarina")
    assert both.outcomes[0][1:] == both.outcomes[1][1:]
    assert both.game(Game(1).position).rules == both.rules == Game(1, "czarina").rules
    with pytest.raises(SeasonsError, match="mix two games"):
        simulate("greedy", [START, 2])


@pytest.mark.parametrize("rules", ["czarina", "corners", "florentine", "draw=3 wrap=no"])
def test_rules_beside_a_position_are_obeyed(rules):
    assert Game(Game(1).position, rules).position == Game(1, rules).position


def test_or_refused_if_the_position_is_impossible_under_them():
    assert Game(START, "piles=6").position.tableau == (*START.tableau, ())
    with pytest.raises(SeasonsError, match="4 piles, not 5"):
        Game(START, "piles=4")
    with pytest.raises(SeasonsError, match="pile 3 is empty"):
        Game(Game(1).position.after("JC-F"), "czarina")


def test_a_position_is_a_game_under_its_own_rules():
    game = Game(START.after("draw"))
    assert (game.number, game.deck, game.rules) == (None, None, START.rules)
    assert (game.deal, game.moves) == (game.position, ())
    assert repr(game) == "<Game: Czarina with house rules, own position, after 0 moves>"


@pytest.mark.parametrize("deal", [617, Game(2).deck, START], ids=type)
def test_the_deal_gives_the_game_afresh(deal):
    game = Game(deal, START.rules)
    game.play("draw")
    assert Game(game.deal, game.rules).positions == game.positions[:1]


def test_a_position_may_be_made_of_lists_and_plain_text():
    plain = replace(START, tableau=[[card.lower()] for (card,) in START.tableau], waste=[])
    assert {Game(plain).position} == {START}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"stock": START.stock[:-1]}, "impossible: 6H is missing"),
        ({"waste": ("9H",)}, "9H is in pile 2 and in the waste"),
        ({"stock": (*START.stock, "6H")}, "6H is twice in the stock"),
        ({"waste": ("1X",)}, "'1X' is not a card"),
        ({"waste": "9H"}, "a pile is a tuple of cards"),
        ({"base_rank": 3}, "JD is where the diamonds foundation needs 3D"),
        ({"base_rank": 0}, "base_rank cannot be 0"),
        ({"foundations": START.foundations[::-1]}, "JD is where the hearts foundation needs JH"),
        ({"rules": Rules(piles=4)}, "must have 4 piles, not 5"),
        ({"redeals_left": 2}, "redeals_left cannot be 2"),
        ({"tableau": ((), *START.tableau[1:]), "waste": ("2D",)}, "pile 1 is empty, but"),
    ],
)
def test_an_impossible_position_is_refused(changes, cause):
    with pytest.raises(SeasonsError, match=cause):
        Game(replace(START, **changes))


def test_the_coach_and_the_solver_refuse_a_position_with_51_cards():
    short = replace(START, stock=START.stock[:-1])
    for ask in hint, solve:
        with pytest.raises(SeasonsError, match="6H is missing"):
            ask(short)


def test_a_game_from_a_position_is_solved_and_reviewed():
    game = Game("Base: A\nPile 1: QS KS\nStock: JS", "fits=same-colour draw=2")
    game.play(*solve(game).moves)
    assert (game.won, review(game).verdict) == (True, "winnable")


def test_a_view_is_checked_too():
    view = START.view()
    assert checked(view) == view
    with pytest.raises(SeasonsError, match="2C is missing"):
        checked(replace(view, unseen=view.unseen[1:]))


@pytest.mark.parametrize("suit", ["H", "h", "♥", "Hearts"])
def test_a_suit_reads_however_it_is_typed(suit):
    assert START.wanted(suit) == "JH"


@pytest.mark.parametrize("suit", ["", "DH", "x", 2, None, []])
def test_what_is_no_suit(suit):
    with pytest.raises(SeasonsError, match="is not a suit"):
        START.wanted(suit)


def test_each_order_of_the_stock_is_as_likely_a_sample():
    view, dice = position("9C", stock="2C 3C 4C").view(), random.Random(1)
    samples = Counter(view.sample(dice) for _ in range(3000))
    assert all(type(one) is Position and one.view() == view for one in samples)
    assert len(samples) == 6
    assert all(430 < count < 570 for count in samples.values())


def test_a_sample_owes_nothing_to_the_real_order_until_that_is_known():
    other = replace(START, stock=START.stock[::-1])
    assert START.view().sample(random.Random(1)) == other.view().sample(random.Random(1))
    redealt = position("9C", waste="4C 2C 3C", redeals=1).after("redeal")
    assert redealt.view().sample(random.Random(1)).stock == cards("4C 2C 3C")
    with pytest.raises(SeasonsError, match=r"takes a random\.Random, not 1"):
        START.view().sample(1)
