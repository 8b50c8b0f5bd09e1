"""The guided first deal: a stacked deck on which each rule comes up within ten moves.

It keeps no memory. What to do next follows from the game, so undo and reload need no care.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from seasons.drawing.places import places, targets
from seasons.engine import DRAW, Card, Game, Move, Position, Rules
from seasons.session.bar import NEW, Notice
from seasons.session.modes.play import Play
from seasons.session.state import Scene, ShownStep
from seasons.words.sentences import say

DECK = """
    QH  QS KH AH 3C 2S  4D KC
    QC KS AC QD 2H AD KD AS 2C 3H 2D 4S 3S 3D 5C 4C 4H 6D 5H 5S 5D 7C
    6C 6H 6S 8H 7H 7D 7S 9S 8S 8C 8D TD 9D 9C 9H JH TH TC TS JC JD JS
"""
CORNER, SPACE, WASTE = "corner", "space", "waste"


class Cue(NamedTuple):
    card: Card
    onto: str
    """A card, or one of the three kinds of place above."""
    words: str
    is_true_of: Callable[[Position], bool] = lambda position: True
    """What the words take for granted, beyond that the move can be made."""


QH, QS, KH, KC, AH, S2, C3, D4 = map(Card, ["QH", "QS", "KH", "KC", "AH", "2S", "3C", "4D"])
CUES = [
    Cue(
        QS,
        CORNER,
        say(
            "The first card, the {first}, sets the base rank. Drag the {card} to its corner.",
            first=QH,
            card=QS,
        ),
    ),
    Cue(KH, CORNER, say("Corners build up in suit. Put the {card} on the {top}.", card=KH, top=QH)),
    Cue(
        AH,
        CORNER,
        say("Ranks wrap round: after the king comes the ace. Send the {card} up.", card=AH),
    ),
    Cue(
        S2,
        C3,
        say("The cross builds down, in any suit. Put the {card} on the {top}.", card=S2, top=C3),
    ),
    Cue(D4, WASTE, say("Tap the stock to turn a card. You go through it only once.")),
    Cue(D4, SPACE, say("Any card may fill a space. Put the {card} in one.", card=D4)),
    Cue(
        C3,
        D4,
        say(
            "Cards that build down are a run, and can move together by way of a space. "
            "Drag the {card} onto the {top}.",
            card=C3,
            top=D4,
        ),
        lambda position: any(C3 in pile[:-1] for pile in position.tableau),
    ),
    Cue(KC, WASTE, say("Nothing else to do? Turn the next card.")),
    Cue(
        AH,
        S2,
        say("A card may come back from a corner. Put the {card} on the {top}.", card=AH, top=S2),
        lambda position: any(AH in pile for pile in position.foundations),
    ),
    Cue(
        KC,
        AH,
        say(
            "The cross wraps too. Put the {card} on the {top}, and keep your spaces.",
            card=KC,
            top=AH,
        ),
    ),
]
ASTRAY = say("That is allowed, but the guide goes another way. Undo to pick it up again.")
_SKIP = NEW._replace(label=say("Skip the guide"))
FAREWELL = say("That is every rule. Now fill the four corners! Hint is there if you want it.")


def guided_game() -> Game:
    return Game(DECK.split())


class Guide(Play):
    """A player may stray, so the cue is the first that is still to do and fits the table."""

    name = "guide"

    @classmethod
    def claims(cls, game: Game) -> bool:
        return game.deal == tuple(DECK.split()) and game.rules == Rules()

    def _cue(self) -> tuple[Notice | None, ShownStep | None]:
        positions, position = self.game.positions, self.game.position
        if left := _cues_left(positions):
            fitting = ((cue, ends) for cue in left if (ends := _ends(cue, position)))
            cue, ends = next(fitting, (None, None))
            arrow = cue and ends and _arrow(cue, *ends, step=len(CUES) - len(left) + 1)
            return Notice(cue.words if cue else ASTRAY, "hint", (_SKIP,)), arrow
        is_news = _cues_left(positions[: self.attempt.gestures.before(self.game) + 1])
        return Notice(FAREWELL) if is_news else None, None

    def notice(self) -> Notice:
        usual = super().notice()
        return (self._cue()[0] if self._may_speak_over(usual) else None) or usual

    def scene(self) -> Scene:
        scene, news = super().scene(), self.session.notice
        if self._may_speak_over(super().notice()) and not (news and news.stands_alone):
            scene["hint"] = self._cue()[1]
        return scene

    def _may_speak_over(self, notice: Notice) -> bool:
        return notice.tone == "plain" and not (self.is_thinking or self.stepper.playing)


def _arrow(cue: Cue, source: str, target: str, step: int) -> ShownStep:
    card = None if cue.onto == WASTE else cue.card
    return ShownStep(
        move=Move(f"{card}-{'F' if cue.onto == CORNER else target}") if card else DRAW,
        card=card,
        source=source,
        target=target,
        heading=say("Step {step} of {steps}", step=step, steps=len(CUES)),
        principle="",
        why=[],
        canOpen=False,
    )


def _cues_left(positions: Sequence[Position]) -> list[Cue]:
    return [cue for cue in CUES if not any(_is_done(cue, one) for one in positions)]


def _is_done(cue: Cue, position: Position) -> bool:
    if cue.onto == WASTE:
        return cue.card not in position.stock
    if cue.onto == CORNER:
        return any(cue.card in pile for pile in position.foundations)
    under = () if cue.onto == SPACE else (cue.onto,)
    return any(
        pile[: pile.index(cue.card)][-1:] == under for pile in position.tableau if cue.card in pile
    )


def _ends(cue: Cue, position: Position) -> tuple[str, str] | None:
    """The places that the cue's card goes from and to; None if it cannot go there now."""
    card, everywhere = cue.card, places(position)
    if not cue.is_true_of(position):
        return None
    if cue.onto == WASTE:
        return ("stock", "waste") if position.stock[:1] == (card,) else None
    tops = {
        place["id"]: place["cards"][-1] if place["cards"] else SPACE
        for place in everywhere
        if place["kind"] == "pile"
    }
    for target in targets(position).get(card, []):
        if tops.get(target, CORNER) == cue.onto:
            return next(place["id"] for place in everywhere if card in place["cards"]), target
    return None


MODE = Guide
