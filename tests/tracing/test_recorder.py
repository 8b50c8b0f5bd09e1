"""A recording does just what the function does, and tells what each line met."""

import linecache
import sys
from dataclasses import dataclass
from functools import lru_cache, partial

import pytest

from seasons import Card, Game, SeasonsError
from seasons.tracing.recorder import record
from tests.cells import cell


def met(run):
    return [
        (" ".join(getattr(part, "text", part) for part in each.parts), each.outcome.text)
        for step in run.steps
        for each in step.met
    ]


def test_steps_have_lines_variables_and_what_was_compared():
    names = cell(
        "def above(rank):\n"
        "    return rank % 13 + 1\n"
        "def fits(card, pile):\n"
        '    """Does it?"""\n'
        "    if not pile:\n"
        "        return True\n"
        "    top = pile[-1]\n"
        "    return above(card.rank) == top\n"
    )
    run = record(names["fits"], Card("KH"), (Card("AH"),))
    assert (run.result, run.is_complete, run.error) == (False, True, None)
    assert [step.line for step in run.steps] == [5, 7, 8, 2, 8]
    assert [step.call.name for step in run.steps] == ["fits"] * 3 + ["above", "fits"]
    assert run.steps[2].variables == {"card": "'KH'", "pile": "('AH',)", "top": "'AH'"}
    assert run.steps[2].values["pile"].pile == ("AH",)
    assert met(run) == [("not ('AH',)", "False"), ("1 == 'AH'", "False")]
    assert (run.steps[-1].ending, run.steps[-1].answer.text) == ("returns", "False")


NOISY = """
class Noisy:
    def __init__(self, name, truth=True): self.name, self.truth = name, truth
    def __bool__(self): log.append(("bool", self.name)); return self.truth
    def __lt__(self, other): log.append(("lt", self.name)); return Noisy("less", other.truth)
    def __repr__(self): log.append("repr"); return "noisy"
    def __len__(self): log.append("len"); return 1
    @property
    def rank(self): log.append("rank"); return 3
    def __secret(self): return 7
    def tell(self): return self.__secret()
class Child(Noisy):
    def tell(self): return super().tell() + 1
def note(value): log.append(value); return value
total = 0
"""
BODIES = [
    "a, b = Noisy('a', False), Noisy('b')\nif a and b or not a: note(1)\nreturn (a or b).name",
    "a, b = Noisy('a'), Noisy('b', False)\nif a < b < a: note(1)\nreturn (a < a < b).name",
    "a = Noisy('a', False)\nreturn ((a and 1) or 2), not a, (1 if a else 2), a.rank == 3",
    "return note(1) < note(0) < note(5), note(2) + note(3) * note(4)",
    "return Child('c').tell()",
    "global total\ntotal += note(2)\nreturn total, sorted(locals())",
    "n = 0\ndef up():\n    nonlocal n\n    n += 1\nup(); up()\nreturn n",
    "items = iter([1, 2, 3])\nfor x in items: note(next(items, 0))\nelse: note('end')",
    "return [y for x in range(4) if (y := x * 2) > 2], {k: v for k, v in ['ab']}",
    "def gen():\n    got = yield 1\n    note(got)\n    yield from [2, 3]\n"
    "g = gen()\nreturn next(g), g.send('x'), list(g), any(x > 1 for x in gen())",
    "try: 1 / 0\nexcept ZeroDivisionError as e: note(str(e))\nfinally: note('tidy')\nreturn 4",
    "match note([1, -2]):\n    case [a, -2] if a > 0: return f'{a + 1:>3} {a=}'\nreturn None",
    "return sorted([3, 1, 2], key=lambda x: -x), list(map(note, 'ab')), sum(*[[1, 2]])",
    "class Box:\n    'A box.'\n    size = 1 + 1\nreturn Box.size, Box.__doc__",
    "def inner(a, /, b=note(2), *c, d=4, **e):\n    'Doc.'\n    return a, b, c, d, e\n"
    "return inner(1, z=5), inner.__doc__",
    "x = [1]\ny = x\nx += [2]\nx[0] += 1\ndel x\nassert y, 'no'\nreturn y",
    "n = 3\nwhile n:\n    n -= 1\n    if n == 1: break\nelse: note('never')\nreturn {}[n]",
]


@pytest.mark.parametrize("body", BODIES)
def test_the_copy_does_just_what_the_function_does(body):
    source = NOISY + "def f():\n" + "".join(f"    {line}\n" for line in body.splitlines())
    plain, recorded = cell(source, {"log": []}), cell(source, {"log": []})
    try:
        expected = plain["f"](), "None"
    except KeyError as error:
        expected = None, repr(error)
    code, run = recorded["f"].__code__, record(recorded["f"])
    assert (run.result, repr(run.error)) == expected
    assert recorded["log"] == plain["log"]
    assert (recorded["total"], set(recorded)) == (plain["total"], set(plain))
    assert run.steps[0].call.listing.lines[0] == "def f():"
    assert run.steps[-1].call.name == "f" and run.steps[-1].ending in ("returns", "raises")
    assert recorded["f"].__code__ is code and not run.slips


def test_a_closure_is_shared_and_an_inner_function_outlives_its_recording():
    def counter():
        calls = 0

        def up(by=1):
            nonlocal calls
            calls += by
            return calls > 2

        return up

    up = record(counter).result
    assert up() is False
    assert met(record(partial(up, 2))) == [("3 > 2", "True")]
    assert record(up).steps[-1].variables == {"by": "1", "calls": "4"}


