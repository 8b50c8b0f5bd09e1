"""A pupil's drive, drafts and zip, run under Node.js."""

from pathlib import Path

import pytest

from lite.build.bundle import esbuild
from lite.build.cache import NODE_MODULES, run

HERE = Path(__file__).parent


@pytest.mark.parametrize("source", ["histories.js", "cases.js"])
def test_no_work_is_lost(source, tmp_path, monkeypatch):
    monkeypatch.setenv("NODE_PATH", str(NODE_MODULES))
    program = tmp_path / "program.mjs"
    esbuild(source, "--external:node:*", f"--outfile={program}", cwd=HERE)
    run("node", program, HERE / "samples" / "work-1.zip")
