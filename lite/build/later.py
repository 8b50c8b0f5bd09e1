"""Set aside the parts of the runtime that a notebook seldom needs, to be downloaded on import."""

import re
import shutil
from pathlib import Path
from typing import NamedTuple

from lite.build.cache import step
from lite.build.runtime import STDLIB
from lite.build.wheels import read_archive, write_archive

# Whole wheels: for completion, a terminal, the marking page's workbook, files and progress bars.
LATER_WHEELS = {"jedi", "parso", "prompt-toolkit", "wcwidth", "openpyxl", "et-xmlfile"}
LATER_WHEELS |= {"charset-normalizer", "tqdm"}
SELDOM_USED = """
    _pydatetime _pyio compileall configparser doctest filecmp fileinput ftplib graphlib imaplib
    mailbox modulefinder multiprocessing optparse pickletools plistlib poplib pyclbr shelve smtplib
    symtable tabnanny tarfile tomllib trace tracemalloc wave wsgiref xmlrpc zipapp zoneinfo
""".split()  # noqa: SIM905


class Part(NamedTuple):
    cut_from: str
    files: str
    """A pattern for the start of their names."""
    modules: list[str]
    """Those whose import brings it. `a.*` is any module of `a` that is not there."""


LATER_PARTS = {
    "later-stdlib.zip": Part(STDLIB, rf"({'|'.join(SELDOM_USED)})[./]", SELDOM_USED),
    "later-lexers.zip": Part(
        "pygments-*.whl", r"pygments/lexers/(?!(__init__|_mapping|python)\.)", ["pygments.lexers.*"]
    ),
    "later-styles.zip": Part(
        "pygments-*.whl",
        r"pygments/(styles|formatters)/(?!_|default|gruvbox|monokai|pastie|terminal|html)",
        ["pygments.styles.*", "pygments.formatters.*"],
    ),
    "later-terminal.zip": Part(
        "ipython-*.whl",
        r"IPython/(terminal/(?!__init__|pt_inputhooks)|sphinxext/|testing/plugin/)",
        ["IPython.terminal.*", "IPython.sphinxext", "IPython.testing.plugin"],
    ),
}
OUR_LATER_PARTS = {
    "later-stepping.zip": Part(
        "four_seasons_solitaire-*.whl",
        r"seasons/(tracing/|(widgets|classroom)/(.*/)?(steps|retracing)\.)",
        ["seasons.tracing", "seasons.widgets.steps", "seasons.classroom.retracing"],
    ),
    "later-teachers.zip": Part(
        "four_seasons_solitaire-*.whl",
        r"seasons/(cli|classroom/markbook)/",
        ["seasons.cli", "seasons.classroom.markbook"],
    ),
}


def split_runtime(runtime: Path) -> Path:
    """The runtime as the site serves it."""

    def make(folder: Path) -> None:
        shutil.copytree(runtime, folder, dirs_exist_ok=True)
        set_aside(LATER_PARTS, folder)

    return step("later", [runtime.name, Path(__file__)], make)


def set_aside(parts: dict[str, Part], folder: Path) -> None:
    """Cut each part out of its archive in the folder, and put it beside that."""
    for part, (source, pattern, _) in parts.items():
        [archive] = folder.glob(source)
        files = read_archive(archive)
        moved = {name: files.pop(name) for name in list(files) if re.match(pattern, name)}
        write_archive(folder / part, moved)
        write_archive(archive, files)
