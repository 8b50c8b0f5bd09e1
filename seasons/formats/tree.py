"""A game with the other lines that were tried, and comments, as a tree of moves."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import Self, TypeVar

from seasons.engine import Game, Move, Position, RecordError, Rules, SeasonsError
from seasons.engine.game import PlayedMove, heading, whole_line, with_line
from seasons.formats.files import FileName, read_file
from seasons.formats.movetext import (
    Item,
    at_move,
    check_all_comments,
    check_comment,
    check_size,
    comment_text,
    in_record,
)
from seasons.formats.record_text import Record, as_text, read_record, record_text, with_comments
from seasons.illustrated import Illustrated
from seasons.words.sentences import counted, quoted, say

AnyTree = TypeVar("AnyTree", bound="Tree")


class TwoReadingsError(RecordError):
    """A text whose brackets may hold variations, or only separate moves. A board asks which."""


class Node:
    """One move in a tree, and where it leads. Set its `comment`; the tree changes the rest."""

    def __init__(
        self, tree: Tree, parent: Node | None, move: Move | None, position: Position
    ) -> None:
        self._tree, self._comment = tree, ""
        self.id: int = next(tree._ids)
        """What `tree.node` finds it by. Ids are not saved."""
        self.parent = parent
        self.move = move
        """None at the root, which stands for the deal."""
        self.position = position
        self.number: int = parent.number + 1 if parent else 0
        """How many moves lead here."""
        self.children: tuple[Node, ...] = ()
        """The moves that were tried next. The one that carries this line on comes first."""
        self.level = 0
        """0 on the main line, 1 in a variation, 2 in a variation of that, and so on."""

    @property
    def comment(self) -> str:
        """Any text about this move; at the root, about the game."""
        return self._comment

    @comment.setter
    def comment(self, text: str) -> None:
        self._tree._set_comment(self, text)

    @property
    def starts_variation(self) -> bool:
        return self.parent is not None and self.level > self.parent.level

    def __repr__(self) -> str:
        return f"<Node: move {self.number}, {self.move}>" if self.move else "<Node: the deal>"


class Tree(Illustrated):
    """A game with its variations and comments. A refused call changes nothing.

    The main line ends where its game does, so moves that go on from there are a variation too.

    >>> from seasons import Game, dumps
    >>> game = Game(1)
    >>> game.play("JC-F", "draw")
    >>> tree = Tree(game)
    >>> tree.play(tree.root, "draw").comment = "Too soon."
    >>> [line.moves for line in Tree.loads(dumps(tree)).games]
    [('JC-F', 'draw'), ('draw',)]
    """

    def __init__(self, game: Game) -> None:
        self._start = with_line(_checked(game), [])
        self._ids = count()
        self._watchers: list[Callable[[], None]] = []
        self.root = self._end = self._place = Node(self, None, None, self._start.position)
        self._by_id = {self.root.id: self.root}
        self._variations = self._comment_characters = 0
        self.follow(game)

    @classmethod
    def loads(cls, text: str | bytes, *, variations: bool | None = None) -> Self:
        """The tree in a record of any version.

        If the text gives no version, `variations` says whether its brackets hold any. Left out, a
        text that can be read both ways is refused.
        """
        return read_tree(text, cls, None, variations)

    @classmethod
    def load(cls, path: FileName, *, variations: bool | None = None) -> Self:
        """The tree in a record file."""
        return read_file(path, lambda data: cls.loads(data, variations=variations))

    @property
    def main_line(self) -> tuple[Node, ...]:
        """The root, and then a node for each move, including those that could be redone."""
        return tuple(_way_to(self._end))

    @property
    def place(self) -> Node:
        """Where the game stands on the main line. The moves after it could be redone."""
        return self._place

    @place.setter
    def place(self, node: Node) -> None:
        if self._own(node).level:
            raise SeasonsError("a tree's place is on its main line, so promote that move first")
        self._place = node
        self._tell_watchers()

    @property
    def nodes(self) -> tuple[Node, ...]:
        """Every node in reading order, where a variation follows the move that it replaces."""
        return tuple(self._in_order())

    @property
    def is_annotated(self) -> bool:
        """Whether it holds more than its game does: a variation or a comment."""
        return bool(self._variations or self._comment_characters)

    @property
    def game(self) -> Game:
        """The main line as a separate game, at the tree's place."""
        return self.game_at(self._place)

    @property
    def games(self) -> list[Game]:
        """Each line as a separate game: the main one, and then each variation at its end."""
        ends = [self._end_of(node) for node in self._in_order() if node.starts_variation]
        return [self.game, *map(self.game_at, ends)]

    def game_at(self, node: Node) -> Game:
        """A separate game that stands at a node. The rest of that line could be redone."""
        way = _way_to(self._end_of(self._own(node)))
        game = with_line(self._start, [(each.move, each.position) for each in way if each.move])
        game.go_to(node.number)
        return game

    def node(self, id: int) -> Node:
        if id not in self._by_id:
            raise SeasonsError(say("that move is not in this game"))
        return self._by_id[id]

    def play(self, node: Node, *moves: str) -> Node:
        """Play moves from a node, and return the last. Any that are new make a variation."""
        line = [Move(move) for move in moves]
        node, known = _along(self._own(node), line)
        if known == len(line):
            return node
        starts = node is self._end or bool(node.children)
        variations, level = self._variations + starts, node.level + starts
        check_size(len(self._by_id) - 1 + len(line) - known, variations, level)
        steps, position = [], node.position
        for move in line[known:]:
            steps.append((move, position := position.after(move)))
        for step in steps:
            node = self._grow(node, step)
            node.level, self._by_id[node.id] = level, node
        self._variations = variations
        self._tell_watchers()
        return node

    def add(self, game: Game) -> Node:
        """Add another line of the same deal, with what it could redo. Returns its last node."""
        return self.play(self.root, *(move for move, _ in self._line_of(game)))

    def follow(self, game: Game) -> None:
        """Make a game that has changed the main line again, and take its place.

        The moves that it dropped vanish, unless a comment or a variation hangs on one of them.
        Then they all stay, as a variation.
        """
        steps, main_line = self._line_of(game), self.main_line
        check_size(len(steps), 0, 0)
        end, known = _along(self.root, [move for move, _ in steps])
        before = {node: node.children for node in (*main_line, *_way_to(end))}
        fork = _on_the_main_line(end)
        dropped = main_line[fork.number + 1 :]
        if dropped and not self._is_worth_keeping(dropped):
            fork.children = fork.children[1:]
        for step in steps[known:]:
            end = self._grow(end, step)
        self._lead_to(end, before)
        self.place = self.main_line[len(game.moves)]

    def promote(self, node: Node) -> None:
        """Let a node's variation change places with the line that it branches from."""
        if self._own(node).level <= 1:
            self.promote_to_main(node)
            return
        first = next(each for each in reversed(_way_to(node)) if each.starts_variation)
        assert first.parent
        before = {first.parent: first.parent.children}
        _put_first(first)
        self._settle(self._end, before)
        self._tell_watchers()

    def promote_to_main(self, node: Node) -> None:
        """Make a node's line the main one. A place that is left off it goes back to the fork."""
        end = self._end_of(self._own(node))
        self._lead_to(end, {each: each.children for each in _way_to(end)})
        self._tell_watchers()

    def delete(self, node: Node) -> None:
        """Take a move out, with all that follows it."""
        parent = self._own(node).parent
        if parent is None:
            raise SeasonsError("the root of a tree is its deal, and cannot be deleted")
        parent.children = tuple(child for child in parent.children if child is not node)
        self._settle(self._end if node.level else parent, {})
        self._tell_watchers()

    def __repr__(self) -> str:
        return f"<Tree: {heading(self.game)}, with {counted(self._variations, 'variation')}>"

    def __reduce__(self) -> tuple[Callable[[str], Self], tuple[str]]:
        # Copying or pickling it node by node would recurse once for each move.
        return self.loads, (record_text(record_of(self)),)

    def _own(self, node: Node) -> Node:
        if not isinstance(node, Node):
            raise SeasonsError(
                f"give one of the tree's nodes, such as its root, not {quoted(node)}"
            )
        if self._by_id.get(node.id) is not node:
            raise SeasonsError(say("that move is not in this game"))
        return node

    def _line_of(self, game: Game) -> list[PlayedMove]:
        if _checked(game).positions[0] != self.root.position:
            raise SeasonsError(say("that game has another deal or other rules"))
        return whole_line(game)

    def _grow(self, parent: Node, step: PlayedMove) -> Node:
        node = Node(self, parent, *step)
        parent.children += (node,)
        return node

    def _end_of(self, node: Node) -> Node:
        while node.children and node is not self._end:
            node = node.children[0]
        return node

    def _is_worth_keeping(self, line: Sequence[Node]) -> bool:
        return any(node.comment or any(child.level for child in node.children) for node in line)

    def _in_order(self) -> Iterator[Node]:
        waiting = [self.root]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children) if node is self._end else node.children[:1]
            if node.parent and not node.starts_variation:
                waiting += reversed(node.parent.children[1:])

    def _lead_to(self, end: Node, before: dict[Node, tuple[Node, ...]]) -> None:
        for node in _way_to(end):
            _put_first(node)
        self._settle(end, before)

    def _settle(self, end: Node, before: dict[Node, tuple[Node, ...]]) -> None:
        """Take stock of a new shape. Past a limit, give the nodes their children from `before`."""
        levels, variations, waiting = {self.root: 0}, 0, [self.root]
        for node in waiting:
            for index, child in enumerate(node.children):
                starts = index > 0 or node is end
                levels[child] = levels[node] + starts
                variations += starts
                waiting.append(child)
        try:
            check_size(len(levels) - 1, variations, max(levels.values()))
        except SeasonsError:
            for node, children in before.items():
                node.children = children
            raise
        for node, level in levels.items():
            node.level = level
        self._by_id = {node.id: node for node in levels}
        self._end, self._variations = end, variations
        self._comment_characters = sum(_size(node.comment) for node in levels if node.comment)
        self._place = next(n for n in reversed(_way_to(self._place)) if levels.get(n) == 0)

    def _set_comment(self, node: Node, text: str) -> None:
        if not isinstance(text, str):
            raise SeasonsError(f"a comment is text, not {quoted(text)}")
        check_comment(text)
        if text == self._own(node).comment:
            return
        characters = self._comment_characters - _size(node.comment) + _size(text)
        check_all_comments(characters)
        node._comment, self._comment_characters = str(text), characters
        self._tell_watchers()

    def _tell_watchers(self) -> None:
        for watcher in list(self._watchers):
            watcher()


