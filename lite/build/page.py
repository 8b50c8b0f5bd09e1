"""The play page: its modules in a folder named after them, and the files at the site's root."""

import hashlib
import json
import os
import shutil
from base64 import b64encode
from html import escape
from pathlib import Path
from urllib.parse import quote

from lite.build.bundle import BUNDLED, SHARED, esbuild
from lite.build.cache import LITE, NODE_MODULES, ROOT, copy_files, files_in, fill, fingerprint
from lite.build.jupyterlite import NOTEBOOKS
from lite.build.offline import GAME, write_list
from lite.build.package import FIRST_TABLES, LINKED_TABLES, PLAY_ARCHIVE
from lite.build.runtime import FILES, STDLIB, lock_info
from lite.play.downloads import BUILT_IN, FOLDER, READER
from seasons.languages import languages

CATALOGUES = ROOT / "seasons" / "languages"
SOURCE = LITE / "play"
BUNDLES = ["main.js", "main.css", "worker/main.js"]
REPLAY = ["replay.js", "replay.css"]
"""Fetched when a replay is first downloaded."""
RECIPE = [
    *SHARED,
    LITE / "build" / "page.py",
    *sorted(NODE_MODULES.parent.glob("package*.json")),
]
LARGE_ICON = "icon-512.png"  # Only installing the app needs it, so it is not kept offline.


def write_play_page(output: Path, runtime: str, stdlib: str, package: Path, reader: Path) -> str:
    """Write the page for the Pyodide and the library at these URLs. Returns the release's URL."""
    lessons = _lessons_url()
    release = (
        f"play/{fingerprint([runtime, stdlib, lessons, site_address(), package, SOURCE, *RECIPE])}"
    )
    _bundle(output / release)
    copy_files(package, [PLAY_ARCHIVE, FIRST_TABLES], output / release)
    root_files = files_in(SOURCE / "root")
    copy_files(SOURCE / "root", root_files, output)

    runtime_files = [f"{runtime}/{name}" for name in FILES if name != STDLIB]
    archives = {"stdlib": f"{stdlib}/{STDLIB}", "archive": f"{release}/{PLAY_ARCHIVE}"}
    sizes = {url: (output / url).stat().st_size for url in [*runtime_files, *archives.values()]}
    weights, weights_sizes = _copy_weights(output, reader)
    python = {
        "runtime": f"{runtime}/",
        **archives,
        "sizes": sizes,
        "weights": {"folder": f"{weights}/", "sizes": weights_sizes},
        "info": lock_info(),
    }
    boot = (SOURCE / "boot.js").read_text("utf-8")
    fill(
        SOURCE / "index.html",
        output,
        release=release,
        lessons=lessons,
        languages=" ".join(languages()),
        address=site_address(),
        oldest=_oldest_browsers(),
        python=json.dumps(python),
        boot=boot,
        boot_hash=f"sha256-{b64encode(hashlib.sha256(boot.encode()).digest()).decode()}",
    )

    needed = [f"{release}/{name}" for name in files_in(output / release)]
    needed += ["index.html", *(name for name in root_files if name != LARGE_ICON)]
    needed += [*runtime_files, archives["stdlib"], f"{weights}/{READER}"]
    catalogues = [f"{code}.json" for code in languages()[1:]]
    copy_files(CATALOGUES, catalogues, output / release / "languages")
    once_used = {f"{release}/languages/{name}": name for name in catalogues}
    copy_files(BUNDLED, REPLAY, output / release)
    once_used |= {f"{release}/{name}": "replay" for name in REPLAY}
    once_used |= {f"{weights}/{name}": name for name in weights_sizes if name != READER}
    write_list(output, GAME, needed, once_used)
    shutil.copytree(package / LINKED_TABLES, output / release / LINKED_TABLES)
    return release


def site_address() -> str:
    """Where the site will be, if that is known. A link's picture must have a whole address."""
    return escape(f"{url.rstrip('/')}/") if (url := os.environ.get("SITE_URL")) else ""


def _copy_weights(output: Path, reader: Path) -> tuple[str, dict[str, int]]:
    """Those that are not in the archive, and the reader of files. Returns their URL and sizes."""
    url = f"weights/{fingerprint([ROOT / FOLDER, reader])}"
    names = [name for name in files_in(ROOT / FOLDER) if name != BUILT_IN]
    copy_files(ROOT / FOLDER, names, output / url)
    shutil.copyfile(reader, output / url / READER)
    return url, {path.name: path.stat().st_size for path in sorted((output / url).iterdir())}


def _bundle(target: Path) -> None:
    """One small file for each entry point, since a phone pays dearly for every request."""
    esbuild(*BUNDLES, f"--outdir={target.resolve()}", cwd=SOURCE)


def _oldest_browsers() -> str:
    """The versions that the linters hold the page to, as JSON."""
    listed = json.loads((NODE_MODULES.parent / "package.json").read_bytes())["browserslist"]
    return json.dumps(dict(query.split(" >= ") for query in listed))


def _lessons_url() -> str:
    """The first lesson by name, or the file browser in a fork that has none."""
    first = min((NOTEBOOKS / "lessons").glob("*.ipynb"), default=None)
    return f"jupyter/lab/?path=lessons/{quote(first.name)}" if first else "jupyter/lab/"
