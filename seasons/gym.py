"""The game as Gymnasium environments. They need the `gym` extra, and docs/agents.md describes them.

gymnasium.make("seasons.gym:FourSeasons-v0", rules="czarina")
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from operator import index
from typing import Any, Generic, TypeVar

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from seasons import ai, small_game
from seasons.analysis.simulation.games import MAX_MOVES
from seasons.drawing.pixels import pixels
from seasons.drawing.position import picture
from seasons.engine import DECK, DRAW, REDEAL, Game, Move, Position, Rules, SeasonsError, View
from seasons.engine.game import play_legal
from seasons.engine.moves import to_foundation, to_pile
from seasons.engine.position import known_stock
from seasons.engine.rules import rules_from
from seasons.engine.table import Pile, Table
from seasons.words.sentences import one_of, quoted

__all__ = ["FourSeasonsEnv", "SmallEnv", "TurnsEnv"]

Seen = TypeVar("Seen")
Observation = dict[str, Any]
Info = dict[str, Any]
Mask = NDArray[np.int8]
_NO_CARD = (DRAW, REDEAL)
_ORDER = {card: number for number, card in enumerate(DECK)}


class _Env(gymnasium.Env[Seen, np.int64]):
    """What the environments share: a game, a number of actions, and pictures."""

    metadata = {"render_modes": ["ansi", "svg", "rgb_array"], "render_fps": 4}  # noqa: RUF012

    def __init__(self, rules: Rules, actions: int, render_mode: str | None) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            modes = one_of(self.metadata["render_modes"])
            raise SeasonsError(f"render_mode cannot be {quoted(render_mode)}: choose {modes}")
        self.rules, self.render_mode, self._actions = rules, render_mode, actions
        self.action_space = spaces.Discrete(actions)
        self.game = Game(1, rules)
        """The episode so far, to put on a board. It knows the stock, so keep it from the agent."""

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        if self.render_mode == "rgb_array":
            return np.array(pixels(self.game.view()), np.uint8).repeat(4, 0).repeat(4, 1)
        return (picture if self.render_mode == "svg" else str)(self.game.view())

    def _deal(self, options: dict[str, Any] | None) -> None:
        """At random, or `options["deal"]`: anything that `Game` takes."""
        _refuse_other_options(options, "deal")
        deal = self.np_random.integers(1, 2**62)
        if options and options.get("deal") is not None:
            deal = options["deal"]
        game = Game(deal, None if isinstance(deal, Position) else self.rules)
        if game.rules != self.rules:
            raise SeasonsError(f"that position's rules are {game.rules}, not {self.rules}")
        self.game = game

    def _checked(self, action: np.int64 | int) -> int:
        try:
            if 0 <= (number := index(action)) < self._actions:
                return number
        except TypeError:
            pass
        raise SeasonsError(f"actions run from 0 to {self._actions - 1}, not {quoted(action)}")


class FourSeasonsEnv(_Env[Observation]):
    """A step is one move."""

    def __init__(self, rules: Rules | str = "four-seasons", render_mode: str | None = None) -> None:
        rules = rules_from(rules)
        self._steps, self._targets = 0, 1 + rules.piles
        self._listed: Position | None = None
        self._legal: dict[int, Move] = {}
        super().__init__(rules, len(_NO_CARD) + _places(rules) * self._targets, render_mode)
        self.observation_space = spaces.Dict(_table_spaces(rules))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        self._deal(options)
        self._steps = 0
        return _observation(self.game.position), {"action_mask": self.action_masks()}

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, Info]:
        """An action that the mask forbids uses up a step, and changes nothing else."""
        before, refusal = self.game.position, ""
        if move := self._legal_in(before).get(self._checked(action)):
            play_legal(self.game, move)
        elif move := self.move_for(action):
            refusal = before.refusal(move) or ""
        else:
            refusal = "there is no card there to move"
        self._steps += 1
        after = self.game.position
        legal, home = self._legal_in(after), _cards_home(after)
        info = {"action_mask": self._mask(legal), "refusal": refusal, "won": home == 52}
        # Where `gymnasium.make` made this, its wrapper keeps the limit, which a caller may choose.
        truncated = self.spec is None and self._steps >= MAX_MOVES
        return _observation(after), float(home - _cards_home(before)), not legal, truncated, info

    def action_masks(self) -> Mask:
        """1 for each action that is legal now."""
        return self._mask(self._legal_in(self.game.position))

    def action_for(self, move: str) -> int:
        """The action that plays a legal move now."""
        move, position = Move(move), self.game.position
        if problem := position.refusal(move):
            raise SeasonsError(problem)
        return next(action for action, legal in self._legal_in(position).items() if legal == move)

    def move_for(self, action: np.int64 | int) -> Move | None:
        """The move that an action tries now; None if it would lift a card from an empty place."""
        if (number := self._checked(action)) < len(_NO_CARD):
            return _NO_CARD[number]
        source, target = divmod(number - len(_NO_CARD), self._targets)
        if not (pile := _face_up(self.game.position)[source]):
            return None
        return to_pile(pile[-1], target) if target else to_foundation(pile[-1])

    def _legal_in(self, position: Position) -> dict[int, Move]:
        """The legal moves by their actions. One step's mask serves the next step too."""
        if position is not self._listed:
            self._listed, self._legal = position, {}
            sources = {pile[-1]: source for source, pile in enumerate(_face_up(position)) if pile}
            for move in position.legal_moves():
                if card := move.card:
                    action = len(_NO_CARD) + sources[card] * self._targets + (move.pile or 0)
                else:
                    action = _NO_CARD.index(move)
                self._legal[action] = move
        return self._legal

    def _mask(self, actions: Iterable[int]) -> Mask:
        mask = np.zeros(self._actions, np.int8)
        for action in actions:
            mask[action] = 1
        return mask


