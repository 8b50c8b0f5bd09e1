"""Going about in a game's tree, on a copy, and changing the tree. The game itself stays put."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial, reduce

from seasons.engine import Move, Position, Rules, SeasonsError
from seasons.formats.tree import Node, Tree
from seasons.session.advisers import shown_line
from seasons.session.attempt import Attempt
from seasons.session.bar import PLAY_HERE, RESUME, Notice
from seasons.session.game_mode import GameMode
from seasons.session.narration import what_happened
from seasons.session.pane.pane import Pane
from seasons.session.reviewer import Reviewer
from seasons.session.session import Actions, Mode, NeedsConsentError, Session
from seasons.session.state import Giver, Intent
from seasons.words.sentences import say, say_count

_BACK_TO_IT = RESUME._replace(label=say("Back to the question"))


class Analyse(GameMode):
    name = "analyse"

    def __init__(self, session: Session, subject: Attempt, origin: Mode | None) -> None:
        """It goes back to `origin` in the end; or with None, to the player's game."""
        super().__init__(session, subject)
        self._origin = origin
        self._rules_for_a_new_deal = session.mode.rules_for_a_new_deal()

    @classmethod
    def of_the_table(cls, session: Session) -> Analyse:
        """The analysis of what is on the table. It takes the table when a move is visited."""
        mode = session.mode
        if isinstance(mode, Analyse):
            return mode
        if mode.subject is session.own:
            return cls(session, session.own, None)
        subject = Attempt(mode.subject.game.copy())
        subject.helped = mode.subject.helped
        return cls(session, subject, mode)

    @classmethod
    def entries(cls, session: Session) -> Actions:
        """The analysis board may be open beside the game itself, so any of these may come there."""

        def it() -> Analyse:
            return cls.of_the_table(session)

        def pane() -> Pane:
            return session.tool(Pane)

        return {
            "analyse": lambda intent: it().open(intent.get("tab")),
            "tab": lambda intent: it().show_tab(intent["tab"]),
            "close-analysis": lambda _: it().close(),
            "visit": lambda intent: it().visit(it().tree.node(intent["node"])),
            "step": lambda intent: it().step(intent["to"]),
            "comment": lambda intent: it().comment(intent),
            "review": lambda _: cls(session, session.own, None).review(),
            "mistake": lambda intent: cls(session, session.own, None).show_mistake(intent["move"]),
            "watch-coach": lambda _: it().watch_coach(),
            "coach": lambda intent: pane().switch_coach(intent["on"]),
            "plan": lambda intent: pane().plans.choose(intent["index"]),
            "spoil": lambda intent: pane().inspector.spoil(intent["on"]),
            "rule": lambda intent: pane().inspector.show_rule(intent["on"]),
            "coachs-game": lambda _: pane().coach_at_play.start(),
        }

    def actions(self) -> Actions:
        actions = super().actions() | {
            RESUME.type: lambda _: self._go_back(),
            "promote": lambda _: self._promote(),
            "delete": lambda _: self._delete(),
        }
        return actions if self._origin else actions | {PLAY_HERE.type: lambda _: self._play_here()}

    def details(self) -> dict[str, object]:
        return self._origin.details() if self._origin else {}

    def rules_for_a_new_deal(self) -> Rules:
        return self._rules_for_a_new_deal

    @property
    def tree(self) -> Tree:
        return self.subject.live_tree.tree

    @property
    def current(self) -> Node:
        """The node whose position is on the table."""
        return self.subject.live_tree.node_of(self.game)

    def open(self, tab: str | None = None) -> None:
        place, pane = self.tree.place, self.session.tool(Pane)
        tab = tab or pane.last_tab or "moves"
        if self.session.mode is not self:
            if self._origin:
                pane.close()  # Its coach would give the answer away unasked.
            self.visit(place)
        pane.show_tab(tab)

    def show_tab(self, tab: str) -> None:
        """Beside the player's game, this opens the board and leaves the game on the table."""
        if self._origin:
            self.open(tab)
            return
        if not self.session.mode.has_pane:
            self.session.go_home()
        self.session.tool(Pane).show_tab(tab)

    def close(self) -> None:
        self.session.tool(Pane).close()
        if self.session.mode is self:
            self._go_back()

    def review(self) -> None:
        self.session.tool(Reviewer).start()
        mode = self.session.mode
        (mode if isinstance(mode, Analyse) and not mode._origin else self).open("review")

    def show_mistake(self, at: int) -> None:
        """Go to where it was made, with the better way ready to step through."""
        mistakes = self.session.tool(Reviewer).mistakes
        if (mistake := next((one for one in mistakes if one.at == at), None)) is None:
            raise SeasonsError(say("there is no such mistake"))
        self.visit(node := self.tree.main_line[at])
        line = shown_line(node.position, mistake.better, say("The coach's way."))
        self.stepper.show("coach", line)

    def watch_coach(self) -> None:
        self.visit(self.tree.root)
        self.stepper.auto_play(say("The coach's own game"))

    def comment(self, intent: Intent) -> None:
        self.tree.node(intent["node"]).comment = intent["text"]

    def visit(self, node: Node) -> None:
        self.attempt = Attempt(self.tree.game_at(node))
        self.attempt.given = self.subject.given
        if not self.subject.game.won:
            self.attempt.helped = self.subject.helped  # What helps here helps there.
        spoken: str = say("At the deal.")
        if node.parent and node.move:
            happened = what_happened(node.parent.position, [node.move], node.position)
            spoken = say("Move {number}. {what}", number=node.number, what=happened)
        self.session.enter(self, spoken)

    def step(self, direction: str) -> None:
        """Back or on along the line, to either end of it, or up or down among alternatives."""
        node = self.current
        others = node.parent.children if node.parent else (node,)
        index = others.index(node)
        targets = {
            "back": node.parent or node,
            "on": node.children[0] if node.children else node,
            "start": self.tree.root,
            "end": self._end_of(node),
            "up": others[index - 1],
            "down": others[(index + 1) % len(others)],
        }
        if targets.get(direction, node) is not node:
            self.visit(targets[direction])

    def play(self, *moves: Move) -> None:
        end, pane = reduce(Position.after, moves, self.game.position), self.session.tool(Pane)
        is_a_peek = self._shows_a_new_card(end)
        if is_a_peek and not (pane.may_peek or self.stepper.source == "solver"):
            raise NeedsConsentError(
                say("That turns a card which you have not seen, so it counts as a peek. Turn it?"),
                partial(self._peek, partial(self.play, *moves)),
            )
        self.tree.play(self.current, *moves)
        if is_a_peek:
            self.subject.helped.add("peek")
        start = len(self.game.moves)
        if self.game.redo_moves[: len(moves)] == moves:
            self.game.go_to(start + len(moves))  # The rest of the line can still be redone.
        else:
            self.game.play(*moves)
        self.attempt.gestures.add(start, moves)

    def note_as_given(self, moves: Sequence[Move], giver: Giver) -> None:
        """A move that the player had made already stays their own."""
        if all(child.move != moves[0] for child in self.current.children):
            super().note_as_given(moves, giver)

    def game_moved(self) -> None:
        self.session.tool(Pane).stay_open()

    def tree_edited(self) -> None:
        """The copy leaves a line that has gone from the tree."""
        if self.current.number != len(self.game.moves):
            self.visit(self.current)

    def notice(self) -> Notice:
        if stepping := self.stepper.notice():
            return stepping
        node, place = self.current, self.tree.place
        offers = (RESUME,) if node is place else (RESUME, PLAY_HERE)
        text: str = say("Analysing. Try any move: your game stays as it is.")
        if node.level:
            text = say("Analysing a variation. Your game stays as it is.")
        elif node is not place:
            text = say_count(
                "Analysing the position after {count} move.",
                "Analysing the position after {count} moves.",
                node.number,
            )
        return Notice(node.comment or text, "plain", (_BACK_TO_IT,) if self._origin else offers)

    def _go_back(self) -> None:
        if self._origin:
            self.session.tool(Pane).close()
            self.session.enter(self._origin)
        else:
            self.session.go_home()

    def _play_here(self) -> None:
        """Take the game to the position on show. Any moves that it leaves stay as a variation."""
        self._move_game_to(self.current)
        self.session.go_home()

    def _promote(self) -> None:
        node = self._in_a_variation()
        played = self.subject.game.moves
        if node.level > 1 or self.game.moves[: len(played)] == played:
            self.tree.promote(node)
            self.visit(node)
            return

        def replace_the_game() -> None:
            self._move_game_to(self._end_of(node))
            self.visit(node)

        raise NeedsConsentError(
            say("Make this line your game? The moves that you played stay, as a variation."),
            replace_the_game,
        )

    def _delete(self) -> None:
        node = self._in_a_variation()

        def delete_it() -> None:
            self.visit(node.parent or node)
            self.tree.delete(node)
            self.visit(node.parent or node)  # The copy could still redo what has gone.

        raise NeedsConsentError(say("Delete this move, and all that follows it?"), delete_it)

    def _shows_a_new_card(self, end: Position) -> bool:
        """Cards leave the stock in one order in every line, so the count tells which were seen."""
        hidden = _hidden_cards(end)
        if hidden == _hidden_cards(self.game.position):
            return False
        return all(hidden < _hidden_cards(node.position) for node in self.tree.nodes)

    def _peek(self, go_on: Callable[[], None]) -> None:
        self.session.tool(Pane).may_peek = True
        go_on()

    def _move_game_to(self, node: Node) -> None:
        subject, played = self.subject, self.subject.game.moves
        if node.level:
            self.tree.promote_to_main(node)
        self.tree.place = node
        if subject.game.moves[: len(played)] != played:
            subject.helped.add("undo")

    def _end_of(self, node: Node) -> Node:
        if not node.level:
            return self.tree.main_line[-1]
        while node.children:
            node = node.children[0]
        return node

    def _in_a_variation(self) -> Node:
        if not (node := self.current).level:
            raise SeasonsError(say("go to a move in a variation first"))
        return node


def _hidden_cards(position: Position) -> int:
    """A redeal shows nothing new."""
    return len(position.stock) if position.redeals_left == position.rules.redeals else 0


MODE = Analyse
