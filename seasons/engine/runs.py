"""Moving several cards of a pile together, by parking some of them in spaces on the way."""

from itertools import pairwise

from seasons.engine.cards import Card
from seasons.engine.errors import IllegalMoveError
from seasons.engine.moves import Move, to_pile
from seasons.engine.rules import Rules
from seasons.engine.table import Pile, Table, goes_to_another_pile, piles_build_down
from seasons.words.sentences import say, say_count


def run_moves(table: Table, card: Card, number: int) -> list[Move]:
    """The single moves that carry a card, with all the cards on it, to the numbered pile."""
    run = next((pile[pile.index(card) :] for pile in table.tableau if card in pile), (card,))
    spaces = [n for n, pile in enumerate(table.tableau, start=1) if not pile and n != number]
    if len(run) == 1:
        problem = table.refusal(f"{card}-{number}")
    else:
        problem = (
            goes_to_another_pile(table, card, number)
            or piles_build_down(table.rules, card, table.tableau[number - 1])
            or cards_must_fit_again(table.rules, run)
            or run_needs_spaces(run, len(spaces))
        )
    if problem:
        raise IllegalMoveError(problem)
    return _carry(run, number, spaces)


def cards_must_fit_again(rules: Rules, run: Pile) -> str | None:
    """In a position that was set up by hand, cards may lie where no move could put them."""
    for under, card in pairwise(run):
        if piles_build_down(rules, card, (under,)):
            return say(
                "{bottom} cannot take the cards on it along: {card} does not fit on {under}",
                bottom=run[0],
                card=card,
                under=under,
            )
    return None


def run_needs_spaces(run: Pile, spaces: int) -> str | None:
    needed = (len(run) - 1).bit_length()  # Each space doubles the run that can be carried.
    if spaces >= needed:
        return None
    there_are = say("there is none")
    if spaces:
        there_are = say_count("there is {count}", "there are {count}", spaces)
    return say_count(
        "cards move one at a time, so these {cards} need {count} spare space to pass through, "
        "and {there_are}",
        "cards move one at a time, so these {cards} need {count} spare spaces to pass through, "
        "and {there_are}",
        needed,
        cards=len(run),
        there_are=there_are,
    )


def _carry(run: Pile, target: int, spaces: list[int]) -> list[Move]:
    if len(run) == 1:
        return [to_pile(run[0], target)]
    parking, *others = spaces
    split = min(len(run) - 1, 2 ** len(others))
    bottom, top = run[:split], run[split:]
    return [
        *_carry(top, parking, others),
        *_carry(bottom, target, others),
        *_carry(top, target, others),
    ]
