"""Python writes a link, and the page's own reader, run by Node.js, reads it."""

import json
import linecache
import subprocess
import zlib
from base64 import urlsafe_b64encode
from pathlib import Path
from random import Random

import pytest

from seasons import SeasonsError
from seasons.card_game.links import LONGEST_LINK, link_text, packed, rules_in
from seasons.card_game.playing import MOST_MOVES, tally
from seasons.card_game.referee import Referee, moves_to_try
from tests.card_games import BLACK_HOLE, FOUR_SEASONS, GOLF, changed, one_move_game

READER = Path(__file__).resolve().parents[2] / "lite" / "friend" / "link.js"
READ_ALL = """
    import { readFileSync } from "node:fs";
    const { source, texts } = JSON.parse(readFileSync(0, "utf8"));
    const { readLink } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
    const read = (text) => readLink(`#game=${text}`).catch((error) => error.message);
    console.log(JSON.stringify(await Promise.all(texts.map(read))));
"""
# Never change this: it is a link that somebody has sent.
GOLF_617 = (
    "1.eNplUslqwzAQ%5FZWpLnZAKThOHBD41oVCD4X2Zpui2HIJsaUgy01DyL9XI3lJqQ0jMct782Z0IZK3gjDyrJqaUNLw"
    "s-oNYRmJYAUxrGEDCWxtpDOqPMCJd0aQgpKal-JBnSSmuhA6K8Ebi5VEWFD3sjR7JTvCLmPEHZS0%5FPzZqm%5Fkna6U"
    "nJRFc%5FZKSakqDL-9vD6-QwpZEAUUghWaGM0azQZNgmYbFLnEvxI1IEtYifKwYLkE-xm-a4RFueTECcgJA4xn8YbFSU"
    "Eh9xpmf8KKq6-tlYa9hf2hgKOydxCyb4XmRoSuvZFlYsowsbB8DssVM8u0LXyeFqbX0qfOTY-DCJ2fQqd6XdrTcP0lzM"
    "ixrwcH3KUwq5kbGMCfeNOJqcRjQZreCP1X8qH7oaLkurLE6mgleEEeoMiWUUEH10TuvH-VqeO95vKAPUYxcFkB33Uhwn"
    "r%5FckpZYFPRPAW7fT-AUfAAKZWxOOfwdr64mXElfhG5fTq%5F13bf5A"
)


def read(*texts):
    """Each game, or why it is refused."""
    given = json.dumps({"source": READER.read_text("utf-8"), "texts": texts})
    command = ["node", "--input-type=module", "-e", READ_ALL]
    done = subprocess.run(command, input=given, capture_output=True, encoding="utf-8", check=True)
    return json.loads(done.stdout)


def in_a_cell(code):
    name = f"<cell {hash(code)}>"
    linecache.cache[name] = (len(code), None, code.splitlines(keepends=True), name)
    names = {"__name__": "__main__", "one_move_game": one_move_game}
    exec(compile(code, name, "exec"), names)
    return names["game"]


def test_a_link_of_version_1_opens_whole():
    [contents] = read(GOLF_617)
    game = rules_in(contents)
    assert (game.name, game.layout, game.face_down) == (GOLF.name, GOLF.layout, GOLF.face_down)
    assert contents["deal"] == "617"
    assert tally(game, range(1, 9)) == GOLF.simulate(range(1, 9))


def test_any_contents_come_back_and_a_link_that_is_cut_is_refused():
    dice = Random(10)

    def text(most):
        return "".join(dice.choices("ab _-\n\"'\\<>&%#é♠🂡", k=dice.randint(0, most)))

    games = [
        {
            "name": text(60),
            "layout": [text(9) for _ in range(dice.randint(1, 8))],
            "faceDown": [text(5) for _ in range(dice.randint(0, 2))],
            "deal": dice.choice([None, str(dice.randint(1, 10**19))]),
            "functions": {"deal": text(9)},
            "code": text(3000),
        }
        for _ in range(150)
    ]
    links = list(map(packed, games))
    assert not any("_" in link or link.endswith(("-", ".")) for link in links)
    cut = [link[: dice.randrange(2, len(link) - 3)] for link in links]
    answers = read(*links, *(f"{link})." for link in links), *cut)
    assert answers[:300] == games * 2
    assert all("cut short" in answer for answer in answers[300:])


