import hashlib
import json
import os
import re
import socket
import subprocess
import sys
from urllib.request import urlopen

import pytest

import lite.build.cache
import lite.build.site
from lite.build.cache import ROOT, BuildError, files_in, step
from lite.build.jupyterlite import NOTEBOOKS
from lite.build.site import build
from lite.build.wheels import find_compiler, read_archive


def test_there_is_one_runtime_and_nothing_that_is_never_requested(site):
    assert len(list(site.rglob("pyodide.asm.wasm"))) == 1
    served = [name for name in files_in(site) if not name.startswith("manual/examples/")]
    assert not [name for name in served if name.endswith((".map", ".d.ts", ".py", ".eot"))]
    assert sum(path.stat().st_size for path in site.rglob("*")) < 75_000_000
    for app in "lab", "notebooks", "repl":
        assert (site / "jupyter" / app / "index.html").exists()
    published = files_in(site / "jupyter" / "files")
    assert {name.replace("-hints-only/", "/") for name in published} == {*files_in(NOTEBOOKS)}


def test_every_wheel_is_locked_and_wanted_by_the_kernel_or_by_us(site):
    [lock] = site.glob("pyodide/*/pyodide-lock.json")
    packages = json.loads(lock.read_text())["packages"]
    locked = {(lock.parent / p["file_name"]).resolve(): p["sha256"] for p in packages.values()}
    wheels = site.resolve().rglob("*.whl")
    assert locked == {path: hashlib.sha256(path.read_bytes()).hexdigest() for path in wheels}

    settings = json.loads((site / "jupyter" / "jupyter-lite.json").read_text())
    wanted = [*settings["jupyter-config-data"]["seasonsPython"]["first"], "jedi"]
    wanted += ["gymnasium", "prompt-toolkit", "openpyxl"]  # These come when they are imported.
    wanted += ["charset-normalizer", "tqdm"]
    for name in wanted:
        wanted += [other for other in packages[name]["depends"] if other not in wanted]
    assert set(wanted) == set(packages)


def test_python_is_compiled_and_our_source_stays_beside_its_bytecode(site):
    if find_compiler() is None and not os.environ.get("CI"):
        pytest.skip("this machine cannot have Pyodide's version of Python")
    # The few modules of the pages that have a sandbox are too small to be worth compiling.
    zips = set(site.rglob("*.zip")) - {*site.glob("*/*/host.zip"), *site.glob("play/*/later-*")}
    for archive in [*site.glob("pyodide/*/*.whl"), *zips]:
        assert not [name for name in read_archive(archive) if name.endswith(".py")], archive
    ours = read_archive(next(site.glob("play/*/*.whl")))
    assert "seasons/engine/game.py" in ours
    stepping = read_archive(next(site.rglob("later-stepping.zip")))
    assert {"seasons/tracing/recorder.py", "seasons/widgets/bundled/steps.js"} <= set(stepping)
    assert not [name for name in ours if "tracing" in name or "bundled/steps." in name]
    assert any(name.startswith("seasons/engine/__pycache__/game.") for name in ours)


def test_the_site_carries_the_licence_of_all_that_it_ships(site):
    text = (site / "licences.txt").read_text("utf-8-sig")
    named = set(text.splitlines())
    wheels = {" ".join(wheel.name.split("-")[:2]) for wheel in site.glob("[po]*/*/*.whl")}
    wheels = {name for name in wheels if not name.startswith("four_seasons")}
    assert wheels | {"Seasons", "Pyodide", "Python", "Emscripten", "JupyterLite"} <= named
    assert any(name.startswith("@jupyterlab/") for name in named)
    assert "Mozilla Public License Version 2.0" in text
    assert 'href="licences.txt"' in (site / "index.html").read_text("utf-8")


def test_a_site_that_is_up_to_date_is_left_alone(site):
    written = (site / "index.html").stat().st_mtime_ns
    assert (build(site) / "index.html").stat().st_mtime_ns == written


def test_a_folder_of_other_files_is_not_replaced(tmp_path):
    (tmp_path / "essay.txt").write_text("mine")
    for output in tmp_path, tmp_path / "essay.txt":
        with pytest.raises(BuildError, match="something other than this site"):
            build(output)
    assert files_in(tmp_path) == ["essay.txt"]


def test_a_published_site_must_be_compiled(tmp_path, monkeypatch):
    monkeypatch.setattr(lite.build.site, "find_compiler", lambda: None)
    with pytest.raises(BuildError, match=r"no Python 3\.\d+ to compile with"):
        build(tmp_path, must_compile=True)


def test_a_step_runs_again_when_an_input_changes_or_it_was_cut_short(tmp_path, monkeypatch):
    monkeypatch.setattr(lite.build.cache, "CACHE", tmp_path / "cache")
    source, runs = tmp_path / "source", []
    source.mkdir()

    def fail(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        step("copy", [source], fail)
    for name, text, total in [("a", "1", 1), ("a", "1", 1), (".swap", "1", 1), ("a", "2", 2)]:
        (source / name).write_text(text)
        step("copy", [source], runs.append)
        assert len(runs) == total


def test_serve_prints_a_working_address_and_refuses_a_port_that_is_taken(site):
    command = [sys.executable, "-m", "lite", "serve", "--output", site]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(line.split()[1] for line in server.stdout if line.startswith("Play:"))
            assert url.startswith("http://127.0.0.1:")
            with urlopen(url) as response:
                assert b"Four Seasons" in response.read()
        finally:
            server.terminate()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = f"--port={taken.getsockname()[1]}"
        refused = subprocess.run([*command, port], cwd=ROOT, capture_output=True, text=True)
    assert refused.returncode == 1
    assert re.fullmatch(r"Error: .*\n", refused.stderr)
