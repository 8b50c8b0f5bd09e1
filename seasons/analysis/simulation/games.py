"""Playing many deals with one strategy."""

from __future__ import annotations

import random
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from threading import RLock
from time import monotonic
from typing import TYPE_CHECKING, Any, SupportsIndex, TextIO, TypeVar

from seasons.analysis.simulation import strategies
from seasons.analysis.simulation.referee import (
    DICE,
    TIME_LIMIT,
    Strategy,
    name_of,
    take_turn,
    watchdog_for,
)
from seasons.analysis.simulation.results import Outcome, Simulation, as_in_outcome, packed_moves
from seasons.engine import Game, Position, Rules, SeasonsError
from seasons.engine.deals import Deal, Dealt, deal_from
from seasons.engine.position import position_text
from seasons.engine.rules import rules_from
from seasons.words.rulebook import full_title
from seasons.words.sentences import quoted

if TYPE_CHECKING:
    from concurrent.futures import Executor

__all__ = [
    "MAX_DEALS",
    "MAX_MOVES",
    "Outcome",
    "Simulation",
    "listed",
    "play_out",
    "player_from",
    "simulate",
    "with_progress",
]

MAX_MOVES = 1000
MAX_DEALS = 1_000_000
BAR_AFTER = 0.5
"""Seconds. Work that is over sooner needs no progress bar."""

T = TypeVar("T")


def simulate(
    strategy: Strategy | str,
    deals: Iterable[Deal] = range(1, 1001),
    rules: Rules | str | None = None,
    *,
    max_moves: int = MAX_MOVES,
    time_limit: float | None = TIME_LIMIT,
    executor: Executor | None = None,
    progress: bool | None = None,
) -> Simulation:
    """Play each deal with a strategy: a function, or the name of a built-in one.

    With no `rules`, positions keep their own, and other deals are of Four Seasons.
    The `random` module is seeded afresh for each deal, so results repeat, in any order and on any
    `executor`. `time_limit` is the seconds allowed for one answer. The progress bar shows in
    terminals and notebooks unless `progress` says otherwise.

    >>> simulate("greedy", range(1, 11)).games
    10
    """
    player = player_from(strategy)
    watchdog_for(player, time_limit)  # Refuse a bad argument before any work is sent out.
    if isinstance(max_moves, bool) or not isinstance(max_moves, SupportsIndex) or max_moves < 1:
        raise SeasonsError(f"max_moves cannot be {quoted(max_moves)}: choose 1 or more")
    dealt, rules = listed(deals, rules)
    play = partial(_played, player, rules, int(max_moves), time_limit)
    games: Iterable[tuple[Outcome, str]] = map(play, dealt)
    if executor is not None:
        from seasons.analysis.simulation.executors import farmed_out

        games = farmed_out(executor, play, dealt, rules)
    name = name_of(player)
    outcomes, moves = zip(*with_progress(games, len(dealt), name, progress), strict=True)
    return Simulation(name, rules, outcomes, moves)


def player_from(strategy: Strategy | str) -> Strategy:
    player = strategies.named(strategy) if isinstance(strategy, str) else strategy
    watchdog_for(player, None)  # It refuses what is no function.
    return player


def play_out(
    strategy: Strategy,
    game: Game,
    max_moves: int = MAX_MOVES,
    time_limit: float | None = TIME_LIMIT,
) -> Outcome:
    """Let a strategy play a game to its end, exactly as `simulate` does."""
    # Seeding with the deal's number would replay the very numbers that shuffled the deck.
    seed = "".join(game.deck) if game.deck else position_text(game.positions[0])
    with seeded(seed), watchdog_for(strategy, time_limit).on_duty() as watchdog:
        moves = len(game.moves)
        while moves < max_moves and not game.won:
            played = take_turn(strategy, game, watchdog)
            if not played:
                break
            moves += len(played)
    if moves > max_moves:
        game.go_to(max_moves)
    return Outcome(
        deal=as_in_outcome(game.deal),
        result="won" if game.won else "capped" if moves >= max_moves else "resigned",
        moves=len(game.moves),
        cards_home=sum(map(len, game.position.foundations)),
    )


def _played(
    strategy: Strategy, rules: Rules, max_moves: int, time_limit: float | None, deal: Dealt
) -> tuple[Outcome, str]:
    game = Game(deal, rules)
    return play_out(strategy, game, max_moves, time_limit), packed_moves(game)


_TURNS = RLock()
"""Threads share one `random` module, so they play their games in turn."""


@contextmanager
def seeded(seed: str) -> Iterator[None]:
    """Make the `random` module repeat itself for a while."""
    with _TURNS:
        before = random.getstate()
        random.seed(seed)
        DICE.seed(seed)
        try:
            yield
        finally:
            random.setstate(before)


def listed(deals: Iterable[Deal], rules: Rules | str | None) -> tuple[list[Dealt], Rules]:
    """The deals and their rules. A faulty deal is refused before any is played."""
    asked = None if rules is None else rules_from(rules)
    if isinstance(deals, str | bytes) or not isinstance(deals, Iterable):
        given = "one position" if isinstance(deals, Position) else quoted(deals)
        raise SeasonsError(f"deals cannot be {given}: give several, as in range(1, 101) or [617]")
    first = list(islice(deals, MAX_DEALS + 1))
    if not 1 <= len(first) <= MAX_DEALS:
        raise SeasonsError(f"a simulation takes from 1 to {MAX_DEALS:,} deals")
    dealt = [deal_from(deal, asked) for deal in first]
    usual = asked or Rules()
    one, *others = dict.fromkeys(d.rules if isinstance(d, Position) else usual for d in dealt)
    if others:
        raise SeasonsError(
            f"these deals mix two games, {full_title(one)} and {full_title(others[0])}: "
            "give `rules` for them all, or simulate each game apart"
        )
    return dealt, one


def with_progress(
    items: Iterable[T], total: int, label: str, show: bool | None = None
) -> Iterator[T]:
    """The same items, with a bar that goes away at the end. By default, only if someone looks."""
    # A notebook paints standard error red, as if something had gone wrong.
    in_notebook = type(sys.stdout).__module__.startswith(("ipykernel.", "pyodide_kernel."))
    stream = sys.stdout if in_notebook else sys.stderr
    rest = iter(items)
    if in_notebook or stream.isatty() if show is None else show:
        due = monotonic() + (0 if show else BAR_AFTER)
        for done, item in enumerate(rest, start=1):
            yield item
            if monotonic() >= due:
                yield from _with_bar(rest, stream, initial=done, total=total, desc=label)
    yield from rest


def _with_bar(items: Iterator[T], stream: TextIO, **settings: Any) -> Iterator[T]:
    try:
        from tqdm import tqdm
    except ImportError:  # A browser downloads it only now, and the work matters more than the bar.
        yield from items
        return

    class Bar(tqdm):  # type: ignore[misc]
        monitor_interval = 0  # A browser has no threads, and no processes to share a lock with.

    Bar.set_lock(RLock())
    layout = "{desc} [{bar:20}] {n:,}/{total:,}, {remaining} left"
    with Bar(file=stream, leave=False, ascii=".#", bar_format=layout, **settings) as bar:
        for item in items:
            yield item
            bar.update()
