import json

import pytest

from seasons.session.card_games import CardGamePresenter
from seasons.session.sending import sendable
from tests.card_games import FOUR_SEASONS, GOLF, changed, one_move_game


class Seat:
    def __init__(self, rules, number=1):
        self.stepped, self.shown = [], []
        self.presenter = CardGamePresenter(rules, number, self.shown.append)
        self.presenter.step_through = self.stepped.append
        self.state = self.presenter.state()

    def do(self, kind, **fields):
        self.presenter.handle({"type": kind, "id": str(len(self.shown)), **fields})
        self.state = self.shown[-1]
        return self.state

    @property
    def offers(self):
        return [offer["type"] for offer in self.state["offers"]]


def test_a_game_is_played_undone_and_dealt_again():
    seat = Seat(GOLF, 617)
    game = seat.presenter.mode.game
    assert (seat.state["title"], seat.state["deal"]) == ("Golf", "617")
    assert seat.do("draw")["moves"] == 1
    assert game.moves == [("stock", "waste")]
    assert seat.do("draw", revision=0)["accepted"] is False
    assert (seat.do("undo")["moves"], seat.state["controls"]["redo"]["enabled"]) == (0, True)
    game.redo()
    assert seat.shown[-1]["moves"] == 1
    assert (seat.do("new", deal="5")["deal"], seat.state["moves"]) == ("5", 0)
    assert seat.do("new", deal="0")["accepted"] is False
    for other in ("hint", "practice", "set-up", "review", "open"):
        assert seat.do(other)["mode"] == "card game"


def test_no_face_down_card_is_sent_until_it_is_asked_for():
    seat = Seat(FOUR_SEASONS)
    hidden = seat.presenter.mode.game.table["stock"]

    def leaked(state):
        return [card for card in hidden if card in json.dumps(sendable(state))]

    assert leaked(seat.do("tab", tab="python")) == []
    assert len(leaked(seat.do("spoil", on=True))) == len(hidden)
    assert leaked(seat.do("new", deal="1")) == []


def test_a_win_and_a_dead_end_are_said():
    seat = Seat(one_move_game())
    assert seat.state["targets"] == {"JD": ["b"]}
    assert (seat.do("move", card="JD", to="b")["won"], seat.state["notice"]["tone"]) == (
        True,
        "win",
    )
    seat = Seat(one_move_game(won=lambda table: False))
    assert (seat.state["stuck"], seat.do("move", card="JD", to="b")["stuck"]) == (False, True)
    assert seat.state["notice"]["tone"] == "stuck"


@pytest.mark.parametrize(
    ("parts", "target", "role"),
    [
        ({}, "c", "may_move"),
        ({"after": lambda table, source, target: table | {"a": ()}}, "b", "after"),
        ({"won": lambda table: table["a"][0] == "no"}, "b", "won"),
    ],
)
def test_a_refused_or_faulty_move_can_be_stepped_through(parts, target, role):
    seat = Seat(one_move_game(**parts))
    state = seat.do("move", card="JD", to=target)
    assert (state["moves"], state["accepted"], seat.offers) == (0, False, ["step-through"])
    assert seat.do("step-through")["notice"] == state["notice"]
    assert [call.role for call in seat.stepped] == [role]


def test_a_mistake_in_one_move_leaves_the_others_and_one_in_the_deal_leaves_a_table():
    seat = Seat(one_move_game(may_move=lambda table, source, target: table[target][-1]))
    assert (seat.state["targets"]["JD"], seat.state["stuck"]) == (["c"], False)
    seat.do("step-through")
    assert seat.stepped[0].given[1:] == ("a", "b")
    seat = Seat(changed(GOLF, deal=lambda deck: {}))
    assert [place["count"] for place in seat.state["places"]] == [0] * 9
    seat.do("step-through")
    assert seat.stepped[0].role == "deal"


def test_a_tap_on_an_empty_stock_makes_the_move_that_fills_it():
    def may_move(table, source, target):
        return (source, target) == (("a", "b") if table["a"] else ("b", "a"))

    seat = Seat(one_move_game(may_move=may_move, won=lambda table: False, face_down=["a"]))
    seat.do("draw", to="a")
    seat.do("draw", to="a")
    assert seat.presenter.mode.game.moves == [("a", "b"), ("b", "a")]
