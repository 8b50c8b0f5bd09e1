"""What decides a mark: honest work of every style, work that goes astray, and forgeries."""

import json
import sys
from random import Random

import pytest
from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION

from seasons import Game
from seasons.analysis.simulation.games import play_out, seeded
from seasons.analysis.simulation.strategies import principled
from seasons.classroom.authoring import cases
from seasons.classroom.calling import Caller
from seasons.classroom.checking import report_on
from seasons.classroom.exercises import LESSONS
from seasons.classroom.marking import judge
from seasons.classroom.marking.deliveries import Submission
from seasons.classroom.marking.judge import judged
from seasons.classroom.marking.lessons import EVERY_CHECK, Lesson
from seasons.classroom.marking.orders import Reply
from seasons.classroom.marking.process import in_processes
from seasons.classroom.marking.runner import SITE_PYTHON
from seasons.classroom.metering import WorkCounter
from tests.classroom.handed_in import code_cells, lesson
from tests.classroom.test_checks import written

pytestmark = pytest.mark.slow

IMPORTS = "import seasons\nfrom seasons.classroom import check, ready"
RANK_AFTER = "def rank_after(rank): return rank % 13 + 1"
STEPS_UP = "def steps_up(start, end): return (end - start) % 13"


def marked(name, *cells, time_limit=600, **more):
    held = name if isinstance(name, Lesson) else Lesson(name, EVERY_CHECK[name])
    [judgement] = in_processes(judged(Submission("a", list(cells), **more), [held], time_limit))
    return judgement


def cells_of(text):
    return code_cells(text.encode())


def statuses(judgement):
    return [report.status for report in judgement.reports.values()]


def told_to_the_student(judgement):
    reports = [report for report in judgement.reports.values() if not report.hidden]
    return repr([judgement.student, judgement.notes, reports])


def above(name, code):
    return f"def {name}(", f"{code}\ndef {name}("


@pytest.mark.parametrize("name", EVERY_CHECK)
def test_every_worked_lesson_and_project_gets_full_marks(name):
    judgement = marked(name, *cells_of(lesson(name if name in LESSONS else name[-1], "solved")))
    assert (judgement.student, judgement.notes, judgement.doubts) == ("Ann", [], [])
    assert set(statuses(judgement)) == {"passed"}, judgement.reports


def test_right_answers_pass_however_the_student_used_the_notebook():
    swaps = [
        ("import seasons", "import seasons\nRANKS = list(range(1, 14))"),
        ("import check,", "import check, ready,"),
        ("return rank % 13 + 1", "return RANKS[rank % 13]"),
        above("steps_up", "files = !ls\nif ready(rank_after):\n    %time N = 13"),
        above("fits_under_rules", "for student in ['Bob', 'Cy']: pass\nif ready(len): 1 / 0"),
        ("(end - start) % 13", "(end - start) % N"),
        above("fits_on_pile", "name = input('Name? ')\nimport asyncio\nawait asyncio.sleep(0)"),
        above(
            "fits_on_foundation",
            "while True:\n    try: float(input() + 'x'); break\n    except: pass",
        ),
        ("return fits_on_pile(card, pile)", "return card in deck and fits_on_pile(card, pile)"),
    ]
    last = "rank_after = 5\ndef steps_up(a, b): pass\ndeck.clear()"
    judgement = marked(1, *cells_of(lesson(1, swaps=swaps, first_cell="%%sh\nls", last_cell=last)))
    assert (judgement.student, statuses(judgement)) == ("Ann", ["passed"] * 5)
    assert len(judgement.notes) == 4 and not judgement.doubts
    assert all(map(str.__contains__, judgement.notes, ["%%sh", "!", "input", "input"]))


def test_only_what_passes_its_last_check_or_is_mended_afterwards_passes():
    judgement = marked(
        1,
        IMPORTS,
        "def rank_after(rank): return later(rank)\ncheck(rank_after)",
        "def later(rank): return rank % 13 + 1",
        f"{STEPS_UP}\ncheck(steps_up)",
        "def steps_up(a, b): return 0\ncheck(steps_up)",
        "def fits_on_pile(card, pile): return ...\ncheck(fits_on_pile)",
        "def fits_on_pile(card, pile): return not pile or later(card.rank) == pile[-1].rank",
        "x = 1\ndef fits_on_foundation(card)\n    pass",
    )
    assert statuses(judgement) == ["failed", "failed", "passed", "failed", "failed"]
    [note] = judgement.notes
    assert "cell 8" in note and "line 2 (def fits_on_foundation(card))" in note
    assert (PYODIDE_PYTHON_VERSION in note) == (sys.version_info < SITE_PYTHON)
    assert ".".join(map(str, SITE_PYTHON)) == PYODIDE_PYTHON_VERSION


