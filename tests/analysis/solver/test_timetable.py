"""The timetable against plain search, which knows nothing of waiting or of jams."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from seasons import Game, Rules
from seasons.analysis.search.packing import packing_of
from seasons.analysis.search.work import Meter, complete
from seasons.analysis.solver.timetable import Timetable, has_timetable
from tests.analysis.endgames import SWITCHES, can_be_won, endgame_under

ENOUGH = 30
VERDICTS = {True: "winnable", False: "unwinnable"}


def small_games(count):
    dice = random.Random(1)
    for _ in range(count):
        switches = dice.choice(SWITCHES) | {"build": False, "refill": "stock"}
        rules = Rules(dice.randint(1, 3), **switches | {"redeals": dice.randint(0, 2)})
        table = endgame_under(rules, dice.randint(1, 13), dice)
        cards = dice.sample(table.waste + table.stock, len(table.waste + table.stock))
        drawn = dice.randint(0, len(cards))
        yield replace(table, waste=tuple(cards[:drawn]), stock=tuple(cards[drawn:]))


def disagreements(count, verdicts):
    """Of each verdict and number of redeals it tries only so many, since wins are far commoner."""
    for table in small_games(count):
        packing, redeals = packing_of(table), table.redeals_left
        start = packing.pack(table)
        wanted = [won for won, verdict in VERDICTS.items() if verdicts[verdict, redeals] < ENOUGH]
        if not wanted or not has_timetable(packing, start):
            continue
        if (truth := can_be_won(table, limit=1500)) not in wanted:
            continue
        verdict, line = complete(Timetable(packing, start, Meter()).exhaust(3000))
        if verdict == "unknown":
            continue
        game = Game(table)
        game.play(*packing.unpack(table, line))
        verdicts[verdict, redeals] += 1
        if (verdict, game.won) != (VERDICTS[truth], truth):
            yield table


def test_it_agrees_with_plain_search():
    verdicts = Counter()
    assert list(disagreements(1500, verdicts)) == []
    assert len(verdicts) == 6
    assert min(verdicts.values()) > 15


def test_the_comparison_notices_a_jam_that_is_none(monkeypatch):
    monkeypatch.setattr(Timetable, "_is_jammed", lambda _, stop: stop.passes > 0)
    assert next(disagreements(700, Counter()), None)


@pytest.mark.parametrize("rules", ["corners draw=2", "corners refill=waste", "refill=stock"])
def test_other_games_have_no_timetable(rules):
    table = Game(1, rules).position
    assert not has_timetable(packing_of(table), packing_of(table).pack(table))
