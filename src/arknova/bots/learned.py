"""The computer players that judge with the network."""

from __future__ import annotations

from dataclasses import dataclass, field

from arknova.bots.basic import SearchingBot
from arknova.bots.evaluation.clock import turn_is_to_come
from arknova.bots.evaluation.prospects import Known
from arknova.bots.network import Network, shipped
from arknova.bots.search.lookahead import Lookahead
from arknova.bots.search.turn import Line, Search, wide_search
from arknova.engine.model.chance import Chance
from arknova.engine.model.moves import Move
from arknova.engine.model.state import State

# A few turns later, these choices have made less of a difference than the others.
MINOR = (
    "draw", "take", "discard", "keep", "draft", "map", "house", "sell", "pouch", "dig", "glide",
    "mark", "store", "slot-1", "slot-5", "harbor", "end-turn",
)  # fmt: skip
# In moves still to make.
LONG_TURN = 6


@dataclass(frozen=True)
class Medium(SearchingBot):
    """The best of one turn."""

    network: Network = field(default_factory=shipped, repr=False, compare=False)

    def search(self, world: State, seat: int) -> Search:
        return Search(self.network.values, breadth=3, width=1, margin=3.0)


@dataclass(frozen=True)
class Hard(Medium):
    """Plays its best four choices of action on for a few turns, and nothing else."""

    positions: int = 1_500

    def search(self, world: State, seat: int) -> Search:
        return Search(self.network.values, breadth=6, width=4, margin=5.0)

    def pick(self, lines: list[Line], world: State, seat: int, chance: Chance) -> Line:
        if not turn_is_to_come(world):
            return lines[0]
        lookahead = Lookahead(self.network.values, self.positions, lines=4)
        return lookahead.best(world, seat, lines, chance)


@dataclass(frozen=True)
class Expert(Medium):
    """A wide search of this turn, whose best lines are then played on."""

    # For the choice of action, and for each smaller decision.
    positions: tuple[int, int] = (18_000, 6_000)

    def search(self, world: State, seat: int) -> Search:
        return wide_search(self.network.values)

    def lines(
        self, search: Search, world: State, seat: int, known: Known, first: list[Move]
    ) -> list[Line]:
        return search.branches(world, seat, known, first)

    def pick(self, lines: list[Line], world: State, seat: int, chance: Chance) -> Line:
        judge, solo = self.network.values, world.options.solo
        # Otherwise a turn of many decisions would keep a table waiting.
        length = len(lines[0].moves) + 3 * (len(world.pending) + len(world.after_finishing))
        positions = self.positions[1] * LONG_TURN // max(LONG_TURN, length)
        if turn_is_to_come(world):
            lookahead = Lookahead(judge, self.positions[0], 14 if solo else 10, 6.0, sure=1.75)
        elif lines[0].moves[0].verb in MINOR:
            lookahead = Lookahead(judge, positions // 2, 5, margin=3.0)
        else:
            lookahead = Lookahead(judge, positions, 9 if solo else 7, margin=4.5)
        return lookahead.best(world, seat, lines, chance)
