"""Set up `.venv` and `node_modules` for a job, doing nothing when they are up to date.

This is the first thing to run on a new machine, so it uses the standard library alone.
"""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
REQUIREMENTS = {"site": "site.txt", "dev": "dev.txt"}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.prepare", description=__doc__)
    parser.add_argument(
        "job", choices=REQUIREMENTS, help="build the site, or also test and measure"
    )
    job = parser.parse_args().job
    if problems := missing_programs(job):
        sys.exit("\n".join(problems))
    try:
        prepare_python(ROOT / "requirements" / REQUIREMENTS[job])
        prepare_node()
    except subprocess.CalledProcessError as error:
        sys.exit(f"Set-up stopped, because this failed: {' '.join(map(str, error.cmd))}")


def missing_programs(job: str) -> list[str]:
    """A sentence for each system program that the job needs and this machine lacks."""
    found = {"Node.js 20 or later, with npm (apt install nodejs npm)": shutil.which("npm")}
    if job == "dev":
        from tools.browsers import chromium_path

        found["Git (apt install git)"] = shutil.which("git")
        found["Chromium (apt install chromium), or set CHROMIUM to its path"] = chromium_path()
    missing = [name for name, path in found.items() if not path]
    if sys.version_info < (3, 11):  # noqa: UP036 (whatever `python3` is, it runs this file)
        missing.append("Python 3.11 or later; choose one with: make PYTHON=python3.12")
    return [f"Please install {name}." for name in missing]


def prepare_python(requirements: Path) -> None:
    if not PYTHON.exists() and subprocess.run([sys.executable, "-m", "venv", VENV]).returncode:
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("Please install Python's venv module (apt install python3-venv).")
    stamp = VENV / f"{requirements.stem}.stamp"
    if not is_current(stamp, requirements):
        run(PYTHON, "-m", "pip", "install", "--quiet", "--requirement", requirements)
        run(PYTHON, "-m", "pip", "install", "--quiet", "--no-deps", "--editable", ROOT)
        stamp.write_text(digest(requirements))


def prepare_node() -> None:
    stamp, lock = ROOT / "node_modules" / ".stamp", ROOT / "package-lock.json"
    if not is_current(stamp, lock):
        run(shutil.which("npm") or "npm", "ci", "--ignore-scripts")
        stamp.write_text(digest(lock))


def is_current(stamp: Path, source: Path) -> bool:
    return stamp.exists() and stamp.read_text() == digest(source)


def digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def run(*command: "str | Path") -> None:
    print(*command, flush=True)
    subprocess.run(command, cwd=ROOT, check=True)


if __name__ == "__main__":
    main()
