"""Sending deals to other processes in batches, and saying what went wrong there."""

import os
import pickle
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from typing import TypeVar

from seasons.analysis.simulation.referee import StrategyError, deal_in_brief
from seasons.engine import Game, Rules, SeasonsError
from seasons.engine.deals import Dealt
from seasons.words.sentences import quoted

T = TypeVar("T")


def farmed_out(
    executor: Executor, play: Callable[[Dealt], T], deals: Sequence[Dealt], rules: Rules
) -> Iterator[T]:
    """What `play` gives for each deal, in order."""
    size = min(1 + len(deals) // 100, 50)
    batches = [deals[start : start + size] for start in range(0, len(deals), size)]
    futures: list[Future[list[T]]] = []
    try:
        for batch in batches:
            futures.append(_submitted(executor, play, batch, is_first=not futures))
        for future in futures:
            yield from future.result()
    except BrokenExecutor as error:
        lost = [b for b, future in zip(batches, futures, strict=False) if future.exception()]
        raise _death(play, lost, rules) from error
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        # The strategy's own exceptions arrive as StrategyError, so this is the executor's.
        raise SeasonsError(
            f"the executor could not run the strategy ({error}); "
            "for other processes, define it with def at the top level of a module"
        ) from error
    finally:
        for future in futures:
            future.cancel()


def _submitted(
    executor: Executor, play: Callable[[Dealt], T], batch: Sequence[Dealt], is_first: bool
) -> Future[list[T]]:
    if isinstance(executor, type) or not hasattr(executor, "submit"):
        raise SeasonsError(
            f"executor cannot be {quoted(executor)}: give one such as "
            "concurrent.futures.ProcessPoolExecutor(4), or leave it out"
        )
    try:
        return executor.submit(_play_all, play, batch)
    except RuntimeError as error:
        if isinstance(error, BrokenExecutor) and not is_first:
            raise
        raise SeasonsError(f"the executor takes no more work ({error}): make a new one") from error


def _play_all(play: Callable[[Dealt], T], deals: Sequence[Dealt]) -> list[T]:
    return [play(deal) for deal in deals]


def _death(
    play: Callable[[Dealt], object], lost: list[Sequence[Dealt]], rules: Rules
) -> SeasonsError:
    """A broken pool fails all its work alike, so the deals that were under way are tried alone."""
    from concurrent.futures import ProcessPoolExecutor

    suspects = [deal for batch in lost[: 4 * (os.cpu_count() or 1)] for deal in batch]
    with ProcessPoolExecutor(1) as alone:
        for deal in suspects:
            if isinstance(alone.submit(play, deal).exception(), BrokenExecutor):
                return StrategyError(
                    f"{deal_in_brief(deal)}: the strategy's process died. It may have crashed, "
                    "ended itself or run out of memory, or another process cannot import it",
                    Game(deal, rules),
                )
    where = f" at {deal_in_brief(suspects[0])} or soon after" if suspects else ""
    return SeasonsError(f"one of the executor's processes died{where}, but not when tried again")
