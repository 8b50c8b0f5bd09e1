"""Four Seasons solitaire and its cross-shaped relatives.

>>> import seasons
>>> game = seasons.Game(617)
>>> game.play("draw")
>>> game.position.waste
('2D',)
"""

from importlib import import_module
from typing import TYPE_CHECKING

from seasons.engine import (
    Card,
    Game,
    IllegalMoveError,
    Move,
    NotationError,
    Position,
    RecordError,
    Rules,
    SeasonsError,
    View,
)
from seasons.engine.files import load, save
from seasons.engine.records import dumps, loads

if TYPE_CHECKING:
    from seasons.analysis import strategies
    from seasons.analysis.coach import hint
    from seasons.analysis.review import review
    from seasons.analysis.simulation import simulate
    from seasons.analysis.solver import solve
    from seasons.ui.notebook import play

__version__ = "1.0.0"

__all__ = [
    "Card",
    "Game",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Position",
    "RecordError",
    "Rules",
    "SeasonsError",
    "View",
    "dumps",
    "hint",
    "load",
    "loads",
    "play",
    "review",
    "save",
    "simulate",
    "solve",
    "strategies",
]

# These load on first use, so that `import seasons` is quick in a browser.
_HOMES = {
    "hint": "seasons.analysis.coach",
    "play": "seasons.ui.notebook",
    "review": "seasons.analysis.review",
    "simulate": "seasons.analysis.simulation",
    "solve": "seasons.analysis.solver",
}

if not TYPE_CHECKING:  # A type checker would take this to mean that every name exists.

    def __getattr__(name: str) -> object:
        if name == "strategies":
            return import_module("seasons.analysis.strategies")
        if name in _HOMES:
            return getattr(import_module(_HOMES[name]), name)
        raise AttributeError(f"module 'seasons' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
