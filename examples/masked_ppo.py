"""Learn solo play with masked PPO. Usage: python masked_ppo.py [DECISIONS]

Needs, in a clone: pip install ".[env]" sb3-contrib
This shows the wiring. Playing as well as our bots would take a run many thousand times as long.
"""

import sys

import gymnasium
import numpy as np
from sb3_contrib import MaskablePPO

from arknova.env import GymEnv
from arknova.lab.intervals import mean


def scaled_env():
    table = GymEnv(reward="score")
    high = table.observation_space.high.astype(np.float32)
    space = gymnasium.spaces.Box(0, 1, high.shape, np.float32)
    return gymnasium.wrappers.TransformObservation(table, lambda row: row / high, space)


def score(model, games=40):
    table, scores = scaled_env(), []
    for seed in range(games):
        (observation, info), over = table.reset(seed=10**6 + seed), False
        while not over:
            action, _ = model.predict(observation, action_masks=info["action_mask"])
            observation, _, over, _, info = table.step(action)
        scores.append(info["score"])
    estimate = mean(scores)
    return f"{estimate.value:.1f} +- {estimate.margin:.1f}"


def main(decisions=50_000):
    model = MaskablePPO("MlpPolicy", scaled_env(), n_epochs=4, learning_rate=1e-3, seed=0)
    print("Mean score before:", score(model))
    model.learn(int(decisions))
    print("Mean score after:", score(model))


if __name__ == "__main__":
    main(*sys.argv[1:])
