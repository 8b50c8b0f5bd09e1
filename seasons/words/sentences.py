"""A sentence is an English string that knows the template and the facts that it was made from.

>>> refusal = say("{card} cannot move: it is under {top}", card="7H", top="6S")
>>> refusal
'7H cannot move: it is under 6S'
>>> refusal.facts["top"]
'6S'

So code reads the facts and never the words, and a board can show the same facts in another
language. Nothing edits a finished sentence. One may be a fact of another, and a blank that is
written with a capital gives its fact one:

>>> say("{Refusal}.", refusal=say("the stock is empty"))
'The stock is empty.'

A template is a literal in the call, so that `tools/messages.py` can find it.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from string import Formatter
from types import MethodType
from typing import TypeVar, overload

T = TypeVar("T")


class Sentence(str):
    """Made by `say`, `say_count` or `say_as`. A label or a phrase is one too."""

    template: str
    facts: Mapping[str, object]
    """Cards, numbers, other sentences, and people's own text. A tuple holds cards that the words
    are about and do not name, for a board to light."""
    plural: str | None = None
    """The template for when the fact `count` is not one."""
    context: str | None = None
    """What tells it from another sentence that has the same words in English."""

    def facts_like(self, kind: type[T]) -> Iterator[T]:
        """Each fact of this type, here or in a sentence within."""
        for fact in self.facts.values():
            if isinstance(fact, kind):
                yield fact
            if isinstance(fact, Sentence):
                yield from fact.facts_like(kind)
            elif isinstance(fact, tuple):
                yield from (one for one in fact if isinstance(one, kind))


def say(template: str, /, **facts: object) -> Sentence:
    return _sentence(template, template, facts)


def say_count(one: str, many: str, /, count: int, **facts: object) -> Sentence:
    """For words that depend on a number: `say_count("{count} card", "{count} cards", 3)`."""
    sentence = _sentence(one if count == 1 else many, one, {"count": count, **facts})
    sentence.plural = many
    return sentence


def say_as(context: str, template: str, /, **facts: object) -> Sentence:
    """For words with two meanings in English: `say_as("the step before", "Back")`."""
    sentence = say(template, **facts)
    sentence.context = context
    return sentence


@overload
def together(first: Sentence, /, *others: str | None) -> Sentence: ...
@overload
def together(*sentences: str | None) -> str: ...
def together(*sentences: str | None) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    first, *others = [sentence for sentence in sentences if sentence] or [""]
    if not others:
        return first
    return say_as("two sentences", "{first} {second}", first=first, second=together(*others))


def all_of(items: Sequence[str]) -> str:
    """Such as "2H, 3H and 4H"."""
    if len(items) == 1:
        return items[0]
    return say("{most} and {last}", most=series(items[:-1]), last=items[-1])


def one_of(items: Sequence[str]) -> str:
    """Such as "2H, 3H or 4H"."""
    if len(items) == 1:
        return items[0]
    return say("{most} or {last}", most=series(items[:-1]), last=items[-1])


def series(items: Sequence[str]) -> str:
    """Such as "2H, 3H, 4H"."""
    if len(items) == 1:
        return items[0]
    return say("{most}, {last}", most=series(items[:-1]), last=items[-1])


def clauses(items: Sequence[str]) -> str:
    """Such as "JD appears twice; missing: 2D"."""
    if len(items) == 1:
        return items[0]
    return say("{most}; {last}", most=clauses(items[:-1]), last=items[-1])


def counted(count: int, noun: str) -> str:
    """A count with its noun: "1 card", "2 cards"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def quoted(value: object) -> str:
    """Someone's input as it appears in a message: short, on one line, control codes escaped."""
    if isinstance(value, int) and value.bit_length() > 128:
        return say("a number that long")  # Python refuses to print very long integers.
    if isinstance(value, MethodType):
        return f".{value.__name__} with no () after it"
    text = repr(value[:60] if isinstance(value, str) else value).partition("\n")[0]
    return text if len(text) <= 40 else text[:37] + "..."


def fill(template: str, facts: Mapping[str, object], signs: Mapping[str, str] | None = None) -> str:
    """A template in any language, with the facts in its blanks. `signs` are for its numbers."""
    words = []
    for text, blank, style, _ in Formatter().parse(template):
        words.append(text)
        if blank:
            fact = format(facts[blank.lower()], style or "")
            if style and signs:
                fact = "".join(signs.get(sign, sign) for sign in fact)
            words.append(fact if blank.islower() else fact[:1].upper() + fact[1:])
    return "".join(words)


def _sentence(english: str, template: str, facts: Mapping[str, object]) -> Sentence:
    sentence = Sentence(fill(english, facts) if facts else english)
    sentence.template, sentence.facts = template, facts
    return sentence
