"""A teacher's own exercises, from the template to the marks."""

import io
import json
from zipfile import ZipFile

import nbformat
import pytest

from seasons import Card, Game, Move, Rules, SeasonsError
from seasons.classroom import check, exercise, load_cases, sample_positions
from seasons.classroom.authoring import cases
from seasons.classroom.checking import Report
from seasons.classroom.markbook.book import Markbook, Papers
from seasons.classroom.markbook.feedback import feedback_archive
from seasons.classroom.marking.deliveries import Submission
from seasons.classroom.marking.lessons import Lesson, lessons_in, mismatch
from seasons.classroom.marking.marks import Marked, Marks
from seasons.classroom.values import from_json, to_json
from seasons.cli import main
from tests.classroom.handed_in import (
    code_cells,
    copy_for_students,
    definitions,
    edited,
    first_sheet,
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
EXERCISE = "@exercise(cases=[1])\ndef f(x): pass"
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
    assert main(command[:-1]) == 0  # The teacher's notebook is recognised among the others.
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


@pytest.mark.slow
def test_each_weeks_own_exercises_get_a_column_whatever_the_notebooks_are_called(tmp_path):
    other = TEMPLATE.replace("same_colour", "alike").replace("ready_cards", "playable")
    third = TEMPLATE.replace("same_colour", "match").replace("ready_cards", "home")
    name, output = "Week 3 - Counting Cards.ipynb", tmp_path / "marks.xlsx"

    def by_ann(text):
        answer = ("return ...", "return first.colour == second.colour")
        return edited(copy_for_students(text), answer, ("student = ''", "student = 'Ann'"))

    weeks = [
        {
            name: TEMPLATE,
            "quiz.ipynb": other,
            "a.ipynb": by_ann(TEMPLATE),
            "b.ipynb": by_ann(other),
        },
        {"quiz.ipynb": third, "a.ipynb": by_ann(third)},
    ]
    for number, files in enumerate(weeks):
        folder = write(tmp_path / str(number), files)
        assert main(["mark", str(folder), "--output", str(output)]) == 0
    titles = ["Week 3 - Counting Cards", "quiz", "quiz (2)"]
    assert first_sheet(output) == [
        ["Student", *(f"{title} (out of 3)" for title in titles)],
        ["Ann", 1, 1, 1],
    ]


def test_a_students_feedback_keeps_a_hidden_case_hidden_and_text_as_text():
    failed = Marked("<lambda>", "exercise 1", 1, Report("failed", "f(13) is wrong", hidden=True))
    marks = Marks("../a", "<script>/..", "quiz", [failed], ["<b>"])
    with ZipFile(io.BytesIO(feedback_archive(Markbook([marks], Papers())))) as archive:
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
        *(
            (f"def f(x):\n  y = x\n  {mark}\n  return y + 41", "def f(x):\n  y = x\n  return ...")
            for mark in ("# Solution:", "# Solution starts here", "### BEGIN SOLUTION")
        ),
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
        (["# teacher only\nimport math", "math.pi", EXERCISE], "uses math, which only a teacher"),
        (["# teacher only\nN = 1", f"{EXERCISE[:-4]}\n n = N\n # solution\n 1"], "uses N"),
        ([f"{EXERCISE[:-4]}\n n = 1\n # the solution is short\n 1"], "not clear whether"),
        (["a = 1\n# teacher only\nb = 41", EXERCISE], "a cell of its own"),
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


def with_text(text, *code):
    whole = json.loads(notebook(IMPORTS, *code))
    whole["cells"].insert(1, {"cell_type": "markdown", "source": text, "metadata": {}})
    return json.dumps(whole)


def test_a_cell_for_teachers_is_left_out_however_it_is_headed():
    hidden = ["## Answers (teacher only)", "# For teachers only", "**Teacher’s only:** sums"]
    hidden += ["Answers - TEACHER_ONLY", "Only for the teacher", "Key (not for students)"]
    shown = ["Your teacher only sees the last cell.", "Ask your teacher", "Only the teacher's desk"]
    kept = [
        t for t in hidden + shown if "4141" in copy_for_students(with_text(f"{t}\n4141", EXERCISE))
    ]
    assert kept == shown
    with pytest.raises(SeasonsError, match="hides only its own cell"):
        copy_for_students(with_text(hidden[0], "answer = 4141", EXERCISE))


def test_two_exercises_in_one_cell_each_show_their_check():
    second = "# Next.\n@exercise(cases=[1])\ndef g(x): pass\ncheck(f)\ncheck(g)"
    copy = copy_for_students(notebook(f"{IMPORTS}, check", f"{EXERCISE}\n\n{second}"))
    assert code_cells(copy.encode())[-2:] == [
        "def f(x):\n    return ...\n\n\ncheck(f)",
        "# Next.\ndef g(x):\n    return ...\n\n\ncheck(g)",
    ]


def set_by(text):
    """The students' copy as it is handed in, and the lesson that it should be marked with."""
    run_here(text)
    lesson = Lesson("quiz", cases.own_lesson(), cases.cases_text(cases.defined.values()))
    return Submission("a", code_cells(copy_for_students(text).encode())), [lesson]


def test_work_that_was_set_by_another_notebook_gets_a_warning():
    others = [EXERCISE.replace("pass", "return 1"), EXERCISE.replace("f(", "g(")]
    work, own = set_by(notebook(IMPORTS, EXERCISE))
    assert mismatch(work, own) == ""
    assert (
        mismatch(work, set_by(notebook(IMPORTS, EXERCISE.replace("])", "], hidden=[2])")))[1]) == ""
    )
    for other in others:
        assert "differ from those of quiz" in mismatch(work, set_by(notebook(IMPORTS, other))[1])


def test_an_exercise_added_to_a_lesson_is_marked_beside_the_lessons_own():
    steps = definitions(lesson(1))
    work, own = set_by(notebook(*steps, IMPORTS, EXERCISE))
    assert [each.name for each in lessons_in(work, own)] == [1, "quiz"]
    assert [each.name for each in lessons_in(work)] == [1]
    assert "mark it with the teacher's notebook" in mismatch(work, [])


@pytest.mark.parametrize(
    ("right", "answer", "any_order", "message"),
    [
        ((0.7, 0.3), [0.7, 1 - 0.7], False, "is right"),
        ({"a": [{0.3}, (0.3,)]}, {"a": [{1 - 0.7}, (1 - 0.7,)]}, False, "is right"),
        ([(1, 0.3), (2, 0.7)], [(2, 0.7), (1, 1 - 0.7)], True, "is right"),
        ((0.7, 0.3), (0.7, 0.301), False, "should return (0.7, 0.3)"),
        (1234.4, 1234.3, False, "should return 1234.4"),
        (dict.fromkeys(range(50), 1), dict.fromkeys(range(50), 1) | {40: 2}, False, "[40] is 2"),
        (dict.fromkeys(range(50)), dict.fromkeys(range(49)), False, "lacks the key 49"),
        ([[0] * 30], [[0] * 29], False, "answer[0] has 29 items, and should have 30"),
        (set(range(50)), set(range(51)), False, "should not include 50"),
        ("a" * 300, "a" * 150 + "b" + "a" * 149, False, "answer[150:170] is 'baa"),
    ],
)
def test_answers_are_compared_at_any_depth(right, answer, any_order, message):
    exercise(cases=[1], any_order=any_order)(lambda x: right)
    assert message in check(lambda x: answer).message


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
