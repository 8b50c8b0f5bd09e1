"""The turn: all that a player does before the next card is seen.

Most moves can be taken back, and so decide nothing. What a player decides is where the turn ends.
A search by macros finds the turns from a position:

    search = search_turns(packing, start, heuristic, meter)
    yield from search.run(budget)
    turns = [turn_to(node) for node in turn_ends(search)]

`played_turns` finds those of a game that has been played.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial, reduce
from typing import NamedTuple

from seasons.analysis.search.best_first import Heuristic, Reached, Search, line_to
from seasons.analysis.search.macros import Macro, macros
from seasons.analysis.search.packed import HOME, TURN, Line, Packed
from seasons.analysis.search.packing import Packing
from seasons.analysis.search.work import Meter, Work
from seasons.engine import Move, Position, View


class PackedTurn(NamedTuple):
    line: Line
    """What is played before the card is turned."""
    end: Packed
    """The table just before the card appears. Under a refill, it may hold the open space."""

    def moves(self, packing: Packing, view: View) -> tuple[Move, ...]:
        """The engine's moves. The last one shows a card, if one is left to turn."""
        last = () if self.end.is_endgame else (TURN,)
        return tuple(packing.unpack(view, self.line + last))


def search_turns(
    packing: Packing, start: Packed, heuristic: Heuristic, meter: Meter, *, tidy_only: bool = False
) -> Search:
    """A search that turns no card. With `tidy_only`, it leaves the waste alone too."""
    search = Search(partial(_tidying if tidy_only else macros, packing), heuristic, meter)
    search.start(start)
    return search


def turn_ends(search: Search) -> list[Reached]:
    """The positions met so far at which a turn may end, in the order met. The start is one."""
    return list(filter(_has_a_purpose, search.nodes.values()))


def turn_to(node: Reached) -> PackedTurn:
    return PackedTurn(line_to(node), node.packed)


def first_turn(packing: Packing, start: Packed, line: Line) -> PackedTurn:
    """The turn with which a longer line begins."""
    line = line[: line.index(TURN)] if TURN in line else line
    return PackedTurn(line, reduce(packing.after, line, start))


def turn_of(packing: Packing, position: Position, moves: Iterable[Move]) -> PackedTurn:
    """The engine's moves for one turn, in packed form."""
    start, line = packing.pack(position), []
    for move in moves:
        line.append(packing.shift(position, move))
        position = position.after(move)
    return first_turn(packing, start, tuple(line))


def _has_a_purpose(node: Reached) -> bool:
    """Mere shuffling is no end for a turn: it can wait until a card calls for it."""
    if node.parent is None:
        return True
    before, after, (_, onto) = node.parent.packed, node.packed, node.macro[-1]
    return onto == HOME or after.waste != before.waste or after.spaces > before.spaces


def _tidying(packing: Packing, packed: Packed) -> list[Macro]:
    """The macros that could just as well be played after the next draw."""
    return [
        (line, after)
        for line, after in macros(packing, packed)
        if after.waste == packed.waste and not packing.awaits_refill(after)
    ]


CHECKS_A_SLICE = 8


def shorten(packing: Packing, start: Packed, line: Line, meter: Meter) -> Work[Line]:
    """Wherever a card moves twice, try moving it once or not at all, until nothing helps."""
    checks, length = 0, len(line) + 1
    while len(line) < length:
        length, packed, index = len(line), start, 0
        while index < len(line):
            shorter = None
            if detour := _detour(line[index:]):
                shorter = _shortcut(packing, packed, detour)
                checks += 1
                if checks % CHECKS_A_SLICE == 0:
                    yield meter.positions
            if shorter is None:
                packed = packing.after(packed, line[index])
                index += 1
            else:
                line = line[:index] + shorter + line[index + len(detour) :]
    return line


def _detour(line: Line) -> Line:
    """The line up to its first card's next move; empty if a card goes on it before then."""
    card, _ = line[0]
    if line[0] != TURN:
        for index in range(1, len(line)):
            moved, onto = line[index]
            if card in (moved, onto):
                return line[: index + 1] if moved == card else ()
    return ()


def _shortcut(packing: Packing, start: Packed, detour: Line) -> Line | None:
    between, last = detour[1:-1], detour[-1:]
    for shorter in (between, last + between, between + last):
        end = _played(packing, start, shorter)
        if end is not None and end == _played(packing, start, detour):
            return shorter
    return None


def _played(packing: Packing, packed: Packed, line: Line) -> Packed | None:
    for shift in line:
        if not packing.allows(packed, shift):
            return None
        packed = packing.after(packed, shift)
    return packed
