"""The board in stock ipywidgets alone: press a place to pick up, and another to put down.

It has play, hints and Inspect.
"""

from collections.abc import Callable, Iterable
from functools import partial
from html import escape
from typing import Any

import ipywidgets as widgets
import traitlets

from seasons.drawing.art import short_name
from seasons.drawing.places import Place, place_name
from seasons.drawing.position import caption
from seasons.engine import Card, Game
from seasons.formats.tree import Tree
from seasons.session.bar import CONTROLS
from seasons.session.pane.pane import TABS
from seasons.session.pane.state import Inspected
from seasons.session.state import Intent, Offer, TableState
from seasons.widgets.live_game import LiveGame
from seasons.widgets.marks import Mark
from seasons.widgets.outputs import bundled
from seasons.words.catalogue import ENGLISH, Catalogue
from seasons.words.sentences import say, say_as, say_count

Send = Callable[[Intent], None]

_CORNERS = {"C": say("Clubs"), "D": say("Diamonds"), "H": say("Hearts"), "S": say("Spades")}
_CLOSE = Offer(type="close", label=say("Close"), enabled=True, slot=5, span=1)
_NEED_THE_CARD_TABLE = {"analyse", "review"}
_EXPORTED = 'html:has(script[type="application/vnd.jupyter.widget-state+json"])'
"""A page with widgets and no kernel, where the saved replay shows in place of dead buttons."""


class PlainBoard(LiveGame, widgets.VBox):  # type: ignore[misc]
    controls = traitlets.Bool(True, help="False for the cards alone.")

    def __init__(self, game: Game | Tree, catalogue: Catalogue = ENGLISH, **traits: Any) -> None:
        self._begin(game, catalogue)
        send = self._handle_intent
        self._toolbar, self._table = _Toolbar(send, catalogue), _PlainTable(send, catalogue)
        self._inspect = _Inspect(send, catalogue)
        style = f"<style>{bundled('plain.css')}{self._hiding_style()}</style>"
        sheet = widgets.HTML(style, layout={"display": "none"})
        children = [sheet, self._toolbar.widget, self._table.widget, self._inspect.widget]
        self._draw(self._presenter.state(), [])
        super().__init__(children=children, **traits)
        self.add_class("seasons-plain-board")
        self._follow()

    def _hiding_style(self) -> str:
        dead = f"{_EXPORTED} .seasons-plain-board"
        return f"html:not({_EXPORTED}) {self._saved.selector}, {dead} {{ display: none; }}"

    @traitlets.observe("controls")
    def _show_controls(self, _change: object) -> None:
        for part in self._toolbar.widget, self._table.bar.widget:
            _set_visible(part, self.controls)

    def _draw(self, state: TableState, marks: list[Mark]) -> None:
        self._toolbar.show(state)
        self._table.show(state, marks)
        self._inspect.show(state)

    def close(self) -> None:
        parts = [*self.children, self.layout] if self._is_open else []
        super().close()
        for part in parts:
            _close_all(part)


class _Toolbar:
    def __init__(self, send: Send, catalogue: Catalogue) -> None:
        self._send, self._is_inspecting = send, False
        self._buttons = {
            kind: _button(catalogue.words(CONTROLS[kind]), partial(send, {"type": kind}))
            for kind in ("undo", "hint", "redo", "restart", "new")
        }
        undo, hint, *others = self._buttons.values()
        self._inspect = _button(catalogue.words(TABS["python"]), self._toggle_inspect)
        self._more = _row(*others)
        _set_visible(self._more, False)
        menu = _button(catalogue.words(say("Menu")), self._toggle_menu)
        self.widget = _row(undo, hint, self._inspect, menu, self._more)

    def show(self, state: TableState) -> None:
        for kind, button in self._buttons.items():
            button.disabled = not state["controls"][kind]["enabled"]
        self._is_inspecting = state["analysis"] is not None
        self._inspect.button_style = "info" if self._is_inspecting else ""

    def _toggle_inspect(self) -> None:
        self._send(
            {"type": "close-analysis"} if self._is_inspecting else {"type": "tab", "tab": "python"}
        )

    def _toggle_menu(self) -> None:
        _set_visible(self._more, self._more.layout.display == "none")


