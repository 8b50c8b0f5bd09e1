"""Write SVG: the few shapes that our pictures are made of. A plotting library would be megabytes.

In an attribute's name, `_` stands for `-`. Words and values are escaped; children are markup.
"""

from __future__ import annotations

import re
from base64 import b64encode
from collections.abc import Iterable
from dataclasses import dataclass
from html import escape

INK, FAINT = "#1c1f26", "#d9dce1"
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
"""From Okabe and Ito's palette, which colour-blind readers can tell apart."""
LETTER = 7.2
"""About how wide a character is."""
_INHERITED: dict[str, float | str] = {
    "fill": "#000",
    "stroke": "none",
    "direction": "ltr",
    "font_family": "system-ui, sans-serif",
    "font_weight": "normal",
    "letter_spacing": "normal",
}
"""A picture states these, or it would take them from the page that it is set into."""


@dataclass(frozen=True, repr=False)
class Drawing:
    """Shows as a picture in a notebook, and as its description anywhere else."""

    svg: str
    description: str

    def _repr_svg_(self) -> str:
        return self.svg

    def __repr__(self) -> str:
        return self.description


def drawing(width: float, height: float, shapes: Iterable[str], description: str) -> Drawing:
    """Shapes on white paper, so that they can be read under a dark theme too."""
    paper = shape("rect", width="100%", height="100%", fill="#fff")
    children = [shape("desc", description), paper, *shapes]
    size = {"width": round(width), "height": round(height)}
    return Drawing(document(width, height, children, **size, fill=INK, font_size=13), description)


def document(width: float, height: float, children: Iterable[str], /, **more: float | str) -> str:
    """A whole picture. It fills its container, unless `more` gives it a width and a height."""
    return element(
        "svg",
        children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:.0f} {height:.0f}",
        role="img",
        **_INHERITED | more,
    )


def image_tag(svg: str, description: str) -> str:
    """A picture as HTML. No style reaches into an image, and a reopened notebook keeps it."""
    data = b64encode(svg.encode()).decode()
    return f'<img src="data:image/svg+xml;base64,{data}" alt="{escape(description)}">'


def element(tag: str, children: Iterable[str], /, **attributes: float | str) -> str:
    written = (
        (name.replace("_", "-"), _escaped(value) if isinstance(value, str) else round(value, 1))
        for name, value in attributes.items()
    )
    pairs = "".join(f' {name}="{value}"' for name, value in written)
    return f"<{tag}{pairs}>{''.join(children)}</{tag}>"


def group(children: Iterable[str], /, **attributes: float | str) -> str:
    return element("g", children, **attributes)


def shape(tag: str, words: str = "", /, **attributes: float | str) -> str:
    return element(tag, [_escaped(words)], **attributes)


def text(x: float, y: float, words: str, anchor: str = "middle", **style: float | str) -> str:
    """Words that are centred on the height `y`."""
    return shape("text", words, x=x, y=y + 4.5, text_anchor=anchor, **style)


def line(
    x1: float, y1: float, x2: float, y2: float, colour: str = INK, **style: float | str
) -> str:
    return shape("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke=colour, **style)


def _escaped(words: str) -> str:
    return escape(re.sub("[\x00-\x09\x0b-\x1f\ud800-\udfff\ufffe\uffff]", " ", words))
