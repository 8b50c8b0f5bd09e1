"""The analysis board: what it shows, what counts as help, and that the game stays put."""

import random

import pytest

import seasons
from seasons import Game, Tree, dumps
from seasons.drawing.places import ends
from seasons.engine import DECK
from seasons.session.advisers import ShownPlan
from seasons.session.pane import move_list
from seasons.session.pane.pane import Pane
from seasons.session.snapshot import restore, snapshot
from seasons.tracing.recorder import record
from tests.games import careless, nearly_won

pytestmark = pytest.mark.usefixtures("small_budgets")


def begun():
    game = Game(1)
    game.play("JC-F", "draw", "draw", "draw")
    return game


def listed(table):
    return table.state["analysis"]["moves"]


def rows(table):
    return [
        (row["level"], [move["move"] for move in row["moves"]]) for row in listed(table)["rows"]
    ]


def mapped(table):
    return {cell["card"]: cell for row in table.state["analysis"]["cardMap"] for cell in row}


@pytest.fixture
def varied(host):
    """At the end of a variation on the first move."""
    table = host(begun())
    table.do("analyse")
    table.do("step", to="start")
    table.do("draw")
    return table


def test_someone_who_only_plays_is_sent_none_of_it(host):
    table = host(begun())
    table.do("draw")
    assert (table.state["analysis"], table.state["review"]) == (None, None)


def test_the_card_map_says_where_each_card_is_and_is_no_help(host):
    table = host(begun())
    table.do("tab", tab="cards")
    cards, position = mapped(table), table.game.position
    assert [row[0]["card"] for row in table.state["analysis"]["cardMap"]] == [
        "JC",
        "JD",
        "JH",
        "JS",
    ]
    assert list(cards)[:4] == ["JC", "QC", "KC", "AC"]
    assert sorted(cards) == sorted(DECK)
    assert (cards["JC"]["where"], cards["9H"]["number"]) == ("home", 2)
    assert cards[position.waste[0]]["label"].endswith("in the waste, under 2 cards.")
    to_come = {card: cell["number"] for card, cell in cards.items() if cell["where"] == "stock"}
    assert to_come == dict.fromkeys(position.stock)
    assert table.state["helped"] == []


@pytest.mark.parametrize("rules", ["four-seasons", "corners", "draw=3", "refill=stock"])
def test_nothing_in_it_depends_on_the_order_of_the_stock(host, rules):
    position, shown = Game(7, rules).position, []
    for seed in (1, 2):
        table = host(Game(position.view().sample(random.Random(seed))))
        table.do("analyse", tab="plans")
        table.do("coach", on=True)
        shown.append(table.state["analysis"])
    assert shown[0] == shown[1]
    assert shown[0]["outlook"]["plans"]


def test_plans_count_as_help_and_one_is_stepped_through_on_the_copy(host):
    table = host(game := begun())
    table.do("analyse", tab="plans")
    assert (table.state["analysis"]["outlook"], table.state["helped"]) == (None, [])
    table.do("coach", on=True)
    plans, outlook = seasons.plans(game), table.state["analysis"]["outlook"]
    assert [plan["aim"] for plan in outlook["plans"]] == [plan.aim for plan in plans]
    assert (outlook["chance"], table.state["helped"]) == (plans[0].win_chance, ["hint"])
    points = {card for card, cell in mapped(table).items() if cell["points"] is not None}
    assert points == set(game.position.stock)

    index, plan = next((n, plan) for n, plan in enumerate(plans) if len(plan.moves) > 1)
    table.do("plan", index=index)
    for _ in plan.moves[:-1]:
        table.do("next")
    assert {p["id"]: p["cards"] for p in table.state["places"]} == outlook["plans"][index]["end"]
    assert game.moves == begun().moves


def test_the_coach_is_not_left_on_for_the_next_deal(host):
    table = host(begun())
    table.do("tab", tab="plans")
    table.do("coach", on=True)
    table.do("new")
    assert (table.state["analysis"]["outlook"], table.state["helped"]) == (None, [])


def test_nothing_counts_as_help_once_the_game_is_won(host):
    table = host(nearly_won())
    table.do("finish")
    table.do("analyse", tab="review")
    table.do("step", to="start")
    table.do("hint")
    assert table.state["analysis"]["outlook"]["plans"]
    assert (table.state["review"]["done"], table.state["helped"]) == (True, [])


def test_another_move_makes_a_variation_and_leaves_the_game_alone(varied):
    assert rows(varied) == [
        (0, ["JC-F"]),
        (1, ["draw"]),
        (0, ["draw"]),
        (0, ["draw"]),
        (0, ["draw"]),
    ]
    assert [row["number"] for row in listed(varied)["rows"]] == [1, 1, 2, 3, 4]
    for kind in ("undo", "redo", "restart"):
        varied.do(kind)
    assert (dumps(varied.game), varied.state["helped"]) == (dumps(begun()), [])
    varied.do("close-analysis")
    assert (varied.state["trial"], varied.state["analysis"]) == (False, None)


