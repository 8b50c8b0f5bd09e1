"""A copy of a function that tells what it meets, since Python's hooks see no part of a line.

The copy is compiled from the source, with a probe round each part that matters. A probe hands on
the value that it is given, so each expression is worked out once, in its own frame and order.
Probes are constants of the code: the function's globals, closure and locals gain no name.
"""

from __future__ import annotations
import __future__

import ast
import linecache
import sys
import threading
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from types import CodeType, FrameType, FunctionType
from typing import Any, Literal

from seasons.watchdog import is_ours

Kind = Literal[
    "statement", "items", "round", "side", "outcome", "operand", "owner", "callee", "dropped"
]
KNOWN_ATTRIBUTES = ("rank", "suit", "colour", "kind")
"""Those of a card or a move that can have only a few values."""
NEED_NUMBERS = ("int", "float", "abs", "range", "sum")
_PLACEHOLDER = "\0probe "


class _Listening(threading.local):
    hear: Callable[[Probe, FrameType, Any], Any] | None = None


listening = _Listening()
"""Who hears this thread's probes. An inner function may outlive its recording."""


@dataclass(frozen=True, eq=False)
class Source:
    """One statement of a file or a cell, such as a function or a class."""

    lines: tuple[str, ...]
    """Of the whole file."""
    tree: ast.stmt

    @cached_property
    def parents(self) -> dict[ast.AST, ast.AST]:
        return {child: node for node in ast.walk(self.tree) for child in ast.iter_child_nodes(node)}

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """All that holds a node, from the inside out, as far as its function."""
        while node in self.parents:
            yield (node := self.parents[node])
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
                return

    def text_of(self, node: Any) -> str:
        """As it was typed, on one line."""
        lines = [line.encode() for line in self.lines[node.lineno - 1 : node.end_lineno]]
        if len(lines) > 1:
            return ast.unparse(node)
        return lines[0][node.col_offset : node.end_col_offset].decode()

    def span_of(self, code: CodeType) -> range:
        """The lines of the outermost function that holds this code."""
        for node in ast.walk(self.tree):
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and (
                code.co_firstlineno in _span(node)
            ):
                return _span(node)
        return _span(self.tree)


@dataclass(frozen=True, eq=False)
class Probe:
    kind: Kind
    node: Any
    """For a side or an operand, the whole comparison or sum."""
    source: Source
    index: int = 0
    """Which side or operand it is."""

    def hear(self, value: Any = None) -> Any:
        hear = listening.hear
        return value if hear is None else hear(self, sys._getframe(1), value)

    @cached_property
    def text(self) -> str:
        return self.source.text_of(self.node)


def probe_in(code: CodeType) -> Probe | None:
    """Any one of them, if this is a copy's code."""
    return next((each for each in code.co_consts if isinstance(each, Probe)), None)


def copy_of(function: FunctionType) -> FunctionType:
    """The function itself, if its source is not to be had."""
    code = probed(function.__code__, function.__globals__)
    if code is None or code is function.__code__:
        return function
    copy = FunctionType(code, function.__globals__, function.__name__, None, function.__closure__)
    copy.__defaults__, copy.__kwdefaults__ = function.__defaults__, function.__kwdefaults__
    copy.__qualname__ = function.__qualname__
    return copy


def probed(code: CodeType, namespace: dict[str, Any]) -> CodeType | None:
    if probe_in(code):
        return code
    lines = tuple(linecache.getlines(code.co_filename, namespace))
    with warnings.catch_warnings(action="ignore"):  # Python gave them when it read the source.
        try:
            return _probed(code, code.co_filename, lines)
        except (SyntaxError, ValueError, RecursionError):
            return None


