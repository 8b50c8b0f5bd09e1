"""People's names: the one typed in a notebook, and which others are the same.

Two names are the same if they differ only in order, case, punctuation or accents. Any other
likeness is no more than a suggestion, for the teacher to decide.
"""

from __future__ import annotations

import ast
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import permutations
from typing import Generic, TypeVar

T = TypeVar("T", bound=Hashable)

LONGEST = 200
_LINE = re.compile(r"(?m)(?:^|; *)student *(?:: *str *)?=(?!=) *(.{0,500})")
_AMONG_OTHERS = re.compile(r"(?m)^(?=\w+ *,)(?:\w+ *, *)*student *(?:, *\w+ *)*=(?!=)")
_QUOTES = "\"'“”„‘’«» "

# Unicode does not take these letters apart into a plain one and an accent.
_PLAIN = str.maketrans(
    dict(zip("łøđðħı", "loddhi", strict=True)) | {"æ": "ae", "œ": "oe", "þ": "th"}
)
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
_MOST_SUGGESTED, _MOST_COMPARED = 3, 40


def typed_name(cells: Sequence[str]) -> str:
    return next((name for _, name in _names(cells) if name), "")[:LONGEST]


def naming_cell(cells: Sequence[str]) -> int | None:
    """The number of the cell after which the variable `student` holds the name, if one does."""
    for number, _ in _names(cells):
        is_reused = re.search(r"\bfor\b[\w, ()]*\bstudent\b[\w, ()]*\bin\b", cells[number - 1])
        return None if is_reused else number
    return None


def _names(cells: Sequence[str]) -> Iterator[tuple[int, str | None]]:
    """Each name with its cell's number. It is None where only running the line can tell."""
    for number, cell in enumerate(cells, start=1):
        for value in _LINE.findall(cell):
            if (name := _name_in(value)) != "":
                yield number, name
        if _AMONG_OTHERS.search(cell):
            yield number, None


def _name_in(value: str) -> str | None:
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        match ast.parse(value).body:
            case [ast.Expr(value=ast.Constant(value=str(name))), *_]:
                return name.strip()
            case [ast.Expr(value=ast.Constant()), *_]:
                return ""
    bare = value.partition("#")[0].strip().strip(_QUOTES)  # The quotes are missing, or curly.
    return bare if re.fullmatch(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*", bare) else None


def partners_in(typed: str) -> list[str]:
    """The names in "Ann Lee and Bo Kim", or none if it is one name, as "Lee, Ann" is."""
    names = re.split(r"\s(?:and|AND|And|with|et|und|y)\s|[&+/;]", typed)
    pieces = [piece for name in names for piece in name.split(",") if _words(piece)]
    is_a_list = all(len(piece.split()) > 1 for piece in pieces) or (
        len(names) > 1 and not all("," in name for name in names)
    )
    found = [name.strip() for name in (pieces if is_a_list else names) if _words(name)]
    return found if len(found) > 1 else []


@lru_cache(maxsize=16384)
def _words(name: str) -> tuple[str, ...]:
    letters = re.sub("['’`´ʼ]", "", name[:LONGEST])
    letters = unicodedata.normalize("NFKC", letters).casefold()
    return tuple(
        "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in letters).split()
    )


@lru_cache(maxsize=16384)
def plain_words(name: str) -> tuple[str, ...]:
    """Its words, without case or accents."""
    letters = unicodedata.normalize("NFD", " ".join(_words(name)).translate(_PLAIN))
    return tuple(re.sub("[\u0300-\u036f]", "", letters).split())


def name_key(name: str) -> str:
    """The same for "Ann Lee" and "LEE, Ann"."""
    return " ".join(sorted(_words(name)))


def _spellings(name: str) -> set[tuple[str, ...]]:
    """Müller is also written Muller and Mueller."""
    return {plain_words(name), plain_words(" ".join(_words(name)).translate(_SPELT_OUT))}


def _run_together(words: Sequence[str]) -> Iterator[str]:
    """As Canvas writes a name: "leeann"."""
    turned = ([*words[at:], *words[:at]] for at in range(len(words)))
    return map("".join, permutations(words) if len(words) <= 4 else turned)


class NameIndex(Generic[T]):
    """Finds people by name, in a time that does not grow with their number."""

    def __init__(self) -> None:
        self._same: dict[tuple[str, str], dict[T, None]] = defaultdict(dict)
        self._alike: dict[str, list[tuple[str, T]]] = defaultdict(list)

    def add(self, name: str, person: T) -> None:
        if not _words(name):
            return
        keys = [("as written", " ".join(_words(name))), ("in any order", name_key(name))]
        for words in _spellings(name):
            keys.append(("plain", " ".join(sorted(words))))
            keys += [("run together", joined) for joined in _run_together(words)]
        for key in keys:
            self._same[key][person] = None
        for clue in _clues(name):
            self._alike[clue].append((name, person))

    def same(self, name: str) -> list[T]:
        """Those who have this name. The closest spelling wins."""
        spellings = sorted(_spellings(name))
        for keys in (
            [("as written", " ".join(_words(name)))],
            [("in any order", name_key(name))],
            [("plain", " ".join(sorted(words))) for words in spellings],
            [("run together", words[0]) for words in spellings if len(words) == 1],
            (("plain", joined) for words in spellings for joined in _run_together(words)),
        ):
            if found := {person: None for key in keys for person in self._same.get(key, ())}:
                return list(found)
        return []

    def alike(self, name: str) -> list[T]:
        """A few whom it might mean, the likeliest first."""
        shared = Counter(
            each for clue in _clues(name) for each in self._alike.get(clue, [])[:_MOST_COMPARED]
        )
        likely = [
            person
            for (other, person), _ in shared.most_common(4 * _MOST_SUGGESTED)
            if could_be_same(name, other) or _is_misspelt(name, other)
        ]
        return list(dict.fromkeys([*self.same(name), *likely[:_MOST_SUGGESTED]]))


def _clues(name: str) -> list[str]:
    words = plain_words(name)
    clues = (clue for word in words for clue in (word, f"{word[:3]}-", f"-{word[-3:]}"))
    return list(dict.fromkeys(clues))


def _is_misspelt(first: str, second: str) -> bool:
    one, other = (" ".join(sorted(plain_words(name))) for name in (first, second))
    likeness = SequenceMatcher(None, one, other)
    return likeness.quick_ratio() > 0.8 and likeness.ratio() > 0.8


def are_same(first: str, second: str) -> bool:
    index: NameIndex[str] = NameIndex()
    index.add(first, first)
    return bool(index.same(second))


def could_be_same(first: str, second: str) -> bool:
    """As "Ann Lee" could be "Ann", "Ann L.", "Ann Marie Lee" or "alee"."""
    return any(
        _is_short_for(one, other) or _is_short_for(other, one)
        for one in _spellings(first)
        for other in _spellings(second)
        if one and other
    )


def _is_short_for(short: tuple[str, ...], full: tuple[str, ...]) -> bool:
    if all(any(word.startswith(part) for word in full) for part in short):
        return True
    if len(full) == 1:  # A platform may have run the words together.
        initialled = {one[0] + other for one, other in permutations(short[:6], 2)}
        ends = all(full[0].startswith(part) or full[0].endswith(part) for part in short)
        return ends or full[0] in {*initialled, *_run_together(short)}
    return False
