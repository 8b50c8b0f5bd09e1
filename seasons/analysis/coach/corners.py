"""The coach for games like Corners, in which piles do not build and the stock comes round again.

In the first pass, a card that can go up from a pile stays there until the waste's card needs it.
That keeps a choice: once the order has been seen, the player can pick the card that fills the pile.
From then on the game is a puzzle, for `solver.timetable`.
"""

from __future__ import annotations

from seasons.analysis.coach.planner import Planner
from seasons.analysis.coach.turn_search import LAST_HOPE, Choice
from seasons.analysis.search.packed import HOME, Line, Packed, cards_home, heights, wanted_cards
from seasons.analysis.search.turns import PackedTurn
from seasons.analysis.search.work import Work
from seasons.analysis.solver.timetable import Timetable, has_timetable
from seasons.analysis.value.calibration import logistic
from seasons.analysis.value.fitted import FITTED

POSITIONS_A_WIDTH = 125
"""The budget that widens the sweep by one position."""
WEIGHTS = FITTED["corners"][:-1]
"""Of `first_pass_facts`, in log-odds."""
LATE_FIND = logistic(FITTED["corners"][-1])
"""The chance that a later hint sees a win that this one does not, with a redeal still to come."""
_UNSEEN_WAIT = 5
"""About how many cards must go up before one that is turned at random can."""


class CornersPlanner(Planner):
    """No move can be undone in such a game, so no plan can go round in a circle."""

    def _find_choice(self, packed: Packed) -> Work[Choice]:
        if not has_timetable(self.packing, packed):
            return (yield from super()._find_choice(packed))
        if not self.knows_order:
            return self._wait(packed)
        width = max(1, self.budget // POSITIONS_A_WIDTH)
        wins, line = yield from Timetable(self.packing, packed, self.meter).sweep(width)
        return self._start_of(packed, line or self._any_card_home(packed), wins=wins)

    def chance_from(self, packed: Packed) -> Work[float]:
        if self.knows_order and self.packing.awaits_refill(packed):
            packed = self.packing.turned(packed)
        return (yield from super().chance_from(packed))

    def chance_if_turned(self, packed: Packed) -> Work[float]:
        if self.knows_order:
            return (yield from super().chance_if_turned(packed))
        return self.chance_at(packed)

    def endgame_chance(self, end: Packed) -> float:
        return 1.0 if end.won else LATE_FIND if end.redeals else LAST_HOPE

    def chance_at(self, end: Packed) -> float:
        if end.is_endgame or self.knows_order:
            return self.endgame_chance(end)
        facts = zip(WEIGHTS, first_pass_facts(end), strict=True)
        return logistic(sum(weight * fact for weight, fact in facts))

    def _wait(self, packed: Packed) -> Choice:
        line: Line = ()
        while packed.waste and not self.packing.awaits_refill(packed):
            card, held = packed.waste[-1], b"".join(packed.piles)
            while card >= 4 and card - 4 in held:
                card -= 4
            if card not in wanted_cards(packed.homes):
                break
            line += ((card, HOME),)
            packed = self.packing.after(packed, line[-1])
        return Choice(0, PackedTurn(line, packed))

    def _any_card_home(self, packed: Packed) -> Line:
        return tuple(shift for shift in self.packing.shifts(packed) if shift[1] == HOME)[:1]


def first_pass_facts(packed: Packed) -> list[float]:
    """What the win chance rests on while the stock is hidden: alone, and times its size."""
    piles, homes, waste, stock, _ = packed
    height = heights(homes)
    waits = [pile[0] // 4 - height[pile[0] % 4] if pile else _UNSEEN_WAIT for pile in piles]
    # A card that comes just before the next one down in its suit will have to wait for a pass.
    early = sum(card - 4 in waste[at:] for at, card in enumerate(waste) if card >= 4)
    facts = [1, sum(waits), min(waits), waits.count(0), cards_home(homes), early]
    return facts + [fact * len(stock) / 46 for fact in facts]
