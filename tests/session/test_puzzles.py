import hashlib
from collections import Counter
from itertools import islice

import pytest

from seasons import Game, Move, Rules, SeasonsError, solve, strategies
from seasons.session.puzzles import all_puzzles, idea_of, numbered_puzzle
from tools import make_puzzles

FIRST_300 = "14352c87231176c7"


def test_a_number_never_changes_its_puzzle():
    text = " ".join(f"{puzzle.rules}.{puzzle.position}" for puzzle in all_puzzles()[:300])
    assert hashlib.sha256(text.encode()).hexdigest().startswith(FIRST_300)
    assert max(Counter(puzzle[2:] for puzzle in all_puzzles()).values()) == 1


def decided(game):
    """A small budget is much quicker, and nearly always enough."""
    quick = solve(game, 1000)
    return solve(game) if quick.verdict == "unknown" else quick


@pytest.mark.slow
def test_every_puzzle_can_be_won_but_not_by_the_obvious_move():
    for puzzle in all_puzzles():
        game = puzzle.game()
        assert not game.position.stock
        obvious = game.position.after(strategies.greedy(game.view()))
        assert decided(obvious).verdict == "unwinnable", puzzle
        game.play(*decided(game).moves)
        assert game.won, puzzle


def test_the_tool_repeats_itself_and_its_puzzles_are_traps():
    rules = Rules(move_back=False)
    found, again = (list(islice(make_puzzles.find(3, rules), 2)) for _ in range(2))
    assert found == again
    for _, _, position in found:
        lost = position.after(strategies.greedy(position.view()))
        assert (solve(position).verdict, solve(lost).verdict) == ("winnable", "unwinnable")


@pytest.mark.parametrize("number", [0, 10**6, "x", None])
def test_what_is_no_puzzle(number):
    with pytest.raises(SeasonsError, match="the puzzles run from 1 to"):
        numbered_puzzle(number)


def play(table, *moves):
    for move in moves:
        table.do("move", card=move.card, to=str(move.pile or "F"))


@pytest.mark.parametrize("number", [1, 55, 61, 290])
def test_a_wrong_turn_is_pointed_out_only_on_request(host, number):
    table = host(numbered_puzzle(number).game())
    table.run()
    assert table.words.startswith(f"Puzzle {number}, ")
    assert ("No moving back" in table.words) == (number > 60)
    obvious = strategies.greedy(table.game.view())
    play(table, obvious)
    play(table, *table.game.legal_moves()[:1])
    assert (table.offers, table.state["stuck"], table.state["helped"]) == (
        ["wrong-turn"],
        False,
        [],
    )
    table.do("wrong-turn")
    assert table.words.startswith(f"Move 1, the {obvious.card} ")
    assert table.words.endswith("was the wrong turn. There is no win after it.")
    table.do("before-wrong-turn")
    assert (table.game.moves, table.state["helped"]) == ((), ["hint", "undo"])


@pytest.mark.parametrize(
    ("position", "win", "idea"),
    [
        (
            "Pile 1: KS; Waste: JH QH; Pile 2: KH; Pile 4: JS QS",
            "QH-3",
            "The QH belonged in a space.",
        ),
        (
            "Pile 1: KS; Waste: JH QH; Pile 2: KH; Pile 4: JS QS",
            "KS-3 QH-3",
            "The KS had to stay free to move.",
        ),
        (
            "Pile 1: KS; Waste: JH QH; Pile 2: KH; Pile 4: JS QS",
            "QH-2",
            "The QH belonged on the KH.",
        ),
        ("Pile 1: KS; Waste: JH QH KH", "KH-2 QH-1", "needed in the cross, to take the QH."),
    ],
)
def test_the_idea_is_what_the_win_did_instead(position, win, idea):
    assert idea_of(Game(f"Base: A; {position}").position, [*map(Move, win.split())]).endswith(idea)


def test_a_right_line_is_called_right_then_finishes_and_leads_on(host):
    table = host(numbered_puzzle(299).game())
    line = iter(solve(table.game).moves)
    play(table, next(line))
    table.do("wrong-turn")
    assert table.words.startswith("No wrong turn so far")
    table.do("finish-puzzle")
    assert "not easy yet" in table.words
    while table.offers != ["finish-puzzle"]:
        play(table, next(line))
    table.do("finish-puzzle")
    assert table.game.won
    assert table.words.startswith("Puzzle 299 is solved! The trap was the ")
    table.do("next-puzzle")
    assert table.words.startswith("Puzzle 300, hard")
    table.do("new")
    assert (table.game.rules, table.words) == (Rules(), "")
