"""The arguments and answers of a case as JSON, so that they can travel without any code."""

from __future__ import annotations

from numbers import Integral, Real
from typing import Any

from seasons.base.words import quoted
from seasons.engine import Card, Game, Move, Position, Rules, SeasonsError, View
from seasons.engine.rules import rules_from
from seasons.engine.table import Pile
from seasons.formats.records import dumps, loads

MAX_DEPTH = 50
_COLLECTIONS = {"tuple": tuple, "set": set, "frozenset": frozenset}


def to_json(value: object, depth: int = 0) -> Any:
    """What JSON lacks becomes an object whose one key names its kind."""
    if depth > MAX_DEPTH:
        raise SeasonsError(f"a case cannot hold itself, or be nested over {MAX_DEPTH} deep")
    match value:
        case Card():
            return {"card": str(value)}
        case Move():
            return {"move": str(value)}
        case None | bool() | str():
            return value
        case Integral():
            return int(value)
        case Real():
            return float(value)
        case list():
            return [to_json(item, depth + 1) for item in value]
        case tuple():
            return {"tuple": to_json(list(value), depth)}
        case set() | frozenset():
            return {type(value).__name__: to_json(sorted(value, key=repr), depth)}
        case dict():
            return {"dict": [to_json(list(pair), depth) for pair in value.items()]}
        case Rules():
            return {"rules": str(value)}
        case Game():
            return {"game": dumps(value)}
        case Position():
            return {"position": _fields(value, value.stock)}
        case View():
            return {"view": _fields(value, value.known_stock or value.unseen)}
    raise SeasonsError(
        f"a case cannot hold {quoted(value)}: use numbers, text, cards, moves, rules, positions, "
        "views and games, or lists, tuples, sets and dictionaries of them"
    )


def from_json(data: Any) -> Any:
    match data:
        case list():
            return [from_json(item) for item in data]
        case {"card": text}:
            return Card(text)
        case {"move": text}:
            return Move(text)
        case {"dict": pairs}:
            return dict(from_json(pairs))
        case {"rules": text}:
            return rules_from(text)
        case {"game": record}:
            return loads(record)
        case {"position": fields}:
            return _position(*fields)
        case {"view": fields}:
            return _position(*fields).view()
        case dict():
            [(kind, items)] = data.items()
            return _COLLECTIONS[kind](from_json(items))
    return data


def _fields(table: Position | View, stock: Pile) -> list[object]:
    piles = (stock, table.waste, *table.foundations, *table.tableau)
    return [str(table.rules), table.base_rank, table.redeals_left, *map(" ".join, piles)]


def _position(rules: str, base_rank: int, redeals_left: int, *texts: str) -> Position:
    stock, waste, *piles = (tuple(map(Card, text.split())) for text in texts)
    tableau, foundations = tuple(piles[4:]), tuple(piles[:4])
    return Position(rules_from(rules), base_rank, tableau, foundations, waste, redeals_left, stock)
