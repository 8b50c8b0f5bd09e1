"""`see_search` records a function that knows nothing of it."""

import copy
import pickle
from dataclasses import replace
from random import Random

import pytest

import seasons
from seasons import Game, SeasonsError, ai
from seasons.classroom import label_node, puzzle, see_search
from seasons.drawing.search_tree import lay_out
from seasons.widgets.searches import recording, viewer


def reachable(start, most=10**9):
    visited, frontier = {start}, [start]
    while frontier and len(visited) < most:
        position = frontier.pop(0)
        for child in map(position.after, position.legal_moves()):
            if child not in visited:
                visited.add(child)
                frontier.append(child)
    return visited


def expectimax(view, depth):
    label_node(view, depth)
    if not depth:
        return 0
    return sum(
        chance * expectimax(outcome, depth - 1)
        for turn in ai.turns(view)
        for chance, outcome in ai.outcomes(turn)
    )


def kinds(search):
    return [search._recording.kind(node) for node in range(len(search._recording.nodes))]


def test_a_search_gives_the_same_result_and_every_node_lies_where_its_moves_lead():
    start = puzzle(4, cards=4)
    search, expected = see_search(reachable, start), reachable(start)
    assert search.result == expected
    assert (search.positions, search.expanded) == (len(expected), len(expected))
    nodes = search._recording.nodes
    assert all(nodes[node.parent].table.after(node.name) == node.table for node in nodes[1:])
    assert {"won", "seen before", "explored"} <= set(kinds(search))
    assert "not explored" not in kinds(search)
    assert "not explored" in kinds(see_search(reachable, start, most=3))


@pytest.mark.parametrize("start", [Game(1).position, Game(1).view()])
def test_what_records_is_like_the_plain_table_in_every_other_way(start):
    def compare(table):
        copies = [table, copy.deepcopy(table), pickle.loads(pickle.dumps(table)), replace(table)]
        for one in copies:
            assert (one == start, start == one, one != start.after("JC-F")) == (True, True, True)
            assert (hash(one), repr(one), str(one)) == (hash(start), repr(start), str(start))
            assert one.after("JC-F") == start.after("JC-F")
        assert seasons.hint(table) == seasons.hint(start)
        with pytest.raises(SeasonsError, match="7H cannot go"):
            table.after("7H-1")
        return table

    search = see_search(compare, start)
    before = search.positions
    search.result.after("JC-F").after("2D-3")
    assert search.positions == before


def test_turns_and_their_outcomes_are_nodes_and_can_be_labelled():
    view = Game(1).view()
    nodes = see_search(expectimax, view, 1, label=lambda _: 0.123456)._recording.nodes
    turns = [node for node in nodes if node.parent == 0]
    assert [(node.name, node.label) for node in turns] == [
        (" ".join(turn.moves), "0.123") for turn in ai.turns(view)
    ]
    assert turns[0].first != 0  # A bare draw leaves the same table, but is no repeat of it.
    assert {(node.name, node.label) for node in nodes if node.parent == 1} == {
        (card, "0") for card in view.unseen
    }
    assert expectimax(view, 1) == 0


def test_imagined_stocks_share_one_tree():
    def sample(view):
        for seed in range(20):
            view.sample(Random(seed)).after("JC-F").after("draw")

    recorded = see_search(sample, Game(1).view())._recording
    assert [node.name for node in recorded.nodes].count("JC-F") == 1
    assert recorded.steps.count(2 * 1) == 20


@pytest.mark.parametrize(("limit", "most"), [("MOST_POSITIONS", 5), ("MOST_STEPS", 9)])
def test_a_full_recording_says_so_and_the_search_goes_on(monkeypatch, limit, most):
    monkeypatch.setattr(recording, limit, most)
    start = puzzle(4, cards=4)
    search = see_search(reachable, start)
    assert (search.result, search.is_complete) == (reachable(start), False)
    assert search.positions <= most
    assert "Recording stopped" in repr(search)


@pytest.mark.parametrize("rules", ["four-seasons", "czarina"])
def test_the_coachs_search(rules):
    game = Game(1, rules)
    game.play(*["draw"] * 6)
    search = see_search(seasons.strategies.coach, game)
    assert search.result == seasons.strategies.coach(game.view())
    assert search._recording.nodes[0].label.endswith("%")
    first_moves = {node.name.split()[0] for node in search._recording.nodes if node.parent == 0}
    assert first_moves <= set(game.legal_moves())
    assert search.result[0] in first_moves | {"draw"}


def test_leaves_have_rows_of_their_own_and_a_deep_tree_needs_no_recursion():
    assert lay_out([-1, 0, 0, 1, 1]) == [(0, 1), (1, 0.5), (1, 2), (2, 0), (2, 1)]
    assert lay_out(range(-1, 9_999))[-1] == (9_999, 0)


@pytest.mark.parametrize("most", [3, 300])
def test_a_small_picture_is_left_for_the_saved_notebook_with_its_words_as_text(monkeypatch, most):
    shown = []
    monkeypatch.setattr(viewer, "display", lambda bundle, raw: shown.append(bundle))
    search = see_search(reachable, Game(1), most, title="<b>mine", label=lambda _: "<i>")
    search.beside(search)._ipython_display_()
    html = shown[-1]["text/html"]
    assert (html.count("<img"), "&lt;b&gt;mine" in html, "<b>" in html) == (2, True, False)
    assert len(html) < 100_000


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: see_search(reachable(puzzle(1, 3)), Game(1)), "takes a function"),
        (lambda: see_search(reachable, 617), "starts from a Position or a View"),
        (lambda: see_search(str, Game(1), label="score"), "label is a function"),
        (lambda: see_search(str, Game(1)).beside(str), "what see_search returns"),
        (lambda: see_search(seasons.hint, Game(1, "corners")), "without a tree"),
        (lambda: label_node(ai.turns(Game(1).view())[0], 1), "takes a Position or a View"),
    ],
)
def test_refusals(call, words):
    with pytest.raises(SeasonsError, match=words):
        call()
