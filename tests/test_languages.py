"""The shipped languages are whole and sound, and a fault in one cannot reach a reader."""

import json
import shutil
from dataclasses import asdict
from functools import cache

import pytest

import seasons
import tools.languages
from lite.build.cache import run
from seasons import Card, Game, SeasonsError
from seasons.drawing.art import LETTERS, part
from seasons.drawing.position import picture
from seasons.languages import catalogue_for, languages
from seasons.session.sending import sendable
from seasons.words.sentences import say, say_count
from tools.languages import FOLDER, LETTERS_ENTRY, as_json, catalogue_from, entries, faults, read
from tools.messages import ROOT

wanted = cache(entries)
UNDER = "{card} cannot move: only a top card moves, and it is under {top}"


def refusal():
    return say(UNDER, card=Card("QH"), top=Card("AS"))


def test_each_po_file_has_a_catalogue():
    assert languages() == [
        "en",
        *sorted(path.stem.replace("_", "-") for path in FOLDER.glob("*.po")),
    ]
    assert {"fr", "es", "de"} <= set(languages())


@pytest.mark.parametrize("language", languages()[1:])
def test_no_entry_is_missing_stale_or_unsound(language):
    messages = read(FOLDER / f"{language.replace('-', '_')}.po")
    assert list(faults(messages, wanted())) == [], "run: make languages"
    assert json.loads((FOLDER / f"{language}.json").read_bytes()) == json.loads(as_json(messages))


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        ("", "missing"),
        ("{card} est sous", "other blanks"),
        ("{card} est sous {dessus}", "other blanks"),
        ("{card} est sous {top", "other blanks"),
        ("{card.__class__} est sous {top}", "other blanks"),
        ("<img src=x> {card} {top}", "markup"),
        ("[carte:le|la] {card} {top}", "a faulty agreement"),
        ("[card le|la] {card} {top}", "a faulty agreement"),
    ],
)
def test_a_faulty_entry_is_reported_and_stays_english(words, fault):
    messages = read(FOLDER / "fr.po")
    messages[UNDER].string = words
    assert list(faults(messages, wanted())) == [f"{fault}: {UNDER}"]
    assert " cannot move: " in catalogue_from(messages).words(refusal())


def test_stale_entries_and_letters_that_are_not_drawn_are_reported():
    messages = read(FOLDER / "de.po")
    messages.add("Gone", "Weg")
    messages.get(*LETTERS_ENTRY).string = "A Z D K"
    assert [fault.partition(":")[0] for fault in faults(messages, wanted())] == [
        f"not four of the letters {LETTERS}",
        "stale",
    ]
    assert catalogue_from(messages).letters == {}
    assert len({part("rank", letter=letter) for letter in LETTERS}) == len(LETTERS)


def test_a_po_file_from_windows_reads_like_a_clean_one(tmp_path):
    text = (FOLDER / "fr.po").read_text("utf-8")
    (tmp_path / "fr.po").write_text(text, "utf-8-sig", newline="\r\n")
    assert as_json(read(tmp_path / "fr.po")) == as_json(read(FOLDER / "fr.po"))


def picked_up(card):
    return say("Pick up the {card}", card=Card(card).name)


AGREEING = [picked_up("QH"), picked_up("KS"), picked_up("AC")]
NUMBERS = [say_count("{count:,} move", "{count:,} moves", count) for count in (0, 1, 123_456)]
WORDS = {
    "fr": "Prendre la dame de cœur/Prendre le roi de pique/Prendre l’as de trèfle/"
    "0 coup/1 coup/123\u202f456 coups",
    "es": "Tomar la reina de corazones/Tomar el rey de picas/Tomar el as de tréboles/"
    "0 jugadas/1 jugada/123.456 jugadas",
    "de": "Herz-Dame aufnehmen/Pik-König aufnehmen/Kreuz-Ass aufnehmen/0 Züge/1 Zug/123.456 Züge",
}


@pytest.mark.parametrize("language", WORDS)
def test_genders_plurals_and_numbers_in_python_and_javascript(language, tmp_path):
    catalogue, sentences = catalogue_for(language), AGREEING + NUMBERS
    assert "/".join(map(catalogue.words, sentences)) == WORDS[language]

    broken = asdict(catalogue)
    broken["templates"]["Pile {number}"] = ["Pile {numéro} {Other}"]
    shutil.copy(ROOT / "seasons/static/sentences.js", tmp_path / "sentences.mjs")
    sent = sendable([*sentences, say("Pile {number}", number=3), refusal()])
    script = f"""
        import {{ piecesOf, received, useCatalogue }} from "./sentences.mjs";
        useCatalogue({json.dumps(broken)});
        console.log(JSON.stringify(received({json.dumps(sent)}).map(piecesOf)));
    """
    (tmp_path / "say.mjs").write_text(script, "utf-8")
    *words, [fallback], pieces = json.loads(run("node", tmp_path / "say.mjs"))
    assert ("/".join(one for [one] in words), fallback) == (WORDS[language], "Pile 3")
    assert "".join(catalogue.cards.get(one, one) for one in pieces) == catalogue.words(refusal())


def test_cards_have_their_local_letters_and_the_api_keeps_its_own():
    french = catalogue_for(" FR-ca")
    assert french.words(refusal()).startswith("la D♥")
    assert part("rank", letter="V") in picture(Game(1).position, catalogue=french)
    assert part("rank", letter="J") not in picture(Game(1).position, catalogue=french)

    board = seasons.play(1, language="de", plain=True)
    assert board.game.position.refusal("7H-2").startswith("7H cannot go on 9H")
    board.close()
    with pytest.raises(SeasonsError, match="choose one of en, de, es, fr"):
        seasons.play(language="../fr")


def test_two_kinds_of_a_language_are_two_and_a_file_from_poedit_is_read(tmp_path, monkeypatch):
    monkeypatch.setattr(tools.languages, "FOLDER", tmp_path)
    monkeypatch.setattr(tools.languages, "entries", wanted)
    monkeypatch.setattr("sys.argv", ["languages", "zh_TW", "zh-CN"])
    obsolete = '\n#, fuzzy\n#~| msgid "Hin"\n#~ msgid "Hints"\n#~ msgstr "Aiuti"\n'
    (tmp_path / "it.po").write_text(f'msgid "Hint"\nmsgstr "Aiuto"\n{obsolete}')
    tools.languages.main()
    assert {path.stem for path in tmp_path.glob("*.po")} == {"it", "zh_TW", "zh_CN"}
    made = {path.stem: json.loads(path.read_bytes()) for path in tmp_path.glob("*.json")}
    assert [made[code]["language"] for code in ("zh-TW", "zh-CN")] == ["zh-TW", "zh-CN"]
    assert made["it"]["templates"] == {"Hint": ["Aiuto"]}
