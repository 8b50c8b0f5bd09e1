"""How long `step_through` takes in the site's JupyterLite, to record and to show a step."""

import ast
from pathlib import Path
from statistics import median

from playwright.sync_api import Locator

from tools.browsers import chromium
from tools.hosting import Hosting
from tools.notebook_driver import PATIENCE, Notebook

RECORD_TARGET, SHOW_TARGET = 1000, 50
"""Milliseconds, for a thousand steps and for one."""
TURNS = 60
WORK = """
import time
import seasons
from seasons.classroom import step_through

def fits(card, pile):
    return not pile or card.rank % 13 + 1 == pile[-1].rank

def count_fits(position, draws):
    found = []
    for _ in range(draws):
        position = position.after("draw")
        card = position.waste[-1]
        for pile in position.tableau:
            if fits(card, pile):
                found.append(card)
    return found

def timed():
    start = time.perf_counter()
    run = step_through(count_fits, seasons.Game(1).position, 46)
    page = run._repr_html_()
    return 1000 * (time.perf_counter() - start), len(run.steps), len(page)

print([timed() for _ in range(6)])
"""
# From the slider's event to the end of the next frame.
SHOW = """async (slider, [stride, turns]) => {
    const times = [];
    for (let turn = 1; turn <= turns; turn++) {
        await new Promise((done) => setTimeout(done, 30));
        const start = performance.now();
        slider.value = (turn * stride) % slider.max;
        if (stride) slider.dispatchEvent(new Event("input"));
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        times.push(performance.now() - start);
    }
    return times;
}"""


def report(site: Path) -> None:
    with Hosting(site) as hosting, chromium() as browser:
        notebook = Notebook(browser.new_page(), hosting.url)
        first, *others = ast.literal_eval(notebook.run(WORK).inner_text())
        output = notebook.run("step_through(count_fits, seasons.Game(1).position, 46)")
        slider = output.get_by_role("slider")
        slider.scroll_into_view_if_needed()
        notebook.page.get_by_text("Ready to work offline").first.wait_for(timeout=PATIENCE)
        idle, _ = _shown(slider, stride=0)
        nexts, next_work = _shown(slider, stride=1)
        jumps, jump_work = _shown(slider, stride=379)
    steps, size = first[1:]
    print(f"Stepping through {steps:,} steps with 46 positions, in {size / 1000:.0f} KB of output")
    figures = {
        "1,000 steps, the first time, with the download": (first[0] * 1000 / steps, RECORD_TARGET),
        "1,000 steps, median": (median(each[0] for each in others) * 1000 / steps, RECORD_TARGET),
        "a frame in which nothing changes, median": (idle, SHOW_TARGET),
        "the next step, median": (nexts, SHOW_TARGET),
        "the next step, processor time": (next_work, SHOW_TARGET),
        "a far step, median": (jumps, SHOW_TARGET),
        "a far step, processor time": (jump_work, SHOW_TARGET),
    }
    for name, (time, target) in figures.items():
        print(f"  {name:<48}{time:7.0f} ms, {time / target:.2f} of its target")


def _shown(slider: Locator, stride: int) -> tuple[float, float]:
    """The median wait, and the page's mean processor time, which a busy machine hardly changes."""
    session = slider.page.context.new_cdp_session(slider.page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    times: list[float] = slider.evaluate(SHOW, [stride, TURNS])
    metrics = {
        each["name"]: each["value"] for each in session.send("Performance.getMetrics")["metrics"]
    }
    session.detach()
    return median(times), 1000 * metrics["TaskDuration"] / TURNS
