import json
import os
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from seasons.classroom.exercises import LESSONS
from seasons.classroom.projects import PROJECTS
from tests.browser import lab
from tests.browser.lab import CUSTOM_WIDGET, OpenNotebook, press, stored, wait_until_stored
from tools.browsers import firefox, firefox_path
from tools.course import NOTEBOOKS, notebook_text, published_path, sources
from tools.notebook_driver import PANEL, Notebook

SOURCES = {source.stem[:2]: source for source in sources()}
EXERCISES = {f"{number:02}": exercises for number, exercises in LESSONS.items()}
EXERCISES |= {f"{name[-1]}-": exercises for name, exercises in PROJECTS.items()}
NO_TIMED_SAVES = """() => {
    const real = setTimeout;
    setTimeout = (call, pause, ...more) => (pause === 1000 ? 1 : real(call, pause, ...more));
}"""
NO_SAVE_ENDS = "() => { jupyterapp.serviceManager.contents.save = () => new Promise(() => {}); }"
STOP = "[data-jp-item-name=interrupt]"
NEVER_ENDING = [
    "while True: pass",
    "while True: print('again and again' * 5)",
    "while True:\n    try: time.sleep(60)\n    except: pass",
    "while True: time.sleep(0.01)",
    "await asyncio.sleep(600)",
    "input()",
]
notebook, shared_notebook = lab.notebook, lab.shared_notebook


def path_of(key):
    return published_path(SOURCES[key]).relative_to(NOTEBOOKS).as_posix()


def shown(notebook):
    outputs = [output for cell in notebook.cells() for output in cell.get("outputs", [])]
    assert [output for output in outputs if output.get("name") == "stderr"] == []
    return ["".join(out.get("text") or out["data"].get("text/plain", "")) for out in outputs]


def cells_of(key, edition):
    return json.loads(notebook_text(SOURCES[key], edition))["cells"]


@pytest.mark.parametrize("key", EXERCISES)
def test_a_student_completes_a_lesson_or_a_project(notebook, key):
    notebook.start_over(cells_of(key, "solved"))
    assert notebook.run_all() == []
    texts = shown(notebook)
    assert [text for text in texts if text.startswith(("Not ", "Finish"))] == []
    assert sum(text.startswith("Passed.") for text in texts) == len(EXERCISES[key])


def test_the_study_gives_the_same_outcomes_in_a_browser(notebook):
    notebook.start_over(cells_of("st", "student"))
    assert notebook.run_all() == []
    assert "".join(shown(notebook)).count("matches the saved outcomes") == 4


def test_one_press_makes_the_students_copy_of_a_teachers_notebook(notebook):
    notebook.start_over(cells_of("te", "student"))
    with notebook.page.expect_download() as download:
        press(notebook.page, "Students’ copy")
    assert download.value.suggested_filename == "Untitled-students.ipynb"
    copy = download.value.path().read_text("utf-8")
    assert "# solution" not in copy + stored(notebook.page, "Untitled-students.ipynb")
    notebook.start_over(json.loads(copy)["cells"])
    assert notebook.run_all() == []
    assert sum(text.startswith("Not started.") for text in shown(notebook)) == 2
    output = notebook.run("def ready_cards(position): return []\ncheck(ready_cards)")
    expect(output.locator("img")).to_be_visible()


@pytest.mark.parametrize("code", NEVER_ENDING)
def test_stop_shows_the_line_and_keeps_the_variables(notebook, code):
    stop_a_loop(notebook, code)


def test_a_loop_that_displays_does_not_fill_the_notebook(notebook):
    notebook.run("for number in range(1500): display(number)")
    *kept, last = shown(notebook)
    assert kept == [str(number) for number in range(1000)]
    assert "left out" in last


def test_a_long_run_points_to_stop_and_one_that_cannot_stop_leads_to_a_restart(notebook):
    page = notebook.page
    handler = "button.on_click(lambda _: [0 for _ in iter(int, 1) if _])"
    output = notebook.run(f"import ipywidgets\nbutton = ipywidgets.Button()\n{handler}\nbutton")
    output.get_by_role("button").click()
    page.locator(".seasons-busy button").click()
    expect(output).to_contain_text(re.compile("line 3.*KeyboardInterrupt", re.DOTALL))

    draw = "import random; print(random.random(), 'x'.upper())"
    notebook.start_over([{"cell_type": "code", "source": draw}])
    drawn = set()
    for _ in range(2):
        notebook.begin("import itertools; print('begun'); sum(itertools.count())")
        expect(page.locator(".jp-OutputArea").last).to_contain_text("begun")
        page.locator(STOP).click()
        press(page, "Restart Python")
        page.evaluate(f"{PANEL}.content.widgets[0].model.outputs.clear()")
        press(page, "Run the cells above")
        expect(notebook.output(0)).to_contain_text("X")
        drawn.add(notebook.output(0).inner_text())
        notebook.command("notebook:delete-cell")
    assert len(drawn) == 2


