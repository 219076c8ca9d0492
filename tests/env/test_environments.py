import copy
import pickle
import random
import subprocess
import sys
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from arknova import Game
from arknova.env import ACTIONS, GymEnv, actions, env, fields, legal_actions

PLAYERS = pytest.mark.parametrize("players", [1, 2, 3, 4])


def any_of(mask, chance):
    return chance.choice(np.flatnonzero(mask).tolist())


@PLAYERS
@pytest.mark.parametrize("reward", ["win", "score"])
# PettingZoo excuses only its own games, by name, for having a mask in the observation.
@pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array", "ignore:.*should be gymnasium"
)
def test_pettingzoos_api_test(players, reward):
    api_test(env(players, reward=reward, turn_limit=6), num_cycles=200)


@PLAYERS
def test_pettingzoos_seed_test(players):
    seed_test(lambda: env(players, turn_limit=6), num_cycles=100)


@pytest.mark.parametrize("opponents", [[], ["easy"], ["random"] * 3])
def test_gymnasiums_check_env(opponents):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make("ArkNova-v0", opponents=opponents).unwrapped)


@PLAYERS
@pytest.mark.parametrize("reward", ["win", "score"])
def test_an_episode_is_the_game_of_its_seed_and_rewards_add_up_to_its_result(players, reward):
    table, game = env(players, reward=reward, turn_limit=12), Game.new(players, 5, turn_limit=12)
    table.reset(seed=5)
    chance, earned, start = random.Random(0), dict.fromkeys(table.agents, 0), game.scores()
    for agent in table.agent_iter():
        observation, gained, over, truncated, info = table.last()
        earned[agent] += gained
        assert (over, truncated) == (game.over, False)
        if over:
            assert info == {"score": game.scores()[int(agent[-1])]}
            table.step(None)
            continue
        assert agent == f"player_{game.seat}"
        action = any_of(observation["action_mask"], chance)
        game.play(legal_actions(game)[action])
        table.step(np.int64(action))

    def lead(scores, seat):
        return scores[seat] - max(scores[:seat] + scores[seat + 1 :], default=0)

    assert table.game.to_json() == game.to_json()
    for seat, total in enumerate(earned.values()):
        won = 1 if seat in game.winners() else -1
        assert total == (won if reward == "win" else lead(game.scores(), seat) - lead(start, seat))


def test_only_the_selected_agent_has_a_mask():
    table = env(2)
    table.reset(seed=1)
    assert [table.observe(agent)["action_mask"].sum() for agent in table.agents] == [8, 0]


def test_a_seed_also_fixes_the_games_after_it():
    def three_games():
        table = env(2)
        return [table.reset(seed) or table.game.to_json() for seed in (np.int64(3), None, None)]

    assert three_games() == three_games()
    assert len(set(three_games())) == 3


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (ACTIONS.index("build"), "'build' is not legal"),
        (ACTIONS.index("resolve #3"), "not legal now"),
        (-1, "not from 0 to"),
        (len(ACTIONS), "not from 0 to"),
        (None, "whole number"),
        (1.0, "whole number"),
    ],
)
def test_an_action_outside_the_mask_is_explained_and_changes_nothing(action, cause):
    table, solo = env(2), GymEnv()
    table.reset(seed=1)
    with pytest.raises(ValueError, match=cause):
        table.step(action)
    assert table.game.to_json() == Game.new(2, 1).to_json()
    solo.reset(seed=1)
    _, reward, over, truncated, info = solo.step(action)
    assert (reward, over, truncated, cause in info["refusal"]) == (0, False, False, True)
    assert solo.game.to_json() == Game.new(1, 1).to_json()


def test_an_agent_that_ignores_the_mask_is_truncated():
    solo = GymEnv()
    solo.reset(seed=1)
    assert [solo.step(0)[3] for _ in range(100)] == [False] * 99 + [True]


