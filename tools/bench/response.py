"""How quickly the play page answers: a dropped card, a hint, a review and the analysis."""

import random
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import FilePayload, Page, expect

import seasons
from seasons.formats.links import to_link
from tools.browsers import chromium
from tools.hosting import Hosting

STOPWATCH = Path(__file__).with_name("stopwatch.js")
DROPS = 30
HINTED_DEALS = range(101, 105)
REVIEWED_DEALS = range(111, 131)
LONG_GAME, VARIATIONS, JUMPS = 300, 20, 60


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

        hints: list[float] = []
        ratings: list[float] = []
        for deal in HINTED_DEALS:
            _open(page, hosting.url, deal)
            timed = page.evaluate("stopwatch.hints(50)")
            hints, ratings = hints + timed["times"], ratings + timed["ratings"]
        print("From the click to the coach's answer (targets: median 150 ms, 95% 500 ms)")
        print(f"  a hint   {_spread(hints)}; {len(hints)} hints")
        print(f"  ratings  {_spread(ratings)}; {len(ratings)} cards")

        waits = [_first_mistake(page, hosting.url, deal) for deal in REVIEWED_DEALS]
        found = [wait for wait in waits if wait is not None]
        print("From Review to the first mistake, in the greedy player's games (target 3,000 ms)")
        print(f"  {_spread(found)}; {len(found)} games")

        _report_analysis(page, hosting.url)


def _report_analysis(page: Page, url: str) -> None:
    plans: list[float] = []
    for deal in HINTED_DEALS:
        game = seasons.simulate("principled", [deal], progress=False).game(deal)
        _open_link(page, url, to_link(game), len(game.moves))
        plans += page.evaluate("(moves) => stopwatch.plans(moves)", game.moves)
    print("From going to a move until its plans show (targets: median 150 ms, 95% 500 ms)")
    print(f"  {_spread(plans)}; {len(plans)} turns")

    _open_link(page, url, to_link(_long_tree()), LONG_GAME)
    jumps = page.evaluate("(count) => stopwatch.jumps(count)", JUMPS)
    print(f"To any move of {LONG_GAME}, with {VARIATIONS} variations (target 50 ms)")
    print(f"  {_spread(jumps)}; {len(jumps)} jumps")


def _long_tree() -> seasons.Tree:
    """Random moves, which mostly shuffle cards about, and so go on for long enough."""
    dice = random.Random(1)

    def wander(game: seasons.Game, count: int) -> seasons.Game:
        while len(game.moves) < count and (moves := game.legal_moves()):
            game.play(dice.choice(moves))
        return game

    games = (wander(seasons.Game(deal), LONG_GAME) for deal in range(1, 1000))
    tree = seasons.Tree(next(game for game in games if len(game.moves) == LONG_GAME))
    while len(tree.games) <= VARIATIONS:
        node = dice.choice(tree.main_line[:-10])
        tree.add(wander(tree.game_at(node), node.number + 10))
    return tree


def _open_link(page: Page, url: str, link: str, moves: int) -> None:
    page.goto(f"{url}#game={link}")
    page.wait_for_url(lambda address: "#" not in address)
    expect(page.locator(".seasons-table")).to_have_attribute("data-moves", str(moves))


def _first_mistake(page: Page, url: str, deal: int) -> float | None:
    game = seasons.simulate("greedy", [deal], progress=False).game(deal)
    # As a file, since the moves of a link are not the player's own, and are not judged.
    _open(page, url, deal)
    record = FilePayload(
        name="game.txt", mimeType="text/plain", buffer=seasons.dumps(game).encode()
    )
    page.set_input_files("#record-file", record)
    expect(page.locator(".seasons-table")).to_have_attribute("data-moves", str(len(game.moves)))
    milliseconds: float | None = page.evaluate("stopwatch.firstMistake()")
    return milliseconds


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
