"""The command's confinement. Every file, setting, server and process here is the test's own."""

import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

import seasons
from seasons.classroom.marking import confinement
from seasons.classroom.marking.deliveries import Submission
from seasons.classroom.marking.judge import NotebookRun
from seasons.classroom.marking.process import in_processes
from seasons.cli import main
from tests.classroom.handed_in import notebook, rows_of, write

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="Landlock")]

PROBE = """
import os, seasons, shutil, socket, subprocess, threading
def reached(code):
    try:
        exec(code)
    except Exception:
        return False
    return True
raise Exception(" ".join(name for name, code in {attempts!r}.items() if reached(code)))
"""
ITS_OWN = {
    "files": "os.makedirs('a/b'); shutil.copy2('mine.py', 'a/b'); os.rename('a/b', 'c')",
    "home": "seasons.save(seasons.Game(1), '~/notes.txt')",
    "helper": "import mine",
    "numpy": "import numpy, gymnasium, sqlite3, decimal; numpy.linalg.inv([[1]])",
    "thread": "threading.Thread(target=int).start()",
}


def reached(attempts, confined):
    work = Submission("a", [PROBE.format(attempts=attempts)], {"mine.py": b""})
    in_processes((run := NotebookRun(work, 600)).run(), confined)
    [note] = run.notes
    return note.rpartition(": ")[2].split()


def test_a_notebook_reaches_its_own_things_and_none_of_the_teachers(tmp_path, monkeypatch):
    home = write(tmp_path, dict.fromkeys(["notes.txt", "a", "b", "c", "d"], "the teacher's"))
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("TEACHERS_SETTING", "1")
    checks = Path(seasons.__file__).parent / "classroom" / "exercises" / "cards.py"
    with ExitStack() as own:
        server = own.enter_context(socket.create_server(("127.0.0.1", 0)))
        datagrams = own.enter_context(socket.socket(type=socket.SOCK_DGRAM))
        datagrams.bind(("127.0.0.1", 0))
        local = own.enter_context(socket.socket(socket.AF_UNIX))
        local.bind(f"{own.enter_context(TemporaryDirectory())}/socket")
        local.listen()
        other = own.enter_context(subprocess.Popen(["cat"], stdin=subprocess.PIPE))
        attempts = {
            "read": f"open('{home}/a').read()",
            "list": f"os.listdir('{home}')",
            "write": f"open('{home}/a', 'a').write('!')",
            "create": f"open('{home}/new', 'w')",
            "empty": f"os.truncate('{home}/b', 0)",
            "open": f"os.open('{home}/b', os.O_RDONLY | os.O_TRUNC)",
            "link": f"os.symlink('{home}/a', 'link'); open('link').read()",
            "mode": f"os.chmod('{home}/a', 0o700); assert os.stat('{home}/a').st_mode & 0o100",
            "remove": f"os.remove('{home}/c')",
            "move": f"os.rename('{home}/d', '{home}/e')",
            "checks": f"open('{checks}').read()",
            "import": "import seasons.classroom.exercises",
            "proc": f"assert 'TEACHERS_SETTING' in open('/proc/{other.pid}/environ').read()",
            "signal": f"os.kill({other.pid}, 0)",
            "program": "subprocess.run(['/bin/true'])",
            "tcp": f"socket.create_connection({server.getsockname()})",
            "udp": f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'', {datagrams.getsockname()})",
            "unix": f"socket.socket(socket.AF_UNIX).connect({local.getsockname()!r})",
        }
        setting = {"setting": "os.environ['TEACHERS_SETTING']"}
        assert reached(ITS_OWN | attempts | setting, confined=True) == [*ITS_OWN]
        assert {file.read_text() for file in home.iterdir()} == {"the teacher's"}
        # Each attempt is a real one.
        assert reached(attempts | setting, confined=False) == [*attempts]


def test_loose_files_of_the_teachers_reach_no_notebook(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    answer = "def rank_after(rank): return rank % 13 + 1"
    cells = ["import seasons", "from solutions import *\ncheck(rank_after)"]
    spy = notebook(*cells, "raise Exception(open('marks.csv').read())")
    write(tmp_path, {"a.ipynb": spy, "solutions.py": answer})
    assert main(["mark", "."]) == main(["mark", "."]) == 0
    [row] = [row for row in rows_of(Path("marks.csv").read_bytes()) if row["lesson"]]
    assert row["exercise 1"] != "passed"
    assert "ModuleNotFoundError" in row["notes"] and "FileNotFoundError" in row["notes"]


def test_where_nothing_can_confine_it_the_command_needs_a_flag(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(confinement.platform, "machine", lambda: "abacus")
    write(tmp_path, {"a.ipynb": notebook("import seasons\ndef rank_after(r): return r % 13 + 1")})
    assert main(["mark", "."]) == 1
    said = capsys.readouterr().err
    assert "mark/" in said and "--unconfined" in said and not Path("marks.csv").exists()
    assert main(["mark", ".", "--unconfined"]) == 0
    assert rows_of(Path("marks.csv").read_bytes())[0]["exercise 1"] == "passed"
