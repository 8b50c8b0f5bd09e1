"""The two boards, from Python."""

import asyncio
import gc
import weakref
from base64 import b64encode

import ipywidgets as widgets
import pytest
from ipywidgets.widgets import widget as registry

import seasons
from seasons import Game, Rules, SeasonsError, Tree
from seasons.classroom import share_link
from tests.games import dead_end, easy_game, with_a_run
from tests.widgets.boards import ask, either_board, find, press, send, shown, text, touch, walk


def test_play_takes_what_game_takes_or_a_game():
    game = Game(5, "corners")
    assert seasons.play(game).game is game
    assert seasons.play("617", rules="czarina").game.rules == Rules(refill="waste")
    with pytest.raises(SeasonsError, match="already corners"):
        seasons.play(game, rules="czarina")


def test_the_widget_opens_with_its_cards():
    opened = []
    widgets.Widget.on_widget_constructed(lambda widget: opened.append(widget.get_state()))
    try:
        seasons.play(1, language="fr")
    finally:
        widgets.Widget.on_widget_constructed(None)
    [state] = [one for one in opened if "_esm" in one]
    assert ('"JC"' in state["_shown_json"], state["_catalogue"]["language"]) == (True, "fr")


def test_the_plain_boards_toolbar():
    board, other = seasons.play(1, plain=True), seasons.play(1, plain=True)
    first = board.game
    assert find(board, widgets.Button, "Undo").disabled
    press(board, "Hint", "Next", "Next", "Back")
    assert first.moves == seasons.hint(seasons.Game(first.deal)).moves
    press(board, "Menu", "Restart", "Redo", "Redo", "Undo", "New deal")
    assert (len(first.moves), board.game is first, other.game.moves) == (1, False, ())


def test_a_game_survives_a_new_deal_with_its_notes():
    board = seasons.play(1)
    first = board.game
    first.play("JC-F")
    board.tree.play(board.tree.root, "draw").comment = "Too soon."
    send(board, "new")
    second = board.game
    first.play("draw")
    assert "Too soon." in board._saved.records()["seasons"]["records"][0]
    _, earlier = ask(board, "games")["answer"]
    ask(board, "go on", earlier["id"])
    assert (board.game, board.games, board.tree.place.number) == (first, (second, first), 2)
    assert board.tree.root.children[1].comment == "Too soon."


def test_a_game_without_a_number_is_listed_with_its_cards():
    board = seasons.play(1)
    for deal in "Base: A\nPile 1: KS QS", "Base: A\nPile 1: KH QH", 2:
        board.game = Game(deal)
    games = ask(board, "games")["answer"]
    assert [one["name"] for one in games] == ["Deal 2", "Own position", "Own position", "Deal 1"]
    ask(board, "go on", next(one["id"] for one in games if "Q♠" in str(one["remarks"])))
    assert board.game.position.tableau[0] == ("KS", "QS")


def test_a_typed_deal_is_dealt_or_refused():
    board = seasons.play(1)
    assert "refusal" in ask(board, "deal", {"deal": "7H 7H", "rules": "corners"})
    assert board.game.number == 1
    ask(board, "deal", {"deal": " 617 ", "rules": "corners piles=8"})
    assert (board.game.number, str(board.game.rules)) == (617, "corners piles=8")


def test_a_record_is_shared_and_opens_from_a_file_or_a_link():
    board, other = seasons.play(with_a_run()), seasons.play(2)
    board.tree.root.comment = "Kept."
    record = ask(board, "share")["answer"]["record"]
    ask(other, "open", {"file": b64encode(record.encode("utf-16")).decode()})
    assert seasons.dumps(other.tree) == seasons.dumps(board.tree)
    ask(other, "open", {"text": f" https://example.org/{share_link(Game(5, 'piles=6'))}\n"})
    assert (other.game.number, other.game.rules.piles) == (5, 6)
    for faulty in "", "Deal: 2\nMoves: <img/src=x>", "#game=x":
        assert "refusal" in ask(other, "open", {"text": faulty})
    assert other.game.number == 5


@pytest.mark.parametrize(("variations", "lines"), [(True, 2), (False, 1)])
def test_a_record_with_two_readings_is_asked_about(variations, lines):
    board, source = seasons.play(2), {"text": "Deal: 1\nMoves: JC-F (draw) draw"}
    assert ask(board, "ambiguous", source)["answer"] is True
    ask(board, "open", source | {"variations": variations})
    assert (board.game.number, len(board.tree.games)) == (1, lines)


@either_board
def test_marks_stay_until_the_position_changes(plain):
    board = seasons.play(1, plain=plain)

    def marked():
        return text(board) if plain else str(shown(board, "marks"))

    board.annotate(arrows=["7H-3"], labels={"9♥": "<b>+3</b>", 4: 0.5, "JC-F": "best"})
    board._handle_intent({"type": "hint"})
    assert all(label in marked() for label in ("+3", "0.5", "best"))
    assert not plain or "<b>+3" not in marked()
    board.game.play("draw")
    board.game.undo()
    assert "+3" not in marked()
    board.annotate(labels={"waste": "+3"})
    assert "+3" in marked()
    board.annotate()
    assert "+3" not in marked()


