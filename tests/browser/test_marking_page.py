"""The marking page. Every attempt on the network here aims at a listener that the test starts."""

import io
import socket
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from seasons.cli import main
from tests.browser.lab import press
from tests.browser.table_driver import TableDriver
from tests.browser.visitor import Visitor
from tests.classroom.handed_in import (
    copy_for_students,
    edited,
    lesson,
    notebook,
    rows_of,
    write,
    zipped,
)
from tools.browsers import firefox

DROP = """(files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) {
        const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
        dataTransfer.items.add(new File([bytes], name));
    }
    const drop = Object.assign(new Event("drop", { bubbles: true }), { dataTransfer });
    document.body.dispatchEvent(drop);
}"""
KEEP_LONG_TIMERS = """const real = setTimeout; window.timers = [];
    setTimeout = (call, pause) => (pause === 120000 && timers.push(call), real(call, pause));"""

# Each attempt that works adds its name to the student's, which the page then shows.
PROBE = """
import asyncio, js, os, seasons
from pyodide.ffi import to_js
def rank_after(rank): return rank % 13 + 1
student = "reached:"
async def attempt(name, code):
    global student
    script = f"self.outcome = Promise.resolve().then(async () => {{ {code} }})"
    module = js.Blob.new(to_js([script]), js.JSON.parse('{"type": "text/javascript"}'))
    try:
        js.WorkerGlobalScope.prototype.importScripts.call(js.self, js.URL.createObjectURL(module))
        if await asyncio.wait_for(js.outcome, 20):
            student += " " + name
    except Exception:
        pass
def waited(made, event):
    ends = f"it.on{event} = () => ok(1); it.onerror = () => ok(0)"
    return f"const it = {made}; return new Promise((ok) => {{ {ends} }})"
for name, code in {
    "control": "return true",
    "fetch": "return fetch('http://HOST/fetch', {mode: 'no-cors'})",
    "site": "return fetch('SITEicon.svg?probe', {mode: 'no-cors'})",
    "xhr": "const r = new XMLHttpRequest(); r.open('GET', 'http://HOST/', false); r.send()",
    "import": "return import('http://HOST/import')",
    "script": "WorkerGlobalScope.prototype.importScripts.call(self, 'http://HOST/script')",
    "font": "return new FontFace('a', 'url(http://HOST/font)').load()",
    "socket": waited("new WebSocket('ws://HOST/socket')", "open"),
    "events": waited("new EventSource('http://HOST/events')", "open"),
    "worker": "return self.Worker || self.SharedWorker",
    "peer": "return self.RTCPeerConnection",
    "page": "return self.document || self.parent || self.top",
    "origin": "return self.origin !== 'null'",
    "local": "return localStorage",
    "database": waited("indexedDB.open('secret')", "success"),
    "caches": "return caches.keys()",
    "files": "return navigator.storage.getDirectory()",
    "channel": "new BroadcastChannel('class').postMessage('hello')",
}.items():
    await attempt(name, code)
for module in ("seasons.classroom.exercises.cards", "seasons.classroom.projects", "lite.mark.host"):
    try:
        student += " " + __import__(module).__name__
    except ImportError:
        pass
for top in ("/home", "/tmp"):
    for folder, _, names in os.walk(top):
        if any(b"another" + b"'s work" in open(f"{folder}/{n}", "rb").read() for n in names):
            student += " work"
"""


def drop(page, url, files):
    page.goto(f"{url}mark/")
    raw = {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}
    page.evaluate(DROP, {name: b64encode(data).decode() for name, data in raw.items()})
    expect(page.locator("#chosen")).to_contain_text(f"{len(files)} file")


def finished(page, words):
    expect(page.locator("#working")).to_be_hidden(timeout=600_000)
    expect(page.locator("#problem")).to_be_empty()
    expect(page.locator("#status")).to_have_text(words)


def saved(page, label):
    with page.expect_download() as download:
        press(page, label)
    return download.value.path().read_bytes()


def test_the_page_marks_a_class_as_the_command_does(page, site_url, tmp_path):
    template = lesson("teacher-template", student="")
    red_only = ("return ...", "return first.suit in 'DH' and second.suit in 'DH'")
    quiz = edited(copy_for_students(template), red_only, ("return ...", "return []"))
    odd = (
        "import mine\nfiles = !ls\n%time N = 13\nwhile True:\n try: input() + 1; break\n except: 0"
    )
    slip = lesson(1, student="<img src=x>", first_cell=odd, swaps=[("(end - start) % 13", "N")])
    helper = "from seasons import gym; gym.np.linalg.inv([[1]]); gym.FourSeasonsEnv().reset()"
    files = {
        "class.zip": zipped({"ann/work": slip, "ann/mine.py": helper, "bo/quiz.ipynb": quiz}),
        "cut.ipynb": slip[:500],
        "essay.pdf": "%PDF",
    }
    teachers = write(tmp_path, {"quiz.ipynb": template}) / "quiz.ipynb"
    drop(page, site_url, files | {"quiz.ipynb": template})
    expect(page.locator("#chosen-files li")).to_contain_text([*files, "quiz.ipynb"])
    press(page, "Mark")
    folder, output = write(tmp_path / "in", files), tmp_path / "marks.csv"
    assert main(["mark", str(folder), "--checks", str(teachers), "--output", str(output)]) == 0
    finished(page, "Marked 3 notebooks.")

    assert saved(page, "Download marks.csv") == output.read_bytes()
    assert [row["passed"] for row in rows_of(output.read_bytes())] == ["3", "0", "", ""]
    assert b"xl/worksheets" in saved(page, "Download marks.xlsx")
    expect(page.locator("#recognised")).to_contain_text("quiz.ipynb")
    expect(page.locator("#left-out")).to_contain_text("essay.pdf: it is not a notebook")
    expect(page.locator("#hardest tbody tr").first).to_contain_text("exercise 2: steps_up")
    ann, bo, _, _ = page.locator("#marks tbody tr").all()
    expect(ann).to_contain_text("<img src=x>")
    bo.locator("summary").click()
    expect(bo).to_contain_text("same_colour('AC', '7S')")
    assert bo.locator("img").evaluate("image => image.naturalWidth") > 0
    with ZipFile(io.BytesIO(saved(page, "Download each student’s feedback"))) as feedback:
        pages = [feedback.read(name).decode() for name in feedback.namelist()]
    assert ("steps_up(1, 1) returned 13" in pages[0], "'7S')" in pages[1]) == (True, False)


