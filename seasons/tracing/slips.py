"""The usual slips, each known by the values that a line really met. None is a guess at intent.

Each function gives a sentence that is true of the run, or None. Code in a sentence stands between
backticks.
"""

from __future__ import annotations

import ast
import operator
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from types import BuiltinFunctionType, FunctionType, MethodType
from typing import Any, Literal, NamedTuple

from seasons.engine import DECK, SUITS, Card, Move
from seasons.engine.table import Table
from seasons.tracing.copies import Probe, Source
from seasons.words.sentences import counted

SlipKind = Literal[
    "dead condition",
    "first round",
    "print for return",
    "thrown away",
    "card as number",
    "split text",
]


class Slip(NamedTuple):
    kind: SlipKind
    text: str
    function: str
    line: int
    step: int
    """The index of the step at which it was first seen."""

    def __str__(self) -> str:
        return f"Line {self.line} of {self.function}: {self.text}"


class Domain(NamedTuple):
    """All the values that something can have."""

    values: Collection[Any]
    noun: str
    rule: str


_DOMAINS: dict[tuple[type, str], Domain] = {
    (Card, "rank"): Domain(
        range(1, 14), "a rank", "a number from 1 to 13: a jack is 11, a queen 12 and a king 13"
    ),
    (Card, "suit"): Domain(tuple(SUITS), "a suit", "one of 'C', 'D', 'H' and 'S'"),
    (Card, "colour"): Domain(("red", "black"), "a colour", "'red' or 'black'"),
    (Move, "kind"): Domain(
        ("draw", "redeal", "foundation", "pile"),
        "a move's kind",
        "one of 'draw', 'redeal', 'foundation' and 'pile'",
    ),
}
_CARD = Domain(DECK, "a whole card", "a rank and a suit together, such as 'QH' or 'TC'")
_NOUNS: dict[type, str] = {
    int: "a number",
    float: "a number",
    bool: "a truth value",
    Card: "a card",
    Move: "a move",
    str: "text",
    tuple: "a tuple",
    list: "a list",
    **dict.fromkeys([FunctionType, MethodType, BuiltinFunctionType], "a function"),
}
_ADVICE = {
    ("a card", "a number"): " A card's number is its `.rank`.",
    ("a card", "a tuple"): " The top card of a pile is `pile[-1]`.",
    ("a card", "a move"): " The card that a move takes is its `.card`.",
    ("a truth value", "text"): " `True` and `False` have no quotes.",
    ("a list", "a tuple"): " An empty tuple is written `()`.",
}
_ORDERS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_NO_LITERAL = object()
_MOST_LOOKED_AT = 60


def domain_of(owner: object, attribute: str) -> Domain | None:
    return _DOMAINS.get((type(owner), attribute))


class Side(NamedTuple):
    """Of a comparison."""

    text: str
    value: Any
    domain: Domain | None
    is_literal: bool


def side_of(
    source: Source, node: ast.expr, value: object, domains: Mapping[ast.AST, Domain | None]
) -> Side:
    """`domains` has one for each attribute, such as `card.suit`, that was last read from a card."""
    domain = _CARD if type(value) is Card else domains.get(_origin(source, node))
    return Side(source.text_of(node), value, domain, _literal(node) is not _NO_LITERAL)


def _literal(node: ast.expr) -> object:
    with suppress(ValueError, TypeError):
        return ast.literal_eval(node)
    return _NO_LITERAL


def _origin(source: Source, node: ast.expr) -> ast.AST:
    """For a variable that is set in one place only, what it is set to."""
    if not isinstance(node, ast.Name):
        return node
    *_, function = source.around(node)
    settings = [
        each
        for each in ast.walk(function)
        if (isinstance(each, ast.arg) and each.arg == node.id)
        or (isinstance(each, ast.Global | ast.Nonlocal) and node.id in each.names)
        or (isinstance(each, ast.Name) and each.id == node.id and isinstance(each.ctx, ast.Store))
    ]
    setting = source.parents[settings[0]] if len(settings) == 1 else None
    return setting.value if isinstance(setting, ast.Assign) else node


def dead_comparison(whole: str, sign: ast.cmpop, left: Side, right: Side) -> str | None:
    """One that no values of these kinds could ever turn the other way."""
    verdict = "is always true" if isinstance(sign, ast.NotEq | ast.NotIn) else "can never be true"
    why = None
    if isinstance(sign, ast.Eq | ast.NotEq):
        why = _never_equal(left, right)
    elif isinstance(sign, ast.In | ast.NotIn):
        why = _never_among(left, right)
        if not why and (stray := _stray_item(left, right)):
            return f"In `{whole}`, {stray}"
    elif order := _ORDERS.get(type(sign)):
        for rank, number, flip in (left, right, 1), (right, left, -1):
            is_number = number.is_literal and type(number.value) is int
            if is_number and rank.domain is _DOMAINS[Card, "rank"]:
                answers = [order(*(each, number.value)[::flip]) for each in range(1, 14)]
                why = None if any(answers) else "a rank is a number from 1 to 13."
    # A variable may hold another kind of value in another run.
    is_certain = all(side.domain or side.is_literal for side in (left, right))
    return why and f"`{whole}` {verdict}{'' if is_certain else ' with values like these'}: {why}"


