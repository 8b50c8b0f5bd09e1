"""What fits on what, as a picture: a row for each card that moves, a column for each top card."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby, permutations, product

from seasons.drawing.art import SUIT_SIGNS, corner_index
from seasons.drawing.svg import COLOURS, FAINT, INK, Drawing, drawing, group, line, shape, text
from seasons.engine import DECK, RANKS, SUITS, Card, Rules
from seasons.engine.rules import fit_table
from seasons.words.catalogue import ENGLISH, Catalogue
from seasons.words.rulebook import rulebook
from seasons.words.sentences import say, say_as

_SIDE, _MARGIN = 286, 46
_SUIT_LABELS = list(SUIT_SIGNS.values())
_BY_RANK = sorted(DECK, key=lambda card: card.rank)


def fits_picture(rules: Rules, catalogue: Catalogue = ENGLISH) -> Drawing:
    """As few squares as tell the whole truth: ranks, ranks and suits, or every pair of cards."""
    table, grid = fit_table(rules), partial(_grid, catalogue)
    fitting = {(card, top) for top, cards in table.items() for card in cards}
    ranks = {(card.rank - 1, top.rank - 1) for card, top in fitting}
    suits = {(SUITS.index(card.suit), SUITS.index(top.suit)) for card, top in fitting}

    def agrees(suits: set[tuple[int, int]]) -> bool:
        def implied(card: Card, top: Card) -> bool:
            pair = (SUITS.index(card.suit), SUITS.index(top.suit))
            return (card.rank - 1, top.rank - 1) in ranks and pair in suits

        return fitting == {pair for pair in permutations(DECK, 2) if implied(*pair)}

    labels = [corner_index(rank, catalogue) for rank in RANKS]
    height, beside = _MARGIN + _SIDE + 34, []
    if agrees(set(product(range(4), range(4)))):
        squares = grid(labels, 1, lambda *cell: cell in ranks)
        caption = say("A filled square fits, whatever the suits.")
    elif agrees(suits):
        squares = grid(labels, 1, lambda *cell: cell in ranks)
        suit_squares = grid(_SUIT_LABELS, 1, lambda *cell: cell in suits)
        beside = [group(suit_squares, transform=f"translate(0 {_MARGIN + _SIDE})")]
        height += _MARGIN + 88
        caption = say("A card fits if both its squares are filled.")
    else:
        squares = grid(labels, 4, lambda y, x: (_BY_RANK[y], _BY_RANK[x]) in fitting)
        caption = say("A filled dot fits. Suits run {suits}.", suits=" ".join(_SUIT_LABELS))
    width = _MARGIN + _SIDE + 8
    shapes = [*squares, *beside, text(width / 2, height - 16, catalogue.words(caption))]
    description = say("What fits on what. {rule}", rule=rulebook(rules)["Piles"])
    return drawing(width, height, shapes, catalogue.words(description))


def _grid(
    catalogue: Catalogue, labels: Sequence[str], parts: int, is_filled: Callable[[int, int], bool]
) -> list[str]:
    """Each label has `parts` rows and columns."""
    square = _SIDE / 13
    side, cell, count = square * len(labels), square / parts, parts * len(labels)
    middle, end = _MARGIN + side / 2, _MARGIN + side
    side_words = catalogue.words(say_as("beside a grid, read on above it", "This card"))
    top_words = catalogue.words(say_as("above a grid, after This card", "may go on"))
    shapes = [
        text(middle, 14, top_words, font_weight=600),
        text(12, middle, side_words, font_weight=600, transform=f"rotate(-90 12 {middle:g})"),
    ]
    for row in range(count):
        x = float(_MARGIN)
        for filled, run in groupby(is_filled(row, column) for column in range(count)):
            length, y = cell * len(list(run)), _MARGIN + row * cell
            if filled:
                shapes.append(shape("rect", x=x, y=y, width=length, height=cell, fill=COLOURS[0]))
            x += length
    for at in (_MARGIN + square * index for index in range(len(labels) + 1)):
        shapes += [line(_MARGIN, at, end, at, FAINT), line(at, _MARGIN, at, end, FAINT)]
    for index, label in enumerate(labels):
        at, ink = _MARGIN + square * (index + 0.5), "#c4122f" if label[0] in "♦♥" else INK
        shapes += [text(at, _MARGIN - 11, label, fill=ink), text(_MARGIN - 12, at, label, fill=ink)]
    return shapes
