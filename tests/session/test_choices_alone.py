"""The coach speaks at the choices, and judges only what the player chose."""

from itertools import pairwise
from statistics import mean

import pytest

import seasons
from lite.play.reviews import summary_of
from seasons import Game
from seasons.formats.links import game_from_codes
from seasons.session.snapshot import restore, snapshot
from seasons.session.stepper import Stepper
from tests.analysis.beginners import beginners_game
from tests.games import careless, nearly_won, with_a_card_to_leave

pytestmark = pytest.mark.usefixtures("small_budgets")


def givers(table):
    return table.presenter.session.own.given.along(table.game.moves)


@pytest.mark.slow
def test_next_stops_only_at_choices_and_never_repeats_a_reason_in_full(host):
    table, read = host(Game(2)), []
    table.do("hint")
    table.do("next")
    while "next" in table.offers:
        read.append((table.words, table.presenter.session.tool(Stepper).step.step))
        table.do("next")
    assert table.game.won
    assert all(step.is_choice for _, step in read[1:])
    assert 10 < len(read) < 45
    assert mean(len(words.split()) for words, _ in read) < 18
    assert all(one != other for (one, _), (other, _) in pairwise(read))
    assert set(givers(table).values()) == {"hint"}


def test_each_card_shows_on_the_way_and_back_returns_to_what_was_read(host):
    table, wastes = host(game := careless(12)), []
    table.do("hint")
    while True:
        start, words = len(game.moves), table.words
        table.send("next")
        table.run(until=lambda: wastes.append((len(game.moves), table.now)))
        if game.moves[start:].count("draw") > 1:
            break
    shown = dict(reversed(wastes))
    draws = [at + 1 for at in range(start, len(game.moves) - 1) if game.moves[at] == "draw"]
    assert all(shown[count + 1] - shown[count] > 0.4 for count in draws)
    table.do("back")
    assert (len(game.moves), table.words) == (start, words)


def test_a_step_names_its_principle_which_opens_with_a_picture(host):
    table = host(with_a_card_to_leave())
    table.do("hint")
    assert "check" in table.offers
    assert any("%" in sentence for sentence in table.state["hint"]["why"])
    table.do("principle")
    assert table.state["principle"]["title"] == table.state["hint"]["principle"]
    assert table.state["principle"]["picture"].startswith("<svg")


def test_a_solution_is_asked_for_once_and_its_moves_are_never_the_players_mistakes(host):
    table = host(Game(555))
    table.do("analyse")
    table.do("solution")
    for _ in range(8):
        table.do("next")
        assert "yes" not in table.offers
    table.do("play-here")
    later = host(Game(1))
    restore(later.presenter, snapshot(table.presenter))
    later.do("review")
    assert len(givers(later)) == len(later.game.moves) > 20
    assert seasons.review(later.game, 12_000).mistakes
    assert (later.state["review"]["mistakes"], later.state["review"]["accuracy"]) == ([], None)
    later.do("tab", tab="moves")
    assert all(row["givenBy"] for row in later.state["analysis"]["moves"]["rows"])


def test_a_mark_stays_with_its_own_line(host):
    table = host(with_a_card_to_leave())
    table.do("hint")
    table.do("draw")  # The hint's move, by hand.
    assert givers(table) == {4: "hint"}
    table.do("restart")
    for _ in range(5):
        table.do("draw")
    assert givers(table) == {}
    table = host(nearly_won())
    table.do("finish")
    assert set(givers(table).values()) == {"finish"}


def test_watching_the_coach_leaves_the_players_own_moves_theirs(host):
    game = Game(1)
    game.play(*seasons.hint(game).moves)
    table = host(game)
    table.send("watch-coach")
    table.run(until=lambda: len(table.presenter.session.game.moves) > len(game.moves))
    assert givers(table) == {}


def test_no_win_in_sight_is_said_once_with_the_ways_out(host, monkeypatch):
    game = beginners_game(202)
    game.go_to(next(at for at, one in enumerate(game.positions) if not one.stock))
    monkeypatch.setattr("seasons.analysis.coach.coach.QUICK_PROOF", 1)
    table = host(game)
    table.run(until=lambda: table.words)
    assert set(table.offers) == {"review", "rewind", "check"}
    table.send("close")
    game.play(next(move for move in game.legal_moves() if move.pile))
    assert table.words == ""


def test_a_mistake_has_one_number_in_the_review_and_in_the_moves(host):
    table = host(beginners_game(31))
    table.game.go_to(22)
    table.do("review")
    numbers = {mistake["move"] + 1 for mistake in table.state["review"]["mistakes"]}
    table.do("tab", tab="moves")
    rows = table.state["analysis"]["moves"]["rows"]
    marked = {row["number"] for row in rows if row["moves"][0]["mark"] in ("mistake", "blunder")}
    assert marked == numbers != set()


def test_practice_takes_different_positions_from_one_game():
    game = careless(20)
    choices = summary_of(game, seasons.review(game, 20_000))["choices"]
    stocks = sorted(len(game_from_codes(*code.split(".", 1)).position.stock) for code in choices)
    assert len(stocks) > 1
    assert all(later - earlier > 2 for earlier, later in pairwise(stocks))
