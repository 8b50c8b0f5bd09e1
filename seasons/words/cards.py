"""Cards, ranks and sets of cards in words."""

from functools import cache, lru_cache

from seasons.words.sentences import all_of, one_of, say, say_count


class CardName(str):
    """A card's name, which a sentence writes as its reader's language does. It is no `Card`."""

    __slots__ = ()


_RANKS = "A23456789TJQK"
_SUITS_OF = {"red": "DH", "black": "CS"}
_MOST_PARTS = 8

CARD_NAMES = tuple(CardName(rank + suit) for suit in "CDHS" for rank in _RANKS)
SUIT_NAMES = {"C": say("clubs"), "D": say("diamonds"), "H": say("hearts"), "S": say("spades")}
RANK_NAMES = {1: say("ace"), 11: say("jack"), 12: say("queen"), 13: say("king")}

# Each phrase is whole, since in other languages its words depend on the rank's gender.
_ANY_COLOUR = {"red": say("any red card"), "black": say("any black card")}
_ANY_SUIT = {
    "C": say("any club"),
    "D": say("any diamond"),
    "H": say("any heart"),
    "S": say("any spade"),
}
_ANY_RANK = {1: say("any ace"), 11: say("any jack"), 12: say("any queen"), 13: say("any king")}
_RED = {1: say("a red ace"), 11: say("a red jack"), 12: say("a red queen"), 13: say("a red king")}
_BLACK = {
    1: say("a black ace"),
    11: say("a black jack"),
    12: say("a black queen"),
    13: say("a black king"),
}


def rank_name(rank: int) -> str:
    return RANK_NAMES.get(rank, str(rank))


@cache
def a_rank(rank: int) -> str:
    """The rank with its article: "an 8", "a king"."""
    named = {1: say("an ace"), 11: say("a jack"), 12: say("a queen"), 13: say("a king")}
    if rank in named:
        return named[rank]
    return say("an 8") if rank == 8 else say("a {number}", number=rank)


@cache
def a_coloured_rank(colour: str, rank: int) -> str:
    """Such as "a red 6"."""
    if colour == "red":
        return _RED.get(rank) or say("a red {number}", number=rank)
    return _BLACK.get(rank) or say("a black {number}", number=rank)


@lru_cache(maxsize=256)
def what_goes_on(top: str, cards: frozenset[str]) -> str:
    """Such as "7H takes any 6 or 8S"."""
    if not cards:
        return say("{top} takes no card", top=top)
    if len(cards) == 51:
        return say("{top} takes any card", top=top)
    if len(parts := _parts(cards, top)) <= _MOST_PARTS:
        return say("{top} takes {cards}", top=top, cards=one_of(parts))
    if len(parts := _parts(frozenset(CARD_NAMES) - cards - {top}, top)) <= _MOST_PARTS:
        return say("{top} takes all but {cards}", top=top, cards=all_of(parts))
    return say_count(
        "{top} takes only the {count} card that the rules show",
        "{top} takes only the {count} cards that the rules show",
        len(cards),
        top=top,
    )


def _parts(cards: frozenset[str], top: str) -> list[str]:
    parts, left = [], set(cards)
    for name, group in _groups().items():
        if group - {top} <= cards and len(group & left) > 1:
            parts.append(name)
            left -= group
    return parts + sorted(left, key=CARD_NAMES.index)


@cache
def _groups() -> dict[str, set[str]]:
    """The larger groups come first, so that the words are few."""
    groups: dict[str, set[str]] = {}
    for colour, name in _ANY_COLOUR.items():
        groups[name] = _cards(_RANKS, _SUITS_OF[colour])
    for suit, name in _ANY_SUIT.items():
        groups[name] = _cards(_RANKS, suit)
    for rank, letter in enumerate(_RANKS, start=1):
        groups[_ANY_RANK.get(rank) or say("any {number}", number=rank)] = _cards(letter, "CDHS")
    for rank, letter in enumerate(_RANKS, start=1):
        for colour, suits in _SUITS_OF.items():
            groups[a_coloured_rank(colour, rank)] = _cards(letter, suits)
    return groups


def _cards(ranks: str, suits: str) -> set[str]:
    return {rank + suit for rank in ranks for suit in suits}
