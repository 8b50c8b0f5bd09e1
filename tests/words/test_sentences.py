import copy
import json
import pickle

import pytest

from seasons import Card, Game, SeasonsError, hint
from seasons.words.catalogue import ENGLISH, Catalogue
from seasons.words.sentences import all_of, one_of, say, say_as, say_count, together

UNDER = say("{Place} is under {top}.", place=say("the {card}", card=Card("7H")), top=Card("6S"))
OTHER = Catalogue(
    "xx",
    {
        "{Place} is under {top}.": ["Sur {place}: {top}."],
        "the {card}": ["le {card}"],
        "{count} card": ["{count} one", "{count} few", "{count} many"],
        "a step\x04Back": ["Avant"],
    },
    [0 if n % 10 == 1 else 1 if n % 10 in (2, 3) else 2 for n in range(200)],
)


def test_a_sentence_is_english_text_that_knows_its_facts():
    assert UNDER == "The 7H is under 6S."
    assert json.dumps(UNDER) == '"The 7H is under 6S."'
    assert list(UNDER.facts_like(Card)) == ["7H", "6S"]


def test_copies_keep_the_facts():
    for twin in (copy.deepcopy(UNDER), pickle.loads(pickle.dumps(UNDER))):
        assert OTHER.words(twin) == "Sur le 7H: 6S."


def test_peoples_text_is_never_read_as_a_template():
    typed = say("no game is called {name}", name="{0.__class__} {count}")
    assert OTHER.words(typed) == typed == "no game is called {0.__class__} {count}"
    assert OTHER.words("the {card}") == "the {card}"


def test_each_language_has_its_own_plurals():
    counts = [say_count("{count} card", "{count} cards", n) for n in (1, 2, 5, 1021)]
    assert [ENGLISH.words(c) for c in counts] == ["1 card", "2 cards", "5 cards", "1021 cards"]
    assert [OTHER.words(c) for c in counts] == ["1 one", "2 few", "5 many", "1021 one"]


def test_a_missing_template_stays_english():
    assert OTHER.words(say_count("{count} move", "{count} moves", 2)) == "2 moves"
    assert OTHER.words(say("Back")) == "Back"
    assert OTHER.words(say_as("a step", "Back")) == "Avant"


def test_lists_and_paragraphs_keep_their_parts():
    assert (all_of("a"), all_of("abc"), one_of("ab")) == ("a", "a, b and c", "a or b")
    assert OTHER.words(together(UNDER, "", None, UNDER)) == "Sur le 7H: 6S. Sur le 7H: 6S."


def test_a_method_that_was_not_called_is_named_as_such():
    with pytest.raises(SeasonsError, match=r"not \.view with no \(\) after it"):
        hint(Game(1).view)
