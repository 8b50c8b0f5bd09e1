import json

import pytest

import seasons
from seasons import SeasonsError
from seasons.classroom import study
from tools import study as tool

STALE = "the saved outcomes are out of date: run python -m tools.study"


@pytest.mark.parametrize("rules", tool.DEALS)
def test_the_saved_games_are_complete_and_are_what_the_players_do_now(rules):
    for player in set(tool.players_for(rules)) - set(tool.BUDGETS):
        saved = study.played(player, rules).outcomes
        assert [outcome.deal for outcome in saved] == list(range(1, tool.DEALS[rules] + 1))
        sample = [1, len(saved) // 2, len(saved)]
        again = seasons.simulate(player, sample, rules).outcomes
        assert list(again) == [saved[deal - 1] for deal in sample], STALE


@pytest.mark.parametrize("rules", seasons.engine.PRESETS)
def test_the_saved_verdicts_are_the_solvers_and_no_proved_loss_was_won(rules):
    rows = study.solved(rules)
    for row in [row for row in rows if row.positions < 20_000][-3:]:
        found = seasons.solve(seasons.Game(row.deal, rules))
        assert (row.deal, found.verdict, len(found.moves), found.positions) == row, STALE
    games = [game for name in study.PLAYERS for game in study.played(name, rules).outcomes]
    won = {game.deal for game in games if game.won}
    assert not won & {row.deal for row in rows if row.verdict == "unwinnable"}
    assert won | {row.deal for row in rows} == set(range(1, tool.DEALS[rules] + 1))
    found = won | {row.deal for row in rows if row.verdict == "winnable"}
    if rules == "four-seasons":
        again = study._solved(tool.PATIENT_SOLVER, rules)
        assert {row.deal for row in again} == set(range(1, tool.DEALS[rules] + 1)) - found
        found |= {row.deal for row in again if row.verdict == "winnable"}
    assert study.verdicts(rules).count("winnable") == len(found)


@pytest.mark.slow
def test_the_patient_solvers_quickest_win_is_found_again():
    rows = study._solved(tool.PATIENT_SOLVER, "four-seasons")
    row = min(rows, key=lambda row: row.positions)
    found = tool.measured(tool.Match(tool.PATIENT_SOLVER, "four-seasons", row.deal))
    assert (row.deal, *found.values()) == row, STALE


def test_a_stopped_run_goes_on_where_it_was(tmp_path):
    def run(deals):
        folders = ["--journal", str(tmp_path / "journal"), "--output", str(tmp_path)]
        tool.main(["--players", "greedy", "--rules", "corners", "--deals", str(deals), *folders])
        return (tmp_path / "corners.greedy.csv").read_text().splitlines()

    run(1)
    (journal,) = (tmp_path / "journal").iterdir()
    kept = json.dumps(["corners", 2, {"result": "won", "moves": 7, "home": 52}])
    journal.write_text(f'{journal.read_text()}\n{kept}\n["corners", 3, {{"res')
    first, _, third = study.played("greedy", "corners").outcomes[:3]
    rows = [",".join(map(str, outcome)) for outcome in (first[1:], ("won", 7, 52), third[1:])]
    assert run(3) == ["result,moves,home", *rows]


def test_what_the_study_does_not_have():
    with pytest.raises(SeasonsError, match="choose random"):
        study.played("me")
    with pytest.raises(SeasonsError, match=r"use seasons\.simulate"):
        study.played("coach", "piles=3")
