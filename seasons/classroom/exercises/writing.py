"""Lesson 9: write a whole game. Each function is held to the engine, with no moving back."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial
from random import Random

from seasons.analysis.simulation.games import play_out
from seasons.analysis.simulation.strategies import rule_of_thumb
from seasons.card_game.referee import moves_to_try
from seasons.card_game.rules import PileMove, Piles, UnsoundTableError, sound_table
from seasons.classroom.puzzles import unseen_deal
from seasons.classroom.tester import Tester
from seasons.classroom.values import shown
from seasons.drawing.places import ends, places
from seasons.engine import SUITS, Card, Game, Move, Position, Rules
from seasons.engine.cards import ORDERS, steps_above
from seasons.engine.moves import to_foundation, to_pile

_RULES = Rules(move_back=False)


class NamedTable(dict[str, tuple[Card, ...]]):
    called = "table"


class _Deck(tuple[Card, ...]):
    called = "deck"


def _table_of(position: Position) -> Piles:
    piles = {place["id"]: tuple(place["cards"]) for place in places(position)}
    return NamedTable(piles, stock=position.stock[::-1])


def _moves(position: Position) -> dict[PileMove, Move]:
    return {ends(position, move): move for move in position.legal_moves()}


def _played(deal: int) -> list[Position]:
    play_out(rule_of_thumb, game := Game(deal, _RULES))
    return [position for position in game.positions[::7] if not position.won]


@cache
def _samples() -> list[Position]:
    positions = [position for deal in range(1, 6) for position in _played(deal)]
    return sorted(positions, key=lambda position: -len(position.stock))


def _unseen(dice: Random) -> list[Position]:
    return _played(unseen_deal(dice))


def _deals(dice: Random) -> list[int]:
    return [unseen_deal(dice) for _ in range(8)]


async def _expect(
    tester: Tester, position: Position, others: Iterable[str], right: object, why: str
) -> None:
    def judge(answer: object) -> None:
        tester.table = position
        tester.compare(answer, right, why)

    await tester.later([_table_of(position), *others], judge)


def _compare_tables(tester: Tester, position: Position, answer: object) -> None:
    tester.table = position
    compare_piles(tester, _table_of(position), answer)


def compare_piles(tester: Tester, right: Piles, answer: object) -> None:
    if tester.seen.has_changed_a_dict:
        tester.fail("changed the table that it was given. Change a copy: new = dict(table).")
    try:
        table = sound_table(answer, list(right))
    except UnsoundTableError as fault:
        tester.fail(str(fault))
    for name, pile in right.items():
        if table[name] != pile:
            why = " A pile's top card is its last." if table[name][::-1] == pile else ""
            tester.fail(f"made {name!r} {shown(table[name])}, but it should be {shown(pile)}.{why}")


async def deal(tester: Tester) -> None:
    async for number in tester.cases(range(1, 13), _deals):
        game = Game(number, _RULES)
        await tester.later(
            [_Deck(game.deck or ())], partial(_compare_tables, tester, game.position)
        )


async def after(tester: Tester) -> None:
    tester.forbid("top_card_moved")
    async for position in tester.cases(_samples(), _unseen):
        for step, move in _moves(position).items():
            judge = partial(_compare_tables, tester, position.after(move))
            await tester.later([_table_of(position), *step], judge)


def _endings(deal: int) -> list[Position]:
    """A won game; and for each suit, the game before its last card went home, from each place."""
    start = Game(deal, _RULES).position
    full = tuple(ORDERS[start.base_rank])
    end = replace(start, foundations=full, tableau=((),) * 5, stock=())
    found = [end]
    for last in (foundation[-1:] for foundation in full):
        nearly = replace(end, foundations=tuple(f[:-1] if f[-1:] == last else f for f in full))
        found += [replace(nearly, stock=last), replace(nearly, waste=last)]
        for at in range(5):
            found.append(replace(nearly, tableau=((),) * at + (last,) + ((),) * (4 - at)))
    return found


async def won(tester: Tester) -> None:
    shown = [*_samples()[::9], *_endings(1), *_endings(2)]

    def unseen(dice: Random) -> list[Position]:
        """An ending depends on the base rank alone, so that must be one that was not shown."""
        while (endings := _endings(unseen_deal(dice)))[0] in shown:
            pass
        return endings

    async for position in tester.cases(shown, unseen):
        home = sum(map(len, position.foundations))
        await _expect(tester, position, [], position.won, f"{home} of the 52 cards are home.")


async def base_rank(tester: Tester) -> None:
    shown = [*(Game(number, _RULES).position for number in range(1, 13)), *_samples()]
    async for position in tester.cases(shown, _unseen):
        why = "It is the rank of the bottom card of any foundation that has one."
        await _expect(tester, position, [], position.base_rank, why)


async def may_go_home(tester: Tester) -> None:
    async for position in tester.cases(_samples()[::2], _unseen):
        table = _table_of(position)
        for suit, order in zip(SUITS, ORDERS[position.base_rank], strict=True):
            height, wanted = len(table[suit]), position.wanted(suit)
            for card in dict.fromkeys(order[height : height + 2] + order[max(1, height) :][-1:]):
                why = f"Its foundation wants {wanted} next."
                await _expect(tester, position, [card], card == wanted, why)


def _why_not(position: Position, source: str, target: str) -> str:
    card = _table_of(position)[source][-1]
    if source == "stock" or target in ("stock", "waste"):
        return "The stock's card goes only to the waste, and no other card goes to either."
    if source in SUITS:
        return "A card on a foundation stays there."
    if target in SUITS and target != card.suit:
        return f"{card} may go only on the foundation of its own suit."
    move = to_foundation(card) if target in SUITS else to_pile(card, int(target))
    return f"{position.refusal(move)}."


def _is_tempting(table: Piles, source: str, target: str) -> bool:
    pile = table[target]
    return not pile or steps_above(pile[-1].rank, table[source][-1]) in (1, 12)


async def may_move(tester: Tester) -> None:
    # A few tables show whether it is fit to play on, and the lesson asks that more than once.
    async for position in tester.cases(_samples()[:: 9 if tester.is_brief else 1], _unseen):
        table, moves = _table_of(position), _moves(position)
        for count, step in enumerate(moves_to_try(table), start=len(position.stock)):
            if step in moves:
                await _expect(tester, position, step, True, f"That is the move {moves[step]}.")
            elif _is_tempting(table, *step) or count % 13 == 0:
                await _expect(tester, position, step, False, _why_not(position, *step))


async def allowed_moves(tester: Tester) -> None:
    def judge(position: Position, answer: object) -> None:
        tester.table, right = position, list(_moves(position))
        steps = tester.collection(answer, tuple, "pairs of names")
        if extra := [step for step in steps if step not in right or steps.count(step) > 1]:
            often = " more than once" if extra[0] in right else ""
            tester.fail(f"should not include {shown(extra[0])}{often}.")
        if missing := [step for step in right if step not in steps]:
            tester.fail(f"left out {missing[0]}.")

    async for position in tester.cases(_samples(), _unseen):
        await tester.later([_table_of(position)], partial(judge, position))


IN_ORDER = [deal, after, won, base_rank, may_go_home, may_move, allowed_moves]
