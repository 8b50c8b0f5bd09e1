"""Each wrong answer is a lesson's own solution with one typical slip made in it."""

import sys
from functools import cache
from unittest.mock import ANY

import pytest

from seasons.classroom import check, checking, ready, tester
from seasons.classroom.exercises import LESSONS
from seasons.classroom.markbook.copies import our_solutions
from tests.classroom.handed_in import definitions
from tools.course import notebook_text, sources

EXERCISES = [exercise.name for lesson in LESSONS.values() for exercise in lesson]


@cache
def lesson_code(name):
    """The definitions of the solved lesson that holds an exercise."""
    texts = (notebook_text(source, "solved another way") for source in sources())
    return definitions(next(text for text in texts if f"check({name})" in text))


def written(name, *, swap=None, code=""):
    names = {}
    for step in lesson_code(name):
        if swap and step.startswith(f"def {name}("):
            assert swap[0] in step
            step = step.replace(*swap)
        exec(step, names)
    exec(code, names)
    return names[name]


SLIPS = [
    ("rank_after", "rank % 13 + 1", "rank + 1", "rank_after(13) returned 14"),
    ("rank_after", "rank % 13 + 1", "(rank + 1) % 13", "rank_after(12) returned 0"),
    ("rank_after", "return rank % 13 + 1", "print(rank % 13 + 1)", "Is a return missing?"),
    ("rank_after", "rank % 13 + 1", "str(rank % 13 + 1)", "returned '2'"),
    ("rank_after", "rank % 13", "____", "a gap"),
    ("steps_up", "(end - start) % 13", "abs(end - start)", "steps_up(13, 1) returned 12"),
    ("steps_up", "end - start", "start - end", "The way up is 1 to 2."),
    ("fits_on_pile", "if not pile", "if pile is None", "raised IndexError at line"),
    ("fits_on_pile", "pile[-1]", "pile[0]", "should return"),
    ("fits_on_pile", "rank_after(card.rank)", "card.rank + 1", "KH is one rank below AH"),
    ("fits_on_pile", ".rank) ==", ".rank) == pile[-1].rank and card.suit ==", "one rank below"),
    ("fits_on_foundation", "card.suit == top.suit and ", "", "It wants 2H."),
    ("fits_on_foundation", "== base_rank", "== 1", "An empty one wants a 5."),
    ("fits_on_foundation", "rank_after(top.rank)", "top.rank + 1", "It wants AH."),
    ("fits_under_rules", "not rules.build or ", "", "one card at most"),
    ("fits_under_rules", "card.rank == 13", "card.rank == 1", "should return"),
    ("top_cards", ", *position.foundations", "", "left out"),
    ("top_cards", "cards[-1]", "cards[0]", "not a top card"),
    ("top_cards", " if cards]", "]", "IndexError"),
    ("top_cards", "cards[-1]", "cards", "should return only cards"),
    ("card_moves", "start=1", "start=0", "should not include"),
    ("card_moves", "-F", "-f", "write it as"),
    ("card_moves", "fits_on_pile(card, pile)", "pile and fits_on_pile(card, pile)", "left out"),
    ("all_moves", " if position.stock else []", "", "the stock is empty"),
    ("all_moves", '["draw"] if', "[] if", "left out draw"),
    ("all_moves", "moves += ", "moves += 2 * ", "more than once"),
    ("replay", "history[-1]", "start", "wrong at index 2"),
    ("replay", "return history", "return history[1:]", "the start, and one for each move"),
    ("count_lines", "return 1", "return 0", "one way to make no moves"),
    ("count_lines", "position.after(move)", "position", "should return"),
    ("draw_button", "on_click(on_click)", "on_click(on_click(button))", "no brackets"),
    ("draw_button", "def on_click(button)", "def on_click()", "click 1, your button raised Type"),
    ("draw_button", "        show()\n", "", "should show 'Draw (45)'"),
    ("draw_button", "not game.position.stock", "False", "should be disabled"),
    ("place_buttons", "on_place(place))", "on_place(places[-1]))", "called on_place('waste')"),
    ("place_buttons", "lambda button: on_place(place)", "on_place(place)", "before any click"),
    ("place_buttons", "lambda button:", "lambda place=place:", "should call on_place('stock')"),
    ("click", " if cards else None", "", "IndexError"),
    ("click", " and held not in cards", "", "already on pile 1"),
    ("click", "    return None", "    return held", "should return None"),
    ("click", "game.play(move_to(", "game.position.after(move_to(", "should play JC-F"),
    ("destinations", "str(move.pile)", "move.pile", "as strings"),
    ("destinations", "card.suit", "'F'", "its suit's name"),
    ("foundation_first", " if view.unseen else None", "", "should return None"),
    ("foundation_first", '== "foundation"', '== "F"', "-F'"),
    ("wait", " % 13", "", "Its foundation wants"),
    ("space_makers", " and view.tableau[move.pile - 1]", "", "should not include"),
    (
        "space_makers",
        "pile[0] for pile in view.tableau if len(pile) == 1",
        "p[-1] for p in view.tableau if p",
        "should not include",
    ),
    ("my_player", "space_makers(view)", "[]", "the goal is 20"),
    ("my_player", "space_makers(view)", "view.legal_moves()", "round in a circle"),
    ("my_player", " if view.unseen else None", "", "tried 'draw', but cannot draw"),
    ("my_player", "view.unseen", "view.stock", "raised AttributeError"),
    (
        "champion",
        "if () in view.tableau",
        "if False",
        "the goal is 26",
    ),
    ("win_rate", "sum(results)", "100 * sum(results)", "from 0 to 1"),
    ("win_rate", " / ", " // ", "should return 0.5"),
    ("margin", "1.96 * ", "", "should return 0.098"),
    ("margin", "/ games) ** 0.5", ") ** 0.5 / games", "should return 0.098"),
    ("could_be", "abs(", "(", "The interval runs from"),
    ("could_be", "margin(wins, games)", "0.1", "should return False"),
    ("disagreements", "pairs.count((True, False))", "sum(first)", "only the first won"),
    ("fluke_chance", ">=", ">", "at least as uneven"),
    ("fluke_chance", "abs(k - (n - k))", "k - (n - k)", "either direction"),
    ("reachable", "{start}, [", "set(), [", "left out the start"),
    ("reachable", "frontier.append(child)", "pass", "but there are"),
    ("depth_first", 'return "unknown"', 'return "unwinnable"', "proves nothing"),
    ("depth_first", 'return "unwinnable"', 'return "unknown"', "should return 'unwinnable'"),
    ("depth_first", "child not in visited", "True", "That budget is enough"),
    ("depth_first", 'return "winnable"', "return True", "should return 'winnable'"),
    ("score", "2 * home + spaces", "0", "did not win"),
    ("score", "2 * home + spaces", "-home", "a higher score"),
    ("score", "2 * home + spaces", "position.foundations", "a number"),
    ("shortest_win", "pop(0)", "pop()", "are enough"),
    ("shortest_win", "[*routes[position], move]", "[move, *routes[position]]", "breaks down"),
    ("chance_of_going_up", "len(good)", "4", "could go up"),
    ("chance_of_going_up", "if not view.unseen", "if False", "ZeroDivisionError"),
    ("peeking_chance", "winnable(world)", "winnable(position)", "orders of the stock"),
    ("fair_chance", "    best = 0", "    return peeking_chance(position)", "should return 0.75"),
    ("fair_chance", "sum(chances) / len(chances)", "max(chances)", "the average"),
    ("fits_on_foundation", "card.suit == top.suit", "card.suit == 'H'", "It wants 2C."),
    ("fits_on_foundation", "card.suit == top.suit", "card.colour == top.colour", "It wants 2H."),
    ("fits_on_pile", "pile[-1]", "pile[:2][-1]", "should return"),
    ("fits_on_pile", "return rank_after", "return card.suit in 'HS' and rank_after", "one rank"),
    ("could_be", "margin(wins, games)", "margin(claim * games, games)", "The interval runs"),
    ("could_be", "margin(wins, games)", "margin(wins, games) / 1.96 * 2", "should return False"),
    ("could_be", "margin(wins, games)", "0.98 / games**0.5", "should return False"),
    ("could_be", "abs(wins / games - claim)", "round(abs(wins / games - claim), 2)", "should"),
    ("depth_first", "frontier.pop()", "frontier.pop(0)", "is not depth-first"),
    ("depth_first", "range(budget)", "range(max(budget, 100))", "with a budget of 10"),
    ("alternate_colours", "card.colour != top.colour", "card.suit != top.suit", "black on black"),
    ("alternate_colours", "card.rank % 13 + 1", "card.rank + 1", "is one rank below A"),
    ("up_or_down", "card.rank % 13 + 1 == top.rank or", "card.rank + 1 == top.rank or", "circle"),
    ("share_that_fit", "len(pairs)", "52**2", "2,652 of the 2,652"),
    ("my_rule", " or top.rank == 12", "", "a rule that we have already"),
    ("my_rule", "top.rank == 12", "12", "should return True or False"),
    ("my_rule", "top.rank == 12", "True", "every pair the same answer"),
    ("upside_down", "rule(top, card)", "not rule(card, top)", "Ask whether"),
    ("upside_down", "return turned", "return True", "a function"),
    ("deal", "[::-1]", "", "top card is its last"),
    ("deal", "deck[6:]", "deck[7:]", "vanish"),
    ("deal", "str(number)", "number", "write '1'"),
    ("deal", "(deck[number],)", "deck[number]", "comma"),
    ("after", "dict(table)", "table", "changed the table"),
    ("after", "table[source][:-1]", "table[source]", "doubled"),
    ("after", "table[target] + (card,)", "(card,) + table[target]", "top card is its last"),
    ("won", "all(", "any(", "51 of the 52"),
    ("won", "HOMES", "HOMES[1:]", "51 of the 52"),
    ("base_rank", "[0]", "[-1]", "bottom card"),
    ("may_go_home", "base_rank(table)", "1", "wants"),
    ("may_go_home", " % 13", "", "wants A"),
    ("may_move", "target == card.suit and ", "", "own suit"),
    ("may_move", "source in HOMES", "source == 'C'", "stays there"),
    ("may_move", "target not in PILES", "target == 'stock'", "waste"),
    ("may_move", " % 13", "", "That is the move K"),
    ("allowed_moves", "table[source] and ", "", "IndexError"),
    ("allowed_moves", "for source in table", "for source in PILES", "left out"),
    ("patient_player", "source != ", "target != ", "should return"),
    ("my_card_game", "won=my_won", "won=bool", "harder"),
    ("my_card_game", "stock waste", "stock waste spare", "'spare'"),
    ("move_cards", "[-count:]", "[-count:][::-1]", "it should be"),
]


