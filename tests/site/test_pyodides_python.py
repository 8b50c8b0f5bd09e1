import os
import re

import pytest

from lite.build.cache import ROOT, run
from lite.build.wheels import VERSION, find_compiler
from tools.prepare import install, program, uv

TESTS = ["tests/engine", "tests/analysis/simulation/test_simulation.py"]


def test_the_engine_and_simulations_pass_their_tests_on_pyodides_python_version(tmp_path):
    """The time limit and the process pools differ there. `test_pyodide` compares the searches."""
    compiler = find_compiler()
    if compiler is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"Please install Python {VERSION}, or micromamba, and run: make site")
    uv("venv", "--quiet", "--python", compiler.python, tmp_path / "env")
    install(tmp_path / "env", "--group=test")
    python = program(tmp_path / "env")
    options = ["-m", "not slow", "-o", f"cache_dir={tmp_path}", f"--basetemp={tmp_path / 'tests'}"]
    report = run(python, "-m", "pytest", *options, *TESTS, cwd=ROOT)
    assert f"Python {VERSION}." in report
    assert re.search(r"\d+ passed", report)
