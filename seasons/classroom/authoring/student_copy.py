"""A teacher's notebook without its solutions, its hidden cases and its teacher-only cells."""

from __future__ import annotations

import ast
import json
import re
from collections.abc import Sequence
from copy import copy
from typing import Any

from IPython.core.inputtransformer2 import TransformerManager

from seasons.classroom.authoring.cases import Cases, cases_text, defined
from seasons.engine import SeasonsError

Cell = dict[str, Any]

_STAFF = r"(?:the[ ])?(?:teacher|instructor|tutor|staff)(?:['’]?s['’]?)?"
_ONLY = rf"{_STAFF}(?:[ ](?:use|eyes|notes?))?[\W_]+only(?![^\W_])"
# "Your teacher only sees this" is no label, so in mid-line no word may follow.
_LABEL = re.compile(
    rf"""^[\W_]*{_ONLY} | \bfor[ ]{_ONLY} | {_ONLY}(?![ ]*\w)
    | \bonly[ ]for[ ]{_STAFF}\b | \bnot[ ]for[ ](?:the[ ])?(?:students|pupils)\b
    | (?:^[\W_]*|[(\[])for[ ]{_STAFF}[ ]*(?:[^\w ]|$)""",
    re.IGNORECASE | re.VERBOSE,
)
_SOLUTION = re.compile(
    r"(\s+)#\W*(?:(?:begin|start|of|the|my|model|sample)\s+)*solution"
    r"(?:\s+(?:starts?|begins?|goes|follows|from|here|below))*\W*$",
    re.IGNORECASE,
)
_Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
_NAME_CELL = 'student = ""  # Put your name between the quotes.'


def student_copy(notebook_text: str) -> str:
    """Call it in the teacher's own kernel, after every cell has run."""
    notebook = json.loads(notebook_text)
    _refuse_unclear_labels(notebook["cells"])
    kept = [cell for cell in notebook["cells"] if not _is_teacher_only(cell)]
    code = [cell for cell in kept if cell["cell_type"] == "code"]
    solutions = [found for source in _code_in(kept) for found in _solutions_in(source)]
    if not solutions:
        raise SeasonsError("this notebook has no @exercise outside its teacher-only cells")
    _refuse_leaks(solutions, _code_in(kept))

    cells = []
    for cell in kept:
        if cell is code[0]:
            cells.append(_cases_cell([defined[solution.name] for solution in solutions]))
            if not any(re.search(r"(?m)^student\s*=", source) for source in _code_in(kept)):
                cells.append(_code_cell(_NAME_CELL))
        is_code = cell["cell_type"] == "code"
        cells += map(_code_cell, _without_solutions(_source_of(cell))) if is_code else [cell]
    _refuse_lost_names(_code_in(notebook["cells"]), _code_in(cells))
    # Other metadata may hold the state of widgets, and so a solution's answers.
    metadata = {key: value for key, value in notebook["metadata"].items() if key == "kernelspec"}
    numbered = [cell | {"id": f"cell-{number}"} for number, cell in enumerate(cells, start=1)]
    return json.dumps({"cells": numbered, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5})


def _code_in(cells: list[dict[str, Any]]) -> list[str]:
    return [_source_of(cell) for cell in cells if cell["cell_type"] == "code"]


def _parsed(source: str) -> ast.Module:
    try:
        return ast.parse(TransformerManager().transform_cell(source))  # type: ignore[no-untyped-call]
    except SyntaxError as error:
        raise SeasonsError(f"mend the cell that begins {_start_of(source)}: {error.msg}") from None


def _solutions_in(source: str) -> list[ast.FunctionDef]:
    found = [
        step
        for step in _parsed(source).body
        if isinstance(step, ast.FunctionDef) and step.decorator_list and step.name in defined
    ]
    if len(re.findall(r"(?m)^[^#\n]*\bexercise\(", source)) > len(found):
        raise SeasonsError(
            f"an exercise in the cell that begins {_start_of(source)} cannot be taken out: put "
            "@exercise(...) straight above a def, not indented and not under %%, and run the cell"
        )
    return found


def _names_made_in(sources: list[str], with_imports: bool = True) -> set[str]:
    steps = [step for source in sources for step in _parsed(source).body]
    steps = [
        step for step in steps if with_imports or not isinstance(step, ast.Import | ast.ImportFrom)
    ]
    return {name for step in steps for name in _names_made(step)}


def _refuse_leaks(solutions: list[ast.FunctionDef], sources: list[str]) -> None:
    """Hidden cases that are made in a cell of their own would reach the students in that cell."""
    visible = _names_made_in(sources, with_imports=False)
    for solution in solutions:
        for node in ast.walk(solution):
            is_hidden = isinstance(node, ast.keyword) and node.arg == "hidden"
            if is_hidden and (leaked := _names_needed(node) & visible):
                raise SeasonsError(
                    f"the hidden cases of {solution.name} use {min(leaked)}, which students "
                    "would see: make it in a cell whose first line is # teacher only"
                )


def _refuse_lost_names(teachers: list[str], students: list[str]) -> None:
    lost = _names_made_in(teachers) - _names_made_in(students)
    for source in students:
        for step in _parsed(source).body:
            if needed := _names_needed(step) & lost:
                raise SeasonsError(
                    f"the cell that begins {_start_of(source)} uses {min(needed)}, which only a "
                    "teacher-only cell makes: make it in a cell that students get"
                )


