"""Starting, failing, working offline, and changing to a new release."""

import json
import re
import shutil
from datetime import date
from pathlib import Path
from threading import Event
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

import lite.build.page
from lite.build.bundle import STATIC
from lite.build.cache import LITE, ROOT
from lite.build.runtime import FILES, PUBLISHED
from lite.build.site import build
from seasons import Game, Rules
from seasons.analysis.value.network import OWN_NETWORKS, weights_name
from seasons.engine.deals import daily_deal
from seasons.session.puzzles import numbered_puzzle
from tests.browser.lab import OpenNotebook
from tests.browser.play_page import HOLD_PYTHON, PlayPage, game_after, holding, saved
from tests.browser.table_driver import TableDriver, laid_out
from tools.hosting import SlowNetwork, gzipped
from tools.notebook_driver import PATIENCE

KINDS_OF_FOLDER = ("play", "pyodide", "stdlib", "weights")
WATCH_PROGRESS = """
window.seen = [];
new MutationObserver(() => {
    const text = document.getElementById("progress-text")?.textContent;
    const places = document.querySelectorAll(".seasons-place").length;
    if (text && text !== seen.at(-1)?.text) seen.push({ text, places });
}).observe(document, { childList: true, subtree: true });
"""


def test_the_first_visit_is_small_shows_its_progress_and_then_works_offline(visit, hosting, site):
    visitor = visit(hosting.url)
    visitor.context.add_init_script(WATCH_PROGRESS)
    play = PlayPage(visitor, "#deal=617")
    *loading, starting = (step for step in play.page.evaluate("seen") if step["text"] != "Loading…")
    assert starting["text"] == "Starting…"
    assert all(step["places"] == 11 for step in loading)
    amounts = [re.findall(r"[0-9.]+", step["text"]) for step in loading]
    loaded = [float(amount) for amount, _ in amounts]
    files = [
        *site.glob("pyodide/*/pyodide.*"),
        *site.glob("stdlib/*/*"),
        *site.glob("play/*/seasons.zip"),
    ]
    python = sum(path.stat().st_size for path in files)
    assert len(loaded) > 2
    assert loaded == sorted(loaded)
    assert float(amounts[0][1]) == pytest.approx(python / 1e6, abs=0.1)

    play.table.play("draw")
    play.wait_until_installed()
    assert sum(size for _, size in hosting.sent) <= python + 700_000
    compressed = sum(len(gzipped(site / (name or "index.html"))) for name, _ in hosting.sent)
    assert compressed < sum(len(gzipped(PUBLISHED / name)) for name in FILES)
    assert not [name for name, _ in hosting.sent if name.startswith("jupyter") or ".whl" in name]
    client = visitor.context.new_cdp_session(play.page)
    assert client.send("Page.getAppManifest")["errors"] == []
    obstacles = client.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}

    client.send("Network.clearBrowserCache")
    play.page.close()
    hosting.down = True
    play = PlayPage(visitor, "?from=a-friend")
    play.shows(game_after("draw", deal=617))
    play.press("Hint")
    expect(play.table.arrow).to_be_visible()

    play.import_file(play.export().encode("utf-16"), "1 had been counted")

    visitor.tolerate("ERR_EMPTY_RESPONSE")
    play.dialog("Share")
    play.press("Open in a notebook")
    expect(play.notice).to_contain_text("That page needs a connection")
    play.press("Dismiss")
    play.menu("Python lessons")
    expect(play.notice).to_contain_text("That page needs a connection")
    assert visitor.context.pages == [play.page]
    play.shows(game_after("draw", deal=617))


def test_cards_show_before_python_and_gestures_made_on_them_are_kept(visit, hosting):
    hosting.held["pyodide.asm.wasm"] = arrives = Event()
    page = visit(hosting.url).new_page()
    page.goto(hosting.url)
    table = TableDriver(page)
    dealt = table.cards()
    assert sum(map(len, dealt.values())) == 6
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="How to play").click()
    expect(page.locator("#help")).to_contain_text("Fill the four corners")
    page.keyboard.press("Escape")
    for _ in range(10):
        table.click("stock")
    expect(page.locator("#notice")).to_contain_text("as soon as the game has loaded")
    expect(page.locator("[data-pending]").first).to_be_visible()
    expect(page.locator("body")).to_have_attribute("data-status", "loading")
    arrives.set()
    table.at_move(10)
    expect(page.locator("#notice")).to_be_hidden()
    assert table.cards().items() > dealt.items()


