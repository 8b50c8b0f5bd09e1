"""A reason explains the choice between two turns. The positions are pinned by their moves."""

import random
from dataclasses import replace

import pytest

import seasons
from seasons import Card, Game, Move
from seasons.analysis.coach.coach import Coach
from seasons.analysis.explain.choices import EITHER, compare_turns
from seasons.analysis.explain.steps import MOST_MOVES
from seasons.analysis.review.judge import NOTABLE
from seasons.analysis.search.work import complete
from seasons.words.sentences import Sentence
from tests.analysis.beginners import beginners_game

JACK_FITS_ON_A_QUEEN = """Deal: 4242
Moves:
draw draw draw 9C-1 8D-1 3D-3 draw draw draw 3S-F draw 2D-F 3D-F KD-3 QH-3 draw draw 4C-2 draw draw
4S-F 4C-5 5S-F draw 7H-1 draw draw 5H-2 4C-2 draw draw JD-4 draw JD-3 KC-5 QS-5"""
QUEEN_GIVES_THE_SPACE_BACK = """Deal: 5
Moves:
8S-5 draw 2S-1 draw 3D-4 2D-4 draw draw AS-F 2S-F 5C-1 draw draw"""
ACE_COSTS_MUCH = """Deal: 13
Moves:
4D-4 JS-2 draw KH-3 JS-5 QH-3 JS-3 draw QC-2 draw draw draw draw draw draw QS-5 draw draw draw draw
draw JS-5 TS-5 draw draw AD-1 KC-1 QC-1 TS-2 JS-1 TS-1 KS-2 QS-2 draw TH-5 draw draw draw JH-3
TH-3"""


def compared(position, moves):
    return complete(compare_turns(Coach(position.view()), list(map(Move, moves.split()))))


def last_step(record):
    return seasons.hint(seasons.loads(record)).steps[-1]


def test_a_card_with_two_places_is_answered_for_the_likelier():
    assert last_step(JACK_FITS_ON_A_QUEEN).why.facts["option"].facts == {"card": "JH", "onto": "QS"}


def test_a_space_that_comes_straight_back_is_not_called_lost():
    step = last_step(QUEEN_GIVES_THE_SPACE_BACK)
    assert (step.advice.idea, step.is_choice) == (EITHER, False)


def test_a_large_gap_has_its_advice_first_and_its_figures_under_why():
    game, step = seasons.loads(ACE_COSTS_MUCH), last_step(ACE_COSTS_MUCH)
    [move] = [move for move in game.legal_moves() if move.card == "AC"]
    assert (step.advice.idea, step.principle, step.is_choice) == ("needs_the_space", "space", True)
    assert step.text.lower().startswith(step.advice.action)
    assert len(set(step.text.facts_like(Card)) & set(game.position.stock)) > 1
    chances = seasons.hint(game).win_chance, seasons.why(game, move).win_chance
    assert [f"{one:.0%}" in words for words in (step.why, step.text) for one in chances] == [
        *(True, True),
        *(False, False),
    ]


def test_a_fault_in_the_order_of_moves_says_what_had_to_come_first():
    game = Game(101)
    game.play("draw", "7S-1", *["draw"] * 6)
    advice = seasons.why(game, "7D-2").text.facts["why"].facts["first"].facts["action"]
    assert (advice.facts["first"].facts, advice.facts["card"]) == (
        {"card": "8H", "onto": "9S"},
        "7D",
    )


def test_a_weaker_plan_says_why_it_is_weaker():
    best, *others = seasons.plans(seasons.loads(ACE_COSTS_MUCH))
    assert best.drawback is None
    assert "keep the space" in {one.template for one in others[-1].drawback.facts_like(Sentence)}


def test_a_whole_turn_is_compared_and_a_good_start_does_not_excuse_its_end():
    position = beginners_game(13).positions[10]
    own = seasons.hint(position).moves
    assert compared(position, " ".join(own)).cost == 0
    assert compared(position, "JS-2").idea == EITHER
    contrast = compared(position, "JS-2 draw")
    assert contrast.cost > NOTABLE
    assert (contrast.idea, contrast.card) == ("buries_a_card", "QS")
    stock = tuple(random.Random(0).sample(position.stock, len(position.stock)))
    assert compared(replace(position, stock=stock), "JS-2 draw draw") == contrast


def test_a_review_gives_reasons_and_tells_what_the_better_turn_gains():
    game = beginners_game(31)
    game.go_to(22)
    review = seasons.review(game, 30_000)
    assert len(review.mistakes) == 2
    assert not any("judgement" in mistake.text for mistake in review.mistakes)
    assert (review.worst_mistake.at, review.worst_mistake.habit) == (7, "spaces")
    assert review.habit == "Your choice about the 3C cost you a space."


def test_a_mistake_that_was_hard_to_see_says_so():
    game = Game(beginners_game(77).positions[81])
    game.play("draw")
    [mistake] = seasons.review(game, 10_000).mistakes
    assert mistake.is_hard
    assert mistake.text.endswith("This one was hard to see.")


@pytest.mark.parametrize("rules", ["four-seasons", "czarina", "corners"])
def test_steps_are_the_moves_in_parts_that_can_be_followed(rules):
    game, steps = Game(600, rules), []
    while hint := seasons.hint(game, 40):
        assert tuple(move for step in hint.steps for move in step.moves) == hint.moves
        steps += hint.steps
        game.play(*hint.moves)
    assert len(steps) < len(game.moves) or rules == "corners"
    for step in steps:
        assert len(step.text.split()) <= 25
        assert len(step.moves) <= MOST_MOVES or all(one.kind == "foundation" for one in step.moves)
        assert "draw" not in step.moves or step.moves == ("draw",)
