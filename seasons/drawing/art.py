"""The drawings in `static/art.svg`, which `static/cards.js` reads in the same way.

A part is asked for by its id, and comes with every <use> replaced by what it names. In a name,
{rank} and {suit} stand for the card's, and {letter} for its rank as the reader's cards show it. A
card is 100 by 140, and its suit's colour is currentColor.

In a season, a part with data-from shows once the foundation has that many cards. One with
data-grows starts at that scale, and is full grown with the thirteenth card.
"""

from functools import cache
from importlib.resources import files
from xml.etree.ElementTree import Element, fromstring

from seasons.drawing.svg import element, group
from seasons.engine import RANKS, Card
from seasons.words.catalogue import ENGLISH, Catalogue

SUIT_SIGNS = {"C": "♣\ufe0e", "D": "♦\ufe0e", "H": "♥\ufe0e", "S": "♠\ufe0e"}  # not as emoji
LETTERS = "ABDFHJKQRV"
"""Those that are drawn for the corner of a card."""


def corner_index(rank: str, catalogue: Catalogue = ENGLISH) -> str:
    """One of `RANKS`, as the corner of a card shows it."""
    return catalogue.letters.get(rank, rank).replace("T", "10")


def short_name(card: Card, catalogue: Catalogue = ENGLISH) -> str:
    """As in the card's corner: "10♥"."""
    return corner_index(card[0], catalogue) + SUIT_SIGNS[card.suit]


def face(card: Card, *, covered: bool = False, figures: bool = True, letter: str = "") -> str:
    """Of a card that is covered from the right, only the index is drawn."""
    whole = ["index-across", "small-{rank}" if figures else "small-2"]
    ids = ["paper", "index-rank", *(["index-under"] if covered else whole)]
    colour = "#c81e2b" if card.colour == "red" else "#1c1f26"
    return group((part(each, card[0], card.suit, 0, letter) for each in ids), color=colour)


@cache
def part(name: str, rank: str = "", suit: str = "", cards: int = 0, letter: str = "") -> str:
    """The part with that id, without the names by which a style sheet could reach it.

    A season is drawn as it is when its foundation has `cards` cards. A card's corner shows its
    rank, unless another `letter` is given.
    """

    def copy(original: Element) -> str:
        if int(original.get("data-from", 0)) > cards:
            return ""
        attributes = {
            key: value
            for key, value in original.items()
            if key not in ("id", "href", "class") and not key.startswith("data-")
        }
        if start := float(original.get("data-grows", 0)):
            attributes["transform"] = f"scale({start + (1 - start) * cards / len(RANKS):.2f})"
        if named := original.get("href"):
            return group([part(named[1:], rank, suit, cards, letter)], **attributes)
        return element(original.tag.partition("}")[2], map(copy, original), **attributes)

    return copy(_parts()[name.format(rank=rank, suit=suit, letter=letter or rank)])


@cache
def _parts() -> dict[str | None, Element]:
    sheet = fromstring(files("seasons").joinpath("static/art.svg").read_bytes())
    return {each.get("id"): each for each in sheet.iter()}