class _ByTurns(_Env[Seen], Generic[Seen]):
    """Action n plays the nth of `ai.turns`, so every step gets on, and an episode must end."""

    _view: View | None = None

    @property
    def turns(self) -> list[ai.Turn]:
        """What each action would play now."""
        if (view := self.game.view()) != self._view:
            self._view, self._turns = view, ai.turns(view, self._actions)
        return list(self._turns)

    def action_masks(self) -> Mask:
        """1 for each action that has a turn now."""
        return (np.arange(self._actions) < len(self.turns)).astype(np.int8)

    def _play(self, action: np.int64 | int) -> None:
        """An action that the mask forbids plays the first turn."""
        number, turns = self._checked(action), self.turns
        if turns:
            self.game.play(*turns[number if number < len(turns) else 0].moves)

    def _info(self) -> Info:
        return {"action_mask": self.action_masks(), "won": self.game.won}


class TurnsEnv(_ByTurns[Observation]):
    """A step is one turn."""

    def __init__(self, rules: Rules | str = "four-seasons", render_mode: str | None = None) -> None:
        super().__init__(rules_from(rules), ai.USUAL_LIMIT, render_mode)
        self._shape = self._actions, len(ai.features(self.game.view()))
        turns = spaces.Box(0, 52, self._shape, np.float32)
        self.observation_space = spaces.Dict(_table_spaces(self.rules) | {"turns": turns})

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        self._deal(options)
        return self._observe(), self._info()

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, Info]:
        before = _cards_home(self.game.position)
        self._play(action)
        reward = float(_cards_home(self.game.position) - before)
        return self._observe(), reward, not self.turns, False, self._info()

    def _observe(self) -> Observation:
        rows = np.zeros(self._shape, np.float32)
        for number, turn in enumerate(self.turns):
            rows[number] = list(ai.features(turn.view).values())
        return _observation(self.game.position) | {"turns": rows}


