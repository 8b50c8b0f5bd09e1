"""Playing somebody's own game: one deal with Undo, or many deals to count the wins."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import Any, Literal, NamedTuple

from seasons.analysis.simulation.games import listed, seeded, with_progress
from seasons.analysis.simulation.results import WinCount
from seasons.card_game.referee import GameCall, MistakeError, Referee, moves_to_try, refereeing
from seasons.card_game.rules import CardRules, PileMove, Piles, function_for, unknown_pile
from seasons.engine import IllegalMoveError, SeasonsError
from seasons.words.sentences import counted, quoted, say

Player = Callable[[Piles, list[PileMove]], Any]
"""It is given the table and the moves that are allowed, and returns one, or None to give up."""

MOST_MOVES = 1000
"""A simulated game of this many moves is a loss."""
_SECONDS_TO_THINK = 10.0


class RefusedError(IllegalMoveError):
    """The game's own `may_move` said no."""

    def __init__(self, message: str, call: GameCall) -> None:
        super().__init__(message)
        self.call = call


class _Moment(NamedTuple):
    move: PileMove | None
    """The one that led here."""
    table: Piles
    won: bool


class DealtGame:
    """One deal of a `CardGame`. A move that is refused, or goes wrong, changes nothing."""

    def __init__(self, rules: CardRules, number: int) -> None:
        self.rules, self.number = rules, number
        self.changed: Callable[[], None] = lambda: None
        self.failure: MistakeError | None = None
        """Why the game could not begin."""
        self._cursor = 0
        table: Piles = dict.fromkeys(rules.piles, ())
        won = False
        try:
            with refereeing(rules) as referee:
                table = referee.timed(referee.first_table, number)
                won = referee.timed(referee.is_won, table)
        except MistakeError as mistake:
            self.failure = mistake
        self._moments = [_Moment(None, table, won)]

    @property
    def table(self) -> Piles:
        return dict(self._moments[self._cursor].table)

    @property
    def tables(self) -> list[Piles]:
        """The deal, and the table after each move."""
        return [dict(moment.table) for moment in self._moments[: self._cursor + 1]]

    @property
    def won(self) -> bool:
        return self._moments[self._cursor].won

    @property
    def moves(self) -> list[PileMove]:
        return [move for move, *_ in self._moments[: self._cursor + 1] if move]

    @property
    def redo_moves(self) -> list[PileMove]:
        return [move for move, *_ in self._moments[self._cursor + 1 :] if move]

    def play(self, source: str, target: str) -> None:
        table, rules = self.table, self.rules
        for name in (source, target):
            if name not in rules.piles:
                raise SeasonsError(f"that move names {unknown_pile(name, rules.piles)}")
        if self.failure:
            raise self.failure
        if self.won:
            raise IllegalMoveError(say("the game is won, so there are no more moves"))
        if source == target or not table[source]:
            raise IllegalMoveError(say("a move takes a card from one pile to another"))
        with refereeing(rules) as referee:
            if not referee.timed(referee.allows, table, source, target):
                raise RefusedError(
                    say(
                        "this game allows no move from “{source}” to “{target}” now",
                        source=source,
                        target=target,
                    ),
                    GameCall("may_move", rules.may_move, (table, source, target)),
                )
            table = referee.timed(referee.next_table, table, source, target)
            won = referee.timed(referee.is_won, table)
        self._moments[self._cursor + 1 :] = [_Moment((source, target), table, won)]
        self.go_to(self._cursor + 1)

    def undo(self) -> None:
        self.go_to(max(0, self._cursor - 1))

    def redo(self) -> None:
        self.go_to(min(len(self._moments) - 1, self._cursor + 1))

    def go_to(self, count: int) -> None:
        """To the table after so many moves. The later ones can be redone."""
        if count not in range(len(self._moments)):
            raise SeasonsError(f"go_to takes 0 to {len(self._moments) - 1}, not {quoted(count)}")
        self._cursor = count
        self.changed()

    def options(self) -> tuple[list[PileMove], MistakeError | None]:
        """The moves that are allowed, and the first mistake in finding them, which spoils none."""
        table, allowed, mistakes = self.table, [], []

        def look(referee: Referee) -> None:
            for move in moves_to_try(table):
                try:
                    if referee.allows(table, *move):
                        allowed.append(move)
                except MistakeError as mistake:
                    mistakes.append(mistake)

        if self.won or self.failure:
            return [], self.failure
        try:
            with refereeing(self.rules) as referee:
                referee.timed(look, referee)
        except MistakeError as endless:
            return allowed, endless
        return allowed, next(iter(mistakes), None)

    def __repr__(self) -> str:
        return f"<{self.rules.name}, deal {self.number}, {counted(self._cursor, 'move')}>"


