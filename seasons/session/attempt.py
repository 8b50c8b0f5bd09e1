"""A game on a board, with what goes with it: its tree, its gestures, and the help that was used."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import accumulate
from zlib import crc32

from seasons.engine import SUITS, Card, Game, Move, Position, SeasonsError
from seasons.engine.game import set_line, whole_line
from seasons.engine.moves import to_foundation
from seasons.engine.runs import run_moves
from seasons.formats.tree import Node, Tree, watch_tree
from seasons.session.state import Giver, Help
from seasons.words.sentences import say


class Attempt:
    """The player's own game, or a copy to analyse or to answer a question in."""

    def __init__(self, game: Game, tree: Tree | None = None) -> None:
        self.game = game
        self.live_tree = LiveTree(game, tree)
        self.gestures = Gestures()
        self.helped: set[Help] = set()
        self.given = GivenMoves()
        self.restarted: tuple[Move, ...] = ()
        """The moves that Restart took back. Undo at the start plays them again."""
        self.start = 0
        """How many moves are settled already. Undo and Restart go back no further."""

    @property
    def has_moves(self) -> bool:
        return len(self.game.moves) > self.start

    def undo(self) -> None:
        game = self.game
        if self.has_moves:
            game.go_to(max(self.start, self.gestures.before(game)))
        elif self.restarted:
            moves, self.restarted = self.restarted, ()
            if game.redo_moves[: len(moves)] == moves:
                game.go_to(self.start + len(moves))
            else:
                game.play(*moves)
        elif self.start:
            raise SeasonsError(say("this is where the mistake was made"))
        else:
            game.undo()  # It refuses, in the engine's words.

    def redo(self) -> None:
        if not self.game.redo_moves:
            self.game.redo()  # It refuses too.
        self.game.go_to(self.gestures.after(self.game))

    def restart(self) -> None:
        self.restarted = self.game.moves[self.start :]
        self.game.go_to(self.start)


class GivenMoves:
    """The moves that the player did not choose.

    Each is known by a checksum of the line that ends with it, so that its mark holds in a copy, in
    a variation and after an undo, and never passes to the same move in another line.
    """

    def __init__(self) -> None:
        self.by_line: dict[int, Giver] = {}

    def add(self, line: Sequence[Move], giver: Giver, count: int = 1) -> None:
        """Mark the last `count` moves of a line that begins at the deal."""
        self.by_line |= dict.fromkeys(_checksums(line)[len(line) - count :], giver)

    def along(self, line: Sequence[Move]) -> dict[int, Giver]:
        """By the count of moves before each."""
        lines = enumerate(_checksums(line) if self.by_line else ())
        return {at: self.by_line[checksum] for at, checksum in lines if checksum in self.by_line}

    def in_tree(self, tree: Tree) -> dict[Node, Giver]:
        checksums = {tree.root: 0}
        for node in tree.nodes if self.by_line else ():
            if node.parent and node.move:
                checksums[node] = crc32(node.move.encode(), checksums[node.parent])
        return {node: self.by_line[one] for node, one in checksums.items() if one in self.by_line}


def _checksums(line: Sequence[Move]) -> list[int]:
    return [*accumulate(line, lambda so_far, move: crc32(move.encode(), so_far), initial=0)][1:]


def gesture_moves(position: Position, card: Card, target: str) -> list[Move]:
    """The moves that take a card, with any run on it, to the place with this id."""
    if target in (*SUITS, "F"):  # Whichever corner it is dropped on, a card finds its own.
        return [to_foundation(card)]
    if target in ("stock", "waste"):
        raise SeasonsError(
            say("{card} cannot go there: cards move to a pile or a foundation", card=card)
        )
    return run_moves(position, card, Move(f"{card}-{target}").pile or 0)


class Gestures:
    """The game records single moves. This remembers which of them belong together."""

    def __init__(self) -> None:
        self._moves_from: dict[int, tuple[str, ...]] = {}

    def add(self, start: int, moves: tuple[str, ...]) -> None:
        """Note what is played after `start` moves. It replaces whatever came there or later."""
        self._moves_from = {
            at: old for at, old in self._moves_from.items() if at + len(old) <= start
        }
        if len(moves) > 1:
            self._moves_from[start] = moves

    def spans(self, game: Game) -> list[tuple[int, int]]:
        """Where each gesture starts and ends. Code may have played other moves over some."""
        line = game.moves + game.redo_moves
        return [
            (start, start + len(moves))
            for start, moves in self._moves_from.items()
            if line[start : start + len(moves)] == moves
        ]

    def before(self, game: Game) -> int:
        """The move count that one undo goes back to."""
        here = len(game.moves)
        return next((start for start, end in self.spans(game) if start < here <= end), here - 1)

    def after(self, game: Game) -> int:
        """The move count that one redo goes on to."""
        here = len(game.moves)
        return next((end for start, end in self.spans(game) if start <= here < end), here + 1)


class LiveTree:
    """A game and its tree, kept in step. Most games need no tree, so it is made when asked for."""

    def __init__(self, game: Game, tree: Tree | None = None) -> None:
        self.game, self._tree = game, tree
        self.edited: Callable[[], None] = lambda: None
        """Hears of each change that is made to the tree itself."""
        self._is_in_step = True
        self.is_busy = False
        """Whether one of the two is being brought into step with the other."""
        self.edits = 0
        """Goes up with each change that is made to the tree itself."""
        self.edition = 0
        """Goes up whenever the tree may have changed."""
        self._stop = watch_tree(tree, self._tree_changed) if tree else None

    @property
    def tree(self) -> Tree:
        """It is refused for a game that is too large for one."""
        if self._tree is None:
            self._tree = Tree(self.game)
            self._stop = watch_tree(self._tree, self._tree_changed)
        if not self._is_in_step:
            self._follow(self._tree)
        return self._tree

    @property
    def whole(self) -> Game | Tree:
        """All that there is to save or share."""
        return self.tree if self._tree and self._tree.is_annotated else self.game

    def has(self, tree: Tree) -> bool:
        return tree is self._tree

    def node_of(self, game: Game) -> Node:
        """Where a copy of the game stands; or if code has just deleted that, the node before."""
        node = self.tree.root
        for move in game.moves:
            child = next((child for child in node.children if child.move == move), None)
            if child is None:
                break
            node = child
        return node

    def game_changed(self) -> None:
        if self._tree and not self.is_busy:
            self._is_in_step = False
            with suppress(SeasonsError):  # The game goes on. Whoever asks for its tree is told.
                self._follow(self._tree)

    def close(self) -> None:
        if self._stop:
            self._stop()
        self._stop = None

    def _follow(self, tree: Tree) -> None:
        self.is_busy = True
        try:
            tree.follow(self.game)
        finally:
            self.is_busy = False
        self._is_in_step = True
        self.edition += 1

    def _tree_changed(self) -> None:
        if self.is_busy or self._tree is None:
            return
        self.edits += 1
        self.edition += 1
        line = [(node.move, node.position) for node in self._tree.main_line if node.move]
        place = self._tree.place.number
        if (line, place) != (whole_line(self.game), len(self.game.moves)):
            self.is_busy = True
            try:
                set_line(self.game, line, place)
            finally:
                self.is_busy = False
        self.edited()
