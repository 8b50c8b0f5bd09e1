"""What a board knows and says: one answer, ratings, warnings, the review, and trying again."""

import random
import re
from pathlib import Path
from typing import get_type_hints, is_typeddict

import pytest

import seasons
from seasons.analysis.coach import coach
from seasons.analysis.review import report
from seasons.analysis.search.played_turns import way_back
from seasons.drawing.places import ends
from seasons.session import coaching, state
from seasons.session.modes import question
from seasons.session.pane import state as analysis
from seasons.session.reviewer import Reviewer
from seasons.session.snapshot import snapshot
from seasons.session.state import Intent
from tests.analysis.beginners import beginners_game, named_game
from tests.games import careless, easy_game, nearly_won, with_a_card_to_leave

pytestmark = pytest.mark.usefixtures("small_budgets")


def play(table, move):
    if move.card:
        table.do("move", card=move.card, to=ends(table.presenter.session.game.position, move)[1])
    else:
        table.do("draw")


@pytest.mark.parametrize(
    ("module", "types", "count"), [(state, "types.js", 10), (analysis, "analysis/types.js", 12)]
)
def test_the_state_has_the_same_fields_in_javascript(module, types, count):
    source = (Path(state.__file__).parents[1] / "static" / types).read_text("utf-8")
    blocks = re.findall(r"@typedef \{object\} (\w+)(.*?)\*/", source, re.DOTALL)
    known = vars(module) | {"Intent": Intent}
    shared = [(known[name], body) for name, body in blocks if is_typeddict(known.get(name))]
    assert len(shared) == count
    for kind, body in shared:
        assert set(re.findall(r"@property \{.*\} \[?(\w+)", body)) == set(get_type_hints(kind))


def test_a_loss_is_announced_as_it_happens_and_gets_no_hint(host):
    table = host(careless(45))
    table.do("draw")
    assert table.words.startswith("This game can no longer be won")
    assert (table.offers, table.state["helped"]) == (["review", "rewind"], [])
    table.do("close")
    assert table.words == ""
    table.do("hint")
    assert (table.state["hint"], table.offers) == (None, ["review", "rewind"])


def test_a_hint_in_a_lost_game_says_so_without_a_peek(host):
    table = host(named_game("B"))
    table.do("hint")
    assert table.words.startswith("This game can no longer be won")
    assert (table.state["hint"], "peek" in table.state["helped"]) == (None, False)


def test_a_longer_proof_goes_on_in_the_background(host, monkeypatch):
    monkeypatch.setattr(coach, "QUICK_PROOF", 1)
    table = host(named_game("B"))
    assert seasons.hint(table.game)
    table.run()
    assert table.words.startswith("This game can no longer be won")


def test_a_loss_that_was_peeked_at_does_not_show_while_cards_are_hidden(host):
    table, other = host(careless(30)), host(careless(30))
    table.presenter.session.findings.add_loss(table.game.position)
    for one in (table, other):
        one.do("hint")
    assert table.state == other.state


@pytest.mark.parametrize("deal", [3, 6, 12, 28, 29, 51])
def test_a_certain_win_is_kept_quiet_but_known_to_every_tool(host, deal):
    table = host(beginners_game(deal))
    moves = table.game.moves
    table.run()
    assert (table.words, table.offers) == ("", [])
    table.do("rewind")
    assert (table.game.moves, "no need to go back" in table.words) == (moves, True)
    table.game.go_to(3)
    table.do("check")
    assert table.words == "Peeking: yes, this can still be won."
    table.game.go_to(len(moves))
    table.do("hint")
    assert table.state["hint"]["heading"] == "A certain win"
    table.do("solution")
    table.do("auto")
    assert table.game.won


def test_the_review_learns_of_a_win_that_is_found_later(host, monkeypatch):
    monkeypatch.setattr(report.make_review, "__defaults__", (30,))
    table = host(easy_game()[0])
    table.do("draw")
    table.do("review")
    assert not any("Looking at the stock" in one for one in table.state["review"]["story"])
    table.do("check")
    assert table.state["review"]["story"][-1].endswith("it can still be won from here.")


def test_a_review_is_of_the_moves_that_stand(host):
    table = host(careless())
    table.do("review")
    for kind in "close-analysis", "undo", "undo", "review":
        table.do(kind)
    assert f"after {len(table.game.moves)} moves" in table.state["review"]["story"][0]


def test_the_coach_s_game_says_whose_it_is(host):
    table = host(careless(1))
    table.do("analyse")
    table.send("watch-coach")
    table.run(until=lambda: table.state["hint"])
    assert table.state["hint"]["heading"] == "The coach's own game"


def test_the_offer_to_finish_stays_closed(host):
    table = host(nearly_won())
    table.do("close")
    table.do("move", card="TS", to="F")
    assert (table.words, table.offers) == ("", [])


def test_with_a_hint_open_each_place_of_a_card_is_rated(host):
    game = with_a_card_to_leave()
    table = host(game)
    table.do("rate", card="AH")
    assert (table.state["ratings"], table.state["helped"]) == (None, [])
    table.do("hint")
    for card, targets in table.state["targets"].items():
        table.do("rate", card=card)
        assert [one["target"] for one in table.state["ratings"]["places"]] == targets
    table.do("rate", card="AH")
    [rating] = table.state["ratings"]["places"]
    answer = seasons.why(game, f"AH-{rating['target']}")
    assert rating["text"] == answer.text
    assert (rating["grade"] == "poor") == (answer.cost >= coaching.POOR)
    table.do("draw")
    assert table.state["ratings"] is None