@lru_cache(maxsize=128)
def _probed(code: CodeType, file: str, lines: tuple[str, ...]) -> CodeType | None:
    flags = code.co_flags & __future__.annotations.compiler_flag | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT

    def namesakes(*statements: ast.stmt) -> list[CodeType]:
        module = compile(ast.Module(list(statements), []), file, "exec", flags, dont_inherit=True)
        place = code.co_name, code.co_firstlineno
        return [each for each in codes_in(module) if (each.co_name, each.co_firstlineno) == place]

    whole = _parsed(lines)
    for statement in (each for each in whole if code.co_firstlineno in _span(each)):
        # A notebook compiles each statement alone, and a module all together.
        plain = namesakes(statement)
        if is_ours(code) and len(plain) == 1:
            plain = [code]  # The site's bytecode comes from another build of Python.
        elif code not in plain:
            plain = namesakes(*whole)
        if code not in plain:
            continue  # If it is nowhere, the source has changed since it was run.
        prober = _Prober(Source(lines, statement))
        copies = namesakes(ast.fix_missing_locations(prober.visit(statement)))
        if len(copies) == len(plain):
            copy = copies[plain.index(code)]
            return prober.filled(copy) if copy.co_freevars == code.co_freevars else None
    return None


@lru_cache(maxsize=8)
def _parsed(lines: tuple[str, ...]) -> list[ast.stmt]:
    return ast.parse("".join(lines)).body


def codes_in(code: CodeType) -> Iterator[CodeType]:
    for each in code.co_consts:
        if isinstance(each, CodeType):
            yield each
            yield from codes_in(each)


def _span(node: Any) -> range:
    first = min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))
    return range(first, node.end_lineno + 1)


