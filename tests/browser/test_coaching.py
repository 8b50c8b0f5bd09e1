"""The bar, the ratings, the review and How to win, as a player meets them."""

import re

import pytest
from playwright.sync_api import expect

import seasons
from seasons import Game
from seasons.analysis.explain.principles import PRINCIPLES
from seasons.languages import catalogue_for
from seasons.session.coaching import BLUNDER
from tests.browser.play_page import PlayPage, saved
from tests.browser.table_rig import rig  # noqa: F401
from tests.games import careless, nearly_won, with_a_card_to_leave

SMALL_PHONE = {"viewport": {"width": 320, "height": 456}, "has_touch": True}
"""What the page's toolbar and the browser's leave of the smallest phone."""
IS_CUT_OFF = "(element) => element.scrollHeight > element.clientHeight"


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def button(table, kind):
    return table.root.locator(f"button[data-type={kind}]")


def test_a_hint_lights_its_cards_and_rates_a_card_without_moving_the_table(rig):  # noqa: F811
    table = rig(with_a_card_to_leave(), **SMALL_PHONE)
    before = table.point("AH")
    table.page.evaluate("table.act({type: 'hint'})")
    expect(table.arrow).to_be_visible()
    assert table.point("AH") == before
    table.tap("AH")
    answer = seasons.why(table.game, "AH-1")
    expect(table.root.locator(".seasons-rating")).to_have_text([f"{answer.win_chance:.0%}"])
    expect(table.message).to_contain_text(answer.text)
    expect(table.voice).to_contain_text(
        f"pile 1, {answer.win_chance:.0%}. {answer.text.split()[0]}"
    )
    table.tap("1")
    table.at_move(5)
    expect(table.root.locator(".seasons-rating")).to_have_count(0)
    table = rig(Game(1))
    table.page.evaluate("table.act({type: 'hint'})")
    expect(table.root.locator(".seasons-light[data-for='JC']")).to_be_visible()


@pytest.mark.parametrize("size", [(320, 456), (390, 600), (568, 320)], ids=str)
def test_the_longest_advice_shows_whole_in_german_at_14_pixels(rig, size):  # noqa: F811
    game, steps, german = Game(7), [], catalogue_for("de").words
    while len(game.position.stock) > 3:
        steps += (hint := seasons.hint(game, 20)).steps
        game.play(*hint.moves)
    titles = {None: ""} | {one.name: german(one.title) for one in PRINCIPLES}
    words = [(german(step.text), titles[step.principle]) for step in steps]
    table = rig(Game(7), viewport=dict(zip(("width", "height"), size, strict=True)))
    table.page.evaluate("table.act({type: 'hint'})")
    expect(table.arrow).to_be_visible()
    tell = "([text, principle]) => table.bar.tell(text, 'hint', '', '', {principle, why: ['?']})"
    for shown in sorted(words, key=lambda parts: len("".join(parts)))[-8:]:
        table.page.evaluate(tell, shown)
        assert not table.message.evaluate(IS_CUT_OFF), shown
        assert table.message.evaluate("(one) => parseFloat(getComputedStyle(one).fontSize)") >= 14


def test_why_and_the_principle_are_each_one_press_away(rig):  # noqa: F811
    table = rig(with_a_card_to_leave(), **SMALL_PHONE)
    table.page.evaluate("table.act({type: 'hint'})")
    expect(table.message).not_to_contain_text("%")
    sheet = table.root.get_by_role("dialog")
    table.root.get_by_role("button", name="Why?").tap()
    expect(sheet).to_contain_text("%")
    sheet.get_by_role("button", name="Close").tap()
    button(table, "principle").tap()
    expect(sheet.locator("img")).to_be_visible()
    table.page.keyboard.press("Escape")
    expect(table.arrow).to_be_visible()
    table.page.mouse.dblclick(*centre(button(table, "auto")), delay=40)
    expect(button(table, "stop")).to_be_enabled()


@pytest.mark.parametrize("size", [(390, 700), (770, 390), (1000, 760)], ids=str)
def test_taps_on_next_run_into_no_other_button(rig, size):  # noqa: F811
    game = careless(44)  # It is lost, which shows once the last card but one is turned.
    table = rig(game, viewport=dict(zip(("width", "height"), size, strict=True)))
    table.page.evaluate("table.act({type: 'hint'})")
    expect(button(table, "next")).to_be_enabled()
    finger = centre(button(table, "next"))
    while button(table, "next").count():
        table.page.mouse.click(*finger)
        table.idle()
    expect(button(table, "rewind")).to_be_enabled()
    moves = game.moves
    for _ in range(3):
        table.page.mouse.click(*finger)
    table.idle()
    assert (game.moves, table.presenter.state()["review"]) == (moves, None)
    assert "peek" not in table.presenter.state()["helped"]


def test_one_tap_moves_a_card_and_a_stray_second_tap_does_not(rig):  # noqa: F811
    table = rig(game := Game("Base: A; Pile 1: KS; Pile 2: JS QS; Waste: JH KH QH"))
    table.page.evaluate("table.setLook({oneTap: true})")
    table.click("QH")
    table.at_move(1)
    table.page.wait_for_timeout(400)
    table.page.mouse.dblclick(*table.point("KH"))
    table.at_move(2)
    table.click("QS")
    table.at_move(3)
    table.page.wait_for_timeout(400)
    table.click("JS")
    table.at_move(4)
    assert game.moves == ("QH-1", "KH-3", "QS-3", "JS-F")


