"""The manual's three example games, and ways to change one."""

from pathlib import Path
from runpy import run_path

from seasons.classroom import CardGame

EXAMPLES = Path(__file__).resolve().parents[1] / "docs" / "examples"


def example(name):
    return run_path(str(EXAMPLES / f"{name}.py"))["game"]


GOLF, BLACK_HOLE, FOUR_SEASONS = map(example, ("golf", "black_hole", "four_seasons"))


def changed(game, **parts):
    names = ("name", "layout", "deal", "may_move", "won", "after", "face_down")
    return CardGame(**{name: getattr(game, name) for name in names} | parts)


def one_move_game(**parts):
    """It is won by a move from "a" to "b"."""
    usual = {
        "name": "Easy",
        "layout": ["a b c"],
        "deal": lambda deck: {"a": deck[:1], "b": (), "c": deck[1:]},
        "may_move": lambda table, source, target: (source, target) == ("a", "b"),
        "won": lambda table: not table["a"],
    }
    return CardGame(**usual | parts)
