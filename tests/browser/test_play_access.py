"""For everyone: every state of the page, at every size, in both themes."""

import json
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from lite.build.cache import NODE_MODULES
from seasons.engine.deals import FIRST_DAY, daily_deal
from seasons.languages import languages
from tests.browser.play_page import PlayPage, game_after, saved
from tools.contact_sheet.hosts import play_page

DIALOG_SIZES = [(390, 844), (320, 568), (568, 320), (1280, 800)]
SIZES = [*DIALOG_SIZES, (844, 390), (2560, 1440)]
AXE_AT = {(390, 844): "dark", (1280, 800): "light"}
DIALOGS = [
    "Practice",
    "How to win",
    "Choose a game",
    "Your games",
    "Share",
    "How to play",
    "Statistics",
    "Settings",
]
AXE = """async () => {
    const { violations } = await axe.run(document.querySelector("dialog[open]") ?? document);
    return violations.map(
        ({ id, nodes }) => `${id}: ${nodes.map((n) => n.target + n.failureSummary)}`);
}"""
LAYOUT_FAULTS = """() => {
    const faults = [], dialog = document.querySelector("dialog[open]");
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
    const sheet = dialog?.querySelector(".sheet");
    if (sheet?.scrollWidth > sheet?.clientWidth) faults.push("the dialog scrolls sideways");
    const controls = (dialog ?? document).querySelectorAll(
        "button, a, input, select, textarea, summary");
    for (const control of controls) {
        if (!control.checkVisibility({ visibilityProperty: true })) continue;
        if (control.closest("[inert]")) continue;
        const box = (control.closest("label") ?? control).getBoundingClientRect();
        const name = control.ariaLabel || control.textContent.trim() || control.id;
        const isInALine = control.matches(".seasons-move, .seasons-link");
        const least = isInALine ? 23.5 : 43.5;
        if (Math.min(box.width, box.height) < least) faults.push(`small: ${name} ${box.width}`);
        const outside = Math.max(-box.x, -box.y, box.right - innerWidth, box.bottom - innerHeight);
        const scrolls = control.closest(".sheet, .seasons-tab-panel");
        if (outside > 0.5 && !scrolls) faults.push(`off the screen: ${name}`);
    }
    return faults;
}"""


def states(play):
    """Put the page into each of its states in turn."""
    play.follow("#daily=soon")
    yield "notice"
    play.press("Dismiss")
    yield "table"
    play.calendar()
    yield "calendar"
    play.close_dialog()
    play.press("Hint")
    expect(play.table.arrow).to_be_visible()
    yield "hint"
    play.page.click(".seasons-closer")
    play.press("Menu")
    yield "menu"
    play.close_dialog()
    for entry in DIALOGS:
        dialog = play.dialog(entry)
        dialog.evaluate("(d) => d.querySelectorAll('details').forEach((one) => (one.open = true))")
        yield entry
        play.close_dialog()
    play.analysis("Moves")
    play.press("Comment")
    yield "moves"
    pane = play.analysis("Plans")
    play.press("Turn the coach on")
    expect(pane.locator(".seasons-plan").first).to_be_visible()
    yield "plans"
    play.analysis("Review")
    play.press("Review this game")
    expect(pane.locator(".seasons-story")).not_to_be_empty()
    expect(pane.get_by_role("progressbar")).to_be_hidden()
    yield "review"
    play.page.workers[0].evaluate("postMessage(JSON.stringify({failure: 'stopped', detail: 'X'}))")
    expect(play.page.locator("#failure")).to_be_visible()
    yield "failure"


def results_of_many_games():
    """In version 1's short form. The first are the first days' daily deals."""
    deals = [daily_deal(FIRST_DAY + timedelta(days)) for days in range(30)]
    common = {"version": 1, "rules": "four-seasons", "title": "Four Seasons", "helped": False}
    return {
        f"seasons.result.four-seasons.{deal}": json.dumps(
            common | {"deal": str(deal), "started": 10**12 + n * 10**8, "won": n % 3 > 0}
        )
        for n, deal in enumerate(deals)
    }


def in_mid_game(visitor):
    return PlayPage(visitor.store(saved(game_after(*["draw"] * 8)) | results_of_many_games()))


def test_every_state_passes_axe_in_both_themes_and_fits_every_screen(regular):
    play, found = in_mid_game(regular), {}
    play.page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8"))
    for count, state in enumerate(states(play)):
        is_covered = play.page.locator("dialog[open], [data-pane]").count()
        sizes = DIALOG_SIZES if is_covered else SIZES
        for width, height in sizes[:: (-1) ** count]:  # To and fro, which spares a resizing.
            play.page.set_viewport_size({"width": width, "height": height})
            theme = AXE_AT.get((width, height))
            play.page.emulate_media(color_scheme=theme)
            play.page.evaluate("new Promise((f) => requestAnimationFrame(() => setTimeout(f)))")
            if faults := play.page.evaluate(LAYOUT_FAULTS) + (
                play.page.evaluate(AXE) if theme else []
            ):
                found[f"{state} at {width}x{height}"] = faults
    assert not found, json.dumps(found, indent=1)


def test_settings_reach_the_table_and_python_and_are_remembered(regular):
    spy = """window.options = [];
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (text) {
            if (text.includes?.('"options"')) options.push(JSON.parse(text).intent);
            postMessage.call(this, text);
        }"""
    play = PlayPage(regular, script=spy)
    dialog = play.dialog("Settings")
    for label in "Dark", "Four colours", "Warn me of blunders":
        dialog.get_by_label(label).check()
    dialog.get_by_label("Auto-play speed").select_option("fast")
    chosen = {"type": "options", "warn": True, "speed": "fast"}
    first, *_, last = play.page.evaluate("options")
    assert (first, last) == (chosen | {"warn": False, "speed": "slow"}, chosen)
    play.close_dialog()
    play.press("Hint")
    play.press("Auto-play")
    play.press("Speed: fast")  # The bar changes it too.
    expect(play.page.get_by_role("button", name="Speed: slow")).to_be_visible()
    play.reload()
    assert play.page.evaluate("options") == [chosen | {"speed": "slow"}]
    for element in play.page.locator("html"), play.table.root:
        expect(element).to_have_css("color-scheme", "dark")
        expect(element).to_have_attribute("data-four-colours", "")


@pytest.mark.parametrize("language", languages()[1:])
def test_longer_words_fit_the_narrowest_phone(visit, site_url, language):
    narrow = {"width": 320, "height": 568}
    page = visit(site_url, locale=language, viewport=narrow, reduced_motion="reduce").new_page()
    scenes = play_page(page, site_url)
    found = {name: page.evaluate(LAYOUT_FAULTS) for name, _ in scenes()}
    assert len(found) > len(DIALOGS)
    assert not {name: faults for name, faults in found.items() if faults}


def test_letter_keys_can_be_turned_off_and_the_game_still_played_by_keyboard(regular):
    play = PlayPage(regular, "#deal=617")
    play.dialog("Settings").get_by_label("Letter and number keys").uncheck()
    play.reload()
    for focused in play.page.locator("#hint"), play.table.place("stock"):
        for key in "dh1wi?":
            focused.press(key)
    play.page.keyboard.press("Enter")
    play.shows(game_after("draw", deal=617))
    expect(play.table.arrow).to_be_hidden()
