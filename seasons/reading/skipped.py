"""Titles and remarks are skipped, so they must not be what gives a rule, a move or a pile."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from seasons.reading.cards import CARD, MOVE, cards_for_words
from seasons.reading.rules import FILLER, PlainRules, fits_name, phrases_in, without_phrases
from seasons.reading.text import TextLine, UnreadableError, items_of, on_line, words_of
from seasons.words.sentences import quoted, say

_LONGEST = 1_000
"""The characters of a skipped line that are looked at."""
_SETTING = r"\b[a-z_]{4,9} ?= ?\w+"
_MARK = "\0"

_PLACE = (
    r"\b(?:piles?|col(?:umn)?s?|tableau|cascades?|stacks?|cells?|cross|waste|discards?|talon|stock"
    r"|reserve|hand)(?![a-z])"
)
_HOME = r"\b(?:home|foundations?|gone|went|played|already)\b"
_CARD = rf"\b{CARD.pattern}\b(?!-[0-9F]\b)"
_CARDS = re.compile(_CARD, CARD.flags)


class Skipped(NamedTuple):
    titles: Iterable[TextLine]
    remarks: Iterable[TextLine]


def rule_in_title(title: str, rules: PlainRules, *, were_given: bool) -> str | None:
    """The words of a title that go against these rules.

    Rules that were given in the same text outweigh a mere mention, such as "Better than Czarina".
    """
    text = fits_name(title[:_LONGEST])
    marked = without_phrases(text.replace(_MARK, " "), _MARK)
    any_game = "|".join(name.replace("-", ".?") for name in rules.games)
    around = re.sub(rf"{FILLER.pattern}|\b(?:{any_game})\b", "", marked).split(_MARK)
    for phrase, before, after in zip(phrases_in(text), around, around[1:], strict=False):
        in_passing = re.match(r" *\w", after) and not re.match(r" *(?:deal|to?day|here)\b", after)
        stated = not re.search(r"\w *$", before) or re.search("[:=]", phrase.words)
        agrees = phrase.value == rules.fields[phrase.field]
        if not agrees and not in_passing and (stated or not were_given):
            return phrase.words
    if were_given:
        return None
    for name in re.findall(rf"\b(?:{'|'.join(rules.unusual_games())})\b", text):
        if not rules.are_a_kind_of(name):
            return str(name)
    setting = re.search(_SETTING, marked)
    return setting[0] if setting else None


def holds_moves(title: str) -> bool:
    words = words_of(re.sub(r"(?i)^\W*(?:moves|redo) ?:", "", title[:_LONGEST]))
    return 2 * sum(bool(MOVE.fullmatch(word)) for word in words) > len(words)


def refuse_lost_cards(skipped: Skipped, unnamed: Collection[str], *, went_home: bool) -> None:
    """`unnamed` are the cards that no line placed, and so went home or to the rest of the stock."""
    for line, is_title in _lines_of(skipped):
        text = cards_for_words(line.text[:_LONGEST])
        named = dict.fromkeys(name.upper().replace("10", "T") for name in _CARDS.findall(text))
        lost = " ".join(name for name in named if name in unnamed)
        if not lost or (is_title and CARD.fullmatch(text.strip())):  # As in "Queen of hearts"
            continue
        if _lists_cards(text) or (is_title and _may_place_cards(text, went_home)):
            if is_title:
                problem = say(
                    "{typed} would be skipped as a title, and no other line places {cards}; "
                    "use a label such as 'Pile 1:', 'Waste:', 'Stock:' or 'Foundations:'",
                    typed=quoted(line.text),
                    cards=lost,
                )
            else:
                problem = say(
                    "{typed} would be skipped as a comment, and no other line places {cards}; "
                    "write cards without braces, # or //",
                    typed=quoted(line.text),
                    cards=lost,
                )
            raise UnreadableError(on_line(line.number, problem))


def _lines_of(skipped: Skipped) -> Iterator[tuple[TextLine, bool]]:
    yield from ((line, True) for line in skipped.titles)
    yield from ((line, False) for line in skipped.remarks)


def _lists_cards(text: str) -> bool:
    """As "KS, QS" and "Column 1: KS QS" do. "The JS went home" only speaks of one."""
    items = items_of(re.sub(r"[#/{}]", " ", text))
    return (
        all(CARD.fullmatch(item) or item.lower() == "and" for item in items)
        or _has(rf"{_PLACE}[\W0-9]*(?:[a-z]+ ?)?:\W*{_CARD}", text)
        or _has(rf"{_PLACE}[\W0-9]*{_CARD}", _unless_about_home(text))
    )


def _may_place_cards(title: str, went_home: bool) -> bool:
    """A title may be a pile under any name. It has less reason to name a card that is home."""
    text = _unless_about_home(title)
    if _has(rf"{_CARD}\W+{_CARD}|^\W*[a-z]*[0-9]\W+{_CARD}", text):
        return True
    return went_home and _has(_CARD, text) and _has(rf"{_PLACE}|[:=]\W*{_CARD}\W*$", text)


def _unless_about_home(text: str) -> str:
    """Without "as", "ah" and "ad", which in a sentence are no aces."""
    return "" if _has(_HOME, text) else re.sub(r"\b[Aa][dhs]\b", "", text)


def _has(pattern: str, text: str) -> bool:
    return bool(re.search(pattern, text, CARD.flags))
