"""`@exercise`: a teacher's solution and cases become data, which is checked as our lessons are."""

from __future__ import annotations

import inspect
import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import islice
from numbers import Real
from typing import Any, Literal, NotRequired, TypedDict, TypeVar

from seasons.analysis.search.work import checked_budget
from seasons.classroom import goals
from seasons.classroom.calling import MOST_YIELDED
from seasons.classroom.metering import READY_MADE
from seasons.classroom.tester import Exercise, Tester
from seasons.classroom.values import from_json, matches, shown, to_json, unmatched
from seasons.engine import Game, Position, SeasonsError
from seasons.engine.table import Table
from seasons.words.sentences import counted, quoted

Function = TypeVar("Function", bound=Callable[..., Any])

VERSION = 2
"""Version 2 adds goals. Cases that have none are still written as version 1."""
MAX_CASES, MAX_POINTS = 1000, 1000


class Goal(TypedDict):
    kind: Literal["wins", "shortest_within"]
    steps: list[list[float]]
    """Each is what must be reached, and the points that it earns in all."""
    allow: list[str]
    budget: int


class Cases(TypedDict):
    """One exercise. Each case is its arguments and then its answer, as JSON."""

    name: str
    points: float
    any_order: bool
    without: list[str]
    shown: list[list[Any]]
    hidden: list[list[Any]]
    goal: NotRequired[Goal]


defined: dict[str, Cases] = {}
"""The exercises that this notebook has set or loaded."""


def exercise(
    *mistaken: object,
    cases: Iterable[object] = (),
    hidden: Iterable[object] = (),
    points: float = 1,
    any_order: bool = False,
    without: Iterable[str] = (),
    wins: float | Mapping[float, float] | None = None,
    shortest_within: int | Mapping[int, float] | None = None,
    allow: Iterable[str] = (),
    budget: int | None = None,
) -> Callable[[Function], Function]:
    """Make the function below an exercise, whose right answers are the ones that it gives.

    A case is the argument, or a tuple of them if the function takes several. Students are not given
    the `hidden` cases. With `any_order`, the items of an answer may come in any order. `without`
    names the ready-made functions that an answer must not call.

    With `wins`, the function is a strategy, the cases are deals, and it must win that share of
    them, making at most `budget` positions in a game. With `shortest_within`, it must return a
    shortest win from each case, making at most that many positions. Either may be steps with their
    points, as in `{0.2: 1, 0.3: 3}`. `allow` may hold "ai.value", "coach" and "rule_of_thumb".
    """
    if mistaken:
        raise SeasonsError("name the cases, as in @exercise(cases=[1, 2], hidden=[13], points=2)")
    if isinstance(points, bool) or not isinstance(points, int | float) or not 0 <= points <= 1000:
        raise SeasonsError(f"points cannot be {quoted(points)}: choose from 0 to 1,000")
    goal = _goal_from(wins, shortest_within, points, allow, budget)

    def define(solution: Function) -> Function:
        visible, secret = (
            _goal_cases(goal, solution, some) if goal else _answered(solution, some, any_order)
            for some in (_listed(solution.__name__, cases), _listed(solution.__name__, hidden))
        )
        if not visible:
            raise SeasonsError(f"{solution.__name__} needs some cases=[...] for students to try")
        defined[solution.__name__] = Cases(
            name=solution.__name__,
            points=goal["steps"][-1][1] if goal else points,
            any_order=bool(any_order),
            without=[without] if isinstance(without, str) else list(without),
            shown=visible,
            hidden=secret,
        )
        if goal:
            defined[solution.__name__]["goal"] = goal
        return solution

    return define


def _listed(name: str, cases: Iterable[object]) -> list[object]:
    if isinstance(cases, str) or not isinstance(cases, Iterable):
        raise SeasonsError(f"the cases of {name} cannot be {quoted(cases)}: give a list of them")
    if len(listed := list(islice(cases, MAX_CASES + 1))) > MAX_CASES:
        raise SeasonsError(f"{name} has too many cases: the limit is {MAX_CASES:,}")
    return listed


