"""The page in other languages. In a made-up one, any English stands out."""

import json
from dataclasses import asdict

from playwright.sync_api import expect

import seasons
from seasons.formats.links import to_link
from tests.browser.play_page import PlayPage, stored_sample
from tests.made_up_language import english_in, made_up

NOTE_ALL_WORDS = """
window.words = new Set();
const NAMES = ["alt", "aria-label", "data-text", "placeholder", "title"];
function note(node) {
    if (node.matches?.("script, style, noscript, template, option[lang]")) return;
    if (node instanceof Text) words.add(node.data);
    for (const name of NAMES) words.add(node.getAttribute?.(name) ?? "");
    node.childNodes.forEach(note);
}
(function everyFrame() {
    if (document.body?.checkVisibility()) note(document.documentElement);
    requestAnimationFrame(everyFrame);
})();
"""


def test_no_english_shows_in_text_or_in_accessible_names(regular):
    asked = []

    def serve(route):
        asked.append(route.request.url.rpartition("/")[2])
        route.fulfill(body=json.dumps(asdict(made_up())))

    regular.context.route("**/languages/*", serve)  # In place of a language that is shipped.
    try:
        english = PlayPage(regular.store(stored_sample("release-2.json")))
        english.table.play("draw")  # This table is remembered, with its words.
        english.page.close()
        assert asked == []
        play = PlayPage(regular, "?lang=de", NOTE_ALL_WORDS)
        assert asked[0] == "de.json"
        regular.tolerate("bg.json")  # The made-up catalogue gives that as its own name.
    finally:
        regular.context.unroute("**/languages/*")
    page, table = play.page, play.table
    expect(page.locator("html")).to_have_attribute("lang", "bg")

    def look():
        page.evaluate("new Promise(requestAnimationFrame)")

    def dialog(name):
        page.click("#open-menu")
        page.click(f"#menu [data-opens={name}]")
        expect(page.locator(f"#{name}")).to_be_visible()
        look()
        return page.locator(f"#{name}")

    for name in "share", "practice", "help", "how-to-win", "statistics", "settings":
        dialog(name)
        play.close_dialog()
    expect(play.calendar().locator("h3")).to_contain_text("г.")  # Bulgarian's mark for a year.
    look()
    play.close_dialog()
    dialog("games").locator("li .round").first.click()
    look()
    play.close_dialog()
    dialog("chooser").locator("#deal").fill("QH 7S QH ")
    expect(page.locator("#deal-help")).not_to_be_empty()
    look()
    play.close_dialog()

    play.follow("#guide")
    expect(table.arrow).to_be_visible()
    look()
    table.drag("KH", "4")
    expect(page.locator(".seasons-bar")).to_have_attribute("data-tone", "refusal")
    look()
    play.follow("#puzzle=0")
    expect(play.notice).to_be_visible()
    look()
    rules = seasons.Rules(fits=lambda card, top: abs(card.rank - top.rank) == 1)
    play.follow(f"#game={to_link(seasons.Game(5, rules))}")
    expect(dialog("help").locator(".fits svg")).to_be_visible()
    play.close_dialog()

    play.follow(f"#game={to_link(seasons.Game(617))}")
    table.play(*["draw"] * 6)  # A link's moves are not the player's, and are never judged.
    page.click("#hint")
    expect(table.arrow).to_be_visible()
    look()
    page.click("#open-menu")
    page.click("#menu [data-intent=analyse]")
    expect(page.locator(".seasons-move-list")).to_be_visible()
    look()
    page.click(".seasons-tab[data-tab=plans]")
    page.click(".seasons-action[data-type=coach]")
    expect(page.locator(".seasons-plan").first).to_be_visible()
    look()
    page.click(".seasons-tab[data-tab=review]")
    page.click(".seasons-action[data-type=review]")
    expect(page.locator(".seasons-mistake").first).to_be_visible()
    expect(page.locator(".seasons-story")).not_to_be_empty()
    look()

    words = page.evaluate("[...words]")
    assert len(words) > 300
    english = [text for text in words if english_in(text)]
    assert not english, "\n".join(english)


def test_the_language_is_the_browsers_until_one_is_chosen_and_works_offline(visit, hosting):
    def catalogues():
        return {name.rpartition("/")[2] for name, _ in hosting.sent if "/languages/" in name}

    visitor = visit(hosting.url, locale="fr-CA", reduced_motion="reduce")
    play = PlayPage(visitor, "#deal=1")
    page = play.page
    expect(play.table.place("3")).to_have_accessible_name("Pile 3\u00a0: valet de trèfle")
    expect(page.locator(".seasons-base-rank")).to_have_text("V")
    play.table.drag("JC", "2")
    expect(page.locator(".seasons-text")).to_contain_text("Le valet de trèfle ne va pas sur le 9")
    play.table.play("draw")
    play.wait_until_installed()
    play.wait_until("async (url) => !!(await caches.match(url))", catalogue_url(page, "fr"))
    assert catalogues() == {"fr.json"}

    hosting.down = True
    page.click("#open-menu")
    page.click("#menu [data-opens=settings]")
    with page.expect_navigation():
        page.get_by_label("Garder A K Q J").check()
    play.ready()
    expect(page.locator(".seasons-base-rank")).to_have_text("J")
    expect(page.locator("#hint")).to_have_text("Indice")

    page.click("#open-menu")
    page.click("#menu [data-opens=settings]")
    page.select_option("#language", "de")
    expect(page.locator("#language-status")).to_contain_text("Deutsch")
    with visitor.new_page() as other:
        other.goto(f"{hosting.url}?lang=es")
        expect(other.locator("#notice")).to_contain_text("needs a connection")

    hosting.down = False
    with page.expect_navigation():
        page.select_option("#language", "de")
    play.ready()
    expect(page.locator("#hint")).to_have_text("Tipp")
    play.table.at_move(1)
    visitor.tolerate("ERR_EMPTY_RESPONSE|ERR_FAILED")


def catalogue_url(page, language):
    main = page.evaluate("document.getElementById('main-module').href")
    return main.replace("main.js", f"languages/{language}.json")
