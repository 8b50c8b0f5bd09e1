"""The coach's plans and win chances, without words. All of it comes from a `View`."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from seasons.analysis.coach.corners import CornersPlanner
from seasons.analysis.coach.planner import SURE, Planner
from seasons.analysis.search.best_first import Search
from seasons.analysis.search.findings import Findings, revealed
from seasons.analysis.search.macros import single_moves
from seasons.analysis.search.packed import Line, Packed
from seasons.analysis.search.packing import imagined, packing_of
from seasons.analysis.search.played_turns import first_turn_of, played_turns, turns_a_card, way_back
from seasons.analysis.search.turns import PackedTurn
from seasons.analysis.search.work import COACH_BUDGET, Work, complete
from seasons.analysis.solver.proofs import prove_loss
from seasons.analysis.solver.timetable import Timetable, has_timetable
from seasons.analysis.value.heuristics import BY_TIDINESS
from seasons.engine import Game, Move, Position, SeasonsError, View
from seasons.engine.position import checked
from seasons.words.sentences import quoted

QUICK_PROOF = 5_000
"""Positions for each way of proving a loss. Budgets below `_FULL_PROOF` get fewer."""
_FULL_PROOF = 150
LIKELY, BRIEF_PROOF = 0.8, 500
"""A move that is rated this high is seldom lost, so the search for a proof is cut to this."""
SLIGHT = 0.02
"""A smaller change in the win chance is no reason to prefer one move to another."""
GLANCE = 20
"""The budget of `glance`: enough to notice the obvious moves."""


class Plan(NamedTuple):
    """A turn with its rating."""

    moves: tuple[Move, ...]
    """Up to the first move to turn a card. There are none if the coach sees no way forward."""
    estimate: float
    """Of the chance of a win. It is 1 only if a win is known, and 0 only on proof."""


class Coach:
    """Thinks about one view. Its searches share their work, so further questions are cheap.

    Where no card is hidden, it uses any `findings` that it is given, and adds to them.
    """

    def __init__(
        self, view: View, budget: int = COACH_BUDGET, findings: Findings | None = None
    ) -> None:
        self._hides_nothing = revealed(view) is not None
        self._findings = findings if findings is not None and self._hides_nothing else Findings()
        self._advice: Plan | None = None
        self.view, self.position = view, imagined(view)
        self.packing = packing_of(view)
        self.planner = planner_for(view, budget)
        self.start = self.packing.pack(self.position)
        self._keeps_wins = self._findings is findings
        self._win: Line = ()
        self._plan: Plan | None = None
        self._proofs: dict[tuple[Packed, int], bool] = {}

    @property
    def positions(self) -> int:
        """How many it has examined so far."""
        return self.planner.meter.positions

    def plan(self) -> Work[Plan]:
        """What to play, even if the game is lost."""
        if self._plan is None:
            choice = yield from self.planner.choose_without_circles(self.start)
            moves = choice.turn.moves(self.packing, self.view)
            self._plan, self._win = Plan(moves, self.planner.chance_of(choice)), choice.win
        return self._plan

    def advise(self) -> Work[Plan]:
        """The plan, unless no card is hidden and a quick proof shows that the game is lost."""
        if self._advice is None:
            self._advice = yield from self._advise()
        return self._advice

    def _advise(self) -> Work[Plan]:
        position, findings = self.position, self._findings
        if findings.verdict(position) == "unwinnable":
            return Plan((), 0.0)
        if self._hides_nothing and findings.verdict(position) == "unknown":
            first = yield from self.planner.choose(self.start)
            if not (first.turn.end.won or first.win) and (
                yield from self._is_lost(position, QUICK_PROOF)
            ):
                findings.add_loss(position)
                return Plan((), 0.0)
        plan = yield from self.plan()
        if plan.estimate == 1:
            findings.add_win(position, plan.moves)
        elif self._win and self._keeps_wins:
            findings.add_win(position, self.packing.unpack(position, self._win))
        if findings.verdict(position) == "winnable":
            return Plan(first_turn_of(position, findings.winning_line(position)), 1.0)
        return plan

    def rate(self, move: Move) -> Work[float]:
        """The win chance if a legal move is played, and the coach carries on."""
        plan, after = (yield from self.advise()), self.position.after(move)
        if not plan.estimate or self._starts_plan(move) or way_back(self.position, move, after):
            return plan.estimate
        # Whatever leaves the waste alone can as well be done after the card is turned.
        is_open = self._findings.verdict(after) == "unknown"
        if is_open and move.card is None and not self._changes_waste(plan):
            return plan.estimate
        return (yield from self.rate_later(self.position, move))

    def rate_later(self, position: Position, move: Move) -> Work[float]:
        """The win chance after a move, here or further on in a turn, by a search of its own."""
        packing, after = self.packing, position.after(move)
        if (verdict := self._findings.verdict(after)) != "unknown":
            return float(verdict == "winnable")
        packed = packing.pack(position)
        if move.card:
            rating = self.planner.chance_from(packing.after(packed, packing.shift(position, move)))
        else:
            rating = self.planner.chance_if_turned(packed)
        return (yield from self._unless_lost(after, rating))

    def rate_turn(self, turn: PackedTurn) -> Work[float]:
        """The win chance if a turn is played, and the coach carries on."""
        plan, moves = (yield from self.advise()), turn.moves(self.packing, self.view)
        if not turn.line:
            return (yield from self.rate(moves[0]))
        game = Game(self.position)
        game.play(*moves)
        if not played_turns(game)[0].decisions:
            return plan.estimate
        if (verdict := self._findings.verdict(game.position)) != "unknown":
            return float(verdict == "winnable")
        draws = moves[-1].card is None
        rating = self.planner.chance_if_turned if draws else self.planner.chance_from
        return (yield from self._unless_lost(game.position, rating(turn.end)))

    def at_its_best(self, position: Position, move: Move) -> Work[tuple[Move, ...]]:
        """The turn that a move's rating stands for, from here or from further on in a turn.

        After a card's move the coach ends the turn. Before a draw it tidies the piles, since that
        can as well be done once the card is seen.
        """
        packing, after = self.packing, position.after(move)
        if move.card is None:
            turn = yield from self.planner.tidy(packing.pack(position))
            return turn.moves(packing, position.view())
        if turns_a_card(position, after):
            return (move,)
        choice = yield from self.planner.choose_without_circles(packing.pack(after))
        return (move, *choice.turn.moves(packing, after.view()))

    def _starts_plan(self, move: Move) -> bool:
        """Whether this is the first move of the advice that was given, with all spaces as one."""
        firsts = self._advice.moves[:1] if self._advice else ()
        shift = partial(self.packing.shift, self.position)
        return shift(move) in map(shift, firsts)

    def _unless_lost(self, position: Position, rating: Work[float]) -> Work[float]:
        rated = yield from rating
        is_in_doubt = self._hides_nothing and rated not in (SURE, 1)
        most = BRIEF_PROOF if rated >= LIKELY else QUICK_PROOF
        return 0.0 if is_in_doubt and (yield from self._is_lost(position, most)) else rated

    def _changes_waste(self, plan: Plan) -> bool:
        position = self.position
        for move in plan.moves:
            if move.card is None:
                break
            position = position.after(move)
        return (position.waste, position.stock) != (self.position.waste, self.position.stock)

    def _is_lost(self, position: Position, most: int) -> Work[bool]:
        packed = self.packing.pack(position)
        if (packed, most) not in self._proofs:
            self._proofs[packed, most] = yield from self._prove_loss(packed, most)
        return self._proofs[packed, most]

    def _prove_loss(self, packed: Packed, most: int) -> Work[bool]:
        packing, meter = self.packing, self.planner.meter
        budget = most * min(self.planner.budget, _FULL_PROOF) // _FULL_PROOF
        if has_timetable(packing, packed):
            timetable = Timetable(packing, packed, meter)
            return (yield from timetable.exhaust(meter.positions + budget))[0] == "unwinnable"
        if (yield from prove_loss(packing, packed, meter, meter.positions + budget)):
            return True
        if packed in self.planner.exhausted:  # That search tried every move too, and for longer.
            return self.planner.exhausted[packed]
        search = Search(lambda here: single_moves(packing, here), BY_TIDINESS, meter)
        until = meter.positions + budget
        search.start(packed)
        yield from search.run(until)
        return search.exhausted and not search.win


def planner_for(view: View, budget: int) -> Planner:
    packing = packing_of(view)
    waits = view.rules.redeals and has_timetable(packing, packing.pack(view))
    knows_order = view.rules.redeals > 0 and revealed(view) is not None
    return (CornersPlanner if waits else Planner)(packing, budget, knows_order=knows_order)


def view_of(game: object, asker: str) -> View:
    if isinstance(game, Game):
        return game.view()
    if isinstance(game, Position):
        return checked(game).view()
    if isinstance(game, View):
        return checked(game)
    raise SeasonsError(f"{asker} needs a Game or a View, not {quoted(game)}")


def glance(view: View) -> float:
    """A quick estimate of how often the coach wins from here. A plan's own is the better one."""
    planner = planner_for(view, GLANCE)
    return complete(planner.estimate_from(planner.packing.pack(imagined(view))))
