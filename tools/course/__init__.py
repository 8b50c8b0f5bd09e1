"""The lessons, the projects and the study, each written once, in the Markdown of `source.py`.

Code becomes code cells, and prose text cells. A lesson's warm-ups become one cell, which fetches
them from the package. Each hint is folded inside the one before, and the solution inside the last.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from tools.course.source import (
    SOLUTION_MARK,
    SOURCES,
    WARM_UPS,
    Block,
    Exercise,
    blocks_in,
    exercise_in,
    sources,
    warm_up_in,
)

__all__ = ["NOTEBOOKS", "SOURCES", "notebook_text", "packaged_files", "published_path", "sources"]

NOTEBOOKS = SOURCES.parents[1] / "notebooks"
_CLASSROOM = SOURCES.parents[1] / "seasons" / "classroom"

Edition = Literal["student", "hints-only", "solved", "solved another way"]


def published_path(source: Path, folder: Path = NOTEBOOKS) -> Path:
    return folder / source.relative_to(SOURCES).with_suffix(".ipynb")


def notebook_text(source: Path, edition: Edition = "student") -> str:
    cells = _cells(source, edition)
    notebook = {
        "cells": [cell | {"id": f"cell-{number}"} for number, cell in enumerate(cells, start=1)],
        "metadata": {
            "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
            "language_info": {"name": "python"},
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False) + "\n"


def packaged_files() -> dict[Path, str]:
    """The warm-ups, and the functions by which marking knows a copy of a folded solution."""
    warm_ups, solutions = {}, {}
    for source in sources():
        if blocks := blocks_in(source, *WARM_UPS):
            warm_ups[_number(source)] = [*map(warm_up_in, blocks)]
        for name, given, answers, _ in map(exercise_in, blocks_in(source, "exercise")):
            head = given[given.rindex(f"def {name}(") :] + SOLUTION_MARK
            solutions[name] = [head + answer.partition("\n\n\ndef ")[0] for answer in answers]
    files = {"warm_ups.json": warm_ups, "markbook/solutions.json": solutions}
    return {
        _CLASSROOM / name: json.dumps(data, indent=1, sort_keys=True) + "\n"
        for name, data in files.items()
    }


def _number(lesson: Path) -> int:
    return int(lesson.name.partition("-")[0])


def _cells(source: Path, edition: Edition) -> Iterator[dict[str, Any]]:
    first_warm_up = blocks_in(source, *WARM_UPS)[:1]
    for block in blocks_in(source):
        if block.kind == "prose":
            yield from _prose(block.text)
        elif block.kind == "python":
            yield _code(block.text)
        elif block in first_warm_up:
            yield _code(f"warm_up({_number(source)})")
        elif block.kind == "exercise":
            exercise = exercise_in(block)
            bodies = {"solved": exercise.answers[0], "solved another way": exercise.answers[-1]}
            body = bodies.get(edition, "    return ...")
            yield _code(f"{exercise.given}{body}\n\n\ncheck({exercise.name})", "exercise")
        elif block.kind == "hint":
            yield from _prose(_hints(block, exercise, edition))


def _hints(hint: Block, exercise: Exercise, edition: Edition) -> str:
    def fenced(body: str) -> str:
        return f"```python\n{exercise.given}{body}\n```"

    nudge, plan = hint.parts(2)
    stages = {
        "Hint 1: a nudge": nudge,
        "Hint 2: a plan": plan,
        "Hint 3: the code, with gaps": "Copy this into the cell, and fill in each gap.\n\n"
        + fenced(exercise.with_gaps),
    }
    if edition != "hints-only":
        stages["Solution"] = "\n\nAnother way:\n\n".join(map(fenced, exercise.answers))
    inside = ""
    for label, text in reversed(stages.items()):
        inside = _folded(label, f"{text}\n\n{inside}".strip())
    return inside


def _folded(label: str, inside: str) -> str:
    return f"<details><summary><b>{label}</b></summary>\n\n{inside}\n\n</details>"


def _prose(markdown: str) -> Iterator[dict[str, Any]]:
    for section in re.split(r"\n(?=##+ )", markdown):  # Jupyter's outline wants a cell a heading.
        if section.strip():
            yield {"cell_type": "markdown", "metadata": {}, "source": _lines(section)}


def _code(source: str, *tags: str) -> dict[str, Any]:
    return {
        "cell_type": "code",
        "execution_count": None,
        "metadata": {"tags": list(tags)} if tags else {},
        "outputs": [],
        "source": _lines(source),
    }


def _lines(text: str) -> list[str]:
    return text.strip().splitlines(keepends=True)
