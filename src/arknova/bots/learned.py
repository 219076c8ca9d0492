"""The computer players that judge with the network."""

from __future__ import annotations

from dataclasses import dataclass, field

from arknova.bots.inner.clock import turn_is_to_come
from arknova.bots.inner.search import Line, Search
from arknova.bots.lookahead import Lookahead
from arknova.bots.network import Network, shipped
from arknova.bots.players import Searcher
from arknova.engine.model.chance import Chance
from arknova.engine.model.state import State


@dataclass(frozen=True)
class Medium(Searcher):
    """The best of one turn."""

    network: Network = field(default_factory=shipped, repr=False, compare=False)

    def search(self, world: State, seat: int) -> Search:
        return Search(self.network.values, breadth=3, width=1, margin=3.0)


@dataclass(frozen=True)
class Expert(Medium):
    """A wider search of this turn, whose best lines are then played on."""

    # For the choice of action, and for each smaller decision.
    positions: tuple[int, int] = (12_000, 3_000)

    def search(self, world: State, seat: int) -> Search:
        if turn_is_to_come(world):
            return Search(self.network.values, breadth=6, width=4, margin=5.0)
        return Search(self.network.values, breadth=5, width=2, margin=3.5)

    def pick(self, lines: list[Line], world: State, seat: int, chance: Chance) -> Line:
        positions = self.positions[0 if turn_is_to_come(world) else 1]
        return Lookahead(self.network, positions).rank(world, seat, lines, chance)[0]