def _never_equal(left: Side, right: Side) -> str | None:
    for known, other in (left, right), (right, left):
        if known.domain is None or other.value is None:
            continue
        if other.is_literal and not any(other.value == each for each in known.domain.values):
            return f"`{known.text}` is {known.domain.noun}, which is {known.domain.rule}."
    nouns = [_NOUNS.get(type(side.value)) for side in (left, right)]
    first, second = nouns
    if left.domain and right.domain and left.domain is not right.domain:
        first, second = left.domain.noun, right.domain.noun
    elif not first or not second or first == second or {*nouns} == {"a number", "a truth value"}:
        return None
    elif "text" in nouns and ("a card" in nouns or "a move" in nouns):
        return None  # Each is its own name.
    kinds = tuple(sorted(map(str, nouns)))
    advice = _ADVICE.get((kinds[0], kinds[1]), "")
    if "a function" in nouns:
        advice = " A function is called by putting brackets after it."
    if kinds == ("a list", "a tuple") and left.value and right.value:
        advice = ""
    return (
        f"`{left.text}` is {first} and `{right.text}` is {second}, "
        f"and {first} never equals {second}.{advice}"
    )


def _never_among(left: Side, right: Side) -> str | None:
    items = right.value
    if type(items) is str and left.domain and right.is_literal and isinstance(left.value, str):
        if any(each in items for each in left.domain.values):
            return None
        return f"`{left.text}` is {left.domain.noun}, which is {left.domain.rule}."
    if type(items) not in (tuple, list, set, frozenset) or not 0 < len(items) <= _MOST_LOOKED_AT:
        return None
    reasons = [_never_equal(left, _item(right, each)) for each in items]
    if not all(reasons):
        return None
    if right.is_literal and left.domain:
        return reasons[0]
    noun = left.domain.noun if left.domain else _NOUNS[type(left.value)]
    held = {_NOUNS.get(type(each)) for each in items}
    if len(held) > 1:
        return None
    return f"`{left.text}` is {noun}, and each thing in `{right.text}` is {held.pop()}."


def _stray_item(left: Side, right: Side) -> str | None:
    if left.domain and right.is_literal and type(right.value) in (tuple, list, set):
        for item in right.value:
            if why := _never_equal(left, _item(right, item)):
                return f"`{item!r}` can never match: {why}"
    return None


def _item(collection: Side, item: object) -> Side:
    return Side(collection.text, item, _CARD if type(item) is Card else None, collection.is_literal)


def bare_alternative(probe: Probe) -> str | None:
    """As in `suit == "H" or "D"`, once Python has come to the "D"."""
    node, whole = probe.node, probe.source.parents[probe.node]
    if not (isinstance(whole, ast.BoolOp) and isinstance(whole.op, ast.Or)):
        return None
    before = whole.values[: whole.values.index(node)]
    if not (before and isinstance(last := before[-1], ast.Compare) and node.value):
        return None
    compared = last.comparators[-1]
    if not isinstance(compared, ast.Constant) or type(compared.value) is not type(node.value):
        return None
    return (
        f"`{probe.source.text_of(whole)}` is always true: `{probe.text}` alone is compared with "
        "nothing, and counts as true. Write a whole comparison on each side of `or`."
    )


def cards_in_order(whole: str, sign: ast.cmpop, left: Side, right: Side) -> str | None:
    """A card before or after a number, or another card."""
    kinds = {type(left.value), type(right.value)}
    if type(sign) not in _ORDERS or Card not in kinds:
        return None
    if kinds == {Card}:
        return (
            f"`{whole}` puts two cards in the order of their names, letter by letter, so 'KH' "
            "comes before 'QH'. A card's number is its `.rank`."
        )
    card = left if type(left.value) is Card else right
    return _not_a_number(whole, card.text, card.value) if kinds & {int, float} else None


def card_in_sum(probe: Probe, values: Sequence[Any]) -> str | None:
    """`values` are the two sides of some arithmetic, or None and a function's one argument."""
    node, kinds = probe.node, [type(value) for value in values]
    if isinstance(node, ast.Call):
        given, text = values[1], probe.source.text_of(node.args[0])
        is_sum = probe.source.text_of(node.func) == "sum"
        if is_sum and type(given) in (tuple, list) and given and type(given[0]) is Card:
            return f"`{probe.text}` adds up cards, and a card is no number: use each `.rank`."
        return _not_a_number(probe.text, text, given) if type(given) is Card else None
    is_text = not {int, float} & set(kinds) and kinds != [Card, Card]
    if Card not in kinds or is_text or (kinds == [Card, Card] and isinstance(node.op, ast.Add)):
        return None
    sides = (node.left, node.right) if isinstance(node, ast.BinOp) else (node.target, node.value)
    index = kinds.index(Card)
    return _not_a_number(probe.text, probe.source.text_of(sides[index]), values[index])


