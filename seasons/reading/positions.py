"""A position as text, pile by pile, each from its bottom card to its top card.

Base rank: 5
Foundations: 4C AD 2H KS
Pile 1: 3D 2D
Pile 2: 3H AS
Waste: 4H 4D 2S
Stock: 4S 3S
"""

import re
from collections.abc import Iterable, Sequence, Set
from itertools import chain, takewhile
from typing import Any, SupportsIndex

from seasons.reading.cards import (
    CARD,
    RANK_WORDS,
    card_name,
    cards_for_words,
    rank_letter,
    rank_number,
    suits_from,
)
from seasons.reading.rules import RuleValues
from seasons.reading.skipped import Skipped, refuse_lost_cards
from seasons.reading.text import (
    InputError,
    TextLine,
    UnreadableError,
    items_of,
    on_line,
    reading_line,
    words_of,
)
from seasons.words.cards import CARD_NAMES, SUIT_NAMES, rank_name
from seasons.words.sentences import clauses, quoted, say, say_count

Layout = dict[str, Any]
"""The value of each field of the engine's `Position` or `View`, but for its rules."""
Names = tuple[str, ...]

_NAMES = r"base(?: rank)?|foundations?|clubs|diamonds|hearts|spades|pile ?[0-9]{1,2}|waste|stock"
_LABEL = re.compile(rf"\b({_NAMES}|redeals(?: left)?)\b ?[:=]?", re.IGNORECASE)
_SIGN = re.compile(r"\bpile\W{0,3}[0-9]{1,2}\b|\bwaste ?: ?(?:10|\w)[CDHS]\b", re.IGNORECASE)
_PROSE = r" [a-z]{2,} [a-z]{3,}"
_START = re.compile(rf"\W*(?:{_NAMES}|pile|redeals\Wleft)\b(?!{_PROSE})", re.IGNORECASE)
_STOCK_IS_THE_REST = re.compile(r"\W*stock the rest\b", re.IGNORECASE)
_OWN_WORDS = re.compile(
    rf"\b(?:{_NAMES}|{RANK_WORDS.replace(' ', '|')}|pile|redeals?|left|cards?|wants|full"
    r"|empty|none|space|nothing|the|rest|remain\w+|others?|all)\b"
)
_NOTHING = {"empty", "none", "space", "nothing"}
_THE_REST = (["rest"], ["the", "rest"])
_ORDER_OF_THE_REST = """
    JD 2D 9H JC 5D 7H 7C 5H KD KC 9S 5S AD QC KH 3H 2S KS 9D QD JS AS AH 3C 4C 5C
    TS QH 4H AC 4D 7S 3S TD 4S TH 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H
""".split()  # noqa: SIM905
"""That of deal 1."""


def layout_text(layout: Layout, *, has_redeals: bool) -> str:
    rows: dict[str, Sequence[str]] = {
        "Base rank": [rank_name(layout["base_rank"])],
        "Foundations": [pile[-1] if pile else "--" for pile in layout["foundations"]],
        **{f"Pile {n}": pile for n, pile in enumerate(layout["tableau"], start=1)},
        "Waste": layout["waste"],
        "Stock": layout["stock"],
    }
    if has_redeals:
        rows["Redeals left"] = [str(layout["redeals_left"])]
    return "\n".join(f"{label}: {' '.join(items) or '--'}" for label, items in rows.items())


def holds_a_position(lines: Sequence[TextLine]) -> bool:
    return any(_SIGN.search(line.text) for line in lines)


def is_position_line(line: TextLine) -> bool:
    """Whether it starts as a position's lines do. "Hearts puzzle" is a title."""
    if not _START.match(line.text):
        return bool(_STOCK_IS_THE_REST.match(line.text))
    text = cards_for_words(line.text[:200]).lower()
    has_other_words = re.search("[a-z]{3}", _OWN_WORDS.sub("", text))
    return not has_other_words or bool(re.search(rf"[:=]|\b{CARD.pattern}\b", text, CARD.flags))


