import os
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seasons import Game, RecordError, Rules, SeasonsError, dumps, load, loads, save
from seasons.formats.links import _check, from_link, to_link
from tests.games import any_game, any_invented_game, one_up_or_down, position
from tests.typings import in_words, mangled

SAMPLES = Path(__file__).parent / "samples"
NUMBERED, HOUSE = ((SAMPLES / f"v1-{name}.txt").read_text() for name in ("numbered", "house-rules"))
POSITION, OWN = ((SAMPLES / f"v2-{name}.txt").read_text() for name in ("position", "own-rule"))
FEW_FITS = "Rules: draw=2\nFits:\non 2D: 9H JC\non 9H: 2D\nDeal: 1\nMoves: 9H-1 draw"


def essence(game):
    return game.deal, game.deck, game.rules, " ".join(game.moves), " ".join(game.redo_moves)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        (
            "v1-numbered",
            (1, Rules(), "JC-F draw draw draw KD-3 draw draw draw draw AD-1 KD-1", "draw QC-1"),
        ),
        ("v1-house-rules", (None, Rules(6, True, True, False, "waste", 1), "JC-F draw", "draw")),
    ],
)
def test_the_samples_of_version_1_open_whole_and_are_still_written(name, expected):
    number, *rest = expected
    for game in load(SAMPLES / f"{name}.txt"), from_link((SAMPLES / f"{name}.link").read_text()):
        assert essence(game) == (number or Game(1).deck, Game(1).deck, *rest)
        assert written(game) == sample(name)


def written(game):
    return dumps(game), to_link(game)


def sample(name):
    return (SAMPLES / f"{name}.txt").read_text(), (SAMPLES / f"{name}.link").read_text().strip()


def test_the_samples_of_version_2_open_whole():
    rules = {"fits": "alternate-colours", "draw": 2, "redeals": 1}
    piles = {"home": (13, 10, 11, 9), "waste": "4H 4D 2S", "stock": "4S 3S"}
    start = position("3D 2D / 3H AS / ", **piles, **rules)
    for name, expected in {
        "v2-position": (start, None, start.rules, "AS-F 2S-F draw", "3S-F"),
        "v2-own-rule": (1, Game(1).deck, Rules(fits=one_up_or_down, draw=3), "JC-F draw", "draw"),
    }.items():
        record, link = sample(name)
        assert essence(loads(record)) == essence(from_link(link)) == expected


@pytest.mark.parametrize(
    ("game", "version"),
    [
        (Game(1, "corners piles=8 wrap=no fits=any-suit draw=1"), 1),
        (Game(1, "draw=2"), 2),
        (Game(1, "fits=same-suit"), 2),
        (Game(Game(1).position), 2),
    ],
    ids=repr,
)
def test_version_2_is_only_for_what_needs_it(game, version):
    assert dumps(game).startswith(f"Seasons record {version}\n")
    assert to_link(game).startswith(f"{version}.")


@settings(max_examples=80)
@given(any_game() | any_invented_game())
def test_every_game_round_trips(game):
    assert essence(loads(dumps(game))) == essence(from_link(to_link(game))) == essence(game)


TYPINGS = {
    "lower case": str.lower,
    "upper case": str.upper,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n \t\n"),
    "commas": lambda text: text.replace(" ", ","),
    "semicolons": lambda text: text.replace(" ", "; ").replace("\n", ";;\n"),
    "an item a line": lambda text: re.sub(r"(?<=[:CDHSw0-9F]) ", "\n", text),
    "one line": lambda text: text.replace("\n", " "),
    "non-breaking spaces": lambda text: text.replace(" ", "\u00a0"),
    "dashes": lambda text: text.replace("-", " \u2013 "),
    "arrows": lambda text: text.replace("-F", " \u2192 F").replace("-1", "-->1"),
    "comments": lambda text: "# mine\n" + text.replace("\n", " {hm} # Deal: 2\n// so\n"),
    "a title": lambda text: "Sunday's game: 7H was the key\n=====\n" + text,
    "a title like a field": lambda text: "Deal 1, the best moves\n" + text,
    "a title with a colon like a field": lambda text: "Deal: the one I nearly won\n" + text,
    "a title, no version": lambda text: "Deal of the week\n" + text.partition("\n")[2],
    "a code fence": lambda text: f"```\n{text}```",
    "no colons": lambda text: text.replace(":", ""),
    "numbered moves": lambda text: re.sub("draw(?!=)", "12. draw", text),
    "numbered lines": lambda text: "".join(
        f"{number}) {line}\n" for number, line in enumerate(text.splitlines(), 1)
    ),
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Word's marks in Windows-1252": lambda text: (
        text.replace("draw", "\u2022\u00a0\u201cdraw\u201d")
        .replace("-F", "\u2014F")
        .encode("cp1252")
    ),
    "Windows-1252": lambda text: ("Café\n" + text.replace("-F", "\u2013F")).encode("cp1252"),
}


@pytest.mark.parametrize(
    "record", [NUMBERED, HOUSE, POSITION, OWN], ids=["numbered", "house", "position", "own"]
)
@pytest.mark.parametrize("typing", TYPINGS)
def test_a_record_reads_the_same_as_people_type_it(typing, record):
    assert essence(loads(TYPINGS[typing](record))) == essence(loads(record))