RECURSIVE_SEARCH = """
def depth_first(start, budget):
    visited = set()
    def visit(position):
        if len(visited) == budget: return "unknown"
        if position.won: return "winnable"
        visited.add(position)
        for move in position.legal_moves():
            if (child := position.after(move)) not in visited and (verdict := visit(child)):
                return verdict
    return visit(start) or "unwinnable"
"""


@pytest.mark.parametrize("name", [n for n, ways in our_solutions().items() if len(ways) > 1])
def test_a_second_worked_answer_works(name):
    """The first ones are marked, with their whole lessons, in test_judge.py."""
    assert ready(written(name))


def test_every_exercise_has_its_slips():
    assert {name for name, *_ in SLIPS} == set(EXERCISES)


@pytest.mark.parametrize(("name", "right", "wrong", "message"), SLIPS)
def test_a_typical_slip_is_explained(name, right, wrong, message):
    report = check(written(name, swap=(right, wrong)))
    assert report.status == "failed"
    assert message in report.message


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("rank_after", "def rank_after(r): return 1 if r == 13 else r + 1.0"),
        ("all_moves", "a = all_moves\ndef all_moves(p): return set(a(p))"),
        ("all_moves", "a = all_moves\ndef all_moves(p): yield from reversed(a(p))"),
        (
            "foundation_first",
            "f = foundation_first\ndef foundation_first(v): return f(v) and [f(v)]",
        ),
        ("disagreements", "d = disagreements\ndef disagreements(a, b): return list(d(a, b))"),
        ("win_rate", "import numpy\ndef win_rate(results): return numpy.mean(results)"),
        ("could_be", "import numpy\nc = could_be\ndef could_be(*a): return numpy.bool_(c(*a))"),
        ("score", "def score(p): return sum(map(len, p.foundations)) - len(p.waste)"),
        ("depth_first", RECURSIVE_SEARCH),
        ("depth_first", "c = children\ndef children(p): return c(p)[::-1]"),
        (
            "all_moves",
            "def legal_moves(p, a=all_moves): return a(p)\ndef all_moves(p): return legal_moves(p)",
        ),
        ("all_moves", "a = all_moves\ndef all_moves(p): return a(p) if p else p.legal_moves()"),
        (
            "margin",
            "from decimal import Decimal\nm = margin\ndef margin(*a): return Decimal(m(*a))",
        ),
        ("reachable", "import functools\nreachable = functools.cache(reachable)"),
    ],
)
def test_other_right_answers_pass(name, code):
    assert check(written(name, code=code)).status == "passed"


