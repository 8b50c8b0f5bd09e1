"""The code of a game: its functions and all that they use, and nothing else of the notebook."""

from __future__ import annotations

import ast
import dis
import linecache
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from math import isfinite
from textwrap import dedent
from types import CodeType, FunctionType, ModuleType
from typing import Any

from seasons.engine import Card, SeasonsError
from seasons.words.sentences import quoted

_LIBRARIES = {*sys.stdlib_module_names, "seasons"}
_NOT_ON_THE_PAGE = ("seasons.classroom", "seasons.widgets", "seasons.gym")


class Program:
    """Give it functions with `add`, and then take its `text`."""

    def __init__(self) -> None:
        self._named: dict[str, object] = {}
        self._imports: dict[str, None] = {}
        self._statements: list[str] = []

    def text(self) -> str:
        text = "\n".join(sorted(self._imports, key=lambda line: (line[0] == "f", line)))
        for before, statement in zip(["def", *self._statements], self._statements, strict=False):
            are_both_short = not any(each.startswith(("def", "@")) for each in (before, statement))
            text += ("\n" if are_both_short else "\n\n\n") + statement
        return text.strip() + "\n"

    def add(self, function: Any, role: str = "function") -> str:
        """Returns its name in the program."""
        name = getattr(function, "__name__", "")
        name = name if name.isidentifier() else role
        self._add_needs(function)
        for known, value in self._named.items():
            if value is function:
                return known
        while name in self._named:
            name += "_"
        self._bind(name, function)
        return name

    def _add_needs(self, function: object) -> None:
        """These come first, since their names cannot be changed."""
        if isinstance(function, FunctionType) and not _home_of(function):
            for name, value in _used_by(function).items():
                self._bind(name, value)

    def _bind(self, name: str, value: Any) -> None:
        if name in self._named:
            known = self._named[name]
            if known is not value and (type(known), known) != (type(value), value):
                raise SeasonsError(
                    f"this game uses two different things called {name}: rename one of them"
                )
            return
        self._named[name] = value
        if isinstance(value, ModuleType) and _is_on_the_page(value.__name__):
            self._import(f"import {value.__name__}", value.__name__, name)
        elif home := _home_of(value):
            self._import(f"from {home} import {value.__name__}", value.__name__, name)
        elif isinstance(value, FunctionType):
            self._add_needs(value)
            self._statements.append(_definition(value, name))
        else:
            self._statements.append(f"{name} = {self._written(value, name)}")

    def _import(self, statement: str, real_name: str, name: str) -> None:
        self._imports[statement if name == real_name else f"{statement} as {name}"] = None

    def _written(self, value: Any, name: str) -> str:
        def each(items: Any) -> list[str]:
            return [self._written(item, name) for item in items]

        kind = type(value)
        if kind is Card:
            self._bind("Card", Card)
            return f"Card({value!r})"
        if value is None or kind in (bool, int, str, range):
            return repr(value)
        if kind is float:
            return repr(value) if isfinite(value) else f"float('{value}')"
        if kind is list:
            return f"[{', '.join(each(value))}]"
        if kind is tuple:
            return f"({', '.join(each(value))}{',' * (len(value) == 1)})"
        if kind in (set, frozenset):
            return f"{kind.__name__}([{', '.join(sorted(each(value)))}])"
        if kind is dict:
            pairs = zip(each(value), each(value.values()), strict=True)
            return f"{{{', '.join(f'{key}: {item}' for key, item in pairs)}}}"
        if kind is FunctionType:
            return self.add(value)
        raise SeasonsError(
            f"a link cannot hold {name}, which has {quoted(value)}. A game may use functions, "
            "numbers, text, cards, lists and dictionaries, and Python's own modules"
        )


def _is_on_the_page(module: str) -> bool:
    return module.partition(".")[0] in _LIBRARIES and not module.startswith(_NOT_ON_THE_PAGE)


def _home_of(value: object) -> str | None:
    """The module that it can be imported from."""
    name, owner = getattr(value, "__name__", ""), type(getattr(value, "__self__", None))
    for module in ("seasons", getattr(value, "__module__", None), owner.__module__):
        is_there = isinstance(module, str) and _is_on_the_page(module)
        if (
            is_there
            and value is not None
            and getattr(sys.modules.get(module or ""), name, None) is value
        ):
            return module
    return None


def _used_by(function: FunctionType) -> dict[str, object]:
    """What its names stand for, other than its own variables and Python's built-in functions."""
    code, node = function.__code__, _node(function)[1]
    heading = [node.args, *getattr(node, "decorator_list", []), getattr(node, "returns", None)]
    names = [n.id for part in heading if part for n in ast.walk(part) if isinstance(n, ast.Name)]
    scope = function.__globals__
    used = {name: scope[name] for name in [*names, *_globals_in(code)] if name in scope}
    for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # It has no value yet.
            used[name] = cell.cell_contents
    return used


def _globals_in(code: CodeType) -> Iterator[str]:
    for instruction in dis.get_instructions(code):
        if instruction.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
            yield instruction.argval
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _globals_in(constant)


def _node(function: FunctionType) -> tuple[list[str], ast.FunctionDef | ast.Lambda]:
    """The lines of its cell or file, and its place in them."""
    code = function.__code__
    lines = linecache.getlines(code.co_filename, function.__globals__)
    places = [place for place in code.co_positions() if place[2] or place[3]]

    def is_it(node: ast.AST) -> bool:
        if isinstance(node, ast.FunctionDef):
            first = min([node.lineno, *(each.lineno for each in node.decorator_list)])
            return (node.name, first) == (code.co_name, code.co_firstlineno)
        if not (isinstance(node, ast.Lambda) and node.lineno == code.co_firstlineno):
            return False
        start = node.body.lineno, node.body.col_offset
        end = node.body.end_lineno, node.body.end_col_offset
        return code.co_name == "<lambda>" and all(start <= (at[0], at[2]) <= end for at in places)

    with suppress(SyntaxError):
        for node in reversed(list(ast.walk(ast.parse("".join(lines))))):
            if isinstance(node, ast.FunctionDef | ast.Lambda) and is_it(node):
                return lines, node
    raise SeasonsError(
        f"the code of {function.__name__} cannot be found, so it cannot go in a link: "
        "write it with def, in a notebook's cell or in a file"
    )


def _definition(function: FunctionType, name: str) -> str:
    lines, node = _node(function)
    if isinstance(node, ast.Lambda):
        return f"{name} = {ast.unparse(node)}"
    text = dedent("".join(lines[function.__code__.co_firstlineno - 1 : node.end_lineno])).rstrip()
    if text[0].isspace():  # Some line, perhaps of a comment, lay to the left of the def.
        text = ast.unparse(node)
    return re.sub(r"(?m)^def\s+\w+", f"def {name}", text, count=1)
