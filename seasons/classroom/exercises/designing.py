"""Lesson 10: design a game.

The judge plays the pupil's game itself. It asks their Python only what a table leads to.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple
from zlib import crc32

from seasons.card_game.playing import MOST_MOVES
from seasons.card_game.rules import LONGEST_NAME, PileMove, Piles
from seasons.classroom.exercises.writing import NamedTable, compare_piles
from seasons.classroom.puzzles import unseen_deal
from seasons.classroom.tester import Tester, WeakAnswerError, WrongAnswerError
from seasons.classroom.values import Opaque
from seasons.engine import DECK
from seasons.engine.deals import numbered_deck
from seasons.words.sentences import counted

DEALS = range(1, 21)
MOST_TABLES, MOST_QUESTIONS = 40_000, 2_000_000
"""The search's bounds: on tables, and on the times that `may_move` is asked about them."""
_WIDTHS = (8, 32, 128)
_MOVES_FOR_SOUNDNESS = 60
_UNREADABLE = "gave an answer that cannot be read."
_SORTED_DECK = sorted(DECK)


class _Option(NamedTuple):
    source: str
    target: str
    table: str


class _Game:
    """What is known of the pupil's game. A table is text, as in `card_game/referee.py`."""

    def __init__(self, tester: Tester, answer: Any) -> None:
        match answer:
            case {"about": [str(name), [_, *_], [*_]], "start": Opaque(), "options": Opaque()}:
                self.name = name[:LONGEST_NAME]
                self.piles, self.face_down = ([*map(str, each)] for each in answer["about"][1:])
            case _:
                tester.wrong(answer, "a CardGame")
        self._tester, self._functions = tester, answer
        self.options: dict[str, list[_Option]] = {}
        self.won: set[str] = set()
        self.targets = self.piles
        """The piles that moves are asked about."""

    def ways(self) -> set[PileMove]:
        """The moves that have been allowed somewhere."""
        return {each[:2] for options in self.options.values() for each in options}

    def affordable(self) -> int:
        """How many tables a search may look at."""
        return min(MOST_TABLES, MOST_QUESTIONS // max(1, len(self.piles) * len(self.targets)))

    async def starts(self, deals: Sequence[int]) -> dict[int, str]:
        answers = await self._ask("start", [(deal, [deal]) for deal in deals])
        return {
            deal: self._sound(each.get("table")) for deal, each in zip(deals, answers, strict=True)
        }

    async def look_at(self, tables: Iterable[tuple[int, str]]) -> None:
        """Fill in `options` and `won` for these tables. Each comes after its deal's number."""
        new = {table: deal for deal, table in tables if table not in self.options}
        cases = [(deal, [table, " ".join(self.targets)]) for table, deal in new.items()]
        for table, answer in zip(new, await self._ask("options", cases), strict=True):
            try:
                options = [_Option(str(a), str(b), self._sound(c)) for a, b, c in answer["moves"]]
            except (KeyError, TypeError, ValueError):
                self._tester.reject(_UNREADABLE)
            self.options[table] = options
            self.won |= {table} if answer.get("won") is True else set()

    async def _ask(self, question: str, cases: Sequence[tuple[int, list[Any]]]) -> list[Any]:
        tester, inner = self._tester, (self._functions[question], self.name)
        tester.start_afresh(f"{question} {len(self.options)}")
        try:
            found = [each async for _, each in tester.answers([c for _, c in cases], inner)]
        except WrongAnswerError:
            if tester.seen.fault in ("work", ""):
                tester.reject(f"did too much work{tester.seen.detail}. Does a loop never end?")
            if tester.seen.fault == "input":
                tester.reject("asked for input(), but a game's moves come from the table.")
            tester.reject(_UNREADABLE)
        finally:
            tester.case = None  # These questions are ours, and nothing for a pupil to step through.
        for (deal, _), answer in zip(cases, found, strict=True):
            if not isinstance(answer, dict):
                tester.reject(_UNREADABLE)
            if "mistake" in answer:
                tester.reject(f"is not sound. In deal {deal}, {str(answer['mistake'])[:500]}")
        return found

    def _sound(self, table: object) -> str:
        if not isinstance(table, str) or table.count("/") + 1 != len(self.piles):
            self._tester.reject(_UNREADABLE)
        if sorted(table.replace("/", " ").split()) != _SORTED_DECK:
            self._tester.reject("is not sound: each of the 52 cards must be in one pile, once.")
        return table


async def _careless_loss(game: _Game, tables: dict[int, str], need_one: bool) -> int | None:
    """The first deal that random play loses. The games go on for a while, to meet any mistake."""
    lost, dice = list[int](), Random(0)
    for count in range(MOST_MOVES):
        if not tables or (count >= _MOVES_FOR_SOUNDNESS and (lost or not need_one)):
            return next(iter(lost), None)
        await game.look_at(tables.items())
        going = {
            deal: game.options[table] for deal, table in tables.items() if table not in game.won
        }
        lost += [deal for deal, options in going.items() if not options]
        tables = {deal: dice.choice(options).table for deal, options in going.items() if options}
    return next(iter([*lost, *tables]), None)


async def _winnable(game: _Game, starts: dict[int, str]) -> int | None:
    """A deal that is won before any move does not count."""
    starts = {deal: table for deal, table in starts.items() if table not in game.won}
    if won := await _depth_first(game, starts):
        return won
    # By now it is known where cards go, so asking about other piles is left out.
    game.targets = sorted({target for _, target in game.ways()})
    end = len(game.options) + game.affordable()
    for width in _WIDTHS:
        for deal, table in starts.items():
            if await _beam(game, deal, table, width, end):
                return deal
    return None


async def _depth_first(game: _Game, starts: dict[int, str]) -> int | None:
    """In all the deals at once. It suits games in which cards can go back and forth."""
    stacks = {deal: [(table, 0)] for deal, table in starts.items()}
    seen, ways, budget = set(starts.values()), game.ways(), game.affordable() // 4
    sources = {source for source, _ in ways}

    def doubt(option: _Option) -> int:
        """Moves that look like progress come first: to a pile that no card leaves, or one way."""
        if option.source in game.face_down:
            return 2
        return 3 if (option.target, option.source) in ways else int(option.target in sources)

    while budget > 0 and (tops := {deal: stack.pop() for deal, stack in stacks.items() if stack}):
        budget -= len(tops)
        await game.look_at((deal, table) for deal, (table, _) in tops.items())
        for deal, (table, moves) in tops.items():
            if table in game.won:
                return deal
            for option in sorted(game.options[table], key=doubt, reverse=True):
                if option.table not in seen and moves + 1 < MOST_MOVES:
                    seen.add(option.table)
                    stacks[deal].append((option.table, moves + 1))
    return None


async def _beam(game: _Game, deal: int, start: str, width: int, end: int) -> bool:
    """Keep the few tables whose piles are lowest and most even, and turn a card only when stuck.

    It suits games that clear piles, such as Golf. It stops once `end` tables are known.
    """

    def outline(table: str) -> tuple[int, int]:
        """Its height, and a number that ignores the order in which covered cards were played."""
        piles = dict(zip(game.piles, table.split("/"), strict=True))
        height = sum(len(piles[name].split()) ** 2 for name in piles if name not in game.targets)
        for name in game.targets:
            piles[name] = f"{len(piles[name])} {piles[name][-2:]}"
        return height, crc32("/".join(piles.values()).encode())

    def best(tables: set[str]) -> list[str]:
        unlike = {outline(table): table for table in sorted(tables)}
        kept = sorted(unlike.keys() - seen)[:width]
        seen.update(kept)
        return [unlike[each] for each in kept]

    tables, turned, seen = [start], set[str](), {outline(start)}
    for _ in range(MOST_MOVES):
        if not tables or len(game.options) >= end:
            break
        await game.look_at((deal, table) for table in tables)
        if game.won.intersection(tables):
            return True
        options = [option for table in tables for option in game.options[table]]
        turned |= {each.table for each in options if each.source in game.face_down}
        if not (tables := best({each.table for each in options} - turned)):
            tables, turned = best(turned), set()
    return False


async def my_card_game(tester: Tester) -> str:
    game = _Game(tester, await tester.call())
    if tester.is_brief:  # Any game is safe to play, and the table is where to meet its mistakes.
        return ""
    starts = await game.starts(DEALS)
    if (lost := await _careless_loss(game, starts, need_one=True)) is None:
        raise WeakAnswerError(
            f"{game.name} is sound, but random play won all of deals 1 to {DEALS[-1]}. "
            "Make it harder, so that a careless player can lose."
        )
    if (won := await _winnable(game, starts)) is None:
        raise WeakAnswerError(
            f"{game.name} is sound, but a search of {counted(len(game.options), 'table')} found no "
            f"moves that win any of deals 1 to {DEALS[-1]}. Make it easier, or look at its won."
        )
    if await tester.goes_on_to_hidden():
        others = await game.starts([unseen_deal(tester.dice) for _ in range(5)])
        await _careless_loss(game, others, need_one=False)
    return f"{game.name} is sound. Deal {won} can be won, and careless play loses deal {lost}."


def _small_table(dice: Random) -> Piles:
    deck = numbered_deck(dice.randint(1, 30_000))
    cuts = sorted(dice.sample(range(1, 12), 3))
    piles = [deck[start:end] for start, end in zip([0, *cuts], [*cuts, 52], strict=True)]
    return NamedTable(zip(["1", "2", "waste", "stock"], piles, strict=True))


def _choices(dice: Random) -> Iterable[tuple[Piles, list[PileMove]]]:
    for size in (0, 1, 1, 2, 2, 3, 3) * 3:
        moves = dice.sample([("1", "waste"), ("2", "waste"), ("1", "2"), ("2", "1")], size)
        if not moves or dice.random() < 0.8:
            moves.insert(dice.randint(0, size), ("stock", "waste"))
        yield _small_table(dice), moves


async def patient_player(tester: Tester) -> None:
    def judge(right: list[PileMove], answer: Any) -> None:
        if answer not in [*right, *map(list, right)]:
            tester.wrong(answer, " or ".join(map(str, right)))

    async for table, moves in tester.cases(list(_choices(Random("shown"))), _choices):
        right = [move for move in moves if move[0] != "stock"] or moves
        await tester.later([table, moves], partial(judge, right))


def _runs(dice: Random) -> Iterable[tuple[Piles, str, str, int]]:
    for _ in range(20):
        table = _small_table(dice)
        source, target = dice.sample(sorted(table), 2)
        yield table, source, target, dice.randint(1, min(5, len(table[source])))


async def move_cards(tester: Tester) -> None:
    async for table, source, target, count in tester.cases(list(_runs(Random("shown"))), _runs):
        right = table | {source: table[source][:-count]}
        right[target] += table[source][-count:]
        await tester.later([table, source, target, count], partial(compare_piles, tester, right))


IN_ORDER = [patient_player, my_card_game, move_cards]
