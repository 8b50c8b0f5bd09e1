"""What the lessons use: checks for exercises, pictures, puzzles and the saved study."""

from seasons import small_game
from seasons.classroom import study
from seasons.classroom.authoring.cases import exercise, load_cases
from seasons.classroom.card_games import CardGame
from seasons.classroom.checking import check, finished, long_run, on_screen, ready, step_through
from seasons.classroom.plots import bars, lines, rank_circle
from seasons.classroom.puzzles import puzzle, sample_positions
from seasons.classroom.warm_ups import warm_up
from seasons.widgets.outputs import share_link
from seasons.widgets.searches.seeing import label_node, see_search

__all__ = [
    "CardGame",
    "bars",
    "check",
    "exercise",
    "finished",
    "label_node",
    "lines",
    "load_cases",
    "long_run",
    "on_screen",
    "puzzle",
    "rank_circle",
    "ready",
    "sample_positions",
    "see_search",
    "share_link",
    "small_game",
    "step_through",
    "study",
    "warm_up",
]
