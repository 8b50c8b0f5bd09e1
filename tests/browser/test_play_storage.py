"""Coming back: saved games, two tabs, statistics, and storage that lets the player down."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import seasons
from tests.browser.play_page import (
    WINNABLE_DEAL,
    PlayPage,
    game_after,
    holding,
    saved,
    winning_moves,
)

SAMPLES = Path(__file__).parent / "samples"
FILL_UP = """() => {
    for (let size = 1 << 20, n = 0; size; ) {
        try { localStorage.setItem(`x${n++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


def figures(play):
    return list(play.statistics()["Four Seasons"].values())


def test_what_version_1_stored_and_exported_still_reads(visit, site_url):
    items = json.loads((SAMPLES / "storage-1.json").read_text())
    items = {key: json.dumps(value) for key, value in items.items()}
    play = PlayPage(visit(site_url, **holding(site_url, items)))
    play.shows(game_after("draw", "draw", deal=617))
    expect(play.notice).to_be_hidden()
    expect(play.table.root).to_have_attribute("data-theme", "dark")
    assert figures(play) == ["2", "1", "50%", "1", "1", "1"]

    def import_file(content, outcome):
        dialog = play.dialog("Statistics")
        play.choose_file(lambda: play.press("Import"), "statistics.json", content)
        expect(dialog.get_by_role("status")).to_contain_text(outcome)
        play.close_dialog()

    sample = (SAMPLES / "statistics-1.json").read_text()
    import_file(sample.replace("false}\n", "0}\n").encode(), "damaged at game 5")
    import_file(sample.replace('"version": 1', '"version": 2').encode(), "newer version")
    import_file(b"Deal: 617", "not a file of Seasons statistics")
    assert figures(play)[0] == "2"
    import_file(sample.encode("utf-8-sig"), "Added 4 games; 1 had")
    import_file(sample.encode("utf-16"), "Added 0 games; 5 had")
    assert figures(play) == ["5", "3", "60%", "2", "1", "2"]
    assert play.statistics()["Czarina"]["Won"] == "1"

    play.dialog("Statistics")
    exported = json.loads(play.downloaded(lambda: play.press("Export")))
    play.close_dialog()
    assert len(exported["results"]) == 6
    import_file(json.dumps(exported).encode(), "Added 0 games; 6 had")
    play.press("New deal")  # Leaving a game unfinished ends the streak.
    play.table.at_move(0)
    assert figures(play)[4] == "0"


@pytest.mark.parametrize("aid", ["hint", "undo", "second attempt"])
def test_a_win_with_help_is_told_apart_even_after_a_reload(visit, site_url, aid):
    *before, last = winning_moves()
    items = saved(game_after(*before))
    if aid == "second attempt":
        lost = {"rules": "four-seasons", "title": "Four Seasons", "deal": str(WINNABLE_DEAL)}
        lost |= {"version": 1, "started": 1, "won": False, "helped": False}
        items[f"seasons.result.four-seasons.{WINNABLE_DEAL}"] = json.dumps(lost)
    play = PlayPage(visit(site_url, **holding(site_url, items)))
    if aid == "hint":
        play.press("Hint")
        expect(play.table.arrow).to_be_visible()
        play.reload()
    elif aid == "undo":
        play.press("Undo")
        play.table.at_move(len(before) - 1)
        play.table.play(before[-1])
    play.table.play(last)
    assert figures(play) == ["1", "1", "100%", "0", "1", "1"]


def test_two_tabs_lose_nothing_of_each_others(visit, site_url):
    visitor = visit(site_url)
    one = PlayPage(visitor, "#deal=617")
    one.table.play("draw")
    two = PlayPage(visitor)
    two.table.play("draw")
    one.shows(game_after("draw", "draw", deal=617))

    two.page.goto(f"{site_url}#deal=12")
    two.shows(seasons.Game(12))
    two.table.play("draw")
    one.table.play("draw")
    two.reload()
    two.shows(game_after("draw", deal=12))
    one.shows(game_after("draw", "draw", "draw", deal=617))
    assert figures(one)[0] == figures(two)[0] == "2"


def test_when_two_tabs_move_at_once_both_lines_are_kept(visit, site_url):
    play = PlayPage(visit(site_url, **holding(site_url, saved(game_after("draw")))))
    theirs = game_after("draw", "draw", "draw")
    # A page gets no event for its own write, just as if the other tab's were still on its way.
    play.page.evaluate("(items) => Object.assign(localStorage, items)", saved(theirs))
    play.table.play("draw")
    games = play.dialog("Your games")
    expect(games.locator("li")).to_contain_text(["2 moves", "3 moves"])
    games.get_by_text("3 moves").click()
    play.shows(theirs)


def test_many_new_deals_do_not_push_out_an_unfinished_game(visit, site_url):
    items = {}
    for n in range(60):
        items |= saved(seasons.Game(n + 10), f"n{n}", untouched=True, played=5000 + n)
    play = PlayPage(visit(site_url, **holding(site_url, items | saved(game_after("draw")))))
    play.press("New deal")
    play.table.at_move(0)
    assert sum(key.startswith("seasons.game.") for key in play.storage()) == 50
    play.dialog("Your games").get_by_text("1 move").click()
    play.shows(game_after("draw"))


def test_unreadable_data_is_set_aside_and_newer_data_left_alone(visit, site_url):
    illegal = {"record": "Deal: 617\nMoves: redeal", "gestures": [], "helped": []}
    damaged = {
        "seasons.game.a": saved(game_after(), kept=illegal)["seasons.game.a"],
        "seasons.game.b": '{"version": 1, "id": "b", "mov',
        "seasons.game.c": saved(game_after(), "c", played=1e300)["seasons.game.c"],
        "seasons.settings": "null",
        "seasons.result.four-seasons.617": '{"version": 1, "won": "yes"}',
    }
    newer = {"seasons.result.four-seasons.12": '{"version": 2, "score": 7}'}
    play = PlayPage(visit(site_url, **holding(site_url, saved(game_after()) | damaged | newer)))
    expect(play.notice).to_contain_text("set aside")
    play.table.play("draw")
    for deal in (617, 12):
        play.page.goto(f"{site_url}#deal={deal}")
        play.shows(seasons.Game(deal))
        play.table.play("draw")
    assert figures(play)[0] == "3"

    stored = play.storage()
    aside = [text for key, text in stored.items() if key.startswith("seasons.unreadable.")]
    assert sorted(aside) == sorted(damaged.values())
    assert newer.items() <= stored.items()
    for text in "newer version", "has been kept":
        expect(play.notice).to_contain_text(text)
        play.press("Dismiss")
    rescued = json.loads(play.downloaded(lambda: play.press("Download it")))
    assert set(damaged.values()) <= set(rescued.values())


def test_full_storage_gives_a_notice_and_overwrites_nothing_unreadable(visit, site_url):
    visitor = visit(site_url, **holding(site_url, {"seasons.current": "garbage" * 100}))
    visitor.context.add_init_script(f"({FILL_UP})()")
    play = PlayPage(visitor, "#deal=617")
    play.table.play("draw")
    expect(play.notice).to_contain_text("storage is full")
    assert figures(play)[0] == "1"
    assert play.storage()["seasons.current"] == "garbage" * 100


def test_forbidden_storage_gives_a_notice_and_a_game_that_outlives_its_worker(visit, site_url):
    visitor = visit(site_url)
    visitor.context.add_init_script(
        """Object.defineProperty(window, "localStorage", {
            get() { throw new DOMException("denied", "SecurityError"); },
        })"""
    )
    play = PlayPage(visitor, "#deal=617")
    expect(play.notice).to_contain_text("does not let the page save")
    play.table.play("draw", "draw")
    visitor.tolerate("out of memory")
    play.page.workers[0].evaluate("setTimeout(() => { throw new Error('out of memory'); })")
    expect(play.page.get_by_role("alert")).to_contain_text("The game stopped")
    play.press("Try again")
    play.ready()
    play.table.play("draw")
    play.shows(game_after("draw", "draw", "draw", deal=617))
