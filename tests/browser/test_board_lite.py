"""The board in the built site's JupyterLite."""

import ast
import json
import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote, unquote

import pytest
from playwright.sync_api import Error, expect

import seasons
from lite.build.cache import ROOT
from seasons.formats.links import from_link
from tests.browser import lab
from tests.browser.lab import CUSTOM_WIDGET, from_the_menu, press, wait_until_stored
from tests.browser.readable import assert_readable
from tests.browser.table_driver import TableDriver, laid_out
from tests.browser.table_monkey import let_loose
from tests.browser.visitor import PATIENCE
from tests.engine.test_daily import WINS
from tools.browsers import SCHOOL_HOST, chromium_with_profile
from tools.contact_sheet.hosts import notebook_boards
from tools.course import NOTEBOOKS
from tools.hosting import Hosting
from tools.notebook_driver import PANEL

BOARD = "import seasons\nboard = seasons.play({})\nboard"
FAULTY_BUTTON = """
from itertools import count
from ipywidgets import Button
button, clicks = Button(description="Boom"), count(1)
button.on_click(lambda _: print("click", next(clicks)) or 1 / 0)
button
"""
SEARCH = """\
import seasons
from seasons.classroom import see_search
see_search(lambda start: [start.after(move) for move in start.legal_moves()], seasons.Game(1))"""
INVENTED = """\
import seasons
mine = seasons.Rules(fits=lambda card, top: abs(card.rank - top.rank) == 1)
board = seasons.play(1, mine)
board"""
NEVER_ENDING = """\
import time
def spins(card, top):
    while card == "2C":
        pass
    return True
for attempt in (
    lambda: seasons.Rules(fits=spins),
    lambda: seasons.simulate(lambda view: time.sleep(900), [7], time_limit=0.2),
):
    try:
        attempt()
    except seasons.SeasonsError as error:
        print(error)"""
notebook, shared_notebook = lab.notebook, lab.shared_notebook


def value(notebook, expression):
    output = notebook.run(f"print(repr(({expression})))")
    expect(output).not_to_be_empty()
    return ast.literal_eval(output.inner_text())


def test_a_new_notebook_has_our_package_with_its_source_and_its_widgets(notebook):
    expect(notebook.run(CUSTOM_WIDGET)).to_contain_text("a custom widget")
    expect(notebook.run("print(inspect.getsource(seasons.Game))")).to_contain_text("def undo(")
    expect(notebook.run("seasons.Game??")).to_contain_text("def undo(")
    expect(notebook.run("import os; os.getcwd()")).to_contain_text("/drive")


def test_what_a_board_does_not_need_is_downloaded_when_it_is_imported(notebook):
    left_out = "{'numpy', 'gymnasium', 'jedi', 'prompt_toolkit'}"
    output = notebook.run(f"import seasons, sys; seasons.play(); {left_out} & {{*sys.modules}}")
    expect(output).to_contain_text("set()")
    answers = {
        "import gymnasium; gymnasium.make('seasons.gym:FourSeasons-v0').reset()": "redeals_left",
        "import seasons.cli, tarfile; seasons.cli.main.__module__": "seasons.cli",
        "import numpy; numpy.linalg.inv([[4]])": "0.25",
        "import doctest, pygments.lexers; pygments.lexers.get_lexer_by_name('c')": "CLexer",
        "get_ipython().kernel.complete('f = lambda: str(); f().spl', 26)": "splitlines",
        "import IPython.terminal.debugger as it; it.TerminalPdb": "debugger.TerminalPdb",
    }
    for code, answer in answers.items():
        expect(notebook.run(code)).to_contain_text(answer)


def test_the_tour(notebook):
    notebook.start_over(json.loads((NOTEBOOKS / "tour.ipynb").read_text("utf-8"))["cells"])
    assert notebook.run_all() == []
    notebook.run("board.game.play('draw')")
    followed = value(notebook, "board.move_number, slider.value, max(chances)")
    assert len(set(followed)) == 1
    notebook.page.evaluate(f"{PANEL}.content.scrollToItem(1)")
    TableDriver(notebook.output(1)).at_move(followed[0])


def test_table_words_and_inspect_are_in_view_together_on_a_laptop(notebook):
    notebook.run("print(*range(15), sep='\\n')")
    output = notebook.run(BOARD.format(1))
    table = TableDriver(output)
    expect(table.root).to_be_in_viewport(ratio=0.99)
    press(output, "Inspect")
    press(output, "Hint")
    expect(table.arrow).to_be_visible()
    inspected = [
        output.locator(".seasons-value", has_text=name) for name in (".tableau", ".legal_moves()")
    ]
    for part in (table.root, table.message, *inspected):
        expect(part).to_be_in_viewport(ratio=0.99)


