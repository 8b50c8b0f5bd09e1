"""The position as Python values, each beside the expression that gives it."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from seasons.engine import Card, Move, Position, View
from seasons.engine.runs import run_moves
from seasons.session.pane.state import Inspected, Inspection, Piece, RuleAsked
from seasons.session.scheduler import Job
from seasons.session.session import Session
from seasons.session.stepper import Stepper

_SHARED = ("tableau", "waste", "legal_moves()", "foundations", "base_rank", "stock_size")
_MOST_LISTED_MOVES = 40
"""A strategy may answer with a whole game."""


class _TriedMove(NamedTuple):
    """What the engine was asked about a move. A view answers as its position does."""

    view: View
    move: Move

    @property
    def call(self) -> tuple[Any, ...]:
        """A function, and its arguments."""
        card, number = self.move.card, self.move.pile
        if card and number and any(card in pile[:-1] for pile in self.view.tableau):
            return run_moves, self.view, card, number
        return self.view.refusal, self.move

    @property
    def code(self) -> str:
        if self.call[0] is run_moves:
            return f'run_moves(view, Card("{self.move.card}"), {self.move.pile})'
        return f'view.refusal("{self.move}")'


class Inspector:
    def __init__(self, session: Session) -> None:
        self._session, self._stepper = session, session.tool(Stepper)
        self._spoiled_in: int | None = None
        """A round, so that a new deal is not spoilt unasked."""
        self._asked_about: View | None = None
        self.coachs_moves: tuple[Move, ...] | None = None
        """For the view that the strategy on show was given."""
        self.page_for_call: Callable[..., str] | None = None
        """A notebook's board gives this, since the play page has no recorder of calls."""
        self._rule: tuple[_TriedMove, str] | None = None

    @property
    def is_spoiled(self) -> bool:
        return self._spoiled_in == self._session.round

    def spoil(self, is_on: bool) -> None:
        self._spoiled_in = self._session.round if is_on else None
        if is_on:
            self._session.helped.add("peek")

    @property
    def shows_rule(self) -> bool:
        return self._rule is not None

    def show_rule(self, is_on: bool) -> None:
        question, page_for = self._last_tried(), self.page_for_call
        self._rule = None
        if is_on and question and page_for:
            self._rule = question, page_for(question.code, *question.call)

    def keep_up(self) -> None:
        """Ask the coach what a strategy that is being watched has just been asked."""
        if asked := self._strategys_question():
            view = self._session.game.positions[asked[0]].view()
            if view != self._asked_about:
                self._asked_about, self.coachs_moves = view, None
                self._session.scheduler.start("inspection", self._ask_coach(view))

    def state(self) -> Inspection:
        session, game = self._session, self._session.game
        count, source, strategy = len(game.moves), "board.game.position", []
        if asked := self._strategys_question():
            count, answer = asked
            strategy = [shown_value("strategy(view)", list(answer[:_MOST_LISTED_MOVES]))]
            if self.coachs_moves is not None:
                strategy.append(shown_value("seasons.strategies.coach(view)", self.coachs_moves))
        if count < len(game.moves):
            source = f"board.game.positions[{count}]"
        if not session.mode.is_home:
            source = f"board.tree.node({session.mode.subject.live_tree.node_of(game).id}).position"
        now, before = game.positions[count], game.positions[max(0, count - 1)]
        if self.is_spoiled:
            definition = f"position = {source}"
            values = _values("position", now, before, (*_SHARED, "stock"))
        else:
            definition = f"view = {source}.view()"
            known = ("known_stock",) if now.view().known_stock else ()
            values = _values("view", now.view(), before.view(), (*_SHARED, "unseen", *known))
        return Inspection(
            lastAction=session.code,
            strategy=strategy,
            definition=definition,
            values=values,
            spoiled=self.is_spoiled,
            rule=self._rule_asked(),
        )

    def _rule_asked(self) -> RuleAsked | None:
        if not (self.page_for_call and (question := self._last_tried())):
            return None
        if self._rule and self._rule[0] != question:
            self._rule = None
        return RuleAsked(code=question.code, page=self._rule[1] if self._rule else "")

    def _last_tried(self) -> _TriedMove | None:
        """A try that has left the table as it was has been refused."""
        game, tried = self._session.game, self._session.tried
        if tried and tried[0] == self._session.revision:
            return _TriedMove(game.view(), tried[1])
        if not game.moves:
            return None
        return _TriedMove(game.positions[len(game.moves) - 1].view(), game.moves[-1])

    def _strategys_question(self) -> tuple[int, Sequence[Move]] | None:
        """How many moves had been played when it was asked, and its answer."""
        step = self._stepper.step
        if step is None or self._stepper.source != "strategy":
            return None
        return len(self._session.game.moves) - step.index, step.plan.moves

    def _ask_coach(self, view: View) -> Job:
        from seasons.analysis.coach.coach import Coach  # The weights load on first use.

        self.coachs_moves = tuple((yield from Coach(view).plan()).moves)


def _values(
    name: str, now: Position | View, before: Position | View, fields: Sequence[str]
) -> list[Inspected]:
    def read(table: Position | View, field: str) -> object:
        return table.legal_moves() if field == "legal_moves()" else getattr(table, field)

    fields = (*fields, "redeals_left") if now.rules.redeals else fields
    return [
        shown_value(f"{name}.{field}", read(now, field), read(before, field)) for field in fields
    ]


def shown_value(expression: str, now: object, before: object = None) -> Inspected:
    before = now if before is None else before
    return Inspected(
        expression=expression, pieces=list(_pieces(now, before)), changed=now != before
    )


def _pieces(now: object, before: object) -> Iterator[Piece]:
    """The value's `repr`, with each pile on a line of its own."""
    if not isinstance(now, tuple | list) or not isinstance(before, tuple | list):
        yield Piece(text=repr(now), card=None, changed=now != before)
        return
    opening, closing = "()" if isinstance(now, tuple) else "[]"
    yield _plain(opening)
    for index, item in enumerate(now):
        if isinstance(item, tuple):
            yield _plain(",\n " if index else "")
            yield from _pieces(item, before[index])
        else:
            yield _plain(", " if index else "")
            card = item.card if isinstance(item, Move) else Card(item)
            yield Piece(text=repr(item), card=card, changed=item not in before)
    yield _plain(f",{closing}" if len(now) == 1 and isinstance(now, tuple) else closing)


def _plain(text: str) -> Piece:
    return Piece(text=text, card=None, changed=False)
