"""Make the coach's networks and fitted constants from a seed: python -m tools.train_coach

It plays only shuffles that have no deal number. Each finished stage goes into a journal, so a run
that is stopped goes on where it was. After a change to the code, delete the journal.
"""

import argparse
import runpy
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from functools import partial
from math import ceil
from pathlib import Path
from typing import Any

from seasons.analysis.simulation.games import with_progress
from seasons.analysis.value import fitted
from tools.training import fits
from tools.training.curriculum import COURSES, START, learned

JOURNAL = Path(__file__).resolve().parents[1] / ".cache" / "training"
FITTED = Path(fitted.__file__)
PARTS = [*COURSES, *fits.FITS]
Mapper = Callable[..., Iterator[Any]]


def make_networks(names: list[str], options: argparse.Namespace, each: Mapper) -> None:
    learn = partial(learned, seed=options.seed, share=options.share, journal=options.journal)
    # The shared start is learned first, and beside it the one network that does not need it.
    firsts = [COURSES[name] if name == "family" else START for name in names]
    list(each(learn, {course.width: course for course in firsts}.values()))
    for name, data in zip(names, each(learn, [COURSES[name] for name in names]), strict=True):
        (options.output / "weights" / f"{name}.bin").write_bytes(data)


def make_constants(name: str, options: argparse.Namespace, each: Mapper) -> None:
    count = ceil(options.share * fits.FITS[name].games / fits.GAMES_A_BATCH)
    play = partial(fits.batch, name, options.seed, options.output / "weights", options.journal)
    batches = list(with_progress(each(play, range(count)), count, name))
    save_constants(name, fits.constants(name, batches), options.output / FITTED.name)


def save_constants(name: str, weights: tuple[float, ...], path: Path) -> None:
    """Rewrite the module with one entry changed, laid out as the formatter would."""
    source = path if path.exists() else FITTED
    heading, opening, _ = source.read_text().partition(" = {\n")
    entries = runpy.run_path(str(source))["FITTED"] | {name: weights}
    lines = []
    for key, numbers in entries.items():
        lines += [f'    "{key}": (', *(f"        {number}," for number in numbers), "    ),"]
    path.write_text(heading + opening + "\n".join([*lines, "}\n"]), newline="\n")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train_coach", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="parts to make")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--share", type=float, default=1, help="of the games, for a trial")
    parser.add_argument("--jobs", type=int, default=1, help="processes to use")
    parser.add_argument("--journal", type=Path, default=JOURNAL, help="delete it to start afresh")
    parser.add_argument("--output", type=Path, default=FITTED.parent)
    options = parser.parse_args(arguments)
    if options.share <= 0:
        parser.error("--share must be more than 0")
    (options.output / "weights").mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(options.jobs) if options.jobs > 1 else nullcontext() as pool:
        each: Mapper = pool.map if pool else map
        make_networks([name for name in COURSES if name in options.only], options, each)
        for name in (name for name in fits.FITS if name in options.only):
            make_constants(name, options, each)
    print(f"Saved {', '.join(options.only)} in {options.output}")


if __name__ == "__main__":
    main()
