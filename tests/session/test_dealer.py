from datetime import timedelta

import pytest

import seasons
from seasons.analysis.search.work import complete
from seasons.analysis.simulation.grades import grade_of
from seasons.engine.deals import CYCLE, FIRST_DAY, daily_deal
from seasons.session.dealer import DEALT, daily_grade, graded_deals


def test_a_graded_deal_comes_at_once_and_the_next_is_found_meanwhile(host):
    table = host(seasons.Game(1))
    table.send("options", grade="easy")
    table.send("new")
    assert table.game.number in graded_deals()["easy"]
    assert (table.words, table.state["helped"]) == (DEALT["easy"], [])
    table.run()
    table.send("new")
    assert table.game.number not in graded_deals()["easy"]
    assert seasons.simulate("rule-of-thumb", [table.game.number], progress=False).outcomes[0].won
    table.send("new", rules="czarina")
    assert table.game.rules == seasons.Game(1, "czarina").rules


@pytest.mark.parametrize("grade", DEALT)
def test_a_spare_deal_has_its_grade(grade):
    assert complete(grade_of(graded_deals()[grade][0])) == grade


def test_a_daily_has_the_grade_of_its_deal():
    for days in 0, 1, 40, CYCLE * 5:
        day = FIRST_DAY + timedelta(days)
        assert daily_grade(day) == (complete(grade_of(daily_deal(day), "medium")) or "hard")
