"""Every template that the coach speaks with, and a check of its facts against the cards.

`check` fails on a false claim, on a template that has no check, and on words with no template.
"""

from seasons import Card, Move
from seasons.engine.table import piles_build_down
from seasons.words.sentences import Sentence
from tests.analysis.explain import aims
from tests.analysis.explain.aims import cards_in, seen


class Truth:
    """A move, and the coach's plan from the same position, which may start with it."""

    def __init__(self, before, move, plan):
        self.before, self.move, self.card, self.after = before, move, move.card, before.after(move)
        self.line = [before]
        for one in plan:
            self.line.append(self.line[-1].after(one))
        self.plan = list(zip(self.line, plan, self.line[1:], strict=False))
        self.best = next((at for at, one, _ in self.plan if one.card is None), self.line[-1])
        """Where the plan ends, before its draw."""
        self.top = before.waste[-1] if before.waste else None
        self.subject = self.card or self.top
        """The card that moves, or that a draw passes up."""
        self.spaces = before.tableau.count(())
        self.playable = {one.card for one in before.legal_moves()}

    def height(self, card):
        return (card.rank - self.before.base_rank) % 13

    def wait(self, card):
        return self.height(card) - len(self.before.foundations["CDHS".index(card.suit)])

    def under(self, table, card):
        """The cards under one in its pile or the waste; None if it is in neither."""
        piles = (*table.tableau, table.waste)
        return next((pile[: pile.index(card)] for pile in piles if card in pile), None)

    def lands(self, card, onto=None):
        return self.card == card and self.under(self.after, card)[-1:] == ((onto,) if onto else ())

    def is_home(self, table, card):
        return any(card in pile for pile in table.foundations)

    def fits(self, card, top):
        return card != top and not piles_build_down(self.before.rules, card, (top,))

    def planned(self, card, onto=None, up=False):
        """How many moves of the plan come before one that puts a card there."""
        for index, (_, move, after) in enumerate(self.plan):
            is_there = move.card == card and (move.pile is None) == up
            if is_there and (up or onto is None or self.under(after, card)[-1:] == (onto,)):
                return index
        return None

    def next_off_the_waste(self):
        """After this move, in the plan: how many moves come first, and the card."""
        for index, (before, move, after) in enumerate(self.plan):
            if move.card and after.waste != before.waste and (index or move != self.move):
                return index, before.waste[-1]
        return None, None

    def frees_later(self):
        return any(
            move.card and (move.card,) in before.tableau for before, move, _ in self.plan[1:]
        )

    def has_place(self, table, card):
        is_next = table.wanted(card.suit) == card
        return is_next or any(self.fits(card, pile[-1]) for pile in table.tableau if pile)

    @property
    def played(self):
        """The table after the move, without the card that a draw shows."""
        return self.after if self.card else self.before


def goes_up(t, card):
    return t.card == card and t.is_home(t.after, card)


def comes_back(t, card, onto=None):
    return t.is_home(t.before, card) and t.lands(card, onto)


def leaves_the_waste(t, card, onto=None):
    return card == t.top and t.lands(card, onto)


def covers(t, card, other, onto=None, up=False):
    is_first = t.planned(other, onto, up) < t.next_off_the_waste()[0]
    return card == t.card and other in t.under(t.after, card) and is_first


def frees_a_pile(t):
    return (t.card,) in t.before.tableau and () in t.after.tableau


def uncovers(t, card):
    return t.under(t.before, t.card)[-1] == card


def lets_leave(t, card):
    return card in t.before.waste and card not in t.line[-1].waste


def lets_go_up(t, card):
    return card != t.card and t.planned(card, up=True)


def is_kept(t, card):
    t.subject = card  # What follows is about this card.
    return card in t.played.waste and card not in t.best.waste


def wait_after(t, card):
    return t.height(card) - len(t.played.foundations["CDHS".index(card.suit)])


def lies_over_its_suit(t, card, under):
    is_earlier = under.suit == card.suit and t.height(under) < t.height(card)
    return is_earlier and card in t.before.waste and under in t.under(t.before, card)


def is_shut_out(t, card):
    return t.has_place(t.best, card) and not t.has_place(t.played, card)


def newly_covers(t, under):
    return under in t.under(t.after, t.card) and under not in (t.under(t.best, t.card) or ())


def spaces(table):
    return table.tableau.count(())


def has_no_place(t, card):
    return t.card is None and card == t.top and card not in t.playable


