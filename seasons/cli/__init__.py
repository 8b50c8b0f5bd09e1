"""The `seasons` command."""

from __future__ import annotations

import io
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from typing import NoReturn

from seasons import __version__
from seasons.cli import advice, mark, playing, simulating
from seasons.cli.options import one_line
from seasons.engine import SeasonsError

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Some consoles lack some characters.
    try:
        try:
            options = parser().parse_args(arguments)
            options.run(options)
        finally:
            sys.stdout.flush()
    except SeasonsError as error:
        print(f"seasons: {one_line(str(error))}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("seasons: interrupted", file=sys.stderr)
        return 130
    except OSError as error:
        if not isinstance(error, BrokenPipeError):  # A reader such as `head` has all it wants.
            what = f"cannot use {error.filename!r}" if error.filename else "cannot write the output"
            print(f"seasons: {what}: {error.strerror or error}", file=sys.stderr)
        # Python would try the rest of the output again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0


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

    for group in (playing, advice, simulating, mark):
        group.add_commands(command)
    return top
