"""Choosing a turn: the moves to make before the next card is seen, and how good they are."""

from __future__ import annotations

from seasons.analysis.coach.circles import Circles
from seasons.analysis.coach.close_calls import CloseCalls
from seasons.analysis.coach.turn_search import SECOND_TRY, WIN, Choice, TurnSearch
from seasons.analysis.search.best_first import Reached, line_to
from seasons.analysis.search.packed import Line, Packed
from seasons.analysis.search.packing import Packing
from seasons.analysis.search.turns import PackedTurn, first_turn, shorten
from seasons.analysis.search.work import COACH_BUDGET, Work
from seasons.analysis.solver.beam import search_beams
from seasons.analysis.value.calibration import logistic, win_chance
from seasons.analysis.value.heuristics import MOVE_COST
from seasons.analysis.value.network import OWN_NETWORKS

SURE = 0.99
"""The chance with a win in sight beyond the next turn of a card, where later hints may miss it."""
BRIEF = 25
"""The budget for an endgame with no win in sight, in which long searches would only waste time."""


class Planner(TurnSearch):
    """Plans from a position and its neighbours, remembering the work that they share."""

    def __init__(self, packing: Packing, budget: int, *, knows_order: bool = False) -> None:
        """Unless it `knows_order`, the order of a position's stock plays no part."""
        super().__init__(packing, budget)
        self.knows_order = knows_order
        self._first_choices: dict[Packed, Choice] = {}
        self._ends: dict[Packed, list[Reached]] = {}
        self._tidied: dict[Packed, PackedTurn] = {}
        self._looks_ahead = budget >= COACH_BUDGET and packing.rules in OWN_NETWORKS
        self._close_calls = CloseCalls(self)

    def choose_without_circles(self, packed: Packed) -> Work[Choice]:
        """A plan up to the next turn of a card, or if there is none, as far as it can get."""
        plan = yield from self.choose(packed)
        if self._tries_twice(packed) and not plan.turn.end.won:
            return plan  # It is the brief planner's, which has seen to circles itself.
        further = plan = yield from Circles(self, self.choose).clear_of(packed, plan)
        while further.turn.line and plan.turn.end.is_endgame and not plan.turn.end.won:
            further = yield from self.choose(plan.turn.end)
            plan = Choice(
                further.merit, PackedTurn(plan.turn.line + further.turn.line, further.turn.end)
            )
        return plan

    def choose(self, packed: Packed) -> Work[Choice]:
        """The first choice: the best plan that one search finds."""
        if packed not in self._first_choices:
            self._first_choices[packed] = yield from self._find_choice(packed)
        return self._first_choices[packed]

    def _find_choice(self, packed: Packed) -> Work[Choice]:
        ends = yield from self.search(packed, self.budget)
        if not self._first_choices:  # Only the first position is asked for its other turns.
            self._ends[packed] = ends
        if self._looks_ahead and packed.stock:
            ends = yield from self._close_calls.settle(
                packed, ends, is_first=not self._first_choices
            )
        merit, (line, end), _ = self.best(packed, ends)
        if self._tries_twice(packed) and not end.won:
            # A search that starts afresh from the best position met finds most of the other wins.
            further = (yield from self.search(end, SECOND_TRY)) if line else ends
            if not further[-1].packed.won:
                return (yield from self._brief_planner().choose_without_circles(packed))
            line, end = line + line_to(further[-1]), further[-1].packed
            merit = WIN - MOVE_COST * len(line)
        short = yield from shorten(self.packing, packed, line, self.meter)
        choice = Choice(merit + MOVE_COST * (len(line) - len(short)), PackedTurn(short, end))
        if self.knows_order and not packed.is_endgame and self.estimate(end) < SURE:
            return (yield from self._look_for_win(packed)) or choice
        return choice

    def _tries_twice(self, packed: Packed) -> bool:
        """Where piles build freely a win is seldom in sight, and comes by making progress."""
        return packed.is_endgame and self.budget > SECOND_TRY and not self.packing.builds_freely

    def _brief_planner(self) -> Planner:
        planner = Planner(self.packing, BRIEF)
        planner.meter = self.meter
        return planner

    def ranked_ends(self, packed: Packed) -> Work[list[Reached]]:
        """Where a turn from here may end, the best first. It shares the first choice's search."""
        ends = self._ends.get(packed) or (yield from self.search(packed, self.budget))
        return sorted(ends, key=self.merit_from(packed), reverse=True)

    def chance_at(self, end: Packed) -> float:
        """The win chance if a card is turned here."""
        if end.is_endgame:
            return self.endgame_chance(end)
        return win_chance(self.packing.rules, self.log_odds_after_looking(end))

    def log_odds_after_looking(self, end: Packed) -> float:
        return self.log_odds(end) + self._close_calls.news.get(end.waste, 0)

    def chance_of(self, choice: Choice) -> float:
        return SURE if choice.win else self.chance_at(choice.turn.end)

    def chance_from(self, packed: Packed) -> Work[float]:
        """The win chance if the coach plays on from here."""
        if self.packing.awaits_refill(packed):
            return self.chance_at(packed)
        return self.chance_of((yield from self.choose_without_circles(packed)))

    def estimate_from(self, packed: Packed) -> Work[float]:
        """The same from one search, which may be too short to see an endgame through."""
        choice = yield from self.choose(packed)
        if packed.is_endgame and not choice.turn.end.won:
            return logistic(self.log_odds(packed))
        return self.chance_of(choice)

    def chance_if_turned(self, packed: Packed) -> Work[float]:
        """That of the best position within reach that has the same waste and stock."""
        if self.knows_order:
            return (yield from self.chance_from(self.packing.turned(packed)))
        return self.chance_at((yield from self.tidy(packed)).end)

    def tidy(self, packed: Packed) -> Work[PackedTurn]:
        """The best turn that leaves the waste and the stock alone."""
        if packed not in self._tidied:
            ends = yield from self.search(packed, self.budget, tidy_only=True)
            self._tidied[packed] = self.best(packed, ends).turn
        return self._tidied[packed]

    def _look_for_win(self, packed: Packed) -> Work[Choice | None]:
        """With the stock's order known, look for a win as the solver does."""
        until = self.meter.positions + 3 * self.budget
        line = yield from search_beams(self.packing, packed, self.meter, until)
        if line is None:
            return None
        line = yield from shorten(self.packing, packed, line, self.meter)
        return self._start_of(packed, line, wins=True)

    def _start_of(self, packed: Packed, line: Line, *, wins: bool) -> Choice:
        turn = first_turn(self.packing, packed, line)
        merit = WIN - MOVE_COST * len(line) if wins else 0
        return Choice(merit, turn, line if wins and not turn.end.won else ())
