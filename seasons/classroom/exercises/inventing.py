"""Lesson 8: invent a game."""

from collections.abc import Callable
from itertools import permutations
from random import Random

from seasons.classroom.tester import Tester
from seasons.classroom.values import Given, Opaque
from seasons.engine import DECK, Card
from seasons.engine.cards import rank_above
from seasons.words.sentences import counted

Rule = Callable[[Card, Card], bool]

_PAIRS = list(permutations(DECK, 2))


def one_down(card: Card, top: Card) -> bool:
    return rank_above(card.rank) == top.rank


def _neighbours(card: Card, top: Card) -> bool:
    return one_down(card, top) or one_down(top, card)


def _alternating(card: Card, top: Card) -> bool:
    return one_down(card, top) and card.colour != top.colour


def _level_or_down(card: Card, top: Card) -> bool:
    return one_down(card, top) or card.rank == top.rank


_MET_IN_THE_LESSON = (one_down, _neighbours, _alternating, _level_or_down)


def any_lower(card: Card, top: Card) -> bool:
    return card.rank < top.rank


def anything(card: Card, top: Card) -> bool:
    return True


def _given(rule: Rule) -> Given:
    fitting = {str(top): [str(card) for card in DECK if rule(card, top)] for top in DECK}
    return Given(rule.__name__, "rule", fitting)


def _other_rules(dice: Random) -> list[Rule]:
    fitting = set(dice.sample(_PAIRS, dice.randint(300, 2000)))

    def new_rule(card: Card, top: Card) -> bool:
        return (card, top) in fitting

    return [new_rule]


async def alternate_colours(tester: Tester) -> None:
    for card, top in _PAIRS:
        steps = "is" if one_down(card, top) else "is not"
        why = f"{card} {steps} one rank below {top}, and it is {card.colour} on {top.colour}."
        await tester.expect([card, top], _alternating(card, top), why)


async def up_or_down(tester: Tester) -> None:
    for card, top in _PAIRS:
        are = "are" if _neighbours(card, top) else "are not"
        why = f"Their ranks {are} next to each other on the circle."
        await tester.expect([card, top], _neighbours(card, top), why)


async def share_that_fit(tester: Tester) -> None:
    shown: list[Rule] = [anything, one_down, any_lower]
    async for rule in tester.cases(shown, _other_rules):
        count = sum(rule(*pair) for pair in _PAIRS)
        why = f"{count:,} of the {len(_PAIRS):,} pairs of different cards fit."
        await tester.expect([_given(rule)], count / len(_PAIRS), why)


async def my_rule(tester: Tester) -> str:
    fitting = set()
    async for pair, answer in tester.answers(_PAIRS):
        if not isinstance(answer, int) or answer not in (True, False):
            tester.wrong(answer, "True or False")
        fitting |= {pair} if answer else set()
    async for pair, answer in tester.answers(reversed(_PAIRS)):
        if bool(answer) != (pair in fitting):
            tester.fail(
                f"returned {pair in fitting} once, and then {pair not in fitting}. A rule must "
                "always give the same answer for the same two cards, so leave chance out of it."
            )
    await tester.forbid_dead_conditions(_PAIRS)
    if len(fitting) in (0, len(_PAIRS)):
        tester.reject(f"gives every pair the same answer, {bool(fitting)}. Let it choose.")
    if any(fitting == {pair for pair in _PAIRS if known(*pair)} for known in _MET_IN_THE_LESSON):
        tester.reject("is a rule that we have already. Make up a new one.")
    return f"That is a new game: {counted(len(fitting), 'pair')} of {len(_PAIRS):,} fit."


async def upside_down(tester: Tester) -> None:
    shown: list[Rule] = [one_down, any_lower]
    async for rule in tester.cases(shown, _other_rules):
        turned = await tester.call(_given(rule))
        if not (isinstance(turned, Opaque) and turned.is_function):
            tester.wrong(turned, "a function", "Return the inner function, with no brackets.")
        inner = turned, f"upside_down({rule.__name__})"
        async for (card, top), answer in tester.answers(_PAIRS[::7], inner):
            if answer is not rule(top, card):
                tester.wrong(answer, str(rule(top, card)), f"Ask whether {top} fits on {card}.")


IN_ORDER = [alternate_colours, up_or_down, share_that_fit, my_rule, upside_down]
