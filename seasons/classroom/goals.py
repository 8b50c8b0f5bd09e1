"""Marks for how well a function does: the games that it wins, or the positions that it needs.

The judge holds each game and plays every move itself. A strategy is called with views alone.
"""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Mapping, Sequence
from math import sqrt
from random import Random
from statistics import fmean, pstdev
from typing import Any

from seasons import ai
from seasons.analysis.simulation.games import MAX_MOVES
from seasons.analysis.simulation.referee import StrategyError, take_turn
from seasons.classroom.puzzles import unseen_deal
from seasons.classroom.tester import (
    BorrowingError,
    CallSeen,
    Case,
    NoMarkError,
    NotStartedError,
    OverBudgetError,
    Tester,
    WeakAnswerError,
    WrongAnswerError,
)
from seasons.engine import Game, Position, SeasonsError, View
from seasons.engine.position import position_text
from seasons.watchdog import Watchdog
from seasons.words.sentences import counted

PointSteps = Mapping[float, float]
"""For each thing to be reached, the points that it earns in all."""
Rater = Callable[[Sequence[View]], Awaitable[list[float]]]

BUDGET = 100_000
"""Positions for one game."""
FIRST_DEAL, RACE_POINTS = 7001, 3
FEWEST_UNSEEN, MOST_UNSEEN = 6, 100
BEYOND_LUCK = 3.5
"""Standard errors. An honest player's scores are so far apart less than once in a thousand."""


async def play(
    tester: Tester,
    game: Game,
    max_moves: int = MAX_MOVES,
    budget: int = BUDGET,
    rating: Rater | None = None,
) -> None:
    """Play a game by the function's answers, or else by the turn with the best `rating`."""
    # As `simulate` seeds it, if the student has the deal anyway. That seed shows the stock.
    known = "".join(game.deck) if game.deck else position_text(game.position)
    tester.start_afresh(f"{tester.name} {tester.calls}" if tester.hidden else known, budget)
    view = game.view()
    while True:
        rated = [CallSeen(await _best_rated(view, rating))] if rating else []
        for seen in rated or await tester.turns(game.position):
            answer = seen.answer if rating else tester.accept(Case(tester.name, [view]), seen)
            is_over = not _play_answer(tester, game, answer) or game.won
            if len(game.moves) >= max_moves + is_over:
                tester.fail(
                    f"was still playing {f'deal {game.number}' if game.number else 'a game'} after "
                    f"{max_moves:,} moves, ending with {' '.join(game.moves[-6:])}. "
                    "Is it going round in a circle?"
                )
            if is_over:
                return
            view = game.view()


def _play_answer(tester: Tester, game: Game, answer: Any) -> bool:
    """False if it resigns."""

    def player(view: View) -> Any:
        return answer

    player.__name__ = tester.name
    try:
        return bool(take_turn(player, game, Watchdog(None)))
    except StrategyError as error:
        raise WrongAnswerError(f"In {error}.", game.position, case=tester.case) from None


async def _best_rated(view: View, rating: Rater) -> object:
    turns = ai.turns(view)
    if not (turns and view.unseen):
        return turns[0].moves if turns else None
    ratings = await rating([turn.view for turn in turns])
    return turns[ratings.index(max(ratings))].moves


async def results(
    tester: Tester, games: Sequence[Game], budget: int = BUDGET, rating: Rater | None = None
) -> list[bool | None]:
    """Whether it wins each game. None is a loss by going over the budget."""
    found: list[bool | None] = []
    for game in tester.each(games[:1] if tester.is_brief else games):
        try:
            await play(tester, game, MAX_MOVES, budget, rating)
            found.append(game.won)
        except OverBudgetError:
            found.append(None)
    return found


def mark_wins(tester: Tester, found: Sequence[bool | None], steps: PointSteps, budget: int) -> str:
    """Each step is a share of the games to win."""
    won, kind = found.count(True), "hidden deal" if tester.hidden else "deal"
    measured = f"{tester.name} won {won} of {counted(len(found), kind)} ({won / len(found):.0%})."
    if spent := found.count(None):
        measured += f" It lost {spent} by making over {budget:,} positions in one game."
    reached = {step for step in steps if won / len(found) >= step}
    return _marked(tester, measured, steps, reached, lambda step: f"winning {100 * step:g}%")


