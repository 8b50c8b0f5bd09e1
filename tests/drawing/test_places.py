import pytest
from hypothesis import given, settings

from seasons import Card, Game
from seasons.drawing.places import targets, why_stuck
from tests.games import any_game


@pytest.mark.parametrize(
    ("rules", "moves", "card", "reason"),
    [
        (
            "",
            "",
            "7H",
            "7H has nowhere to go: it fits on no pile, and its foundation needs JH next",
        ),
        ("", "", "JD", "JD has nowhere to go: it fits on no pile"),
        ("move_back=false", "JC-F", "JD", "JD cannot move back"),
        ("", "draw draw", "7C", "7C cannot move: only a top card moves"),
        ("", "JC-F", "AS", "AS cannot move: it is still in the stock"),
    ],
)
def test_a_card_with_nowhere_to_go_is_told_why(rules, moves, card, reason):
    game = Game(1, f"four-seasons {rules}")
    game.play(*moves.split())
    assert why_stuck(game.position, Card(card)).startswith(reason)


@settings(max_examples=25)
@given(any_game())
def test_every_card_has_either_a_place_to_go_or_a_reason(game):
    movable = targets(game.position)
    for pile in (game.position.waste[-2:], *game.position.tableau):
        for card in pile:
            assert (card in movable) != bool(why_stuck(game.position, card))
