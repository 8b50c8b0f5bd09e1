"""A teacher's own exercises, from the template to the marks."""

import io
import json
from zipfile import ZipFile

import nbformat
import pytest

from seasons import Card, Game, Move, Rules, SeasonsError
from seasons.classroom import check, exercise, load_cases, sample_positions
from seasons.classroom.authoring import cases
from seasons.classroom.authoring.values import from_json, to_json
from seasons.classroom.checking import Report
from seasons.classroom.marking.feedback import feedback_archive
from seasons.classroom.marking.marks import Lesson, Marks
from seasons.cli import main
from tests.classroom.handed_in import (
    copy_for_students,
    edited,
    lesson,
    notebook,
    rows_of,
    run_here,
    write,
)

TEMPLATE = lesson("teacher-template", student="")
IMPORTS = "from seasons.classroom import exercise"
READY = (
    "return [p[-1] for p in position.tableau[::-1] if p and p[-1] == position.wanted(p[-1].suit)]"
)
RED_ONLY = "return first.suit in 'DH' and second.suit in 'DH'"


@pytest.fixture(autouse=True)
def forget_the_exercises():
    yield
    cases.defined.clear()


def answered(same_colour, ready_cards):
    return edited(
        copy_for_students(TEMPLATE), ("return ...", same_colour), ("return ...", ready_cards)
    )


def test_the_students_copy_has_no_solution_and_no_hidden_case():
    copy = copy_for_students(TEMPLATE)
    nbformat.validate(json.loads(copy))
    assert not any(secret in copy for secret in ("# solution", "tops =", "hidden=", "eacher only"))
    names = run_here(copy)
    assert [each["hidden"] for each in cases.defined.values()] == [[], []]
    assert check(names["same_colour"]).status == check(names["ready_cards"]).status == "not started"


def test_a_students_check_draws_the_smallest_failing_position():
    names = run_here(answered(RED_ONLY, "return []"))
    assert check(names["same_colour"])
    report = check(names["ready_cards"])
    right = run_here(TEMPLATE)["ready_cards"]
    smallest = next(position for position in sample_positions()[::4] if right(position))
    assert (report.table, "left out" in report.message) == (smallest, True)


@pytest.mark.slow
def test_the_teachers_notebook_marks_the_class(tmp_path, capsys):
    files = {
        "a.ipynb": answered("return first.colour == second.colour", READY),
        "b.ipynb": answered(RED_ONLY, READY),
        "c.ipynb": edited(answered("return 0", "return []"), ("load_cases('", "str('")),
        "d.ipynb": lesson(1),
        "quiz.ipynb": TEMPLATE,
    }
    folder, output = write(tmp_path / "in", files), tmp_path / "marks.csv"
    command = ["mark", str(folder), "--output", str(output), "--checks"]
    assert main([*command, str(folder / "a.ipynb")]) == 1
    assert "this is the students' copy" in capsys.readouterr().err
    assert main([*command, str(folder / "quiz.ipynb")]) == 0
    rows = rows_of(output.read_bytes())
    assert [
        (row["lesson"], row["passed"], row["points"], row["points out of"]) for row in rows
    ] == [
        ("quiz", "2", "3", "3"),
        ("quiz", "1", "2", "3"),
        ("quiz", "0", "0", "3"),
        ("1", "4", "4", "4"),
    ]
    assert "hidden case: same_colour('AC', '7S') returned False" in rows[1]["notes"]


def test_a_students_feedback_keeps_a_hidden_case_hidden_and_text_as_text():
    exercise(cases=[1])(lambda x: x)
    reports = {"<lambda>": Report("failed", "f(13) is wrong", hidden=True)}
    marks = Marks("../a", "<script>/..", Lesson("quiz", cases.own_lesson()), reports, ["<b>"])
    with ZipFile(io.BytesIO(feedback_archive([marks]))) as archive:
        assert archive.namelist() == ["01-script.html"]
        page = archive.read("01-script.html").decode()
    assert "one of the hidden ones" in page
    assert not any(text in page for text in ("f(13)", "<script>", "Note: <b>"))


@pytest.mark.parametrize(
    ("source", "stub"),
    [
        ("def f(x): return x + 41", "def f(x):\n    return ..."),
        (
            'def f(x):\n    """Add."""\n    # 41\n    return x + 41\n    # 41',
            'def f(x):\n    """Add."""\n    return ...',
        ),
        ("def f(x):\n  y = x\n  # Solution:\n  return y + 41", "def f(x):\n  y = x\n  return ..."),
    ],
)
def test_a_solution_is_taken_out_however_it_is_written(source, stub):
    copy = copy_for_students(notebook(IMPORTS, f"\n@exercise(\n cases=[1], hidden=[2])\n{source}"))
    *_, name, _, answer = json.loads(copy)["cells"]
    assert (name["source"][:12], answer["source"]) == ('student = ""', f"{stub}\n\n\ncheck(f)")


@pytest.mark.parametrize(
    ("cells", "why"),
    [
        (["secret = [2]", "@exercise(cases=[1], hidden=secret)\ndef f(x): pass"], "use secret"),
        (["def f(x): pass\nexercise(cases=[1])(f)"], "cannot be taken out"),
        (["x = 1"], "has no @exercise"),
        (["@exercise\ndef f(x): pass"], "name the cases"),
        (["@exercise(hidden=[1])\ndef f(x): pass"], "needs some cases"),
        (["@exercise(cases=[1])\ndef f(x, y): pass"], "each case is a tuple"),
        (["@exercise(cases=[print])\ndef f(x): pass"], "a case cannot hold"),
        (["a = []; a += [a, a]", "@exercise(cases=[a])\ndef f(x): pass"], "cannot hold itself"),
        (["@exercise(cases=[{}])\ndef f(x): x[1] = (x,); return x"], "cannot hold itself"),
        (["@exercise(cases=[1], points='2')\ndef f(x): pass"], "points cannot be"),
        (["@exercise(cases=range(10**9))\ndef f(x): pass"], "too many cases"),
        (["@exercise(cases=[1])\ndef f(x):\n    while True: yield x"], "yields too much"),
    ],
)
def test_a_teachers_slip_is_named(cells, why):
    with pytest.raises(SeasonsError, match=why):
        copy_for_students(notebook(IMPORTS, *cells))


def test_every_kind_of_value_travels_as_itself():
    game = Game(1, Rules(fits=lambda card, top: card.rank == top.rank, redeals=1))
    game.play(*["draw"] * 46, "redeal")
    values = [None, True, 2**70, 0.5, "7H", Card("7H"), Move("draw"), {(1, 2): {3}}, frozenset()]
    values += [game.rules, game.position, game.view(), Game(2).view()]
    *back, game_back = from_json(json.loads(json.dumps(to_json([*values, game]))))
    assert [(type(value), value) for value in back] == [(type(value), value) for value in values]
    assert game_back.positions == game.positions


def test_cases_from_a_saved_students_copy_still_load():
    load_cases(
        '{"version":1,"exercises":[{"name":"rank_of","points":1,"any_order":false,"without":[],'
        '"shown":[[{"card":"QH"},12]],"hidden":[]}]}'
    )

    def rank_of(card):
        return card.rank

    assert check(rank_of)
