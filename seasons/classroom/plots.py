"""Light plots for the lessons."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import cycle
from math import cos, isfinite, sin, tau
from numbers import Real
from typing import Any

from seasons.analysis.simulation.games import Simulation
from seasons.drawing.plots import Axis
from seasons.drawing.svg import COLOURS, FAINT, INK, LETTER, Drawing, drawing, line, shape, text
from seasons.engine import RANKS, SeasonsError
from seasons.words.sentences import quoted

Bar = Simulation | float | tuple[float, float, float]


def bars(rows: Mapping[Any, Bar], title: str = "", mark: float | None = None) -> Drawing:
    """Rates from 0 to 1 as bars, with a dashed line at `mark`.

    Each row is a rate, or (rate, low, high), or a simulation, which brings its 95% interval.
    """
    if not isinstance(rows, Mapping) or not rows:
        raise SeasonsError('bars needs a dictionary of rates, such as {"mine": 0.3}')
    values = {str(label): _rate_and_interval(bar) for label, bar in rows.items()}
    left, top, span = 20 + LETTER * max(map(len, values)), 44, 380
    bottom = top + 26 * len(values)
    shapes = [text(10, 16, title, "start", font_weight="bold")]
    shapes += Axis(range(0, 101, 20), left, left + span).across(top, bottom, "{}%")
    words = [title]
    for row, (label, (rate, low, high)) in enumerate(values.items()):
        y = top + 26 * row + 13
        figure = f"{rate:.1%}" + (f" ({low:.1%} to {high:.1%})" if low < high else "")
        words.append(f"{label}: {figure}")
        shapes += [
            text(left - 8, y, label, "end"),
            shape("rect", x=left, y=y - 9, width=span * rate, height=18, fill=COLOURS[-1]),
            text(left + span + 12, y, figure, "start"),
        ]
        if low < high:
            ends = [left + span * min(max(end, 0), 1) for end in (low, high)]
            shapes.append(line(ends[0], y, ends[1], y, stroke_width=1.5))
            shapes += [line(x, y - 5, x, y + 5, stroke_width=1.5) for x in ends]
    if mark is not None:
        x = left + span * _rate(mark)
        shapes.append(
            line(x, top - 2, x, bottom, COLOURS[1], stroke_width=2, stroke_dasharray="5 3")
        )
        shapes.append(text(x, top - 10, f"{mark:.0%}", fill=COLOURS[1], font_weight="bold"))
    width = max(left + span + 190, 20 + 1.1 * LETTER * len(title))
    return drawing(width, bottom + 28, shapes, "\n".join(words).strip())


def _rate_and_interval(bar: Bar) -> tuple[float, float, float]:
    if isinstance(bar, Simulation):
        return bar.rate, *bar.interval
    if isinstance(bar, tuple | list) and len(bar) == 3:
        return _rate(bar[0]), _number(bar[1]), _number(bar[2])
    return _rate(bar), _rate(bar), _rate(bar)


def _rate(value: object) -> float:
    if not 0 <= _number(value) <= 1:
        raise SeasonsError(f"{quoted(value)} is not a rate from 0 to 1: write 45% as 0.45")
    return _number(value)


def _number(value: object) -> float:
    if not isinstance(value, Real) or not isfinite(value):
        raise SeasonsError(f"cannot plot {quoted(value)}: it is not a number")
    return float(value)


def lines(series: Mapping[Any, Iterable[tuple[float, float]]], x: str = "", y: str = "") -> Drawing:
    """A line through the (x, y) points of each series. `x` and `y` name the axes."""
    try:
        points = {
            str(name): [(_number(a), _number(b)) for a, b in pairs]
            for name, pairs in series.items()
        }
        xs, ys = zip(*(point for pairs in points.values() for point in pairs), strict=True)
    except SeasonsError:
        raise
    except (AttributeError, TypeError, ValueError):
        raise SeasonsError(
            'lines needs a dictionary of points, such as {"mine": [(1, 0.2), (2, 0.3)]}'
        ) from None
    left, top, width, height = 60, 34, 420, 230
    x_axis, y_axis = Axis.holding(xs, left, left + width), Axis.holding([*ys, 0], top + height, top)
    across, up = x_axis.at, y_axis.at
    shapes = [text(10, 14, y, "start", font_weight="bold")]
    shapes.append(text(left + width / 2, top + height + 34, x))
    shapes += y_axis.upwards(left, left + width, "{:,g}")
    shapes += x_axis.across(top + height, top + height + 4, "{:,g}")
    for row, ((name, pairs), colour) in enumerate(zip(points.items(), cycle(COLOURS))):
        path = " ".join(f"{across(a):.1f},{up(b):.1f}" for a, b in pairs)
        shapes.append(shape("polyline", points=path, fill="none", stroke=colour, stroke_width=2))
        if len(pairs) <= 20:
            shapes += [shape("circle", cx=across(a), cy=up(b), r=3, fill=colour) for a, b in pairs]
        key_x, key_y = left + width + 16, top + 20 * row
        shapes.append(line(key_x, key_y, key_x + 16, key_y, colour, stroke_width=3))
        shapes.append(text(key_x + 22, key_y, name, "start"))
    full_width = left + width + 50 + LETTER * max(map(len, points))
    return drawing(full_width, top + height + 50, shapes, f"{y} by {x}: {', '.join(points)}")


def rank_circle(base_rank: int | None = None) -> Drawing:
    """The thirteen ranks as a clock face, with the base rank marked."""
    shapes = [shape("circle", cx=150, cy=150, r=105, fill="none", stroke=FAINT, stroke_width=3)]
    for rank, letter in enumerate(RANKS, start=1):
        dx, dy = sin(tau * rank / 13), -cos(tau * rank / 13)
        x, y, base = 150 + 105 * dx, 150 + 105 * dy, rank == base_rank
        fill = COLOURS[0] if base else "#fff"
        shapes.append(shape("circle", cx=x, cy=y, r=17, fill=fill, stroke=INK))
        shapes.append(text(x, y, letter, fill="#fff" if base else INK, font_weight="bold"))
        shapes.append(text(150 + 136 * dx, 150 + 136 * dy, str(rank), fill="#666", font_size=11))
    shapes += [text(150, 140, "up is clockwise"), text(150, 160, "down is anticlockwise")]
    return drawing(300, 300, shapes, f"The ranks {' '.join(RANKS)} in a circle.")
