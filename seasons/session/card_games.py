"""The mode for a game that somebody wrote, and the presenter that stays in it.

The session's own `Game` is never played here. It only holds the number of the deal.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import cast

from seasons.card_game.playing import DealtGame, RefusedError
from seasons.card_game.referee import GameCall, MistakeError
from seasons.card_game.rules import GAP, CardRules, PileMove, Piles
from seasons.drawing.places import Place, pile_label
from seasons.engine import Card, Game, IllegalMoveError
from seasons.session.bar import CONTROLS, NEW, Button, Notice
from seasons.session.pane.inspection import shown_value
from seasons.session.pane.pane import TABS
from seasons.session.pane.state import Analysis, Inspection
from seasons.session.presenter import Presenter
from seasons.session.session import Actions, Mode, Session, empty_scene
from seasons.session.state import Control, Intent, Scene, TableState
from seasons.words.catalogue import ENGLISH, Catalogue
from seasons.words.sentences import say, say_count, together

_STEP_THROUGH = Button("step-through", say("Step through"), 0, span=2)
_REPLAY = Button("replay", say("Replay"), 1, span=2)


class CardGamePresenter(Presenter):
    def __init__(
        self,
        rules: CardRules,
        number: int | None,
        show: Callable[[TableState], None],
        catalogue: Catalogue = ENGLISH,
    ) -> None:
        self.step_through: Callable[[GameCall], None] | None = None
        """A host that shows code, and so has Inspect too, sets this and `replay`."""
        self.replay: Callable[[], None] | None = None
        self.is_inspecting = False

        def home(session: Session) -> Mode:
            self.mode = CardGameMode(session, rules, self)
            return self.mode

        super().__init__(Game(number), show, catalogue=catalogue, home=home)

    def actions(self) -> Actions:
        return self.mode.actions()

    def act(self, action: Callable[[], None]) -> None:
        def guarded() -> None:
            try:
                action()
            except (MistakeError, RefusedError) as error:
                self.mode.stop(error)
                self._accepted = False

        super().act(guarded)

    def state(self) -> TableState:
        state, game, enabled = super().state(), self.mode.game, self.mode.controls()
        labels = {kind: CONTROLS[kind] for kind in ("new", "restart", "undo", "redo")}
        state["title"], state["rules"], state["won"] = game.rules.name, "", game.won
        state["moves"], state["redoMoves"] = len(game.moves), len(game.redo_moves)
        state["controls"] = {
            kind: Control(type=kind, label=label, enabled=kind in enabled, peeks=False)
            for kind, label in labels.items()
        }
        return state


class CardGameMode(Mode):
    name = "card game"
    is_home = True

    def __init__(self, session: Session, rules: CardRules, host: CardGamePresenter) -> None:
        super().__init__(session, session.own)
        self.game, self._host = DealtGame(rules, session.own.game.number or 1), host
        self.game.changed = self._changed
        self._allowed: list[PileMove] = []
        self._mistake: MistakeError | None = None
        """One that was met in looking for the moves."""
        self._stopped: tuple[Notice, GameCall] | None = None
        self._is_spoiled, self._count = False, 0
        session.spoken, session.code = say("{heading}.", heading=rules.name), ""

    def actions(self) -> Actions:
        game, host = self.game, self._host
        actions: Actions = {
            "new": lambda intent: self.session.deal(Game(intent.get("deal"))),
            "move": lambda intent: game.play(self._pile_of(intent["card"]), intent["to"]),
            "draw": lambda intent: self._draw(intent.get("to")),
            "pick": lambda intent: self._pick(self._pile_of(intent["card"])),
            "undo": lambda _: game.undo(),
            "redo": lambda _: game.redo(),
            "restart": lambda _: game.go_to(0),
            "close": lambda _: None,
        }
        if host.step_through:
            actions["analyse"] = actions["tab"] = lambda _: setattr(host, "is_inspecting", True)
            actions["close-analysis"] = lambda _: setattr(host, "is_inspecting", False)
            actions["spoil"] = self._spoil
            actions["step-through"] = lambda _: self._step_through()
            actions["replay"] = lambda _: host.replay() if host.replay else None
        return actions

    def controls(self) -> set[str]:
        back = {"undo", "restart"} if self.game.moves else set()
        return {"new"} | back | ({"redo"} if self.game.redo_moves else set())

    def notice(self) -> Notice:
        count = len(self.game.moves)
        offers = (_REPLAY, NEW) if self._host.replay and count else (NEW,)
        if self.game.won:
            won = say_count("You won in {count:,} move!", "You won in {count:,} moves!", count)
            return Notice(won, "win", offers)
        if self._mistake:
            words = say("There is a mistake in this game: {mistake}", mistake=str(self._mistake))
            return self._with_step_through(words)
        return Notice() if self._allowed else Notice(say("No move is left."), "stuck", offers)

    def scene(self) -> Scene:
        table, rules = self.game.table, self.game.rules
        scene = scene_of(rules, table, self.game.tables[0])
        for source, target in self._allowed:
            scene["targets"].setdefault(_top(rules, table, source), []).append(target)
        scene["stuck"] = not (self._allowed or self._mistake or self.game.won)
        scene["analysis"] = self._inspection() if self._host.is_inspecting else None
        return scene

    def news(self) -> object:
        return self._host.is_inspecting, self._is_spoiled

    def game_moved(self) -> None:
        self._allowed, self._mistake = self.game.options()

    def leave(self) -> None:
        self.game.changed = lambda: None

    def stop(self, error: MistakeError | RefusedError) -> None:
        """Say why a move was not made."""
        if isinstance(error, RefusedError):
            words = say("{Refusal}.", refusal=error.sentence)
        else:
            words = say("That move was stopped: {mistake}", mistake=str(error))
        self.session.notice = notice = self._with_step_through(words)
        self._stopped = notice, error.call

    def _with_step_through(self, words: str) -> Notice:
        return Notice(words, "refusal", (_STEP_THROUGH,) if self._host.step_through else ())

    def _step_through(self) -> None:
        call = self._mistake.call if self._mistake else None
        if self._stopped and self._stopped[0] is self.session.dismissed:
            self.session.notice, call = self._stopped
        if call and self._host.step_through:
            self._host.step_through(call)

    def _changed(self) -> None:
        game, session = self.game, self.session
        with session.lock:
            count, before = len(game.moves), self._count
            self._count = count
            if count < before:
                session.code = f"board.game.go_to({count})"
                session.spoken = say_count(
                    "Took back {count:,} move.", "Took back {count:,} moves.", before - count
                )
            elif count:
                session.code = f"board.game.play{game.moves[-1]}"
                session.spoken = move_in_words(game.rules, game.moves[-1], game.table)
            session.advance()

    def _pile_of(self, card: str) -> str:
        table = self.game.table
        for name, pile in table.items():
            if pile and _top(self.game.rules, table, name) == card:
                return name
        raise IllegalMoveError(say("only the top card of a pile can be picked up"))

    def _pick(self, source: str) -> None:
        if not any(move[0] == source for move in self._allowed):
            raise IllegalMoveError(say("this game allows no move from “{pile}” now", pile=source))

    def _draw(self, pile: str | None) -> None:
        """A tap on a face-down pile makes its only move; on an empty one, the only move to it."""
        hidden = self.game.rules.face_down
        pile = pile or ("stock" if "stock" in hidden else next(iter(hidden), None))
        if pile not in hidden:
            raise IllegalMoveError(say("this game has no face-down pile"))
        end = 0 if self.game.table[pile] else 1
        moves = [move for move in self._allowed if move[end] == pile]
        if len(moves) > 1:
            raise IllegalMoveError(say("there is a choice of moves, so drag the card"))
        if not moves:
            raise IllegalMoveError(say("this game allows no move from “{pile}” now", pile=pile))
        self.game.play(*moves[0])

    def _spoil(self, intent: Intent) -> None:
        self._is_spoiled = intent["on"]

    def _inspection(self) -> Analysis:
        *_, before, now = [self.game.table, *self.game.tables]
        values = [
            shown_value(f"len(table[{name!r}])", len(now[name]), len(before[name]))
            if name in self.game.rules.face_down and not self._is_spoiled
            else shown_value(f"table[{name!r}]", now[name], before[name])
            for name in now
        ]
        inspection = Inspection(
            lastAction=self.session.code,
            strategy=[],
            definition="table = board.game.table",
            values=values,
            spoiled=self._is_spoiled,
        )
        return Analysis(
            tab="python",
            tabs={"python": TABS["python"]},
            analysing=False,
            cardMap=[],
            outlook=None,
            chosenPlan=None,
            moves=None,
            coachsGame=None,
            inspection=inspection,
        )


def scene_of(rules: CardRules, table: Piles, start: Piles) -> Scene:
    """The cards alone, with each row of piles in the middle of the widest."""
    rows = [row.split() for row in rules.layout]
    columns = max(map(len, rows))
    places = [
        _place(rules, table, name, index + (columns - len(names)) / 2, row)
        for row, names in enumerate(rows)
        for index, name in enumerate(names)
        if name != GAP
    ]
    face_up = [len(pile) for name, pile in start.items() if name not in rules.face_down]
    return empty_scene(places, columns, max(face_up, default=1))


def move_in_words(rules: CardRules, move: PileMove, after: Piles) -> str:
    source, target = move
    return together(
        say("Moved from “{source}” to “{target}”.", source=source, target=target),
        *(say("{heading}.", heading=_label(rules, after, name)) for name in (target, source)),
    )


def _place(rules: CardRules, table: Piles, name: str, column: float, row: int) -> Place:
    pile, is_hidden = table[name], name in rules.face_down
    return Place(
        id=name,
        kind="face-down" if is_hidden else "face-up",
        name=name,
        cards=[_top(rules, table, name)] if pile and is_hidden else list(pile),
        count=len(pile),
        wants=None,
        column=column,
        row=row,
        label=_label(rules, table, name),
    )


def _label(rules: CardRules, table: Piles, name: str) -> str:
    if name in rules.face_down and (count := len(table[name])):
        return say_count(
            "{place}: {count} card, face down",
            "{place}: {count} cards, face down",
            count,
            place=name,
        )
    return pile_label(name, table[name])


def _top(rules: CardRules, table: Piles, name: str) -> Card:
    """For a face-down pile, a stand-in that starts with "?", which the table draws as a back."""
    if name in rules.face_down:
        return cast(Card, f"?{len(table[name])}:{name}")
    return table[name][-1]
