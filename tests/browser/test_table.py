"""The card table, in Chromium, on a bare page."""

import pytest
from playwright.sync_api import expect

from lite.build.cache import NODE_MODULES
from seasons import Game, Rules
from tests.browser.table_driver import laid_out
from tests.browser.table_monkey import let_loose
from tests.browser.table_rig import rig as rig
from tests.browser.visitor import PHONE
from tests.games import dead_end, nearly_won, stacked, with_a_run

AXE = NODE_MODULES / "axe-core" / "axe.min.js"


def keys(table, text):
    for key in text.split():
        table.page.keyboard.press(key)
        table.idle()


def long_pile():
    """Twenty cards on pile 1, and ten on the waste."""
    run = "KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AD KD QD JD TD 9D 8D 7D".split()  # noqa: SIM905
    game = stacked(" ".join(["AC", *run]))
    game.play(*(f"{card}-1" for card in run[1:5]))
    game.play(*(move for card in run[5:] for move in ("draw", f"{card}-1")), *["draw"] * 10)
    return game


def test_tap_a_card_see_its_places_and_tap_one(rig):
    table = rig(with_a_run(), **PHONE)
    table.tap("KD")
    assert table.targets() == ["2", "3"]
    table.tap("3")
    table.at_move(3)
    assert (table.game.moves[-1], table.targets()) == ("KD-3", [])


def test_a_double_tap_sends_a_card_up_and_one_tap_does_not(rig):
    table = rig(Game(1))
    table.click("JC")
    keys(table, "Escape")
    assert table.game.moves == ()
    table.page.wait_for_timeout(500)
    table.page.mouse.dblclick(*table.point("JC"))
    table.at_move(1)
    assert table.game.moves == ("JC-F",)


@pytest.mark.parametrize("gesture", ["drag", "touch_drag"])
def test_a_run_is_dragged_in_one_gesture_and_undone_in_one(rig, gesture):
    table = rig(with_a_run(), **PHONE if gesture == "touch_drag" else {})
    getattr(table, gesture)("9H", "4")
    table.at_move(7)
    assert table.cards()["4"] == ["TS", "9H", "8H", "7H"]
    keys(table, "u")
    table.at_move(2)


def test_a_tap_on_a_button_counts_just_after_a_card_is_flicked(rig):
    table = rig(Game(1), **PHONE)
    table.presenter.handle({"type": "hint"})
    table.catch_up()
    closer = table.root.get_by_role("button", name="Close")
    expect(closer).to_be_visible()
    table.touch_drag("7H", "1")
    closer.tap()
    expect(closer).to_be_hidden()


def test_a_refused_drop_says_why_and_the_card_goes_home(rig):
    table = rig(Game(1))
    home = table.point("7H")
    table.drag("7H", "2")
    expect(table.message).to_contain_text("7H cannot go on 9H: a pile builds down by one")
    expect(table.voice).to_contain_text("7 of hearts cannot go on 9 of hearts")
    assert table.point("7H") == home


def test_a_tap_that_cannot_move_a_card_says_why_and_the_next_card_clears_it(rig):
    table = rig(Game(1))
    table.click("7H")
    expect(table.message).to_contain_text("7H has nowhere to go: it fits on no pile")
    expect(table.voice).to_contain_text("its foundation needs jack of hearts next")
    keys(table, "Escape")
    table.click("JC")
    expect(table.message).not_to_contain_text("nowhere")
    assert table.targets() == ["C"]


def test_a_tap_on_another_movable_card_gives_the_refusal_and_picks_that_card_up(rig):
    table = rig(Game(2))
    table.click("4C")
    table.click("3C")
    table.idle()
    expect(table.message).to_contain_text("4C cannot go on 3C")
    assert table.targets() == ["4"]


