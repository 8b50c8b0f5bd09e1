"""The card table on a bare page, wired to a presenter in this process. It starts in a moment."""

from functools import cache
from mimetypes import guess_type
from pathlib import Path

import pytest

from lite.build.bundle import STATIC, esbuild
from seasons.session.presenter import Presenter
from seasons.session.sending import sendable
from tests.browser.table_driver import TableDriver

URL = "http://127.0.0.1/table/"  # Answered by the rig itself; nothing listens there.
PAGE = """<!doctype html><html lang="en"><title>Table</title><link rel="icon" href="data:,">
<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="table.css">
<body style="margin: 0"><main style="height: 100vh"></main>
<script type="module">
  import { received, Table } from "./rig.js";
  let timer, turn = Promise.resolve();
  window.lag = 0;
  window.exchange = (message) => (turn = turn.then(async () => {
    await new Promise((done) => setTimeout(done, window.lag));
    const { states, delay } = await window.presenter(message);
    for (const state of states) window.table.show(received(state));
    clearTimeout(timer);
    if (delay !== null) timer = setTimeout(window.exchange, 1000 * delay, "tick");
  }));
  window.Table = Table;
  window.table = new Table(document.querySelector("main"), window.exchange);
  window.exchange("tick");
</script></html>"""


@cache
def bundled(name):
    return esbuild(name, cwd=Path(__file__).parent if name == "rig.js" else STATIC)


@pytest.fixture
def rig(visit):
    """`rig(game, **context_options)`. Sliding cards are slow to paint, so a test asks for them."""

    def start(game, reduced_motion="reduce", **options):
        return Rig(visit(URL, reduced_motion=reduced_motion, **options).new_page(), game)

    return start


class Rig(TableDriver):
    def __init__(self, page, game):
        self._states = []
        self.presenter = Presenter(game, self._states.append)
        page.route(f"{URL}**", self._serve)
        page.expose_function("presenter", self._answer)
        page.goto(URL)
        super().__init__(page)

    @property
    def game(self):
        return self.presenter.game

    def catch_up(self):
        """Deliver whatever code has done to the game."""
        self.page.evaluate("exchange('tick')")

    def _serve(self, route):
        name = route.request.url.removeprefix(URL)
        if name:
            route.fulfill(body=bundled(name), content_type=guess_type(name)[0])
        else:
            route.fulfill(body=PAGE, content_type="text/html")

    def _answer(self, message):
        if message == "tick":
            self.presenter.tick()
        else:
            self.presenter.handle(message)
        states, self._states[:] = list(self._states), []
        return {"states": sendable(states), "delay": self.presenter.delay()}
