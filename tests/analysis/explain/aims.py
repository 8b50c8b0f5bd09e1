"""Every template of a plan's aim and of its steps, with a check against where they end."""

from collections import Counter
from functools import reduce

from seasons import Card, Position
from seasons.words.sentences import Sentence

NUMBERS = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
seen = Counter()


def cards_in(phrase):
    return list(phrase.facts_like(Card))


def number_in(words):
    return words if isinstance(words, int) else NUMBERS.index(words.template) + 2


class Change:
    def __init__(self, start, moves):
        self.start, self.moves = start, [move for move in moves if move.card]
        self.end = reduce(Position.after, self.moves, start)
        self.top = start.waste[-1] if start.waste else None
        self.taken = start.waste[len(self.end.waste) :]
        self.sent = set(sum(self.end.foundations, ())) - set(sum(start.foundations, ()))
        self.freed = self.end.tableau.count(()) - start.tableau.count(())

    def puts(self, card, onto=None):
        pile = next(pile for pile in self.end.tableau if card in pile)
        return self.taken == (card,) and pile[: pile.index(card)][-1:] == (onto,) * bool(onto)

    def leaves(self, card):
        return card == self.top and not self.taken


AIMS = {
    "{Moves} to {goal}.": lambda c, moves: moves.facts["count"] == len(c.moves),
    "{first} and {second}": lambda c: True,
    "{First}, and {second}.": lambda c: not c.moves,
    "{Does}.": lambda c: not c.moves,
    "draw": lambda c: not c.moves,
    "turn the waste over": lambda c: not c.moves and not c.start.stock,
    "leave the {card}": Change.leaves,
    "win the game": lambda c: c.end.won,
    "put the {card} on the {onto}": Change.puts,
    "put the {card} in a space": Change.puts,
    "free a pile for the {card}": lambda c, card: c.puts(card) and c.start.rules.refill,
    "dig out the {card}": lambda c, card: c.taken[0] == card != c.top,
    "send it up": lambda c: c.taken[0] in c.sent,
    "send {cards} up": lambda c, cards: set(cards_in(cards)) == c.sent,
    "send {number} cards up": lambda c, number: number_in(number) == len(c.sent),
    "send the {card} and {number} more cards up": lambda c, card, number: (
        card in c.sent and number_in(number) == len(c.sent) - 1
    ),
    "free a pile": lambda c: c.freed == 1,
    "free {number} piles": lambda c, number: number_in(number) == c.freed,
    "refill the pile of the {card}": lambda c, card: (
        card == c.moves[-1].card and c.end.stock != c.start.stock
    ),
    "rearrange the piles": lambda c: c.moves and not c.taken and not c.sent and c.freed <= 0,
}


def height(change, card):
    return (card.rank - change.start.base_rank) % 13


def wait(change, card):
    return height(change, card) - len(change.start.foundations["CDHS".index(card.suit)])


def lands(change, card, onto=None):
    pile = next(pile for pile in change.end.tableau if card in pile)
    is_there = pile[: pile.index(card)][-1:] == (onto,) * bool(onto)
    return is_there and any(move.card == card for move in change.moves)


def covers_its_suit(change, card, under):
    beneath = change.start.waste[: change.start.waste.index(card)]
    return under in beneath and under.suit == card.suit and wait(change, under) < wait(change, card)


# Each is given the change that the step makes, and the change that it makes with all that follows.
STEPS = {
    "put the {card} on the {onto}": lambda c, _, card, onto: lands(c, card, onto),
    "put the {card} in a space": lambda c, _, card: lands(c, card),
    "dig out the {card}": lambda c, whole, card: card in whole.taken and card != c.top,
    "get the {card} out of the waste": lambda c, _, card: card in c.taken,
    "free a pile": lambda c, _: c.freed > 0,
    "free a pile for the {card}": lambda c, _, card: c.puts(card) and c.start.rules.refill,
    "send {cards} up": lambda c, _, cards: set(cards_in(cards)) <= c.sent,
    "send {number} cards up": lambda c, whole, number: (
        number_in(number) <= len(c.sent & whole.sent)
    ),
    "send the last cards up": lambda c, _: c.end.won,
    "refill the pile of the {card}": lambda c, _, card: c.end.stock != c.start.stock,
    "rearrange the piles": lambda c, _: not c.taken,
    "it is the next of its suit to go up": lambda c, _, card: not wait(c, card),
    "it is needed soon, so it must stay within reach": lambda c, _, card: (
        wait(c, card) <= 2 or height(c, card) <= 4
    ),
    "it covers the {under}, which has to go up first": lambda c, _, card, under: covers_its_suit(
        c, card, under
    ),
    "it can come out without costing a space": lambda c, _, card: c.freed >= 0,
    "you get a space straight back": lambda c, _: c.freed >= 0,
    "another space is still free": lambda c, _: () in c.end.tableau,
    "a space takes any card, and lets runs move": lambda c, _: () in c.end.tableau,
    "that makes room for the {card}": lambda c, whole, card: card in whole.taken,
    "that uncovers the {card}": lambda c, _, card: c.end.waste[-1] == card != c.top,
    "the {card} is next": lambda c, _, card: c.end.wanted(card.suit) == card,
    "that finishes the suit": lambda c, _: any(not c.end.wanted(card.suit) for card in c.sent),
    "that wins the game": lambda c, _: c.end.won,
    "that way {count} more coming card has a place": lambda c, _, count, coming: (
        count == len(coming) and set(coming) <= set(c.start.stock)
    ),
    "the coach judges that better": lambda c, _: True,  # It is the coach's plan.
}


def check_step(step, position, later):
    """For a step of cards' moves, which the `later` moves follow."""
    change, whole = Change(position, step.moves), Change(position, (*step.moves, *later))
    for words in step.text.facts["action"], step.text.facts["reason"]:
        if not STEPS[words.template](change, whole, **words.facts):
            raise AssertionError(f"{step} is false:\n{position}")
        seen[words.template] += 1


GOALS = {"goal", "first", "second", "does"}


def check(aim, start, moves):
    _check(aim, Change(start, moves))


def _check(sentence, change):
    assert isinstance(sentence, Sentence), f"{sentence!r} has no template"
    stated = {name: fact for name, fact in sentence.facts.items() if name not in GOALS}
    assert AIMS[sentence.template](change, **stated), f"{sentence!r} is false:\n{change.start}"
    seen[sentence.template] += 1
    for name in GOALS & set(sentence.facts):
        _check(sentence.facts[name], change)
