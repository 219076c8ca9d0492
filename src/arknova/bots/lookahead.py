"""Looking beyond this turn: the best lines are played on in guessed worlds."""

from __future__ import annotations

from dataclasses import dataclass

from arknova.bots.inner.search import Line
from arknova.bots.network import Network
from arknova.bots.rollout import quick_search, roll_out
from arknova.engine.model.chance import Chance
from arknova.engine.model.state import State
from arknova.engine.views.redeal import redeal


@dataclass
class _Trial:
    line: Line
    total: float = 0.0
    worlds: int = 0

    def value(self, level: float) -> float:
        """The rollouts' mean, drawn towards the first impression while they are few.

        `level` is by how much rollouts exceed first impressions on average.
        """
        return (self.total + TRUST * (self.line.value + level)) / (self.worlds + TRUST)


# In rollouts: how much the network's own value of a line counts.
TRUST = 1.5
MOST_WORLDS = 16
ALIKE = 1e-3
# By number of players: how many of its own further turns a rollout covers.
OWN_TURNS = {1: 3, 2: 2, 3: 1, 4: 1}


@dataclass(frozen=True)
class Lookahead:
    """`positions` limits the search; it has never anything to do with the clock."""

    network: Network
    positions: int
    lines: int = 5
    margin: float = 3.0

    def rank(self, state: State, seat: int, lines: list[Line], chance: Chance) -> list[Line]:
        """`lines`, which come best first, in the order that the rollouts give them."""
        trials = [_Trial(line) for line in self._contenders(lines)]
        search = quick_search(self.network)
        dropped = [line for line in lines if all(line is not trial.line for trial in trials)]
        for worlds in range(1, MOST_WORLDS + 1):
            if len(trials) == 1 or search.positions >= self.positions:
                break
            world = redeal(state, seat, chance.next_seed())
            for trial in trials:
                turns = OWN_TURNS[len(state.players)]
                trial.total += roll_out(world.copy(), seat, trial.line, search, turns).value
                trial.worlds += 1
            level = sum(trial.total / worlds - trial.line.value for trial in trials) / len(trials)
            trials.sort(key=lambda trial: -trial.value(level))
            while trials[-1].value(level) < trials[0].value(level) - 3.5 / worlds**0.5:
                dropped.insert(0, trials.pop().line)
        return [trial.line for trial in trials] + dropped

    def _contenders(self, lines: list[Line]) -> list[Line]:
        """Lines of equal value are one turn in another order, or differ in nothing that counts."""
        chosen = lines[:1]
        for line in lines:
            if lines[0].value - self.margin < line.value < chosen[-1].value - ALIKE:
                chosen.append(line)
        return chosen[: self.lines]