@pytest.mark.parametrize("link", ["daily=2026-12-24", "puzzle=12"])
def test_a_link_to_a_daily_deal_or_a_puzzle_shows_its_cards_before_python(regular, link):
    game = numbered_puzzle(12).game() if "puzzle" in link else Game(daily_deal(date(2026, 12, 24)))
    page = regular.new_page()
    page.add_init_script(f"({HOLD_PYTHON})()")
    page.goto(f"{regular.url}#{link}")
    table = TableDriver(page)
    assert table.cards() == laid_out(game.position)
    page.keyboard.press("h")
    expect(page.locator("body")).to_have_attribute("data-status", "loading")
    page.evaluate("letGo()")
    expect(table.arrow).to_be_visible()


def test_the_guide_and_the_menu_can_be_opened_while_a_link_loads(regular):
    page = regular.new_page()
    page.add_init_script(f"({HOLD_PYTHON})()")
    page.goto(f"{regular.url}#deal=617")
    expect(page.locator(".seasons-back")).to_have_count(6)
    page.get_by_role("button", name="Learn in a minute").click()
    table = TableDriver(page)
    page.get_by_role("button", name="Menu").click()
    expect(page.get_by_role("button", name="Your games")).to_be_disabled()
    page.evaluate("letGo()")
    page.wait_for_url(regular.url)
    expect(table.root).to_have_attribute("data-revision", "2")
    page.get_by_role("button", name="Your games").click()
    expect(page.locator("#games li", has_text="On the table")).to_contain_text("Guided deal")


def test_a_games_weights_are_fetched_when_it_is_first_played_and_then_kept(visit, hosting, site):
    rules = {weights_name(rules): rules for rules in [Rules(piles=6), *OWN_NETWORKS]}
    del rules["four-seasons"]
    assert {path.stem for path in site.glob("weights/*/*.bin")} == set(rules)
    visitor = visit(hosting.url, reduced_motion="reduce")
    visitor.tolerate("503|ERR_EMPTY_RESPONSE")
    play = PlayPage(visitor, "#deal=617")
    play.wait_until_installed()
    play.wait_for_memory_image()

    def fetched():
        return [Path(name).stem for name, _ in hosting.sent if name.endswith(".bin")]

    def hint(name):
        play.follow(f"#{urlencode({'deal': 617, 'rules': rules[name]})}")
        play.press("Hint")

    assert fetched() == []
    hosting.refused = {".bin"}
    hint(min(rules))
    expect(play.table.message).to_contain_text("The coach needs a connection, once")
    play.table.play("draw")
    for tab, ask in (
        ("Review", "Review this game"),
        ("Plans", "Turn the coach on"),
        ("Review", "Let the coach try"),
    ):
        pane = play.analysis(tab)
        play.press(ask)
        expect(play.table.message).to_contain_text("The coach needs a connection, once")
        expect(pane.get_by_role("button", name=ask)).to_be_visible()
        play.press("Close the analysis")
        expect(play.table.message).not_to_contain_text("connection")
    [result] = json.loads(play.export())["results"]
    assert result["helpedAt"] is None
    chooser = play.dialog("Choose a game")
    chooser.get_by_label("New deals").select_option("Winnable")
    play.press("Deal")
    expect(play.table.message).to_contain_text("may not be winnable")
    play.table.at_move(0)
    hosting.refused = set()
    for name in sorted(rules):
        hint(name)
        expect(play.table.arrow).to_be_visible()
    assert fetched() == sorted(rules)

    hosting.down = True
    play.reload()
    for name in rules:
        hint(name)
        expect(play.table.arrow).to_be_visible()


def test_a_return_visit_shows_the_stored_table_and_takes_a_move_on_it(regular):
    game = game_after("draw", "2D-3", deal=617)
    play = PlayPage(regular.store(saved(game_after("draw", deal=617))))
    play.press("Hint")
    expect(play.table.arrow).to_be_visible()
    play.page.add_init_script(f"({HOLD_PYTHON})()")
    play.page.reload()
    play.shows(game_after("draw", deal=617))
    expect(play.table.arrow).to_be_hidden()
    play.table.drag("2D", "3")
    assert play.table.cards() == laid_out(game.position)
    expect(play.page.locator("body")).to_have_attribute("data-status", "loading")
    play.page.evaluate("letGo()")
    play.shows(game)


