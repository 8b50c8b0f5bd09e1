"""Hints, the end of a game, peeking and the review, as the presenter shows them."""

import pytest

import seasons
from seasons import Game
from seasons.session import peeking
from seasons.session.snapshot import restore, snapshot
from tests.analysis.beginners import beginners_game
from tests.games import easy_game, nearly_won, with_a_card_to_leave


def test_a_hint_steps_forward_and_back_across_plans(host):
    table, hint = host(Game(1)), seasons.hint(Game(1))
    table.do("hint")
    assert (table.state["hint"]["move"], table.words) == (hint.moves[0], hint.steps[0].text)
    assert "back" not in table.offers
    table.do("next")
    assert table.game.moves[: len(hint.moves)] == hint.moves
    assert table.state["hint"]["move"] == seasons.hint(table.game).moves[0]
    table.do("back")
    assert (table.game.moves, table.state["hint"]["move"]) == ((), hint.moves[0])


def at_a_long_step(host):
    """The waste's card is stuck, and several moves make room for it."""
    game = beginners_game(77)
    game.go_to(81)
    return host(game), seasons.hint(game)


def test_a_first_press_gives_only_the_aim_and_a_second_shows_how(host):
    for second in "hint", "next":
        table, hint = at_a_long_step(host)
        table.do("hint")
        assert (table.state["hint"], table.state["mentioned"]) == (None, ["7C"])
        assert table.words.startswith("The 7C can be freed.")
        table.do(second)
        assert (table.state["hint"]["move"], len(table.game.moves)) == (hint.moves[0], 81)


def test_next_plays_a_step_at_a_pace_that_can_be_followed_and_one_undo_takes_it_back(host):
    table, hint = at_a_long_step(host)
    moves = hint.steps[0].moves
    table.do("hint")
    table.do("hint")
    table.send("next")
    start = table.now
    assert table.game.moves[81:] == moves[:1] != moves
    table.run(until=lambda: table.game.moves[81:] == moves)
    assert table.now - start > 0.25 * (len(moves) - 1)
    table.run()
    assert (table.game.moves[81:], table.words) == (moves, hint.steps[1].text)
    table.do("back")
    table.send("next")
    table.do("next")  # A double tap hurries the step, and plays no other.
    assert table.game.moves[81:] == moves
    table.do("undo")
    assert len(table.game.moves) == 81


def test_a_step_opens_into_its_moves(host):
    table, hint = at_a_long_step(host)
    for kind in "hint", "hint", "each-move", "next", "next", "back":
        table.do(kind)
    assert (table.game.moves[81:], table.words) == (hint.moves[:1], hint.reasons[1])
    assert "each-move" not in table.offers


def test_a_move_off_the_plan_puts_the_hint_away(host):
    table = host(Game(1))
    table.do("hint")
    table.game.play(next(m for m in table.game.legal_moves() if m != table.state["hint"]["move"]))
    assert (table.state["hint"], table.offers) == (None, [])


def test_a_hint_does_not_outlive_its_game(host):
    table = host(Game(1))
    table.do("hint")
    table.do("new", deal=1)
    assert (table.state["hint"], table.state["helped"]) == (None, [])


def test_a_move_cancels_the_thinking(host):
    table = host(Game(1))
    table.send("check")
    assert table.state["thinking"]
    table.game.play("draw")
    assert (table.presenter.delay(), table.words) == (None, "")


def test_the_board_gives_a_chance_only_if_it_is_calibrated(host):
    usual, unusual = host(Game(1)), host(Game(1, "piles=2 wrap=no"))
    usual.do("hint")
    unusual.do("hint")
    assert "%" in usual.state["hint"]["why"][-1]
    assert "%" not in "".join(unusual.state["hint"]["why"])


def test_auto_play_runs_to_the_win(host):
    game, line = easy_game()
    game.play(*line[:-16])
    table = host(game)
    table.do("auto")
    assert (table.game.won, table.state["playing"]) == (True, False)
    assert table.state["notice"]["tone"] == "win"


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda table: table.send("pause"),
        lambda table: table.send("draw", revision=-1),
        lambda table: table.send("move", card="KS", to="1"),
        lambda table: table.game.undo(),
    ],
)
def test_auto_play_stops_at_any_input(host, interrupt):
    table = host(Game(1))
    table.send("auto")
    table.run(until=lambda: len(table.game.moves) == 3)
    interrupt(table)
    moves = table.game.moves
    table.run()
    assert (table.game.moves, table.state["playing"]) == (moves, False)


