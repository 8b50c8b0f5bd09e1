"""Given a made-up language, neither board shows a word of English."""

import re
from base64 import b64decode
from html import unescape

import ipywidgets as widgets

from seasons import Game, strategies
from seasons.widgets.board import Board
from seasons.widgets.plain import PlainBoard
from tests.games import careless, easy_game
from tests.made_up_language import english_in, made_up
from tests.widgets.boards import walk
from tests.widgets.test_replays import unpacked


def words_in(html):
    """What a person sees or hears, in pictures too. Of Python and of records, only the comments."""
    html = re.sub(r"<(style|script).*?</\1>", "", html, flags=re.S)
    html = re.sub(
        r"<pre.*?</pre>", lambda code: " ".join(re.findall("# (.*)", code[0])), html, flags=re.S
    )
    pictures = (b64decode(data).decode() for data in re.findall(r'svg\+xml;base64,([^"]*)', html))
    labels = re.findall(r'(?:alt|aria-label|title)="([^"]*)"', html)
    return unescape(" ".join([re.sub(r"<[^>]*>", " ", html), *labels, *map(words_in, pictures)]))


def words_on(board):
    for widget in walk(board):
        yield from (getattr(widget, name, None) or "" for name in ("description", "tooltip"))
        if isinstance(widget, widgets.HTML):
            yield words_in(widget.value)


def assert_no_english(board):
    assert english_in(" ".join(words_on(board))) == []


def buttons(part):
    return [one for one in walk(part) if isinstance(one, widgets.Button)]


def with_class(board, name):
    return next(one for one in walk(board) if name in one._dom_classes)


def test_the_plain_board_from_a_refusal_and_a_hint_to_a_win():
    board = PlainBoard(Game(1), catalogue=made_up())
    for intent in [
        {"type": "move", "card": "7H", "to": "1"},
        {"type": "hint"},
        {"type": "tab", "tab": "python"},
    ]:
        board._handle_intent(intent)
        assert_no_english(board)
    for place in buttons(with_class(board, "seasons-plain"))[2:5]:
        place.click()
        assert_no_english(board)
    board.game = easy_game()[0]
    assert board.watch(strategies.greedy).game.won
    assert_no_english(board)
    board.close()


def test_the_replay_that_is_saved_with_the_notebook():
    text, html = Board(careless(), catalogue=made_up())._saved.bundle().values()
    frames = unpacked(html)["frames"]
    said = [frame[key] for frame in frames for key in ("name", "words")]
    said += [place["label"] for frame in frames for place in frame["state"]["places"]]
    assert english_in(" ".join([text, words_in(html), *said])) == []


def test_english_would_be_noticed_in_a_picture():
    assert "next" in english_in(words_in(Board(Game(1))._saved.bundle()["text/html"]))
