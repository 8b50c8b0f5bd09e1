"""How quickly the play page answers: a dropped card, and a hint."""

from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Page, expect

import seasons
from tools.browsers import chromium
from tools.hosting import Hosting

STOPWATCH = Path(__file__).with_name("stopwatch.js")
DROPS = 30
HINTED_DEALS = range(101, 105)


def report(site: Path) -> None:
    with Hosting(site) as hosting, chromium() as browser:
        page = browser.new_page()
        deal, move = _hard_deal()
        _open(page, hosting.url, deal)
        page.evaluate(STOPWATCH.read_text("utf-8"))
        page.wait_for_timeout(3000)  # The offline copy is being written.

        print("A dropped card, until the engine confirms it (target 50 ms)")
        drop = {"card": move.card, "to": str(move.pile)}
        for name, work, wait in ("idle", None, 0), ("coach", "hint", 1), ("solver", "check", 100):
            delays = [wait + number % 13 for number in range(DROPS)]
            options = [{**drop, "work": work, "delay": delay} for delay in delays]
            drops = [page.evaluate("(how) => stopwatch.drop(how)", how) for how in options]
            drops = [one for one in drops if one["wasThinking"] == bool(work)]
            shown = f"{sum(one['shown'] for one in drops)} of {len(drops)} shown on the next frame"
            print(f"  {name:<8}{_spread([one['milliseconds'] for one in drops])}; {shown}")

        times: list[float] = []
        for deal in HINTED_DEALS:
            _open(page, hosting.url, deal)
            times += page.evaluate("stopwatch.hints(50)")
        print("A hint, from the click to its arrow (targets: median 150 ms, 95% 500 ms)")
        print(f"  {_spread(times)}; {len(times)} hints")


def _hard_deal() -> tuple[int, seasons.Move]:
    """A deal that keeps the solver busy, and a first move to a pile."""
    return next(
        (deal, move)
        for deal in range(1, 1000)
        if seasons.solve(seasons.Game(deal), budget=20_000).verdict == "unknown"
        for move in seasons.Game(deal).legal_moves()
        if move.pile
    )


def _open(page: Page, url: str, deal: int) -> None:
    page.goto(f"{url}#deal={deal}")
    expect(page.locator(".seasons-message")).to_contain_text(f"deal {deal} ", timeout=120_000)


def _spread(times: list[float]) -> str:
    if len(times) < 2:
        return "too few to measure"
    most = quantiles(times, n=20, method="inclusive")[-1]
    return f"median {median(times):.0f} ms, 95% {most:.0f} ms, worst {max(times):.0f} ms"
