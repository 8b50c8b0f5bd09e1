"""What the commands share: their options, and text for a terminal."""

from __future__ import annotations

import json
import os
import re
import sys
from argparse import Action, ArgumentError, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from typing import NamedTuple

from seasons.analysis.simulation.games import MAX_DEALS
from seasons.cli.sources import tree_from
from seasons.engine import PRESETS, Game
from seasons.formats.tree import Tree
from seasons.words.sentences import quoted

JSON_FORMAT = 1
_GAME = "a deal number, 52 cards, a position, a record file, a share link, or - for standard input"
RULES_HELP = (
    f"{', '.join(PRESETS)}, with any changes, as in 'czarina piles=6' or 'fits=FILE.py:FUNCTION'"
)
_RED_CARD = re.compile(r"\b[A2-9TJQK][DH]\b")

AddCommand = Callable[[Callable[[Namespace], None]], ArgumentParser]


class Once(Action):
    """For an option that people may expect to add up. argparse would keep only the last."""

    def __call__(self, _: object, options: Namespace, value: object, flag: object = None) -> None:
        if getattr(options, self.dest) not in (None, value):
            raise ArgumentError(self, "given twice, with different values: give it once")
        setattr(options, self.dest, value)


def add_game(sub: ArgumentParser, optional: bool = False) -> None:
    sub.add_argument("game", nargs="*" if optional else "+", metavar="GAME", help=_GAME)
    sub.add_argument("--rules", action=Once, help=RULES_HELP)
    sub.add_argument("--at", type=int, metavar="N", help="go to the position after N moves")


def add_count(sub: ArgumentParser, flag: str, default: int, meaning: str) -> None:
    text = f"{meaning} (default {default:,})"
    sub.add_argument(flag, type=_count, default=default, metavar="N", help=text)


def _count(text: str) -> int:
    """A number as people type it: 100000, 100,000, 100_000 or 1e5."""
    parts = re.fullmatch(r"([0-9]{1,20}|[0-9]{1,3}(?:[,_][0-9]{3}){1,6})(?:[eE]([0-9]))?", text)
    if not parts or not int(re.sub("[,_]", "", parts[1])):
        raise ArgumentTypeError(f"{quoted(text)} is not a whole number of 1 or more")
    return int(re.sub("[,_]", "", parts[1]) + "0" * int(parts[2] or 0))


class DealNumbers(NamedTuple):
    numbers: Sequence[int]
    may_be_a_list: bool
    """Whether a comma was read as marking thousands."""


def deal_numbers(text: str) -> DealNumbers:
    """A count, a range, or a list of deals and ranges: 100, 1-100, or 617+618+700-710."""
    items = re.split(r"[+;]|,(?![0-9]{3}\b)|(?<=[0-9]) +(?=[0-9])", text.strip())
    if len(items) > 1 and "+" not in text:  # In "5,617" the comma may mark thousands; here not.
        items = re.split(r"[,; ]+", text.strip())
    ranges = [_deal_range(item, is_alone=len(items) == 1) for item in items]
    if sum(one.stop - one.start for one in ranges) > MAX_DEALS:
        raise ArgumentTypeError(
            f"{quoted(text)} is over {MAX_DEALS:,} deals; for a list, write it as 617+618"
        )
    numbers = ranges[0] if len(ranges) == 1 else [number for one in ranges for number in one]
    return DealNumbers(numbers, len(items) == 1 and "," in text)


def _deal_range(text: str, is_alone: bool) -> range:
    *first, last = (_count(part.strip()) for part in re.split(r"-|–|\.\.", text, maxsplit=1))
    start = first[0] if first else 1 if is_alone else last
    if start > last:
        raise ArgumentTypeError(f"{quoted(text)} runs backwards: write it as {last}-{start}")
    return range(start, last + 1)


def chosen_game(options: Namespace) -> Game:
    return chosen_tree(options).game


def chosen_tree(options: Namespace) -> Tree:
    return tree_from(options.game, options.rules, options.at)


def print_json(fields: dict[str, object], **more: object) -> None:
    print(json.dumps({"format": JSON_FORMAT, **fields, **more}))


def one_line(text: str) -> str:
    """Text that cannot move the cursor or command the terminal, whoever wrote it."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def coloured(text: str) -> str:
    """Diamonds and hearts in red, where the terminal is known to show colour."""
    capable = os.environ.get("TERM", "dumb") != "dumb" or "WT_SESSION" in os.environ
    if not capable or not sys.stdout.isatty() or os.environ.get("NO_COLOR"):
        return text
    return _RED_CARD.sub("\x1b[31m\\g<0>\x1b[0m", text)