def test_the_arrows_reach_every_line(varied):
    seen = []
    for direction in ("up", "end", "back", "start", "on", "down", "on"):
        varied.do("step", to=direction)
        seen.append(" ".join(varied.presenter.session.game.moves).replace("draw", "d"))
    assert seen == ["JC-F", "JC-F d d d", "JC-F d d", "", "JC-F", "d", "d"]


def test_an_unseen_card_is_turned_only_on_request_and_is_a_peek(host):
    table = host(begun())
    table.do("analyse")
    places = table.state["places"]
    table.do("draw")
    assert (table.offers, table.state["places"], table.state["helped"]) == (
        ["yes", "no"],
        places,
        [],
    )
    table.do("no")
    table.do("yes")  # A double tap that comes too late.
    assert (table.state["places"], len(rows(table))) == (places, 3)
    table.do("auto")
    assert (table.offers, table.state["playing"]) == (["yes", "no"], False)
    assert table.presenter.session.game.position.stock == table.game.position.stock
    table.do("yes")
    assert "peek" in table.state["helped"]
    assert len(table.presenter.session.game.position.stock) == len(table.game.position.stock) - 1


def test_a_refill_from_the_stock_is_a_peek_too(host):
    table = host(Game(1, "refill=stock"))
    table.do("analyse")
    table.do("move", card="JC", to="F")
    assert table.offers == ["yes", "no"]


def test_promoting_asks_before_it_changes_the_game_and_keeps_the_old_line(varied):
    game = varied.game
    varied.do("promote")
    assert game.moves == begun().moves
    varied.do("yes")
    assert (varied.game is game, game.moves, varied.state["helped"]) == (True, ("draw",), ["undo"])
    assert [line.moves for line in varied.presenter.session.own.live_tree.tree.games][1:] == [
        begun().moves
    ]


def test_playing_on_from_a_variation(varied):
    varied.do("play-here")
    varied.do("draw")
    assert (varied.game.moves, varied.state["trial"]) == (("draw", "draw"), False)
    assert rows(varied)[1] == (1, ["JC-F", "draw"])


def test_deleting_asks_first_and_spares_the_main_line(varied):
    varied.do("delete")
    assert len(rows(varied)) == 5
    varied.do("yes")
    assert rows(varied) == [(0, ["JC-F", "draw"]), (0, ["draw"]), (0, ["draw"])]
    varied.do("step", to="on")
    varied.do("delete")
    assert varied.state["notice"]["tone"] == "refusal"


def test_comments_and_variations_are_saved(varied, host):
    words = "<b>{too} soon</b>\n7H-3 (draw)"
    varied.do("comment", node=listed(varied)["current"], text=words)
    assert (varied.words, listed(varied)["rows"][1]["comment"]) == (words, words)
    varied.do("comment", node=listed(varied)["current"], text="x" * 20_000)
    assert "at most" in varied.words
    later = host(Game(2))
    restore(later.presenter, snapshot(varied.presenter))
    later.do("analyse")
    assert (rows(later), listed(later)["rows"][1]["comment"]) == (rows(varied), words)


def test_undo_in_ordinary_play_leaves_no_variation(host):
    table = host(begun())
    table.do("tab", tab="moves")
    table.do("restart")
    table.do("draw")
    assert rows(table) == [(0, ["draw"])]
    assert snapshot(table.presenter)["record"] == dumps(table.game)


def test_code_that_edits_the_tree_moves_the_board(varied):
    tree = varied.presenter.session.own.live_tree.tree
    tree.root.comment = "Look."
    assert listed(varied)["opening"] == "Look."
    tree.delete(tree.root.children[1])
    assert listed(varied)["current"] == tree.root.id
    tree.delete(tree.main_line[3])
    assert (varied.game.moves, varied.game.redo_moves) == (("JC-F", "draw"), ())


def test_a_long_list_shows_the_moves_around_the_current_one(host, monkeypatch):
    monkeypatch.setattr(move_list, "PAGE", 5)
    shown = move_list.move_rows(tree := Tree(careless(40)), {}, {}, page=4)
    assert [move["node"] for row in shown for move in row["moves"]] == [
        node.id for node in tree.main_line[15:30]
    ]


def test_the_review_marks_the_moves_and_shows_the_better_way(host):
    table = host(game := careless(12))
    table.do("review")
    mistakes = table.state["review"]["mistakes"]
    table.do("mistake", move=(at := mistakes[0]["move"]))
    assert (table.state["hint"]["move"] != "draw", len(game.moves)) == (True, 12)
    assert table.presenter.session.game.position == game.positions[at]
    table.do("tab", tab="moves")
    marks = [move["mark"] for row in listed(table)["rows"] for move in row["moves"]]
    marked = [count for count, mark in enumerate(marks) if mark in ("mistake", "blunder")]
    assert marked == [mistake.at for mistake in seasons.review(game).mistakes]
    assert {mistake["move"] for mistake in mistakes} < {*marked}  # Repeats are listed once.


