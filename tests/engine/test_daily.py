from datetime import date, datetime, timedelta
from hashlib import sha256
from pathlib import Path

import pytest

from seasons import Rules
from seasons.engine import deals
from seasons.engine.deals import CYCLE, FIRST_DAY, daily_deal, daily_table
from seasons.formats.links import from_link
from tools.extend_daily import extend, is_won

WINS = Path(__file__).with_name("daily-wins.txt").read_text("ascii").split()


def day(index):
    return FIRST_DAY + timedelta(index)


def test_published_days_never_change():
    assert daily_deal(date(2026, 12, 1)) == 20261201
    published = " ".join(str(daily_deal(day(index))) for index in range(1096))
    assert sha256(published.encode()).hexdigest()[:16] == "04b8f7f1b4983e3b"


def test_each_day_of_the_first_three_years_has_its_own_deal():
    assert len(set(daily_table()[:CYCLE])) == CYCLE


@pytest.mark.parametrize("index", range(0, CYCLE, 137))
def test_daily_deals_can_be_won(index):
    game = from_link(WINS[index // 137])
    assert (game.number, game.rules, game.won) == (daily_deal(day(index)), Rules(), True)


@pytest.mark.parametrize("outside", [date.min, day(-1), date(2100, 1, 1), date.max])
def test_a_date_outside_the_table_keeps_its_repeat_when_the_table_grows(outside, monkeypatch):
    table, before = daily_table(), daily_deal(outside)
    monkeypatch.setattr(deals, "daily_table", lambda: (*table, 1, 2, 3))
    assert daily_deal(outside) == before
    assert before in table


def test_a_time_of_day_counts_as_its_date():
    assert daily_deal(datetime(2027, 3, 4, 23, 59)) == daily_deal(date(2027, 3, 4))


def test_extending_appends_and_keeps_the_repeats_that_were_already_played(tmp_path):
    first = list(daily_table()[:CYCLE])
    table = tmp_path / "daily.txt"
    table.write_text("".join(f"{number}\n" for number in first))
    extend(table, last_day=day(CYCLE + 2), today=day(CYCLE))
    *old, new = map(int, table.read_text().split())
    assert old == first + first[:2]
    assert new not in first
    assert is_won(new)