def test_finish_is_offered_once_certain_and_is_one_undo(host):
    table = host(nearly_won())
    start = table.game.moves
    table.run()
    assert (table.offers, table.game.moves) == (["finish"], start)
    table.do("finish")
    assert (table.game.won, table.state["helped"]) == (True, [])
    table.do("undo")
    assert table.game.moves == start


def test_an_interrupted_finish_can_be_taken_up_again(host):
    table = host(nearly_won())
    start = len(table.game.moves)
    table.run()
    table.send("finish")
    table.run(until=lambda: len(table.game.moves) > start)
    table.do("stop")
    table.do("finish")
    assert table.game.won


def test_finish_comes_as_soon_as_the_obvious_moves_win(host):
    table = host(Game("Base: A; Pile 1: KS; Waste: QH KH"))
    assert table.offers == ["finish"]
    table.do("finish")
    assert (table.game.won, table.state["helped"]) == (True, [])


def test_finish_is_refused_while_cards_are_hidden(host):
    table = host(easy_game()[0])
    table.do("finish")
    assert (table.game.moves, table.state["accepted"]) == ((), False)


def test_peeking_finds_a_solution_that_steps_to_the_win(host):
    table = host(easy_game()[0])
    table.do("check")
    assert (table.words, table.state["helped"]) == (
        "Peeking: yes, this can still be won.",
        ["peek"],
    )
    table.do("solution")
    assert table.state["notice"]["tone"] == "peek"
    table.do("auto")
    assert table.game.won


def test_not_sure_offers_to_think_longer(host, monkeypatch):
    monkeypatch.setattr(peeking, "SOLVER_BUDGET", 5)
    table = host(Game(1))
    table.do("check")
    assert ("not sure" in table.words, table.offers[0]) == (True, "longer")
    table.send("longer")
    assert "20 positions" in table.words


def test_a_proved_loss_offers_the_way_back(host, monkeypatch):
    monkeypatch.setattr(peeking, "SOLVER_BUDGET", 10_000)
    game = Game(easy_game()[0].deck, "piles=1 build=no move_back=no")
    game.play(*["draw"] * 50)
    table = host(game)
    table.do("check")
    assert ("proved unwinnable" in table.words, table.offers) == (True, ["rewind"])
    table.do("rewind")
    assert len(game.moves) < 50
    assert seasons.solve(game).verdict == "winnable"


def test_a_winnable_deal(host):
    table = host(Game(1))
    table.do("new", winnable=True, rules="piles=8")
    assert (table.state["round"], table.state["helped"]) == (1, [])
    assert seasons.solve(table.game, peeking.DEAL_BUDGET).verdict == "winnable"


def test_auto_play_is_slow_enough_to_read_and_changes_speed_as_it_plays(host):
    table = host(with_a_card_to_leave())
    table.send("auto")
    table.run(until=lambda: table.state["hint"])
    words, shown_at = len(table.words.split()), table.now
    table.run(until=lambda: len(table.game.moves) > 4)
    assert table.now - shown_at > words / 4
    for speed in ("medium", "fast"):
        table.send("speed")
        assert (table.state["options"]["speed"], table.state["playing"]) == (speed, True)
    start = table.now
    table.run(until=lambda: len(table.game.moves) == 10)
    assert table.now - start < 2


def test_restart_can_be_undone_even_after_other_moves_and_a_reload(host):
    game = Game(1)
    game.play("draw", "draw", "JC-F")
    table, reloaded = host(game), host(Game(2))
    table.do("restart")
    assert (game.moves, table.state["controls"]["undo"]["enabled"]) == ((), True)
    table.do("move", card="JC", to="F")
    table.do("undo")
    restore(reloaded.presenter, snapshot(table.presenter))
    for one in (table, reloaded):
        one.do("undo")
        assert one.game.moves == ("draw", "draw", "JC-F")


def test_a_hint_lights_the_coming_cards_that_it_counts(host):
    game = Game(617)
    game.play("draw", "2D-3", "AD-3", "draw")
    table = host(game)
    table.do("hint")
    coming = set(table.state["mentioned"]) - {"AH"}
    assert coming <= set(game.position.stock)
    assert f" {len(coming)} " in table.words