def test_the_coach_plays_the_same_deal_and_can_be_watched(host):
    table = host(nearly_won())
    table.do("analyse", tab="review")
    table.do("coachs-game")
    played = table.state["analysis"]["coachsGame"]
    assert (played["verdict"], played["scores"][1]["home"]) == ("The coach wins this deal.", 52)
    assert table.state["helped"] == ["hint"]


def values(table):
    inspection = table.state["analysis"]["inspection"]
    every = inspection["strategy"] + inspection["values"]
    return inspection["definition"], {value["expression"]: value for value in every}


def assert_true_to_python(table, **names):
    definition, shown = values(table)
    session = table.presenter.session
    names["board"] = type("Board", (), {"game": table.game, "tree": session.own.live_tree.tree})
    exec(definition, names)
    for expression, value in shown.items():
        assert eval("".join(piece["text"] for piece in value["pieces"])) == eval(expression, names)


@pytest.fixture
def inspected(host):
    table = host(Game(1, "florentine"))
    table.presenter.session.tool(Pane).has_inspect = True
    table.do("tab", tab="python")
    return table


def test_inspect_gives_each_value_beside_its_expression(inspected):
    inspected.do("move", card="JC", to="F")
    assert_true_to_python(inspected)
    shown = values(inspected)[1]
    changed = [name for name, value in shown.items() if value["changed"]]
    assert changed == ["view.tableau", "view.legal_moves()", "view.foundations"]
    assert [p["card"] for p in shown["view.foundations"]["pieces"] if p["changed"]] == ["JC"]
    assert ("position.stock" in shown, inspected.state["helped"]) == (False, [])

    inspected.do("analyse")
    inspected.do("step", to="back")
    inspected.do("spoil", on=True)
    assert_true_to_python(inspected)
    assert ("position.stock" in values(inspected)[1], inspected.state["helped"]) == (True, ["peek"])


def test_inspect_sets_a_strategys_answer_beside_the_coachs(inspected):
    def strategy(view):
        return ["JC-F", "draw"]

    def adviser(game):
        yield from ()
        return ShownPlan([seasons.Move(move) for move in strategy(game.view())])

    inspected.presenter.act(lambda: inspected.presenter.watch(adviser))
    inspected.run(until=lambda: inspected.game.moves)
    inspected.do("stop")
    assert inspected.game.moves == ("JC-F",)
    assert list(values(inspected)[1])[:2] == ["strategy(view)", "seasons.strategies.coach(view)"]
    assert_true_to_python(inspected, strategy=strategy, seasons=seasons)


@pytest.mark.parametrize("rules", ["four-seasons", "czarina redeals=1"])
def test_no_input_while_analysing_moves_the_game_or_shows_a_card_without_a_peek(host, rules):
    dice, game = random.Random(rules), Game(3, rules)
    game.play(*["draw"] * 8)
    table, record = host(game), dumps(game)
    table.do("analyse")
    kinds = "undo redo restart hint next back auto stop close delete no no draw".split()  # noqa: SIM905
    for count in range(300):
        position = table.presenter.session.game.position
        move = dice.choice([m for m in position.legal_moves() if m.card] or [None])
        if move and dice.random() < 0.3:
            table.send("move", card=move.card, to=ends(position, move)[1])
        elif dice.random() < 0.3:
            table.send("step", to=dice.choice(["back", "on", "start", "end", "up", "down"]))
        else:
            table.send("yes" if count > 200 and "yes" in table.offers else dice.choice(kinds))
        ticks = iter(range(dice.randrange(3)))
        table.run(until=lambda ticks=ticks: next(ticks, None) is None)
        shown = {card for place in table.state["places"] for card in place["cards"]}
        assert "peek" in table.state["helped"] or not shown & set(game.position.stock)
        assert dumps(game) == record
    assert len(table.presenter.session.own.live_tree.tree.games) > 3


def test_inspect_steps_through_the_call_that_judged_the_last_move(inspected):
    runs = []

    def page_for_call(title, *call):
        runs.append(record(*call))
        return title

    def rule():
        inspected.do("rule", on=True)
        return inspected.state["analysis"]["inspection"]["rule"]

    inspected.presenter.session.tool(Pane).inspector.page_for_call = page_for_call
    assert rule() is None
    inspected.do("move", card="2D", to="2")
    refusal = inspected.game.position.refusal("2D-2")
    assert (rule()["page"], runs[-1].result) == ('view.refusal("2D-2")', refusal)
    assert inspected.state["notice"]["tone"] == "refusal"

    inspected.do("move", card="JC", to="F")
    assert inspected.state["analysis"]["inspection"]["rule"]["page"] == ""
    assert (rule()["code"], runs[-1].result) == ('view.refusal("JC-F")', None)
    assert "foundations_build_up" in {step.call.name for step in runs[-1].steps}
    assert isinstance(runs[-1].steps[0].values["self"].table, seasons.View)

    inspected.game.play("draw", "draw")
    assert rule()["code"] == 'view.refusal("draw")'
    assert inspected.state["helped"] == []
