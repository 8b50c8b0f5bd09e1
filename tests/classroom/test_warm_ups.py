"""Every warm-up is done through its widget, wrongly and then rightly."""

import json

import pytest
from ipywidgets import Widget

from seasons import SeasonsError
from seasons.classroom import finished, warm_up, warm_ups
from seasons.classroom.checking import being_marked
from seasons.classroom.exercises import LESSONS
from seasons.classroom.warm_up_widget import Changing, Ordering, Prediction
from tests.classroom.test_lessons import LESSON_SOURCES
from tools.course import notebook_text


@pytest.fixture(autouse=True)
def _close_widgets():
    yield
    Widget.close_all()


def is_right(page):
    page.run.click()
    assert len(page.steps.outputs) == bool(page.finding.call)
    return page.finding.is_right


@pytest.mark.parametrize("number", LESSONS)
def test_a_lesson_opens_with_warm_ups_that_climb_and_can_be_done(number):
    cells = json.loads(notebook_text(LESSON_SOURCES[number]))["cells"]
    assert [cell["source"] for cell in cells if "outputs" in cell][1] == [f"warm_up({number})"]
    pages = warm_up(number).pages
    assert [*dict.fromkeys(map(type, pages))] == [Prediction, Ordering, Changing]
    for page in pages:
        written = page.warm_up
        assert not is_right(page)
        if written.kind == "predict":
            verdicts = []
            for page.choice.value in written.choices:
                verdicts.append(is_right(page))
                assert bool(page.steps.outputs) != verdicts[-1]
            assert verdicts.count(True) == 1 < len(verdicts)
        elif written.kind == "order":
            for place, line in enumerate(written.right):
                for at in range(page.lines.index(line, place), place, -1):
                    assert not page.movers[at, -1].disabled
                    page.movers[at, -1].click()
            assert is_right(page)
        else:
            [page.typed.value] = {*written.right} - {*written.start}
            assert is_right(page)


@pytest.mark.parametrize(
    ("typed", "said", "can_be_stepped"),
    [
        ("", "None", True),
        ("return rank + 1 = top", "line 2", False),
        ("print(rank + 1 == top)", "None", True),
        ("return rnak", "rnak", True),
        ("return rank / 0", "ZeroDivisionError", True),
        ("raise SystemExit", "SystemExit", True),
        ("while True: pass", "never ends", True),
        ("return “<img src=x>”", "&lt;img src=x&gt;", True),
    ],
)
def test_a_slip_is_explained(typed, said, can_be_stepped, monkeypatch):
    monkeypatch.setattr(warm_ups, "TIME_LIMIT", 0.2)
    page = warm_up(1).pages[-1]
    page.typed.value = typed
    assert not is_right(page)
    if typed:
        assert said in page.said.value and bool(page.steps.outputs) == can_be_stepped
    page.typed.value = "  return top - rank == 1"
    assert page.finding is None and not page.steps.outputs
    assert is_right(page)


def test_marking_runs_no_warm_up_and_no_demonstration():
    asked = []
    with being_marked(asked.append):
        assert warm_up(1) is None and not finished(len)
    assert asked == []


def test_a_lesson_that_is_not_there_is_refused():
    with pytest.raises(SeasonsError, match="99"):
        warm_up(99)
