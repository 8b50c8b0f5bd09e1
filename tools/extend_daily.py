"""Add days to the end of the table of daily deals: python -m tools.extend_daily 2030-11-30

Then grade them: python -m tools.grade_deals dailies
"""

import argparse
from datetime import date, timedelta
from itertools import count
from pathlib import Path

import seasons
from seasons.engine import deals

TABLE = Path(deals.__file__).with_name("daily.txt")
BUDGET = 10_000


def is_won(number: int, budget: int = BUDGET) -> bool:
    """Whether the solver finds a line, and the engine agrees that it wins."""
    game = seasons.Game(number)
    game.play(*seasons.solve(game, budget).moves)
    return game.won


def winnable_deal(day: date) -> int:
    """The first deal to be won of 20261201, 120261201, 220261201 and so on."""
    return next(filter(is_won, count(int(f"{day:%Y%m%d}"), 10**8)))


def extend(table: Path, last_day: date, today: date) -> None:
    numbers = [int(word) for word in table.read_text("ascii").split()]
    with table.open("a", encoding="ascii", newline="\n") as file:
        for index in range(len(numbers), (last_day - deals.FIRST_DAY).days + 1):
            day = deals.FIRST_DAY + timedelta(index)
            # If the table ran out, players have had repeats. It is already tomorrow somewhere.
            played = index >= deals.CYCLE and day <= today + timedelta(1)
            numbers.append(numbers[index % deals.CYCLE] if played else winnable_deal(day))
            print(numbers[-1], file=file, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Add days to the table of daily deals.")
    parser.add_argument("last_day", type=date.fromisoformat, help="such as 2030-11-30")
    extend(TABLE, parser.parse_args().last_day, date.today())


if __name__ == "__main__":
    main()
