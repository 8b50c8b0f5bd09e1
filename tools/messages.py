"""Collect every sentence that a player can meet into one gettext template.

They are the literals given to `say` and its relatives in Python and JavaScript, and the text of
the play page's HTML. Run as a program, this writes the template to standard output.
"""

import ast
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import IO, Any

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import write_po
from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString

from seasons import __version__

ROOT = Path(__file__).resolve().parents[1]
SOURCES = ["seasons/**/*.py", "seasons/static/**/*.js", "lite/play/**/*.*"]
KEYWORDS: Any = {
    "say": None,
    "say_count": (1, 2),
    "sayCount": (1, 2),
    "say_as": ((1, "c"), 2),
    "sayAs": ((1, "c"), 2),
}
SPOKEN_ATTRIBUTES = ("alt", "aria-label", "placeholder", "title")
Found = tuple[int, str, str | tuple[str | None, ...], list[str]]
"""A line, a keyword, its arguments, and notes for translators."""


def template() -> Catalog:
    found = Catalog(project="Seasons", version=__version__, charset="utf-8", fuzzy=False)
    methods: dict[str, Any] = {".py": _from_python, ".js": "javascript", ".html": _from_html}
    options = {"parse_template_string": True, "jsx": False}
    for path in sorted({path for pattern in SOURCES for path in ROOT.glob(pattern)}):
        if method := methods.get(path.suffix):
            source, place = BytesIO(path.read_bytes()), path.relative_to(ROOT).as_posix()
            for line, words, _, context in extract(method, source, KEYWORDS, options=options):
                found.add(words, locations=[(place, line)], context=context)
    return found


def _from_python(source: IO[bytes], *_: object, **__: object) -> Iterator[Found]:
    """Babel's own reader misses a call within an f-string, or within another call's facts."""
    for node in ast.walk(ast.parse(source.read())):
        if isinstance(node, ast.Call) and (name := getattr(node.func, "id", "")) in KEYWORDS:
            literals = tuple(getattr(argument, "value", None) for argument in node.args)
            yield node.lineno, name, tuple(x if isinstance(x, str) else None for x in literals), []


def _from_html(source: IO[bytes], *_: object, **__: object) -> Iterator[Found]:
    """Each run of text between tags, and each attribute that is shown or spoken."""
    for tag in BeautifulSoup(source.read(), "html.parser").find_all(_is_translated):
        texts = [child for child in tag.children if isinstance(child, NavigableString)]
        shown = [text for text in texts if not text.PREFIX]  # A comment has one.
        for text in [*shown, *(str(tag.get(name, "")) for name in SPOKEN_ATTRIBUTES)]:
            if any(map(str.isalpha, text)):
                yield tag.sourceline or 0, "say", " ".join(text.split()), []


def _is_translated(tag: Tag) -> bool:
    is_exempt = any(one.get("translate") == "no" for one in (tag, *tag.parents))
    return tag.name not in ("script", "style") and not is_exempt


if __name__ == "__main__":
    write_po(sys.stdout.buffer, template(), width=100, include_lineno=False)
