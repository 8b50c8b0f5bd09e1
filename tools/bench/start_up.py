"""How soon the play page and a notebook start on a real line, beside Pyodide as published."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext

from lite.build.runtime import PUBLISHED
from tools.browsers import chromium_with_profile
from tools.hosting import Hosting, SlowNetwork, gzipped
from tools.notebook_driver import PANEL, PATIENCE
from tools.pyodide_driver import open_blank_page

MEGABITS, MILLISECONDS = 9, 60
FIRST_HINT, FIRST_MOVE = (Path(__file__).with_name(f"first_{one}.js") for one in ("hint", "move"))
STOCK_BOOT = """async () => {
    const start = performance.now();
    const { loadPyodide } = await import(new URL("pyodide.mjs", location.href).href);
    (await loadPyodide()).runPython("1");
    return performance.now() - start;
}"""
RESTART = f"""async () => {{
    const [start, {{ sessionContext }}] = [performance.now(), {PANEL}];
    await sessionContext.restartKernel();
    await sessionContext.session.kernel.requestExecute({{ code: "import seasons" }}).done;
    return performance.now() - start;
}}"""
RUN = f"""async (code) => {{
    const request = {PANEL}.sessionContext.session.kernel.requestExecute({{ code }});
    let printed = "";
    request.onIOPub = ({{ content }}) => void (printed += content.text ?? "");
    await request.done;
    return printed;
}}"""
COST_OF_STOP = """
import pyodide_js, seasons, time
buffer = pyodide_js._module.Py_EmscriptenSignalBuffer
def count():
    total = 0
    for number in range(2_000_000):
        total += number % 7
def timed(work, watching):
    pyodide_js.setInterruptBuffer(watching)
    start = time.perf_counter()
    work()
    return time.perf_counter() - start
def simulate():
    seasons.simulate("greedy", range(1, 201), time_limit=None, progress=False)
for work in count, simulate:
    off, on = zip(*[(timed(work, None), timed(work, buffer)) for _ in range(9)])
    print(min(on) / min(off))
"""
STOP_CASES = "A bare loop", "A simulation"
TARGETS = {
    "First visit, cards on screen": "0.15",
    "First visit, a hint on screen": "0.75",
    "First visit, bytes sent": "under 1",
    "Return visit, a hint on screen": "0.15",
    "A notebook, its first move": "1.75",
    "A notebook, bytes sent": "2.2",
    "A notebook again, its first move": "0.45",
    "A notebook again, bytes sent": "no file",
    "A notebook, restarted": "0.2",
}

Figures = dict[str, float]


def report(site: Path, rounds: int) -> None:
    for path in [*PUBLISHED.iterdir(), *site.rglob("*")]:
        if path.is_file():
            gzipped(path)  # A real host has done this beforehand.
    # Taking turns spreads any load on the machine over both.
    runs = [stock() | _play(site) | _notebook(site) for _ in range(rounds)]
    print(f"Start-up in a new Chromium, at {MEGABITS} Mbit/s and {MILLISECONDS} ms, with gzip")
    load = f"; load {os.getloadavg()[0]:.1f}" if hasattr(os, "getloadavg") else ""
    print(f"  (medians of {rounds} rounds, with each round's share of its own stock boot{load})")
    for name in "Stock Pyodide, booted", "Stock Pyodide, bytes sent", *TARGETS:
        is_size = name.endswith("bytes sent")
        middle = median(run[name] for run in runs)
        line = f"  {name:<34}" + (
            f"{middle / 1e6:6.2f} MB" if is_size else f"{middle / 1e3:6.2f} s "
        )
        if name in TARGETS:
            whole = f"Stock Pyodide, {'bytes sent' if is_size else 'booted'}"
            shares = [run[name] / run[whole] for run in runs]
            spread = f"{min(shares):.2f} to {max(shares):.2f}"
            line += f"  {median(shares):.2f} ({spread}; target {TARGETS[name]})"
        print(line)
    for name in STOP_CASES:
        cost = median(run[name] for run in runs) - 1
        print(
            f"  {name + ', slowed by Stop':<34}{cost:6.1%}   (the best of 9 each; target under 5%)"
        )


def _hosting(folder: Path) -> Hosting:
    return Hosting(folder, SlowNetwork(MEGABITS * 1e6, MILLISECONDS / 1000))


@contextmanager
def _browser(profile: str) -> Iterator[BrowserContext]:
    """With a profile on disk, so that a return visit finds only what outlives the browser."""
    with chromium_with_profile(profile) as browser:
        browser.pages[0].wait_for_timeout(2000)  # Let the browser finish its own start.
        yield browser


def stock() -> Figures:
    with _hosting(PUBLISHED) as hosting, TemporaryDirectory() as new, _browser(new) as browser:
        [page] = browser.pages
        open_blank_page(page, hosting.url)
        page.unroute_all()
        booted = page.evaluate(STOCK_BOOT)
        return {"Stock Pyodide, booted": booted, "Stock Pyodide, bytes sent": _bytes(hosting)}


def _play(site: Path) -> Figures:
    def visit() -> Figures:
        with _browser(profile) as browser:
            [page] = browser.pages
            page.add_init_script(path=FIRST_HINT)
            page.goto(hosting.url)
            times: Figures = page.evaluate("firstHint")
            page.evaluate("navigator.serviceWorker.ready.then(() => null)")
            page.wait_for_timeout(3000)  # A player stays at least this long.
            return times | {"bytes": _bytes(hosting)}

    with _hosting(site) as hosting, TemporaryDirectory() as profile:
        first, second = visit(), visit()
    return {
        "First visit, cards on screen": first["cards"],
        "First visit, a hint on screen": first["hint"],
        "First visit, bytes sent": first["bytes"],
        "Return visit, a hint on screen": second["hint"],
    }


def _notebook(site: Path) -> Figures:
    def visit(name: str, is_last: bool = False) -> Figures:
        with _browser(profile) as browser:
            [page] = browser.pages
            browser.new_cdp_session(page).send("Network.clearBrowserCache")
            hosting.sent.clear()
            page.add_init_script(path=FIRST_MOVE)
            page.goto(f"{hosting.url}jupyter/lab/#record=617")
            moved, sent = page.evaluate("firstMove"), _bytes(hosting)
            page.get_by_text("Ready to work offline.").wait_for(state="attached", timeout=PATIENCE)
            figures = {f"{name}, its first move": moved, f"{name}, bytes sent": sent}
            if is_last:
                figures["A notebook, restarted"] = page.evaluate(RESTART)
                ratios = page.evaluate(RUN, COST_OF_STOP).split()
                figures |= zip(STOP_CASES, map(float, ratios), strict=True)
            return figures

    with _hosting(site) as hosting, TemporaryDirectory() as profile:
        return visit("A notebook") | visit("A notebook again", is_last=True)


def _bytes(hosting: Hosting) -> int:
    return sum(size for _, size in hosting.sent)
