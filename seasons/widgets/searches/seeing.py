"""`see_search` and `label_node`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from seasons.engine import Game, Position, SeasonsError, View
from seasons.widgets.searches.recording import Recording, Trail, plain, recorder
from seasons.words.sentences import counted, quoted


@dataclass(frozen=True, repr=False, eq=False)
class SeenSearch:
    """A search that has run. As the last line of a cell, it plays back."""

    title: str
    result: Any
    """What the function returned."""
    _recording: Recording

    @property
    def positions(self) -> int:
        """How many different positions it met."""
        return self._recording.positions

    @property
    def expanded(self) -> int:
        """How many of them it went on from."""
        return len({node.first for node in self._recording.nodes if node.is_explored})

    @property
    def is_complete(self) -> bool:
        """False if the search went on after the recording was full."""
        return self._recording.is_complete

    def beside(self, other: SeenSearch) -> SideBySide:
        """Two searches, with one slider."""
        if not isinstance(other, SeenSearch):
            raise SeasonsError(f"beside takes what see_search returns, not {quoted(other)}")
        return SideBySide((self, other))

    def __repr__(self) -> str:
        met = f"{self.title}: {counted(self.positions, 'position')}, {self.expanded:,} explored."
        if not self.is_complete:
            return f"{met} Recording stopped there, and the search went on."
        if len(self._recording.steps) == 1:
            return f"{met} It did not call legal_moves, after or ai.turns on its start."
        return met

    def _ipython_display_(self) -> None:
        SideBySide((self,))._ipython_display_()


@dataclass(frozen=True, repr=False)
class SideBySide:
    searches: tuple[SeenSearch, ...]

    def __repr__(self) -> str:
        return "\n".join(map(repr, self.searches))

    def _ipython_display_(self) -> None:
        # Only a notebook needs widgets.
        from seasons.widgets.searches.viewer import ShownSearch, show

        show([ShownSearch(one.title, repr(one), one._recording) for one in self.searches])


def see_search(
    function: Callable[..., Any],
    start: Position | View | Game,
    /,
    *args: Any,
    label: Callable[[Any], object] | None = None,
    title: str | None = None,
    **kwargs: Any,
) -> SeenSearch:
    """Run `function(start, *args, **kwargs)`, and record the positions that it reaches.

    `label` gives the number to write on a position's node, where `label_node` wrote none.

    >>> def look(position):
    ...     return len([position.after(move) for move in position.legal_moves()])
    >>> search = see_search(look, Game(1))
    >>> search.result == search.positions - 1, search.expanded
    (True, 1)
    """
    from seasons.widgets.searches.coachs_search import BUDGETS, record_coach

    if not callable(function):
        raise SeasonsError(
            f"see_search takes a function, not {quoted(function)}: "
            "write see_search(search, start), and leave the call to it"
        )
    if not isinstance(start, Position | View | Game):
        raise SeasonsError(f"a search starts from a Position or a View, not {quoted(start)}")
    if label is not None and not callable(label):
        raise SeasonsError(f"label is a function of a position, not {quoted(label)}")
    table = start.position if isinstance(start, Game) else plain(start)
    if any(function is coach for coach in BUDGETS):
        view = table.view() if isinstance(table, Position) else table
        result = function(view, *args, **kwargs)
        recording = record_coach(view, args[0] if args else kwargs.get("budget", BUDGETS[function]))
    else:
        recording = Recording(table)
        try:
            result = function(recorder(table, Trail(recording, 0)), *args, **kwargs)
        finally:
            recording.is_running = False
    if label:
        _label_the_rest(recording, label)
    return SeenSearch(str(title or getattr(function, "__name__", "search")), result, recording)


def label_node(position: Position | View, value: object) -> None:
    """Inside a search, write a number on a position's node. Unless it is being seen, do nothing."""
    if not isinstance(position, Position | View):
        raise SeasonsError(f"label_node takes a Position or a View, not {quoted(position)}")
    if trail := getattr(position, "_trail", None):  # Even after the recording has filled.
        trail.recording.label(trail.node, value)


def _label_the_rest(recording: Recording, label: Callable[[Any], object]) -> None:
    values: dict[int, object] = {}
    for index, node in enumerate(recording.nodes):
        if not node.label:
            if node.first not in values:
                values[node.first] = label(node.table)
            recording.label(index, values[node.first])
