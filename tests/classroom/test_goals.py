"""A teacher's exercises that are marked by how well they do."""

import io
import json
from random import Random
from statistics import median
from zipfile import ZipFile

import pytest

import seasons
from seasons import SeasonsError, ai
from seasons.ai import value as judge
from seasons.classroom import check, exercise, goals, puzzle
from seasons.classroom.authoring import cases
from seasons.classroom.tester import NoMarkError
from seasons.classroom.tester import Tester as Marking
from seasons.cli import main
from tests.classroom.handed_in import copy_for_students, edited, notebook, rows_of, write

EASY, LOST = (
    "Base: A; Pile 1: KS",
    "Base: A; Pile 1: KS; Waste: 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH",
)
DEALS = [seasons.Game(text, "piles=1 build=no move_back=no") for text in (EASY, EASY, EASY, LOST)]
SEARCH = """
def search(start):
    # solution
    lines = [(start, [])]
    for position, line in lines:
        if position.won:
            return line
        lines += [(position.after(move), [*line, move]) for move in position.legal_moves()]
"""


@pytest.fixture(autouse=True)
def forget_the_exercises():
    yield
    cases.defined.clear()


def first_turn(view):
    return next((turn.moves for turn in ai.turns(view)), None)


def tried(answer, **goal):
    def agent(view):
        return answer(view)

    return check(exercise(cases=DEALS, **goal)(agent))


def test_steps_of_wins_say_what_was_measured():
    report = tried(first_turn, wins={0.25: 1, 0.75: 2, 0.8: 5})
    assert (report.status, report.points, report.works) == ("failed", 2, True)
    assert report.message == (
        "agent won 3 of 4 deals (75%). That earns 2 of 5 points; winning 80% would earn 5."
    )
    assert tried(first_turn, wins=0.75, points=2).message.endswith("earns 2 of 2 points.")
    assert json.loads(cases.cases_text(cases.defined.values()))["version"] == 2


def test_an_endless_search_is_stopped_by_its_budget():
    def endless(view):
        while ai.turns(view):
            pass

    assert "It lost 4 by making over 50 positions" in tried(endless, wins=0.5, budget=50).message


@pytest.mark.parametrize(
    ("borrow", "allow"),
    [
        (lambda view: judge(view), "ai.value"),
        (lambda view: seasons.plans(view), "coach"),
        (lambda view: seasons.strategies.principled(view), "rule_of_thumb"),
    ],
)
def test_borrowing_earns_nothing_unless_it_is_allowed(borrow, allow):
    def borrower(view):
        try:
            borrow(view)
        except Exception:
            return None
        return first_turn(view)

    report = tried(borrower, wins={0: 1, 0.5: 2})
    assert (report.message[:10], report.status, report.points) == ("agent uses", "failed", None)
    assert tried(borrower, wins=0.5, allow=allow)


def test_what_is_allowed_may_use_what_is_not():
    def solver(view):
        seasons.solve(seasons.Game(1), budget=100)  # It tries the rule of thumb first.
        return first_turn(view)

    assert tried(solver, wins=0.5, allow="coach")


@pytest.mark.parametrize(
    ("without", "status"), [("sorted", "failed"), ("median", "failed"), ("max", "passed")]
)
def test_without_is_about_what_is_really_called(without, status):
    def middle(numbers):
        return median(sorted(numbers)) if numbers else max(numbers)

    assert check(exercise(cases=[[3, 1, 2]], without=without)(middle)).status == status


@pytest.mark.parametrize(
    ("wins", "rate", "least", "most"),
    [
        (None, 0.1, 0, 3),
        (None, 0.5, 0, 3),
        (19, 0.3, 390, 400),
        (12, 0, 400, 400),
        (4, 0, 400, 400),
    ],
)
def test_only_a_gap_that_luck_cannot_explain_gives_no_mark(wins, rate, least, most):
    dice, doubted = Random(1), 0

    async def unseen(dice):
        return dice.random() < rate

    for _ in range(400):
        scores = [at < wins if wins else dice.random() < rate for at in range(20)]
        check = goals.confirm(Marking("agent", 0, dice), scores, unseen, "won {:.0%}")
        check.send(None)
        with pytest.raises((StopIteration, NoMarkError)) as end:
            check.send(None)
        doubted += end.type is NoMarkError
    assert least <= doubted <= most


def test_a_students_own_value_is_no_borrowing():
    class Node:
        value = 1

    assert tried(lambda view: Node.value and first_turn(view), wins=0.5)


def test_a_search_must_be_shortest_and_is_marked_by_its_positions():
    exec(SEARCH, names := {})
    search, starts = names["search"], [puzzle(4, cards=3, piles=1), puzzle(2, cards=4)]
    exercise(cases=starts, shortest_within={5000: 1, 3: 2})(search)
    assert (check(search).points, check(search).message[-33:]) == (
        1,
        "; needing at most 3 would earn 2.",
    )
    exec(SEARCH.replace("return line", "return line[:-1]"), names)
    assert "should return a line that wins" in check(names["search"]).message


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"wins": 30}, "write 30% as 0.3"),
        ({"wins": "30%"}, "cannot ask for '30%'"),
        ({"wins": {}}, "cannot ask for"),
        ({"wins": {0.2: 2, 0.3: 1}}, "each step's total"),
        ({"wins": {0.2: -1}}, "cannot earn -1"),
        ({"wins": {0.2: 1}, "points": 3}, "leave points= out"),
        ({"wins": 0.2, "shortest_within": 5}, "not both"),
        ({"wins": 0.2, "allow": ["value"]}, "choose ai.value, coach"),
        ({"wins": 0.2, "budget": 0}, "budget cannot be 0"),
        ({"allow": "coach"}, "allow goes with"),
        ({"shortest_within": 5}, "the moves of a shortest win"),
    ],
)
def test_refusals(arguments, message):
    with pytest.raises(SeasonsError, match=message):
        exercise(cases=[1], **arguments)(lambda position: "draw")


@pytest.mark.slow
def test_hidden_deals_decide_the_mark_and_the_student_is_told_the_score(tmp_path):
    teachers = notebook(
        "from seasons import Game, ai\nfrom seasons.classroom import check, exercise",
        f"@exercise(cases=[{EASY!r}], wins={{0.5: 1.5, 1: 4}},\n"
        f"    hidden=[{EASY!r}, Game({LOST!r}, 'piles=1 build=no move_back=no')])\n"
        "def agent(view):\n    # solution\n    return None",
    )
    copy = copy_for_students(teachers)
    assert "2H 3H" not in copy
    answer = ("return ...", "return next((turn.moves for turn in ai.turns(view)), None)")
    write(tmp_path, {"teacher.ipynb": teachers, "class/ann.ipynb": edited(copy, answer)})
    files = {"--checks": "teacher.ipynb", "--output": "marks.csv", "--feedback": "feedback.zip"}
    main(["mark", str(tmp_path / "class"), *(f"{k}={tmp_path / v}" for k, v in files.items())])
    [row] = rows_of((tmp_path / "marks.csv").read_bytes())
    assert (row["passed"], row["points"], row["points out of"]) == ("0", "1.5", "4")
    with ZipFile(io.BytesIO((tmp_path / "feedback.zip").read_bytes())) as pages:
        assert b"won 1 of 2 hidden deals (50%)" in pages.read(pages.namelist()[0])
