"""Finding the notebooks in whatever was handed in. They are known by what they hold."""

from __future__ import annotations

import json
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath

from seasons.classroom.marking import archives
from seasons.classroom.marking.archives import DAMAGED, Allowance, Read, TooLargeError
from seasons.classroom.marking.beside import shared_out
from seasons.classroom.students.names import typed_name
from seasons.classroom.students.platforms import Origin, labelled_parcels, origins
from seasons.engine import SeasonsError
from seasons.reading.text import text_of

MAX_NOTEBOOK_BYTES = 50_000_000
MAX_BESIDE_BYTES, MAX_KEPT_BYTES = 5_000_000, 200_000_000
"""For one file beside a notebook, and for all that is kept in memory."""
MAX_VALUES = 5_000_000
"""Parsed, a value of two characters can take 70 bytes. As Jupyter saves them, a printed line or a
chart's number takes over ten, so a notebook full of those reaches the limit on size first."""

# The start of a list or an object, a string, or a number or constant; then the marks after it.
# It never backtracks, so counting with it needs no memory.
_VALUE = r'(?:[{\[]|"[^"\\]*+(?:\\.[^"\\]*+)*+"|[^\s"{}\[\],:]++)[\s}\],:]*+'

OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz")
_DOCUMENTS = (".pdf", ".doc", ".docx", ".odt", ".pages", ".rtf", ".html", ".htm", ".gdoc", ".url")
SENT_BY_MISTAKE = (*_DOCUMENTS, ".png", ".jpg", ".jpeg", ".heic", *OTHER_ARCHIVES)


@dataclass
class Submission:
    """A notebook, or what was meant to be one."""

    file: str
    cells: list[str] = field(default_factory=list)
    beside: dict[str, bytes] = field(default_factory=dict)
    """The files that it may open or import, by their names from its own folder."""
    problem: str = ""
    """Why it cannot be run."""
    origin: Origin | None = None
    text_cells: list[str] = field(default_factory=list)
    """Its Markdown and raw cells."""
    is_a_stand_in: bool = False
    """Whether it is some other file, from a student who sent no notebook."""
    withheld: dict[str, bytes] = field(default_factory=dict)
    """The files that its code names, and that may be somebody else's."""

    @property
    def typed_name(self) -> str:
        return typed_name(self.cells)