class SmallEnv(_ByTurns[np.int64]):
    """The small game. A step is one turn, a state is a number, and only a win is rewarded."""

    def __init__(self, render_mode: str | None = None) -> None:
        self.views, steps = small_game.views(), small_game.steps()
        """The view that each state stands for."""
        super().__init__(self.views[0].rules, max(map(len, steps)), render_mode)
        self.observation_space = spaces.Discrete(len(steps))
        self.game = Game(small_game.deal(0))
        self._states = {ai.key(view): state for state, view in enumerate(self.views)}

        def outcomes(state: int, action: int) -> list[tuple[float, int, float, bool]]:
            if not (turns := steps[state]):
                return [(1.0, state, 0.0, True)]
            turn = turns[action if action < len(turns) else 0]
            return [(p, to, float(self.views[to].won), not steps[to]) for p, to in turn]

        self.P = {
            state: {action: outcomes(state, action) for action in range(self._actions)}
            for state in range(len(steps))
        }
        """As in FrozenLake: (probability, state, reward, terminated) for each state and action."""

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[np.int64, Info]:
        super().reset(seed=seed)
        _refuse_other_options(options)
        self.game = Game(small_game.deal(int(self.np_random.integers(2**62))))
        return self._observe(), self._info()

    def step(self, action: np.int64 | int) -> tuple[np.int64, float, bool, bool, Info]:
        was_won = self.game.won
        self._play(action)
        return self._observe(), float(self.game.won - was_won), not self.turns, False, self._info()

    def _observe(self) -> np.int64:
        return np.int64(self._states[ai.key(self.game.view())])


def _refuse_other_options(options: dict[str, Any] | None, *known: str) -> None:
    if not isinstance(options, Mapping | None):
        raise SeasonsError(f"options are a dictionary, not {quoted(options)}")
    for name in options or ():
        if name not in known:
            advice = f"choose {one_of(known)}" if known else "the seed alone chooses its deal"
            raise SeasonsError(f"this environment has no option {quoted(name)}: {advice}")


def _cards_home(table: Table) -> int:
    return sum(map(len, table.foundations))


def _face_up(table: Table) -> tuple[Pile, ...]:
    return (table.waste, *table.tableau, *table.foundations)


def _places(rules: Rules) -> int:
    """The waste, the piles and the foundations."""
    return 1 + rules.piles + 4


def _table_spaces(rules: Rules) -> dict[str, spaces.Space[Any]]:
    return {
        "base": spaces.Discrete(13),
        "depth": spaces.MultiDiscrete([52] * 52),
        "place": spaces.MultiDiscrete([1 + _places(rules)] * 52),
        "redeals_left": spaces.Discrete(1 + rules.redeals),
    }


def _observation(position: Position) -> Observation:
    """Only what the player knows."""
    piles = ((known_stock(position) or ())[::-1], *_face_up(position))
    total = sum(map(_places_and_depths, piles, range(len(piles))))
    both = np.frombuffer(total.to_bytes(104, "little"), np.uint8).astype(np.int64)
    return {
        "place": both[:52],
        "depth": both[52:],
        "base": np.int64(position.base_rank - 1),
        "redeals_left": np.int64(position.redeals_left),
    }


@lru_cache(maxsize=1024)
def _places_and_depths(pile: Pile, place: int) -> int:
    """A byte for each card's place, then one for each depth, as a number: those of piles add up."""
    both = bytearray(104)
    for depth, card in enumerate(reversed(pile)):
        both[_ORDER[card]], both[52 + _ORDER[card]] = place, depth
    return int.from_bytes(both, "little")


gymnasium.register("FourSeasons-v0", f"{__name__}:FourSeasonsEnv", max_episode_steps=MAX_MOVES)
gymnasium.register("FourSeasonsTurns-v0", f"{__name__}:TurnsEnv")
gymnasium.register("SmallSeasons-v0", f"{__name__}:SmallEnv")
