"""Play and solve the deals of the luck-and-skill study, and save each outcome.

Every finished game goes into a journal at once, so a run that is stopped goes on where it was.
A player whose games on the first deals have changed starts a new journal.
"""

from __future__ import annotations

import argparse
import csv
import json
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

import seasons
from seasons import Game, Move, View
from seasons.analysis.coach.coach import Coach
from seasons.analysis.search.work import SOLVER_BUDGET, complete
from seasons.analysis.simulation import strategies
from seasons.analysis.simulation.games import play_out, with_progress
from seasons.classroom import study

ROOT = Path(__file__).resolve().parents[1]
JOURNAL = ROOT / ".cache" / "study"
OUTCOMES = ROOT / "seasons" / "classroom" / "outcomes"
SOLVER, PATIENT_SOLVER = "solver", "patient-solver"
BUDGETS = {SOLVER: SOLVER_BUDGET, PATIENT_SOLVER: 10 * SOLVER_BUDGET}
DEALS = {
    "four-seasons": 2000,
    "czarina": 500,
    "corners": 500,
    "florentine": 500,
    "four-seasons move_back=false": 1000,
}
SOLVED_IN_FULL = "four-seasons"
"""The solver is given all its deals, even those that the coach won, to measure it by itself."""
SOLVED_COLUMNS = ["deal", "result", "moves", "positions"]
PLAYED_COLUMNS = ["result", "moves", "home"]
"""A player has a row for every deal, in order. Their numbers would be half of the wheel's copy."""
Entry = dict[str, Any]


class Match(NamedTuple):
    player: str
    rules: str
    deal: int


def players_for(rules: str) -> list[str]:
    if "move_back" in rules:
        return ["coach"]  # The simple players never move a card back on purpose.
    return [*study.PLAYERS, *(BUDGETS if rules == "four-seasons" else [SOLVER])]


def measured(match: Match) -> Entry:
    game = Game(match.deal, match.rules)
    if match.player in BUDGETS:
        found = seasons.solve(game, BUDGETS[match.player])
        game.play(*found.moves)
        if game.won != (found.verdict == "winnable"):
            raise AssertionError(f"the solver's line does not win: {match}")
        return {"result": found.verdict, "moves": len(found.moves), "positions": found.positions}
    chances = []

    def coach(view: View) -> tuple[Move, ...] | None:
        moves, chance = complete(Coach(view).plan())
        if moves:
            chances.append(round(chance, 4))
        return moves or None

    player = coach if match.player == "coach" else strategies.named(match.player)
    outcome = play_out(player, game, time_limit=None)
    entry: Entry = {"result": outcome.result, "moves": outcome.moves, "home": outcome.cards_home}
    return entry | {"chances": chances} if chances else entry


@cache
def _edition(player: str, rules: str) -> str:
    """A digest of how a player behaves now: the journal of an older edition is not used."""
    if player == PATIENT_SOLVER:
        return _edition(SOLVER, rules)
    matches = [Match(player, rules, deal) for deal in (1, 2, 3)]
    return sha256(json.dumps([measured(match) for match in matches]).encode()).hexdigest()[:12]


def _journal_of(player: str, rules: str, journal: Path) -> Path:
    return journal / f"{player}-{_edition(player, rules)}.jsonl"


def _read(player: str, rules: str, journal: Path) -> Iterator[tuple[Match, Entry]]:
    path = _journal_of(player, rules, journal)
    for line in path.read_text().splitlines() if path.exists() else []:
        if line.endswith("}]"):  # A run that was stopped may have left half a line.
            played_under, deal, entry = json.loads(line)
            yield Match(player, played_under, deal), entry


