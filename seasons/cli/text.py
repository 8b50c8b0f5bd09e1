"""Text for a terminal."""

import os
import re
import sys

_RED_CARD = re.compile(r"\b[A2-9TJQK][DH]\b")


def one_line(text: str) -> str:
    """Text that cannot move the cursor or command the terminal, whoever wrote it."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def coloured(text: str) -> str:
    """Diamonds and hearts in red, where the terminal is known to show colour."""
    capable = os.environ.get("TERM", "dumb") != "dumb" or "WT_SESSION" in os.environ
    if not capable or not sys.stdout.isatty() or os.environ.get("NO_COLOR"):
        return text
    return _RED_CARD.sub("\x1b[31m\\g<0>\x1b[0m", text)