def test_a_blunder_is_warned_of_only_on_request_and_is_one_tap_from_taken_back(host):
    answers = ((at, seasons.why(careless(at), "draw")) for at in range(4, 40))
    at, answer = next((at, answer) for at, answer in answers if answer.cost >= coaching.BLUNDER)
    table = host(careless(at))
    table.do("draw")
    assert (table.words, table.state["helped"]) == ("", [])
    table = host(careless(at))
    table.do("options", warn=True)
    table.send("draw")
    table.do("draw")  # The player is quicker than the coach.
    assert table.words.lower() == f"Careful! Move {at + 1} {answer.text}".lower()
    assert (table.offers, table.state["helped"]) == (["take-back"], ["hint"])
    table.do("take-back")
    play(table, seasons.hint(table.game).moves[0])
    assert (len(table.game.moves), table.words) == (at + 1, "")


@pytest.mark.parametrize("draws", [10, 46])
def test_the_review_shows_every_marker_clear_of_the_others_with_a_legend(host, draws):
    table = host(careless(draws))
    table.do("review")
    review = table.state["review"]
    places = [
        complex(float(x), float(y))
        for x, y in re.findall(r'translate\((\S+) (\S+)\)"><title>', review["chart"])
    ]
    assert len(places) == len(review["mistakes"]) + len(review["luck"]) > 3
    assert all(abs(a - b) >= 18 for index, a in enumerate(places) for b in places[:index])
    assert all(
        words in review["chart"] for words in (">mistake<", ">luckiest card<", ">unluckiest<")
    )


def test_trying_again_keeps_the_game_and_its_review(host):
    table = host(careless())
    table.do("review")
    review, kept = table.state["review"], snapshot(table.presenter)
    *_, earlier, last = mistakes = [mistake["move"] for mistake in review["mistakes"]]
    table.do("retry", move=last)
    assert (table.state["trial"], table.state["hint"], table.state["review"]) == (True, None, None)
    better = seasons.hint(careless(last)).moves
    assert not any(move.card and move.card in table.words for move in better)

    table.do("draw")
    assert (
        table.words.lower()
        == f"Not quite. Your move {seasons.why(careless(last), 'draw').text} Try again.".lower()
    )
    table.do("undo")
    assert len(table.presenter.session.game.moves) == last
    for move in better:
        assert not table.words.startswith("Right!")
        play(table, move)
    assert table.words.startswith("Right!")
    assert table.presenter.session.game.moves[last:] == better
    table.do("earlier")
    assert table.words.startswith(f"Mistake {len(mistakes) - 1} of {len(mistakes)}.")
    table.do("answer")
    assert table.state["hint"]["move"] == seasons.hint(careless(earlier)).moves[0]
    assert (snapshot(table.presenter), table.state["moves"]) == (kept, 6)
    table.do("close")
    assert (table.state["mode"], table.state["hint"]) == ("question", None)
    table.do("close")
    assert table.state["review"]["mistakes"] == review["mistakes"]
    assert table.presenter.session.game.position == table.game.position


def test_another_move_that_is_about_as_good_is_accepted_and_the_best_is_on_offer(host, monkeypatch):
    monkeypatch.setattr(question, "CLOSE_ENOUGH", 1)
    table = host(careless())
    table.do("review")
    at, idle = next(
        (mistake.at, move)
        for mistake in table.presenter.session.tool(Reviewer).mistakes
        for position in [careless(mistake.at).position]
        for move in position.legal_moves()
        if move != mistake.better[0] and way_back(position, move, position.after(move))
    )
    table.do("retry", move=at)
    play(table, idle)
    assert table.words.startswith("Nothing is lost by that")
    table.do("draw")
    assert table.words.startswith("Good!")
    table.do("answer")
    assert table.state["hint"]["move"] == seasons.hint(careless(at)).moves[0]


def test_a_retry_has_no_verdict_until_the_turn_is_decided(host):
    game = beginners_game(13)
    game.go_to(11)
    table = host(game)
    table.do("review")
    table.do("retry", move=10)
    play(table, seasons.Move("JS-2"))
    assert "nothing is decided yet" in table.words
    table.do("draw")
    assert table.words.endswith("Try again.")
    assert len(table.presenter.session.game.moves) == 10


def test_a_move_by_code_ends_a_trial(host):
    table = host(careless())
    table.do("review")
    table.do("retry")
    table.game.play("draw")
    assert (table.state["trial"], table.state["moves"]) == (False, 7)


GUARDED_BY_THE_BAR = {("auto", "stop"), ("stop", "auto"), ("check", "rewind"), ("check", "new")}
"""These share a slot. The bar takes no second press there for a moment, as a browser test shows."""


@pytest.mark.parametrize(
    "start", [careless, nearly_won, pytest.param(lambda: careless(44), marks=pytest.mark.slow)]
)
def test_a_press_never_puts_another_button_under_the_finger(host, start):
    dice, pressed = random.Random(1), set()
    table = host(start())
    table.do("options", warn=True, speed="fast")
    for _ in range(60):
        offers = [
            offer for offer in table.state["offers"] if offer["enabled"] and offer["type"] != "new"
        ]
        if not offers or dice.random() < 0.25:
            table.do(dice.choice(["hint", "check", "undo", "draw", "retry", "close"]))
            continue
        offer, until = dice.choice(offers), table.now + 1.5
        pressed.add(offer["type"])
        table.send(offer["type"])

        def is_time(offer=offer, until=until):
            for other in table.state["offers"]:
                is_guarded = (offer["type"], other["type"]) in GUARDED_BY_THE_BAR
                if other["enabled"] and other["type"] != offer["type"] and not is_guarded:
                    assert not slots(offer) & slots(other), (offer, other)
            return table.now > until

        table.run(until=is_time)
        is_time()
        table.do("stop")
    assert len(pressed) > 3


def slots(offer):
    return set(range(offer["slot"], offer["slot"] + offer["span"]))
