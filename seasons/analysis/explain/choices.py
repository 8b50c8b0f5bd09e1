"""Why one turn and not another: what to do, one reason, and what the other would cost.

A hint sets the coach's turn beside the obvious one. A review, a question and `why` set it beside
the player's own.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from seasons.analysis.coach.coach import SLIGHT, Coach, Plan
from seasons.analysis.coach.turn_search import LAST_HOPE
from seasons.analysis.explain.aims import goal_of, key_move, leave, placing, turning
from seasons.analysis.explain.differences import JUDGED_BETTER, Advice, Ends, largest_difference
from seasons.analysis.explain.events import end_of, event_of, events_of
from seasons.analysis.explain.move_reasons import deed_of, the_cards
from seasons.analysis.explain.numbers import percent
from seasons.analysis.search.played_turns import first_turn_of, is_endgame, played_turns
from seasons.analysis.search.work import Work
from seasons.analysis.value.calibration import is_calibrated
from seasons.engine import Card, Game, Move, Position, Rules
from seasons.words.sentences import Sentence, say, say_count, together

JUDGEMENT = "judgement"
EITHER = "either_is_fine"
NOTHING_TO_DECIDE = "nothing_to_play"


@dataclass(frozen=True)
class Contrast:
    """A player's turn, set beside the coach's."""

    estimate: float
    best_estimate: float
    idea: str
    """The name of the difference; EITHER if the cost is slight; JUDGEMENT if none explains it."""
    card: Card | None
    """The one that the difference is most about."""
    does: Sentence
    """The move that is to blame, in words that follow their subject."""
    why: Sentence
    """Whole sentences, to follow one that tells what it `does`."""

    @property
    def cost(self) -> float:
        return max(0.0, self.best_estimate - self.estimate)

    @property
    def text(self) -> Sentence:
        if self.idea == EITHER:
            return self.why
        return say("Your move {does}. {why}", does=self.does, why=self.why)


def compare_turns(coach: Coach, moves: Sequence[Move]) -> Work[Contrast]:
    """Legal moves from the coach's position, beside its own turn. No hidden card plays a part.

    Moves after the first to show a card are ignored. If none does, the coach ends the turn.
    """
    start, plan = coach.position, (yield from coach.advise())
    game = Game(start)
    game.play(*first_turn_of(start, moves))
    moves, decisions = game.moves, played_turns(game)[0].decisions
    if not decisions or moves == plan.moves[: len(moves)] or not plan.estimate:
        does = deed_of(start, moves[0])
        return Contrast(plan.estimate, plan.estimate, EITHER, None, does, _EITHER_WAY)
    last = decisions[-1]
    before, move = game.positions[last], moves[last]
    if len(decisions) == 1 and (last == 0 or move.card is None):
        chance = yield from coach.rate(move)
    else:
        chance = yield from coach.rate_later(before, move)
    if plan.estimate - chance < SLIGHT:
        return Contrast(chance, plan.estimate, EITHER, None, deed_of(before, move), _EITHER_WAY)
    advice = yield from advice_for(coach, plan.moves, start, moves[: last + 1])
    if advice.card in before.waste and move.card is None:
        blamed = last
    else:
        of_cards = [at for at in decisions if moves[at].card] or [last]
        blamed = next((at for at in of_cards if moves[at].card == advice.card), of_cards[-1])
    idea, why = fault(start.rules, advice, plan.estimate, chance)
    does = deed_of(game.positions[blamed], moves[blamed])
    card = advice.card or moves[blamed].card or next(reversed(before.waste), None)
    return Contrast(chance, plan.estimate, idea, card, does, why)


_EITHER_WAY = say("Your way or the coach's: either is fine.")


def advice_for(
    coach: Coach, better: Sequence[Move], start: Position, worse: Sequence[Move]
) -> Work[Advice]:
    """From two turns that begin at `start`. The worse may be only the first moves of one."""
    cards_moves = list(takewhile(lambda move: move.card, better))
    *first, last = worse
    found = None
    if not is_endgame(start):  # There a plan runs to the win, beside which everything differs.
        rest = yield from coach.at_its_best(end_of(start, first).position, last)
        best, played = end_of(start, better), end_of(start, worse)
        at_best = end_of(start, (*first, *rest))
        found = largest_difference(Ends(end_of(start, ()), best, played, at_best, last == "draw"))
    advice = found or Advice(None, JUDGED_BETTER, idea=JUDGEMENT)
    if in_order := _what_comes_first(start, cards_moves, worse):
        return advice._replace(action=in_order, reason=OTHER_ORDER, card=last.card)
    if advice.action:
        return advice
    if cards_moves:
        return advice._replace(action=goal_of(start, cards_moves))
    return advice._replace(action=leave(last.card) if last.card else turning(better[0]))


OTHER_ORDER = say("it works less well the other way round")


def _what_comes_first(
    start: Position, better: Sequence[Move], worse: Sequence[Move]
) -> Sentence | None:
    """If the better turn makes the worse one's last move too, but prepares for it."""
    if not (worse[-1].card and better):
        return None
    *made, late = events_of(start, worse)
    events = events_of(start, better)
    ends = [(event.card, event.goes_up, event.onto) for event in events]
    if (same := (late.card, late.goes_up, late.onto)) not in ends:
        return None
    before = events[: ends.index(same)]
    if not before or before[-1].after == late.before:
        return None
    first = key_move(before) or placing(before[0].card, before[0].after)
    if any(first == placing(event.card, event.after) for event in made):
        return None
    return say("{first} before you move the {card}", first=first, card=late.card)


