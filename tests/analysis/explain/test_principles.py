import json
from dataclasses import replace
from pathlib import Path

import pytest

import seasons
from seasons.analysis.explain.principles import PRINCIPLES, figures_file
from seasons.analysis.simulation.principled import Points, principled, score
from seasons.engine import PRESETS

MANUAL = Path(__file__).parents[3] / "docs" / "winning.md"


@pytest.mark.parametrize("principle", PRINCIPLES, ids=lambda one: one.name)
def test_the_coach_agrees_with_each_example_and_the_manual_with_the_figures(principle):
    bad, good = principle.moves
    assert (
        seasons.why(principle.position, bad).cost
        >= 0.02
        > seasons.why(principle.position, good[0]).cost
    )
    seasons.Game(principle.position).play(*good)
    worth, low, high = (
        round(100 * x) for x in json.loads(figures_file().read_bytes())["worth"][principle.name]
    )
    manual = " ".join(MANUAL.read_text("utf-8").split())
    assert f"{principle.text} **Worth {worth} points** ({low} to {high})." in manual
    assert low > 0


def test_the_strategy_has_the_same_principles_and_ignores_the_stock_s_order():
    assert {one.name for one in PRINCIPLES} == set(Points._fields)
    position = PRINCIPLES[0].position
    assert score(position, Points()) == score(
        replace(position, stock=position.stock[::-1]), Points()
    )
    assert principled(position.view())[:2] == list(PRINCIPLES[0].good)


@pytest.mark.slow
def test_the_principles_alone_win_over_a_third_of_fresh_deals():
    result = seasons.simulate("principled", range(60_001, 60_081), progress=False)
    assert (result.rate >= 0.35, result.capped) == (True, 0)


@pytest.mark.parametrize("rules", [*PRESETS, "fits=same-suit draw=3"])
def test_the_strategy_plays_any_game_to_its_end(rules):
    assert seasons.simulate("principled", [3], rules, progress=False).capped == 0
