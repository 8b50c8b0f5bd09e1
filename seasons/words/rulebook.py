"""The rules in words, made from the same value that the game is played by."""

from collections.abc import Mapping
from typing import Any, Protocol

from seasons.words.cards import what_goes_on
from seasons.words.sentences import clauses, say, say_as, say_count, series, together


class AnyRules(Protocol):
    """The engine's `Rules`. As text, they are a game's name and changes: "czarina piles=6"."""

    @property
    def piles(self) -> int: ...
    @property
    def build(self) -> bool: ...
    @property
    def wrap(self) -> bool: ...
    @property
    def move_back(self) -> bool: ...
    @property
    def refill(self) -> str | None: ...
    @property
    def redeals(self) -> int: ...
    @property
    def fits(self) -> Any: ...
    @property
    def draw(self) -> int: ...


_TITLES = {
    "four-seasons": say("Four Seasons"),
    "czarina": say("Czarina"),
    "corners": say_as("the name of a game", "Corners"),
    "florentine": say("Florentine"),
}
_FITS: dict[object, str] = {
    "any-suit": say("any suit"),
    "same-suit": say("same suit"),
    "same-colour": say("same colour"),
    "alternate-colours": say("alternate colours"),
}
_REFILLS: dict[str | None, str] = {
    None: say("spaces stay open"),
    "waste": say("spaces filled from the waste"),
    "stock": say("spaces filled from the stock"),
}


def title(rules: AnyRules) -> str:
    """The game's name as a heading: "Czarina", or "Czarina with house rules"."""
    name, *changes = str(rules).split()
    if not changes:
        return _TITLES[name]
    return say("{game} with house rules", game=_TITLES[name])


def house_rules(rules: AnyRules) -> list[str]:
    """A few words for each way in which the rules differ from the game in their title."""
    words = {
        "piles": say_count("{count} pile", "{count} piles", rules.piles),
        "build": say("piles build") if rules.build else say("no building"),
        "wrap": say("a king may go on an ace") if rules.wrap else say("no king on an ace"),
        "move_back": say("moving back") if rules.move_back else say("no moving back"),
        "refill": _REFILLS[rules.refill],
        "redeals": say_count("{count:,} redeal", "{count:,} redeals", rules.redeals),
        "fits": _FITS.get(rules.fits, say("its own building rule")),
        "draw": say("draw {number}", number=rules.draw),
    }
    return [words[change.partition("=")[0]] for change in str(rules).split()[1:]]


def full_title(rules: AnyRules) -> str:
    """Such as "Czarina (6 piles, draw 3)"."""
    game, changes = _TITLES[str(rules).split()[0]], house_rules(rules)
    return say("{game} ({changes})", game=game, changes=series(changes)) if changes else game


def rulebook(rules: AnyRules) -> dict[str, str]:
    """A few sentences for each topic. The topics are sentences too."""
    return {
        say("Goal"): say("Move all 52 cards to the four foundations."),
        say_as("a topic of the rules", "Deal"): _deal(rules),
        say("Foundations"): _foundations(rules),
        say("Piles"): _piles(rules),
        say("Spaces"): _spaces(rules),
        say("Stock"): together(_drawing(rules), _passes(rules)),
        say("Waste"): say("Its top card may go to its foundation or to a pile that accepts it."),
    }


def _deal(rules: AnyRules) -> str:
    return together(
        say("The first card starts a foundation, and its rank is the base rank for all four."),
        say_count(
            "One card starts the pile, and the other {others} are the stock.",
            "The next {count} cards each start a pile, and the other {others} are the stock.",
            rules.piles,
            others=51 - rules.piles,
        ),
    )


def _foundations(rules: AnyRules) -> str:
    building = say(
        "Each starts with the base rank and builds up in suit, an ace following a king, "
        "to 13 cards."
    )
    if rules.move_back:
        moving_back = say("A foundation's top card may move back to a pile that accepts it.")
    else:
        moving_back = say("A card on a foundation stays there.")
    return together(building, moving_back)


def _piles(rules: AnyRules) -> str:
    only_the_top = say("Only a pile's top card moves.")
    if rules.fits not in _FITS:
        return together(_own_rule(rules.fits.table), only_the_top)
    if not rules.build:
        return say("A pile holds one card at most.")
    building = {
        "any-suit": say("build down by one rank in any suit"),
        "same-suit": say("build down by one rank in the same suit"),
        "same-colour": say(
            "build down by one rank in the same colour, red on red and black on black"
        ),
        "alternate-colours": say(
            "build down by one rank in alternate colours, red on black and black on red"
        ),
    }[str(rules.fits)]
    if rules.wrap:
        rule = say("{Building}; a king may go on an ace.", building=building)
    else:
        rule = say("{Building}; nothing may go on an ace.", building=building)
    return together(rule, only_the_top)


def _own_rule(table: Mapping[str, frozenset[str]]) -> str:
    if all(len(cards) == 51 for cards in table.values()):
        return say("Any card may go on any card.")
    best_first = sorted(table, key=lambda top: top not in ("7H", "KS"))
    tops = [top for top in best_first if table[top]][:2]
    return say(
        "This game has its own rule for what goes on what. For example, {examples}.",
        examples=clauses([what_goes_on(top, table[top]) for top in tops]),
    )


def _drawing(rules: AnyRules) -> str:
    if rules.draw == 1:
        return say("Draw one card at a time onto the waste, whenever you like.")
    if rules.draw == 2:
        drawing = say(
            "Draw two cards at a time onto the waste, or all that are left, whenever you like."
        )
    else:
        drawing = say(
            "Draw three cards at a time onto the waste, or all that are left, whenever you like."
        )
    return together(drawing, say("You see them all, and the last one is on top."))


def _spaces(rules: AnyRules) -> str:
    if rules.refill is None:
        return say("Any card may fill a space, and a space may be left open.")
    if rules.refill == "waste":
        refill = say(
            "A space is filled at once from the waste, or from the stock if that is empty."
        )
    else:
        refill = say(
            "A space is filled at once from the stock, or from the waste if that is empty."
        )
    return together(refill, say("When both are empty, any card may fill it."))


def _passes(rules: AnyRules) -> str:
    if rules.redeals == 0:
        return say("There is one pass.")
    if rules.redeals == 2:
        return say("When the stock is empty, the waste may be turned over, unshuffled, twice.")
    return say_count(
        "When the stock is empty, the waste may be turned over, unshuffled, once.",
        "When the stock is empty, the waste may be turned over, unshuffled, {count} times.",
        rules.redeals,
    )