def test_python_wakes_from_its_memory_image_with_new_dice_and_survives_a_bad_image(regular):
    image = """async (bytes) => {
        const url = new URL("memory", document.getElementById("main-module").href);
        const cache = await caches.open(`seasons ${new URL(".", url)}`);
        const { headers } = await cache.match(url);
        await cache.put(url, new Response(new Uint8Array(bytes), { headers }));
    }"""
    play = PlayPage(regular)
    play.wait_for_memory_image()
    deals = set()
    for _ in range(2):
        play.reload()
        play.press("New deal")
        play.table.idle()
        deals.add(play.game().number)
    assert len(deals) == 2

    for size in (1000, 100_000):  # Cut short, and then wrong.
        play.page.evaluate(image, size)
        play.reload()
        play.table.play("draw")
        play.wait_for_memory_image(other_than=size)


def test_an_old_browser_gets_a_plain_message_and_downloads_no_python(page, hosting):
    page.add_init_script("delete window.OffscreenCanvas")
    page.goto(hosting.url)
    expect(page.get_by_role("alert")).to_contain_text(
        "at least Safari 16.4, Chrome 112 or Firefox 121"
    )
    assert not [name for name, _ in hosting.sent if name.startswith("pyodide")]


def test_each_failed_or_filtered_download_is_told_and_can_be_retried(
    visit, hosting, site, tmp_path
):
    visitor = visit(hosting.url, **holding(hosting.url, saved(game_after("draw"))))
    visitor.tolerate("503")
    page = visitor.new_page()
    client = visitor.context.new_cdp_session(page)
    for name in (
        "main.js",
        "worker/main.js",
        "pyodide.asm.mjs",
        ".wasm",
        "stdlib.zip",
        "seasons.zip",
    ):
        hosting.refused = {name}
        client.send("Network.clearBrowserCache")
        with page.expect_navigation():
            if name == "main.js":
                page.goto(hosting.url)
            else:
                page.get_by_role("button", name="Try again").click()
        expect(page.get_by_role("alert")).to_contain_text("did not load")

    # A network's filter answers with a page of its own, which must not be kept.
    page.evaluate("async () => Promise.all((await caches.keys()).map((one) => caches.delete(one)))")
    hosting.refused = set()
    hosting.folder = shutil.copytree(site, tmp_path / "site", ignore=lambda *_: ["jupyter"])
    next(hosting.folder.glob("pyodide/*/pyodide.asm.wasm")).write_text("<h1>Blocked</h1>")
    client.send("Network.clearBrowserCache")
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("alert")).to_contain_text("pyodide.asm.wasm arrived damaged")
    hosting.folder = site
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".seasons-table")).to_have_attribute("data-moves", "1")
    expect(page.locator("body")).to_have_attribute("data-status", "ready")


def test_without_webassembly_the_page_says_so(page, site_url):
    page.add_init_script("delete window.WebAssembly")
    page.goto(site_url)
    expect(page.get_by_role("alert")).to_contain_text("needs WebAssembly")
    expect(page.get_by_role("button", name="Try again")).to_be_focused()


def test_a_worker_that_dies_in_silence_is_noticed(regular):
    clock = "window.timers = []; setInterval = (call, pause) => pause === 1000 && timers.push(call)"
    play = PlayPage(regular, "#deal=617", clock)
    play.table.play("draw")
    play.page.workers[0].evaluate("onmessage = null")
    play.table.click("stock")
    play.page.evaluate("for (let second = 0; second < 20; second++) timers.map((call) => call())")
    expect(play.page.get_by_role("alert")).to_contain_text("The game stopped")
    play.press("Try again")
    play.ready()
    play.shows(game_after("draw", deal=617))


