"""Our own wheel, in the two forms that the site serves, and tables that it deals in advance."""

import json
import sys
from datetime import timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import grimp

from lite.build.bundle import bundle_widget
from lite.build.cache import LITE, ROOT, run, step
from lite.build.wheels import Compiler, read_archive, write_archive
from lite.play import downloads
from lite.play.host import Host
from lite.play.questions import Json
from seasons.engine.deals import FIRST_DAY, daily_table
from seasons.session.puzzles import all_puzzles

PLAY_ARCHIVE = "seasons.zip"
DATA_FOR_PLAY = (
    "seasons/session/puzzles.txt",
    "seasons/session/graded_deals.txt",
    "seasons/session/daily_grades.txt",
    "seasons/analysis/explain/principles.json",
    downloads.FOLDER + downloads.BUILT_IN,
    "seasons/engine/daily.",
    "seasons/static/art.svg",
)


def build_package(compiler: Compiler | None) -> Path:
    """A folder with the wheel for notebooks, and what the play page needs of it."""

    def make(folder: Path) -> None:
        run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder)
        [wheel] = folder.glob("*.whl")
        _cut_for_play(wheel, folder / PLAY_ARCHIVE, compiler)
        write_first_tables(folder)
        if compiler:
            _add_bytecode(wheel, compiler)

    bundle_widget()
    sources = [
        ROOT / "seasons",
        ROOT / "pyproject.toml",
        *sorted(LITE.glob("play/*.py")),
        Path(__file__),
        LITE / "build" / "wheels.py",
    ]
    return step("package", [str(bool(compiler)), *sources], make)


def _cut_for_play(wheel: Path, target: Path, compiler: Compiler | None) -> None:
    files = read_archive(wheel, lambda name: name.startswith(DATA_FOR_PLAY))
    files |= {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in sources_for_play()}
    with TemporaryDirectory() as scratch:
        archive = Path(scratch, target.name)
        write_archive(archive, files)
        if compiler:
            compiler.compile_archives(archive.parent, has_help=False)
        write_archive(target, read_archive(archive))


def sources_for_play() -> list[Path]:
    """The file of each module that the host can come to import."""
    graph = grimp.build_graph("lite", "seasons", exclude_type_checking_imports=True, cache_dir=None)
    modules = ["lite.play.host", *sorted(graph.find_children("seasons.session.modes"))]
    for module in modules:
        package = module.rpartition(".")[0] or module
        modules += sorted({package, *graph.find_modules_directly_imported_by(module)} - {*modules})
    paths = [module.replace(".", "/") for module in modules]
    files = (ROOT / (path + ending) for path in paths for ending in (".py", "/__init__.py"))
    return [file for file in files if file.exists()]


def _add_bytecode(wheel: Path, compiler: Compiler) -> None:
    """Students read our source through `??` and tracebacks, so here it stays."""
    with TemporaryDirectory() as scratch, ZipFile(wheel) as archive:
        archive.extractall(scratch)
        compiler.compile_beside_source(Path(scratch))
        paths = [path for path in Path(scratch).rglob("*") if path.is_file()]
        files = {path.relative_to(scratch).as_posix(): path.read_bytes() for path in paths}
    write_archive(wheel, files)


FIRST_TABLES = "first-tables.json"
LINKED_TABLES = "tables"
DEALS = 60


def write_first_tables(folder: Path) -> None:
    """One file for any first visit, and one for each link that can be known beforehand."""
    numbers = Random(0).sample(range(1, 1_000_000), DEALS)
    deals = [_state_of({"deal": str(number)}) for number in numbers]
    _write(folder / FIRST_TABLES, {"guide": _state_of({"guide": True}), "deals": deals})

    days = [FIRST_DAY + timedelta(count) for count in range(len(daily_table()))]
    (folder / LINKED_TABLES).mkdir()
    for kind, names in ("daily", days), ("puzzle", [puzzle.number for puzzle in all_puzzles()]):
        for name in names:
            _write(folder / LINKED_TABLES / f"{kind}-{name}.json", _state_of({kind: str(name)}))


def _write(path: Path, value: object) -> None:
    path.write_text(json.dumps(value, separators=(",", ":")), "utf-8")


def _state_of(source: Json) -> object:
    posted: list[str] = []
    Host(posted.append).receive(json.dumps({"id": 1, "ask": "open", "argument": source}))
    return json.loads(posted[0])["state"]
