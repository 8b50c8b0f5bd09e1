"""A question on the table: what would you do here? It is judged as the player's turn is played.

Questions have two sources. *Mistakes* are those of the review, each to be tried until it is right.
A *round* of Practice has ten choices, and one try at each.
"""

from __future__ import annotations

import json
from abc import ABC, abstractmethod
from contextlib import suppress
from functools import reduce
from random import Random
from typing import TYPE_CHECKING, ClassVar

from seasons.analysis.search.played_turns import PlayedTurn, is_endgame, played_turns
from seasons.analysis.search.work import Work
from seasons.engine import Game, Move, Position, Rules, SeasonsError
from seasons.formats.links import deal_code, game_from_codes, rules_code
from seasons.session.advisers import coachs_way
from seasons.session.attempt import Attempt
from seasons.session.bar import BACK, NEXT, RESUME, Button, Notice
from seasons.session.game_mode import GameMode
from seasons.session.modes.analyse import Analyse
from seasons.session.reviewer import Reviewer
from seasons.session.scheduler import Job
from seasons.session.session import Actions, Session
from seasons.session.state import Intent
from seasons.words.rulebook import full_title
from seasons.words.sentences import Sentence, say, say_count, together

if TYPE_CHECKING:
    from seasons.analysis.coach.coach import Coach

CLOSE_ENOUGH = 0.03
"""A turn that costs less is about as good as the best."""
ROUND = 10

_SHOW_ME = Button("answer", say("Show me"), 2)
_EARLIER = Button("earlier", say("Previous mistake"), 3)
_LATER = Button("later", say("Next mistake"), 4)
_NEXT_CHOICE = Button("next-choice", say("Next choice"), 3, span=2)
_ANOTHER_ROUND = Button("practise", say("Another round"), 0)


class Asker(ABC):
    """Where questions come from, and what becomes of their answers."""

    allows_another_try: ClassVar[bool]

    @abstractmethod
    def actions(self) -> Actions: ...

    @abstractmethod
    def buttons(self, *, is_asking: bool) -> tuple[Button, ...]: ...

    @abstractmethod
    def note(self, *, is_right: bool) -> str:
        """Hears how the question ended, and gives what is said if nothing else is."""

    @abstractmethod
    def leave(self) -> None: ...

    def interlude(self) -> Notice | None:
        """What the bar says while there is no question."""
        return None

    def background(self) -> Job | None:
        """Work that goes on for as long as the mode does."""
        return None

    def details(self) -> dict[str, object]:
        return {}


