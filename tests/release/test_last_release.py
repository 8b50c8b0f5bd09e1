"""What was written or saved with an earlier release still works. Never edit the samples."""

import doctest
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest

from seasons.classroom import check
from seasons.classroom.marking.deliveries import Submission
from seasons.classroom.marking.lessons import lessons_in
from seasons.cli import main
from tests.classroom.handed_in import code_cells, definitions, rows_of

SAMPLES = Path(__file__).parent / "samples"

pytestmark = pytest.mark.slow


def test_the_examples_in_the_last_releases_manual_give_what_it_said():
    examples = str(SAMPLES / "examples-3.0.txt")
    failed, tried = doctest.testfile(examples, module_relative=False, encoding="utf-8")
    assert (failed, tried > 15) == (0, True)


@pytest.mark.parametrize(("release", "count"), [("1.0", 6), ("2.0", 8), ("3.0", 8)])
def test_the_answers_to_a_releases_lessons_pass_their_checks(release, count):
    with ZipFile(SAMPLES / f"solved-lessons-{release}.zip") as archive:
        texts = [archive.read(name) for name in archive.namelist()]
    assert len(texts) == count
    for text in texts:
        [lesson], names = lessons_in(Submission("a.ipynb", code_cells(text))), {}
        exec("\n".join(definitions(text.decode())).replace(", search_tree", ""), names)
        assert [each.name for each in lesson.exercises if not check(names[each.name])] == []


def test_lessons_that_use_what_is_gone_still_get_full_marks(tmp_path):
    with ZipFile(SAMPLES / "solved-lessons-2.0.zip") as archive:
        archive.extractall(tmp_path, ["06-search.ipynb", "07-hidden-information.ipynb"])
    shutil.copytree(SAMPLES / "handed-in", tmp_path / "saved by Jupyter")
    main(["mark", str(tmp_path), "--output", str(tmp_path / "marks.csv")])
    rows = rows_of((tmp_path / "marks.csv").read_bytes())
    assert sorted((row["lesson"], row["passed"], row["out of"]) for row in rows) == [
        ("1", "4", "4"),
        ("6", "3", "3"),
        ("7", "2", "2"),
    ]


@pytest.mark.parametrize("release", ["2.0", "3.0"])
def test_a_teachers_notebook_marks_the_copy_that_a_release_made_of_it(release, tmp_path):
    marks = tmp_path / "marks.csv"
    main(["mark", str(SAMPLES / f"own-exercises-{release}.zip"), "--output", str(marks)])
    [row] = [row for row in rows_of(marks.read_bytes()) if row["points"]]
    assert (row["exercise 1"], row["exercise 2"], row["points"]) == ("passed", "not started", "1")
