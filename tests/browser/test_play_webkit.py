import os

import pytest

from lite.build.cache import NODE_MODULES
from tests.browser.play_page import BY_HAND, WINNABLE_DEAL, game_after, winning_moves
from tests.browser.table_driver import HURRY, READ_TABLE, SETTLED_BOXES, laid_out, selector, strokes
from tests.browser.webkit import wait_for, webkit
from tools.browsers import webkit_driver_path

TABLE = 'document.querySelector(".seasons-table")'
CONTRAST = """async () => {
    const { violations, passes } = await axe.run({ runOnly: ["color-contrast"] });
    return [violations.flatMap(({ nodes }) => nodes.map((node) => node.html)), passes.length];
}"""
CARD_COLOURS = """() => {
    const suitOf = (card) => getComputedStyle(card.querySelector("[class*=seasons-suit]")).color;
    const cards = [...document.querySelectorAll(".seasons-card:not([data-place=stock])")];
    const paper = getComputedStyle(cards[0].querySelector(".seasons-paper")).fill;
    return [paper, ...new Set(cards.map(suitOf))].map((rgb) => rgb.match(/\\d+/g).map(Number));
}"""


@pytest.fixture
def window(tmp_path):
    driver = webkit_driver_path()
    if not driver:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("Please install WebKit (apt install webkit2gtk-driver xvfb).")
    with webkit(driver, tmp_path) as running:
        yield running


def middles(window, *selectors):
    boxes = window.evaluate(f"(all) => ({SETTLED_BOXES})(document.body, all)", selectors)
    return [
        (box["x"] + box["width"] / 2, box["y"] + min(box["width"], box["height"]) / 2)
        for box in boxes
    ]


def play(window, moves):
    for count, move in enumerate(moves, start=1):
        names = [move.card, str(move.pile or move.card.suit)] if move.card else ["stock"]
        window.stroke(*middles(window, *map(selector, names)))
        window.wait_for(f'.seasons-table[data-moves="{count}"][data-busy="false"]')


def test_a_whole_game_in_webkit(window, site_url):
    moves = winning_moves()
    window.call("POST", "/url", url=f"{site_url}#deal={WINNABLE_DEAL}")
    window.wait_for("body:not([data-status=loading])")
    assert window.evaluate("() => document.body.dataset.status") == "ready"
    assert window.evaluate("() => navigator.vendor") == "Apple Computer, Inc."
    window.stroke(*middles(window, "#hint"))
    window.wait_for(".seasons-arrow")
    play(window, moves[:BY_HAND])

    window.call("POST", "/refresh")
    window.wait_for("body[data-status=ready]")
    shown = window.evaluate(f"() => ({READ_TABLE})({TABLE})")
    assert shown == laid_out(game_after(*moves[:BY_HAND]).position)

    window.evaluate(f"() => {{ {(NODE_MODULES / 'axe-core/axe.min.js').read_text('utf-8')}\n}}")
    window.stroke(*middles(window, "#open-calendar"))
    for theme in "dark", "light":
        window.wait_for("#calendar[open]")
        window.evaluate("(id) => document.getElementById(id).click()", f"theme-{theme}")
        wait_for(lambda: not window.evaluate("() => document.getAnimations().length"), "stillness")
        assert window.evaluate(CONTRAST) == [[], 1]
        paper, *inks = window.evaluate(CARD_COLOURS)
        assert min(paper) > 200
        assert len(inks) == 2
        assert all(sum(ink) < 350 for ink in inks)
    window.stroke(*middles(window, "#calendar .close"))

    rest = strokes(game_after(*moves[:BY_HAND]), moves[BY_HAND:])
    window.evaluate(f"(strokes) => ({HURRY})({TABLE}, strokes)", rest)
    assert "You won" in window.evaluate(f"() => {TABLE}.textContent")


def test_stop_in_a_notebook(window, site_url):
    window.call("POST", "/url", url=f"{site_url}jupyter/lab/?path=lessons/01-cards-and-rules.ipynb")
    is_idle = "() => window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus"
    try:
        wait_for(lambda: window.evaluate(is_idle) == "idle", "Python")
    except AssertionError as error:
        notices = window.evaluate("() => document.querySelector('.seasons-notice')?.outerHTML")
        error.add_note(f"The kernel is {window.evaluate(is_idle)}, and the page says {notices}")
        raise
    run = """(source) => {
        const { content } = jupyterapp.shell.currentWidget;
        content.model.sharedModel.insertCell(0, { cell_type: "code", source });
        content.activeCellIndex = 0;
        jupyterapp.commands.execute("notebook:run-cell");
    }"""

    def shows(text):
        output = '() => document.querySelector(".jp-Cell .jp-OutputArea").textContent'
        wait_for(lambda: text in window.evaluate(output), text)

    window.evaluate(run, "kept = 6; print('begun')\nwhile True: pass")
    shows("begun")
    box = window.evaluate(
        '() => document.querySelector("[data-jp-item-name=interrupt]").getBoundingClientRect()'
    )
    window.stroke((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
    shows("line 2")
    window.evaluate(run, "kept * 7")
    shows("42")
