"""The engine's `legal_moves`, `refusal` and `after`, against those of another commit."""

import io
import random
import subprocess
import sys
import tarfile
from collections.abc import Callable
from importlib import import_module
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

import seasons
from lite.build.cache import ROOT

RULES = ("four-seasons", "czarina", "fits=alternate-colours draw=3")
ROUNDS = 25


def package_at(commit: str) -> Any:
    """That commit's `seasons`, imported beside today's so that the two can take turns."""
    archive = subprocess.check_output(["git", "archive", commit, "seasons"], cwd=ROOT)
    ours = _forget_seasons()
    with TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder)
        sys.path.insert(0, folder)
        try:
            return import_module("seasons")
        finally:
            sys.path.remove(folder)
            _forget_seasons()
            sys.modules.update(ours)


def _forget_seasons() -> dict[str, Any]:
    names = [name for name in sys.modules if name.partition(".")[0] == "seasons"]
    return {name: sys.modules.pop(name) for name in names}


def calls(package: Any, rules: str) -> dict[str, Callable[[], list[Any]]]:
    """Each is made in every position of ten games that are played at random."""
    dice, positions = random.Random(1), []
    for number in range(1, 11):
        game = package.Game(number, rules)
        while len(game.moves) < 100 and (legal := game.legal_moves()):
            game.play(dice.choice(legal))
        positions += game.positions
    moves = [(position, move) for position in positions for move in position.legal_moves()]
    return {
        "legal_moves": lambda: [position.legal_moves() for position in positions],
        "refusal": lambda: [position.refusal(move) for position, move in moves],
        "after": lambda: [position.after(move).won for position, move in moves],
    }


def microseconds(call: Callable[[], list[Any]]) -> float:
    start = process_time()
    count = len(call())
    return 1e6 * (process_time() - start) / count


def report(commit: str) -> None:
    earlier = package_at(commit)
    print(f"Engine: microseconds a call, best of {ROUNDS}, and as a multiple of {commit}'s time")
    for rules in RULES:
        now, before = calls(seasons, rules), calls(earlier, rules)
        figures = []
        for name in now:
            rounds = [(microseconds(now[name]), microseconds(before[name])) for _ in range(ROUNDS)]
            ours, theirs = map(min, zip(*rounds, strict=True))
            figures.append(f"{name} {ours:.1f} ({ours / theirs:.2f})")
        print(f"  {rules}: {', '.join(figures)}")
