"""`seasons.play()`, and the board that it gives: the live game on the card table, with a menu."""

from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import unquote

from seasons.engine import Game, Rules, SeasonsError
from seasons.engine.deals import Deal
from seasons.engine.rules import rules_from
from seasons.formats.links import tree_from_link
from seasons.formats.tree import Tree
from seasons.languages import catalogue_for
from seasons.session.handbook import answers, record_in
from seasons.session.modes.set_up import Drafts
from seasons.widgets.live_game import LiveGame
from seasons.widgets.marks import Mark
from seasons.widgets.outputs import address_of, site_address
from seasons.widgets.plain import PlainBoard
from seasons.widgets.replays import Replay, Replayer
from seasons.widgets.table_widget import TableWidget
from seasons.words.catalogue import ENGLISH, Catalogue
from seasons.words.sentences import say


class Board(LiveGame, TableWidget):
    """Board and code share one game: `board.game.play("draw")` moves the cards.

    Observe or link `game`, `tree`, `position`, `won` and `move_number`.
    """

    def __init__(self, game: Game | Tree, catalogue: Catalogue = ENGLISH, **traits: Any) -> None:
        self._begin(game, catalogue)
        buttons = "undo", "hint", "inspect", "menu"
        state = self._presenter.state()
        TableWidget.__init__(
            self, state, catalogue, buttons, _hidden=self._saved.selector, **traits
        )
        self._follow()

    def _draw(self, state: Mapping[str, Any], marks: list[Mark]) -> None:
        TableWidget._draw(self, state, marks)

    def _as_json(self, state: Mapping[str, Any], marks: list[Mark]) -> str:
        return super()._as_json({**state, "hasDraft": self._session.tool(Drafts).has_work}, marks)

    def _replay(self) -> Replay | None:
        with self._session.lock:
            return self._saved.replay()

    def _save(self) -> None:
        super()._save()
        if self.comm is not None and self._saved.is_shown:
            self.send_state("_packed_replay")

    def _answers(self) -> Mapping[str, Callable[[Any], object]]:
        shared = answers(self._session)
        return shared | {
            "share": lambda _: _with_addresses(shared["share"](None)),
            "replay": lambda _: self._replay_page(),
            "games": lambda _: self._kept.listed(self._session.catalogue),
            "go on": self._go_on_with,
            "deal": self._deal,
            "open": self._open,
        }

    def _replay_page(self) -> str:
        whole = self._session.mode.subject.live_tree.whole
        return Replayer(self._session.catalogue).replay(whole).page()

    def _go_on_with(self, key: str) -> None:
        self.game = next((game for game in self.games if str(id(game)) == key), self.game)

    def _deal(self, chosen: dict[str, str]) -> None:
        game = Game(chosen["deal"], chosen["rules"])
        self._presenter.act(lambda: self._session.deal(game))

    def _open(self, source: dict[str, Any]) -> None:
        """A file, or what was pasted: a record, a deck or a link."""
        record = record_in(source)
        if not record.strip():
            raise SeasonsError(say("there is nothing to open"))
        if isinstance(record, str) and "#game=" in record and len(record.split()) == 1:
            tree = tree_from_link(unquote(record.partition("#game=")[2].partition("&")[0]))
        else:
            tree = Tree.loads(record, variations=source.get("variations"))
        self._presenter.act(lambda: self._presenter.open(tree))


def _with_addresses(shared: Any) -> dict[str, object]:
    """Away from the site there is no page for a link to lead to."""
    if not site_address():
        return {"record": shared["record"]}
    links = {kind: shared[kind] and address_of(shared[kind]) for kind in ("deal", "position")}
    return {**shared, **links}


def play(
    deal: Deal | Game | Tree | None = None,
    rules: Rules | str | None = None,
    *,
    plain: bool = False,
    controls: bool = True,
    language: str = "en",
    layout: Any = None,
) -> Board | PlainBoard:
    """A board to play on in a notebook. It takes what `Game` takes, or a `Game` or `Tree` to share.

    With `plain=True` the board is made of stock ipywidgets alone, for a host on which the card
    table does not show. `controls=False` gives the cards alone. `language` is that of the board's
    words, such as "fr", and `layout` is as for any widget.
    """
    catalogue = catalogue_for(language)
    if not isinstance(deal, Game | Tree):
        deal, rules = Game(deal, rules), None
    own_rules = (deal.game if isinstance(deal, Tree) else deal).rules
    if rules is not None and rules_from(rules) != own_rules:
        raise SeasonsError(f"this game's rules are already {own_rules}; leave out `rules`")
    traits = {"controls": bool(controls)} | ({} if layout is None else {"layout": layout})
    return (PlainBoard if plain else Board)(deal, catalogue, **traits)
