"""Lesson 2: state and moves."""

from functools import partial
from random import Random

from seasons.classroom.puzzles import sample_game, sample_positions, unseen_deal, unseen_positions
from seasons.classroom.tester import Tester
from seasons.engine import Card, Game, Move, NotationError, Position
from seasons.words.sentences import counted


async def top_cards(tester: Tester) -> None:
    async for position in tester.cases(sample_positions(), unseen_positions):
        await tester.expect_all(
            [position], _tops(position), "cards", lambda _: "it is not a top card"
        )


async def card_moves(tester: Tester) -> None:
    tester.forbid("legal_moves", "refusal")
    async for position in tester.cases(sample_positions(), unseen_positions):
        legal = position.legal_moves()
        for card in _tops(position):
            moves = [move for move in legal if move.card == card]
            await tester.expect_all([position, card], moves, "moves", partial(_why_not, position))


async def all_moves(tester: Tester) -> None:
    tester.forbid("legal_moves", "refusal")
    async for position in tester.cases(sample_positions(), unseen_positions):
        await tester.expect_all(
            [position], position.legal_moves(), "moves", partial(_why_not, position)
        )


async def replay(tester: Tester) -> None:
    line = ["JC-F", "draw", "draw", "2D-3"]
    # The last catches a list that is kept between calls.
    shown = [(1, line[:count]) for count in (0, 1, 2, 4, 0)]
    async for deal, moves in tester.cases(shown, _other_lines):
        game, count = Game(deal), len(moves)
        game.play(*moves)
        answer = tester.collection(
            await tester.call(game.positions[0], moves), Position, "positions"
        )
        if len(answer) != count + 1:
            tester.fail(
                f"returned {counted(len(answer), 'position')}, but it should return {count + 1}: "
                "the start, and one for each move."
            )
        for index, position in enumerate(game.positions):
            if answer[index] != position:
                tester.table = position
                tester.fail(f"is wrong at index {index}, which should be the position shown.")


async def count_lines(tester: Tester) -> None:
    starts = Game(1).position, sample_positions()[40]
    shown = [(position, depth) for depth in range(4) for position in starts]
    async for position, depth in tester.cases(shown, _other_depths):
        why = "" if depth else "There is one way to make no moves."
        await tester.expect([position, depth], _lines(position, depth), why)


def _other_lines(dice: Random) -> list[tuple[int, list[str]]]:
    moves = sample_game(deal := unseen_deal(dice)).moves
    return [(deal, list(map(str, moves[:count]))) for count in (3, 12)]


def _other_depths(dice: Random) -> list[tuple[Position, int]]:
    return list(zip(dice.sample(unseen_positions(dice), 4), (1, 2, 2, 3), strict=True))


def _lines(position: Position, depth: int) -> int:
    if depth == 0:
        return 1
    return sum(_lines(position.after(move), depth - 1) for move in position.legal_moves())


def _tops(position: Position) -> list[Card]:
    return [pile[-1] for pile in (position.waste, *position.tableau, *position.foundations) if pile]


def _why_not(position: Position, text: str) -> str:
    try:
        move = Move(text)
    except NotationError as error:
        return str(error)
    if move != text:
        return f"write it as {move}"
    return position.refusal(move) or "it does not move that card"


IN_ORDER = [top_cards, card_moves, all_moves, replay, count_lines]
