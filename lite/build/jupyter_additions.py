"""What the site adds to a built JupyterLite: the worker that starts Python, and its settings."""

import json
from pathlib import Path

from lite.build.bundle import esbuild
from lite.build.cache import NODE_MODULES, BuildError, fingerprint
from lite.build.jupyterlite import APPS, SETTINGS
from lite.build.kernel import Python

KERNELS_WORKERS = "@jupyterlite/pyodide-kernel-extension/static"


def add_to_jupyterlite(folder: Path, python: Python) -> None:
    worker = _add_worker(folder / "extensions")
    settings = python.settings() | {"worker": f"jupyter/extensions/{worker}/"}
    settings["image"] = fingerprint([json.dumps(settings)])
    path = folder / "jupyter-lite.json"
    config = json.loads(path.read_text("utf-8"))
    config["jupyter-config-data"]["seasonsPython"] = settings
    path.write_text(json.dumps(config), "utf-8")
    _keep_settings_fresh(folder)
    tags = f"<script>{{{esbuild('stand-ins.js', cwd=SETTINGS)}}}</script>"
    tags += '<link rel="icon" href="../lab/favicon.ico">'  # Or the browser asks the host's root.
    for app in APPS:
        _replace(folder / app / "index.html", "</head>", f"{tags}</head>")


def _add_worker(extensions: Path) -> str:
    """JupyterLite has a worker for pages with shared memory, and one for those without."""
    theirs = sorted((extensions / KERNELS_WORKERS).glob("*.worker.*.js"))
    library = f"--alias:idb-keyval={NODE_MODULES / 'idb-keyval' / 'dist' / 'index.js'}"
    script = esbuild("worker/main.js", "--loader:.py=text", library, cwd=SETTINGS)
    ours = f"seasons-desk/{fingerprint([script, *theirs])}"
    (extensions / ours).mkdir()
    (extensions / ours / "main.js").write_text(script, "utf-8", newline="\n")
    for path in theirs:
        both = f'import "./main.js"; import "../../{KERNELS_WORKERS}/{path.name}";'
        (extensions / ours / f"{path.name.partition('.')[0]}.js").write_text(both, "utf-8")
    return ours


def _keep_settings_fresh(folder: Path) -> None:
    """They name the runtime's folder, so a copy from the last release would start no kernel."""
    _replace(folder / "config-utils.js", "fetch(liteUrl)", 'fetch(liteUrl, { cache: "no-cache" })')
    for app in APPS:  # A browser may have that script too, as it was before.
        _replace(folder / app / "index.html", "config-utils.js?", "config-utils.js?fresh&")


def _replace(path: Path, old: str, new: str) -> None:
    text = path.read_text("utf-8")
    if old not in text:
        raise BuildError(f"JupyterLite has changed: {path.name} no longer has {old}")
    path.write_text(text.replace(old, new), "utf-8")
