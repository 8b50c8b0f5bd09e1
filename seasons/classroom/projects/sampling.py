"""Project 3: sampling."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache, reduce
from itertools import islice
from math import inf, log, sqrt
from random import Random

from seasons import ai, small_game
from seasons.classroom.goals import race
from seasons.classroom.projects.chance import other_small_games
from seasons.classroom.tester import NoMarkError, Tester
from seasons.classroom.values import Given
from seasons.engine import Position

ROLLOUTS, ROUNDS = 300, 200
BY_CHANCE = 0.37
"""The share of the small game that turns at random win."""


async def rollout(tester: Tester) -> None:
    views = small_game.views()
    for won in (True, False):
        end = next(view for view in views[::-1] if view.won == won and not ai.turns(view))
        await tester.expect([end.sample(Random(0))], int(won), "This game is over already.")
    worlds = [[world] for world in dict.fromkeys(map(small_game.deal, range(ROLLOUTS)))]
    results = [tester.number(answer) async for _, answer in tester.answers(worlds)]
    share = sum(results) / len(results)
    if abs(share - BY_CHANCE) > 0.15:
        tester.reject(f"won {share:.0%} of the small game, but random play wins {BY_CHANCE:.0%}.")
    if results == [tester.number(answer) async for _, answer in tester.answers(worlds)]:
        tester.reject("always plays a world in the same way. Choose each turn at random.")
    if await tester.goes_on_to_hidden():
        for world in _other_worlds(tester.dice, lambda endings: not endings[True]):
            await tester.expect([world], 0, "No way of playing wins this one.")
        for world in _other_worlds(tester.dice, lambda endings: not endings[False]):
            await tester.expect([world], 1, "Every way of playing wins this one.")


@lru_cache(maxsize=1000)
def _endings(world: Position) -> Counter[bool]:
    """How many ways of taking turns win, and how many lose."""
    following = [reduce(Position.after, turn.moves, world) for turn in ai.turns(world.view())]
    return sum(map(_endings, following), Counter[bool]()) or Counter([world.won])


def _other_worlds(dice: Random, keep: Callable[[Counter[bool]], object]) -> list[Position]:
    """Five whose endings are like that, with few enough losses to try one by one."""
    worlds = (world for start in other_small_games(dice) for world in _on_the_way(start, dice))
    few = (world for world in worlds if _endings(world)[False] <= 100)
    return list(islice((world for world in few if keep(_endings(world))), 5))


def _on_the_way(world: Position, dice: Random) -> Iterator[Position]:
    while world.stock:
        yield world
        world = reduce(Position.after, dice.choice(ai.turns(world.view())).moves, world)


def _ucb(total: float, visits: int, all_visits: int) -> float:
    return total / visits + sqrt(2 * log(all_visits) / visits) if visits else inf


async def ucb(tester: Tester) -> None:
    def others(dice: Random) -> Iterator[tuple[float, int, int]]:
        for visits in dice.sample(range(1, 50), 6):
            yield dice.randint(0, visits), visits, visits + dice.randint(0, 200)

    shown = [(1, 1, 1), (1, 2, 2), (3, 4, 10), (0.5, 3, 100), (0, 0, 5), (0, 0, 0)]
    async for case in tester.cases(shown, others):
        if case[1]:
            await tester.expect(case, _ucb(*case), "The bonus is all under the square root.")
        elif (answer := await tester.call(*case)) != inf:
            tester.wrong(answer, "inf", "A turn that was never tried comes first.")


async def pick(tester: Tester) -> None:
    def others(dice: Random) -> Iterator[tuple[list[int], list[int]]]:
        for _ in range(12):
            visits = dice.sample(range(1, 60), dice.randint(2, 5))
            yield [dice.randint(0, each) for each in visits], visits

    shown = [([0, 0], [0, 0]), ([1, 0], [1, 0]), ([1, 4], [5, 5]), ([30, 0, 9], [40, 1, 20])]
    shown += [([90, 3], [100, 10]), ([9, 1], [10, 4])]
    async for totals, visits in tester.cases(shown, others):
        scores = [_ucb(*pair, sum(visits)) for pair in zip(totals, visits, strict=True)]
        why = f"The scores are {', '.join(f'{score:.2f}' for score in scores)}."
        await tester.expect([totals, visits], scores.index(max(scores)), why)


async def tree_search(tester: Tester) -> None:
    views, values, steps = small_game.views(), small_game.values(), small_game.steps()

    async def chosen(state: int) -> tuple[ai.Turn, float]:
        """Its turn, and the chance of winning with that."""
        turns = ai.turns(views[state])
        answer = await tester.call(views[state], ROUNDS, Given("judge", "chance"))
        if answer not in turns:
            tester.wrong(answer, "one of the view's turns")
        return answer, sum(p * values[to] for p, to in steps[state][turns.index(answer)])

    tester.forbid_borrowing()
    clear = _clear_choices()
    for state in tester.each(clear[:6][::-1]):
        turn, chance = await chosen(state)
        judged = tester.collection(tester.seen.heard, Position, "worlds")
        after_one = views[state].stock_size - 1
        if not 0 < len(judged) <= ROUNDS:
            tester.fail(f"judged {len(judged):,} worlds. Judge one in each round.")
        if min(len(world.stock) for world in judged) >= after_one:
            tester.fail("never looked past the first card. Does the tree grow?")
        if len({world.waste[-1:] for world in judged if len(world.stock) == after_one}) < 2:
            tester.fail("always turned the same card first. Imagine a new world in each round.")
        if chance < values[state] - 0.01:
            tester.fail(
                f"chose {' '.join(turn.moves)}, which wins {chance:.0%}, but another turn wins "
                f"{values[state]:.0%}. Does each result reach every turn that led to it?"
            )
    if await tester.goes_on_to_hidden():
        states = clear[6:]
        misses = sum([(await chosen(state))[1] < values[state] - 0.01 for state in states])
        if misses > 2:
            raise NoMarkError(
                f"tree_search chose well in every case of its check, but badly in {misses} of "
                f"{len(states)} that it had not seen: was it written for those very cases?"
            )


def _clear_choices() -> list[int]:
    """States of the small game with two turns, of which one is much the better."""
    values, clear = small_game.values(), []
    for state, turns in enumerate(small_game.steps()):
        chances = [sum(p * values[to] for p, to in outcomes) for outcomes in turns]
        if len(turns) == 2 and len(turns[0]) > 1 and max(chances) - min(chances) > 0.3:
            clear.append(state)
    return clear


async def can_win(tester: Tester) -> None:
    def others(dice: Random) -> list[Position]:
        winnable = _other_worlds(dice, lambda endings: endings[True])
        return [*winnable, *_other_worlds(dice, lambda endings: not endings[True])]

    tester.forbid_borrowing()
    shown = list(map(small_game.deal, range(20)))
    async for world in tester.cases(shown, others):
        await tester.expect([world], True in _endings(world), "Try every turn, and not only one.")


async def sampling_agent(tester: Tester) -> str:
    return await race(tester, (4, 6, 8))


IN_ORDER = [rollout, ucb, pick, tree_search, can_win, sampling_agent]
RACES = [sampling_agent]
