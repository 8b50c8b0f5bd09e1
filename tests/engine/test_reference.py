"""The engine against the output of other programs."""

import json

from seasons import Game, Rules


def lines(path):
    found = path.read_text().splitlines()
    assert found
    return found


def test_deals(reference):
    for number, *deck in map(str.split, lines(reference / "deals.txt")):
        assert list(Game(number).deck) == deck


def test_games_judged_by_pysolfc(reference):
    for record in map(json.loads, lines(reference / "pysolfc-games.jsonl")):
        game = Game(record["deal"], Rules(**record["rules"]))
        game.play("draw")
        for legal, move in record["steps"]:
            assert sorted(game.legal_moves()) == sorted(legal.split())
            game.play(move)
        assert game.won == record["won"]


def test_wins(reference):
    for number, *moves in map(str.split, lines(reference / "wins.txt")):
        game = Game(number)
        game.play(*moves)
        assert game.won
