import re
from functools import cache
from itertools import count, pairwise

import pytest

import seasons
from seasons import Card, Game, Rules, SeasonsError, strategies
from seasons.analysis.review.hindsight import look_back
from seasons.analysis.review.report import make_review
from seasons.analysis.search.findings import Findings
from seasons.analysis.search.work import complete
from seasons.analysis.simulation.games import play_out
from seasons.engine import PRESETS
from tests.analysis.beginners import named_game
from tests.games import IN_ORDER
from tests.made_up_language import english_in, made_up


def played(strategy, deal, rules="four-seasons"):
    game = Game(deal, rules)
    play_out(strategy, game)
    return game


def thrown_away():
    """One pile that holds one card: burying the two of clubs under the whole stock loses."""
    game = Game(IN_ORDER, Rules(piles=1, build=False, move_back=False))
    game.play("AD-F", "draw", "AH-F", "draw", "AS-F", *["draw"] * 48)
    return game


@cache
def review_of_careless_play():
    game = Game(IN_ORDER)
    game.play(*["draw"] * 46)
    return game, seasons.review(game, budget=40_000)


def test_burying_playable_cards_is_a_mistake():
    game, review = review_of_careless_play()
    mistake = review.worst_mistake
    assert mistake.change == min(s.change for s in review.swings if s.kind == "mistake") <= -0.05
    assert (mistake.habit, mistake.card in mistake.text.facts_like(str)) == ("burying", True)
    assert review.summary()[0] == f"Accuracy {review.accuracy:.0%}. {review.habit}"
    assert review.habit.startswith("You buried ")
    assert review.accuracy < 0.5
    assert len(review.estimates) == len(game.moves) + 1
    assert review.chances[0] == seasons.hint(Game(IN_ORDER)).win_chance
    assert review.verdict == "winnable"


def test_a_card_that_is_left_for_many_draws_is_listed_once_with_every_move():
    _, review = review_of_careless_play()
    distinct, by_move = review.distinct_mistakes(), {one.at + 1: one for one in review.mistakes}
    assert len(distinct) < len(by_move)
    assert all(one.card != other.card for one, other in pairwise(distinct))
    named = []
    for mistake in distinct:
        text, _, repeats = mistake.text.partition(" Move")
        numbers = [mistake.at + 1, *map(int, re.findall(r"\d+", repeats))]
        assert text == by_move[mistake.at + 1].text
        assert {by_move[number].card for number in numbers} == {mistake.card}
        named += numbers
    assert named == list(by_move)


@pytest.mark.slow
def test_following_the_coach_is_never_a_mistake_and_luck_is_the_card_drawn():
    game = next(game for n in count(1) if not (game := played(strategies.coach, n)).won)
    review = seasons.review(game, budget=40_000)
    assert (review.worst_mistake, review.accuracy, review.habit) == (None, 1, None)
    assert review.story()[1].startswith("The coach found no clear mistake")
    assert review.swings
    for swing in review.swings:
        assert game.moves[swing.at] == "draw"
        assert [*swing.text.facts_like(Card)] == [game.positions[swing.at + 1].waste[-1]]
        assert swing.change == review.chances[swing.at + 1] - review.chances[swing.at]
    luckiest = max(swing.change for swing in review.swings)
    assert review.best_luck.change == luckiest > 0


def test_mistakes_are_judged_without_the_order_of_the_stock():
    def judged(deck):
        game = Game(deck)
        game.play(*["draw"] * 12)
        for review in make_review(game.copy(), Findings()):
            if len(review.chances) == 13:
                return review.chances, review.swings
        return None

    first = judged(IN_ORDER)
    assert len(first[0]) == 13
    assert first == judged(IN_ORDER[:18] + IN_ORDER[:17:-1])


def test_the_last_winnable_move_is_found_and_is_winnable():
    game = thrown_away()
    last = complete(look_back(game, Findings(), 40_000)).winnable_until
    assert 5 <= last < len(game.moves)
    review = seasons.review(game, 100_000)
    assert review.winnable_until >= last
    assert review.lost_after > review.winnable_until
    assert seasons.solve(game.positions[review.winnable_until]).verdict == "winnable"
    assert seasons.solve(game.positions[review.lost_after]).verdict == "unwinnable"


@pytest.mark.slow
def test_every_move_of_a_game_full_of_mistakes_is_judged():
    game = played(strategies.greedy, 414)
    review = seasons.review(game)
    assert review.judged == len(game.moves)
    assert len(review.mistakes) > 3


