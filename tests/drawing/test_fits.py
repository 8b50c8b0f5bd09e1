import random
from itertools import permutations
from xml.etree import ElementTree

import pytest

from seasons import Rules
from seasons.drawing.fits import fits_picture
from seasons.engine import DECK, SUITS
from tests.games import one_up_or_down, random_fits

SVG = "{http://www.w3.org/2000/svg}"


def filled(element, cell):
    """The (row, column) of each filled cell of a grid."""
    boxes = [
        [float(rect.get(name)) for name in ("x", "y", "width")]
        for rect in element.findall(f"{SVG}rect[@x]")
    ]
    return {
        (round((y - 46) / cell), round((x - 46) / cell) + step)
        for x, y, width in boxes
        for step in range(round(width / cell))
    }


@pytest.mark.parametrize(
    ("fits", "caption"),
    [
        (one_up_or_down, "whatever the suits"),
        (lambda card, top: card.rank < top.rank and (card.suit == "H" or top.suit == "C"), "both"),
        (random_fits(random.Random(1)), "A filled dot"),
    ],
)
def test_the_picture_read_as_its_caption_says_is_the_rule(fits, caption):
    rules = Rules(fits=fits)
    picture = ElementTree.fromstring(fits_picture(rules).svg)
    assert caption in "".join(picture.itertext())
    suit_grid = picture.find(f"{SVG}g")
    ranks, dots = filled(picture, 22), filled(picture, 5.5)
    suits = None if suit_grid is None else filled(suit_grid, 22)
    for card, top in permutations(DECK, 2):
        (a, b), (c, d) = (card.rank - 1, top.rank - 1), map(SUITS.index, (card.suit, top.suit))
        shown = (a, b) in ranks and (suits is None or (c, d) in suits)
        if "dot" in caption:
            shown = (4 * a + c, 4 * b + d) in dots
        assert shown == rules.fits(card, top)
