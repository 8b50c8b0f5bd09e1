"""A user's own arrows and labels on a table. They are checked against its places, not its rules."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypedDict

from seasons.drawing.places import Place
from seasons.engine import Card, Move, SeasonsError
from seasons.words.sentences import quoted, say

MOST_MARKS = 500
LONGEST_LABEL = 200


class Spot(TypedDict):
    place: str
    card: str | None
    """None for the place as a whole."""


class Mark(TypedDict):
    at: Spot
    to: Spot | None
    """Where an arrow points; None for a label alone."""
    text: str
    spoken: str


def marks_on(
    places: Sequence[Place], arrows: Iterable[Any], labels: Mapping[Any, object] | None
) -> list[Mark]:
    """A label whose key is a move, or a pair, goes on that arrow, and draws it if need be."""
    if not isinstance(arrows, Iterable) or isinstance(arrows, Mapping):
        raise SeasonsError(f'arrows are a list of moves, such as ["7H-3"], not {quoted(arrows)}')
    if not isinstance(labels, Mapping | None):
        raise SeasonsError(f'labels are a dict, such as {{"7H": "+3"}}, not {quoted(labels)}')
    marks: dict[str, Mark] = {}

    def add(at: Spot, to: Spot | None, text: str) -> None:
        if len(text) > LONGEST_LABEL:
            raise SeasonsError(f"a label has at most {LONGEST_LABEL} characters: {quoted(text)}")
        marks[f"{at} {to}"] = Mark(at=at, to=to, text=text, spoken=_spoken(places, at, to, text))

    for count, arrow in enumerate([arrows] if isinstance(arrows, str) else arrows):
        if count == MOST_MARKS:
            raise SeasonsError(f"a table takes at most {MOST_MARKS} arrows")
        add(*_ends(places, arrow), "")
    for key, label in (labels or {}).items():
        if _is_an_arrow(places, key):
            add(*_ends(places, key), str(label))
        else:
            add(_end(places, key), None, str(label))
    return [*marks.values()]


def _is_an_arrow(places: Sequence[Place], key: object) -> bool:
    if isinstance(key, str) and not any(key == place["id"] for place in places):
        with suppress(SeasonsError):
            return bool(Move(key))
    return isinstance(key, tuple)


def _ends(places: Sequence[Place], arrow: Any) -> tuple[Spot, Spot]:
    """Of a move, or of a pair of cards or places."""
    if isinstance(arrow, tuple | list) and len(arrow) == 2:
        source, target = arrow
    elif (move := Move(arrow)).card:
        source, target = move.card, move.pile or move.card.suit
    else:
        source, target = ("stock", "waste") if move == "draw" else ("waste", "stock")
    return _end(places, source), _end(places, target)


def _end(places: Sequence[Place], name: object) -> Spot:
    for place in places:
        if str(name).strip().casefold() == place["id"].casefold():
            return Spot(place=place["id"], card=None)
    try:
        card = Card(str(name))
    except SeasonsError:
        names = ", ".join(place["id"] for place in places)
        raise SeasonsError(
            f"{quoted(name)} is neither a card nor a place; the places are {names}"
        ) from None
    for place in places:
        if card in place["cards"]:
            return Spot(place=place["id"], card=card)
    raise SeasonsError(f"{card} is not face up on the table, so it cannot be marked")


def _spoken(places: Sequence[Place], at: Spot, to: Spot | None, text: str) -> str:
    def name(end: Spot) -> str:
        if end["card"]:
            return Card(end["card"]).name
        return next(place["name"] for place in places if place["id"] == end["place"])

    marked = name(at)
    if to:
        marked = say("Arrow from {source} to {target}", source=marked, target=name(to))
    if not text:
        return say("{heading}.", heading=marked) if to else ""
    return say("{Marked}: {label}.", marked=marked, label=text)
