"""The daily deals and their calendar."""

import json
from datetime import date

from playwright.sync_api import expect

import seasons
from seasons.engine.deals import daily_deal
from seasons.formats.links import to_link
from tests.browser.play_page import PlayPage, game_after, holding, saved

TODAY = date(2027, 3, 2)


def deal_of(month, day):
    return daily_deal(date(2027, month, day))


def won_with_version_1(deal):
    result = {"version": 1, "rules": "four-seasons", "title": "Four Seasons", "deal": str(deal)}
    result |= {"started": 1, "won": True, "helped": False}
    return {f"seasons.result.four-seasons.{deal}": json.dumps(result)}


def test_the_calendar_keeps_each_win_and_goes_by_the_players_date(visit, site_url):
    number = daily_deal(TODAY)
    *before, last = moves = seasons.solve(seasons.Game(number)).moves
    items = saved(game_after(*before, deal=number), daily=str(TODAY))
    for deal in deal_of(2, 26), deal_of(2, 28), deal_of(3, 1):
        items |= won_with_version_1(deal)
    options = {"timezone_id": "Pacific/Auckland", "permissions": ["clipboard-read"]}
    visitor = visit(site_url, reduced_motion="reduce", **options, **holding(site_url, items))
    visitor.context.clock.set_fixed_time("2027-03-01T20:00:00Z")
    visitor.context.add_init_script("delete Navigator.prototype.share")

    def streaks():
        figures = play.calendar().locator("dd").all_text_contents()
        play.close_dialog()
        return figures

    play = PlayPage(visitor, "#daily")
    play.shows(game_after(*before, deal=number))
    assert streaks() == ["2", "2", "3"]  # Today is not over.
    play.press("New deal")
    play.table.at_move(0)
    play.calendar().locator(".foot .primary").click()
    play.table.at_move(len(before))
    play.press("New deal")
    play.table.at_move(0)
    play.follow(f"#game={to_link(seasons.Game(number))}")  # A friend's link is the daily too.
    play.shows(game_after(*before, deal=number))
    play.table.play(last)
    expect(play.page.locator("#open-calendar")).to_have_attribute("data-badge", "3")
    expect(play.notice).to_contain_text("daily deal of 2 March 2027! That makes 3 days in a row")

    play.menu("Restart")
    play.table.at_move(0)
    expect(play.page.get_by_role("button", name="Share it")).to_be_hidden()
    assert streaks() == ["3", "3", "4"]
    for count in len(moves), len(before):  # The restart is undone, and then the winning move.
        play.press("Undo")
        play.table.at_move(count)
    play.press("New deal")
    play.table.idle()
    play.page.evaluate("localStorage.removeItem('seasons.kept.a')")  # As if it were deleted.
    assert streaks() == ["3", "3", "4"]
    calendar = play.calendar()
    expect(calendar.get_by_role("button", name="3 March 2027", exact=True)).to_be_disabled()
    play.press("Share")
    expect(calendar.get_by_role("status")).to_contain_text("Copied")
    assert play.page.evaluate("navigator.clipboard.readText()").endswith(
        f" Four Seasons, 2 March 2027: won in {len(moves)} moves, without help. "
        f"3 days in a row. {site_url}#daily=2027-03-02"
    )

    play.press("Earlier month")
    assert calendar.locator("[data-result=won]").all_text_contents() == ["26", "28"]
    play.press("27 February 2027: not played yet")
    play.press("Play this deal")
    play.shows(seasons.Game(deal_of(2, 27)))
    play.table.play("draw")
    play.follow("#daily=2027-01-05")
    play.shows(seasons.Game(deal_of(1, 5)))
    expect(play.dialog("Your games")).to_contain_text("Daily deal of 27 February 2027")
    play.close_dialog()
    play.follow("#daily=soon")
    expect(play.notice).to_contain_text("is not a date")

    play.follow("#daily=2027-03-02")
    play.shows(seasons.Game(number))
    visitor.context.clock.set_fixed_time("2027-03-03T20:00:00Z")  # Two days on, with no reload.
    play.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(play.page.locator("#open-calendar")).to_have_attribute("data-badge", "")
    expect(play.calendar().get_by_role("status")).to_contain_text("Today: not played yet. A ")
    play.press("Play this deal")
    play.shows(seasons.Game(deal_of(3, 4)))
    play.table.play("draw")
    play.calendar()
    play.press("Play on")
    play.shows(game_after("draw", deal=deal_of(3, 4)))

    *theirs, last = seasons.solve(seasons.Game(deal_of(3, 3))).moves
    play.follow(f"#game={to_link(game_after(*theirs, deal=deal_of(3, 3)))}")
    play.table.play(last)
    expect(play.notice).to_contain_text("it does not win the day")
    play.press("Play from the start")
    play.shows(seasons.Game(deal_of(3, 3)))
