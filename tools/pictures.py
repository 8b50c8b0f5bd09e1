"""Draw the pictures in the docs: python -m tools.pictures"""

import json
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import count, islice

from PIL import Image
from playwright.sync_api import Browser, Page, expect

import seasons
from lite.build.cache import ROOT
from lite.build.site import build
from seasons.classroom import bars, study
from seasons.drawing.position import picture
from seasons.formats.links import to_link
from seasons.session.puzzles import numbered_puzzle
from tools.browsers import chromium
from tools.course import notebook_text, sources
from tools.hosting import Hosting
from tools.notebook_driver import PATIENCE, Notebook

IMAGES = ROOT / "docs" / "images"
LAPTOP, PHONE, GAP = (1100, 640), (330, 640), 20
DEAL_1 = "JC-F draw draw draw KD-3 draw draw draw draw AD-1 KD-1"
BOARD = """import seasons
board = seasons.play(617)
board.game.play("draw", "2D-3", "AD-3", "draw")
board"""
SEARCH = """from seasons.classroom import puzzle, see_search
def depth_first(start):
    visited, frontier = {start}, [start]
    while frontier:
        position = frontier.pop()
        children = {position.after(move) for move in position.legal_moves()} - visited
        visited |= children
        frontier += children
see_search(depth_first, puzzle(16, cards=7, stock=2, piles=2))"""
CHECK = """from seasons.classroom import check
def top_cards(position): return []
check(top_cards)"""


def games_worth_a_hint() -> Iterator[seasons.Game]:
    """The coach's games, some way in, when a card should go to a pile and a draw would cost."""
    for game in map(seasons.Game, count(5)):
        while game.position.stock and (hint := seasons.hint(game)):
            home, piles = sum(map(len, game.position.foundations)), game.position.tableau
            is_worth_seeing = home >= 3 and sum(map(bool, piles)) >= 4 and hint.moves[0].pile
            if is_worth_seeing and seasons.why(game, "draw").estimated_cost > 0.08:
                yield game
                break
            game.play(*hint.moves)


def save(name: str, shots: Sequence[bytes]) -> None:
    """Side by side, and in few colours, since the course's offline copy holds the manual."""
    images = [Image.open(BytesIO(shot)) for shot in shots]
    width = sum(image.width + GAP for image in images) - GAP
    sheet, left = Image.new("RGB", (width, images[0].height), "white"), 0
    for image in images:
        sheet.paste(image, (left, 0))
        left += image.width + GAP
    sheet.quantize(dither=Image.Dither.NONE).save(IMAGES / f"{name}.png", optimize=True)


def opened(browser: Browser, url: str, size: tuple[int, int], *, dark: bool = False) -> Page:
    page = browser.new_page(
        viewport={"width": size[0], "height": size[1]}, color_scheme="dark" if dark else "light"
    )
    page.goto(url)
    return page


def settled(page: Page) -> bytes:
    while page.is_visible("#notice"):
        page.click("#notice-close")
    page.wait_for_timeout(1000)
    with page:
        return page.screenshot()


def with_a_hint(page: Page) -> bytes:
    page.wait_for_selector("body[data-status=ready]")
    while not page.is_visible(".seasons-arrow"):  # The first press may give only the aim.
        page.click("#hint")
        page.wait_for_timeout(1000)
    return settled(page)


def draw_the_game(browser: Browser, url: str) -> None:
    first, second = (f"#game={to_link(game)}" for game in islice(games_worth_a_hint(), 2))
    pages = opened(browser, url + first, LAPTOP), opened(browser, url + second, PHONE, dark=True)
    save("game", [*map(with_a_hint, pages)])
    addresses = (f"{url}?lang={language}{second}" for language in ("fr", "es", "de"))
    save("languages", [with_a_hint(opened(browser, address, PHONE)) for address in addresses])
    page = opened(browser, url + first, (1200, 780))
    page.wait_for_selector("body[data-status=ready]")
    page.get_by_role("button", name="Menu").click()
    page.locator("#menu").get_by_role("button", name="Analyse").click()
    page.get_by_role("tab", name="Plans").click()
    page.get_by_role("button", name="Turn the coach on").click()
    page.wait_for_selector(".seasons-plan")
    save("analysis", [settled(page)])


def draw_the_notebook(browser: Browser, url: str) -> None:
    page = opened(browser, "about:blank", (1300, 1000))
    notebook = Notebook(page, url)
    notebook.command("application:toggle-left-area")
    board = notebook.run(BOARD)
    board.get_by_role("button", name="Inspect").click()
    page.wait_for_timeout(2000)
    save("notebook", [page.locator(".jp-Cell", has_text="board.game.play").screenshot()])
    page.set_viewport_size({"width": 900, "height": 900})
    for name, code in {"search": SEARCH, "check": CHECK}.items():
        output = notebook.run(code)
        page.wait_for_timeout(2000)
        save(name, [output.screenshot()])


def draw_the_teachers_pages(browser: Browser, url: str) -> None:
    save("teach", [settled(opened(browser, f"{url}teach/", LAPTOP))])
    page = opened(browser, f"{url}mark/", LAPTOP)
    lesson = next(source for source in sources() if source.name.startswith("01"))
    solved = notebook_text(lesson, "solved another way")
    works = [solved, solved.replace("% 13", "% 12"), notebook_text(lesson), solved]
    for letter, work in zip("ABCD", works, strict=True):
        name = json.dumps(f'student = "Student {letter}"')[1:-1]
        data = work.replace('student = \\"\\"', name).encode()
        page.set_input_files(
            "#files", {"name": f"{letter}.ipynb", "mimeType": "application/json", "buffer": data}
        )
    page.click("#mark")
    page.wait_for_selector("#results table")
    expect(page.locator("#working")).to_be_hidden(timeout=PATIENCE)
    save("marks", [page.locator("#results").screenshot()])


def draw_the_positions() -> None:
    deal = seasons.Game(1)
    deal.play(*DEAL_1.split())
    for name, game in {"deal": deal, "puzzle": numbered_puzzle(12).game()}.items():
        (IMAGES / f"{name}.svg").write_text(picture(game.position) + "\n", "utf-8")


def draw_the_study() -> None:
    players = {name: study.played(name) for name in study.PLAYERS}
    title = f"Wins in {players['coach'].games:,} deals of Four Seasons"
    (IMAGES / "study.svg").write_text(bars(players, title, mark=0.45).svg + "\n", "utf-8")


def main() -> None:
    draw_the_study()
    draw_the_positions()
    with Hosting(build()) as hosting, chromium() as browser:
        for draw in draw_the_game, draw_the_notebook, draw_the_teachers_pages:
            draw(browser, hosting.url)


if __name__ == "__main__":
    main()
