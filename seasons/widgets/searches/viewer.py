"""The widget that plays searches back, and the picture that stays when the notebook is saved."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple
from uuid import uuid4

import traitlets
from IPython.display import display

from seasons.drawing.position import picture
from seasons.drawing.search_tree import DOTS, FILLS, DrawnNode, in_boxes, in_dots, lay_out
from seasons.drawing.svg import image_tag
from seasons.engine import Position
from seasons.widgets.outputs import bundled, output_selector
from seasons.widgets.searches.recording import Recording, Visit
from seasons.widgets.table_widget import SturdyWidget

_MOST_BOXES = 60
_LONGEST_NAME = 11


class ShownSearch(NamedTuple):
    title: str
    summary: str
    recording: Recording


class SearchViewer(SturdyWidget):
    """It is sent the trees at once, and a node's cards when it asks for them."""

    _esm = bundled("search.js")
    _css = bundled("search.css")
    searches = traitlets.List[dict[str, object]]().tag(sync=True)
    colours = traitlets.Dict({"boxes": FILLS, "dots": DOTS}).tag(sync=True)
    still = traitlets.Unicode().tag(sync=True)
    """A selector for the saved picture, which is hidden for as long as the widget lives."""

    def __init__(self, searches: Sequence[ShownSearch], still: str) -> None:
        super().__init__(searches=list(map(_as_json, searches)), still=output_selector(still))
        self._recordings = [search.recording for search in searches]
        self.on_msg(lambda _widget, asked, _buffers: self._send_cards(**asked))

    def _send_cards(self, search: int, node: int) -> None:
        table = self._recordings[search].nodes[node].table
        stock = table.stock if isinstance(table, Position) else table.known_stock
        cards = {"picture": picture(table), "text": str(table), "stock": " ".join(stock or ())}
        self.send({"search": search, "node": node, **cards})


def show(searches: Sequence[ShownSearch]) -> None:
    still = f"seasons-{uuid4().hex}"
    viewer = SearchViewer(searches, still)
    text = "\n".join(search.summary for search in searches)
    view = {"version_major": 2, "version_minor": 0, "model_id": viewer.model_id}
    stills = "".join(map(_still, searches))
    html = f'<div class="{still}" style="display: flex; flex-wrap: wrap">{stills}</div>'
    for bundle in {"application/vnd.jupyter.widget-view+json": view}, {"text/html": html}:
        display({"text/plain": text, **bundle}, raw=True)  # type: ignore[no-untyped-call]


def _still(search: ShownSearch) -> str:
    recording = search.recording
    nodes = [
        DrawnNode(node.parent, f"{_short_name(node)} {node.label}".strip(), recording.kind(index))
        for index, node in enumerate(recording.nodes)
    ]
    drawn = in_boxes(nodes) if len(nodes) <= _MOST_BOXES else in_dots(nodes)
    caption = f"<p>{escape(search.summary)} Run the cell to play it back.</p>"
    return f'<div style="flex: 1 1 320px">{caption}{image_tag(drawn.svg, drawn.description)}</div>'


def _short_name(node: Visit) -> str:
    """A long turn is known by its last move of a card."""
    if len(node.name) <= _LONGEST_NAME:
        return node.name
    return "…" + node.name.removesuffix(" draw").rpartition(" ")[2]


def _as_json(search: ShownSearch) -> dict[str, object]:
    """`static/search/types.js` has its type."""
    nodes = search.recording.nodes
    parents = [node.parent for node in nodes]
    columns, rows = zip(*lay_out(parents), strict=True)
    return {
        "title": search.title,
        "isComplete": search.recording.is_complete,
        "steps": search.recording.steps,
        "parents": parents,
        "columns": columns,
        "rows": rows,
        "firsts": [node.first for node in nodes],
        "names": [node.name for node in nodes],
        "shortNames": list(map(_short_name, nodes)),
        "labels": [node.label for node in nodes],
        "won": [index for index, node in enumerate(nodes) if node.table.won],
        "stuck": [index for index, node in enumerate(nodes) if node.is_stuck],
    }
