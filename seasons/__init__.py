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
from seasons.formats.records import dumps, load, loads, save
from seasons.formats.tree import Tree
from seasons.illustrated import Illustrated

if TYPE_CHECKING:
    from seasons import ai
    from seasons.analysis.explain.hints import Hint, hint, plans
    from seasons.analysis.explain.why import Answer, why
    from seasons.analysis.review.report import Review, review
    from seasons.analysis.second_opinion import solve
    from seasons.analysis.simulation import strategies
    from seasons.analysis.simulation.comparison import Comparison, compare
    from seasons.analysis.simulation.games import simulate
    from seasons.analysis.simulation.referee import Strategy, StrategyError
    from seasons.analysis.simulation.results import Simulation
    from seasons.analysis.solver.verdicts import Solution
    from seasons.widgets.board import play
    from seasons.widgets.replays import replay

__version__ = "4.0.0"

__all__ = [
    "Answer",
    "Card",
    "Comparison",
    "Game",
    "Hint",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Position",
    "RecordError",
    "Review",
    "Rules",
    "SeasonsError",
    "Simulation",
    "Solution",
    "Strategy",
    "StrategyError",
    "Tree",
    "View",
    "ai",
    "compare",
    "dumps",
    "hint",
    "load",
    "loads",
    "plans",
    "play",
    "replay",
    "review",
    "save",
    "simulate",
    "solve",
    "strategies",
    "why",
]

# These load on first use, so that `import seasons` is quick in a browser.
_HOMES = {
    "Answer": "seasons.analysis.explain.why",
    "Comparison": "seasons.analysis.simulation.comparison",
    "Hint": "seasons.analysis.explain.hints",
    "Review": "seasons.analysis.review.report",
    "Simulation": "seasons.analysis.simulation.results",
    "Solution": "seasons.analysis.solver.verdicts",
    "Strategy": "seasons.analysis.simulation.referee",
    "StrategyError": "seasons.analysis.simulation.referee",
    "compare": "seasons.analysis.simulation.comparison",
    "hint": "seasons.analysis.explain.hints",
    "plans": "seasons.analysis.explain.hints",
    "play": "seasons.widgets.board",
    "replay": "seasons.widgets.replays",
    "review": "seasons.analysis.review.report",
    "simulate": "seasons.analysis.simulation.games",
    "solve": "seasons.analysis.second_opinion",
    "why": "seasons.analysis.explain.why",
}

if not TYPE_CHECKING:  # A type checker would take this to mean that every name exists.

    def __getattr__(name: str) -> object:
        if name == "ai":
            return import_module("seasons.ai")
        if name == "strategies":
            return import_module("seasons.analysis.simulation.strategies")
        if name in _HOMES:
            return getattr(import_module(_HOMES[name]), name)
        raise AttributeError(f"module 'seasons' has no attribute {name!r}")


def _picture(shown: Game | Position | View) -> str:
    from seasons.drawing.position import picture

    return picture(shown.position if isinstance(shown, Game) else shown)


def _html(shown: Illustrated) -> str:
    return str(import_module("seasons.widgets.cells").as_html(shown))


def _traceback(error: SeasonsError) -> list[str]:
    # Imported by name, so that the play page, which has no IPython, is built without it.
    return list(import_module("seasons.widgets.cells").brief_traceback(error))


# How things show in a notebook is attached here, since the engine knows no drawing.
for _drawn in (Game, Position, View):
    setattr(_drawn, "_repr_svg_", _picture)  # noqa: B010
setattr(Illustrated, "_repr_html_", _html)  # noqa: B010
setattr(SeasonsError, "_render_traceback_", _traceback)  # noqa: B010


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
