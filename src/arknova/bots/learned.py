"""The computer players that judge with the network."""

from __future__ import annotations

from dataclasses import dataclass, field

from arknova.bots.basic import SearchingBot, nearly_best
from arknova.bots.evaluation.clock import turn_is_to_come
from arknova.bots.evaluation.prospects import Known
from arknova.bots.network import Network, shipped
from arknova.bots.search.lookahead import Lookahead
from arknova.bots.search.turn import Judge, Line, Search, wide_search
from arknova.engine.model.chance import Chance
from arknova.engine.model.moves import Move
from arknova.engine.model.state import State

# These come many in a row, so each gets half of the positions.
REPEATED = ("draw", "take", "discard", "keep", "house", "sell", "pouch", "dig", "glide")
# In moves still to make.
LONG_TURN = 5
# In cards over the hand limit.
MANY_DISCARDS = 4
# A line that gets fewer would be judged by its luck.
POSITIONS_A_LINE = 750


@dataclass(frozen=True)
class NetworkBot(SearchingBot):
    """A level that judges by a network: the shipped one, unless it is given another."""

    network: Network = field(default_factory=shipped, repr=False, compare=False)

    @property
    def judges(self) -> tuple[Judge, Judge]:
        """By what the seat knows, and by what its rival knows."""
        return self.network.values, self.network.values_seen_by_rival


class Medium(NetworkBot):
    """Searches one turn, and takes any action that seems nearly as good as the best."""

    # It holds this level at its released strength, so stronger weights need more of it.
    # `benchmarks/earlier.py --bot medium` measures that.
    SLACK = 1.2

    def search(self, world: State, seat: int) -> Search:
        return Search(self.network.values, breadth=2, width=1, margin=3.0)

    def pick(self, lines: list[Line], world: State, seat: int, chance: Chance) -> Line:
        return nearly_best(lines, self.SLACK, chance)


@dataclass(frozen=True)
class Hard(NetworkBot):
    """Plays its best four choices of action on for a few turns, and nothing else."""

    positions: int = 1_500

    def search(self, world: State, seat: int) -> Search:
        return Search(self.network.values, breadth=6, width=4, margin=5.0)

    def pick(self, lines: list[Line], world: State, seat: int, chance: Chance) -> Line:
        if not turn_is_to_come(world):
            return lines[0]
        return Lookahead(*self.judges, self.positions, lines=4).best(world, seat, lines, chance)


@dataclass(frozen=True)
class Expert(NetworkBot):
    """A wide search of this turn, whose best lines are then played on."""

    # For the choice of action, and for each smaller decision.
    positions: tuple[int, int] = (20_000, 6_500)

    def search(self, world: State, seat: int) -> Search:
        if world.in_break and world.players[seat].owed >= MANY_DISCARDS:
            # A wide search would mostly try the same discards in another order.
            return wide_search(self.network.values, width=2)
        return wide_search(self.network.values)

    def lines(
        self, search: Search, world: State, seat: int, known: Known, first: list[Move]
    ) -> list[Line]:
        return search.branches(world, seat, known, first)

    def pick(self, lines: list[Line], world: State, seat: int, chance: Chance) -> Line:
        if turn_is_to_come(world):
            positions, sure = self.positions[0], 1.75
            lines_played = 14 if world.options.solo else 10
        else:
            positions, sure = self._positions_within_turn(lines[0], world), 1.4
            lines_played = max(2, positions // POSITIONS_A_LINE)
        lookahead = Lookahead(*self.judges, positions, lines_played, margin=6.0, sure=sure)
        return lookahead.best(world, seat, lines, chance)

    def _positions_within_turn(self, best: Line, world: State) -> int:
        """Fewer in a turn of many decisions, which would keep a table waiting."""
        length = len(best.moves) + 3 * (len(world.pending) + len(world.after_finishing))
        positions = self.positions[1] * LONG_TURN**2 // max(LONG_TURN, length) ** 2
        return positions // 2 if world.in_break or best.moves[0].verb in REPEATED else positions
