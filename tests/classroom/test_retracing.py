"""A failed check records the case that failed, and names its slip. A worked answer has none."""

import re
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

import pytest

from seasons import Card
from seasons.classroom import check, checking, step_through
from seasons.classroom.calling import Caller
from seasons.classroom.exercises import LESSONS
from seasons.classroom.metering import WorkCounter
from seasons.classroom.projects import PROJECTS
from seasons.classroom.retracing import retraced
from seasons.classroom.tester import Tester as Checker
from seasons.tracing import recorder
from tests.cells import cell
from tests.classroom.handed_in import definitions
from tools.course import notebook_text, sources

TEXT = Path(__file__).with_name("wrong_answers.txt").read_text("utf-8")
WRONG_ANSWERS = re.findall(r"(?ms)^== ([a-z ]+) (\d+)\n(def (\w+).*?)(?=^==|\Z)", TEXT)
NAMED = 30
"""docs/teaching.md gives this figure."""


@cache
def lesson_code(name):
    texts = (notebook_text(source, "solved") for source in sources())
    return definitions(next(text for text in texts if f"check({name})" in text))


def answer(name, code=""):
    """A function among its lesson's worked answers."""
    names = {"__name__": "__main__", "WEIGHTS": {"cards_home": 1}}  # A demonstration sets those.
    for source in [*lesson_code(name), code]:
        cell(source, names)
    return names[name]


def test_the_causes_of_forty_wrong_answers():
    named = 0
    for cause, line, code, name in WRONG_ANSWERS:
        report = check(answer(name, code))
        assert report.status == "failed", code
        run = report.retraced.run
        assert run.steps[0].call.name == name and "seasons-retraced" in report.as_html()
        kinds = [slip.kind for slip in run.slips]
        # The slip may show in a helper, which was given the card.
        lines = [slip.line for slip in run.slips if slip.function == name]
        assert (not kinds or cause in kinds) and set(lines) <= {int(line)}, code
        assert all(slip.text in repr(report) for slip in run.slips)
        named += bool(kinds)
    assert (len(WRONG_ANSWERS), named) == (40, NAMED)


EXERCISES = [each for lesson in (*LESSONS.values(), *PROJECTS.values()) for each in lesson]


@pytest.mark.parametrize("exercise", EXERCISES, ids=lambda each: each.name)
def test_nothing_is_said_against_a_worked_answer(exercise, monkeypatch):
    """On a spread of the cases that its check begins with."""
    cases, accept = [], Checker.accept

    def noting(tester, case, seen):
        cases.append(case)
        if (work := work_so_far.pop() + seen.work + 20) > 60_000:
            raise KeyboardInterrupt
        work_so_far.append(work)
        return accept(tester, case, seen)

    function, work_so_far = answer(exercise.name), [0]
    monkeypatch.setattr(Checker, "accept", noting)
    monkeypatch.setattr("seasons.classroom.tester.CALL_WORK", 60_000)
    with suppress(KeyboardInterrupt):
        assert check(function)
    caller = Caller(WorkCounter(10))
    caller.keep(function)
    own = [case for case in cases if case.handle == 0]
    runs = [retraced(caller, case, "").run for case in own[:: len(own) // 12 + 1]]
    caller.close_buttons()
    assert runs and all(run.steps and run.error is None for run in runs)
    assert [slip for run in runs for slip in run.slips] == []


def test_the_very_case_is_run_again_on_fresh_arguments_beside_the_right_answer():
    report = check(answer("win_rate", "def win_rate(results):\n    return results.pop() * 2\n"))
    assert report.retraced.run.title == str(report.case) == "win_rate([True])"
    assert report.retraced.run.steps[0].variables == {"results": "[True]"}
    assert (report.retraced.run.result, report.expected) == (2, "1")
    raising = check(answer("win_rate", "def win_rate(results):\n    return 1 / (not results[0])\n"))
    assert isinstance(raising.retraced.run.error, ZeroDivisionError) and raising.expected == "1"


def test_a_click_that_failed_is_recorded_in_its_handler():
    code = next(code for _, _, code, name in WRONG_ANSWERS if name == "draw_button")
    steps = check(answer("draw_button", code)).retraced.run.steps
    assert (steps[0].call.name, steps[-1].call.name) == ("draw_button", "on_click")


def test_an_inner_function_that_failed_is_the_one_recorded():
    code = "def upside_down(rule):\n    def same(card, top):\n        return rule(card, top)\n"
    run = check(answer("upside_down", code + "    return same\n")).retraced.run
    assert run.steps[0].call.name == "same"


@pytest.mark.parametrize("body", ["while True: print(rank)", "return int(input())"])
def test_a_case_that_would_never_end_is_recorded_quietly(body, capsys, monkeypatch):
    monkeypatch.setattr("seasons.classroom.tester.CALL_WORK", 5_000)
    run = check(answer("rank_after", f"def rank_after(rank):\n    {body}\n")).retraced.run
    assert run.steps and run.result is None and capsys.readouterr().out == ""


@pytest.mark.parametrize(
    "condition",
    [
        'card.suit == "hearts"',
        'card.suit == "H" and top.rank == "Q"',
        'top.colour == "Red"',
        'card.rank in ["J", "Q"]',
        'card.suit in ("H", "diamonds")',
        "top.rank > 13",
        'card == "Q"',
        "card.suit == top.colour",
        'card.rank == 5 and (top.suit == "H" or "D")',
        'card.rank == 5 and top.suit != "spades"',
        'suit == "h"',
    ],
)
def test_an_invented_rule_is_told_of_its_dead_condition(condition):
    code = "def my_rule(card, top):\n    suit = top.suit\n    if card.rank < top.rank or "
    rule = answer("my_rule", f"{code}{condition}: return True\n    return False")
    report = check(rule)
    assert report.status == checking.as_marked(rule).status == "failed"
    assert [(slip.kind, slip.line) for slip in report.retraced.run.slips] == [("dead condition", 3)]


def test_a_rule_whose_conditions_are_all_alive_passes():
    code = """def my_rule(card, top):
    if card == top or card == "QS" or card.suit in "HD" and top.rank in (11, 12):
        return card[0] == "Q" or top.colour == "red"
    return 1 <= card.rank < top.rank
"""
    report = check(answer("my_rule", code))
    assert report and report.retraced is None


def test_a_rule_that_cannot_be_looked_into_has_no_verdict_and_can_still_be_played(monkeypatch):
    monkeypatch.setitem(sys.modules, "seasons.tracing.recorder", None)
    rule = answer("my_rule", "def my_rule(card, top): return card.rank < top.rank")
    assert check(rule).status == "not checked" and checking.ready(rule)


def test_marking_records_nothing(monkeypatch):
    monkeypatch.setattr(recorder, "_Recorder", None)
    wrong = answer("rank_after", "def rank_after(rank):\n    print(rank)\n")
    assert checking.as_marked(wrong).retraced is None
    with checking.being_marked(lambda _: None):
        assert check(wrong).retraced is None
        assert step_through(wrong, Card("AH")).steps == []
