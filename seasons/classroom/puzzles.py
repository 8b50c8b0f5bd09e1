"""Positions to try things on: puzzles that can be thought through, and moments of real games."""

from __future__ import annotations

from functools import cache
from random import Random

from seasons.analysis.simulation.games import play_out
from seasons.analysis.simulation.strategies import rule_of_thumb
from seasons.engine import DECK, SUITS, Game, Position, Rules, SeasonsError
from seasons.words.sentences import quoted


def puzzle(number: int, cards: int = 10, stock: int | None = None, piles: int = 2) -> Position:
    """The end of a game with no moving back and one card to a pile. A number is always the same.

    `cards` are not yet home: one on each pile, `stock` of them in the stock (by default all the
    others), and the rest in the waste.
    """
    rules = Rules(piles=piles, build=False, move_back=False)
    if not isinstance(number, int):
        raise SeasonsError(f"a puzzle's number is a whole number, not {quoted(number)}")
    if not isinstance(cards, int) or not piles <= cards <= 24:
        raise SeasonsError(f"cards cannot be {quoted(cards)}: choose from {piles} to 24")
    stock = cards - piles if stock is None else stock
    if not isinstance(stock, int) or not 0 <= stock <= cards - piles:
        raise SeasonsError(f"stock cannot be {quoted(stock)}: choose from 0 to {cards - piles}")

    chance = Random(number).random  # The only method whose sequence Python promises to keep.
    foundations = [[card for card in DECK if card.suit == suit] for suit in SUITS]
    hearts, spades = foundations[2:]  # With only two suits in play, cards get in each other's way.
    out = []
    for _ in range(cards):
        suit = hearts if len(spades) == 1 or (chance() < 0.5 and len(hearts) > 1) else spades
        out.append(suit.pop())
    out.sort(key=lambda _: chance())
    return Position(
        rules=rules,
        base_rank=1,
        tableau=tuple((card,) for card in out[:piles]),
        foundations=tuple(map(tuple, foundations)),
        waste=tuple(out[piles + stock :]),
        redeals_left=0,
        stock=tuple(out[piles : piles + stock]),
    )


@cache
def sample_positions() -> tuple[Position, ...]:
    """Positions from six games. Those with the fewest cards to look at come first."""
    positions = [position for deal in range(1, 7) for position in _positions_of(sample_game(deal))]
    return tuple(sorted(positions, key=lambda p: len(p.waste) + sum(map(len, p.tableau))))


def unseen_positions(dice: Random) -> list[Position]:
    """Like the samples, from a game that nobody has prepared for."""
    return _positions_of(sample_game(unseen_deal(dice)))


def unseen_deal(dice: Random) -> int:
    return dice.randrange(10**6, 10**9)


def sample_game(deal: int) -> Game:
    play_out(rule_of_thumb, game := Game(deal))
    return game


def _positions_of(game: Game) -> list[Position]:
    return [position for position in game.positions[::-3] if not position.won]
