"""Numbers as the coach says them. A percentage is true, or it is not shown.

An *estimate* ranks turns under any rules. It is a *chance* only where it has been held to real
games. Elsewhere no number is given, but what is proved is still said.
"""

from seasons.analysis.coach.turn_search import LAST_HOPE
from seasons.analysis.value.calibration import is_calibrated
from seasons.engine import Rules
from seasons.words.sentences import Sentence, say, say_count


def chance_of(rules: Rules, estimate: float) -> float | None:
    return estimate if is_calibrated(rules) else None


def points(chance: float) -> int:
    """Out of 100. A rounded 0 or 100 would claim more than the coach knows."""
    rounded = round(100 * chance)
    return rounded if chance in (0, 1) else min(99, max(1, rounded))


def percent(chance: float) -> Sentence:
    return say("{points}%", points=points(chance))


def prospects(estimate: float, *, calibrated: bool) -> Sentence | None:
    """How the game stands, if anything true can be said."""
    if estimate == 1:
        return say("A certain win")
    if estimate == 0:
        return say("A certain loss")
    if estimate == LAST_HOPE:
        return say("No win in sight")
    return say("Win chance {chance}", chance=percent(estimate)) if calibrated else None


_WORDS = {
    2: say("two"),
    3: say("three"),
    4: say("four"),
    5: say("five"),
    6: say("six"),
    7: say("seven"),
    8: say("eight"),
    9: say("nine"),
    10: say("ten"),
}
"""There is no "one", since it has a gender in other languages. Each template spells that out."""


def in_words(count: int) -> Sentence | int:
    return _WORDS.get(count, count)


def move_count(count: int) -> Sentence:
    return say_count("one move", "{number} moves", count, number=in_words(count))
