"""The coach's words are true of the cards, and say what a beginner needs."""

import random
from dataclasses import replace
from functools import reduce
from itertools import count, zip_longest
from statistics import mean

import pytest

import seasons
from seasons import Card, Game, IllegalMoveError, NotationError, Position, SeasonsError
from seasons.analysis.coach.coach import SLIGHT, Coach
from seasons.analysis.explain.choices import JUDGEMENT, advising
from seasons.analysis.explain.differences import DIFFERENCES, get_out
from seasons.analysis.explain.hints import find_hint, find_plans
from seasons.analysis.explain.move_reasons import deed_of
from seasons.analysis.explain.principles import PRINCIPLES
from seasons.analysis.explain.why import find_answer
from seasons.analysis.search.work import complete
from seasons.engine import DRAW, REDEAL
from seasons.words.sentences import Sentence, say
from tests.analysis.beginners import beginners_game, named_game
from tests.analysis.explain import aims, claims

BUDGET = 40
NAMES = {difference.__name__ for difference in DIFFERENCES}


def plans_along(game, every=1):
    """The coach's own plan at each turn, and the others at some."""
    for number in count():
        coach = Coach(game.view(), BUDGET)
        if (hint := complete(find_hint(coach))) is None:
            return
        yield game.position, complete(find_plans(coach)) if number % every == 0 else [hint]
        game.play(*hint.moves)


def check_plans(start, plans):
    for plan in plans:
        aims.check(plan.aim, start, plan.moves)
        check_steps(start, plan)
        check_reasons(start, plan)
        if plan.drawback and plan.moves == ("draw",):
            claims.check(plan.drawback, start, DRAW, plans[0].moves)


def check_steps(start, hint):
    """A step's words are true of its own moves, or else of the move that it is set beside."""
    position, played = start, 0
    for step, following in zip_longest(hint.steps, hint.steps[1:]):
        played += len(step.moves)
        only_prepares = following and following.text is step.text
        if step.advice and step.advice.idea in NAMES and not only_prepares:
            table, plan = (start, hint.moves) if step.moves[0].card else (position, step.moves)
            option = claims.move_named(table, next(iter(options_in(step.why))))
            advice = step.advice
            if (
                advice.action.template in aims.STEPS
                and advice.card in table.waste
                and step.moves[0].card
            ):
                advice = advice._replace(action=get_out(advice.card, advice.reason).action)
            claims.check(advising(advice), table, option, plan)
        elif step.moves[0].card and not only_prepares and step.advice.idea != JUDGEMENT:
            aims.check_step(step, position, hint.moves[played:])
        position = reduce(Position.after, step.moves, position)


def options_in(why):
    sentences = why, *why.facts_like(Sentence)
    return (one.facts["option"] for one in sentences if "option" in one.facts)


def check_reasons(position, hint):
    for index, (move, reason) in enumerate(zip(hint.moves, hint.reasons, strict=True)):
        if move.card or not hint.steps[-1].is_choice:  # Such a draw's words are its step's.
            claims.check(reason, position, move, hint.moves[index:])
        if move.card:
            position = position.after(move)


def check_answers(position):
    coach = Coach(position.view(), BUDGET)
    plan = complete(coach.advise())
    for move in position.legal_moves():
        answer = complete(find_answer(coach, move))
        is_fair_draw = (
            move.card is None and answer.estimated_cost < SLIGHT and plan.moves != (move,)
        )
        better = complete(coach.at_its_best(coach.position, move)) if is_fair_draw else plan.moves
        if not (
            move.card is None
            and answer.estimated_cost < SLIGHT
            and answer.idea in NAMES | {JUDGEMENT}
        ):
            claims.check(answer.text, coach.position, move, better)
        assert answer.estimated_cost == max(0, plan.estimate - answer.estimate)
        assert 0 <= answer.estimate <= 1
        yield answer


def check_rare_sentences():
    for cards in [
        "Pile 1: 3C 2S AD; Pile 2: 7S; Pile 3: 5H; Pile 4: 9H; Pile 5: JD; Waste: KD",
        "Pile 1: 2C; Pile 2: 2D; Pile 3: AD; Waste: AH",
    ]:
        list(check_answers(Game(f"Base: A; Foundations: AC; {cards}; Stock: the rest").position))
    position = Game("Base: A; Pile 1: KS; Waste: QS", "florentine").position
    claims.check(deed_of(position, REDEAL), position, REDEAL, ())


