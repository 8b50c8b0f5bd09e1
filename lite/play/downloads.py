"""What is downloaded when first wanted: other games' weights, and the library that reads files.

Each calls `fetch` with a file's name, and its `arrived` must follow later.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from seasons.analysis.value.network import weights_name
from seasons.engine import Rules, SeasonsError
from seasons.words.sentences import say

ARCHIVE = "/seasons.zip"
FOLDER = "seasons/analysis/value/weights/"
BUILT_IN = f"{weights_name(Rules())}.bin"
LIBRARY = "charset_normalizer"
READER = "file-reader.zip"
"""Its wheel, which lies beside the coach's weights."""


class Weights:
    def __init__(self, fetch: Callable[[str], None]) -> None:
        self._fetch = fetch
        self._asked = {BUILT_IN}
        self.coming: set[str] = set()

    def want(self, rules: Rules) -> None:
        if (name := f"{weights_name(rules)}.bin") not in self._asked:
            self._asked.add(name)
            self.coming.add(name)
            self._fetch(name)

    def arrived(self, name: str, data: bytes) -> None:
        """With no data, the download failed, and it is tried again when next wanted."""
        self.coming.remove(name)
        if not data:
            self._asked.remove(name)
            return
        # Appending moves no other file, so Python can go on importing from the archive.
        with ZipFile(ARCHIVE, "a") as archive:
            archive.writestr(FOLDER + name, data)


@contextmanager
def refused_without_weights() -> Iterator[None]:
    try:
        yield
    except FileNotFoundError as error:
        if FOLDER not in str(error):
            raise
        raise SeasonsError(say("the coach needs a connection, once, to learn this game")) from None


class FileReader:
    def __init__(self, fetch: Callable[[str], None]) -> None:
        self._fetch = fetch
        self._waiting: list[Callable[[], None]] = []
        self._has_failed = False

    def must_wait(self, question: dict[str, Any], ask_again: Callable[[], None]) -> bool:
        """Whether a question holds a file that cannot be read yet. It is then asked again."""
        argument = question.get("argument")
        has_file = question["ask"] == "text" or (isinstance(argument, dict) and "file" in argument)
        if not has_file or find_spec(LIBRARY):
            return False
        if self._has_failed:
            raise SeasonsError(say("opening a file needs a connection, the first time"))
        self._waiting.append(ask_again)
        if len(self._waiting) == 1:
            self._fetch(READER)
        return True

    def arrived(self, name: str, data: bytes) -> None:
        """With no data, the download failed, and it is tried again for the next file."""
        if data:
            Path("/", name).write_bytes(data)
            sys.path.append(f"/{name}")
        self._has_failed = not data
        while self._waiting:
            self._waiting.pop(0)()
        self._has_failed = False
