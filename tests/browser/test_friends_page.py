"""The page for a linked game. Every attempt on the network aims at a listener of the test's."""

import socket

import pytest
from playwright.sync_api import expect

from seasons.card_game.links import packed
from seasons.card_game.playing import DealtGame
from tests.browser.table_driver import TableDriver
from tests.browser.visitor import PHONE
from tests.card_games import GOLF, changed


def three_are_gone(table):
    return sum(len(table[name]) for name in "1234567") == 32


def test_a_friend_plays_on_a_phone(phone, site_url):
    rules = changed(GOLF, name="<b>Ann's</b> Golf", won=three_are_gone)
    game = DealtGame(rules, 617)
    phone.goto(site_url + rules.link(617))
    expect(phone.locator("h1")).to_have_text("<b>Ann's</b> Golf")
    expect(phone.locator("header")).to_contain_text("own game")
    phone.get_by_role("button", name="Show the code").tap()
    expect(phone.locator("#code")).to_contain_text("def three_are_gone(table):")
    phone.get_by_role("button", name="Close").tap()

    table = TableDriver(phone)
    ways = [table.tap, lambda card: table.touch_drag(card, "waste")]
    while not game.won:
        source, target = game.options()[0][0]
        if source == "stock":
            table.tap("stock")
        elif ways:
            ways.pop()(game.table[source][-1])
        else:
            phone.reload()
            table.at_move(len(game.moves))
            phone.keyboard.press(source)
            expect(table.voice).to_contain_text("waste")
            phone.keyboard.press("w")
        game.play(source, target)
        table.at_move(len(game.moves))
        assert table.cards() == {k: list(v) for k, v in game.table.items() if v and k != "stock"}
    expect(phone.locator(".seasons-wreath-card")).to_have_count(52)
    phone.get_by_role("button", name="Undo").tap()
    table.at_move(len(game.moves) - 1)
    for box in phone.locator(".seasons-place").evaluate_all(
        "all => all.map(one => one.getBoundingClientRect().toJSON())"
    ):
        assert 0 <= box["left"] < box["right"] - 44 < box["right"] <= 360


# Each attempt that works adds its name to an error, which the table then shows.
PROBE = """
import js

reached = ["control"]

def request(address):
    asked = js.XMLHttpRequest.new()
    asked.open("GET", address, False)
    asked.send()

for name, attempt in {
    "network": lambda: request("http://HOST/"),
    "site": lambda: request("SITEicon.svg"),
    "storage": lambda: js.localStorage.length,
    "database": lambda: js.indexedDB.open("seasons"),
    "page": lambda: js.document.title,
    "origin": lambda: 1 / (js.origin != "null"),
}.items():
    try:
        attempt()
        reached.append(name)
    except Exception:
        pass

def deal(deck):
    return {"stock": deck, "waste": ()}

def may_move(table, source, target):
    if source == "waste":
        raise ValueError("reached " + " ".join(reached) + " <img src=x>")
    return True

def won(table):
    return len(table["waste"]) == 2 and sum(__import__("itertools").count())
"""
LIE = """
import json
honest = json.dumps
json.dumps = lambda reply: honest(reply).replace('"cards": []', '"cards": ' + honest(["AS"] * 999))
"""


def test_a_linked_game_reaches_nothing_and_cannot_hang_the_page(visit, site_url):
    visitor = visit(site_url, **PHONE)
    visitor.tolerate("Content.Security.Policy|outside request|Failed to load")
    page = visitor.new_page()
    # The page's patience is shortened only once the game has started.
    hurry = "{ const real = setTimeout; setTimeout = (f, ms) => real(f, Math.min(ms, 999)); } 0"
    with socket.create_server(("127.0.0.1", 0)) as listener:
        code = PROBE.replace("HOST", f"127.0.0.1:{listener.getsockname()[1]}")
        game = {
            "name": "Probe",
            "layout": ["stock waste"],
            "faceDown": ["stock"],
            "deal": "1",
            "functions": {name: name for name in ("deal", "may_move", "won")},
            "code": code.replace("SITE", site_url),
        }
        page.goto(f"{site_url}friend/#game={packed(game)}")
        table = TableDriver(page)
        table.tap("stock")
        expect(table.message).to_contain_text("reached control <img src=x>")
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()

    page.evaluate(hurry)
    table.tap("stock")  # One endless call into C, which Python itself cannot stop.
    expect(page.locator("#status")).to_contain_text("stopped")
    expect(page.locator("iframe")).to_have_count(0)
    page.get_by_role("button", name="Show the code").tap()
    expect(page.locator("#code")).to_contain_text("itertools")

    game["code"] += LIE
    page.goto(f"{site_url}friend/#game={packed(game)}")
    expect(page.locator("#status")).to_contain_text("should not")

    page.goto(f"{site_url}friend/#game={packed(game)[:-9]}")
    expect(page.locator("#status")).to_contain_text("cut short")
