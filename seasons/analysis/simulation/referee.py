"""Asking a strategy for its moves, and holding it to the rules and the clock."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random
from traceback import walk_tb

from seasons.engine import Game, Move, Position, SeasonsError, View
from seasons.engine.deals import Dealt
from seasons.watchdog import OutOfTime, Watchdog, is_ours
from seasons.words.sentences import quoted

Strategy = Callable[[View], str | Sequence[str] | None]
"""A function from what the player knows to a move, a list of moves, or None to resign."""

TIME_LIMIT = 5.0
"""Seconds for one answer. A strategy that needs longer is nearly always in an endless loop."""

DICE = Random()
"""For the built-in players: other threads, such as Dask's, may draw on the `random` module."""


class StrategyError(SeasonsError):
    """A strategy raised an exception, never answered, or broke the rules."""

    def __init__(self, message: str, game: Game | None = None) -> None:
        super().__init__(message)
        self.game = game
        """The game, stopped just before the fault."""


def next_moves(
    strategy: Strategy, game: Game, time_limit: float | None = TIME_LIMIT
) -> tuple[Move, ...]:
    """The legal moves that a strategy plays next; none if it resigns or the game is won.

    The strategy is given a `View`, and the game is left as it was.
    """
    trial = game.copy()
    with watchdog_for(strategy, time_limit).on_duty() as watchdog:
        return () if trial.won else take_turn(strategy, trial, watchdog)


def watchdog_for(strategy: Strategy, time_limit: float | None) -> Watchdog:
    if not callable(strategy):
        raise SeasonsError(
            f"a strategy is a function that takes a View, not {quoted(strategy)}; "
            "give the function's name, with no brackets after it"
        )
    if time_limit is not None and not (isinstance(time_limit, int | float) and time_limit > 0):
        raise SeasonsError(f"time_limit cannot be {quoted(time_limit)}: choose seconds, or None")
    built_in = hasattr(strategy, "__code__") and is_ours(strategy.__code__)
    return Watchdog(None if built_in else time_limit)


def take_turn(strategy: Strategy, game: Game, watchdog: Watchdog) -> tuple[Move, ...]:
    """Ask the strategy once, play its answer, and return the moves played."""
    try:
        answer = watchdog.call(strategy, game.view())
    except OutOfTime as stop:
        raise _blame(
            strategy,
            game,
            f"was still thinking after {watchdog.seconds:g} s{place_of(stop)}: "
            "look for a loop that never ends or a long wait, or raise time_limit",
        ) from None
    except (Exception, SystemExit) as error:
        raise _blame(strategy, game, f"raised {described(error)}") from error
    if answer is None:
        return ()
    texts = [answer] if isinstance(answer, str) else answer
    if not isinstance(texts, list | tuple) or not texts:
        advice = "its .moves" if hasattr(answer, "moves") else "a move, a list of moves, or None"
        raise _blame(strategy, game, f"returned {quoted(answer)}: return {advice}")
    for text in texts:
        try:
            game.play(text)
        except SeasonsError as error:
            raise _blame(strategy, game, f"tried {quoted(text)}, but {error}") from None
    return tuple(Move(text) for text in texts)


def deal_in_brief(deal: Dealt) -> str:
    """Enough to tell it from other deals in a message."""
    if isinstance(deal, Position):
        return f"the position {' / '.join(' '.join(pile) or '--' for pile in deal.tableau)}"
    return f"deal {deal}" if isinstance(deal, int) else f"deal {' '.join(deal[:6])} ..."


def name_of(strategy: object) -> str:
    function = getattr(strategy, "func", strategy)  # It may be a functools.partial.
    name = getattr(function, "__name__", type(function).__name__)
    return "the strategy" if name == "<lambda>" else str(name)


def described(error: BaseException, file: str | None = None) -> str:
    """An exception on one line, with where it happened."""
    words = " ".join(str(error).split())[:200]
    return f"{type(error).__name__}{place_of(error, file)}{': ' if words else ''}{words}"


def place_of(error: BaseException, file: str | None = None) -> str:
    """The last line reached in a file: by default, the file of the function that we called."""
    steps = [(frame.f_code, line) for frame, line in walk_tb(error.__traceback__)]
    file = file or next((code.co_filename for code, _ in steps if not is_ours(code)), None)
    for code, line in reversed(steps):
        if code.co_filename == file:
            return f" at line {line}" + ("" if "<" in code.co_name else f", in {code.co_name}")
    return ""


def _blame(strategy: Strategy, game: Game, fault: str) -> StrategyError:
    where = f"{deal_in_brief(game.deal)}, move {len(game.moves) + 1}"
    return StrategyError(f"{where}: {name_of(strategy)} {fault}", game.copy())
