"""Strategies, and playing them over many deals: start with `games`.

Here is how sure a count of wins is: 95% intervals for one rate, and for the gap between two.
"""

from math import sqrt

_Z = 1.959964
"""95% of a bell curve lies within this many standard deviations of its middle."""


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval, which stays sensible near 0 and 1 and for small samples."""
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return (middle - reach if wins else 0.0, middle + reach if wins < games else 1.0)


def paired(only_first: int, only_second: int, games: int) -> tuple[float, float]:
    """The 95% interval for one rate minus another, from the deals that only one player won.

    This is Tango's score interval (Statistics in Medicine, 1998), which is to pairs what Wilson's
    is to one rate: it holds every difference that the counts do not rule out.
    """
    return -_highest(only_second, only_first, games), _highest(only_first, only_second, games)


def _highest(ahead: int, behind: int, games: int) -> float:
    allowed, too_high = (ahead - behind) / games, 1.0
    for _ in range(50):
        gap = (allowed + too_high) / 2
        # The likeliest share of deals that only the second wins, if the true difference is `gap`.
        b = (2 * games - ahead + behind) * gap - ahead - behind
        share = (sqrt(max(0, b * b + 8 * games * behind * gap * (1 - gap))) - b) / (4 * games)
        variance = games * (2 * share + gap * (1 - gap))
        if (ahead - behind - games * gap) ** 2 <= _Z**2 * variance:
            allowed = gap
        else:
            too_high = gap
    return allowed