@pytest.mark.parametrize(
    ("name", "body", "message"),
    [
        ("rank_after", "while True: print('spam')", "turns of loops at line 2"),
        ("rank_after", "while True: pass", "Is there a loop that never ends?"),
        ("rank_after", "while True:\n        try: x += 1\n        except: pass", "never ends?"),
        ("top_cards", "while True: yield from ()", "Is there a loop that never ends?"),
        ("top_cards", "while True: yield '2D'", "2D"),
        ("my_player", "while x.legal_moves(): pass", "Is there a loop that never ends?"),
        ("rank_after", "return rank_after(x)", "called itself for ever"),
        ("rank_after", "input('Ready?')", "asked for input(), but nobody types"),
        ("rank_after", "try: input()\n    except: return 2", "asked for input()"),
        ("rank_after", "raise SystemExit", "raised SystemExit"),
    ],
)
def test_code_that_does_not_end_well(name, body, message, monkeypatch, capsys):
    monkeypatch.setattr(tester, "CALL_WORK", 100_000)
    report = check(written(name, code=f"def {name}(x):\n    {body}"))
    assert report.status == "failed" and message in report.message
    assert len(report.printed) <= 400 and report.printed.count("\n") <= 5
    assert "spam" not in capsys.readouterr().out


def test_a_rule_that_answers_at_random_fails():
    code = (
        "from random import Random\ndice = Random(1)\ndef my_rule(a, b): return dice.random() < .1"
    )
    assert "always give the same answer" in check(written("my_rule", code=code)).message


