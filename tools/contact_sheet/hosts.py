"""The pages that show cards. Each is started once, and finds its own dialogs or panels."""

import json
from collections.abc import Callable, Iterator

from playwright.sync_api import Locator, Page, expect

import seasons
from seasons.formats.links import to_link
from seasons.languages import catalogue_for
from seasons.words.sentences import say
from tools.contact_sheet.camera import Scenes
from tools.notebook_driver import Notebook

PATIENCE = 120_000
PRESS_A_BUTTON_WITH = """(data) => {
    const button = document.createElement("button");
    Object.assign(button.dataset, data);
    document.body.append(button);
    button.click();
    button.remove();
}"""
UNFOLD = "(part) => part.querySelectorAll('details').forEach((one) => (one.open = true))"
THEME_IS_SET = """() => !document.getElementById("jupyterlab-splash") &&
    document.body.dataset.jpThemeLight === `${matchMedia("(prefers-color-scheme: light)").matches}`
"""
DIALOGS = ["Choose a game", "Share", "Your games", "How to play", "How to win", "Settings"]
"""Of a board's menu."""
FILLED = {
    "Plans": ("Turn the coach on", ".seasons-plan"),
    "Review": ("Review this game", ".seasons-review-chart svg"),
}
"""For a tab of the analysis board that starts empty: the button that fills it, and with what."""
WRONG_ANSWER = "import seasons\nstudent = 'A student'\ndef top_cards(position): return []"
PICTURES = {
    "game": "game",
    "game, set into the page": "HTML(game._repr_svg_())",
    "hint": "seasons.hint(game)",
    "review": "seasons.review(game)",
    "tree": "tree = seasons.Tree(game)\ntree.play(tree.root, 'draw').comment = 'A note.'\ntree",
    "marks": "b = seasons.play(1, controls=False)\nb.annotate(['JC-F'], {'7H': 3})\nb",
    "what fits": "fits_picture(seasons.Rules(fits='same-colour'))",
    "comparison": "seasons.compare('greedy', 'rule-of-thumb', range(1, 4))",
    "bars": "classroom.bars({'mine': 0.2, 'yours': (0.5, 0.4, 0.6)}, 'Wins', mark=0.45)",
    "lines": "classroom.lines({'wins': [(1, 2), (2, 5), (3, 6)]}, 'budget', 'games')",
    "rank circle": "classroom.rank_circle(9)",
    "search": "classroom.see_search(seasons.strategies.quick_coach, game)",
    "check": f"{WRONG_ANSWER}\nclassroom.check(top_cards)",
}
IMPORTS = """import seasons
from IPython.display import HTML
from seasons import classroom
from seasons.drawing.fits import fits_picture"""


def game_with_mistakes() -> seasons.Game:
    """Nothing but draws, and few enough that the review is quick."""
    game = seasons.Game(5)
    game.play(*["draw"] * 4)
    return game


def play_page(page: Page, site_url: str) -> Scenes:
    page.goto(f"{site_url}#game={to_link(game_with_mistakes())}")
    page.wait_for_selector("body[data-status=ready]", timeout=PATIENCE)

    def scenes() -> Iterator[tuple[str, Locator]]:
        page.click("#hint")
        expect(page.locator(".seasons-arrow")).to_be_visible(timeout=PATIENCE)
        yield "table", page.locator("body")
        for name in page.locator("dialog").evaluate_all("all => all.map((one) => one.id)"):
            page.evaluate(PRESS_A_BUTTON_WITH, {"opens": name})
            dialog = page.locator(f"#{name}")
            dialog.wait_for()
            dialog.evaluate(UNFOLD)
            yield name, dialog
            page.keyboard.press("Escape")
        page.evaluate(PRESS_A_BUTTON_WITH, {"intent": "analyse"})
        yield from _analysis("analysis", page.locator("body"))

    return scenes


