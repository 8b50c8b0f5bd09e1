"""A still picture of the table, as SVG."""

from cmath import phase
from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import ceil, degrees, floor
from typing import NamedTuple

from seasons.drawing import svg
from seasons.drawing.art import face, part, short_name
from seasons.drawing.places import Place, columns, ends, places
from seasons.drawing.svg import document, element, group, shape, text
from seasons.engine import Card, Move, Position
from seasons.engine.table import Table
from seasons.words.cards import rank_name
from seasons.words.catalogue import ENGLISH, Catalogue
from seasons.words.sentences import say, say_as

# In the units of a card, which is 100 by 140.
_MARGIN, _PADDING, _STRIP, _TAB, _ROW = 14, 14, 36, 26, 168
_CAPTION, _AIM = 143, 85
"""How far down a corner its caption stands, and how far down a card an arrow points."""
_SCALE = 0.56
_FELT, _EDGE, _INK = "#2c8560", "#19573f", "#fff"
_DARK = "#14202e"
POOR, BETTER = "#ff6b57", "#ffd25e"
ARROWS_KEY = say("The red arrow, marked ✕, is the poor move. The gold ones are the better way.")
_MOST_ARROWS = 3
_LABEL_SHARES = (0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1)
"""How far along its arrow a label may stand, best first."""
_CLEARANCE = 38

Point = tuple[float, float]


class Arrow(NamedTuple):
    """Between two places, which are named by their ids."""

    source: str
    target: str
    colour: str
    label: str = ""


Letters = Mapping[str, str]


