"""What each move does, and the nearest real gain that it serves.

A *deed* is words that follow their subject: "parks the 2D in a space". A move's reason starts with
its deed, and the review puts "Move 12" before it.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from seasons.analysis.explain.differences import urgency
from seasons.analysis.explain.events import End, Event, event_of, events_of
from seasons.engine import DRAW, SUITS, Card, Move, Position
from seasons.words.sentences import Sentence, all_of, say


def the_cards(cards: Sequence[Card]) -> str:
    return all_of([say("the {card}", card=card) for card in cards])


def deed_of(position: Position, move: Move) -> Sentence:
    if move.card:
        return deed(event_of(position, move))
    return say("draws") if move == DRAW else say("turns the waste over")


def deed(event: Event, earlier: Sequence[Event] = ()) -> Sentence:
    """The `earlier` events of its plan tell whether the card is going back to where it was."""
    card, onto = event.card, event.onto
    has_moved = [e for e in earlier if e.card == card]
    if event.goes_up:
        if any(e.source in SUITS for e in has_moved):
            return say("sends the {card} back to its foundation", card=card)
        return say("sends the {card} to its foundation", card=card)
    if onto is None:
        if event.source in SUITS:
            return say("brings the {card} back into a space", card=card)
        if event.source == "waste":
            return say("plays the {card} from the waste into a space", card=card)
        return say("parks the {card} in a space", card=card)
    if event.source in SUITS:
        return say("brings the {card} back onto the {onto}", card=card, onto=onto)
    if event.source == "waste":
        return say("plays the {card} from the waste onto the {onto}", card=card, onto=onto)
    if any(e.source.isdigit() and onto in e.beneath[-1:] for e in has_moved):
        return say("puts the {card} back on the {onto}", card=card, onto=onto)
    return say("puts the {card} on the {onto}", card=card, onto=onto)


def with_side_effect(does: Sentence, event: Event) -> Sentence:
    """A whole sentence: the deed, and what it does to the place that the card leaves."""
    if event.empties_a_pile and event.off_the_waste:
        return say(
            "{Does}, so that the {card} leaves the waste to fill its pile.",
            does=does,
            card=event.off_the_waste,
        )
    if event.turns_a_card:
        return say("{Does}, so that the next card of the stock fills its pile.", does=does)
    if event.empties_a_pile and (event.onto or event.goes_up):
        return say("{Does}, which frees a pile.", does=does)
    if event.beneath and event.source not in SUITS:
        return say("{Does}, which uncovers the {card}.", does=does, card=event.beneath[-1])
    return say("{Does}.", does=does)


ANOTHER_PASS = say("Turns the waste over, for another pass through its cards.")


def reasons_for(start: Position, moves: Sequence[Move]) -> list[Sentence]:
    """One true sentence for each of some moves that turn no card."""
    events = events_of(start, moves)
    return [
        _reason(event, events[:index], events[index + 1 :]) for index, event in enumerate(events)
    ]


def reasons_for_line(position: Position, moves: Sequence[Move]) -> list[Sentence]:
    """The same for a line that was found with the stock known, and may turn cards anywhere."""
    reasons: list[Sentence] = []
    for turns, group in groupby(moves, key=lambda move: move.card is None):
        some, start = list(group), position
        for move in some:
            position = position.after(move)
            if turns:
                reasons.append(_turn(position, move))
        reasons += [] if turns else reasons_for(start, some)
    return reasons


def _turn(after: Position, move: Move) -> Sentence:
    if move == DRAW:
        return say("Draws, which turns up the {card}.", card=after.waste[-1])
    return ANOTHER_PASS


def _reason(event: Event, earlier: Sequence[Event], later: Sequence[Event]) -> Sentence:
    if event.after.won:
        return say("Fills the last foundation, and wins the game.")
    does = deed(event, earlier)
    if event.source == "waste" and not event.goes_up:
        return _off_the_waste(does, event, later)
    if event.gain:
        return _makes_room(does, event, later) or with_side_effect(does, event)
    goal = next(
        (e for e in later if e.gain and event in e.needs and _gained(e) != event.card), None
    )
    if goal is None or _gained(goal) == event.onto is not None:
        return with_side_effect(does, event)
    if landing := _landing_of_run(event, later[: later.index(goal) + 1]):
        return _carries_a_run(does, landing)
    return _serves(does, goal)


def _off_the_waste(does: Sentence, event: Event, later: Sequence[Event]) -> Sentence:
    following = next((e for e in later if e.gain), None)
    if following and following.source == "waste":
        return say("{Does}, to reach the {card} under it.", does=does, card=following.card)
    if following and following.gain == "space":
        joining = later[: later.index(following) + 1]
        if any(e.onto == event.card and e.source.isdigit() for e in joining):
            return say("{Does}, so that other cards can move onto it and free a pile.", does=does)
    if cause := urgency(End(event.before, refills=False), event.card):
        return say("{Does}: {cause}.", does=does, cause=cause)
    if event.beneath:
        return with_side_effect(does, event)
    return say("{Does}, which empties the waste.", does=does)


def _makes_room(does: Sentence, event: Event, later: Sequence[Event]) -> Sentence | None:
    """For a move whose pile takes the waste's card next."""
    if not later or event.off_the_waste or not event.source.isdigit():
        return None
    following = later[0]
    if (following.source, following.target) != ("waste", event.source):
        return None
    if following.onto:
        return say(
            "{Does}, which uncovers the {onto} for the {card}.",
            does=does,
            onto=following.onto,
            card=following.card,
        )
    if () in event.before.tableau:
        return None
    return say("{Does}, which frees a pile for the {card}.", does=does, card=following.card)


def _serves(does: Sentence, goal: Event) -> Sentence:
    card = _gained(goal)
    if goal.gain == "space":
        return say("{Does}, to help free a pile.", does=does)
    if goal.gain == "waste":
        return say("{Does}, to let the {card} leave the waste.", does=does, card=card)
    return say("{Does}, to let the {card} go up.", does=does, card=card)


def _carries_a_run(does: Sentence, landing: Event) -> Sentence:
    return say(
        "{Does}, so that the {under} under it can move onto the {onto}.",
        does=does,
        under=landing.card,
        onto=landing.onto,
    )


def _landing_of_run(event: Event, later: Sequence[Event]) -> Event | None:
    """The move that takes the deepest card from under this one to a new pile, for it to rejoin."""
    if not event.source.isdigit() or event.goes_up:
        return None
    for other in reversed(later):
        is_new_place = other.onto and other.onto not in event.beneath
        if is_new_place and other.card in event.beneath:
            run = (*event.beneath[event.beneath.index(other.card) :], event.card)
            piles = (pile for e in later for pile in e.after.tableau if other.onto in pile)
            if any(pile[-len(run) :] == run for pile in piles):
                return other
    return None


def _gained(event: Event) -> Card | None:
    return None if event.gain == "space" else event.off_the_waste or event.card
