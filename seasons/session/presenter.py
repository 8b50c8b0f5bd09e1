"""Intents in, one state of the table out. Every board is a thin shell around this."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import get_args

from seasons.engine import Card, Game, Rules, SeasonsError
from seasons.engine.rules import rules_from
from seasons.formats.tree import Tree
from seasons.session import modes
from seasons.session.advisers import Adviser
from seasons.session.bar import CONTROLS, NO, PEEKS, YES, Notice
from seasons.session.dealer import Dealer
from seasons.session.peeking import Peeking
from seasons.session.session import Actions, Mode, NeedsConsentError, Session
from seasons.session.state import Control, Intent, Speed, TableState, checked, is_intent
from seasons.session.stepper import Stepper
from seasons.words.catalogue import ENGLISH, Catalogue
from seasons.words.rulebook import title
from seasons.words.sentences import Sentence, say

_ASIDES = {"options", "speed", "rate", "tab", "coach", "comment", "spoil", "rule"}
"""These neither stop auto-play nor take away what the board has said."""


class Presenter:
    def __init__(
        self,
        game: Game | Tree,
        show: Callable[[TableState], None],
        clock: Callable[[], float] = time.monotonic,
        catalogue: Catalogue = ENGLISH,
        home: Callable[[Session], Mode] = modes.home,
    ) -> None:
        """`show` is given each new state. The host calls `tick` whenever `delay` says so."""
        self.session = session = Session(game, home, clock, catalogue)
        session.changed = self._changed
        self._show = show
        self.settled: Callable[[], None] = lambda: None
        """Called once each action or change is over and shown. It may start another."""
        self._shown: object = None
        self._ack: str | None = None
        self._accepted = True
        self._acting = False
        self._consent: tuple[Notice, NeedsConsentError] | None = None
        self._in_any_mode: Actions = {
            "new": self._new,
            "options": self._set_options,
            "pause": lambda _: None,  # Like any input, it stops auto-play.
            "stop": lambda _: session.scheduler.cancel("asked"),
            "yes": lambda _: self._agree(),
            "no": lambda _: None,  # Like any input, it takes the question away.
            **modes.entries(session),
        }

    @property
    def game(self) -> Game:
        """The player's own game, even while the table shows a copy."""
        return self.session.own.game

    def actions(self) -> Actions:
        """All that can be asked for now."""
        return self._in_any_mode | self.session.mode.actions()

    def handle(self, intent: object) -> None:
        """Act on an intent. A refusal becomes the state's notice; what means nothing is ignored."""
        if not is_intent(intent):
            return
        session, kind = self.session, intent["type"]
        with session.lock:
            if session.tool(Stepper).playing and kind not in _ASIDES:  # Even if it comes too late.
                session.scheduler.cancel("asked")
            if isinstance(intent.get("id"), str):
                self._ack = intent["id"]
            self._accepted = intent.get("revision", session.revision) == session.revision
            action = self.actions().get(kind)
            if not (self._accepted and action):
                self._publish()
                return
            if kind not in _ASIDES:
                session.dismissed, session.notice = session.notice, None
            self.act(lambda: action(checked(intent)))

    def act(self, action: Callable[[], None]) -> None:
        """Do something to the table, then show the outcome once."""
        with self.session.lock:
            self._acting = True
            try:
                action()
            except SeasonsError as error:
                self.session.notice = Notice(say("{Refusal}.", refusal=error.sentence), "refusal")
                self._accepted = False
            except NeedsConsentError as asked:
                self.session.notice = Notice(asked.question, "peek", (YES, NO))
                self._consent, self._accepted = (self.session.notice, asked), False
            finally:
                self._acting = False
            self._publish()

    def delay(self) -> float | None:
        """Seconds until `tick` has work to do; None while there is none."""
        with self.session.lock:
            return self.session.scheduler.delay()

    def tick(self) -> None:
        """Do a few milliseconds of background work."""
        self.act(self.session.scheduler.run_slice)

    def open(self, game: Game | Tree) -> None:
        self.session.put_on_table(game, "game = seasons.loads(record)")

    def watch(self, adviser: Adviser) -> None:
        self.session.go_home()
        stepper = self.session.tool(Stepper)
        stepper.follow("strategy", adviser)
        stepper.auto_play()

    def close(self) -> None:
        """Stop all work, and stop following the game."""
        with self.session.lock:
            self.session.close()

    def state(self) -> TableState:
        session, game, notice = self.session, self.game, self._notice()
        return {
            **session.mode.scene(),
            "revision": session.revision,
            "round": session.round,
            "ack": self._ack,
            "accepted": self._accepted,
            "mode": session.mode.name,
            "details": session.mode.details(),
            "title": title(game.rules),
            "rules": str(game.rules),
            "deal": str(game.number) if game.number else None,
            "moves": len(game.moves),
            "redoMoves": len(game.redo_moves),
            "won": game.won,
            "trial": not session.mode.is_home,
            "helped": sorted(session.own.helped),
            "options": session.options.copy(),
            "notice": {"text": notice.text, "tone": notice.tone},
            "mentioned": _mentioned(notice),
            "offers": [button.offer() for button in notice.offers],
            "closable": notice.closable,
            "controls": self._controls(),
            "spoken": session.spoken,
        }

    def _controls(self) -> dict[str, Control]:
        mode = self.session.mode
        enabled, is_won = mode.controls(), mode.subject.game.won
        return {
            kind: Control(
                type=kind, label=label, enabled=kind in enabled, peeks=kind in PEEKS and not is_won
            )
            for kind, label in CONTROLS.items()
        }

    def _notice(self) -> Notice:
        mode, news = self.session.mode, self.session.notice
        if news and news.stands_alone and not mode.keeps_its_buttons:
            return news
        return replace(mode.notice(), text=news.text, tone=news.tone) if news else mode.notice()

    def _changed(self) -> None:
        if not self._acting:
            self._publish()

    def _publish(self) -> None:
        session = self.session
        session.spread_findings()
        # Most ticks change nothing, and these few values tell so without making the whole state.
        showing = (
            (session.revision, self._ack, self._accepted, self._notice(), session.mode.news()),
            (frozenset(session.own.helped), session.options.copy(), session.mode.details()),
            session.mode.subject.live_tree.edition,
        )
        if showing != self._shown:
            self._shown = showing
            self._show(self.state())
        if not session.own.live_tree.is_busy:
            self.settled()

    def _agree(self) -> None:
        """Only to the question that was on show."""
        if self._consent and self._consent[0] is self.session.dismissed:
            self._consent[1].go_on()

    def _new(self, intent: Intent) -> None:
        session = self.session
        rules = rules_from(intent.get("rules", session.mode.rules_for_a_new_deal()))
        is_random, dealer = intent.get("deal") is None, session.tool(Dealer)
        if is_random and dealer.grade and rules == Rules():
            dealer.deal(dealer.grade)
        elif is_random and intent.get("winnable") is True:
            session.go_home()
            session.tool(Peeking).deal_winnable(rules)
        else:
            session.deal(Game(intent.get("deal"), rules))

    def _set_options(self, intent: Intent) -> None:
        if intent.get("grade") or self.session.tool_in_use(Dealer):
            self.session.tool(Dealer).choose(intent.get("grade"))
        if "warn" in intent:
            self.session.options["warn"] = intent["warn"]
        for speed in get_args(Speed):
            if speed == intent.get("speed"):
                self.session.options["speed"] = speed


def _mentioned(notice: Notice) -> list[Card]:
    if notice.tone in ("hint", "peek", "warning") and isinstance(notice.text, Sentence):
        return list(notice.text.facts_like(Card))
    return []
