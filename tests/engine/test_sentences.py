"""Whatever the engine says to a player is made of templates, with no English among its facts."""

import re

import pytest
from hypothesis import given

from seasons import Card, Game, Rules, SeasonsError, loads
from seasons.engine import DECK
from seasons.engine.game import heading
from seasons.engine.runs import run_moves
from seasons.formats.links import from_link
from seasons.words.rulebook import full_title, house_rules, rulebook, title
from seasons.words.sentences import Sentence
from tests.games import any_rules


def loose_words(text):
    """The words that no template holds, other than cards and what someone typed, in quotes."""
    if isinstance(text, Sentence):
        return [word for fact in text.facts.values() for word in loose_words(fact)]
    return re.findall("[A-Za-z][a-z]+", re.sub("'.*'", "", str(text)))


def refusal_of(call, *arguments):
    with pytest.raises(SeasonsError) as caught:
        call(*arguments)
    assert isinstance(caught.value.sentence, Sentence)
    return caught.value.sentence


@given(any_rules)
def test_the_rules_in_words_and_every_refusal_of_a_move(rules):
    game = Game(1, rules)
    game.play("draw")
    tops = [pile[-1] for pile in (*game.position.tableau, game.position.waste)]
    moves = ["draw", "redeal", *(f"{card}-{to}" for card in [*tops, "6H"] for to in "F128")]
    book = rulebook(rules)
    said = [title(rules), full_title(rules), heading(game), *house_rules(rules), *book]
    said += [*book.values(), *filter(None, map(game.position.refusal, moves))]
    assert [word for text in said for word in loose_words(text)] == []


def test_names_of_cards():
    assert [word for card in DECK for word in loose_words(card.name)] == []


def test_a_refusal_knows_its_cards():
    refusal = Game(1, "same suit").position.refusal("7H-2")
    assert list(refusal.facts_like(Card)) == ["7H", "9H", "8H"]


def test_a_run_that_lacks_spaces():
    position = Game("Base: A; Pile 1: KS QS JS; Pile 2: KH; Pile 3: KD", Rules(piles=4)).position
    refusal = refusal_of(run_moves, position, Card("KS"), 4)
    assert refusal.endswith("these 3 need 2 spare spaces to pass through, and there is none")
    assert loose_words(refusal) == []


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Deal: 0",
        "Deal: 1.5",
        "Deal: JD JD 2D",
        "Deal: JD 2D 9X",
        "Deal: 1\nMoves: 7H-2",
        "Deal: 1\nMoves: pass",
        "Deal: 1\nPlayer: Sam",
        "Seasons record 9\nDeal: 1",
        "Czarina\nDeal: 1",
        "Base: 1; Pile 1: KS",
        "Base: A; Pile 7: KS",
        "Base: A; Pile 1: KS KS QH; Waste: QH",
        "Base: A; Pile 1: KS; Redeals left: 1",
        "Rules: czarina\nBase: A; Pile 1: KS; Waste: KH",
    ],
)
def test_the_refusal_of_a_record(text):
    assert loose_words(refusal_of(loads, text)) == []


@pytest.mark.parametrize("link", ["no", "1.four-seasons.1.k0.-.0000", "7.four-seasons"])
def test_the_refusal_of_a_link(link):
    assert loose_words(refusal_of(from_link, link)) == []
