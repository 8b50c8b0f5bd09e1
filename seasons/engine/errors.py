"""The ways in which Seasons says no. A refused call changes nothing."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

from seasons.reading.text import InputError, UnreadableError

Arguments = ParamSpec("Arguments")
Plain = TypeVar("Plain")


class SeasonsError(ValueError):
    """Something was refused; the message says why."""

    @property
    def sentence(self) -> str:
        """The message with its facts, which `str(error)` drops."""
        return self.args[0] if self.args and isinstance(self.args[0], str) else str(self)


class NotationError(SeasonsError):
    """Text that is not a card, a move, a deal or a set of rules."""


class IllegalMoveError(SeasonsError):
    """A well-formed move that the rules do not allow here."""


class RecordError(SeasonsError):
    """A game record or share link that cannot be read or written."""


def read(
    reader: Callable[Arguments, Plain], *given: Arguments.args, **named: Arguments.kwargs
) -> Plain:
    """What one of the readers in `seasons.reading` makes of something that a person gave."""
    try:
        return reader(*given, **named)
    except InputError as error:
        kind = NotationError if isinstance(error, UnreadableError) else SeasonsError
        raise kind(error.sentence) from error.__cause__
