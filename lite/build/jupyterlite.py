"""JupyterLite, with our notebooks and our extension in it, as their own builders make them."""

import json
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from lite.build.bundle import esbuild
from lite.build.cache import LITE, NODE_MODULES, PINS, ROOT, copy_files, files_in, run, step
from lite.build.hints_only import add_hints_only
from lite.build.runtime import EXTENSIONS

NOTEBOOKS = ROOT / "notebooks"
SETTINGS = LITE / "jupyter"
CONFIGURATION = ["jupyter-lite.json", "overrides.json"]
# The second keeps the checkout's path out of the extension, so that every build is the same.
MANIFESTS = ["package.json", "rspack.json"]
# The Notebook app opens folders, text files and consoles in pages of their own.
APPS = ["lab", "repl", "notebooks", "tree", "edit", "consoles"]
FRONT_ENDS = [
    "@jupyter-widgets/jupyterlab-manager",
    "@jupyterlite/pyodide-kernel-extension",
    "anywidget",
]
# No browser that runs Pyodide asks for these: older font formats, build settings, and wheels
# that are served beside the runtime.
NEVER_REQUESTED = [
    "build/*.eot",
    "build/fa-*.svg",
    "build/fa-*.ttf",
    "build/fa-*.woff",
    "rspack.config*.js",
    "extensions/**/*.whl",
]


def build_jupyterlite() -> Path:
    extension = build_extension()

    def make(folder: Path) -> None:
        with TemporaryDirectory() as scratch:
            _run_builder(Path(scratch), extension, folder)
        for pattern in NEVER_REQUESTED:
            for path in folder.glob(pattern):
                path.unlink()
        for index in folder.glob("extensions/**/pypi/all.json"):
            index.write_text("{}")

    recipe = [LITE / "build" / "jupyterlite.py", LITE / "build" / "hints_only.py", PINS]
    settings = [SETTINGS / name for name in CONFIGURATION]
    return step("jupyterlite", [*recipe, *settings, extension, NOTEBOOKS], make)


def build_extension() -> Path:
    """esbuild joins our modules, and JupyterLab's builder links them with its own packages."""
    script = esbuild("main.js", "--packages=external", cwd=SETTINGS)
    style = esbuild("main.css", cwd=SETTINGS)
    builder = NODE_MODULES / "@jupyter" / "builder" / "lib" / "build-labextension.js"
    core = NODE_MODULES / "@jupyterlab" / "core-meta" / "core.package.json"

    def make(folder: Path) -> None:
        # The builder finds packages in the folders above. A random name would change its digests.
        project = NODE_MODULES.parent / ".extension"
        copy_files(SETTINGS, MANIFESTS, project)
        try:
            (project / "main.js").write_text(script, "utf-8")
            (project / "main.css").write_text(style, "utf-8")
            run("node", builder, f"--core-package-file={core}", ".", cwd=project)
            shutil.copytree(project / "built", folder, dirs_exist_ok=True)
        finally:
            shutil.rmtree(project)

    pins = NODE_MODULES.parent / "package-lock.json"
    return step("extension", [script, style, *(SETTINGS / name for name in MANIFESTS), pins], make)


def _run_builder(project: Path, extension: Path, output: Path) -> None:
    copy_files(SETTINGS, CONFIGURATION, project)
    copy_files(NOTEBOOKS, files_in(NOTEBOOKS), project / "files")
    add_hints_only(project / "files")
    options = {
        "apps": APPS,
        "federated_extensions": [*(str(EXTENSIONS / name) for name in FRONT_ENDS), str(extension)],
        "ignore_sys_prefix": True,  # Whatever else is installed here stays out of the site.
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "output_dir": str(output),
        "source_date_epoch": 1767225600,  # Or the list of files would change with every build.
    }
    (project / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": options}))
    run(sys.executable, "-m", "jupyterlite_core", "build", cwd=project)
