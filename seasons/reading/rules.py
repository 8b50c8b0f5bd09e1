"""Rules as text: a game's name, then any changes, such as "piles=6" or "no moving back"."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from seasons.reading.text import InputError, UnreadableError, lines_of, words_of
from seasons.words.sentences import one_of, quoted, say

RuleValues = Mapping[str, Any]
"""The value of each field of the engine's `Rules`."""

MAX_CHARACTERS = 10_000

_FITS_AS_TYPED = re.compile(r"\b(any|same|alternat(?:e|ing))[ _-]{0,3}(suit|colou?r)s?\b")
_NUMBERING = re.compile(r"^[0-9]{1,2}[.)] ")
_DRAW_TOO_MANY = re.compile(r"\bdraw[ -]{1,3}([06-9]|[0-9]{2,9})\b")
_SETTING = re.compile(r"(?<![a-z])(move[ _-]?back|[a-z][a-z_]{0,30}) ?[=:] ?(\S+)")

VALUES: dict[str, object] = {
    **dict.fromkeys(["true", "yes", "on", "allowed"], True),
    **dict.fromkeys(["false", "no", "off", "without", "never"], False),
    **dict(zip("zero one two three four five six seven eight".split(), range(9), strict=True)),  # noqa: SIM905
}
FILLER = re.compile(
    r"\b(?:a|allowed|and|build(?:ing|s)?|but|cards?|down|game|house|in|is|mode|my|of|only|play(?:ed)?"
    r"|please|plus|puzzle|rules?|solitaire|the|this|us(?:e|ing)|variant|version|with)\b"
)
"""Words that may stand beside a rule and add nothing to it."""

_NUMBER = "[0-9]{1,9}|zero|one|two|three|four|five|six|seven|eight"
_FEW = "[1-5]|one|two|three|four|five"
_NO = "no|without|never"
_SWITCH = "true|yes|on|allowed|false|no|off|never"
_IS = r"\W{0,4}"
_FITS = "(?:any|same|alternate)-(?:suit|colour)s?"
_WRAP = r"wrap(?:ping|s)?(?:\W?around)?|kings? on (?:an )?aces?"
_BACK = r"mov(?:e|es|ing)[ _-]?back"
_REDEALS = "re-?deals?"
# In each pattern, the one group that takes part holds the field's value.
_PHRASES = {
    "piles": rf"({_NUMBER})[ -](?:piles?|columns?)|(?:piles|columns){_IS}({_NUMBER})",
    "build": rf"({_NO}) build(?:ing)?|build(?:ing)?{_IS}({_SWITCH})",
    "wrap": rf"({_NO})[ -](?:{_WRAP})|(?:{_WRAP}){_IS}({_SWITCH})",
    "move_back": rf"({_NO}) {_BACK}|{_BACK}{_IS}({_SWITCH})",
    "refill": rf"({_NO}) refills?|(?:refill(?:s|ed)?|spaces (?:are )?(?:re)?filled){_IS}"
    r"(?:from (?:the )?)?(waste|stock|none|no|off)",
    "redeals": rf"({_NUMBER}|{_NO}|unlimited) {_REDEALS}"
    rf"|{_REDEALS}{_IS}({_NUMBER}|{_SWITCH}|none|unlimited)",
    "passes": rf"({_NUMBER}) pass(?:es)?|passes{_IS}({_NUMBER})",
    "fits": rf"(?:fits{_IS})?({_FITS})",
    "draw": rf"draw(?:ing)?{_IS}({_FEW})(?: cards?)?(?: at a time)?|({_FEW})[ -]card draw"
    rf"|(?:turn )?({_FEW}) (?:cards )?at a time|^turn ({_FEW})$",
}
_ANY_PHRASE = "|".join(rf"\b(?P<{field}>{words})\b" for field, words in _PHRASES.items())


class PlainRules(NamedTuple):
    """The rules that were chosen, and those of every game that has a name, the usual one first."""

    fields: RuleValues
    games: Mapping[str, RuleValues]

    def nearest_game(self) -> str:
        """The name of the game that they differ from least."""
        return min(self.games, key=lambda name: len(self._changes_from(name)))

    def as_text(self) -> str:
        name = self.nearest_game()
        return " ".join([name, *self._changes_from(name)])

    def are_a_kind_of(self, name: str) -> bool:
        special = self.games[name].items() - _usual(self.games).items()
        return self.nearest_game() == name or special <= self.fields.items()

    def unusual_games(self) -> list[str]:
        return [name for name, fields in self.games.items() if fields != _usual(self.games)]

    def _changes_from(self, name: str) -> list[str]:
        changed = (item for item in self.fields.items() if item[1] != self.games[name][item[0]])
        return [f"{field}={value}".lower() for field, value in changed]


def _usual(games: Mapping[str, RuleValues]) -> RuleValues:
    return next(iter(games.values()))


