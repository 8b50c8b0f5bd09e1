"""Project 1: shortest wins."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from random import Random

from seasons.classroom import goals
from seasons.classroom.exercises.search import distances, fewest_moves, other_puzzles
from seasons.classroom.puzzles import puzzle, unseen_deal
from seasons.classroom.tester import NoMarkError, Tester, WeakAnswerError
from seasons.classroom.values import Given
from seasons.engine import Move, Position
from seasons.words.sentences import counted

FEWEST = {17: 19, 16: 18, 5: 16, 6: 18, 11: 19, 12: 18}
"""The puzzles of the race, with the lengths of their shortest wins."""
STEPS = {4000.0: 1.0, 1500: 2, 300: 3}
MOST_TRIED = 8
"""Unseen puzzles, of which one must go as well as those of the check."""


def hard_puzzle(number: int) -> Position:
    return puzzle(number, cards=12, stock=4, piles=3)


def _starts() -> list[Position]:
    small = [puzzle(2, cards=1, piles=1), puzzle(4, cards=3, piles=1), puzzle(5, cards=5, piles=1)]
    return [*small, puzzle(2, cards=4), puzzle(3), puzzle(4), hard_puzzle(17), hard_puzzle(16)]


def _other_hard_puzzles(dice: Random, count: int) -> list[Position]:
    """They can be won, and are no larger than those that are shown."""
    most, found = max(len(distances(start)) for start in _starts()), list[Position]()
    while len(found) < count:
        start = hard_puzzle(unseen_deal(dice))
        found += [start] if fewest_moves(start) and len(distances(start)) <= most else []
    return found


def _other_starts(dice: Random) -> list[Position]:
    return [*other_puzzles(dice)[2:4], *_other_hard_puzzles(dice, 2)]


@cache
def _shown_distances() -> dict[Position, int]:
    return _true_distances(_starts())


def _true_distances(starts: Iterable[Position]) -> dict[Position, int]:
    """The fewest moves to a win, from each position that has one. The nearest come first."""
    parents = defaultdict(list)
    positions = [position for start in starts for position in distances(start)]
    for position in positions:
        for move in position.legal_moves():
            parents[position.after(move)].append(position)
    found = {position: 0 for position in positions if position.won}
    for position in (queue := list(found)):
        for parent in parents[position]:
            if parent not in found:
                found[parent] = found[position] + 1
                queue.append(parent)
    return found


def _cards_and_draws(position: Position) -> int:
    return 52 - sum(map(len, position.foundations)) + len(position.stock)


async def line_to(tester: Tester) -> None:
    async for position in tester.cases(
        [hard_puzzle(16)], lambda dice: _other_hard_puzzles(dice, 1)
    ):
        moves = list[Move]()
        came_from: dict[Position, tuple[Position, Move] | None] = {position: None}
        for _ in range(5):
            why = "The first move comes first."
            await tester.expect([position, dict(came_from)], list(moves), why)
            onward = [
                move for move in position.legal_moves() if position.after(move) not in came_from
            ]
            if not onward:
                break
            moves.append(onward[0])
            came_from[position.after(moves[-1])] = position, moves[-1]
            position = position.after(moves[-1])


async def breadth_first(tester: Tester) -> None:
    tester.forbid_borrowing()
    async for start in tester.cases(_starts(), _other_starts):
        goals.expect_shortest(tester, start, await tester.call(start), fewest_moves(start))


async def moves_left(tester: Tester) -> str:
    async def counts_the_draws(truths: dict[Position, int]) -> dict[Position, float]:
        estimates = await _admissible(tester, truths)
        for position, estimate in estimates.items():
            if estimate < (least := _cards_and_draws(position)):
                raise WeakAnswerError(
                    f"moves_left never says too much, but here it says {estimate:g}, and it is "
                    f"easy to see that {least} moves are needed. Count the draws too.",
                    position,
                )
        return estimates

    estimates = await counts_the_draws(_shown_distances())
    if await tester.goes_on_to_hidden():
        await counts_the_draws(_true_distances(_other_hard_puzzles(tester.dice, 1)))
    return _closeness(tester, estimates)


async def sharper(tester: Tester) -> str:
    def is_sharper(estimates: dict[Position, float]) -> bool:
        return any(each > _cards_and_draws(position) for position, each in estimates.items())

    estimates = await _admissible(tester, _shown_distances())
    if sum(estimates.values()) <= sum(map(_cards_and_draws, estimates)):
        message = "sharper never says too much, but says no more than the cards and draws do."
        raise WeakAnswerError(message)
    if await tester.goes_on_to_hidden():
        for _ in range(MOST_TRIED):
            truths = _true_distances(_other_hard_puzzles(tester.dice, 1))
            if is_sharper(await _admissible(tester, truths)):
                break
        else:
            raise NoMarkError(
                f"sharper is sharper on the puzzles of its check, but on none of {MOST_TRIED} that "
                "it had not seen: was it written for those very puzzles?"
            )
    return _closeness(tester, estimates)


async def _admissible(tester: Tester, truths: dict[Position, int]) -> dict[Position, float]:
    tester.forbid_borrowing()
    estimates = {}
    async for [position], answer in tester.answers([position] for position in truths):
        estimates[position] = estimate = tester.number(answer)
        if estimate > truths[position]:
            tester.fail(
                f"returned {estimate:g}, but this position can be won in "
                f"{counted(truths[position], 'move')}. An admissible estimate never says too much."
            )
    return estimates


def _closeness(tester: Tester, estimates: dict[Position, float]) -> str:
    gap = (sum(_shown_distances().values()) - sum(estimates.values())) / len(estimates)
    return (
        f"{tester.name} never says too much in {len(estimates):,} positions, and is "
        f"{gap:.2f} moves short of the truth on average."
    )


async def a_star(tester: Tester) -> None:
    async def made(start: Position) -> list[int]:
        """The positions that it makes with each estimate."""
        truths = _true_distances([start])
        exact = {position: truths.get(position, 99) for position in distances(start)}
        # Admissible, but it leads a search to some positions by a long way first.
        patchy = {each: left for each, left in exact.items() if each.tableau.count(()) > 1}
        counts = []
        for name, table in (("no_idea", {}), ("patchy", patchy), ("exact", exact)):
            answer = await tester.call(start, Given(name, "table", table))
            goals.expect_shortest(tester, start, answer, truths.get(start))
            counts.append(tester.seen.positions)
        return counts

    tester.forbid_borrowing()
    blind, _, guided = [await made(start) for start in tester.each(_starts())][-1]
    if guided > blind / 2:
        tester.reject("does as much work with a perfect estimate as with none. Does it use it?")
    if await tester.goes_on_to_hidden():
        for start in _other_starts(tester.dice)[:-1]:
            await made(start)


async def quick_search(tester: Tester) -> str:
    tester.forbid_borrowing()
    made = [await goals.search(tester, hard_puzzle(n), FEWEST[n]) for n in tester.each([*FEWEST])]
    if max(made) <= max(STEPS) and await tester.goes_on_to_hidden():
        for _ in range(MOST_TRIED):
            [start] = _other_hard_puzzles(tester.dice, 1)
            if await goals.search(tester, start, fewest_moves(start)) <= max(made):
                break
        else:
            raise NoMarkError(
                f"quick_search made at most {max(made):,} positions on the puzzles of its check, "
                f"but more on each of {MOST_TRIED} that it had not seen. Luck cannot explain that: "
                "was it written for those very puzzles?"
            )
    return goals.mark_searches(tester, made, STEPS)


async def hopeful_agent(tester: Tester) -> str:
    return await goals.race(tester, (1, 2, 4))


IN_ORDER = [line_to, breadth_first, moves_left, a_star, sharper, quick_search, hopeful_agent]
RACES = [quick_search, hopeful_agent]
