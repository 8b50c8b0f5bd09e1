"""The saved outcomes of the luck-and-skill study: samples too large to play in a lesson."""

from __future__ import annotations

import csv
from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple, cast

from seasons.analysis.search.findings import Verdict
from seasons.analysis.simulation.games import Outcome, Simulation
from seasons.engine import Rules, SeasonsError
from seasons.engine.rules import rules_from
from seasons.words.sentences import quoted

__all__ = ["PLAYERS", "calibration", "played", "solved", "verdicts"]

PLAYERS = ("random", "greedy", "rule-of-thumb", "coach")


class Solved(NamedTuple):
    deal: int
    verdict: Verdict
    moves: int
    positions: int


class Tenth(NamedTuple):
    """The hints whose win chance fell in one tenth of the range."""

    hints: int
    promised: float
    """Their average win chance."""
    won: float
    """The share of them after which the coach went on to win."""


def played(
    player: str, rules: Rules | str = "four-seasons", games: int | None = None
) -> Simulation:
    """What `seasons.simulate` gave for a built-in strategy, from deal 1 on: all, or `games`."""
    name = str(player).replace("_", "-")
    if name not in PLAYERS:
        raise SeasonsError(f"the study has no {quoted(player)}: choose {', '.join(PLAYERS)}")
    outcomes = (
        Outcome(deal, result, int(moves), int(home))  # type: ignore[arg-type]
        for deal, (result, moves, home) in enumerate(_rows(name, rules), start=1)
    )
    return Simulation(name.replace("-", "_"), rules_from(rules), tuple(outcomes)[:games])


def solved(rules: Rules | str = "four-seasons") -> list[Solved]:
    """What `seasons.solve` said, on its default budget, of each deal that the coach lost.

    The deals of Four Seasons are all here: only they are a fair sample of the solver.
    """
    return _solved("solver", rules)


def verdicts(rules: Rules | str = "four-seasons") -> list[Verdict]:
    """All that is known of each deal: a game that any player won is winnable too."""
    won = {game.deal for name in PLAYERS for game in played(name, rules).outcomes if game.won}
    found = {row.deal: row.verdict for row in solved(rules)}
    if rules_from(rules) == Rules():  # Its open deals were tried again, with ten times the budget.
        found |= {row.deal: row.verdict for row in _solved("patient-solver", rules)}
    deals = [game.deal for game in played("coach", rules).outcomes]
    return ["winnable" if deal in won else found.get(int(str(deal)), "unknown") for deal in deals]


def calibration(rules: Rules | str = "four-seasons") -> list[Tenth]:
    """The coach's win chances against what happened, for each tenth that has any hints."""
    return [
        Tenth(int(hints), float(promised) / int(hints), int(won) / int(hints))
        for _, hints, promised, won in _rows("calibration", rules)
        if int(hints)
    ]


def file_name(table: str, rules: Rules | str) -> str:
    return f"{str(rules_from(rules)).replace(' ', '.').replace('=', '-')}.{table}.csv"


def _solved(table: str, rules: Rules | str) -> list[Solved]:
    return [
        Solved(int(deal), cast(Verdict, verdict), int(moves), int(positions))
        for deal, verdict, moves, positions in _rows(table, rules)
    ]


def _rows(table: str, rules: Rules | str) -> Sequence[list[str]]:
    path = files("seasons.classroom") / "outcomes" / file_name(table, rules)
    if not path.is_file():
        raise SeasonsError(
            f"the study has no {table} outcomes for {rules_from(rules)}: use seasons.simulate"
        )
    return list(csv.reader(path.read_text(encoding="utf-8").splitlines()))[1:]
