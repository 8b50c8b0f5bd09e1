"""What tells the ends of two turns apart. Each difference is a fact that a player can check.

A difference gives advice if it tells against the worse turn, and otherwise None. They are tried
from the largest down: `python -m tools.reasons` measures what each costs.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from seasons.analysis.explain.events import End
from seasons.engine import Card
from seasons.words.sentences import Sentence, say, say_count

SOON, EARLY = 2, 4
"""A card is needed soon if no more must go up before it than SOON now, or than EARLY in all."""
LONG_WAIT = 5
ANY_CARD = say("a space takes any card, and lets runs move")
JUDGED_BETTER = say("the coach judges that better")


class Advice(NamedTuple):
    """What to do, and one reason."""

    action: Sentence | None
    """Such as "keep the space". With None, it is whatever the better turn does."""
    reason: Sentence
    """It may call the `card` "it", if the action names that."""
    card: Card | None = None
    """The one that it is most about."""
    principle: str | None = None
    """The name of the one in How to win that it follows."""
    idea: str = ""
    """The name of the difference that it comes from."""


@dataclass(frozen=True)
class Ends:
    """Two turns from one position. What is said of the worse must be true of both its ends."""

    start: End
    better: End
    played: End
    """Where the worse turn's own moves lead."""
    worse: End
    """Where it ends at its best, if the coach takes it over."""
    draws: bool
    """Whether the worse turn ends with a draw that covers the waste."""

    @property
    def kept(self) -> list[Card]:
        """The cards that only the better turn gets out of the waste."""
        return self.worse.waste_beyond(self.better)

    @property
    def spent(self) -> list[Card]:
        """The cards that only the worse turn brings from the waste into the piles."""
        cards = self.better.waste_beyond(self.played)
        return [
            card for card in cards if card in self.worse.in_piles and card in self.played.in_piles
        ]

    @property
    def spaces(self) -> int:
        """Of the worse turn."""
        return max(self.played.spaces, self.worse.spaces)

    def has_no_place(self, card: Card) -> bool:
        """After the worse turn."""
        return not (self.played.has_place(card) or self.worse.has_place(card))

    def new_stacks(self) -> list[tuple[Card, Card]]:
        """Each card that only the worse turn puts over another in a pile, with that other."""
        new = set(self.worse.stacked()) - {*self.better.stacked(), *self.start.stacked()}
        return [pair for pair in self.played.stacked() if pair in new]


def largest_difference(ends: Ends) -> Advice | None:
    for difference in DIFFERENCES:
        if found := difference(ends):
            return found._replace(idea=difference.__name__)
    return None


def get_out(card: Card, reason: Sentence, principle: str | None = None) -> Advice:
    return Advice(say("get the {card} out of the waste", card=card), reason, card, principle)


def urgency(end: End, card: Card, *, goes_up: bool = False) -> Sentence | None:
    """Why a card is needed soon, if it is. The words follow a clause that names it."""
    if goes_up and not end.wait(card):
        return say("it is the next of its suit to go up", card=card)
    if end.wait(card) <= SOON or end.height(card) <= EARLY:
        return say("it is needed soon, so it must stay within reach", card=card)
    return None


def lies_over(card: Card, under: Card) -> Sentence:
    return say("it covers the {under}, which has to go up first", card=card, under=under)


def costs_no_space(card: Card) -> Advice:
    return get_out(card, say("it can come out without costing a space", card=card), "space")


def _wait_to_refill(reason: Sentence) -> Advice:
    return Advice(say("wait before you empty a pile"), reason)


def gives_up_the_choice(ends: Ends) -> Advice | None:
    if not _refills_early(ends) or ends.worse.position.view().known_stock is not None:
        return None
    return _wait_to_refill(say("after the first pass you can choose the card that fills it"))


def takes_a_late_card(ends: Ends) -> Advice | None:
    known = ends.played.position.view().known_stock if _refills_early(ends) else None
    if not known or ends.played.wait(known[0]) < LONG_WAIT:
        return None
    return _wait_to_refill(say("the {card} would fill it, and goes up late", card=known[0]))


def _refills_early(ends: Ends) -> bool:
    position = ends.played.position
    comes_round = position.rules.redeals > 0 and len(position.stock) > 1
    return comes_round and ends.played.refills and not ends.better.refills


def blocks_a_pile(ends: Ends) -> Advice | None:
    height, wait = ends.worse.height, ends.played.wait
    blocks = [(card, under) for card, under in ends.new_stacks() if height(card) > height(under)]
    own_suit = [(card, under) for card, under in blocks if card.suit == under.suit]
    long = [
        (card, under) for card, under in blocks if wait(under) <= SOON < LONG_WAIT <= wait(card)
    ]
    if not (own_suit or long):
        return None
    card, under = (own_suit or long)[0]
    action = say("keep the {card} off the {under}", card=card, under=under)
    reason = say("the {under} goes up earlier, and would be blocked", card=card, under=under)
    return Advice(action, reason, card, "own_suit" if own_suit else "blocked_pile")


