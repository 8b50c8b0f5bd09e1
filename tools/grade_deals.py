"""Grade deals of Four Seasons: python -m tools.grade_deals dailies | spares | check

`dailies` grades the days that have no grade yet. `spares` remakes the deals that are
dealt until a device has graded one of its own. `check` grades fresh deals, and has them played by a
player that took no part in that.
"""

import argparse
from itertools import count
from pathlib import Path

from seasons import Move, View, ai
from seasons.analysis.search.work import complete
from seasons.analysis.simulation import wilson
from seasons.analysis.simulation.grades import GRADERS, grade_of, wins
from seasons.engine.deals import daily_table
from seasons.session import dealer

FOLDER = Path(dealer.__file__).parent
FIRST_SPARE, SPARES = 900_001, 30
FRESH_DEALS = range(80_001, 80_501)
OUTSIDERS_WEIGHTS = {
    "cards_home": 3,
    "spaces": 3,
    "waste_size": -2,
    "waste_lowness": -2,
    "waste_blocks": -1,
    "pile_covers": -4,
    "pile_waits": -2,
}


def grade_dailies() -> None:
    path = FOLDER / "daily_grades.txt"
    letters = path.read_text("ascii").strip()
    for number in daily_table()[len(letters) :]:
        letters += (complete(grade_of(number, "medium")) or "hard")[0]
        path.write_text(f"{letters}\n", "ascii", newline="\n")


def make_spares() -> None:
    found: dict[str, list[int]] = {grade: [] for grade in GRADERS}
    for number in count(FIRST_SPARE):
        wanted = [grade for grade, numbers in found.items() if len(numbers) < SPARES]
        if not wanted:
            break
        if (grade := complete(grade_of(number, wanted[-1]))) in wanted:
            found[grade].append(number)
    lines = (f"{grade} {' '.join(map(str, numbers))}\n" for grade, numbers in found.items())
    (FOLDER / "graded_deals.txt").write_text("".join(lines), "ascii", newline="\n")


def outsider(view: View) -> tuple[Move, ...] | None:
    """It takes the turn with the best features, as the worked answer of project 2 does."""

    def worth(turn: ai.Turn) -> float:
        features = ai.features(turn.view)
        return sum(weight * features[name] for name, weight in OUTSIDERS_WEIGHTS.items())

    turns = ai.turns(view)
    if not turns:
        return None
    return (max(turns, key=worth) if view.unseen else turns[0]).moves


def check() -> None:
    grades = {number: complete(grade_of(number)) for number in FRESH_DEALS}
    for grade in [*GRADERS, None]:
        numbers = [number for number in grades if grades[number] == grade]
        won = sum(complete(wins(outsider, number)) for number in numbers)
        low, high = wilson(won, len(numbers))
        print(
            f"{grade or 'none':<7}{len(numbers) / len(grades):4.0%} of deals; "
            f"{won / len(numbers):.0%} of those won ({low:.0%} to {high:.0%})"
        )


def main() -> None:
    jobs = {"dailies": grade_dailies, "spares": make_spares, "check": check}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=jobs)
    jobs[parser.parse_args().job]()


if __name__ == "__main__":
    main()
