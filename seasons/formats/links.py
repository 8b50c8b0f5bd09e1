"""The record in a compact form that fits in a URL: version.rules.deal.moves.redo.check

Version 3 has one more part, its comments, before the check.
"""

import re
from base64 import b64decode, urlsafe_b64encode
from binascii import crc32
from collections.abc import Iterable, Iterator
from contextlib import suppress
from string import ascii_letters, whitespace

from seasons.engine import (
    DECK,
    DRAW,
    REDEAL,
    Card,
    Game,
    Move,
    Position,
    RecordError,
    Rules,
    SeasonsError,
)
from seasons.engine.deals import Deal
from seasons.engine.rules import rules_from
from seasons.formats.movetext import Item, checked_items, play_main_line
from seasons.formats.record_text import ANNOTATED, Record, check_version
from seasons.formats.records import whole_record
from seasons.formats.tree import Tree, tree_of
from seasons.reading.deals import MAX_CHARACTERS
from seasons.reading.positions import foundations_without
from seasons.words.sentences import quoted, say

LONGEST_TO_SHARE = 8_000
"""A longer link still opens, but mail and chat programs are likely to cut it short."""

_LETTERS = dict(zip(DECK, ascii_letters, strict=True))
_CARDS = dict(zip(ascii_letters, DECK, strict=True))
_TURNS = {"-": DRAW, "_": REDEAL}
_SIGNS = {"(": "1", ")": "2", "comment": "3", "redo": "."}
_AROUND = "\"'`()<>[]*‘’“”„«»‹›" + whitespace + "\u00a0\ufeff\u200b"
"""What a link may stand in, in a message."""
_POSITION = re.compile("([0-9]{1,2})-([0-9]{1,7})((?:-[a-zA-Z]{0,52}){3,10})")
_MOVE = re.compile("[a-zA-Z][0-8]|.", re.DOTALL)


def to_link(game: Game | Tree) -> str:
    """The game in letters, digits and `.-_~`, none of which a URL needs to escape."""
    record = whole_record(game)
    main, items = record.game, record.items
    parts = [record.version, rules_code(main.rules), deal_code(main)]
    if record.is_annotated:
        codes = "".join(_SIGNS.get(kind) or _code(Move(text)) for kind, text, _ in items)
        played, _, undone = codes.partition(_SIGNS["redo"])
        comments = (_comment_code(text) for kind, text, _ in items if kind == "comment")
        parts += [played, undone, "~".join(comments)]
    else:
        parts += ["".join(map(_code, moves)) for moves in (main.moves, main.redo_moves)]
    body = ".".join(parts)
    return f"{body}.{_check(body)}"


def link_to_share(game: Game | Tree) -> str | None:
    """None if the link would be too long to send, so that the record is the thing to offer."""
    link = to_link(game)
    return link if len(link) <= LONGEST_TO_SHARE else None


def from_link(link: str) -> Game:
    """The main line."""
    return tree_from_link(link).game


def tree_from_link(link: str) -> Tree:
    """The tree in what follows `#game=` in an address."""
    if len(link) > MAX_CHARACTERS:
        raise RecordError(
            say("too large for a link: the limit is {limit:,} characters", limit=MAX_CHARACTERS)
        )
    link = link.lstrip(_AROUND).rstrip(_AROUND + ".,;!?").replace("%7E", "~").replace("%7e", "~")
    parts = link.split(".")
    if not re.fullmatch("[0-9]+", parts[0]) or len(parts) == 1:
        raise RecordError(say("{typed} is not a link to a game", typed=quoted(link)))
    check_version(parts[0])
    annotated = parts[0] == ANNOTATED
    if len(parts) != (7 if annotated else 6) or parts[-1] != _check(link.rpartition(".")[0]):
        raise RecordError(say("this link was cut short or changed on its way; ask for it again"))
    rules, deal, played, undone = parts[1:5]
    try:
        items = [*_moves_in(played), Item("redo"), *_moves_in(undone)]
        game = game_from_codes(rules, deal)
        items = checked_items(_with_signs_read(items, parts[5]) if annotated else items)
        play_main_line(game, items)
        return tree_of(Record(game, items))
    except SeasonsError as error:
        raise RecordError(say("in this link, {problem}", problem=error.sentence)) from None


def game_from_codes(rules_part: str, deal_part: str) -> Game:
    name, *changes = rules_part.split("~")
    rules = rules_from(" ".join([name, *(change.replace("-", "=", 1) for change in changes)]))
    return Game(_deal_in(deal_part, rules), rules)


def rules_code(rules: Rules) -> str:
    return str(rules).replace(" ", "~").replace("=", "-")


def deal_code(game: Game) -> str:
    """What a game started from, in a few characters that never change."""
    deal = game.deal
    if not isinstance(deal, Position):
        return str(deal) if isinstance(deal, int) else _letters(deal)
    piles = map(_letters, (deal.stock, deal.waste, *deal.tableau))
    return "-".join([str(deal.base_rank), str(deal.redeals_left), *piles])


def _letters(cards: tuple[Card, ...]) -> str:
    return "".join(_LETTERS[card] for card in cards)


def _deal_in(code: str, rules: Rules) -> Deal:
    if not (parts := _POSITION.fullmatch(code)):
        return code if code.isdigit() else [_CARDS.get(letter, letter) for letter in code]
    piles = [tuple(_CARDS[letter] for letter in pile) for pile in parts[3].split("-")[1:]]
    base_rank, (stock, waste, *tableau) = int(parts[1]), piles
    home = foundations_without({card for pile in piles for card in pile}, base_rank)
    foundations = tuple(tuple(map(Card, pile)) for pile in home)
    return Position(rules, base_rank, tuple(tableau), foundations, waste, int(parts[2]), stock)


def _code(move: Move) -> str:
    if move.card is None:
        return "-" if move == DRAW else "_"
    return f"{_LETTERS[move.card]}{move.pile or 0}"


def _moves_in(codes: str) -> list[Item]:
    return [Item("move", _move(code)) for code in _MOVE.findall(codes)]


def _move(code: str) -> str:
    if len(code) == 1:
        return _TURNS.get(code, code)
    return f"{_CARDS[code[0]]}-{code[1].replace('0', 'F')}"


def _with_signs_read(items: Iterable[Item], comments_part: str) -> Iterator[Item]:
    """A digit that follows no card is a bracket, or stands for the next comment."""
    comments = iter(comments_part.split("~"))
    for item in items:
        if item.text == _SIGNS["comment"]:
            yield Item("comment", _comment_in(next(comments, "")))
        elif item.text == _SIGNS["("]:
            yield Item("(")
        elif item.text == _SIGNS[")"]:
            yield Item(")")
        else:
            yield item
    if any(comments):
        raise RecordError(say("a comment is damaged"))


def _comment_code(comment: str) -> str:
    return urlsafe_b64encode(comment.encode(errors="surrogatepass")).decode().rstrip("=")


def _comment_in(code: str) -> str:
    with suppress(ValueError):
        padded = code + "=" * (-len(code) % 4)
        if data := b64decode(padded, altchars="-_", validate=True):
            return data.decode(errors="surrogatepass")
    raise RecordError(say("a comment is damaged"))


def _check(body: str) -> str:
    """Without this, a link that a chat program cut short would open as a shorter game."""
    return f"{crc32(body.encode(errors='replace')) & 0xFFFF:04x}"
