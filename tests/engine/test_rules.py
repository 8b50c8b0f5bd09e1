import numpy as np
import pytest
from hypothesis import given

from seasons import Game, Rules, SeasonsError
from seasons.engine.rules import rules_from
from seasons.words.rulebook import rulebook, title
from tests.games import any_rules


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("Four Seasons", Rules()),
        ("FOURSEASONS", Rules()),
        (" corner_card ", Rules()),
        ("Vanishing\u00a0Cross", Rules()),
        ("royal–east", Rules()),
        ("Czarina", Rules(refill="waste")),
        ("corners", Rules(build=False, refill="stock", redeals=2)),
        ("florentine", Rules(redeals=1)),
        ("czarina, Piles = 6; move back: no", Rules(refill="waste", piles=6, move_back=False)),
        ("Same suit, draw three", Rules(fits="same-suit", draw=3)),
        (
            "czarina alternate colors draw-2",
            Rules(refill="waste", fits="alternate-colours", draw=2),
        ),
        ("alternate colours and draw 3", Rules(fits="alternate-colours", draw=3)),
        ("Czarina with six piles, no moving back", Rules(6, refill="waste", move_back=False)),
        ("wrap=off", Rules(wrap=False)),
    ],
)
def test_rules_by_name(text, rules):
    assert Game(1, rules=text).rules == rules


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("klondike", "four-seasons, czarina, corners, florentine"),
        ("", "four-seasons"),
        (4, "four-seasons"),
        ("czarina corners", "four-seasons"),
        ("colour=red", "piles, build, wrap"),
        (max, r"Rules\(fits=your_function\)"),
        ("spider, draw 3", "no game or rule called 'spider'"),
        ("draw 9", "from 1 to 3"),
        ("piles=9", "from 1 to 8"),
        ("piles=3 piles=4", "twice"),
    ],
)
def test_unknown_rules_list_the_choices(text, choices):
    with pytest.raises(SeasonsError, match=choices):
        Game(1, rules=text)


@pytest.mark.parametrize(
    "field",
    [
        {"piles": 0},
        {"piles": 2.0},
        {"piles": True},
        {"redeals": -1},
        {"wrap": "no"},
        {"refill": "x"},
    ],
)
def test_an_impossible_field_lists_the_choices(field):
    with pytest.raises(SeasonsError, match=f"{next(iter(field))} cannot be .*: choose"):
        Rules(**field)


def test_a_numpy_integer_is_a_whole_number():
    assert repr(Rules(piles=np.int64(3))) == repr(Rules(piles=3))


@given(any_rules)
def test_rules_read_back_from_their_text(rules):
    assert rules_from(str(rules)) == rules


@pytest.mark.parametrize(
    ("rules", "topic", "words"),
    [
        (Rules(), "Deal", "other 46"),
        (Rules(piles=8), "Deal", "next 8 cards each start a pile, and the other 43"),
        (Rules(build=False), "Piles", "one card at most"),
        (Rules(wrap=False), "Piles", "nothing may go on an ace"),
        (Rules(move_back=False), "Foundations", "stays there"),
        (Rules(refill="stock"), "Spaces", "from the stock, or from the waste"),
        (Rules(redeals=2), "Stock", "twice"),
    ],
)
def test_the_rulebook_follows_the_rules(rules, topic, words):
    assert words in rulebook(rules)[topic]


def test_titles():
    assert title(Rules(refill="waste")) == "Czarina"
    assert title(Rules(piles=3)) == "Four Seasons with house rules"
