import os

import pytest
from playwright.sync_api import expect

from tests.browser.play_page import WINNABLE_DEAL, PlayPage, game_after, winning_moves
from tools.browsers import firefox, firefox_path


@pytest.fixture(scope="module")
def browser():
    if firefox_path() is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("Please install Firefox (apt install firefox-esr), or set FIREFOX to its path.")
    with firefox() as running:
        yield running


def test_a_whole_game_in_firefox(visit, site_url):
    play = PlayPage(visit(site_url), f"#deal={WINNABLE_DEAL}")
    assert "Firefox" in play.page.evaluate("navigator.userAgent")
    moves = winning_moves()
    play.press("Hint")
    expect(play.table.arrow).to_be_visible()
    play.table.play(*moves[:20])
    play.wait_until_installed()
    play.reload()
    play.shows(game_after(*moves[:20]))
    play.table.play(*moves[20:])
    expect(play.table.message).to_contain_text("You won")
    assert play.statistics()["Four Seasons"]["Won"] == "1"