def _not_a_number(whole: str, text: str, card: Card) -> str:
    return (
        f"`{whole}` uses a card as a number: `{text}` is the card {card!r}. "
        f"A card's number is its `.rank`, which here is {card.rank}."
    )


def split_text(probe: Probe, values: Sequence[Any]) -> str | None:
    is_added = isinstance(probe.node, ast.AugAssign) and isinstance(probe.node.op, ast.Add)
    if not (is_added and type(values[0]) is list and type(values[1]) in (str, Card, Move)):
        return None
    if not 1 < len(values[1]) < 10:
        return None
    return (
        f"`{probe.text}` adds each letter of {values[1]!r} to the list by itself. "
        "To add it whole, use `append`."
    )


def thrown_away(probe: Probe, value: object) -> str | None:
    """A statement that only works something out."""
    node = probe.node.value
    if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.Eq):
        return (
            f"`{probe.text}` compares, and the answer is thrown away. To give the answer back, "
            "put `return` in front; to set a variable, use one `=`."
        )
    if isinstance(node, ast.BinOp | ast.Compare):
        return f"`{probe.text}` is worked out and thrown away: nothing returns it or keeps it."
    called = node.func if isinstance(node, ast.Call) else None
    name = getattr(called, "attr", getattr(called, "id", None))
    if name != "after" or not issubclass(type(value), Table | dict):
        return None
    if any(isinstance(each, ast.Try | ast.With) for each in probe.source.around(probe.node)):
        return None  # That is a way to ask whether a move is legal.
    return (
        f"The result of `{probe.text}` is thrown away. `after` changes nothing: it gives back a "
        "new position, which needs a name if you are to use it."
    )


def answer_not_returned(name: str, statement: Probe, answer: str) -> str | None:
    """Only of a function that does nothing else, or that returns an answer elsewhere."""
    *_, function = statement.source.around(statement.node)
    gives_answers = any(isinstance(each, ast.Return) and each.value for each in ast.walk(function))
    if not isinstance(function, ast.FunctionDef) or not (
        gives_answers or function.body[bool(ast.get_docstring(function)) :] == [statement.node]
    ):
        return None
    return (
        f"`{statement.text}` gave {answer}, which was thrown away, and `{name}` then returned "
        "None. To hand an answer on, put `return` in front."
    )


def print_for_return(name: str) -> str:
    return (
        f"`{name}` ended with `print`, and so returned None. `print` only shows a value; "
        "`return` hands it back to the code that called."
    )


def first_round(
    probe: Probe, rounds: Mapping[ast.AST, int], sizes: Mapping[ast.AST, int | None]
) -> str | None:
    """For a `return` that is running. One that has found what its loop looked for is no slip."""
    loops = (each for each in probe.source.around(probe.node) if each in rounds)
    for loop in loops:
        assert isinstance(loop, ast.For | ast.While)
        is_inside = probe.node.lineno <= (loop.body[-1].end_lineno or 0)
        size = sizes.get(loop)
        if not is_inside or rounds[loop] != 1 or size == 1 or loop.body == [probe.node]:
            continue
        if _always_returns(loop.body) or _is_built_up(probe.node.value, loop):
            left = f", with {counted(size - 1, 'item')} still to come" if size else ""
            return (
                f"The loop on line {loop.lineno} returned on its first round{left}: `return` ends "
                "the whole function. If it should wait for the loop to finish, move it to the "
                "left, after the loop."
            )
    return None


def _always_returns(block: Sequence[ast.stmt]) -> bool:
    for statement in block:
        if any(isinstance(each, ast.Continue | ast.Break) for each in ast.walk(statement)):
            return False
        if isinstance(statement, ast.Return) or (
            isinstance(statement, ast.If)
            and _always_returns(statement.body)
            and _always_returns(statement.orelse)
        ):
            return True
    return False


def _is_built_up(answer: ast.expr | None, loop: ast.For | ast.While) -> bool:
    """Whether the answer is a variable that the lines just before the `return` add to."""
    if not isinstance(answer, ast.Name) or isinstance(loop, ast.While):
        return False
    name = answer.id
    for node in ast.walk(loop):
        body = getattr(node, "body", None)
        if isinstance(body, list) and getattr(body[-1], "value", None) is answer:
            return any(_adds_to(name, statement) for statement in body)
    return False


def _adds_to(name: str, statement: ast.stmt) -> bool:
    match statement:
        case ast.AugAssign(target=ast.Name(id=target)):
            return target == name
        case ast.Expr(ast.Call(func=ast.Attribute(ast.Name(id=target), "append" | "add"))):
            return target == name
    return False
