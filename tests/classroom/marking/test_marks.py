import json
import os
import signal
import subprocess
import sys
import time

import pytest

from seasons.classroom.marking.deliveries import Submission
from seasons.classroom.marking.marks import marks_for
from seasons.classroom.marking.process import in_processes
from seasons.cli import main
from tests.classroom.handed_in import code_cells, lesson, notebook, rows_for, rows_of, write, zipped

RANK_AFTER = "return rank % 13 + 1"
slow = pytest.mark.slow


def marked(text, time_limit=600):
    work = Submission("work.ipynb", code_cells(text.encode()))
    return rows_for(in_processes(marks_for(work, time_limit=time_limit)))


@slow
def test_a_class_is_marked_whatever_some_of_it_handed_in(tmp_path, capsys):
    with_helper = lesson(1, swaps=[(RANK_AFTER, "import mine; return mine.after(rank)")])
    helper = "def after(rank): return rank % int(open('ranks.txt').read()) + 1"
    files = {
        "a/lesson.ipynb": lesson(1, student="Zoë"),
        "a/.ipynb_checkpoints/lesson-checkpoint.ipynb": lesson(1),
        "b/lesson.ipynb": lesson(1, "student", student=""),
        "c.IPYNB.txt": lesson(1, student="Bo").replace("(end - start) % 13", "end - start"),
        "crash.ipynb": lesson(1, student="Cy", first_cell="import os; os._exit(1)"),
        "cut short.ipynb": lesson(1)[:2000],
        "empty.ipynb": "",
        "essay.pdf": "%PDF",
        "magic.ipynb": lesson(5, first_cell="%pip install x\nlen?\nopen('litter', 'w')\n1 / 0"),
        "other.ipynb": '{"cells": []}',
        "work.zip": zipped(
            {"work": with_helper.replace("Ann", "Di"), "mine.py": helper, "ranks.txt": "13"}
        ),
    }
    folder, output = write(tmp_path / "in", files), tmp_path / "marks.csv"
    assert main(["mark", str(folder), "--output", str(output)]) == 0
    said = capsys.readouterr().out
    assert "Marked 9 notebooks" in said
    assert "Not marked: essay.pdf: it is not a notebook" in said
    good, untouched, slip, crash, cut, empty, magic, other, packed, essay = rows_of(
        output.read_bytes()
    )
    assert list(good.values()) == ["a/lesson.ipynb", "Zoë", "1", "4", "4", *["passed"] * 5, ""]
    assert (untouched["passed"], untouched["stretch"]) == ("0", "not started")
    assert untouched["notes"] == "no name was given"
    assert (slip["passed"], slip["exercise 2"]) == ("3", "failed")
    assert "steps_up(13, 1) returned -12" in slip["notes"]
    assert (crash["passed"], "cell 1 crashed Python" in crash["notes"]) == ("4", True)
    assert (cut["passed"], empty["notes"]) == ("", "the file is empty")
    assert "damaged at line" in cut["notes"]
    assert (magic["lesson"], magic["passed"]) == ("5", "4")
    assert magic["notes"].startswith("code cell 1 raised ZeroDivisionError at line 4")
    assert "not one of the lessons" in other["notes"]
    assert essay["notes"].startswith("a PDF was handed in, and no notebook: ask for the .ipynb")
    assert (packed["file"], packed["passed"]) == ("work.zip/work", "4")
    assert not list(tmp_path.rglob("litter"))


@slow
def test_two_lessons_in_one_notebook_get_a_row_each():
    cells = [cell for number in (1, 2) for cell in json.loads(lesson(number))["cells"]]
    rows = marked(json.dumps({"cells": cells}))
    assert [(row["lesson"], row["passed"], row["notes"]) for row in rows] == [
        ("1", "4", ""),
        ("2", "4", ""),
    ]


@pytest.mark.parametrize("names", [["replay"], ["children", "reachable", "depth_first", "score"]])
def test_another_courses_notebook_is_not_run(names):
    work = Submission("a.ipynb", [f"def {name}(): pass  # four seasons" for name in names])
    with pytest.raises(StopIteration) as end:
        next(marks_for(work))
    [marks] = end.value.value
    assert (marks.lesson, marks.notes[0][:22]) == (None, "not one of the lessons")


@slow
@pytest.mark.skipif(sys.platform == "win32", reason="it sends signals")
@pytest.mark.parametrize("how", ["SIGINT", "SIGHUP"])
def test_an_interrupted_run_keeps_its_marks_and_leaves_no_process(how, tmp_path):
    sign = tmp_path / "pid"
    waiting = f"import os, time\nopen({str(sign)!r}, 'w').write(str(os.getpid()))\ntime.sleep(99)"
    answer = f"import seasons\ndef rank_after(rank): {RANK_AFTER}"
    files = {
        "a.ipynb": notebook(answer),
        "b.ipynb": notebook(waiting, answer),
        "c.ipynb": lesson(1),
    }
    command = [sys.executable, "-m", "seasons", "mark", write(tmp_path / "in", files)]
    command.append("--unconfined")  # So that it can give its sign.

    def as_in_a_terminal():
        signal.signal(signal.Signals[how], signal.SIG_DFL)

    with subprocess.Popen(command, cwd=tmp_path, preexec_fn=as_in_a_terminal) as process:
        while not (sign.exists() and sign.read_text()):
            assert process.poll() is None
            time.sleep(0.05)
        process.send_signal(signal.Signals[how])
    rows = rows_of((tmp_path / "marks.csv").read_bytes())
    assert [(row["student"], row["passed"]) for row in rows] == [("", "1"), ("", ""), ("Ann", "")]
    assert (process.returncode, rows[2]["notes"][:11]) == (130, "not reached")
    with pytest.raises(ProcessLookupError):
        os.kill(int(sign.read_text()), 0)


def test_refusals(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["mark", "nowhere"]) == main(["mark", "."]) == 1
    (tmp_path / "a.ipynb").write_text("{}")
    for more in ("--output a.ipynb", "--output x/y", "--output marks.ODS", "--checks b.ipynb"):
        assert main(["mark", ".", *more.split()]) == 1
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("a.ipynb", "{}")]
    reasons = ["not a folder", "no .ipynb file", "holds something else", "cannot write", "as CSV"]
    said = capsys.readouterr().err.splitlines()
    assert all(why in line for line, why in zip(said, [*reasons, "'b.ipynb'"], strict=True))
    assert main(["mark", "."]) == main(["mark", "."]) == 0
    assert len(rows_of((tmp_path / "marks.csv").read_bytes())) == 1
