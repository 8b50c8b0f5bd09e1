"""Setting up a position on the table. The game waits, untouched, until a new one is begun."""

from collections.abc import Callable
from typing import NamedTuple

from seasons.drawing.places import places
from seasons.engine import RANKS, Card, Game, Position, SeasonsError
from seasons.engine.position import position_text
from seasons.session.arranging import all_home, all_in_the_stock, placed, turned, with_base_rank
from seasons.session.bar import Button, Notice
from seasons.session.pane.pane import Pane
from seasons.session.session import Actions, Mode, Session, Tool, bare_scene
from seasons.session.state import Intent, Scene
from seasons.session.stepper import Stepper
from seasons.words.sentences import say

DONE = Button("edit-done", say("Play from here"), 1, span=2)
CANCEL = Button("edit-cancel", say("Cancel"), 3, span=2)


class Draft(NamedTuple):
    position: Position
    refused_text: str | None = None
    """What was typed in its place, and is still to be mended."""


class Drafts(Tool):
    """They outlast the mode, so that work which was put aside can be taken up again."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.made: list[Draft] = []
        self.undone: list[Draft] = []

    @property
    def has_work(self) -> bool:
        return len(self.made) > 1


class SetUp(Mode):
    name = "set-up"

    def __init__(self, session: Session) -> None:
        super().__init__(session, session.own)
        self._drafts = session.tool(Drafts)

    @classmethod
    def entries(cls, session: Session) -> Actions:
        def begin(intent: Intent) -> None:
            """From the cards on the table; or with `on`, from the draft that was put aside."""
            drafts = session.tool(Drafts)
            if not (intent.get("on") and drafts.has_work):
                drafts.made, drafts.undone = [Draft(session.game.position)], []
            session.tool(Pane).close()
            session.tool(Stepper).close()
            session.enter(cls(session))

        return {"set-up": begin}

    @property
    def draft(self) -> Draft:
        return self._drafts.made[-1]

    def actions(self) -> Actions:
        made, undone = self._drafts.made, self._drafts.undone
        return {
            "move": lambda intent: self._place(Card(intent["card"]), intent["to"]),
            "draw": lambda _: self._change(turned),
            "edit-base": lambda intent: self._set_base_rank(intent["index"]),
            "edit-stock": lambda _: self._change(all_in_the_stock),
            "edit-home": lambda _: self._change(all_home),
            "edit-text": lambda intent: self._type_in(intent["text"]),
            "undo": lambda _: self._step(made, undone, keep=1),
            "redo": lambda _: self._step(undone, made, keep=0),
            DONE.type: lambda _: self._play(),
            CANCEL.type: lambda _: self.session.go_home(),
        }

    def controls(self) -> set[str]:
        can = {"undo": self._drafts.has_work, "redo": bool(self._drafts.undone)}
        return set(filter(can.get, can))

    def notice(self) -> Notice:
        return Notice(say("Setting up: any card may go anywhere."), "peek", (DONE, CANCEL))

    def scene(self) -> Scene:
        draft = self.draft.position
        scene = bare_scene(draft, self.attempt.game.positions[0])
        scene["targets"] = _anywhere(draft)
        scene["canRedeal"] = not draft.stock and bool(draft.waste)
        return scene

    def details(self) -> dict[str, object]:
        position, refused_text = self.draft
        text = position_text(position) if refused_text is None else refused_text
        return {"text": text, "baseRank": position.base_rank}

    def _place(self, card: Card, place: str) -> None:
        if place not in [one["id"] for one in places(self.draft.position)]:
            raise SeasonsError(say("{card} cannot go there", card=card))
        self._change(lambda position: placed(position, card, place))

    def _set_base_rank(self, rank: int) -> None:
        if 1 <= rank <= len(RANKS):
            self._change(lambda position: with_base_rank(position, rank))

    def _change(self, edit: Callable[[Position], Position]) -> None:
        self._add(Draft(edit(self.draft.position)))

    def _type_in(self, text: str) -> None:
        """Text that is refused stays in the draft."""
        try:
            self._add(Draft(self._read(text)))
        except SeasonsError:
            self._add(Draft(self.draft.position, text))
            raise

    def _read(self, text: str) -> Position:
        if not text.strip():
            raise SeasonsError(say("type a position, with a line for each pile"))
        return Game(text, self.draft.position.rules).position

    def _add(self, draft: Draft) -> None:
        if draft != self.draft:
            self._drafts.made.append(draft)
            self._drafts.undone.clear()
        self._changed()

    def _step(self, source: list[Draft], target: list[Draft], keep: int) -> None:
        if len(source) > keep:
            target.append(source.pop())
            self._changed()

    def _changed(self) -> None:
        self.session.spoken = say("The position has changed.")
        self.session.advance()

    def _play(self) -> None:
        position, refused_text = self.draft
        game = Game(position if refused_text is None else self._read(refused_text))
        if game.won:
            raise SeasonsError(say("every card is home, so drag some down first"))
        self.session.deal(game)
        self._drafts.made.clear()


def _anywhere(draft: Position) -> dict[Card, list[str]]:
    everywhere = places(draft)
    return {
        card: [
            target["id"]
            for target in everywhere
            if target is not source
            and (target["kind"] != "foundation" or target["id"] == card.suit)
        ]
        for source in everywhere
        for card in (source["cards"] if source["kind"] == "pile" else source["cards"][-1:])
    }


MODE = SetUp
