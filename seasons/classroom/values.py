"""Plain values: how arguments and answers travel as JSON, and whether two of them match.

An answer is compared only after that journey, so no `__eq__` of a student's has a say in it.
"""

from __future__ import annotations

import reprlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from math import isnan
from numbers import Integral, Number
from typing import Any, NoReturn

from seasons.ai import Turn
from seasons.engine import DECK, Card, Game, Move, Position, Rules, SeasonsError, View
from seasons.engine.rules import rules_from
from seasons.engine.table import Pile
from seasons.formats.records import dumps, loads
from seasons.words.sentences import counted, quoted

MAX_DEPTH, MAX_BITS = 50, 10_000
TOLERANCE = 1e-4
"""How far from a right float an answer may be, at any depth."""

_COLLECTIONS = {"tuple": tuple, "set": set, "frozenset": frozenset}
_CARDS = {str(card): card for card in DECK}
_REPR = reprlib.Repr()
_REPR.maxlist = _REPR.maxtuple = _REPR.maxset = 13
_REPR.maxstring = _REPR.maxother = 100
shown = _REPR.repr


@dataclass(frozen=True, eq=False)
class Opaque:
    """Stands for an object that is no plain value, and so stays with the student's code."""

    text: str
    handle: int = -1
    """What to ask for it by."""
    is_function: bool = False
    button: tuple[str, bool] | None = None
    """A Button's `description` and `disabled`."""

    def __repr__(self) -> str:
        return self.text


@dataclass(frozen=True, eq=False)
class Given:
    """A function that a check gives to the student's. `calling.py` makes it from the data."""

    name: str
    kind: str
    data: Any = None

    def __repr__(self) -> str:
        return self.name


def _refuse(value: object) -> NoReturn:
    raise SeasonsError(
        f"a case cannot hold {quoted(value)}: use numbers, text, cards, moves, rules, positions, "
        "views and games, or lists, tuples, sets and dictionaries of them"
    )


def to_json(value: Any, otherwise: Callable[[Any], object] = _refuse, depth: int = 0) -> Any:
    """What JSON lacks becomes an object whose one key names its kind.

    `otherwise` gives a value in place of one that cannot travel.
    """
    if depth > MAX_DEPTH:
        raise SeasonsError(f"a case cannot hold itself, or be nested over {MAX_DEPTH} deep")
    match value:
        case None:
            return None
        case bool():
            return bool(value)
        case str():
            text = str.__str__(value)
            if isinstance(value, Card):
                return {"card": text}
            return {"move": text} if isinstance(value, Move) else text
        case list():
            return [to_json(item, otherwise, depth + 1) for item in value]
        case tuple():
            return {"tuple": to_json(list(value), otherwise, depth)}
        case View():
            return {"view": _fields(value, value.known_stock or value.unseen)}
        case Position():
            return {"position": _fields(value, value.stock)}
        case Integral():
            if int(value).bit_length() <= MAX_BITS:
                return int(value)
        case Number() if not isinstance(value, complex):
            return float(value)  # type: ignore[arg-type]
        case set() | frozenset():
            kind = "set" if isinstance(value, set) else "frozenset"
            return {kind: to_json(sorted(value, key=repr), otherwise, depth)}
        case dict():
            return {"dict": [to_json(list(pair), otherwise, depth) for pair in value.items()]}
        case Rules():
            return {"rules": str(value)}
        case Game():
            return {"game": dumps(value)}
        case Turn():
            return {"turn": to_json([value.moves, value.view], otherwise, depth)}
        case Opaque():
            return {"opaque": to_json(list(vars(value).values()))}
        case Given():
            return {"given": to_json([value.name, value.kind, value.data])}
    return to_json(otherwise(value), otherwise, depth + 1)


