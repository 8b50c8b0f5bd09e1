"""A round of Practice."""

from random import Random

import pytest

import seasons
from seasons.analysis.review.clear_choices import LEVELS, costliest_lure, find_clear_choice
from seasons.analysis.search.work import complete
from seasons.session.modes import question
from seasons.session.modes.question import choice_code
from tests.games import careless


@pytest.fixture(scope="module")
def choice():
    coach = complete(find_clear_choice(LEVELS[0], Random(1)))
    return coach.position, complete(costliest_lure(coach))


def play(table, *moves):
    for move in moves:
        table.do("move" if move.card else "draw", card=move.card, to=str(move.pile or "F"))


def test_a_choice_is_clear_and_its_code_holds_no_order_of_the_stock(choice):
    position, (lure, cost) = choice
    assert cost >= LEVELS[0].least_cost
    assert seasons.hint(position.view()).moves[0] != lure
    assert choice_code(position.view().sample(Random(5))) == choice_code(position)


def test_a_round_judges_each_turn_at_its_end_and_leaves_the_game_alone(host, choice, monkeypatch):
    monkeypatch.setattr(question, "ROUND", 3)
    position, (lure, _) = choice
    table, code = host(game := careless(3)), choice_code(position)
    verdict = lambda: table.state["details"]["verdict"]  # noqa: E731
    table.do("practise", text=f"nonsense {code} {code}")
    assert table.words.startswith("Choice 1 of 3. You missed this one before.")
    table.do("next")
    table.do("auto")
    *turn, draw = seasons.hint(position.view()).moves
    play(table, *turn)
    assert (verdict(), table.state["hint"], table.offers) == (None, None, ["answer"])
    play(table, draw)
    assert table.words.startswith("Right! ")
    first = verdict()
    assert (first["choice"], first["isFresh"], first["isRight"]) == (code, False, True)

    table.do("next-choice")
    table.do("next-choice")
    assert table.words.startswith("Choice 2 of 3.")
    play(table, lure, *([draw] if lure != draw else []))
    assert table.words.startswith("Not quite.")
    table.do("answer")
    assert table.state["hint"]["move"] == [*turn, draw][0]
    assert (verdict()["serial"] == first["serial"], verdict()["isRight"]) == (False, False)

    monkeypatch.setattr(question, "Random", lambda seed=1: Random(seed))
    table.do("next-choice")
    assert table.words.startswith("Choice 3 of 3. What would")
    table.do("hint")
    assert (verdict()["isFresh"], verdict()["isRight"]) == (True, False)
    table.do("next-choice")
    assert table.words.startswith("You got 1 of 3 right.")
    table.do("resume")
    assert (len(game.moves), table.state["trial"], table.state["helped"]) == (3, False, [])


@pytest.fixture
def practising(host, choice):
    table, code = host(careless(3)), choice_code(choice[0])
    table.do("practise", text=f"{code} {code} {code}")
    return table


def shown(table):
    return table.presenter.session.game.position.view()


def test_escape_puts_the_coachs_way_aside_and_the_round_goes_on(practising):
    practising.do("answer")
    practising.do("close")
    assert (practising.state["mode"], practising.state["hint"]) == ("question", None)
    assert "next-choice" in practising.offers
    practising.do("close")
    assert practising.state["mode"] == "play"


def test_restart_and_share_act_on_the_choice(practising, choice):
    practising.do("draw")
    practising.do("restart")
    assert (shown(practising), len(practising.game.moves)) == (choice[0].view(), 3)
    assert practising.presenter.session.mode.subject.game.position.view() == choice[0].view()


@pytest.mark.parametrize("asks_the_coach", [False, True])
def test_the_choice_is_analysed_and_the_coachs_plans_count_as_a_miss(
    practising, choice, asks_the_coach
):
    practising.do("analyse")
    assert (practising.state["mode"], shown(practising)) == ("analyse", choice[0].view())
    assert "review" not in practising.state["analysis"]["tabs"]
    practising.do("coach", on=asks_the_coach)
    practising.do("close-analysis")
    assert (practising.state["mode"], shown(practising)) == ("question", choice[0].view())
    verdict = practising.state["details"]["verdict"]
    assert (verdict and verdict["isRight"]) is (False if asks_the_coach else None)
    assert practising.state["helped"] == []


def test_a_round_is_taken_up_again_where_it_was(host, practising, choice):
    practising.do("answer")
    practising.do("next-choice")
    later = host(careless(3))
    later.presenter.handle(practising.state["details"]["wayBack"])
    later.run()
    assert (later.words, shown(later)) == (practising.words, choice[0].view())
    assert later.state["details"]["wayBack"] == practising.state["details"]["wayBack"]


def test_a_mistake_that_is_found_during_a_round_is_asked_next(host, choice):
    table, code = host(careless(3)), choice_code(choice[0])
    table.do("practise", text=choice_code(careless(2).position))
    table.do("draw")
    assert table.offers == ["answer", "next-choice"]
    table.do("next-choice", text=code)
    assert choice_code(table.presenter.session.game.position) == code