def watch_tree(tree: Tree, watcher: Callable[[], None]) -> Callable[[], None]:
    """Call `watcher` after every change to a tree, as a board needs. Returns the way to stop."""
    tree._watchers.append(watcher)
    return lambda: tree._watchers.remove(watcher)


def record_of(tree: Tree) -> Record:
    return Record(tree.game, list(_items_in(tree)) if tree.is_annotated else ())


def tree_of(record: Record) -> Tree:
    return _grown(record, Tree)


def read_tree(
    given: str | bytes, kind: type[AnyTree], rules: Rules | None, variations: bool | None = None
) -> AnyTree:
    """As `Tree.loads`. `rules` are as for `read_record`."""
    text = as_text(given)
    record = read_record(text, rules, variations=bool(variations))
    if variations is None and not record.is_annotated and _may_have_variations(text, rules):
        raise TwoReadingsError(
            say(
                "the brackets may hold variations, or only separate moves: start with the line "
                "'Seasons record 3' if they hold variations, and 'Seasons record 2' if not"
            )
        )
    return _grown(with_comments(record, text), kind)


def _may_have_variations(text: str, rules: Rules | None) -> bool:
    if "(" not in text:
        return False
    try:
        record = read_record(text, rules, variations=True)
        tree_of(record)
    except RecordError:
        return False
    return any(item.kind == "(" for item in record.items)