class _PlainTable:
    def __init__(self, send: Send, catalogue: Catalogue) -> None:
        self._send, self._catalogue = send, catalogue
        self._revision: int | None = None
        self._in_hand: Card | None = None
        self._cells: dict[str, tuple[widgets.Button, widgets.HTML]] = {}
        self._grid = widgets.GridBox(layout={"grid_gap": "6px"})
        self._marked = widgets.HTML()
        self.bar = _PlainBar(send, catalogue)
        self.widget = widgets.VBox([self._grid, self._marked, self.bar.widget])
        self.widget.add_class("seasons-plain")

    def show(self, state: TableState, marks: list[Mark]) -> None:
        if state["revision"] != self._revision:
            self._in_hand = None
        self._state, self._revision = state, state["revision"]
        if [place["id"] for place in state["places"]] != list(self._cells):
            self._lay_out()
        said = "<br>".join(escape(self._catalogue.words(mark["spoken"])) for mark in marks)
        self._marked.value = said and f'<p role="status" class="tex2jax_ignore">{said}</p>'
        self._draw()

    def _lay_out(self) -> None:
        old, boxes, self._cells = self._grid.children, [], {}
        for place in self._state["places"]:
            face = _button("", partial(self._press, place["id"]))
            face.add_class("seasons-plain-card")
            self._cells[place["id"]] = face, widgets.HTML()
            # The grid has half columns. The stock and the waste are in a row below the cross.
            area = f"{place['row'] + 1} / {round(2 * place['column']) + 1} / auto / span 2"
            if place["column"] < 0:
                area = "4 / 1 / auto / 3" if place["kind"] == "stock" else "4 / 3 / auto / -1"
            boxes.append(widgets.VBox(self._cells[place["id"]], layout={"grid_area": area}))
        halves = 2 * self._state["columns"]
        self._grid.layout.grid_template_columns = f"repeat({halves}, minmax(0, 1fr))"
        self._grid.children = boxes
        for box in old:
            _close_all(box)

    def _draw(self) -> None:
        state, hint, catalogue = self._state, self._state["hint"], self._catalogue
        lit = state["targets"].get(self._in_hand, []) if self._in_hand else []
        if hint and not self._in_hand:
            lit = [hint["source"], hint["target"]]
        for place in state["places"]:
            face, beneath = self._cells[place["id"]]
            top = place["cards"][-1] if place["cards"] else None
            face.description = short_name(top, catalogue) if top else "·"
            face.tooltip = catalogue.words(place["label"])
            if place["kind"] == "stock":
                turn = say("Redeal") if state["canRedeal"] else say_as("turn a card", "Draw")
                face.description = catalogue.words(turn)
            (face.add_class if top and top.colour == "red" else face.remove_class)("seasons-red")
            face.style.button_color = "#fffefb" if top else "#b9d8c8"
            if self._in_hand in place["cards"]:
                face.style.button_color = "#bfe6ff"
            elif place["id"] in lit:
                face.style.button_color = "#ffd25e"
            name = catalogue.words(_CORNERS.get(place["id"], place["name"]))
            detail = catalogue.words(_detail(place, catalogue))
            beneath.value = f"<b>{escape(name)}</b> {escape(detail)}"
        self.bar.show(state, self._in_hand)

    def _press(self, key: str) -> None:
        state, held = self._state, self._in_hand
        cards: list[Card] = next(one["cards"] for one in state["places"] if one["id"] == key)
        if state["playing"]:
            self._send({"type": "stop"})
        elif key == "stock":
            self._send({"type": "draw"})
        elif held is None or (key == "waste" and held not in cards):
            self._in_hand = cards[-1] if cards else None
        elif held in cards:  # Pressed again: take a longer run, or else put it down.
            longer = [card for card in cards[: cards.index(held)] if card in state["targets"]]
            self._in_hand = longer[-1] if longer else None
        else:
            self._in_hand = None
            self._send({"type": "move", "card": held, "to": key, "revision": state["revision"]})
        if self._in_hand and state["canRate"]:
            self._send({"type": "rate", "card": self._in_hand})
        self._draw()


def _detail(place: Place, catalogue: Catalogue) -> str:
    if place["kind"] == "stock":
        return say_count("{count} left", "{count} left", place["count"])
    if place["kind"] == "foundation":
        return caption(place, catalogue)
    return " ".join(short_name(card, catalogue) for card in place["cards"])


class _PlainBar:
    """As in the card table's bar, each button has its slot."""

    def __init__(self, send: Send, catalogue: Catalogue) -> None:
        self._send, self._words = send, catalogue.words
        self._buttons: dict[str, widgets.Button] = {}
        columns = {"grid_template_columns": "repeat(6, minmax(0, 1fr))", "min_height": "48px"}
        self._slots = widgets.GridBox(layout=columns)
        self._message = widgets.HTML()
        # The words go below, so that their length never moves a button.
        self.widget = widgets.VBox([self._slots, self._message])

    def show(self, state: TableState, in_hand: Card | None) -> None:
        offers = [offer for offer in state["offers"] if offer["type"] not in _NEED_THE_CARD_TABLE]
        offers += [_CLOSE] if state["closable"] else []
        gone = self._buttons.keys() - {offer["type"] for offer in offers}
        self._slots.children = [self._button(offer) for offer in offers]
        for kind in gone:
            _close_all(self._buttons.pop(kind))
        words = "<br>".join(escape(self._words(line)) for line in _lines(state, in_hand) if line)
        base = escape(self._words(say("Base rank {rank}.", rank=state["baseRank"])))
        self._message.value = f'<p role="status"><b>{base}</b> {words}</p>'

    def _button(self, offer: Offer) -> widgets.Button:
        if (kind := offer["type"]) not in self._buttons:
            self._buttons[kind] = _button("", partial(self._send, {"type": kind}))
            self._buttons[kind].add_class("seasons-plain-offer")
        made = self._buttons[kind]
        made.description, made.disabled = self._words(offer["label"]), not offer["enabled"]
        made.layout.grid_area = f"1 / {offer['slot'] + 1} / auto / span {offer['span']}"
        return made