def test_limits_count_work_and_not_seconds(monkeypatch):
    def turning(turns, pause=0):
        body = (
            f"    import time; time.sleep({pause})\n    for _ in range({turns}): pass\n    return"
        )
        return check(written("rank_after", swap=("    return", body)))

    monkeypatch.setattr(tester, "CALL_WORK", 5_000)
    monkeypatch.setattr(tester, "CHECK_WORK", 30_000)
    assert turning(2_000, pause=0.02).status == "passed"
    assert (turning(4_000).status, turning(4_000).case) == ("failed", None)
    assert turning(6_000).case.arguments == [1]


@pytest.mark.parametrize("wait", ["time.sleep(99)", "time.sleep(0.1)", "while 1: time.sleep(0.01)"])
def test_what_the_clock_stops_is_not_checked(wait, monkeypatch):
    monkeypatch.setattr(checking, "IDLE_LIMIT", 0.3)
    report = check(
        written("rank_after", swap=("    return", f"    import time\n    {wait}\n    return"))
    )
    assert (report.status, report.facts()["points"]) == ("not checked", 0)


def test_stop_gets_through_a_check_and_leaves_no_hook():
    hooks = sys.gettrace(), sys.getprofile(), input
    with pytest.raises(KeyboardInterrupt):
        check(written("rank_after", code="def rank_after(rank): raise KeyboardInterrupt"))
    assert (sys.gettrace(), sys.getprofile(), input) == hooks


