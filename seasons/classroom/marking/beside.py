"""Which of the other files a notebook may open or import."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from seasons.classroom.students.platforms import Origin


class Share(NamedTuple):
    notebook: str
    path: str
    name: str
    """The notebook's name for that file."""
    is_own: bool
    """If not, the notebook asks for it, but it may be the teacher's or a classmate's."""


def shared_out(
    notebooks: Mapping[str, str],
    owners: Mapping[str, str],
    others: Mapping[str, bytes],
    origins: Mapping[str, Origin],
) -> Iterator[Share]:
    """`notebooks` has each one's code, and `owners` the name that is typed in it.

    A student owns the files that a platform says are theirs, and those in a folder or a zip file
    that holds nobody else's notebook. The top folder is the teacher's.
    """
    folders = set(map(_folder_of, notebooks))
    whose: dict[str, set[str]] = defaultdict(set)
    senders: dict[str, set[str]] = defaultdict(set)
    for notebook in notebooks:
        for folder in _folders_round(notebook):
            whose[folder].add(owners[notebook] or notebook)
        if origin := origins.get(notebook):
            senders[origin.parcel].add(origin.platform or owners[notebook] or notebook)
    loose: dict[str, dict[str, str]] = defaultdict(dict)
    parcels: dict[str, dict[str, str]] = defaultdict(dict)
    for path in others:
        if origin := origins.get(path):
            parcels[origin.parcel][origin.own_path] = path
        else:
            folder = next((each for each in _folders_round(path) if each in folders), "")
            loose[folder][_from(folder, path)] = path
    for notebook, code in notebooks.items():
        folder, origin = _folder_of(notebook), origins.get(notebook)
        sent = _own_files(origin, parcels[origin.parcel]) if origin else {}
        # "Week 1 - answers.py" is labelled as much like one student's notebook as another's.
        own = sent if origin and len(senders[origin.parcel]) == 1 else {}
        if len(whose[folder]) == 1 and not (origin and origin.platform):
            own = loose[folder] | sent
        near = {name: path for name, path in (loose[folder] | sent).items() if _is_plain(name)}
        while wanted := [name for name in near if _is_wanted(name, code, name in own)]:
            for name in wanted:
                path = near.pop(name)
                code += f"\n{others[path].decode(errors='replace')}" if name.endswith(".py") else ""
                yield Share(notebook, path, name, name in own)


def _own_files(notebook: Origin, parcel: Mapping[str, str]) -> dict[str, str]:
    """Sent for a second time, `mine.py` may have become `mine-1.py` or `mine (1).py`."""
    folder = _folder_of(notebook.own_path)
    files = {_from(folder, name): path for name, path in parcel.items()}
    unnumbered = {re.sub(r"(-\d+| ?\(\d+\))+(?=\.\w+$)", "", n): path for n, path in files.items()}
    return unnumbered | files


def _folder_of(path: str) -> str:
    return path.rpartition("/")[0]


def _from(folder: str, path: str) -> str:
    return path.removeprefix(f"{folder}/") if folder else path


def _folders_round(path: str) -> Iterator[str]:
    """The innermost first, and without the top one."""
    while path := _folder_of(path):
        yield path


def _is_plain(name: str) -> bool:
    """Whether it stays inside the folder that it is written to, on any system."""
    return not re.search(r"(^|/)[. ]*(/|$)|[\\:\0]", name)


def _is_wanted(name: str, code: str, is_own: bool) -> bool:
    if is_own and "/" not in name:
        return True
    word = name.partition("/")[0].removesuffix(".py")
    if word not in code:  # This spares compiling a pattern for every file and every notebook.
        return False
    as_a_word = rf"(?<!\w){re.escape(word)}(?!\w)"
    imported = rf"(?m)(?:^|[;:])[ \t]*(?:from |import [\w., ]*){as_a_word}"
    as_a_file = rf"(?<!\w){re.escape(name)}(?!\w)"
    if is_own:
        return bool(re.search(as_a_word, code))
    return bool(re.search(as_a_file, code) or (name.endswith(".py") and re.search(imported, code)))
