"""The teachers' page and the pack. They list whatever lessons and projects `notebooks/` holds.

What only a teacher reads comes from each notebook's source, where it has one.
"""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markdown import markdown

from lite.build.bundle import SHARED, esbuild
from lite.build.cache import LITE, fingerprint
from lite.build.hints_only import COURSE, SUFFIX
from lite.build.jupyterlite import NOTEBOOKS
from tools.course.source import SOURCES, Question, blocks_in, plan_of, question_in

SOURCE = LITE / "teach"
PAGES = ("index.html", "plan.html", "questions.html")
_TOPICS = ("school", "first-year")


@dataclass(frozen=True)
class Lesson:
    """A lesson or a project. Its texts are Markdown."""

    title: str
    path: str
    hints_only: str
    anchor: str
    goal: str
    steps: list[str]
    topics: dict[str, str]
    is_in_six_weeks: bool
    advice: dict[str, str]
    """The other lines of its plan, by their headings."""
    starter: str
    questions: list[Question]


def write_teachers_page(output: Path) -> None:
    release = fingerprint([SOURCE, *SHARED])
    folder = output / "teach"
    esbuild("main.js", "main.css", f"--outdir={(folder / release).resolve()}", cwd=SOURCE)
    pages = Environment(loader=FileSystemLoader(SOURCE), autoescape=True, undefined=StrictUndefined)
    pages.filters["markdown"] = markdown
    pages.filters["inline"] = lambda text: re.sub("</?p>", "", markdown(text))
    course = {name: lessons_in(name) for name in COURSE}
    for name in PAGES:
        text = pages.get_template(name).render(release=release, course=course)
        (folder / name).write_text(text, "utf-8", newline="\n")


def lessons_in(folder: str) -> list[Lesson]:
    return [_lesson(folder, path) for path in sorted((NOTEBOOKS / folder).glob("*.ipynb"))]


def _lesson(folder: str, notebook: Path) -> Lesson:
    cells = json.loads(notebook.read_bytes())["cells"]
    text = "\n\n".join("".join(c["source"]) for c in cells if c["cell_type"] == "markdown")
    text = re.sub(r"(?ms)^```.*?^```", "", text)  # A comment in code is not a heading.
    goal = re.search(r"(?s)\*\*Goal:\*\*\s*(.)(.*?)(?:\n\n|$)", text)
    source = SOURCES / folder / f"{notebook.stem}.md"
    plan, blocks = (plan_of(source), blocks_in(source)) if source.exists() else ({}, [])
    return Lesson(
        title=next(iter(re.findall(r"(?m)^# (.+)", text)), notebook.stem),
        path=f"{folder}/{notebook.name}",
        hints_only=f"{folder}{SUFFIX}/{notebook.name}",
        anchor=f"{folder}-{notebook.stem}",
        goal=goal[1].upper() + goal[2] if goal else "",
        steps=[step.replace("`", "") for step in re.findall(r"(?m)^##+ (.+)", text)],
        topics={name: plan.pop(name) for name in _TOPICS if name in plan},
        is_in_six_weeks=plan.pop("six-weeks", False),
        advice={name.replace("-", " ").capitalize(): said for name, said in plan.items()},
        starter="\n\n".join(block.text for block in blocks if block.kind == "starter"),
        questions=[question_in(block) for block in blocks if block.kind == "question"],
    )
