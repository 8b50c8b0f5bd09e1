"""Rules of one's own: what fits on what, and how many cards a draw turns."""

import pickle
import random
import sys
import time
from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given, settings

from seasons import Card, Game, IllegalMoveError, Rules, SeasonsError
from seasons.drawing.places import targets
from seasons.engine import DECK
from seasons.engine.rules import NAMED_FITS, cards_that_fit, fit_table, rules_from
from seasons.engine.runs import run_moves
from seasons.engine.table import piles_build_down
from seasons.reading import own_rule
from seasons.words.cards import what_goes_on
from seasons.words.rulebook import full_title, rulebook
from tests.games import any_invented_game, cards, one_up_or_down, position, random_fits


@pytest.mark.parametrize(
    ("fits", "takes", "needs"),
    [
        ("any-suit", "8C 8D 8H 8S", "by one, so it needs an 8"),
        ("same-suit", "8H", "in the same suit, so it needs 8H"),
        ("same-colour", "8D 8H", "in the same colour, so it needs a red 8"),
        ("alternate-colours", "8C 8S", "in alternate colours, so it needs a black 8"),
        (one_up_or_down, "8C 8D 8H 8S TC TD TH TS", "in this game 9H takes any 8 or any 10"),
    ],
)
def test_what_fits_and_the_refusal_of_the_rest(fits, takes, needs):
    assert fit_table(Rules(fits=fits))["9H"] == set(cards(takes))
    assert position("9H / 2C", fits=fits).refusal("2C-1").endswith(needs)


def test_build_and_wrap_apply_to_a_name_and_must_agree_with_a_function():
    assert fit_table(Rules(fits="same-suit"))["AH"] == {"KH"}
    assert not fit_table(Rules(fits="same-suit", wrap=False))["AH"]
    assert not any(fit_table(Rules(fits="same-suit", build=False)).values())
    mine = Rules(fits=one_up_or_down)
    with pytest.raises(SeasonsError, match="build=False"):
        Rules(fits=one_up_or_down, build=False)
    with pytest.raises(SeasonsError, match=r"AC.*wrap=False"):
        replace(mine, wrap=False)
    with pytest.raises(SeasonsError, match="wrap=False"):
        Rules(fits=lambda card, top: top.rank % 13 == (card.rank + 1) % 13, wrap=False)
    lower = Rules(fits=lambda card, top: card.rank < top.rank, wrap=False)
    assert not fit_table(lower)["AH"]
    assert Rules(fits=lambda card, top: False, build=False) == Rules(build=False)


@pytest.mark.parametrize("fits", [*NAMED_FITS, one_up_or_down])
@pytest.mark.parametrize("changes", [{}, {"wrap": False}, {"build": False}], ids=str)
def test_the_cards_that_fit_are_those_that_the_rule_does_not_refuse(fits, changes):
    rules = Rules(fits=fits, **({} if callable(fits) else changes))
    for card, top in permutations(DECK, 2):
        assert (card in cards_that_fit(rules, top)) != bool(piles_build_down(rules, card, (top,)))


@pytest.mark.parametrize("text", ["Alternate Colors", "alternating_colours", " alternate - colour"])
def test_a_name_reads_however_it_is_typed(text):
    expected = Rules(fits="alternate-colours", draw=3)
    assert Rules(fits=text, draw=3) == rules_from(f"Fits: {text}, draw = 3") == expected


@pytest.mark.parametrize("seed", range(4))
def test_a_function_is_asked_once_for_each_pair_and_is_then_data(seed):
    answers, fits = [], random_fits(random.Random(seed))

    def remembered(card, top):
        answers.append((card, top, fits(card, top)))
        return answers[-1][2]

    rules = Rules(fits=remembered)
    for copy in rules, pickle.loads(pickle.dumps(rules)), rules_from(str(rules)):
        assert (copy, hash(copy)) == (rules, hash(rules))
        assert all(answer == (card in fit_table(copy)[top]) for card, top, answer in answers)
    assert replace(rules, piles=3).fits == rules.fits
    assert sorted(asked[:2] for asked in answers) == sorted(permutations(DECK, 2))


def test_rules_are_equal_when_their_answers_are():
    assert Rules(fits=lambda a, b: np.bool_(a.suit == b.suit)) == Rules(fits=lambda a, b: a[1] in b)
    assert Rules(fits=lambda a, b: a.suit == b.suit) != Rules(fits=lambda a, b: a.rank == b.rank)
    assert Rules(fits=lambda card, top: top.rank % 13 == (card.rank + 1) % 13) == Rules()
    klondike = Rules(fits=lambda card, top: top.rank == card.rank + 1 and card.colour != top.colour)
    assert klondike == Rules(fits="alternate-colours", wrap=False)
    assert Rules(fits=lambda card, top: False) == Rules(build=False)


