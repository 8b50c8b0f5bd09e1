"""The solver: can this game be won? Unlike the coach, it looks at the order of the stock."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from seasons.analysis.search.best_first import Search, line_to
from seasons.analysis.search.findings import Findings, Verdict
from seasons.analysis.search.macros import single_moves
from seasons.analysis.search.packed import Line, Packed
from seasons.analysis.search.packing import Packing, packing_of
from seasons.analysis.search.turns import shorten
from seasons.analysis.search.work import SOLVER_BUDGET, Meter, Task, Work
from seasons.analysis.solver.beam import search_beams
from seasons.analysis.solver.proofs import prove_loss
from seasons.analysis.solver.rounds import Rounds
from seasons.analysis.solver.rule_of_thumb import win_by_rule_of_thumb
from seasons.analysis.solver.timetable import Timetable, has_timetable
from seasons.analysis.value.heuristics import BY_TIDINESS
from seasons.engine import Move, Position
from seasons.words.sentences import say, say_count

LATE = 10
"""With no more cards than this left to turn, a proof has a fair chance."""
BEAM_BUDGET = 10_000
"""Small beams win nine deals in ten, by short lines. Rounds do better on the rest."""
# How much of the budget, in percent, is gone after: seeking a win, a proof, and a win again.
EARLY_SHARES = (97, 98, 0)
LATE_SHARES = (15, 80, 90)


@dataclass(frozen=True)
class Solution:
    """What the solver found, by looking at the stock."""

    verdict: Verdict
    """"unwinnable" is a proof; "unknown" means only that the budget ran out."""
    moves: tuple[Move, ...]
    """A line that wins, if the verdict is "winnable"."""
    positions: int
    """How many positions were examined."""

    def add_to(self, findings: Findings, position: Position) -> None:
        if self.verdict == "winnable":
            findings.add_win(position, self.moves)
        elif self.verdict == "unwinnable":
            findings.add_loss(position)

    def __str__(self) -> str:
        found = {
            "winnable": say_count(
                "Winnable in {count:,} move", "Winnable in {count:,} moves", len(self.moves)
            ),
            "unwinnable": say("Unwinnable"),
            "unknown": say("Unknown: no win and no proof was found"),
        }[self.verdict]
        return say_count(
            "{found} (looked at the stock, and {count:,} position)",
            "{found} (looked at the stock, and {count:,} positions)",
            self.positions,
            found=found,
        )


def search_for_verdict(position: Position, budget: int = SOLVER_BUDGET) -> Work[Solution]:
    """The solver's own search. Before it gives up, it plays the game out by rule of thumb."""
    packing, meter = packing_of(position), Meter()
    packed = packing.pack(position)
    decide = _decide_by_timetable if has_timetable(packing, packed) else _decide
    verdict, line = yield from decide(packing, packed, meter, budget)
    if verdict == "unknown":
        playing = Task(win_by_rule_of_thumb(position, budget))
        for _ in playing:
            yield meter.positions
        if playing.result:
            return Solution("winnable", playing.result, meter.positions)
    line = yield from shorten(packing, packed, line, meter)
    return Solution(verdict, tuple(packing.unpack(position, line)), meter.positions)


def _decide_by_timetable(
    packing: Packing, packed: Packed, meter: Meter, budget: int
) -> Work[tuple[Verdict, Line]]:
    """Most wins yield to a narrow sweep, and most losses are soon exhausted."""
    timetable, width = Timetable(packing, packed, meter), 2
    while meter.positions < budget // 3 and width < budget:
        wins, line = yield from timetable.sweep(width, budget // 2)
        if wins:
            return "winnable", line
        width *= 4
    return (yield from timetable.exhaust(budget))


def _decide(
    packing: Packing, packed: Packed, meter: Meter, budget: int
) -> Work[tuple[Verdict, Line]]:
    """Take turns at looking for a win and for a proof. What one leaves unspent, the next gets."""
    late = len(packed.stock) + packed.redeals * len(packed.waste) <= LATE
    shares = LATE_SHARES if late else EARLY_SHARES
    first_win, proof, second_win = (budget * percent // 100 for percent in shares)
    seek = _beams_then_rounds if packing.builds and not late else search_beams
    if (line := (yield from seek(packing, packed, meter, first_win))) is not None:
        return "winnable", line
    if (yield from prove_loss(packing, packed, meter, proof)):
        return "unwinnable", ()
    if (line := (yield from search_beams(packing, packed, meter, second_win))) is not None:
        return "winnable", line
    # Last, every legal move. Nothing is left out, so to run out of positions is a proof too.
    search = Search(partial(single_moves, packing), BY_TIDINESS, meter)
    search.start(packed)
    yield from search.run(budget)
    if search.win:
        return "winnable", line_to(search.win)
    return "unwinnable" if search.exhausted else "unknown", ()


def _beams_then_rounds(
    packing: Packing, packed: Packed, meter: Meter, until: int
) -> Work[Line | None]:
    line = yield from search_beams(packing, packed, meter, min(until, BEAM_BUDGET))
    if line is None and until > BEAM_BUDGET:
        return (yield from Rounds(packing, packed, meter).run(until))
    return line
