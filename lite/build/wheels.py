"""Wheels: reading and rewriting them, compiling them to bytecode, their lock file and licences."""

import hashlib
import json
import os
import re
import shutil
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from email import message_from_bytes
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename

from lite.build.cache import CACHE, LITE, ROOT, files_in, run

VERSION: str = PYODIDE_PYTHON_VERSION
HOME = CACHE / f"compiler{VERSION}"


@dataclass(frozen=True)
class Compiler:
    """pyodide-build, which must run on Pyodide's version of Python."""

    python: Path

    def compile_archives(self, folder: Path, *, has_help: bool = True) -> None:
        """Replace the source in each wheel and zip file of a folder by bytecode."""
        # Columns are a fifth of the bytecode, and serve only to point into the source.
        command = ["-m", "pyodide_cli", "py-compile", "--compression-level=9", str(folder)]
        self._run(folder, "-Xno_debug_ranges", *([] if has_help else ["-OO"]), *command)

    def compile_beside_source(self, folder: Path) -> None:
        """Add bytecode that Python trusts, leaving the source for people to read."""
        self._run(folder, "-m", "compileall", "--invalidation-mode=unchecked-hash", ".")

    def _run(self, folder: Path, *command: str) -> None:
        # With a date given, bytecode holds a hash of its source and not the time of the build.
        fixed = {"SOURCE_DATE_EPOCH": "315532800", "PYTHONHASHSEED": "0"}
        run(self.python, *command, cwd=folder, env=os.environ | fixed)


def find_compiler() -> Compiler | None:
    """The compiler that set-up installed; None if this machine could not have one."""
    python = shutil.which("python", path=HOME / ("Scripts" if os.name == "nt" else "bin"))
    return Compiler(Path(python)) if python else None


BROWSER = {"sys_platform": "emscripten", "python_version": VERSION, "extra": ""}


def read_archive(path: Path, keep: Callable[[str], bool] = lambda name: True) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if keep(name)}


def write_archive(path: Path, files: Mapping[str, bytes]) -> None:
    """Write a zip file without dates, so that the same files give the same bytes."""
    with ZipFile(path, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], ZIP_DEFLATED, compresslevel=9)


def package_name(wheel: Path) -> str:
    return parse_wheel_filename(wheel.name)[0]


def lock_entry(wheel: Path, url: str, shipped: Collection[str]) -> dict[str, Any]:
    """What Pyodide needs to fetch a wheel, and its dependencies, when a cell imports it."""
    with ZipFile(wheel) as archive:
        names = archive.namelist()
        metadata = message_from_bytes(
            archive.read(next(name for name in names if name.endswith(".dist-info/METADATA")))
        )
    requirements = map(Requirement, metadata.get_all("Requires-Dist", []))
    needed = {
        canonicalize_name(requirement.name)
        for requirement in requirements
        if requirement.marker is None or requirement.marker.evaluate(BROWSER)
    }
    tops = {name.partition("/")[0].removesuffix(".pyc").removesuffix(".py") for name in names}
    return {
        "name": package_name(wheel),
        "version": metadata["Version"],
        "file_name": url,
        "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest(),
        "imports": sorted(filter(str.isidentifier, tops)),
        "depends": sorted(name for name in needed if name in shipped),
        "install_dir": "site",
        "package_type": "package",
    }


LICENCES = "licences.txt"
# Pyodide's npm package has no licence files, so these are kept here, each named for its holder.
OF_THE_RUNTIME = LITE / "licences"
NOTICE = re.compile(r"(^|/)(LICEN[CS]E|COPYING|NOTICE)[^/]*$")
RULE = "=" * 79


def licences(wheels: list[Path], jupyter: Path) -> str:
    """A text that many packages share is given once, under all their names."""
    names: dict[str, set[str]] = defaultdict(set)
    for name, text in _notices(wheels, jupyter):
        names[text.strip()].add(name)
    return "\n\n".join(
        "\n".join([RULE, *sorted(holders), RULE, "", text]) for text, holders in names.items()
    )


def _notices(wheels: list[Path], jupyter: Path) -> Iterator[tuple[str, str]]:
    yield "Seasons", (ROOT / "LICENSE").read_text("utf-8")
    for name in files_in(OF_THE_RUNTIME):
        yield name.removesuffix(".txt"), (OF_THE_RUNTIME / name).read_text("utf-8")
    for wheel in wheels:
        for file in read_archive(wheel, lambda name: bool(NOTICE.search(name))).values():
            yield " ".join(wheel.name.split("-")[:2]), file.decode(errors="replace")
    for listing in sorted(jupyter.rglob("third-party-licenses.json")):
        for package in json.loads(listing.read_bytes())["packages"]:
            text = package["extractedText"] or f"Licence: {package['licenseId']}"
            yield f"{package['name']} {package['versionInfo']}", text
