"""Reading a deal that someone gave: a number, 52 cards, or a position in text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from operator import index
from typing import NamedTuple, SupportsIndex

from seasons.reading.cards import CARD, card_name, cards_for_words, count_in_words
from seasons.reading.positions import Layout, holds_a_position, is_position_line, read_position
from seasons.reading.rules import PlainRules, read_rules
from seasons.reading.skipped import Skipped, holds_moves, rule_in_title
from seasons.reading.text import (
    InputError,
    TextLine,
    UnreadableError,
    items_of,
    lines_of,
    on_line,
    reading_line,
    remarks_in,
    words_of,
)
from seasons.words.cards import CARD_NAMES
from seasons.words.sentences import clauses, quoted, say

LAST_DEAL = 10**20 - 1
LAST_FREECELL_DEAL = 2**33 - 1
MAX_CHARACTERS = 1_000_000
MAX_TITLE_LINES = 50
MAX_MOVES = 100_000
TOO_MANY_MOVES = say("a game and its variations hold at most {limit:,} moves", limit=MAX_MOVES)
MAX_ITEMS = 5_000
"""The most words in a deal, and the most lines of words that hold no move."""
TOO_LONG = say("a deal or a position holds 52 cards, and this is far longer")

# The last two are as PySolFC shows numbers.
DEAL_NUMBER = re.compile(
    r"-?[0-9]+|[0-9]{1,3}(?:[, ][0-9]{3})+|[0-9]{5}(?:-[0-9]{5}){3}|ms ?[0-9]+", re.IGNORECASE
)
_A_MOVE = re.compile(r"draw|redeal|[CDHS]\W{1,6}[1-9F]\b", re.IGNORECASE)
_LISTED_FIELD = re.compile(
    r"(\(?[0-9]{1,3}[.):] ?|[0-9]{1,3} |[-*+>] )(?:seasons record"
    r"|(?:rules|fits|deal|deck|position|moves|redo|base|base rank|foundations?|pile ?[0-9]+|waste"
    r"|stock) ?(?::|[0-9]|[A2-9TJQK][CDHS]?\b))",
    re.IGNORECASE,
)
_LABEL = re.compile(r"^(?:deal|deck|cards|game|position)\b ?[:=]?", re.IGNORECASE)


class FreeCellDeal(NamedTuple):
    """What PySolFC writes as "ms" and a number."""

    number: int


PlainDeal = int | FreeCellDeal | list[str] | Layout


def read_any_deal(deal: object, rules: PlainRules) -> PlainDeal:
    """From a number, cards or text. Only text needs the rules."""
    if isinstance(deal, str):
        return _read_text(deal, rules)
    with suppress(TypeError):  # NumPy's arrays claim to be both numbers and sequences.
        if isinstance(deal, SupportsIndex) and not isinstance(deal, bool):
            return check_number(index(deal))
    with suppress(TypeError):
        if isinstance(deal, Iterable) and not isinstance(deal, bytes | set | frozenset):
            # One too many is enough to refuse.
            return _full_deck((None, card) for card in islice(deal, 53))
    raise InputError(
        f"a deal is a whole number, 52 cards in order or a Position, not {quoted(deal)}"
    )


def check_number(number: int) -> int:
    if not 1 <= number <= LAST_DEAL:
        raise InputError(
            say(
                "deal numbers run from 1 to {last}, not {typed}",
                last=LAST_DEAL,
                typed=quoted(number),
            )
        )
    return number


def _freecell_deal(number: int) -> FreeCellDeal:
    if not 1 <= number <= LAST_FREECELL_DEAL:
        raise InputError(
            say(
                "ms deals run from 1 to {last}, not {typed}",
                last=LAST_FREECELL_DEAL,
                typed=quoted(number),
            )
        )
    return FreeCellDeal(number)


def cards_typed(text: str) -> list[str]:
    """The cards of a deck that is still being typed, with any repeats."""
    lines = [TextLine(number, cards_for_words(line)) for number, line in _titles_apart(text)[1]]
    return [card for _, card in _cards(_items(lines))]


def _read_text(text: str, rules: PlainRules) -> PlainDeal:
    titles, lines = _titles_apart(text)
    for title in titles:
        if problem := _lost_in(title.text, rules, holds_a_position(lines)):
            raise UnreadableError(on_line(title.number, problem))
    return read_deal(lines, rules, Skipped(titles, remarks_in(text)))


def _lost_in(title: str, rules: PlainRules, above_a_position: bool) -> str | None:
    field = re.match(r"(?i)\W*(rules|fits)\b\W*?([:=]?)(.*)", title)
    if field and above_a_position and field[1].lower() == "rules":
        return say(
            "a position with its rules is a record, so open it as one; "
            "or leave this line out, and choose the rules apart"
        )
    words = rule_in_title(title, rules, were_given=False)
    if field and field[2] and not words:
        words = title
        with suppress(InputError):
            words = None if read_rules(field[3], rules.games) == rules.fields else title
    if words:
        return say(
            "the title mentions {typed}, but those are not the rules that were chosen; "
            "choose them apart, or leave this line out",
            typed=quoted(words),
        )
    return say("a deal with moves is a record, so open it as one") if holds_moves(title) else None


def _titles_apart(text: str) -> tuple[list[TextLine], list[TextLine]]:
    if len(text) > MAX_CHARACTERS:
        raise UnreadableError(
            say("a deal cannot be over {limit:,} characters long", limit=MAX_CHARACTERS)
        )
    lines = [TextLine(number, _LABEL.sub("", line).strip()) for number, line in deal_lines(text)]
    has_piles = holds_a_position(lines)
    count = 0
    for line in lines[:-1][:MAX_TITLE_LINES]:
        if not is_title(line) or (has_piles and is_position_line(line)):
            break
        count += 1
    return lines[:count], lines[count:]


def is_title(line: TextLine) -> bool:
    """Whether a line is mostly words. Cards with one slip among them are not a title."""
    if DEAL_NUMBER.fullmatch(line.text):
        return False
    items = items_of(_LABEL.sub("", line.text))[:60]
    cards = [item for item in items if CARD.fullmatch(item)]
    return 2 * len(cards) <= len(items)


def read_deal(lines: Sequence[TextLine], rules: PlainRules, skipped: Skipped) -> PlainDeal:
    words = (line.number for line in lines for _ in words_of(line.text))
    if past_the_limit := next(islice(words, MAX_ITEMS, None), None):
        raise UnreadableError(on_line(past_the_limit, TOO_LONG))
    lines = [line for line in lines if words_of(line.text)]
    if not lines:
        raise UnreadableError(say("the deal is empty: give a deal number or 52 cards"))
    if holds_a_position(lines):
        return read_position(lines, rules.fields, skipped)
    first = lines[0].text.strip(" ,;\"'[]")
    if not DEAL_NUMBER.fullmatch(first):
        return _full_deck(_items(lines))
    if len(lines) > 1:
        problem = say(
            "{typed} follows the deal number; a deal is one number or 52 cards",
            typed=quoted(lines[1].text),
        )
        raise UnreadableError(on_line(lines[1].number, problem))
    with reading_line(lines[0].number if lines[0].number > 1 else None):
        number = int(re.sub("(?!^-)[^0-9]", "", first)[:60])
        return _freecell_deal(number) if first[0] in "mM" and number else check_number(number)


def _items(lines: Sequence[TextLine]) -> Iterator[tuple[int | None, str]]:
    """Each item with its line's number, unless there is only line 1."""
    for number, text in lines:
        if re.fullmatch(r"[0-9]+\.[0-9]+", text.strip()):
            problem = say("a deal number is whole, not {typed}", typed=quoted(text))
            raise UnreadableError(on_line(number, problem))
        for item in items_of(cards_for_words(text)):
            yield number if lines[-1].number > 1 else None, item


