"""The languages that the boards speak. Each `.json` here is made from the `.po` beside it."""

import json
from importlib.resources import files

from seasons.engine import SeasonsError
from seasons.words.catalogue import ENGLISH, Catalogue
from seasons.words.sentences import quoted


def languages() -> list[str]:
    """Their codes, English first."""
    names = sorted(file.name for file in files(__name__).iterdir())
    return ["en", *(name.removesuffix(".json") for name in names if name.endswith(".json"))]


def catalogue_for(language: object) -> Catalogue:
    """For a code such as "fr", in either case. "fr-CA" means "fr", unless it has a catalogue."""
    asked = str(language).strip().lower().replace("_", "-")
    codes = {code.lower(): code for code in languages()}
    if not (code := codes.get(asked) or codes.get(asked.partition("-")[0])):
        choices = ", ".join(languages())
        raise SeasonsError(f"language cannot be {quoted(language)}: choose one of {choices}")
    if code == "en":
        return ENGLISH
    return Catalogue(**json.loads(files(__name__).joinpath(f"{code}.json").read_bytes()))