def notebook_boards(notebook: Notebook) -> Scenes:
    """Both boards and every kind of picture on one page, where their styles can meet."""
    page = notebook.page
    notebook.run(f"{IMPORTS}\ngame = seasons.loads({seasons.dumps(game_with_mistakes())!r})")
    board = notebook.run("seasons.play(game)").locator(".seasons-board")
    plain = notebook.run("seasons.play(game, plain=True)").locator(".seasons-plain-board")
    pictures = {name: notebook.run(code) for name, code in PICTURES.items()}

    def scenes() -> Iterator[tuple[str, Locator]]:
        page.wait_for_function(THEME_IS_SET)
        yield "board", _at_the_top(board)
        yield from _dialogs(board)
        board.get_by_role("button", name="Inspect").click()
        yield from _analysis("board", board)
        yield "plain board", _at_the_top(plain)
        plain.get_by_role("button", name="Inspect").click()
        plain.locator("pre").first.wait_for()
        yield "plain board: Inspect", _at_the_top(plain)
        plain.get_by_role("button", name="Inspect").click()
        plain.locator("pre").first.wait_for(state="hidden")  # Its closing moves all that is below.
        for name, output in pictures.items():
            yield name, _at_the_top(output)

    return scenes


def _dialogs(board: Locator) -> Iterator[tuple[str, Locator]]:
    def choose(label: str) -> None:
        board.get_by_role("button", name="Menu", exact=True).click()
        board.get_by_role("button", name=label, exact=True).click()

    for label in DIALOGS:
        choose(label)
        dialog = board.get_by_role("dialog", name=label)
        dialog.wait_for()
        dialog.evaluate(UNFOLD)
        yield label, dialog
        board.page.keyboard.press("Escape")
    choose("Set up a position")
    board.locator(".seasons-set-up").wait_for()
    yield "Set up", _at_the_top(board)
    board.get_by_role("button", name="Cancel").click()
    board.locator(".seasons-set-up").wait_for(state="detached")


def _analysis(name: str, host: Locator) -> Iterator[tuple[str, Locator]]:
    """Each tab of an analysis board that is open, with the coach on and the review made."""
    tabs = host.locator(".seasons-tab")
    tabs.first.wait_for(state="attached")
    words = catalogue_for(host.page.locator("html").get_attribute("lang")).words
    filled_by = {
        words(say(label)): (words(say(start)), result) for label, (start, result) in FILLED.items()
    }
    for tab in tabs.locator("visible=true").all():
        tab.click()
        chosen = tab.and_(host.locator("[aria-selected=true]"))
        chosen.wait_for(timeout=PATIENCE)
        label = tab.inner_text()
        if label in filled_by:
            start, result = filled_by[label]
            offer, filled = host.get_by_role("button", name=start), host.locator(result)
            offer.or_(filled).locator("visible=true").first.wait_for()
            if offer.is_visible():
                offer.click()
            filled.first.wait_for(timeout=PATIENCE)
            at_work = host.locator(f"[aria-label='{words(say('Reviewing…'))}']:visible")
            expect(at_work).to_have_count(0, timeout=PATIENCE)
        yield f"{name}: {label}", _at_the_top(host)
    host.locator(".seasons-pane-closer").click()
    expect(tabs.last).to_be_hidden()


def _at_the_top(part: Locator) -> Locator:
    part.evaluate("(part) => part.scrollIntoView()")
    return part


def marking_page(page: Page, site_url: str) -> Scenes:
    source = f"{WRONG_ANSWER}\nmy_player = seasons.strategies.greedy"
    cell = {"cell_type": "code", "source": source, "metadata": {}, "outputs": []}
    work = json.dumps({"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": [cell]})
    page.goto(f"{site_url}mark/")
    page.set_input_files(
        "#files", {"name": "work.ipynb", "mimeType": "application/json", "buffer": work.encode()}
    )
    page.fill("#deals", "2")
    for button, results in ("#play", "#standings table"), ("#mark", "#results table"):
        page.click(button, timeout=PATIENCE)
        page.locator(results).first.wait_for(timeout=PATIENCE)
        expect(page.locator("#working")).to_be_hidden(timeout=PATIENCE)

    def scenes() -> Iterator[tuple[str, Locator]]:
        page.locator("body").evaluate(UNFOLD)
        yield "page", _at_the_top(page.locator("body"))
        yield "feedback", _at_the_top(page.locator("#results img").first)

    return scenes


HOSTS: dict[str, Callable[[Page, str], Scenes]] = {
    "play": play_page,
    "notebook": lambda page, site_url: notebook_boards(Notebook(page, site_url)),
    "marking": marking_page,
}
