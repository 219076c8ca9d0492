"""The old name of `arknova.bots.search.rollout`."""

from arknova.bots.network import Network
from arknova.bots.search import rollout
from arknova.bots.search.rollout import roll_out
from arknova.bots.search.turn import Search

__all__ = ["quick_search", "roll_out"]


def quick_search(network: Network) -> Search:
    return rollout.quick_search(network.values)
