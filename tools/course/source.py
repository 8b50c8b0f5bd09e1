"""A lesson's source: Markdown, in which each fenced block has a kind.

| block | holds, with a line `---` between its parts |
| --- | --- |
| `python` | a cell of code |
| `exercise` | a whole function. The student takes over at the line `# solution`. What is between
  « and » is a gap in the last hint. A second body may follow a line `# another way` |
| `hint` | a nudge; a plan in words |
| `predict` | words; a function; a call of it; what it might give, one a line; why |
| `order` | words; a function, whose body gets shuffled; calls of it, one a line |
| `change` | words; a function with one line `wrong  # should be: right`; calls of it |
| `plan` | for teachers, in TOML: `school` and `first-year` topics, and any other lines of the
  printed plan. `six-weeks = true` puts a lesson on the short route |
| `starter` | for teachers: five minutes with a real deck |
| `question` | for teachers: a closing question, then `- [x] answer | why` and, for each wrong
  answer, `- [ ] answer | the misconception that it shows` |
"""

from __future__ import annotations

import re
import tomllib
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

SOURCES = Path(__file__).resolve().parent
WARM_UPS = ("predict", "order", "change")
FOR_TEACHERS = ("plan", "starter", "question")
SOLUTION_MARK, GAP = "    # solution\n", "____"

_KINDS = "|".join(("python", "exercise", "hint", *WARM_UPS, *FOR_TEACHERS))
_BLOCK = re.compile(rf"^```({_KINDS})\n(.*?)\n```$", re.MULTILINE | re.DOTALL)
_CHOICE = re.compile(r"^- \[([ x])\] (.+?) \| (.+)", re.MULTILINE)


class Block(NamedTuple):
    kind: str
    """Between the fenced blocks it is "prose"."""
    text: str

    def parts(self, count: int) -> list[str]:
        parts = self.text.split("\n---\n")
        if len(parts) != count:
            raise ValueError(f"a {self.kind} has {count} parts, with --- between:\n{self.text}")
        return parts


class Exercise(NamedTuple):
    name: str
    given: str
    answers: list[str]
    """Each follows on from what is given. The plainest is first."""
    with_gaps: str


class Choice(NamedTuple):
    text: str
    is_right: bool
    shows: str
    """Why it is right, or else the misconception."""


class Question(NamedTuple):
    text: str
    choices: list[Choice]


def sources() -> list[Path]:
    return sorted(SOURCES.rglob("*.md"))


def blocks_in(source: Path, *kinds: str) -> list[Block]:
    """Those of these kinds, or else all."""
    first, *parts = _BLOCK.split(source.read_text(encoding="utf-8"))
    blocks = [Block("prose", first)]
    for kind, text, prose in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        blocks += [Block(kind, text), Block("prose", prose)]
    return [block for block in blocks if block.kind in kinds or not kinds]


def exercise_in(block: Block) -> Exercise:
    given, mark, rest = block.text.partition(SOLUTION_MARK)
    names = re.findall(r"^def (\w+)", given, re.MULTILINE)
    if not (mark and names):
        raise ValueError(f"an exercise needs a function with a '# solution' line:\n{block.text}")
    answers = [answer.rstrip() for answer in rest.split("    # another way\n")]
    with_gaps = re.sub("«.*?»", GAP, answers[0], flags=re.DOTALL)
    return Exercise(names[-1], given, [re.sub("[«»]", "", each) for each in answers], with_gaps)


def warm_up_in(block: Block) -> dict[str, Any]:
    """As `seasons.classroom.warm_ups.WarmUp` takes it."""
    words, code, calls, *rest = block.parts(5 if block.kind == "predict" else 3)
    right = start = code.split("\n")
    choices, why, dice = [], "", Random(code)
    if block.kind == "predict":
        choices, why = rest[0].split("\n"), rest[1]
        dice.shuffle(choices)
    elif block.kind == "order":
        body = 1 + max(at for at, line in enumerate(right) if line.startswith("def "))
        # The last line comes first, so that the start is never right.
        start = [*right[:body], right[-1], *dice.sample(right[body:-1], len(right) - body - 1)]
    elif code.count("  # should be: ") == 1:
        start = re.sub("  # should be: .*", "", code).split("\n")
        right = re.sub(r"\S.*  # should be: ", "", code).split("\n")
    else:
        raise ValueError(f"one line needs '  # should be: ...' after it:\n{block.text}")
    warm_up = {"kind": block.kind, "words": words, "start": start, "right": right}
    return warm_up | {"calls": calls.split("\n"), "choices": choices, "why": why}


def plan_of(source: Path) -> dict[str, Any]:
    return tomllib.loads("\n".join(block.text for block in blocks_in(source, "plan")))


def question_in(block: Block) -> Question:
    found = _CHOICE.findall(block.text)
    choices = [Choice(text, mark == "x", shows) for mark, text, shows in found]
    if [each.is_right for each in choices].count(True) != 1 or block.text.count("\n- [") > len(
        found
    ):
        raise ValueError(f"a question has one [x], and a | in each answer:\n{block.text}")
    text = _CHOICE.sub("", block.text).strip()
    Random(text).shuffle(choices)
    return Question(text, choices)
