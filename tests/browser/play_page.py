"""Use the play page as a person does."""

import atexit
import json
import time
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from playwright.sync_api import expect

import seasons
from tests.analysis.beginners import beginners_game
from tests.browser.table_driver import TableDriver, laid_out
from tests.browser.visitor import PATIENCE, Visitor
from tools.pyodide_driver import open_blank_page

SAMPLES = Path(__file__).parent / "samples"
WINNABLE_DEAL = 30
"""The greedy player wins it, and quickly."""
BY_HAND = 20
"""The moves of a whole game that are made with the browser's own mouse or touch."""
HOLD_PYTHON = """() => {
    const { postMessage } = Worker.prototype;
    const free = new Promise((letGo) => (window.letGo = letGo));
    Worker.prototype.postMessage = function (data) {
        free.then(() => postMessage.call(this, data));
    };
}"""
"""Messages to Python wait, in order, until the page calls `letGo()`."""
_FILES = TemporaryDirectory()
atexit.register(_FILES.cleanup)


@cache
def winning_moves():
    game = beginners_game(WINNABLE_DEAL)
    assert game.won
    return game.moves


def game_after(*moves, deal=WINNABLE_DEAL, rules="four-seasons"):
    game = seasons.Game(deal, rules)
    for move in moves:
        game.play(move)
    return game


def saved(game, name="a", **changes):
    """What storage holds when this game is the one in progress."""
    entry = {
        "version": 1,
        "id": name,
        "started": 1000,
        "played": 2000,
        "daily": None,
        "counts": True,
        "title": "Four Seasons",
        "deal": str(game.number),
        "moves": len(game.moves),
        "won": game.won,
        "untouched": False,
        "kept": {"record": seasons.dumps(game), "gestures": [], "helped": []},
    }
    return {
        f"seasons.game.{name}": json.dumps(entry | changes),
        "seasons.current": json.dumps({"version": 1, "id": name}),
    }


def stored_sample(name):
    return {
        key: json.dumps(value) for key, value in json.loads((SAMPLES / name).read_text()).items()
    }


def holding(url, items):
    """Options for a visitor whose browser already stores these items."""
    stored = [{"name": name, "value": value} for name, value in items.items()]
    origin = "/".join(url.split("/")[:3])
    return {
        "storage_state": {"cookies": [], "origins": [{"origin": origin, "localStorage": stored}]}
    }


class Regular(Visitor):
    """One profile for many tests. Its offline copy and memory image spare each a cold start."""

    def __init__(self, browser, url):
        options = {"reduced_motion": "reduce", "has_touch": True, "permissions": ["clipboard-read"]}
        super().__init__(browser, url, **options)
        play = PlayPage(self)
        play.wait_until_installed()
        play.wait_for_memory_image()
        self.start_over()

    def store(self, items):
        """Close the pages, and leave these items and no others in storage."""
        for page in self.context.pages:
            page.close()
        page = self.new_page()
        open_blank_page(page, self.url)
        page.evaluate("localStorage.clear()")
        page.evaluate("(items) => { Object.assign(localStorage, items) }", items)
        page.close()
        return self

    def start_over(self):
        self.store({})
        super().start_over()


class PlayPage:
    def __init__(self, visitor, fragment="", script=None):
        self.page = visitor.new_page()
        if script:
            self.page.add_init_script(script)
        self.notice = self.page.locator("#notice")
        self.unsaved = self.page.locator("#unsaved")
        self.page.goto(visitor.url + fragment)
        self.ready()

    def ready(self):
        expect(self.page.locator("body")).not_to_have_attribute("data-status", "loading")
        assert not self.page.is_visible("#failure"), self.page.inner_text("#failure")
        self.table = TableDriver(self.page)

    def reload(self):
        self.page.reload()
        self.ready()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def menu(self, entry):
        self.press("Menu")
        self.page.locator("#menu .item", has_text=entry).first.click()

    def dialog(self, entry):
        self.menu(entry)
        dialog = self.page.locator("dialog[open]:not(#menu)")
        expect(dialog).to_be_visible()
        return dialog

    def analysis(self, tab):
        """Open the analysis board at this tab."""
        pane = self.page.locator(".seasons-pane")
        if not pane.is_visible():
            self.menu("Analyse")
        pane.get_by_role("tab", name=tab).click()
        expect(pane.get_by_role("tab", name=tab)).to_have_attribute("aria-selected", "true")
        return pane

    def calendar(self):
        self.page.click("#open-calendar")
        expect(self.page.locator("#calendar")).to_be_visible()
        return self.page.locator("#calendar")

    def close_dialog(self):
        self.page.locator("dialog[open] .close").click()

    def shows(self, game):
        """Wait for the table to be at this game's position."""
        expect(self.table.root).to_have_attribute("data-moves", str(len(game.moves)))
        for place, cards in laid_out(game.position).items():
            expect(self.table.card(cards[-1])).to_have_attribute("data-place", place)
        self.table.idle()
        assert self.table.cards() == laid_out(game.position)

    def downloaded(self, action):
        with self.page.expect_download() as download:
            action()
        return download.value.path().read_text("utf-8")

    def game(self):
        """The engine's game, by way of its downloaded record."""
        self.dialog("Share")
        return seasons.loads(self.downloaded(lambda: self.press("Download the record")))

    def choose_file(self, action, name, content):
        with self.page.expect_file_chooser() as chooser:
            action()
        path = Path(mkdtemp(dir=_FILES.name), name)  # A large buffer is slow to send to a browser.
        path.write_bytes(content)
        chooser.value.set_files(path)

    def statistics(self):
        """Each set of rules, with its figures by name."""
        tallies = self.dialog("Statistics").locator(".tally").all()
        figures = {
            tally.locator("h3").evaluate("(h) => h.firstChild.data"): dict(
                zip(*(tally.locator(tag).all_text_contents() for tag in ("dt", "dd")), strict=True)
            )
            for tally in tallies
        }
        self.close_dialog()
        return figures

    def figures(self):
        """Played, won, win rate, won without help, streak and best streak."""
        return list(self.statistics()["Four Seasons"].values())[:6]

    def export(self):
        self.dialog("Statistics")
        text = self.downloaded(lambda: self.press("Export"))
        self.close_dialog()
        return text

    def import_file(self, content, outcome):
        dialog = self.dialog("Statistics")
        self.choose_file(lambda: self.press("Import"), "backup.json", content)
        expect(dialog.get_by_role("status")).to_contain_text(outcome)
        self.close_dialog()

    def follow(self, fragment):
        """Follow a link to the site in this same tab."""
        self.page.evaluate("(fragment) => { location.hash = fragment }", fragment)
        self.page.wait_for_url(lambda url: "#" not in url)

    def storage(self):
        return self.page.evaluate("({...localStorage})")

    def wait_until(self, question, argument=None):
        """Ask an async function of the page again and again, but not for ever."""
        deadline = time.monotonic() + PATIENCE / 1000
        while not self.page.evaluate(question, argument):
            assert time.monotonic() < deadline, f"never true: {question}"
            self.page.wait_for_timeout(100)

    def wait_until_installed(self):
        self.wait_until("async () => Boolean(await caches.match('offline/game/in-use'))")

    def wait_for_memory_image(self, other_than=None):
        """`other_than` is the size of a bad one, which must be replaced."""
        self.wait_until(
            """async (size) => {
                const url = new URL("memory", document.getElementById("main-module").href);
                const image = await caches.match(url);
                return Boolean(image) && (size === null || (await image.blob()).size !== size);
            }""",
            other_than,
        )