def test_keys_work_anywhere_on_a_page_but_in_fields_and_dialogs(rig):
    table = rig(Game(1))
    extras = "<button>Mine</button><input><dialog><button>Inside</button></dialog>"
    table.page.evaluate("html => document.body.insertAdjacentHTML('beforeend', html)", extras)
    table.page.evaluate("table.hearKeysEverywhere()")
    table.page.get_by_role("button", name="Mine").press("d")
    table.at_move(1)
    table.page.get_by_role("textbox").press("d")
    expect(table.page.get_by_role("textbox")).to_have_value("d")
    table.page.evaluate("document.querySelector('dialog').showModal()")
    keys(table, "d Escape")
    table.place("stock").press("d")
    table.at_move(2)


def test_a_draw_lies_face_down_until_python_answers(rig):
    table = rig(Game(1, Rules(draw=3)))
    coming = table.root.locator(".seasons-coming")
    table.page.evaluate("lag = 1500")
    table.click("stock")
    expect(coming).to_be_visible()
    table.at_move(1)
    expect(coming).to_be_hidden()
    assert table.cards() == laid_out(table.game.position)


def test_sound_is_off_until_it_is_asked_for(rig):
    table = rig(Game(1))
    table.page.evaluate(
        "() => { window.notes = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop"
        " = () => notes++; }"
    )
    keys(table, "Tab d")
    assert table.page.evaluate("notes") == 0
    table.page.evaluate("lag = 300, table.setLook({ sound: true })")
    keys(table, "d")
    assert table.page.evaluate("notes") > 0


def test_a_drop_shows_before_python_answers(rig):
    table = rig(Game(1))
    table.page.evaluate("lag = 1e6")
    table.drag("JC", "C")
    assert (table.cards()["C"], table.game.moves) == (["JC"], ())
    expect(table.message).to_contain_text("has not answered")
    assert table.cards() == laid_out(table.game.position)


def test_quick_taps_on_the_stock_all_count(rig):
    table = rig(Game(1))
    table.page.evaluate("lag = 100")
    table.page.mouse.click(*table.point("stock"), click_count=5)
    table.at_move(5)


def test_the_keyboard_plays_and_a_screen_reader_hears_it(rig):
    table = rig(with_a_run())
    keys(table, "Tab")
    expect(table.page.get_by_role("button", name="Stock: 46 cards")).to_be_focused()
    keys(table, "ArrowRight ArrowRight ArrowUp ArrowUp")
    expect(table.page.get_by_role("button", name="Pile 1: 7 of hearts, top of 3")).to_be_focused()
    keys(table, "Enter Enter Enter")
    expect(table.voice).to_contain_text("Picked up the 9 of hearts and 2 more. It can go to")
    keys(table, "4 d")
    expect(table.voice).to_have_text("Drew the 2 of clubs. 45 left.")
    keys(table, "w f")
    expect(table.voice).to_contain_text("Moved the 2 of clubs to the clubs foundation.")
    keys(table, "Control+z Control+z r")
    assert table.game.moves[-2:] == ("7H-4", "draw")
    keys(table, "?")
    expect(table.page.get_by_role("dialog", name="Keys")).to_contain_text("Draw, or redeal")


def test_a_screen_readers_click_plays(rig):
    table = rig(Game(1))
    for key in ("3", "C"):
        table.place(key).evaluate("button => button.click()")
    table.at_move(1)


def test_a_touch_stops_auto_play_and_does_nothing_else(rig):
    table = rig(Game(1))
    keys(table, "Tab a")
    expect(table.root).not_to_have_attribute("data-moves", "0")
    table.page.evaluate("lag = 300")
    table.click("1")
    expect(table.root.get_by_role("button", name="Auto-play")).to_be_enabled()
    assert not table.presenter.state()["playing"]
    assert table.root.locator("[data-selected]").count() == 0


