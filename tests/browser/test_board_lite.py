"""The board in the built site's JupyterLite."""

import ast

from playwright.sync_api import expect

import seasons
from tests.browser.table_driver import TableDriver, laid_out
from tests.browser.table_monkey import let_loose
from tools.notebook_driver import PANEL, Notebook

BOARD = "import seasons\nboard = seasons.play({})\nboard"


def press(scope, label):
    scope.get_by_role("button", name=label, exact=True).click()


def value(notebook, expression):
    output = notebook.run(f"print(repr({expression}))")
    expect(output).not_to_be_empty()
    return ast.literal_eval(output.inner_text())


def test_the_tour(page, site_url):
    notebook = Notebook(page, site_url, "tour.ipynb")
    assert notebook.run_all() == []
    page.evaluate(f"{PANEL}.content.scrollToItem(1)")
    TableDriver(page).at_move(1)


def test_a_whole_game_through_the_board(page, site_url):
    lines = ((number, seasons.solve(seasons.Game(number), 20_000).moves) for number in range(1, 50))
    number, line = next((number, line) for number, line in lines if 0 < len(line) < 200)
    page.emulate_media(reduced_motion="reduce")
    notebook = Notebook(page, site_url)
    output = notebook.run(BOARD.format(number))
    table = TableDriver(output)
    table.play(*line[:-2])
    press(output, "Finish")
    expect(table.message).to_contain_text("You won")
    assert value(notebook, "board.game.won")


def test_board_and_code_share_one_game(page, site_url, tmp_path):
    page.set_viewport_size({"width": 1366, "height": 680})
    notebook = Notebook(page, site_url)
    output = notebook.run(BOARD.format(1))
    table = TableDriver(output)
    cell_height = page.locator(".jp-Cell", has=page.locator(".seasons-board")).bounding_box()
    assert cell_height["height"] <= page.locator(".jp-Notebook").bounding_box()["height"]

    hint = seasons.hint(seasons.Game(1))
    press(output, "Hint")
    expect(table.arrow).to_have_attribute("data-move", hint.moves[0])
    expect(table.message).to_contain_text(hint.reasons[0])
    press(output, "Next")
    table.at_move(1)
    press(output, "Back")
    table.at_move(0)

    page.set_viewport_size({"width": 1366, "height": 2000})
    other = TableDriver(notebook.run("other = seasons.play(1)\nother"))
    table.play("JC-F")
    notebook.run("board.game.play('draw')")
    table.at_move(2)
    assert table.cards()["waste"] == ["7C"]
    assert value(notebook, "(board.game.moves, other.game.moves)") == (("JC-F", "draw"), ())
    assert other.cards() == laid_out(seasons.Game(1).position)

    press(output, "Record")
    with page.expect_download() as download:
        output.get_by_role("link", name="Download this record").click()
    game = seasons.load(download.value.path())
    assert game.moves == ("JC-F", "draw")
    game.play("7C-3")
    (tmp_path / "game.txt").write_text(seasons.dumps(game), encoding="utf-16")
    for _ in range(2):
        with page.expect_file_chooser() as chooser:
            output.get_by_role("button", name="Open a file").click()
        chooser.value.set_files(tmp_path / "game.txt")
        table.at_move(3)
        table.play("draw")


def test_the_notebook_leaves_the_boards_keys_alone(page, site_url):
    notebook = Notebook(page, site_url)
    output = notebook.run(BOARD.format(1))
    table = TableDriver(output)
    before = [
        (cell["cell_type"], cell["source"], cell["execution_count"]) for cell in notebook.cells()
    ]
    table.click("JC")
    for key in ["f", "d", "d", "w", "3", "m", "x", "Shift+Enter", "Control+Enter", "Escape"]:
        page.keyboard.press(key)
        table.idle()
    table.at_move(4)
    output.get_by_role("button", name="Hint").focus()
    page.keyboard.type("ddmx")
    after = [
        (cell["cell_type"], cell["source"], cell["execution_count"]) for cell in notebook.cells()
    ]
    assert after == before


def test_touch_on_a_phone(phone, site_url):
    notebook = Notebook(phone, site_url)
    notebook.command("application:toggle-left-area")
    table = TableDriver(notebook.run(BOARD.format(1)))
    board = phone.locator(".seasons-board")
    assert board.evaluate("one => one.scrollWidth <= one.clientWidth")
    assert board.bounding_box()["x"] + board.bounding_box()["width"] <= 360
    table.touch_drag("JC", "C")
    table.at_move(1)
    table.tap("9H")
    table.tap("3")
    table.at_move(2)


def test_a_monkey_on_both_boards_and_then_a_reload(page, site_url):
    page.set_viewport_size({"width": 1280, "height": 2400})
    notebook = Notebook(page, site_url)
    table = TableDriver(notebook.run(BOARD.format(7)))
    plain = notebook.run("seasons.play(board.game, plain=True)")
    expect(plain.get_by_role("button", name="Draw")).to_be_visible()
    buttons = ".seasons-plain-card, .seasons-board > .widget-hbox button:nth-child(n + 3)"
    assert let_loose(table, seed=5, count=1500, buttons=buttons) > 3
    notebook.run("board.game.go_to(0)\nboard.game.play('draw', 'draw', 'draw')")
    table.at_move(3)
    game = seasons.loads(value(notebook, "seasons.dumps(board.game)"))
    assert table.cards() == laid_out(game.position)
    expect(plain).to_contain_text("43 left")

    picture = page.get_by_alt_text("deal 7, after 3 moves").first
    expect(picture).to_be_attached()
    expect(picture).to_be_hidden()
    page.evaluate(f"{PANEL}.context.save()")
    page.reload()
    expect(picture).to_be_visible()
    assert picture.evaluate("image => image.naturalWidth") > 0
