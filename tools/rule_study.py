"""What other rules and other budgets do to the coach's wins: python -m tools.rule_study"""

import argparse
import random
from collections import Counter
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import product

import seasons
from seasons import Card, Move, Rules, View
from seasons.analysis.coach.coach import Coach
from seasons.analysis.search.work import COACH_BUDGET, complete
from seasons.classroom import study
from seasons.engine import DECK

RULES = {
    "Same suit": (Rules(fits="same-suit"), 200),
    "Same colour": (Rules(fits="same-colour"), 100),
    "Alternate colours": (Rules(fits="alternate-colours"), 200),
    "One up or one down": (Rules(fits=lambda a, b: (a.rank - b.rank) % 13 in (1, 12)), 20),
    "Same suit or rank": (Rules(fits=lambda a, b: a.suit == b.suit or a.rank == b.rank), 20),
    "Every card fits": (Rules(fits=lambda a, b: True), 20),
    "Draw two": (Rules(draw=2), 40),
    "Draw three": (Rules(draw=3), 40),
}
"""With the number of deals for each: the rarer the wins, the more it takes to compare them."""
RULES_SEEDS, RANDOM_DEALS = range(1001, 1051), range(1, 5)
BUDGETS = (20, 150)
BUDGET_DEALS = 400


def compare_rules(pool: Executor) -> None:
    for name, (rules, deals) in RULES.items():
        gap = seasons.compare("coach", "rule-of-thumb", range(1, deals + 1), rules, executor=pool)
        low, high = (f"{100 * end:.1f}" for end in gap.interval)
        wins = f"{gap.first.wins} | {gap.second.wins}"
        print(f"| {name} | {deals} | {wins} | {low} to {high} |", flush=True)


def random_rules(seed: int) -> Rules:
    """Any switches, with a table of what fits that goes by rank, by suit or by card."""
    dice = random.Random(seed)
    kind = dice.choice([slice(0, 1), slice(1, 2), slice(0, 2)])
    kinds, density = sorted({card[kind] for card in DECK}), dice.choice([0.1, 0.2, 0.4, 0.8])
    pairs = {pair for pair in product(kinds, kinds) if dice.random() < density}

    def fits(card: Card, top: Card) -> bool:
        return (card[kind], top[kind]) in pairs

    return Rules(
        piles=dice.randint(2, 8),
        move_back=dice.random() < 0.6,
        refill=(None, None, "waste", "stock")[dice.randrange(4)],
        redeals=dice.choice([0, 0, 1, 2]),
        draw=dice.choice([1, 1, 1, 2, 3]),
        fits=fits if dice.random() < 0.75 else dice.choice(["any-suit", "alternate-colours"]),
    )


def compare_random_rules(pool: Executor) -> None:
    """Under those in which rule of thumb wins a deal: under the others, nobody can do worse."""
    totals: Counter[str] = Counter()
    for seed in RULES_SEEDS:
        play = partial(seasons.simulate, deals=RANDOM_DEALS, rules=random_rules(seed))
        if simple := play("rule-of-thumb", executor=pool).wins:
            wins = {name: play(name, executor=pool).wins for name in ("quick-coach", "coach")}
            totals.update(wins | {"rule-of-thumb": simple, "games": len(RANDOM_DEALS)})
            if min(wins.values()) < simple:
                print(f"Behind rule of thumb's {simple} with seed {seed}: {wins}", flush=True)
    print(f"Random rules: {dict(totals)}", flush=True)


def coach_with(budget: int, view: View) -> tuple[Move, ...] | None:
    return complete(Coach(view, budget).plan()).moves or None


def compare_budgets(pool: Executor) -> None:
    for budget in BUDGETS:
        deals = range(1, BUDGET_DEALS + 1)
        result = seasons.simulate(partial(coach_with, budget), deals, executor=pool)
        print(f"Budget {budget}: {result.wins} of {BUDGET_DEALS}", flush=True)
    wins = sum(game.won for game in study.played("coach").outcomes[:BUDGET_DEALS])
    print(f"Budget {COACH_BUDGET}: {wins} of {BUDGET_DEALS}, from the saved study")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.rule_study", description=__doc__)
    parser.add_argument("--jobs", type=int, default=1)
    with ProcessPoolExecutor(parser.parse_args().jobs) as pool:
        compare_rules(pool)
        compare_random_rules(pool)
        compare_budgets(pool)


if __name__ == "__main__":
    main()
