"""Listens to the probes of a run, and keeps each slip that `slips.py` finds in what they tell."""

from __future__ import annotations

import ast
import builtins
from dataclasses import dataclass, field
from types import FrameType, FunctionType
from typing import Any

from seasons.tracing import slips
from seasons.tracing.copies import Probe
from seasons.tracing.slips import Domain, Slip, SlipKind
from seasons.tracing.values import Describer

_COUNTABLE = (list, tuple, set, frozenset, dict, str)
_MOST_SLIPS = 5


@dataclass
class Notes:
    """What is remembered of one call."""

    rounds: dict[ast.AST, int] = field(default_factory=dict)
    sizes: dict[ast.AST, int | None] = field(default_factory=dict)
    """How many items each loop has, where that is known."""
    held: dict[ast.AST, Any] = field(default_factory=dict)
    """The left side of each comparison or sum whose right side is being worked out."""
    statement: Probe | None = None
    """The one that is running."""
    callee: Any = None
    """The function, if the statement is one call."""
    unreturned: tuple[SlipKind, str, int] | None = None
    """What this statement printed or threw away, and at which step."""

    @property
    def is_returning(self) -> bool:
        node = self.statement and self.statement.node
        return isinstance(node, ast.Return | ast.expr)


class Onlooker:
    def __init__(self) -> None:
        self._found: dict[ast.AST, Slip] = {}
        self._domains: dict[ast.AST, Domain | None] = {}
        self._judged: set[object] = set()
        self._outcomes: dict[ast.AST, set[bool]] = {}
        self._at_stake: set[ast.AST] = set()
        """Comparisons that are called dead. One that goes both ways is let off."""

    @property
    def slips(self) -> list[Slip]:
        alive = {node for node in self._at_stake if len(self._outcomes.get(node, ())) > 1}
        return [slip for node, slip in self._found.items() if node not in alive][:_MOST_SLIPS]

    def hear(self, probe: Probe, frame: FrameType, value: Any, notes: Notes, step: int) -> None:
        node = probe.node
        match probe.kind:
            case "statement":
                notes.statement, notes.callee, notes.unreturned = probe, None, None
                if isinstance(node, ast.Return) and notes.rounds:
                    found = slips.first_round(probe, notes.rounds, notes.sizes)
                    self._keep("first round", found, probe, step)
            case "items":
                is_range = type(value) is range and abs(value.stop - value.start) < 2**31
                notes.sizes[node] = len(value) if type(value) in _COUNTABLE or is_range else None
                notes.rounds[node] = 0
            case "round":
                notes.rounds[node] = notes.rounds.get(node, 0) + 1
            case "owner":
                self._domains[node] = slips.domain_of(value, node.attr)
            case "side" if isinstance(node, ast.Compare):
                if probe.index:
                    self._compared(probe, notes.held.pop(node, None), value, step)
                if probe.index < len(node.ops):
                    notes.held[node] = value
            case "outcome" if isinstance(node, ast.Constant):
                self._keep("dead condition", slips.bare_alternative(probe), probe, step)
            case "outcome" if type(value) is bool:
                self._outcomes.setdefault(node, set()).add(value)
            case "operand" if probe.index == 0:
                notes.held[node] = value
            case "operand":
                left = notes.held.pop(node, None)
                if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
                    left = frame.f_locals.get(node.target.id)
                self._keep("card as number", slips.card_in_sum(probe, [left, value]), probe, step)
                self._keep("split text", slips.split_text(probe, [left, value]), probe, step)
            case "callee" if notes.statement:
                if getattr(notes.statement.node, "value", None) is node:
                    notes.callee = value
                    if value is builtins.print:
                        notes.unreturned = "print for return", "", step
            case "dropped":
                self._keep("thrown away", slips.thrown_away(probe, value), probe, step)
                if value is not None and type(notes.callee) is FunctionType:
                    notes.unreturned = "thrown away", Describer()(value).brief, step

    def returned(self, name: str, value: object, notes: Notes, callers: Notes | None) -> None:
        """A function that returns None is at fault only if somebody wanted its answer."""
        if value is not None or not (notes.unreturned and notes.statement):
            return
        if callers and (not callers.statement or isinstance(callers.statement.node, ast.Expr)):
            return
        (kind, answer, step), statement = notes.unreturned, notes.statement
        if kind == "print for return":
            self._keep(kind, slips.print_for_return(name), statement, step)
        else:
            found = slips.answer_not_returned(name, statement, answer)
            self._keep(kind, found, statement, step)

    def _compared(self, probe: Probe, left: object, right: object, step: int) -> None:
        node, index = probe.node, probe.index
        # Whether it is a slip depends on the kinds of its values, so once is enough for each.
        is_filled = type(right) in _COUNTABLE and bool(right)
        key = probe, type(left), type(right), is_filled
        if key in self._judged:
            return
        self._judged.add(key)
        nodes = [node.left, *node.comparators][index - 1 : index + 1]
        first, second = (
            slips.side_of(probe.source, each, value, self._domains)
            for each, value in zip(nodes, (left, right), strict=True)
        )
        sign = node.ops[index - 1]
        whole = probe.text
        if len(node.ops) > 1:
            whole = ast.unparse(ast.Compare(nodes[0], [sign], [nodes[1]]))
        self._keep("card as number", slips.cards_in_order(whole, sign, first, second), probe, step)
        if found := slips.dead_comparison(whole, sign, first, second):
            self._keep("dead condition", found, probe, step)
            if not (first.domain and second.is_literal):
                self._at_stake.add(node)

    def _keep(self, kind: SlipKind, text: str | None, probe: Probe, step: int) -> None:
        if text and probe.node not in self._found:
            *_, function = probe.node, *probe.source.around(probe.node)
            name = getattr(function, "name", "lambda")
            self._found[probe.node] = Slip(kind, text, name, probe.node.lineno, step)