def run(matches: Sequence[Match], journal: Path, jobs: int) -> dict[Match, Entry]:
    journal.mkdir(parents=True, exist_ok=True)
    series = {(match.player, match.rules) for match in matches}
    done = {match: entry for each in series for match, entry in _read(*each, journal)}
    todo = [match for match in matches if match not in done]
    with ProcessPoolExecutor(jobs) if jobs > 1 else nullcontext() as pool:
        entries = with_progress((pool.map if pool else map)(measured, todo), len(todo), "study")
        for match, entry in zip(todo, entries, strict=True):
            done[match] = entry
            with _journal_of(match.player, match.rules, journal).open("a") as file:
                file.write(f"\n{json.dumps([match.rules, match.deal, entry])}")
    return {match: done[match] for match in matches}


def matches_for(player: str, rules: str, deals: range, folder: Path) -> list[Match]:
    """Solving is slow, so a solver is given only the deals that the saved outcomes leave open."""

    def results_of(other: str) -> dict[int, str]:
        if not (path := folder / study.file_name(other, rules)).exists():
            raise SystemExit(f"{path} is missing: add {other} to --players")
        rows = enumerate(csv.DictReader(path.read_text().splitlines()), start=1)
        return {int(row.get("deal", number)): row["result"] for number, row in rows}

    chosen = set(deals)
    if player in BUDGETS and (player, rules) != (SOLVER, SOLVED_IN_FULL):
        chosen -= {deal for deal, result in results_of("coach").items() if result == "won"}
    if player == PATIENT_SOLVER:
        chosen &= {deal for deal, result in results_of(SOLVER).items() if result == "unknown"}
    return [Match(player, rules, deal) for deal in sorted(chosen)]


def save(player: str, rules: str, entries: dict[Match, Entry], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    rows = [{"deal": match.deal} | entry for match, entry in entries.items()]
    columns = SOLVED_COLUMNS if player in BUDGETS else PLAYED_COLUMNS
    _write(folder / study.file_name(player, rules), columns, rows)
    if player == "coach":
        columns = ["tenth", "hints", "promised", "won"]
        _write(folder / study.file_name("calibration", rules), columns, _calibration(rows))


def _calibration(games: Iterable[Entry]) -> list[Entry]:
    """For each tenth of the range: the hints given, their summed chances, and the wins after."""
    tenths: list[list[tuple[float, bool]]] = [[] for _ in range(10)]
    for game in games:
        for chance in game.get("chances", []):
            tenths[min(int(chance * 10), 9)].append((chance, game["result"] == "won"))
    return [
        {
            "tenth": tenth,
            "hints": len(hints),
            "promised": round(sum(chance for chance, _ in hints), 1),
            "won": sum(won for _, won in hints),
        }
        for tenth, hints in enumerate(tenths)
    ]


def _write(path: Path, columns: list[str], rows: list[Entry]) -> None:
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, columns, extrasaction="ignore", lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)


def main(arguments: Sequence[str] | None = None) -> None:
    everyone = players_for("four-seasons")
    parser = argparse.ArgumentParser(prog="python -m tools.study", description=__doc__)
    parser.add_argument("--players", nargs="+", choices=everyone, default=everyone)
    parser.add_argument("--rules", nargs="+", choices=list(DEALS), default=list(DEALS))
    parser.add_argument("--deals", type=int, default=2000, help="at most this many of each game")
    parser.add_argument("--jobs", type=int, default=1, help="processes to use")
    parser.add_argument("--journal", type=Path, default=JOURNAL, help="delete it to start afresh")
    parser.add_argument("--output", type=Path, default=OUTCOMES)
    options = parser.parse_args(arguments)
    journal, jobs, saved = options.journal, options.jobs, 0
    for rules in options.rules:
        deals = range(1, min(DEALS[rules], options.deals) + 1)
        for player in (name for name in players_for(rules) if name in options.players):
            matches = matches_for(player, rules, deals, options.output)
            save(player, rules, run(matches, journal, jobs), options.output)
            saved += len(matches)
    print(f"Saved {saved:,} outcomes in {options.output}")


if __name__ == "__main__":
    main()
