"""Lesson 4: strategies."""

from __future__ import annotations

from functools import partial
from random import Random

from seasons.classroom import goals
from seasons.classroom.puzzles import sample_positions, unseen_deal, unseen_positions
from seasons.classroom.tester import Tester, WeakAnswerError
from seasons.engine import Game

DEALS = range(1, 21)
GOOD, BETTER = 20, 26
"""Cards home in an average game: both lie between what `greedy` and `rule_of_thumb` manage."""
MAX_MOVES = 400


async def foundation_first(tester: Tester) -> None:
    def judge(right: list[str | None], answer: object) -> None:
        if answer not in right and answer not in [[move] for move in right if move]:
            tester.wrong(answer, " or ".join(map(repr, right)))

    async for position in tester.cases(sample_positions(), unseen_positions):
        home = [move for move in position.legal_moves() if move.kind == "foundation"]
        right: list[str | None] = [*home] or ["draw" if position.stock else None]
        await tester.later([position.view()], partial(judge, right))


async def wait(tester: Tester) -> None:
    async for position in tester.cases(
        sample_positions()[::2], lambda dice: unseen_positions(dice)[::4]
    ):
        for card in [pile[-1] for pile in (position.waste, *position.tableau) if pile]:
            wanted = position.wanted(card.suit) or card
            why = f"Its foundation wants {wanted} next."
            await tester.expect([position.view(), card], (card.rank - wanted.rank) % 13, why)


async def space_makers(tester: Tester) -> None:
    why = "it does not move a pile's only card onto another pile's cards"
    async for position in tester.cases(sample_positions(), unseen_positions):
        moves = [
            move
            for move in position.legal_moves()
            if move.pile and position.tableau[move.pile - 1] and (move.card,) in position.tableau
        ]
        await tester.expect_all([position.view()], moves, "moves", lambda _: why)


async def my_player(tester: Tester) -> str:
    return await _race(tester, GOOD)


async def champion(tester: Tester) -> str:
    return await _race(tester, BETTER)


async def _race(tester: Tester, goal: int) -> str:
    async def cards_home(deal: int) -> float:
        await goals.play(tester, game := Game(deal), MAX_MOVES)
        return sum(map(len, game.position.foundations))

    async def unseen(dice: Random) -> float:
        return await cards_home(unseen_deal(dice))

    tester.forbid_borrowing()
    scores = [await cards_home(deal) for deal in tester.each(DEALS)]
    average = sum(scores) / len(scores)
    score = f"{tester.name} sends home {average:.1f} cards a game on deals 1 to {DEALS[-1]}"
    if average < goal:
        raise WeakAnswerError(f"{score}. Its moves are all legal; the goal is {goal}.")
    await goals.confirm(tester, scores, unseen, "sent home {:.1f} cards a game")
    return f"{score}."


IN_ORDER = [foundation_first, wait, space_makers, my_player, champion]