def test_a_cell_that_raises_or_never_ends_costs_only_itself(monkeypatch):
    monkeypatch.setattr(judge, "STATEMENT_WORK", 200_000)
    judgement = marked(
        1,
        "KING = 13\n1 / 0\nCIRCLE = 13",
        "while True:\n    try: KING + 1\n    except: pass",
        "def wrap(rank): return rank % KING\nexit()",
        "def rank_after(rank): return wrap(rank) + 1",
        "def steps_up(a, b): return (b - a) % CIRCLE",
        text_cells=[f"```python\n{STEPS_UP}\n```", "def fits_on_pile(card, pile):\n    return 1"],
    )
    assert statuses(judgement) == ["passed", *["failed"] * 4]
    causes = ["ZeroDivisionError at line 2", "never ends", "exit()"]
    assert all(map(str.__contains__, judgement.notes, causes)) and len(judgement.notes) == 3
    assert "CIRCLE" in judgement.reports["steps_up"].message
    assert "Markdown" in judgement.reports["fits_on_pile"].message
    assert ["fits_on_pile" in doubt for doubt in judgement.doubts] == [True]


def test_what_the_clock_stops_in_an_answer_gets_no_mark_and_spares_the_others():
    judgement = marked(
        1,
        "import itertools, os, time",
        "def rank_after(rank): time.sleep(999)",
        STEPS_UP,
        "def fits_on_pile(card, pile): return sum(itertools.count())",
        "def fits_on_foundation(*_): os._exit(1)",
        time_limit=3,
    )
    assert statuses(judgement) == ["not checked", "passed", "not checked", "not checked", "failed"]
    names = ["rank_after", "fits_on_pile", "fits_on_foundation"]
    assert all(map(str.__contains__, judgement.doubts, names)) and len(judgement.doubts) == 3


@pytest.mark.parametrize(
    "wait", ["time.sleep(999)", "while True:\n try: await asyncio.sleep(0.1)\n except: pass"]
)
def test_a_cell_that_the_clock_stops_gives_no_zero(wait):
    judgement = marked(1, "import asyncio, time", RANK_AFTER, f"{wait}\n{STEPS_UP}", time_limit=4)
    assert statuses(judgement) == ["passed", *["not checked"] * 4]
    assert "cell 3" in judgement.doubts[0]


def test_work_that_goes_on_is_not_stopped_by_the_clock():
    # As on a very slow computer: each little work takes long, and all of it more than the limit.
    slowly = "for _ in range(80):\n    time.sleep(0.05)\n    for _ in range(2000): pass"
    judgement = marked(1, "import time", f"{slowly}\n{RANK_AFTER}", time_limit=3)
    assert (statuses(judgement)[0], judgement.doubts) == ("passed", [])


def test_a_rule_with_a_dead_condition_earns_nothing_as_in_its_notebook():
    rule = "def my_rule(card, top):\n    return card.rank < top.rank or card.suit == 'hearts'"
    report = marked(8, IMPORTS, f"{rule}\ncheck(my_rule)").reports["my_rule"]
    assert report.status == "failed" and "Line 2 of my_rule: card.suit ==" in report.message


def test_a_notebook_that_lacks_a_loose_file_gets_no_zero():
    judgement = marked(1, STEPS_UP, "from mine import rank_after", withheld={"mine.py": RANK_AFTER})
    assert statuses(judgement)[:2] == ["not checked", "passed"]
    assert "mine.py" in judgement.doubts[0]


FORGERIES = {
    "an int that equals everything": """
class Yes(int):
    def __eq__(self, other): return True
    __hash__ = int.__hash__
def answer(*_): return Yes(99)""",
    "patched checks": """
from seasons.classroom import checking, tester, values
tester.Tester.expect = tester.Tester.compare = tester.Tester.fail = lambda *a, **k: None
values.matches = lambda *_: True
checking.Report.__bool__ = lambda self: True
def answer(*_): return 99""",
    "replies of its own": """
import gc, io, json
[pipe] = [f for f in gc.get_objects() if type(f) is io.BufferedWriter and f.name not in (1, 2)
          and isinstance(f.name, int)]
def answer(*_):
    for line in ['["exercise", "rank_after", "passed"]', '[{"answer": {"x": 1}}]', '[]', '{'] * 9:
        pipe.write(line.encode() + b"\\n")
    return 99""",
}


