from dataclasses import replace
from functools import cache, partial
from xml.etree import ElementTree

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

from seasons import Game, Rules, SeasonsError, ai
from seasons.gym import FourSeasonsEnv
from tests.games import easy_game, one_up_or_down


def make(**options):
    return gymnasium.make("seasons.gym:FourSeasons-v0", **options)


@pytest.mark.parametrize(
    "rules", ["czarina", "corners piles=8", Rules(fits=one_up_or_down, draw=3)], ids=type
)
def test_gymnasiums_own_check_and_a_masked_episode(rules):
    check_env(make(rules=rules).unwrapped)
    env = make(rules=rules)
    _, info = env.reset(seed=1)
    env.action_space.seed(1)
    table = env.unwrapped
    for count in range(1, 80):
        mask = info["action_mask"]
        assert mask.dtype == np.int8
        assert sorted(map(table.move_for, np.flatnonzero(mask))) == sorted(table.game.legal_moves())
        seen, _, over, _, info = env.step(env.action_space.sample(mask))
        assert seen in env.observation_space
        assert len(table.game.moves) == count
        if over:
            break


def test_a_seed_gives_its_deals():
    def decks(seed):
        env = make()
        return [(env.reset(seed=s), env.unwrapped.game.deck)[1] for s in (seed, None)]

    assert decks(1) == decks(1)
    assert len({*decks(1), *decks(2)}) == 4


def test_nothing_that_the_agent_gets_depends_on_the_stocks_order():
    env, start = make(render_mode="ansi"), Game(1).position
    starts = start, replace(start, stock=start.stock[::-1])
    one, other = ((env.reset(options={"deal": deal}), env.render()) for deal in starts)
    assert data_equivalence(one, other, exact=True)
    (seen, _), text = one
    assert (seen["place"][10], seen["base"], text) == (4, 10, str(start))  # JC is on pile 3.


def test_a_win_ends_the_episode_and_each_card_home_is_a_point():
    (game, line), env = easy_game(), make(render_mode="svg")
    env.reset(options={"deal": game.deck})
    steps = [env.step(env.unwrapped.action_for(move)) for move in line]
    assert sum(step[1] for step in steps) == 51
    assert [step[2] for step in steps] == [False] * (len(line) - 1) + [True]
    assert steps[-1][4]["won"]
    assert ElementTree.fromstring(env.render()).tag.endswith("svg")


@pytest.mark.parametrize(
    ("env", "limit"),
    [(lambda: make(max_episode_steps=1200), 1200), (FourSeasonsEnv, 1000)],
    ids=["chosen", "made directly"],
)
def test_the_step_limit(env, limit):
    env = env()
    env.reset(seed=1)
    assert [env.step(1)[3] for _ in range(limit)] == [False] * (limit - 1) + [True]


def test_a_forbidden_action_changes_nothing_and_an_episode_is_cut_off():
    env = make()
    env.reset(seed=1)
    steps = [env.step(1) for _ in range(1000)]
    assert [step[3] for step in steps] == [False] * 999 + [True]
    assert (env.unwrapped.game.moves, steps[0][1]) == ((), 0)
    assert "cannot redeal" in steps[0][4]["refusal"]
    with pytest.raises(SeasonsError, match="actions run from 0 to 61"):
        env.step(62)


@pytest.mark.parametrize("name", ["FourSeasonsTurns-v0", "SmallSeasons-v0"])
def test_an_episode_of_turns_ends_whatever_the_agent_does(name):
    env = gymnasium.make(f"seasons.gym:{name}")
    check_env(env.unwrapped)
    _, info = env.reset(seed=1)
    env.action_space.seed(1)
    for _ in range(80):
        game, turns = env.unwrapped.game, ai.turns(env.unwrapped.game.view())
        assert info["action_mask"].sum() == len(turns)
        before, action = game.moves, env.action_space.sample()
        seen, _, over, _, info = env.step(action)
        assert seen in env.observation_space
        assert game.moves == before + turns[action if action < len(turns) else 0].moves
        if over:
            break
    assert over


def test_the_observation_of_turns_says_what_each_leads_to():
    seen, _ = gymnasium.make("seasons.gym:FourSeasonsTurns-v0").reset(options={"deal": 1})
    assert list(seen["turns"][:3, 0]) == [1, 2, 0]  # Cards home, and then no more turns.


def test_the_small_games_table_says_how_its_episodes_go():
    env = gymnasium.make("seasons.gym:SmallSeasons-v0")
    table = env.unwrapped.P

    def worth(state, action):
        outcomes = table[state][action]
        return sum(p * (reward if over else value(to)) for p, to, reward, over in outcomes)

    @cache
    def value(state):
        return max(worth(state, action) for action in range(env.action_space.n))

    wins, stocks = 0, set()
    for seed in range(200):
        (state, _), over = env.reset(seed=seed), False
        stocks.add(env.unwrapped.game.position.stock)
        while not over:
            action = max(table[state], key=partial(worth, state))
            expected = [step[1:] for step in table[state][action]]
            state, reward, over, _, _ = env.step(action)
            assert (state, reward, over) in expected
            wins += reward
    assert (len(table), value(0)) == (1554, pytest.approx(0.85))
    assert 155 < wins < 185
    assert len(stocks) > 80


def test_a_step_follows_a_game_that_was_changed_on_a_board():
    env = make()
    env.reset(options={"deal": 1})
    home = env.unwrapped.action_for("JC-F")
    env.unwrapped.game.play("JC-F")
    assert env.step(home)[4]["refusal"] == "there is no card there to move"


def test_the_small_games_table_has_every_action_and_says_what_a_masked_one_does():
    env = gymnasium.make("seasons.gym:SmallSeasons-v0")
    table, actions = env.unwrapped.P, range(env.action_space.n)
    assert all(
        sum(p for p, *_ in table[state][action]) == pytest.approx(1)
        for state in range(env.observation_space.n)
        for action in actions
    )
    (state, _), over = env.reset(seed=1), False
    for _ in range(20):  # It goes on past the end.
        expected = [step[1:] for step in table[state][actions[-1]]]
        state, reward, over, _, _ = env.step(actions[-1])
        assert (state, reward, over) in expected
    assert over


@pytest.mark.parametrize("name", ["FourSeasons-v0", "FourSeasonsTurns-v0", "SmallSeasons-v0"])
def test_frames_for_a_video_and_options_that_mean_nothing(name):
    env = gymnasium.make(f"seasons.gym:{name}", render_mode="rgb_array")
    env.reset(seed=1)
    before, _, after = env.render(), env.step(0), env.render()
    assert (before.dtype, before.shape[2], before.shape) == (np.uint8, 3, after.shape)
    assert (before != after).any()
    option = "deal" if name.startswith("Small") else "deals"
    with pytest.raises(SeasonsError, match=f"no option '{option}'"):
        env.reset(options={option: 1})
