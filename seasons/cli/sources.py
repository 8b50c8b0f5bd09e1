"""Turning what was typed on the command line into a game or a strategy."""

from __future__ import annotations

import os
import re
import runpy
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from seasons.analysis.simulation import strategies
from seasons.analysis.simulation.referee import Strategy, described
from seasons.engine import Game, Rules, SeasonsError, View
from seasons.engine.rules import rules_from
from seasons.formats.files import read_file
from seasons.formats.links import tree_from_link
from seasons.formats.record_text import MAX_BYTES
from seasons.formats.tree import Tree, read_tree
from seasons.reading.cards import cards_for_words
from seasons.words.sentences import quoted

_LINK = re.compile(r"(?:^[^\w./\\]*|[#=])([0-9]+\.[a-z][^.\s]*\.[^\s&]*)")
_RECORD = re.compile(
    r"\b(?:deal|deck|base|pile ?#?[0-9]+|waste) ?:|\bbase\b.*\bpile\b.*\b\w{1,2}[CDHS♣♦♥♠](?!\w)",
    re.IGNORECASE | re.DOTALL,
)
_OWN_RULE = re.compile(r"\bfits ?= ?([^=]{1,999}?\.py):(\w+)")


def tree_from(words: Sequence[str], rules: str | None, at: int | None) -> Tree:
    """The game with all its notes."""
    text = " ".join(words)
    source = sys.stdin.buffer.read(MAX_BYTES + 1) if text == "-" else text
    chosen = None if rules is None else rules_typed(rules)
    try:
        tree = _under(chosen, _read(source, None) if words else Tree(Game()))
    except SeasonsError:
        if chosen is None:
            raise
        tree = _under(chosen, _read(source, chosen))  # It may make sense only under these rules.
    if at is not None:
        game = tree.game
        game.go_to(at)
        tree.follow(game)
    return tree


def _under(rules: Rules | None, tree: Tree) -> Tree:
    game = tree.game
    if rules is None or rules == game.rules:
        return tree
    if tree.root.children:
        name = re.sub(r"fits=own\w+", "with its own rule", str(game.rules))
        raise SeasonsError(f"this game was played under {name}, so leave out --rules")
    other = Tree(Game(game.deal, rules))
    other.root.comment = tree.root.comment
    return other


def rules_typed(text: str) -> Rules:
    """Here alone, and never in a record or a link, `fits=FILE.py:FUNCTION` names some code."""
    if not (own := _OWN_RULE.search(text)):
        return rules_from(text)
    rules = rules_from(text.replace(own[0], " ").strip(" ,;") or Rules())
    with redirect_stdout(sys.stderr):
        return replace(rules, fits=_function_in(own[1], own[2]))


def _read(text: str | bytes, rules: Rules | None) -> Tree:
    record = partial(read_tree, kind=Tree, rules=rules)
    if isinstance(text, bytes):
        return record(text)
    if re.fullmatch(r"#?-?[0-9][0-9, ]*", text):
        return Tree(Game(text.lstrip("#")))
    if os.path.lexists(text):
        return read_file(text, record)
    if re.fullmatch(r"#? ?(ms[0-9]+|[0-9-]{23})", text, re.IGNORECASE):
        return Tree(Game(text))
    if link := _LINK.search(unquote(text)):
        return tree_from_link(link[1])
    if "://" in text:
        raise SeasonsError(f"{quoted(text)} holds no game: use the link that Share gives")
    if _RECORD.search(text):
        return record(text)
    suits = re.findall("[CDHS♣♦♥♠♧♢♡♤]", cards_for_words(text).upper())
    if len(suits) >= 13 and not re.search(r"[/\\]", text):
        return Tree(Game(text, rules))
    return read_file(text, record)  # It says that there is no such file.


def strategy_from(text: str) -> Strategy:
    path, colon, name = text.rpartition(":")
    if text.endswith(".py"):
        raise SeasonsError(f"say which function to use, as in {text}:my_strategy")
    if not colon:
        return strategies.named(text)
    _function_in(path, name)
    return _FromFile(path, name)


class _FromFile:
    """A strategy that can travel to another process, which loads the file for itself."""

    def __init__(self, path: str, name: str) -> None:
        self.path, self.__name__ = path, name

    def __call__(self, view: View) -> str | Sequence[str] | None:
        strategy: Strategy = _function_in(self.path, self.__name__)
        # Its printing must not spoil the JSON. A time-out would name `redirect_stdout`'s line.
        before, sys.stdout = sys.stdout, sys.stderr
        try:
            return strategy(view)
        finally:
            sys.stdout = before


@cache
def _function_in(path: str, name: str) -> Callable[..., Any]:
    if not Path(path).is_file():
        raise SeasonsError(f"there is no file {path!r}")
    sys.path.insert(0, str(Path(path).resolve().parent))  # It may import its neighbours.
    try:
        with redirect_stdout(sys.stderr):
            function: Callable[..., Any] | None = runpy.run_path(path).get(name)
    except (Exception, SystemExit) as error:
        words = error if isinstance(error, SyntaxError) else described(error, path)
        raise SeasonsError(f"cannot load {path!r}: {words}") from error
    if not callable(function):
        raise SeasonsError(f"{path!r} has no function called {quoted(name)}")
    return function
