"""Why this move, and why not that one: any legal move, rated and explained."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import reduce

from seasons.analysis.coach.coach import SLIGHT, Coach, Plan, view_of
from seasons.analysis.coach.turn_search import LAST_HOPE
from seasons.analysis.explain.aims import turning
from seasons.analysis.explain.choices import (
    JUDGEMENT,
    OTHER_ORDER,
    Weighing,
    compare_turns,
    explain_draw,
    likeliest_plays,
    weigh,
)
from seasons.analysis.explain.events import Event, event_of, events_of
from seasons.analysis.explain.move_reasons import deed, reasons_for, with_side_effect
from seasons.analysis.explain.numbers import chance_of, prospects
from seasons.analysis.search.played_turns import is_endgame, way_back
from seasons.analysis.search.work import Work, complete
from seasons.analysis.value.calibration import is_calibrated
from seasons.engine import DRAW, REDEAL, Game, IllegalMoveError, Move, Position, View
from seasons.words.sentences import Sentence, say, together

_REVERSIBLE = say("It can be moved back, so it gives nothing up.")


@dataclass(frozen=True)
class Answer:
    """What the coach makes of one move."""

    move: Move
    win_chance: float | None
    """If the move is played and the coach carries on."""
    cost: float | None
    """How far that is below the best that the coach knows here, from 0 to 1."""
    text: Sentence
    idea: str
    """The name of the idea in `text`; "judgement" if none accounts for the cost."""
    calibrated: bool
    """Whether the coach has been held to real games under these rules. If not, no numbers."""
    estimate: float = field(kw_only=True, repr=False)
    """What the coach ranks moves by."""
    estimated_cost: float = field(kw_only=True, repr=False)

    def __str__(self) -> str:
        outlook = prospects(self.estimate, calibrated=self.calibrated)
        return "\n".join(filter(None, [f"{self.move:<6} {self.text}", outlook]))


def why(game: Game | View, move: str) -> Answer:
    """What a legal move gains or gives up. It never looks at the order of the stock."""
    return complete(find_answer(Coach(view_of(game, "why")), Move(move)))


def find_answer(coach: Coach, move: Move) -> Work[Answer]:
    """`why`, in slices."""
    position = coach.position
    if problem := position.refusal(move):
        raise IllegalMoveError(problem)
    plan, chance = (yield from coach.advise()), (yield from coach.rate(move))
    cost = max(0.0, plan.estimate - chance)
    if not plan.estimate:
        idea, words = "lost", say("The game is already lost, whatever is played.")
    elif cost >= SLIGHT:
        contrast = yield from compare_turns(coach, [move])
        idea, words = contrast.idea, say("{Does}. {why}", does=contrast.does, why=contrast.why)
    elif move.card is None:
        own = (
            plan.moves if plan.moves == (move,) else (yield from coach.at_its_best(position, move))
        )
        draw = yield from explain_draw(coach, position, Plan(own, chance))
        idea, words = draw.advice.idea, draw.text
    elif plan.moves[:1] == (move,):
        idea, words = "plan", (yield from explain_plan(coach, plan))[0][0]
    else:
        idea, words = _what_it_does(position, move, plan, chance)
    rules = position.rules
    return Answer(
        move,
        chance_of(rules, chance),
        chance_of(rules, cost),
        words,
        idea,
        is_calibrated(rules),
        estimate=chance,
        estimated_cost=cost,
    )


def explain_plan(coach: Coach, plan: Plan) -> Work[tuple[list[Sentence], dict[int, Weighing]]]:
    """A reason for each move; and by their index, the moves that were set beside others."""
    start, (moves, chance) = coach.position, plan
    card_moves = [move for move in moves if move.card]
    reasons, weighings = reasons_for(start, card_moves), {}
    if chance <= (yield from coach.advise()).estimate - SLIGHT:  # Its drawback is told instead.
        return reasons + _plain_draw(moves[-1]), {}
    events = events_of(start, card_moves)
    at = next((at for at, event in enumerate(events) if event.off_the_waste), None)
    if at is not None and (weighing := (yield from _why_it_is_played(coach, plan, events[at]))):
        comes_first = weighing.advice and weighing.advice.reason is OTHER_ORDER
        weighings[0 if comes_first else at] = weighing
    if moves[-1].card is None:
        position = reduce(Position.after, card_moves, start)
        draw = yield from explain_draw(coach, position, Plan(moves[-1:], chance))
        reasons.append(draw.text)
        weighings[len(card_moves)] = Weighing(draw.advice, draw.comparison)
    return reasons, weighings


def _plain_draw(move: Move) -> list[Sentence]:
    return [] if move.card else [say("{Does}.", does=turning(move))]


def _why_it_is_played(coach: Coach, plan: Plan, first: Event) -> Work[Weighing | None]:
    """Beside the card's obvious place, if that is worse; or else beside leaving the card."""
    start, obvious = coach.position, likeliest_plays(coach.position)
    if is_endgame(start) or (first.goes_up and plan.moves[0] in obvious):
        return None
    if obvious and plan.moves[0] not in obvious:
        weighing = yield from weigh(coach, start, plan, obvious)
        if weighing.advice and weighing.advice.idea != JUDGEMENT:
            return weighing
    return (yield from weigh(coach, start, plan, [DRAW if start.stock else REDEAL]))


def find_answer_for_run(coach: Coach, moves: Sequence[Move]) -> Work[Answer]:
    """For the moves that carry a run. They are judged by the first that cannot be taken back."""
    if len(moves) == 1:
        return (yield from find_answer(coach, moves[0]))
    events = events_of(coach.position, moves)
    for event in events:
        if not way_back(event.before, event.move, event.after):
            return (yield from find_answer(Coach(event.before.view()), event.move))
    answer = yield from find_answer(coach, moves[0])
    pile = coach.position.tableau[int(events[0].source) - 1]
    lowest = min(events, key=lambda event: pile.index(event.card))
    does = say("moves the run into a space")
    if lowest.onto:
        does = say("moves the run onto the {onto}", onto=lowest.onto)
    words = together(with_side_effect(does, lowest), _REVERSIBLE)
    return replace(answer, text=words, idea="reversible") if answer.estimate else answer


def _what_it_does(
    position: Position, move: Move, plan: Plan, chance: float
) -> tuple[str, Sentence]:
    """For a card's move that is not the coach's, and costs little or nothing."""
    event = event_of(position, move)
    if way_back(position, move, event.after):
        return "reversible", together(with_side_effect(deed(event), event), _REVERSIBLE)
    [words] = reasons_for(position, [move])
    if chance == 1:
        return "wins", together(words, say("The game can still be won for certain."))
    if chance == 0:
        return "loses", together(words, say("After that, the game cannot be won."))
    if chance == LAST_HOPE:
        remark = say("The coach sees no win, with it or without it.")
    elif chance > plan.estimate:
        remark = say("It is at least as good as the coach's choice.")
    else:
        remark = say("That or the coach's choice: either is fine.")
    return "gain", together(words, remark)


def fault_of_move(number: int | None, answer: Answer) -> Sentence:
    """An answer that costs SLIGHT or more, told of the move with this number, or else the last."""
    does, why = answer.text.facts["does"], answer.text.facts["why"]
    if number is None:
        return say("Your move {does}. {why}", does=does, why=why)
    return say("Move {number} {does}. {why}", number=number, does=does, why=why)
