"""An arrow for a still picture. It curves, so that two with the same ends stay apart."""

from cmath import phase
from math import degrees

from seasons.base.svg import group, shape, text

Point = tuple[float, float]
_DARK = "#14202e"
_LABEL_SHARES = (0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1)
"""How far along its arrow a label may stand, best first."""
_CLEARANCE = 38


def arrow(
    start: Point, end: Point, bend: float, colour: str, label: str, writing: list[Point]
) -> str:
    """The label slides along the arrow, to keep clear of the `writing`, and is added to it."""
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