def _answered(
    solution: Callable[..., Any], cases: Iterable[object], any_order: bool
) -> list[list[Any]]:
    """Each case with its answer, the smallest first."""
    name, count = solution.__name__, len(inspect.signature(solution).parameters)
    answered: list[tuple[int, list[Any]]] = []
    for case in cases:
        arguments = [case] if count == 1 else case
        if not isinstance(arguments, tuple | list):
            raise SeasonsError(
                f"{name} takes {counted(count, 'argument')}, so each case is a tuple of them, "
                f"not {quoted(case)}"
            )
        given = to_json(list(arguments))
        answer = solution(*from_json(given))  # A copy, which the solution may change.
        if isinstance(answer, Iterator):
            answer = list(islice(answer, MOST_YIELDED + 1))
            if len(answer) > MOST_YIELDED:
                raise SeasonsError(f"{name} yields too much: the limit is {MOST_YIELDED:,} items")
        if any_order and not isinstance(answer, list | tuple | set | frozenset):
            raise SeasonsError(f"any_order is for a list, but {name} returned {quoted(answer)}")
        answered.append((_size(arguments), [*given, to_json(answer)]))
    return [case for _, case in sorted(answered, key=lambda sized: sized[0])]


def _size(value: object) -> int:
    """How much there is to look at."""
    if isinstance(value, Game):
        return _size(value.position)
    if isinstance(value, Table):
        return len(value.waste) + sum(map(len, value.tableau))
    if isinstance(value, list | tuple | set | frozenset | dict):
        return 1 + sum(map(_size, value))
    return 1


def _goal_from(
    wins: object, shortest_within: object, points: float, allow: Iterable[str], budget: object
) -> Goal | None:
    """None if the arguments of `@exercise` set no goal."""
    allowed = [allow] if isinstance(allow, str) else list(allow)
    if wins is not None and shortest_within is not None:
        raise SeasonsError("an exercise has one goal: give wins or shortest_within, not both")
    if wins is None and budget is not None:
        raise SeasonsError("budget goes with wins=...: it is the positions allowed for one game")
    if wins is None and shortest_within is None:
        if allowed:
            raise SeasonsError("allow goes with wins=... or shortest_within=...")
        return None
    if unknown := [name for name in allowed if name not in READY_MADE]:
        raise SeasonsError(
            f"allow cannot hold {quoted(unknown[0])}: choose {', '.join(READY_MADE)}"
        )
    budget = goals.BUDGET if budget is None else checked_budget(budget)
    if wins is not None:
        steps = _steps("wins", wins, points, 1, "a share from 0 to 1, so write 30% as 0.3")
        return Goal(kind="wins", steps=steps, allow=allowed, budget=budget)
    steps = _steps("shortest_within", shortest_within, points, 10**6, "up to 1,000,000 positions")
    return Goal(kind="shortest_within", steps=steps, allow=allowed, budget=budget)


def _steps(name: str, given: object, points: float, most: int, advice: str) -> list[list[float]]:
    if isinstance(given, Mapping) and points != 1:
        raise SeasonsError(f"the steps of {name} say the points, so leave points= out")
    steps = given if isinstance(given, Mapping) and given else {quoted(given): points}
    if _is_within(given, most):
        steps = {given: points}
    for step, worth in steps.items():
        if not _is_within(step, most):
            shown = quoted(step) if steps is given else step
            raise SeasonsError(f"{name} cannot ask for {shown}: give {advice}")
        if not _is_within(worth, MAX_POINTS):
            raise SeasonsError(f"a step cannot earn {quoted(worth)}: choose from 0 to 1,000 points")
    easiest_first = sorted(steps.items(), reverse=name != "wins")
    if [worth for _, worth in easiest_first] != sorted(steps.values()):
        raise SeasonsError(f"a harder step of {name} earns fewer points: give each step's total")
    return [[to_json(step), to_json(worth)] for step, worth in easiest_first]


def _is_within(number: Any, most: int) -> bool:
    return isinstance(number, Real) and not isinstance(number, bool) and 0 <= float(number) <= most


