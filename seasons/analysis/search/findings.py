"""What has been found out about the positions of a game, by whichever tool found it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from seasons.analysis.search.played_turns import way_back
from seasons.engine import Game, Move, Position, View
from seasons.engine.position import with_stock

Verdict = Literal["winnable", "unwinnable", "unknown"]


def revealed(view: View) -> Position | None:
    """The whole position, if no card is hidden: the stock has been seen, or holds one at most."""
    if view.known_stock is None and len(view.unseen) > 1:
        return None
    return with_stock(view, view.known_stock or view.unseen)


class _Way(NamedTuple):
    """The start of a winning line. The rest is the way from the position that it leads to."""

    length: int
    move: Move
    after: Position


class Findings:
    """Wins and proofs. Each may rest on hidden cards, so it is a peek unless none is hidden."""

    def __init__(self) -> None:
        self._ways: dict[Position, _Way] = {}
        self._lost: set[Position] = set()

    def __len__(self) -> int:
        return len(self._ways) + len(self._lost)

    def verdict(self, position: Position) -> Verdict:
        if position.won or position in self._ways:
            return "winnable"
        return "unwinnable" if position in self._lost else "unknown"

    def winning_line(self, position: Position) -> tuple[Move, ...]:
        """The shortest that is known; empty if none is."""
        moves = []
        while way := self._ways.get(position):
            moves.append(way.move)
            position = way.after
        return tuple(moves)

    def add_win(self, position: Position, moves: Sequence[Move]) -> None:
        positions = [position]
        for move in moves:
            positions.append(positions[-1].after(move))
        for at in reversed(range(len(moves))):
            self._link(positions[at], moves[at], positions[at + 1])

    def add_loss(self, position: Position) -> None:
        self._lost.add(position)

    def spread(self, game: Game, since: int = 0) -> None:
        """Draw the conclusions along a game, of which only the moves from `since` on are new.

        A position before a winnable one is winnable, and one after a lost one is lost. A move that
        can be taken back joins two positions with the same verdict.
        """
        positions, moves = game.positions, game.moves
        for at in range(since, len(moves)):
            before, after = positions[at], positions[at + 1]
            if before in self._lost:
                self._lost.add(after)
            elif before in self._ways and (back := way_back(before, moves[at], after)):
                self._link(after, back, before)
        for at in reversed(range(len(moves))):
            before, after, known = positions[at], positions[at + 1], len(self)
            if after in self._lost and way_back(before, moves[at], after):
                self._lost.add(before)
            else:
                self._link(before, moves[at], after)
            if at < since and len(self) == known:
                break

    def _link(self, before: Position, move: Move, after: Position) -> None:
        """A way only ever gets shorter, so following first moves cannot go round in a circle."""
        if not after.won and after not in self._ways:
            return
        length = 1 if after.won else 1 + self._ways[after].length
        if before not in self._ways or length < self._ways[before].length:
            self._ways[before] = _Way(length, move, after)
