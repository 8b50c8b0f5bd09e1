"""Turns, as the search finds them and as a played game splits into them."""

from hypothesis import given, settings

from seasons import Game
from seasons.analysis.search.best_first import Heuristic
from seasons.analysis.search.packing import imagined, packing_of
from seasons.analysis.search.played_turns import is_endgame, played_turns
from seasons.analysis.search.turns import search_turns, turn_ends, turn_of, turn_to
from seasons.analysis.search.work import Meter, complete
from tests.games import any_game

SHORTEST_FIRST = Heuristic(lambda _: 0, move_cost=1, boredom=0)


@settings(max_examples=60)
@given(any_game())
def test_each_turn_that_is_found_plays_as_one_turn_and_ends_where_it_says(game):
    view = game.view()
    packing, position = packing_of(view), imagined(view)
    search = search_turns(packing, packing.pack(position), SHORTEST_FIRST, Meter())
    complete(search.run(25))
    for turn in map(turn_to, turn_ends(search)):
        moves, trial = turn.moves(packing, view), Game(position)
        trial.play(*moves)
        played = played_turns(trial)[0]
        assert played.moves == moves
        assert played.is_over != turn.end.is_endgame
        assert turn_of(packing, position, moves) == turn


@settings(max_examples=60)
@given(any_game())
def test_a_game_splits_where_the_stock_changes(game):
    turns, positions = played_turns(game), game.positions
    assert sum((turn.moves for turn in turns), ()) == game.moves
    assert [turn.is_over for turn in turns] == [True] * (len(turns) - 1) + [False]
    changes = [n for n in range(1, len(positions)) if positions[n].stock != positions[n - 1].stock]
    assert [turn.start for turn in turns] == [0, *changes]
    assert all(turn.decisions[-1] == turn.stop - 1 for turn in turns[:-1])
    assert played_turns(game, since=turns[-1].start) == turns[-1:]


def test_with_no_card_to_turn_the_first_move_that_cannot_be_taken_back_decides():
    game = Game("Base: A; Pile 1: KS QS; Waste: KH QH")
    game.play("QS-2")
    assert is_endgame(game.position)
    assert not played_turns(game)[0].is_decided
    game.play("QH-F")
    [turn] = played_turns(game)
    assert (turn.decisions, turn.is_decided, turn.is_over) == ((1,), True, False)
