"""Games and positions for tests to start from."""

import random

from hypothesis import strategies as st

from seasons import Card, Game, Position, Rules
from seasons.engine import DECK, SUITS
from seasons.engine.cards import card_of, rank_above

any_rules = st.builds(
    Rules,
    piles=st.integers(1, 8),
    build=st.booleans(),
    wrap=st.booleans(),
    move_back=st.booleans(),
    refill=st.sampled_from([None, "waste", "stock"]),
    redeals=st.integers(0, 2),
)


@st.composite
def any_game(draw, longest=120):
    """Random moves under any rules, the last few of them undone."""
    dice = random.Random(draw(st.integers(0, 2**32)))
    deal = dice.sample(DECK, 52) if draw(st.booleans()) else draw(st.integers(1, 10**20 - 1))
    game = Game(deal, draw(any_rules))
    for _ in range(dice.randint(0, longest)):
        if moves := game.legal_moves():
            game.play(moves[-1] if dice.random() < 0.4 else dice.choice(moves))
    game.go_to(max(0, len(game.moves) - draw(st.integers(0, 3))))
    return game


def cards(text):
    return tuple(map(Card, text.split()))


def position(piles, *, base="5", home=(0, 0, 0, 0), waste="", stock="", **rules):
    """`piles` is like "9C 8H / / KD". `home` gives the height of each foundation."""
    tableau = tuple(cards(pile) for pile in piles.split("/"))
    rank, rules = Card(base + "C").rank, Rules(piles=len(tableau), **rules)
    foundations = tuple(
        tuple(card_of(rank_above(rank, step), suit) for step in range(height))
        for suit, height in zip(SUITS, home, strict=True)
    )
    return Position(rules, rank, tableau, foundations, cards(waste), rules.redeals, cards(stock))


def stacked(first, rules="four-seasons"):
    """A game whose deck starts with these cards, and then has the rest in order."""
    return Game([*cards(first), *(card for card in DECK if card not in cards(first))], rules)


def easy_game():
    """A deck in order, and the moves that win it."""
    return Game(DECK), [
        *(f"{card}-F" for card in DECK[1:6]),
        *(move for card in DECK[6:] for move in ("draw", f"{card}-F")),
    ]


def nearly_won():
    """The stock is used up, and the last four cards can go straight to their foundation."""
    game = stacked("AC KS QS JS TS 2C")
    game.play("2C-F", *(move for card in game.position.stock for move in ("draw", f"{card}-F")))
    return game


def with_a_run():
    """9H 8H 7H on pile 1, TS on pile 4, and piles 2 and 3 empty."""
    game = stacked("AC 9H 8H 7H TS KD")
    game.play("8H-1", "7H-1")
    return game


def dead_end():
    """Every card has been drawn, and nothing can move."""
    game = Game(1, "piles=1 build=no move_back=no")
    game.play(*["draw"] * 50)
    return game
