import random
from random import Random

import pytest

from seasons import Game, SeasonsError
from seasons.analysis.simulation import wilson
from seasons.card_game.playing import DealtGame, RefusedError
from seasons.card_game.referee import MistakeError, refereeing
from seasons.drawing.places import ends, places
from tests.card_games import BLACK_HOLE, EXAMPLES, FOUR_SEASONS, GOLF, changed, one_move_game


@pytest.mark.parametrize("number", [1, 617, 40_000])
def test_the_example_of_four_seasons_is_the_engines_game(number):
    ours, theirs = Game(number, "four-seasons,move_back=false"), DealtGame(FOUR_SEASONS, number)
    dice = Random(number)
    for _ in range(120):
        position = ours.position
        table = {place["id"]: tuple(place["cards"]) for place in places(position)}
        assert theirs.table == table | {"stock": position.stock[::-1]}
        moves = {ends(position, move): move for move in position.legal_moves()}
        assert (sorted(theirs.options()[0]), theirs.won) == (sorted(moves), ours.won)
        if not moves:
            break
        step = dice.choice(sorted(moves))
        ours.play(moves[step])
        theirs.play(*step)


def test_the_examples_are_short():
    lengths = [len(path.read_text().splitlines()) for path in EXAMPLES.glob("*.py")]
    assert len(lengths) == 3
    assert max(lengths) <= 42


def test_a_simulation_repeats_and_counts_wins():
    def draws_last(table, moves):
        return min(moves, key=lambda move: move[0] == "stock")

    def is_nearly_clear(table):
        return len(table["waste"]) - (16 - len(table["stock"])) > 25

    easy = changed(GOLF, won=is_nearly_clear)
    careless, careful = easy.simulate(range(1, 61)), easy.simulate(range(1, 61), draws_last)
    assert careless == easy.simulate(range(1, 61))
    assert careless.wins < careful.wins < careful.games == 60
    assert careful.interval == wilson(careful.wins, 60)
    assert easy.simulate(careful.won_deals, draws_last).wins == careful.wins
    assert {outcome.result for outcome in BLACK_HOLE.simulate([1, 2]).outcomes} == {"stuck"}


def test_a_game_of_a_thousand_moves_is_a_loss():
    endless = one_move_game(may_move=lambda *_: True, won=lambda table: False)
    result = endless.simulate([1])
    assert (result.wins, result.capped, result.outcomes[0].moves) == (0, 1, 1000)


def test_a_player_cannot_see_the_order_of_a_face_down_pile():
    seen = []
    result = GOLF.simulate([1], lambda table, moves: seen.append(table))
    dealt = DealtGame(GOLF, 1).table
    assert seen == [dealt | {"stock": tuple(sorted(dealt["stock"]))}] != [dealt]
    assert result.outcomes[0].result == "resigned"
    with pytest.raises(MistakeError, match="'draw'"):
        GOLF.simulate([1], lambda table, moves: "draw")


def in_place(table, source, target):
    table["b"], table["a"] = table["a"], ()
    return table


MISTAKES = [
    ("after", lambda table, *_: table | {"a": ()}, ["JD", "vanish"]),
    ("after", lambda table, *_: table | {"b": table["a"]}, ["JD", "doubled", "'a'", "'b'"]),
    ("after", in_place, ["changed", "'a'"]),
    ("after", lambda table, *_: table | {"d": ()}, ["'d'"]),
    ("after", lambda table, *_: {"c": table["c"] + table["a"]}, ["left out", "'a'"]),
    ("after", lambda table, *_: table | {"a": (), "b": table["a"][0]}, ["comma"]),
    ("after", lambda table, *_: table | {"a": (), "b": (table["a"],)}, ["not a card"]),
    ("after", lambda table, *_: None, ["return"]),
    ("after", lambda table, *_: table["a"].pop(), ["AttributeError", "tuple"]),
    ("may_move", lambda table, *_: table["waste"], ["KeyError", "'waste'", "a, b and c"]),
    ("may_move", lambda table, *_: table["b"][-1], ["IndexError", "line"]),
    ("may_move", lambda table, *_: table.pop("c"), ["changed", "'c'"]),
    ("may_move", lambda table, *_: ..., ["dots"]),
    ("may_move", lambda table, *_: "False", ["'False'", "quotes"]),
    ("may_move", lambda table, *_: random.shuffle(table["c"]), ["TypeError", "list(cards)"]),
    ("won", lambda table: 1 / len(table["a"]) < 0, ["ZeroDivisionError"]),
    ("won", lambda table: not table["a"] and exit(), ["SystemExit"]),
]


@pytest.mark.parametrize(("role", "function", "facts"), MISTAKES)
def test_a_mistake_stops_the_move_and_is_named(role, function, facts):
    rules = one_move_game(**{role: function})
    game = DealtGame(rules, 1)
    before = game.table
    with pytest.raises(MistakeError) as caught:
        game.play("a", "b")
    assert (game.table, game.moves) == (before, [])
    assert caught.value.call.function is function
    assert [fact for fact in facts if fact not in str(caught.value)] == []
    with pytest.raises(MistakeError, match="Deal 7"):
        rules.simulate([7])


def test_an_endless_loop_is_stopped():
    def endless(table, source, target):
        while True:
            pass

    rules = one_move_game(may_move=endless)
    with refereeing(rules, 0.1) as referee, pytest.raises(MistakeError) as caught:
        referee.timed(referee.moves, referee.first_table(1))
    assert caught.value.call.given[1:] == ("a", "b")


def test_a_deal_may_use_lists_text_and_chance():
    def deal(deck):
        return {"a": random.sample([str(card) for card in deck], 52), "b": [], "c": []}

    first, again, other = (DealtGame(one_move_game(deal=deal), n).table for n in (1, 1, 2))
    assert first == again != other
    assert sorted(card.rank for card in first["a"])[-1] == 13


def test_a_refused_move_keeps_its_call_and_undo_keeps_the_move():
    game = DealtGame(one_move_game(), 1)
    with pytest.raises(RefusedError) as caught:
        game.play("c", "b")
    assert caught.value.call.arguments() == [game.table, "c", "b"]
    game.play("a", "b")
    assert game.won
    game.undo()
    assert (game.won, game.moves, game.redo_moves) == (False, [], [("a", "b")])


@pytest.mark.parametrize(
    ("parts", "fact"),
    [
        ({"layout": "a b c"}, "list"),
        ({"layout": ["a b", "b"]}, "'b'"),
        ({"layout": ["a, b, c"]}, "comma"),
        ({"layout": ["a"]}, "2 to 60"),
        ({"layout": [" ".join(map(str, range(14)))]}, "13"),
        ({"face_down": ["stock"]}, "'stock'"),
        ({"won": True}, "function"),
        ({"may_move": lambda card, top: True}, "table, source, target"),
        ({"name": ""}, "name"),
    ],
)
def test_a_game_that_cannot_work_is_refused_at_once(parts, fact):
    with pytest.raises(SeasonsError, match=fact):
        one_move_game(**parts)
