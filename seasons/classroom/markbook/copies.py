"""Work that is plainly a copy, of a classmate's or of the worked solution.

Answers are compared without their comments, spacing and names for variables. Short ones come out
alike whoever writes them, so they count only when a whole notebook's are the same to the letter.
The sizes below are in Python's tokens: `return rank % 13 + 1` has six.
"""

from __future__ import annotations

import ast
import json
import re
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from seasons.classroom.markbook.hand_ins import HandIn

SOLUTIONS = "solutions.json"
_MARK = re.compile(r"(?m)^[ \t]*# solution[ \t]*\n")
_SHORT, _LONGEST = 20, 20_000
_TO_THE_LETTER, _IN_SHAPE, _ONE_ANSWER = 50, 90, 120
"""How much must be the same: a whole notebook; at least half of one; or a single answer."""
_COMMON = 3
"""An answer that is in this many different notebooks is one that anybody might write."""
_COMPARED = 5
"""Of those who share an answer, the first few. So a large class takes no longer for each."""


class Copy(NamedTuple):
    work: HandIn
    source: HandIn | None
    """A classmate's work, or None for the worked solution. Who copied whom cannot be told."""
    answers: list[tuple[str, str, str]]
    """An exercise's name, and its code on each side. The longest come first."""


class _Answer(NamedTuple):
    code: str
    letters: str
    """What the student added to the function."""
    shape: str
    size: int


@cache
def our_solutions() -> dict[str, list[str]]:
    """Each exercise's worked answers, with a line `# solution` where the student takes over."""
    return dict(json.loads(files(__package__).joinpath(SOLUTIONS).read_bytes()))


def copies_among(
    hand_ins: Sequence[HandIn],
    own_solutions: Mapping[tuple[str, str], str],
    are_partners: Callable[[HandIn, HandIn], bool],
) -> Iterator[Copy]:
    """`own_solutions` are the teacher's, by lesson and exercise."""
    written = {work: _answers_in(work, own_solutions) for work in hand_ins}
    notebooks = defaultdict(set)
    for answers, _ in written.values():
        for answer in answers.values():
            notebooks[answer.shape].add(tuple(each.shape for each in answers.values()))
    common = {shape for shape, different in notebooks.items() if len(different) >= _COMMON}
    holders: dict[tuple[str, str], list[HandIn]] = defaultdict(list)
    for work, (answers, solutions) in written.items():
        if shared := _copied(answers, solutions, common):
            yield Copy(work, None, shared)
            continue
        wholes = [
            "".join(each)
            for each in zip(*((a.letters, a.shape) for a in answers.values()), strict=True)
        ]
        keys = [(work.lesson, text) for text in [*wholes, *(a.shape for a in answers.values())]]
        for other in dict.fromkeys(each for key in keys for each in holders[key][:_COMPARED]):
            if (shared := _copied(answers, written[other][0], common)) and not are_partners(
                work, other
            ):
                yield Copy(work, other, shared)
                break
        for key in keys:
            holders[key].append(work)


def _answers_in(
    work: HandIn, own_solutions: Mapping[tuple[str, str], str]
) -> tuple[dict[str, _Answer], dict[str, _Answer]]:
    """The student's, and the worked ones."""
    answers, solutions = {}, {}
    for each in work.marks.exercises if work.marks else ():
        own = own_solutions.get((work.lesson, each.name))
        models = [own] if own else our_solutions().get(each.name, [""])
        if not (answer := _answer(each.code, models[0])):
            continue
        answers[each.name] = answer
        for model in models:
            if (
                solution := _answer(_MARK.sub("", model), model)
            ) and solution.shape == answer.shape:
                solutions[each.name] = solution
    return answers, solutions


def _copied(
    mine: dict[str, _Answer], theirs: dict[str, _Answer], common: set[str]
) -> list[tuple[str, str, str]]:
    alike = [name for name in mine if name in theirs and mine[name].shape == theirs[name].shape]
    total = sum(answer.size for answer in mine.values())
    if len(alike) == len(mine):
        is_to_the_letter = all(mine[name].letters == theirs[name].letters for name in alike)
        is_plain = total >= (_TO_THE_LETTER if is_to_the_letter else _IN_SHAPE)
    else:
        telling = [mine[name] for name in alike if mine[name].shape not in common]
        size = sum(answer.size for answer in telling if answer.size >= _SHORT)
        is_plain = size >= max(_IN_SHAPE, total / 2)
    if not (is_plain or any(mine[name].size >= _ONE_ANSWER for name in alike)):
        return []
    alike.sort(key=lambda name: -mine[name].size)
    return [(name, mine[name].code, theirs[name].code) for name in alike]


@lru_cache(maxsize=16384)
def _answer(code: str, model: str) -> _Answer | None:
    """Without the lines that every student was given. None if nothing was added."""
    function, given = _parsed(code), _parsed(_MARK.split(model)[0] + "    pass")
    if function is None:
        return None
    is_given = {ast.dump(step) for step in given.body} if given and _MARK.search(model) else set()
    body = function.body[bool(ast.get_docstring(function)) :]
    steps = [step for step in body if ast.dump(step) not in is_given]
    text = "\n".join(map(ast.unparse, steps))
    if text in ("", "pass", "...", "return ..."):
        return None
    letters = "\n".join(map(str.rstrip, code.split("\n")[steps[0].lineno - 1 :]))
    names: dict[str, str] = {}
    for node in ast.walk(function):
        if isinstance(node, ast.arg):
            node.arg = names.setdefault(node.arg, f"_{len(names)}")
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.setdefault(node.id, f"_{len(names)}")
    for node in ast.walk(function):
        if isinstance(node, ast.Name):
            node.id = names.get(node.id, node.id)
    size = len(re.findall(r"\"[^\"]*\"|'[^']*'|\w+|[=!<>]=|\S", text))
    return _Answer(code, letters, "\n".join(map(ast.unparse, steps)), size)


def _parsed(code: str) -> ast.FunctionDef | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            [function] = ast.parse(code[:_LONGEST]).body
        ast.unparse(function)  # It may be nested too deeply to walk.
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    return function if isinstance(function, ast.FunctionDef) else None
