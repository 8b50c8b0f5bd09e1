"""Reading a notebook that a student handed in."""

from __future__ import annotations

import json
import re

from seasons.engine import SeasonsError

MAX_VALUES = 5_000_000
"""Parsed, a value of two characters can take 70 bytes. As Jupyter saves them, a printed line or a
chart's number takes over ten, so a notebook full of those reaches the limit on size first."""

# The start of a list or an object, a string, or a number or constant; then the marks after it.
# It never backtracks, so counting with it needs no memory.
_VALUE = r'(?:[{\[]|"[^"\\]*+(?:\\.[^"\\]*+)*+"|[^\s"{}\[\],:]++)[\s}\],:]*+'


def code_cells(data: bytes) -> list[str]:
    text = data.decode(json.detect_encoding(data), "replace").strip("\ufeff\x1a\0 \t\r\n")
    if not text:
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
        return ["".join(one["source"]) for one in notebook["cells"] if one["cell_type"] == "code"]
    except (AttributeError, KeyError, TypeError):
        raise SeasonsError("not a notebook: it has no cells that can be read") from None
