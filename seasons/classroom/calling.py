"""The student's side of a check: it calls their function as it is told, and says what it saw.

It knows no right answer and decides nothing. In marking it is all that runs beside their code.
"""

from __future__ import annotations

import builtins
import io
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from functools import cache
from itertools import islice
from math import dist
from typing import Any, NoReturn

from seasons import ai, small_game
from seasons.analysis.simulation.referee import DICE, described, place_of
from seasons.card_game.referee import questions_for
from seasons.card_game.rules import CardRules
from seasons.classroom.metering import (
    Borrowed,
    Forbidden,
    Limits,
    OutOfWork,
    OverBudget,
    Uncounted,
    WorkCounter,
)
from seasons.classroom.values import MAX_BITS, Given, Opaque, from_json, shown, to_json
from seasons.engine import Game, Position, SeasonsError, View
from seasons.engine.position import with_stock
from seasons.watchdog import OutOfTime

Order = dict[str, Any]
"""What is asked, as JSON. Its "do" says what kind of thing."""

MOST_YIELDED = 10_000
_MOST_HEARD, _MOST_AHEAD = 1_000, 200
_MOST_PRINTED, _MOST_LINES = 400, 5


class AskedForInput(BaseException):
    """Not an `Exception`, so that a loop which asks again after an error does not swallow it."""


class _Printed(io.StringIO):
    """Keeps the start of what is printed: an endless loop could print enough to hang a page."""

    def write(self, text: str) -> int:
        super().write(text[: max(0, _MOST_PRINTED - self.tell())])
        return len(text)

    def take_first_lines(self) -> str:
        lines = self.getvalue().splitlines()
        more = len(lines) > _MOST_LINES or self.tell() == _MOST_PRINTED
        self.truncate(self.seek(0))
        return "\n".join(lines[:_MOST_LINES] + ["(and more)"] * more)


class Caller:
    def __init__(self, counter: WorkCounter) -> None:
        self._counter = counter
        self._kept: list[Any] = []
        self._printed = _Printed()
        self._games: list[Game] = []
        self._heard: list[object] = []

    def keep(self, thing: object) -> int:
        """The handle by which orders can name it."""
        self._kept.append(thing)
        return len(self._kept) - 1

    def kept(self, handle: int) -> Any:
        return self._kept[handle]

    def close_buttons(self) -> None:
        for button in filter(_is_button, self._kept):
            button.close()

    def obey(self, order: Order) -> list[dict[str, Any]]:
        """What was seen of each call. It stops early at a fault, or after much work."""
        target, limits = self._kept[order["handle"]], Limits(*order["limits"])
        if order["seed"] is not None:
            random.seed(order["seed"])
            DICE.seed(order["seed"])
            self._counter.restart_clock()
        ways = {
            "call": self._calls,
            "play": self._turns,
            "click": self._click,
            "sweep": self._sweep,
        }
        everything, work = [], 0
        with self._counter.within(limits), self.unattended():
            for seen in ways[order["do"]](target, order["cases"]):
                everything.append(seen)
                if "fault" in seen or (work := work + seen["work"]) > limits.work:
                    break
        if helpers := self._counter.helpers:
            everything[0]["helpers"] = {name: self.keep(each) for name, each in helpers.items()}
        return everything

    def arguments_from(self, case: list[Any]) -> list[Any]:
        """New objects each time, which the function is free to change."""
        values = from_json(case)
        return [self._function_for(each) if isinstance(each, Given) else each for each in values]

    def _calls(self, function: Any, cases: list[Any]) -> Iterator[dict[str, Any]]:
        for arguments in map(self.arguments_from, cases):
            self._games = [each for each in arguments if isinstance(each, Game)]
            dicts = [(each, each.copy()) for each in arguments if type(each) is dict]
            seen = self._seen(function, *arguments)
            yield seen | {"changed": True} if any(_differ(*pair) for pair in dicts) else seen

    def _turns(self, strategy: Any, cases: list[Any]) -> Iterator[dict[str, Any]]:
        """Ask a strategy again and again, until its moves turn a card that is not known here."""
        [[view, stock]], self._games = from_json(cases), []
        for _ in range(_MOST_AHEAD):
            yield (seen := self._seen(strategy, view))
            if (view := _view_after(view, seen["answer"], stock)) is None:
                return

    def _click(self, button: Any, cases: list[Any]) -> Iterator[dict[str, Any]]:
        def click() -> object:
            press(button)
            return button

        yield self._seen(click)

    def _sweep(self, function: Any, cases: list[Any]) -> Iterator[dict[str, Any]]:
        """One answer for all the cases: the first dead condition, after the case that meets it."""
        try:
            from seasons.tracing.recorder import slips_in  # The site downloads it only now.
        except ImportError:
            yield {"fault": ["unfetched", ""], "work": 0, "positions": 0}
            return

        def first_dead(arguments: list[list[Any]]) -> list[object] | None:
            dead = (slip for slip in slips_in(function, arguments) if slip.kind == "dead condition")
            return next(([slip.step, str(slip)] for slip in dead), None)

        yield self._seen(first_dead, [*map(self.arguments_from, cases)])

    def _seen(self, function: Any, *arguments: object) -> dict[str, Any]:
        def call() -> dict[str, Any]:
            answer = function(*arguments)
            if isinstance(answer, Iterator):
                answer = list(islice(answer, MOST_YIELDED))
            seen = {"answer": self.plain(answer)}
            if self._heard:
                seen["heard"] = self.plain(self._heard[:_MOST_HEARD])
            if self._games:
                seen["moves"] = self.plain(list(self._games[0].moves))
            return seen | {"fault": ["not started", ""]} if answer is ... else seen

        counter, self._heard = self._counter, []
        try:
            seen: dict[str, Any] = counter.call(call)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            seen = {"fault": _fault(error)}
        seen["work"], seen["positions"] = counter.work, counter.positions
        if counter.explored:
            seen["explored"] = self.plain(list(counter.explored))
        if self._printed.tell():
            seen["printed"] = self._printed.take_first_lines()
        return seen

    def plain(self, value: object) -> Any:
        try:
            return to_json(value, self._stand_in)
        except (SeasonsError, TypeError, ValueError, OverflowError):
            return to_json(self._opaque(value))

    def _stand_in(self, value: Any) -> object:
        if isinstance(value, CardRules):
            return questions_for(value)
        if type(value).__module__ == "numpy" and hasattr(value, "tolist"):
            return value.tolist()
        return self._opaque(value)

    def _opaque(self, value: Any) -> Opaque:
        if _is_button(value):
            looks = str(value.description), bool(value.disabled)
            return Opaque("a Button", self.keep(value), button=looks)
        is_huge = isinstance(value, int) and value.bit_length() > MAX_BITS
        return Opaque(
            "a huge number" if is_huge else shown(value), self.keep(value), callable(value)
        )

    @contextmanager
    def unattended(self) -> Iterator[None]:
        """Nobody reads what is printed, and nobody types."""

        def refuse(*_: object) -> NoReturn:
            self._counter.stop(AskedForInput())
            raise AskedForInput

        real, vars(builtins)["input"] = builtins.input, refuse
        try:
            with redirect_stdout(self._printed), redirect_stderr(self._printed):
                yield
        finally:
            vars(builtins)["input"] = real

    def _function_for(self, given: Given) -> Callable[..., Any]:
        data, dice = given.data, random.Random(1)

        def table(key: object) -> object:
            return data.get(key, 0)

        def rule(card: str, top: str) -> bool:
            return card in data[top]

        def feature(view: View) -> float:
            return ai.features(view)[data]

        def step(state: int, action: int) -> tuple[int, float]:
            chances, states = zip(*data["steps"][state][action], strict=True)
            [following] = dice.choices(states, chances)
            return following, data["prizes"][following]

        def listener(place: object) -> None:
            self._heard.append(place)

        def chance(world: Any) -> float:
            self._heard.append(world)
            return _small_games_chances()[world.view()]

        def nearness(weights: dict[str, float]) -> float:
            self._heard.append(None)
            return -dist([weights[name] for name in data], list(data.values()))

        kinds: list[Any] = [table, rule, feature, step, listener, chance, nearness]
        function: Callable[..., Any] = next(one for one in kinds if one.__name__ == given.kind)
        function.__name__ = function.__qualname__ = given.name
        return function