def test_the_cards_of_every_panel_and_picture_can_be_read_beside_a_board(notebook):
    scenes = notebook_boards(notebook)
    with_cards = {"board", "How to win", "plain board", "game", "check"}
    assert_readable(notebook.page, scenes, with_cards)


def test_jupyterlabs_styles_leave_each_term_beside_its_meaning(notebook):
    board = notebook.run("import seasons\nseasons.play(1)").locator(".seasons-board")
    from_the_menu(board, "How to play")
    term = board.get_by_role("term").filter(has_text="Foundations")
    expect(term).to_be_visible()
    assert term.evaluate("(term) => term.scrollWidth <= term.clientWidth")
    assert term.evaluate("(term) => term.offsetTop === term.nextElementSibling.offsetTop")


def test_a_search_plays_back_and_shows_a_nodes_cards(notebook):
    output = notebook.run(SEARCH)
    viewer, cards = output.locator(".seasons-search"), output.locator(".seasons-search-cards")
    expect(viewer).to_contain_text("finished")
    expect(output.get_by_alt_text("A search tree")).to_be_hidden()
    viewer.get_by_role("application").press("ArrowRight")
    expect(viewer).to_contain_text("After JC-F")
    expect(cards).to_have_attribute("alt", re.compile("Clubs +JC"))
    viewer.get_by_role("slider").press("Home")
    expect(viewer.locator(".seasons-search-total")).to_have_text("1 position")
    press(viewer, "Play")
    expect(viewer).to_contain_text("finished")


def test_what_a_handler_prints_and_raises_shows_under_its_widget(notebook):
    output = notebook.run(FAULTY_BUTTON)
    notebook.run("len(In) - 1")
    later = notebook.cells()[-1]
    assert later["outputs"][0]["execution_count"] == later["execution_count"]
    for count in (1, 2):
        press(output, "Boom")
        expect(output).to_contain_text(re.compile(f"click {count}.*ZeroDivisionError", re.DOTALL))
    expect(output).not_to_contain_text("click 1")


def test_a_board_in_a_box_in_an_output_widget_shows_and_is_saved(notebook):
    code = """import seasons, ipywidgets as widgets
out = widgets.Output()
with out:
    display(widgets.HBox([seasons.play(1)]))
out"""
    output = notebook.run(code)
    expect(output.locator(".seasons-board")).to_be_visible()
    picture = output.get_by_alt_text("deal 1")
    expect(picture).to_be_attached()
    expect(picture).to_be_hidden()


def test_a_shared_link_leads_to_this_sites_play_page(notebook):
    notebook.run("import seasons\nfrom seasons.classroom import share_link")
    address, _, link = value(notebook, "share_link(seasons.Game(1, 'piles=6'))").partition("#game=")
    assert notebook.page.url.startswith(f"{address}jupyter/lab/")
    assert from_link(unquote(link)).rules.piles == 6


def test_a_game_through_the_board_from_its_deal_to_its_win(notebook):
    won = from_link(WINS[0])
    output = notebook.run(BOARD.format(won.number))
    table = TableDriver(output)
    table.play(*won.moves[:12])
    notebook.run(f"board.game.play(*{won.moves[12:-8]})")
    table.at_move(len(won.moves) - 8)
    table.play(*won.moves[-8:-2])
    press(output, "Finish")
    expect(table.message).to_contain_text("You won")
    assert value(notebook, "board.game.won")


def test_board_and_code_share_one_game(notebook, tmp_path):
    page = notebook.page
    page.set_viewport_size({"width": 1366, "height": 680})
    output = notebook.run(BOARD.format(1))
    table = TableDriver(output)
    board = page.locator(".seasons-board").bounding_box()
    assert board["height"] <= page.locator(".jp-Notebook").bounding_box()["height"]

    hint = seasons.hint(seasons.Game(1))
    press(output, "Hint")
    expect(table.arrow).to_have_attribute("data-move", hint.moves[0])
    expect(table.message).to_contain_text(hint.steps[0].text)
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

    from_the_menu(output, "Share")
    assert output.get_by_role("textbox", name="This deal").input_value().startswith("http")
    with page.expect_download() as download:
        press(output, "Download the record")
    game = seasons.load(download.value.path())
    assert game.moves == ("JC-F", "draw")
    game.play("7C-3")
    (tmp_path / "game.txt").write_text(seasons.dumps(game), encoding="utf-16")
    for _ in range(2):
        from_the_menu(output, "Your games")
        with page.expect_file_chooser() as chooser:
            output.get_by_role("button", name="Open a record").click()
        chooser.value.set_files(tmp_path / "game.txt")
        table.at_move(3)
        table.play("draw")


