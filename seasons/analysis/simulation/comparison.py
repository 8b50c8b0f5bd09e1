"""Whether one player, or one set of rules, really wins more than another."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from textwrap import shorten
from typing import TYPE_CHECKING

from seasons.analysis.simulation import paired
from seasons.analysis.simulation.games import MAX_MOVES, listed, player_from, simulate
from seasons.analysis.simulation.referee import TIME_LIMIT, Strategy
from seasons.analysis.simulation.results import Outcome, Simulation
from seasons.drawing.plots import Estimate, comparison_plot
from seasons.drawing.svg import Drawing
from seasons.engine import Position, Rules, SeasonsError
from seasons.engine.deals import Deal
from seasons.words.rulebook import full_title
from seasons.words.sentences import counted

if TYPE_CHECKING:
    from concurrent.futures import Executor


@dataclass(frozen=True, repr=False)
class Comparison:
    """Two simulations of the same deals. It draws itself in a notebook."""

    first: Simulation
    second: Simulation
    only_first: tuple[int | str | Position, ...]
    """The deals that the first won and the second lost."""
    only_second: tuple[int | str | Position, ...]

    @property
    def games(self) -> int:
        return self.first.games

    @property
    def difference(self) -> float:
        """The first's rate minus the second's."""
        return self.first.rate - self.second.rate

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval for the difference, paired by deal."""
        return paired(len(self.only_first), len(self.only_second), self.games)

    @property
    def names(self) -> tuple[str, str]:
        """What tells the two apart: the strategy, the rules, or both."""
        first, second = self.first, self.second
        if first.rules == second.rules:
            one, other = first.strategy, second.strategy
        elif first.strategy == second.strategy:
            one, other = full_title(first.rules), full_title(second.rules)
        else:
            one, other = (f"{s.strategy} at {full_title(s.rules)}" for s in (first, second))
        return (one, other) if one != other else (f"{one} (first)", f"{other} (second)")

    @property
    def verdict(self) -> str:
        low, high = self.interval
        if low <= 0 <= high:
            return f"{counted(self.games, 'deal')} cannot tell them apart."
        return f"{self.names[high < 0]} wins more often."

    def plot(self) -> Drawing:
        rates = []
        for name, side in zip(self.names, (self.first, self.second), strict=True):
            words = f"{shorten(name, 46)}: won {side.wins:,} of {side.games:,} ({side.rate:.1%})"
            rates.append(Estimate(words, side.rate, side.interval))
        gap, low, high = (f"{100 * share:+.1f}" for share in (self.difference, *self.interval))
        words = f"First minus second: {gap} points (95% interval {low} to {high})"
        difference = Estimate(words, self.difference, self.interval)
        return comparison_plot(rates, difference, self.verdict, repr(self))

    def _repr_svg_(self) -> str:
        return self.plot().svg

    def __repr__(self) -> str:
        (low, high), (one, other) = self.interval, self.names
        return (
            f"{one}: {self.first.rate:.1%} of {counted(self.games, 'deal')} won, "
            f"{len(self.only_first):,} of them lost by the other\n"
            f"{other}: {self.second.rate:.1%} won, {len(self.only_second):,} lost by the other\n"
            f"Difference: {100 * self.difference:+.1f} points "
            f"(95% interval {100 * low:+.1f} to {100 * high:+.1f}). {self.verdict}"
        )


def compare(
    first: Strategy | str | Simulation,
    second: Strategy | str | Simulation,
    deals: Iterable[Deal] | None = None,
    rules: Rules | str | None = None,
    *,
    max_moves: int = MAX_MOVES,
    time_limit: float | None = TIME_LIMIT,
    executor: Executor | None = None,
    progress: bool | None = None,
) -> Comparison:
    """Compare two strategies on the same deals, or two finished simulations of the same deals.

    The other arguments are those of `simulate`. A strategy that is compared with a simulation
    plays that one's deals and rules, unless others are given.
    """
    finished = [side for side in (first, second) if isinstance(side, Simulation)]
    if len(finished) == 2:
        limits = (max_moves, time_limit) != (MAX_MOVES, TIME_LIMIT)
        if limits or not (deals is None and rules is None and executor is None):
            raise SeasonsError(
                "these simulations are already played, so leave out deals and rules, "
                "and the limits and the executor too"
            )
    if rules is None and finished:
        rules = finished[0].rules
    if deals is None:
        deals = [outcome.deal for outcome in finished[0].outcomes] if finished else range(1, 1001)
    # A slip in the second is refused before the first has played.
    sides = [s if isinstance(s, Simulation) else player_from(s) for s in (first, second)]
    deals, rules = listed(deals, rules)
    play = partial(
        simulate,
        deals=deals,
        rules=rules,
        max_moves=max_moves,
        time_limit=time_limit,
        executor=executor,
        progress=progress,
    )
    one, other = (side if isinstance(side, Simulation) else play(side) for side in sides)
    if Counter(map(_cards_of, one.outcomes)) != Counter(map(_cards_of, other.outcomes)):
        raise SeasonsError(
            f"a comparison needs the same deals on both sides, and these {one.games:,} and "
            f"{other.games:,} differ: give both simulations the same `deals`"
        )
    return Comparison(one, other, _won_alone(one, other), _won_alone(other, one))


def _cards_of(outcome: Outcome) -> Hashable:
    """A position is the same deal under any rules."""
    deal = outcome.deal
    if not isinstance(deal, Position):
        return deal
    return replace(deal, rules=Rules(), tableau=tuple(filter(None, deal.tableau)), redeals_left=0)


def _won_alone(one: Simulation, other: Simulation) -> tuple[int | str | Position, ...]:
    others_wins = Counter(_cards_of(outcome) for outcome in other.outcomes if outcome.won)
    alone = []
    for outcome in one.outcomes:
        if outcome.won:
            others_wins[cards := _cards_of(outcome)] -= 1
            if others_wins[cards] < 0:
                alone.append(outcome.deal)
    return tuple(alone)
