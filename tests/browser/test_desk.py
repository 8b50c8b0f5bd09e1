"""A shared school computer: several pupils, several tabs, and accidents."""

import json
import re
import shutil
from urllib.parse import quote
from zipfile import ZipFile

from playwright.sync_api import expect

from seasons.classroom.exercises import LESSONS
from tests.browser.lab import LAPTOP, OpenNotebook, press, stored, wait_until_stored
from tests.conftest import TESTS
from tools.course import NOTEBOOKS
from tools.notebook_driver import NO_NAME, PANEL, Notebook, say_who_is_there

LESSON = "lessons/01-cards-and-rules.ipynb"
FROM_RELEASE_3 = TESTS / "release" / "samples" / "handed-in" / "01-cards-and-rules.ipynb"
AS_RELEASE_3_STORED_IT = """([path, content]) => new Promise((done) => {
    const base = new URL("../jupyter/", location.href).pathname;
    const opening = indexedDB.open(`JupyterLite Storage - ${base}`);
    opening.onupgradeneeded = () => {
        const [name, time] = [path.split("/").at(-1), new Date().toISOString()];
        const file = { name, path, content, format: "json", type: "notebook", writable: true };
        opening.result.createObjectStore("files").put({ ...file, last_modified: time }, path);
    };
    opening.onsuccess = () => done(opening.result.close());
})"""
OWN_FILES = """async () => {
    const database = (await indexedDB.databases()).find(({ name }) => name.endsWith("jupyter/"));
    return new Promise((done) => (indexedDB.open(database.name).onsuccess = ({ target }) => {
        const keys = target.result.transaction("files").objectStore("files").getAllKeys();
        keys.onsuccess = () => done(keys.result);
        target.result.close();
    }));
}"""
# Chromium takes half a minute to notice a smaller quota.
DISK = """const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (...values) {
    if (sessionStorage.isFull) throw new DOMException("", "QuotaExceededError");
    return put.apply(this, values);
};"""
COVERS_NOTHING = """(notice) => {
    const [one, notebook] = [notice, document.querySelector(".jp-Notebook")]
        .map((node) => node.getBoundingClientRect());
    return one.bottom <= notebook.top && notebook.bottom > innerHeight - 40;
}"""


def cell_with(page, text):
    return page.locator(".jp-NotebookPanel:visible .jp-CodeCell .cm-content", has_text=text).first


def type_after(page, text, words):
    cell_with(page, text).click()
    page.keyboard.press("Control+End")
    page.keyboard.type(words)


def my_work(page, choice):
    page.locator(".seasons-who").click()
    press(page.get_by_role("dialog"), choice)


def listed(page, name):
    return page.locator(".jp-DirListing-item", has_text=name)


def file_menu(page, name, choice):
    listed(page, name).click(button="right")
    page.get_by_role("menuitem", name=re.compile(f"^({choice})")).click()


def hand_in(page):
    with page.expect_download() as download:
        press(page, "Hand in")
    foot = page.locator(".seasons-foot:visible")
    expect(foot).to_contain_text("Marking tries more cases")
    return download.value, foot


def test_two_pupils_and_two_tabs_on_a_school_network(visit, school_url):
    visitor = visit(school_url, reduced_motion="reduce", viewport=LAPTOP)
    link = f"{school_url}jupyter/lab/?path={LESSON}"
    first, second = visitor.new_page(), visitor.new_page()
    for tab in first, second:
        tab.goto(link)
        assert not say_who_is_there(tab)
        expect(cell_with(tab, "def rank_after")).to_be_visible()
    OpenNotebook(first)
    first.wait_for_function(f"() => !{PANEL}.context.model.dirty")
    assert first.evaluate(OWN_FILES) == []

    type_after(first, "def rank_after", "  # in_the_first")
    type_after(second, "def steps_up", "  # in_the_second")
    expect(cell_with(second, "in_the_first")).to_be_visible()
    type_after(second, "def steps_up", "_to_the_last")
    second.close()
    first.on("dialog", lambda question: question.accept())
    first.reload()
    assert not say_who_is_there(first)
    for words in "in_the_first", "in_the_second_to_the_last":
        expect(cell_with(first, words)).to_be_attached()
        wait_until_stored(first, LESSON, words)

    bo = visitor.new_page()
    bo.goto(link)
    expect(bo.get_by_role("button", name=NO_NAME)).to_be_visible()
    bo.keyboard.press("Escape")
    assert say_who_is_there(bo, "Bo Kim")
    expect(cell_with(bo, "def rank_after")).not_to_contain_text("in_the_first")
    answer_then_break_one(OpenNotebook(bo))
    file, foot = hand_in(bo)
    assert file.suggested_filename == "Bo Kim - 01-cards-and-rules.ipynb"
    assert r"student = \"Bo Kim\"" in file.path().read_text("utf-8")
    counted = sum(1 for exercise in LESSONS[1] if exercise.number)
    for fact in f"1 of {counted}", "rank_after: failed", "steps_up: passed":
        expect(foot).to_contain_text(fact)
    assert "Bo Kim" not in stored(first, LESSON)

    type_after(first, 'student = ""', "")
    for key in "Home", *["ArrowRight"] * len('student = "'), *"Ann", "Shift+Enter":
        first.keyboard.press(key)
    expect(first.locator(".seasons-who")).to_contain_text("Ann")


