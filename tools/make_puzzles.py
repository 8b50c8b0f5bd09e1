"""Find puzzles for the play page: python -m tools.make_puzzles --seed 1 --count 60

Each is an endgame of a numbered deal, with the stock used up. The solver wins it, and proves that
the obvious move, which is the one that `strategies.greedy` plays, loses. The same seed and the same
solver give the same puzzles. They are printed as lines for the end of puzzles.txt. Never change an
old line, since links and stored progress name a puzzle by its line.

Puzzles 1 to 60 came from the command above, and the rest from
`--seed 2 --count 240 --rules move_back=false`.
"""

import argparse
import random
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice
from math import inf
from typing import NamedTuple

from seasons import Game, Move, Position, Rules, solve, strategies
from seasons.analysis.simulation.games import with_progress
from seasons.engine import DRAW
from seasons.engine.rules import rules_from
from seasons.formats.links import deal_code, rules_code
from seasons.session.puzzles import GRADES, easy_finish

BUDGET = 1600
"""Small, so that a phone can repeat each proof while the player waits."""
MOST_DRAWN, MOST_IN_THE_WASTE = 14, 19
MOST_FROM_A_DEAL = 2
MOST_KEY_MOVES = dict(zip(GRADES, (6, 16, inf), strict=True))


class Found(NamedTuple):
    key_moves: int
    """How much of the solver's line must be played before rules of thumb can do the rest."""
    deal: int
    position: Position

    def __str__(self) -> str:
        grade = next(grade for grade, most in MOST_KEY_MOVES.items() if self.key_moves <= most)
        rules, code = rules_code(self.position.rules), deal_code(Game(self.position))
        return f"{grade} {self.deal} {rules} {code}"


def endgames(deal: int, rules: Rules) -> list[Position]:
    """Where a careful beginner ends up who, at some late draw, just turns all the other cards."""
    position, ends = Game(deal, rules).position, []
    while position.stock and (answer := strategies.rule_of_thumb(position.view())):
        if answer == DRAW and len(position.stock) <= MOST_DRAWN:
            ends.append(_after(position, [DRAW] * len(position.stock)))
        position = _after(position, answer if isinstance(answer, list) else [answer])
    return [end for end in dict.fromkeys(reversed(ends)) if len(end.waste) <= MOST_IN_THE_WASTE]


def traps(position: Position, win: Sequence[Move], seen: set[Position]) -> Iterator[Position]:
    """Follow a win, but play the obvious move whenever that does not spoil it."""
    while win and position.waste and position not in seen:
        seen.add(position)
        obvious = strategies.greedy(position.view())
        if obvious and obvious != win[0] and _is_for_good(position, obvious):
            result = solve(position.after(obvious), BUDGET)
            if result.verdict == "winnable":
                win = (obvious, *result.moves)
            elif result.verdict == "unwinnable":
                yield position
        position, win = position.after(win[0]), win[1:]


def _is_for_good(position: Position, move: Move) -> bool:
    """A move that can be taken back cannot lose."""
    return move.card == position.waste[-1] or not position.rules.move_back


def puzzles_in(deal: int, rules: Rules) -> Iterator[Found]:
    seen: set[Position] = set()
    wastes = set()  # Traps with the same waste are much the same puzzle.
    for endgame in endgames(deal, rules):
        if not (win := solve(endgame, BUDGET).moves):
            return  # Those that follow have had more cards turned, and are harder still.
        for position in traps(endgame, win, seen):
            if position.waste not in wastes and (count := key_moves(position)):
                wastes.add(position.waste)
                yield Found(count, deal, position)


def key_moves(position: Position) -> int | None:
    game = Game(position)
    game.play(*solve(position, BUDGET).moves)
    easy = (count for count, at in enumerate(game.positions) if easy_finish(at) is not None)
    return next(easy, None)


def _after(position: Position, moves: Sequence[Move]) -> Position:
    return reduce(Position.after, moves, position)


def find(seed: int, rules: Rules) -> Iterator[Found]:
    first = 1 + int(random.Random(seed).random() * 900_000)
    for deal in range(first, 10**20):
        yield from islice(puzzles_in(deal, rules), MOST_FROM_A_DEAL)


def main() -> None:
    parser = argparse.ArgumentParser(description="Print graded puzzles, the easiest first.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=60)
    parser.add_argument("--rules", type=rules_from, default=Rules())
    options = parser.parse_args()
    found = islice(find(options.seed, options.rules), options.count)
    puzzles = list(with_progress(found, options.count, "puzzles"))
    print(*sorted(puzzles, key=lambda puzzle: puzzle[:2]), sep="\n")


if __name__ == "__main__":
    main()