def buries_a_card(ends: Ends) -> Advice | None:
    """One that is needed soon."""
    for card in sorted(ends.kept, key=ends.played.wait):
        if reason := urgency(ends.played, card, goes_up=card in ends.better.home):
            return get_out(card, reason, "low_card")
    return None


def needs_the_space(ends: Ends) -> Advice | None:
    """The last one."""
    coming = tuple(filter(ends.has_no_place, sorted(ends.worse.position.stock)))
    if ends.spaces or not ends.better.spaces or len(coming) < 2:
        return None
    reason = say("{count} coming cards fit nowhere else", count=len(coming), coming=coming)
    return _for_a_space(ends, reason)


def holds_a_space(ends: Ends) -> Advice | None:
    return _for_a_space(ends, ANY_CARD) if ends.spaces < ends.better.spaces else None


def _for_a_space(ends: Ends, reason: Sentence) -> Advice:
    if ends.draws and ends.kept:
        return get_out(ends.kept[0], say("that helps to free a pile"), "space")
    action = say("keep the space") if ends.spaces < ends.start.spaces else say("free a pile")
    return Advice(action, reason, next(iter(ends.spent), None), "space")


def covers_its_suit(ends: Ends) -> Advice | None:
    """In the waste. Such a card cannot go up from there, so it will need a pile some time."""
    for card in ends.kept:
        if under := ends.worse.held_up_by(card):
            return get_out(card, lies_over(card, under), "own_suit")
    return None


def wastes_a_place(ends: Ends) -> Advice | None:
    return costs_no_space(ends.kept[0]) if ends.kept and ends.better.spaces >= ends.spaces else None


def digs_less(ends: Ends) -> Advice | None:
    if len(ends.kept) < 2:
        return None
    count, kept = len(ends.kept), tuple(ends.kept)
    reason = say(
        "{count} cards can leave the waste before a draw covers them", count=count, kept=kept
    )
    return get_out(kept[0], reason)


def takes_a_needed_place(ends: Ends) -> Advice | None:
    """From a card of the waste that cannot go up from there."""
    for card in reversed(ends.worse.position.waste):
        under = ends.worse.held_up_by(card)
        if under and _is_shut_out(ends, card):
            return _keep_a_place(ends, card, lies_over(card, under))._replace(principle="own_suit")
    return None


def shuts_out_cards(ends: Ends) -> Advice | None:
    """Some that are still to come, in a game where no space would take them."""
    stock = sorted(ends.worse.position.stock)
    coming = tuple(c for c in stock if ends.better.has_place(c) and ends.has_no_place(c))
    gained = [c for c in stock if ends.worse.has_place(c) and not ends.better.has_place(c)]
    if ends.spaces or len(coming) <= len(gained):
        return None
    return Advice(None, has_a_place(coming), next(iter(ends.spent), None))


def has_a_place(coming: tuple[Card, ...]) -> Sentence:
    return say_count(
        "that way {count} more coming card has a place",
        "that way {count} more coming cards have a place",
        len(coming),
        coming=coming,
    )


def waits_in_a_pile(ends: Ends) -> Advice | None:
    """For long, when in the waste it would hold up no card of its suit."""
    for card in ends.spent:
        if ends.played.wait(card) >= LONG_WAIT and not ends.better.held_up_by(card):
            reason = say("it goes up late, and would clog a pile until then", card=card)
            return Advice(say("leave the {card}", card=card), reason, card, "long_wait")
    return None


def lies_under_later_cards(ends: Ends) -> Advice | None:
    """A card that is left, if a third or more of those to come would be in its way."""
    height, stock = ends.worse.height, ends.worse.position.stock
    for card in ends.kept:
        if sum(height(one) > height(card) for one in stock) >= max(2, len(stock) / 3):
            reason = say("it will be hard to reach once later cards cover it", card=card)
            return get_out(card, reason, "low_card")
    return None


def shuts_out_a_waiting_card(ends: Ends) -> Advice | None:
    """One of the waste, in a game where no space would take it."""
    for card in () if ends.spaces else reversed(ends.worse.position.waste):
        if _is_shut_out(ends, card):
            reason = say("it waits in the waste, and fits nowhere else", card=card)
            return _keep_a_place(ends, card, reason)
    return None


def _is_shut_out(ends: Ends, card: Card) -> bool:
    return ends.better.has_place(card) and ends.has_no_place(card) and card not in ends.kept


def _keep_a_place(ends: Ends, card: Card, reason: Sentence) -> Advice:
    action = say("keep a place for the {card}", card=card)
    return Advice(action, reason, next(iter(ends.spent), card))


DIFFERENCES: tuple[Callable[[Ends], Advice | None], ...] = (
    gives_up_the_choice,
    takes_a_late_card,
    blocks_a_pile,
    buries_a_card,
    needs_the_space,
    holds_a_space,
    covers_its_suit,
    wastes_a_place,
    digs_less,
    takes_a_needed_place,
    shuts_out_cards,
    waits_in_a_pile,
    lies_under_later_cards,
    shuts_out_a_waiting_card,
)
