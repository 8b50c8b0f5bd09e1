"""Cards are checked by their pixels. The notebook's are in test_board_lite.py."""

import re

import pytest

from lite.build.bundle import BUNDLED
from seasons import Game
from seasons.drawing.position import image_tag, picture
from tests.browser.readable import assert_readable
from tools.contact_sheet.camera import LOOKS, photos
from tools.contact_sheet.hosts import HOSTS

TABLE_STYLE = "".join((BUNDLED / name).read_text("utf-8") for name in ("board.css", "plain.css"))


@pytest.mark.parametrize(
    ("host", "with_cards"),
    [("play", {"table", "help", "how-to-win"}), ("marking", {"feedback"})],
)
def test_the_cards_of_every_dialog_and_picture_can_be_read(visit, site_url, host, with_cards):
    page = visit(site_url, reduced_motion="reduce").new_page()
    assert_readable(page, HOSTS[host](page, site_url), with_cards)


@pytest.mark.parametrize("fault", ["rect { fill: #000 }", "g { color: #fff }"])
def test_a_style_that_spoils_cards_is_noticed_and_cannot_reach_into_an_image(visit, fault):
    page, position = visit("about:blank").new_page(), Game(1).position
    page.set_content(f"<style>{fault}</style>{picture(position)}{image_tag(position, '')}")
    scenes = [(tag, page.locator(f"body > {tag}")) for tag in ("svg", "img")]
    inline, image = photos(page, lambda: scenes, LOOKS["laptop-light"])
    assert (len(inline.unreadable()), len(image.ranks), image.unreadable()) == (6, 6, [])


def test_the_tables_styles_touch_nothing_outside_a_table_or_a_board(visit):
    names = set(re.findall(r"(?<=\.)seasons-[\w-]+", TABLE_STYLE)) - {
        "seasons-look",
        "seasons-board",
        "seasons-dialogs",
        "seasons-frame",
        "seasons-plain-board",
        "seasons-playback",
    }
    page, element = visit("about:blank").new_page(), f'<p class="{" ".join(names)}" data-text=a>'
    page.set_content(f"<div data-covered=down>{element}<button class='{' '.join(names)}'><svg>")
    styles = """() => [...document.querySelectorAll("html, body, body *")].map((one) => {
        const style = getComputedStyle(one);
        return [...style].map((name) => style.getPropertyValue(name)).join();
    })"""
    before = page.evaluate(styles)
    page.add_style_tag(content=TABLE_STYLE)
    assert page.evaluate(styles) == before