def test_what_a_program_writes_over_is_among_the_deleted_files(notebook):
    notebook.run(
        "import os, pathlib\n"
        "for name, text in zip(['a.ipynb', 'a.ipynb', 'b.txt', 'c.txt'], '1234'):\n"
        "    pathlib.Path(name).write_text(text)\n"
        "os.replace('c.txt', 'b.txt')\n"
        "assert open('b.txt').read() == '4'"
    )
    notebook.command("seasons:my-work")
    press(notebook.page, "Deleted files")
    expect(notebook.page.get_by_role("dialog")).to_contain_text(re.compile(r"a\.ipynb.*b\.txt"))
    notebook.page.keyboard.press("Escape")


def test_stop_in_firefox(site_url):
    def visit():
        with firefox() as browser:
            stop_a_loop(Notebook(browser.new_page(), site_url), "while True: pass")

    if firefox_path() is None and not os.environ.get("CI"):
        pytest.skip("Please install Firefox (apt install firefox-esr), or set FIREFOX to its path.")
    with ThreadPoolExecutor() as threads:  # The shared Chromium's Playwright holds this thread.
        threads.submit(visit).result()


def stop_a_loop(notebook, code):
    output = notebook.begin(f"import asyncio, time; kept = 6; print('begun')\n{code}")
    expect(output).to_contain_text(re.compile("begun|left out"))
    notebook.page.locator(STOP).click()
    expect(output).to_contain_text(re.compile(r"line [23]\s.*KeyboardInterrupt", re.DOTALL))
    expect(notebook.run("kept * 7")).to_contain_text("42")


def test_the_lessons_have_the_whole_width_of_a_phone(phone, site_url):
    phone.goto(f"{site_url}jupyter/lab/?path={path_of('00')}")
    expect(phone.get_by_role("link", name="1. Cards and rules").first).to_be_visible()
    expect(phone.locator(".jp-DirListing:visible")).to_have_count(0)
    phone.wait_for_function(f"() => {PANEL}.node.clientWidth > 0.9 * innerWidth")


def use_hints_and_write_endless_loops(notebook):
    page = notebook.page
    notebook.begin("check(rank_after)")
    press(page, "Run the cells above")
    expect(page.get_by_text("Not started.")).to_have_count(len(LESSONS[1]))
    notebook.command("notebook:delete-cell")
    expect(notebook.begin("input()")).to_contain_text("cannot ask at this address")
    notebook.command("notebook:delete-cell")
    assert notebook.run_all() == []
    assert sum(text.startswith("Not started.") for text in shown(notebook)) == len(LESSONS[1])

    hint = page.locator("details", has_text="Hint 1").first
    stages = hint.locator("summary")
    for opened in range(4):
        expect(stages.locator("visible=true")).to_have_count(opened + 1)
        expect(hint.locator("pre:visible")).to_have_count(int(opened == 3))
        stages.nth(opened).click()
    expect(hint.locator("pre").last).to_be_visible()

    stubborn = "while True:\n        try: print('hm')\n        except: pass"
    for loop in ("while True: pass", stubborn):
        output = notebook.run(f"def rank_after(rank):\n    {loop}\ncheck(rank_after)")
        expect(output).to_contain_text("Is there a loop that never ends?")
    output = notebook.run("def rank_after(rank): return rank_after(rank)\ncheck(rank_after)")
    expect(output).to_contain_text("called itself for ever")
    output = notebook.run("from seasons.classroom import study\nstudy.played('greedy')")
    expect(output).to_contain_text("of 2,000 deals")
    expect(notebook.run(CUSTOM_WIDGET)).to_contain_text("a custom widget")


def downloaded(page, *menu):
    with page.expect_download() as download:
        for item in menu:
            page.get_by_role("menuitem", name=item, exact=True).click()
    return download.value.path().read_text(encoding="utf-8")


