"""Reading a card, a move, a rank or a suit that someone typed."""

import re

from seasons.reading.text import UnreadableError, squeezed
from seasons.words.cards import CARD_NAMES, CardName
from seasons.words.sentences import quoted, say

CARD = re.compile("(?:10|[A2-9TJQK])[CDHS]", re.IGNORECASE | re.ASCII)
MOVE = re.compile(f"draw|redeal|{CARD.pattern}-[F1-9]", CARD.flags)

RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_RANKS = dict(zip(RANK_WORDS.split(), "A23456789TJQK", strict=True)) | {"10": "T"}
_SUIT_WORDS = "clubs?|diamonds?|hearts?|spades?"
_IN_WORDS = re.compile(
    rf"\b(?:the )?({'|'.join(_RANKS)}|[A2-9TJQK])(?:[ _-]of[ _-]| )({_SUIT_WORDS})\b(?! ?:)",
    re.IGNORECASE | re.ASCII,
)
# Unicode's playing cards have a knight between the jack and the queen.
_PICTURES = {
    0x1F0A1 + 16 * row + column: f" {rank}{suit} "
    for row, suit in enumerate("SHDC")
    for column, rank in enumerate("A23456789TJ QK")
    if rank != " "
}


def card_name(text: object) -> CardName:
    """The card's own spelling: "10♥" is "TH"."""
    name = squeezed(text) if isinstance(text, str) else ""
    if not CARD.fullmatch(name) and isinstance(text, str):
        name = squeezed(cards_for_words(text[:100]))
    if not CARD.fullmatch(name):
        raise UnreadableError(
            say(
                "{typed} is not a card: write a rank (A, 2 to 10, J, Q, K) "
                "and a suit (C, D, H, S), as in 7H or '7 of hearts'",
                typed=quoted(text),
            )
        )
    return CardName(name.replace("10", "T"))


def move_name(text: object) -> str:
    """The move's own spelling: "10♥ → f" is "TH-F"."""
    name = squeezed(text) if isinstance(text, str) else ""
    if not MOVE.fullmatch(name):
        raise UnreadableError(
            say(
                "{typed} is not a move: write draw, redeal, or a card and where it goes, "
                "as in 7H-3 (to pile 3) or 7H-F (to its foundation)",
                typed=quoted(text),
            )
        )
    return name.replace("10", "T") if "-" in name else name.lower()


def cards_for_words(text: str) -> str:
    """The text with "QH" for each "queen of hearts", and for each picture of that card."""
    return _IN_WORDS.sub(
        lambda words: rank_letter(words[1]) + words[2][0].upper(), text.translate(_PICTURES)
    )


def count_in_words(text: str) -> int:
    """How many cards `cards_for_words` would find."""
    return len(_IN_WORDS.findall(text)) + sum(map(text.count, map(chr, _PICTURES)))


def rank_letter(text: str) -> str:
    """From "queen", "q", or a card of that rank."""
    name = squeezed(text)
    letter = _RANKS.get(name.lower(), card_name(name)[0] if CARD.fullmatch(name) else name)
    if letter not in _RANKS.values():
        raise UnreadableError(
            say("{typed} is not a rank: write A, 2 to 10, J, Q or K", typed=quoted(text))
        )
    return letter


def suit_letter(text: object) -> str:
    """From "h", "♥" or "hearts"."""
    name = squeezed(text) if isinstance(text, str) else ""
    if not re.fullmatch(f"[CDHS]|{_SUIT_WORDS}", name, re.IGNORECASE | re.ASCII):
        raise UnreadableError(say("{typed} is not a suit: write C, D, H or S", typed=quoted(text)))
    return name[0]


def rank_number(letter: str) -> int:
    """1 for "A", up to 13 for "K"."""
    return list(_RANKS.values()).index(letter) + 1


def suits_from(rank: int) -> list[tuple[CardName, ...]]:
    """Clubs, diamonds, hearts and spades, each in order from this rank, round the corner."""
    suits = (CARD_NAMES[start : start + 13] for start in range(0, 52, 13))
    return [suit[rank - 1 :] + suit[: rank - 1] for suit in suits]
