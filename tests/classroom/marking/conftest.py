"""Marking a class through the command, with a judge that runs nothing."""

import re

import pytest

from seasons.classroom.checking import Report
from seasons.classroom.marking import marks
from seasons.classroom.marking.judge import Judgement
from seasons.cli import main
from tests.classroom.handed_in import write, zipped


def as_its_comment_says(work, lessons, time_limit):
    """A notebook from `handed_in.work` says how many exercises it passes."""
    said = re.search(r"# passes (\w+)", "\n".join(work.cells))
    outcome = said[1] if said else "0"
    if outcome == "interrupt":
        raise KeyboardInterrupt

    def report(at):
        if outcome == "None":
            return Report("not checked", "")
        return Report("passed", "") if at < int(outcome) else Report("failed", "<b>$*x*\n\n=1")

    doubts = ["it was stopped"] * (outcome == "None")
    yield from ()
    return [
        Judgement(one, {e.name: report(n) for n, e in enumerate(one.exercises)}, doubts=doubts)
        for one in lessons
    ]


@pytest.fixture
def mark(tmp_path, monkeypatch, capsys):
    """Marks some files as one zip file, into marks.xlsx, and returns what the command said."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(marks, "judged", as_its_comment_says)

    def run(files, *flags, status=0, **papers):
        write(tmp_path, {"in.zip": zipped(files)} | {f"{k}.csv": v for k, v in papers.items()})
        named = [f"--{kind.replace('_', '-')}={kind}.csv" for kind in papers]
        ended = main(["mark", "in.zip", "--output", "marks.xlsx", *named, *flags])
        said = "".join(capsys.readouterr())
        assert ended == status, said
        return said

    return run
