"""A game is a deal, its rules, and a list of moves with a cursor."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import SupportsIndex

from seasons.engine.cards import Card
from seasons.engine.deals import Deal, Dealt, deal_from, numbered_deck, random_number
from seasons.engine.errors import SeasonsError
from seasons.engine.moves import Move
from seasons.engine.position import Position, View, after_legal
from seasons.engine.position import deal as lay_out
from seasons.engine.rules import Rules, rules_from
from seasons.words.rulebook import title
from seasons.words.sentences import quoted, say, say_count

PlayedMove = tuple[Move, Position]
"""A move, and the position that it leads to."""


class Game:
    """One game, from a deal number, 52 cards in dealing order, a position, or a deal at random.

    With no `rules` it is Four Seasons, but a `Position` keeps its own.

    >>> game = Game(1)
    >>> game.play("JC-F", "draw")
    >>> game.undo()
    >>> game.moves, game.redo_moves
    (('JC-F',), ('draw',))
    """

    def __init__(self, deal: Deal | None = None, rules: Rules | str | None = None) -> None:
        rules = None if rules is None else rules_from(rules)
        self._deal = start = deal_from(random_number() if deal is None else deal, rules)
        self._deck = None
        if not isinstance(start, Position):
            self._deck = numbered_deck(start) if isinstance(start, int) else start
            start = lay_out(self._deck, rules or Rules())
        self._moves: list[Move] = []
        # Every position is kept, so undo and redo only have to move the cursor.
        self._positions = [start]
        self._cursor = 0
        self._watchers: list[Callable[[], None]] = []

    @property
    def deal(self) -> Dealt:
        """What the game started from, so `Game(game.deal, game.rules)` is the game afresh."""
        return self._deal

    @property
    def number(self) -> int | None:
        """The deal's number; None if it was given as cards or as a position."""
        return self._deal if isinstance(self._deal, int) else None

    @property
    def deck(self) -> tuple[Card, ...] | None:
        """The 52 cards in dealing order; None if the game started from a position."""
        return self._deck

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def position(self) -> Position:
        return self._positions[self._cursor]

    @property
    def positions(self) -> tuple[Position, ...]:
        """Each position so far: the deal, then one for each move."""
        return tuple(self._positions[: self._cursor + 1])

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves that led to the current position."""
        return tuple(self._moves[: self._cursor])

    @property
    def redo_moves(self) -> tuple[Move, ...]:
        """The moves that were undone, the next to be redone first."""
        return tuple(self._moves[self._cursor :])

    @property
    def won(self) -> bool:
        return self.position.won

    def view(self) -> View:
        """What the player knows: everything but the order of the stock."""
        return self.position.view()

    def legal_moves(self) -> list[Move]:
        return self.position.legal_moves()

    def play(self, *moves: str) -> None:
        """Play a move, or several. If any is refused, none is played."""
        line = list(map(Move, moves))
        positions = [self.position]
        for move in line:
            positions.append(positions[-1].after(move))
        if line:
            self._moves[self._cursor :] = line
            self._positions[self._cursor :] = positions
            self._move_cursor(len(self._moves))

    def undo(self) -> None:
        if self._cursor == 0:
            raise SeasonsError(say("there is nothing to undo"))
        self.go_to(self._cursor - 1)

    def redo(self) -> None:
        if self._cursor == len(self._moves):
            raise SeasonsError(say("there is nothing to redo"))
        self.go_to(self._cursor + 1)

    def go_to(self, count: int) -> None:
        """Undo or redo until `count` moves have been played. `go_to(0)` restarts the deal."""
        if not isinstance(count, SupportsIndex) or not 0 <= count <= len(self._moves):
            raise SeasonsError(
                say(
                    "cannot go to move {typed}: choose from 0 to {last}",
                    typed=quoted(count),
                    last=len(self._moves),
                )
            )
        self._move_cursor(int(count))

    def _move_cursor(self, count: int) -> None:
        self._cursor = count
        for watcher in list(self._watchers):
            watcher()

    def copy(self) -> Game:
        """A separate game with the same deal and history."""
        other = Game.__new__(Game)
        vars(other).update(self.__getstate__())
        return other

    def __getstate__(self) -> dict[str, object]:
        # A copy gets lists of its own, and no board follows it.
        lists = {"_moves": list(self._moves), "_positions": list(self._positions), "_watchers": []}
        return vars(self) | lists

    def __str__(self) -> str:
        return f"{heading(self)}\n{self.position}"

    def __repr__(self) -> str:
        return f"<Game: {heading(self)}>"


def watch(game: Game, watcher: Callable[[], None]) -> Callable[[], None]:
    """Call `watcher` after every change to a game, as a board needs. Returns the way to stop."""
    game._watchers.append(watcher)
    return lambda: game._watchers.remove(watcher)


def whole_line(game: Game) -> list[PlayedMove]:
    """The moves that were played, and then those that could be redone."""
    return list(zip(game._moves, game._positions[1:], strict=True))


def with_line(game: Game, line: Sequence[PlayedMove]) -> Game:
    """A new game of the same deal, at its start. It can redo a line that is known to be legal."""
    other = game.copy()
    set_line(other, line, 0)
    return other


def set_line(game: Game, line: Sequence[PlayedMove], count: int) -> None:
    """Give a game another line that is known to be legal, with `count` of its moves played."""
    game._moves[:] = [move for move, _ in line]
    game._positions[1:] = [position for _, position in line]
    game.go_to(count)


def play_legal(game: Game, move: Move) -> None:
    """As `play`, for a move that is known to be legal."""
    count = game._cursor
    game._positions[count + 1 :] = [after_legal(game._positions[count], move)]
    game._moves[count:] = [move]
    game._move_cursor(count + 1)


def heading(game: Game) -> str:
    """Such as "Czarina, deal 617, after 12 moves"."""
    if game.number:
        deal = say("deal {number}", number=game.number)
    else:
        deal = say("own deck") if game.deck else say("own position")
    count = len(game.moves)
    if game.won:
        state = say_count("won in {count:,} move", "won in {count:,} moves", count)
    else:
        state = say_count("after {count:,} move", "after {count:,} moves", count)
    return say("{game}, {deal}, {state}", game=title(game.rules), deal=deal, state=state)
