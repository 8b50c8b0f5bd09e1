"""Plots of numbers: the axis that they all share, and a comparison of two rates."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil, floor, log10
from textwrap import wrap
from typing import NamedTuple

from seasons.drawing.svg import COLOURS, FAINT, INK, Drawing, drawing, line, shape, text

_WIDTH, _LEFT, _RIGHT = 560, 28, 532
_LETTERS_IN_A_LINE = 70


class Axis(NamedTuple):
    """Where values lie in a picture: the first tick at `start`, and the last at `end`."""

    ticks: Sequence[float]
    start: float
    end: float

    @classmethod
    def holding(cls, values: Sequence[float], start: float, end: float) -> Axis:
        """With about five round numbers that cover the values."""
        low, high = min(values), max(values)
        high = high if high > low else low + max(1, abs(low))
        unit = 10 ** floor(log10((high - low) / 5))
        if high - low > 1 and all(value == int(value) for value in values):
            unit = max(1, unit)  # There is no move 0.5.
        step = next(unit * size for size in (1, 2, 5, 10) if (high - low) / (unit * size) <= 6)
        return cls([n * step for n in range(floor(low / step), ceil(high / step) + 1)], start, end)

    def at(self, value: float) -> float:
        share = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return self.start + (self.end - self.start) * share

    def across(self, top: float, bottom: float, style: str) -> list[str]:
        """A faint upright line at each tick, with its number below."""
        shapes = []
        for tick in self.ticks:
            x, words = self.at(tick), style.format(tick)
            shapes += [line(x, top, x, bottom, FAINT), text(x, bottom + 12, words)]
        return shapes

    def upwards(self, left: float, right: float, style: str) -> list[str]:
        """A faint level line at each tick, with its number on the left."""
        shapes = []
        for tick in self.ticks:
            y, words = self.at(tick), style.format(tick)
            shapes += [line(left, y, right, y, FAINT), text(left - 8, y, words, "end")]
        return shapes


class Estimate(NamedTuple):
    words: str
    share: float
    interval: tuple[float, float]


def comparison_plot(
    rates: Sequence[Estimate], difference: Estimate, verdict: str, description: str
) -> Drawing:
    """Each rate, then their difference, each with its interval."""
    axis, shapes = _percentages(rates, 112, "{:g}%")
    for y, colour, rate in zip((44, 90), COLOURS, rates, strict=False):
        shapes += _estimate(rate, axis, y, colour)
    axis, ticks = _percentages([difference], 216, "{:g}")
    shapes += [*ticks, line(axis.at(0), 182, axis.at(0), 216, stroke_dasharray="3 3")]
    shapes += _estimate(difference, axis, 194, INK)
    rows = wrap(verdict, _LETTERS_IN_A_LINE)
    shapes += [
        text(_LEFT, 262 + 18 * n, row, "start", font_weight=600) for n, row in enumerate(rows)
    ]
    return drawing(_WIDTH, 264 + 18 * len(rows), shapes, description)


def _percentages(estimates: Sequence[Estimate], y: float, style: str) -> tuple[Axis, list[str]]:
    ends = [100 * end for estimate in estimates for end in estimate.interval]
    axis = Axis.holding([0, *ends], _LEFT, _RIGHT)
    return axis, [line(_LEFT, y, _RIGHT, y, FAINT), *axis.across(y, y + 5, style)]


def _estimate(estimate: Estimate, axis: Axis, y: float, colour: str) -> list[str]:
    middle, low, high = (axis.at(100 * share) for share in (estimate.share, *estimate.interval))
    return [
        text(_LEFT, y - 22, estimate.words, "start", fill=colour),
        line(low, y, high, y, colour, stroke_width=3),
        shape("circle", cx=middle, cy=y, r=5.5, fill=colour),
    ]
