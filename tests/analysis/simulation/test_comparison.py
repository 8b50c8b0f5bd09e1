from math import comb
from xml.etree import ElementTree

import pytest

from seasons import Game, SeasonsError, compare, simulate
from seasons.analysis.simulation import paired

DEALS = range(1, 41)


@pytest.fixture(scope="module")
def thumb():
    return simulate("rule-of-thumb", DEALS)


def test_two_strategies_are_paired_by_deal(thumb):
    greedy, result = simulate("greedy", DEALS), compare("rule-of-thumb", "greedy", iter(DEALS))
    won, also = ({o.deal for o in side.outcomes if o.won} for side in (thumb, greedy))
    assert (set(result.only_first), set(result.only_second)) == (won - also, also - won)
    assert result.difference == thumb.rate - greedy.rate > 0
    assert result.interval == paired(len(won - also), len(also - won), 40)
    assert result == compare(thumb, greedy) == compare(thumb, "greedy")
    assert compare(greedy, thumb).interval == tuple(-end for end in result.interval[::-1])


def test_the_order_of_the_deals_does_not_matter(thumb):
    result = compare(thumb, simulate("rule-of-thumb", DEALS[::-1]))
    assert (result.difference, result.only_first, result.only_second) == (0, (), ())
    assert result.verdict == "40 deals cannot tell them apart."


def test_two_sets_of_rules_are_named_in_words(thumb):
    result = compare(thumb, simulate("rule-of-thumb", DEALS, "piles=8"))
    assert result.verdict == "Four Seasons (8 piles) wins more often."
    assert result.interval[1] < 0


def test_a_position_is_the_same_deal_under_other_rules():
    sides = [simulate("greedy", [Game(1, rules).position]) for rules in ("florentine", "draw=2")]
    assert compare(*sides).games == 1


def test_what_cannot_be_compared(thumb):
    with pytest.raises(SeasonsError, match="the same deals"):
        compare(thumb, simulate("greedy", range(2, 42)))
    with pytest.raises(SeasonsError, match="already played"):
        compare(thumb, thumb, rules="czarina")
    with pytest.raises(SeasonsError, match="no strategy called 'gredy'"):
        compare(lambda view: 1 / 0, "gredy")


def test_the_plot_holds_the_figures_and_a_name_stays_text(thumb):
    def resigns(view):
        return None

    resigns.__name__ = "<b>&"
    result = compare(resigns, thumb)
    words = " ".join(ElementTree.fromstring(result._repr_svg_()).itertext())
    assert "<b>&: won 0 of 40" in words
    assert f"{-100 * thumb.rate:+.1f} points" in words


def test_the_interval_when_no_deal_differs_is_wilsons():
    assert paired(0, 0, 20) == pytest.approx((-0.1611, 0.1611), abs=1e-4)
    assert paired(20, 0, 20)[1] == 1


@pytest.mark.parametrize(("ahead", "behind"), [(0.3, 0.1), (0.05, 0.05), (0.12, 0.01), (0.4, 0.45)])
def test_the_interval_holds_the_truth_about_95_times_in_100(ahead, behind, games=40):
    covered = 0
    for a in range(games + 1):
        for b in range(games + 1 - a):
            chance = comb(games, a) * comb(games - a, b) * ahead**a * behind**b
            chance *= (1 - ahead - behind) ** (games - a - b)
            if chance > 1e-6:
                low, high = paired(a, b, games)
                covered += chance * (low <= ahead - behind <= high)
    assert 0.935 < covered < 0.985
