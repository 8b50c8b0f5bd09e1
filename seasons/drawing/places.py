"""The places on the table: where each lies in the cross, what is on it, and what can move."""

from contextlib import suppress
from functools import cache, lru_cache
from typing import Literal, TypedDict

from seasons.engine import SUITS, Card, IllegalMoveError, Move
from seasons.engine.cards import RANKS
from seasons.engine.moves import to_foundation
from seasons.engine.runs import run_moves
from seasons.engine.table import Pile, Table, piles_build_down
from seasons.words.cards import SUIT_NAMES
from seasons.words.sentences import say, say_count

# The columns of the piles in the top, middle and bottom rows, for each number of piles.
_CROSSES: dict[int, tuple[tuple[float, ...], ...]] = {
    1: ((), (1,), ()),
    2: ((), (0.5, 1.5), ()),
    3: ((), (0, 1, 2), ()),
    4: ((1,), (0, 2), (1,)),
    5: ((1,), (0, 1, 2), (1,)),
    6: ((1.5,), (0, 1, 2, 3), (1.5,)),
    7: ((1, 2), (0, 1.5, 3), (1, 2)),
    8: ((1, 2), (0, 1, 2, 3), (1, 2)),
}


class Place(TypedDict):
    id: str
    """A pile's number, a foundation's suit, "stock" or "waste"."""
    kind: Literal["stock", "waste", "pile", "foundation", "face-up", "face-down"]
    """The last two are the piles of a `CardGame`, which lie in rows and have their names as ids."""
    name: str
    cards: list[Card]
    """Bottom to top. The stock lists none."""
    count: int
    wants: Card | None
    column: float
    """The stock and waste are in column -1, beside the cross."""
    row: int
    label: str
    """What a screen reader says."""


def rank_index(rank: int) -> str:
    """As the corner of a card shows it."""
    return "10" if rank == 10 else RANKS[rank - 1]


def columns(table: Table) -> int:
    return 3 if len(table.tableau) <= 5 else 4


def places(table: Table) -> list[Place]:
    stock = _place("stock", "stock", (), -1, 0)
    stock["count"] = table.stock_size
    cards = say_count("{count} card", "{count} cards", table.stock_size)
    stock["label"] = say("Stock: {cards}", cards=cards)
    if table.rules.redeals:
        stock["label"] = say_count(
            "Stock: {cards}, {count:,} redeal left",
            "Stock: {cards}, {count:,} redeals left",
            table.redeals_left,
            cards=cards,
        )
    found = [stock, _place("waste", "waste", table.waste, -1, 1)]

    cross = _CROSSES[len(table.tableau)]
    cells = [(column, row) for row, in_row in enumerate(cross) for column in in_row]
    for number, (pile, cell) in enumerate(zip(table.tableau, cells, strict=True), start=1):
        found.append(_place(str(number), "pile", pile, *cell))

    corners = [(column, row) for row in (0, 2) for column in (0, columns(table) - 1)]
    for suit, pile, corner in zip(SUITS, table.foundations, corners, strict=True):
        place = _place(suit, "foundation", pile, *corner)
        place["wants"] = wants = table.wanted(suit)
        place["label"] = _foundation_label(place["name"], pile, wants)
        found.append(place)
    return found


def _place(
    key: str, kind: Literal["stock", "waste", "pile", "foundation"], pile: Pile, x: float, y: int
) -> Place:
    name = place_title(key)
    return Place(
        id=key,
        kind=kind,
        name=name,
        cards=list(pile),
        count=len(pile),
        wants=None,
        column=x,
        row=y,
        label=pile_label(name, pile),
    )


@lru_cache(maxsize=256, typed=True)  # A move changes few places, and a replay has many moves.
def pile_label(name: str, pile: Pile) -> str:
    if not pile:
        return say("{place}: empty", place=name)
    if len(pile) == 1:
        return say("{place}: {card}", place=name, card=pile[-1].name)
    return say_count(
        "{place}: {card}, top of {count} card",
        "{place}: {card}, top of {count} cards",
        len(pile),
        place=name,
        card=pile[-1].name,
    )


@lru_cache(maxsize=256)
def _foundation_label(name: str, pile: Pile, wants: Card | None) -> str:
    if wants is None:
        return say("{place}: full", place=name)
    if not pile:
        return say("{place}: empty, wants {wanted}", place=name, wanted=wants.name)
    return say("{place}: {card}, wants {wanted}", place=name, card=pile[-1].name, wanted=wants.name)


@cache
def place_title(key: str) -> str:
    """As a label: "Pile 3", "Clubs foundation"."""
    if key in SUIT_NAMES:
        return say("{Suit} foundation", suit=SUIT_NAMES[key])
    if key.isdigit():
        return say("Pile {number}", number=int(key))
    return say("Stock") if key == "stock" else say("Waste")


def place_name(key: str) -> str:
    """Within a sentence: "pile 3", "the clubs foundation"."""
    if key in SUIT_NAMES:
        return say("the {suit} foundation", suit=SUIT_NAMES[key])
    if key.isdigit():
        return say("pile {number}", number=int(key))
    return say("the stock") if key == "stock" else say("the waste")


def ends(table: Table, move: Move) -> tuple[str, str]:
    """The ids of the places that a move goes from and to."""
    if move.card is None:
        return ("stock", "waste") if move.kind == "draw" else ("waste", "stock")
    source = next(place["id"] for place in places(table) if move.card in place["cards"])
    return source, str(move.pile or move.card.suit)


def targets(table: Table) -> dict[Card, list[str]]:
    """Where each card may go in one gesture, alone or with the run that lies on it."""
    found: dict[Card, list[str]] = {}
    tops = [pile[-1] for pile in (table.waste, *table.foundations) if pile]
    for card in [*tops, *(card for pile in table.tableau for card in pile)]:
        if table.refusal(to_foundation(card)) is None:
            found[card] = [card.suit]
        for number in range(1, len(table.tableau) + 1):
            with suppress(IllegalMoveError):
                run_moves(table, card, number)
                found.setdefault(card, []).append(str(number))
    return found


def why_stuck(table: Table, card: Card) -> str | None:
    """Why a card that the player picks up has nowhere to go; None if it has somewhere."""
    if card in targets(table):
        return None
    for number, pile in enumerate(table.tableau, start=1):
        if card not in pile and piles_build_down(table.rules, card, pile) is None:
            try:
                run_moves(table, card, number)
            except IllegalMoveError as error:
                return error.sentence  # It fits there, so something else is in the way.
    if any(pile[-1:] == (card,) for pile in (table.waste, *table.tableau)):
        return say(
            "{card} has nowhere to go: it fits on no pile, and its foundation needs {wanted} next",
            card=card,
            wanted=table.wanted(card.suit),
        )
    if any(card in pile for pile in (*table.tableau, *table.foundations)):
        return say("{card} has nowhere to go: it fits on no pile", card=card)
    return table.refusal(to_foundation(card))
