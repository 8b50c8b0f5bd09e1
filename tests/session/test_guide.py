import json

import pytest

import seasons
from lite.play.host import Host
from seasons.session.modes.guide import ASTRAY, CUES, FAREWELL, guided_game
from tests.received import received


class Guided:
    def __init__(self):
        self.posted = []
        self.host = Host(lambda text: self.posted.append(received(json.loads(text))))
        self.host.receive(json.dumps({"id": 1, "ask": "open", "argument": {"guide": True}}))

    @property
    def state(self):
        return next(one["state"] for one in reversed(self.posted) if "state" in one)

    def do(self, kind, **fields):
        self.host.receive(json.dumps({"intent": {"type": kind, **fields}}))

    def follow_arrow(self):
        arrow = self.state["hint"]
        self.do("move" if arrow["card"] else "draw", card=arrow["card"], to=arrow["target"])
        assert self.state["accepted"]


def test_the_arrows_lead_through_every_task_to_a_game_that_a_beginner_wins():
    guide = Guided()
    for number, cue in enumerate(CUES, start=1):
        assert guide.state["notice"]["text"] == cue.words
        assert f" {number} " in guide.state["hint"]["heading"]
        assert [offer["type"] for offer in guide.state["offers"]] == ["new"]
        guide.follow_arrow()
    assert (guide.state["notice"]["text"], guide.state["hint"]) == (FAREWELL, None)
    assert guide.state["moves"] == len(CUES) + 2  # The run goes by way of a space.

    game = seasons.loads(guide.posted[-1]["game"]["kept"]["record"])
    guide.do("draw")
    assert guide.state["notice"]["text"] == ""
    while not game.won:
        game.play(seasons.strategies.greedy(game.view()))


@pytest.mark.parametrize("space", "1235")
def test_any_space_will_do(space):
    guide = Guided()
    for _ in range(5):
        guide.follow_arrow()
    guide.do("move", card="4D", to=space)
    assert guide.state["hint"]["target"] == space


@pytest.mark.parametrize(("after", "draws"), [(0, 1), (0, 2), (3, 1), (3, 2), (5, 1)])
def test_after_a_stray_draw_each_step_fits_the_table_and_the_guide_still_ends(after, draws):
    guide = Guided()
    for _ in range(after):
        guide.follow_arrow()
    for _ in range(draws):
        guide.do("draw")
    steps = []
    while arrow := guide.state["hint"]:
        steps.append(int(arrow["heading"].split()[1]))
        guide.follow_arrow()
    assert steps and steps == sorted(set(steps))
    assert guide.state["notice"]["text"] == FAREWELL


def test_a_player_who_strays_too_far_is_told_the_way_back():
    guide = Guided()
    for _ in range(9):
        guide.follow_arrow()
    guide.do("draw")
    assert (guide.state["notice"]["text"], guide.state["hint"]) == (ASTRAY, None)
    guide.do("undo")
    assert guide.state["hint"]["card"] == "KC"


def test_an_illegal_try_after_the_last_step_gets_its_reason():
    guide = Guided()
    while guide.state["hint"]:
        guide.follow_arrow()
    guide.do("move", card="KC", to="F")
    assert guide.state["notice"]["tone"] == "refusal"


def test_a_refusal_keeps_its_reason_and_other_games_have_no_guide():
    guide = Guided()
    guide.do("move", card="2S", to="1")
    assert guide.state["notice"]["tone"] == "refusal"
    assert guide.state["hint"]["card"] == "QS"
    guide.do("new", deal=" ".join(guided_game().deck), rules="czarina")
    assert guide.state["hint"] is None


def test_a_peek_is_answered_during_the_guide():
    guide = Guided()
    guide.do("check")
    while guide.host.delay() is not None:
        guide.host.tick()
    assert guide.state["notice"]["text"] == "Peeking: yes, this can still be won."
    guide.do("close")
    assert guide.state["notice"]["text"] == CUES[0].words
