"""Rules are data: one frozen value says which game of the family is being played."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

from seasons.engine.cards import ACE, DECK, OF_COLOUR, OF_RANK, OF_SUIT, Card, rank_below
from seasons.engine.errors import read
from seasons.reading.own_rule import check_agreement, is_own_rule, notation_of, read_own_rule
from seasons.reading.rules import PlainRules, checked_value, named_fits, read_rules

MAX_PILES = 8
MAX_REDEALS = 1_000_000
MAX_DRAW = 3
NAMED_FITS = ("any-suit", "same-suit", "same-colour", "alternate-colours")
CHOICES: dict[str, Sequence[object]] = {
    "piles": range(1, MAX_PILES + 1),
    "build": (True, False),
    "wrap": (True, False),
    "move_back": (True, False),
    "refill": (None, "waste", "stock"),
    "redeals": range(MAX_REDEALS + 1),
    "draw": range(1, MAX_DRAW + 1),
}
"""What each field of `Rules` may be."""

Fits = Callable[[Card, Card], object]
"""Whether a card may go on a pile's top card."""
FitTable = Mapping[Card, frozenset[Card]]
"""The cards that may go on each card."""


@dataclass(frozen=True)
class Rules:
    """The defaults are Four Seasons. Change a field to make a relative, or a house rule."""

    piles: int = 5
    """How many tableau piles there are, from 1 to 8."""
    build: bool = True
    """Whether piles build down. If not, a pile holds one card at most."""
    wrap: bool = True
    """Whether a king may go on an ace in the tableau. Foundations always wrap."""
    move_back: bool = True
    """Whether a foundation's top card may go back to the tableau."""
    refill: Literal["waste", "stock"] | None = None
    """The pile that fills a space at once; None leaves spaces to the player."""
    redeals: int = 0
    """How many times the waste may be turned over to make a new stock."""
    fits: str | Fits = "any-suit"
    """Which card may go on a pile's top card: "any-suit", "same-suit", "same-colour" or
    "alternate-colours", which all build down by one; or a function `fits(card, top)`."""
    draw: int = 1
    """How many cards a draw turns, from 1 to 3."""

    def __post_init__(self) -> None:
        fields = vars(self)  # A frozen value has no other way to tidy what it was given.
        for field, choices in CHOICES.items():
            fields[field] = read(checked_value, field, fields[field], choices)
        if is_own_rule(self.fits):
            fields.update(_building_by(self.fits, self.build, self.wrap))
        else:
            fields["fits"] = read(named_fits, self.fits, NAMED_FITS)

    def __str__(self) -> str:
        """The nearest named game and what differs from it: "czarina piles=6"."""
        return plain(self).as_text()


PRESETS = {
    "four-seasons": Rules(),
    "czarina": Rules(refill="waste"),
    "corners": Rules(build=False, refill="stock", redeals=2),
    "florentine": Rules(redeals=1),
}
NAMES = PRESETS | dict.fromkeys(["corner-card", "vanishing-cross", "royal-east"], Rules())
_FIELDS_BY_NAME = {name: vars(rules) for name, rules in NAMES.items()}


def rules_from(rules: Rules | str) -> Rules:
    """Rules from a name in any case and spacing, with any changes: "Czarina, piles=6"."""
    if isinstance(rules, Rules):
        return rules
    if isinstance(rules, str) and rules in NAMES:
        return NAMES[rules]
    return Rules(**read(read_rules, rules, _FIELDS_BY_NAME))


def plain(rules: Rules) -> PlainRules:
    """The rules as the readers of text take them."""
    return PlainRules(vars(rules), _FIELDS_BY_NAME)


def cards_that_fit(rules: Rules, top: Card) -> frozenset[Card]:
    """All that may go on a pile's top card. `piles_build_down` says why the others may not."""
    if isinstance(rules.fits, OwnRule):
        return rules.fits.table[top]
    if not rules.build or (not rules.wrap and top.rank == ACE):
        return frozenset()
    cards = OF_RANK[rank_below(top.rank)]
    if rules.fits == "any-suit":
        return cards
    if rules.fits == "same-suit":
        return cards & OF_SUIT[top.suit]
    if rules.fits == "same-colour":
        return cards & OF_COLOUR[top.colour]
    return cards - OF_COLOUR[top.colour]


@lru_cache(maxsize=64)
def fit_table(rules: Rules) -> FitTable:
    """The same for every card at once. Searches read this, and never restate the rule."""
    return {top: cards_that_fit(rules, top) for top in DECK}


class OwnRule(str):
    """Someone's function for `fits`, kept as its answers. Like a card, it is its own notation."""

    table: FitTable

    def __new__(cls, fits: Fits | str) -> OwnRule:
        answers = read(read_own_rule, fits, DECK)
        rule = super().__new__(cls, notation_of(answers))
        rule.table = {top: frozenset(card for card in DECK if card in answers[top]) for top in DECK}
        return rule

    def __call__(self, card: Card, top: Card) -> bool:
        return Card(card) in self.table[Card(top)]

    def __getstate__(self) -> None:
        """The notation is all that a copy needs."""


def _building_by(fits: Fits | str, build: bool, wrap: bool) -> dict[str, Any]:
    """Rules that give the same answers are equal, so a function may turn out to have a name."""
    own = fits if isinstance(fits, OwnRule) else OwnRule(fits)
    read(check_agreement, own.table, build, wrap)
    named = [Rules(fits=name, wrap=wraps) for name in NAMED_FITS for wraps in (True, False)]
    for rules in [*named, Rules(build=False)]:
        if fit_table(rules) == own.table:
            return {"fits": rules.fits, "build": rules.build, "wrap": rules.wrap}
    return {"fits": own, "build": True, "wrap": True}