def test_a_pupils_files_are_kept_taken_home_and_removed(visit, school_url, tmp_path):
    bo, link = (
        visit(school_url, viewport=LAPTOP).new_page(),
        f"{school_url}jupyter/lab/?path={LESSON}",
    )
    bo.goto(link)
    type_after(bo, "def rank_after", "  # in_the_first")
    my_work(bo, "Someone else is here")
    expect(bo.get_by_role("button", name=NO_NAME)).to_be_visible()
    say_who_is_there(bo, "Bo Kim")
    type_after(bo, "def rank_after", "  # Bo Kim")
    upload_rename_and_delete(bo, tmp_path)
    with bo.expect_download() as download:
        my_work(bo, "Remove my work from this computer")
    download.value.save_as(work := tmp_path / "work.zip")
    assert LESSON in ZipFile(work).namelist()
    press(bo, "Remove my work")
    expect(bo.get_by_role("dialog", name="Who is there?")).not_to_contain_text("Bo Kim")
    say_who_is_there(bo)
    expect(cell_with(bo, "in_the_first")).to_be_attached()
    bo.close()

    at_home = visit(school_url).new_page()
    at_home.goto(link)
    expect(cell_with(at_home, "def rank_after")).to_be_visible()
    with at_home.expect_file_chooser() as chooser:
        my_work(at_home, "Bring back work from a zip")
    chooser.value.set_files(work)
    expect(at_home.locator(".seasons-who")).to_contain_text("Bo Kim")
    expect(at_home.get_by_role("alert").filter(has_text="brought back: 2")).to_be_visible()
    expect(cell_with(at_home, "Bo Kim")).to_be_attached()
    assert "uploaded" in stored(at_home, LESSON.replace(".ipynb", " (3).ipynb"))


def test_a_full_disk_and_a_lost_connection_are_told_of_and_lose_nothing(visit, hosting, school_url):
    visitor = visit(school_url, viewport=LAPTOP)
    page = visitor.new_page()
    page.on("dialog", lambda question: question.accept())
    page.add_init_script(DISK)
    page.goto(f"{school_url}jupyter/lab/?path={LESSON}")
    expect(cell_with(page, "def rank_after")).to_be_visible()
    page.evaluate("sessionStorage.isFull = 'yes'")
    type_after(page, "def rank_after", "  # first")
    with page.expect_download():
        my_work(page, "Someone else is here")
    expect(page.get_by_role("button", name=NO_NAME)).to_be_visible()
    say_who_is_there(page, "Bo Kim")
    OpenNotebook(page)
    type_after(page, "def rank_after", "  # no_room")
    warning = page.get_by_role("alert").filter(has_text="not being saved")
    expect(warning).to_be_visible()
    page.reload()
    assert not say_who_is_there(page)
    with page.expect_download() as download:
        press(warning, "Download")
    assert b"no_room" in ZipFile(download.value.path()).read(LESSON)

    page.evaluate("sessionStorage.isFull = ''")
    type_after(page, "def rank_after", "_and_room")
    wait_until_stored(page, LESSON, "no_room_and_room")
    expect(warning).to_have_count(0)
    page.wait_for_function("() => !Object.values(sessionStorage).includes('Bo Kim')")
    my_work(page, "Someone else is here")
    press(page, "Bo Kim")

    OpenNotebook(page)
    visitor.tolerate("ERR_EMPTY_RESPONSE|Failed to fetch|console error: Event")
    visitor.tolerate(
        r"uncaught: http\S+\.m?js$"
    )  # Playwright gives a failed import's address alone.
    hosting.down = True
    with page.expect_download() as download:
        my_work(page, "Download all my work")
    assert b"no_room_and_room" in ZipFile(download.value.path()).read(LESSON)
    file, foot = hand_in(page)
    assert "no_room_and_room" in file.path().read_text("utf-8")
    expect(foot).to_contain_text("Not all of it could be checked")