def advising(advice: Advice) -> Sentence:
    return say("{Action}: {reason}.", action=advice.action, reason=advice.reason)


def fault(rules: Rules, advice: Advice, best: float, chance: float) -> tuple[str, Sentence]:
    """Its idea, and sentences that follow one which names the worse turn."""
    if best == 1 and chance == 0:
        return "loses", say(
            "After that, the game cannot be won; before it, there is a certain win."
        )
    if best == 1 and chance == LAST_HOPE:
        return "loses", say(
            "After that, the coach sees no way to win; before it, there is a certain win."
        )
    if chance == 0 and advice.idea == JUDGEMENT:
        return "loses", say("After that, the game cannot be won.")
    better = say("Better to {action}: {reason}.", action=advice.action, reason=advice.reason)
    return advice.idea, together(better, _cost(rules, best, chance))


def _cost(rules: Rules, best: float, chance: float) -> Sentence | None:
    before, after = percent(best), percent(chance)
    cost = say("The win chance falls from {before} to {after}.", before=before, after=after)
    return cost if is_calibrated(rules) else None


class Weighing(NamedTuple):
    """The coach's turn, set beside an obvious move."""

    advice: Advice | None
    """None if the two are level."""
    comparison: Sentence | None


def weigh(coach: Coach, position: Position, own: Plan, others: Sequence[Move]) -> Work[Weighing]:
    """Why a turn is played from `position`, and not the best of some other moves."""
    rated = {}
    for move in others:
        rated[move] = yield from coach.rate_later(position, move)
    move = max(rated, key=rated.__getitem__)
    option = placing(move.card, event_of(position, move).after) if move.card else turning(move)
    if own.estimate - rated[move] < SLIGHT:
        return Weighing(None, say("It is about as good to {option} now.", option=option))
    advice = yield from advice_for(coach, own.moves, position, [move])
    worse = say("It is worse to {option} now.", option=option)
    return Weighing(advice, together(worse, _cost(position.rules, own.estimate, rated[move])))


def likeliest_plays(position: Position) -> list[Move]:
    """Where a player would put the waste's card: up, or else on a card, or else in a space."""
    plays = [move for move in position.legal_moves() if move.card in position.waste[-1:]]
    up = [move for move in plays if move.pile is None]
    on_a_card = [move for move in plays if move.pile and position.tableau[move.pile - 1]]
    return up or on_a_card or plays[:1]


class DrawReason(NamedTuple):
    """Why the coach turns a card."""

    advice: Advice
    comparison: Sentence | None = None
    waits: Sentence | None = None
    """That other cards, which could go up, are in no hurry."""

    @property
    def text(self) -> Sentence:
        return together(advising(self.advice), self.waits and say("{Does}.", does=self.waits))


def explain_draw(coach: Coach, position: Position, turn: Plan) -> Work[DrawReason]:
    """For a turn that leaves the waste alone."""
    waste, draw = likeliest_plays(position), turning(turn.moves[-1])
    ups = [one for one in position.legal_moves() if one.kind == "foundation" and one not in waste]
    # Under a refill, a card that empties its pile cannot just as well go later.
    urgent = [up for up in ups if position.rules.refill and (up.card,) in position.tableau]
    patient = [up.card for up in ups if up.card and up not in urgent]
    waits = _waits(patient) if patient else None
    if not (waste or urgent):
        return DrawReason(Advice(draw, waits or _nothing_to_play(position), idea=NOTHING_TO_DECIDE))
    advice, comparison = yield from weigh(coach, position, turn, waste or urgent)
    card = (waste or urgent)[0].card
    level = say("playing the {card} now gains little", card=card)
    return DrawReason(advice or Advice(draw, level, card, idea=EITHER), comparison, waits)


def _nothing_to_play(position: Position) -> Sentence:
    if position.waste:
        return say("the {card} fits nowhere", card=position.waste[-1])
    return say("the waste is empty")


def _waits(cards: list[Card]) -> Sentence:
    """The template is given twice, since its verb follows the count in other languages."""
    return say_count(
        "{cards} can go up just as well later",
        "{cards} can go up just as well later",
        len(cards),
        cards=the_cards(cards),
    )
