"""The constants that turn an estimate into a win chance, fitted to games of the real coach."""

import random
from collections.abc import Callable, Iterator, Sequence
from hashlib import sha256
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import numpy as np

from seasons import Game, Rules
from seasons.analysis.coach.coach import Coach
from seasons.analysis.coach.corners import first_pass_facts
from seasons.analysis.coach.planner import Planner
from seasons.analysis.coach.turn_search import LEAST_SEARCH
from seasons.analysis.search.packed import Packed
from seasons.analysis.search.work import COACH_BUDGET, complete
from seasons.analysis.value import network
from seasons.analysis.value.points import rough_facts
from seasons.engine import DECK, PRESETS
from tools.training.journal import Numbers, kept
from tools.training.regression import fitted

GAMES_A_BATCH = 10
SHIPPED = Path(network.__file__).with_name("weights")


class Fit(NamedTuple):
    rules: Sequence[Rules]
    """They take turns."""
    games: int
    facts: Callable[[Planner, Packed], list[float] | None]
    """Of the end of a turn; None if its chance is not fitted."""
    budget: int = COACH_BUDGET
    prior: tuple[float, ...] = (0,)
    pull: tuple[float, ...] = (0.01,)
    """Towards the prior. It keeps the fit finite where no game is lost."""


def network_facts(planner: Planner, end: Packed) -> list[float]:
    """So the weights are a factor for the network's log-odds, and a number to add to them."""
    return [planner.log_odds_after_looking(end), 1]


def corners_facts(planner: Planner, end: Packed) -> list[float] | None:
    """Those of the first pass; and last, whether a later pass has seen no win yet."""
    facts = first_pass_facts(end)
    if not planner.knows_order:
        return [*facts, 0]
    return [0.0] * len(facts) + [1.0] if end.redeals else None


def points_facts(planner: Planner, end: Packed) -> list[float]:
    return rough_facts(planner.packing, end, planner.value(end))


OTHER_BUILDING = [
    Rules(fits="same-suit"),
    Rules(fits="same-colour"),
    Rules(fits="alternate-colours"),
    Rules(fits=lambda card, top: (card.rank - top.rank) % 13 in (1, 12)),
    Rules(fits=lambda card, top: card.suit == top.suit or card.rank == top.rank),
]
_AS_IT_IS, _FIRMLY = (1, 0), (100, 1)
FITS = {
    "corners": Fit([PRESETS["corners"]], 1000, corners_facts),
    "four-seasons-chance": Fit([Rules()], 1000, network_facts, prior=_AS_IT_IS, pull=_FIRMLY),
    "czarina-chance": Fit([PRESETS["czarina"]], 1500, network_facts, prior=_AS_IT_IS, pull=_FIRMLY),
    "florentine-chance": Fit(
        [PRESETS["florentine"]], 500, network_facts, prior=_AS_IT_IS, pull=_FIRMLY
    ),
    "draw-two-chance": Fit([Rules(draw=2)], 500, network_facts, prior=_AS_IT_IS, pull=_FIRMLY),
    # On a larger budget, the constants that are being fitted would decide how long it searches.
    "points-chance": Fit(OTHER_BUILDING, 300, points_facts, budget=LEAST_SEARCH),
}


def batch(name: str, seed: int, weights: Path, journal: Path, number: int) -> Numbers:
    """A row for each turn of a few games: its facts, and last whether the game was won.

    The games are played with the networks in `weights`, or the shipped ones where it has none.
    """
    fit = FITS[name]
    file = f"{network.weights_name(fit.rules[0])}.bin"
    data = (weights / file if (weights / file).exists() else SHIPPED / file).read_bytes()
    loaded, dice = network.Network(data), random.Random(f"{name} {seed} {number}")

    def play() -> Numbers:
        all_rules = islice(cycle(fit.rules), GAMES_A_BATCH)
        games = (Game(dice.sample(DECK, 52), rules) for rules in all_rules)
        with patch.object(network, "load_network", lambda _: loaded):
            return np.array([row for game in games for row in _rows(fit, game)], float)

    return kept(journal, (name, seed, number, sha256(data).hexdigest()), play)


def _rows(fit: Fit, game: Game) -> Iterator[list[float]]:
    rows = []
    while not game.won:
        coach = Coach(game.view(), fit.budget)
        choice = complete(coach.planner.choose_without_circles(coach.start))
        if not (moves := choice.turn.moves(coach.packing, coach.view)):
            break
        if not (choice.win or choice.turn.end.is_endgame):
            rows.append(fit.facts(coach.planner, choice.turn.end))
        game.play(*moves)
    return ([*facts, game.won] for facts in rows if facts)


def constants(name: str, batches: Sequence[Numbers]) -> tuple[float, ...]:
    fit, rows = FITS[name], np.concatenate(batches)
    weights = fitted(rows[:, :-1], rows[:, -1], np.array(fit.prior), np.array(fit.pull))
    return tuple(round(weight, 3) for weight in weights)
