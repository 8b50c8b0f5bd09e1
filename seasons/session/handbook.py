"""What the dialogs of the play page and of a board ask: rules, how to win, and what to share."""

from binascii import a2b_base64
from collections.abc import Callable
from dataclasses import asdict
from typing import Any, Literal, NotRequired, TypedDict

from seasons.analysis.value.calibration import is_calibrated
from seasons.engine import DECK, Card, Game, Rules, SeasonsError
from seasons.engine.errors import read
from seasons.engine.rules import MAX_DRAW, MAX_PILES, MAX_REDEALS, PRESETS, OwnRule, rules_from
from seasons.formats.links import link_to_share, to_link
from seasons.formats.records import dumps, main_line_of
from seasons.formats.tree import Tree, TwoReadingsError
from seasons.reading.deals import cards_typed
from seasons.session.session import Session
from seasons.session.state import ShownPrinciple
from seasons.words.catalogue import ENGLISH, Catalogue
from seasons.words.rulebook import house_rules, rulebook, title
from seasons.words.sentences import say, together

Json = dict[str, Any]


def answers(session: Session) -> dict[str, Callable[[Any], object]]:
    """By the name that `static/dialogs/` asks for. None of them touches the game."""
    return {
        "ambiguous": has_two_readings,
        "choices": lambda _: choices(),
        "describe": lambda rules: describe(rules, session.catalogue),
        "deck": deck_so_far,
        "principles": lambda _: how_to_win(session.catalogue),
        "share": lambda _: share(session.mode.subject.live_tree.whole),
    }


class RuleField(TypedDict):
    name: str
    """As in `Rules`. The text "name=value" sets it."""
    label: str
    kind: Literal["number", "switch", "choice"]
    least: NotRequired[int]
    most: NotRequired[int]
    choices: NotRequired[dict[str, str]]
    """The label for each value."""
    other: NotRequired[str]
    """The label for a value that is none of the choices. Offer it only for a game that has one."""


RULE_FIELDS: list[RuleField] = [
    {"name": "piles", "label": say("Piles"), "kind": "number", "least": 1, "most": MAX_PILES},
    {"name": "redeals", "label": say("Redeals"), "kind": "number", "least": 0, "most": MAX_REDEALS},
    {
        "name": "refill",
        "label": say("Spaces are filled"),
        "kind": "choice",
        "choices": {
            "none": say("by you"),
            "waste": say("from the waste"),
            "stock": say("from the stock"),
        },
    },
    {
        "name": "fits",
        "label": say("Cards build"),
        "kind": "choice",
        "choices": {
            "any-suit": say("in any suit"),
            "same-suit": say("in the same suit"),
            "same-colour": say("in the same colour"),
            "alternate-colours": say("in alternate colours"),
        },
        "other": say("by its own rule"),
    },
    {
        "name": "draw",
        "label": say("Cards in a draw"),
        "kind": "number",
        "least": 1,
        "most": MAX_DRAW,
    },
    {"name": "build", "label": say("Piles build down"), "kind": "switch"},
    {"name": "wrap", "label": say("A king may go on an ace"), "kind": "switch"},
    {"name": "move_back", "label": say("Cards may leave a foundation"), "kind": "switch"},
]


class HowToWin(TypedDict):
    introduction: str
    principles: list[ShownPrinciple]


def how_to_win(catalogue: Catalogue = ENGLISH) -> HowToWin:
    from seasons.analysis.explain.principles import PRINCIPLES, method
    from seasons.drawing.position import ARROWS_KEY

    principles = [shown_principle(one.name, catalogue) for one in PRINCIPLES]
    return HowToWin(introduction=together(method(), ARROWS_KEY), principles=principles)


def shown_principle(name: str, catalogue: Catalogue) -> ShownPrinciple:
    from seasons.analysis.explain.principles import principle_named
    from seasons.drawing.position import mistake_picture

    one = principle_named(name)
    picture = mistake_picture(one.position, *one.moves, catalogue)
    return ShownPrinciple(title=one.title, worth=one.worth, text=one.text, picture=picture)


def record_in(source: Json) -> str | bytes:
    """A file in Base64, or text that was pasted."""
    return a2b_base64(source["file"]) if "file" in source else str(source.get("text", ""))


def has_two_readings(source: Json) -> bool:
    """Whether the player must say if the brackets in a record hold variations."""
    try:
        Tree.loads(record_in(source))
    except SeasonsError as error:
        return isinstance(error, TwoReadingsError)
    return False


def share(whole: Game | Tree) -> Json:
    """The position has no link if that would be too long to send."""
    game = main_line_of(whole)
    dealt = Game(game.deal, game.rules)
    return {"position": link_to_share(whole), "deal": to_link(dealt), "record": dumps(whole)}


def describe(name: Rules | str, catalogue: Catalogue = ENGLISH) -> Json:
    rules = rules_from(name)
    picture = _picture(rules, catalogue)
    topics = [
        {"topic": topic, "text": text, "picture": picture if topic == say("Piles") else None}
        for topic, text in rulebook(rules).items()
    ]
    return {
        "name": str(rules),
        "title": title(rules),
        "fields": asdict(rules),
        "rulebook": topics,
        "houseRules": house_rules(rules),
        "isCalibrated": is_calibrated(rules),
        "hasOwnRule": picture is not None,
    }


def _picture(rules: Rules, catalogue: Catalogue) -> str | None:
    """What fits on what, where words cannot say it."""
    if not isinstance(rules.fits, OwnRule):
        return None
    from seasons.drawing.fits import fits_picture

    return fits_picture(rules, catalogue=catalogue).svg


def choices() -> Json:
    return {"presets": [describe(rules) for rules in PRESETS.values()], "fields": RULE_FIELDS}


def deck_so_far(text: str) -> Json:
    """How far someone has come in typing 52 cards."""
    typed = [Card(name) for name in read(cards_typed, text)]
    for place, card in enumerate(typed, start=1):
        if (first := typed.index(card) + 1) < place:
            raise SeasonsError(
                say(
                    "{card} appears twice, as cards {first} and {second}",
                    card=card,
                    first=first,
                    second=place,
                )
            )
    return {"count": len(typed), "left": [card for card in DECK if card not in typed]}