def read_position(lines: Sequence[TextLine], rules: RuleValues, skipped: Skipped) -> Layout:
    """A pile that is left out is empty. If the foundations are, they hold the other cards."""
    fields = _fields(lines)
    if "base" not in fields:
        problem = say("a position needs a line such as 'Base: 5'")
        raise UnreadableError(on_line(lines[0].number, problem))
    base_rank = _base_rank(fields.pop("base"))
    redeals_left = (
        _redeals(fields.pop("redeals"), rules) if "redeals" in fields else rules["redeals"]
    )
    stock_words = [word.lower() for line in fields.get("stock", []) for word in words_of(line.text)]
    if stock_is_the_rest := stock_words in _THE_REST:
        del fields["stock"]
    first_lines = {label: lines[0].number for label, lines in fields.items()}
    cards = {label: _cards(lines) for label, lines in fields.items()}
    used = {card for pile in cards.values() for card in pile}
    tableau = tuple(cards.pop(f"pile{n}", ()) for n in range(1, rules["piles"] + 1))
    waste, stock = cards.pop("waste", ()), cards.pop("stock", ())
    if extra := next((label for label in cards if label.startswith("pile")), None):
        problem = say_count(
            "there is no pile {number}, since the rules have {count} pile; "
            "rules such as 'piles=6' change that",
            "there is no pile {number}, since the rules have {count} piles; "
            "rules such as 'piles=6' change that",
            rules["piles"],
            number=int(extra[4:]),
        )
        raise UnreadableError(on_line(first_lines[extra], problem))
    if cards or stock_is_the_rest:
        foundations = _up_to({card for pile in cards.values() for card in pile}, base_rank)
    else:
        foundations = foundations_without(used, base_rank)
        refuse_lost_cards(skipped, set(CARD_NAMES) - used, went_home=True)
    if stock_is_the_rest:
        used.update(*foundations)
        stock = tuple(card for card in _ORDER_OF_THE_REST if card not in used)
        refuse_lost_cards(skipped, stock, went_home=False)
    return {
        "base_rank": base_rank,
        "tableau": tableau,
        "foundations": foundations,
        "waste": waste,
        "redeals_left": redeals_left,
        "stock": stock,
    }


def foundations_without(elsewhere: Set[str], base_rank: int) -> tuple[Names, ...]:
    """Each foundation as high as it can be, when these cards are not on it."""
    orders = suits_from(base_rank)
    return tuple(tuple(takewhile(lambda card: card not in elsewhere, order)) for order in orders)


def _up_to(named: Set[str], base_rank: int) -> tuple[Names, ...]:
    orders = suits_from(base_rank)
    heights = [max((o.index(card) + 1 for card in named if card in o), default=0) for o in orders]
    return tuple(order[:height] for order, height in zip(orders, heights, strict=True))


def _plain(line: TextLine) -> str:
    """The line in single spaces, without the counts that `print(position)` adds."""
    text = re.sub(r"\((?:[0-9]+ of 13, wants ..|full)\)|\b0 cards", " ", line.text)
    text = re.sub(r"\b([0-9][0-9,]{0,9}) redeals? left", r"redeals \1", text)
    return cards_for_words(" ".join(words_of(text)))


def _fields(lines: Sequence[TextLine]) -> dict[str, list[TextLine]]:
    fields: dict[str, list[TextLine]] = {}
    current: list[TextLine] | None = None
    for line in lines:
        before, *parts = _LABEL.split(_plain(line))
        if current is not None and ":" not in before:
            current.append(TextLine(line.number, before))
        elif items_of(before):
            problem = say("say which pile {typed} belongs to", typed=quoted(before.strip()))
            raise UnreadableError(on_line(line.number, problem))
        for name, text in zip(parts[::2], parts[1::2], strict=True):
            label = re.sub(" |rank|left|(?<=foundation)s", "", name.lower())
            if label in fields:
                raise UnreadableError(
                    on_line(line.number, say("{label} is given twice", label=name))
                )
            current = fields[label] = [TextLine(line.number, text)]
    return fields


def _cards(lines: list[TextLine]) -> Names:
    cards: list[str] = []
    for line in lines:
        with reading_line(line.number):
            if re.search(r"\b[0-9]+ cards?\b", line.text):
                raise UnreadableError(
                    say("list the stock's cards, the next one first, or say 'the rest'")
                )
            items = items_of(re.sub("[-_/>]", " ", line.text))
            cards += [card_name(item) for item in items if item.lower() not in _NOTHING]
    return tuple(cards)


def _base_rank(lines: list[TextLine]) -> int:
    with reading_line(lines[0].number):
        return rank_number(rank_letter(_value(lines)))


def _redeals(lines: list[TextLine], rules: RuleValues) -> int:
    with reading_line(lines[0].number):
        digits = _value(lines).replace(" ", "")
        if not re.fullmatch("[0-9]{1,9}", digits) or int(digits) > rules["redeals"]:
            raise UnreadableError(
                say_count(
                    "the rules allow {count:,} redeal, so {typed} cannot be left",
                    "the rules allow {count:,} redeals, so {typed} cannot be left",
                    rules["redeals"],
                    typed=quoted(digits),
                )
            )
        return int(digits)


def _value(lines: list[TextLine]) -> str:
    return " ".join(line.text for line in lines).strip(" .-*")