@pytest.mark.slow
def test_every_kind_of_sentence_is_true_and_few_are_mere_judgement():
    draws, costly = [], []
    family = [
        "czarina",
        "corners redeals=1",
        "florentine",
        "move_back=no",
        "fits=same-colour",
        "draw=3",
        "refill=stock",
        *["corners piles=7"] * 3,
    ]
    for deal, rules in enumerate(["four-seasons"] * 12 + family, start=601):
        for position, plans in plans_along(Game(deal, rules), every=4):
            check_plans(position, plans)
            last = plans[0].steps[-1]
            if rules == "four-seasons" and last.why and last.moves == ("draw",):
                draws.append(last.advice.idea == JUDGEMENT)
        for position in beginners_game(deal, rules).positions[:70]:
            answers = [one for one in check_answers(position) if one.estimated_cost >= SLIGHT]
            costly += [one.idea == "judgement" for one in answers if rules == "four-seasons"]
    for one in PRINCIPLES:
        list(check_answers(one.position))
    check_rare_sentences()
    assert [
        template for template in claims.CLAIMS | aims.AIMS | aims.STEPS if not aims.seen[template]
    ] == []
    assert len(draws) > 200 < len(costly)
    assert mean(costly) < 0.2
    assert mean(draws) < 0.1


def test_one_game_s_sentences_are_true():
    for position, plans in plans_along(Game(600)):
        check_plans(position, plans)


@pytest.mark.parametrize(
    "sentence",
    [
        say("the {card} fits nowhere", card=Card("2D")),
        say("{Does}.", does=say("keep the space")),
        say("{Does}.", does=say("turns the waste over")),
        say("Draws well."),
        "Draws.",
    ],
)
def test_the_check_notices_false_and_unchecked_words(sentence):
    game = Game(617)
    game.play("draw")
    with pytest.raises(AssertionError):
        claims.check(sentence, game.position, DRAW, ())


def test_a_draw_says_why_the_card_is_better_left_and_why_agrees():
    game = Game(617)
    game.play("draw", "2D-3", "AD-3", "draw")
    hint = seasons.hint(game)
    [move] = [move for move in game.legal_moves() if move.card == "AH"]
    answer = seasons.why(game, move.lower())
    assert answer.cost == pytest.approx(hint.win_chance - answer.win_chance)
    assert answer.cost > 0.1
    for words in (hint.reasons[0], answer.text):
        assert "keep the space" in claims.templates_in(words)
        assert set(words.facts_like(Card)) & set(game.position.stock), "coming cards are lit"
    assert f"{answer.win_chance:.0%}" in hint.steps[0].why
    assert "%" not in hint.steps[0].text
    game.play(move)
    assert answer.win_chance == seasons.hint(game).win_chance


def hint_after(letter, count):
    game = named_game(letter)
    game.go_to(count)
    return game, seasons.hint(game)


def test_a_draw_past_a_card_that_can_go_up_names_it():
    passed = [
        (move.card, hint.reasons[0])
        for position, [hint, *_] in plans_along(Game(600), every=100)
        for move in position.legal_moves()
        if move.kind == "foundation" and hint.moves == ("draw",)
    ]
    assert passed and all(card in aims.cards_in(reason) for card, reason in passed)


def test_a_step_names_the_nearest_gain_and_a_run_its_landing():
    assert (
        hint_after("F", 154)[1].reasons[0] == "Sends the JH to its foundation, which frees a pile."
    )
    hint = hint_after("F", 22)[1]
    assert "under it can move onto the 6H" in hint.reasons[0]
    assert str(hint).startswith("Nine moves to free a pile and leave the 6D.")


def test_why_never_sees_the_order_of_the_stock_and_the_coach_s_move_costs_nothing():
    for position in beginners_game(31).positions[:50:6]:
        stock = tuple(random.Random(0).sample(position.stock, len(position.stock)))
        other = Game(replace(position, stock=stock))
        for move in position.legal_moves()[-3:]:
            assert seasons.why(position.view(), move) == seasons.why(other, move)
        hint = seasons.hint(other)
        answer = seasons.why(other, hint.moves[0])
        assert (answer.cost, answer.win_chance) == (0, hint.win_chance)
        assert answer.text == hint.reasons[0]


def test_in_a_lost_game_no_move_has_a_chance():
    game = named_game("B")
    answer = seasons.why(game, game.legal_moves()[0])
    assert (answer.win_chance, answer.cost, answer.idea) == (0, 0, "lost")


def test_why_refuses_what_is_no_legal_move():
    with pytest.raises(IllegalMoveError, match="still in the stock"):
        seasons.why(Game(1), "AS-F")
    with pytest.raises(NotationError):
        seasons.why(Game(1), "up")
    with pytest.raises(SeasonsError, match="needs a Game or a View"):
        seasons.why(617, "draw")