def _cards(items: Iterable[tuple[int | None, str]]) -> Iterator[tuple[int | None, str]]:
    for place, (line, item) in enumerate(items, start=1):
        try:
            card = card_name(item)
        except UnreadableError as error:
            problem = on_line(line, error.sentence)
            if line:
                problem = say("card {place}, {problem}", place=place, problem=problem)
            else:
                problem = say("card {place}: {problem}", place=place, problem=problem)
            raise UnreadableError(problem) from None
        yield line, card


def _full_deck(items: Iterable[tuple[int | None, str]]) -> list[str]:
    """Every card once, or an error."""
    found: dict[str, int] = {}
    faults: list[str] = []
    line = None
    for place, (line, card) in enumerate(_cards(items), start=1):
        if card in found and len(faults) < 3:
            twice = say(
                "{card} appears twice, as cards {first} and {second}",
                card=card,
                first=found[card],
                second=place,
            )
            faults.append(on_line(line, twice))
        found.setdefault(card, place)
    if missing := [card for card in CARD_NAMES if card not in found]:
        if not faults:
            short = say("the deck ends after {number} of its 52 cards", number=len(found))
            faults.append(on_line(line, short))
        faults.append(say("missing: {cards}", cards=" ".join(missing)))
    if faults:
        raise UnreadableError(clauses(faults))
    return list(found)


def deal_lines(text: str) -> list[TextLine]:
    """The lines of a text that holds a deal, with any deck that is in words made short."""
    alone = text.strip("\ufeff\x1a \t\r\n")
    if alone.startswith("#") and DEAL_NUMBER.fullmatch(alone[1:].strip()):
        text = alone[1:]  # "#617" is no comment.
    lines = _unlisted(list(_within_limits(lines_of(text))))
    if count_in_words(text) < 13:  # A few cards in words belong to a title.
        return lines
    return [TextLine(number, cards_for_words(line).strip()) for number, line in lines]


def _within_limits(lines: Iterator[TextLine]) -> Iterator[TextLine]:
    """It takes seconds to read 100,000 lines, so too many are refused as soon as they are met."""
    with_moves = others = 0
    for line in lines:
        if _A_MOVE.search(line.text):
            if (with_moves := with_moves + 1) > MAX_MOVES + MAX_ITEMS:
                raise InputError(TOO_MANY_MOVES)
        elif any(map(str.isalpha, line.text)) and (others := others + 1) > MAX_ITEMS:
            raise UnreadableError(on_line(line.number, TOO_LONG))
        yield line


def _unlisted(lines: list[TextLine]) -> list[TextLine]:
    """Without their numbers or bullets, if the fields were typed as a list: "1. Deal: 617"."""
    marks = [found[1] for line in lines if (found := _LISTED_FIELD.match(line.text))]
    if len(marks) < min(2, len(lines)) or not marks:
        return lines
    mark = re.compile("^" + re.sub("[0-9]+", "[0-9]+", re.escape(marks[0])))
    if marks[0].strip().isdigit() and not all(mark.match(line.text) for line in lines):
        return lines  # A bare number may be a card's rank.
    return [TextLine(number, mark.sub("", text, count=1)) for number, text in lines]
