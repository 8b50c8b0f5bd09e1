"""A close call between two turns is settled by looking one card ahead.

The network's error is then about as large as the gap. The mean of its values after every card that
may come, and a reply to each, errs less.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from statistics import fmean

from seasons.analysis.coach.turn_search import TurnSearch
from seasons.analysis.search.best_first import Reached
from seasons.analysis.search.packed import CARD, Packed
from seasons.analysis.search.work import Work
from seasons.analysis.value.calibration import log_odds_of, logistic
from seasons.analysis.value.network import UNIT

CLOSE = 0.4
"""The widest gap, in log-odds, that counts as close."""
HOPELESS, SAFE = 0.03, 0.975
"""Outside these win chances, a close call hardly matters."""
REPLY = 20
"""Positions in the search for a reply to one card."""


class CloseCalls:
    def __init__(self, searcher: TurnSearch) -> None:
        self._searcher = searcher
        self._ahead: dict[Packed, float] = {}
        self.news: dict[bytes, float] = {}
        """What looking ahead from the first position adds to the log-odds, for each waste."""

    def settle(self, packed: Packed, ends: list[Reached], *, is_first: bool) -> Work[list[Reached]]:
        """The ends as they are, or only the winner of a close call."""
        searcher = self._searcher
        merit = searcher.merit_from(packed)
        best = max(ends, key=merit)
        rival = HOPELESS < searcher.estimate(best.packed) < SAFE and rival_of(best, ends, merit)
        if not rival:
            return ends
        for end in (best.packed, rival.packed):
            if end not in self._ahead:
                self._ahead[end] = yield from self._log_odds_ahead(end)
        lead = self._ahead[rival.packed] - self._ahead[best.packed]
        if is_first:
            # Short replies make both look worse than they are, so only the gap is believed.
            news = lead - (searcher.log_odds(rival.packed) - searcher.log_odds(best.packed))
            self.news = {rival.packed.waste: news / 2, best.packed.waste: -news / 2}
        return [rival if lead > 0 else best]

    def _log_odds_ahead(self, end: Packed) -> Work[float]:
        """Of a win, over every card that may be turned here."""
        chances = []
        for card in end.stock:
            table = self._searcher.packing.turned_to(end, CARD[card])
            chances.append((yield from self._reply(table)))
        return log_odds_of(fmean(chances))

    def _reply(self, packed: Packed) -> Work[float]:
        searcher = self._searcher
        end = searcher.best(packed, (yield from searcher.search(packed, REPLY))).turn.end
        yield searcher.meter.positions
        return 1.0 if end.won else logistic(searcher.log_odds(packed if packed.is_endgame else end))


def rival_of(
    best: Reached, ends: Sequence[Reached], merit: Callable[[Reached], int]
) -> Reached | None:
    """The best end that leaves another waste, if it is close. Other differences can wait."""
    others = (end for end in ends if end.packed.waste != best.packed.waste)
    rival = max(others, key=merit, default=None)
    return rival if rival and merit(best) - merit(rival) <= CLOSE * UNIT else None
