"""Coming back: saved games, two tabs, statistics, and storage that lets the player down."""

import json
import re

import pytest
from playwright.sync_api import expect

import seasons
from seasons.formats.links import to_link
from tests.browser.play_page import (
    HOLD_PYTHON,
    SAMPLES,
    WINNABLE_DEAL,
    PlayPage,
    game_after,
    saved,
    stored_sample,
    winning_moves,
)

FILL_UP = """() => {
    for (let size = 1 << 20, n = 0; size; ) {
        try { localStorage.setItem(`x${n++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


@pytest.mark.parametrize(
    ("release", "set_up"), [(1, []), (2, ["Guided deal", "Puzzle 3"])], ids=["357170c", "684e2c5"]
)
def test_all_that_a_release_left_in_the_browser_opens_whole(regular, release, set_up):
    """In each, a player began two games, won three, and left one more for a new deal."""
    items = stored_sample(f"release-{release}.json")
    play = PlayPage(regular.store(items))
    assert play.figures() == ["5", "3", "60%", "3", "0", "3"]
    names = [f"Deal {deal}" for deal in (617, 31, 13, 30)]
    names += [*set_up, "Daily deal of 20 December 2026", "Deal 12"]
    games = [game for game in map(json.loads, items.values()) if "kept" in game and game["moves"]]
    games.sort(key=lambda game: -game["played"])
    for name, game in zip(names, games, strict=True):
        play.dialog("Your games").get_by_text(name, exact=True).click()
        play.shows(seasons.loads(game["kept"]["record"]))
    expect(play.notice).not_to_contain_text("saved data")
    assert not [key for key in play.storage() if key.startswith("seasons.game.")]


def test_the_notes_practice_and_settings_of_release_3_open_whole(regular):
    # That release also gave an accuracy under rules for which the coach has no true chances.
    untrue = {"seasons.review.5.30": '{"accuracy": 89, "habits": {}, "version": 2}'}
    result = {"version": 1, "rules": "four-seasons piles=3", "title": "", "deal": "1", "started": 5}
    result |= {"won": False, "helped": False}
    untrue["seasons.result.four-seasons piles=3.1"] = json.dumps(result)
    play = PlayPage(regular.store(stored_sample("release-3.json") | untrue))
    play.shows(game_after("draw", "draw", deal=617))
    expect(play.dialog("Statistics")).to_contain_text("Your accuracy was 59%")
    play.close_dialog()
    expect(play.dialog("Settings").get_by_label("One tap")).to_be_checked()
    play.close_dialog()
    expect(play.analysis("Moves")).to_contain_text("Keeps the two in sight.")
    play.press("Close the analysis")
    expect(play.dialog("Practice").get_by_role("status")).to_contain_text("of your mistakes are")


def test_what_release_4_stored_and_exported_opens_whole(regular):
    play = PlayPage(regular.store(stored_sample("release-4.json")))
    play.shows(game_after("draw", deal=12))
    expect(play.dialog("Your games").locator("li")).to_contain_text(
        ["Deal 12", "someone else", "1 move", "with notes"]
    )
    play = PlayPage(regular.store({}))
    play.import_file((SAMPLES / "release-4-backup.json").read_bytes(), "4 saved games came")
    expect(play.dialog("Settings").get_by_label("Letter and number keys")).not_to_be_checked()


def test_what_version_2_stored_and_exported_still_reads(regular):
    play = PlayPage(regular.store(stored_sample("storage-2.json")))
    play.shows(game_after("draw", deal=617))
    expect(play.notice).to_be_hidden()
    play.import_file((SAMPLES / "backup-2.json").read_bytes(), "Added 1 game; 0 had")
    assert play.figures() == ["3", "2", "67%", "1", "2", "2"]
    stored = json.loads(play.export())["stored"]
    assert (stored["settings"]["speed"], stored["puzzle.12"]["solved"]) == ("fast", True)


def test_what_version_1_stored_and_exported_still_reads(regular):
    play = PlayPage(regular.store(stored_sample("storage-1.json")))
    play.shows(game_after("draw", "draw", deal=617))
    expect(play.notice).to_be_hidden()
    expect(play.table.root).to_have_attribute("data-theme", "dark")
    assert play.figures() == ["2", "1", "50%", "1", "1", "1"]

    sample = (SAMPLES / "statistics-1.json").read_text()
    play.import_file(sample.replace("false}\n", "0}\n").encode(), "damaged at game 5")
    play.import_file(sample.replace('"version": 1', '"version": 3').encode(), "newer version")
    play.import_file(sample[:200].encode(), "cut short")
    play.import_file(b"Deal: 617", "not a file of Seasons statistics")
    assert play.figures()[0] == "2"
    play.import_file(sample.encode("utf-8-sig"), "Added 4 games; 1 had")
    play.import_file(sample.encode("utf-16"), "Added 0 games; 5 had")
    assert play.figures() == ["5", "3", "60%", "2", "1", "2"]
    assert play.statistics()["Czarina"]["Won"] == "1"

    chart = play.dialog("Statistics").locator(".chart")
    expect(chart).to_contain_text("You won 60% of your last 5 games")
    assert chart.locator("circle.won").count() == 3
    play.close_dialog()

    exported = json.loads(play.export())
    assert len(exported["results"]) == 6
    play.import_file(json.dumps(exported).encode(), "Added 0 games; 6 had")
    play.press("New deal")  # Leaving a game unfinished ends the streak.
    play.table.at_move(0)
    assert play.figures()[4] == "0"
    play.dialog("Your games").get_by_text("Deal 617").click()
    play.table.at_move(2)
    play.menu("Redo")
    play.shows(game_after("draw", "draw", "draw", deal=617))


def test_a_backup_carries_everything_to_an_empty_browser(regular):
    *before, last = winning_moves()
    puzzle = {"seasons.puzzle.7": '{"version": 2, "solved": true, "tries": 2}'}
    play = PlayPage(regular.store(saved(game_after(*before)) | puzzle))
    play.table.play(last)
    play.follow("#deal=617")
    play.table.play("draw")
    play.dialog("Settings").get_by_label("Dark").check()
    play.close_dialog()
    figures, backup = play.figures(), play.export()
    assert figures == ["2", "1", "50%", "1", "1", "1"]

    # This browser has begun the deal that the other has won, and has failed at the puzzle.
    regular.store({"seasons.puzzle.7": '{"version": 2, "solved": false, "tries": 5}'})
    play = PlayPage(regular, f"#deal={WINNABLE_DEAL}")
    play.table.play("draw")
    play.follow("#deal=12")
    stored = play.storage()
    play.import_file(backup.replace('"dark"', '"<b>"').encode(), "damaged at “settings”")
    assert play.storage() == stored
    play.import_file(backup.encode(), "1 had been counted already. 2 saved games came too. Your")
    assert play.figures() == figures
    play.shows(game_after("draw", deal=617))
    expect(play.table.root).to_have_attribute("data-theme", "dark")
    assert json.loads(play.storage()["seasons.puzzle.7"]) == {
        "version": 2,
        "solved": True,
        "tries": 5,
    }
    expect(play.dialog("Your games").locator("li", has_text="Won")).to_have_count(1)


def test_a_backup_of_a_lifetime_and_one_past_the_limits(regular):
    def backup(count, padding=""):
        common = {"rules": "four-seasons", "title": f"Four Seasons{padding}", "left": False}
        results = [
            common
            | {"deal": str(n), "attempts": {n: n}, "moves": 150, "helpedAt": None}
            | {"wonAt": n if n % 2 else None}
            for n in range(1, count + 1)
        ]
        return json.dumps({"format": "Seasons statistics", "version": 2, "results": results})

    play = PlayPage(regular.store(saved(game_after())))
    play.import_file(backup(10_000).encode(), "Added 10,000 games")
    assert play.figures()[:3] == ["10000", "5000", "50%"]
    assert len(json.loads(play.export())["results"]) == 10_000
    play.import_file(b" " * 25_000_001, "over 25 MB")
    too_much_to_store = backup(1000, "x" * 4000).replace("four-seasons", "czarina")
    play.import_file(too_much_to_store.encode(), "Not all of it could be stored")
    play.table.play("draw")


def test_a_solution_seen_at_the_deal_is_help_for_any_later_attempt(regular):
    play = PlayPage(regular, f"#deal={WINNABLE_DEAL}")
    play.analysis("Plans")
    play.press("Show a solution")
    expect(play.table.arrow).to_be_visible()
    assert play.statistics() == {}
    *before, last = winning_moves()
    afresh = saved(game_after(*before), "b", started=play.page.evaluate("Date.now()"))
    play = PlayPage(regular.store(play.storage() | afresh))
    play.table.play(last)
    assert play.figures() == ["1", "1", "100%", "0", "1", "1"]


def test_the_browser_is_asked_to_keep_the_storage_once_there_is_a_move_in_it(regular):
    spy = "window.asked = 0; navigator.storage.persist = async () => Boolean(++asked)"
    play = PlayPage(regular, "#deal=617", spy)
    assert play.page.evaluate("asked") == 0
    play.table.play("draw", "draw")
    assert play.page.evaluate("asked") == 1


@pytest.mark.parametrize("aid", ["hint", "undo", "second attempt"])
def test_a_win_with_help_is_told_apart_even_after_a_reload(regular, aid):
    *before, last = winning_moves()
    items = saved(game_after(*before))
    if aid == "second attempt":
        lost = {"rules": "four-seasons", "title": "Four Seasons", "deal": str(WINNABLE_DEAL)}
        lost |= {"version": 1, "started": 1, "won": False, "helped": False}
        items[f"seasons.result.four-seasons.{WINNABLE_DEAL}"] = json.dumps(lost)
    play = PlayPage(regular.store(items))
    if aid == "hint":
        play.press("Hint")
        expect(play.table.arrow).to_be_visible()
        play.reload()
    elif aid == "undo":
        play.press("Undo")
        play.table.at_move(len(before) - 1)
        play.table.play(before[-1])
    play.table.play(last)
    assert play.figures() == ["1", "1", "100%", "0", "1", "1"]


def test_two_tabs_lose_nothing_of_each_others(regular):
    one = PlayPage(regular, "#deal=617")
    one.table.play("draw")
    two = PlayPage(regular)
    two.table.play("draw")
    one.shows(game_after("draw", "draw", deal=617))

    two.page.goto(f"{regular.url}#deal=12")
    two.shows(seasons.Game(12))
    two.table.play("draw")
    one.table.play("draw")
    two.reload()
    two.shows(game_after("draw", deal=12))
    one.shows(game_after("draw", "draw", "draw", deal=617))
    assert one.figures()[0] == two.figures()[0] == "2"


def test_when_two_tabs_move_at_once_both_lines_are_kept(regular):
    play = PlayPage(regular.store(saved(game_after("draw"))))
    theirs = game_after("draw", "draw", "draw")
    # A page gets no event for its own write, just as if the other tab's were still on its way.
    entry = json.loads(play.storage()["seasons.kept.a"]) | {"moves": 3, "played": 3000}
    entry["kept"]["record"] = seasons.dumps(theirs)
    play.page.evaluate("(text) => { localStorage['seasons.kept.a'] = text }", json.dumps(entry))
    play.table.play("draw")
    games = play.dialog("Your games")
    expect(games.locator("li")).to_contain_text(["2 moves", "3 moves"])
    games.get_by_text("3 moves").click()
    play.shows(theirs)


def test_a_move_on_its_way_survives_the_reopening_of_its_game(regular):
    play = PlayPage(regular.store(saved(game_after("draw"))))
    play.page.evaluate(HOLD_PYTHON)
    play.table.click("stock")
    play.dialog("Your games").get_by_text("On the table").click()
    play.page.evaluate("letGo()")
    assert play.game().moves == ("draw", "draw")
    assert json.loads(play.storage()["seasons.kept.a"])["moves"] == 2
    play.table.play("draw")
    assert sum(key.startswith("seasons.kept.") for key in play.storage()) == 1


def test_a_second_copy_of_the_site_inherits_version_1_and_then_keeps_to_itself(regular):
    theirs = stored_sample("storage-1.json") | {"seasons-home": "/class/8a/"}
    theirs |= {"seasons.puzzle.7": '{"version": 2, "solved": true, "unaided": true}'}
    play = PlayPage(regular.store(theirs))
    play.table.play("draw")
    play.shows(game_after("draw", "draw", "draw", deal=617))
    stored = json.loads(play.export())["stored"]
    assert (stored["settings"]["theme"], "puzzle.7" in stored) == ("dark", False)

    with play.page.expect_navigation():
        play.dialog("Settings").get_by_label("Language").select_option("fr")
    expect(play.page.locator("#hint")).to_have_text("Indice")
    assert theirs.items() < play.storage().items()


def test_two_thousand_games_are_kept_listed_narrowed_and_deleted(regular):
    won, czarina = game_after(*winning_moves()), game_after("draw", rules="czarina")
    theirs = {}
    for n in range(2000):
        game = won if n % 4 else czarina
        entry = json.loads(saved(game, f"n{n}", played=5000 + n)[f"seasons.game.n{n}"])
        theirs[f"game.n{n}"] = entry | {"version": 2, "seconds": 0, "rules": str(game.rules)}
    backup = {"format": "Seasons statistics", "version": 2, "results": [], "stored": theirs}
    mine = game_after("draw", deal=12)
    play = PlayPage(regular.store(saved(mine)))
    play.dialog("Your games")
    play.choose_file(lambda: play.press("Open a record"), "b.json", json.dumps(backup).encode())
    play.press("Import it")
    expect(play.notice).to_contain_text("2,000 saved games came too.")
    play.follow("#deal=617")
    expect(play.notice).to_contain_text("has been kept")
    play.table.play("draw")
    play.dialog("Share")
    play.page.go_back()
    play.shows(mine)
    expect(play.page.locator("dialog[open]")).to_have_count(0)

    games = play.dialog("Your games")
    count, rows = games.get_by_role("status"), games.locator("li")
    expect(count).to_have_text("2,002 games")
    play.press("Show more")
    expect(rows).to_have_count(100)
    games.get_by_role("radio", name="Unfinished").check()
    expect(count).to_have_text("502 games")
    games.get_by_label("Rules").select_option(label="Czarina")
    expect(count).to_have_text("500 games")
    rows.first.get_by_role("button", name="Delete").click()
    rows.first.get_by_role("button", name="Undo").click()
    expect(count).to_have_text("500 games")
    rows.first.get_by_role("button", name="Delete").dblclick()
    expect(count).to_have_text("499 games")


def test_with_storage_full_no_game_goes_and_nothing_played_is_lost(regular):
    won = game_after(*winning_moves())
    items = {}
    for name in "xyz":
        items |= saved(won, name, started=ord(name))
    play = PlayPage(regular.store(items), "#deal=617")
    games = {key: text for key, text in play.storage().items() if '"won":true' in text}
    play.page.evaluate("localStorage.removeItem('seasons-table')")
    play.page.evaluate(FILL_UP)
    play.table.play("draw", "draw")
    play.analysis("Moves")
    play.press("Comment")
    play.page.keyboard.insert_text("Typed with no room.")
    expect(play.table.message).to_have_text("Typed with no room.")
    play.follow(f"#game={to_link(game_after('draw', deal=12))}")
    expect(play.notice).to_contain_text("has been kept")
    assert "Typed with no room." in play.downloaded(lambda: play.press("Back up"))
    play.press("Go back to it")
    play.shows(game_after("draw", "draw", deal=617))
    expect(play.unsaved).to_be_visible()
    assert len(games) == 3
    assert games.items() <= play.storage().items()

    with play.page.expect_event("dialog") as asked:
        play.page.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()

    for language, hint in ("fr", "Indice"), ("", "Hint"):
        play.page.click("#open-menu")
        play.page.click("#menu [data-opens=settings]")
        with play.page.expect_navigation():
            play.page.select_option("#language", language)
        play.ready()
        expect(play.page.locator("#hint")).to_have_text(hint)
        play.shows(game_after("draw", "draw", deal=617))
        expect(play.unsaved).to_be_visible()

    rows = play.dialog("Your games").locator("li", has_text="Won")
    for _ in games:
        rows.first.get_by_role("button", name="Delete").click()
    expect(play.unsaved).to_be_hidden()
    play.page.close()
    play = PlayPage(regular)
    expect(play.analysis("Moves")).to_contain_text("Typed with no room.")


def test_your_own_earlier_record_and_a_friends_game_are_known_again(regular):
    *before, last = winning_moves()
    earlier = seasons.Tree(game_after(*before[:-1]))
    earlier.root.comment = "My own note."
    play = PlayPage(regular.store(saved(game_after(*before), seconds=300)))
    play.follow(f"#game={to_link(earlier.game)}")
    play.reload()
    play.dialog("Your games")
    play.choose_file(lambda: play.press("Open a record"), "a.txt", seasons.dumps(earlier).encode())
    expect(play.notice).to_have_text(re.compile(r"has notes\. The game you were playing"))
    play.dialog("Your games").get_by_text(f"{len(before)} moves").click()
    play.table.at_move(len(before))
    play.table.play(last)
    figures = play.statistics()["Four Seasons"]
    assert (figures["Won without help"], figures["Best time"][:2]) == ("1", "5:")

    for _ in range(2):
        play.follow(f"#game={to_link(game_after('draw', deal=12))}")
        play.follow("#deal=1")
    expect(play.dialog("Your games").locator("li", has_text="Deal 12")).to_contain_text(
        "someone else"
    )


def test_unreadable_data_is_set_aside_and_newer_data_left_alone(regular):
    illegal = {"record": "Deal: 617\nMoves: redeal", "gestures": [], "helped": []}
    damaged = {
        "seasons.game.a": saved(game_after(), kept=illegal)["seasons.game.a"],
        "seasons.game.b": '{"version": 1, "id": "b", "mov',
        "seasons.game.c": saved(game_after(), "c", played=1e300)["seasons.game.c"],
        "seasons.settings": "null",
        "seasons.result.four-seasons.617": '{"version": 1, "won": "yes"}',
    }
    newer = {"seasons.result.four-seasons.12": '{"version": 3, "score": 7}'}
    play = PlayPage(regular.store(saved(game_after()) | damaged | newer))
    play.table.play("draw")
    for deal in (617, 12):
        play.page.goto(f"{regular.url}#deal={deal}")
        play.shows(seasons.Game(deal))
        expect(play.notice).to_contain_text("has been kept")
        play.table.play("draw")
    assert play.figures()[0] == "3"

    stored = play.storage()
    aside = [text for key, text in stored.items() if key.startswith("seasons.unreadable.")]
    [copy] = set(aside) - set(damaged.values())  # The illegal game was read before it was refused.
    assert (len(aside), json.loads(copy)["kept"]) == (len(damaged), illegal)
    assert newer.items() <= stored.items()
    expect(play.notice).to_contain_text("newer version")
    play.press("Dismiss")
    expect(play.notice).to_contain_text("set aside")
    rescued = json.loads(play.downloaded(lambda: play.press("Download it")))
    assert set(aside) <= set(rescued.values())


def test_full_storage_gives_a_notice_and_overwrites_nothing_unreadable(regular):
    regular.store({"seasons.current": "garbage" * 100})
    play = PlayPage(regular, "#deal=617", f"({FILL_UP})()")
    play.table.play("draw")
    expect(play.unsaved).to_contain_text("storage is full")
    assert play.figures()[0] == "1"
    assert play.page.evaluate("localStorage['seasons.current']") == "garbage" * 100

    play.page.evaluate("localStorage.removeItem('x0')")
    expect(play.unsaved).to_be_hidden()
    assert play.page.evaluate("'seasons.result.four-seasons.617' in localStorage")


def test_forbidden_storage_gives_a_notice_and_a_game_that_outlives_its_worker(regular):
    forbid = """Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("denied", "SecurityError"); },
    })"""
    play = PlayPage(regular, "#deal=617", forbid)
    expect(play.unsaved).to_contain_text("does not let the page save")
    play.table.play("draw", "draw")
    regular.tolerate("out of memory")
    play.page.workers[0].evaluate("setTimeout(() => { throw new Error('out of memory'); })")
    expect(play.page.locator("#failure")).to_contain_text("The game stopped")
    play.press("Try again")
    play.ready()
    play.table.play("draw")
    play.shows(game_after("draw", "draw", "draw", deal=617))
