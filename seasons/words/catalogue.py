"""One language's templates, with which a board puts sentences in its reader's words."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from seasons.words.sentences import Sentence, fill

AGREEMENT = re.compile(r"\[(\w+):([^\[\]]*)\]")
"""Words that go by a fact's gender, as in "[card:le|la] {card}"."""


@dataclass(frozen=True)
class Catalogue:
    """What `tools/languages.py` makes of a `.po` file. `static/sentences.js` reads it too."""

    language: str = "en"
    templates: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By the English template, after its context if it has one: each of its plural forms."""
    plurals: Sequence[int] = ()
    """The form for each count below 200. A larger count goes by its last two digits."""
    genders: Mapping[str, int] = field(default_factory=dict)
    """Of each card and rank, however it is written. Any other fact has gender 0."""
    letters: Mapping[str, str] = field(default_factory=dict)
    """What the corner of a card shows, for each rank that it does not show as English does."""
    cards: Mapping[str, str] = field(default_factory=dict)
    """How each card is written in a sentence."""
    signs: Mapping[str, str] = field(default_factory=dict)
    """What stands for the comma, the point and the percent sign of an English number."""

    def words(self, text: str) -> str:
        """A sentence in this language. Other text, such as a player's own, stays as it is."""
        if not isinstance(text, Sentence) or not self.templates:
            return text
        facts = {name: self._fact(fact) for name, fact in text.facts.items()}

        def agreeing(match: re.Match[str]) -> str:
            forms, gender = match[2].split("|"), self.genders.get(str(facts[match[1]]), 0)
            return forms[gender if gender < len(forms) else 0]

        return fill(AGREEMENT.sub(agreeing, self._template(text)), facts, self.signs)

    def _fact(self, fact: object) -> object:
        if isinstance(fact, Sentence):
            return self.words(fact)
        if isinstance(fact, str) and type(fact) is not str:  # A card, and not what someone typed.
            return self.cards.get(fact, fact)
        return fact

    def _template(self, sentence: Sentence) -> str:
        context = f"{sentence.context}\x04" if sentence.context else ""  # As gettext joins them.
        forms = self.templates.get(context + sentence.template)
        count = sentence.facts.get("count")
        if sentence.plural is None or not isinstance(count, int):
            return forms[0] if forms else sentence.template
        if not forms:
            return sentence.template if count == 1 else sentence.plural
        return forms[self.plurals[count if count < 200 else 100 + count % 100]]


ENGLISH = Catalogue()
