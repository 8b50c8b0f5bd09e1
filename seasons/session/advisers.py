"""Where the plans come from that a player steps through."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from seasons.analysis.search.work import Work
from seasons.engine import Card, Game, Move, Position
from seasons.session.bar import CHECK, NEW, REVIEW, REWIND, Notice
from seasons.session.session import Session
from seasons.words.sentences import say

if TYPE_CHECKING:
    from seasons.analysis.coach.coach import Coach
    from seasons.analysis.explain.hints import Hint
    from seasons.analysis.explain.steps import Step


@dataclass(frozen=True)
class ShownPlan:
    moves: Sequence[Move]
    reasons: Sequence[str] = ()
    steps: Sequence[Step] = ()
    """The moves by purpose. Without them, each move is a step."""
    heading: str = ""
    """What stands over each step."""
    aim: str = ""
    prospects: str = ""
    drawback: str = ""
    """Why it is worse than the coach's own plan, if it is."""
    runs_on: bool = False
    """Whether Next goes on from a step of it to the next real choice."""
    riddle: Card | None = None
    """A card that the plan frees from the waste, in a way that a player might like to find."""


Thinking = Generator[object, None, ShownPlan | Notice]
Adviser = Callable[[Game], Thinking]
"""Thinks, in slices, and gives a plan from the game's position or says why it has none."""


def dead_end(session: Session) -> Notice:
    """For a position with no hidden card, from which the coach sees no win."""
    game = session.game
    way_back = (REVIEW, REWIND) if game.moves else (NEW,)
    if session.findings.verdict(game.position) == "unwinnable":
        text = say("This game can no longer be won. No card is hidden, so that is certain.")
        return Notice(text, "stuck", way_back, closable=True)
    text = say("No win in sight. You can still try.")
    return Notice(text, "stuck", (*way_back, CHECK), closable=True)


def sees_no_win(coach: Coach) -> Work[bool]:
    """Where piles build freely, a win comes by making progress long before it is in sight."""
    from seasons.analysis.coach.turn_search import LAST_HOPE

    plan = yield from coach.advise()
    return not plan.moves or (plan.estimate == LAST_HOPE and not coach.packing.builds_freely)


def ask_coach(session: Session, game: Game) -> Thinking:
    # The weights load on first use.
    from seasons.analysis.coach.coach import Coach
    from seasons.analysis.explain.hints import find_hint

    coach = Coach(game.view(), findings=session.findings)
    hint = None if (yield from sees_no_win(coach)) else (yield from find_hint(coach))
    session.coach = coach
    if hint is None:
        return dead_end(session)
    return replace(shown_plan(hint), runs_on=True, riddle=_riddle(game.position, hint.moves))


def shown_plan(hint: Hint) -> ShownPlan:
    heading = (hint.prospects or "") if hint.estimate == 1 else ""
    return ShownPlan(
        hint.moves,
        hint.reasons,
        hint.steps,
        heading=say("A weaker plan") if hint.drawback else heading,
        aim=hint.aim,
        prospects=hint.prospects or "",
        drawback=hint.drawback or "",
    )


def coachs_way(hint: Hint) -> ShownPlan:
    """As the answer to a question that the player was asked."""
    return replace(shown_plan(hint), heading=say("The coach's way."))


def shown_line(position: Position, moves: Sequence[Move], heading: str) -> ShownPlan:
    """For moves that come with no words."""
    from seasons.analysis.explain.move_reasons import reasons_for_line
    from seasons.analysis.explain.steps import steps_of

    reasons = reasons_for_line(position, moves)
    return ShownPlan(moves, reasons, steps_of(position, moves, reasons, {}), heading)


def _riddle(position: Position, moves: Sequence[Move]) -> Card | None:
    """The waste's card, if it has no place now and the moves make one. An endgame is too long."""
    card = position.waste[-1] if position.waste and position.stock else None
    is_stuck = card and all(move.card != card for move in position.legal_moves())
    return card if is_stuck and any(move.card == card for move in moves) else None
