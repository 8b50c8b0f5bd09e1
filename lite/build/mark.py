"""The marking page, which runs notebooks on the same Pyodide and wheels as JupyterLite does."""

import hashlib
import json
from base64 import b64encode
from pathlib import Path
from typing import NamedTuple

from lite.build.bundle import SHARED, esbuild
from lite.build.cache import LITE, fill, fingerprint
from lite.build.kernel import Python
from lite.build.runtime import lock_info
from lite.build.wheels import write_archive
from seasons.classroom.marking.orders import WITHHELD

SOURCE = LITE / "mark"
HOST = "host.zip"
_UNUSED = ("lite/", "openpyxl", "jedi", "parso", "prompt_toolkit", "wcwidth")
"""A notebook that is marked needs no workbook, completion or terminal, and wakes sooner so."""


class SandboxFiles(NamedTuple):
    """What another page must know to use the sandbox."""

    release: str
    frame_hash: str

    def head_for(self, release: str, files: object) -> str:
        """Of a page that uses it, but for the title."""
        values = {"release": release, "files": json.dumps(files), "frame_hash": self.frame_hash}
        return (SOURCE / "head.html").read_text("utf-8").format(**values)


def write_marking_page(output: Path, python: Python) -> SandboxFiles:
    release = fingerprint([SOURCE, *SHARED, LITE / "teach" / "frame.css", Path(__file__)])
    folder = output / "mark" / release
    esbuild("main.js", "main.css", "worker/main.js", f"--outdir={folder.resolve()}", cwd=SOURCE)
    modules = {f"lite/mark/{path.name}": path.read_bytes() for path in SOURCE.glob("*.py")}
    write_archive(folder / HOST, modules)

    frame = (SOURCE / "frame.js").read_text("utf-8")
    digest = b64encode(hashlib.sha256(frame.encode()).digest()).decode()
    fill(SOURCE / "sandbox.html", folder, frame=frame, frame_hash=f"sha256-{digest}")

    archives = [url for url in python.archives() if url != python.wheels["tqdm"]]  # It has no bars.
    files = {
        "release": release,
        "runtime": f"../{python.runtime}",
        "wheels": [*(f"../{url}" for url in archives), f"{release}/{HOST}"],
        "optional": [f"../{url}" for url in python.optional],
        "withheld": [*_UNUSED, *(f"seasons/classroom/{folder}/" for folder in WITHHELD)],
        "info": lock_info(),
    }
    sandbox = SandboxFiles(release, f"sha256-{digest}")
    fill(SOURCE / "index.html", folder.parent, head=sandbox.head_for(release, files))
    return sandbox
