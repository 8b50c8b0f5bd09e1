"""Whose a file is, by its path in a learning platform's export. docs/marking.md has examples."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import product
from pathlib import PurePosixPath
from typing import NamedTuple

from seasons.classroom.students.names import could_be_same, name_key
from seasons.reading.text import text_of


class Origin(NamedTuple):
    platform: str
    name: str
    number: str
    """The platform's number or user name for the student. Moodle's is for one assignment only."""
    folder: str
    """Where the platform's export begins."""
    parcel: str
    """The same for the files that were handed in together."""
    own_path: str
    """What the student called the file."""
    is_draft: bool = False

    @property
    def student(self) -> tuple[str, str]:
        """The same for all of one student's files in an export."""
        return self.number, "" if self.number and self.platform != "Moodle" else name_key(self.name)

    def could_be_from(self, name: str) -> bool:
        """In blind marking, one of the two names is little more than the number."""
        is_blind = self.number and any(each.endswith(self.number) for each in (name, self.name))
        return bool(is_blind) or could_be_same(self.name, name)


_NOT_A_NAME = "lessons?|week|class|period|year|unit|group|homework|assignment|exercises?|project"
_LAYOUTS = {
    "Moodle": r"(?P<name>[^/]+)_(?P<number>\d+)_assignsubmission_[a-z]+(?:_?/|_)(?P<own>.+)",
    # The name is still joined to the assignment's title.
    "Blackboard": r"(?P<name>[^/]+_[^/]+?)_[^\W\d_]+_\d{4}(?:-\d\d){5}(?:_(?P<own>.+)|\.txt)",
    "Brightspace": r"(?P<number>\d+)-\d+ ?- (?P<name>[^/]+?) ?- "
    r"[^/]*?\d{4}[^/]*?(?:/| - )(?P<own>.+)",
    "Teams": r"(?i)(?:Submitted files/|(?P<draft>Working files/))(?P<name>[^/]+)/"
    r"(?:[^/]+/)?(?:Version \d+/)?(?P<own>.+)",
    "Canvas": rf"(?P<parcel>(?:(?:LATE_)?anon_(?P<anonymous>[^\W_]+)|(?!(?:{_NOT_A_NAME})_)"
    r"(?P<name>(?:[^\WA-Z]|-)+?)_(?:LATE_|late_)?(?P<number>\d+)))"
    r"_(?:\d{3,}_|(?=(?:text|link)\.html$))(?P<own>.+)",
}
"""The more distinctive first."""
_BLIND = re.compile(r"Participante?|Teilnehmer\W?(in)?", re.IGNORECASE)


def origins(paths: Iterable[str], contents: Mapping[str, bytes]) -> dict[str, Origin]:
    """For each path that a platform made."""
    found = {path: origin for path in paths if (origin := _origin_of(path))}
    blackboard = {path: each for path, each in found.items() if each.platform == "Blackboard"}
    receipts = {
        origin.parcel: _on_receipt(contents.get(path, b""))
        for path, origin in blackboard.items()
        if not origin.own_path
    }
    user_names = _without_titles({origin.name for origin in blackboard.values()})
    for path, origin in blackboard.items():
        name, user = receipts.get(origin.parcel) or (user_names[origin.name],) * 2
        found[path] = origin._replace(name=name, number=user.casefold())
    return found


def _origin_of(path: str) -> Origin | None:
    """The outermost name counts, since students choose the others."""
    starts = [0, *(slash.end() for slash in re.finditer("/", path[:1000]))]
    for (platform, layout), start in product(_LAYOUTS.items(), starts):
        if match := re.compile(layout).fullmatch(path, start, 1000):
            part = defaultdict(str, match.groupdict(""))
            own, folder, number = part["own"], path[:start], part["number"] or part["anonymous"]
            parcel = path.removesuffix(own or ".txt").rstrip("_/")
            parcel = folder + part["parcel"] if part["parcel"] else parcel
            name = part["name"] or "anon"
            if part["anonymous"] or _BLIND.fullmatch(name):
                name = f"{name} {number}"
            return Origin(platform, name, number, folder, parcel, own, bool(part["draft"]))
    return None


def _on_receipt(receipt: bytes) -> tuple[str, str] | None:
    """Blackboard's begins "Name: Ann Lee (alee)"."""
    line = (text_of(receipt) or "")[:300].partition("\n")[0]
    match = re.fullmatch(r"[^:]+: *(.+) \((.+)\)\s*", line)
    return (match[1], match[2]) if match else None


def _without_titles(heads: set[str]) -> dict[str, str]:
    """Blackboard joins a title and a user name with "_", and either may hold more of them."""
    following = defaultdict(list)
    for head in heads:
        parts = head.split("_")
        for at in range(1, len(parts)):
            following[tuple(parts[:at])].append(parts[at])

    def user_name(head: str) -> str:
        parts, start = head.split("_"), 1
        for at, part in enumerate(parts[1:-1], start=1):
            others = following[tuple(parts[:at])]
            is_everyones = len(others) > 2 and others[0] == others[-1] and len(set(others)) == 1
            if part.isdigit() or " " in part or is_everyones:
                start = at + 1
        return "_".join(parts[start:])

    return {head: user_name(head) for head in heads}


def labelled_parcels(notebooks: Iterable[str], others: Iterable[str]) -> dict[str, Origin]:
    """Loose files that belong together, as "Ann Lee - 01.ipynb" and "Ann Lee - mine.py" do.

    This says which notebook may use a file, and nothing of whose it is.
    """

    def labels(path: str) -> dict[tuple[str, str], str]:
        file = PurePosixPath(path)
        parts = re.sub(r" ?\(\d+\)$", "", file.stem).split(" - ")
        ends = {parts[0]: parts[1:], parts[-1]: parts[:-1]} if len(parts) > 1 else {}
        return {(str(file.parent), end): " - ".join(own) + file.suffix for end, own in ends.items()}

    holders = defaultdict(list)
    for path in notebooks:
        for label in labels(path):
            holders[label].append(path)
    found = {}
    for path in others:
        if held := [label for label in labels(path) if label in holders]:
            rarest = min(held, key=lambda label: len(holders[label]))
            for each in (path, *holders[rarest]):
                found[each] = Origin("", "", "", "", "/".join(rarest), labels(each)[rarest])
    return found


def parts_of(path: str) -> list[str]:
    """The folders and pieces of a file's name, any of which might be a name on the class list."""
    parts = (re.sub(r"(?: ?\(\d+\))?(?:\.\w+)?$", "", part) for part in path[:1000].split("/"))
    return [piece for part in parts for piece in part.split(" - ")]