def move_named(position, option):
    """The legal move that some words stand for."""
    named = {"draw": "draw", "turn the waste over": "redeal"}.get(option.template)
    if named:
        return Move(named)
    card, onto = cards_in(option)[0], option.facts.get("onto")
    tops = [pile[-1] if pile else None for pile in position.tableau]
    return Move(f"{card}-F" if "cards" in option.facts else f"{card}-{tops.index(onto) + 1}")


def comes_first(t, first, card):
    """The better turn makes this very move too, and that other before it."""
    lands = t.under(t.after, card)
    at = t.planned(card, lands[-1] if lands else None, up=lands is None)
    moved = cards_in(first)[0]
    return card == t.card and moved in [move.card for _, move, _ in t.plan[: at or len(t.plan)]]


def about(t, card):
    t.subject = card  # What follows is about this card.
    return True


CLAIMS = {
    # What the move is
    "sends the {card} to its foundation": goes_up,
    "sends the {card} back to its foundation": goes_up,
    "brings the {card} back onto the {onto}": comes_back,
    "plays the {card} from the waste onto the {onto}": leaves_the_waste,
    "plays the {card} from the waste into a space": leaves_the_waste,
    "parks the {card} in a space": lambda t, card: t.lands(card) and card != t.top,
    "puts the {card} on the {onto}": Truth.lands,
    "puts the {card} back on the {onto}": Truth.lands,
    "brings the {card} back into a space": comes_back,
    "draws": lambda t: t.move == "draw",
    "turns the waste over": lambda t: t.move == "redeal",
    "Fills the last foundation, and wins the game.": lambda t: t.after.won,
    # What it does at once
    "{Does}, which frees a pile.": frees_a_pile,
    "{Does}, which frees a pile for the {card}.": lambda t, card: (
        frees_a_pile(t) and not t.spaces and t.next_off_the_waste() == (1, card)
    ),
    "{Does}, which uncovers the {card}.": uncovers,
    "{Does}, which uncovers the {onto} for the {card}.": lambda t, onto, card: (
        uncovers(t, onto) and t.planned(card, onto) == 1
    ),
    "{Does}, which empties the waste.": lambda t: t.before.waste and not t.after.waste,
    "{Does}, so that the {card} leaves the waste to fill its pile.": lambda t, card: (
        card == t.top and (card,) in t.after.tableau
    ),
    "{Does}, so that the next card of the stock fills its pile.": lambda t: (
        t.after.stock == t.before.stock[1:]
    ),
    "It can be moved back, so it gives nothing up.": lambda t: any(
        t.after.after(move) == t.before for move in t.after.legal_moves()
    ),
    # What it leads to
    "{Does}, to reach the {card} under it.": lambda t, card: (
        t.before.waste[-2] == card == t.next_off_the_waste()[1]
    ),
    "{Does}, so that other cards can move onto it and free a pile.": lambda t: (
        t.frees_later() and any((t.card,) != p.tableau[t.move.pile - 1][-1:] for p in t.line[2:])
    ),
    "{Does}, to help free a pile.": Truth.frees_later,
    "{Does}, to let the {card} leave the waste.": lets_leave,
    "{Does}, to let the {card} go up.": lets_go_up,
    "{Does}, so that the {under} under it can move onto the {onto}.": lambda t, under, onto: (
        under in t.under(t.before, t.card) and t.planned(under, onto)
    ),
    # When a card goes up
    "it is the next of its suit to go up": lambda t, card: (
        card == t.subject and not wait_after(t, card)
    ),
    "it is needed soon, so it must stay within reach": lambda t, card: (
        card == t.subject and (wait_after(t, card) <= 2 or t.height(card) <= 4)
    ),
    # What the better turn does, and this move does not
    "get the {card} out of the waste": is_kept,
    "keep the space": lambda t: min(t.spaces, spaces(t.best)) > spaces(t.played),
    "free a pile": lambda t: spaces(t.best) > spaces(t.played) or spaces(t.best) > t.spaces,
    "keep the {card} off the {under}": lambda t, card, under: (
        card == t.card and newly_covers(t, under)
    ),
    "keep a place for the {card}": lambda t, card: about(t, card) and is_shut_out(t, card),
    "leave the {card}": lambda t, card: about(t, card) and t.planned(card) != 0,
    "wait before you empty a pile": lambda t: t.after.stock == t.before.stock[1:],
    "{first} before you move the {card}": comes_first,
    "draw": lambda t: "draw" in (t.move, t.plan[-1][1]),
    "turn the waste over": lambda t: "redeal" in (t.move, t.plan[-1][1]),
    # Why that is better
    "that helps to free a pile": lambda t: spaces(t.best) > spaces(t.played),
    "it covers the {under}, which has to go up first": lambda t, card, under: (
        card == t.subject and lies_over_its_suit(t, card, under)
    ),
    "it can come out without costing a space": lambda t, card: (
        card == t.subject and spaces(t.best) >= spaces(t.played)
    ),
    "{count} cards can leave the waste before a draw covers them": lambda t, count, kept: (
        count == len(kept) and all(is_kept(t, card) for card in kept)
    ),
    "{count} coming cards fit nowhere else": lambda t, count, coming: (
        spaces(t.best) > spaces(t.played) == 0
        and count == len(coming)
        and all(card in t.before.stock and not t.has_place(t.played, card) for card in coming)
    ),
    "a space takes any card, and lets runs move": lambda t: spaces(t.best) > spaces(t.played),
    "the {under} goes up earlier, and would be blocked": lambda t, card, under: (
        t.height(under) < t.height(card)
    ),
    "it will be hard to reach once later cards cover it": lambda t, card: (
        card == t.subject and sum(t.height(one) > t.height(card) for one in t.before.stock) >= 2
    ),
    "it waits in the waste, and fits nowhere else": lambda t, card: (
        card == t.subject and card in t.played.waste and not spaces(t.played)
    ),
    "that way {count} more coming card has a place": lambda t, count, coming: (
        count == len(coming)
        and not spaces(t.played)
        and all(card in t.before.stock and is_shut_out(t, card) for card in coming)
    ),
    "it goes up late, and would clog a pile until then": lambda t, card: (
        card == t.subject and card in t.best.waste and wait_after(t, card) >= 5
    ),
    "after the first pass you can choose the card that fills it": lambda t: (
        t.before.rules.refill == "stock" and t.before.redeals_left == t.before.rules.redeals > 0
    ),
    "the {card} would fill it, and goes up late": lambda t, card: (
        card == t.before.view().known_stock[0] and wait_after(t, card) >= 5
    ),
    # Draws
    "the {card} fits nowhere": has_no_place,
    "the waste is empty": lambda t: t.move == "draw" and not t.before.waste,
    "playing the {card} now gains little": lambda t, card: card in t.playable,
    "{cards} can go up just as well later": lambda t, count, cards: (
        count == len(cards_in(cards))
        and not any(t.after.refusal(f"{c}-F") for c in cards_in(cards))
    ),
}
JOINTS = {
    "{first} {second}",
    "{Does}.",
    "{Does}. {why}",
    "{Does}: {cause}.",
    "{Action}: {reason}.",
    "Better to {action}: {reason}.",
}
"""They claim nothing but what the clauses within them do."""
CLAUSES = {"first", "second", "does", "why", "cause", "action", "reason"}
"""The facts that are claims of their own."""
JUDGEMENT = "the coach judges that better"
OPINIONS = {
    JUDGEMENT,
    "it works less well the other way round",
    "The win chance falls from {before} to {after}.",
    "That or the coach's choice: either is fine.",
    "It is at least as good as the coach's choice.",
    "The game can still be won for certain.",
    "The game is already lost, whatever is played.",
    "After that, the game cannot be won.",
    "After that, the game cannot be won; before it, there is a certain win.",
    "After that, the coach sees no way to win; before it, there is a certain win.",
    "The coach sees no win, with it or without it.",
}
"""Chances and verdicts, which other tests hold to the numbers and to the solver."""


def templates_in(sentence):
    return {one.template for one in (sentence, *sentence.facts_like(Sentence))}


def check(sentence, before, move, plan):
    _check(sentence, Truth(before, move, plan))


def _check(sentence, truth):
    assert isinstance(sentence, Sentence), f"{sentence!r} has no template"
    template, facts = sentence.template, sentence.facts
    assert all(isinstance(fact, Sentence | Card | int | tuple) for fact in facts.values()), facts
    if template in aims.AIMS and template not in {*CLAIMS, *JOINTS}:  # What the better turn does.
        aims.check(sentence, truth.before, [move for _, move, _ in truth.plan])
        return
    if template not in JOINTS | OPINIONS:
        assert template in CLAIMS, f"nothing checks {template!r}"
        is_whole = CLAIMS[template] is comes_first
        stated = {name: fact for name, fact in facts.items() if is_whole or name not in CLAUSES}
        is_true = CLAIMS[template](truth, **stated)
        assert is_true, f"{sentence!r} is false of {truth.move}:\n{truth.before}"
        seen[template] += 1
        if is_whole:
            return
    for name, fact in facts.items():
        if name in CLAUSES:
            _check(fact, truth)
