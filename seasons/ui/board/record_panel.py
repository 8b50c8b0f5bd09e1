"""Downloading the game's record, and opening one."""

from base64 import b64encode
from html import escape

import ipywidgets as widgets

from seasons.engine import RecordError
from seasons.engine.records import dumps, loads
from seasons.ui.board.panel import Desk, Panel
from seasons.ui.board.parts import button, row
from seasons.ui.presenter import Picture


class RecordPanel(Panel):
    def __init__(self, desk: Desk) -> None:
        self._presenter = desk.presenter
        self._state: int | None = None
        self._current = widgets.HTML()
        self._upload = widgets.FileUpload(description="Open a file", layout={"width": "auto"})
        self._upload.observe(self._uploaded, "value")
        typed = widgets.Textarea(placeholder="or paste a record, or type a deck", rows=2)
        opening = button("Open", lambda: desk.send({"type": "open", "text": typed.value}))
        self.widget = widgets.VBox([self._current, row(self._upload, typed, opening)])

    def show(self, picture: Picture) -> None:
        if picture["state"] == self._state:
            return
        self._state = picture["state"]
        try:
            record = dumps(self._presenter.game)
        except RecordError as error:
            self._current.value = escape(str(error))
            return
        self._current.value = (
            f'<a download="seasons-{picture["deal"] or "own-deck"}.txt" '
            f'href="data:text/plain;base64,{b64encode(record.encode()).decode()}">'
            f'Download this record</a><pre class="seasons-record">{escape(record)}</pre>'
        )

    def _uploaded(self, _: object) -> None:
        if self._upload.value:
            data = bytes(self._upload.value[0]["content"])
            self._upload.value = ()  # So that the same file can be opened again.
            self._presenter.act(lambda: self._presenter.open(loads(data)))