def test_a_win_shows_its_moves_time_and_streak_until_it_is_undone(rig):
    table = rig(nearly_won(), reduced_motion="no-preference")
    table.page.evaluate("Object.assign(table, { seconds: 3847, streak: 3 })")
    table.root.get_by_role("button", name="Finish").click()
    expect(table.root.locator(".seasons-banner")).to_have_text("You won!")
    assert table.game.won
    figures = table.root.locator(".seasons-figure")
    expect(figures).to_have_text([f"{len(table.game.moves)} moves", "1:04:07 time", "3 streak"])
    expect(table.root.locator(".seasons-wreath-card")).to_have_count(52)
    table.place("stock").press("u")
    expect(table.root.locator(".seasons-wreath")).to_have_count(0)


def test_a_lost_game_offers_ways_out(rig):
    table = rig(dead_end())
    expect(table.message).to_contain_text("This game can no longer be won")
    expect(table.root.locator(".seasons-offer:visible")).to_contain_text(["Review", "Go back"])


@pytest.mark.parametrize(("motion", "slides"), [("no-preference", True), ("reduce", False)])
def test_cards_slide_unless_asked_not_to(rig, motion, slides):
    table = rig(Game(1), reduced_motion=motion)
    duration = table.card("JC").evaluate("card => getComputedStyle(card).transitionDuration")
    assert (duration != "0s") == slides


def test_four_colours(rig):
    table = rig(stacked("AC 2C 2D 2H 2S"))
    colours = "faces => new Set(faces.map(face => getComputedStyle(face).color)).size"
    assert table.root.locator(".seasons-face").evaluate_all(colours) == 2
    table.page.evaluate("table.setLook({ fourColours: true })")
    assert table.root.locator(".seasons-face").evaluate_all(colours) == 4


def test_long_piles_open_on_a_tap(rig):
    table = rig(long_pile(), **PHONE)
    for card, count in (("KC", 20), (table.game.position.waste[0], 10)):
        table.tap(card)
        expect(table.root.locator(".seasons-viewer-card")).to_have_count(count)
        table.root.get_by_role("button", name="Close").tap()
        expect(table.page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing(rig, theme):
    table = rig(long_pile(), color_scheme=theme)
    table.page.add_script_tag(path=AXE)
    for presses in ("Tab h", "1 l"):
        keys(table, presses)
        assert table.page.evaluate("async () => (await axe.run('main')).violations") == []


def test_a_hundred_tables_leave_no_listeners(rig):
    table = rig(Game(1))
    devtools = table.page.context.new_cdp_session(table.page)

    def after(count):
        table.page.evaluate(
            """async (count) => {
                for (let made = 0; made < count; made++) {
                    const other = new Table(document.querySelector("main"), () => {});
                    other.show(table.state);
                    other.act({ type: "draw" });
                    other.destroy();
                }
                await new Promise((done) => setTimeout(done, 500));
            }""",
            count,
        )
        devtools.send("HeapProfiler.collectGarbage")
        return devtools.send("Memory.getDOMCounters")

    first, last = after(1), after(100)
    assert last["jsEventListeners"] <= first["jsEventListeners"]
    assert last["nodes"] <= first["nodes"] + 100


@pytest.mark.parametrize(
    ("rules", "motion"), [("four-seasons", "no-preference"), ("czarina redeals=1", "reduce")]
)
def test_the_table_ends_equal_to_the_engine_whatever_a_monkey_does(rig, rules, motion):
    table = rig(Game(7, rules), reduced_motion=motion, viewport=PHONE["viewport"])
    assert let_loose(table, seed=len(rules), count=1000, buttons=".seasons-offer") > 10
    table.still()
    assert table.cards() == laid_out(table.game.position)
    for key, pile in laid_out(table.game.position).items():
        card, place = table.card(pile[-1]).bounding_box(), table.place(key).bounding_box()
        assert card["x"] + card["width"] == pytest.approx(place["x"] + place["width"], abs=1)
        assert card["y"] + card["height"] == pytest.approx(place["y"] + place["height"], abs=1)
