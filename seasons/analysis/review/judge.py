"""Judging a game turn by turn, knowing only what the player knew at the time.

What the player does to the win chance before a card shows may be a mistake; what the card then
does to it is luck. Only a turn's decisions can be mistakes.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from seasons.analysis.coach.coach import SLIGHT, Coach, Plan, glance
from seasons.analysis.explain.choices import Contrast, compare_turns, likeliest_plays
from seasons.analysis.explain.events import end_of, events_of
from seasons.analysis.explain.move_reasons import the_cards
from seasons.analysis.explain.numbers import percent, points
from seasons.analysis.review.habits import Habit, habit_of
from seasons.analysis.search.findings import revealed
from seasons.analysis.search.played_turns import PlayedTurn, is_endgame, played_turns
from seasons.analysis.search.work import Work
from seasons.analysis.value.calibration import is_calibrated
from seasons.engine import Card, Game, Move, Position
from seasons.words.sentences import Sentence, say, together

T = TypeVar("T")

NOTABLE = 0.05
"""A smaller change in the win chance is within the coach's own uncertainty."""
GLANCES_AFTER_BUDGET = 200
IN_SIGHT = 6
"""A card that takes more moves than this to make room for is hard to see."""


@dataclass(frozen=True)
class Swing:
    """A move at which the win chance changed notably."""

    at: int
    """How many moves had been played before it: `game.go_to(swing.at)` tries again from there."""
    kind: Literal["mistake", "luck"]
    change: float | None
    """In the win chance. Like `points`, it is None where the rules have no calibration."""
    text: str
    better: tuple[Move, ...] = ()
    """For a mistake, what to play from `at` instead. It starts with another move."""
    points: int | None = None
    """The size of the change, as the difference of the two percentages in `text`."""
    habit: Habit | None = None
    """Of a mistake."""
    card: Card | None = None
    """The one that a mistake is most about."""
    is_hard: bool = False
    """Whether the better turn was hard to see."""
    estimated_change: float = field(kw_only=True, repr=False)
    """What swings are ranked by."""