def picture(table: Table, arrows: Sequence[Arrow] = (), catalogue: Catalogue = ENGLISH) -> str:
    """The cross, with the stock and the whole waste below it, and a description in text.

    With arrows it is a diagram, which leaves out the scenery and the court's figures.
    """
    everywhere, plain, words = places(table), bool(arrows), catalogue.words
    edges = [0, *accumulate(_column_width(everywhere, each) for each in range(columns(table)))]
    width, waste_left = edges[-1], 100 + 2 * _PADDING
    per_row = (width - waste_left - _PADDING - 100) // _STRIP + 1
    height = _ROW * (4 + max(0, len(table.waste) - 1) // per_row) + 20

    upright = {"x": edges[1], "width": edges[-2] - edges[1]}
    shapes = [
        shape("rect", height=3 * _ROW, rx=16, fill=_FELT, **upright),
        shape("rect", y=_ROW, width=width, height=_ROW, rx=16, fill=_FELT),
    ]
    tops: dict[str, Point] = {}
    writing: list[Point] = []
    for place in everywhere:
        column, last = place["column"], max(0, len(place["cards"]) - 1)
        x: float
        y, row, along = place["row"] * _ROW + _PADDING, 0, 0
        if place["kind"] == "foundation":
            left, right = edges[int(column)], edges[int(column) + 1]
            x = right - _PADDING - 100 if column else _PADDING
            middle = (left + x) / 2 if column else (x + 100 + right) / 2
            corner = _corner(place, right - left, x - left, middle - left, plain, catalogue.letters)
            label = text(middle - left, _CAPTION, words(caption(place, catalogue)), fill=_INK)
            shapes.append(_at(left, y - _PADDING, corner, label))
            writing += [(middle + aside, y + _CAPTION - _PADDING) for aside in (-34, 0, 34)]
        elif place["kind"] == "pile":
            middle = (edges[floor(column)] + edges[ceil(column) + 1]) / 2
            x, along = middle + (_TAB - 100 - _STRIP * last) / 2, last
            shapes.append(_at(x, y, _pile(place, plain, catalogue.letters)))
            writing.append((x - _TAB / 2, y + 70))
        else:
            x, y = _PADDING if place["kind"] == "stock" else waste_left, 3 * _ROW + _PADDING
            row, along = divmod(last, per_row)
            label = text(2, 157, words(caption(place, catalogue)), "start", fill=_INK)
            shapes.append(
                _at(x, y, _stock_or_waste(place, per_row, plain, catalogue.letters), label)
            )
        tops[place["id"]] = x + along * _STRIP + 50, y + row * _ROW + _AIM
        writing += [(x + each * _STRIP + 18, y + row * _ROW + 22) for each in range(along + 1)]
    for index, each in enumerate(arrows):
        earlier = sum(set(other[:2]) == set(each[:2]) for other in arrows[:index])
        start, end = tops[each.source], tops[each.target]
        if each.source == "waste" and each.target != "stock":
            start = _way_out_of_the_waste(start, end)
        shapes.append(arrow(start, end, 36 + 80 * earlier, each.colour, each.label, writing))

    width, height = width + 2 * _MARGIN, height + 2 * _MARGIN
    title = say("Solitaire table, base rank {rank}", rank=rank_name(table.base_rank))
    children = [
        shape("title", words(title)),
        shape("desc", description(table, catalogue)),
        shape("rect", width=width, height=height, rx=24, fill=_EDGE),
        _at(_MARGIN, _MARGIN, *shapes),
    ]
    size = {"width": round(width * _SCALE), "height": round(height * _SCALE)}
    return document(width, height, children, font_size=21, **size)


def image_tag(table: Table, description: str, catalogue: Catalogue = ENGLISH) -> str:
    """The picture as HTML."""
    return svg.image_tag(picture(table, catalogue=catalogue), description)


def description(table: Table, catalogue: Catalogue) -> str:
    """The table in text. Its own text is English, so other readers get each place's label."""
    if catalogue.language == ENGLISH.language:
        return str(table)
    return "\n".join(catalogue.words(place["label"]) for place in places(table))


def caption(place: Place, catalogue: Catalogue) -> str:
    """What is written by a foundation, the stock or the waste."""
    if place["kind"] == "stock":
        return say("Stock: {count}", count=place["count"])
    if place["kind"] != "foundation":
        return place["name"]
    if place["wants"]:
        return say("next {card}", card=short_name(place["wants"], catalogue))
    return say_as("of a foundation", "full")


def _way_out_of_the_waste(top: Point, end: Point) -> Point:
    """Right of the card's rank, and the higher the flatter the arrow, so that it hides no rank."""
    x, y = top
    return x + 32, y - min(_AIM, 40 + abs(end[0] - x) / 4)


def _column_width(everywhere: list[Place], column: int) -> int:
    piles = [each for each in everywhere if each["kind"] == "pile"]
    lengths = [len(pile["cards"]) for pile in piles if abs(pile["column"] - column) < 1]
    return 100 + _TAB + 2 * _PADDING + _STRIP * (max([3, *lengths]) - 1)


def _corner(
    place: Place, width: int, card_left: float, middle: float, plain: bool, letters: Letters
) -> str:
    """A foundation at the outer side, and its season beside it, centred on `middle`."""
    suit, cards, wants = place["id"], place["cards"], place["wants"]
    shapes = []
    if not plain:
        season = group([part(f"season-{suit}", "", suit, len(cards))], transform="scale(1.2)")
        box = {"x": 4, "y": 4, "width": width - 8, "height": _ROW - 8}
        shapes.append(element("svg", [_at(middle - 64, 6, season)], **box))
        # A rim in the table's colour rounds the view's corners.
        shapes.append(shape("rect", rx=16, fill="none", stroke=_EDGE, stroke_width=8, **box))
    if cards:
        top = _fan(cards[-1:], plain, letters)
    else:
        rank = str(wants)[0]
        top = group([_outline(0.45), part("ghost", letters.get(rank, rank), suit)], color=_INK)
    return group([*shapes, _at(card_left, _PADDING, top)])


def _pile(place: Place, plain: bool, letters: Letters) -> str:
    tab = shape("path", d=f"M0 50h-{_TAB - 8}q-8 0-8 8v24q0 8 8 8H0Z", fill="#ead9a6")
    number = text(-_TAB / 2, 73, place["id"], fill="#2b2530", font_weight="bold")
    return group([tab, number, _outline(0.12), _fan(place["cards"], plain, letters)])


def _stock_or_waste(place: Place, per_row: int, plain: bool, letters: Letters) -> str:
    cards, count = place["cards"], place["count"]
    shapes = [_outline(0.12)]
    for row, start in enumerate(range(0, len(cards), per_row)):
        shapes.append(_at(0, row * _ROW, _fan(cards[start : start + per_row], plain, letters)))
    if place["kind"] == "stock":
        shapes.append(part("plain-back" if plain else "back") if count else "")
    return group(shapes)


def _fan(cards: list[Card], plain: bool, letters: Letters) -> str:
    faces = (
        face(card, covered=card != cards[-1], figures=not plain, letter=letters.get(card[0], ""))
        for card in cards
    )
    return group(_at(index * _STRIP, 0, each) for index, each in enumerate(faces))


def _outline(shade: float) -> str:
    edge = {"stroke": _INK, "stroke_opacity": ".4", "stroke_width": "2"}
    return shape("rect", x=1, y=1, width=98, height=138, rx=8, fill_opacity=str(shade), **edge)


def _at(x: float, y: float, *children: str) -> str:
    return group(children, transform=f"translate({x:g} {y:g})")


def arrow(
    start: Point, end: Point, bend: float, colour: str, label: str, writing: list[Point]
) -> str:
    """It curves, so that two with the same ends stay apart.

    The label slides along it, to keep clear of the `writing`, and is added to that.
    """
    # As complex numbers, points add like vectors, and `* 1j` is a quarter turn.
    tail, tip = complex(*start), complex(*end)
    if tail == tip:
        return ""
    aside = _unit(tip - tail) * 1j
    if (aside.imag, aside.real) < (0, 0):  # It sags, to keep clear of the cards' indexes.
        aside = -aside
    pull = (tail + tip) / 2 + aside * bend
    heading = _unit(tip - pull)
    tail, neck = tail + 18 * _unit(pull - tail), tip - 52 * heading
    curve = f"M{_written(tail)}Q{_written(pull)} {_written(neck)}"
    turned = f"translate({_written(neck)}) rotate({degrees(phase(heading)):.0f})"
    shapes = [
        shape("path", d=curve, fill="none", stroke_width=17, stroke_linecap="round"),
        shape("path", d="M0-21 36 0 0 21Z", transform=turned, stroke_width=3),
        shape("path", d=curve, fill="none", stroke=colour, stroke_width=11, stroke_linecap="round"),
    ]
    if label:
        along = [(1 - t) ** 2 * tail + 2 * t * (1 - t) * pull + t**2 * neck for t in _LABEL_SHARES]
        spot = max(along, key=lambda point: _room(point, writing))
        x, y, width = spot.real, spot.imag, 22 + 18 * len(label)
        writing.append((x, y))
        shapes += [
            shape("rect", x=x - width / 2, y=y - 20, width=width, height=40, rx=20, fill=_DARK),
            text(x, y + 5, label, fill="#fff", stroke="none", font_size=28, font_weight="bold"),
        ]
    return group(shapes, fill=colour, stroke=_DARK, stroke_linejoin="round")


def _room(point: complex, writing: list[Point]) -> float:
    return min([_CLEARANCE, *(abs(point - complex(*each)) for each in writing)])


def _unit(vector: complex) -> complex:
    return vector / abs(vector)


def _written(point: complex) -> str:
    return f"{point.real:.0f} {point.imag:.0f}"


def mistake_picture(
    position: Position, played: Move, better: Sequence[Move], catalogue: Catalogue = ENGLISH
) -> str:
    poor = Arrow(*ends(position, played), POOR, "✕")
    return picture(position, [poor, *line_arrows(position, better)], catalogue)


def line_arrows(position: Position, line: Sequence[Move]) -> list[Arrow]:
    """A line's first moves, numbered. Its closing draw goes without saying."""
    arrows, here = [], position
    moves = ([move for move in line if move.card] or list(line))[:_MOST_ARROWS]
    for number, move in enumerate(moves, start=1):
        arrows.append(Arrow(*ends(here, move), BETTER, str(number) if moves[1:] else "✓"))
        here = here.after(move)
    return arrows