def test_a_deal_alone_is_a_record():
    assert loads("617").number == loads("#617").number == loads(b"\xef\xbb\xbf#617\n").number == 617
    assert loads(in_words(" ".join(Game(5).deck)).replace(", ", "\n")).deck == Game(5).deck
    assert loads("My deck\n" + " ".join(Game(5).deck)).deck == Game(5).deck


@pytest.mark.parametrize(
    "title", ["Queen of hearts", "Position: tricky", "Pile 3: the trap", "Fits and starts", "Waste"]
)
def test_a_title_that_was_one_in_version_1_still_is(title):
    assert loads(f"{title}\nDeal: 617").number == 617


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no deal"),
        ("Dear Sam,\nhello", "line 1: .*no deal"),
        (NUMBERED.replace("record 1", "record 4") + "Clock: 5", "line 1: .*version 4.*newer"),
        (NUMBERED.replace("KD-3", "KD-2"), "line 5, move 5: KD cannot go on 9H: a pile builds"),
        (NUMBERED.replace("QC-1", "QC-X"), "line 8, move 13: 'QC-X' is not a move"),
        (NUMBERED.replace("four-seasons", "spider"), "line 2: .*no game called 'spider'"),
        (NUMBERED + NUMBERED, "given twice"),
        (NUMBERED + "Player: Sam", "line 9: .*no field called 'Player'"),
        (HOUSE.replace("2D", "JD"), "line 4: JD appears twice.*missing: 2D"),
        ("Czarina\nDeal: 1", "line 1: the title mentions 'czarina'"),
        ("Rulez: piles=4\nDeal: 1", "line 1: the title mentions 'piles=4'"),
        ("Deal: 1\ndraw draw", "line 2: 'draw draw' follows the deal number"),
        ("draw draw JC-F\nDeal: 1", "line 1: .*Moves:"),
        (NUMBERED.encode("utf-16")[:-1], "not text, or it was cut short"),
        (OWN.replace("on 2C", "on AC"), "line 5: what goes on AC is given twice"),
        (OWN.replace("on 2C: AC", "on 2C: 1C"), "line 5: '1C' is not a card"),
        (OWN.replace("draw=3", "fits=same-suit"), "line 3: the rules already say what fits"),
        (POSITION.replace("3H AS", "3H"), "AS is missing"),
        ("Draw: 3\nDeal: 1", "line 1: put 'Draw: 3' after 'Rules:'"),
        (None, "a record is text"),
    ],
)
def test_a_faulty_record_names_line_and_cause(text, cause):
    with pytest.raises(RecordError, match=cause):
        loads(text)


@pytest.mark.slow
def test_the_limits():
    with pytest.raises(RecordError, match="1,000,000 characters"):
        loads("x" * 1_000_001)
    with pytest.raises(RecordError, match="100,000 moves"):
        loads("Deal: 1\nMoves: " + "draw " * 100_001)
    assert len(loads("Deal: 1\nMoves: JC-F " + "2D-3 2D-1 " * 10_000).moves) == 20_001


@settings(max_examples=400)
@given(st.one_of(*map(mangled, [NUMBERED, HOUSE, POSITION, FEW_FITS])) | st.text() | st.binary())
def test_a_mangled_record_is_refused_or_round_trips(text):
    with suppress(RecordError):
        game = loads(text)
        assert essence(loads(dumps(game))) == essence(game)


@settings(max_examples=500)
@given(st.one_of(mangled(to_link(loads(text))[:-5]) for text in (NUMBERED, HOUSE, POSITION, OWN)))
def test_a_mangled_link_is_refused_or_round_trips_even_with_a_good_check(body):
    with suppress(RecordError):
        game = from_link(f"{body}.{_check(body)}")
        assert essence(from_link(to_link(game))) == essence(game)


def test_a_link_cut_short_anywhere_is_refused():
    link = to_link(loads(NUMBERED))
    for length in range(len(link)):
        with pytest.raises(RecordError, match=r"cut short|not a link"):
            from_link(link[:length])


def test_a_failed_save_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    path = tmp_path / "game.txt"
    save(Game(1), path)

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(SeasonsError, match="No space left"):
        save(Game(2), path)
    assert (load(path).number, list(tmp_path.iterdir())) == (1, [path])


def test_saving_keeps_a_symbolic_link_and_permissions(tmp_path):
    path, link = tmp_path / "game.txt", tmp_path / "latest"
    path.touch(mode=0o600)
    link.symlink_to(path)
    save(Game(2), link)
    assert (link.is_symlink(), load(path).number, path.stat().st_mode & 0o777) == (True, 2, 0o600)


def test_a_read_only_file_is_not_replaced(tmp_path):
    path = tmp_path / "game.txt"
    save(Game(1), path)
    path.chmod(0o444)
    with pytest.raises(RecordError, match="read-only"):
        save(Game(2), path)
    assert (load(path).number, list(tmp_path.iterdir())) == (1, [path])


@pytest.mark.parametrize("use", [load, lambda path: save(Game(1), path)])
def test_the_home_of_no_user_is_named(use):
    with pytest.raises(RecordError, match="'~no-such-user' is nobody's home"):
        use("~no-such-user/game.txt")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(RecordError, match=r"nothing\.txt.*No such file"):
        load(tmp_path / "nothing.txt")
