"""Reading a building rule that someone wrote as a function: its answers are kept, never its code.

docs/records.md describes their notation. Rules with the same answers have the same notation.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import groupby, permutations
from typing import Any

from seasons.reading.text import InputError, UnreadableError
from seasons.watchdog import Deadline, OutOfTime, Watchdog
from seasons.words.cards import CARD_NAMES
from seasons.words.sentences import quoted, say

WhatFits = Mapping[str, frozenset[str]]
"""The cards that may go on each card."""

PREFIX = "own"
SECONDS_FOR_ONE, SECONDS_FOR_ALL = 2, 30

# Ranks and suits count from 0. In this order, most rules answer alike for many blocks in a row.
_BLOCKS = [((top + gap) % 13, top) for gap in range(13) for top in range(13)]
_SUIT_PAIRS = [(suit, top) for top in range(4) for suit in range(4)]


def is_own_rule(fits: object) -> bool:
    return callable(fits) or (isinstance(fits, str) and fits.startswith(PREFIX))


def read_own_rule(fits: Callable[..., object] | str, deck: Sequence[str]) -> WhatFits:
    """What a function says of each pair of these cards, or what a notation stands for."""
    return _in_notation(str(fits)) if isinstance(fits, str) else _answers(fits, deck)


def check_agreement(answers: Mapping[Any, frozenset[str]], build: bool, wrap: bool) -> None:
    """A function decides alone, so the other fields may not forbid what it allows."""
    for top, cards in answers.items():
        if cards and not (build and (wrap or top[0] != "A")):
            raise InputError(
                say(
                    "your own rule lets {card} go on {top}, and {setting} forbids that; "
                    "put all that you want into the rule",
                    card=min(cards),
                    top=top,
                    setting="wrap=False" if build else "build=False",
                )
            )


def _answers(fits: Callable[..., object], deck: Sequence[str]) -> WhatFits:
    found: dict[str, set[str]] = {top: set() for top in deck}
    deadline = Deadline(SECONDS_FOR_ALL)
    with Watchdog(SECONDS_FOR_ONE).on_duty() as watchdog:
        for card, top in permutations(deck, 2):
            if _answer(fits, card, top, watchdog):
                found[top].add(card)
            if deadline.has_passed():
                slow = f"was too slow: it has {SECONDS_FOR_ALL} s for all the pairs of cards"
                raise _blame(card, top, slow)
    return {top: frozenset(cards) for top, cards in found.items()}


def _answer(fits: Callable[..., object], card: str, top: str, watchdog: Watchdog) -> bool:
    try:
        answer = watchdog.call(fits, card, top)
    except OutOfTime:
        fault = f"was still thinking after {SECONDS_FOR_ONE} s: look for a loop that never ends"
        raise _blame(card, top, fault) from None
    except (Exception, SystemExit) as error:
        words = " ".join(str(error).split())[:200]
        raise _blame(card, top, f"raised {type(error).__name__}: {words}") from error
    # NumPy's booleans are no `bool`, and its arrays cannot say whether they equal one.
    if getattr(answer, "ndim", 0) or answer not in (True, False):
        raise _blame(card, top, f"returned {quoted(answer)}: return True or False")
    return bool(answer)


def _blame(card: str, top: str, fault: str) -> InputError:
    return InputError(f"asked whether {card} fits on {top}, your function {fault}")


def _pairs(rank: int, top_rank: int) -> list[tuple[str, str]]:
    return [
        (CARD_NAMES[13 * suit + rank], CARD_NAMES[13 * top + top_rank]) for suit, top in _SUIT_PAIRS
    ]


def notation_of(table: WhatFits) -> str:
    masks = [
        sum((card in table[top]) << bit for bit, (card, top) in enumerate(_pairs(*block)))
        for block in _BLOCKS
    ]
    runs = (f"{mask:04x}{len(list(run)):02x}" for mask, run in groupby(masks))
    return PREFIX + "".join(runs)


@lru_cache(maxsize=64)
def _in_notation(notation: str) -> WhatFits:
    try:
        data = bytes.fromhex(notation.removeprefix(PREFIX))
        runs = zip(data[::3], data[1::3], data[2::3], strict=True)
        masks = (high << 8 | low for high, low, length in runs for _ in range(length))
        blocks = list(zip(_BLOCKS, masks, strict=True))
    except ValueError:
        raise UnreadableError(
            say("the rule {typed} was cut short or changed", typed=quoted(notation))
        ) from None
    found: dict[str, set[str]] = {top: set() for top in CARD_NAMES}
    for block, mask in blocks:
        for bit, (card, top) in enumerate(_pairs(*block)):
            if mask >> bit & 1 and card != top:
                found[top].add(card)
    return {top: frozenset(cards) for top, cards in found.items()}
