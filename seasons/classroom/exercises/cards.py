"""Lesson 1: cards and rules."""

from collections.abc import Iterator
from itertools import product
from random import Random

from seasons.classroom.tester import Tester
from seasons.engine import DECK, SUITS, Card, Rules
from seasons.engine.cards import card_of, rank_above
from seasons.engine.table import Pile, piles_build_down
from seasons.words.cards import a_rank

RANKS = range(1, 14)
_ENGINE_RULES = ("piles_build_down", "foundations_build_up", "wanted", "refusal", "legal_moves")


async def rank_after(tester: Tester) -> None:
    tester.forbid("rank_above", "rank_below")
    for rank in RANKS:
        after = rank_above(rank)
        await tester.expect([rank], after, f"After {a_rank(rank)} comes {a_rank(after)}.")


async def steps_up(tester: Tester) -> None:
    for steps, start in product(range(13), RANKS):
        way = " to ".join(str(rank_above(start, step)) for step in range(steps + 1))
        why = f"The way up is {way}." if steps else "You are there already."
        await tester.expect([start, rank_above(start, steps)], steps, why)


async def fits_on_pile(tester: Tester) -> None:
    tester.forbid(*_ENGINE_RULES)
    async for card, pile in tester.cases(_pile_cases(), _other_piles):
        await _expect_fit(tester, Rules(), card, pile)


async def fits_on_foundation(tester: Tester) -> None:
    tester.forbid(*_ENGINE_RULES)
    shown = list(product((0, 1, 2, 12), "HC", (1, 5, 12, 13), DECK))
    async for height, suit, base, card in tester.cases(shown, _other_foundations):
        foundation = tuple(card_of(rank_above(base, step), suit) for step in range(height))
        wanted = card_of(rank_above(base, height), suit if height else card.suit)
        why = f"It wants {wanted}." if height else f"An empty one wants {a_rank(base)}."
        if card not in foundation:
            await tester.expect([card, foundation, base], card == wanted, why)


async def fits_under_rules(tester: Tester) -> None:
    tester.forbid(*_ENGINE_RULES)
    every = [Rules(wrap=wrap, build=build) for wrap, build in product((True, False), repeat=2)]
    shown = list(product(every, _pile_cases()))
    async for rules, case in tester.cases(shown, lambda dice: product(every, _other_piles(dice))):
        await _expect_fit(tester, rules, *case, rules)


def _pile_cases() -> list[tuple[Card, Pile]]:
    singles = [(card_of(rank, "H"),) for rank in RANKS]
    pairs = [(card_of(rank_above(top.rank), "C"), top) for (top,) in singles]
    piles: list[Pile] = [(), *singles, *pairs, (Card("9S"), Card("8D"), Card("7C"))]
    cards = [*DECK[26:], *DECK[:26]]
    return [(card, pile) for pile in piles for card in cards if card not in pile]


def _other_piles(dice: Random) -> Iterator[tuple[Card, Pile]]:
    for rank in RANKS:
        steps = range(dice.randint(0, 5), -1, -1)
        pile = tuple(card_of(rank_above(rank, step), dice.choice(SUITS)) for step in steps)
        for card in [card_of(rank_above(rank, -1), dice.choice(SUITS)), *dice.sample(DECK, 2)]:
            if card not in pile:
                yield card, pile


def _other_foundations(dice: Random) -> Iterator[tuple[int, str, int, Card]]:
    for base, suit in product(RANKS, SUITS):
        height = dice.randint(0, 12)
        yield height, suit, base, card_of(rank_above(base, height), suit)
        yield height, suit, base, dice.choice(DECK)


async def _expect_fit(tester: Tester, rules: Rules, card: Card, pile: Pile, *more: object) -> None:
    problem = piles_build_down(rules, card, pile)
    allowed = f"{card} is one rank below {pile[-1]}" if pile else "Any card may fill a space"
    await tester.expect([card, pile, *more], problem is None, f"{problem or allowed}.")


IN_ORDER = [rank_after, steps_up, fits_on_pile, fits_on_foundation, fits_under_rules]
