import json
import re

import pytest
from playwright.sync_api import expect

from seasons.classroom.exercises import LESSONS
from tools.course import NOTEBOOKS, notebook_text, published_path, sources
from tools.notebook_driver import PANEL, Notebook

SOURCES = {source.stem[:2]: source for source in sources()}


def path_of(key):
    return published_path(SOURCES[key]).relative_to(NOTEBOOKS).as_posix()


def shown(notebook):
    outputs = [output for cell in notebook.cells() for output in cell.get("outputs", [])]
    assert [output for output in outputs if output.get("name") == "stderr"] == []
    return ["".join(out.get("text") or out["data"].get("text/plain", "")) for out in outputs]


def type_in(notebook, index, text):
    script = f"([i, text]) => {PANEL}.content.widgets[i].model.sharedModel.setSource(text)"
    notebook.page.evaluate(script, [index, text])


def type_in_the_solutions(notebook, key):
    for index, cell in enumerate(json.loads(notebook_text(SOURCES[key], "solved"))["cells"]):
        if cell["metadata"] == {"tags": ["exercise"]}:
            type_in(notebook, index, "".join(cell["source"]))


@pytest.mark.parametrize("number", LESSONS)
def test_a_student_completes_a_lesson(page, site_url, number):
    notebook = Notebook(page, site_url, path_of(f"0{number}"))
    type_in_the_solutions(notebook, f"0{number}")
    assert notebook.run_all() == []
    texts = shown(notebook)
    assert [text for text in texts if text.startswith(("Not ", "Finish"))] == []
    assert sum(text.startswith("Passed.") for text in texts) == len(LESSONS[number])


def test_the_study_gives_the_same_outcomes_in_a_browser(page, site_url):
    notebook = Notebook(page, site_url, "study.ipynb")
    assert notebook.run_all() == []
    assert "".join(shown(notebook)).count("matches the saved outcomes") == 4


def test_a_lesson_on_a_school_network_with_hints_and_endless_loops(visit, school_url):
    page = visit(school_url).new_page()
    notebook = Notebook(page, school_url, path_of("01"))
    assert not page.evaluate("isSecureContext")
    assert notebook.run_all() == []
    assert sum(text.startswith("Not started.") for text in shown(notebook)) == len(LESSONS[1])

    hint = page.locator("details", has_text="try it on a queen").first
    solution = hint.locator("pre")
    hint.get_by_text("Hint", exact=True).click()
    expect(hint.get_by_text("try it on a queen")).to_be_visible()
    expect(solution).to_be_hidden()
    hint.get_by_text("Solution", exact=True).click()
    expect(solution).to_be_visible()

    stubborn = "while True:\n        try: print('hm')\n        except: pass"
    for loop in ("while True: pass", stubborn):
        output = notebook.run(f"def rank_after(rank):\n    {loop}\ncheck(rank_after)")
        expect(output).to_contain_text("Is there a loop that never ends?")
    output = notebook.run("def rank_after(rank): return rank_after(rank)\ncheck(rank_after)")
    expect(output).to_contain_text("called itself for ever")
    output = notebook.run("from seasons.classroom import study\nstudy.played('greedy')")
    expect(output).to_contain_text("of 2,000 deals")


@pytest.mark.parametrize("served", ["site_url", "school_url"])
def test_renaming_a_lesson_keeps_the_work_and_brings_back_the_published_one(visit, request, served):
    url = request.getfixturevalue(served)
    page = visit(url).new_page()
    page.goto(f"{url}jupyter/lab/?path={path_of('00')}")
    page.locator(".jp-RenderedMarkdown").get_by_role("link", name="1. Cards and rules").click()
    page.get_by_text('student = ""').click()
    page.keyboard.press("End")
    page.keyboard.type(" mine-all-mine")
    page.evaluate(f"() => {PANEL}.context.save()")

    name = path_of("01").rpartition("/")[2]
    files = page.locator(".jp-DirListing-item")
    files.filter(has_text=name).click(button="right")
    page.get_by_role("menuitem", name=re.compile("^Rename")).click()
    page.locator(".jp-DirListing-editor").fill("my-lesson-1.ipynb")
    page.keyboard.press("Enter")
    expect(files.filter(has_text="my-lesson-1.ipynb")).to_be_visible()
    expect(files.filter(has_text=name)).to_be_visible()

    def stored(path):
        script = "async (path) => (await window.jupyterapp.serviceManager.contents.get(path, {content: true})).content"  # noqa: E501
        return json.dumps(page.evaluate(script, path))

    assert "mine-all-mine" in stored("lessons/my-lesson-1.ipynb")
    assert "mine-all-mine" not in stored(path_of("01"))
    assert "Cards and rules" in stored(path_of("01"))
    with page.expect_download() as download:
        page.get_by_role("menuitem", name="File", exact=True).click()
        page.get_by_role("menuitem", name="Download", exact=True).click()
    assert "mine-all-mine" in download.value.path().read_text(encoding="utf-8")
