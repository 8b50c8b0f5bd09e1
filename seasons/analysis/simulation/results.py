"""What a simulation found: how each deal ended, and the moves that were played."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from seasons.analysis.simulation import wilson
from seasons.analysis.simulation.referee import deal_in_brief
from seasons.engine import DECK, DRAW, REDEAL, Game, Position, Rules, SeasonsError
from seasons.engine.deals import Deal, Dealt, deal_from
from seasons.engine.rules import MAX_PILES
from seasons.words.sentences import counted

_MOVES = [DRAW, REDEAL, *(f"{c}-{to}" for c in DECK for to in ["F", *range(1, MAX_PILES + 1)])]
_CHARACTERS = {move: chr(code) for code, move in enumerate(_MOVES)}


class Outcome(NamedTuple):
    """How one deal ended."""

    deal: int | str | Position
    """The deal's number, its cards, or the position that it started from."""
    result: Literal["won", "resigned", "capped"]
    """A game that reaches the move cap is a loss, but often means a strategy going in circles."""
    moves: int
    cards_home: int
    """How many cards were on the foundations at the end."""

    @property
    def won(self) -> bool:
        return self.result == "won"


def as_in_outcome(deal: Dealt) -> int | str | Position:
    return " ".join(deal) if isinstance(deal, tuple) else deal


def packed_moves(game: Game) -> str:
    """A character for each move, so that a million games fit in memory."""
    return "".join(map(_CHARACTERS.__getitem__, game.moves))


class _Ended(Protocol):
    @property
    def result(self) -> str: ...


class WinCount:
    """The figures that follow from how some deals ended, whatever the game."""

    outcomes: tuple[_Ended, ...]

    @property
    def games(self) -> int:
        return len(self.outcomes)

    @property
    def wins(self) -> int:
        return sum(outcome.result == "won" for outcome in self.outcomes)

    @property
    def capped(self) -> int:
        """How many of the losses were games stopped at the move cap."""
        return sum(outcome.result == "capped" for outcome in self.outcomes)

    @property
    def rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval for the chance of winning a deal."""
        return wilson(self.wins, self.games)

    def _rate_in_words(self) -> str:
        low, high = self.interval
        return f"{self.rate:.1%} (95% interval {low:.1%} to {high:.1%})"


@dataclass(frozen=True, repr=False)
class Simulation(WinCount):
    """The outcomes of one strategy, in the order of the deals."""

    strategy: str
    rules: Rules
    outcomes: tuple[Outcome, ...]
    _played: tuple[str, ...] = field(default=(), compare=False)

    def game(self, deal: Deal | Outcome) -> Game:
        """The game that was played on one of the deals, at its end. Each call gives a new copy."""
        wanted = deal_from(deal.deal if isinstance(deal, Outcome) else deal, self.rules)
        if not self._played:
            raise SeasonsError("this result has no moves: call simulate to see the games")
        name = as_in_outcome(wanted)
        for outcome, played in zip(self.outcomes, self._played, strict=True):
            if outcome.deal == name:
                game = Game(wanted, self.rules)
                game.play(*(_MOVES[ord(character)] for character in played))
                return game
        raise SeasonsError(f"{deal_in_brief(wanted)} was not played in this simulation")

    def __repr__(self) -> str:
        capped = f"; {self.capped:,} reached the move cap" if self.capped else ""
        return (
            f"{self.strategy} won {self.wins:,} of {counted(self.games, 'deal')}: "
            f"{self._rate_in_words()}{capped}"
        )
