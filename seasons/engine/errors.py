"""The ways in which Seasons says no. A refused call changes nothing."""


class SeasonsError(ValueError):
    """Something was refused; the message says why."""


class NotationError(SeasonsError):
    """Text that is not a card, a move, a deal or a set of rules."""


class IllegalMoveError(SeasonsError):
    """A well-formed move that the rules do not allow here."""


class RecordError(SeasonsError):
    """A game record or share link that cannot be read or written."""


def quoted(value: object) -> str:
    """Someone's input as it appears in a message: short, on one line, control codes escaped."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a number that long"  # Python refuses to print very long integers.
    text = repr(value[:60] if isinstance(value, str) else value).partition("\n")[0]
    return text if len(text) <= 40 else text[:37] + "..."
