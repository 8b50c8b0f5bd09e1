"""Replays with no kernel: as a file, in nbconvert's page, and from the play page's Share."""

import nbformat
from nbclient import NotebookClient
from nbconvert import HTMLExporter
from playwright.sync_api import expect

import seasons
from seasons.formats.links import to_link
from tests.browser.lab import press
from tests.browser.table_driver import READ_TABLE, laid_out
from tests.browser.visitor import PHONE

COMMENT = "<img src=x> costs $1 or $2"


def annotated():
    tree = seasons.Tree.loads("Seasons record 3\nDeal: 1\nMoves: JC-F (draw draw) draw 7C-3")
    tree.root.children[1].comment = COMMENT
    return tree


def assert_shows(replay, node):
    table = replay.locator(".seasons-table")
    expect(table).to_have_attribute("data-moves", str(node.number))
    assert table.evaluate(READ_TABLE) == laid_out(node.position)


def test_a_file_from_share_plays_by_buttons_slider_and_keys(visit, site_url, tmp_path):
    tree, path = annotated(), tmp_path / "replay.html"
    page = visit(site_url).new_page()
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(f"{site_url}#game={to_link(tree)}")
    page.wait_for_selector("body[data-status=ready]")
    press(page, "Menu")
    press(page, "Share")
    assert [url for url in requests if "replay" in url] == []
    with page.expect_download() as download:
        press(page, "Download a replay")
    download.value.save_as(path)

    page = visit(path.as_uri(), reduced_motion="reduce", **PHONE).new_page()
    page.goto(path.as_uri())
    replay, main, other = page.locator(".seasons-replay"), tree.main_line, tree.root.children[1]
    assert_shows(replay, main[0])
    expect(replay.get_by_role("slider")).to_be_in_viewport(ratio=1)
    keys = {"ArrowRight": main[1], "ArrowDown": other, "End": other.children[0], "Home": main[0]}
    for key, node in keys.items():
        page.keyboard.press(key)
        assert_shows(replay, node)
    expect(replay.locator(".seasons-replay-comment")).to_have_text(COMMENT)
    press(replay, "Next")
    assert_shows(replay, main[1])
    press(replay, "Play")
    assert_shows(replay, main[-1])
    press(replay, "Back")
    assert_shows(replay, main[-2])
    replay.get_by_role("slider").fill("1")
    assert_shows(replay, main[1])

    page = visit(path.as_uri(), java_script_enabled=False).new_page()
    page.goto(path.as_uri())
    expect(page.get_by_role("img", name="deal 1")).to_be_visible()


def test_nbconverts_page_has_a_replay_for_a_tree_and_for_each_board(visit, tmp_path):
    cells = [
        f"import seasons\ntree = seasons.Tree.loads({seasons.dumps(annotated())!r})\ntree",
        "board = seasons.play(1)\nboard",
        "seasons.play(board.game, plain=True)",
        "from ipywidgets import HBox, VBox\nVBox([HBox([seasons.play(board.game)])])",
        "board.game.play('JC-F', 'draw')",
    ]
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, cells)])
    NotebookClient(notebook, timeout=300).execute()
    (path := tmp_path / "export.html").write_text(
        HTMLExporter().from_notebook_node(notebook)[0], "utf-8"
    )
    visitor = visit(path.as_uri(), reduced_motion="reduce", offline=True)
    visitor.tolerate("https://|require")  # The page asks others for its own scripts.
    page = visitor.new_page()
    page.goto(path.as_uri())
    replays, main = page.locator(".seasons-replay"), annotated().main_line
    expect(replays).to_have_count(4)
    for replay, at in zip(replays.all(), [0, 2, 2, 2], strict=True):
        assert_shows(replay, main[at])
    press(replays.last, "Back")
    assert_shows(replays.last, main[1])