def test_a_mark_names_its_ends_and_a_faulty_one_changes_nothing():
    board = seasons.play(1)
    board.annotate(["JC-F", "draw", ("7H", "9H")], {"JC-F": 1})
    ends = [(one["at"]["place"], one["to"]["place"], one["text"]) for one in shown(board, "marks")]
    assert ends == [("3", "C", "1"), ("stock", "waste", ""), ("5", "2", "")]
    for arrows, labels in [(["7H-8"], {}), (["KD-1"], {}), ([], {"x": 1}), (7, {}), ([], ["7H"])]:
        with pytest.raises(SeasonsError):
            board.annotate(arrows, labels)
    assert len(shown(board, "marks")) == 3


def test_marks_hide_while_the_table_shows_another_position():
    board = seasons.play(1)
    board.annotate(["JC-F"])
    send(board, "analyse")
    send(board, "move", card="JC", to="C")
    assert shown(board, "marks") == []
    send(board, "close-analysis")
    assert len(shown(board, "marks")) == 1


def test_the_plain_board_without_controls_shows_no_button_but_its_places():
    def visible(widget):
        if widget.layout.display != "none":
            yield widget
            for child in getattr(widget, "children", ()):
                yield from visible(child)

    board = seasons.play(1, plain=True, controls=False)
    assert sum(isinstance(one, widgets.Button) for one in visible(board)) == 11


def test_the_plain_board_counts_its_moves():
    board = seasons.play(1, plain=True)
    for words in "1 move played", "2 moves played":
        press(board, "Draw")
        assert words in text(board)


def test_the_plain_board_is_stock_widgets_alone():
    board = seasons.play(1, plain=True)
    for panel in "Menu", "Inspect", "Hint":
        press(board, panel)
        assert {one._model_module for one in walk(board)} == {"@jupyter-widgets/controls"}


def test_a_whole_game_on_the_plain_board():
    board = seasons.play(easy_game()[0], plain=True)
    for number in range(1, 6):
        touch(board, f"Pile {number}", "Clubs")
    for _ in range(46):
        touch(board, "Stock", "Waste", "Hearts")
    assert board.game.won
    assert "You won" in text(board)


def test_the_plain_board_moves_a_run_and_explains_a_refusal():
    board = seasons.play(with_a_run(), plain=True)
    touch(board, "Pile 1", "Pile 4")
    assert "7H cannot go on TS" in text(board)
    touch(board, "Pile 1", "Pile 1", "Pile 1", "Pile 4")
    assert board.game.position.tableau[3] == ("TS", "9H", "8H", "7H")


def test_inspect_keeps_the_stocks_order_behind_a_spoiler():
    board = seasons.play(1, plain=True)
    press(board, "Inspect")
    board.game.play("JC-F", "draw")
    order = "&#x27;5H&#x27;, &#x27;KD&#x27;, &#x27;KC&#x27;"
    assert "game.play(&quot;JC-F&quot;, &quot;draw&quot;)" in text(board)
    assert "<mark>&#x27;7C&#x27;</mark>" in text(board)
    assert order not in text(board)
    spoiler = find(board, widgets.Checkbox)
    spoiler.value = True
    assert order in text(board)
    press(board, "New deal")
    assert not spoiler.value


def test_a_board_shares_a_tree():
    tree = Tree.loads("Seasons record 3\nDeal: 1\nMoves: JC-F (draw) draw")
    board = seasons.play(tree, rules="four-seasons")
    assert board.tree is tree
    tree.promote_to_main(tree.root.children[1])
    assert board.game.moves + board.game.redo_moves == ("draw",)
    board.tree = Tree(Game(2))
    assert [game.number for game in board.games] == [1, 2]
    with pytest.raises(SeasonsError, match="tree is a Tree"):
        board.tree = Game(3)


def test_a_watched_strategy_is_inspected_paused_and_stepped():
    async def watch():
        board = seasons.play(1, plain=True).watch(seasons.strategies.greedy)
        press(board, "Inspect")
        while not board.game.moves:
            await asyncio.sleep(0.01)
        press(board, "Stop")
        played = len(board.game.moves)
        press(board, "Next")
        while "strategies.coach(view)" not in text(board):
            await asyncio.sleep(0.01)
        answer = seasons.strategies.greedy(board.game.view())
        assert f"strategy(view)</b>\n[&#x27;{answer}&#x27;]" in text(board)
        assert (len(board.game.moves), board._presenter.delay()) == (played + 1, None)
        board.close()

    asyncio.run(asyncio.wait_for(watch(), 60))


def test_watching_a_strategy():
    assert seasons.play(easy_game()[0]).watch(seasons.strategies.greedy).game.won
    assert "resigned" in text(seasons.play(dead_end(), plain=True).watch(lambda view: None))
    assert "ZeroDivisionError" in text(seasons.play(1, plain=True).watch(lambda view: 1 / 0))


@pytest.mark.slow
def test_closing_a_hundred_boards_leaves_nothing_behind():
    async def create_and_close():
        game, boards, before = Game(1), [], set(registry._instances)
        for count in range(100):
            board = seasons.play(game, plain=count % 2 == 1)
            board._handle_intent({"type": "auto"})
            board._handle_intent({"type": "tab", "tab": "python"})
            board.close()
            boards.append(weakref.ref(board))
        del board
        await asyncio.sleep(0.01)
        gc.collect()
        assert set(registry._instances) <= before
        assert (game._watchers, game.moves) == ([], ())
        assert [ref for ref in boards if ref()] == []

    asyncio.run(create_and_close())
