import math
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings

from seasons import Game
from seasons.drawing.position import Arrow, picture
from tests.games import any_game

SVG = "{http://www.w3.org/2000/svg}"


@settings(max_examples=25)
@given(any_game())
def test_the_picture_is_svg_with_every_open_card_and_a_description(game):
    at = game.position
    root = ElementTree.fromstring(game._repr_svg_())
    faces = [rect for rect in root.iter(f"{SVG}rect") if rect.get("height") == "139"]
    tops = sum(map(bool, [*at.foundations, at.stock]))
    assert len(faces) == len(at.waste) + sum(map(len, at.tableau)) + tops
    assert root.find(f"{SVG}desc").text == str(at)
    assert not any({"id", "class", "style", "href"} & set(one.attrib) for one in root.iter())
    assert game.view()._repr_svg_() == game._repr_svg_()


def test_arrows_with_the_same_ends_stay_apart_and_their_labels_stay_text():
    arrows = [
        Arrow("3", "C", "red", "<1>"),
        Arrow("3", "C", "blue"),
        Arrow("stock", "waste", "red"),
    ]
    drawn = picture(Game(1).position, arrows)
    root = ElementTree.fromstring(drawn)
    curves = {path.get("d") for path in root.iter(f"{SVG}path") if path.get("stroke-width") == "11"}
    assert len(curves) == 3
    assert "<1>" in [label.text for label in root.iter(f"{SVG}text")]
    assert len(drawn) < 15_000 and "style=" not in drawn


def words_at(element, x=0.0, y=0.0):
    """Each piece of text under an element, with the point that it is centred on."""
    if moved := re.fullmatch(r"translate\((\S+) (\S+)\)", element.get("transform", "")):
        x, y = x + float(moved[1]), y + float(moved[2])
    if element.tag == f"{SVG}text":
        yield element.text, x + float(element.get("x")), y + float(element.get("y"))
    for child in element:
        yield from words_at(child, x, y)


@pytest.mark.parametrize("source", ["1", "2", "3", "4", "5", "waste"])
def test_an_arrows_label_leaves_what_each_corner_wants_readable(source):
    for corner in "CDHS":
        drawn = picture(Game(1).position, [Arrow(source, corner, "red", "✕")])
        words = list(words_at(ElementTree.fromstring(drawn)))
        ((x, y),) = [at for word, *at in words if word == "✕"]
        captions = [at for word, *at in words if word.startswith("next")]
        assert len(captions) == 4
        assert all(abs(x - left) > 62 or abs(y - top) > 30 for left, top in captions), corner


def test_the_labels_of_crossing_arrows_do_not_cover_one_another():
    drawn = picture(Game(1).position, [Arrow("2", "5", "red", "✕"), Arrow("3", "H", "red", "✓")])
    labels = [at for word, *at in words_at(ElementTree.fromstring(drawn)) if word in ("✕", "✓")]
    assert math.dist(*labels) > 36


@pytest.mark.parametrize("draws", range(1, 13))
def test_an_arrow_from_the_waste_does_not_hide_the_rank_of_its_card(draws):
    game = Game(1)
    game.play(*["draw"] * draws)
    for target in "12345CDHS":
        root = ElementTree.fromstring(picture(game.position, [Arrow("waste", target, "red")]))
        (curve,) = [path for path in root.iter(f"{SVG}path") if path.get("stroke-width") == "11"]
        figures = [*map(int, re.findall(r"\d+", curve.get("d")))]
        tail, pull, neck = map(complex, figures[::2], figures[1::2])
        ((x, y),) = [at for word, *at in words_at(root) if word == "Waste"]
        rank = complex(x + 2 + 36 * (draws - 1), y - 153)  # Its middle, from the caption below.
        shares = [step / 50 for step in range(51)]
        points = [(1 - t) ** 2 * tail + 2 * t * (1 - t) * pull + t**2 * neck for t in shares]
        assert min(abs(point - rank) for point in points) > 18, target
