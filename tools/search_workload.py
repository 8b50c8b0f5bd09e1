"""The coach's and the solver's benchmark work. It needs only `seasons`, so Pyodide runs it too."""

from collections.abc import Iterable
from hashlib import sha256
from time import perf_counter
from typing import Any

import seasons

FIRST_DEAL = 20_001


def coach_game(number: int, rules: str = "four-seasons") -> tuple[seasons.Game, dict[str, Any]]:
    """Follow the coach to the end of a game."""
    game, seconds, hints = seasons.Game(number, rules), [], []
    while not game.won:
        start = perf_counter()
        hint = seasons.hint(game)
        seconds.append(perf_counter() - start)
        if hint is None:
            break
        hints.append(hint)
        game.play(*hint.moves)
    return game, {
        "won": game.won,
        "moves": len(game.moves),
        "seconds": seconds,
        "chances": [hint.win_chance for hint in hints],
        "digest": digest((hint.moves, hint.reasons, f"{hint.win_chance:.9f}") for hint in hints),
    }


def solver_run(position: seasons.Position, budget: int = 100_000) -> dict[str, Any]:
    start = perf_counter()
    solution = seasons.solve(position, budget)
    return {
        "seconds": perf_counter() - start,
        "verdict": solution.verdict,
        "moves": len(solution.moves),
        "positions": solution.positions,
        "digest": digest([solution]),
    }


def digest(results: Iterable[object]) -> str:
    """Equal on two machines only if their results are."""
    return sha256(repr(list(results)).encode()).hexdigest()[:16]


def run(deals: Iterable[int] = range(FIRST_DEAL, FIRST_DEAL + 5), budget: int = 100_000) -> dict[str, Any]:
    """Coach and solve each deal. Times are in seconds, and everything is ready for JSON."""
    seasons.hint(seasons.Game(1))  # Loading the weights is not part of a hint's time.
    numbers = list(deals)
    games = [coach_game(number)[1] for number in numbers]
    solves = [solver_run(seasons.Game(number).position, budget) for number in numbers]
    return {
        "hint_seconds": [seconds for game in games for seconds in game["seconds"]],
        "coach_wins": sum(game["won"] for game in games),
        "solver_seconds": sum(solve["seconds"] for solve in solves),
        "solver_positions": sum(solve["positions"] for solve in solves),
        "solver_wins": sum(solve["verdict"] == "winnable" for solve in solves),
        "digest": digest(result["digest"] for result in games + solves),
    }
