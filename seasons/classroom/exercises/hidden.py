"""Lesson 7: hidden information."""

from __future__ import annotations

from dataclasses import replace
from itertools import permutations
from random import Random

from seasons.classroom.exercises.search import fewest_moves
from seasons.classroom.puzzles import puzzle, sample_positions, unseen_deal, unseen_positions
from seasons.classroom.tester import Tester
from seasons.engine import DRAW, Position


async def chance_of_going_up(tester: Tester) -> None:
    shown = sorted(sample_positions(), key=lambda position: not position.stock)
    async for position in tester.cases(shown, unseen_positions):
        view = position.view()
        good = [card for card in view.unseen if card == view.wanted(card.suit)]
        why = f"Of the {len(view.unseen)} unseen cards, {' '.join(good) or 'none'} could go up."
        await tester.expect([view], len(good) / max(len(view.unseen), 1), why)


def _small_puzzles() -> list[Position]:
    return [
        puzzle(4, cards=3, piles=1),
        puzzle(5, cards=5, stock=3, piles=1),
        puzzle(2, cards=6, stock=2, piles=1),
        puzzle(36, cards=6, stock=4, piles=1).after("KH-F"),
    ]


def _other_puzzles(dice: Random) -> list[Position]:
    """Each is neither sure to be won nor sure to be lost."""
    found: list[Position] = []
    while len(found) < 3:
        position = puzzle(unseen_deal(dice), cards=6, stock=dice.randint(3, 4), piles=1)
        found += [position] if 0 < _fair(position, {}) < 1 else []
    return found


async def peeking_chance(tester: Tester) -> None:
    async for position in tester.cases(_small_puzzles(), _other_puzzles):
        worlds = [replace(position, stock=order) for order in permutations(position.stock)]
        wins = sum(fewest_moves(world) is not None for world in worlds)
        why = f"{wins} of the {len(worlds)} orders of the stock can be won."
        await tester.expect([position], wins / len(worlds), why)


async def fair_chance(tester: Tester) -> None:
    async for position in tester.cases(_small_puzzles(), _other_puzzles):
        why = "Take the best over your own choices, and the average over the card drawn."
        await tester.expect([position], _fair(position, {}), why)


def _fair(position: Position, known: dict[Position, float]) -> float:
    """With one pile no card can go back and forth, so the recursion ends."""
    if position not in known:
        chances = [1.0 if position.won else 0.0]
        for move in position.legal_moves():
            stock = sorted(position.stock)
            turns = range(len(stock)) if move == DRAW else [0]
            worlds = [replace(position, stock=(*stock[n:], *stock[:n])) for n in turns]
            chances.append(sum(_fair(world.after(move), known) for world in worlds) / len(worlds))
        known[position] = max(chances)
    return known[position]


IN_ORDER = [chance_of_going_up, peeking_chance, fair_chance]
