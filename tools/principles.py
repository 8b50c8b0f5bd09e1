"""Measure what each principle of How to win is worth, and draw it: python -m tools.principles

The principled strategy plays the same deals with all its principles, and then without each.
"""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import seasons
from seasons.analysis.explain.principles import PRINCIPLES, figures_file
from seasons.analysis.simulation.principled import Points, principled
from seasons.drawing.position import mistake_picture

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.principles", description=__doc__)
    parser.add_argument("--deals", type=int, default=500, help="0 only draws the pictures")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    for one in PRINCIPLES:
        picture = mistake_picture(one.position, *one.moves)
        (IMAGES / f"{one.name.replace('_', '-')}.svg").write_text(picture + "\n", "utf-8")
    if options.deals:
        measure(range(1, options.deals + 1), options.jobs)


def measure(deals: range, jobs: int) -> None:
    with ProcessPoolExecutor(jobs) as pool:
        whole, worth = seasons.simulate(principled, deals, executor=pool), {}
        print(whole, flush=True)
        for one in PRINCIPLES:
            without = partial(principled, points=Points(**{one.name: 0}))
            gap = seasons.compare(whole, seasons.simulate(without, deals, executor=pool))
            worth[one.name] = [round(figure, 3) for figure in (gap.difference, *gap.interval)]
            print(one.name, worth[one.name], flush=True)
    figures = {"deals": len(deals), "rate": whole.rate, "worth": worth}
    Path(str(figures_file())).write_text(json.dumps(figures) + "\n")


if __name__ == "__main__":
    main()