class Ending(NamedTuple):
    deal: int
    result: Literal["won", "stuck", "resigned", "capped"]
    moves: int


@dataclass(frozen=True, repr=False)
class Tally(WinCount):
    """How one player did at one game."""

    game: str
    player: str
    outcomes: tuple[Ending, ...]

    @property
    def won_deals(self) -> list[int]:
        return [outcome.deal for outcome in self.outcomes if outcome.result == "won"]

    def __repr__(self) -> str:
        capped = f"; {self.capped:,} lost by lasting {MOST_MOVES:,} moves" if self.capped else ""
        return (
            f"{self.player} won {self.wins:,} of {counted(self.games, 'deal')} of {self.game}: "
            f"{self._rate_in_words()}{capped}"
        )


def deal_numbers(deals: Iterable[int]) -> list[int]:
    dealt, _ = listed(deals, None)
    numbers = [deal for deal in dealt if isinstance(deal, int)]
    if len(numbers) < len(dealt):
        raise SeasonsError("a game of your own is dealt by number, such as 617")
    return numbers


def tally(rules: CardRules, deals: Iterable[int], player: Player | None = None) -> Tally:
    if callable(deals):
        raise SeasonsError("the deals come first, as in simulate(range(1, 101), player)")
    numbers = deal_numbers(deals)
    if player is not None:
        function_for("a player", player, ("table", "moves"))
    with refereeing(rules, _SECONDS_TO_THINK) as referee:
        each = with_progress(numbers, len(numbers), rules.name)
        outcomes = tuple(play_out(referee, number, player)[0] for number in each)
    name = "A random player" if player is None else getattr(player, "__name__", "Your player")
    return Tally(rules.name, name, outcomes)


def play_out(
    referee: Referee, number: int, player: Player | None, most_moves: int = MOST_MOVES
) -> tuple[Ending, Piles]:
    """How a deal ends, and its last table. That is the same every time."""
    dice, count = Random(number), 0
    known: dict[object, list[PileMove]] = {}  # Aimless play comes back to the same tables.

    def turn(table: Piles) -> Piles | Literal["won", "stuck", "resigned"]:
        if referee.is_won(table):
            return "won"
        if (key := tuple(table.values())) not in known:
            known[key] = referee.moves(table)
        if not (moves := known[key]):
            return "stuck"
        move = dice.choice(moves) if player is None else _choice(referee, player, table, moves)
        return "resigned" if move is None else referee.next_table(table, *move)

    try:
        table = referee.timed(referee.first_table, number)
        with seeded(f"game {number}"):
            for count in range(most_moves):
                outcome = referee.timed(turn, table)
                if isinstance(outcome, str):
                    return Ending(number, outcome, count), table
                table = outcome
    except MistakeError as mistake:
        where = f"Deal {number}, after {counted(count, 'move')}"
        raise MistakeError(f"{where}: {mistake}", mistake.call) from mistake.__cause__
    return Ending(number, "capped", most_moves), table


def _choice(
    referee: Referee, player: Player, table: Piles, moves: list[PileMove]
) -> PileMove | None:
    """A face-down pile is shown sorted, which tells nothing of its order."""
    seen = table | {name: tuple(sorted(table[name])) for name in referee.rules.face_down}
    answer = referee.ask("player", player, seen, list(moves))
    if answer is None:
        return None
    for move in moves:
        if answer in (move, list(move)):
            return move
    raise referee.mistake(
        f"returned {quoted(answer)}, which is not one of its moves, such as {moves[0]}."
    )