class Question(GameMode):
    name = "question"
    keeps_its_buttons = True
    has_pane = False

    def __init__(
        self, session: Session, source: Asker, game: Game, words: str, coach: Coach | None
    ) -> None:
        """The `coach` is one for the game's position; with None, nothing is asked."""
        super().__init__(session, Attempt(game))
        self.attempt.start = len(game.moves)
        self._source, self._coach = source, coach
        self._said = Notice(words, "hint")
        self.is_asking = coach is not None

    @classmethod
    def entries(cls, session: Session) -> Actions:
        return {
            "retry": lambda intent: Mistakes(session).ask(intent.get("move")),
            _ANOTHER_ROUND.type: lambda intent: Round(session, intent).go_on(),
        }

    def actions(self) -> Actions:
        actions = self.moving() | {RESUME.type: lambda _: self.session.go_home()}
        if self._source.interlude():
            return actions
        if not self.is_asking:  # Until then, the keys for stepping would give the answer away.
            actions |= self.stepping()
        if self.is_asking or not self._source.allows_another_try:
            actions["hint"] = lambda _: self._show_me()
        return actions | {_SHOW_ME.type: lambda _: self._show_me()} | self._source.actions()

    def notice(self) -> Notice:
        """Its buttons stay the same from the question to the end of the coach's way."""
        if interlude := self._source.interlude():
            return interlude
        stepper = self.stepper
        said = stepper.notice() or self._said
        # In a round, Next would be taken for Next choice, unless there is a step on show.
        can_go_on = stepper.step is not None or self._source.allows_another_try
        buttons = (
            BACK.only_if(stepper.can_go_back),
            NEXT.only_if(can_go_on and not (self.is_asking or self.game.won)),
            _SHOW_ME.only_if(stepper.step is None),
            *self._source.buttons(is_asking=self.is_asking),
        )
        return Notice(said.text, said.tone, buttons, closable=True)

    def details(self) -> dict[str, object]:
        return self._source.details()

    def game_moved(self) -> None:
        if self.is_asking and self.attempt.helped - {"undo"}:  # It was analysed with the coach.
            self._settle(is_right=False)
        if "question" not in self.session.scheduler and (job := self._source.background()):
            self.session.scheduler.start("question", job)

    def leave(self) -> None:
        self.session.scheduler.cancel("question")

    def player_moved(self, count: int) -> None:
        if self.is_asking and self._coach:
            turn = played_turns(self.game, since=self.attempt.start)[0]
            if turn.is_decided or self._source.allows_another_try:
                self.session.notice = Notice(say("Thinking…"), "hint")
                self.session.scheduler.start("asked", self._judge(self._coach, turn))

    def redo(self) -> None:
        super().redo()
        self.player_moved(1)

    def restart(self) -> None:
        super().restart()
        self.session.notice = None  # The question is the better thing to read.

    def close_notice(self) -> None:
        """The coach's way is put away first, and only then the question."""
        if self.stepper.source:
            super().close_notice()
        else:
            self._source.leave()

    def _settle(self, verdict: Notice | None = None, *, is_right: bool) -> None:
        self.is_asking, self.session.notice = False, None
        afterwards = Notice(self._source.note(is_right=is_right), "hint")
        if self._source.allows_another_try:
            self._said, self.session.notice = afterwards, verdict
        else:
            self._said = verdict or afterwards

    def _judge(self, coach: Coach, turn: PlayedTurn) -> Job:
        """A costly decision is told at once. Praise waits until the turn is decided."""
        from seasons.analysis.explain.choices import compare_turns

        session = self.session
        contrast = (yield from compare_turns(coach, turn.moves)) if turn.decisions else None
        if contrast and contrast.cost >= CLOSE_ENOUGH:
            fault = together(say("Not quite."), contrast.text)
            if self._source.allows_another_try:
                self.game.go_to(self.attempt.start)
                session.notice = Notice(together(fault, say("Try again.")), "warning")
            else:
                self._settle(Notice(fault, "warning"), is_right=False)
        elif turn.is_decided:
            self._settle(Notice((yield from _praise(coach, turn.moves)), "win"), is_right=True)
        elif turn.decisions:
            text = say("Fine so far. Play on until the next card shows.")
            session.notice = Notice(text, "hint")
        else:
            text = say("Nothing is lost by that, and nothing is decided yet. What comes next?")
            session.notice = Notice(text, "hint")

    def _show_me(self) -> None:
        if self._coach:
            self.session.scheduler.start("asked", self._show_best(self._coach))

    def _show_best(self, coach: Coach) -> Job:
        """To be shown before one has answered is to miss it."""
        from seasons.analysis.explain.hints import find_hint

        hint = yield from find_hint(coach)
        if self.is_asking:
            self._settle(is_right=False)
        self.game.go_to(self.attempt.start)
        if hint:
            self.stepper.show("coach", coachs_way(hint))


def _praise(coach: Coach, moves: tuple[Move, ...]) -> Work[Sentence]:
    from seasons.analysis.explain.choices import advising, weigh
    from seasons.analysis.review.clear_choices import costliest_lure

    start, plan = coach.position, (yield from coach.advise())
    if moves != plan.moves[: len(moves)] and not _end_alike(start, moves, plan.moves):
        return say("Good! Yours is about as good as the coach's way.")
    why = None
    lure = None if is_endgame(start) else (yield from costliest_lure(coach))
    if lure and lure[1] >= CLOSE_ENOUGH:
        advice, _ = yield from weigh(coach, start, plan, lure[:1])
        why = advice and advising(advice)
    return together(say("Right!"), why)