async def race(
    tester: Tester, wins: tuple[int, int, int], deals: int = 20, rating: Rater | None = None
) -> str:
    """How a project ends. `wins` earn 1, 2 and 3 points, on the same deals wherever it is run."""

    async def unseen_win(dice: Random) -> float:
        await play(tester, game := Game(unseen_deal(dice)), rating=rating)
        return game.won

    tester.forbid_borrowing()
    games = [Game(FIRST_DEAL + number) for number in range(deals)]
    found = await results(tester, games, rating=rating)
    if found.count(True) >= wins[0]:
        await confirm(tester, [bool(won) for won in found], unseen_win, "won {:.0%}")
    steps = {count / deals: points for points, count in enumerate(wins, start=1)}
    return mark_wins(tester, found, steps, BUDGET)


async def confirm(
    tester: Tester,
    scores: Sequence[float],
    unseen_score: Callable[[Random], Awaitable[float]],
    did: str,
) -> None:
    """In marking, give no mark if luck cannot explain how much worse it does on unseen deals.

    The further the two are apart, the more deals it plays. `did` puts an average into words.
    """
    if not await tester.goes_on_to_hidden():
        return
    unseen: list[float] = []
    for count in range(1, MOST_UNSEEN + 1):
        try:
            unseen.append(await unseen_score(tester.dice))
        except BorrowingError:
            raise
        except (WrongAnswerError, NotStartedError):  # A rare slip costs only that game.
            unseen.append(0)
        both, spread = [*scores, *unseen], 1 / len(scores) + 1 / count
        gap, error = fmean(scores) - fmean(unseen), pstdev(both) * sqrt(spread)
        half_a_game = (max(both) - min(both)) * spread / 2  # Yates's correction.
        if gap - half_a_game > BEYOND_LUCK * error:
            raise NoMarkError(
                f"{tester.name} {did.format(fmean(scores))} on the {len(scores)} deals of its "
                f"check, but {did.format(fmean(unseen))} on {count} that it had not seen. Luck "
                "cannot explain that: was it written for those very deals?"
            )
        if count >= FEWEST_UNSEEN and any(unseen) and gap <= error * count / 12:
            break
    tester.hidden = False


async def search(tester: Tester, start: Position, fewest: int | None, budget: int = BUDGET) -> int:
    """The positions that the function makes to find a shortest win."""
    tester.start_afresh(position_text(start), budget)
    try:
        answer = await tester.call(start)
    except OverBudgetError:
        tester.fail(f"was stopped after making {budget:,} positions.")
    expect_shortest(tester, start, answer, fewest)
    return tester.seen.positions


def mark_searches(tester: Tester, made: Sequence[int], steps: PointSteps) -> str:
    """Each step is the most positions for any one start."""
    measured = (
        f"{tester.name} is right in {counted(len(made), 'case')}, "
        f"and made {max(made):,} positions in the hardest."
    )
    reached = {step for step in steps if max(made) <= step}
    return _marked(tester, measured, steps, reached, lambda step: f"needing at most {step:,.0f}")


def expect_shortest(tester: Tester, start: Position, answer: object, fewest: int | None) -> None:
    if fewest is None:
        if answer is not None:
            tester.wrong(answer, "None", "This one cannot be won.")
        return
    moves, position = tester.collection(answer, str, "moves"), start
    for count, move in enumerate(moves, start=1):
        try:
            position = position.after(move)
        except SeasonsError as error:
            tester.fail(f"returned a line that breaks down at move {count}: {error}.")
    if not position.won:
        tester.wrong(moves, "a line that wins")
    if len(moves) > fewest:
        tester.fail(f"wins in {len(moves)} moves, but {fewest} are enough.")


def _marked(
    tester: Tester,
    measured: str,
    steps: PointSteps,
    reached: set[float],
    goal: Callable[[float], str],
) -> str:
    """What was measured is told to the student, even where the cases are hidden."""
    tester.hidden = False
    points, most = max((steps[step] for step in reached), default=0), max(steps.values())
    message = f"{measured} That earns {points:g} of {most:g} point{'s' * (most != 1)}"
    if reached and points == most:
        return f"{message}."
    better = [step for step in steps if steps[step] > points]
    following = min(better or steps, key=steps.__getitem__)
    message += f"; {goal(following)} would earn {steps[following]:g}."
    raise WeakAnswerError(message, points=points)
