import ast
import json
import re

import nbformat
import pytest
from jupyter_client.manager import start_new_kernel

from seasons.classroom.exercises import LESSONS
from seasons.classroom.projects import PROJECTS
from tests.classroom.handed_in import code_cells
from tools.course import NOTEBOOKS, notebook_text, packaged_files, published_path, sources
from tools.course.source import GAP, blocks_in, exercise_in

by_name = pytest.mark.parametrize("source", sources(), ids=lambda source: source.stem)
LESSON_SOURCES = {int(s.name[:2]): s for s in sources() if re.match(r"(?!00)\d\d", s.name)}
LESSON_SOURCES |= {f"project {s.name[0]}": s for s in sources() if s.parent.name == "projects"}
COURSE = LESSONS | PROJECTS


@by_name
def test_the_published_notebook_is_what_its_source_gives(source):
    text = published_path(source).read_text(encoding="utf-8")
    editions = notebook_text(source), notebook_text(source, "hints-only")
    assert text in editions, "run python -m tools.course"
    notebook = nbformat.reads(text, as_version=4)
    nbformat.validate(notebook)
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells)


@by_name
def test_links_lead_to_notebooks(source):
    for link in re.findall(r"\]\(([^)]+)\)", source.read_text(encoding="utf-8")):
        assert (published_path(source).parent / link).resolve().is_relative_to(NOTEBOOKS)
        assert (published_path(source).parent / link).is_file()


@pytest.mark.parametrize("number", COURSE)
def test_a_lesson_has_a_goal_and_all_its_exercises_with_hints_and_solutions(number):
    source = LESSON_SOURCES[number]
    cells = json.loads(notebook_text(source))["cells"]
    texts = ["".join(cell["source"]) for cell in cells]
    exercises = [at for at, cell in enumerate(cells) if cell["metadata"] == {"tags": ["exercise"]}]
    assert "**Goal:**" in texts[0]
    assert [texts[at].splitlines()[-1] for at in exercises] == [
        f"check({exercise.name})" for exercise in COURSE[number]
    ]
    for at in exercises:
        opened, closed, _ = texts[at + 1].partition("</details>")
        stages = re.findall(r"<summary><b>(Hint \d|Solution)", opened)
        assert closed and stages == ["Hint 1", "Hint 2", "Hint 3", "Solution"]
    assert ("## Stretch" in "".join(texts[exercises[-2] : exercises[-1]])) == (number in LESSONS)
    assert "Solution" not in notebook_text(source, "hints-only")


def test_what_the_package_holds_of_the_lessons_is_what_their_sources_give():
    for path, text in packaged_files().items():
        assert path.read_text("utf-8") == text, "run python -m tools.course"


@pytest.mark.parametrize("number", COURSE)
def test_answers_use_plain_loops_first_and_no_hint_gives_one_away(number):
    source = LESSON_SOURCES[number]
    cells = json.loads(notebook_text(source, "hints-only"))["cells"]
    hints = [text for cell in cells if "<details>" in (text := "".join(cell["source"]))]
    for block, hint in zip(blocks_in(source, "exercise"), hints, strict=True):
        _, given, [plainest, *_], with_gaps = exercise_in(block)
        assert GAP in with_gaps and with_gaps in hint and plainest not in hint
        ast.parse(given + with_gaps)
        for node in ast.walk(ast.parse(f"def answer():\n{plainest}")):
            assert not isinstance(node, ast.comprehension | ast.Lambda), plainest
    assert not re.search(r"noqa|on_screen|ready\(|[«»]", notebook_text(source))


def test_lesson_3_needs_no_closure_before_its_last_exercise_is_done():
    text = notebook_text(LESSON_SOURCES[3], "solved")
    code = "\n".join(code_cells(text.encode())).partition("check(destinations)")[0]
    for function in ast.walk(ast.parse(code)):
        if isinstance(function, ast.FunctionDef):
            inside = [node for step in function.body for node in ast.walk(step)]
            assert not any(isinstance(node, ast.FunctionDef | ast.Lambda) for node in inside)


@pytest.fixture(scope="module")
def executed(tmp_path_factory):
    """Runs a notebook in a kernel that all share, with its names cleared. Returns what it shows."""
    manager, client = start_new_kernel(startup_timeout=300, cwd=tmp_path_factory.mktemp("kernel"))

    def run(source):
        cells = json.loads(notebook_text(source))["cells"]
        messages = []
        for code in ["%reset -f", *("".join(c["source"]) for c in cells if "outputs" in c)]:
            reply = client.execute_interactive(code, output_hook=messages.append, timeout=600)
            assert reply["content"]["status"] == "ok", reply["content"]
        kinds = ("stream", "display_data", "execute_result")
        outputs = [message["content"] for message in messages if message["msg_type"] in kinds]
        assert [output for output in outputs if output.get("name") == "stderr"] == []
        client.execute_interactive("import ipywidgets; ipywidgets.Widget.close_all()")
        return [output.get("text") or output["data"].get("text/plain", "") for output in outputs]

    yield run
    client.stop_channels()
    manager.shutdown_kernel(now=True)


@pytest.mark.slow
@pytest.mark.parametrize("number", COURSE)
def test_run_all_on_an_untouched_lesson(number, executed):
    """The browser's tests run the solved ones."""
    shown = executed(LESSON_SOURCES[number])
    assert sum(text.startswith("Not started.") for text in shown) == len(COURSE[number])


@pytest.mark.slow
def test_the_study_notebook_agrees_with_the_saved_outcomes(executed):
    source = next(source for source in sources() if source.stem == "study")
    assert "".join(executed(source)).count("matches the saved outcomes") == 4
