"""Text as people really type and save it, brought to one plain spelling, line by line."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from seasons.words.sentences import say

_SPELLINGS = {
    "C": "\u2663\u2667",
    "D": "\u2666\u2662",
    "H": "\u2665\u2661\u2764",
    "S": "\u2660\u2664",
    # Hyphens, dashes and the minus sign; then arrows, the last two from Word's symbol font.
    "-": "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"
    "\u2192\u21d2\u21e8\u2794\u279c\u279d\u27a1\u27f6\u27f9\u2b95\uf0e0\uf0e8",
    '"': "\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb",
    # Invisible marks: byte order, emoji selectors, zero widths, text direction, end of file.
    "": "\ufeff\ufe0e\ufe0f\u200b\u200c\u200d\u2060\u00ad\u200e\u200f\x1a",
}
_PLAIN = {ord(mark): plain for plain, marks in _SPELLINGS.items() for mark in marks}
_PLAIN |= {code + 0xFEE0: chr(code) for code in range(0x21, 0x7F)}  # full-width letters

LINE_END = re.compile(r"\r\n|[\n\r\u2028\u2029]")
_DASH = re.compile(r"[->]+|=+>")
_REMARK = re.compile(r"\{[^{}]*\}|#.*|//.*")
_DEAL_SIGN = re.compile(r"^(\W*(?:(?:deal|game)\W*?)?)#(?=[0-9]+\W*$)", re.IGNORECASE)
_PILE_SIGN = re.compile(
    r"\b(pile) ?# ?(?=[0-9]{1,2}(?: ?[:=](?! [a-z]{3,} (?!of )[a-z]{3,})|\W+\w{1,2}[CDHS]\b))",
    re.IGNORECASE,
)
_SEPARATORS = re.compile(r"""[\s,;|"'\[\]()\u2022]+""")


class InputError(ValueError):
    """What was given cannot be used. The engine passes the sentence on as a `SeasonsError`."""

    def __init__(self, sentence: str) -> None:
        super().__init__(sentence)
        self.sentence = sentence


class UnreadableError(InputError):
    """Text that cannot be read. The engine passes it on as a `NotationError`."""


class TextLine(NamedTuple):
    number: int
    text: str


def text_of(data: bytes) -> str | None:
    """What a file says, in UTF-8, UTF-16, UTF-32 or Windows-1252; None if it is not text."""
    from charset_normalizer import from_bytes  # A browser downloads it only now.

    # Given a longer sample, it looks for prose: it reads "J♥" as "Jâ™¥".
    allowed = [json.detect_encoding(data).removesuffix("-sig"), "cp1252", "latin_1"]
    found = from_bytes(
        data, steps=1, chunk_size=1, threshold=100, cp_isolation=allowed, preemptive_behaviour=False
    ).best()
    text = None if found is None else str(found)
    return None if text and 10 * text.count("\0") > len(text) else text


def plainly(text: str) -> str:
    """With letters for suit symbols, and plain dashes and quotes."""
    return text.translate(_PLAIN)


def squeezed(text: str) -> str:
    """One card or move in capitals, without spaces: "7♥ -> f" becomes "7H-F"."""
    plain = "".join(plainly(text).split())
    return _DASH.sub("-", plain).upper() if len(plain) < 20 else plain


def lines_of(text: str) -> Iterator[TextLine]:
    """The lines that say something, without their remarks, numbered as an editor would."""
    for number, line in _plain_lines(text):
        line = _REMARK.sub(" ", line)
        if _SEPARATORS.sub("", line).strip("-=_*`"):
            yield TextLine(number, line.strip())


def remarks_in(text: str) -> Iterator[TextLine]:
    """What `lines_of` leaves out: text in braces, or after # or //."""
    for number, line in _plain_lines(text):
        yield from (TextLine(number, remark) for remark in _REMARK.findall(line))


def _plain_lines(text: str) -> Iterator[TextLine]:
    for number, raw in enumerate(LINE_END.split(text), start=1):
        if raw and (line := " ".join(plainly(raw).split())):
            if "#" in line and not line.startswith("#"):
                # In "Deal #617" and "Pile #2:" the sign starts no remark.
                line = _PILE_SIGN.sub(r"\1 ", line)
                line = _DEAL_SIGN.sub(r"\1", line) if len(line) < 40 else line
            yield TextLine(number, line)


def words_of(text: str) -> list[str]:
    """The items on a line, whatever separates them."""
    return [word for word in _SEPARATORS.split(text) if word]


def items_of(text: str) -> list[str]:
    """The cards or moves on a line."""
    return [item for word in words_of(joined_up(text)) if (item := word.strip(".-*"))]


def joined_up(text: str) -> str:
    """With "10H" for "10 H" and "7H-3" for "7H - 3", and without the numbering of "12. draw"."""
    text = re.sub(r"\b(10|[A2-9TJQK]) (?=[CDHS]\b)", r"\1", text, flags=re.IGNORECASE)
    text = re.sub(r"(?<=[CDHScdhs]) ?(?:[->]{1,4}|={1,3}>) ?(?=[0-9Ff]\b)", "-", text)
    return re.sub(r"(?<![\w-])[0-9]{1,6}[.)]", " ", text)


def on_line(number: int | None, problem: str) -> str:
    """With no number, the problem alone."""
    return say("line {number}: {problem}", number=number, problem=problem) if number else problem


@contextmanager
def reading_line(number: int | None) -> Iterator[None]:
    """Name the line in any refusal."""
    try:
        yield
    except InputError as error:
        raise UnreadableError(on_line(number, error.sentence)) from None