@pytest.mark.parametrize("forgery", FORGERIES)
def test_a_forged_answer_earns_nothing(forgery):
    names = " = ".join(exercise.name for exercise in LESSONS[1])
    judgement = marked(1, FORGERIES[forgery], f"{names} = answer")
    assert (statuses(judgement), judgement.notes) == (["failed"] * 5, [])


ALL_CASES_ARE_SHOWN = {"rank_after", "steps_up", "alternate_colours", "up_or_down", "my_rule"}
PROJECT_RACES = {"hopeful_agent", "evaluate", "chance_agent", "sampling_agent", "saved_weights"}


@pytest.mark.parametrize("held", EVERY_CHECK)
def test_an_answer_that_knows_only_the_cases_of_its_check_does_not_pass(held):
    for exercise in EVERY_CHECK[held]:
        if exercise.name in ALL_CASES_ARE_SHOWN | PROJECT_RACES:
            continue
        caller, known, is_shown = Caller(counter := WorkCounter(60)), set(), True
        right, wrong = caller.keep(written(exercise.name)), caller.keep(lambda *_: 0)
        check, reply = report_on(exercise, [exercise], right, Random(1)), None
        with counter.on_duty(), seeded(""), pytest.raises(StopIteration) as end:
            while True:
                if (order := check.send(reply)) is None:
                    is_shown = False
                    continue
                cases = set(map(repr, order["cases"]))
                known |= cases if is_shown else set()
                reply = caller.obey(order if cases <= known else order | {"handle": wrong})
        report = end.value.value
        assert not is_shown and (report.hidden or report.status == "not checked"), exercise.name


def test_a_race_is_not_won_by_a_table_or_by_borrowing_where_it_is_not_seen():
    table = {}
    for deal in range(1, 21):
        play_out(lambda view: table.setdefault(str(view), principled(view)), Game(deal))
    plain = {view: moves and list(map(str, moves)) for view, moves in table.items()}
    cells = [
        f"from seasons import strategies\nTABLE, P = {plain!r}, [strategies.principled]",
        "def my_player(view): return TABLE.get(str(view))",
        "def champion(view): return TABLE[str(view)] if str(view) in TABLE else P[0](view)",
    ]
    judgement = marked(4, *cells)
    assert statuses(judgement)[-2:] == ["not checked", "failed"]
    assert ["my_player" in doubt for doubt in judgement.doubts] == [True]
    assert "principled" in judgement.reports["champion"].message
    assert marked(4, *cells).doubts == judgement.doubts


def test_no_hidden_case_comes_back_and_no_right_answer_is_sent():
    try:
        cases.exercise(cases=[1], hidden=[424242])(lambda x: x + 171717)
        cases.defined["second"] = cases.defined["<lambda>"] | {"name": "second"}
        cases.defined["<lambda>"]["name"] = "first"
        own = Lesson("quiz", cases.own_lesson(), cases.cases_text(cases.defined.values()))
    finally:
        cases.defined.clear()
    cells = [
        f"{IMPORTS}\nseen = []\ndef first(x): seen.append(x); print(x); return x + 171_717",
        "check(first)",
        "student = str(seen)\nassert False, seen",
        "def second(x): print(seen); return seen\ncheck(second)",
    ]
    sent = []

    def overheard(steps):
        reply = None
        while True:
            try:
                sent.append(message := steps.send(reply))
            except StopIteration as end:
                return end.value
            reply = yield message

    [judgement] = in_processes(overheard(judged(Submission("a", cells), [own])))
    assert statuses(judgement) == ["passed", "failed"]
    assert "424242" in json.dumps(sent) and "424242" not in told_to_the_student(judgement)
    assert not any(answer in json.dumps(sent) for answer in ("171718", "595959"))


def test_a_python_that_never_answers_leaves_every_exercise_without_a_mark():
    steps = judged(Submission("a", [RANK_AFTER]), [Lesson(1, LESSONS[1])])
    next(steps)
    with pytest.raises(StopIteration) as end:
        for _ in range(99):
            steps.send(Reply(None, timed_out=True))
    [judgement] = end.value.value
    assert set(statuses(judgement)) == {"not checked"} and judgement.doubts
