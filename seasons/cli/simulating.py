"""The commands that play many deals. Each one's docstring is its help."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, InvalidStateError, ProcessPoolExecutor
from contextlib import contextmanager, nullcontext, suppress

import seasons
from seasons.analysis.simulation import games, referee, strategies
from seasons.analysis.simulation.results import Simulation
from seasons.cli.options import RULES_HELP, AddCommand, Once, add_count, deal_numbers, print_json
from seasons.cli.sources import rules_typed, strategy_from
from seasons.engine import SeasonsError
from seasons.words.sentences import counted

_STRATEGY = f"{', '.join(strategies.BUILT_IN)}, or FILE.py:FUNCTION"


def add_commands(command: AddCommand) -> None:
    sub = command(simulate)
    sub.add_argument("strategy", help=_STRATEGY)
    _add_options(sub)
    sub.add_argument("--json", action="store_true", help="print JSON, with every outcome")

    sub = command(compare)
    sub.add_argument("first", help=_STRATEGY)
    sub.add_argument("second", help="another, or the same with --second-rules")
    _add_options(sub)
    sub.add_argument(
        "--second-rules", action=Once, metavar="RULES", help="other rules for the second"
    )
    forms = sub.add_mutually_exclusive_group()
    forms.add_argument("--svg", action="store_true", help="print a picture")
    forms.add_argument("--json", action="store_true", help="print JSON, with every outcome")


def _add_options(sub: ArgumentParser) -> None:
    sub.add_argument(
        "--deals",
        type=deal_numbers,
        action=Once,
        metavar="FIRST-LAST",
        help="N alone means 1-N, and 617+618 is a list (default 1-100)",
    )
    sub.add_argument("--rules", action=Once, help=RULES_HELP)
    add_count(sub, "--max-moves", games.MAX_MOVES, "moves after which a game is lost")
    patience = "seconds that your strategy may take for one answer"
    add_count(sub, "--time-limit", int(referee.TIME_LIMIT), patience)
    add_count(sub, "--jobs", 1, "processes to use")


def simulate(options: Namespace) -> None:
    """play many deals with one strategy"""
    [result] = _played(options, [(options.strategy, options.rules)])
    if options.json:
        print_json(_as_json(result))
    else:
        print(result)


def compare(options: Namespace) -> None:
    """play the same deals with two strategies, or under two sets of rules"""
    sides = [
        (options.first, options.rules),
        (options.second, options.second_rules or options.rules),
    ]
    first, second = _played(options, sides)
    result = seasons.compare(first, second)
    if options.json:
        names = ("games", "difference", "interval", "only_first", "only_second", "verdict")
        fields = {name: getattr(result, name) for name in names}
        print_json(fields, first=_as_json(first), second=_as_json(second))
    elif options.svg:
        sys.stdout.buffer.write(f"{result.plot().svg}\n".encode())
    else:
        print(result)


def _played(options: Namespace, sides: Sequence[tuple[str, str | None]]) -> list[Simulation]:
    limits = {"max_moves": options.max_moves, "time_limit": options.time_limit}
    # Someone's own strategy may end its process, so it never runs in this one.
    apart = options.jobs > 1 or any(":" in strategy for strategy, _ in sides)
    with _workers(options.jobs) if apart else nullcontext() as pool:
        players = [
            (_loaded(strategy, pool), rules_typed(rules or "four-seasons"))
            for strategy, rules in sides
        ]
        deals, may_be_a_list = options.deals or deal_numbers("1-100")
        if may_be_a_list:
            print(
                f"seasons: playing {counted(len(deals), 'deal')}, from {deals[0]} to {deals[-1]}. "
                "For a list of deals, write it as 617+618.",
                file=sys.stderr,
            )
        return [
            seasons.simulate(strategy, deals, rules, executor=pool, **limits)
            for strategy, rules in players
        ]


def _loaded(strategy: str, pool: Executor | None) -> referee.Strategy:
    try:
        return pool.submit(strategy_from, strategy).result() if pool else strategy_from(strategy)
    except BrokenExecutor:
        raise SeasonsError(f"cannot load {strategy!r}: it ended its process") from None


@contextmanager
def _workers(jobs: int) -> Iterator[Executor]:
    """Processes that leave Ctrl-C to this one, and are ended at once if it gives up."""
    # A spawned process ends as a script does, so a strategy's open files are written out.
    start = multiprocessing.get_context("spawn" if jobs == 1 else None)
    with ProcessPoolExecutor(min(jobs, os.cpu_count() or 1), start, _set_up_worker) as pool:
        try:
            yield pool
        except BaseException:
            # In Python 3.11, the pool's thread then trips over the work that was cancelled.
            report = threading.excepthook
            threading.excepthook = lambda e: None if e.exc_type is InvalidStateError else report(e)
            for worker in multiprocessing.active_children():
                worker.kill()
            raise


def _set_up_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(OSError):  # For `breakpoint()`. A worker starts with no standard input.
        sys.stdin = os.fdopen(0, closefd=False)


def _as_json(result: Simulation) -> dict[str, object]:
    names = ("strategy", "games", "wins", "capped", "interval")
    return {name: getattr(result, name) for name in names} | {
        "rules": str(result.rules),
        "outcomes": [outcome._asdict() for outcome in result.outcomes],
    }
