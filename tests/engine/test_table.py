"""Each rule, with its refusal."""

import pytest

from seasons import IllegalMoveError, SeasonsError
from seasons.engine.runs import run_moves
from tests.games import position

REFUSALS = [
    (
        position("7H / 9C"),
        "7H-2",
        "^7H cannot go on 9C: a pile builds down by one, so it needs an 8$",
    ),
    (position("9C 8H / TD"), "9C-2", "only a top card moves, and it is under 8H"),
    (position("9C", waste="8H 2D"), "8H-1", "it is under 2D"),
    (position("9C", stock="8H"), "8H-1", "still in the stock"),
    (position("9C / TD"), "9C-1", "already on pile 1"),
    (position("9C / TD"), "9C-3", "no pile 3"),
    (position("6C"), "6C-F", "starts with the base rank, so clubs need 5C"),
    (position("7C", home=(1, 0, 0, 0)), "7C-F", "builds up in suit, so clubs need 6C"),
    (position("7C", home=(1, 0, 0, 0)), "5C-F", "already on its foundation"),
    (position("KH / AC", wrap=False), "KH-2", "nothing goes on an ace"),
    (position("8H / 9C", build=False), "8H-2", "one card at most"),
    (position("6H", home=(1, 0, 0, 0), move_back=False), "5C-1", "cannot move back"),
    (position("6H"), "draw", "the stock is empty$"),
    (position("6H", waste="2C", redeals=1), "draw", "redeal to turn the waste over"),
    (position("6H", waste="2C"), "redeal", "one pass"),
    (position("6H", waste="2C", stock="3C", redeals=1), "redeal", "stock is not empty"),
    (position("6H", redeals=1), "redeal", "waste is empty"),
    (position("6H", waste="2C", redeals=1).after("redeal").after("draw"), "redeal", "no redeals"),
    (position("", home=(13, 13, 13, 13)), "4C-1", "the game is won"),
]


@pytest.mark.parametrize(("start", "move", "reason"), REFUSALS)
def test_an_illegal_move_names_its_rule(start, move, reason):
    assert move not in start.legal_moves()
    with pytest.raises(IllegalMoveError, match=reason):
        start.after(move)


@pytest.mark.parametrize(
    ("start", "move", "end"),
    [
        (position("8H / 9C"), "8H-2", position("/ 9C 8H")),
        (position("KH / AC"), "KH-2", position("/ AC KH")),
        (position("4H / 5C"), "4H-2", position("/ 5C 4H")),
        (position("/ 5C", waste="2D JH"), "JH-1", position("JH / 5C", waste="2D")),
        (position("5C"), "5C-F", position("", home=(1, 0, 0, 0))),
        (
            position("AC", home=(9, 0, 0, 0), wrap=False),
            "AC-F",
            position("", home=(10, 0, 0, 0), wrap=False),
        ),
        (position("6H", home=(1, 0, 0, 0)), "5C-1", position("6H 5C")),
        (position("6H", stock="2C 3C"), "draw", position("6H", waste="2C", stock="3C")),
    ],
)
def test_a_legal_move(start, move, end):
    assert start.after(move) == end


@pytest.mark.parametrize(
    ("refill", "waste", "stock", "pile"),
    [
        ("waste", "2D 3D", "4D", ("3D",)),
        ("waste", "", "4D 8D", ("4D",)),
        ("stock", "2D 3D", "4D 8D", ("4D",)),
        ("stock", "2D 3D", "", ("3D",)),
        ("stock", "", "", ()),
        (None, "2D", "4D", ()),
    ],
)
def test_a_space_is_refilled_from_the_named_pile_or_the_other(refill, waste, stock, pile):
    start = position("9C / 5H", waste=waste, stock=stock, refill=refill)
    assert start.after("5H-F").tableau[1] == pile


def test_a_redeal_keeps_the_order_and_lets_the_view_know_it():
    start = position("9C", waste="KD 2D 7D", redeals=1)
    view = start.after("redeal").view()
    assert (view.known_stock, view.waste, view.redeals_left) == (("KD", "2D", "7D"), (), 0)
    assert view.after("draw").waste == ("KD",)


def test_a_view_holds_nothing_of_the_stocks_order():
    one, other = (position("8H / 9C", stock=stock) for stock in ("KD 2D", "2D KD"))
    assert one.view() == other.view()
    assert one.view().after("8H-2") == one.after("8H-2").view()


@pytest.mark.parametrize("move", ["draw", "8H-2"])
def test_a_view_cannot_turn_a_card(move):
    with pytest.raises(SeasonsError, match="cannot see"):
        position("8H / 9C", stock="KD 2D", refill="stock").view().after(move)


@pytest.mark.parametrize("spaces", range(4))
@pytest.mark.parametrize("length", range(1, 10))
def test_each_space_doubles_the_run_that_can_move(length, spaces):
    run = ["QH", "JC", "TD", "9S", "8H", "7C", "6D", "5S", "4H"][:length]
    start = position(f"{' '.join(run)} / KS" + " /" * spaces)
    if length > 2**spaces:
        with pytest.raises(IllegalMoveError, match="spare space"):
            run_moves(start, start.tableau[0][0], 2)
        return
    end = start
    for move in run_moves(start, start.tableau[0][0], 2):
        end = end.after(move)
    assert end.tableau == ((), ("KS", *run), *[()] * spaces)