def test_against_bots_the_agent_decides_for_its_own_seat_only():
    table = GymEnv(["random", "tests.lab.bots:First"], turn_limit=4, reward="score")
    chance, seats = random.Random(0), set()
    for seed in range(14):
        table.reset(seed=seed)
        seats.add(table.seat)
        over, total = False, 0
        while not over:
            assert table.game.seat == table.seat
            _, reward, over, _, info = table.step(any_of(table.action_masks(), chance))
            total += reward
        scores = table.game.scores()
        assert info["score"] == scores.pop(table.seat)
        assert total == info["score"] - max(scores) - (-2, -1, 1)[table.seat]
    assert seats == {0, 1, 2}


def test_an_episode_can_start_from_any_game_and_leaves_it_alone():
    game, table = Game.from_position({"to_move": 1, "players": [{}, {}]}), env(2)
    before = game.to_json()
    table.reset(options={"game": game})
    assert table.agent_selection == "player_1"
    table.step(ACTIONS.index("build"))
    assert game.to_json() == before != table.game.to_json()
    with pytest.raises(ValueError, match="Game of 3 players"):
        env(3).reset(options={"game": game})


@pytest.mark.parametrize("twin", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
def test_an_environment_can_be_copied_in_the_middle_of_a_game(twin):
    table = env(2)
    table.reset(seed=2)
    action = table.last()[0]["action_mask"].argmax()
    other = twin(table)
    for one in (table, other):
        one.step(action)
    assert (table.last()[0]["observation"] == other.last()[0]["observation"]).all()


def test_rendering(capsys):
    tables = {mode: env(2, render_mode=mode) for mode in ("ansi", "svg", "human")}
    for table in tables.values():
        table.reset(seed=1)
    assert tables["ansi"].render() == str(Game.new(2, 1))
    assert tables["svg"].render().startswith("<svg")
    assert tables["human"].render() is None
    assert str(Game.new(2, 1)) in capsys.readouterr().out


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: env(5), "players"),
        (lambda: env(2, maps="15"), "maps"),
        (lambda: env(2, reward="fame"), "win, score"),
        (lambda: env(2, render_mode="film"), "ansi"),
        (lambda: env(2, seed=1), "reset"),
        (lambda: GymEnv(["expret"]), "did you mean expert"),
        (lambda: GymEnv(["easy"] * 4), "room for 3"),
        (lambda: GymEnv(["easy"], seat=2), "seat"),
    ],
)
def test_an_argument_that_the_game_does_not_have_is_named(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


@pytest.mark.parametrize("make", [env, GymEnv])
def test_a_step_before_the_first_reset_asks_for_one(make):
    with pytest.raises(RuntimeError, match="reset"):
        make().step(0)


def test_without_pettingzoo_the_extra_is_named():
    code = "import sys; sys.modules['pettingzoo'] = None; import arknova.env"
    ended = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "pip install 'arknova[env]'" in ended.stderr.splitlines()[-1]


def test_marine_worlds_has_an_id_and_spaces_of_its_own():
    table = gymnasium.make("ArkNovaMarineWorlds-v0", opponents=["easy"], maps="deal", turn_limit=8)
    check_env(table.unwrapped)
    seen, info = table.reset(seed=1)
    edition, chance, chosen, over = table.unwrapped.game.edition, random.Random(1), set(), False
    assert table.action_space.n == len(actions(edition)) > len(ACTIONS)
    assert fields(seen, edition)["seats"][0]["money"] == 25
    while not over:
        action = any_of(info["action_mask"], chance)
        chosen.add(actions(edition)[action].split()[0])
        seen, _, over, _, info = table.step(action)
        assert seen in table.observation_space
    assert {"map", "draft"} <= chosen


def test_pettingzoo_names_each_edition_and_refuses_a_game_of_another():
    marine, base = env(2, marine_worlds=True), env(2)
    assert marine.metadata["name"] == "arknova_marine_worlds_v0"
    assert base.metadata["name"] == "arknova_v0"
    with pytest.raises(ValueError, match="edition"):
        base.reset(options={"game": Game.new(2, 1, marine_worlds=True)})
    marine.reset(seed=1)
    twin = pickle.loads(pickle.dumps(marine))
    assert np.array_equal(twin.last()[0]["observation"], marine.last()[0]["observation"])
