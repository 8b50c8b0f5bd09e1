import re
from contextlib import suppress

import pytest
from hypothesis import given, settings

from seasons import Game, SeasonsError, loads
from seasons.engine.position import position_text
from tests.games import any_invented_game, position
from tests.typings import in_words, mangled

TEXT = """\
Base rank: 5
Foundations: 4C AD 2H KS
Pile 1: 3D 2D
Pile 2: 3H AS
Pile 3: --
Pile 4: --
Pile 5: --
Waste: 4H 4D 2S
Stock: 4S 3S"""
MEANT = position("3D 2D / 3H AS / / / ", home=(13, 10, 11, 9), waste="4H 4D 2S", stock="4S 3S")

TYPINGS = {
    "as written": str,
    "lower case": str.lower,
    "upper case": str.upper,
    "one line": lambda text: text.replace("\n", "; "),
    "no colons": lambda text: text.replace(":", ""),
    "a spreadsheet": lambda text: re.sub(r"(?<=[:CDHS]) ", ",", text).replace("\n", ",,\r\n"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "bullets": lambda text: "- " + text.replace("\n", "\n* "),
    "symbols": lambda text: re.sub(r"\b(.)H", r"\1♥️", text).replace("--", "\u2014"),
    "words": in_words,
    "empty in words": lambda text: text.replace("--", "(empty)"),
    "empty piles left out": lambda text: re.sub(r".*--\n", "", text),
    "foundations left out": lambda text: re.sub(r"Foundations.*\n", "", text),
    "another order": lambda text: "\n".join(text.splitlines()[::-1]),
    "a wrapped line": lambda text: text.replace("4H 4D", "4H\n  4D"),
    "a title": lambda text: f"Waste of time, for 7B\nPosition:\n{text} # easy",
    "numbered lines": lambda text: "".join(
        f"{number}. {line}\n" for number, line in enumerate(text.splitlines(), 1)
    ),
    "number signs": lambda text: text.replace("Pile ", "Pile #"),
    "a base card": lambda text: text.replace("Base rank: 5", "base = 5H."),
    "as printed": lambda text: str(MEANT).replace("2 cards", "4S 3S"),
}


@pytest.mark.parametrize("read", [Game, loads])
@pytest.mark.parametrize("typing", TYPINGS)
def test_a_position_reads_the_same_as_people_type_it(typing, read):
    assert read(TYPINGS[typing](TEXT)).position == MEANT


def test_the_text_that_is_written():
    assert position_text(MEANT) == TEXT


def test_a_printed_endgame_reads_back():
    game = Game(1, "florentine")
    game.play(*["draw"] * 46, "redeal", *["draw"] * 46)
    assert Game(str(game), "florentine").position == game.position


def test_the_stock_may_be_the_rest():
    start = Game("Base: queen\nPile 2: KH\nFoundations: AS\nStock: the rest").position
    assert (start.foundations[3], len(start.stock)) == (("QS", "KS", "AS"), 48)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("3H AS", "3H AS 2D", "2D is in pile 1 and in pile 2"),
        ("3H AS", "3H", "AS is missing"),
        ("4C AD", "4C 2D", "2D is in pile 1 and in the diamonds foundation"),
        ("3H AS", "3H 1S", "line 4: '1S' is not a card"),
        ("Base rank: 5\n", "", "line 1: .*'Base: 5'"),
        ("rank: 5", "rank: 15", "line 1: '15' is not a rank"),
        ("Pile 5", "Pile 6", "line 7: there is no pile 6.*piles=6"),
        ("Base", "Rules: czarina\nBase", "line 1: a position with its rules is a record"),
        pytest.param("3H AS", "KS\n" * 300_000, "line 5001: .*far longer", id="900 KB"),
        ("Pile 5", "Pile 4", "line 7: Pile 4 is given twice"),
        ("4S 3S", "2 cards", "line 9: list the stock's cards"),
        ("3S", "3S\nRedeals left: 1", "line 10: the rules allow 0 redeals"),
    ],
)
def test_a_faulty_position_names_the_card_or_the_line(old, new, cause):
    with pytest.raises(SeasonsError, match=cause):
        Game(TEXT.replace(old, new))


@settings(max_examples=60)
@given(any_invented_game())
def test_every_position_reads_back(game):
    assert Game(position_text(game.position), game.rules).position == game.position


@settings(max_examples=200)
@given(mangled(TEXT))
def test_a_mangled_position_is_refused_or_reads_back(text):
    with suppress(SeasonsError):
        start = Game(text).position
        assert Game(position_text(start)).position == start
