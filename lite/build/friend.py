"""The page that plays somebody's own game from a link, in the marking page's sandbox."""

from pathlib import Path

from lite.build.bundle import STATIC, esbuild
from lite.build.cache import LITE, fill, fingerprint
from lite.build.kernel import OURS, Python
from lite.build.mark import HOST, SandboxFiles
from lite.build.runtime import lock_info
from lite.build.wheels import write_archive

SOURCE = LITE / "friend"


def write_friends_page(output: Path, python: Python, sandbox: SandboxFiles) -> None:
    release = fingerprint([SOURCE, STATIC, sandbox.release, Path(__file__)])
    folder = output / "friend" / release
    esbuild("main.js", "main.css", f"--outdir={folder.resolve()}", cwd=SOURCE)
    modules = {f"lite/friend/{path.name}": path.read_bytes() for path in SOURCE.glob("*.py")}
    write_archive(folder / HOST, modules)
    files = {
        "release": f"../mark/{sandbox.release}",
        "runtime": f"../{python.runtime}",
        "wheels": [f"../{python.wheels[OURS]}", f"{release}/{HOST}"],
        "info": lock_info(),
    }
    fill(SOURCE / "index.html", folder.parent, head=sandbox.head_for(release, files))
