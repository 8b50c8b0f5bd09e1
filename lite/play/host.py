"""The play page's end of the presenter. It runs in a web worker, and speaks JSON to the page.

The page sends `{"intent": …}` for the presenter, or `{"id", "ask", "argument"}` for one of the
questions below. It gets back `{"state", "game"}` whenever the table changes, and `{"id",
"answer"}` or `{"id", "refusal"}` for each question. `types.js` describes them.
"""

import gc
import json
import random
from binascii import a2b_base64
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from lite.play import questions
from lite.play.downloads import READER, FileReader, Weights, refused_without_weights
from lite.play.questions import Json
from lite.play.reviews import Reviews, habit_names
from seasons.engine import Game, Rules, SeasonsError
from seasons.engine.deals import FIRST_DAY, daily_deal
from seasons.engine.rules import rules_from
from seasons.formats.links import tree_from_link
from seasons.formats.tree import Tree
from seasons.session.bar import Notice
from seasons.session.handbook import answers
from seasons.session.modes.guide import Guide, guided_game
from seasons.session.presenter import Presenter
from seasons.session.puzzles import numbered_puzzle
from seasons.session.sending import sendable
from seasons.session.snapshot import restore, snapshot
from seasons.session.state import TableState
from seasons.words.catalogue import Catalogue
from seasons.words.sentences import say

UNCHECKED = say(
    "This deal may not be winnable: the coach needs a connection, once, to learn this game."
)


class Host:
    def __init__(
        self, post: Callable[[str], None], fetch: Callable[[str], None] = lambda _: None
    ) -> None:
        random.seed()  # This Python may have woken from an image of its memory, dice and all.
        self._post = post
        self._weights = Weights(fetch)
        self._file_reader = FileReader(fetch)
        self._presenter = Presenter(Game(), self._show)
        self._labelled: tuple[int, object] = (0, None)
        self._search: tuple[int, Rules] | None = None
        """The round in which a winnable deal was asked for, and its rules."""
        self._questions: dict[str, Callable[[Any], object]] = {
            **answers(self._presenter.session),
            "open": self._open,
            "replay": self._replay,
            "outline": lambda source: questions.outline(_game_from(source)),
            "language": self._use_catalogue,
            "text": questions.text_in,
            "puzzles": lambda _: questions.puzzle_sets(),
            "puzzle": lambda _: questions.puzzle_number(self._presenter.game),
            "review": Reviews(self._weights).go_on,
            "habits": lambda _: habit_names(),
            "dailies": questions.dailies,
            "grades": questions.daily_grades,
        }

    def receive(self, text: str) -> None:
        message = json.loads(text)
        if intent := message.get("intent"):
            self._presenter.handle(intent)
            if intent["type"] != "options":
                self._note_search(intent)
        else:
            self._answer(message)
        self._weights.want(self._presenter.session.game.rules)

    def _note_search(self, intent: Json) -> None:
        """A winnable deal is looked for before it is on the table, and that needs its weights."""
        session, self._search = self._presenter.session, None
        if intent.get("winnable"):
            with suppress(SeasonsError):
                rules = rules_from(intent.get("rules", session.mode.rules_for_a_new_deal()))
                self._search = session.round, rules
                self._weights.want(rules)

    def fetched(self, name: str, array: Any) -> None:
        download = self._file_reader if name == READER else self._weights
        download.arrived(name, array.to_bytes())

    def delay(self) -> float | None:
        """Seconds until `tick` has work to do; None while there is none."""
        return None if self._weights.coming else self._presenter.delay()

    def tick(self) -> None:
        if not self._weights.coming:
            self._presenter.act(self._work)

    def _work(self) -> None:
        session = self._presenter.session
        with refused_without_weights():
            try:
                session.scheduler.run_slice()
            except FileNotFoundError:
                if not self._search or self._search[0] != session.round:
                    raise
                session.deal(Game(rules=self._search[1]))
                session.notice = Notice(UNCHECKED)

    def _answer(self, message: Json) -> None:
        try:
            if self._file_reader.must_wait(message, lambda: self.receive(json.dumps(message))):
                return
            reply = {"answer": self._questions[message["ask"]](message.get("argument"))}
        except SeasonsError as error:
            reply = {"refusal": error.sentence}
        self._post(json.dumps(sendable({"id": message["id"], **reply})))

    def _use_catalogue(self, catalogue: Json) -> None:
        """For the words in pictures. The page puts all other sentences into words itself."""
        self._presenter.session.catalogue = Catalogue(**catalogue)

    def _replay(self, bundle: dict[str, str]) -> str:
        """The page brings the replay's script and style, which few visits need."""
        from seasons.widgets.replays import Replayer

        session = self._presenter.session
        replayer = Replayer(session.catalogue, bundle.__getitem__)
        return replayer.replay(session.mode.subject.live_tree.whole).page()

    def _open(self, source: Json) -> None:
        """Put a game on the table. Its states carry the page's label for it."""
        presenter, before = self._presenter, self._labelled
        self._labelled = (presenter.session.round + 1, source.get("label"))
        try:
            if "kept" in source:
                restore(presenter, source["kept"])
            else:
                game = _game_from(source)
                presenter.act(lambda: self._open_game(game, source))
        except SeasonsError:
            self._labelled = before
            raise

    def _open_game(self, game: Game | Tree, source: Json) -> None:
        self._presenter.open(game)
        own = self._presenter.session.own
        if "link" in source and (source.get("label") or {}).get("counts") is False:
            line = own.game.moves + own.game.redo_moves
            own.given.add(line, "link", len(line))

    def _show(self, state: TableState) -> None:
        if not state["round"]:  # The page has not yet said which game to open.
            return
        game, (labelled_round, label) = self._presenter.game, self._labelled
        about: Json = {
            "label": label if labelled_round == state["round"] else None,
            "deal": questions.deal_of(game),
            **_kind_of(game),
        }
        try:
            about["kept"] = snapshot(self._presenter)
        except SeasonsError:  # Too long for a record. It can still be played.
            about["kept"] = None
        self._post(json.dumps(sendable({"state": state, "game": about})))


