"""Setting up a position on the board."""

import random

import pytest

import seasons
from seasons import Card, Game
from seasons.engine import DECK
from seasons.engine.position import checked
from seasons.session import arranging
from tests.games import careless
from tests.widgets.boards import send, shown


@pytest.fixture
def board():
    board = seasons.play(1)
    send(board, "set-up")
    yield board
    board.close()


def cards_on(board, place):
    return " ".join(next(one["cards"] for one in shown(board)["places"] if one["id"] == place))


def test_cards_go_anywhere_and_the_game_waits_until_play(board):
    old = board.game
    assert set(shown(board)["targets"]["7H"]) == {"stock", "waste", "1", "2", "3", "4", "H"}
    send(board, "move", card="7H", to="1")
    send(board, "move", card="2D", to="2")
    send(board, "draw")
    send(board, "move", card="KD", to="waste")
    send(board, "move", card="KD", to="D")
    assert [cards_on(board, place) for place in ("2", "waste", "D")] == [
        "9H 2D 7H",
        "7C",
        "JD QD KD",
    ]
    assert (board.game, old.moves) == (old, ())
    send(board, "edit-done")
    assert board.game.deal.tableau[1] == ("9H", "2D", "7H")
    assert old in board.games
    send(board, "move", card="7H", to="4")
    assert "7H cannot go on 5D" in shown(board)["notice"]["text"]


def test_undo_redo_a_stale_drag_and_cancel(board):
    send(board, "move", card="7H", to="stock")
    send(board, "move", card="9H", to="5", revision=0)
    assert cards_on(board, "5") == ""
    send(board, "undo")
    assert cards_on(board, "5") == "7H"
    send(board, "redo")
    assert cards_on(board, "5") == ""
    send(board, "edit-cancel")
    assert (cards_on(board, "5"), board.game.number) == ("7H", 1)


@pytest.mark.parametrize("kind", ["close", "hint", "next", "back", "auto"])
def test_escape_and_the_games_other_keys_leave_the_draft_on_the_table(board, kind):
    send(board, "move", card="7H", to="1")
    send(board, kind)
    assert (cards_on(board, "1"), board.game.moves) == ("2D 7H", ())


@pytest.mark.parametrize(
    "leave",
    [
        lambda board: board.game.play("draw"),
        lambda board: send(board, "edit-cancel"),
        lambda board: send(board, "new"),
    ],
)
def test_whatever_else_takes_the_table_the_draft_can_be_brought_back(board, leave):
    send(board, "move", card="7H", to="1")
    leave(board)
    assert cards_on(board, "1") == board.game.position.tableau[0][0]
    assert shown(board)["hasDraft"]
    send(board, "set-up", on=True)
    send(board, "edit-done")
    assert board.game.position.tableau[0] == ("2D", "7H")


def test_setting_up_while_a_mistake_is_tried_again_begins_from_the_table(small_budgets):
    board = seasons.play(careless())
    send(board, "review")
    send(board, "retry")
    tried = shown(board)["places"]
    send(board, "set-up")
    assert (shown(board)["mode"], shown(board)["places"]) == ("set-up", tried)
    board.close()


def test_the_text_follows_the_table_and_faulty_text_stays_to_be_mended(board):
    def typed():
        return shown(board)["details"]["text"]

    send(board, "edit-home")
    send(board, "edit-done")
    assert "drag some down" in shown(board)["notice"]["text"]
    send(board, "edit-base", index=1)
    assert "Foundations: KC KD KH KS" in typed()
    send(board, "edit-text", text="Base: A\nPile 1: KS KS")
    assert "KS is twice in pile 1" in shown(board)["notice"]["text"]
    old = board.game
    send(board, "edit-done")
    assert "KS is twice in pile 1" in shown(board)["notice"]["text"]
    assert (typed().endswith("KS KS"), board.game) == (True, old)
    send(board, "edit-stock")
    send(board, "undo")
    assert typed().endswith("KS KS")
    send(board, "edit-text", text="Base: A\nPile 1: KS QS")
    send(board, "edit-done")
    assert board.game.position == Game("Base: A\nPile 1: KS QS").position


def test_no_arranging_makes_an_impossible_position():
    dice, position = random.Random(1), Game(1).position
    for step in range(600):
        place = dice.choice(["1", "2", "5", "waste", "stock", "F"])
        position = arranging.turned(arranging.placed(position, Card(dice.choice(DECK)), place))
        if step % 20 == 0:
            position = arranging.with_base_rank(position, dice.randint(1, 13))
        assert checked(position) == position