def read_rules(typed: object, games: Mapping[str, RuleValues]) -> RuleValues:
    """One of the games, with new values for some fields. Changes alone apply to the first game."""
    if callable(typed):
        raise UnreadableError("a function is not rules yet: give Rules(fits=your_function)")
    if not isinstance(typed, str):
        raise _unknown_game(typed, games)
    if len(typed) > MAX_CHARACTERS:
        raise UnreadableError(
            say("rules cannot be over {limit:,} characters long", limit=MAX_CHARACTERS)
        )
    lines = (_NUMBERING.sub("", line.text) for line in lines_of(typed))
    text = fits_name(" ".join(word for line in lines for word in words_of(line)))
    text = _DRAW_TOO_MANY.sub(r"draw=\1", text)
    settings = [_setting(key, word, _usual(games)) for key, word in _SETTING.findall(text)]
    text = _SETTING.sub(",", text)
    settings += [(phrase.field, phrase.value) for phrase in phrases_in(text)]
    game = _named(without_phrases(text).replace(",", " "), games, bool(settings))
    changes: dict[str, Any] = {}
    for field, value in settings:
        if changes.setdefault(field, value) != value:
            raise UnreadableError(say("{field} is given twice, with different values", field=field))
    return {**games[game], **changes}


def fits_name(text: str) -> str:
    """In lower case, with each building rule's own spelling: "Same Color" is "same-colour"."""

    def spelt(words: re.Match[str]) -> str:
        kind = "suit" if words[2] == "suit" else "colour"
        return f"alternate-{kind}s" if words[1].startswith("alt") else f"{words[1]}-{kind}"

    return _FITS_AS_TYPED.sub(spelt, text[:MAX_CHARACTERS].strip().lower())


def _named(name: str, games: Collection[str], has_changes: bool) -> str:
    """From the words that are no change to the rules."""
    spellings = {known.replace("-", ""): known for known in games}
    if has_changes:
        spellings[""] = next(iter(games))
    for words in (name, FILLER.sub("", name)):
        if (letters := re.sub(r"[\W_]", "", words)) in spellings:
            return spellings[letters]
    if has_changes:
        raise UnreadableError(
            say(
                "there is no game or rule called {typed}: choose {names}, "
                "with any changes as in 'piles=6 move_back=no'",
                typed=quoted(" ".join(name.split())),
                names=", ".join(games),
            )
        )
    raise _unknown_game(name.strip(), games)


def _unknown_game(name: object, games: Collection[str]) -> UnreadableError:
    return UnreadableError(
        say(
            "there is no game called {typed}: choose {names}",
            typed=quoted(name),
            names=", ".join(games),
        )
    )


def _setting(key: str, word: str, fields: Collection[str]) -> tuple[str, object]:
    field = "move_back" if re.fullmatch("move.?back", key) else key
    if field not in fields:
        raise UnreadableError(
            say(
                "there is no rule called {typed}: choose {names}",
                typed=quoted(key),
                names=", ".join(fields),
            )
        )
    return field, value_of(field, word)


class Phrase(NamedTuple):
    field: str
    """Of `Rules`."""
    value: object
    """It may be one that the field cannot have."""
    words: str


def phrases_in(text: str) -> Iterator[Phrase]:
    """The text must have been through `fits_name`."""
    for found in re.finditer(_ANY_PHRASE, text):
        field, word = str(found.lastgroup), [group for group in found.groups() if group][-1]
        value = value_of(field, word)
        if field == "passes" and isinstance(value, int):
            field, value = "redeals", value - 1
        elif field == "redeals" and (value is False or word == "none"):
            value = 0
        yield Phrase(field, value, found[0])


def without_phrases(text: str, mark: str = " ") -> str:
    return re.sub(_ANY_PHRASE, mark, text)


def value_of(field: str, word: str) -> object:
    if re.fullmatch("[0-9]{1,9}", word):
        return int(word)
    if field == "refill" and (word == "none" or VALUES.get(word) is False):
        return None
    return VALUES.get(word, word)


def checked_value(field: str, value: Any, choices: Sequence[object]) -> object:
    """One of the choices, in their own type: a NumPy integer becomes an `int`, and 1 is no True."""
    if isinstance(choices, range):
        low, high = choices[0], choices[-1]
        if hasattr(value, "__index__") and not isinstance(value, bool) and low <= value <= high:
            return int(value)
        allowed: str = say("a whole number from {low} to {high:,}", low=low, high=high)
    else:
        for choice in choices:
            if isinstance(value, type(choice)) and value == choice:
                return choice
        allowed = one_of([repr(choice) for choice in choices])
    raise InputError(
        say(
            "{field} cannot be {value}: choose {choices}",
            field=field,
            value=quoted(value),
            choices=allowed,
        )
    )


def named_fits(value: object, names: Sequence[str]) -> str:
    if isinstance(value, str) and (name := fits_name(value)) in names:
        return name
    raise InputError(
        say(
            "{field} cannot be {value}: choose {names}, or a function of two cards",
            field="fits",
            value=quoted(value),
            names=", ".join(names),
        )
    )
