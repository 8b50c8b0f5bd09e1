"""The analysis board's part of the table's state. `static/analysis/types.js` has the same types."""

from typing import Literal, NotRequired, TypedDict

from seasons.engine import Card, Move

Tab = Literal["cards", "plans", "moves", "review", "python"]


class MappedCard(TypedDict):
    card: Card
    where: Literal["home", "pile", "waste", "stock"]
    number: int | None
    """Its pile; its depth in the waste, 1 being the top; or its turn to come, if that is known."""
    label: str
    points: int | None
    """What it would add to the win chance if it came next."""


class ListedPlan(TypedDict):
    aim: str
    chance: str
    """Empty if the rules have no calibration."""
    end: dict[str, list[Card]]
    """The cards of each place, just before the next one is turned."""


class Outlook(TypedDict):
    chance: float | None
    """None if the rules have no calibration. While the coach thinks, it is the one before."""
    remark: str
    plans: list[ListedPlan] | None
    """None while the coach thinks."""


class ListedMove(TypedDict):
    node: int
    move: Move
    onto: Card | None
    turned: list[Card]
    mark: Literal["", "mistake", "blunder", "good-luck", "bad-luck"]


class MoveRow(TypedDict):
    """A turn, or as much of one as comes before a comment, a variation or a mark."""

    level: int
    number: int
    """Of its first move, as a review counts them."""
    startsVariation: bool
    givenBy: str
    """In words, if the player did not choose these moves."""
    moves: list[ListedMove]
    comment: str


class MoveList(TypedDict):
    edition: str
    """The rows are the same for as long as this is."""
    rows: list[MoveRow]
    root: int
    opening: str
    """The comment on the whole game."""
    current: int
    place: int
    """The node at which the player's game stands."""
    comment: str
    """Of the current node."""
    inVariation: bool


class Score(TypedDict):
    name: str
    home: int
    text: str


class CoachsGame(TypedDict):
    scores: list[Score]
    verdict: str
    done: bool


class Piece(TypedDict):
    text: str
    card: Card | None
    changed: bool


class Inspected(TypedDict):
    expression: str
    pieces: list[Piece]
    changed: bool


class RuleAsked(TypedDict):
    code: str
    """The call that allowed or refused the last move."""
    page: str
    """A whole page that steps through it, once that has been asked for."""


class Inspection(TypedDict):
    lastAction: str
    strategy: list[Inspected]
    """What a strategy that is being watched answered, and what the coach would."""
    definition: str
    """The line of code that the values' expressions build on."""
    values: list[Inspected]
    spoiled: bool
    rule: NotRequired[RuleAsked | None]


class Analysis(TypedDict):
    tab: Tab
    tabs: dict[Tab, str]
    analysing: bool
    """Whether the table shows a copy. If not, moves are made in the player's own game."""
    cardMap: list[list[MappedCard]]
    outlook: Outlook | None
    """None while the coach is off."""
    chosenPlan: int | None
    """The index of the one that is on show."""
    moves: MoveList | None
    """Like the two below, it is sent only while its tab is open."""
    coachsGame: CoachsGame | None
    inspection: Inspection | None
