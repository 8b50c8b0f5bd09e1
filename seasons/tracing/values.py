"""A value as it was at one moment: its text, and the cards to draw for it.

Looking must change nothing. So no method that a student wrote is called, not even `__repr__`, and
no iterator is advanced.
"""

from __future__ import annotations

import sys
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import fields, is_dataclass
from enum import Enum
from itertools import islice
from types import BuiltinFunctionType, FunctionType, GeneratorType, MethodType
from typing import Any, NamedTuple

from seasons.engine import Card, Game, Move, Rules, View
from seasons.engine.table import Pile, Table

HUGE = 100_000
"""Items, letters or bits. A value that doubles in each round is stopped here."""
_MOST_ITEMS, _MOST_PARTS, _MOST_LEVELS, _MOST_LETTERS = 60, 160, 4, 600
_ATOMS = {bool, float, complex, type(None), range, type(...), Move}
_BRACKETS: dict[Any, tuple[str, str]] = {
    list: ("[", "]"),
    tuple: ("(", ")"),
    set: ("{", "}"),
    frozenset: ("frozenset({", "})"),
    deque: ("deque([", "])"),
    dict: ("{", "}"),
}
_SIZED = (str, bytes, bytearray, *_BRACKETS)
_VIEWS: tuple[type, ...] = (type({}.keys()), type({}.values()), type({}.items()))
_PLAIN_MODULES = ("datetime", "decimal", "fractions", "numpy", "pathlib")


class Value(NamedTuple):
    text: str
    card: Card | None = None
    pile: Pile | None = None
    piles: tuple[tuple[str, Pile], ...] | None = None
    """Each with its key or index, for a dictionary or a sequence of piles."""
    table: Table | None = None
    is_fixed: bool = True
    """Whether nothing in it can change."""

    @property
    def brief(self) -> str:
        """Within another value."""
        if self.table is None:
            return self.text
        return "<view>" if isinstance(self.table, View) else "<position>"


_LEFT_OUT = Value("…", is_fixed=False)


def size_of(value: Any) -> int:
    """As `HUGE` counts it."""
    kind = type(value)
    if issubclass(kind, int):
        return int.bit_length(value)
    if issubclass(kind, _SIZED):
        return next(base.__len__(value) for base in _SIZED if issubclass(kind, base))
    return 0


def is_library(namespace: dict[str, Any], file: str = "") -> bool:
    """Whether a module, given by its globals, is Python's own, ours, or an installed package's."""
    package = str(namespace.get("__name__")).partition(".")[0]
    return (
        package in sys.stdlib_module_names
        or package == "seasons"
        or package.startswith("namedtuple_")
        or "-packages" in file
    )


