"""The messages between a board and the presenter: intents in, and one state of the table out.

`static/types.js` has the same types for JavaScript, and a test holds the two together.
"""

from typing import Literal, Required, TypedDict, TypeGuard, cast, get_type_hints

from seasons.drawing.places import Place
from seasons.engine import Card, Move, Rules, SeasonsError
from seasons.session.pane.state import Analysis
from seasons.words.sentences import quoted, say

Help = Literal["hint", "undo", "peek"]
Giver = Literal["hint", "solution", "finish", "link"]
"""Where a move came from that the player did not choose."""
Tone = Literal["plain", "refusal", "hint", "peek", "warning", "stuck", "win"]
Grade = Literal["good", "fair", "poor"]
Speed = Literal["slow", "medium", "fast"]


class Intent(TypedDict, total=False):
    type: Required[str]
    id: str | None
    """It comes back as the state's `ack`."""
    revision: int
    """The one that it was made on. It is dropped if the position has changed since."""
    card: str
    to: str
    """The id of a place, or the direction of a step."""
    move: int
    """A point in the game, as the number of moves before it."""
    node: int
    """The id of a move in the game's tree."""
    index: int
    """Of a plan; or a base rank."""
    level: int
    """Of a round of Practice, from 0."""
    tab: str
    on: bool
    deal: str | int | None
    rules: str | Rules
    winnable: bool
    grade: str
    """Of the deals that are wanted from now on."""
    text: str
    warn: bool
    speed: str
    kept: str
    """What a mode asked its host to keep."""


class Control(TypedDict):
    type: str
    """Of the intent that it sends."""
    label: str
    enabled: bool
    peeks: bool


class Offer(TypedDict):
    type: str
    label: str
    enabled: bool
    slot: int
    """Its place in the bar, from 0 to 4."""
    span: int


class Options(TypedDict):
    warn: bool
    """Whether the coach warns of a blunder."""
    speed: Speed
    """Of auto-play."""


class Message(TypedDict):
    text: str
    tone: Tone


class ShownStep(TypedDict):
    move: Move
    card: Card | None
    source: str
    target: str
    heading: str
    """What must be known before the step is read, such as that the line peeks; mostly nothing."""
    principle: str
    """The title of the one in How to win that the step follows, if any."""
    why: list[str]
    """What is one press away: the plan's aim, the comparison, and the chance."""
    canOpen: bool
    """Whether it can be taken move by move."""


class ShownPrinciple(TypedDict):
    title: str
    worth: str
    text: str
    picture: str


class Rating(TypedDict):
    target: str
    badge: str
    """The win chance; or the grade, if the rules have no calibration."""
    grade: Grade
    heading: str
    text: str
    spoken: str


class RatedCard(TypedDict):
    card: Card
    places: list[Rating]
    poorest: str
    """The id of the worst of them."""
    remark: str


class ShownMistake(TypedDict):
    move: int
    """How many moves came before it."""
    text: str
    habit: str
    """A name that never changes, from `review.habits`."""
    habitLabel: str


class ShownReview(TypedDict):
    progress: float
    done: bool
    accuracy: int | None
    """Out of 100. None until every move is judged, and wherever a review has none."""
    habit: str
    """The one that cost most, as a sentence; or empty."""
    story: list[str]
    chart: str
    mistakes: list[ShownMistake]
    luck: list[str]
    caveats: list[str]


class Scene(TypedDict):
    """The part of the state that the mode decides."""

    baseRank: str
    """In words."""
    baseIndex: str
    """As a card shows it."""
    columns: int
    longestAtStart: int
    """The cards in the longest pile that the game began with. The table leaves room for them."""
    places: list[Place]
    targets: dict[Card, list[str]]
    canRedeal: bool
    stuck: bool
    playing: bool
    """Whether auto-play is running."""
    thinking: bool
    hint: ShownStep | None
    principle: ShownPrinciple | None
    """The step's, once it has been asked for."""
    canRate: bool
    ratings: RatedCard | None
    analysis: Analysis | None
    """None while the analysis board is closed."""
    review: ShownReview | None
    """Sent only while its tab is open."""


class TableState(Scene):
    revision: int
    """Goes up whenever the position changes."""
    round: int
    """Goes up whenever another game takes the table."""
    ack: str | None
    """The id of the last intent that had one."""
    accepted: bool
    """False if the last intent was refused or stale."""
    mode: str
    details: dict[str, object]
    """Whatever else the mode has to tell its host."""
    title: str
    rules: str
    deal: str | None
    """As text, since it may be too long for a JSON number."""
    moves: int
    redoMoves: int
    won: bool
    trial: bool
    """Whether the places show something else than the player's game, which the above are of."""
    helped: list[Help]
    options: Options
    notice: Message
    mentioned: list[Card]
    """The cards that the notice speaks of."""
    offers: list[Offer]
    closable: bool
    controls: dict[str, Control]
    spoken: str
    """The last move in words."""


def is_intent(message: object) -> TypeGuard[Intent]:
    return isinstance(message, dict) and isinstance(message.get("type"), str)


def checked(intent: Intent) -> Intent:
    """It comes from a browser, so a field may be of another type, or missing when it is wanted."""
    fields = _CheckedIntent({name: value for name, value in intent.items() if value is not None})
    for name, value in fields.items():
        kind = _FIELD_TYPES.get(name)
        if kind and not (isinstance(value, kind) and isinstance(value, bool) == (kind is bool)):
            raise _bad_field(name, value)
    return cast(Intent, fields)


_FIELD_TYPES = get_type_hints(Intent)


class _CheckedIntent(dict[str, object]):
    def __missing__(self, name: str) -> object:
        raise _bad_field(name, None)


def _bad_field(name: str, value: object) -> SeasonsError:
    return SeasonsError(say("the board sent {value} as the {name}", value=quoted(value), name=name))
