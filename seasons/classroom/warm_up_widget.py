"""The widget that shows a lesson's warm-ups, one at a time."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import partial
from html import escape

from IPython.display import display
from ipywidgets import HTML, Button, HBox, Output, RadioButtons, Text, VBox, Widget

from seasons.classroom.checking import step_through
from seasons.classroom.warm_ups import Finding, WarmUp, prepared

_TITLES = {"predict": "predict", "order": "put the lines in order", "change": "change one line"}
_STYLE = """<style>
.seasons-warm-up { max-width: 860px; padding: 8px; border: 1px solid #8888; border-radius: 8px }
.seasons-warm-up .widget-html-content { line-height: 1.45; font-size: 14px; min-width: 0 }
.seasons-warm-up .widget-html { flex: none; max-width: 100% }
.seasons-warm-up-code { overflow-x: auto; margin: 6px 0; padding: 4px; background: #8882 }
.seasons-warm-up-code > * { flex: none; align-items: center; min-width: max-content }
.seasons-warm-up-code .widget-html-content, .seasons-warm-up-code input[type=text],
.seasons-warm-up .widget-radio-box label { font: 14px/1.5 monospace; white-space: pre }
.seasons-warm-up .widget-radio-box label { height: auto; padding: 4px 0 }
.seasons-warm-up-code .widget-html { margin-block: 0 }
.seasons-warm-up-code .widget-button { width: auto; padding: 0 8px; border: 1px solid #8888 }
.seasons-warm-up-note, .jp-OutputArea-child:has(.seasons-warm-up-note) { display: none }
</style>"""


class WarmUpWidget(VBox):  # type: ignore[misc]
    """Each warm-up keeps what was done to it, while the student looks at another."""

    def __init__(self, warm_ups: Sequence[WarmUp]) -> None:
        kinds = {"predict": Prediction, "order": Ordering, "change": Changing}
        self.pages = [kinds[each.kind](each) for each in warm_ups]
        self._at, self._title, self._page = 0, HTML(), VBox()
        self.back = _button("Previous", lambda: self._go(-1))
        self.next = _button("Next warm-up", lambda: self._go(1))
        super().__init__([HTML(_STYLE), self._title, self._page])
        self.add_class("seasons-warm-up")
        for page in self.pages:
            page.buttons.children = [page.run, self.back, self.next]
        self._go(0)

    def _go(self, step: int) -> None:
        self._at = max(0, min(self._at + step, len(self.pages) - 1))
        page = self.pages[self._at]
        title = f"Warm-up {self._at + 1} of {len(self.pages)}: {_TITLES[page.warm_up.kind]}"
        self._title.value, self._page.children = f"<b>{title}</b>", [page]
        self.back.disabled, self.next.disabled = self._at == 0, page is self.pages[-1]

    def _ipython_display_(self) -> None:
        """A saved notebook has no widget, so it shows the note that a live one hides."""
        view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        words = "Run the lesson's first cell, and then this one, to see the warm-ups."
        note = f'<div class="seasons-warm-up-note">{words}</div>'
        for bundle in {"application/vnd.jupyter.widget-view+json": view}, {"text/html": note}:
            display({"text/plain": words, **bundle}, raw=True)  # type: ignore[no-untyped-call]


class Page(VBox):  # type: ignore[misc]
    """One warm-up. A wrong try is played back line by line beneath it."""

    def __init__(self, warm_up: WarmUp, rows: Sequence[Widget], *below: Widget) -> None:
        self.warm_up, self.lines = warm_up, list(warm_up.start)
        self.finding: Finding | None = None
        self.run = _button("Run it", self._run, button_style="primary")
        self.buttons = HBox(layout={"flex_flow": "row wrap"})
        self.said, self.steps = HTML(), Output()
        code = VBox(rows)
        code.add_class("seasons-warm-up-code")
        words = HTML(_marked_up(warm_up.words))
        super().__init__([words, code, *below, self.buttons, self.said, self.steps])
        self.clear()

    def judge(self) -> Finding:
        return self.warm_up.judge_code(self.lines)

    def clear(self, _: object = None) -> None:
        """What was found is about a try that has since been changed."""
        self.finding, self.said.value, self.steps.outputs = None, '<div role="status"></div>', ()

    def _run(self) -> None:
        self.clear()
        self.finding = found = self.judge()
        heading, colour = ("Right.", "#2e8b57") if found.is_right else ("Not yet.", "#d2691e")
        words = _marked_up(found.message)
        if found.call:
            words += "<br>Step through it below, a line at a time, and watch the variables."
            function, arguments = prepared(self.lines, found.call)
            self.steps.append_display_data(step_through(function, *arguments))
        style = f"border-left: 5px solid {colour}; padding: 6px 12px"
        self.said.value = f'<div role="status" style="{style}"><b>{heading}</b> {words}</div>'


class Prediction(Page):
    def __init__(self, warm_up: WarmUp) -> None:
        self.choice = RadioButtons(options=warm_up.choices, value=None, layout={"width": "auto"})
        self.choice.observe(self.clear, "value")
        asking = HTML(_marked_up(f"What will `{warm_up.calls[0]}` give? Choose, and then run it."))
        rows = [HTML(_numbered(at, line)) for at, line in enumerate(warm_up.start)]
        super().__init__(warm_up, rows, asking, self.choice)

    def judge(self) -> Finding:
        if self.choice.value is None:
            return Finding(False, "Choose an answer first. A guess is fine.")
        return self.warm_up.judge_prediction(self.choice.value)


class Ordering(Page):
    def __init__(self, warm_up: WarmUp) -> None:
        lines = warm_up.start
        first = 1 + max(at for at, line in enumerate(lines) if line.startswith("def "))
        self._texts = [HTML(_numbered(at, line)) for at, line in enumerate(lines)]
        self.movers: dict[tuple[int, int], Button] = {}
        """By the index of a line, and the step: -1 is up."""
        rows = []
        for at, text in enumerate(self._texts):
            for step, label in (-1, "Up"), (1, "Down"):
                self.movers[at, step] = _button(
                    label,
                    partial(self._move, at, step),
                    tooltip=f"Move line {at + 1} {label.lower()}",
                    disabled=not first <= at + step < len(lines),
                    layout={"visibility": "hidden" if at < first else None},
                )
            rows.append(HBox([self.movers[at, -1], self.movers[at, 1], text]))
        asking = f"Move the lines up and down, and run it.<br>{_examples(warm_up)}"
        super().__init__(warm_up, rows, HTML(asking))

    def _move(self, at: int, step: int) -> None:
        self.lines.insert(at + step, self.lines.pop(at))
        for each in at, at + step:
            self._texts[each].value = _numbered(each, self.lines[each])
        self.clear()
        onward = self.movers[at + step, step]
        # This is `focus()`, which ipywidgets 7 lacks: the keyboard follows the line.
        (self.movers[at + step, -step] if onward.disabled else onward).send({"do": "focus"})


class Changing(Page):
    def __init__(self, warm_up: WarmUp) -> None:
        pairs = zip(warm_up.start, warm_up.right, strict=True)
        [self._at] = [at for at, (given, right) in enumerate(pairs) if given != right]
        line = warm_up.start[self._at]
        self._indent = line.removesuffix(line.lstrip())
        self.typed = Text(line.lstrip(), layout={"width": "400px"})
        self.typed.observe(self.clear, "value")
        self.typed.on_msg(lambda *_: self._run())  # Its one message is a press of Enter.
        rows = [HTML(_numbered(at, line)) for at, line in enumerate(warm_up.start)]
        rows[self._at] = HBox([HTML(_numbered(self._at, self._indent)), self.typed])
        asking = f"Change what is in the box, and run it.<br>{_examples(warm_up)}"
        super().__init__(warm_up, rows, HTML(asking))

    def judge(self) -> Finding:
        typed = self.typed.value.strip().translate(str.maketrans("“”‘’", "\"\"''"))  # On a tablet.
        self.lines[self._at] = self._indent + typed
        return super().judge()


def _button(label: str, act: Callable[[], None], **traits: object) -> Button:
    button = Button(description=label, **traits)
    button.on_click(lambda _: act())
    return button


def _numbered(at: int, line: str) -> str:
    return f'<span style="opacity: 0.7">{at + 1}</span>  {escape(line)}'


def _examples(warm_up: WarmUp) -> str:
    wishes = (f"`{call}` should give `{warm_up.wanted(call)}`." for call in warm_up.calls)
    return "<br>".join(map(_marked_up, wishes))


def _marked_up(words: str) -> str:
    code = re.sub("`(.+?)`", r"<code>\1</code>", escape(words))
    return re.sub(r"\*\*(\w[\w ]*)\*\*", r"<b>\1</b>", code)
