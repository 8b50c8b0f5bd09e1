"""The offline copy of the course: how it is made, brought up to date, and escaped."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from lite.build.offline import COURSE, write_list
from seasons.classroom.students.names import typed_name
from tests.browser.lab import press, stored
from tests.browser.test_marking_page import drop, finished
from tools.notebook_driver import Notebook

LESSON = "lessons/01-cards-and-rules.ipynb"
PAGES = ["teach/index.html", "manual/index.html", "manual/api.html"]
READY = "Ready to work offline"
NOT_THERE = "ERR_EMPTY_RESPONSE|ERR_FAILED|Failed to fetch|503"


def do_the_warm_ups(page, output):
    said = output.get_by_role("status").first
    output.get_by_role("radio", name="8").check()
    expect(output.locator(".seasons-warm-up-note")).to_be_hidden()
    press(output, "Run it")
    expect(said).to_contain_text("Not yet")
    expect(output.get_by_role("slider")).to_be_visible()
    for title in "2 of 4", "3 of 4":
        press(output, "Next warm-up")
        expect(output).to_contain_text(title)
    for line in 2, 3, 2:
        before = output.inner_text()
        output.get_by_title(f"Move line {line} down").press("Enter")
        expect(output).not_to_have_text(before, use_inner_text=True)
    press(output, "Run it")
    expect(said).to_contain_text("Right")
    press(output, "Next warm-up")
    output.get_by_role("textbox").fill("return rank + 1 == top")
    page.keyboard.press("Enter")
    expect(said).to_contain_text("Right")


def test_after_one_visit_a_lesson_is_done_handed_in_and_marked_offline(visit, hosting):
    visitor = visit(hosting.url, reduced_motion="reduce", color_scheme="dark")
    page = visitor.new_page()
    page.goto(f"{hosting.url}jupyter/lab/?path=lessons/00-start-here.ipynb")
    expect(page.get_by_role("alert").filter(has_text=READY)).to_be_visible()
    assert not [name for name, _ in hosting.sent if name.startswith("optional/")]

    visitor.context.new_cdp_session(page).send("Network.clearBrowserCache")
    visitor.tolerate(NOT_THERE)
    hosting.down = True
    notebook = Notebook(page, hosting.url, LESSON)
    expect(page.locator(".jp-NotebookPanel")).to_have_count(1)
    do_the_warm_ups(page, notebook.run("from seasons.classroom import check, warm_up\nwarm_up(1)"))
    notebook.run("def rank_after(rank): return rank % 13 + 1\ncheck(rank_after)")
    # JupyterLab asks about the paths in any traceback, also in a saved one.
    visitor.tolerate("404.*api/(resolvePath|contents/lib/python)")
    with pytest.raises(AssertionError, match="gymnasium"):
        notebook.run("import gymnasium")
    visitor.tolerate("optional/|gymnasium|numpy|cloudpickle|farama|error occurred while loading")
    press(page, "Hand in")
    page.get_by_label("Your full name").press_sequentially('Addie "Z/Z" Ödd')
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    assert download.value.suggested_filename == "Addie Z Z Ödd - 01-cards-and-rules.ipynb"
    expect(page.locator(".seasons-foot:visible")).to_contain_text("Exercises passed: 1 of 4")
    assert "Ödd" in stored(page, LESSON)
    work = download.value.path().read_bytes()
    cells = ["".join(cell["source"]) for cell in json.loads(work)["cells"]]
    assert typed_name(cells) == 'Addie "Z/Z" Ödd'

    page.goto(f"{hosting.url}manual/search.html?q=tournament")
    expect(page.locator("#mkdocs-search-results")).to_contain_text("A class tournament")
    drop(page, hosting.url, {"work.ipynb": work.replace(b"import gymnasium", b"")})
    press(page, "Mark")
    finished(page, "Marked 1 notebook.")

    hosting.down = False
    page.goto(f"{hosting.url}teach/?fresh")
    expect(page.get_by_role("button", name="Keep the course for use offline")).to_be_visible()
    page.goto(f"{hosting.url}jupyter/lab/?path={LESSON}")
    expect(page.locator(".jp-Cell", has_text="Ödd")).to_be_visible()


@pytest.fixture
def release(site, tmp_path):
    """Makes small releases, each of which has its name in two pages of the manual."""

    def make(name, filler=b""):
        folder = tmp_path / name
        shutil.copytree(site / "teach", folder / "teach")
        for path in "icon.svg", "service-worker.js":
            shutil.copy(site / path, folder / path)
        (folder / "manual").mkdir()
        for path in "index.html", "api.html":
            text = f'<link rel="icon" href="data:,"><p>{name}: {path}'
            (folder / "manual" / path).write_text(text)
        (folder / "manual" / "filler").write_bytes(filler)
        (folder / "large.whl").write_text(name)
        scripts = [path.relative_to(folder).as_posix() for path in folder.glob("teach/*/*")]
        needed = [*PAGES, *scripts, "icon.svg", "manual/filler"]
        write_list(folder, COURSE, needed, {"large.whl": "packages"})
        return folder

    return make


def test_an_update_arrives_whole_or_not_at_all_and_an_open_tab_keeps_its_release(
    visit, hosting, release
):
    visitor = visit(hosting.url)
    visitor.tolerate(NOT_THERE)
    page, reader = visitor.new_page(), visitor.new_page()
    status = page.locator(".seasons-offline")

    def manual_now():
        with visitor.new_page() as newcomer:
            newcomer.goto(f"{hosting.url}manual/")
            return newcomer.inner_text("p").partition(":")[0]

    hosting.folder, hosting.refused = release("first"), {"api.html"}
    page.goto(f"{hosting.url}teach/")
    press(page, "Keep the course for use offline")
    expect(status).to_contain_text("the download did not finish")
    hosting.refused.clear()
    press(page, "Try again")
    page.get_by_role("button", name="Keep NumPy and Gymnasium too").click()
    expect(status).to_contain_text(f"{READY}, with NumPy")
    hosting.down = True
    reader.goto(f"{hosting.url}manual?from=a-double-click#top")
    assert reader.url == f"{hosting.url}manual/?from=a-double-click#top"
    hosting.down = False

    hosting.folder, hosting.refused = release("second"), {"api.html"}
    page.reload()
    expect(page.get_by_role("button", name="Look for a new version")).to_be_visible()
    assert manual_now() == "first"
    hosting.refused.clear()
    hosting.sent.clear()
    press(page, "Look for a new version")
    expect(status).to_contain_text("A new version is ready")
    files = [name for name, _ in hosting.sent if "offline" not in name and "worker" not in name]
    assert files == ["manual/api.html"]
    assert manual_now() == "second"
    assert "first" in reader.evaluate("fetch('api.html').then((page) => page.text())")

    hosting.folder = release("third", filler=bytes(range(256)) * 20_000)
    origin, browser = page.evaluate("origin"), visitor.context.new_cdp_session(page)
    used = browser.send("Storage.getUsageAndQuota", {"origin": origin})["usage"]
    browser.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": used + 1e6})
    page.reload()
    expect(status).to_contain_text("There is no room")
    assert manual_now() == "second"
    page.get_by_role("link", name="forget the offline copy").click()
    expect(page.get_by_role("button", name="Keep the course for use offline")).to_be_visible()
    assert manual_now() == "third"


def test_an_earlier_releases_workers_give_way_and_its_game_opens_meanwhile(visit, hosting, release):
    """It had one worker for the game, with a cache for each release, and one in each folder."""
    old, new = release("old"), release("new")
    for name in "service-worker.js", "offline-worker.js":
        (old / name).write_text("addEventListener('fetch', () => {})")
    hosting.folder = old
    visitor = visit(hosting.url)
    page = visitor.new_page()
    page.goto(f"{hosting.url}teach/")
    page.evaluate(
        """async (home) => {
            await navigator.serviceWorker.register(`${home}service-worker.js`);
            for (const scope of ["./", "../manual/"])
                await navigator.serviceWorker.register(`${home}offline-worker.js`, { scope });
            const cache = await caches.open(`seasons ${home}play/0123456789/`);
            const headers = { "Content-Type": "text/html" };
            const game = '<link rel="icon" href="data:,">The old game';
            await cache.put(`${home}index.html`, new Response(game, { headers }));
        }""",
        hosting.url,
    )
    hosting.folder = new
    visitor.tolerate(f"{NOT_THERE}|404")
    page.reload()
    press(page, "Keep the course for use offline")
    expect(page.locator(".seasons-offline")).to_contain_text(READY)
    scopes = "async () => (await navigator.serviceWorker.getRegistrations()).map((r) => r.scope)"
    assert page.evaluate(scopes) == [hosting.url]
    hosting.down = True
    for path, words in ("manual/", "new"), ("", "The old game"):
        page.goto(hosting.url + path)
        expect(page.locator("body")).to_contain_text(words)