def _kind_of(game: Game) -> Json:
    """For a game that was set up and not dealt. Such a game stays out of the statistics."""
    if game.deck:
        return {"kind": "guide"} if Guide.claims(game) else {}
    number = questions.puzzle_number(game)
    return {"kind": "puzzle", "puzzle": number} if number else {"kind": "position"}


def _game_from(source: Json) -> Game | Tree:
    if "link" in source:
        return _plain_if_possible(tree_from_link(source["link"]))
    if "file" in source:
        data = a2b_base64(source["file"])
        return _plain_if_possible(Tree.loads(data, variations=source.get("variations")))
    if "record" in source:
        return _plain_if_possible(Tree.loads(source["record"]))
    if "daily" in source:
        return Game(daily_deal(questions.day_from(source["daily"])))
    if "puzzle" in source:
        return numbered_puzzle(source["puzzle"]).game()
    if "guide" in source:
        return guided_game()
    return Game(source.get("deal"), source.get("rules", Rules()))


def _plain_if_possible(tree: Tree) -> Game | Tree:
    return tree if tree.is_annotated else tree.game


def warm_up() -> None:
    """Go through a visit with nobody, so that all it needs is in memory before that is saved."""
    host = Host(lambda _: None)
    host._answer({"id": 0, "ask": "dailies", "argument": str(FIRST_DAY)})
    host._open({"kept": snapshot(host._presenter)})
    host._presenter.handle({"type": "hint"})
    host.tick()  # Its first slice imports the coach and reads the weights.
    host._presenter.close()
    gc.collect()  # An open file would not survive in the image.
    gc.freeze()
