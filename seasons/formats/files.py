"""Reading a record's file, and writing one whole or not at all."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from seasons.engine import RecordError
from seasons.formats.record_text import MAX_BYTES
from seasons.words.sentences import quoted

FileName = str | os.PathLike[str]
T = TypeVar("T")


def read_file(path: FileName, reader: Callable[[bytes], T]) -> T:
    """What `reader` makes of a file. A refusal names the file."""
    try:
        with full_path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise RecordError(f"cannot open {os.fspath(path)!r}: {error.strerror or error}") from error
    try:
        return reader(data)
    except RecordError as error:
        raise type(error)(f"{os.fspath(path)!r}: {error}") from None


def write_file(path: FileName, text: str) -> None:
    target = Path(os.path.realpath(full_path(path)))  # Write through a link, not over it.
    draft = target.parent / f".seasons-{os.urandom(6).hex()}.tmp"
    try:
        with suppress(FileNotFoundError):
            # Replacing a file asks only its folder, and root may write to anything.
            if not (target.stat().st_mode & 0o222 and os.access(target, os.W_OK)):
                raise PermissionError("the file is read-only")
        with draft.open("xb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # There may be no old file, or no permissions to carry over.
            draft.chmod(target.stat().st_mode & 0o777)
        draft.replace(target)
    except OSError as error:
        raise RecordError(f"cannot save {os.fspath(path)!r}: {error.strerror or error}") from error
    finally:
        with suppress(OSError):
            draft.unlink()


def full_path(path: FileName) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in os.fspath(path):
        raise RecordError(f"{quoted(path)} is not the name of a file")
    try:
        return Path(path).expanduser()
    except RuntimeError:
        home = Path(path).parts[0]
        raise RecordError(f"cannot find {os.fspath(path)!r}: {home!r} is nobody's home") from None
