"""The judge's side of a check: it asks for answers, holds the right ones, and explains a failure.

A check is a coroutine, which never touches the student's function. All that it awaits comes down
to `ask`, and is carried out by `calling.py`: here in a notebook, and in another Python in marking.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import (
    AsyncIterator,
    Callable,
    Collection,
    Coroutine,
    Generator,
    Iterable,
    Sequence,
)
from itertools import islice
from random import Random
from sys import float_info
from types import coroutine
from typing import Any, NamedTuple, NoReturn, TypeVar

from seasons.ai import Turn
from seasons.analysis.simulation.games import with_progress
from seasons.classroom.calling import Order
from seasons.classroom.metering import READY_MADE, WORK_A_POSITION, Limits
from seasons.classroom.values import Opaque, first_difference, from_json, matches, shown, to_json
from seasons.engine import Game, Position, View
from seasons.engine.table import Table

T = TypeVar("T")

CALL_WORK, CHECK_WORK = 5_000_000, 40_000_000
"""Calls and turns of loops: for one case, and for a whole check or one of its games."""
_MOST_AT_ONCE, _MOST_TOLD = 256, 500
_WORK = "calls and turns of loops"
_LISTS_SEEN = {"explored", "heard", "moves"}


class Exercise(NamedTuple):
    """One of ours, or a teacher's own."""

    name: str
    try_cases: Callable[[Tester], Coroutine[Any, Any, str | None]]
    """It may return words of praise."""
    number: int | None
    """None for a stretch task, which is no part of the score."""
    points: float = 1

    @property
    def title(self) -> str:
        return f"exercise {self.number}" if self.number else "stretch"


class NotStartedError(Exception):
    """The function still returns its three dots."""


class NoMarkError(Exception):
    """Nobody can tell from this run whether the answer is right."""


class ClockError(NoMarkError):
    """The function waited for too long."""


class WrongAnswerError(Exception):
    def __init__(
        self, message: str, table: Table | None = None, printed: str = "", case: Case | None = None
    ) -> None:
        super().__init__(message)
        self.table, self.printed, self.case = table, printed, case


class WeakAnswerError(WrongAnswerError):
    """The function works, and falls short of a goal."""

    def __init__(self, message: str, table: Table | None = None, points: float | None = None):
        super().__init__(message, table)
        self.points = points
        """What it has earned, if the goal has steps."""


class BorrowingError(WrongAnswerError):
    def __init__(self, message: str, what: str) -> None:
        super().__init__(message)
        self.what = what


class OverBudgetError(WrongAnswerError):
    """The function made more positions than `Tester.budget`."""


class Case(NamedTuple):
    """One call of the student's function."""

    name: str
    arguments: Sequence[object]
    handle: int = 0
    """Of the function. The first that is kept is the one being checked."""
    clicks: tuple[str | None, ...] = ()
    """The buttons that were then clicked: None for the answer itself, or else its key there."""

    def __str__(self) -> str:
        return f"{self.name}({', '.join(map(_named, self.arguments))})"

    @property
    def table(self) -> Table | None:
        tables = (each.position if isinstance(each, Game) else each for each in self.arguments)
        return next((table for table in tables if isinstance(table, Table)), None)


class CallSeen(NamedTuple):
    """What the student's Python says of one call. Any of it may be a lie."""

    answer: Any = None
    fault: str = ""
    detail: str = ""
    printed: str = ""
    work: int = 0
    positions: int = 0
    explored: Sequence[Any] = ()
    heard: Sequence[Any] = ()
    """What the functions that it was given were called with."""
    moves: Sequence[Any] = ()
    """Those of the game that it was given."""
    has_changed_a_dict: bool = False
    """One of those that it was given."""


@coroutine
def ask(order: Order | None) -> Generator[Order | None, Any, Any]:
    """The reply of the student's Python. None asks to wait until hidden cases may be tried."""
    return (yield order)


