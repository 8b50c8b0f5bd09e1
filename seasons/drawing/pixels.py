"""The table as coloured dots, for programs that record a game as a video."""

from seasons.engine import RANKS, SUITS, Card
from seasons.engine.table import Table

Colour = tuple[int, int, int]

_FELT, _PAPER, _BACK = (44, 133, 96), (255, 255, 255), (37, 99, 184)
_INKS = {"red": (200, 30, 43), "black": (28, 31, 38)}
_WIDTH, _HEIGHT, _IN_A_ROW = 8, 14, 13
_SIGNS = """
.###. ####. ####. #...# ##### .#### ##### .###. .###. #.### ..### .###. #..#. .###. ..#.. ##.## ..#..
#...# ....# ....# #...# #.... #.... ....# #...# #...# #.#.# ...#. #...# #.#.. .###. .###. ##### .###.
##### .###. .###. ##### ####. ####. ...#. .###. .#### #.#.# ...#. #.#.# ##... ##### ##### ##### #####
#...# #.... ....# ....# ....# #...# ..#.. #...# ....# #.#.# #..#. #..#. #.#.. ##.## .###. .###. #####
#...# ##### ####. ....# ####. .###. ..#.. .###. ####. #.### .##.. .##.# #..#. ..#.. ..#.. ..#.. ..#..
""".strip().splitlines()  # noqa: E501
"""Each rank, and then each suit."""


def pixels(table: Table) -> list[list[Colour]]:
    """Rows of dots, always as many for the same rules.

    The top row of cards is the stock, the waste and the foundations. Each pile has a row below,
    which shows its top 13 cards.
    """
    homes = [pile[-1] if pile else None for pile in table.foundations]
    waste = [*table.waste[-7:], *[None] * 8][:8]
    rows = [[None, *waste, *homes], *(pile[-_IN_A_ROW:] for pile in table.tableau)]
    dots = [[_FELT] * (_WIDTH * _IN_A_ROW + 1) for _ in range(_HEIGHT * len(rows) + 1)]

    def paint(row: int, column: int, card: Card | None) -> None:
        for y, line in enumerate(_face(card) if card else [[_BACK] * 7] * 13):
            left = 1 + _WIDTH * column
            dots[1 + _HEIGHT * row + y][left : left + len(line)] = line

    if table.stock_size:
        paint(0, 0, None)
    for row, cards in enumerate(rows):
        for column, card in enumerate(cards):
            if card:
                paint(row, column, card)
    return dots


def _face(card: Card) -> list[list[Colour]]:
    signs = (card.rank - 1, len(RANKS) + SUITS.index(card.suit))
    rank, suit = ([row.split()[sign] for row in _SIGNS] for sign in signs)
    rows = [".....", *rank, ".....", *suit, "....."]
    return [[_INKS[card.colour] if dot == "#" else _PAPER for dot in f".{row}."] for row in rows]
