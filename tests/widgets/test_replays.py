"""What a replay holds. `tests/browser/test_replay.py` plays one."""

import json
import re
import zlib
from base64 import b64decode

import pytest
from ipywidgets.embed import dependency_state

import seasons
from seasons import Game, SeasonsError, Tree
from seasons.formats.links import from_link
from tests.card_games import GOLF
from tests.engine.test_daily import WINS


def unpacked(html):
    return json.loads(zlib.decompress(b64decode(re.search('"packed":"(.*?)"', html)[1])))


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_whole_game_is_one_small_file(tmp_path, language):
    game = from_link(max(WINS, key=len))
    seasons.replay(game, language=language).save(path := tmp_path / "game.html")
    assert path.stat().st_size < 300_000
    assert len(unpacked(path.read_text("utf-8"))["frames"]) == len(game.moves) + 1


@pytest.mark.parametrize("rules", ["four-seasons", "czarina", "florentine", "draw=3"])
def test_it_is_the_same_whatever_the_order_of_the_unturned_cards(rules):
    deck = Game(1).deck
    games = [Game(cards, rules) for cards in (deck, deck[:20] + deck[:19:-1])]
    for game in games:
        game.play("JC-F", "draw", "draw")
    assert games[0].position != games[1].position
    assert len({seasons.replay(game).page() for game in games}) == 1


def test_a_tree_shows_as_a_replay_whose_comments_stay_text():
    tree = Tree.loads("Seasons record 3\nDeal: 1\nMoves: JC-F (draw) draw")
    tree.root.children[1].comment = comment = "</script><script>1</script>"
    html = tree._repr_html_()
    frames = unpacked(html)["frames"]
    shape = [(frame["parent"], frame["level"], frame["comment"]) for frame in frames]
    assert shape == [(-1, 0, ""), (0, 0, ""), (0, 1, comment), (1, 0, "")]
    assert (comment in html, "<img" in html) == (False, True)


def test_a_replay_is_of_the_game_as_it_was_and_of_nothing_else():
    game = Game(1)
    replay = seasons.replay(game)
    game.play("draw")
    assert len(replay.frames) == 1
    with pytest.raises(SeasonsError, match="617"):
        seasons.replay(617)


def test_a_tree_too_long_for_a_replay_shows_as_a_picture():
    game = Game(1)
    game.play("JC-F", *["2D-3", "2D-1"] * 10_000)
    with pytest.raises(SeasonsError, match="20,000"):
        seasons.replay(game)
    html = Tree(game)._repr_html_()
    assert ("<img" in html, "<script" in html) == (True, False)


def test_a_game_of_ones_own_has_the_same_limit_and_its_board_still_opens(monkeypatch):
    monkeypatch.setattr("seasons.widgets.replays.MOST_MOVES", 1)
    board = GOLF.play(617)
    for _ in range(2):
        board.game.play("stock", "waste")
    with pytest.raises(SeasonsError, match="at most"):
        seasons.replay(board.game)
    assert board.get_state()["_packed_replay"] == ""


def test_a_board_saves_a_replay_that_opens_where_the_game_stands():
    board = seasons.play(1)
    assert "<script" not in board._saved.bundle()["text/html"]
    board.game.play("JC-F", "draw", "draw")
    board.move_number = 2
    saved = unpacked(board._saved.bundle()["text/html"])
    assert (len(saved["frames"]), saved["opensAt"]) == (4, 2)
    embedded = dependency_state([board])[board.model_id]["state"]
    assert embedded["_esm"]
    assert unpacked(f'"packed":"{embedded["_packed_replay"]}"') == saved