@pytest.mark.slow
def test_every_move_of_a_game_with_a_redeal_is_judged():
    game = played(strategies.greedy, 1, "florentine")
    assert "redeal" in game.moves
    assert seasons.review(game).judged == len(game.moves)


def test_a_won_game_is_its_own_proof():
    game = played(strategies.greedy, IN_ORDER)
    review = seasons.review(game, budget=1)
    assert (review.verdict, review.winnable_until) == ("winnable", len(game.moves))
    assert review.chances[-1] == 1
    assert review.story()[0] == f"The game was won in {len(game.moves)} moves."


def test_running_out_of_budget_is_not_called_a_loss():
    review = seasons.review(Game(16), budget=10)
    assert (review.verdict, review.winnable_until, review.lost_after) == ("unknown", None, None)
    assert len(review.story()) == 1, "it says nothing where it knows nothing"
    assert complete(look_back(Game(16), Findings(), 10)).winnable_until is None


def test_it_fills_in_as_it_works_and_later_moves_do_not_disturb_it():
    game = played(strategies.greedy, 1)
    moves = len(game.moves)
    work = make_review(game.copy(), Findings(), budget=20_000)
    game.go_to(0)
    steps = list(work)
    assert [step.progress for step in steps] == sorted(step.progress for step in steps)
    assert steps[-1].progress < 1
    assert steps[-1].moves == moves
    assert len(steps[-1].chances) > 46
    assert len({step.chances for step in steps}) > 10
    assert all(step.chances == steps[-1].chances[: len(step.chances)] for step in steps)
    assert len(steps[-1].story()) == 2, "the story is told before hindsight is in"


@pytest.mark.slow
def test_a_very_long_game_stays_in_budget_and_says_what_was_left_out():
    game = Game(1, Rules(redeals=1000))
    game.play(*(["draw"] * 46 + ["redeal"]) * 60)
    review = seasons.review(game, budget=10_000)
    assert len(review.estimates) == len(game.moves) + 1
    assert 0 < review.judged < 100
    assert f"Only the first {review.judged} moves could be judged." in review.summary()
    assert sum(1 for _ in make_review(game.copy(), Findings(), budget=10_000)) < 1000


@pytest.mark.parametrize("rules", [*PRESETS, "piles=2 move_back=false"])
def test_every_game_of_the_family(rules):
    game = played(strategies.random, 3, rules)
    review = seasons.review(game, budget=6_000)
    assert len(review.estimates) == len(game.moves) + 1
    assert all(0 <= estimate <= 1 for estimate in review.estimates)
    assert review.calibrated == seasons.hint(Game(3, rules)).calibrated
    assert review.chances == (review.estimates if review.calibrated else None)
    for text in (*review.summary(), *(swing.text for swing in review.swings)):
        assert not english_in(made_up().words(text))
    for swing in review.swings:
        if swing.kind == "luck":
            assert game.positions[swing.at].view().known_stock is None


@pytest.mark.slow
@pytest.mark.parametrize("letter", "AB")
def test_each_mistake_has_a_better_line_and_a_reason_in_words(letter):
    game = named_game(letter)
    review = seasons.review(game)  # The default budget, for which all of this is promised.
    assert review.mistakes
    assert 2 <= len(review.story()) <= 3
    assert review.summary()[1:4] == review.story()
    assert not re.search("[CDHS]-[F1-8]", " ".join(review.summary()))
    for swing in review.swings:
        position, played = game.positions[swing.at], game.moves[swing.at]
        if swing.kind == "luck":
            assert swing.better == ()
            continue
        assert swing.better == seasons.hint(position).moves
        assert swing.better[0] != played
        before, after = map(int, re.search(r"from (\d+)% to (\d+)%|$", swing.text).groups("0"))
        assert before == 0 or swing.points == before - after
        assert swing.change == -seasons.why(position, played).cost
    assert review.chances[-1] == 0
    assert review.winnable_until >= 5


@pytest.mark.slow
def test_following_a_hint_from_the_middle_of_a_turn_is_no_mistake():
    game = Game(21)
    while len(game.position.stock) > 20:
        aside = next(
            (m for m in game.legal_moves() if m.pile and m.card not in game.position.waste), None
        )
        game.play(*[aside] * bool(aside))
        game.play(*seasons.hint(game).moves)
    assert seasons.review(game, 60_000).mistakes == ()


def test_bad_arguments():
    with pytest.raises(SeasonsError, match="needs a Game"):
        seasons.review(Game(1).view())
    with pytest.raises(SeasonsError, match="budget"):
        seasons.review(Game(1), budget=0)
