"""Values on their way to JavaScript, where `static/sentences.js` puts each sentence into words.

A sentence goes as its template and facts, so one state serves a reader of any language.
"""

from typing import Any

from seasons.engine import Card
from seasons.words.cards import CardName
from seasons.words.sentences import Sentence

_LARGEST_NUMBER = 2**53
"""JavaScript would round a larger one, such as a long deal number."""


def sendable(value: object) -> Any:
    """Plain JSON."""
    if isinstance(value, Sentence):
        return _sentence(value)
    if isinstance(value, dict):
        return {key: sendable(one) for key, one in value.items()}
    if isinstance(value, list | tuple):
        return [sendable(one) for one in value]
    return value


def _sentence(sentence: Sentence) -> dict[str, object]:
    sent: dict[str, object] = {"$say": sentence.template}
    if sentence.facts:
        shown = {name: one for name, one in sentence.facts.items() if not isinstance(one, tuple)}
        sent["facts"] = {name: _fact(fact) for name, fact in shown.items()}
    if sentence.plural:
        sent["plural"] = sentence.plural
    if sentence.context:
        sent["context"] = sentence.context
    return sent


def _fact(fact: object) -> object:
    if isinstance(fact, Sentence):
        return _sentence(fact)
    if isinstance(fact, Card | CardName):
        return {"$card": fact}
    if isinstance(fact, int | float) and not isinstance(fact, bool) and abs(fact) < _LARGEST_NUMBER:
        return fact
    return str(fact)
