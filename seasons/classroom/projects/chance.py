"""Project 2: chance."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from random import Random

from seasons import ai, small_game
from seasons.classroom.goals import race
from seasons.classroom.tester import OverBudgetError, Tester
from seasons.classroom.values import Given
from seasons.engine import Position, View


def other_small_games(dice: Random) -> Iterator[Position]:
    """Without end: the small game's cards, laid out in other ways."""
    start = small_game.deal(0)
    cards = sorted([*start.tableau[0], *start.waste, *start.stock])
    while True:
        first, *rest = dice.sample(cards, len(cards))
        yield replace(start, tableau=((first,),), waste=tuple(rest[:4]), stock=tuple(rest[4:]))


def chance_of(view: View) -> float:
    @cache
    def chance(view: View) -> float:
        return max((_expected(turn, chance) for turn in ai.turns(view)), default=float(view.won))

    return chance(view)


def _some_views() -> list[View]:
    """Of the small game, from its last states to its start."""
    views = small_game.views()
    return [views[state] for state in (*range(len(views) - 1, 40, -97), 11, 7, 4, 1, 0)]


def _other_views(dice: Random) -> list[View]:
    """Each is neither sure to be won nor sure to be lost."""
    views = (start.view() for start in other_small_games(dice))
    in_doubt = (view for view in views if 0.01 < chance_of(view) < 0.99)
    return [next(in_doubt) for _ in range(3)]


def _feature(name: str) -> tuple[Given, Callable[[View], float]]:
    return Given(name, "feature", name), lambda view: ai.features(view)[name]


def _expected(turn: ai.Turn, worth: Callable[[View], float]) -> float:
    return sum(chance * worth(after) for chance, after in ai.outcomes(turn))


async def expected(tester: Tester) -> None:
    given, worth = _feature("waste_lowness")
    async for view in tester.cases(_some_views(), _other_views):
        for turn in ai.turns(view, 2):
            why = "Weigh the worth of each outcome by its probability."
            await tester.expect([turn, given], _expected(turn, worth), why)


async def expectimax(tester: Tester) -> None:
    given, cards_home = _feature("cards_home")

    def right(view: View, depth: int) -> float:
        turns = ai.turns(view) if depth else []
        worths = (_expected(turn, lambda after: right(after, depth - 1)) for turn in turns)
        return max(worths, default=cards_home(view))

    shown = [(view, depth) for depth in range(4) for view in _some_views()]
    async for view, depth in tester.cases(
        shown, lambda dice: zip(_other_views(dice), (2, 3, 3), strict=True)
    ):
        why = "Take the best turn, and the average card." if depth else "It has no depth left."
        await tester.expect([view, depth, given], right(view, depth), why)


async def exact_chance(tester: Tester) -> None:
    values = dict(zip(small_game.views(), small_game.values(), strict=True))
    enough = sum(1 + len(outcomes) for turns in small_game.steps() for outcomes in turns)
    async for view in tester.cases(_some_views(), _other_views):
        tester.start_afresh(tester.name, 2 * enough)
        try:
            answer = await tester.call(view, {})
        except OverBudgetError:
            tester.fail(
                f"asked for over {2 * enough:,} turns and outcomes, but the whole small game has "
                f"only {enough:,}. Look in known first, and store each answer there."
            )
        right = values[view] if view in values else chance_of(view)
        tester.compare(answer, right, "Only a win is worth 1.")


async def evaluate(tester: Tester) -> str:
    async def rating(views: Sequence[View]) -> list[float]:
        cases = ([view] for view in views)
        return [tester.number(answer) async for _, answer in tester.answers(cases)]

    return await race(tester, (3, 6, 9), rating=rating)


async def shortlist(tester: Tester) -> None:
    def others(dice: Random) -> Iterator[tuple[list[int], int, int]]:
        for most in (1, 2, 3, 4, 2, 3):
            yield dice.sample(range(20), 4), most, dice.randint(1, 15)

    turns = ai.turns(small_game.views()[2], 4)
    shown = [([1, 7, 4, 6], most, margin) for most, margin in [(1, 9), (3, 9), (3, 1), (9, 3)]]
    async for values, most, margin in tester.cases(shown, others):
        worths = dict(zip((turn.view for turn in turns), values, strict=True))
        best = [one for one in sorted(values, reverse=True)[:most] if one >= max(values) - margin]
        answer = await tester.call(turns, Given("evaluation", "table", worths), most, margin)
        chosen = tester.collection(answer, ai.Turn, "turns")
        found = [values[turns.index(turn)] if turn in turns else None for turn in chosen]
        if found != best:
            tester.fail(
                f"was given turns worth {values}. It returned those worth {found}, and "
                f"should return those worth {best}."
            )


async def chance_agent(tester: Tester) -> str:
    return await race(tester, (6, 9, 12))


IN_ORDER = [expected, expectimax, exact_chance, evaluate, shortlist, chance_agent]
RACES = [evaluate, chance_agent]