def _without_solutions(source: str) -> list[str]:
    """A cell for each exercise, with its check last, since a cell shows only its last value."""
    solutions = _solutions_in(source)
    if not solutions:
        return [source]
    lines = source.split("\n")
    checks = {f"check({solution.name})" for solution in solutions}
    starts = [_first_line(solution, lines) for solution in solutions[1:]]
    cells = []
    for solution, start, stop in zip(solutions, [0, *starts], [*starts, len(lines)], strict=True):
        end = solution.end_lineno or stop
        while end < stop and re.match(r"\s+#|\s*$", lines[end]):
            end += 1  # The solution's last comments go with it.
        before, after = (
            "\n".join(line for line in part if line.partition("#")[0].rstrip() not in checks)
            for part in (lines[start : solution.decorator_list[0].lineno - 1], lines[end:stop])
        )
        function = "\n".join([before, *_stub(solution, lines)])
        check = f"check({solution.name})"
        parts = [function, after, "" if check in after else check]
        cells.append("\n\n\n".join(part.strip() for part in parts if part.strip()))
    return cells


def _first_line(solution: ast.FunctionDef, lines: list[str]) -> int:
    """Counting from 0, and with the comments straight above it."""
    first = solution.decorator_list[0].lineno - 1
    while lines[first - 1].startswith("#"):
        first -= 1
    return first


def _stub(solution: ast.FunctionDef, lines: list[str]) -> list[str]:
    """The function as far as its `# solution` line, or else as far as its docstring."""
    if given := _starter_code(solution.name, lines[solution.lineno - 1 : solution.end_lineno]):
        return given
    bare = copy(solution)
    bare.decorator_list, bare.body = [], solution.body[:1] if ast.get_docstring(solution) else []
    return [ast.unparse(bare), "    return ..."]


def _cases_cell(exercises: list[Cases]) -> dict[str, Any]:
    text = cases_text(cases | {"hidden": []} for cases in exercises)
    cell = _code_cell(
        "# Run this cell first: it holds the cases that check() tries.\n"
        f"from seasons.classroom import check, load_cases\n\nload_cases({text!r})"
    )
    return cell | {"metadata": {"jupyter": {"source_hidden": True}}}


def _code_cell(source: str) -> dict[str, Any]:
    empty: dict[str, Any] = {"execution_count": None, "metadata": {}, "outputs": []}
    return {"cell_type": "code", "source": source, **empty}


def _source_of(cell: Cell) -> str:
    return "".join(cell["source"]).strip()


def _start_of(source: str) -> str:
    """How a refusal names a cell."""
    return repr(source.partition("\n")[0][:50])


def _is_teacher_only(cell: Cell) -> bool:
    labels = [_source_of(cell).partition("\n")[0], *cell.get("metadata", {}).get("tags", [])]
    return any(map(_LABEL.search, labels))


def _refuse_unclear_labels(cells: Sequence[Cell]) -> None:
    """Where a label may have been meant for more than it hides, guessing could leak an answer."""
    for cell, after in zip(cells, [*cells[1:], None], strict=True):
        source = _source_of(cell)
        if not _is_teacher_only(cell):
            if any(map(_LABEL.search, re.findall(r"(?m)(?:#|^\*\*).*", source))):
                raise SeasonsError(
                    f"part of the cell that begins {_start_of(source)} is for teachers only: move "
                    "that part to a cell of its own, with those words in its first line"
                )
        elif cell["cell_type"] == "markdown" and "\n" not in source and after:
            is_new_section = after["cell_type"] == "markdown" and _source_of(after).startswith("#")
            if source.startswith("#") and not (is_new_section or _is_teacher_only(after)):
                raise SeasonsError(
                    f"the heading {_start_of(source)} hides only its own cell: put # teacher only "
                    "in the first line of each cell below it that students must not see"
                )


def _starter_code(name: str, lines: Sequence[str]) -> list[str] | None:
    """A function's lines as far as its `# solution`, with three dots there. None if it has none."""
    for count, line in enumerate(lines):
        if mark := _SOLUTION.match(line):
            return [*lines[:count], f"{mark[1]}return ..."]
    for line in lines:
        if re.search(r"#.*\bsolution\b", line, re.IGNORECASE):
            raise SeasonsError(
                f"it is not clear whether the solution of {name} starts at {line.strip()[:50]!r}: "
                "put # solution on a line of its own where it starts, indented like the code"
            )
    return None


def _names_made(statement: ast.stmt) -> set[str]:
    return (
        {statement.name}
        if isinstance(statement, _Definition)
        else _bound(statement) - _own(statement)
    )


def _names_needed(tree: ast.AST) -> set[str]:
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    return {name.id for name in names if isinstance(name.ctx, ast.Load)} - _own(tree)


def _own(tree: ast.AST) -> set[str]:
    """The variables of the functions and comprehensions in it."""
    scopes = _Definition | ast.Lambda | ast.comprehension
    return {name for node in ast.walk(tree) if isinstance(node, scopes) for name in _bound(node)}


def _bound(tree: ast.AST) -> set[str]:
    found = set()
    for node in ast.walk(tree):
        match node:
            case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
                found.add(name)
            case ast.alias():
                found.add(node.asname or node.name.partition(".")[0])
    return found
