"""Lesson 6: search."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import islice, pairwise
from random import Random

from seasons.classroom import goals
from seasons.classroom.puzzles import puzzle, unseen_deal
from seasons.classroom.tester import Tester, WeakAnswerError
from seasons.engine import Game, Position
from seasons.words.sentences import counted

HARDER = (1, 2, 3, 7, 10, 11, 14, 15)
SCORE_BUDGET = 250


def _small_puzzles() -> list[Position]:
    tiny = [puzzle(2, cards=1, piles=1), puzzle(4, cards=3, piles=1), puzzle(5, cards=5, piles=1)]
    return [*tiny, puzzle(4, cards=4), puzzle(2, cards=4), puzzle(3), puzzle(4), puzzle(8)]


def other_puzzles(dice: Random) -> list[Position]:
    """Three that can be won and three that cannot, no larger than those that are shown."""
    most = max(len(distances(start)) for start in _small_puzzles())

    def drawn(can_be_won: bool) -> Iterator[Position]:
        while True:
            start = puzzle(unseen_deal(dice), cards=dice.randint(6, 10))
            if len(distances(start)) <= most and (fewest_moves(start) is not None) == can_be_won:
                yield start

    return [*islice(drawn(True), 3), *islice(drawn(False), 3)]


@lru_cache(maxsize=64)
def distances(start: Position) -> dict[Position, int]:
    """The fewest moves to each position that can be reached."""
    found, queue = {start: 0}, [start]
    for position in queue:
        for child in map(position.after, position.legal_moves()):
            if child not in found:
                found[child] = found[position] + 1
                queue.append(child)
    return found


def fewest_moves(start: Position) -> int | None:
    return next((moves for position, moves in distances(start).items() if position.won), None)


async def reachable(tester: Tester) -> None:
    async for start in tester.cases(_small_puzzles(), other_puzzles):
        answer = tester.collection(await tester.call(start), Position, "positions")
        right = distances(start)
        if len(set(answer)) < len(answer):
            tester.fail("includes a position more than once.")
        if start not in answer:
            tester.fail("left out the start, which is reached in no moves at all.")
        if set(answer) != set(right):
            tester.fail(f"found {counted(len(answer), 'position')}, but there are {len(right)}.")


async def depth_first(tester: Tester) -> None:
    tester.forbid_borrowing()
    await _expect_verdicts(tester, _small_puzzles())
    why = "So few positions can neither win a whole deal nor prove it lost."
    await tester.expect([Game(1).position, 40], "unknown", why)
    tester.notes_explored = True
    for start in (puzzle(3), puzzle(4), puzzle(8)):
        await tester.call(start, 1000)
        _expect_depth_first(tester, tester.collection(tester.seen.explored, Position, "positions"))
    for budget in (10, 30):
        await tester.call(Game(1).position, budget)
        if not budget // 2 <= (count := len(tester.seen.explored)) <= budget + 1:
            tester.fail(f"explored {counted(count, 'position')}, with a budget of {budget}.")
    if await tester.goes_on_to_hidden():
        await _expect_verdicts(tester, other_puzzles(tester.dice))


async def _expect_verdicts(tester: Tester, starts: list[Position]) -> None:
    truths = {p: "unwinnable" if fewest_moves(p) is None else "winnable" for p in starts}
    for start, truth in truths.items():
        size = counted(len(distances(start)), "position")
        await tester.expect([start, 1000], truth, f"That budget is enough: there are only {size}.")
    async for (start, _), answer in tester.answers((p, n) for p in starts for n in (2, 5)):
        if answer not in (truths[start], "unknown"):
            tester.wrong(answer, "'unknown'", "Running out of budget proves nothing.")


def _expect_depth_first(tester: Tester, explored: list[Position]) -> None:
    """Any order of the children will do, so long as one of them comes next."""
    found = set(explored[:1])
    for position, following in pairwise(explored):
        children = set(map(position.after, position.legal_moves()))
        all_lead_on = all(child.legal_moves() for child in children)
        if children - found and all_lead_on and following not in children:
            tester.table = position
            tester.fail(
                "is not depth-first: it found a new child of this position, and then went on with "
                "an older position instead. Take the newest from the frontier."
            )
        found |= children


async def score(tester: Tester) -> str:
    async def scores(positions: list[Position]) -> list[float]:
        cases = ([position] for position in positions)
        return [tester.number(answer) async for _, answer in tester.answers(cases)]

    async def cards_home(positions: list[Position]) -> list[float]:
        return [sum(map(len, position.foundations)) for position in positions]

    async def wins_unseen(dice: Random) -> float:
        while not await _examined(start := _harder(unseen_deal(dice)), cards_home):
            pass
        return bool(await _examined(start, scores))

    total = 0
    for number in tester.each(HARDER):
        if not (examined := await _examined(_harder(number), scores)):
            raise WeakAnswerError(
                f"Guided by score, the search did not win puzzle({number}, cards=12, piles=3) "
                f"within {SCORE_BUDGET} positions. Does a better position get a higher score?",
                _harder(number),
            )
        total += examined
    await goals.confirm(tester, [1] * len(HARDER), wins_unseen, "won {:.0%}")
    return f"All {len(HARDER)} puzzles won, with {total:,} positions examined. Can you use fewer?"


def _harder(number: int) -> Position:
    return puzzle(number, cards=12, piles=3)


async def _examined(
    start: Position, scores: Callable[[list[Position]], Awaitable[list[float]]]
) -> int | None:
    """How many positions a best-first search takes to win, if its budget is enough."""
    seen, frontier = {start: 0}, [(0.0, 0, start)]
    for examined in range(1, SCORE_BUDGET + 1):
        if not frontier:
            break
        if (position := heappop(frontier)[2]).won:
            return examined
        children = dict.fromkeys(map(position.after, position.legal_moves()))
        new = [child for child in children if child not in seen]
        for child, worth in zip(new, await scores(new), strict=True):
            seen[child] = len(seen)
            heappush(frontier, (-worth, seen[child], child))
    return None


async def shortest_win(tester: Tester) -> None:
    tester.forbid_borrowing()
    async for start in tester.cases(_small_puzzles(), other_puzzles):
        goals.expect_shortest(tester, start, await tester.call(start), fewest_moves(start))


IN_ORDER = [reachable, depth_first, score, shortest_win]