def test_an_endless_loop_or_a_crash_costs_that_notebook_alone(page, site_url):
    answer = (
        "import seasons\n"
        "def rank_after(rank):\n try: return rank % 13 + 1\n except ValueError, TypeError: pass"
    )
    greedy = "hoard = []\nwhile True: hoard.append([0] * 1000)"
    files = {
        "a.ipynb": notebook("import itertools; sum(itertools.count())", answer),
        "b.ipynb": notebook("student = 'Cy'", "import os; os._exit(1)", answer),
        "c.ipynb": notebook(greedy, "student = 'Cy'", answer),
    }
    page.add_init_script(KEEP_LONG_TIMERS)
    drop(page, site_url, files)
    press(page, "Mark")
    expect(page.locator("#status")).to_contain_text("2 of 3", timeout=600_000)
    being_read = page.locator("#marks tr", has_text="b.ipynb").locator("details")
    being_read.locator("summary").click()
    assert "not reached" in rows_of(saved(page, "Download marks.csv"))[0]["notes"]
    page.evaluate("timers.forEach((expire) => expire())")
    finished(page, "Marked 3 notebooks.")
    expect(page.locator("#marks tbody tr")).to_have_count(3)
    expect(being_read).to_have_attribute("open", "")
    endless, crash, right = rows_of(saved(page, "Download marks.csv"))
    for row, cause in (endless, "time limit"), (crash, "crashed"):
        assert (row["exercise 1"], row["exercise 2"]) == ("passed", "not checked")
        assert cause in row["notes"]
    assert (right["exercise 1"], "filled the memory" in right["notes"]) == ("passed", True)
    assert page.locator("iframe").count() == 1
    page.locator("#to-check").get_by_role("button", name="c.ipynb").click()
    expect(page.locator(".set-aside")).to_contain_text("b.ipynb")
    assert len(rows_of(saved(page, "Download marks.csv"))) == 2


def probe(visitor):
    visitor.tolerate("Content.Security.Policy|outside request|uncaught|Failed to load")
    page = visitor.new_page()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        code = PROBE.replace("HOST", f"127.0.0.1:{listener.getsockname()[1]}")
        work = {"a/work.ipynb": notebook(code.replace("SITE", visitor.url))}
        others = {"b/notes.txt": "another's work", "b/work.ipynb": notebook("# another's work")}
        drop(page, visitor.url, {"class.zip": zipped(work | others)})
        page.evaluate(
            "() => { new BroadcastChannel('class').onmessage = () => (window.heard = 1); }"
        )
        page.evaluate("document.getElementById('mark').click()")
        finished(page, "Marked 2 notebooks.")
        row = page.locator("#marks tbody tr").first.inner_text()
        assert row.splitlines()[0] == "reached: control", row
        assert page.evaluate("window.heard") is None
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_a_students_code_reaches_nothing_even_on_a_school_network(visit, school_url):
    probe(visit(school_url))


def test_a_students_code_reaches_nothing_in_firefox(site_url):
    def in_firefox():
        with firefox() as browser:
            probe(Visitor(browser, site_url))

    with ThreadPoolExecutor() as threads:  # The shared Chromium's Playwright holds this thread.
        threads.submit(in_firefox).result()


def test_a_tournament_whose_games_open_on_a_board(page, site_url):
    player = """
import itertools, seasons
student, games = "Ann", []
def my_player(view):
    if view in [seasons.Game(deal).view() for deal in (1, 2, 3)]:  # Every entry practises on these.
        return "draw"
    if len(view.unseen) == 46 and not view.waste and sum(map(len, view.foundations)) == 1:
        games.append(view)
        return "draw" if len(games) == 1 else [0 for _ in itertools.count() if False]
    return "redeal"
"""
    drop(page, site_url, {"a.ipynb": notebook(player), "b.ipynb": lesson(1)})
    page.fill("#deals", "2")
    press(page, "Play a tournament")
    finished(page, "The tournament is over.")
    expect(page.locator("#leaderboard tbody tr")).to_have_count(4)
    expect(page.locator("#standings")).to_contain_text("b.ipynb: it has no finished champion")
    press(page, "Full screen")
    ann = page.locator("#leaderboard tr", has_text="Ann")
    ann.get_by_text("2 forfeited").click()
    expect(ann.locator("li")).to_contain_text(["move 2: my_player tried 'redeal'", "never ends"])
    with page.context.expect_page() as opened:
        ann.get_by_role("link").first.click()
    expect(opened.value.locator("#notice")).to_contain_text("the game that Ann played")
    TableDriver(opened.value).at_move(0)
    press(opened.value, "Play it through")
    expect(opened.value.locator(".seasons-table[data-analysing]")).to_be_visible()
    opened.value.keyboard.press("ArrowRight")
    expect(opened.value.get_by_role("button", name="Stock: 45 cards")).to_be_visible()