def test_the_page_may_not_reach_another_origin_or_run_stray_script(visit, site_url, school_url):
    visitor = visit(site_url)
    visitor.tolerate("Content Security Policy")
    page = visitor.new_page()
    page.goto(site_url)
    reach = "(url) => fetch(url, {mode: 'no-cors'}).then(() => 'reached', () => 'refused')"
    assert page.evaluate(reach, f"{site_url}icon.svg") == "reached"
    assert page.evaluate(reach, f"{school_url}icon.svg") == "refused"  # The same test server.
    assert page.evaluate(
        """() => {
            const script = document.createElement("script");
            script.text = "window.ran = true";
            document.head.append(script);
            return !window.ran;
        }"""
    )


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    source = shutil.copytree(LITE, tmp_path / "lite") / "play"
    shutil.copytree(STATIC, tmp_path / STATIC.relative_to(ROOT))
    index = source / "index.html"
    index.write_text(index.read_text("utf-8").replace("Seasons</div>", "Fresh</div>"), "utf-8")
    monkeypatch.setattr(lite.build.page, "SOURCE", source)
    return build(tmp_path / "site")


def test_a_new_release_replaces_the_old_one_whole_or_not_at_all(visit, hosting, next_release):
    visitor = visit(hosting.url, reduced_motion="reduce")
    play = PlayPage(visitor, "#deal=617")
    play.table.play("draw")
    play.wait_until_installed()

    hosting.folder, hosting.refused = next_release, {"seasons.zip"}
    play.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    play.wait_until(
        "async () => (await caches.keys()).filter((name) => name.includes('/play/')).length > 1"
    )
    later = PlayPage(visitor)
    expect(later.page.locator(".brand")).to_have_text("Seasons")

    hosting.refused.clear()
    hosting.sent.clear()
    for tab in play, later:
        tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(tab.notice).to_contain_text("A new version is ready")
    assert not [name for name, _ in hosting.sent if name.startswith(("pyodide", "stdlib"))]
    hosting.down = True
    with play.page.expect_navigation():
        play.press("Reload")
    play.ready()
    expect(play.page.locator(".brand")).to_have_text("Fresh")
    play.shows(game_after("draw", deal=617))

    # Once no tab has the old release, it goes.
    hosting.down = False
    later.page.close()
    play.reload()
    folders = [next(next_release.glob(f"{kind}/*")) for kind in KINDS_OF_FOLDER]
    wanted = {f"seasons {hosting.url}{f.parent.name}/{f.name}/" for f in folders}
    wanted |= {"precache", f"seasons-game {hosting.url}"}  # JupyterLite's worker opens the first.
    play.wait_until("async (count) => (await caches.keys()).length === count", len(wanted))
    assert set(play.page.evaluate("caches.keys()")) == wanted


def test_with_no_copy_yet_the_worker_does_not_give_a_stale_page(page, hosting, site, tmp_path):
    for release in "earlier", "later":
        (tmp_path / release).mkdir()
        (tmp_path / release / "index.html").write_text(f"<link rel=icon href=data:,>{release}")
        shutil.copy(site / "service-worker.js", tmp_path / release)
    hosting.folder, hosting.line = tmp_path / "earlier", SlowNetwork(1e9, 0)  # It allows caching.
    page.goto(hosting.url)
    page.evaluate("navigator.serviceWorker.register('service-worker.js').then(() => null)")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    hosting.folder = tmp_path / "later"
    tab = page.context.new_page()
    tab.goto(hosting.url)
    assert tab.inner_text("body") == "later"


def test_the_game_opens_in_a_notebook_under_the_same_service_worker(visit, site_url, site):
    visitor = visit(site_url, reduced_motion="reduce")
    play = PlayPage(visitor, "#deal=617")
    play.table.play("draw", "draw")
    play.wait_until_installed()
    play.dialog("Share")
    with visitor.context.expect_page() as opened:
        play.press("Open in a notebook")
    table = opened.value.locator(".seasons-table")
    expect(table).to_have_attribute("data-moves", "2", timeout=PATIENCE)
    expect(opened.value.locator(".jp-Cell").first).to_contain_text("Deal: 617")
    files = OpenNotebook(opened.value).run("import os; os.listdir('/drive')")
    expect(files).to_contain_text("game-1.ipynb")

    play.press("Menu")
    lessons = play.page.get_by_role("link", name="Python lessons").get_attribute("href")
    assert (site / "jupyter" / "files" / lessons.removeprefix("jupyter/lab/?path=")).is_file()
    scopes = play.page.evaluate(
        "async () => (await navigator.serviceWorker.getRegistrations()).map((one) => one.scope)"
    )
    assert scopes == [site_url]
