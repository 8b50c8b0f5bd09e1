"""The game itself. Read cards, moves, rules, table, position and game, in that order."""

from seasons.engine.cards import DECK, RANKS, SUITS, Card
from seasons.engine.errors import IllegalMoveError, NotationError, RecordError, SeasonsError
from seasons.engine.game import Game
from seasons.engine.moves import DRAW, REDEAL, Move
from seasons.engine.position import Position, View
from seasons.engine.rules import PRESETS, Rules

__all__ = [
    "DECK",
    "DRAW",
    "PRESETS",
    "RANKS",
    "REDEAL",
    "SUITS",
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
]