class Delivery:
    """A folder, a zip file or one notebook. Every file in it is in `work` or in `left_out`."""

    def __init__(self, path: Path) -> None:
        self.work: list[Submission] = []
        self.left_out: dict[str, str] = {}
        """Why each of the other files is not marked."""
        self.without_notebook: list[Submission] = []
        """One of those files for each student who sent nothing else."""
        self._unused: set[str] = set()
        self._others: dict[str, bytes] = {}
        self._room = MAX_KEPT_BYTES
        if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises for some names)
            raise SeasonsError(f"{str(path)!r} is not a folder, a zip file or a notebook")
        if path.is_dir():
            self._add_folder(path)
        else:
            self._add(path.name, partial(_read, path), [])
        self._find_origins()
        self._share_out()
        self._find_those_without_a_notebook()

    def leave_out_copies_of(self, teachers: Collection[Submission]) -> None:
        theirs = [each.cells for each in teachers]
        for work in [work for work in self.work if work.cells in theirs]:
            self.work.remove(work)
            self.left_out[work.file] = "it is the teacher's own notebook"

    def _add_folder(self, top: Path) -> None:
        def name_of(path: str | Path) -> str:
            return Path(path).relative_to(top).as_posix()

        def unreadable(error: OSError) -> None:
            self.left_out[name_of(error.filename)] = f"cannot open it: {error.strerror}"

        paths: list[Path] = []
        for folder, inner, files in os.walk(top, onerror=unreadable):
            paths += [Path(folder, name) for name in files]
            paths += [path for name in inner if (path := Path(folder, name)).is_symlink()]
        for path in sorted(paths):
            if path.is_symlink() and path.suffix not in (".ipynb", ".zip"):
                self.left_out[name_of(path)] = "it is a link, which could lead to any of your files"
            else:
                self._add(name_of(path), partial(_read, path), [])

    def _add(self, name: str, read: Read, outer: list[Allowance]) -> None:
        name = unicodedata.normalize("NFC", name)  # macOS writes an accent apart from its letter.
        if re.search(r"(^|/)(\.ipynb_checkpoints/|__MACOSX/|\._|\.DS_Store$)", name):
            self.left_out[name] = "Jupyter or macOS made it, as a hidden copy or note"
            return
        own_name = name.rpartition("/")[2].lower()
        is_work = ".ipynb" in own_name or own_name.endswith(".zip")
        try:
            start = read(100_000)
            if archives.is_archive(start):
                inner = [*outer, archives.allowance_at(len(outer))]
                for member, reader in archives.members(_whole(read, archives.MAX_BYTES), inner):
                    self._add(f"{name}/{member}", reader, inner)
            elif own_name.endswith(".zip"):
                raise SeasonsError("the zip file is damaged: ask for it again")
            elif is_work := is_work or _starts_as_a_notebook(start):
                cells, text_cells = cells_in(_whole(read, MAX_NOTEBOOK_BYTES))
                self._make_room(sum(map(len, cells + text_cells)))
                self.work.append(Submission(name, cells, text_cells=text_cells))
            else:
                self._keep(name, read)
                self._unused.add(name)
        except SeasonsError as error:
            is_nobodys = own_name.endswith(".zip") and not (outer or origins([name], {}))
            if is_nobodys and isinstance(error, TooLargeError):
                self.left_out[name] = f"{error}. Unpack it, and mark the folder"
            elif is_work or (str(error) == DAMAGED and "." not in own_name):
                self.work.append(Submission(name, problem=str(error)))
            else:
                self.left_out[name] = str(error)
                self._unused.add(name)

    def _keep(self, name: str, read: Read) -> None:
        if name.lower().endswith(OTHER_ARCHIVES):
            raise SeasonsError("only zip archives are opened: unpack it first")
        data = read(MAX_BESIDE_BYTES + 1)
        if len(data) > MAX_BESIDE_BYTES:
            raise SeasonsError("it is not a notebook, and is too large to give to one")
        self._make_room(len(data))
        self._others[name], self.left_out[name] = data, "it is not a notebook"

    def _make_room(self, size: int) -> None:
        if size > self._room:
            raise SeasonsError("too much was handed in at once: mark it in parts")
        self._room -= size

    def _find_origins(self) -> None:
        paths = [*(work.file for work in self.work), *sorted(self._unused)]
        self._origins = origins(paths, self._others)
        for work in self.work:
            work.origin = self._origins.get(work.file)
        sent = {
            work.origin.student for work in self.work if work.origin and not work.origin.is_draft
        }
        for work in list(self.work):
            if work.origin and work.origin.is_draft and work.origin.student in sent:
                self.work.remove(work)
                self.left_out[work.file] = "it is a draft, and this student has handed work in"

    def _share_out(self) -> None:
        by_path = {work.file: work for work in self.work}
        code = {work.file: "\n".join(work.cells) for work in self.work}
        loose = [
            [path for path in some if path not in self._origins] for some in (code, self._others)
        ]
        parcels = labelled_parcels(*loose) | self._origins
        owners = {work.file: work.typed_name for work in self.work}
        for notebook, path, name, is_own in shared_out(code, owners, self._others, parcels):
            if not is_own:
                by_path[notebook].withheld[name] = self._others[path]
                continue
            by_path[notebook].beside[name] = self._others[path]
            if name in code[notebook] or not name.lower().endswith(SENT_BY_MISTAKE):
                self.left_out[path] = "it is not a notebook; the one beside it can use it"
                self._unused.discard(path)

    def _find_those_without_a_notebook(self) -> None:
        unused = {path: self._others.get(path, b"") for path in sorted(self._unused)}
        self.without_notebook = [
            Submission(
                path,
                problem=_what_to_ask_for(path),
                origin=self._origins.get(path),
                is_a_stand_in=True,
            )
            for path in _files_sent_instead(
                unused, [work.file for work in self.work], self._origins
            )
        ]


def notebook_at(path: Path) -> Submission:
    try:
        cells, text_cells = cells_in(_whole(partial(_read, path), MAX_NOTEBOOK_BYTES))
        return Submission(path.name, cells, text_cells=text_cells)
    except SeasonsError as error:
        return Submission(path.name, problem=str(error))


