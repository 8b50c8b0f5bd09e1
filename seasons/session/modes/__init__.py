"""The modes. Each file here has one, which it names as `MODE`; nothing else need know of it."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from seasons.session.modes.play import Play
from seasons.session.session import Actions, Mode, Session


@cache
def all_modes() -> tuple[type[Mode], ...]:
    return tuple(import_module(f"{__name__}.{file.name}").MODE for file in iter_modules(__path__))


def home(session: Session) -> Mode:
    """The mode in which the player's own game is played."""
    kind = next((kind for kind in all_modes() if kind.claims(session.own.game)), Play)
    return kind(session, session.own)


def entries(session: Session) -> Actions:
    return {name: action for kind in all_modes() for name, action in kind.entries(session).items()}
