"""The search of this checkout against that of the last release, taking turns on the same work."""

import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from zipfile import ZipFile

ROOT = Path(__file__).resolve().parents[2]
LAST_RELEASE = "357170c"
ROUNDS = 3
WORK = """
import time, seasons
seasons.hint(seasons.Game(1))
start = time.process_time()
seasons.simulate("quick-coach", range(20_001, 20_061), progress=False)
middle = time.process_time()
positions = sum(seasons.solve(seasons.Game(n)).positions for n in range(20_001, 20_031))
solving = time.process_time() - middle
games = [seasons.Game(n) for n in range(20_001, 20_011)]
for game in games:
    while move := seasons.strategies.greedy(game.view()):
        game.play(move)
played = time.process_time()
for game in games:
    seasons.review(game)
print(middle - start, solving, solving / positions, time.process_time() - played)
"""
NAMES = [
    "the quick coach's games",
    "the solver, for the same deals",
    "the solver, for each position",
    "reviews of greedy's games",
]


def report() -> None:
    with TemporaryDirectory() as scratch:
        archive = Path(scratch, "release.zip")
        subprocess.run(
            ["git", "archive", "-o", archive, LAST_RELEASE, "seasons"], cwd=ROOT, check=True
        )
        with ZipFile(archive) as files:
            files.extractall(scratch)
        rounds = [(_seconds(Path(scratch)), _seconds(ROOT)) for _ in range(ROUNDS)]
    print(f"Processor time at Four Seasons, as a share of the last release's ({ROUNDS} rounds)")
    for index, name in enumerate(NAMES):
        ratios = [now[index] / then[index] for then, now in rounds]
        print(f"  {name:<32}{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})")


def _seconds(checkout: Path) -> list[float]:
    printed = subprocess.check_output([sys.executable, "-c", WORK], cwd=checkout, text=True)
    return [float(word) for word in printed.split()]
