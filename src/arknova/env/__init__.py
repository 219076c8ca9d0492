"""The game as environments for reinforcement learning: PettingZoo's `env`, and `GymEnv`."""

try:
    import gymnasium
    import pettingzoo  # noqa: F401
except ImportError as error:
    raise ImportError("arknova.env needs an extra: pip install 'arknova[env]'") from error

from arknova.engine.editions import MAP_SETS
from arknova.env.multi_agent import ArkNovaEnv, env
from arknova.env.single_agent import GymEnv
from arknova.env.spaces import ACTIONS, actions, fields, legal_actions, observe

__all__ = [
    "ACTIONS",
    "ArkNovaEnv",
    "GymEnv",
    "actions",
    "env",
    "fields",
    "legal_actions",
    "observe",
]

gymnasium.register("ArkNova-v0", entry_point="arknova.env:GymEnv")
gymnasium.register(
    "ArkNovaMarineWorlds-v0",
    entry_point="arknova.env:GymEnv",
    kwargs={"marine_worlds": True, "map_sets": MAP_SETS},
)
