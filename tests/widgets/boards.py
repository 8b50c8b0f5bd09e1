"""Working either board from Python, as its page does. With no event loop, work is done at once."""

import json
import random

import ipywidgets as widgets
import pytest

from tests.received import received

either_board = pytest.mark.parametrize("plain", [False, True], ids=["table", "plain"])


def shown(board, part="state"):
    return received(json.loads(board._shown_json))[part]


def send(board, kind, **fields):
    """Every intent must be answered, or the table waits."""
    intent = {"type": kind, "id": str(random.random()), "revision": shown(board)["revision"]}
    board._handle_custom_msg(intent | fields, [])
    assert shown(board)["ack"] == intent["id"]


def ask(board, question, argument=None):
    replies = []
    board.send = replies.append
    board._handle_custom_msg({"id": "a", "ask": question, "argument": argument}, [])
    del board.send
    return received(json.loads(replies[0]["reply"]))


def walk(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from walk(child)


def find(board, kind, label=None):
    found = (one for one in walk(board) if isinstance(one, kind))
    return next(one for one in found if label is None or one.description == label)


def press(board, *labels):
    for label in labels:
        find(board, widgets.Button, label).click()


def touch(board, *names):
    for name in names:
        buttons = (one for one in walk(board) if isinstance(one, widgets.Button))
        next(one for one in buttons if one.tooltip.startswith(name)).click()


def text(board):
    return " ".join(one.value for one in walk(board) if isinstance(one, widgets.HTML))