def _end_alike(start: Position, first: tuple[Move, ...], second: tuple[Move, ...]) -> bool:
    """Whether two lines lead to the same table, whatever the order of its piles."""
    one, other = (reduce(Position.after, moves, start) for moves in (first, second))
    return (sorted(one.tableau), one.waste) == (sorted(other.tableau), other.waste)


class Mistakes(Asker):
    allows_another_try = True

    def __init__(self, session: Session) -> None:
        self._session, self._reviewer = session, session.tool(Reviewer)
        self._at = 0

    def ask(self, at: int | None) -> None:
        """Set up the mistake that was made after `at` moves, or else the first."""
        from seasons.analysis.coach.coach import Coach  # The weights load on first use.

        session, game, places = self._session, self._reviewer.game, self._places()
        if game is None or not places or at not in (None, *places):
            raise SeasonsError(say("there is no mistake to try again"))
        self._at = at = places[0] if at is None else at
        words = say(
            "Mistake {number} of {total}. Here {did}. Find a better move.",
            number=places.index(at) + 1,
            total=len(places),
            did=_what_you_did(game.positions[at], game.moves[at]),
        )
        trial = Game(game.deal, game.rules)  # A copy could redo, which would not be trying.
        trial.play(*game.moves[:at])
        coach = Coach(trial.view(), findings=session.findings)
        spoken = say_count(
            "Trying again after {count} move.", "Trying again after {count} moves.", at
        )
        session.enter(Question(session, self, trial, words, coach), spoken)

    def actions(self) -> Actions:
        return {_EARLIER.type: lambda _: self._jump(-1), _LATER.type: lambda _: self._jump(+1)}

    def buttons(self, *, is_asking: bool) -> tuple[Button, ...]:
        return _EARLIER.only_if(self._others(-1)), _LATER.only_if(self._others(+1))

    def note(self, *, is_right: bool) -> str:
        return say("Play on as you like. Your own game is kept, and closing this goes back to it.")

    def leave(self) -> None:
        Analyse(self._session, self._session.own, None).open("review")

    def _places(self) -> list[int]:
        return [mistake.at for mistake in self._reviewer.mistakes]

    def _others(self, direction: int) -> list[int]:
        places = self._places()[::direction]
        return places[places.index(self._at) + 1 :] if self._at in places else []

    def _jump(self, direction: int) -> None:
        if not (others := self._others(direction)):
            raise SeasonsError(say("there is no other mistake that way"))
        self.ask(others[0])


def _what_you_did(position: Position, move: Move) -> Sentence:
    if move.card is None:
        return say("you drew") if move.kind == "draw" else say("you turned the waste over")
    if move.pile is None:
        return say("you sent the {card} up", card=move.card)
    if pile := position.tableau[move.pile - 1]:
        return say("you put the {card} on the {onto}", card=move.card, onto=pile[-1])
    return say("you put the {card} in a space", card=move.card)


def choice_code(position: Position) -> str:
    """It holds only what could be seen: hidden cards are put in an order of their own."""
    game = Game(position.view().sample(Random(0)))
    return f"{rules_code(game.rules)}.{deal_code(game)}"


