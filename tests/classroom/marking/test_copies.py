"""Work that is plainly a copy. The honest answers here were written by a model."""

import ast
import random
import re
from pathlib import Path

import openpyxl
import pytest

from seasons.classroom import check
from seasons.classroom.markbook.copies import our_solutions
from tests.classroom.handed_in import lesson, notebook, term
from tools.course import sources

# The first few of each are what most students write, and the very first is the folded solution.
HONEST = {
    "rank_after(rank)": [
        "return rank % 13 + 1",
        "return (rank % 13) + 1",
        "if rank == 13:\n    return 1\nreturn rank + 1",
        "return 1 if rank == 13 else rank + 1",
        "if rank < 13:\n    return rank + 1\nelse:\n    return 1",
    ],
    "steps_up(start, end)": [
        "return (end - start) % 13",
        "steps = end - start\nif steps < 0:\n    steps += 13\nreturn steps",
        "return (end - start + 13) % 13",
        "n = 0\nwhile start != end:\n    start = rank_after(start)\n    n += 1\nreturn n",
    ],
    "fits_on_pile(card, pile)": [
        "if not pile:\n    return True\nreturn rank_after(card.rank) == pile[-1].rank",
        "if len(pile) == 0:\n    return True\nreturn pile[-1].rank == rank_after(card.rank)",
        "return not pile or rank_after(card.rank) == pile[-1].rank",
        "if pile == ():\n    return True\nt = pile[-1]\nreturn steps_up(card.rank, t.rank) == 1",
        "if pile:\n    return pile[-1].rank == rank_after(card.rank)\nreturn True",
    ],
    "fits_on_foundation(card, foundation, base_rank)": [
        "if not foundation:\n    return card.rank == base_rank\ntop = foundation[-1]\n"
        "return card.suit == top.suit and card.rank == rank_after(top.rank)",
        "if len(foundation) == 0:\n    return card.rank == base_rank\nlast = foundation[-1]\n"
        "return last.suit == card.suit and rank_after(last.rank) == card.rank",
        "if foundation:\n    top = foundation[-1]\n"
        "    return top.suit == card.suit and steps_up(top.rank, card.rank) == 1\n"
        "return card.rank == base_rank",
        "if foundation == ():\n    return base_rank == card.rank\n"
        "if card.suit != foundation[-1].suit:\n    return False\n"
        "return card.rank == rank_after(foundation[-1].rank)",
    ],
}


def answers(name, bodies):
    indented = (body.replace("\n", "\n    ") for body in bodies)
    cells = (f"def {head}:\n    {body}" for head, body in zip(HONEST, indented, strict=False))
    return notebook(f"import seasons\nstudent = {name!r}", *cells)


def listed(said):
    return [line for line in said.splitlines() if line.startswith("- ")]


def test_each_folded_solution_is_one_function():
    for name, answers in our_solutions().items():
        assert [step.name for code in answers for step in ast.parse(code).body] == [name] * len(
            answers
        )


def test_thirty_honest_students_are_not_listed(mark):
    names = {}
    for head, bodies in HONEST.items():
        for body in bodies:
            exec(f"def {head}:\n    {body.replace(chr(10), chr(10) + '    ')}", names)
            assert check(names[head.partition("(")[0]])
    dice, chosen = random.Random(1), set()
    while len(chosen) < 30:
        one = tuple(dice.choices(some, [4, 3, 2, 1, 1][: len(some)])[0] for some in HONEST.values())
        chosen |= {one} - {tuple(some[0] for some in HONEST.values())}
    files = {f"{n}.ipynb": answers(f"Student {n}", one) for n, one in enumerate(sorted(chosen))}
    short = [some[0] for some in HONEST.values()][:3]
    files |= {f"slow {n}.ipynb": answers(f"Slow {n}", short) for n in range(5)}
    assert listed(mark(files)) == []


def test_a_friends_file_is_listed_side_by_side_and_keeps_its_mark(mark):
    own = [some[3] for some in HONEST.values()]
    disguised = [re.sub(r"\bn\b", "count", body).replace("top", "t") + "  # Mine" for body in own]
    files = {
        "a.ipynb": answers("Ann", own),
        "b.ipynb": answers("Bo", own),
        "c.ipynb": answers("Cy", disguised),
        "old.ipynb": answers("Di", [some[2] for some in HONEST.values()]),
        "new.ipynb": answers("Di", [some[2] for some in HONEST.values()]),
    }
    said = mark(files, "--pick=new")
    assert [re.findall("Ann|Bo|Cy|Di", line) for line in listed(said)] == [
        ["Bo", "Ann"],
        ["Cy", "Ann"],
    ]
    assert re.search(r"def fits_on_foundation.* \| def fits_on_foundation", said)
    assert set(map(tuple, term().values())) == {(0,)}
    mark(files)
    sheet = list(openpyxl.load_workbook(Path("marks.xlsx"))["Please check"].values)
    assert len(sheet) == 7 and all(row[2].startswith("def ") for row in sheet[1:])


@pytest.mark.parametrize(
    "name", [s.name for s in sources() if "```exercise" in s.read_text("utf-8")]
)
@pytest.mark.parametrize("edition", ["solved", "solved another way"])
def test_the_folded_solutions_are_listed_and_untouched_lessons_are_not(name, edition, mark):
    files = {f"{who}.ipynb": lesson(name, "hints-only", student=who) for who in ("Bo", "Cy")}
    [line] = listed(mark(files | {"a.ipynb": lesson(name, edition)}))
    assert line.startswith("- Ann")


def test_the_solutions_are_listed_without_the_stretch_task_too(mark):
    assert listed(mark({"a.ipynb": answers("Ann", [some[0] for some in HONEST.values()])}))
