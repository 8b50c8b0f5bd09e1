"""Lesson 10's check, and a pupil's game on the notebook's board."""

import json

import pytest

import seasons
from seasons.classroom import CardGame, check, tester
from seasons.classroom.exercises import designing
from tests.card_games import FOUR_SEASONS, GOLF, changed, one_move_game
from tests.widgets.boards import send, shown
from tools.course.source import SOURCES, blocks_in


def checked(game):
    def my_card_game():
        return game

    return check(my_card_game)


@pytest.mark.slow
def test_the_starters_pass_and_so_do_games_that_random_play_never_wins():
    [source] = SOURCES.rglob("10-*.md")
    names = {"CardGame": CardGame}
    for cell in blocks_in(source, "python"):
        if "= CardGame(" in cell.text:
            exec(cell.text.rpartition("\n")[0], names)
    for game in (names["black_hole"], names["kings_up"], FOUR_SEASONS, GOLF):
        assert checked(game), game


def test_a_game_that_cannot_be_won_fails_but_may_be_played(monkeypatch):
    monkeypatch.setattr(designing, "MOST_TABLES", 300)
    report = checked(changed(GOLF, won=lambda table: False))
    assert (report.status, report.works) == ("failed", True)
    assert "easier" in report.message


def test_luck_at_the_deal_is_no_win():
    report = checked(one_move_game(won=lambda table: table["c"][0].colour == "red"))
    assert (report.status, "easier" in report.message) == ("failed", True)


def test_a_game_that_only_goes_on_and_on_can_be_lost():
    def may_move(table, source, target):
        return "c" not in (source, target)

    def won(table):
        return bool(table["b"]) and table["b"][0].colour == "red"

    assert checked(one_move_game(may_move=may_move, won=won))


def test_a_mistake_that_comes_late_is_found():
    def after(table, source, target):
        kept = table[source][-1:] if len(table["stock"]) > 2 else ()
        return table | {source: table[source][:-1], target: table[target] + kept}

    report = checked(changed(GOLF, after=after))
    assert (report.status, "vanish" in report.message) == ("failed", True)


def test_an_endless_rule_fails(monkeypatch):
    def may_move(table, source, target):
        while True:
            pass

    monkeypatch.setattr(tester, "CALL_WORK", 50_000)
    report = checked(changed(GOLF, may_move=may_move))
    assert (report.status, "in may_move" in report.message) == ("failed", True)


def test_the_board_and_code_share_a_game_and_its_replay_hides_the_stock():
    board, sheets = GOLF.play(617), []
    board.send = sheets.append
    board.game.play("stock", "waste")
    send(board, "draw")
    assert shown(board)["moves"] == len(board.game.moves) == 2
    send(board, "move", card=board.game.table["1"][-1], to="2")
    send(board, "step-through")
    assert "def may_move" in json.loads(sheets[0]["sheet"])["page"]
    frames = seasons.replay(board.game).frames
    assert len(frames) == 3
    assert [card for card in board.game.table["stock"] if f"'{card}'" in str(frames)] == []
    board.close()