class Tester:
    """Tries one function. Give it the smallest cases first: it stops at a failure."""

    def __init__(
        self, name: str, handle: int, dice: Random | None = None, helpers: Sequence[str] = ()
    ) -> None:
        """Only in marking are there `dice`, which choose the hidden cases."""
        self.name, self.calls = name, 0
        self.case: Case | None = None
        """The case that is being judged."""
        self.expected = ""
        """The answer that it should have had, in words, once it has failed for want of that."""
        self.seen = CallSeen()
        self.table: Table | None = None
        """The position to draw if the check fails now."""
        self.hidden = False
        """Whether the check has come to the cases that students are not shown."""
        self.has_waited = False
        """Whether it ever has, so that the student's code may know of them."""
        self.is_brief = False
        """Whether it is only asked if the function works, so that one game of a race is enough."""
        self.budget: int | None = None
        """The positions that the function may still make. Each earns it more work."""
        self.notes_explored = False
        self.helpers: dict[str, int] = {}
        """The handles of the earlier exercises that it has called."""
        self.dice = dice or Random(0)
        self.is_marking, self._handle = dice is not None, handle
        self._limits = Limits(CALL_WORK, helpers=list(helpers))
        self._seed: str | None = name
        self._doing: object = name
        self._work, self._at_once = 0, 1
        self._waiting: list[tuple[Sequence[object], Callable[[Any], None], Callable[[], str]]] = []

    def forbid(self, *names: str) -> None:
        """Refuse an answer that leaves its job to the ready-made functions with these names."""
        self._limits = self._limits._replace(forbidden=list(names))

    def forbid_borrowing(self, allow: Collection[str] = ()) -> None:
        """Refuse an answer that leans on the coach, its value or our players, unless allowed."""
        allowed = [*allow, "ai.value"] if "coach" in allow else allow
        self._limits = self._limits._replace(barred=[k for k in READY_MADE if k not in allowed])

    def start_afresh(self, seed: str, budget: int | None = None) -> None:
        """Begin a game or a search, with the student's `random` seeded and all its work to do."""
        self._seed, self.budget, self._work = seed, budget, 0

    def each(self, cases: Sequence[T]) -> Iterable[T]:
        if self.is_marking:
            return cases
        return with_progress(cases, len(cases), f"Checking {self.name}")

    async def goes_on_to_hidden(self) -> bool:
        """False in a notebook. Marking first waits for every exercise's other cases to be over.

        So nothing that a student's code learns of a hidden case can reach their feedback.
        """
        await self.settle()
        if self.is_marking and not self.hidden:
            await ask(None)
            self.hidden = self.has_waited = True
            self.start_afresh(self.name)
        return self.hidden

    async def cases(
        self, shown: Sequence[T], hidden: Callable[[Random], Iterable[T]]
    ) -> AsyncIterator[T]:
        """The cases that the student sees, and in marking, more that any right answer passes."""
        for case in self.each(shown):
            yield case
        if await self.goes_on_to_hidden():
            for case in hidden(self.dice):
                yield case

    async def call(self, *arguments: object) -> Any:
        """The function's answer. A generator's is a list."""
        await self.settle()
        [seen] = await self._ask("call", self._handle, [arguments])
        return self.accept(Case(self.name, arguments), seen)

    async def answers(
        self, cases: Iterable[Sequence[object]], inner: tuple[Opaque, str] | None = None
    ) -> AsyncIterator[tuple[Any, Any]]:
        """Each case with its answer, quicker than one `call` after another.

        `inner` is a function that the student's has returned, and how to speak of it.
        """
        await self.settle()
        handle, name = (inner[0].handle, inner[1]) if inner else (self._handle, self.name)
        cases, batch = iter(cases), list[Sequence[object]]()
        while batch := [*batch, *islice(cases, _MOST_AT_ONCE - len(batch))]:
            for seen in await self._ask("call", handle, batch):
                arguments = batch.pop(0)
                yield arguments, self.accept(Case(name, arguments, handle), seen)

    async def turns(self, position: Position) -> list[CallSeen]:
        """A strategy's answers to this position's view and the next ones. `accept` each.

        A hidden deal is sent a card at a time. The student has any other already, so to save
        those messages, their Python is told its stock and makes the views itself.
        """
        stock = None if self.hidden else " ".join(position.stock)
        return await self._ask("play", self._handle, [[position.view(), stock]])

    async def click(self, button: Opaque, doing: str, key: str | None = None) -> Any:
        """The button as it is afterwards. `doing` is the subject of the sentence if that fails.

        The button is the last answer, or is under `key` in it.
        """
        self.case = self.case and self.case._replace(clicks=(*self.case.clicks, key))
        [self.seen] = await self._ask("click", button.handle, [[]])
        self._doing = doing
        self._judge_fault()
        return self.seen.answer

    async def forbid_dead_conditions(self, cases: Sequence[Sequence[object]]) -> None:
        """Fail a function with a condition that does not do what it says in any of these cases.

        Only the student's Python can see one, so this can lower a mark and never give one.
        """
        if self.is_brief:
            return
        self.start_afresh(self.name)
        [seen] = await self._ask("sweep", self._handle, cases)
        match seen.fault, seen.answer:
            case "", [int(at), str(slip)] if 0 <= at < len(cases):
                self.case = Case(self.name, cases[at])
                fault = "has a condition that does not do what it says, whatever the cards."
                # In a notebook, the recording of that case names the slip.
                named = slip[:_MOST_TOLD].replace("`", "")
                self.reject(f"{fault} {named}" if self.is_marking else fault)
            case "clock" | "unfetched", _:
                raise NoMarkError(f"The conditions in {self.name} could not be tried this time.")

    def accept(self, case: Case, seen: CallSeen) -> Any:
        """Turn to this case, and give its answer if it has one."""
        self.case = self._doing = case
        self.seen, self.table, self.expected = seen, case.table, ""
        self.calls += 1
        self._judge_fault()
        return seen.answer

    async def expect(self, arguments: Sequence[object], expected: object, why: str = "") -> None:
        await self.later(
            arguments, lambda answer: self.compare(answer, expected, why), lambda: _wanted(expected)
        )

    async def expect_all(
        self,
        arguments: Sequence[object],
        expected: Sequence[str],
        noun: str,
        why_not: Callable[[str], str | None] = lambda _: None,
    ) -> None:
        """The answer must be these cards or moves, each once, in any order."""

        def judge(answer: object) -> None:
            counts = Counter(self.collection(answer, str, noun))
            for item, count in counts.items():
                if item not in expected:
                    self.fail(f"should not include {shown(item)}: {why_not(item) or 'look again'}.")
                if count > 1:
                    self.fail(f"includes {item} more than once.")
            if missing := [item for item in expected if item not in counts]:
                self.fail(f"left out {', '.join(missing)}.")

        await self.later(arguments, judge, lambda: f"{shown(list(expected))}, in any order")

    async def later(
        self,
        arguments: Sequence[object],
        judge: Callable[[Any], None],
        expected: Callable[[], str] = str,
    ) -> None:
        """Have the answer judged in its turn, so that many cases can be asked at once."""
        self._waiting.append((arguments, judge, expected))
        if len(self._waiting) >= self._at_once:
            self._at_once = min(4 * self._at_once, _MOST_AT_ONCE)
            await self.settle()

    async def settle(self) -> None:
        """Judge the cases that are waiting."""
        waiting, self._waiting = self._waiting, []
        if not waiting:
            return
        judged = 0
        try:
            async for _, answer in self.answers(arguments for arguments, _, _ in waiting):
                waiting[judged][1](answer)
                judged += 1
        except WrongAnswerError:
            self.expected = waiting[judged][2]() or self.expected
            raise

    def compare(self, answer: object, expected: object, why: str = "") -> None:
        if not matches(answer, expected):
            wanted = _wanted(expected)
            if "..." in wanted + shown(answer) and isinstance(answer, Collection):
                why = f"The first difference: {first_difference(answer, expected)}. {why}"
            self.wrong(answer, wanted, why)

    def number(self, answer: Any) -> float:
        if not isinstance(answer, int | float) or answer != answer:  # NaN equals nothing.
            self.wrong(answer, "a number")
        return float(max(-float_info.max, min(answer, float_info.max)))

    def collection(self, answer: object, kind: type[T], noun: str) -> list[T]:
        """The answer as a list, if it is any collection of the right things."""
        if not isinstance(answer, list | tuple | set | frozenset):
            self.wrong(answer, f"a list of {noun}")
        for item in answer:
            if not isinstance(item, kind):
                self.fail(f"should return only {noun}, but its answer holds {shown(item)}.")
        return list(answer)

    def wrong(self, answer: object, wanted: str, why: str = "") -> NoReturn:
        self.expected = wanted
        if answer is None:
            why = f"Is a return missing? {why}"
        self.fail(f"returned {shown(answer)}, but it should return {wanted}. {why}")

    def fail(self, fault: str, kind: type[WrongAnswerError] = WrongAnswerError) -> NoReturn:
        """Fail the function for the case that is being judged."""
        raise kind(f"{self._doing} {fault}".strip(), self.table, self.seen.printed, self.case)

    def reject(self, fault: str) -> NoReturn:
        """Fail the function as a whole."""
        raise WrongAnswerError(f"{self.name} {fault}")

    async def _ask(self, do: str, handle: int, cases: Sequence[Sequence[object]]) -> list[CallSeen]:
        limits = self._limits._replace(positions=self.budget, notes_explored=self.notes_explored)
        data = [to_json(list(arguments)) for arguments in cases]
        order = {"do": do, "handle": handle, "cases": data, "limits": limits, "seed": self._seed}
        self._seed = None
        reply = await ask(order)
        try:
            self.helpers |= {name: int(h) for name, h in reply[0].get("helpers", {}).items()}
            return [_seen_from(each) for each in (reply if do == "play" else reply[: len(cases)])]
        except Exception:  # The student's code can send anything at all.
            return [CallSeen(fault="unreadable")]

    def _judge_fault(self) -> None:
        fault, detail = self.seen.fault, self.seen.detail
        self._work += self.seen.work
        if self.budget is not None:
            self.budget -= self.seen.positions
            self._work -= WORK_A_POSITION * self.seen.positions
        match fault:
            case "":
                if self._work > CHECK_WORK:
                    self.reject(f"is too slow: it needed over {CHECK_WORK:,} {_WORK}.")
            case "not started":
                raise NotStartedError
            case "clock":
                raise ClockError(f"{self._doing} waited for too long{detail}, and was stopped.")
            case "uncounted":
                raise NoMarkError(f"{self._doing} switched off the counting of its work.")
            case "borrowed":
                advice = "which this exercise does not allow. Judge for yourself."
                raise BorrowingError(f"{self.name} uses {detail}, {advice}", detail)
            case "forbidden":
                advice = "which does the job for you. Work the answer out yourself."
                raise BorrowingError(f"{self.name} uses {detail}, {advice}", detail)
            case "positions":
                self.fail("made more positions than it may, and was stopped.", OverBudgetError)
            case "work":
                self.fail(
                    f"was still running after {CALL_WORK:,} {_WORK}{detail}. "
                    "Is there a loop that never ends?"
                )
            case "input":
                self.fail(
                    "asked for input(), but nobody types during a check. Take that line out: all "
                    "that the function needs is in its arguments."
                )
            case "recursion":
                self.fail("called itself for ever. What should make it stop?")
            case "raised":
                self.fail(f"raised {detail}")
            case _:
                self.fail("gave an answer that cannot be read.")


def _seen_from(data: dict[str, Any]) -> CallSeen:
    fault, detail = data.get("fault", ("", ""))
    return CallSeen(
        from_json(data.get("answer")),
        str(fault),
        str(detail)[:_MOST_TOLD],
        str(data.get("printed", ""))[:_MOST_TOLD],
        max(0, int(data["work"])),
        max(0, min(int(data["positions"]), 10**9)),
        has_changed_a_dict="changed" in data,
        **{key: list(from_json(data[key])) for key in data.keys() & _LISTS_SEEN},
    )


def _wanted(expected: object) -> str:
    return f"{round(expected, 4):.12g}" if isinstance(expected, float) else shown(expected)


def _named(argument: object) -> str:
    if isinstance(argument, Table):
        return "view" if isinstance(argument, View) else "position"
    if isinstance(argument, Game | Turn):
        return type(argument).__name__.lower()
    return getattr(argument, "called", None) or shown(argument)
