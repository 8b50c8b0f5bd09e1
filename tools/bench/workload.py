"""The coach's and the solver's benchmark work. It needs only `seasons`, so Pyodide runs it too."""

from collections.abc import Iterable
from hashlib import sha256
from itertools import count
from time import perf_counter
from typing import Any

import seasons
from seasons import ai
from seasons.analysis.coach.alternatives import chances_by_card
from seasons.analysis.coach.coach import Coach
from seasons.analysis.explain.hints import find_plans
from seasons.analysis.search.work import complete

FIRST_DEAL = 20_001
LOST_DEAL = 594_274
"""No win is there to find, and the proof is too long, so the solver spends its whole budget."""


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
        "chances": [hint.estimate for hint in hints],
        "digest": digest((hint.moves, hint.reasons, f"{hint.estimate:.9f}") for hint in hints),
    }


def agent_game(number: int) -> dict[str, Any]:
    """Always take the turn with the best `ai.value`."""
    game, seconds = seasons.Game(number), []
    while True:
        view, start = game.view(), perf_counter()
        turns = ai.turns(view)
        seconds.append(perf_counter() - start)
        if not turns:
            return {"won": game.won, "seconds": seconds, "digest": digest(game.moves)}
        game.play(*max(turns, key=lambda turn: ai.value(turn.view)).moves)


def plans_run() -> dict[str, list[float]]:
    """Time the plans and then the card map, at every third move of the coach's games."""
    plans, cards = [], []
    for number in range(FIRST_DEAL, FIRST_DEAL + 3):
        for position in coach_game(number)[0].positions[:-1:3]:
            coach, start = Coach(position.view()), perf_counter()
            complete(find_plans(coach))
            plans.append(perf_counter() - start)
            if position.stock:
                start = perf_counter()
                complete(chances_by_card(coach))
                cards.append(perf_counter() - start)
    return {"plans_seconds": plans, "cards_seconds": cards}


def endgame_seconds() -> list[float]:
    """The first hint of endgames that a weak coach has left, of which many are lost or hard."""
    seconds = []
    for number in range(FIRST_DEAL, FIRST_DEAL + 60):
        game = seasons.Game(number)
        while game.position.stock and (moves := seasons.strategies.quick_coach(game.view())):
            game.play(*moves)
        start = perf_counter()
        seasons.hint(game)
        seconds.append(perf_counter() - start)
    return seconds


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


def run() -> dict[str, Any]:
    """Coach some games, review the first loss, and spend a whole budget. All is ready for JSON."""
    seasons.hint(seasons.Game(1))  # Loading the weights is not part of a hint's time.
    played = [coach_game(FIRST_DEAL + index) for index in range(10)]
    losses = (game for game, _ in map(coach_game, count(FIRST_DEAL)) if not game.won)
    lost = next(losses)
    start = perf_counter()
    review = seasons.review(lost)
    review_seconds = perf_counter() - start

    spent = solver_run(seasons.Game(LOST_DEAL).position)
    agents = [agent_game(FIRST_DEAL + index) for index in range(10)]
    results = [*(result for _, result in played), *agents, spent]
    return {
        "turns_seconds": [seconds for result in agents for seconds in result["seconds"]],
        "hint_seconds": [seconds for _, result in played for seconds in result["seconds"]],
        **plans_run(),
        "endgame_seconds": endgame_seconds(),
        "spent_seconds": spent["seconds"],
        "review_seconds": review_seconds,
        "digest": digest([*(result["digest"] for result in results), review]),
    }
