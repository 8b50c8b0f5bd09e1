"""Put the site together.

    index.html, icons                   the play page
    play/RELEASE/                       its modules, the card table and our wheel
    pyodide/RUNTIME/                    Pyodide and other people's wheels
    optional/OPTIONAL/                  NumPy and Gymnasium
    stdlib/STDLIB/                      the part of the standard library that the page needs
    weights/WEIGHTS/                    the coach's weights for other games, and the reader of files
    jupyter/                            JupyterLite and the notebooks
    mark/, teach/, manual/              the marking page, the teachers' page and the manual
    friend/                             the page that plays somebody's own game from a link
    service-worker.js, offline/         the offline copies of the game and the course

The folders in capitals are named after their contents, so no cache can mix two versions.
"""

import json
import shutil
from pathlib import Path

from filelock import FileLock

from lite.build.cache import CACHE, LITE, ROOT, BuildError, fingerprint
from lite.build.friend import write_friends_page
from lite.build.jupyter_additions import add_to_jupyterlite
from lite.build.jupyterlite import build_jupyterlite
from lite.build.kernel import Python
from lite.build.later import OUR_LATER_PARTS, set_aside, split_runtime
from lite.build.manual import build_manual
from lite.build.mark import write_marking_page
from lite.build.offline import write_offline_copy
from lite.build.package import build_package, sources_for_play
from lite.build.page import site_address, write_play_page
from lite.build.runtime import LOCK, build_optional, build_runtime, build_stdlib
from lite.build.teach import write_teachers_page
from lite.build.wheels import LICENCES, VERSION, find_compiler, licences
from lite.play.downloads import LIBRARY
from tools.course.source import SOURCES as COURSE_SOURCES

DEFAULT_OUTPUT = ROOT / "_site"
STAMP = ".seasons-build"
NO_COMPILER = f"no Python {VERSION} to compile with; install it, or micromamba, and run: make site"


def build(output: Path = DEFAULT_OUTPUT, *, must_compile: bool = False) -> Path:
    """Build the site into `output`, unless what is there is up to date."""
    _check_replaceable(output)
    CACHE.mkdir(exist_ok=True)
    with FileLock(CACHE / "lock"):
        compiler = find_compiler()
        if compiler is None:
            if must_compile:
                raise BuildError(NO_COMPILER)
            print(f"Warning: this site will start slowly: {NO_COMPILER}.")
        runtime, package = build_runtime(compiler), build_package(compiler)
        optional, jupyter = build_optional(compiler), build_jupyterlite()
        manual = build_manual()
        steps = [folder.name for folder in (runtime, package, optional, jupyter, manual)]
        stamp = fingerprint([*steps, LITE, COURSE_SOURCES, site_address()])
        if not (output / STAMP).exists() or (output / STAMP).read_text() != stamp:
            _empty(output)
            shutil.copytree(manual, output / "manual")
            _assemble(output, runtime, package, optional, jupyter)
            (output / STAMP).write_text(stamp)
    return output


def _assemble(output: Path, runtime: Path, package: Path, optional: Path, jupyter: Path) -> None:
    runtime_url = _publish(split_runtime(runtime), output, "pyodide")
    stdlib = build_stdlib(sources_for_play(), runtime)
    stdlib_url = _publish(stdlib, output, "stdlib")
    [reader] = runtime.glob(f"{LIBRARY}-*.whl")
    release_url = write_play_page(output, runtime_url, stdlib_url, package, reader)

    [ours] = package.glob("*.whl")
    shutil.copy(ours, output / release_url)
    set_aside(OUR_LATER_PARTS, output / release_url)
    python = Python.find(output, runtime_url, release_url, _publish(optional, output, "optional"))
    (output / runtime_url / LOCK).write_text(json.dumps(python.lock()), "utf-8")

    write_friends_page(output, python, write_marking_page(output, python))
    shutil.copytree(jupyter, output / "jupyter")
    add_to_jupyterlite(output / "jupyter", python)
    write_teachers_page(output)
    write_offline_copy(output, python)
    text = licences([*sorted(runtime.glob("*.whl")), *sorted(optional.glob("*.whl"))], jupyter)
    (output / LICENCES).write_text(text, "utf-8-sig", newline="\n")
    (output / ".nojekyll").touch()


def _publish(folder: Path, output: Path, kind: str) -> str:
    """Copy a folder into the site, named after its contents. Returns its address."""
    url = f"{kind}/{fingerprint([folder])}"
    shutil.copytree(folder, output / url)
    return url


def _check_replaceable(output: Path) -> None:
    unused = not output.exists() or (output.is_dir() and not any(output.iterdir()))
    if not unused and not (output / STAMP).exists():
        raise BuildError(f"{output} holds something other than this site; choose a new folder")


def _empty(output: Path) -> None:
    """Empty the folder but keep it, since a server may be running in it."""
    output.mkdir(parents=True, exist_ok=True)
    (output / STAMP).write_text("unfinished")
    for path in output.iterdir():
        if path.is_dir():
            shutil.rmtree(path)
        elif path.name != STAMP:
            path.unlink()
