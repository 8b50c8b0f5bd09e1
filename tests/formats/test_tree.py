import copy
import pickle

import pytest
from hypothesis import given

from seasons import Game, IllegalMoveError, SeasonsError, Tree, dumps
from seasons.formats import movetext
from tests.trees import any_tree, lines, shape

SHUFFLE = ["2D-3", "2D-1"]
"""After JC-F in deal 1, these can be played for ever."""


def played(moves):
    game = Game(1)
    game.play(*moves.split())
    return game


def test_a_tree_starts_as_its_game_and_is_apart_from_it():
    game = played("JC-F draw draw")
    game.undo()
    tree = Tree(game)
    game.play("2D-3")
    tree.game.play("7H-3")
    assert (tree.game.moves, tree.game.redo_moves) == (("JC-F", "draw"), ("draw",))
    assert (tree.place, tree.is_annotated) == (tree.main_line[2], False)


def test_lines_share_their_first_moves_and_never_change_the_main_one():
    tree = Tree(played("JC-F draw"))
    for moves in ["JC-F", "JC-F 2D-3 draw", "JC-F 2D-3 draw", "JC-F draw draw", "draw"]:
        assert tree.game_at(tree.add(played(moves))).moves == played(moves).moves
    assert lines(tree) == ["JC-F draw", "draw", "JC-F 2D-3 draw", "JC-F draw draw"]
    assert [child.move for child in tree.main_line[1].children] == ["draw", "2D-3"]


@given(any_tree())
def test_every_node_agrees_with_its_game(tree):
    for node in tree.nodes:
        line = tree.game_at(node)
        afresh = Game(line.deal, line.rules)
        afresh.play(*line.moves)
        assert node.position == line.position == afresh.position
        assert tree.node(node.id) is node
        assert (node.level == 0) == (node in tree.main_line)
        assert len({child.move for child in node.children}) == len(node.children)
    assert len(set(lines(tree))) == 1 + sum(node.starts_variation for node in tree.nodes)


def test_following_a_game_keeps_only_the_dropped_moves_that_were_annotated():
    game = played("JC-F draw draw draw")
    tree = Tree(game)

    def instead(count, move):
        game.go_to(count)
        tree.follow(game)
        assert tree.place.number == count
        game.play(move)
        tree.follow(game)
        return lines(tree)

    tree.main_line[2].comment = "Kept"
    assert instead(3, "2D-3") == ["JC-F draw draw 2D-3"]
    assert instead(1, "7H-3") == ["JC-F 7H-3", "JC-F draw draw 2D-3"]
    assert instead(1, "5D-3") == ["JC-F 5D-3", "JC-F draw draw 2D-3"]
    assert instead(0, "draw") == ["draw", "JC-F 5D-3", "JC-F draw draw 2D-3"]
    assert [node.comment for node in tree.nodes if node.comment] == ["Kept"]


def test_a_game_may_walk_into_a_variation():
    tree = Tree(played("JC-F"))
    last = tree.play(tree.place, "draw", "draw")
    tree.follow(played("JC-F draw"))
    assert (tree.place, lines(tree)) == (last.parent, ["JC-F draw", "JC-F draw draw"])


def test_promoting_and_deleting():
    tree = Tree(played("JC-F draw"))
    tree.add(played("JC-F 2D-3 draw"))
    inner = tree.add(played("JC-F 2D-3 7H-1"))
    tree.promote(inner)
    assert lines(tree) == ["JC-F draw", "JC-F 2D-3 7H-1", "JC-F 2D-3 draw"]
    tree.promote(inner)
    assert lines(tree) == ["JC-F 2D-3 7H-1", "JC-F draw", "JC-F 2D-3 draw"]
    assert tree.place.move == "JC-F"
    tree.place = inner
    tree.delete(inner.parent)
    assert (lines(tree), tree.game.moves) == (["JC-F", "JC-F draw"], ("JC-F",))
    with pytest.raises(SeasonsError, match="not in this game"):
        inner.comment = "Gone"


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda tree: tree.add(Game(2)), "another deal"),
        (lambda tree: tree.follow(Game(1, "czarina")), "other rules"),
        (lambda tree: tree.add("draw"), "each a Game"),
        (lambda tree: tree.play(tree.root, "draw", "7H-2"), "7H cannot go on 9H"),
        (lambda tree: tree.play("draw"), "one of the tree's nodes"),
        (lambda tree: tree.promote(Tree(Game(1)).root), "not in this game"),
        (lambda tree: tree.delete(tree.root), "cannot be deleted"),
        (lambda tree: setattr(tree.root, "comment", None), "is text"),
        (lambda tree: setattr(tree.root, "comment", "x" * 10_001), "10,000 characters"),
    ],
)
def test_a_refused_edit_changes_nothing(edit, cause):
    tree = Tree(played("JC-F"))
    before = shape(tree)
    with pytest.raises(SeasonsError, match=cause):
        edit(tree)
    assert shape(tree) == before


def test_an_illegal_move_is_refused_as_in_a_game():
    tree = Tree(Game(1))
    with pytest.raises(IllegalMoveError):
        tree.play(tree.root, "redeal")


def test_no_edit_can_nest_variations_past_the_limit():
    tree = Tree(played("JC-F draw"))
    node = tree.main_line[1]
    for move in SHUFFLE * 25:
        tree.play(node, "draw")
        node = tree.play(node, move)
    tree.play(node, "draw")
    before = shape(tree)
    with pytest.raises(SeasonsError, match="at most 50 deep"):
        tree.play(node, "2D-3")
    with pytest.raises(SeasonsError, match="at most 50 deep"):
        tree.follow(played("draw"))
    assert (node.level, shape(tree), shape(Tree.loads(dumps(tree)))) == (50, before, before)


@pytest.mark.parametrize(("limit", "most"), [("MAX_MOVES", 3), ("MAX_VARIATIONS", 1)])
def test_no_edit_can_pass_the_limits_on_size(monkeypatch, limit, most):
    monkeypatch.setattr(movetext, limit, most)
    tree = Tree(played("JC-F draw"))
    tree.add(played("draw"))
    tree.place.comment = "Kept"
    before = shape(tree)
    for edit in (tree.add, tree.follow):
        with pytest.raises(SeasonsError, match=f"at most {most}"):
            edit(played("JC-F 2D-3"))
    assert shape(tree) == before


def test_comments_share_one_limit():
    tree = Tree(played("JC-F " + " ".join(SHUFFLE * 5)))
    for node in tree.main_line[:10]:
        node.comment = "x" * 9_998
    with pytest.raises(SeasonsError, match="100,000 characters in all"):
        tree.place.comment = "x"
    assert shape(Tree.loads(dumps(tree))) == shape(tree)
    tree.root.comment = ""
    tree.place.comment = "x"


def test_a_long_tree_is_copied_without_recursion():
    tree = Tree(played("JC-F " + " ".join(SHUFFLE * 1_000)))
    tree.place.comment = "Enough"
    for twin in (copy.deepcopy(tree), pickle.loads(pickle.dumps(tree))):
        assert shape(twin) == shape(tree)