def test_set_up_a_position_by_dragging_and_play_it_by_ones_own_rule(notebook):
    notebook.page.set_viewport_size({"width": 1366, "height": 768})
    output = notebook.run(INVENTED)
    table = TableDriver(output)
    from_the_menu(output, "Set up a position")
    expect(table.message).to_contain_text("Setting up")
    output.get_by_role("combobox", name="Fetch").select_option("8 of spades")
    expect(table.card("8S")).to_have_attribute("data-place", "waste")
    for card, place in ("7H", "1"), ("JD", "5"), ("9H", "stock"):
        table.drag(card, place)
        table.idle()
    expect(output.get_by_label("As text")).to_have_value(
        re.compile("Pile 1: 2D 7H\n.*Stock: 9H", re.S)
    )
    text = output.get_by_label("As text")
    draft = text.input_value()
    text.fill(f"{draft} 7H")
    press(table.root, "Play from here")
    expect(table.message).to_contain_text("7H")
    expect(text).to_have_value(f"{draft} 7H")
    text.fill(draft)
    press(table.root, "Play from here")
    expect(table.message).to_contain_text(re.compile(r"0\smoves"))
    expect(table.message).not_to_contain_text("Setting up")
    table.play("8S-1", "draw", "9H-1")
    expect(notebook.run("print(*board.game.position.tableau[0])")).to_contain_text("2D 7H 8S 9H")

    said = notebook.run(NEVER_ENDING)
    expect(said).to_contain_text("whether 2C fits on AC, your function was still thinking")
    expect(said).to_contain_text("deal 7, move 1: the strategy was still thinking")
    plot = notebook.run("seasons.compare('rule-of-thumb', 'greedy', range(1, 11))")
    expect(plot.locator("img, svg").last).to_be_visible()


def test_a_refusal_shows_the_users_own_lines_and_none_of_ours(notebook):
    source = "import seasons\ndef fits(card, top):\n    return card.color\nseasons.Rules(fits=fits)"
    notebook.start_over([{"cell_type": "code", "source": source}])
    assert len(notebook.run_all()) == 1
    output = notebook.output(0)
    expect(output).to_contain_text(re.compile(r"-> 4 .*-> 3 .*asked whether AC fits", re.DOTALL))
    expect(output).not_to_contain_text("File ")


def test_the_notebook_leaves_the_boards_keys_alone(notebook):
    page = notebook.page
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


def test_a_game_from_the_play_page_is_usable_on_a_phone_and_resumes(phone, site_url):
    tree = seasons.Tree(seasons.Game(1))
    tree.root.comment = 'Not """ the end \\'
    phone.goto(f"{site_url}jupyter/lab/#record={quote(seasons.dumps(tree))}")
    table = TableDriver(phone)
    board = phone.locator(".seasons-board")
    expect(table.root).to_be_in_viewport(ratio=0.99)
    assert board.evaluate("one => one.scrollWidth <= one.clientWidth")
    assert board.bounding_box()["x"] + board.bounding_box()["width"] <= 360
    assert board.bounding_box()["width"] > 320
    table.touch_drag("JC", "C")
    table.at_move(1)
    table.tap("9H")
    table.tap("3")
    table.at_move(2)
    from_the_menu(board, "New deal")
    table.at_move(0)
    wait_until_stored(phone, "game-1.ipynb", "board.game = game = ")

    phone.reload()
    phone.get_by_text("import seasons").click()
    phone.keyboard.press("Shift+Enter")  # Before Python is up.
    TableDriver(phone).at_move(0)
    expect(phone.get_by_text("Select Kernel")).to_have_count(0)
    from_the_menu(board, "Your games")
    expect(board.get_by_role("dialog", name="Your games")).to_be_in_viewport(ratio=0.99)
    board.get_by_role("button", name="Deal 1 Four Seasons · 2 moves").click()
    table.at_move(2)
    from_the_menu(board, "Analyse")
    expect(table.root).to_contain_text('Not """ the end')


