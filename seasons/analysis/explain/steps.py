"""A plan in steps. A step is the moves that serve one purpose: what to do, and one reason."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from math import ceil

from seasons.analysis.explain.aims import dig_out, key_move, placing, send
from seasons.analysis.explain.choices import (
    EITHER,
    JUDGEMENT,
    NOTHING_TO_DECIDE,
    Weighing,
    advising,
)
from seasons.analysis.explain.differences import (
    ANY_CARD,
    JUDGED_BETTER,
    Advice,
    costs_no_space,
    get_out,
    has_a_place,
    lies_over,
    urgency,
)
from seasons.analysis.explain.events import End, Event, events_of
from seasons.engine import Card, Move, Position
from seasons.words.sentences import Sentence, say

MOST_MOVES = 8
"""In one step, unless they all go home."""


@dataclass(frozen=True)
class Step:
    """Moves that serve one purpose, such as a run carried across or a card dug out."""

    moves: tuple[Move, ...]
    text: Sentence
    """What to do, and what for."""
    principle: str | None = None
    """The name of the one in How to win that it follows."""
    why: Sentence | None = None
    """How it compares with the obvious move."""
    is_choice: bool = False
    """Whether there is anything to decide here."""
    advice: Advice | None = field(default=None, repr=False)
    """What its text is made of."""

    @property
    def brief(self) -> Sentence:
        """For when its reason has just been given."""
        if self.advice is None:
            return self.text
        return say("{Action}, for the same reason.", action=self.advice.action)

    def has_the_reason_of(self, other: Step) -> bool:
        one, two = self.advice, other.advice
        return bool(one and two and other.is_choice and one.reason.template == two.reason.template)

    def repeats_itself_in(self, later: Step) -> bool:
        """Whether a later step with the same reason asks the same, or is about the same card."""
        one, two = self.advice, later.advice
        return bool(
            one and two and (one.action == two.action or (one.card and one.card == two.card))
        )


def steps_of(
    position: Position,
    moves: Sequence[Move],
    reasons: Sequence[Sentence],
    weighings: Mapping[int, Weighing],
) -> tuple[Step, ...]:
    """Some moves have been weighed, by their index. Any other draw is told by its reason."""
    steps: list[Step] = []
    at = 0
    while at < len(moves):
        events = events_of(position, list(takewhile(lambda move: move.card, moves[at:])))
        if events:
            steps += _card_steps(events, {index - at: one for index, one in weighings.items()})
            position, at = events[-1].after, at + len(events)
        else:
            steps.append(_draw_step(moves[at], reasons[at], weighings.get(at)))
            position, at = position.after(moves[at]), at + 1
    return tuple(steps)


def _draw_step(move: Move, reason: Sentence, weighing: Weighing | None) -> Step:
    if weighing is None or (advice := weighing.advice) is None:
        return Step((move,), reason)
    is_choice = advice.idea not in (EITHER, NOTHING_TO_DECIDE)
    return Step((move,), advising(advice), advice.principle, weighing.comparison, is_choice, advice)


def _card_steps(events: Sequence[Event], weighings: Mapping[int, Weighing]) -> list[Step]:
    """From the last to the first, since moves that gain nothing take the words of what follows."""
    steps: list[Step] = []
    stop = len(events)
    weighing = next((one for at, one in weighings.items() if 0 <= at < stop), None)
    found = weighing.advice if weighing else None
    for part in reversed(_parts(events)):
        start = stop - len(part)
        moves, later = tuple(event.move for event in part), events[stop:]
        is_weighed = any(start <= at < stop for at in weighings)
        advice = _purpose(part, later)
        if is_weighed and found and found.idea != JUDGEMENT:
            advice = _sharpened(found, advice)
        if advice is None and steps:
            steps.append(replace(steps[-1], moves=moves))
        else:
            advice = advice or _tidying(part)
            why = weighing.comparison if weighing and is_weighed else None
            is_choice = bool(is_weighed and found) or advice.idea != NOTHING_TO_DECIDE
            steps.append(Step(moves, advising(advice), advice.principle, why, is_choice, advice))
        stop = start
    return steps[::-1]


def _sharpened(found: Advice, own: Advice | None) -> Advice:
    """The reason that the weighing found. The step's action says more, if it is of that card."""
    is_to_get_out = found.card and found.action == get_out(found.card, found.reason).action
    if not (own and is_to_get_out and own.card == found.card):
        return found
    return own if own.principle == found.principle else found._replace(action=own.action)


def _parts(events: Sequence[Event]) -> list[list[Event]]:
    parts: list[list[Event]] = []
    for stretch in _stretches(events):
        if parts and _belong_together(parts[-1], stretch):
            parts[-1] += stretch
            continue
        size = ceil(len(stretch) / ceil(len(stretch) / MOST_MOVES))
        parts += [stretch[at : at + size] for at in range(0, len(stretch), size)]
    return parts


