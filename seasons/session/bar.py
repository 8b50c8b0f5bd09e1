"""What a board says, and the buttons that it offers. Every host draws its buttons from these."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from seasons.session.state import Offer, Tone
from seasons.words.sentences import say, say_as

CONTROLS: dict[str, str] = {
    "new": say("New deal"),
    "restart": say("Restart"),
    "undo": say("Undo"),
    "redo": say("Redo"),
    "hint": say("Hint"),
    "analyse": say("Analyse"),
    "review": say("Review"),
    "check": say("Can this still be won?"),
    "solution": say("Show a solution"),
    "rewind": say("Go back to winnable"),
}
"""What a toolbar or a menu may hold, by the type of the intent that each sends."""
PEEKS = {"review", "check", "solution", "rewind"}
"""These look at the order of the stock."""


class Button(NamedTuple):
    """Of the bar, which has five slots.

    Each has its own place, chosen so that whatever a press leads to puts no other button there.
    """

    type: str
    """Of the intent that it sends."""
    label: str
    slot: int
    span: int = 1
    enabled: bool = True

    def only_if(self, condition: object) -> Button:
        return self._replace(enabled=bool(condition))

    def offer(self) -> Offer:
        kind, label, slot, span, enabled = self
        return Offer(type=kind, label=label, enabled=enabled, slot=slot, span=span)


BACK = Button("back", say_as("the step before", "Back"), 0)
NEXT = Button("next", say_as("the step after", "Next"), 1)
FINISH = Button("finish", say("Finish"), 1, span=2)
REVIEW = Button("review", CONTROLS["review"], 0)
REWIND = Button("rewind", CONTROLS["rewind"], 3, span=2)
CHECK = Button("check", CONTROLS["check"], 2)
NEW = Button("new", CONTROLS["new"], 3, span=2)
RESUME = Button("resume", say("Back to my game"), 1, span=2)
PLAY_HERE = Button("play-here", say("Play on from here"), 3, span=2)
YES, NO = Button("yes", say("Yes"), 0), Button("no", say("No"), 1)


@dataclass(frozen=True)
class Notice:
    """What the board has to say, and the buttons that go with it."""

    text: str = ""
    tone: Tone = "plain"
    offers: tuple[Button, ...] = ()
    closable: bool = False

    @property
    def stands_alone(self) -> bool:
        """Other words leave the buttons as they are: a refusal must not take away Next."""
        return bool(self.offers or self.closable)
