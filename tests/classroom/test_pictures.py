from xml.etree import ElementTree

import pytest

from seasons import SeasonsError
from seasons.classroom import bars, lines, puzzle, rank_circle
from seasons.engine import DECK

SVG = "{http://www.w3.org/2000/svg}"


def found(drawing, tag):
    return ElementTree.fromstring(drawing._repr_svg_()).findall(SVG + tag)


def words(drawing):
    return [text.text for text in found(drawing, "text")]


def test_bars_are_to_scale_and_labels_stay_text():
    drawing = bars({"<b>&\x00": 0.25, 7: (0.5, 0.4, 0.6)}, "</svg>", mark=0.45)
    _, quarter, half = (bar.get("width") for bar in found(drawing, "rect"))
    assert float(half) == 2 * float(quarter)
    assert {"<b>& ", "</svg>", "7", "45%", "50.0% (40.0% to 60.0%)"} <= set(words(drawing))


@pytest.mark.parametrize("points", [[(0, 0)], [(1, 5), (2, 5)], [(-3, 1e-4), (1e9, -2.5)]])
def test_lines_stay_on_the_paper(points):
    drawing = lines({"<a>": iter(points)}, "x", "y")
    assert "<a>" in words(drawing)
    assert len(found(drawing, "circle")) == len(points)
    for dot in found(drawing, "circle"):
        assert 60 <= float(dot.get("cx")) <= 480
        assert 34 <= float(dot.get("cy")) <= 264


def test_the_rank_circle_has_every_rank():
    assert set("A23456789TJQK") <= set(words(rank_circle(11)))


def test_puzzles_are_whole_decks_and_never_change():
    for cards in range(2, 25):
        position = puzzle(cards, cards, stock=cards // 3)
        places = (*position.tableau, *position.foundations, position.waste, position.stock)
        assert sorted(card for place in places for card in place) == sorted(DECK)
        assert sum(map(len, position.foundations)) == 52 - cards
    assert puzzle(36, cards=6, stock=4, piles=1).stock == ("QS", "TS", "9S", "KS")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: bars({}), "dictionary"),
        (lambda: bars({"a": 45}), "write 45% as 0.45"),
        (lambda: bars({"a": ...}), "not a number"),
        (lambda: lines({"a": [1, 2]}), "dictionary of points"),
        (lambda: lines({"a": [(1, float("nan"))]}), "not a number"),
        (lambda: puzzle(1, cards=60), "from 2 to 24"),
        (lambda: puzzle(1, stock=9), "from 0 to 8"),
    ],
)
def test_bad_arguments(call, message):
    with pytest.raises(SeasonsError, match=message):
        call()