def _stretches(events: Sequence[Event]) -> list[list[Event]]:
    """Each ends with a gain, or with the plan."""
    stretches: list[list[Event]] = []
    for event in events:
        if not stretches or stretches[-1][-1].gain:
            stretches.append([])
        stretches[-1].append(event)
    return stretches


def _belong_together(part: list[Event], stretch: list[Event]) -> bool:
    both = part + stretch
    if all(event.goes_up for event in both):
        return True
    gain = stretch[-1]
    carries_on = gain.gain in (None, part[-1].gain) or part[-1] in gain.needs
    return len(both) <= MOST_MOVES and carries_on


def _purpose(part: Sequence[Event], later: Sequence[Event]) -> Advice | None:
    """From what the step gains on the whole; None if that is nothing."""
    start, end = End(part[0].before, refills=False), End(part[-1].after, part[-1].turns_a_card)
    last = (later or part)[-1].after
    sent = _sent_up(part, start, end, stays=End(last, refills=False).home)
    only_sends = all(event.goes_up for event in part)
    if end.position.won:
        return _routine(say("send the last cards up"), say("that wins the game"))
    taken = start.waste_beyond(end)
    if taken and not (taken[-1] in sent and (only_sends or part[0].card == taken[-1])):
        return _out_of_the_waste(part, taken, later)
    if end.spaces > start.spaces and not (only_sends or taken):
        return _frees_a_pile(later)
    if sent and (wanted := end.position.wanted(sent[-1].suit)):
        return _routine(send(sent), say("the {card} is next", card=wanted))
    if sent:
        return _routine(send(sent), say("that finishes the suit"))
    if end.refills:
        return Advice(say("refill the pile of the {card}", card=part[-1].card), JUDGED_BETTER)
    return None


def _sent_up(part: Sequence[Event], start: End, end: End, stays: Sequence[Card]) -> list[Card]:
    """Not those that only go back, nor those that come down again."""
    new = (e.card for e in part if e.gain and e.card in end.home and e.card not in start.home)
    return [card for card in dict.fromkeys(new) if card in stays]


def _routine(action: Sentence, reason: Sentence) -> Advice:
    return Advice(action, reason, idea=NOTHING_TO_DECIDE)


def _out_of_the_waste(part: Sequence[Event], taken: list[Card], later: Sequence[Event]) -> Advice:
    """For the sake of the deepest card that it takes, or of one that it digs towards."""
    card, deeper = taken[-1], [event.off_the_waste for event in later if event.off_the_waste]
    start, end = End(part[0].before, refills=False), End(part[-1].after, part[-1].turns_a_card)
    action = placing(card, end.position) if len(taken) == 1 else dig_out(card)
    if len(taken) == 1 and all(event.card != card for event in part):
        action = say("free a pile for the {card}", card=card)
    for goal in [card, *deeper, *reversed(taken[:-1])]:
        is_own = goal == card
        if reason := urgency(start, goal, goes_up=goal in end.home or not is_own):
            other = dig_out(goal) if goal != taken[0] else get_out(goal, reason).action
            return Advice(action if is_own else other, reason, goal, "low_card")
    if under := start.held_up_by(card):
        return Advice(action, lies_over(card, under), card, "own_suit")
    if end.spaces >= start.spaces and len(taken) == 1 and card in end.bottoms:
        return Advice(action, say("you get a space straight back"), card, "space")
    if end.spaces >= start.spaces:
        return costs_no_space(card)._replace(action=action)
    if end.spaces:
        return Advice(action, say("another space is still free"), card, "space")
    if waste := end.position.waste:
        return Advice(action, say("that uncovers the {card}", card=waste[-1]), card)
    return Advice(action, JUDGED_BETTER, card)


def _frees_a_pile(later: Sequence[Event]) -> Advice:
    reason, goal = ANY_CARD, next((event for event in later if event.gain), None)
    if goal and goal.off_the_waste and not goal.goes_up:
        reason = say("that makes room for the {card}", card=goal.off_the_waste)
    return Advice(say("free a pile"), reason, principle="space")


def _tidying(part: Sequence[Event]) -> Advice:
    start, end = End(part[0].before, refills=False), End(part[-1].after, refills=False)
    action = key_move(part) or say("rearrange the piles")
    stock = sorted(start.position.stock)
    coming = tuple(card for card in stock if end.has_place(card) and not start.has_place(card))
    gain = sum(map(end.has_place, stock)) - sum(map(start.has_place, stock))
    return _routine(action, has_a_place(coming) if gain == len(coming) > 0 else JUDGED_BETTER)
