"""The service worker, and the lists of the files in its two offline copies."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from lite.build.bundle import esbuild
from lite.build.cache import LITE, files_in, fingerprint
from lite.build.kernel import Python
from lite.build.runtime import FILES

FOLDERS = ("friend", "jupyter", "manual", "mark", "teach")
WORKER = "service-worker.js"
GAME, COURSE = "offline/game", "offline"
"""The folders in which `latest.json` names each copy's list."""


def write_offline_copy(output: Path, python: Python) -> None:
    """This comes last, since it lists what the other steps wrote."""
    ours = esbuild(WORKER, cwd=LITE / "shared" / "worker")
    # Left in its place, JupyterLite's would replace an earlier release's worker, before that one
    # has fetched this release.
    theirs = output / "jupyter" / WORKER
    script = "".join(f"(() => {{{part}\n}})();" for part in (ours, theirs.read_text("utf-8")))
    (output / WORKER).write_text(script, "utf-8", newline="\n")
    theirs.unlink()

    pages = [f"{folder}/{name}" for folder in FOLDERS for name in files_in(output / folder)]
    runtime = [f"{python.runtime}/{name}" for name in FILES]
    needed = ["icon.svg", *pages, *runtime, *python.archives()]
    write_list(output, COURSE, needed, dict.fromkeys(python.optional, "packages"))


def write_list(output: Path, copy: str, needed: Iterable[str], groups: Mapping[str, str]) -> None:
    """`groups` has each optional file. One that is used brings its whole group into the copy."""
    files = {path: _listed(output / path) for path in needed}
    files |= {path: _listed(output / path) | {"optional": group} for path, group in groups.items()}
    text = json.dumps(files, separators=(",", ":"))
    name = fingerprint([text])
    (output / copy).mkdir(parents=True, exist_ok=True)
    (output / "offline" / f"{name}.json").write_text(text, "utf-8")
    (output / copy / "latest.json").write_text(json.dumps(name), "utf-8")


def _listed(path: Path) -> dict[str, object]:
    data = path.read_bytes()
    return {"sha256": hashlib.sha256(data).hexdigest()[:16], "size": len(data)}