class Describer:
    """It is asked about every variable at every step, so it remembers what cannot change."""

    def __init__(self) -> None:
        self.has_met_huge = False
        self.looks = 0
        """How many things it has had to work out afresh."""
        self._known: dict[object, tuple[object, Value]] = {}
        """With the thing itself, so that its id goes to no other."""
        self._parts_left = 0
        self._inside: set[int] = set()
        """The ids of the things that are being described, since one may hold itself."""

    def __call__(self, thing: object) -> Value:
        self._parts_left, self._inside = _MOST_PARTS, set()
        try:
            return self._value(thing, 0)
        except Exception:  # Such as a position that was filled with nonsense.
            return Value(f"<{type(thing).__name__}>")

    def _value(self, thing: Any, level: int) -> Value:
        if known := self._known.get(id(thing)):
            return known[1]
        self.looks += 1
        if id(thing) in self._inside:
            return _LEFT_OUT
        self._inside.add(id(thing))
        value = self._described(thing, level)
        self._inside.remove(id(thing))
        if len(value.text) > _MOST_LETTERS and value.table is None:
            value = value._replace(text=value.text[:_MOST_LETTERS] + "…")
        if value.is_fixed:
            self._known[id(thing)] = thing, value
        return value

    def _described(self, thing: Any, level: int) -> Value:
        kind = type(thing)
        if kind is Card:
            return Value(repr(thing), card=thing)
        if kind in _ATOMS or kind is Rules:
            return Value(repr(thing))
        size = size_of(thing)
        self.has_met_huge |= size > HUGE
        if issubclass(kind, Enum):
            return Value(f"{kind.__name__}.{thing._name_}")
        if issubclass(kind, int):
            digits = f"<a number of about {round(size * 0.30103):,} digits>"
            return Value(int.__repr__(thing) if size < 1000 else digits)
        if issubclass(kind, str):
            return Value(repr(str.__getitem__(thing, slice(_MOST_LETTERS))))
        if issubclass(kind, Table):
            return Value(str(thing), table=thing)
        if kind is Game:
            return self._value(thing.position, level)._replace(is_fixed=False)
        if kind in (FunctionType, MethodType, BuiltinFunctionType, GeneratorType):
            what = "generator" if kind is GeneratorType else "function"
            return Value(f"<{what} {thing.__name__}>", is_fixed=False)
        if level >= _MOST_LEVELS or self._parts_left <= 0:
            return _LEFT_OUT
        for base in _BRACKETS:
            if issubclass(kind, base):
                return self._collection(thing, base, size, level)
        return Value(self._object(thing, level), is_fixed=False)

    def _collection(self, thing: Any, base: Any, size: int, level: int) -> Value:
        things = list(islice(base.__iter__(thing), _MOST_ITEMS))
        if base is dict:
            things += islice(dict.values(thing), _MOST_ITEMS)
        key = (type(thing), size, *map(id, things))
        if known := self._known.get(key):
            return known[1]
        parts = self._parts(things, level)
        texts = [part.brief for part in parts]
        names: Iterable[str] = map(str, range(size))
        if base is dict:
            count = len(parts) // 2
            names, items = [text.strip("'") for text in texts[:count]], parts[count:]
            texts = [f"{a}: {b}" for a, b in zip(texts[:count], texts[count:], strict=True)]
        else:
            items = parts
        if base is tuple and (labels := getattr(type(thing), "_fields", None)):
            texts = [f"{label}={text}" for label, text in zip(labels, texts, strict=False)]
            text = f"{type(thing).__name__}({', '.join(texts)})"
        else:
            text = _bracketed(base, texts, size)

        value = Value(text, is_fixed=False)
        is_whole = 0 < size <= _MOST_ITEMS
        if is_whole and base is not dict and all(item.card for item in items):
            value = value._replace(pile=tuple(things))
        elif is_whole and _are_piles(items):
            piles = zip(names, (item.pile or () for item in items), strict=True)
            value = value._replace(piles=tuple(piles))
        if all(part.is_fixed for part in parts):
            value = value._replace(is_fixed=base in (tuple, frozenset) and size <= _MOST_ITEMS)
            self._known[key] = things, value
        return value

    def _parts(self, things: list[Any], level: int) -> list[Value]:
        parts = [self._value(each, level + 1) for each in things]
        self._parts_left -= len(things)
        return parts

    def _object(self, thing: Any, level: int) -> str:
        kind: Any = type(thing)
        if kind in _VIEWS:
            first = list(islice(thing, _MOST_ITEMS))
            return f"{kind.__name__}({self._collection(first, list, len(thing), level).text})"
        if issubclass(kind, BaseException):
            parts = self._parts(list(thing.args), level)
            return f"{kind.__name__}({', '.join(part.brief for part in parts)})"
        if kind in (bytes, bytearray):
            return repr(thing[:_MOST_LETTERS])
        if kind.__module__.partition(".")[0] in _PLAIN_MODULES or kind is type:
            return repr(thing)
        module = sys.modules.get(kind.__module__)
        if module and is_library(vars(module), str(vars(module).get("__file__"))):
            names = [field.name for field in fields(kind)] if is_dataclass(kind) else []
            if not names:
                return f"<{kind.__name__}>"
        else:
            names = list(getattr(kind, "__slots__", ()))
            with suppress(AttributeError):
                names += object.__getattribute__(thing, "__dict__")
        held = {}
        for name in names[:_MOST_ITEMS]:
            with suppress(AttributeError):
                held[name] = object.__getattribute__(thing, name)
        named = zip(held, self._parts(list(held.values()), level), strict=True)
        return f"{kind.__name__}({', '.join(f'{name}={part.brief}' for name, part in named)})"


def _are_piles(items: list[Value]) -> bool:
    are_empty = [item.text in ("()", "[]") for item in items if not item.pile]
    return all(are_empty) and len(are_empty) < len(items)


def _bracketed(base: type, texts: list[str], size: int) -> str:
    if not size and base in (set, frozenset):
        return f"{base.__name__}()"
    opening, closing = _BRACKETS[base]
    room = _MOST_LETTERS - 40
    kept = [text for text in texts if (room := room - len(text) - 2) > 0]
    more = [f"… and {size - len(kept):,} more"] if len(kept) < size else []
    return f"{opening}{', '.join(kept + more)}{',' * (base is tuple and size == 1)}{closing}"