def _lines(state: TableState, in_hand: Card | None) -> list[str]:
    words, hint, ratings = state["notice"]["text"], state["hint"], state["ratings"]
    if in_hand:
        places = ratings["places"] if ratings and ratings["card"] == in_hand else []
        rated = (
            say(
                "To {place}, {chance}: {why}",
                place=place_name(one["target"]),
                chance=one["badge"],
                why=one["text"],
            )
            for one in places
        )
        return [say("Holding {card}. Press where it should go.", card=in_hand), *rated]
    if hint:
        return [hint["heading"], words, *hint["why"]]
    played = say_count(
        "{game}, {count} move played.",
        "{game}, {count} moves played.",
        state["moves"],
        game=state["title"],
    )
    return [words or played]


class _Inspect:
    """The position as Python values, with what the last move changed marked."""

    def __init__(self, send: Send, catalogue: Catalogue) -> None:
        self._words = catalogue.words
        self._values = widgets.HTML()
        self._spoiler = widgets.Checkbox(
            description=self._words(say("Spoiler: the whole position, with the stock's order")),
            indent=False,
            layout={"width": "auto"},
        )
        self._spoiler.observe(lambda change: send({"type": "spoil", "on": change["new"]}), "value")
        self._rule = widgets.HTML()
        self._show_rule = _button(
            self._words(say("Show me the rule")),
            lambda: send({"type": "rule", "on": not self._rule.value}),
        )
        self.widget = widgets.VBox([self._show_rule, self._rule, self._values, self._spoiler])
        self.widget.add_class("seasons-plain-inspect")

    def show(self, state: TableState) -> None:
        inspection = state["analysis"] and state["analysis"]["inspection"]
        _set_visible(self.widget, bool(inspection))
        rule = inspection.get("rule") if inspection else None
        self._show_rule.disabled = not rule
        self._rule.value = _framed(rule["code"], rule["page"]) if rule and rule["page"] else ""
        if not inspection:
            self._values.value = ""
            return
        html, about = "", say("The table, with what the last move changed marked:")
        if inspection["strategy"]:
            html = self._paragraph(say("What your strategy answered, and what the coach would:"))
            html += _as_html(inspection["strategy"])
            about = say("What it was given:")
        elif inspection["lastAction"]:
            html = self._paragraph(say("The last action, as code:"))
            html += f"<pre>{escape(inspection['lastAction'])}</pre>"
        html += f"{self._paragraph(about)}<pre>{escape(inspection['definition'])}</pre>"
        self._values.value = html + _as_html(inspection["values"])
        self._spoiler.value = inspection["spoiled"]

    def _paragraph(self, sentence: str) -> str:
        return f"<p>{escape(self._words(sentence))}</p>"


def _framed(title: str, page: str) -> str:
    """An HTML widget runs no script of its own."""
    style = "width: 100%; height: 480px; border: 0"
    return f'<iframe title="{escape(title)}" style="{style}" srcdoc="{escape(page)}"></iframe>'


def _as_html(values: Iterable[Inspected]) -> str:
    html = ""
    for value in values:
        result = "".join(
            f"<mark>{escape(piece['text'])}</mark>" if piece["changed"] else escape(piece["text"])
            for piece in value["pieces"]
        )
        html += f"<pre><b>&gt;&gt;&gt; {escape(value['expression'])}</b>\n{result}</pre>"
    return html


def _button(words: str, action: Callable[[], object]) -> widgets.Button:
    made = widgets.Button(description=words, tooltip="", layout={"width": "auto"})
    made.on_click(lambda _: action())
    return made


def _row(*children: widgets.Widget) -> widgets.HBox:
    return widgets.HBox(children, layout={"flex_flow": "row wrap", "align_items": "center"})


def _set_visible(widget: widgets.Widget, visible: bool) -> None:
    # Not None, since JupyterLite never tells the page of a change to None.
    widget.layout.display = "flex" if visible else "none"


def _close_all(widget: widgets.Widget) -> None:
    """ipywidgets keeps every widget, layout and style alive until each is closed."""
    for child in getattr(widget, "children", ()):
        _close_all(child)
    for part in ("layout", "style"):
        if hasattr(widget, part):
            getattr(widget, part).close()
    widget.close()
