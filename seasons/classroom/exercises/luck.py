"""Lesson 5: luck or skill?"""

from collections.abc import Iterator
from itertools import product
from math import comb, sqrt
from random import Random

from seasons.classroom.tester import Tester


async def win_rate(tester: Tester) -> None:
    shown = [results for games in (1, 2, 3, 5) for results in _all_results(games)]
    async for results in tester.cases(shown, lambda dice: [_results(dice, n) for n in (7, 20, 99)]):
        await tester.expect([results], sum(results) / len(results), "A rate runs from 0 to 1.")


async def margin(tester: Tester) -> None:
    shown = [(50, 100), (20, 100), (200, 400), (9, 10), (0, 10), (900, 2000)]
    async for wins, games in tester.cases(shown, _other_scores):
        why = f"The rate p is {wins / games:g}, and n is {games}."
        await tester.expect([wins, games], _margin(wins, games), why)


async def could_be(tester: Tester) -> None:
    shown = [(50, 100), (500, 1000), (30, 200), (17, 20)]
    async for wins, games in tester.cases(shown, _other_scores):
        rate, reach = wins / games, _margin(wins, games)
        why = f"The interval runs from {rate - reach:.4f} to {rate + reach:.4f}."
        by_the_ends = [round(rate + share * reach, 4) for share in (-0.99, 0.99, -1.01, 1.01)]
        for claim in (0.5, 0.45, 0.55, 0.7, 0.1, *by_the_ends):
            # At the very end of the interval, rounding would decide.
            if claim < 1 and abs(abs(rate - claim) - reach) > 1e-4:
                await tester.expect([claim, wins, games], abs(rate - claim) <= reach, why)


async def disagreements(tester: Tester) -> None:
    why = "Count the deals that only the first won, then those that only the second won."
    shown = [pair for games in (1, 2, 3) for pair in product(_all_results(games), repeat=2)]
    async for first, second in tester.cases(
        shown, lambda dice: [(_results(dice, n), _results(dice, n)) for n in (7, 20, 99)]
    ):
        pairs = list(zip(first, second, strict=True))
        expected = pairs.count((True, False)), pairs.count((False, True))
        await tester.expect([first, second], expected, why)


async def fluke_chance(tester: Tester) -> None:
    why = "Count the splits that are at least as uneven, in either direction, each once."
    shown = [(1, 0), (2, 0), (0, 2), (1, 1), (3, 1), (2, 8), (0, 0), (700, 640)]
    async for first, second in tester.cases(
        shown, lambda dice: [(dice.randint(4, 30), dice.randint(4, 30)) for _ in range(10)]
    ):
        tosses, gap = first + second, abs(first - second)
        ways = sum(comb(tosses, k) for k in range(tosses + 1) if abs(2 * k - tosses) >= gap)
        await tester.expect([first, second], ways / 2**tosses, why)


def _margin(wins: int, games: int) -> float:
    return 1.96 * sqrt(wins / games * (1 - wins / games) / games)


def _all_results(games: int) -> list[list[bool]]:
    return [list(results) for results in product((True, False), repeat=games)]


def _results(dice: Random, games: int) -> list[bool]:
    return dice.choices((True, False), k=games)


def _other_scores(dice: Random) -> Iterator[tuple[int, int]]:
    for games in dice.sample(range(30, 1000), 8):
        yield round(games * dice.uniform(0.2, 0.8)), games


IN_ORDER = [win_rate, margin, could_be, disagreements, fluke_chance]
