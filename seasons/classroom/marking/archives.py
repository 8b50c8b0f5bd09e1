"""Reading zip files within limits. Nothing is unpacked to disk."""

from __future__ import annotations

import io
import struct
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from seasons.engine import SeasonsError

MAX_BYTES, MAX_FILES, MAX_DEPTH = 200_000_000, 2000, 3
"""For a zip file inside another, as it unpacks. The outermost may hold five times as much."""

DAMAGED = "it is damaged inside the zip file: ask for it again"
_HEADER = struct.Struct("<26xHH")

Read = Callable[[int], bytes]
"""Gives a file's first so many bytes."""


class TooLargeError(SeasonsError):
    """In bytes or in files, as a whole class's zip file may be."""


@dataclass
class Allowance:
    """What a zip file, with those inside it, may still unpack to."""

    size: int
    files: int


def is_archive(start: bytes) -> bool:
    return start.startswith((b"PK\3\4", b"PK\5\6"))


def members(data: bytes, outer: Sequence[Allowance]) -> Iterator[tuple[str, Read]]:
    """The name of each file and the way to read it. `outer` is charged for them all at once."""
    if len(outer) > MAX_DEPTH:
        raise SeasonsError(f"zip files are opened only {MAX_DEPTH} deep")
    most = allowance_at(len(outer) - 1)
    too_many = TooLargeError(f"it holds too many files: the limit is {most.files:,}")
    if data.count(b"PK\1\2") > 5 * most.files:  # Even their list might not fit in memory.
        raise too_many
    try:
        archive = ZipFile(io.BytesIO(data))
    except (BadZipFile, ValueError, NotImplementedError):
        raise SeasonsError("the zip file is damaged: ask for it again") from None
    entries = [entry for entry in archive.infolist() if not entry.filename.endswith("/")]
    if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):
        raise SeasonsError("it is an office document: ask for the .ipynb file")
    lost = _unlisted(data, archive.infolist())
    if not (entries or lost):
        raise SeasonsError("the zip file is empty")
    size = sum(entry.file_size for entry in entries)
    if len(entries) > min(each.files for each in outer):
        raise too_many
    if size > min(each.size for each in outer):
        raise SeasonsError(f"it unpacks to too much: the limit is {most.size // 10**6:,} MB")
    for each in outer:
        each.size, each.files = each.size - size, each.files - len(entries)
    found: list[tuple[str, Read]] = [(_mended(name), _damaged) for name in lost]
    found += [(_mended(entry.filename), partial(_read, archive, entry)) for entry in entries]
    yield from sorted(found, key=lambda member: member[0])


def _mended(name: str) -> str:
    """macOS and `zip` write UTF-8 without saying so, and Python reads that as code page 437."""
    with suppress(UnicodeError):
        name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _unlisted(data: bytes, entries: list[ZipInfo]) -> list[str]:
    """The files that a damaged directory leaves out. Each still has its name before its bytes."""
    sizes = {entry.header_offset: entry.compress_size for entry in entries}

    def stored_names() -> Iterator[str]:
        at = 0
        while 0 <= (at := data.find(b"PK\3\4", at)) <= len(data) - _HEADER.size:
            name_size, extra_size = _HEADER.unpack_from(data, at)
            start = at + _HEADER.size
            yield data[start : start + min(name_size, 1000)].decode("cp437")
            at = start + name_size + extra_size + sizes.get(at, 0)

    listed = {_mended(entry.orig_filename)[:1000] for entry in entries}
    stored = islice(stored_names(), allowance_at(0).files)
    return [name for name in stored if _mended(name) not in listed and not name.endswith("/")]


def _damaged(count: int) -> bytes:
    raise SeasonsError(DAMAGED)


def allowance_at(depth: int) -> Allowance:
    """A student's zip file inside the class's cannot use up what the others need."""
    times = 1 if depth else 5
    return Allowance(times * MAX_BYTES, times * MAX_FILES)


def _read(archive: ZipFile, entry: ZipInfo, count: int) -> bytes:
    if entry.flag_bits & 1:
        raise SeasonsError("it is locked with a password")
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # The others unpack without limit.
        raise SeasonsError("it is compressed in an unusual way: unpack it first")
    try:
        with archive.open(entry) as file:
            return file.read(min(count, entry.file_size + 1))
    except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError):
        raise SeasonsError(DAMAGED) from None
