"""The few ways to end a turn that really differ from the coach's own, and what may come next.

Whatever leaves the waste alone can as well be played after the next card shows. So two turns
really differ only in how deep they dig, in where a lone card from the waste goes, or in which
pile is refilled from the stock. An alternative stops as soon as it has settled those.
"""

from __future__ import annotations

from itertools import accumulate
from typing import Literal, NamedTuple

from seasons.analysis.coach.coach import SLIGHT, Coach, Plan, planner_for
from seasons.analysis.search.best_first import Reached
from seasons.analysis.search.findings import revealed
from seasons.analysis.search.packed import CARD, Packed
from seasons.analysis.search.packing import Packing
from seasons.analysis.search.turns import PackedTurn, first_turn, shorten, turn_of, turn_to
from seasons.analysis.search.work import Work
from seasons.analysis.value.calibration import is_calibrated
from seasons.engine import Card

MOST_PLANS = 5
"""With the coach's own."""
MOST_RATED = 6
"""Each rating is a search, and some turns then prove to be no real choice."""
MOST_RATED_IN_FULL = 2
"""Where no card is hidden, a rating looks for a win and for a proof, which takes far longer."""
LONG = 6
"""Nobody would try a turn of more moves than this, if it halves the win chance."""


class TurnKind(NamedTuple):
    """What tells one turn from another."""

    depth: int
    """How many cards leave the waste."""
    refill: int | None
    """The card whose pile is refilled from the stock, if one is."""
    place: Literal["foundation", "pile", "space"] | None = None
    """Where the waste's card ends, if it alone leaves."""


def find_alternatives(coach: Coach) -> Work[list[Plan]]:
    """The likeliest to win comes first. There are none where the coach has no plan."""
    packing, start = coach.packing, coach.start
    own = yield from coach.advise()
    if not own.moves:
        return []
    own_kind = _kind(packing, start, turn_of(packing, coach.position, own.moves))
    plans = {own_kind: own}
    most = MOST_RATED_IN_FULL if revealed(coach.view) else MOST_RATED
    for line, end in (yield from _candidates(coach, own_kind))[:most]:
        turn = PackedTurn((yield from shorten(packing, start, line, coach.planner.meter)), end)
        kind = _kind(packing, start, turn)
        if kind not in plans:
            plan = Plan(turn.moves(packing, coach.view), (yield from coach.rate_turn(turn)))
            if _is_a_choice(kind, plan, plans):
                plans[kind] = plan
        if len(plans) == MOST_PLANS:
            break
    del plans[own_kind]
    return sorted(plans.values(), key=lambda plan: -plan.estimate)


def _is_a_choice(kind: TurnKind, plan: Plan, others: dict[TurnKind, Plan]) -> bool:
    """Whether it adds anything to the others, of which the first is the coach's own."""
    if all(bool(kind.depth) != bool(other.depth) for other in others):
        return True
    if len(plan.moves) > LONG and plan.estimate <= next(iter(others.values())).estimate / 2:
        return False
    # A card can mostly move on from one place to another, and then its place hardly matters.
    return not any(
        (kind.depth, kind.refill) == (other.depth, other.refill)
        and abs(plan.estimate - others[other].estimate) < SLIGHT
        for other in others
    )


def _candidates(coach: Coach, own: TurnKind) -> Work[list[PackedTurn]]:
    """The best turn of each kind, with those that are most worth rating first."""
    packing, start = coach.packing, coach.start
    best = _best_of_each_kind(packing, start, (yield from coach.planner.ranked_ends(start)))
    best.pop(own, None)
    # "Play it or leave it?" always gets its other answer. An endgame's ratings are long searches.
    opposite = [kind for kind in best if bool(kind.depth) != bool(own.depth)]
    if start.is_endgame:
        return [best[kind] for kind in opposite[:1]]
    by_depth: dict[int, TurnKind] = {}
    for kind in opposite[:1] + list(best):
        if kind.depth != own.depth:
            by_depth.setdefault(kind.depth, kind)
    return [best[kind] for kind in dict.fromkeys([*by_depth.values(), *best])]


def _best_of_each_kind(
    packing: Packing, start: Packed, ends: list[Reached]
) -> dict[TurnKind, PackedTurn]:
    """In the order of the `ends`, which have the best first."""
    best: dict[TurnKind, PackedTurn] = {}
    for node in ends:
        # With no card to turn, to play nothing is no turn.
        if node.parent or not start.is_endgame:
            kind = _kind(packing, start, PackedTurn(node.macro, node.packed))
            if kind not in best:
                best[kind] = _settled(packing, start, turn_to(node))
    # One move is the plainest way to place the card, so it stands for its kind.
    for card, onto in packing.shifts(start):
        if card in start.waste[-1:]:
            turn = first_turn(packing, start, ((card, onto),))
            best[_kind(packing, start, turn)] = turn
    return best


def _settled(packing: Packing, start: Packed, turn: PackedTurn) -> PackedTurn:
    """The turn without the moves at its end that could as well come after the draw."""
    if turn.end.is_endgame or packing.awaits_refill(turn.end):
        return turn
    tables = list(accumulate(turn.line, packing.after, initial=start))
    count = [table.waste for table in tables].index(turn.end.waste)
    return PackedTurn(turn.line[:count], tables[count])


def _kind(packing: Packing, start: Packed, turn: PackedTurn) -> TurnKind:
    """Of the turn's line it reads only the last move."""
    depth = len(start.waste) - len(turn.end.waste)
    refill = turn.line[-1][0] if packing.awaits_refill(turn.end) else None
    if depth != 1:
        return TurnKind(depth, refill)
    card = start.waste[-1]
    pile = next((pile for pile in turn.end.piles if card in pile), None)
    if pile is None:
        return TurnKind(depth, refill, "foundation")
    return TurnKind(depth, refill, "space" if pile[0] == card else "pile")


REPLY = 60
"""Positions in the search for a reply to one card."""


def chances_by_card(coach: Coach) -> Work[dict[Card, float]]:
    """For each card that may show next: the win chance after the coach's plan, and a reply to it.

    Where the stock's order is known, only one card can come. It is empty if the coach has no plan,
    or the plan turns no card; and where no figure would be true: under rules with no calibration,
    or where a draw turns several cards, since the others matter as much as the top one.
    """
    rules = coach.view.rules
    if rules.draw > 1 or not is_calibrated(rules):
        return {}
    packing, plan = coach.packing, (yield from coach.advise())
    end = turn_of(packing, coach.position, plan.moves).end
    if not (plan.moves and end.stock):
        return {}
    if coach.view.known_stock or len(end.stock) == 1:
        return {packing.cards[end.stock[0]]: plan.estimate}
    planner, chances = planner_for(coach.view, REPLY), {}
    for card in end.stock:
        table = packing.turned_to(end, CARD[card])
        chances[packing.cards[card]] = yield from planner.estimate_from(table)
        yield planner.meter.positions
    return chances