def _goal_cases(goal: Goal, solution: Any, cases: Iterable[Any]) -> list[list[Any]]:
    """Each deal as a game. For a search, each start, with the length of the solution's win."""
    games = [case if isinstance(case, Game) else Game(case) for case in cases]
    if goal["kind"] == "wins":
        return [[to_json(game)] for game in games]
    return [[to_json(game.position), _fewest(solution, game.position)] for game in games]


def _fewest(solution: Any, start: Position) -> int | None:
    if (answer := solution(start)) is None:
        return None
    game = Game(start)
    if isinstance(answer, Iterable) and not isinstance(answer, str):
        game.play(*islice(answer, goals.BUDGET))
    if not game.won:
        raise SeasonsError(
            f"{solution.__name__} returned {quoted(answer)}: with shortest_within it must return "
            "the moves of a shortest win, or None if there is none"
        )
    return len(game.moves)


def cases_text(exercises: Iterable[Cases]) -> str:
    listed = list(exercises)
    version = VERSION if any("goal" in cases for cases in listed) else 1
    return json.dumps({"version": version, "exercises": listed}, separators=(",", ":"))


def cases_from(text: str) -> list[Cases]:
    try:
        data = json.loads(text)
        if data["version"] not in (1, VERSION):
            raise SeasonsError("these cases were made by a newer Seasons")
        return list(data["exercises"])
    except (json.JSONDecodeError, KeyError, TypeError):
        raise SeasonsError("these cases were changed by accident: get a fresh copy") from None


def load_cases(text: str) -> None:
    """Give `check` the cases of a teacher's exercises. The students' copy begins with this."""
    defined.clear()
    defined.update({cases["name"]: cases for cases in cases_from(text)})


def own_lesson(exercises: Iterable[Cases] | None = None) -> list[Exercise]:
    """By default, the exercises of this notebook."""
    return [
        Exercise(cases["name"], partial(_try, cases), number, cases["points"])
        for number, cases in enumerate(defined.values() if exercises is None else exercises, 1)
    ]


async def _try(cases: Cases, tester: Tester) -> str | None:
    tester.forbid(*cases["without"])
    if goal := cases.get("goal"):
        tester.forbid_borrowing(goal["allow"])
        return await (_try_wins if goal["kind"] == "wins" else _try_searches)(goal, cases, tester)
    async for case in tester.cases(cases["shown"], lambda _: cases["hidden"]):
        *arguments, answer = from_json(case)
        if cases["any_order"]:
            await tester.later(arguments, partial(_compare_in_any_order, tester, answer))
        else:
            await tester.expect(arguments, answer)
    return None


async def _try_wins(goal: Goal, cases: Cases, tester: Tester) -> str:
    """An agent can be tuned to the deals that it is shown, so any hidden ones decide."""
    is_hidden = cases["hidden"] and await tester.goes_on_to_hidden()
    games = [game for [game] in from_json(cases["hidden"] if is_hidden else cases["shown"])]
    found = await goals.results(tester, games, goal["budget"])
    return goals.mark_wins(tester, found, _steps_of(goal), goal["budget"])


async def _try_searches(goal: Goal, cases: Cases, tester: Tester) -> str:
    budget, made = int(max(goals.BUDGET, *_steps_of(goal))), []
    async for case in tester.cases(cases["shown"], lambda _: cases["hidden"]):
        start, fewest = from_json(case)
        made.append(await goals.search(tester, start, fewest, budget))
    return goals.mark_searches(tester, made, _steps_of(goal))


def _steps_of(goal: Goal) -> goals.PointSteps:
    return {step[0]: step[1] for step in goal["steps"]}


def _compare_in_any_order(tester: Tester, right: Iterable[Any], answer: object) -> None:
    extra, missing = unmatched(tester.collection(answer, object, "items"), right)
    if extra:
        again = " again" if any(matches(extra[0], item) for item in right) else ""
        tester.fail(f"should not include {shown(extra[0])}{again}.")
    if missing:
        tester.fail(f"left out {', '.join(map(shown, missing[:5]))}.")
