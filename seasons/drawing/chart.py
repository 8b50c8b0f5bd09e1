"""The review's chart: win chance by move, with a marker for each swing that the review lists."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count
from math import dist
from typing import Protocol

from seasons.drawing.svg import LETTER, document, group, line, shape, text
from seasons.words.catalogue import ENGLISH, Catalogue
from seasons.words.sentences import say, say_as

_LEFT, _TOP, _WIDTH, _HEIGHT = 46, 16, 360, 130
_WHOLE_WIDTH = 420
_MOST_POINTS = 400
_RADIUS = 9
_CHANCE, _MISTAKE, _LUCK, _INK = "#2e9e6b", "#c2372e", "#2563b8", "currentColor"

Point = tuple[float, float]


class ChartedSwing(Protocol):
    """A review's `Swing`."""

    @property
    def at(self) -> int: ...
    @property
    def kind(self) -> str: ...
    @property
    def text(self) -> str: ...
    @property
    def estimated_change(self) -> float: ...


def chart(
    chances: Sequence[float],
    moves: int,
    mistakes: Sequence[ChartedSwing],
    luck: Sequence[ChartedSwing],
    catalogue: Catalogue = ENGLISH,
) -> str:
    """SVG. `chances` may stop short of `moves` while the review is still at work."""

    def point(move: int, chance: float) -> Point:
        return _LEFT + _WIDTH * move / max(moves, 1), _TOP + _HEIGHT * (1 - chance)

    shapes, words = [], catalogue.words
    for level in (0, 0.5, 1):
        start, end = point(0, level), (_LEFT + _WIDTH, point(0, level)[1])
        shapes.append(line(*start, *end, _INK, opacity=".2"))
        shapes.append(text(_LEFT - 10, start[1], words(say("{chance:.0%}", chance=level)), "end"))
    below = _TOP + _HEIGHT + 20
    shapes += [
        text(_LEFT, below, words(say_as("the start of a game", "deal")), "start"),
        text(_LEFT + _WIDTH, below, words(say("move {number}", number=moves)), "end"),
    ]
    if chances:
        last = len(chances) - 1
        shown = [*range(0, last, last // _MOST_POINTS + 1), last]
        path = "M" + "L".join("{:.1f} {:.1f}".format(*point(at, chances[at])) for at in shown)
        area = f"{path}V{_TOP + _HEIGHT}H{_LEFT}Z"
        shapes.append(shape("path", d=area, fill=_CHANCE, opacity=".18"))
        shapes.append(shape("path", d=path, fill="none", stroke=_CHANCE, stroke_width=2))
        marked = [(swing, str(number)) for number, swing in enumerate(mistakes, start=1)]
        marked += [(swing, "+" if swing.estimated_change > 0 else "−") for swing in luck]
        taken: list[Point] = []
        markers = []
        for swing, label in marked:
            wanted = point(swing.at, chances[min(swing.at, last)])
            taken.append(place := _clear_place(wanted, taken))
            shapes.append(line(*wanted, *place, _INK, opacity=".5"))
            markers.append(_marker(place, swing.kind, label, words(swing.text)))
        shapes += markers
    legend, bottom = _legend(below + 22, catalogue)
    shapes.append(legend)
    return document(
        _WHOLE_WIDTH,
        bottom + 14,
        shapes,
        aria_label=words(say("Win chance by move")),
        fill=_INK,
        font_size=12,
    )


def _clear_place(wanted: Point, taken: Sequence[Point]) -> Point:
    """The nearest place inside the chart where a marker covers no other."""
    (x, y), gap = wanted, 2 * _RADIUS + 1
    for reach in count():
        steps = range(-reach, reach + 1)
        places = [(x + gap * across, y + gap * down) for across in steps for down in steps]
        for place in sorted(places, key=lambda place: dist(place, wanted)):
            inside = (
                0 <= round(place[0] - _LEFT) <= _WIDTH and 0 <= round(place[1] - _TOP) <= _HEIGHT
            )
            if inside and all(dist(place, other) > gap - 0.5 for other in taken):
                return place
    raise AssertionError


def _marker(at: Point, kind: str, label: str, title: str = "") -> str:
    """A mistake is round and luck is square, so that colour is not all that tells them apart."""
    side = 2 * _RADIUS - 3
    body = shape("rect", x=-side / 2, y=-side / 2, width=side, height=side, rx=2, fill=_LUCK)
    if kind == "mistake":
        body = shape("circle", r=_RADIUS, fill=_MISTAKE)
    parts = [shape("title", title) if title else "", body, text(0, 0, label, fill="#fff")]
    return group(parts, transform=f"translate({at[0]:.1f} {at[1]:.1f})")


def _legend(y: float, catalogue: Catalogue) -> tuple[str, float]:
    """The key, and how far down its last line is. Longer words than ours go on to another line."""
    entries = [
        (line(-9, 0, 9, 0, _CHANCE, stroke_width=2), say("win chance")),
        (_marker((0, 0), "mistake", "1"), say("mistake")),
        (_marker((0, 0), "luck", "+"), say("luckiest card")),
        (_marker((0, 0), "luck", "−"), say_as("of cards", "unluckiest")),
    ]
    shapes, x = [], 0.0
    for sign, name in entries:
        words = catalogue.words(name)
        width = 30 + LETTER * len(words)
        if x + width > _WHOLE_WIDTH:
            x, y = 0, y + 22
        shapes.append(
            group([sign, text(13, 0, words, "start")], transform=f"translate({x + 17:.0f} {y})")
        )
        x += width
    return group(shapes), y