def test_the_reader_refuses_what_is_no_game():
    def link(data):
        return "1." + urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")

    bomb, wrong = link(b" " * 5_000_000), [link(b"null"), link(b'{"name": 1}'), "0" + GOLF_617[1:]]
    assert len(bomb) < LONGEST_LINK
    too_big, too_long, newer, *damaged = read(bomb, "1." + "a" * 8000, "2" + GOLF_617[1:], *wrong)
    assert too_big == too_long != damaged[0]
    assert "newer" in newer
    assert all("damaged" in each for each in damaged)


NOTEBOOK = """
import random as chance
from collections import Counter
from random import shuffle
from seasons import Card

student = "Ann Lee"
WILD = {"cards": [Card("QH"), Card("2S")], "ranks": {1, 13}, "share": 0.5, "piles": range(3)}

def unused():
    return student

def height(pile):  # It calls itself.
    return 1 + height(pile[1:]) if pile else 0

def may_move(table, source, target):
    return table[source][-1].rank != WILD["cards"][0].rank

old_rule = may_move

def may_move(table, source, target, most=WILD["piles"].stop):
    return old_rule(table, source, target) and source == "a" and height(table["b"]) < most

def make(goal):
    def deal(deck):
        cards = list(deck)
        shuffle(cards)
        return {"a": cards[: chance.randint(3, 9)], "b": (), "c": ()} | spare(cards)

    def spare(cards):
        return {"a": cards[:9], "c": cards[9:]}

    first, won = (lambda table: True), (lambda table: sum(Counter(table["b"]).values()) == goal)
    return one_move_game(deal=deal, may_move=may_move, won=won)

game = make(2)
"""


def test_a_link_holds_what_the_game_uses_and_nothing_else():
    games = [in_a_cell(NOTEBOOK), GOLF, BLACK_HOLE, FOUR_SEASONS]
    all_contents = read(*map(link_text, games))
    for game, contents in zip(games, all_contents, strict=True):
        assert tally(rules_in(contents), range(4, 12)) == game.simulate(range(4, 12))
    assert 0 < games[0].simulate(range(4, 12)).wins < 8
    code = all_contents[0]["code"]
    assert "# It calls itself." in code
    assert "Ann" not in code
    assert "unused" not in code


@pytest.mark.parametrize(
    ("code", "fact"),
    [
        ("import pytest\ngame = one_move_game(won=lambda table: not pytest)", "pytest"),
        ("class Rule: pass\ngame = one_move_game(won=lambda table: not Rule)", "Rule"),
        ("n = 0\ngame = one_move_game(won=lambda table: globals()['n'])", "KeyError"),
        ("n = 1\ngame = one_move_game(won=lambda table: globals().get('n'))", "differently"),
        ("game = one_move_game(won=eval('lambda table: False'))", "cannot be found"),
        ("game = one_move_game(won=lambda table: table['x'])", "'x'"),
        ("big = 'a' * 60_000\ngame = one_move_game(won=lambda table: not big)", "too long"),
    ],
)
def test_a_game_that_would_not_work_from_a_link_gets_none(code, fact):
    with pytest.raises(SeasonsError, match=fact):
        in_a_cell(code).link()


def test_a_game_with_the_most_piles_gets_a_shorter_trial(monkeypatch):
    game = in_a_cell(
        "piles = [f'p{n}' for n in range(60)]\n"
        "game = one_move_game(\n"
        "    layout=[' '.join(piles[at : at + 12]) for at in range(0, 60, 12)],\n"
        "    deal=lambda deck: {pile: deck[at : at + 1] for at, pile in enumerate(piles)},\n"
        "    may_move=lambda table, source, target: not table[target],\n"
        "    won=lambda table: False,\n"
        ")\n"
    )
    turns = []
    monkeypatch.setattr(Referee, "moves", lambda _, table: turns.append(1) or moves_to_try(table))
    assert read(link_text(game))[0]["layout"] == list(game.layout)
    assert 0 < len(turns) < MOST_MOVES


def test_a_link_is_to_the_friends_page():
    assert changed(GOLF, name="Ann's").link(5).startswith("friend/#game=1.")