class Round(Asker):
    """The host remembers what was missed, and names those choices. Fresh ones fill the rest."""

    allows_another_try = False

    def __init__(self, session: Session, intent: Intent) -> None:
        self._session = session
        self._level = intent.get("level", 0)
        self._due: list[tuple[str, bool]] = []
        """Each choice's code, and whether it is fresh. One stays here until it is answered."""
        self._add_due(intent)
        self._score: list[bool] = []
        with suppress(KeyError, TypeError, ValueError):  # Unless the round is being taken up again.
            kept = json.loads(intent.get("kept", ""))
            due = [(str(code), bool(is_fresh)) for code, is_fresh in kept["due"]]
            self._due, self._score = due, list(map(bool, kept["score"]))
        self._ahead: Coach | None = None
        """For a fresh choice that was found while the player thought about another."""
        self._is_between = True
        self._verdict: dict[str, object] | None = None

    def go_on(self) -> None:
        """To the next choice, or to the score. The cards stay as they are until one is found."""
        self._is_between = True
        game = Game(self._session.game.position)
        self._session.enter(Question(self._session, self, game, "", None))

    def actions(self) -> Actions:
        return {_NEXT_CHOICE.type: self._next}

    def buttons(self, *, is_asking: bool) -> tuple[Button, ...]:
        return (_NEXT_CHOICE.only_if(not is_asking),)

    def note(self, *, is_right: bool) -> str:
        code, is_fresh = self._due.pop(0)
        self._score.append(is_right)
        serial = self._session.revision  # So that a host notes each verdict once.
        self._verdict = {"serial": serial, "choice": code, "isFresh": is_fresh, "isRight": is_right}
        return say("This one comes back tomorrow.")

    def leave(self) -> None:
        self._session.go_home()

    def interlude(self) -> Notice | None:
        if not self._is_between:
            return None
        if len(self._score) < ROUND:
            return Notice(say("Looking for a choice…"), "hint", closable=True)
        score = say("You got {right} of {total} right.", right=sum(self._score), total=ROUND)
        again = None if all(self._score) else say("Those you missed come back tomorrow.")
        return Notice(together(score, again), "win", (_ANOTHER_ROUND, RESUME))

    def background(self) -> Job | None:
        if self._is_between:
            return self._ask() if len(self._score) < ROUND else None
        needs_one = len(self._due) <= 1 and len(self._score) < ROUND - 1 and not self._ahead
        return self._look_ahead() if needs_one else None

    def details(self) -> dict[str, object]:
        kept = json.dumps({"due": self._due, "score": self._score})
        way_back = Intent(type=_ANOTHER_ROUND.type, level=self._level, kept=kept)
        return {"verdict": self._verdict, "wayBack": way_back}

    def _add_due(self, intent: Intent) -> None:
        named = [(code, False) for code in intent.get("text", "").split()[:ROUND]]
        self._due += [choice for choice in named if choice not in self._due]

    def _next(self, intent: Intent) -> None:
        """The host may have reviewed more games since the round began."""
        if isinstance(mode := self._session.mode, Question) and mode.is_asking:
            return  # The second half of a double tap must not take the question's place.
        self._add_due(intent)
        self.go_on()

    def _ask(self) -> Job:
        from seasons.analysis.coach.coach import Coach  # The weights load on first use.

        coach = None
        while self._due and coach is None:
            try:
                rules_part, _, deal_part = self._due[0][0].partition(".")
                coach = Coach(game_from_codes(rules_part, deal_part).view())
            except SeasonsError:  # A later release may have stored it.
                del self._due[0]
        if coach is None:
            coach, self._ahead = self._ahead or (yield from self._find()), None
            self._due.append((choice_code(coach.position), True))
        rules = coach.view.rules
        words = together(
            say("Choice {number} of {total}.", number=len(self._score) + 1, total=ROUND),
            None if self._due[0][1] else say("You missed this one before."),
            None if rules == Rules() else say("The game is {game}.", game=full_title(rules)),
            say("What would you do here? Play on until you draw."),
        )
        self._is_between = False
        self._session.enter(Question(self._session, self, Game(coach.view.sample()), words, coach))

    def _look_ahead(self) -> Job:
        self._ahead = yield from self._find()

    def _find(self) -> Work[Coach]:
        from seasons.analysis.review.clear_choices import LEVELS, find_clear_choice

        level = LEVELS[max(0, min(self._level, len(LEVELS) - 1))]
        return (yield from find_clear_choice(level, Random()))


MODE = Question
