import pytest

from lite.mark.leaderboard import leaderboard
from seasons.classroom import tester
from seasons.classroom.marking import tournament
from seasons.classroom.marking.deliveries import Submission
from seasons.classroom.marking.process import in_processes
from seasons.classroom.marking.tournament import Entry, Played, standings, students_entry
from seasons.formats.links import from_link

DEALS = range(1, 7)
TROUBLE = """
import os, seasons
student = "Ann"
def champion(view):
    moves = view.legal_moves()
    return ...
def my_player(view):
    deal = next((n for n in range(1, 7) if view == seasons.Game(n).view()), None)
    if deal == 1: return 1 / 0
    if deal == 2: return "redeal"
    if deal == 3: os._exit(1)
    while deal == 4: pass
    return seasons.strategies.greedy(view)
"""


def entry_with(player, results):
    games = {deal: Played(result == "W", "link") for deal, result in enumerate(results)}
    return Entry(player, file=player, games=games)


@pytest.mark.slow
def test_a_fault_loses_only_its_deal_and_says_why(monkeypatch):
    monkeypatch.setattr(tester, "CALL_WORK", 100_000)
    entry = in_processes(students_entry(Submission("a.ipynb", [TROUBLE]), DEALS))
    assert (entry.player, entry.strategy) == ("Ann", "my_player")
    faults = [game.fault for game in entry.games.values()]
    assert "ZeroDivisionError at line 8" in faults[0]
    assert "move 1: my_player tried 'redeal'" in faults[1]
    assert ("crashed" in faults[2], "never ends" in faults[3], faults[4:]) == (True, True, ["", ""])
    assert entry.games[6] == tournament.built_in_entry("greedy", [6]).games[6]
    game = from_link(entry.games[6].link)
    assert game.redo_moves and not game.moves


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "why"),
    [
        ("x = 1", "it has no finished champion or my_player"),
        ("def my_player(view): return ...", "it has no finished champion or my_player"),
        ("from seasons.analysis.simulation.strategies import coach as champion", "the coach"),
        ("from seasons.ai import value as v\ndef champion(view): v(view)", "its moves to ai.value"),
    ],
)
def test_who_does_not_play(code, why):
    entry = in_processes(students_entry(Submission("a.ipynb", [code]), DEALS))
    assert why in entry.absence and not entry.games


@pytest.mark.slow
def test_a_champion_that_never_works_leaves_it_to_my_player():
    code = "def my_player(view): return None\ndef champion(view): return best"
    assert in_processes(students_entry(Submission("a", [code]), DEALS)).strategy == "my_player"


@pytest.mark.slow
def test_a_strategy_can_find_no_deal_and_no_stock():
    deals = [987654321, 987654322]
    code = """
import gc, seasons
def my_player(view):
    for thing in gc.get_objects() if len(view.unseen) == 46 else ():
        assert type(thing) is not seasons.Game
        assert type(thing) is not seasons.Position or list(thing.stock) == sorted(thing.stock)
    return "draw" if len(view.unseen) > 43 else None
"""
    entry = in_processes(students_entry(Submission("a", [code]), deals))
    assert [game.fault for game in entry.games.values()] == ["", ""]
    assert from_link(entry.games[deals[0]].link).redo_moves == ("draw",) * 3


def test_the_leaderboard_is_honest_about_ties_and_luck():
    results = {"<i>": "W" * 9 + "L", "b": "L" + "W" * 9, "c": "W" * 6 + "LLLL", "d": "L" * 10}
    entries = [entry_with(*each) for each in results.items()]
    assert [each[1:] for each in standings(entries)] == [
        (1, True, True),
        (1, True, True),
        (3, False, True),
        (4, False, False),
    ]
    page = leaderboard(entries, range(1, 11))
    assert "2 players tie for first place, but luck could explain the gap to 1 other" in page
    assert "<i>" not in page and "#game=link&amp;player=%3Ci%3E" in page
    assert "c comes first, by more than luck" in leaderboard(entries[2:], range(1, 11))