class _Prober(ast.NodeVisitor):
    """Builds a new tree, since the probes speak of the old one."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._probes: dict[str, Probe] = {}

    def filled(self, code: CodeType) -> CodeType:
        """The code, with each probe in place of its placeholder."""

        def real(constant: object) -> object:
            if isinstance(constant, CodeType):
                return self.filled(constant)
            return self._probes.get(constant, constant) if isinstance(constant, str) else constant

        return code.replace(co_consts=tuple(map(real, code.co_consts)))

    def generic_visit(self, node: Any, **ready: Any) -> Any:
        fields = dict(ready)
        for name, value in ast.iter_fields(node):
            if name in fields:
                continue
            if name in ("annotation", "returns", "pattern", "type_params"):
                fields[name] = value
            elif name in ("test", "guard") and value:
                fields[name] = self._condition(value)
            elif isinstance(value, list) and value and isinstance(value[0], ast.stmt):
                fields[name] = self._block(value)
            elif isinstance(value, list):
                fields[name] = [self.visit(v) if isinstance(v, ast.AST) else v for v in value]
            else:
                fields[name] = self.visit(value) if isinstance(value, ast.AST) else value
        return ast.copy_location(type(node)(**fields), node)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> Any:
        body = [each if _does_nothing(each) else self.visit(each) for each in node.body]
        return self.generic_visit(node, body=body)

    def visit_Lambda(self, node: ast.Lambda) -> Any:
        body = ast.BoolOp(ast.Or(), [self._probe("statement", node.body), self.visit(node.body)])
        return self.generic_visit(node, body=body)

    def visit_While(self, node: ast.While) -> Any:
        test = ast.BoolOp(ast.Or(), [self._probe("statement", node), self._condition(node.test)])
        return self.generic_visit(node, test=test, body=self._rounds(node))

    def visit_For(self, node: ast.For) -> Any:
        items = self._probe("items", node, self.visit(node.iter))
        return self.generic_visit(node, iter=items, body=self._rounds(node))

    def visit_comprehension(self, node: ast.comprehension) -> Any:
        begins = self._probe("round", node.target, ast.Constant(True))
        items = self._probe("items", node.target, self.visit(node.iter))
        return self.generic_visit(node, iter=items, ifs=[begins, *map(self._condition, node.ifs)])

    def visit_Expr(self, node: ast.Expr) -> Any:
        return self.generic_visit(node, value=self._probe("dropped", node, self.visit(node.value)))

    def visit_Compare(self, node: ast.Compare) -> Any:
        return self._probe("outcome", node, self._sides(node))

    def visit_BoolOp(self, node: ast.BoolOp) -> Any:
        return self.generic_visit(node, values=list(map(self._part, node.values)))

    def visit_UnaryOp(self, node: ast.UnaryOp) -> Any:
        return self._condition(node) if isinstance(node.op, ast.Not) else self.generic_visit(node)

    def visit_BinOp(self, node: ast.BinOp) -> Any:
        left = self._probe("operand", node, self.visit(node.left))
        right = self._probe("operand", node, self.visit(node.right), 1)
        return self.generic_visit(node, left=left, right=right)

    def visit_AugAssign(self, node: ast.AugAssign) -> Any:
        value = self._probe("operand", node, self.visit(node.value), 1)
        return self.generic_visit(node, value=value)

    def visit_Attribute(self, node: ast.Attribute) -> Any:
        if node.attr not in KNOWN_ATTRIBUTES:
            return self.generic_visit(node)
        return self.generic_visit(node, value=self._probe("owner", node, self.visit(node.value)))

    def visit_Call(self, node: ast.Call) -> Any:
        call = self.generic_visit(node, func=self._probe("callee", node, self.visit(node.func)))
        needs_number = isinstance(node.func, ast.Name) and node.func.id in NEED_NUMBERS
        if needs_number and len(call.args) == 1 and not isinstance(call.args[0], ast.Starred):
            call.args = [self._probe("operand", node, call.args[0], 1)]
        return call

    def _block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        block: list[ast.stmt] = []
        for statement in statements:
            is_quiet = _does_nothing(statement)
            if not isinstance(statement, ast.While) and not (is_quiet and len(statements) > 1):
                block.append(self._statement("statement", statement))
            block.append(statement if is_quiet else self.visit(statement))
        return block

    def _rounds(self, loop: ast.For | ast.While) -> list[ast.stmt]:
        return [self._statement("round", loop), *self._block(loop.body)]

    def _condition(self, node: ast.expr) -> Any:
        """Python asks each part for its truth once, and so does this."""
        if isinstance(node, ast.BoolOp):
            return self.generic_visit(node, values=list(map(self._condition, node.values)))
        negation = isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)
        inner = node.operand if isinstance(node, ast.UnaryOp) and negation else node
        if negation and isinstance(inner, ast.BoolOp | ast.Compare | ast.UnaryOp):
            asked = self._probe("side", node, self._condition(inner))
        elif isinstance(inner, ast.Compare):
            asked = self._sides(inner)
        else:
            asked = self._probe("side", node, self.visit(inner))
        truth = ast.IfExp(asked, ast.Constant(not negation), ast.Constant(negation))
        return self._probe("outcome", node, truth)

    def _part(self, node: ast.expr) -> Any:
        """Of an `and` or an `or` whose value is wanted, and not only its truth."""
        tells_already = isinstance(node, ast.BoolOp | ast.Compare) or (
            isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)
        )
        part = self.visit(node)
        return part if tells_already else self._probe("outcome", node, part)

    def _sides(self, node: ast.Compare) -> Any:
        left, *others = (
            self._probe("side", node, self.visit(side), index)
            for index, side in enumerate([node.left, *node.comparators])
        )
        return self.generic_visit(node, left=left, comparators=others)

    def _statement(self, kind: Kind, node: ast.stmt) -> ast.stmt:
        return ast.copy_location(ast.Expr(self._probe(kind, node)), node)

    def _probe(self, kind: Kind, node: ast.AST, value: Any = None, index: int = 0) -> ast.expr:
        name = f"{_PLACEHOLDER}{len(self._probes)}"
        self._probes[name] = Probe(kind, node, self._source, index)
        hear = ast.Attribute(ast.Constant(name), "hear", ast.Load())
        # Python takes the line of a method's call from the end of its name.
        for place in ("lineno", "end_lineno"):
            setattr(hear, place, getattr(node, "lineno", 1))
        hear.col_offset = hear.end_col_offset = 0
        return ast.copy_location(ast.Call(hear, [value] if value else [], []), node)


def _does_nothing(statement: ast.stmt) -> bool:
    """Such as a docstring."""
    if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant):
        return isinstance(statement.value.value, str)
    return isinstance(statement, ast.Global | ast.Nonlocal)
