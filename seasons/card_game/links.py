"""A game's link, which holds its code. `lite/friend/link.js` reads it; see docs/records.md."""

from __future__ import annotations

import json
import re
import zlib
from base64 import urlsafe_b64encode
from typing import Any

from seasons.card_game.playing import MOST_MOVES, deal_numbers, play_out
from seasons.card_game.referee import refereeing
from seasons.card_game.rules import ARGUMENTS, CardRules
from seasons.card_game.source import Program
from seasons.engine import SeasonsError

VERSION = 1
LONGEST_LINK, MOST_BYTES = 8_000, 50_000
"""Characters after "#game=", and bytes of the JSON that they unpack to."""
_TRIAL_DEALS = (1, 2, 3)
_QUESTIONS_A_TRIAL = 400_000
"""Before each move, `may_move` is asked about every pair of piles."""


def link_text(rules: CardRules, deal: int | None = None) -> str:
    """What follows "#game=". A game that would play otherwise from its link is refused."""
    program = Program()
    functions = {role: getattr(rules, role) for role in ARGUMENTS}
    try:
        names = {role: program.add(each, role) for role, each in functions.items() if each}
    except RecursionError:
        raise SeasonsError("a link cannot hold a list or a dictionary that holds itself") from None
    contents = {
        "name": rules.name,
        "layout": rules.layout,
        "faceDown": rules.face_down,
        "deal": None if deal is None else str(deal_numbers([deal])[0]),
        "functions": names,
        "code": program.text(),
    }
    text = packed(contents)
    _compare(rules, contents)
    return text


def packed(contents: dict[str, Any]) -> str:
    data = json.dumps(contents, ensure_ascii=False, separators=(",", ":")).encode()
    letters = urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    # Chat programs and Markdown take these for punctuation.
    text = f"{VERSION}." + re.sub("_|-$", lambda mark: f"%{ord(mark[0]):02X}", letters)
    if len(data) > MOST_BYTES or len(text) > LONGEST_LINK:
        raise SeasonsError(
            f"this game is too long for a link, which holds {MOST_BYTES:,} bytes packed into "
            f"{LONGEST_LINK:,} characters: it has {len(data):,} bytes, and needs {len(text):,}"
        )
    return text


def rules_in(contents: dict[str, Any]) -> CardRules:
    """This runs the link's code. Call it only in the sandbox, or for a game that is one's own."""
    names: dict[str, Any] = {"__name__": "game"}
    exec(compile(contents["code"], "<game>", "exec"), names)
    functions = {role: names[name] for role, name in contents["functions"].items()}
    return CardRules(
        contents["name"], contents["layout"], face_down=contents["faceDown"], **functions
    )


def _compare(rules: CardRules, contents: dict[str, Any]) -> None:
    most_moves = min(MOST_MOVES, _QUESTIONS_A_TRIAL // len(rules.piles) ** 2)

    def trial(game: CardRules) -> object:
        with refereeing(game) as referee:
            return [play_out(referee, number, None, most_moves) for number in _TRIAL_DEALS]

    expected = trial(rules)
    advice = "Let its functions depend only on the table, and on values that stay the same"
    try:
        is_the_same = trial(rules_in(contents)) == expected
    except Exception as error:
        raise SeasonsError(f"this game would fail in a link ({error}). {advice}") from error
    if not is_the_same:
        raise SeasonsError(f"this game would play differently in a link. {advice}")