def _read(path: Path, count: int) -> bytes:
    try:
        if not path.is_file():
            raise SeasonsError("this is not a file")
        with path.open("rb") as file:
            return file.read(min(count, path.stat().st_size))
    except OSError as error:
        raise SeasonsError(f"cannot open it: {error.strerror or error}") from None


def _whole(read: Read, limit: int) -> bytes:
    data = read(limit + 1)
    if len(data) > limit:
        raise TooLargeError(f"the file is over {limit // 10**6} MB")
    return data


def _starts_as_a_notebook(start: bytes) -> bool:
    shape = rb'[^\w{\[]*\{.*"(cell_type|nbformat|kernelspec)"'
    return bool(re.match(shape, start.replace(b"\0", b""), re.DOTALL))


def cells_in(data: bytes) -> tuple[list[str], list[str]]:
    """The code cells, and the others."""
    text = (text_of(data) or "").strip("\ufeff\x1a\0 \t\r\n")
    if not (text or data.strip(b"\0 \t\r\n")):
        raise SeasonsError("the file is empty")
    if re.match(f"(?:{_VALUE}){{{MAX_VALUES + 1}}}+", text):
        raise SeasonsError(
            f"not a notebook, or its outputs need clearing: it holds over {MAX_VALUES:,} values"
        )
    try:
        notebook = json.loads(text, strict=False)
    except (ValueError, RecursionError, MemoryError) as error:
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise SeasonsError(f"not a notebook, or damaged{where}: ask for it again") from None
    try:
        for number, cell in enumerate(notebook["cells"], start=1):
            if cell["cell_type"] not in ("code", "markdown", "raw"):  # It may hold an answer.
                raise SeasonsError(f"cell {number} is damaged: ask for it again")
        cells = notebook["cells"]
        return (
            ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"],
            ["".join(cell.get("source", "")) for cell in cells if cell["cell_type"] != "code"],
        )
    except (AttributeError, KeyError, TypeError):
        raise SeasonsError("not a notebook: it has no cells that can be read") from None


def _files_sent_instead(
    unused: Mapping[str, bytes], notebooks: Collection[str], origins: Mapping[str, Origin]
) -> list[str]:
    """One for each such student, out of the files that no notebook uses."""
    with_one = {str(origins[path].student) for path in notebooks if path in origins}
    paths = set(map(PurePosixPath, notebooks))
    folders = Counter(path.parent for path in paths)
    beneath = Counter(folder for path in paths for folder in path.parents)
    exports = {origin.folder for origin in origins.values()}
    class_folders = {folder.parent for folder in folders} - set(folders)

    def sender_of(path: str) -> str | None:
        """With no name on it, a file is somebody's if it has its own folder, or looks like work."""
        file = PurePosixPath(path)
        if path in origins:
            return str(origins[path].student)
        if path.removesuffix(file.name) in exports:  # The platform's own, such as an index.
            return None
        if any(folders[folder] == beneath[folder] == 1 for folder in file.parents[:-1]):
            return None
        if file.parent.parent in class_folders and file.parent.name and not folders[file.parent]:
            return str(file.parent)
        is_a_lesson = file.suffix == ".py" and b"seasons.classroom" in unused[path]
        is_work = is_a_lesson or path.lower().endswith(SENT_BY_MISTAKE)
        return path if is_work and file.with_suffix(".ipynb") not in paths else None

    found: dict[str, str] = {}
    for path in sorted(unused, key=_telling_first):
        if (student := sender_of(path)) and student not in with_one:
            found.setdefault(student, path)
    return sorted(found.values())


def _telling_first(path: str) -> tuple[bool, bool]:
    """A PDF says more of what went wrong than a helper does, or a platform's receipt."""
    return not path.lower().endswith(SENT_BY_MISTAKE), path.endswith(".txt")


def _what_to_ask_for(path: str) -> str:
    ending = PurePosixPath(path).suffix.lower()
    if ending in OTHER_ARCHIVES:
        return "only zip archives are opened: unpack it first, or ask for the .ipynb file"
    kind = "a PDF" if ending == ".pdf" else f"a {ending} file" if ending else "a file"
    return (
        f"{kind} was handed in, and no notebook: ask for the .ipynb file, "
        "which File → Download gives"
    )
