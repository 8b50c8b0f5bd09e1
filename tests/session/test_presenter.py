import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import seasons
from seasons import Game, RecordError, dumps
from seasons.drawing.places import places, targets
from seasons.engine import DECK
from seasons.session.presenter import Presenter
from seasons.session.snapshot import restore, snapshot
from tests.games import any_game, with_a_run


def test_a_move_is_played_spoken_and_shown_as_code(host):
    table = host(Game(1))
    table.do("move", card="JC", to="H", id="a", revision=0)
    assert table.game.moves == ("JC-F",)
    assert (table.state["ack"], table.state["accepted"]) == ("a", True)
    spoken = "Moved the jack of clubs to the clubs foundation. Pile 3 is empty."
    assert (table.state["spoken"], table.presenter.session.code) == (spoken, 'game.play("JC-F")')


def test_the_line_of_code_does_what_the_board_did(host):
    table, names = host(Game(1)), {"seasons": seasons}
    for kind, fields in [
        ("new", {"deal": " ".join(with_a_run().deck), "rules": "florentine"}),
        ("move", {"card": "8H", "to": "1"}),
        ("move", {"card": "9H", "to": "4"}),
        ("undo", {}),
        ("redo", {}),
        ("draw", {}),
        ("undo", {}),
        ("restart", {}),
        ("redo", {}),
    ]:
        table.do(kind, **fields)
        exec(table.presenter.session.code, names)
        assert dumps(names["game"]) == dumps(table.game)


def test_a_refused_move_says_why(host):
    table = host(Game(1))
    table.do("move", card="7H", to="2")
    assert table.words == "7H cannot go on 9H: a pile builds down by one, so it needs an 8."
    assert (table.state["accepted"], table.game.moves) == (False, ())


def test_a_stale_intent_is_dropped(host):
    table = host(Game(1))
    table.game.play("draw")
    table.do("draw", revision=0, id="late")
    assert (table.state["ack"], table.state["accepted"]) == ("late", False)
    assert table.state["moves"] == 1


def test_a_run_is_one_gesture_and_one_undo_but_single_moves(host):
    table = host(with_a_run())
    table.do("move", card="9H", to="4")
    assert table.game.moves[2:] == ("7H-2", "8H-3", "9H-4", "8H-4", "7H-4")
    table.do("undo")
    assert len(table.game.moves) == 2
    table.do("redo")
    assert len(table.game.moves) == 7


def test_code_that_plays_over_a_gesture_ends_it(host):
    table = host(with_a_run())
    table.do("move", card="9H", to="4")
    table.game.go_to(3)
    table.game.play(*["draw"] * 4)
    table.do("undo")
    assert len(table.game.moves) == 6


def test_the_stock_redeals_when_it_is_empty(host):
    game = Game(1, "florentine")
    game.play(*["draw"] * 46)
    table = host(game)
    assert table.state["canRedeal"]
    table.send("draw")
    assert game.moves[-1] == "redeal"


def test_a_new_deal_leaves_the_old_game_as_it_was(host):
    old = Game(1, "czarina")
    table = host(old)
    table.do("draw")
    table.do("new", deal="617")
    old.play("draw")
    assert (table.game.number, table.game.rules, old.moves) == (617, old.rules, ("draw", "draw"))
    assert (table.state["moves"], table.state["round"]) == (0, 1)


@pytest.mark.parametrize(
    "intent",
    [
        {"type": "new", "deal": "<b>"},
        {"type": "new", "rules": "spider"},
    ],
)
def test_a_failed_load_leaves_the_game_on_the_board(host, intent):
    game = Game(1)
    table = host(game)
    table.presenter.handle(intent)
    assert (table.game is game, table.state["notice"]["tone"]) == (True, "refusal")


junk = st.recursive(
    st.none() | st.booleans() | st.floats() | st.sampled_from(["", "x", "7H-3", "0", "²"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("type"), inner),
    max_leaves=3,
)
bad_rules = junk.filter(lambda rules: rules is not None)  # None is as if they were left out.
malformed = junk | st.fixed_dictionaries(
    {"type": st.sampled_from(["move", "retry", "new"]), "rules": bad_rules},
    optional=dict.fromkeys(["card", "to", "move", "text", "deal", "id", "revision"], junk),
)


@settings(max_examples=300)
@given(malformed)
def test_a_malformed_message_changes_nothing(intent):
    game = Game(1)
    game.play("draw")
    presenter = Presenter(game, lambda _: None)
    presenter.handle(intent)
    assert (presenter.game is game, game.moves, game.redo_moves) == (True, ("draw",), ())


@settings(max_examples=40)
@given(any_game())
def test_the_picture_offers_every_legal_move_and_hides_the_stock(game):
    offered = {
        f"{card}-{to if to.isdigit() else 'F'}"
        for card, destinations in targets(game.position).items()
        for to in destinations
    }
    single = {move for move in offered if game.position.refusal(move) is None}
    assert single == {move for move in game.legal_moves() if move.card}
    assert all("under" in game.position.refusal(move) for move in offered - single)
    shown = places(game.position)
    assert {card for place in shown for card in place["cards"]} == {*DECK} - {*game.position.stock}
    assert len({(place["column"], place["row"]) for place in shown}) == len(shown)


def test_a_snapshot_keeps_gestures_and_help(host):
    table, later = host(with_a_run()), host(Game(2))
    table.do("move", card="9H", to="4")
    table.do("hint")
    restore(later.presenter, snapshot(table.presenter))
    assert later.state["helped"] == ["hint"]
    later.do("undo")
    assert (len(later.game.moves), later.state["helped"]) == (2, ["hint", "undo"])


@pytest.mark.parametrize("kept", [None, {}, {"record": "1", "gestures": [[1]], "helped": []}])
def test_a_damaged_snapshot_changes_nothing(host, kept):
    table = host(Game(2))
    with pytest.raises(RecordError):
        restore(table.presenter, kept)
    assert table.game.number == 2


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["four-seasons", "corners", "czarina piles=8 redeals=1"])
def test_any_input_at_any_moment_is_safe(host, small_budgets, rules):
    dice, table = random.Random(rules), host(Game(3, rules))
    kinds = """undo redo hint next next back auto auto stop close finish check solution rewind
        review close-analysis draw draw draw draw""".split()  # noqa: SIM905
    for _ in range(400):
        roll, moves = dice.random(), table.game.legal_moves()
        if roll < 0.01:
            table.send("new", deal=dice.randint(1, 999))
        elif roll < 0.2 and moves:
            table.game.play(dice.choice(moves))
        elif roll < 0.3:
            table.send("move", card=dice.choice(DECK), to=dice.choice("12345F"))
        else:
            table.send(dice.choice(kinds))
        ticks = iter(range(dice.randrange(3)))
        table.run(until=lambda ticks=ticks: next(ticks, None) is None)
        assert table.state["places"] == places((shown := table.presenter.session.game).position)
        if hint := table.state["hint"]:
            assert hint["move"] in shown.legal_moves()
