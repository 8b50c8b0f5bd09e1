"""What a plan achieves, in one sentence.

It says what becomes of the waste's card, since that is what tells one plan from another, and
then the best of its other gains.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from seasons.analysis.explain.events import Event
from seasons.analysis.explain.move_reasons import the_cards
from seasons.analysis.explain.numbers import in_words, move_count
from seasons.analysis.search.played_turns import turns_a_card
from seasons.engine import DRAW, Card, Move, Position
from seasons.words.sentences import Sentence, say


def aim_of(start: Position, moves: Sequence[Move]) -> Sentence:
    """Such as "Three moves to put the 9C on the TD." It does not count the draw."""
    if card_moves := [move for move in moves if move.card]:
        goal = goal_of(start, card_moves)
        return say("{Moves} to {goal}.", moves=move_count(len(card_moves)), goal=goal)
    goal = turning(moves[0])
    if start.waste:
        return say("{First}, and {second}.", first=leave(start.waste[-1]), second=goal)
    return say("{Does}.", does=goal)


def turning(move: Move) -> Sentence:
    return say("draw") if move == DRAW else say("turn the waste over")


def leave(card: Card) -> Sentence:
    return say("leave the {card}", card=card)


def dig_out(card: Card) -> Sentence:
    return say("dig out the {card}", card=card)


def placing(card: Card, end: Position) -> Sentence:
    """What takes a card to where it is in the `end`."""
    pile = next((pile for pile in end.tableau if card in pile), None)
    if pile is None:
        return send([card])
    if under := pile[: pile.index(card)]:
        return say("put the {card} on the {onto}", card=card, onto=under[-1])
    return say("put the {card} in a space", card=card)


def key_move(events: Sequence[Event]) -> Sentence | None:
    """Of moves that rearrange the piles: the first card that ends on another than it began on."""
    start, end = events[0].before, events[-1].after
    moved = (e.card for e in events if e.onto and placing(e.card, end).facts.get("onto") == e.onto)
    card = next((card for card in moved if placing(card, start) != placing(card, end)), None)
    return placing(card, end) if card else None


def send(cards: Sequence[Card]) -> Sentence:
    if len(cards) > 2:
        return say("send {number} cards up", number=in_words(len(cards)))
    return say("send {cards} up", cards=the_cards(cards))


def goal_of(start: Position, moves: Sequence[Move]) -> Sentence:
    """For moves of cards. The words follow "Three moves to"."""
    end = reduce(Position.after, moves, start)
    if end.won:
        return say("win the game")
    taken, sent = start.waste[len(end.waste) :], _sent_up(start, moves, end)
    gains = [send(sent) if sent else None, _freed(start, end)]
    if turns_a_card(start, end) and moves[-1].card not in sent:
        gains.insert(0, say("refill the pile of the {card}", card=moves[-1].card))
    gain = next(filter(None, gains), None)
    if not start.waste:
        goals = gains
    elif not taken:
        goals = [gain or say("rearrange the piles"), leave(start.waste[-1])]
    elif len(taken) > 1:
        also = say("send it up") if taken[0] in sent and len(sent) <= 2 else gain
        goals = [dig_out(taken[0]), also]
    elif taken[0] in sent:
        rest = [card for card in sent if card != taken[0]]
        goals = [_send_with(taken[0], rest), _freed(start, end)]
    elif any(move.card == taken[0] for move in moves):
        goals = [placing(taken[0], end), gain]
    else:
        goals = [gain, say("free a pile for the {card}", card=taken[0])]
    first, *others = [goal for goal in goals if goal] or [say("rearrange the piles")]
    return say("{first} and {second}", first=first, second=others[0]) if others else first


def _sent_up(start: Position, moves: Sequence[Move], end: Position) -> list[Card]:
    """The cards by which the foundations grow, in the order of play."""
    grown = zip(start.foundations, end.foundations, strict=True)
    new = {card for old, pile in grown for card in pile[len(old) :]}
    return list(dict.fromkeys(move.card for move in moves if move.card in new))


def _send_with(card: Card, others: list[Card]) -> Sentence | None:
    if len(others) < 2:
        return send([card, *others])
    return say(
        "send the {card} and {number} more cards up", card=card, number=in_words(len(others))
    )


def _freed(start: Position, end: Position) -> Sentence | None:
    count = end.tableau.count(()) - start.tableau.count(())
    if count > 1:
        return say("free {number} piles", number=in_words(count))
    return say("free a pile") if count > 0 else None