def test_a_failure_holds_the_very_case():
    report = check(written("steps_up", swap=("(end - start) % 13", "end - start")))
    assert (report.case.name, report.case.arguments) == ("steps_up", [13, 1])
    facts = report._repr_mimebundle_()[checking.FACTS_TYPE]
    assert (facts["exercise"], facts["status"], facts["number"]) == ("steps_up", "failed", 2)
    assert sum(facts["lesson"].values()) == 4


@pytest.mark.parametrize("name", EXERCISES)
def test_an_answer_of_the_wrong_type_is_a_message_and_never_a_traceback(name):
    for answer in [
        "object()",
        "'7'",
        "[[]]",
        "{1:2}",
        "float('nan')",
        "10**400",
        "10**9999",
        "ANY",
        "[ANY]",
        "loop",
    ]:
        names = {"ANY": ANY, "loop": (loop := [])}
        loop.append(loop)
        exec(f"def {name}(*arguments): return {answer}", names)
        assert check(names[name]).status == "failed", answer


def test_a_report_draws_the_position_and_keeps_text_as_text():
    code = "def top_cards(position):\n    print('<i>')\n    raise ValueError('<script>')"
    report = check(written("top_cards", code=code))
    page = report._repr_html_()
    assert "&lt;script&gt;" in page
    assert "&lt;i&gt;" in page
    assert '<img src="data:image/svg+xml' in page
    assert str(report.table) in repr(report)


def test_checking_something_else():
    for thing in (3, None, len):
        assert "is not an exercise" in check(thing).message


def test_ready_names_what_is_left_to_do(capsys):
    untouched = written("steps_up", swap=("(end - start) % 13", "..."))
    assert ready(written("rank_after"))
    assert not ready(written("rank_after"), untouched)
    assert capsys.readouterr().out == "Finish steps_up first, then run this cell again.\n"


@pytest.mark.parametrize(
    ("name", "code", "used"),
    [
        ("all_moves", "def all_moves(p): return p.legal_moves()", "legal_moves"),
        (
            "all_moves",
            "def h(p): return [m for m in p.legal_moves()]\ndef all_moves(p): return h(p)",
            "legal_moves",
        ),
        (
            "fits_on_pile",
            "def fits_on_pile(card, pile): return not piles_build_down(Rules(), card, pile)",
            "piles_build_down",
        ),
        ("all_moves", "def all_moves(p): return getattr(p, 'legal' + '_moves')()", "legal_moves"),
        ("shortest_win", "def shortest_win(p): return seasons.solve(p).moves", "the solver"),
        (
            "my_player",
            "P = [strategies.principled]\ndef my_player(v): return P[0](v)",
            "principled",
        ),
        ("my_player", "def my_player(v): return strategies.rule_of_thumb(v)", "rule_of_thumb"),
        ("champion", "f = strategies.quick_coach\ndef champion(v): return f(v)", "the coach"),
    ],
)
def test_an_answer_may_not_leave_its_job_to_the_built_in(name, code, used):
    code = f"from seasons.engine.table import piles_build_down\n{code}"
    assert f"uses {used}," in check(written(name, code=code)).message


def test_a_right_answer_that_rests_on_an_unfinished_one_says_which():
    report = check(written("fits_on_pile", code="def rank_after(rank): return ..."))
    assert report.message == "fits_on_pile uses rank_after, so finish exercise 1 first."
    report = check(written("all_moves", code="def card_moves(position, card): return []"))
    assert "finish exercise 2 first. As things stand, all_moves(position) left" in report.message


def test_a_weak_player_is_ready_to_be_watched_and_an_illegal_one_is_not():
    weak = written("my_player", code="def my_player(view): return None")
    assert (check(weak).status, ready(weak)) == ("failed", True)
    assert not ready(written("my_player", code="def my_player(view): return 'redeal'"))
