"""The plans for the position on show; and the card map, with what each card to come would do.

Both are made from a `View`, so they hold only what could be counted.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal

from seasons.drawing.places import places
from seasons.engine import SUITS, Card, Position, SeasonsError, View
from seasons.engine.cards import foundation_order
from seasons.session.advisers import dead_end, shown_plan
from seasons.session.pane.state import ListedPlan, MappedCard, Outlook
from seasons.session.scheduler import Job
from seasons.session.session import Session
from seasons.session.stepper import Stepper
from seasons.words.sentences import say, say_count, together

if TYPE_CHECKING:
    from seasons.analysis.explain.hints import Hint


class Plans:
    def __init__(self, session: Session) -> None:
        self._session, self._stepper = session, session.tool(Stepper)
        self.outlook: Outlook | None = None
        """None while the coach is off."""
        self.points: dict[Card, int] = {}
        self._hints: list[Hint] = []
        self._chosen: tuple[int, object] | None = None
        """A plan's index, and the step that choosing it put on show."""

    @property
    def chosen(self) -> int | None:
        is_on_show = self._chosen and self._chosen[1] is self._stepper.step
        return self._chosen[0] if self._chosen and is_on_show else None

    def start(self) -> None:
        """Think about the position on show."""
        session = self._session
        last = self.outlook["chance"] if self.outlook else None
        self.stop()
        self.outlook = Outlook(chance=last, remark=say("Thinking…"), plans=None)
        session.scheduler.start("plans", self._think())

    def stop(self) -> None:
        self.outlook, self.points, self._hints = None, {}, []
        self._session.scheduler.cancel("plans")

    def choose(self, index: int) -> None:
        if not 0 <= index < len(self._hints):
            raise SeasonsError(say("that plan is not on offer now"))
        self._session.scheduler.cancel("asked")
        self._stepper.show("coach", shown_plan(self._hints[index]))
        self._chosen = index, self._stepper.step
        self._session.code = f"seasons.plans(game)[{index}]"

    def _think(self) -> Job:
        # The weights load on first use.
        from seasons.analysis.coach.alternatives import chances_by_card
        from seasons.analysis.coach.coach import Coach
        from seasons.analysis.explain.hints import find_plans

        session, position = self._session, self._session.game.position
        if position.won:
            self.outlook = Outlook(chance=1, remark=say("Won"), plans=[])
            return
        try:
            coach = Coach(position.view(), findings=session.findings)
            self._hints = yield from find_plans(coach)
        except Exception:  # Such as weights that could not be fetched.
            self.outlook = None
            raise
        session.helped.add("hint")
        if not self._hints:
            self.outlook = Outlook(chance=0, remark=dead_end(session).text, plans=[])
            return
        best = self._hints[0]
        self.outlook = Outlook(
            chance=best.win_chance,
            remark=best.prospects or "",
            plans=[_listed(position, hint) for hint in self._hints],
        )
        chances = yield from chances_by_card(coach)
        # They are measured from their own mean, which is what the next card is worth unseen.
        mean = sum(chances.values()) / max(1, len(chances))
        self.points = {card: round(100 * (chance - mean)) for card, chance in chances.items()}


def _listed(start: Position, hint: Hint) -> ListedPlan:
    from seasons.analysis.explain.numbers import percent

    moves, end = [move for move in hint.moves if move.card], start
    for move in moves:
        end = end.after(move)
    return ListedPlan(
        aim=hint.aim,
        chance="" if hint.win_chance is None else percent(hint.win_chance),
        # A space may have been filled from the stock, with a card that must not show yet.
        end={
            p["id"]: [card for card in p["cards"] if card not in start.stock] for p in places(end)
        },
    )


def card_map(view: View, points: Mapping[Card, int]) -> list[list[MappedCard]]:
    """A row for each suit, in the order that its foundation takes the cards."""
    return [
        [_mapped(view, card, points.get(card)) for card in foundation_order(view.base_rank, suit)]
        for suit in SUITS
    ]


def _mapped(view: View, card: Card, points: int | None) -> MappedCard:
    where, number, label = _whereabouts(view, card)
    if points is not None:
        label = together(label, _effect(points))
    return MappedCard(card=card, where=where, number=number, label=label, points=points)


def _whereabouts(
    view: View, card: Card
) -> tuple[Literal["home", "pile", "waste", "stock"], int | None, str]:
    if card in view.foundations[SUITS.index(card.suit)]:
        return "home", None, say("The {card} is home.", card=card)
    for number, pile in enumerate(view.tableau, start=1):
        if card in pile:
            return "pile", number, say("The {card} is in pile {pile}.", card=card, pile=number)
    if card in view.waste:
        above = len(view.waste) - 1 - view.waste.index(card)
        return "waste", above + 1, _in_the_waste(card, above)
    if view.known_stock:
        turn = view.known_stock.index(card) + 1
        return "stock", turn, say("The {card} is card {turn} of the stock.", card=card, turn=turn)
    return "stock", None, say("The {card} is still to come.", card=card)


def _in_the_waste(card: Card, above: int) -> str:
    if not above:
        return say("The {card} is on top of the waste.", card=card)
    return say_count(
        "The {card} is in the waste, under {count} card.",
        "The {card} is in the waste, under {count} cards.",
        above,
        card=card,
    )


def _effect(points: int) -> str:
    if points > 0:
        return say_count(
            "If it came next, the win chance would rise by {count} point.",
            "If it came next, the win chance would rise by {count} points.",
            points,
        )
    if points < 0:
        return say_count(
            "If it came next, the win chance would fall by {count} point.",
            "If it came next, the win chance would fall by {count} points.",
            -points,
        )
    return say("If it came next, the win chance would stay about the same.")