def checked_layout(given: Layout, rules: RuleValues, card: type[str]) -> Layout:
    """A layout that was put together by hand, in tuples of `card`. An impossible one is refused."""
    layout: Layout = {
        "base_rank": _number("base_rank", given["base_rank"], 1, 13),
        "tableau": _piles("tableau", given["tableau"], rules["piles"], card),
        "foundations": _piles("foundations", given["foundations"], 4, card),
        "waste": _pile(given["waste"], card),
        "redeals_left": _number("redeals_left", given["redeals_left"], 0, rules["redeals"]),
    }
    hidden = "stock" if "stock" in given else "unseen"
    layout[hidden] = stock = _pile(given[hidden], card)
    if given.get("known_stock") is not None:
        layout["known_stock"] = _pile(given["known_stock"], card)
        if sorted(layout["known_stock"]) != sorted(stock):
            raise InputError("known_stock must hold the same cards as unseen")
    problem = (
        _each_card_is_there_once(layout, stock)
        or _foundations_are_in_order(layout)
        or (rules["refill"] and _spaces_were_refilled(layout, stock))
    )
    if problem:
        raise InputError(say("this position is impossible: {problem}", problem=problem))
    return layout


def _each_card_is_there_once(layout: Layout, stock: Names) -> str | None:
    cards = [*chain(*layout["tableau"], *layout["foundations"]), *layout["waste"], *stock]
    if len(cards) == len(set(cards)) == len(CARD_NAMES):
        return None
    found: dict[str, str] = {}
    faults = []
    for place, pile in _places(layout, stock).items():
        for card in pile:
            if card not in found:
                found[card] = place
            elif found[card] == place:
                faults.append(say("{card} is twice {here}", card=card, here=place))
            else:
                faults.append(
                    say("{card} is {here} and {there}", card=card, here=found[card], there=place)
                )
    faults = list(dict.fromkeys(faults))[:3]
    if missing := [card for card in CARD_NAMES if card not in found]:
        names = " ".join(missing)
        faults.append(
            say_count("{cards} is missing", "{cards} are missing", len(missing), cards=names)
        )
    return clauses(faults)


def _places(layout: Layout, stock: Names) -> dict[str, Names]:
    places: dict[str, Names] = {}
    for number, pile in enumerate(layout["tableau"], start=1):
        places[say("in pile {number}", number=number)] = pile
    for suit, pile in zip(SUIT_NAMES, layout["foundations"], strict=True):
        places[say("in the {suit} foundation", suit=SUIT_NAMES[suit])] = pile
    places[say("in the waste")] = layout["waste"]
    places[say("in the stock")] = stock
    return places


def _foundations_are_in_order(layout: Layout) -> str | None:
    orders = suits_from(layout["base_rank"])
    for name, pile, order in zip(SUIT_NAMES.values(), layout["foundations"], orders, strict=True):
        for card, wanted in zip(pile, order, strict=False):
            if card != wanted:
                return say(
                    "{card} is where the {suit} foundation needs {wanted}",
                    card=card,
                    suit=name,
                    wanted=wanted,
                )
        if len(pile) > 13:
            return say(
                "{card} is on the {suit} foundation, which is full", card=pile[13], suit=name
            )
    return None


def _spaces_were_refilled(layout: Layout, stock: Names) -> str | None:
    if () in layout["tableau"] and (layout["waste"] or stock):
        number = layout["tableau"].index(()) + 1
        return say(
            "pile {number} is empty, but in this game a space is filled at once", number=number
        )
    return None


def _number(name: str, value: object, low: int, high: int) -> int:
    # `int` comes first only for speed: checking a protocol is slow.
    if not isinstance(value, int | SupportsIndex) or not low <= int(value) <= high:
        raise InputError(
            say(
                "{field} cannot be {value} here: choose from {low} to {high}",
                field=name,
                value=quoted(value),
                low=low,
                high=high,
            )
        )
    return int(value)


def _piles(name: str, piles: object, count: int, card: type[str]) -> tuple[Names, ...]:
    if not isinstance(piles, list | tuple) or len(piles) != count:
        given = len(piles) if isinstance(piles, list | tuple) else quoted(piles)
        raise InputError(
            say_count(
                "under these rules the {field} must have {count} pile, not {given}",
                "under these rules the {field} must have {count} piles, not {given}",
                count,
                field=name,
                given=given,
            )
        )
    return tuple(_pile(pile, card) for pile in piles)


def _pile(cards: object, card: type[str]) -> Names:
    if isinstance(cards, str) or not isinstance(cards, Iterable):
        raise InputError(f"a pile is a tuple of cards, not {quoted(cards)}")
    return tuple(each if type(each) is card else card(each) for each in cards)
