"""Proving that a game cannot be won, by losing an easier one.

Moving back makes a plain search hopeless: cards that have been home can come down again in any
mixture of suits. In the easier game, a card that has once been home is *blank*: it keeps its
rank and forgets its suit, and so do the foundations. A card that has never been home goes there
when the card before it in its suit has been home, and some foundation is the right height. A
blank card fits wherever some card of its rank would, and takes whatever one of them would.

Every real move is a move of the easier game too, so if that cannot be won, nor can the real one.
This holds whichever cards fit on which.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from seasons.analysis.search.packed import (
    CARD,
    ONE_HOME,
    Packed,
    carried,
    heights,
    replaced,
    wanted_cards,
)
from seasons.analysis.search.packing import Packing
from seasons.analysis.search.work import Meter, Work

BLANK = 64
"""Added to four times a rank, makes the blank card of that rank."""
RANK = tuple((card % BLANK) >> 2 for card in range(2 * BLANK))
BLANK_CARD = tuple(bytes([BLANK + 4 * rank]) for rank in range(13))


class Easy(NamedTuple):
    """A position of the easier game."""

    packed: Packed
    """Its `homes` say how far each suit has ever got."""
    levels: bytes
    """The heights of the foundations now, sorted."""


@lru_cache(maxsize=32)
def _easy_takes(packing: Packing) -> dict[int, frozenset[int]]:
    """Which cards fit on each card in the easier game."""
    stands_for = {card: {card} for card in range(52)}
    stands_for |= {BLANK + first: set(range(first, first + 4)) for first in range(0, 52, 4)}
    taken = {
        top: frozenset().union(*(packing.takes[real] for real in reals))
        for top, reals in stands_for.items()
    }
    return {
        top: frozenset(card for card, reals in stands_for.items() if reals & taken[top])
        for top in stands_for
    }


def _applies(packing: Packing, packed: Packed) -> bool:
    """The proof needs every move that leaves the waste and stock alone to be reversible."""
    runs = all(packing.run_length(pile, 52) == len(pile) for pile in packed.piles if pile)
    return packing.rules.move_back and runs


def prove_loss(packing: Packing, start: Packed, meter: Meter, until: int) -> Work[bool]:
    """True if the game is lost. False if the easier game is won, or the meter reaches `until`.

    The search floods one *pool* at a time: the positions that can all reach one another. Once a
    card goes home for the first time, every move so far can be undone with that card now blank,
    which is no worse. So the rest of the pool, and the ways out of it, can be forgotten.
    """
    if meter.positions >= until or not _applies(packing, start):
        return False
    entries = [Easy(start, bytes(sorted(heights(start.homes))))]
    seen: set[Easy] = set()
    while entries:
        entry = entries.pop()
        if entry in seen:
            continue
        seen.add(entry)
        pool, exits = [entry], []
        for easy in pool:
            here, talon = easy.packed, easy.packed.talon
            if not (here.waste or here.stock or any(here.piles)):
                return False
            for after in _moves(packing, easy):
                if after in seen:
                    continue
                if meter.positions >= until:
                    return False
                meter.positions += 1
                if after.packed.talon != talon or packing.awaits_refill(after.packed):
                    exits.append(after)
                elif after.packed.homes != here.homes:
                    pool.clear()
                    exits = [after]
                    break
                else:
                    seen.add(after)
                    pool.append(after)
            if meter.pause_is_due():
                yield meter.positions
        entries += exits
    return True


def _moves(packing: Packing, easy: Easy) -> Iterator[Easy]:
    packed, levels = easy
    if not packing.awaits_refill(packed):
        for after, new_levels in _card_moves(_easy_takes(packing), packed, levels):
            yield Easy(packing.refilled(after), new_levels)
    if not packed.is_endgame:
        yield Easy(packing.turned(packed), levels)


def _card_moves(
    takes: dict[int, frozenset[int]], packed: Packed, levels: bytes
) -> Iterator[tuple[Packed, bytes]]:
    piles, homes, waste, stock, redeals = packed
    wanted = wanted_cards(homes)
    tops = [(index, pile[-1]) for index, pile in enumerate(piles) if pile]
    targets: dict[int, list[int]] = {}
    for index, top in tops:
        for card in takes[top]:
            targets.setdefault(card, []).append(index)
        if RANK[top] in levels and (top >= BLANK or top in wanted):
            reached = homes if top >= BLANK else homes + ONE_HOME[top]
            left = replaced(piles, index, piles[index][:-1])
            yield Packed(left, reached, waste, stock, redeals), _raised(levels, RANK[top])
    space = [0] if b"" in piles else []
    if waste:
        card, rest = waste[-1], waste[:-1]
        if card in wanted and RANK[card] in levels:
            after = Packed(piles, homes + ONE_HOME[card], rest, stock, redeals)
            yield after, _raised(levels, RANK[card])
        for target in targets.get(card, []) + space:
            grown = replaced(piles, target, piles[target] + CARD[card])
            yield Packed(grown, homes, rest, stock, redeals), levels
    for source, card in tops:
        for target in targets.get(card, []) + space:
            if target != source:
                yield (
                    Packed(carried(piles, source, 1, target), homes, waste, stock, redeals),
                    levels,
                )
    for index, height in enumerate(levels):
        if height and levels.index(height) == index:
            blank = BLANK_CARD[height - 1]
            for target in targets.get(blank[0], []) + space:
                grown = replaced(piles, target, piles[target] + blank)
                lowered = levels[:index] + CARD[height - 1] + levels[index + 1 :]
                yield Packed(grown, homes, waste, stock, redeals), lowered


def _raised(levels: bytes, height: int) -> bytes:
    index = levels.rindex(height)  # The last of its height, so that the levels stay sorted.
    return levels[:index] + CARD[height + 1] + levels[index + 1 :]
