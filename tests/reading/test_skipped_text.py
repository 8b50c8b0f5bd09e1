"""Titles and remarks are skipped, but never where they give a rule or place a card."""

import pytest

from seasons import Game, Rules, SeasonsError, dumps, loads

POSITION = "Base: A\nPile 1: KS QS\nWaste: KH QH"
DECK = " ".join(Game(5).deck)

RULE_TITLES = {
    "Piles: 6": "piles=6",
    "**Number of piles:** six": "piles=6",
    "Four Seasons with 6 piles": "piles=6",
    "Redeals: 2": "redeals=2",
    "Two passes": "redeals=1",
    "Draw three": "draw=3",
    "Sunday's game (draw 2)": "draw=2",
    "No wrap": "wrap=no",
    "- Move back: no": "move_back=no",
    "No building": "build=no",
    "Spaces filled from the stock": "refill=stock",
    "Build in alternate colors": "fits=alternate-colours",
}


@pytest.mark.parametrize("title", [*RULE_TITLES, "Czarina", "Tuesday draw 3", "suits=same"])
def test_a_title_that_gives_a_rule_is_refused(title):
    for read, below in [(loads, "Deal: 1"), (loads, POSITION), (Game, POSITION), (Game, DECK)]:
        with pytest.raises(SeasonsError, match=r"line 1: (the title mentions|put .* 'Rules:')"):
            read(f"{title}\n{below}")


@pytest.mark.parametrize(("title", "rules"), RULE_TITLES.items())
def test_such_a_title_must_agree_with_the_rules_that_are_given(title, rules):
    meant = Game(1, rules).rules
    assert loads(f"{title}\nRules: {rules}\nDeal: 1").rules == meant
    assert Game(f"{title}\n{DECK}", rules).rules == meant
    with pytest.raises(SeasonsError, match="after 'Rules:'"):
        loads(f"{title}\nRules: four-seasons\nDeal: 1")


def test_a_line_of_rules_outweighs_a_mention_but_is_not_skipped_by_game():
    assert loads("Not Czarina, nor my old draw 3\nRules: four-seasons\nDeal: 1").rules == Rules()
    for text in "Rules: florentine\nDeal: 1", "Rules: spider\nDeal: 1", "Moves: draw\nDeal: 1":
        with pytest.raises(SeasonsError, match="line 1"):
            Game(text)


@pytest.mark.parametrize("read", [Game, loads])
@pytest.mark.parametrize(
    "title",
    [
        "Hearts puzzle",
        "Deal of the week",
        "Jack of spades",
        "Draw your own conclusions",
        "Why I never draw three times in a row",
        "Five piles, one pass",
        "Waste as little as you can",
        "The JS went home from pile 2",
        "Key card: QH",
    ],
)
def test_a_harmless_title(read, title):
    assert dumps(read(f"{title}\n{POSITION}")) == dumps(Game(POSITION))


@pytest.mark.parametrize("read", [Game, loads])
@pytest.mark.parametrize(
    "remark", ["# JS and TS are already home", "{QS is on KS}", "// KS QS", "# after the JS"]
)
def test_a_remark_may_mention_cards(read, remark):
    assert dumps(read(POSITION.replace("QS", f"QS {remark}"))) == dumps(Game(POSITION))


def test_a_remark_among_the_moves_may_name_any_card():
    assert loads("Base: A\nPile 1: KS\nStock: the rest\nMoves: draw {7H}").moves == ("draw",)


@pytest.mark.parametrize("read", [Game, loads, lambda text: loads(f"Seasons record 3\n{text}")])
@pytest.mark.parametrize(
    "text",
    [
        "Column 1: JS TS\n{}",
        "First column J♠ 10♠\n{}",
        "Talon: jack of spades, ten of spades\n{}",
        "{}\nPile 2: {{JS, TS}}",
        "{}\nPile 2: # JS TS",
        "{} // Pile 2: JS TS",
        "{}\nColumn 2: JS TS",
        "Column 1: JS TS\n{}\nStock: the rest",
    ],
)
def test_no_card_is_placed_by_default_because_its_line_was_skipped(read, text):
    with pytest.raises(SeasonsError, match=r"line .*JS.* TS"):
        read(text.format(POSITION))
