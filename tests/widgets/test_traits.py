"""A board is a widget like any other: observe, link and dlink work on it."""

import ipywidgets as widgets
import pytest
import traitlets

import seasons
from seasons import Game, SeasonsError, Tree
from tests.games import easy_game, with_a_run
from tests.widgets.boards import either_board, send, shown, text

TRAITS = ["game", "tree", "position", "move_number", "won"]
MOVED = TRAITS[:-1]


def listen(board, names=TRAITS):
    heard = []
    board.observe(lambda change: heard.append(change.name), names)
    return heard


@either_board
@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda board: board._handle_intent({"type": "draw"}), MOVED),
        (lambda board: board._handle_intent({"type": "undo"}), MOVED),
        (lambda board: board._handle_intent({"type": "new"}), MOVED),
        (lambda board: board.game.play("draw", "draw"), MOVED),
        (lambda board: setattr(board, "move_number", 0), MOVED),
        (lambda board: setattr(board, "game", Game(2)), MOVED),
        (lambda board: setattr(board, "tree", Tree(Game(2))), MOVED),
        (lambda board: setattr(board, "game", board.game.copy()), ["game", "tree"]),
        (lambda board: setattr(board.tree, "place", board.tree.root), MOVED),
        (lambda board: setattr(board.tree.root, "comment", "Hm."), ["tree"]),
        (lambda board: setattr(board, "move_number", 1), []),
        (lambda board: board._handle_intent({"type": "hint"}), []),
        (lambda board: board._handle_intent({"type": "move", "card": "7H", "to": "1"}), []),
        (lambda board: board.annotate(["draw"]), []),
    ],
)
def test_each_change_is_told_once(plain, change, expected):
    board = seasons.play(1, plain=plain)
    board.game.play("JC-F")
    heard = listen(board)
    change(board)
    assert heard == expected


def test_a_run_is_one_change_and_the_cards_agree_by_then():
    board, heard = seasons.play(with_a_run()), []
    board.observe(lambda c: heard.append((c.old, c.new, shown(board)["moves"])), "move_number")
    send(board, "move", card="9H", to="4")
    assert heard == [(2, 7, 7)]


@either_board
def test_a_watched_strategy_is_followed_to_its_win(plain):
    board, counts, badge = seasons.play(easy_game()[0], plain=plain), [], widgets.Valid()
    widgets.dlink((board, "won"), (badge, "value"))
    board.observe(lambda change: counts.append(change.new), "move_number")
    board.watch(seasons.strategies.greedy)
    assert (badge.value, counts) == (True, [*range(1, board.move_number + 1)])
    board.game.undo()
    assert not badge.value


@either_board
def test_a_slider_scrubs_and_keeps_the_moves_to_redo(plain):
    board, slider = seasons.play(1, plain=plain), widgets.IntSlider(max=3)
    widgets.link((board, "move_number"), (slider, "value"))
    board.game.play("JC-F", "draw", "draw")
    assert slider.value == 3
    slider.value = 1
    assert (board.game.redo_moves, board.position) == (("draw", "draw"), board.game.positions[1])
    for name, value in ("move_number", 4), ("move_number", "2"), ("game", 7):
        with pytest.raises(SeasonsError):
            setattr(board, name, value)
    for name in "position", "won":
        with pytest.raises(traitlets.TraitError, match="read-only"):
            setattr(board, name, None)
    assert slider.value == board.move_number == 1


@either_board
@pytest.mark.parametrize("by", ["hand", "code", "tree"])
def test_a_handler_may_move_and_all_hear_in_order(plain, by, capsys):
    board, counts, slider = seasons.play(1, plain=plain), [], widgets.IntSlider()
    tree = board.tree
    board.observe(lambda change: change.new < 4 and board.game.play("draw"), "move_number")
    board.observe(lambda change: counts.append(change.new), "move_number")
    widgets.link((board, "move_number"), (slider, "value"))
    if by == "tree":
        tree.promote_to_main(node := tree.play(tree.root, "draw"))
        tree.place = node
    else:
        board._handle_intent({"type": "draw"}) if by == "hand" else board.game.play("draw")
    assert (counts, slider.value, tree.place.number) == ([1, 2, 3, 4], 4, 4)
    assert "42 left" in text(board) if plain else shown(board)["moves"] == 4
    assert capsys.readouterr().err == ""


@either_board
def test_a_handler_that_raises_shows_its_error_and_harms_nothing(plain, capsys):
    def faulty(change):
        board.game.play("7H-1")

    board = seasons.play(1, plain=plain)
    board.observe(faulty, "game")
    heard = listen(board)
    board.game.play("draw")
    assert "in faulty" in capsys.readouterr().err
    assert "IllegalMoveError" in (text(board) if plain else shown(board)["notice"]["text"])
    board.unobserve(faulty, "game")
    board._handle_intent({"type": "draw"})
    assert (heard, board.move_number, capsys.readouterr().err) == (MOVED * 2, 2, "")


def test_two_boards_with_linked_games_follow_a_new_deal():
    one, other = seasons.play(1), seasons.play(2, plain=True)
    widgets.link((one, "game"), (other, "game"))
    heard = listen(other)
    send(one, "new")
    send(one, "draw")
    assert (other.game is one.game, heard.count("game"), other.move_number) == (True, 2, 1)


def test_a_handlers_marks_are_of_the_new_position():
    board = seasons.play(1)
    board.observe(lambda change: board.annotate(change.new.legal_moves()), "position")
    send(board, "draw")
    assert len(shown(board, "marks")) == len(board.game.legal_moves())


def test_a_handler_may_comment_on_the_tree_that_it_observes():
    board, trees = seasons.play(1), []
    first = board.tree
    board.observe(lambda change: trees.append(change.old), "tree")
    board.observe(lambda change: setattr(change.new.place, "comment", "Seen."), "tree")
    board.game = Game(2)
    assert (trees, board.tree.root.comment) == ([first, board.tree], "Seen.")
