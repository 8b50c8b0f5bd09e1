"""Answers that must not depend on the Python that works them out. This also runs in Pyodide."""

import datetime
import sys

import seasons
from seasons.engine.deals import daily_deal

DEALS = [1, 617, 31999, 32000, 2**31, 2**32 + 1, 2**64, 10**20 - 1]
RULES = ["four-seasons", "czarina", "corners", "florentine", "piles=3 wrap=false move_back=false"]


def answers():
    found = {"platform": sys.platform, "decks": [list(seasons.Game(n).deck) for n in DEALS]}
    found["daily"] = [daily_deal(datetime.date(year, 3, 21)) for year in (2027, 2030, 2099)]
    for deal, rules in enumerate(RULES, start=2):
        game, steps = seasons.Game(deal, rules), []
        while len(steps) < 50 and (hint := seasons.hint(game, budget=30)):
            steps.append([list(hint.moves), list(hint.reasons), round(hint.estimate, 9)])
            if len(steps) in (1, 30, 45):
                result = seasons.solve(game, budget=2500)
                steps[-1] += [result.verdict, list(result.moves), result.positions]
            game.play(*hint.moves)
        found[rules] = steps
    found["whole budget"] = str(seasons.hint(seasons.Game(617)))
    return found