def from_json(data: Any) -> Any:
    if isinstance(data, list):
        return [from_json(item) for item in data]
    if not isinstance(data, dict):
        return data
    [(kind, content)] = data.items()
    match kind:
        case "card":
            return _CARDS[content]
        case "move":
            return Move(content)
        case "view":
            return _position(*content).view()
        case "position":
            return _position(*content)
        case "dict":
            return dict(from_json(content))
        case "rules":
            return _rules(content)
        case "game":
            return loads(content)
        case "turn":
            return Turn(*from_json(content))
        case "opaque":
            text, handle, is_function, button = from_json(content)
            looks = None if button is None else (str(button[0]), bool(button[1]))
            return Opaque(str(text), int(handle), bool(is_function), looks)
        case "given":
            name, made_as, made_from = from_json(content)
            return Given(str(name), made_as, made_from)
    return _COLLECTIONS[kind](from_json(content))


def _fields(table: Position | View, stock: Pile) -> list[object]:
    piles = (stock, table.waste, *table.foundations, *table.tableau)
    numbers = int(table.base_rank), int(table.redeals_left)
    return [_rules_text(table.rules), *numbers, *map(" ".join, piles)]


def _position(rules: str, base_rank: int, redeals_left: int, *texts: str) -> Position:
    stock, waste, *piles = [tuple(map(_CARDS.__getitem__, text.split())) for text in texts]
    tableau, foundations = tuple(piles[4:]), tuple(piles[:4])
    return Position(
        _rules(rules), int(base_rank), tableau, foundations, waste, int(redeals_left), stock
    )


_rules, _rules_text = lru_cache(rules_from), lru_cache(Rules.__str__)


def matches(answer: Any, right: Any) -> bool:
    """A list will do for a tuple."""
    try:
        match right, answer:
            case float(), _:
                is_close = right - TOLERANCE <= answer <= right + TOLERANCE
                return bool(is_close or (isnan(right) and isnan(answer)))
            case (list(), list()) | (tuple(), list() | tuple()):
                return len(answer) == len(right) and all(map(matches, answer, right))
            case dict(), dict():
                return unmatched(answer.items(), right.items()) == ([], [])
            case set() | frozenset(), set() | frozenset():
                return answer == right or unmatched(answer, right) == ([], [])
        return bool(answer == right)
    except (TypeError, ValueError, OverflowError):  # It is not even the right kind of thing.
        return False


def unmatched(answer: Iterable[Any], right: Iterable[Any]) -> tuple[list[Any], list[Any]]:
    """In any order: the first item that the answer should not have, or else those that it lacks."""
    missing = list(right)
    for item in answer:
        at = next((at for at, wanted in enumerate(missing) if matches(item, wanted)), None)
        if at is None:
            return [item], []
        del missing[at]
    return [], missing


def first_difference(answer: Any, right: Any, place: str = "the answer") -> str:
    """For two values that do not match, as in "the answer['AH'] is 2, and should be 1"."""
    match right, answer:
        case dict(), dict():
            for key, value in right.items():
                if key not in answer:
                    return f"{place} lacks the key {shown(key)}"
                if not matches(answer[key], value):
                    return first_difference(answer[key], value, f"{place}[{shown(key)}]")
            extra = next(key for key in answer if key not in right)
            return f"{place} should not have the key {shown(extra)}"
        case (list(), list()) | (tuple(), list() | tuple()):
            for index, (item, wanted) in enumerate(zip(answer, right, strict=False)):
                if not matches(item, wanted):
                    return first_difference(item, wanted, f"{place}[{index}]")
            return f"{place} has {counted(len(answer), 'item')}, and should have {len(right):,}"
        case set() | frozenset(), set() | frozenset():
            extra, missing = unmatched(answer, right)
            if extra:
                return f"{place} should not include {shown(extra[0])}"
            return f"{place} lacks {shown(missing[0])}"
        case str(), str() if max(len(answer), len(right)) > 40:
            start = next(at for at in count() if answer[at : at + 1] != right[at : at + 1])
            part = slice(start, start + 20)
            place, answer, right = f"{place}[{part.start}:{part.stop}]", answer[part], right[part]
    return f"{place} is {shown(answer)}, and should be {shown(right)}"
