"""Bundle JavaScript and CSS with esbuild.

A widget's front end must be one file, and installing the package must not need Node.js. So the
notebook's card table and search viewer are bundled here and committed. Run as a program, this
brings them up to date.
"""

import argparse
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from lite.build.cache import LITE, NODE_MODULES, ROOT, run

STATIC = ROOT / "seasons" / "static"
BUNDLED = ROOT / "seasons" / "widgets" / "bundled"
SHARED = [LITE / "shared", STATIC / "dom.js", STATIC / "files.js"]
"""What any page's bundle may hold besides the page's own folder."""
ENTRIES = [
    "plain.css",
    "board=board/board.js",
    "board=board/board.css",
    "replay=replay/main.js",
    "replay=replay/replay.css",
    "search=search/viewer.js",
    "search=search/viewer.css",
    "steps=steps/viewer.js",
    "steps=steps/viewer.css",
]
OPTIONS = ["--bundle", "--minify", "--format=esm", "--target=es2022", "--charset=utf8"]
LANGUAGES = ["--loader:.svg=text", "--supported:nesting=false"]  # Safari 16.4 has no nested CSS.


def esbuild(*arguments: str, cwd: Path) -> str:
    program = shutil.which("esbuild", path=NODE_MODULES / ".bin") or "esbuild"
    return run(program, *arguments, *OPTIONS, *LANGUAGES, cwd=cwd)


def bundle_widget() -> bool:
    """Returns whether the bundle was out of date."""
    with TemporaryDirectory() as scratch:
        esbuild(*ENTRIES, f"--outdir={scratch}", cwd=STATIC)
        fresh = {BUNDLED / path.name: path.read_bytes() for path in Path(scratch).iterdir()}
    stale = [path for path in fresh if not path.exists() or path.read_bytes() != fresh[path]]
    BUNDLED.mkdir(exist_ok=True)
    for path in stale:
        path.write_bytes(fresh[path])
    return bool(stale)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m lite.build.bundle", description=__doc__)
    parser.add_argument("--check", action="store_true", help="also fail if it was out of date")
    check = parser.parse_args().check
    if bundle_widget() and check:
        sys.exit(f"{BUNDLED.relative_to(ROOT)} was out of date. It is made afresh: commit it.")
