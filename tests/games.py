"""Games and positions for tests to start from."""

import random
from dataclasses import replace
from functools import cache

from hypothesis import strategies as st

from seasons import Card, Game, Position, Rules
from seasons.engine import DECK, RANKS, SUITS
from seasons.engine.cards import card_of, foundation_order, rank_above
from seasons.engine.rules import NAMED_FITS

IN_ORDER = [rank + suit for rank in RANKS for suit in "CDHS"]
"""A deck that wins itself: every card can go up as soon as it shows."""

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


def one_up_or_down(card, top):
    return (card.rank - top.rank) % 13 in (1, 12)


def random_fits(dice):
    """A rule with no pattern to it."""
    density = dice.random()
    return lambda card, top: dice.random() < density


@cache
def building_rules():
    """Each named one, two that a student might invent, and two at random."""
    functions = [
        one_up_or_down,
        lambda card, top: True,
        *map(random_fits, map(random.Random, (1, 2))),
    ]
    return [*NAMED_FITS, *(Rules(fits=function).fits for function in functions)]


def scattered(dice, rules):
    """A possible position whose piles need not be runs."""
    base = dice.randint(1, 13)
    homes = tuple(foundation_order(base, suit)[: dice.randint(0, 12)] for suit in SUITS)
    loose = [card for card in DECK if not any(card in home for home in homes)]
    dice.shuffle(loose)
    piles = [[] for _ in range(rules.piles + 2)]
    for index, card in enumerate(loose):
        (piles[index] if rules.refill and index < rules.piles else dice.choice(piles)).append(card)
    *tableau, waste, stock = map(tuple, piles)
    return Position(
        rules, base, tuple(tableau), homes, waste, dice.randint(0, rules.redeals), stock
    )


@st.composite
def any_invented_game(draw):
    """As `any_game`, with any building rule and any draw, and often from a position."""
    dice = random.Random(draw(st.integers(0, 2**32)))
    rules, fits = draw(any_rules), dice.choice(building_rules())
    if fits not in NAMED_FITS:
        rules = replace(rules, build=True, wrap=True)
    rules = replace(rules, fits=fits, draw=dice.randint(1, 3))
    game = Game(scattered(dice, rules) if dice.random() < 0.6 else dice.randint(1, 10**9), rules)
    for _ in range(dice.randint(0, 30)):
        if moves := game.legal_moves():
            game.play(dice.choice(moves))
    game.go_to(max(0, len(game.moves) - dice.randint(0, 2)))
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


def with_a_card_to_leave():
    """The waste's AH could go into the last space, but is better left where it is."""
    game = Game(617)
    game.play("draw", "2D-3", "AD-3", "draw")
    return game


def careless(draws=6):
    """Nothing but draws. After 46 of them the game is lost."""
    game = Game(5)
    game.play(*["draw"] * draws)
    return game


def dead_end():
    """Every card has been drawn, and nothing can move."""
    game = Game(1, "piles=1 build=no move_back=no")
    game.play(*["draw"] * 50)
    return game


def winnable_games(count=12):
    """Under random rules, but with piles enough that a short search wins many."""
    dice = random.Random(1)
    for _ in range(count):
        rules = Rules(
            piles=dice.randint(6, 8),
            wrap=dice.random() < 0.7,
            move_back=dice.random() < 0.5,
            refill=dice.choice([None, "waste", "stock"]),
            redeals=dice.randint(0, 2),
            draw=dice.choice([1, 1, 2, 3]),
        )
        yield Game(dice.randrange(1, 10**6), rules)
