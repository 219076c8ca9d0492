"""The environments called `v0` keep the actions and observations of release 0.1.0."""

import hashlib
import json
import random
from pathlib import Path

import pytest

from arknova.env import ACTIONS, env

RELEASE = json.loads((Path(__file__).parents[1] / "samples/bots/release.json").read_text())


def test_the_actions_keep_their_numbers():
    assert hashlib.sha256("\n".join(ACTIONS).encode()).hexdigest() == RELEASE["actions"]


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_a_random_game_gives_the_same_observations_masks_and_rewards(players):
    table, chance = env(players, maps="deal", turn_limit=30, reward="score"), random.Random(players)
    table.reset(seed=players)
    digest = hashlib.sha256(table.observation_space("player_0")["observation"].high.tobytes())
    for _ in table.agent_iter():
        seen, reward, over, *_ = table.last()
        digest.update(seen["observation"].tobytes() + seen["action_mask"].tobytes())
        digest.update(str(reward).encode())
        legal = seen["action_mask"].nonzero()[0]
        table.step(None if over else legal[int(chance.random() * len(legal))])
    assert digest.hexdigest() == RELEASE["episodes"][str(players)]