def _grown(record: Record, kind: type[AnyTree]) -> AnyTree:
    with in_record(None):
        tree = kind(record.game)
    if record.is_annotated:
        _annotate(tree, record.items)
    return tree


def _items_in(tree: Tree) -> Iterator[Item]:
    level, end = 0, tree.main_line[-1]
    for node in tree.nodes:
        outer = node.level - node.starts_variation
        yield from [Item(")")] * (level - outer)
        level = node.level
        if node.starts_variation:
            yield Item("(")
            if node.parent is end and end.move:
                yield Item("move", end.move)
        elif node.parent is tree.place and not level:
            yield Item("redo")
        if node.move:
            yield Item("move", node.move)
        if node.comment:
            yield Item("comment", node.comment)
    yield from [Item(")")] * level


def _annotate(tree: Tree, items: Sequence[Item]) -> None:
    """Add the variations and comments to a tree that holds their main line."""
    node, has_moved = tree.root, False
    outer: list[tuple[Node, bool]] = []
    comments: dict[Node, list[Item]] = {}
    waiting: list[Item] = []
    for item in items:
        if item.kind == "(":
            outer.append((node, has_moved))
            node, has_moved = node.parent if has_moved and node.parent else node, False
        elif item.kind == ")":
            node, has_moved = outer.pop()
        elif item.kind == "move":
            try:
                node, has_moved = tree.play(node, item.text), True
            except SeasonsError as error:
                raise at_move(item, node.number + 1, error) from None
        elif item.kind == "comment" and item.text:
            waiting.append(item)
        # A comment that opens a variation waits for that variation's first move.
        if waiting and (has_moved or not outer):
            comments.setdefault(node, []).extend(waiting)
            waiting.clear()
    for node, parts in comments.items():
        with in_record(parts[-1].line):
            node.comment = " ".join(part.text for part in parts)


def _checked(game: Game) -> Game:
    if not isinstance(game, Game):
        raise SeasonsError(f"a tree's lines are each a Game, not {quoted(game)}")
    return game


def _size(comment: str) -> int:
    return len(comment_text(comment)) if comment else 0


def _way_to(node: Node) -> list[Node]:
    """From the root."""
    way = [node]
    while parent := way[-1].parent:
        way.append(parent)
    return way[::-1]


def _on_the_main_line(node: Node) -> Node:
    """The last node on the way to this one that is."""
    while node.level and node.parent:
        node = node.parent
    return node


def _along(node: Node, moves: Sequence[Move]) -> tuple[Node, int]:
    """How far these moves are in the tree already: the last node, and the number of moves."""
    for known, move in enumerate(moves):
        for child in node.children:
            if child.move == move:
                node = child
                break
        else:
            return node, known
    return node, len(moves)


def _put_first(node: Node) -> None:
    if node.parent and node.parent.children[0] is not node:
        others = (child for child in node.parent.children if child is not node)
        node.parent.children = (node, *others)
