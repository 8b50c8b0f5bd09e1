"""The Python that the site serves, from npm and the Python index.

It has three parts: Pyodide with the wheels that a notebook needs; NumPy and Gymnasium, which only
a notebook that imports them downloads; and the fifth of the standard library that the game needs.
"""

import ast
import json
import re
import shutil
import sys
import tomllib
from collections.abc import Iterable
from pathlib import Path

from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

from lite.build.cache import LITE, NODE_MODULES, ROOT, BuildError, copy_files, run, step
from lite.build.wheels import VERSION, Compiler, read_archive, write_archive

PUBLISHED = NODE_MODULES / "pyodide"
FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
LOCK = "pyodide-lock.json"
GROUPS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]
WHEELS = GROUPS["browser"]
EXTENSIONS = Path(sys.prefix) / "share" / "jupyter" / "labextensions"
KERNEL_WHEELS = EXTENSIONS / "@jupyterlite" / "pyodide-kernel-extension" / "static" / "pypi"

# Unpacked at each start of a kernel and never used: type stubs for libraries that the site
# does not have, front ends that JupyterLite serves from its own copy, and libraries' own tests.
DEAD_WEIGHT = (
    "jedi/third_party/django-stubs/",
    "jedi/third_party/typeshed/third_party/2",  # Its `3/` stays: jedi fails without the folder.
    "jedi/third_party/typeshed/stdlib/2/",
    ".data/data/",
    "anywidget/nbextension/",
    "anywidget/labextension/",
    "/tests/",
)

# Python calls C functions through a "trampoline", a little module that uses WebAssembly's garbage
# collection. That crashes iOS 18 (WebKit bug 293113), and Pyodide 314.0.8 no longer checks for
# it. A worker cannot tell an iPad from a Mac, so all of WebKit gets the JavaScript trampoline,
# unless it can switch stacks: that needs the other one, and came after the bug was fixed.
TRAMPOLINE = b"function getPyEMTrampolinePtr(){"
IOS_GUARD = (
    rb"if(/AppleWebKit(?!.*Chrome\/)/.test(globalThis.navigator?.userAgent)"
    rb"&&!WebAssembly.Suspending)return 0;"
)


def build_runtime(compiler: Compiler | None) -> Path:
    if not (PUBLISHED / LOCK).exists():
        raise BuildError("Pyodide is not installed; run: python -m tools.prepare site")
    found = json.loads((PUBLISHED / "package.json").read_text("utf-8"))["version"]
    if found != PYODIDE_VERSION:
        raise BuildError(f"the kernel needs Pyodide {PYODIDE_VERSION}; package.json has {found}")
    kernel = [path for path in KERNEL_WHEELS.glob("*.whl") if "widgets" not in path.name]

    def make(folder: Path) -> None:
        copy_files(PUBLISHED, FILES, folder)
        _guard_against_ios_crash(folder / "pyodide.asm.mjs")
        for wheel in kernel:
            shutil.copy(wheel, folder)
        download_wheels(WHEELS, "any", folder)
        if compiler:
            compiler.compile_archives(folder)
        for archive in [*folder.glob("*.whl"), *folder.glob("*.zip")]:
            write_archive(archive, read_archive(archive, _is_used))

    recipe = [LITE / "build" / "runtime.py", LITE / "build" / "wheels.py", *WHEELS]
    return step("runtime", [found, str(bool(compiler)), *recipe, *sorted(kernel)], make)


def lock_info() -> dict[str, str]:
    """The head of the lock file, which says what the runtime was built for."""
    return dict(json.loads((PUBLISHED / LOCK).read_text("utf-8"))["info"])


def download_wheels(wanted: Iterable[str], platform: str, folder: Path) -> None:
    target = [f"--platform={platform}", f"--python-version={VERSION}", f"--dest={folder}"]
    run(
        sys.executable,
        "-m",
        "pip",
        "download",
        "--no-deps",
        "--only-binary=:all:",
        *target,
        *wanted,
    )


def _guard_against_ios_crash(script: Path) -> None:
    code = script.read_bytes()
    if code.count(TRAMPOLINE) != 1:
        raise BuildError(f"Pyodide's trampoline has changed; see IOS_GUARD in {__file__}")
    script.write_bytes(code.replace(TRAMPOLINE, TRAMPOLINE + IOS_GUARD))


def _is_used(name: str) -> bool:
    return not any(part in name for part in DEAD_WEIGHT)


OPTIONAL_WHEELS = GROUPS["browser-optional"]
# Tests, type stubs, what a C compiler would need, and pictures for pygame to draw.
NEVER_USED = re.compile(r"/(tests|assets|img|font|include)/|\.(pyi|a|pxd)$")


def build_optional(compiler: Compiler | None) -> Path:
    platform = f"pyemscripten_{lock_info()['abi_version']}_wasm32"

    def make(folder: Path) -> None:
        download_wheels(OPTIONAL_WHEELS, platform, folder)
        _rewrite(folder)
        if compiler:
            compiler.compile_archives(folder)
            _rewrite(folder)

    inputs = [platform, str(bool(compiler)), *OPTIONAL_WHEELS]
    return step("optional", [Path(__file__), LITE / "build" / "wheels.py", *inputs], make)


def _rewrite(folder: Path) -> None:
    for wheel in folder.glob("*.whl"):
        files = read_archive(wheel, lambda name: "licenses/" in name or not NEVER_USED.search(name))
        write_archive(wheel, files)


STDLIB = "python_stdlib.zip"
SCRIPT = LITE / "build" / "stdlib.mjs"
# The library imports these only on first use: codecs by name, and the reader of package data.
WIDE = [f"utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")]
CODECS = ["ascii", "cp437", "cp1252", "latin_1", "utf_8_sig", *WIDE]
READERS = ["importlib.readers", "importlib.resources._adapters"]
IMPORTED_LATE = [*READERS, *(f"encodings.{name}" for name in CODECS)]


def build_stdlib(sources: Iterable[Path], runtime: Path) -> Path:
    """A folder with the modules that Pyodide loads to start and to run these files' imports."""
    published = {
        name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        for name in read_archive(PUBLISHED / STDLIB)
    }
    imported = {name for path in sources for name in _imports(path)}
    wanted = json.dumps(sorted(imported & published) + IMPORTED_LATE)

    def make(folder: Path) -> None:
        run("node", SCRIPT, PUBLISHED, runtime / STDLIB, wanted, folder / STDLIB)
        write_archive(folder / STDLIB, read_archive(folder / STDLIB))

    return step("stdlib", [wanted, runtime.name, SCRIPT, Path(__file__)], make)


def _imports(path: Path) -> Iterable[str]:
    """Whatever a file's import statements name, in functions too. Not all of these are modules."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