def press(button: Any) -> None:
    """`button.click()` would hide a handler's exception in the log."""
    for handler in button._click_handlers.callbacks:
        handler(button)


@cache
def _small_games_chances() -> dict[View, float]:
    return dict(zip(small_game.views(), small_game.values(), strict=True))


def _differ(now: dict[Any, Any], before: dict[Any, Any]) -> bool:
    """By identity, so that no code of the student's runs uncounted."""
    return [*map(id, now.values())] != [*map(id, before.values())]


def _is_button(value: object) -> bool:
    widgets = sys.modules.get("ipywidgets")
    return widgets is not None and isinstance(value, widgets.Button)


def _view_after(view: View, answer: Any, stock: str | None) -> View | None:
    """None if the game ends, the answer is amiss, or it turns a card and `stock` is None."""
    table: View | Position = view
    if stock is not None:
        table = with_stock(view, view.known_stock or tuple(sorted(view.unseen, key=stock.index)))
    with suppress(Exception):
        moves = from_json(answer)
        for move in [moves] if isinstance(moves, str) else moves:
            table = table.after(move)
        if moves and not table.won:
            return table.view() if isinstance(table, Position) else table
    return None


def _fault(error: BaseException) -> list[str]:
    """Its kind, and a detail."""
    match error:
        case OutOfWork():
            return ["work", place_of(error)]
        case OutOfTime():
            return ["clock", place_of(error)]
        case OverBudget():
            return ["positions", ""]
        case Borrowed():
            return ["borrowed", str(error)]
        case Forbidden():
            return ["forbidden", str(error)]
        case Uncounted():
            return ["uncounted", ""]
        case AskedForInput():
            return ["input", ""]
        case RecursionError():
            return ["recursion", ""]
        case NameError(name="____"):
            return ["raised", f"{described(error)}. That is a gap from the hint, for you to fill."]
    return ["raised", described(error)]
