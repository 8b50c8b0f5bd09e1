"""A search tree as a still picture. It grows from left to right."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from seasons.drawing.svg import FAINT, INK, LETTER, Drawing, drawing, shape, text

NodeKind = Literal["explored", "won", "dead end", "seen before", "not explored"]
FILLS: dict[NodeKind, str] = {
    "explored": "#fff",
    "won": "#7fd6a9",
    "dead end": "#f4a988",
    "seen before": FAINT,
    "not explored": "#fbe7a1",
}
DOTS: dict[NodeKind, str] = {
    "seen before": "#b4b9c2",
    "explored": "#0072b2",
    "not explored": "#e69f00",
    "dead end": "#d55e00",
    "won": "#009e73",
}
"""A dot needs a stronger colour than a box. The later ones are drawn on top."""
_GAP, _ROW, _TOP = 18, 25, 50
_DOTS_WIDTH, _DOTS_HEIGHT = 520, 320


class DrawnNode(NamedTuple):
    parent: int
    """Its index in the list of nodes, which is before the node's own. The start has -1."""
    name: str
    kind: NodeKind


def lay_out(parents: Sequence[int]) -> list[tuple[int, float]]:
    """Each node's column and row. A leaf has a row to itself, and a parent is amid its leaves."""
    leaves = [0] * len(parents)
    for index in reversed(range(len(parents))):
        leaves[index] = leaves[index] or 1
        if index:
            leaves[parents[index]] += leaves[index]
    spots, free_rows = [(0, (leaves[0] - 1) / 2)], [0]
    for parent, size in zip(parents[1:], leaves[1:], strict=True):
        first_row = free_rows[parent]
        free_rows[parent] += size
        free_rows.append(first_row)
        spots.append((spots[parent][0] + 1, first_row + (size - 1) / 2))
    return spots


def in_boxes(nodes: Sequence[DrawnNode]) -> Drawing:
    """With every node's name, however large that makes it."""
    box = max(48, LETTER * max(len(node.name) for node in nodes) + 8)
    spots = lay_out([node.parent for node in nodes])
    points = [(10 + (box + _GAP) * column, _TOP + _ROW * row) for column, row in spots]
    shapes = []
    for node, (x, y) in zip(nodes, points, strict=True):
        if node.parent >= 0:
            path = f"M{x - _GAP:g} {points[node.parent][1]:g}h{_GAP / 2}V{y:g}H{x:g}"
            shapes.append(shape("path", d=path, fill="none", stroke="#888"))
        fill = FILLS[node.kind]
        shapes.append(
            shape("rect", x=x, y=y - 10, width=box, height=20, rx=5, fill=fill, stroke=INK)
        )
        shapes.append(text(x + box / 2, y, node.name, font_size=12))
    width, height = (max(values) for values in zip(*points, strict=True))
    return _with_key(nodes, FILLS, width + box + 10, height + 21, shapes)


def in_dots(nodes: Sequence[DrawnNode]) -> Drawing:
    """Of one size, however many nodes there are. What falls on one pixel is drawn once."""
    spots = lay_out([node.parent for node in nodes])
    columns, rows = (max(values) or 1 for values in zip(*spots, strict=True))
    points = [
        (round(14 + _DOTS_WIDTH * column / columns), round(_TOP + _DOTS_HEIGHT * row / rows))
        for column, row in spots
    ]
    placed = list(zip(nodes, points, strict=True))
    edges = dict.fromkeys((*points[node.parent], *point) for node, point in placed[1:])
    path = "".join("M{} {}L{} {}".format(*edge) for edge in edges)
    shapes = [shape("path", d=path, stroke=FAINT, fill="none")]
    for kind, colour in DOTS.items():
        dots = dict.fromkeys(point for node, point in placed if node.kind == kind)
        path, size = "".join(f"M{x} {y}h0" for x, y in dots), 10 if kind == "won" else 4
        shapes.append(
            shape("path", d=path, stroke=colour, stroke_width=size, stroke_linecap="round")
        )
    return _with_key(nodes, DOTS, _DOTS_WIDTH + 28, _TOP + _DOTS_HEIGHT + 14, shapes)


def _with_key(
    nodes: Sequence[DrawnNode],
    colours: dict[NodeKind, str],
    width: float,
    height: float,
    shapes: list[str],
) -> Drawing:
    counts, key, x = Counter(node.kind for node in nodes), [], 10.0
    for kind, fill in colours.items():
        if counts[kind]:
            key.append(shape("rect", x=x, y=10, width=14, height=14, rx=3, fill=fill, stroke=INK))
            key.append(text(x + 19, 17, kind, "start"))
            x += 34 + LETTER * len(kind)
    summary = ", ".join(f"{count:,} {kind}" for kind, count in counts.items())
    return drawing(max(x, width), height, [*shapes, *key], f"A search tree: {summary}.")
