"""What a search did, step by step. Each way to a position is a node of a tree.

The search is given a `Position` or a `View` that records what is reached from it, and is otherwise
the same. So it needs no change to be watched, and the engine needs no hook.
"""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple, Self, TypeVar

from seasons.drawing.search_tree import NodeKind
from seasons.engine import Move, Position, View

MOST_POSITIONS = 10_000
MOST_STEPS = 60_000
"""A search may go round a few positions for as long as it likes."""
_LONGEST_LABEL = 24


@dataclass(slots=True)
class Visit:
    """A position, as the search reached it by one way."""

    parent: int
    name: str
    """The moves that led here, or the card that was turned."""
    table: Position | View
    first: int
    """The node at which this position was first met."""
    is_explored: bool = False
    is_stuck: bool = False
    label: str = ""


class Recording:
    def __init__(self, start: Position | View) -> None:
        self.nodes = [Visit(-1, "start", start, 0)]
        self.steps = [0]
        """In order: twice a node's index when it is reached, and one more when it is explored."""
        self.is_complete = True
        self.is_running = True
        self._hides_stock = isinstance(start, View)
        self._firsts: dict[Hashable, int] = {(start, False): 0}
        self._children: dict[tuple[int, str, int], int] = {}

    @property
    def positions(self) -> int:
        return len(self._firsts)

    def explore(self, index: int, *, is_stuck: bool = False) -> None:
        if self._has_room():
            self.nodes[index].is_explored, self.nodes[index].is_stuck = True, is_stuck
            self.steps.append(2 * index + 1)

    def reach(
        self, parent: int, name: str, table: Position | View, *, awaits_card: bool = False
    ) -> int | None:
        """The node that a step leads to; None once recording has stopped."""
        if not self.nodes[parent].is_explored:
            self.explore(parent)
        if self._hides_stock and isinstance(table, Position):
            table = table.view()  # So that the lines through all imagined stocks make one tree.
        key = table, awaits_card
        first = self._firsts.get(key)
        if not self._has_room(for_a_position=first is None):
            return None
        if first is None:
            first = self._firsts[key] = len(self.nodes)
        index = self._children.setdefault((parent, name, first), len(self.nodes))
        if index == len(self.nodes):
            self.nodes.append(Visit(parent, name, table, first))
        self.steps.append(2 * index)
        return index

    def label(self, index: int, value: object) -> None:
        if isinstance(value, float):
            value = f"{value:.3g}" if abs(value) < 100 else f"{value:.0f}"
        self.nodes[index].label = "" if value is None else str(value)[:_LONGEST_LABEL]

    def kind(self, index: int) -> NodeKind:
        """As the node stands at the end."""
        node = self.nodes[index]
        if node.table.won:
            return "won"
        if node.is_explored:
            return "dead end" if node.is_stuck else "explored"
        return "not explored" if node.first == index else "seen before"

    def _has_room(self, *, for_a_position: bool = False) -> bool:
        is_full = for_a_position and self.positions >= MOST_POSITIONS
        if self.is_running and (is_full or len(self.steps) >= MOST_STEPS):
            self.is_running = self.is_complete = False
        return self.is_running


AnyTable = TypeVar("AnyTable", Position, View)


class Trail(NamedTuple):
    recording: Recording
    node: int


def recorder(table: AnyTable, trail: Trail | None) -> AnyTable:
    """The same table, as that node of a recording."""
    if trail is None:
        return table
    made = _copy_as(_RecordingPosition if isinstance(table, Position) else _RecordingView, table)
    object.__setattr__(made, "_trail", trail)
    return made  # type: ignore[no-any-return]


def trail_of(table: object) -> Trail | None:
    """None for an ordinary table, and once its search is over."""
    trail: Trail | None = getattr(table, "_trail", None)
    return trail if trail and trail.recording.is_running else None


def plain(table: object) -> Any:
    return _copy_as(Position if isinstance(table, Position) else View, table)


def _copy_as(kind: type, table: object) -> Any:
    copy: Any = object.__new__(kind)
    vars(copy).update(vars(table))
    return copy


class _SearchRecorder:
    """Each step is taken from the plain table, so the engine's own work is not recorded."""

    __slots__ = ()

    def legal_moves(self) -> list[Move]:
        moves: list[Move] = plain(self).legal_moves()
        if trail := trail_of(self):
            trail.recording.explore(trail.node, is_stuck=not moves)
        return moves

    def after(self, move: str) -> Any:
        reached = plain(self).after(move)
        return self._reach(str(Move(move)), reached)

    def _reach(self, name: str, table: AnyTable, *, awaits_card: bool = False) -> AnyTable:
        if (trail := trail_of(self)) is None:
            return table
        node = trail.recording.reach(trail.node, name, table, awaits_card=awaits_card)
        return table if node is None else recorder(table, Trail(trail.recording, node))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position | View) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(plain(self))

    def __repr__(self) -> str:
        return repr(plain(self))

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return type(plain(self)), tuple(vars(self).values())


class _RecordingPosition(_SearchRecorder, Position):
    __slots__ = ("_trail",)

    def view(self) -> View:
        return recorder(Position.view(self), trail_of(self))


class _RecordingView(_SearchRecorder, View):
    __slots__ = ("_trail",)

    def sample(self, dice: Random | None = None) -> Position:
        return recorder(View.sample(self, dice), trail_of(self))

    def leads_to(self, moves: tuple[Move, ...], reached: View) -> View:
        """`seasons.ai` tells of each turn, and with no moves, of each card that may follow one."""
        if moves:
            awaits_card = bool(reached.unseen) or moves[-1].card is None
            return self._reach(" ".join(moves), reached, awaits_card=awaits_card)
        if reached == self:  # No card was left to turn.
            return self
        cards = [card for card in self.unseen if card not in reached.unseen]
        return self._reach(" ".join(cards) or "then", reached)