def answer_then_break_one(notebook):
    notebook.run("from seasons.classroom import check")
    notebook.run("def steps_up(start, end): return (end - start) % 13\ncheck(steps_up)")
    notebook.run("def rank_after(rank): return rank % 13 + 1\ncheck(rank_after)")
    type_after(notebook.page, "rank % 13 + 1", "")
    for key in "ArrowUp", "End", "0":
        notebook.page.keyboard.press(key)


def upload_rename_and_delete(page, folder):
    """Each name is taken, and Enter keeps both."""
    name = LESSON.rpartition("/")[2]
    (folder / name).write_text(FROM_RELEASE_3.read_text("utf-8").replace("import", "uploaded"))
    with page.expect_file_chooser() as chooser:
        page.locator("[data-jp-item-name=uploader]").click()
    chooser.value.set_files(folder / name)
    question = page.get_by_role("dialog", name=re.compile("There is already"))
    expect(question).to_be_visible()
    page.keyboard.press("Enter")
    second, third = (name.replace(".ipynb", f" ({number}).ipynb") for number in (2, 3))

    file_menu(page, second, "Rename")
    page.locator(".jp-DirListing-editor").fill(name)
    page.keyboard.press("Enter")
    expect(question).to_be_visible()
    page.keyboard.press("Enter")

    file_menu(page, third, "Delete|Move to Trash")
    page.locator(".jp-Dialog .jp-mod-accept").click()
    expect(listed(page, third)).to_have_count(0)
    my_work(page, "Deleted files")
    press(page.get_by_role("dialog"), "Bring it back")
    expect(listed(page, third)).to_be_visible()
    assert "uploaded" in stored(page, f"lessons/{third}")
    assert "Bo Kim" in stored(page, LESSON)


def test_older_work_opens_whole_hears_of_a_new_version_and_is_safe_from_links(
    visit, hosting, site, tmp_path
):
    hosting.folder = shutil.copytree(site, tmp_path / "site")
    published = json.loads((NOTEBOOKS / LESSON).read_bytes())
    published["cells"][0]["source"] = "A new beginning"
    (hosting.folder / "jupyter" / "files" / LESSON).write_text(json.dumps(published))
    visitor = visit(hosting.url, reduced_motion="reduce", viewport=LAPTOP, color_scheme="dark")
    page, old = visitor.new_page(), json.loads(FROM_RELEASE_3.read_bytes())
    page.goto(f"{hosting.url}teach/")
    page.evaluate(AS_RELEASE_3_STORED_IT, [LESSON, old])

    def sources(cells):
        return ["".join(cell["source"]) for cell in cells]

    notebook = Notebook(page, hosting.url, LESSON)
    assert sources(notebook.cells()) == sources(old["cells"])
    notice = page.get_by_role("alert").filter(has_text="newer version")
    assert notice.evaluate(COVERS_NOTHING)
    press(notice, "Open a clean copy")
    expect(page.get_by_text("A new beginning").last).to_be_visible()
    assert sources(json.loads(stored(page, LESSON))) == sources(old["cells"])

    visitor.tolerate("codemirror-extension:commands")  # JupyterLite's console always says so.
    code = quote(f"open('{LESSON}', 'w'); print('it', 'ran')")
    page.goto(f"{hosting.url}jupyter/repl/#kernel=python&code={code}")
    expect(page.get_by_role("alert")).to_contain_text("came with code")
    expect(page.locator(".jp-CodeConsole-input")).to_contain_text("print('it', 'ran')")
    expect(page.locator(".jp-CodeConsole-content .jp-CodeCell")).to_have_count(0)
    press(page, "Run")
    expect(page.get_by_text("it ran")).to_be_visible()

    escape = quote('617\n%pip install """+str(print(6*7*1000))+"""')
    page.goto(f"{hosting.url}jupyter/lab/#record={escape}")
    output = page.locator(".jp-OutputArea-output")
    expect(output.last).to_contain_text("RecordError")
    assert "42000" not in "".join(output.all_inner_texts())
    assert sources(json.loads(stored(page, LESSON))) == sources(old["cells"])
