"""The JavaScript card table as one anywidget. It knows table states, and no game."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from typing import Any
from uuid import uuid4

import anywidget
import traitlets

from seasons.engine import SeasonsError
from seasons.session.sending import sendable
from seasons.widgets.marks import Mark
from seasons.widgets.outputs import bundled
from seasons.widgets.replays import Replay
from seasons.words.catalogue import Catalogue


class SturdyWidget(anywidget.AnyWidget):
    """It tells its script who it is, for `static/widget.js`."""

    _own_id = traitlets.Unicode().tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        own_id = uuid4().hex
        super().__init__(model_id=own_id, _own_id=own_id, **traits)

    def get_state(self, key: Any = None, drop_defaults: bool = False) -> Any:
        """An export would drop the script itself as a default, and its page knows none."""
        return super().get_state(key)


class TableWidget(SturdyWidget):
    """A subclass takes intents in `_handle_intent`, and gives each state to `_draw`."""

    _esm = bundled("board.js")
    _css = bundled("board.css")
    controls = traitlets.Bool(True, help="False for the cards alone.").tag(sync=True)
    # As text, since JupyterLite would leave out every None.
    _shown_json = traitlets.Unicode().tag(sync=True)
    _catalogue = traitlets.Dict().tag(sync=True)
    _buttons = traitlets.List[str]().tag(sync=True)
    """Of the toolbar: any of the state's controls, "inspect" and "menu"."""
    _settings = traitlets.Dict().tag(sync=True)
    _hidden = traitlets.Unicode().tag(sync=True)
    """A selector for what is hidden as long as the widget is on show."""
    _packed_replay = traitlets.Unicode().tag(sync=True, to_json=lambda _, self: self._pack())
    """What shows where there is no kernel. It is made whenever the widget's state is asked for."""

    def __init__(
        self, state: Mapping[str, Any], catalogue: Catalogue, buttons: Sequence[str], **traits: Any
    ) -> None:
        """The widget opens with its first state, since a later message may be slow to arrive."""
        super().__init__(
            _shown_json=self._as_json(state, []),
            _catalogue=asdict(catalogue),
            _buttons=list(buttons),
            **traits,
        )
        self.on_msg(lambda _widget, message, _buffers: self._receive(message))

    def _handle_intent(self, intent: object) -> None:
        raise NotImplementedError

    def _answers(self) -> Mapping[str, Callable[[Any], object]]:
        """To what the menu's dialogs ask."""
        return {}

    def _replay(self) -> Replay | None:
        return None

    def _draw(self, state: Mapping[str, Any], marks: list[Mark]) -> None:
        self._shown_json = self._as_json(state, marks)

    def _show_page(self, title: str, page: str) -> None:
        """On a sheet over the table. Its scripts run, in a frame that reaches nothing else."""
        self.send({"sheet": json.dumps({"title": sendable(title), "page": page})})

    def _as_json(self, state: Mapping[str, Any], marks: list[Mark]) -> str:
        return json.dumps(sendable({"state": state, "marks": marks}))

    def _pack(self) -> str:
        with suppress(SeasonsError):  # A game may be too long for one.
            if replay := self._replay():
                return replay.packed()
        return ""

    def _receive(self, message: object) -> None:
        if not (isinstance(message, dict) and "ask" in message):
            self._handle_intent(message)
        elif answer := self._answers().get(str(message["ask"])):
            try:
                reply = {"answer": answer(message.get("argument"))}
            except SeasonsError as error:
                reply = {"refusal": error.sentence}
            self.send({"id": message.get("id"), "reply": json.dumps(sendable(reply))})

    def close(self) -> None:
        if self.comm is not None:
            self.layout.close()  # ipywidgets keeps it alive otherwise.
        super().close()