def test_each_of_two_lambdas_on_a_line_is_itself():
    first, second = cell("pair = (lambda x: x == 1), (lambda x: x == 2)\n")["pair"]
    assert met(record(first, 2)) == [("2 == 1", "False")]
    assert met(record(second, 2)) == [("2 == 2", "True")]


def test_with_no_source_or_a_changed_one_there_are_lines_and_variables():
    source = "def f(n):\n    m = n + 1\n    return m > 1\n"
    bare, changed = {}, cell(source)
    exec(source, bare)
    file = changed["f"].__code__.co_filename
    linecache.cache[file] = 0, None, source.replace(">", "<").splitlines(keepends=True), file
    for names in (bare, changed):
        run = record(names["f"], 1)
        assert run.result is True and not run.steps[0].call.listing.lines
        assert [(step.line, step.variables) for step in run.steps[:2]] == [
            (2, {"n": "1"}),
            (3, {"n": "1", "m": "2"}),
        ]


def test_it_goes_into_helpers_however_they_are_reached_and_over_all_else():
    @dataclass
    class Pair:
        left: int

    @lru_cache
    def cached(n):
        return n

    def key(move):
        return len(move)

    def f(position):
        return max(position.legal_moves(), key=key), cached(1), Pair(1) == Pair(1)

    assert {step.call.name for step in record(f, Game(1).position).steps} == {"f", "key", "cached"}


@pytest.mark.parametrize("has_source", [True, False])
@pytest.mark.parametrize(
    ("body", "filled"),
    [
        ("while True: pass", "steps"),
        (
            "while True:\n        try:\n            x = 1\n        except:\n            pass",
            "steps",
        ),
        ("return sum(1 for _ in iter(int, 1))", "steps"),
        ("x = 'ab'\n    while True:\n        x += x", "value"),
        ("x = 3\n    while True:\n        x *= x", "value"),
        ("x = list(range(10**6))\n    return len(x)", "value"),
        ("x = []\n    while True:\n        x = [x, x, x]", "steps"),
    ],
)
def test_an_endless_loop_or_a_huge_value_fills_the_recording(body, filled, has_source):
    source, names, tracer = f"def f():\n    {body}\n", {}, sys.gettrace()
    exec(source, names)
    run = record((cell(source) if has_source else names)["f"], most_steps=300)
    assert (run.filled, run.is_complete, run.result, run.error) == (filled, False, None, None)
    assert 0 < len(run.steps) <= 300
    assert max(len(text) for step in run.steps for text in ["", *step.variables.values()]) < 700
    assert sys.gettrace() is tracer


def test_a_value_that_holds_itself_is_shown_once():
    source = "def f():\n    one = [1]\n    x = {'a': one, 'b': one}\n    x['x'] = x\n    return x\n"
    assert record(cell(source)["f"]).answer.text == "{'a': [1], 'b': [1], 'x': …}"


def test_values_that_are_slow_to_look_at_fill_the_recording_sooner():
    names = cell("def f(a, b, c):\n    while True:\n        pass\n")
    flat, deep = [0] * 60, [[[0] for _ in range(60)] for _ in range(60)]
    runs = [record(names["f"], *[each] * 3, most_steps=300) for each in (flat, deep)]
    assert [run.filled for run in runs] == ["steps", "steps"]
    assert len(runs[1].steps) < 150 < len(runs[0].steps) == 300


def test_an_error_ends_the_run_with_the_values_that_caused_it(capsys):
    names = cell("def f(card):\n    print('hello')\n    return card < 5\ndef g():\n    g()\n")
    run = record(names["f"], Card("7H"))
    assert isinstance(run.error, TypeError) and run.is_complete
    assert (run.steps[0].printed, capsys.readouterr().out) == ("hello\n", "hello\n")
    assert (run.steps[-1].line, run.steps[-1].ending) == (3, "raises")
    assert [getattr(p, "text", p) for p in run.steps[-1].met[0].parts] == ["'7H'", "<", "5"]
    halfway = record(cell("def f(pile):\n    return 2 == pile[-1]\n")["f"], ())
    assert halfway.steps[-1].met == [("2 == pile[-1]", (), None)]
    endless = record(names["g"])
    assert isinstance(endless.error, RecursionError) and endless.steps[-1].ending == "raises"
    assert isinstance(record(names["f"]).error, TypeError)
    with pytest.raises(SeasonsError):
        record(14)


def test_the_engines_rules_take_a_few_dozen_steps():
    position = Game(1).position
    tops = [pile[-1] for pile in position.tableau]
    for move in ["draw", "redeal", "7H-2", *(f"{top}-{to}" for top in tops for to in "F12345")]:
        run = record(position.refusal, move)
        assert run.result == position.refusal(move) and not run.slips
        assert 3 < len(run.steps) < 60
    run = record(position.refusal, f"{tops[0]}-2")
    assert "piles_build_down" in {step.call.name for step in run.steps}
    assert "say" not in {step.call.name for step in run.steps}


def test_a_dictionary_of_piles_is_drawn_as_it_was_at_each_step():
    def move(table):
        table["waste"] = table["stock"][-1:]
        return table

    run = record(move, {"stock": (Card("2C"), Card("3C")), "waste": ()})
    assert run.steps[0].values["table"].piles == (("stock", ("2C", "3C")), ("waste", ()))
    assert run.steps[1].values["table"].piles[1] == ("waste", ("3C",))