def test_a_double_tap_on_finish_finishes(rig):  # noqa: F811
    table = rig(nearly_won())
    table.page.mouse.dblclick(*centre(button(table, "finish")), delay=40)
    expect(table.message).to_contain_text("You won")


def test_the_analysis_is_pointed_at_previewed_stepped_through_and_commented(rig):  # noqa: F811
    table = rig(game := with_a_card_to_leave(), viewport={"width": 1100, "height": 760})
    page, moves, cards = table.page, game.moves, table.cards()
    page.evaluate("table.act({type: 'analyse', tab: 'plans'})")
    pane = page.locator(".seasons-pane")
    pane.locator(".seasons-cell[data-of=AH]").hover()
    expect(table.root.locator(".seasons-light[data-for=AH]")).to_be_visible()
    page.mouse.move(*table.point(other := next(filter(None, game.position.tableau))[-1]))
    expect(pane.locator(f".seasons-cell[data-of='{other}']")).to_have_attribute("data-lit", "")

    pane.get_by_role("button", name="Turn the coach on").click()
    playing = next(n for n, plan in enumerate(seasons.plans(game)) if "AH-1" in plan.moves)
    pane.locator(".seasons-plan").nth(playing).hover()
    expect(table.card("AH")).to_have_attribute("data-place", "1")
    pane.get_by_role("tab", name="Moves").click()
    expect(table.card("AH")).to_have_attribute("data-place", "waste")

    pane.focus()
    page.keyboard.press("Home")
    page.keyboard.press("ArrowRight")
    expect(table.message).to_contain_text("after 1 move")
    pane.get_by_role("button", name="Comment", exact=True).click()
    page.keyboard.type("<u>d n</u>")  # Some of these are the table's keys.
    page.keyboard.press("ArrowLeft")
    expect(pane.locator(".seasons-move-list")).to_contain_text("<u>d n</u>")
    assert table.presenter.session.own.live_tree.tree.main_line[1].comment == "<u>d n</u>"
    pane.get_by_role("button", name="Close the analysis").click()
    expect(pane).to_be_hidden()
    assert (game.moves, table.cards()) == (moves, cards)


def test_a_review_is_learned_from_and_leaves_the_game_and_its_figures_alone(regular):
    game = careless(6)
    play = PlayPage(regular.store(saved(game)))
    review = play.analysis("Review")
    play.press("Review this game")
    mistakes = review.locator(".seasons-mistake")
    expect(mistakes.nth(1)).to_be_attached()
    expect(review.get_by_role("progressbar")).to_be_hidden()
    count, story = mistakes.count(), review.locator(".seasons-story").text_content()
    assert "mistakes" in story
    mistakes.first.get_by_role("button", name="Try again").click()
    expect(play.table.message).to_contain_text(f"Mistake 1 of {count}")
    expect(play.table.arrow).to_have_count(0)
    *better, _ = seasons.hint(careless(len(play.table.cards().get("waste", [])))).moves
    play.table.click("stock")
    expect(play.table.message).to_contain_text("Try again")
    for move in better:
        play.table.idle()
        play.table.drag(move.card, str(move.pile or move.card.suit))
        expect(play.table.message).to_contain_text(re.compile("so far|decided yet"))
    play.table.idle()
    play.table.click("stock")
    expect(play.table.message).to_contain_text("Right!")
    play.press("Next mistake")
    expect(play.table.message).to_contain_text(f"Mistake 2 of {count}")
    button(play.table, "close").click()
    expect(review.locator(".seasons-story")).to_have_text(story)
    play.press("Close the analysis")
    play.shows(game)
    assert play.game().moves == game.moves

    play.dialog("How to play")
    play.page.click("#open-how-to-win")
    expect(play.page.locator("#how-to-win li")).to_have_count(5)
    expect(play.page.locator("#how-to-win li").first).to_contain_text("in 100")


def test_a_blunder_is_taken_back_with_one_tap(regular):
    games = map(careless, range(4, 40))
    game = next(game for game in games if seasons.why(game, "draw").cost >= BLUNDER)
    play = PlayPage(regular.store(saved(game)))
    play.dialog("Settings").get_by_label("Warn me of blunders").check()
    play.close_dialog()
    play.table.click("stock")
    play.press("Take it back")
    play.shows(game)


@pytest.mark.parametrize("size", [(390, 600), (320, 700)], ids=str)
def test_the_left_hand_has_the_stock_on_the_left_and_the_clock_runs(rig, size):  # noqa: F811
    table = rig(careless(9), viewport=dict(zip(("width", "height"), size, strict=True)))
    clock = table.root.get_by_role("timer")
    assert (table.point("stock")[0] > size[0] / 2, clock.is_visible()) == (True, False)
    table.page.evaluate("table.setLook({leftHand: true, clock: true})")
    assert table.point("stock")[0] < size[0] / 3
    table.click("stock")
    table.at_move(10)
    expect(clock).not_to_have_text("0:00")
