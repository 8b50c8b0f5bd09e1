"""The board's buttons: the everyday ones, then whatever the presenter offers just now."""

from functools import partial

import ipywidgets as widgets

from seasons.ui.board.parts import Send, button, close_all, row
from seasons.ui.presenter import Picture

_EVERYDAY = {
    "new": "New deal",
    "restart": "Restart",
    "undo": "Undo",
    "redo": "Redo",
    "hint": "Hint",
}
_LEADING = {"next", "finish", "solution"}


class Toolbar:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._buttons: dict[str, widgets.Button] = {}
        self.widget = row()

    def show(self, picture: Picture) -> None:
        offers = {offer["type"]: offer for offer in picture["offers"]}
        labels = _EVERYDAY | {kind: offer["label"] for kind, offer in offers.items()}
        enabled = {kind: offer["enabled"] for kind, offer in offers.items()} | {
            "restart": picture["moves"] > 0,
            "undo": picture["moves"] > 0,
            "redo": picture["redoMoves"] > 0,
            "hint": not picture["won"],
        }
        for kind, label in labels.items():
            if kind not in self._buttons:
                self._buttons[kind] = button(label, partial(self._send, {"type": kind}))
            leads = kind in offers and (kind in _LEADING or kind in _EVERYDAY)
            self._buttons[kind].button_style = "primary" if leads else ""
            self._buttons[kind].disabled = not enabled.get(kind, True)
        self.widget.children = [self._buttons[kind] for kind in labels]

    def close(self) -> None:
        for made in self._buttons.values():
            close_all(made)
