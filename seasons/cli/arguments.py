"""What the command line accepts."""

from __future__ import annotations

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from typing import NoReturn

from seasons import __version__
from seasons.analysis import coach, referee, review, simulation, solver, strategies
from seasons.classroom import marking
from seasons.cli import commands
from seasons.cli.text import one_line
from seasons.engine import PRESETS
from seasons.engine.errors import quoted

_GAME = "a deal number, 52 cards, a record file, a share link, or - for standard input"
_RULES = f"{', '.join(PRESETS)}, with any changes, as in 'czarina piles=6'"


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"seasons: {one_line(message)} (see {self.prog} --help)\n")


def parser() -> ArgumentParser:
    top = _Parser(prog="seasons", description="Four Seasons solitaire and its relatives.")
    top.add_argument("--version", action="version", version=f"seasons {__version__}")
    top.set_defaults(run=lambda _: top.print_help())
    choices = top.add_subparsers(title="commands", metavar="COMMAND")

    def command(run: Callable[[Namespace], None]) -> ArgumentParser:
        sub = choices.add_parser(run.__name__, help=run.__doc__, description=run.__doc__)
        sub.set_defaults(run=run)
        return sub

    _add_game(command(commands.play), optional=True)

    show = command(commands.show)
    _add_game(show)
    forms = show.add_mutually_exclusive_group()
    forms.add_argument("--svg", action="store_true", help="print a picture")
    forms.add_argument("--record", action="store_true", help="print the game record")
    forms.add_argument("--json", action="store_true", help="print JSON")

    for run, budget in (
        (commands.hint, coach.DEFAULT_BUDGET),
        (commands.solve, solver.DEFAULT_BUDGET),
        (commands.review, review.DEFAULT_BUDGET),
    ):
        sub = command(run)
        _add_game(sub)
        _add_count(sub, "--budget", budget, "positions to examine")
        sub.add_argument("--json", action="store_true", help="print JSON")

    simulate = command(commands.simulate)
    simulate.add_argument("strategy", help=f"{', '.join(strategies.BUILT_IN)}, or FILE.py:FUNCTION")
    simulate.add_argument(
        "--deals",
        type=_deals,
        default=range(1, 101),
        metavar="FIRST-LAST",
        help="N alone means 1-N (default 1-100)",
    )
    simulate.add_argument("--rules", default="four-seasons", help=_RULES)
    _add_count(simulate, "--max-moves", simulation.MAX_MOVES, "moves after which a game is lost")
    patience = "seconds that your strategy may take for one answer"
    _add_count(simulate, "--time-limit", int(referee.TIME_LIMIT), patience)
    _add_count(simulate, "--jobs", 1, "processes to use")
    simulate.add_argument("--json", action="store_true", help="print JSON, with every outcome")

    mark = command(commands.mark)
    mark.add_argument("folder", help="searched at any depth for notebooks")
    mark.add_argument("--output", default="marks.csv", metavar="FILE", help="default marks.csv")
    _add_count(mark, "--time-limit", marking.TIME_LIMIT, "seconds for one notebook")
    return top


def _add_game(sub: ArgumentParser, optional: bool = False) -> None:
    sub.add_argument("game", nargs="*" if optional else "+", metavar="GAME", help=_GAME)
    sub.add_argument("--rules", help=_RULES)
    sub.add_argument("--at", type=int, metavar="N", help="go to the position after N moves")


def _add_count(sub: ArgumentParser, flag: str, default: int, meaning: str) -> None:
    text = f"{meaning} (default {default:,})"
    sub.add_argument(flag, type=_count, default=default, metavar="N", help=text)


def _count(text: str) -> int:
    """A number as people type it: 100000, 100,000, 100_000 or 1e5."""
    parts = re.fullmatch(r"([0-9]{1,20}|[0-9]{1,3}(?:[,_][0-9]{3}){1,6})(?:[eE]([0-9]))?", text)
    if not parts or not int(re.sub("[,_]", "", parts[1])):
        raise ArgumentTypeError(f"{quoted(text)} is not a whole number of 1 or more")
    return int(re.sub("[,_]", "", parts[1]) + "0" * int(parts[2] or 0))


def _deals(text: str) -> range:
    *first, last = (_count(part.strip()) for part in re.split(r"-|–|\.\.", text, maxsplit=1))
    start = first[0] if first else 1
    if start > last:
        raise ArgumentTypeError(f"{quoted(text)} runs backwards: write it as {last}-{start}")
    return range(start, last + 1)
