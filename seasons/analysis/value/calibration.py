"""Turning an estimate from training into how often the coach really wins."""

from math import exp, log

from seasons.analysis.value.fitted import FITTED
from seasons.engine import PRESETS, Rules

NO_CORRECTION = (1.0, 0.0)
CORRECTIONS: dict[Rules, tuple[float, ...]] = {
    PRESETS["four-seasons"]: FITTED["four-seasons-chance"],
    Rules(move_back=False): NO_CORRECTION,
    PRESETS["czarina"]: FITTED["czarina-chance"],
    PRESETS["corners"]: NO_CORRECTION,
    PRESETS["florentine"]: FITTED["florentine-chance"],
    Rules(draw=2): FITTED["draw-two-chance"],
}
"""For each game that is measured, a factor for the log-odds and then a number to add to them."""


def is_calibrated(rules: Rules) -> bool:
    """Whether the win chances have been checked against real games under these rules."""
    return rules in CORRECTIONS


def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-max(-30, min(30, log_odds))))  # So 0 and 1 are kept for certainty.


def log_odds_of(chance: float) -> float:
    chance = min(max(chance, 1e-6), 1 - 1e-6)
    return log(chance / (1 - chance))


def win_chance(rules: Rules, log_odds: float) -> float:
    factor, edge = CORRECTIONS.get(rules, NO_CORRECTION)
    return logistic(factor * log_odds + edge)