def spin():
    while True:
        pass


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (lambda: 1 / 0, "raised ZeroDivisionError"),
        (sys.exit, "raised SystemExit"),
        (lambda: None, "returned None: return True or False"),
        (lambda: "yes", "returned 'yes'"),
        (lambda: 7, "returned 7"),
        (lambda: np.array([True, False]), "returned array"),
        (spin, "was still thinking"),
        (lambda: time.sleep(60), "was still thinking"),
    ],
)
def test_a_faulty_function_is_told_the_two_cards(fault, words, monkeypatch):
    monkeypatch.setattr(own_rule, "SECONDS_FOR_ONE", 0.1)
    with pytest.raises(SeasonsError, match=f"whether 7H fits on QS, your function {words}"):
        Rules(fits=lambda card, top: fault() if (card, top) == ("7H", "QS") else True)


def test_a_function_that_is_slow_for_every_pair_is_stopped(monkeypatch):
    monkeypatch.setattr(own_rule, "SECONDS_FOR_ALL", 0.02)
    with pytest.raises(SeasonsError, match=r"whether .. fits on .., your function was too slow"):
        Rules(fits=lambda card, top: time.sleep(0.02) is None)


@pytest.mark.parametrize("fits", ["any-colour", None, 3, "own", "own12", "ownffffff", "ownz" * 9])
def test_what_is_no_rule(fits):
    with pytest.raises(SeasonsError, match=r"choose any-suit|cut short"):
        Rules(fits=fits)


@pytest.mark.parametrize(
    ("fits", "words"),
    [
        (lambda card: card.suit == "H", "any heart"),
        (lambda card: card.colour == "black" or card.rank == 1, "any black card or any ace"),
        (lambda card: card in ("2D", "2H", "KS"), "a red 2 or KS"),
        (lambda card: card.rank != 3, "all but any 3"),
        (lambda card: True, "any card"),
        (lambda card: False, "no card"),
        (lambda card: DECK.index(card) % 3 == 0, "only the 18 cards that the rules show"),
    ],
)
def test_a_set_of_cards_in_words(fits, words):
    top = Card("7H")
    assert what_goes_on(top, frozenset(filter(fits, DECK)) - {top}) == f"7H takes {words}"


def test_the_rulebook_and_the_title_are_true():
    rules = Rules(fits="alternate-colours", draw=3, refill="waste")
    assert "red on black and black on red" in rulebook(rules)["Piles"]
    assert "Draw three cards at a time" in rulebook(rules)["Stock"]
    assert full_title(rules) == "Czarina (alternate colours, draw 3)"
    own = rulebook(Rules(fits=one_up_or_down))["Piles"]
    assert "7H takes any 6 or any 8; KS takes any ace or any queen" in own


def test_a_draw_turns_several_cards_and_a_refill_one():
    start = position("5C / 9H", stock="2C 3C 4C 6C 7C", draw=3, refill="stock", redeals=1)
    drawn = start.after("draw")
    assert (drawn.waste, drawn.stock) == (cards("2C 3C 4C"), cards("6C 7C"))
    assert drawn.after("draw").after("redeal").stock == start.stock
    assert start.after("5C-F").stock == cards("3C 4C 6C 7C")
    with pytest.raises(SeasonsError, match="draw cannot be 4"):
        Rules(draw=4)


def test_a_run_follows_the_rule_and_other_piles_stay():
    assert run_moves(position("7H 8C / 6D / ", fits=one_up_or_down), Card("7H"), 2) == [
        "8C-3",
        "7H-2",
        "8C-2",
    ]
    with pytest.raises(IllegalMoveError, match="8C does not fit on 7H"):
        run_moves(position("7H 8C / 8D / "), Card("7H"), 2)


@settings(max_examples=40)
@given(any_invented_game())
def test_legal_moves_and_offered_runs_are_just_those_that_play(game):
    at = game.position
    every = ["draw", "redeal", *(f"{card}-{to}" for card in DECK for to in "F12345678")]
    assert sorted(at.legal_moves()) == sorted(move for move in every if not at.refusal(move))
    for card, places in targets(at).items():
        for number in map(int, filter(str.isdigit, places)):
            run = next((pile[pile.index(card) :] for pile in at.tableau if card in pile), (card,))
            trial = game.copy()
            trial.play(*run_moves(at, card, number))
            assert trial.position.tableau[number - 1] == at.tableau[number - 1] + run


def test_rules_text_has_a_limit():
    with pytest.raises(SeasonsError, match="10,000 characters"):
        Game(1, "piles=6 " * 1_000_000)
