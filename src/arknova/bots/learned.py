"""The computer players that judge with the network."""

from __future__ import annotations

from dataclasses import dataclass, field

from arknova.bots.basic import SearchingBot
from arknova.bots.evaluation.clock import turn_is_to_come
from arknova.bots.network import Network, shipped
from arknova.bots.search.lookahead import Lookahead
from arknova.bots.search.turn import Line, Search
from arknova.engine.model.chance import Chance
from arknova.engine.model.state import State


@dataclass(frozen=True)
class Medium(SearchingBot):
    """The best of one turn."""

    network: Network = field(default_factory=shipped, repr=False, compare=False)

    def search(self, world: State, seat: int) -> Search:
        return Search(self.network.values, breadth=3, width=1, margin=3.0)


@dataclass(frozen=True)
class Hard(Medium):
    """Plays its best three choices of action on for a few turns, and nothing else."""

    positions: int = 1_500

    def search(self, world: State, seat: int) -> Search:
        return Search(self.network.values, breadth=4, width=2, margin=3.5)

    def pick(self, lines: list[Line], world: State, seat: int, chance: Chance) -> Line:
        if not turn_is_to_come(world):
            return lines[0]
        lookahead = Lookahead(self.network.values, self.positions, lines=3)
        return lookahead.rank(world, seat, lines, chance)[0]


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
        return Lookahead(self.network.values, positions).rank(world, seat, lines, chance)[0]
