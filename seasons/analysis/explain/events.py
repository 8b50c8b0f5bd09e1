"""What the moves of a plan do, which of them really gain something, and where they end."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from seasons.analysis.search.packing import height
from seasons.analysis.search.played_turns import turns_a_card
from seasons.engine import SUITS, Card, Move, Position
from seasons.engine.position import move_card
from seasons.engine.rules import fit_table
from seasons.engine.table import Pile

Gain = Literal["waste", "foundation", "space"]


@dataclass(eq=False)
class Event:
    """One card's move."""

    before: Position
    move: Move
    after: Position
    card: Card
    source: str
    """A pile's number, a foundation's suit, or "waste"."""
    target: str
    beneath: Pile
    """The cards that it lay on."""
    onto: Card | None
    """The card that it goes on in a pile."""
    gain: Gain | None = None
    needs: set[Event] = field(default_factory=set)
    """The earlier events that prepared the places which it uses, and those that they needed."""

    @property
    def goes_up(self) -> bool:
        return self.move.pile is None

    @property
    def empties_a_pile(self) -> bool:
        return self.source.isdigit() and not self.beneath

    @property
    def turns_a_card(self) -> bool:
        return turns_a_card(self.before, self.after)

    @property
    def off_the_waste(self) -> Card | None:
        """The card that leaves the waste: this one, or one that refills its pile."""
        return self.before.waste[-1] if self.after.waste != self.before.waste else None


def event_of(before: Position, move: Move) -> Event:
    assert move.card
    places = {str(number): pile for number, pile in enumerate(before.tableau, start=1)}
    places |= {"waste": before.waste, **dict(zip(SUITS, before.foundations, strict=True))}
    source = next(name for name, pile in places.items() if move.card in pile[-1:])
    target = str(move.pile or move.card.suit)
    onto = places[target][-1] if move.pile and places[target] else None
    return Event(
        before, move, before.after(move), move.card, source, target, places[source][:-1], onto
    )


def events_of(position: Position, moves: Sequence[Move]) -> list[Event]:
    """For moves that turn no card, except by a refill.

    A gain is real: a card leaves the waste, a foundation is higher than it has been, or there are
    more spaces than after the last gain. So a card that comes back and goes up again gains nothing.
    """
    events: list[Event] = []
    last_to_touch: dict[str, Event] = {}
    highest = dict(zip(SUITS, map(len, position.foundations), strict=True))
    spaces = position.tableau.count(())
    for move in moves:
        event = event_of(position, move)
        position, suit = event.after, event.card.suit
        level = len(position.foundations[SUITS.index(suit)])
        if event.off_the_waste:
            event.gain = "waste"
        elif level > highest[suit]:
            event.gain = "foundation"
        elif position.tableau.count(()) > spaces or event.turns_a_card:
            event.gain = "space"
        highest[suit] = max(highest[suit], level)
        if event.gain:
            spaces = position.tableau.count(())
        for place in (event.source, event.target):
            if earlier := last_to_touch.get(place):
                event.needs |= {earlier, *earlier.needs}
            last_to_touch[place] = event
        events.append(event)
    return events


@dataclass(frozen=True)
class End:
    """The order of its stock means something only once a redeal has shown it."""

    position: Position
    refills: bool
    """Whether the stock's next card is about to fill a pile."""

    @property
    def spaces(self) -> int:
        return self.position.tableau.count(()) - self.refills

    @property
    def home(self) -> list[Card]:
        return [card for pile in self.position.foundations for card in pile]

    @property
    def in_piles(self) -> list[Card]:
        return [card for pile in self.position.tableau for card in pile]

    @property
    def bottoms(self) -> list[Card]:
        return [pile[0] for pile in self.position.tableau if pile]

    def height(self, card: Card) -> int:
        return height(self.position, card)

    def wait(self, card: Card) -> int:
        """How many more cards must go up before this one can."""
        return self.height(card) - len(self.position.foundations[SUITS.index(card.suit)])

    def has_place(self, card: Card) -> bool:
        """Whether the card could go up, or onto another card. A space does not count."""
        fits = fit_table(self.position.rules)
        tops = [pile[-1] for pile in self.position.tableau if pile]
        return not self.wait(card) or any(card in fits[top] for top in tops)

    def stacked(self) -> Iterator[tuple[Card, Card]]:
        """Each card of a pile, with each card that lies under it, the nearest first."""
        for pile in self.position.tableau:
            for index, card in enumerate(pile):
                yield from ((card, under) for under in reversed(pile[:index]))

    def held_up_by(self, card: Card) -> Card | None:
        """The nearest card under this one in the waste that has to go up before it."""
        waste = self.position.waste
        suit = [one for one in reversed(waste[: waste.index(card)]) if one.suit == card.suit]
        return next((one for one in suit if self.height(one) < self.height(card)), None)

    def waste_beyond(self, other: End) -> list[Card]:
        """The cards that are still in this waste and have left the other, the top one first."""
        return list(reversed(self.position.waste[len(other.position.waste) :]))


def end_of(position: Position, moves: Sequence[Move]) -> End:
    for move in moves:
        after = position.after(move)
        if move.card is None:
            break
        if turns_a_card(position, after):
            return End(move_card(position, move.card, move.pile), refills=True)
        position = after
    return End(position, refills=False)
