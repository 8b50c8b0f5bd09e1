"""Bring each language's `.po` file up to date with the code, and make its catalogue from it.

Name a language that has no file yet, such as `it` or `zh_TW`, to start one.
"""

import argparse
import json
import re
from collections.abc import Iterator
from dataclasses import asdict, replace
from gettext import c2py
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po
from babel.numbers import format_percent, get_decimal_symbol, get_group_symbol

from seasons.drawing.art import LETTERS, short_name
from seasons.engine import DECK, RANKS
from seasons.words.cards import rank_name
from seasons.words.catalogue import AGREEMENT, Catalogue
from seasons.words.sentences import say
from tools.messages import ROOT, template

FOLDER = ROOT / "seasons" / "languages"
LETTERS_ENTRY = ("A J Q K", "the letters on the ace, jack, queen and king")
GENDERS_ENTRY = (" ".join("0" * len(RANKS)), "the gender of each rank, from ace to king")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.languages", description=__doc__)
    parser.add_argument("new", nargs="*", type=_locale, help="the code of a new language")
    started = [FOLDER / f"{_code(locale)}.po" for locale in parser.parse_args().new]
    wanted = entries()
    for path in sorted({*FOLDER.glob("*.po"), *started}):
        messages = (
            read(path) if path.exists() else Catalog(path.stem, project="Seasons", fuzzy=False)
        )
        messages.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
        write(messages, path)
        catalogue = FOLDER / f"{path.stem.replace('_', '-')}.json"  # As a browser spells it.
        catalogue.write_text(as_json(messages), "utf-8", newline="\n")
        found = list(faults(messages, wanted))
        print(f"{path.name}: {len(found)} to mend", *found[:10], sep="\n  ")


def _locale(typed: str) -> Locale:
    try:
        return Locale.parse(typed.replace("-", "_"))
    except UnknownLocaleError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _code(locale: Locale) -> str:
    """Such as "it", "zh_TW" or "sr_Latn"."""
    return "_".join(filter(None, [locale.language, locale.territory or locale.script]))


def entries() -> Catalog:
    """Every sentence, and two entries that tell of the language's cards."""
    wanted = template()
    for words, context in (LETTERS_ENTRY, GENDERS_ENTRY):
        wanted.add(words, context=context)
    return wanted


def read(path: Path) -> Catalog:
    with path.open(encoding="utf-8-sig") as file:
        # Babel cannot read what an obsolete entry used to be, which Poedit keeps.
        lines = ["\n" if line.startswith("#~|") else line for line in file]
    return read_po(lines, locale=path.stem, abort_invalid=True)


def write(messages: Catalog, path: Path) -> None:
    for message in messages:
        # gettext's own check of blanks would take `{Place}` and `{place}` for two.
        message.flags &= {"fuzzy"}
    with path.open("wb") as file:
        write_po(file, messages, width=100, include_lineno=False, ignore_obsolete=True)


def faults(messages: Catalog, wanted: Catalog) -> Iterator[str]:
    """Each entry that is missing, stale or unsound."""
    for one in list(wanted)[1:]:
        message = messages.get(_english(one)[0], one.context)
        fault = _fault(message) if message and message.id == one.id else "missing"
        if fault:
            yield f"{fault}: {_english(one)[0]}"
    for message in list(messages)[1:]:
        if not wanted.get(_english(message)[0], message.context):
            yield f"stale: {_english(message)[0]}"


def as_json(messages: Catalog) -> str:
    whole = asdict(catalogue_from(messages))
    return json.dumps(whole, ensure_ascii=False, separators=(",", ":"), sort_keys=True) + "\n"


def catalogue_from(messages: Catalog) -> Catalogue:
    """An entry with a fault is left out, so that sentence stays English."""
    templates = {
        "\x04".join(filter(None, [message.context, _english(message)[0]])): _forms(message)
        for message in list(messages)[1:]
        if not _fault(message)
    }
    [letters], [genders] = (
        templates.pop(f"{context}\x04{words}", [words])
        for words, context in (LETTERS_ENTRY, GENDERS_ENTRY)
    )
    locale, form_for = messages.locale or Locale("en"), c2py(messages.plural_expr)
    pairs = zip(LETTERS_ENTRY[0].split(), letters.split(), strict=True)
    catalogue = Catalogue(
        language=_code(locale).replace("_", "-"),
        templates=templates,
        plurals=[form_for(count) for count in range(200)],
        letters={rank: letter for rank, letter in pairs if letter != rank},
        signs={
            ",": get_group_symbol(locale),
            ".": get_decimal_symbol(locale),
            "%": format_percent(0, locale=locale).removeprefix("0"),
        },
    )
    catalogue = replace(catalogue, cards={card: short_name(card, catalogue) for card in DECK})
    gender_of = {
        spelling: int(gender)
        for card in DECK
        for words in (card.name, rank_name(card.rank), say("{card}", card=card))
        for spelling in (card, catalogue.words(words))
        if (gender := genders.split()[card.rank - 1]) != "0"
    }
    return replace(catalogue, genders=gender_of)


def _fault(message: Message) -> str | None:
    english, forms = _english(message), _forms(message)
    if message.fuzzy or not (forms and all(forms)):
        return "missing"
    if (english[0], message.context) == LETTERS_ENTRY:
        is_drawn = re.fullmatch(" ".join([f"[{LETTERS}]"] * 4), forms[0])
        return None if is_drawn else f"not four of the letters {LETTERS}"
    if (english[0], message.context) == GENDERS_ENTRY:
        return None if re.fullmatch(r"\d( \d){12}", forms[0]) else "not 13 digits"
    wanted = set().union(*map(_blanks, english))
    # "One card" needs no figure, but its translation may.
    optional = {b for b in wanted if b not in _blanks(english[0]) or b[0] == "count"}
    allowed = wanted | {("count", "")} if message.pluralizable else wanted
    for form in forms:
        if "<" in form and "<" not in english[0]:
            return "markup"
        if not wanted - (optional if message.pluralizable else set()) <= _blanks(form) <= allowed:
            return "other blanks"
        agreeing = {name for name, _ in AGREEMENT.findall(form)}
        if not agreeing <= {name for name, _ in wanted} or "|" in AGREEMENT.sub("", form):
            return "a faulty agreement"
    return None


def _blanks(words: str) -> set[tuple[str, str]]:
    """Each one's name and style. One that cannot be read equals no other."""
    try:
        parts = list(Formatter().parse(words))
    except ValueError:
        return {("", words)}
    return {
        (name.lower(), f"{style}{conversion or ''}")
        for _, name, style, conversion in parts
        if name is not None
    }


def _english(message: Message) -> list[str]:
    return [message.id] if isinstance(message.id, str) else list(message.id)


def _forms(message: Message) -> list[str]:
    return [message.string] if isinstance(message.string, str) else list(message.string or ())


if __name__ == "__main__":
    main()