def test_a_lesson_on_a_school_network_survives_a_reload_downloads_and_a_renaming(
    visit, hosting, school_url
):
    visitor = visit(school_url, reduced_motion="reduce")
    visitor.tolerate("404.*api/(resolvePath|contents/lib/python)")  # The paths in a traceback.
    page = visitor.new_page()
    page.goto(f"{school_url}jupyter/lab/?path={path_of('00')}")
    assert not page.evaluate("isSecureContext")
    link = page.locator(".jp-RenderedMarkdown").get_by_role("link", name="1. Cards and rules")
    expect(link).to_be_visible()
    page.wait_for_function(f"() => {PANEL}.sessionContext.kernelDisplayName === 'No Kernel'")
    assert [name for name, _ in hosting.sent if name.startswith("pyodide/")] == []
    link.click()

    def type_a_comment(words):
        page.get_by_text('student = ""').click()
        page.keyboard.press("End")
        page.keyboard.type(f" {words}")

    type_a_comment("mine-all-mine")
    wait_until_stored(page, path_of("01"), "mine-all-mine")
    notice = page.locator(".seasons-notice", has_text="this browser may erase your work")
    expect(notice).to_be_visible()

    page.evaluate(NO_SAVE_ENDS)
    type_a_comment("to-the-last")
    for key in "Escape", "b", "Enter":
        page.keyboard.press(key)
    page.keyboard.type("# a_new_cell")
    page.on("dialog", lambda question: question.accept())
    page.reload()
    expect(page.get_by_text("mine-all-mine")).to_contain_text("to-the-last")
    expect(page.get_by_text("a_new_cell")).to_be_visible()
    wait_until_stored(page, path_of("01"), "a_new_cell")

    name = path_of("01").rpartition("/")[2]
    files = page.locator(".jp-DirListing-item")
    page.evaluate(NO_TIMED_SAVES)
    type_a_comment("not-yet-saved")
    files.filter(has_text=name).click(button="right")
    assert "not-yet-saved" in downloaded(page, "Download")

    files.filter(has_text=name).click(button="right")
    page.get_by_role("menuitem", name=re.compile("^Rename")).click()
    page.locator(".jp-DirListing-editor").fill("my-lesson-1.ipynb")
    page.keyboard.press("Enter")
    expect(files.filter(has_text="my-lesson-1.ipynb")).to_be_visible()
    expect(files.filter(has_text=name)).to_be_visible()
    assert "mine-all-mine" in stored(page, "lessons/my-lesson-1.ipynb")
    assert "mine-all-mine" not in stored(page, path_of("01"))
    assert "Cards and rules" in stored(page, path_of("01"))
    type_a_comment("the-latest")
    assert "the-latest" in downloaded(page, "File", "Download")
    assert notice.count() == 0
    use_hints_and_write_endless_loops(OpenNotebook(page))


def test_on_a_school_network_python_shares_the_pupils_files(visit, school_url):
    def contents(call):
        return page.evaluate(f"() => jupyterapp.serviceManager.contents.{call}")

    def listed():
        return {file["name"] for file in contents("get('lessons', { content: true })")["content"]}

    visitor = visit(school_url)
    visitor.tolerate("404.*games/all.json")  # JupyterLite asks if a new folder is published too.
    page = visitor.new_page()
    notebook = Notebook(page, school_url, path_of("01"))
    for name, text in {"helper.py": "NAME = 'Zoë'", "old.txt": "x", "gone.txt": "y"}.items():
        file = json.dumps({"type": "file", "format": "text", "content": text})
        contents(f"save('lessons/{name}', {file})")
    notebook.run(
        "import helper, os, pathlib, seasons\n"
        "os.mkdir('games'); seasons.save(seasons.Game(617), f'games/{helper.NAME}.txt')\n"
        "pathlib.Path('bytes').write_bytes(bytes(range(256))); os.remove('old.txt')"
    )
    contents("delete('lessons/gone.txt')")
    notebook.run("assert not os.path.exists('gone.txt')")
    assert {name for name in listed() if ".ipynb" not in name} == {"helper.py", "games", "bytes"}

    page.on("dialog", lambda question: question.accept())
    page.reload()
    OpenNotebook(page).run(
        "import seasons\n"
        "assert seasons.load('games/Zoë.txt').deal == 617\n"
        "assert open('bytes', 'rb').read() == bytes(range(256))"
    )
