"""The text of a record: writing its fields, and finding them again in what people typed."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from seasons.engine import DECK, Card, Game, Position, RecordError, Rules
from seasons.engine.deals import dealt
from seasons.engine.position import position_text
from seasons.engine.rules import OwnRule, plain, rules_from
from seasons.formats.fields import Fields, fields_of, find_header, refuse_a_lost_field
from seasons.formats.movetext import (
    Item,
    annotated_rows,
    checked_items,
    in_record,
    play_main_line,
    split_annotated,
)
from seasons.reading.deals import MAX_CHARACTERS, deal_lines, read_deal
from seasons.reading.skipped import Skipped
from seasons.reading.text import TextLine, items_of, on_line, remarks_in, text_of
from seasons.words.sentences import clauses, quoted, say

VERSIONS = ("1", "2", "3")
ANNOTATED = "3"
"""The version that has variations and comments."""
MAX_BYTES = 4 * MAX_CHARACTERS + 4
"""The longest record, in the widest encoding."""


class Record(NamedTuple):
    game: Game
    """The main line."""
    items: Sequence[Item] = ()
    """Its moves with their variations and comments, where there are any."""
    titles: Sequence[TextLine] = ()

    @property
    def is_annotated(self) -> bool:
        return any(item.kind in ("(", "comment") for item in self.items)

    @property
    def version(self) -> str:
        """The oldest that can hold the game, so that older copies of Seasons open it."""
        if self.is_annotated:
            return ANNOTATED
        rules = self.game.rules
        return "1" if self.game.deck and (rules.fits, rules.draw) == ("any-suit", 1) else "2"


def record_text(record: Record) -> str:
    main = record.game
    rows = [f"Seasons record {record.version}", *_rules_rows(main.rules)]
    if isinstance(main.deal, Position):
        rows += ["Position:", position_text(main.deal)]
    elif isinstance(main.deal, int):
        rows += [f"Deal: {main.deal}"]
    else:
        rows += ["Deal:", *_rows(main.deal, 13)]
    if record.is_annotated:
        rows += annotated_rows(record.items)
    else:
        rows += ["Moves:", *_rows(main.moves, 10)]
        if main.redo_moves:
            rows += ["Redo:", *_rows(main.redo_moves, 10)]
    return "\n".join(rows) + "\n"


def _rules_rows(rules: Rules) -> list[str]:
    if isinstance(rules.fits, OwnRule):
        return [f"Rules: {replace(rules, fits='any-suit')}", "Fits:", *_fit_rows(rules.fits)]
    return [f"Rules: {rules}"]


def _rows(items: Sequence[str], width: int) -> list[str]:
    return [" ".join(items[start : start + width]) for start in range(0, len(items), width)]


def _fit_rows(rule: OwnRule) -> list[str]:
    return [
        f"on {top}: {' '.join(card for card in DECK if card in cards)}"
        for top, cards in rule.table.items()
        if cards
    ]


def check_version(version: str) -> None:
    if version not in VERSIONS:
        raise RecordError(
            say(
                "this is format version {version}, and this release reads up to {newest}; "
                "it may come from a newer Seasons",
                version=version[:20],
                newest=VERSIONS[-1],
            )
        )


def as_text(given: str | bytes) -> str:
    if not isinstance(given, str | bytes):
        raise RecordError(f"a record is text, not {quoted(given)}")
    text = text_of(given) if isinstance(given, bytes) and len(given) <= MAX_BYTES else given
    if text is None:
        raise RecordError(say("this is not text, or it was cut short"))
    if isinstance(text, bytes) or len(text) > MAX_CHARACTERS:
        raise RecordError(
            say("too large for a record: the limit is {limit:,} characters", limit=MAX_CHARACTERS)
        )
    return text


def read_record(text: str, rules: Rules | None = None, *, variations: bool = False) -> Record:
    """`rules` replace the record's own, unless it has both rules and moves.

    Brackets hold variations in version 3, and with `variations` in a text that gives no version.
    """
    header, version = find_header(text)
    with in_record(header):
        check_version(version or VERSIONS[0])  # People leave the first line out.
    items: list[Item] = []
    if is_annotated := version == ANNOTATED or (variations and not version):
        text, items = split_annotated(text, header or 1)
    with in_record(None):
        titles, fields = fields_of(deal_lines(text), header)
    played, undone = fields.get("Moves", []), fields.get("Redo", [])
    if not is_annotated:
        items = [*_moves_in(played), Item("redo"), *_moves_in(undone)]
    has_moves = any(item.kind == "move" for item in items)
    if rules is None or (has_moves and fields.keys() & {"Rules", "Fits"}):
        rules = _rules_in(fields.get("Rules", []), fields.get("Fits", []))
    for title in titles:
        refuse_a_lost_field(title, fields, rules)
    with in_record(None):
        skipped = Skipped(titles, _remarks_on_the_deal(text, fields))
        game = Game(dealt(read_deal(fields["Deal"], plain(rules), skipped), rules), rules)
    try:
        play_main_line(game, checked_items(items))
    except RecordError as error:
        if not any("(" in line.text for line in (*played, *undone)):
            raise
        advice = say("if the brackets hold variations, start with the line 'Seasons record 3'")
        raise RecordError(clauses([error.sentence, advice])) from None
    return Record(game, items, titles)


def with_comments(record: Record, text: str) -> Record:
    """Words in braces are kept as comments even where the first line does not say version 3."""
    if record.is_annotated or "{" not in text:
        return record
    with suppress(RecordError):
        items = split_annotated(text, find_header(text)[0] or 1)[1]
        items = [item for item in items if item.kind not in ("(", ")")]
        if _moves_of(items) == _moves_of(record.items):
            return record._replace(items=items)
    # The moves are typed in a way that only older versions allow, so all is about the game.
    braced = (remark for remark in remarks_in(text) if remark.text.startswith("{"))
    comments = [Item("comment", words[1:-1].strip(), number) for number, words in braced]
    return record._replace(items=[*comments, *record.items])


def _moves_of(items: Iterable[Item]) -> list[str]:
    return [item.text for item in items if item.kind == "move"]


def _remarks_on_the_deal(text: str, fields: Fields) -> Iterator[TextLine]:
    """All but those among the moves, which may name any card."""
    deal = fields["Deal"][-1].number
    starts = [fields[label][0].number for label in ("Moves", "Redo") if label in fields]
    end = min((max(start, deal + 1) for start in starts if start >= deal), default=math.inf)
    return takewhile(lambda remark: remark.number < end, remarks_in(text))


def _rules_in(stated: list[TextLine], fits: list[TextLine]) -> Rules:
    rules = Rules()
    if stated:
        with in_record(stated[0].number):
            rules = rules_from("\n".join(line.text for line in stated))
    if fits and rules.fits != "any-suit":
        raise RecordError(on_line(fits[0].number, say("the rules already say what fits")))
    if not fits:
        return rules
    table = _fits_in(fits)
    with in_record(fits[0].number):
        return replace(rules, fits=lambda card, top: card in table.get(top, ()))


def _fits_in(lines: Sequence[TextLine]) -> dict[str, set[str]]:
    """A rule of one's own has a line such as "on 7H: 6C 8C" for each card that takes any."""
    items = (
        (line.number, item) for line in lines for item in items_of(line.text.replace(":", " "))
    )
    table: dict[str, set[str]] = {}
    top = None
    for number, item in items:
        with in_record(number):
            if item.lower() == "on":
                top = Card(next(items, (number, ""))[1])
                if top in table:
                    raise RecordError(say("what goes on {top} is given twice", top=top))
                table[top] = set()
            elif top is None:
                raise RecordError(
                    say("say what {typed} goes on, as in 'on 7H: 6C 6S'", typed=quoted(item))
                )
            else:
                table[top].add(Card(item))
    return table


def _moves_in(lines: Iterable[TextLine]) -> list[Item]:
    return [Item("move", item, line.number) for line in lines for item in items_of(line.text)]
