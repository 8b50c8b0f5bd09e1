"""Every student's strategy on the same fresh deals, beside the built-in players."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import comb
from random import SystemRandom
from typing import NamedTuple

from seasons.analysis.simulation import strategies, wilson
from seasons.analysis.simulation.games import play_out
from seasons.classroom import goals
from seasons.classroom.marking.deliveries import Submission
from seasons.classroom.marking.judge import MOST_RUNS, NotebookRun, carried_out, handles_of
from seasons.classroom.marking.marks import who
from seasons.classroom.marking.orders import NeedsPython, PythonEndedError
from seasons.classroom.projects import AGENTS
from seasons.classroom.tester import (
    BorrowingError,
    ClockError,
    NoMarkError,
    NotStartedError,
    Tester,
    WrongAnswerError,
)
from seasons.engine import Game, SeasonsError
from seasons.formats.links import to_link

STRATEGIES = (*AGENTS, "champion", "my_player")
"""The projects' and lesson 4's, the more ambitious first."""
BUILT_IN = ("greedy", "rule-of-thumb", "quick-coach")
MAX_DEALS = 1000
STALL_LIMIT = 60.0
"""The time limit, in seconds."""
_PRACTICE_DEALS = (1, 2, 3)


class Played(NamedTuple):
    won: bool
    link: str
    """The game at its start, with its moves ready to be redone."""
    fault: str = ""
    """Why the deal was forfeited."""


@dataclass
class Entry:
    player: str
    strategy: str = ""
    file: str = ""
    """Empty for a built-in player."""
    games: dict[int, Played] = field(default_factory=dict)
    absence: str = ""
    """Why it did not play at all."""

    @property
    def wins(self) -> int:
        return sum(game.won for game in self.games.values())

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.wins, len(self.games))


class Standing(NamedTuple):
    entry: Entry
    place: int
    shared: bool
    """Whether others have as many wins, and so the same place."""
    in_reach: bool
    """Whether luck could explain its gap to the first place."""


def fresh_deals(count: int) -> range:
    """Deals that nobody can have tuned a player on."""
    if not 1 <= count <= MAX_DEALS:
        raise SeasonsError(f"a tournament has from 1 to {MAX_DEALS:,} deals")
    first = SystemRandom().randrange(10**6, 10**9)
    return range(first, first + count)


def built_in_entry(name: str, deals: Sequence[int]) -> Entry:
    entry = Entry(name.replace("-", "_"), "built in")
    for deal in deals:
        outcome = play_out(strategies.named(name), game := Game(deal))
        entry.games[deal] = Played(outcome.won, _link_to_start(game))
    return entry


def students_entry(
    work: Submission, deals: Sequence[int], names: Sequence[str] = STRATEGIES
) -> NeedsPython[Entry]:
    """A deal that crashes or stalls Python is lost, and a new Python takes up the rest."""
    entry = Entry(who(work.typed_name, work.origin) or work.file, file=work.file)
    missing = f"it has no finished {' or '.join(names)}"
    if tuple(names) == STRATEGIES:
        missing = "it has no finished champion or my_player, and no project's agent"
    entry.absence = work.problem or missing
    if not any(re.search(rf"\b{re.escape(name)}\b", cell) for name in names for cell in work.cells):
        return entry
    notebook = NotebookRun(work, STALL_LIMIT)
    for _ in range(MOST_RUNS):
        try:
            if (yield from notebook.run()):
                if notebook.student:
                    entry.player = who(notebook.student, work.origin)
                handles = yield from handles_of(names, as_checked=False)
                yield from carried_out(_take_part(entry, handles, deals))
                break
            entry.absence = notebook.doubts[-1]
        except PythonEndedError as end:
            fault = f"it {end}"
        except ClockError:
            fault = "it was stopped by the time limit"
        else:
            continue
        if not entry.strategy:
            entry.absence = fault
        elif left := [deal for deal in deals if deal not in entry.games]:
            entry.games[left[0]] = _forfeit(left[0], fault)
    if entry.strategy:
        unplayed = f"not played: it had stalled or crashed {MOST_RUNS} times"
        entry.games = {deal: entry.games.get(deal) or _forfeit(deal, unplayed) for deal in deals}
        entry.absence = ""
    return entry


async def _take_part(entry: Entry, handles: dict[str, list[int]], deals: Sequence[int]) -> None:
    testers = {name: Tester(name, handle) for name, [handle, *_] in handles.items()}
    for tester in testers.values():
        tester.hidden = True
        tester.forbid_borrowing()
    if not entry.strategy:
        await _choose_strategy(entry, testers)
    if entry.strategy in testers:
        for deal in [deal for deal in deals if deal not in entry.games]:
            game, fault = Game(deal), ""
            try:
                await goals.play(testers[entry.strategy], game)
            except ClockError:
                raise
            except (WrongAnswerError, NoMarkError, NotStartedError) as error:
                fault = str(error)[:300] or "it returned its three dots"
            entry.games[deal] = Played(game.won and not fault, _link_to_start(game), fault)


async def _choose_strategy(entry: Entry, testers: dict[str, Tester]) -> None:
    """The first that gets through a practice deal and makes a move, or else the last begun."""
    begun = ""
    for name, tester in testers.items():
        is_last = name == list(testers)[-1]
        try:
            for game in map(Game, _PRACTICE_DEALS[:1] if is_last else _PRACTICE_DEALS):
                try:
                    await goals.play(tester, game)
                except BorrowingError:
                    raise
                except (WrongAnswerError, NoMarkError):
                    continue
                if game.moves:
                    entry.strategy = name
                    return
        except BorrowingError as error:
            entry.absence = f"{name} leaves its moves to {error.what}"
        except NotStartedError:
            pass
        else:
            begun = name
    entry.strategy = begun


def _link_to_start(game: Game) -> str:
    start = game.copy()
    while start.moves:
        start.undo()
    return to_link(start)


def _forfeit(deal: int, fault: str) -> Played:
    return Played(False, to_link(Game(deal)), fault)


def standings(entries: Sequence[Entry]) -> Iterator[Standing]:
    ranked = sorted((entry for entry in entries if entry.games), key=lambda entry: -entry.wins)
    wins = [entry.wins for entry in ranked]
    for entry in ranked:
        leaders = ranked[: wins.count(wins[0])]
        in_reach = any(_fluke_chance(leader, entry) >= 0.05 for leader in leaders)
        yield Standing(entry, wins.index(entry.wins) + 1, wins.count(entry.wins) > 1, in_reach)


def _fluke_chance(first: Entry, second: Entry) -> float:
    """The sign test of lesson 5, on the deals that only one of them won."""
    gains = [game.won - second.games[deal].won for deal, game in first.games.items()]
    ahead, behind = gains.count(1), gains.count(-1)
    as_uneven = sum(comb(ahead + behind, count) for count in range(min(ahead, behind) + 1))
    return min(1.0, 2 * as_uneven / (1 << (ahead + behind)))
