"""The packed search plays the same game as the engine."""

from itertools import product

from hypothesis import given, settings

from seasons.analysis.search.macros import macros, single_moves
from seasons.analysis.search.packed import TURN
from seasons.analysis.search.packing import packing_of
from seasons.analysis.search.turns import shorten
from seasons.analysis.search.work import Meter, complete
from tests.games import any_game, position, stacked


def settled(packing, state):
    return packing.turned(state) if packing.awaits_refill(state) else state


def played(table, moves):
    for move in moves:
        table = table.after(move)
    return table


@settings(max_examples=120)
@given(any_game())
def test_both_forms_have_the_same_moves(game):
    packing = packing_of(game.position)
    for table in game.positions[::-7]:
        start = packing.pack(table)
        expected = {packing.pack(table.after(move)) for move in table.legal_moves()}
        shifted = {packing.after(start, shift) for shift in packing.shifts(start)}
        assert {settled(packing, state) for state in shifted} == expected
        found = single_moves(packing, start)
        assert {state for _, state in found} - {start} == shifted - {start}
        assert all(packing.after(start, shift) == state for (shift,), state in found)
    anything = [TURN, *product(range(52), range(54))]
    assert {s for s in anything if packing.allows(start, s)} == set(packing.shifts(start))


@settings(max_examples=120)
@given(any_game())
def test_every_step_replays_in_the_engine(game):
    packing = packing_of(game.position)
    for table in game.positions[::-7]:
        for line, state in macros(packing, packing.pack(table)):
            assert TURN not in line
            after = played(table, packing.unpack(table, line))
            assert packing.pack(after) == settled(packing, state)


def step_moves(table):
    packing = packing_of(table)
    return [
        " ".join(packing.unpack(table, line)) for line, _ in macros(packing, packing.pack(table))
    ]


def test_a_run_is_carried_through_the_spaces_in_one_step():
    assert "7H-3 8H-4 9H-2 8H-2 7H-2" in step_moves(position("9H 8H 7H / TS / /", waste="KD"))


def test_cards_come_back_to_take_the_waste_in_one_step():
    table = position("5S", base="A", home=(4, 0, 0, 0), waste="2D")
    assert "4C-1 3C-1 2D-1" in step_moves(table)


def test_a_bridge_wraps_only_if_the_rules_allow():
    def table(wrap):
        return position("3S", base="A", home=(2, 0, 0, 0), waste="KD", wrap=wrap)

    assert "2C-1 AC-1 KD-1" in step_moves(table(True))
    assert step_moves(table(False)) == []


def test_shortening_drops_a_detour_even_across_a_draw():
    table = stacked("AC 9H 8H 9S 5D 2C").position
    packing = packing_of(table)
    card = packing.numbers
    line = ((card["8H"], card["9H"]), TURN, (card["8H"], card["9S"]))
    short = complete(shorten(packing, packing.pack(table), line, Meter()))
    assert packing.unpack(table, short) == ["8H-3", "draw"]
