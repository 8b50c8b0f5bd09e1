"""The commands that ask the coach and the solver, and their answers as text for a terminal."""

from __future__ import annotations

import textwrap
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import asdict
from math import copysign

import seasons
from seasons.analysis.coach.coach import Coach
from seasons.analysis.explain.hints import find_hint, find_plans
from seasons.analysis.explain.principles import PRINCIPLES, method
from seasons.analysis.review.report import DEFAULT_BUDGET, Review
from seasons.analysis.search.work import COACH_BUDGET, SOLVER_BUDGET, complete
from seasons.analysis.solver.verdicts import Solution
from seasons.cli.options import (
    AddCommand,
    Once,
    add_count,
    add_game,
    chosen_game,
    coloured,
    print_json,
)
from seasons.engine import Game

_INNER = {
    "estimate",
    "estimates",
    "estimated_cost",
    "estimated_change",
    "advice",
    "given",
    "progress",
    "at_stake",
    "slips",
}
"""The coach's working figures, which JSON leaves out."""


def _public(result: seasons.Hint | seasons.Answer | Review) -> dict[str, object]:
    return asdict(result, dict_factory=lambda fields: {k: v for k, v in fields if k not in _INNER})


def add_commands(command: AddCommand) -> None:
    _add_options(hinting := command(hint), COACH_BUDGET)
    hinting.add_argument("--all", action="store_true", help="list the other plans too")
    _add_options(asking := command(why), None)
    asking.add_argument(
        "--move", action=Once, help="such as 7H-3 or draw (default: every legal move)"
    )
    _add_options(command(solve), SOLVER_BUDGET)
    _add_options(reviewing := command(review), DEFAULT_BUDGET)
    reviewing.add_argument("--all", action="store_true", help="list every swing")
    command(principles)


def _add_options(sub: ArgumentParser, budget: int | None) -> None:
    add_game(sub)
    if budget:
        add_count(sub, "--budget", budget, "positions to examine")
    sub.add_argument("--json", action="store_true", help="print JSON")


def hint(options: Namespace) -> None:
    """ask the coach, which never looks at the stock"""
    game = chosen_game(options)
    if not options.json:
        print(coloured(hint_text(game, options.budget, every_plan=options.all)))
    elif options.all:
        plans = [_public(plan) for plan in complete(find_plans(Coach(game.view(), options.budget)))]
        print_json({"hint": plans[0] if plans else None, "won": game.won, "plans": plans})
    else:
        advice = seasons.hint(game, options.budget)
        print_json({"hint": advice and _public(advice), "won": game.won})


def why(options: Namespace) -> None:
    """ask the coach what a move gains or gives up"""
    game = chosen_game(options)
    moves = game.legal_moves() if options.move is None else [options.move]
    answers = sorted(
        (seasons.why(game, move) for move in moves), key=lambda one: one.estimated_cost
    )
    if options.json:
        print_json({"answers": [_public(answer) for answer in answers]})
    else:
        print(coloured("\n".join(map(str, answers)) or "No move is legal."))


def solve(options: Namespace) -> None:
    """look at the stock and search for a win"""
    solution = seasons.solve(chosen_game(options), options.budget)
    if options.json:
        print_json(asdict(solution))
    else:
        print(coloured(solution_text(solution)))


def review(options: Namespace) -> None:
    """tell luck from mistakes in a saved game"""
    result = seasons.review(chosen_game(options), options.budget)
    if options.json:
        print_json(
            _public(result),
            chances=result.chances,
            summary=result.summary(),
            accuracy=result.accuracy,
            habit=result.habit,
        )
    else:
        print(coloured(review_text(result, every_swing=options.all)))


def principles(_: Namespace) -> None:
    """read How to win"""
    print(coloured(principles_text()))


def hint_text(game: Game, budget: int = COACH_BUDGET, *, every_plan: bool = False) -> str:
    coach = Coach(game.view(), budget)
    if hint := complete(find_hint(coach)):
        return "\n\n".join(map(str, complete(find_plans(coach)) if every_plan else [hint]))
    if game.won:
        return "The game is won."
    if complete(coach.advise()).estimate == 0:
        return "This game can no longer be won. No card is hidden, so that is certain."
    return "No way forward found, though there may be one."


def solution_text(solution: Solution) -> str:
    return "\n".join([str(solution), *wrapped(solution.moves)])


def review_text(review: Review, *, every_swing: bool = False) -> str:
    if not every_swing:
        return "\n".join(review.summary())
    lines = review.opening() + review.story()
    for swing in review.swings:
        size = f"{copysign(swing.points, swing.estimated_change):+.0f}" if swing.points else ""
        lines.append(f"{swing.kind:<8}{size:>4}  {swing.text}")
        lines += [f"{'':14}Better: {' '.join(swing.better)}"] if swing.better else []
    return "\n".join([*lines, *review.caveats()])


def principles_text() -> str:
    parts = [textwrap.fill(method(), 79)]
    for number, one in enumerate(PRINCIPLES, start=1):
        text = textwrap.fill(one.text, 79)
        parts.append(f"{number}. {one.title} ({one.worth.lower()})\n{text}\n\n{one.position}")
    return "\n\n".join(parts)


def wrapped(moves: Sequence[str]) -> list[str]:
    return textwrap.wrap(" ".join(moves), 79, break_on_hyphens=False)