class Judge:
    """Fills in `chances` and `swings`, as far as the endgame. There, verdicts replace chances."""

    def __init__(self, game: Game, budget: int, given: Collection[int] = ()) -> None:
        """The moves that were `given`, each as the count before it, were not the player's own."""
        self._given = given
        self.moves, self.positions, self.budget = game.moves, game.positions, budget
        self.chances: list[float] = []
        self.swings: list[Swing] = []
        self.judged = len(self.moves)
        """How many moves are checked for mistakes: all, unless the budget runs out."""
        self.at_stake = 0.0
        """The sum of the win chances with which the turns began that held a real choice."""
        self.slips = 0.0
        """The sum of the costs that are too small to be mistakes."""
        self.spent = 0
        self._turns = played_turns(game)
        self._plans: dict[int, Plan] = {}
        self._coach: tuple[int, Coach] | None = None

    def run(self) -> Work[None]:
        chance = 0.0
        for turn in self._turns:
            # The chart also needs the position that the turn in hand has reached.
            for at in range(turn.start, turn.stop if turn.is_over else turn.stop + 1):
                if is_endgame(self.positions[at]):
                    return
                if self.spent >= self.budget:
                    self.judged = at
                    yield from self._skim()
                    return
                if at == turn.start:
                    expected, chance = chance, (yield from self._plan(at)).estimate
                    if at:
                        self._note_luck(at - 1, expected, chance)
                    self.at_stake += chance * self._held_a_choice(turn)
                if at in turn.decisions and not self._follows(turn.start, at):
                    self.chances.append((yield from self._plan(at)).estimate)
                    chance = yield from self._judge_move(turn.start, at)
                else:
                    self.chances.append(chance)

    def judge_endgame(self, at: int) -> Work[None]:
        """The move after which no win is known is a mistake, if the coach saw the win."""
        start = next(at for at, position in enumerate(self.positions) if is_endgame(position))
        if at not in self._given and (yield from self._plan(at)).estimate == 1:
            yield from self._plan(start)
            if not self._follows(start, at):
                self.at_stake += 1
                yield from self._judge_move(at, at)

    def _held_a_choice(self, turn: PlayedTurn) -> bool:
        """Whether there was more to it than sending cards up and drawing."""
        start, plan = self.positions[turn.start], self._plans[turn.start].moves
        if all(at in self._given for at in turn.decisions):
            return False
        has_decided = any(self.moves[at].pile for at in turn.decisions)
        ends = [end_of(start, moves).position for moves in (turn.moves, plan)]
        declines = any(likeliest_plays(end) for end in ends)
        digs = any(move.pile and move.card in start.waste for move in plan)
        return (
            has_decided
            or declines
            or digs
            or ends[0].waste != ends[1].waste
            or bool(start.rules.refill)
        )

    def _judge_move(self, turn_start: int, at: int) -> Work[float]:
        """Returns the win chance after the move, before any card that it turns is seen."""
        coach = self._coach_at(at)
        contrast = yield from self._charged(coach, compare_turns(coach, self.moves[at : at + 1]))
        is_costly = contrast.cost >= SLIGHT and at not in self._given
        if is_costly and not (yield from self._was_advised(turn_start, at)):
            if contrast.cost >= NOTABLE:
                self.swings.append(
                    _mistake(at, self.positions[at], contrast, self._plans[at].moves)
                )
            else:
                self.slips += contrast.cost
        return contrast.estimate

    def _was_advised(self, turn_start: int, at: int) -> Work[bool]:
        """Whether a hint asked for earlier in the turn would have led the player to this move."""
        for start in range(max(turn_start, at - 20), at):
            yield from self._plan(start)
            if self._follows(start, at):
                return True
        return False

    def _follows(self, start: int, at: int) -> bool:
        return self._plans[start].moves[: at + 1 - start] == self.moves[start : at + 1]

    def _plan(self, at: int) -> Work[Plan]:
        if at not in self._plans:
            coach = self._coach_at(at)
            self._plans[at] = yield from self._charged(coach, coach.plan())
        return self._plans[at]

    def _coach_at(self, at: int) -> Coach:
        if self._coach is None or self._coach[0] != at:
            self._coach = at, Coach(self.positions[at].view())
        return self._coach[1]

    def _charged(self, coach: Coach, work: Work[T]) -> Work[T]:
        before = coach.positions
        result = yield from work
        self.spent += coach.positions - before
        yield self.spent
        return result

    def _skim(self) -> Work[None]:
        """Finish the chart of a very long game with a glance here and there."""
        rest = [one for one in self.positions[self.judged :] if not is_endgame(one)]
        stride = 1 + len(rest) // GLANCES_AFTER_BUDGET
        for at in range(0, len(rest), stride):
            self.chances += [glance(rest[at].view())] * len(rest[at : at + stride])
            yield self.spent

    def _note_luck(self, at: int, expected: float, chance: float) -> None:
        before, after = self.positions[at], self.positions[at + 1]
        if abs(chance - expected) >= NOTABLE and not revealed(before.view()):
            turned = before.stock[: len(before.stock) - len(after.stock)]
            text = _luck(at + 1, turned, expected, chance, calibrated=is_calibrated(before.rules))
            change, size = _figures(before, expected, chance)
            self.swings.append(
                Swing(at, "luck", change, text, points=size, estimated_change=chance - expected)
            )


def _figures(position: Position, before: float, after: float) -> tuple[float | None, int | None]:
    """A swing's `change` and `points`."""
    if not is_calibrated(position.rules):
        return None, None
    return after - before, abs(points(after) - points(before))


def _mistake(at: int, position: Position, contrast: Contrast, better: tuple[Move, ...]) -> Swing:
    events = events_of(position, [move for move in better if move.card])
    taken = [event.off_the_waste for event in events]
    key = contrast.card if contrast.card in taken else next(filter(None, taken), None)
    is_hard = key is not None and taken.index(key) > IN_SIGHT
    text = together(
        say("Move {number} {does}. {why}", number=at + 1, does=contrast.does, why=contrast.why),
        say("This one was hard to see.") if is_hard else None,
    )
    change, size = _figures(position, contrast.best_estimate, contrast.estimate)
    habit, card = habit_of(contrast.idea), contrast.card
    return Swing(
        at,
        "mistake",
        change,
        text,
        better,
        size,
        habit,
        card,
        is_hard,
        estimated_change=-contrast.cost,
    )


def _luck(
    number: int, turned: Sequence[Card], before: float, after: float, *, calibrated: bool
) -> Sentence:
    cards = the_cards(turned)
    if not calibrated and after > before:
        return say("Move {number} turns up {cards}, which is lucky.", number=number, cards=cards)
    if not calibrated:
        return say("Move {number} turns up {cards}, which is unlucky.", number=number, cards=cards)
    facts = {"cards": cards, "before": percent(before), "after": percent(after)}
    if after > before:
        return say(
            "Move {number} turns up {cards}, which lifts the win chance from {before} to {after}.",
            number=number,
            **facts,
        )
    return say(
        "Move {number} turns up {cards}, which cuts the win chance from {before} to {after}.",
        number=number,
        **facts,
    )
