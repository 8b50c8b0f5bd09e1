"""The board in marimo, which draws anywidgets alone, and each in a shadow root."""

import socket
import time
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from tests.browser.lab import from_the_menu, press
from tests.browser.servers import notebook_server
from tests.browser.table_driver import TableDriver

NOTEBOOK = """\
import marimo

app = marimo.App()


@app.cell
def _():
    import seasons

    board = seasons.play(1)
    board.observe(lambda change: board.annotate(labels={"stock": change.new}), "move_number")
    board
    return
"""


@pytest.fixture
def address(tmp_path):
    (tmp_path / "board.py").write_text(NOTEBOOK)
    with socket.create_server(("127.0.0.1", 0)) as free:
        host, port = free.getsockname()
    options = f"run board.py --headless --no-token --host {host} --port {port}"
    with notebook_server("marimo", options, tmp_path) as process:
        while process.poll() is None:
            with suppress(OSError), socket.create_connection((host, port)):
                break
            time.sleep(0.1)
        yield f"http://{host}:{port}/"


def test_play_a_hint_a_handler_and_the_menu(address, visit):
    page = visit(address, reduced_motion="reduce").new_page()
    page.goto(address)
    board = page.locator(".seasons-board")
    table = TableDriver(board)
    table.play("JC-F")
    page.keyboard.press("d")
    expect(board.locator(".seasons-own-label")).to_have_text("2")
    expect(board.get_by_role("status").filter(has_text="Stock: 2")).to_be_attached()
    press(board, "Hint")
    expect(table.arrow).to_be_visible()
    from_the_menu(board, "Choose a game")
    board.get_by_role("radio", name="Czarina").check()
    board.get_by_role("textbox").fill("617")
    press(board, "Deal")
    expect(table.message).to_contain_text("Czarina · deal 617")
