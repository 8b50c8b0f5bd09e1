"""Our own wheel, in the two forms that the site serves."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from lite.cache import LITE, ROOT, run, step
from lite.compiler import Compiler
from lite.wheels import read_archive, write_archive

PLAY_ARCHIVE = "seasons.zip"
HOST = LITE / "host.py"
NOT_FOR_PLAY = ("seasons/classroom/", "seasons/cli", "seasons/__main__", "seasons/ui/static/")


def build_package(compiler: Compiler | None) -> Path:
    """A folder with the wheel for notebooks, and the part of it that the play page imports."""

    def make(folder: Path) -> None:
        run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder)
        [wheel] = folder.glob("*.whl")
        _cut_for_play(wheel, folder / PLAY_ARCHIVE, compiler)
        if compiler:
            _add_bytecode(wheel, compiler)

    sources = [ROOT / "seasons", ROOT / "pyproject.toml", HOST, LITE / "package.py"]
    return step("package", [str(bool(compiler)), *sources], make)


def _cut_for_play(wheel: Path, target: Path, compiler: Compiler | None) -> None:
    files = read_archive(
        wheel, lambda name: name.startswith("seasons/") and not name.startswith(NOT_FOR_PLAY)
    )
    with TemporaryDirectory() as scratch:
        archive = Path(scratch, target.name)
        write_archive(archive, {**files, HOST.name: HOST.read_bytes()})
        if compiler:
            compiler.compile_archives(archive.parent)
        write_archive(target, read_archive(archive))


def _add_bytecode(wheel: Path, compiler: Compiler) -> None:
    """Students read our source through `??` and tracebacks, so here it stays."""
    with TemporaryDirectory() as scratch, ZipFile(wheel) as archive:
        archive.extractall(scratch)
        compiler.compile_beside_source(Path(scratch))
        paths = [path for path in Path(scratch).rglob("*") if path.is_file()]
        files = {path.relative_to(scratch).as_posix(): path.read_bytes() for path in paths}
    write_archive(wheel, files)
