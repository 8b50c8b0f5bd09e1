"""The panels that use the solver: peeking, and the review."""

from functools import partial
from html import escape

import ipywidgets as widgets

from seasons.ui.board.panel import Desk, Panel
from seasons.ui.board.parts import button, close_all, row, set_visible
from seasons.ui.presenter import Picture


class PeekPanel(Panel):
    def __init__(self, desk: Desk) -> None:
        tools = {
            "Can this still be won?": "check",
            "Step through the solution": "solution",
            "Go back to the last winnable position": "rewind",
        }
        self._buttons = [
            button(label, partial(desk.send, {"type": kind})) for label, kind in tools.items()
        ]
        winnable = widgets.Checkbox(description="Winnable deals only", indent=False)
        winnable.observe(lambda change: setattr(desk, "winnable_only", change["new"]), "value")
        warning = widgets.HTML("<p>These tools peek at the stock's order. Hints never do.</p>")
        self.widget = widgets.VBox([warning, row(*self._buttons), winnable])

    def show(self, picture: Picture) -> None:
        for made in self._buttons:
            made.disabled = picture["won"]


class ReviewPanel(Panel):
    def __init__(self, desk: Desk) -> None:
        self._send = desk.send
        self._drawn: object = ()
        self._start = button("Review this game (peeks)", partial(desk.send, {"type": "review"}))
        self._progress = widgets.FloatProgress(max=1, description="Reviewing")
        self._findings = widgets.HTML()
        self._points = widgets.VBox()
        self._points.add_class("seasons-points")
        self.widget = widgets.VBox([row(self._start, self._progress), self._findings, self._points])

    def show(self, picture: Picture) -> None:
        review = picture["review"]
        self._start.disabled = picture["moves"] == 0
        if review is self._drawn:
            return
        self._drawn = review
        review = review or {"done": True, "progress": 0, "chart": "", "summary": [], "points": []}
        set_visible(self._progress, not review["done"])
        self._progress.value = review["progress"]
        sentences = "".join(f"<p>{escape(sentence)}</p>" for sentence in review["summary"])
        self._findings.value = f'<div class="seasons-chart">{review["chart"]}</div>{sentences}'
        old = self._points.children
        self._points.children = [
            button(
                f"{number}. {point['text']}",
                partial(self._send, {"type": "goto", "move": point["move"]}),
                "Try again from here",
            )
            for number, point in enumerate(review["points"] if review["done"] else [], start=1)
        ]
        for made in old:
            close_all(made)
