"""A played game as turns, and the moves that decide each one.

>>> from seasons import Game
>>> game = Game(1)
>>> game.play("JC-F", "draw", "draw")
>>> [(turn.start, turn.moves, turn.decisions) for turn in played_turns(game)]
[(0, ('JC-F', 'draw'), (1,)), (2, ('draw',), (2,)), (3, (), ())]
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from seasons.engine import Game, Move, Position
from seasons.engine.moves import to_foundation, to_pile


class PlayedTurn(NamedTuple):
    start: int
    """How many moves of the game come before it."""
    moves: tuple[Move, ...]
    decisions: tuple[int, ...]
    """Its moves that cannot be taken back, each as the count of the game's moves before it."""
    is_over: bool
    """Whether its last move turned a card."""
    is_decided: bool
    """Whether it is over. With no card left to turn: whether it holds a decision, or wins."""

    @property
    def stop(self) -> int:
        """How many moves of the game have been played at its end."""
        return self.start + len(self.moves)


def played_turns(game: Game, since: int = 0) -> list[PlayedTurn]:
    """The turns after the first `since` moves. The last is the one in hand, which may be empty.

    So the whole endgame is one turn.
    """
    return list(_turns(game.positions, game.moves, since))


def first_turn_of(position: Position, moves: Sequence[Move]) -> tuple[Move, ...]:
    """The moves up to the first that turns a card, with that one."""
    for count, move in enumerate(moves, start=1):
        before, position = position, position.after(move)
        if turns_a_card(before, position):
            return tuple(moves[:count])
    return tuple(moves)


def turns_a_card(before: Position, after: Position) -> bool:
    """Whether the move between them ends a turn: a draw, a redeal, or a refill from the stock."""
    return before.stock != after.stock


def is_endgame(position: Position) -> bool:
    """Whether no card is left to turn."""
    return not position.stock and not (position.redeals_left and position.waste)


def _turns(
    positions: Sequence[Position], moves: tuple[Move, ...], start: int
) -> Iterator[PlayedTurn]:
    decisions: list[int] = []
    for at in range(start, len(moves)):
        before, after = positions[at], positions[at + 1]
        if not way_back(before, moves[at], after):
            decisions.append(at)
        if turns_a_card(before, after):
            yield PlayedTurn(start, moves[start : at + 1], tuple(decisions), True, True)
            start, decisions = at + 1, []
    end = positions[-1]
    is_decided = end.won or (is_endgame(end) and bool(decisions))
    yield PlayedTurn(start, moves[start:], tuple(decisions), False, is_decided)


def way_back(before: Position, move: Move, after: Position) -> Move | None:
    """The legal move that puts a move's card back where it was, if there is one."""
    card = move.card
    if card is None or before.waste != after.waste or before.stock != after.stock:
        return None
    piles = [number for number, pile in enumerate(before.tableau, start=1) if card in pile[-1:]]
    back = to_pile(card, *piles) if piles else to_foundation(card)
    return None if after.refusal(back) else back
