"""Set-up on a new machine, and the pins."""

import os
import re
import shutil
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from lite.build import bundle
from lite.build.cache import NODE_MODULES, PINS, ROOT
from lite.build.wheels import VERSION
from tools import browsers, prepare

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


def test_set_up_needs_no_package_and_names_a_missing_program(tmp_path):
    done = subprocess.run(
        [sys.executable, "-S", "-m", "tools.prepare", "dev"],
        cwd=ROOT,
        env={**os.environ, "PATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr[:22]) == (1, "Please install Node.js")


def test_every_input_is_pinned_and_names_no_index():
    groups = dict(PROJECT["dependency-groups"])
    pins, wheels = PINS.read_text().splitlines(), groups.pop("browser")
    assert all(re.fullmatch(r"[\w.-]+==[\w.]+( ; .*)?", line) for line in [*pins, *wheels])
    wanted = [each for group in groups.values() for each in group if isinstance(each, str)]
    pinned = {Requirement(pin).name for pin in pins}
    assert {canonicalize_name(Requirement(each).name) for each in wanted} <= pinned
    # The widgets' front ends come from the build environment, and must match their wheels.
    assert {pin for pin in wheels if "widget" in pin} <= set(pins)
    assert prepare.PYODIDES_PYTHON == VERSION
    assert '"resolved"' not in (NODE_MODULES.parent / "package-lock.json").read_text()


@pytest.mark.parametrize(
    ("on_system", "downloads", "from_apt"),
    [
        ({"CHROMIUM", "CHROMIUM_SHELL", "FIREFOX"}, set(), []),
        ({"CHROMIUM_SHELL"}, {"chromium", "firefox"}, []),
        ({"FIREFOX"}, set(), [["chromium", "chromium-headless-shell", "fonts-dejavu-core"]]),
    ],
)
def test_apt_is_the_last_resort_for_a_browser(on_system, downloads, from_apt, monkeypatch):
    asked = []
    monkeypatch.setattr(browsers, "_on_system", on_system.__contains__)
    monkeypatch.setattr(browsers, "_downloaded", lambda name: None)
    monkeypatch.setattr(browsers, "_download", downloads.__contains__)
    monkeypatch.setattr(browsers, "webkit_driver_path", lambda: "driver")
    monkeypatch.setattr(browsers, "_install_with_apt", asked.append)
    monkeypatch.setattr(browsers, "_may_use_apt", lambda: True)
    monkeypatch.setattr(browsers, "_is_debian", lambda: True)
    browsers.main()
    assert asked == from_apt
    if from_apt:
        monkeypatch.setattr(browsers, "_may_use_apt", lambda: False)
        with pytest.raises(SystemExit, match=r"Please install .*: chromium$"):
            browsers.main()


def test_a_browser_that_is_a_snap_is_passed_over(tmp_path, monkeypatch):
    scripts = {"firefox-esr": "exec /snap/bin/firefox", "firefox": "exec /opt/firefox/firefox"}
    for name, line in scripts.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{line}")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("FIREFOX", raising=False)
    assert browsers.firefox_path() == str(tmp_path / "firefox")


@pytest.mark.parametrize("conda", [None, shutil.which("false")])
def test_a_checker_that_cannot_be_had_stops_nothing(conda, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("CI", "true")
    monkeypatch.setattr(prepare, "CACHE", tmp_path)
    monkeypatch.setattr(shutil, "which", {"conda": conda}.get)
    prepare.lint_workflows()
    assert "The workflows are not checked" in capsys.readouterr().out


def test_numba_is_asked_for_only_where_it_has_a_wheel():
    [numba] = [Requirement(pin) for pin in PINS.read_text().splitlines() if pin.startswith("numba")]
    machines = [("darwin", "x86_64"), ("win32", "ARM64"), ("darwin", "arm64"), ("linux", "x86_64")]
    asked = [numba.marker.evaluate({"sys_platform": s, "platform_machine": m}) for s, m in machines]
    assert asked == [False, False, True, True]


def test_a_checkout_on_windows_has_the_same_bytes(tmp_path):
    name = "seasons/widgets/bundled/board.js"
    checkout = ["checkout-index", f"--prefix={tmp_path}/", name, "Makefile"]
    subprocess.run(["git", "-c", "core.autocrlf=true", *checkout], cwd=ROOT, check=True)
    assert b"\r\n" not in (tmp_path / name).read_bytes() + (tmp_path / "Makefile").read_bytes()


def test_a_stale_bundle_is_noticed_and_replaced(tmp_path, monkeypatch):
    monkeypatch.setattr(bundle, "BUNDLED", tmp_path)
    assert (bundle.bundle_widget(), bundle.bundle_widget()) == (True, False)
    (tmp_path / "board.js").write_text("old")
    assert bundle.bundle_widget()
    assert "seasons-" in (tmp_path / "board.js").read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        (
            "new.css",
            [
                "a { color: light-dark(red, blue) }",
                "a { --ink: light-dark(red, blue) }",
                'a::before { content: attr(title) / "" }',
                "@scope (a) { b { color: red } }",
            ],
        ),
        ("new.js", ["requestIdleCallback(() => {});"]),
    ],
)
def test_the_linter_refuses_what_the_oldest_browsers_lack(name, lines):
    eslint = shutil.which("eslint", path=NODE_MODULES / ".bin")
    options = ["--config=tools/js/eslint.config.js", "--stdin", f"--stdin-filename=lite/{name}"]
    done = subprocess.run(
        [eslint, *options], input="\n".join(lines), cwd=ROOT, capture_output=True, encoding="utf-8"
    )
    refused = {int(number) for number in re.findall(r"(\d+):\d+ +error", done.stdout)}
    assert refused == set(range(1, len(lines) + 1)), done.stdout + done.stderr
