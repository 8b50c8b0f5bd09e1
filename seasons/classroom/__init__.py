"""What the lessons use: checks for exercises, pictures, puzzles and the saved study."""

from seasons.classroom import study
from seasons.classroom.checking import check, ready
from seasons.classroom.plots import bars, lines, rank_circle
from seasons.classroom.puzzles import puzzle
from seasons.classroom.trees import search_tree

__all__ = ["bars", "check", "lines", "puzzle", "rank_circle", "ready", "search_tree", "study"]