def test_the_manuals_embed_on_another_site_in_a_browser_that_gives_it_no_storage(
    site_url, tmp_path
):
    """The browser also lacks `AbortSignal.any`, as Safari does before 17.4."""
    iframe = re.search("<iframe.*</iframe>", (ROOT / "docs/site.md").read_text("utf-8"), re.S)[0]
    blog, profile = tmp_path / "blog", tmp_path / "profile"
    for folder in blog, profile / "Default":
        folder.mkdir(parents=True)
    (blog / "index.html").write_text(iframe.replace("https://example.org/seasons/", site_url))
    no_third_party_storage = {"profile": {"cookie_controls_mode": 1}}
    (profile / "Default" / "Preferences").write_text(json.dumps(no_third_party_storage))

    def read_the_blog():
        with Hosting(blog) as host, chromium_with_profile(str(profile)) as browser:
            browser.set_default_timeout(PATIENCE)
            browser.add_init_script("delete AbortSignal.any")
            page = browser.new_page()
            page.goto(host.url.replace("127.0.0.1", SCHOOL_HOST))
            embed = page.frames[1]
            embed.wait_for_function(
                "() => getComputedStyle(document.body, '::after').content.includes('Load')"
            )
            with pytest.raises(Error, match="SecurityError"):
                embed.evaluate("sessionStorage")
            table, board = TableDriver(embed), embed.locator(".seasons-board")
            table.place("stock").click()
            table.at_move(1)
            assert board.bounding_box()["y"] < 28
            console = embed.locator(":is(.cm-editor, .jp-InputPrompt, .jp-OutputPrompt):visible")
            assert console.count() == 0
            from_the_menu(board, "Choose a game")
            for part in board.get_by_role("dialog", name="Choose a game"), board:
                expect(part).to_be_in_viewport(ratio=0.99)

    with ThreadPoolExecutor() as threads:  # The shared Chromium's Playwright holds this thread.
        threads.submit(read_the_blog).result()


def test_a_monkey_on_both_boards_and_then_a_reload(notebook):
    page = notebook.page
    page.set_viewport_size({"width": 1280, "height": 1400})
    table = TableDriver(notebook.run(BOARD.format(7)))
    plain = notebook.run("seasons.play(board.game, plain=True)")
    expect(plain.get_by_role("button", name="Draw")).to_be_visible()
    buttons = ".seasons-plain-card, .seasons-tool:is([data-type=undo], [data-type=hint])"
    assert let_loose(table, seed=5, count=500, buttons=buttons) > 3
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
    replay = page.locator(".seasons-replay .seasons-table").first
    expect(replay).to_have_attribute("data-moves", "3")
    page.locator(".seasons-replay").first.press("ArrowLeft")
    expect(replay).to_have_attribute("data-moves", "2")


OWN_GAME = """\
from seasons.classroom import CardGame

def deal(deck):
    return {"stock": deck[1:], "1": deck[:1], "2": (), "3": ()}

def may_move(table, source, target):
    return source == "stock" or target != "stock"

def after(table, source, target):
    card = table[source][-1:] if target != "3" else ()
    return table | {source: table[source][:-1], target: table[target] + card}

game = CardGame(
    "Mine", ["1 2 3", "stock"], deal, may_move, lambda table: len(table["2"]) == 2, after, ["stock"]
)
board = game.play(1)
board"""


def test_a_pupils_own_game(notebook):
    output = notebook.run(OWN_GAME)
    table = TableDriver(output)
    sheet = output.frame_locator("iframe").locator("body")
    table.drag("JD", "3")
    expect(table.message).to_contain_text("JD vanish")
    press(output, "Step through")
    expect(sheet).to_contain_text("def after(")
    press(output, "Close")
    press(output, "Inspect")
    table.click("stock")  # It has a choice, so this picks its card up.
    table.click("2")
    table.at_move(1)
    expect(output.locator(".seasons-value[data-changed]")).to_have_count(2)
    table.drag("JD", "2")
    table.at_move(2)
    assert table.cards() == {"2": [seasons.Game(1).deck[-1], "JD"]}
    press(output, "Replay")
    expect(sheet).to_contain_text("stock → 2")
    link = value(notebook, "CardGame('Sound', game.layout, deal, may_move, game.won).link(1)")
    friend = notebook.page.context.new_page()
    friend.goto(link)
    assert TableDriver(friend).cards() == {"1": ["JD"]}
    friend.close()
