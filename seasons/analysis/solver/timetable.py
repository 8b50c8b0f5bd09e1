"""Searching a game like Corners, in which a pile holds one card and is refilled from the stock.

The cards of the stock and the waste never change their order, so each comes round at known times.
A macro is "wait for this card": to send it home, or to take it into a pile whose card goes home.
Every move of the game is a draw, a redeal or the end of such a macro. Whatever can be done at one
time can be done from an earlier time by waiting, so for each set of cards only the earliest time
is kept. A sweep that drops nothing else has therefore tried everything.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import filterfalse, islice
from math import inf
from typing import NamedTuple

from seasons.analysis.search.findings import Verdict
from seasons.analysis.search.packed import (
    BIT,
    HIGHER,
    HOME,
    OF_SUIT,
    ONE_HOME,
    TURN,
    Line,
    Packed,
    Shift,
    as_set,
    wanted_cards,
)
from seasons.analysis.search.packing import Packing
from seasons.analysis.search.work import Meter, Work

# What counts against a position: each card gone by, each card until a pile is free again, each
# card until a suit is finished, and each card that must go home before a pile's card can.
TIME, HELD_TIME, SUIT_TIME, HELD_RANK = 32, 2, 1, 6
NEAR = 3
"""A sweep for a win waits only for cards that are no further than this from going home."""


def has_timetable(packing: Packing, packed: Packed) -> bool:
    rules = packing.rules
    is_plain = all(len(pile) == 1 for pile in packed.piles) and bool(packed.waste or packed.stock)
    return is_plain and not packing.builds and rules.refill == "stock" and rules.draw == 1


class Stop(NamedTuple):
    """A position, with the macro that led to it. Stops sort with the most promising first."""

    cost: int
    held: int
    """The set of cards in the piles."""
    left: int
    """The set of places in the order whose cards are still there."""
    homes: int
    passes: int
    """How many redeals have been made."""
    turned: int
    """How many places have gone by in this pass."""
    sent: int
    taken: int | None
    """The card that fills the pile, if `sent` came from one."""
    before: Stop | None


class Timetable:
    def __init__(self, packing: Packing, start: Packed, meter: Meter) -> None:
        self._packing, self._start, self._meter = packing, start, meter
        self._order = start.waste + start.stock
        self._places = {card: place for place, card in enumerate(self._order)}
        self._suit_cost = cache(self._find_suit_cost)

    def sweep(self, width: int, until: float = inf) -> Work[tuple[bool, Line]]:
        """Whether a win is found, and the line to it or else to the best that got furthest."""
        _, best = yield from self._sweep(width, NEAR, until)
        return not best.left, self._line_to(best)

    def exhaust(self, until: int) -> Work[tuple[Verdict, Line]]:
        """Try everything, until the meter reads `until`."""
        is_finished, best = yield from self._sweep(until, 13, until)
        if not best.left:
            return "winnable", self._line_to(best)
        return "unwinnable" if is_finished else "unknown", ()

    def _sweep(self, width: int, near: int, until: float) -> Work[tuple[bool, Stop]]:
        """Send cards home one at a time, keeping the best `width` positions after each."""
        start, meter = self._start, self._meter
        held, left = as_set(b"".join(start.piles)), (1 << len(self._order)) - 1
        stops = [Stop(0, held, left, start.homes, 0, len(start.waste), 0, None, None)]
        while stops[0].left:
            found: dict[tuple[int, int], Stop] = {}
            for stop in stops:
                for after in self._macros(stop, near):
                    cards = after.held, after.left
                    if (twin := found.get(cards)) is None:
                        if meter.positions >= until:
                            return False, stops[0]
                        meter.positions += 1
                    if twin is None or (after.passes, after.turned) < (twin.passes, twin.turned):
                        found[cards] = after
                if meter.pause_is_due():
                    yield meter.positions
            best = list(islice(filterfalse(self._is_jammed, sorted(found.values())), width))
            if not best:
                break
            stops = best
        return True, stops[0]

    def _macros(self, stop: Stop, near: int) -> Iterator[Stop]:
        _, held, left, homes, passes, turned, *_ = stop
        order, redeals = self._order, self._start.redeals
        top, last = (left & (1 << turned) - 1).bit_length() - 1, left.bit_length() - 1
        for sent in wanted_cards(homes):
            raised = homes + ONE_HOME[sent]
            if from_pile := held & BIT[sent]:
                places = self._worth_taking(stop, raised, near)
                at_hand = last  # With the stock empty, the waste fills the pile.
            else:
                places, at_hand = [self._places[sent]], top
            for place in places:
                if place >= turned:
                    when = passes, place + 1
                elif place == at_hand:
                    when = passes, turned
                elif passes < redeals:
                    when = passes + 1, place + 1
                else:
                    continue
                taken = order[place] if from_pile else None
                holding = held if taken is None else held ^ from_pile | BIT[taken]
                rest = left ^ 1 << place
                cost = self._cost(holding, rest, raised, *when)
                yield Stop(cost, holding, rest, raised, *when, sent, taken, stop)

    def _worth_taking(self, stop: Stop, homes: int, near: int) -> list[int]:
        """The places of cards that are near to going home, and of any that needs no waiting."""
        left, coming = stop.left, stop.left >> stop.turned << stop.turned
        at_once = (coming & -coming or left).bit_length() - 1
        return [
            place
            for place, card in enumerate(self._order)
            if left >> place & 1
            and (place == at_once or (card >> 2) - (homes >> 4 * (card & 3) & 15) <= near)
        ]

    def _cost(self, held: int, left: int, homes: int, passes: int, turned: int) -> int:
        size, top = len(self._order), (left & (1 << turned) - 1).bit_length() - 1
        total = TIME * (passes * size + turned)
        for suit, cards in enumerate(OF_SUIT):
            cost, first, weight = self._suit_cost(homes >> 4 * suit & 15, suit, held & cards)
            total += cost if first == top else cost + weight * ((first + 1 - turned) % size)
        return total

    def _find_suit_cost(self, height: int, suit: int, held: int) -> tuple[int, int, int]:
        """A suit's cost once its next card comes, that card's place, and the cost of a delay."""
        cost = time = weight = 0
        first = place = -1
        for card in range(4 * height + suit, 52, 4):
            if held & BIT[card]:
                cost += HELD_TIME * time + HELD_RANK * ((card >> 2) - height)
                weight += HELD_TIME * (first >= 0)
            elif first < 0:
                first = place = self._places[card]
                weight += SUIT_TIME
            else:
                time += (self._places[card] - place) % len(self._order)
                place = self._places[card]
        return cost + SUIT_TIME * time, first, weight

    def _is_jammed(self, stop: Stop) -> bool:
        """Whether, in the last pass, more cards wait for the waste than the piles can hold.

        Each waste card must come to the top with those beneath it still there. Every card that has
        left the stock, and cannot go home before one of those, is then in a pile.
        """
        if stop.passes < self._start.redeals:
            return False
        waste = [card for at, card in enumerate(self._order[: stop.turned]) if stop.left >> at & 1]
        others, waiting = stop.held | as_set(bytes(waste)), 0
        for card in waste:
            others ^= BIT[card]
            waiting |= HIGHER[card]
            if (waiting & others).bit_count() > len(self._start.piles):
                return True
        return False

    def _line_to(self, end: Stop) -> Line:
        macros, stop = [], end
        while stop.before:
            macros.append((stop.sent, stop.taken))
            stop = stop.before
        packing, packed = self._packing, self._start
        line: list[Shift] = []

        def play(shift: Shift) -> None:
            nonlocal packed
            line.append(shift)
            packed = packing.after(packed, shift)

        for sent, taken in reversed(macros):
            while not _is_due(packed, sent, taken):
                play(TURN)
            play((sent, HOME))
            if packing.awaits_refill(packed):
                play(TURN)
        if not end.left:
            for card in sorted(b"".join(packed.piles)):
                play((card, HOME))
        return tuple(line)


def _is_due(packed: Packed, sent: int, taken: int | None) -> bool:
    if taken is None:
        return sent in packed.waste[-1:]
    return taken in (packed.stock[:1] or packed.waste[-1:])
