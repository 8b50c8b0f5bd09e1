"""Where the rules have no calibration, the coach still advises, and nothing gives a number."""

import json
import re

import pytest

import seasons
from seasons import Game, Rules
from seasons.cli import main
from seasons.session.sending import sendable

UNCALIBRATED = ["piles=3", "czarina draw=2", Rules(fits="same-colour")]
NUMBER = re.compile(r"%|\bpoints?\b|(?<!{)chance|accuracy", re.IGNORECASE)


def careless(rules, draws=8):
    game = Game(4, rules)
    game.play(*["draw"] * draws)
    return game


def texts(value):
    """Every string in a state, with each sentence as its templates."""
    if isinstance(value, dict):
        return [text for one in value.values() for text in texts(one)]
    if isinstance(value, list):
        return [text for one in value for text in texts(one)]
    return [value] if isinstance(value, str) else []


@pytest.mark.parametrize("rules", UNCALIBRATED, ids=str)
def test_the_api_ranks_and_explains_and_gives_no_number(rules):
    game = careless(rules)
    plans = seasons.plans(game)
    answers = [seasons.why(game, move) for move in game.legal_moves()]
    review = seasons.review(game, budget=20_000)
    assert plans[0].reasons and review.mistakes and review.habit
    assert {one.win_chance for one in [*plans, *answers]} == {one.cost for one in answers} == {None}
    assert (review.accuracy, review.chances) == (None, None)
    assert {(one.change, one.points) for one in review.swings} == {(None, None)}
    assert review.worst_mistake in review.mistakes
    shown = [*map(str, [*plans, *answers, review]), review._repr_html_()]
    assert not NUMBER.findall(" ".join([*shown, *(one.text for one in review.swings)]))
    assert 0 < seasons.ai.value(game.view()) < 1


def test_what_is_proved_is_still_said():
    hint = seasons.hint(Game("Base: A; Pile 1: KS QS; Waste: KH QH", "piles=2"))
    assert hint.win_chance is None
    assert str(hint).endswith(hint.prospects)
    assert hint.prospects == seasons.hint(Game("Base: A; Pile 1: KS QS; Waste: KH QH")).prospects
    lost = Game(4, "piles=1")
    while lost.position.stock:
        lost.play("draw")
    assert seasons.review(lost, budget=5_000).lost_after is not None


@pytest.mark.parametrize("command", ["hint --all", "why", "review"])
def test_json_has_null_for_every_figure(command, tmp_path, capsys):
    seasons.save(careless("piles=3"), path := tmp_path / "game.txt")
    main([*command.split(), str(path), "--json"])
    printed, fractions = capsys.readouterr().out, []
    json.loads(printed, parse_float=fractions.append)
    assert "null" in printed
    assert (fractions, "%" in printed) == ([], False)


@pytest.mark.usefixtures("small_budgets")
def test_no_screen_has_a_number(host):
    table = host(careless("piles=3"))
    seen = []

    def do(kind, **fields):
        table.do(kind, **fields)
        seen.extend(texts(sendable(table.presenter.state())))
        return table.state

    assert do("hint")["hint"] or do("next")["hint"]
    assert do("rate", card=next(iter(table.state["targets"])))["ratings"]["places"]
    do("analyse", tab="plans")
    analysis = do("coach", on=True)["analysis"]
    assert analysis["outlook"]["plans"] and analysis["outlook"]["chance"] is None
    assert {card["points"] for suit in analysis["cardMap"] for card in suit} == {None}
    assert do("review")["review"]["mistakes"]
    assert table.state["review"]["accuracy"] is None
    do("retry")
    do("draw")
    assert not [text for text in seen if NUMBER.search(text)]
