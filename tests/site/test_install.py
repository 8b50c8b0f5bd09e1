"""Installing the package as its users do: outside the checkout, with no Node.js."""

import os
import re
import shutil
import subprocess
import sys
from functools import partial
from zipfile import ZipFile

import pytest

import seasons
from lite.build.cache import PINS, ROOT, copy_files, files_in, run
from lite.build.wheels import read_archive
from tests.classroom.handed_in import notebook, rows_of
from tools.prepare import install, program, uv

TRY_IT = """
import shutil, sys, seasons
assert not shutil.which("node") and seasons.__file__.startswith(sys.prefix)
board = seasons.play(617)
board.game.play(*seasons.hint(board.game).moves)
assert "<svg" in board.game._repr_svg_()
print(*board.game.moves)
"""
OLD_WIDGETS = """
import ipywidgets, seasons
from IPython.core.interactiveshell import InteractiveShell
InteractiveShell.instance()
for plain in False, True:
    board = seasons.play(1, plain=plain)
    board._ipython_display_()
    for tab in "cards", "plans", "moves", "review", "python":
        board._handle_intent({"type": "tab", "tab": tab})
    board.observe(lambda change: change.new, "move_number")
board = seasons.play(1)
board._receive({"ask": "open", "argument": {"file": "RGVhbDogMgpNb3ZlczogZHJhdw=="}})
print(ipywidgets.__version__, board)
"""
COMMANDS = {
    "play 617": "Type a move",
    "show 617 --svg": "<svg",
    "hint 617 --budget 20": "Win chance",
    "why 617 --move draw": "Win chance",
    "solve 617 --budget 20": "Unknown",
    "review 617 --budget 20": "the win chance is",
    "principles": "1. ",
    "simulate greedy --deals 2": "of 2 deals",
    "compare greedy random --deals 2": "95% interval",
    "mark work.ipynb": "Marked 1 notebook",
}


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A repository of what a clone would hold, had everything here been committed."""
    folder = tmp_path_factory.mktemp("checkout")
    copy_files(ROOT, ["pyproject.toml", "README.md", "LICENSE", ".gitignore"], folder)
    copy_files(ROOT / "seasons", files_in(ROOT / "seasons"), folder / "seasons")
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for command in (
        ["init"],
        ["add", "."],
        [*author, "commit", "--no-gpg-sign", "-m", "Test"],
    ):
        run("git", *command, cwd=folder)
    return folder


def built(source, folder, *options):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, *options, source)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def wheel(checkout, tmp_path_factory):
    return built(checkout, tmp_path_factory.mktemp("wheel"), "--wheel")


def test_the_wheel_is_pure_small_typed_and_complete(wheel):
    assert wheel.name == f"four_seasons_solitaire-{seasons.__version__}-py3-none-any.whl"
    assert wheel.stat().st_size < 1_250_000
    with ZipFile(wheel) as archive:
        names = {name for name in archive.namelist() if ".dist-info/" not in name}
    everything = {f"seasons/{name}" for name in files_in(ROOT / "seasons")}
    bundled = {name for name in everything if re.search(r"/static/.*\.(js|css)$", name)}
    assert names == everything - bundled - {name for name in everything if name.endswith(".po")}
    assert {"seasons/py.typed", "seasons/widgets/bundled/board.js"} < names
    assert any(name.startswith("seasons/analysis/value/weights/") for name in names)


def test_the_sdist_builds_the_same_wheel(checkout, wheel, tmp_path):
    from_sdist = built(checkout, tmp_path)
    assert list(tmp_path.glob("*.tar.gz"))
    assert read_archive(from_sdist) == read_archive(wheel)


@pytest.fixture(scope="module")
def python(wheel, tmp_path_factory):
    home = tmp_path_factory.mktemp("env")
    uv("venv", "--quiet", "--python", sys.executable, home)
    install(home, "pip", wheel)  # uv brings the dependencies in a moment.
    return program(home)


def bare(python):
    """An environment with no Node.js, and no way into the checkout."""
    kept = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
    return kept | {"PATH": str(python.parent)}


def test_every_command_runs_from_the_wheel(python, tmp_path):
    work = notebook("import seasons", "def rank_after(rank): return rank % 13 + 1")
    (tmp_path / "work.ipynb").write_text(work)
    command, env = shutil.which("seasons", path=python.parent), bare(python)
    options = {"cwd": tmp_path, "env": env, "text": True, "input": "q"}
    listed = subprocess.check_output([command, "--help"], **options)
    assert re.findall(r"(?m)^    (\w+)", listed) == [line.split()[0] for line in COMMANDS]
    for line, words in COMMANDS.items():
        assert words in subprocess.check_output([command, *line.split()], **options), line
    assert rows_of((tmp_path / "marks.csv").read_bytes())[0]["exercise 1"] == "passed"


def test_the_wheel_and_a_git_address_both_give_a_working_board(checkout, python, tmp_path):
    hint = " ".join(seasons.hint(seasons.Game(617)).moves)
    try_it = partial(run, python, "-c", TRY_IT, cwd=tmp_path, env=bare(python))
    assert try_it().splitlines()[-1] == hint
    run(python, "-m", "pip", "uninstall", "--yes", "four-seasons-solitaire", cwd=tmp_path)
    gone = subprocess.run([python, "-c", TRY_IT], cwd=tmp_path, capture_output=True)
    assert b"No module named 'seasons'" in gone.stderr
    address = f"git+{checkout.as_uri()}"
    run(python, "-m", "pip", "install", "--no-compile", "-c", PINS, address, cwd=tmp_path)
    assert try_it().splitlines()[-1] == hint


def test_both_boards_work_under_ipywidgets_7(tmp_path):
    old = ["ipywidgets==7.8.5", "ipython-genutils==0.2.0"]
    uv("pip", "install", "--quiet", f"--python={sys.executable}", "--no-deps", "-t", tmp_path, *old)
    said = run(sys.executable, "-c", OLD_WIDGETS, cwd=tmp_path)
    assert said.splitlines()[-1] == "7.8.5 <Board: Four Seasons, deal 2, after 1 move>"
