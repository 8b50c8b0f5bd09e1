"""Stepping through a plan: a hint, the solver's solution, the finish, or someone's strategy."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import accumulate
from typing import TYPE_CHECKING, Literal, get_args

from seasons.drawing.places import ends
from seasons.engine import Card, Move, Position, SeasonsError
from seasons.session.advisers import Adviser, ShownPlan, ask_coach
from seasons.session.bar import BACK, CHECK, FINISH, NEXT, Button, Notice
from seasons.session.handbook import shown_principle
from seasons.session.narration import instruction
from seasons.session.scheduler import Job, Pause
from seasons.session.session import Session, Tool
from seasons.session.state import Giver, ShownPrinciple, ShownStep, Speed
from seasons.words.sentences import say

if TYPE_CHECKING:
    from seasons.analysis.explain.steps import Step

Author = Literal["coach", "solver", "finish", "strategy"]
_SECONDS_A_MOVE: dict[Speed, float] = {"slow": 0.7, "medium": 0.35, "fast": 0.15}
_SECONDS_A_LETTER: dict[Speed, float] = {"slow": 0.05, "medium": 0.014, "fast": 0.0}
"""Of a reason. Slow is time to read it at 240 words a minute."""
_SECONDS_TO_FINISH = 0.08
_SECONDS_WITHIN_A_STEP, _SECONDS_GOING_HOME = 0.5, 0.25
"""Between the moves that Next plays. A card takes a quarter of a second to slide."""
_SECONDS_RUNNING_ON = 0.55
"""For each card that is turned on the way to the next choice: time to see it."""
_FRESH = 8
"""For so many moves, a reason counts as just given."""
_GIVERS: dict[Author, Giver] = {"coach": "hint", "solver": "solution", "finish": "finish"}
_AUTO, _STOP = Button("auto", say("Auto-play"), 2), Button("stop", say("Stop"), 2)
_CHECK = CHECK._replace(slot=3, span=2)
_SPEEDS: dict[Speed, Button] = {
    "slow": Button("speed", say("Speed: slow"), 3, span=2),
    "medium": Button("speed", say("Speed: medium"), 3, span=2),
    "fast": Button("speed", say("Speed: fast"), 3, span=2),
}


@dataclass(frozen=True)
class PlannedMove:
    position: Position
    plan: ShownPlan
    index: int

    @property
    def move(self) -> Move:
        return self.plan.moves[self.index]

    @property
    def reason(self) -> str:
        reasons = self.plan.reasons
        return reasons[self.index] if reasons else instruction(self.position, self.move)

    @cached_property
    def steps(self) -> list[range]:
        """The indices of the moves in each step of the plan."""
        sizes = [len(step.moves) for step in self.plan.steps] or [1] * len(self.plan.moves)
        return [
            range(stop - size, stop) for size, stop in zip(sizes, accumulate(sizes), strict=True)
        ]

    @cached_property
    def number(self) -> int:
        """How many steps come before its own."""
        return next(number for number, step in enumerate(self.steps) if self.index in step)

    @property
    def done(self) -> int:
        """How many moves of its step come before it."""
        return self.index - self.steps[self.number].start

    @property
    def left(self) -> int:
        """How many come after it."""
        return self.steps[self.number].stop - self.index - 1

    @property
    def step(self) -> Step | None:
        """None in a plan that came with no words."""
        return self.plan.steps[self.number] if self.plan.steps else None


class Stepper(Tool):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.source: Author | None = None
        """Whose plan is on show, if any."""
        self._coach: Adviser = partial(ask_coach, session)
        self._adviser: Adviser = self._coach
        self._steps: dict[int, PlannedMove] = {}
        """Keyed by moves played. Moves that were played stay here, for Back."""
        self._opened: set[int] = set()
        """The steps that go move by move, each as the count of moves before it."""
        self._run_through: set[int] = set()
        """Likewise, those that Next played without stopping."""
        self._riddle: Card | None = None
        """While this card is in the waste, a hint gives only its aim."""
        self._title = ""
        """Whose game auto-play is showing, if not the player's."""
        self._told: dict[int, Step] = {}
        """The choices that were put to the player, each by the count of moves before it."""
        self.principle: ShownPrinciple | None = None
        """That of the step on show, once it has been asked for."""
        self._step_job: Job | None = None
        self._is_running_on = self._is_hurried = False
        self._auto: Job | None = None
        self._game = session.game

    @property
    def step(self) -> PlannedMove | None:
        """The move to play from the current position."""
        game = self._session.game
        step = self._steps.get(len(game.moves))
        return step if step and step.position == game.position else None

    @property
    def playing(self) -> bool:
        return self._auto is not None and self._session.scheduler.holds(self._auto)

    @property
    def can_go_back(self) -> bool:
        game = self._session.game
        step = self._steps.get(len(game.moves) - 1)
        return bool(step and step.position == game.positions[-2] and step.move == game.moves[-1])

    @property
    def riddle(self) -> Card | None:
        """The card whose way out of the waste the player has been left to find."""
        step = self.step
        return self._riddle if step and self._riddle in step.position.waste else None

    def hint(self) -> None:
        """A first press may give only the aim, and a second shows how."""
        is_first = self.source is None
        self.follow("coach", self._coach)
        if is_first:
            self._session.scheduler.start("asked", self._pose())

    def follow(self, source: Author, adviser: Adviser) -> None:
        """Show what an adviser would do, and keep asking it as its plans run out."""
        if self._session.game.won:
            raise SeasonsError(say("the game is already won"))
        if (source, adviser) != (self.source, self._adviser):
            self._steps = {}
        self.source, self._adviser, self._riddle = source, adviser, None
        self._session.scheduler.start("asked", self._tell())

    def show(self, source: Author, plan: ShownPlan) -> None:
        """Show a plan that is ready. When it runs out, the coach takes over."""
        self.close()
        self.source, self._adviser = source, self._coach
        self._lay_out(plan)

    def finish(self, moves: Sequence[Move]) -> None:
        """Play a winning line out quickly, as one gesture."""
        self._session.mode.attempt.gestures.add(len(self._session.game.moves), tuple(moves))
        self.show("finish", ShownPlan(moves))
        self.auto_play()

    def close(self) -> None:
        self.source, self._riddle, self._title = None, None, ""
        self._steps, self._opened, self._run_through = {}, set(), set()
        self.principle = None

    def next(self) -> None:
        """Play a step, and run on to the next real choice. A second press makes that quick."""
        scheduler, step = self._session.scheduler, self.step
        self._is_hurried = self._step_job is not None and scheduler.holds(self._step_job)
        if self._is_hurried:
            while step := self._rest_of_step():
                self._play(step)
        elif step and not self.riddle:
            self._play(step)
        elif self.source:
            self.follow(self.source, self._adviser)
        else:
            self.hint()
        if self.source and (self._is_hurried or (step and step is not self.step)):
            last = self._steps[len(self._session.game.moves) - 1]
            self._step_job = self._go_on(runs_on=last.plan.runs_on and not self._is_open(last, -1))
            scheduler.start("asked", self._step_job)

    def back(self) -> None:
        """To the step that was last read."""
        if not self.can_go_back:
            raise SeasonsError(say("there is no step to take back"))
        game = self._session.game
        last = len(game.moves) - 1
        start = last - self._steps[last].done
        while start in self._run_through and start - 1 in self._steps:
            start -= 1 + self._steps[start - 1].done
        game.go_to(last if start in self._opened else start)

    def show_principle(self) -> None:
        if self.step and self.step.step and (name := self.step.step.principle):
            self.principle = shown_principle(name, self._session.catalogue)

    def giver_of(self, moves: Sequence[Move]) -> Giver | None:
        """Whose moves these are, if they are the next of the plan on show."""
        step = None if self.riddle else self.step
        is_planned = step and tuple(step.plan.moves[step.index :][: len(moves)]) == tuple(moves)
        return _GIVERS.get(self.source) if is_planned and self.source else None

    def open_step(self) -> None:
        """Let Next and Back take this step move by move, each with its own reason."""
        if step := self.step:
            self._session.scheduler.cancel("asked")
            self._opened.add(len(self._session.game.moves) - step.done)

    def auto_play(self, title: str = "") -> None:
        if self.source is None:
            self.follow("coach", self._coach)
        self._riddle, self._title = None, title or self._title
        self._auto = self._play_on()
        self._session.scheduler.start("asked", self._auto)

    def change_speed(self) -> None:
        speeds, options = get_args(Speed), self._session.options
        options["speed"] = speeds[(speeds.index(options["speed"]) + 1) % len(speeds)]

    def game_moved(self) -> None:
        """A move of the player's own leaves the plan, and puts it away."""
        same_game, self._game = self._game is self._session.game, self._session.game
        self.principle, self._told = None, self._told if same_game else {}
        if not (same_game and (self.step or self.can_go_back)) or self._session.game.won:
            self.close()

    def _play(self, step: PlannedMove) -> None:
        session, giver, is_open = self._session, self.giver_of([step.move]), self._is_open(step)
        attempt, start = session.mode.attempt, len(session.game.moves) - step.done
        if giver:
            session.mode.note_as_given([step.move], giver)
        if self.source == "finish":
            session.game.play(step.move)  # The whole finish is already noted as one gesture.
            return
        session.mode.play(step.move)
        if not is_open:  # One Undo takes back a step.
            attempt.gestures.add(start, session.game.moves[start:])

    def _is_open(self, step: PlannedMove, offset: int = 0) -> bool:
        """For the next move; or with an offset of -1, the last."""
        return len(self._session.game.moves) + offset - step.done in self._opened

    def _rest_of_step(self) -> PlannedMove | None:
        """The next move, if it carries on a step that is played as a whole."""
        step = self.step
        return step if step and step.done and not self._is_open(step) else None

    def _go_on(self, *, runs_on: bool) -> Job:
        """Through the rest of a step, and then through those that hold nothing new to decide."""
        self._is_running_on = False
        while self.source:
            while step := self._rest_of_step():
                yield self._pause(_SECONDS_WITHIN_A_STEP if step.move.pile else _SECONDS_GOING_HOME)
                self._play(step)
            if not self.source:
                return
            self._is_running_on = runs_on
            yield from self._think()
            if not (runs_on and (step := self.step)) or self._is_worth_reading(step):
                break
            yield self._pause(_SECONDS_RUNNING_ON)
            self._run_through.add(len(self._session.game.moves))
            self._play(step)
        self._step_job = None
        self._note_as_told()

    def _pause(self, seconds: float) -> Pause:
        return Pause(_SECONDS_TO_FINISH if self._is_hurried else seconds)

    @property
    def _is_on_its_way(self) -> bool:
        """Whether it is passing through steps that need no reading."""
        job, step = self._step_job, self.step
        if self.playing:
            return step is not None and not self._is_worth_reading(step)
        return self._is_running_on and job is not None and self._session.scheduler.holds(job)

    def _just_told(self, planned: PlannedMove) -> Step | None:
        """The choice before this one, if it was put a moment ago and for the same reason."""
        start = len(self._session.game.moves) - planned.done
        last = max((at for at in self._told if at < start), default=None)
        if last is None or planned.step is None:
            return None
        told = self._told[last]
        is_fresh = start - last - len(told.moves) <= _FRESH
        return told if is_fresh and told.has_the_reason_of(planned.step) else None

    def _is_worth_reading(self, planned: PlannedMove) -> bool:
        step, told = planned.step, self._just_told(planned)
        return step is None or (step.is_choice and not (told and told.repeats_itself_in(step)))

    def _note_as_told(self) -> None:
        if (planned := self.step) and planned.step and planned.step.is_choice:
            self._told[len(self._session.game.moves) - planned.done] = planned.step

    def _tell(self) -> Job:
        yield from self._think()
        self._note_as_told()

    def _pose(self) -> Job:
        yield from self._tell()
        self._riddle = self.step.plan.riddle if self.step else None

    def _think(self) -> Job:
        session = self._session
        if self.step:
            return
        try:
            plan = yield from self._adviser(session.game)
        except SeasonsError as error:
            plan = Notice(error.sentence, "refusal")
        else:  # A refusal is no help.
            session.helped.add("peek" if self.source == "solver" else "hint")
        if isinstance(plan, Notice):
            session.notice = plan
            self.close()
        else:
            self._lay_out(plan)

    def _lay_out(self, plan: ShownPlan) -> None:
        start, position = len(self._session.game.moves), self._session.game.position
        for index, move in enumerate(plan.moves):
            self._steps[start + index] = PlannedMove(position, plan, index)
            position = position.after(move)

    def _play_on(self) -> Job:
        clock = self._session.scheduler.clock
        while self.source:
            yield from self._think()
            if step := self.step:
                shown_at = clock()
                # In short pauses, so that a change of speed is felt at once.
                while (left := shown_at + self._seconds_for(step) - clock()) > 0:
                    yield Pause(min(left, 0.25))
                if self._is_worth_reading(step):
                    self._note_as_told()
                self._play(step)

    def _seconds_for(self, step: PlannedMove) -> float:
        if self.source == "finish":
            return _SECONDS_TO_FINISH
        speed = self._session.options["speed"]
        is_news = step.plan.reasons and not self._rest_of_step() and self._is_worth_reading(step)
        letters = len(self._words(step)) if is_news else 0
        return _SECONDS_A_MOVE[speed] + _SECONDS_A_LETTER[speed] * letters

    def _words(self, planned: PlannedMove) -> str:
        step = planned.step
        if step is None or self._is_open(planned):
            return planned.reason
        if planned.plan.drawback and planned.number == 0:
            return planned.plan.drawback
        return step.brief if self._just_told(planned) else step.text

    def shown_step(self) -> ShownStep | None:
        planned = self.step
        if planned is None or self.source == "finish" or self.riddle:
            return None
        source, target = ends(planned.position, planned.move)
        plan, step = planned.plan, None if self._is_on_its_way else planned.step
        in_full = step.text if step and self._words(planned) != step.text else None
        why = [in_full, step.why, plan.aim, plan.prospects] if step else []
        return ShownStep(
            move=planned.move,
            card=planned.move.card,
            source=source,
            target=target,
            heading=self._title or plan.heading,
            principle=_title_of(step.principle) if step and step.principle else "",
            why=[sentence for sentence in why if sentence],
            canOpen=bool(planned.done + planned.left) and not self._is_open(planned),
        )

    def notice(self) -> Notice | None:
        """The step on show, with the buttons for stepping."""
        if self.source == "finish" and self.playing:
            stop = _STOP._replace(slot=3)
            return Notice(say("Finishing…"), "plain", (FINISH.only_if(False), stop))
        if self.source in (None, "finish"):
            return None
        is_thinking = "asked" in self._session.scheduler
        text: str = say("Thinking…") if is_thinking else say("Next asks what to do from here.")
        if card := self.riddle:
            text = say("The {card} can be freed. Can you see how? Next shows you.", card=card)
        elif self._is_on_its_way:
            text = say("Playing on to the next choice…")
        elif self.step:
            text = self._words(self.step)
        others: tuple[Button, ...] = (_AUTO,) if self.source == "solver" else (_AUTO, _CHECK)
        if self.playing:
            others = _STOP, _SPEEDS[self._session.options["speed"]]
        offers = BACK.only_if(self.can_go_back), NEXT, *others
        return Notice(text, "peek" if self.source == "solver" else "hint", offers, closable=True)


def _title_of(principle: str) -> str:
    from seasons.analysis.explain.principles import principle_named

    return principle_named(principle).title
