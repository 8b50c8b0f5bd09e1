"""The analysis board as a whole: whether it is open, at which tab, and what it shows.

It opens on a copy of the game. The player may go back to the game itself and leave it open, as a
notebook's Inspect does from the start.
"""

from seasons.engine import SeasonsError
from seasons.session.coaching import BLUNDER
from seasons.session.pane.coachs_game import CoachAtPlay
from seasons.session.pane.inspection import Inspector
from seasons.session.pane.move_list import PAGE, Sign, move_rows
from seasons.session.pane.plans import Plans, card_map
from seasons.session.pane.state import Analysis, MoveList, MoveRow, Tab
from seasons.session.reviewer import Reviewer
from seasons.session.session import Session, Tool
from seasons.session.state import ShownReview
from seasons.words.sentences import say

TABS: dict[Tab, str] = {
    "cards": say("Cards"),
    "plans": say("Plans"),
    "moves": say("Moves"),
    "review": say("Review"),
    "python": say("Inspect"),
}


class Pane(Tool):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.plans, self.inspector = Plans(session), Inspector(session)
        self.coach_at_play = CoachAtPlay(session)
        self.has_inspect = False
        """A notebook's board has."""
        self.last_tab: Tab | None = None
        """None once it is closed."""
        self.may_peek = False
        """Whether the player has agreed, in this game, to turn unseen cards."""
        self._reviewer = session.tool(Reviewer)
        self._round = session.round
        self._was_on_a_copy, self._is_coach_on = not session.mode.is_home, False
        self._rows: tuple[str, list[MoveRow]] = ("", [])

    @property
    def tab(self) -> Tab | None:
        """None while it is closed. It hides during a question, whose answer it would give away."""
        return self.last_tab if self._session.mode.has_pane else None

    @property
    def tabs(self) -> dict[Tab, str]:
        """The review and Inspect are of the player's own game."""
        is_own = self._session.mode.subject is self._session.own
        has = {"review": is_own, "python": is_own and self.has_inspect}
        return {tab: name for tab, name in TABS.items() if has.get(tab, True)}

    def show_tab(self, name: str) -> None:
        """Open it, if need be, without leaving the game or the copy that is on show."""
        subject = self._session.mode.subject
        self.stay_open()
        self.last_tab = next((tab for tab in self.tabs if tab == name), "moves")
        if self.last_tab == "review" and subject.game.won and subject.has_moves:
            self._reviewer.start()

    def stay_open(self) -> None:
        if self.last_tab is None:
            self.last_tab = "moves"
            # Once a game is won, nothing can be help.
            self.switch_coach(self._session.mode.subject.game.won)

    def close(self) -> None:
        self.last_tab = None
        self.switch_coach(False)

    def switch_coach(self, is_on: bool) -> None:
        self._is_coach_on = is_on
        if is_on and self.tab:
            self.plans.start()
        else:
            self.plans.stop()

    def game_moved(self) -> None:
        session = self._session
        if self._round != session.round:
            self._round, self._is_coach_on, self.may_peek = session.round, False, False
            self.last_tab = None if self._was_on_a_copy else self.last_tab
        self._was_on_a_copy = not session.mode.is_home
        self.switch_coach(self._is_coach_on)

    def news(self) -> object:
        """A few values that change whenever the state does, and cost far less."""
        if self.tab is None:
            return None
        if self.tab == "python":
            self.inspector.keep_up()
        coachs, reviewer = self.coach_at_play, self._reviewer
        return (
            (self.tab, self.plans.outlook, self.plans.points, reviewer.state, reviewer.swings),
            (coachs.game and len(coachs.game.moves) // 10, coachs.is_done),
            (self.inspector.coachs_moves, self.inspector.is_spoiled, self.inspector.shows_rule),
        )

    def state(self) -> Analysis | None:
        if (tab := self.tab) is None:
            return None
        return Analysis(
            tab=tab,
            tabs=self.tabs,
            analysing=not self._session.mode.is_home,
            cardMap=card_map(self._session.game.view(), self.plans.points),
            outlook=self.plans.outlook,
            chosenPlan=self.plans.chosen,
            moves=self._move_list() if tab in ("moves", "cards") else None,
            coachsGame=self.coach_at_play.state() if tab == "review" else None,
            inspection=self.inspector.state() if tab == "python" else None,
        )

    def review(self) -> ShownReview | None:
        return self._reviewer.state if self.tab == "review" else None

    def _move_list(self) -> MoveList | None:
        session, live = self._session, self._session.mode.subject.live_tree
        try:
            tree, current = live.tree, live.node_of(session.game)
        except SeasonsError:  # The game is too large for a tree.
            return None
        marks = self._marks() if live is session.own.live_tree else {}
        given = session.mode.subject.given
        page = tree.nodes.index(current) // PAGE
        edition = f"{self._round} {id(live)} {live.edition} {page} {marks} {len(given.by_line)}"
        if edition != self._rows[0]:
            self._rows = edition, move_rows(tree, marks, given.in_tree(tree), page)
        return MoveList(
            edition=edition,
            rows=self._rows[1],
            root=tree.root.id,
            opening=tree.root.comment,
            current=current.id,
            place=tree.place.id,
            comment=current.comment,
            inVariation=current.level > 0,
        )

    def _marks(self) -> dict[int, Sign]:
        marks: dict[int, Sign] = {}
        for swing in self._reviewer.swings:
            if swing.kind == "mistake":
                marks[swing.at + 1] = "blunder" if swing.estimated_change <= -BLUNDER else "mistake"
            else:
                marks.setdefault(
                    swing.at + 1, "good-luck" if swing.estimated_change > 0 else "bad-luck"
                )
        return marks
