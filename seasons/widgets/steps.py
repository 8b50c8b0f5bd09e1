"""A recorded call, played back in a cell by `static/steps/`. It needs no kernel."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from html import escape
from typing import Any

from seasons.drawing.places import columns, places
from seasons.engine import SUITS, Game, Rules
from seasons.engine.table import Table
from seasons.tracing.recorder import record
from seasons.tracing.trace import Call, Listing, Trace, TraceStep
from seasons.tracing.values import Value
from seasons.widgets.outputs import living_html, whole_page

Json = dict[str, Any]


class ShownTrace(Trace):
    def _repr_html_(self) -> str:
        return as_html(self)


def as_html(run: Trace, expected: str = "") -> str:
    """`expected` is what a check says that the call should have done."""
    lines = "\n".join(run.steps[0].call.listing.lines) if run.steps else ""
    still = f"<pre>{escape(lines)}</pre>" + "".join(
        f"<div>{with_code(line)}</div>"
        for line in [*repr(run).splitlines(), "To step through it, run this cell again."]
    )
    return living_html("steps", _Packer().packed(run) | {"expected": expected}, still)


def page_for_call(title: str, function: Callable[..., Any], *arguments: object) -> str:
    """For a frame within a widget, where a script could not otherwise run."""
    return whole_page(title, as_html(replace(record(function, *arguments), title=title)))


def with_code(sentence: str) -> str:
    """As HTML, with whatever stands between backticks as code."""
    pieces = map(escape, sentence.split("`"))
    return "".join(f"<code>{each}</code>" if n % 2 else each for n, each in enumerate(pieces))


class _Packer:
    """Each value, call and listing is sent once. `static/steps/types.js` has the types."""

    def __init__(self) -> None:
        self._values: list[Json] = []
        self._numbers: dict[tuple[str, bool], int] = {}
        self._calls: dict[Call, int] = {}
        self._listings: dict[Listing, int] = {}
        self._layouts: dict[int, Json] = {}
        self._before: dict[Call, dict[str, Value]] = {}

    def packed(self, run: Trace) -> Json:
        steps = list(map(self._step, run.steps))
        calls = [
            {
                "name": call.name,
                "listing": self._listings.setdefault(call.listing, len(self._listings)),
                "caller": self._calls.get(call.caller, -1) if call.caller else -1,
            }
            for call in self._calls
        ]
        return {
            "title": run.title,
            "ending": run.ending,
            "isComplete": run.is_complete,
            "slips": [slip._asdict() for slip in run.slips],
            "steps": steps,
            "calls": calls,
            "listings": [{"first": first, "lines": lines} for first, lines in self._listings],
            "values": self._values,
            "layouts": self._layouts,
        }

    def _step(self, step: TraceStep) -> Json:
        before, self._before[step.call] = self._before.get(step.call, {}), step.values
        changed: dict[str, int | None] = dict.fromkeys(before.keys() - step.values.keys())
        for name, value in step.values.items():
            if name not in before or before[name].text != value.text:
                changed[name] = self._value(value)
        met = [
            {
                "code": each.code,
                "parts": [self._value(p) if isinstance(p, Value) else p for p in each.parts],
                "outcome": each.outcome and self._value(each.outcome),
            }
            for each in step.met
        ]
        extras = {"changed": changed, "met": met, "round": step.round, "printed": step.printed}
        packed = {"call": self._calls.setdefault(step.call, len(self._calls)), "line": step.line}
        ending = {"ending": step.ending, "answer": self._value(step.answer)} if step.answer else {}
        return packed | _given(extras) | ending

    def _value(self, value: Value) -> int:
        # A card has the same text as its name between quotes, and only the card is drawn.
        key = value.text, bool(value.card or value.pile or value.piles)
        if key not in self._numbers:
            self._numbers[key] = len(self._values)
            drawn = {
                "card": value.card,
                "pile": " ".join(value.pile or ()),
                "piles": [(name, " ".join(pile)) for name, pile in value.piles or ()],
                "table": value.table and self._table(value.table),
            }
            self._values.append({"text": value.text} | _given(drawn))
        return self._numbers[key]

    def _table(self, table: Table) -> Json | None:
        if len(table.tableau) != table.rules.piles:
            return None
        self._layouts[table.rules.piles] = _layout(table.rules.piles)
        piles = (), table.waste, *table.tableau, *table.foundations
        return {
            "layout": table.rules.piles,
            "cards": [" ".join(pile) for pile in piles],
            "stock": table.stock_size,
            "wants": {suit: table.wanted(suit) for suit in SUITS},
        }


@cache
def _layout(piles: int) -> Json:
    """Where the places lie, in any position with so many piles."""
    table = Game(1, Rules(piles=piles)).position
    kept = ("id", "kind", "column", "row")
    found = [{key: value for key, value in each.items() if key in kept} for each in places(table)]
    return {"columns": columns(table), "places": found}


def _given(fields: dict[str, Any]) -> Json:
    return {name: value for name, value in fields.items() if value}
