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

# These come many in a row, so each gets half of the positions.
REPEATED = ("draw", "take", "discard", "keep", "house", "sell", "pouch", "dig", "glide")
# In moves still to make.
LONG_TURN = 5
# A line that gets fewer would be judged by its luck.
POSITIONS_A_LINE = 750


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
        judges = self.network.values, self.network.values_seen_by_rival
        return Lookahead(*judges, self.positions, lines=4).best(world, seat, lines, chance)


@dataclass(frozen=True)
class Expert(Medium):
    """A wide search of this turn, whose best lines are then played on."""

    # For the choice of action, and for each smaller decision.
    positions: tuple[int, int] = (20_000, 6_500)

    def search(self, world: State, seat: int) -> Search:
        return wide_search(self.network.values)

    def lines(
        self, search: Search, world: State, seat: int, known: Known, first: list[Move]
    ) -> list[Line]:
        return search.branches(world, seat, known, first)

    def pick(self, lines: list[Line], world: State, seat: int, chance: Chance) -> Line:
        judges = self.network.values, self.network.values_seen_by_rival
        if turn_is_to_come(world):
            lines_played = 14 if world.options.solo else 10
            lookahead = Lookahead(*judges, self.positions[0], lines_played, margin=6.0, sure=1.75)
        else:
            positions = self._positions_within_turn(lines[0], world)
            lines_played = max(2, positions // POSITIONS_A_LINE)
            lookahead = Lookahead(*judges, positions, lines_played, margin=6.0, sure=1.4)
        return lookahead.best(world, seat, lines, chance)

    def _positions_within_turn(self, best: Line, world: State) -> int:
        """Fewer in a turn of many decisions, which would keep a table waiting."""
        length = len(best.moves) + 3 * (len(world.pending) + len(world.after_finishing))
        positions = self.positions[1] * LONG_TURN**2 // max(LONG_TURN, length) ** 2
        return positions // 2 if world.in_break or best.moves[0].verb in REPEATED else positions
