"""Looking beyond this turn: the best lines are played on in guessed worlds."""

from __future__ import annotations

from typing import Final, final

from arknova.bots.search.rollout import quick_search, roll_out
from arknova.bots.search.turn import Judge, Line
from arknova.engine.model.chance import Chance
from arknova.engine.model.state import State
from arknova.engine.views.redeal import redeal

# In rollouts: how much the network's own value of a line counts.
TRUST: Final = 1.5
MOST_WORLDS: Final = 16
ALIKE: Final = 1e-3
# By number of players: how many of its own further turns a rollout covers.
OWN_TURNS: Final = {1: 3, 2: 2, 3: 1, 4: 1}


@final
class _Trial:
    def __init__(self, line: Line) -> None:
        self.line: Final = line
        self.total = 0.0
        self.value = 0.0

    def settle(self, worlds: int, level: float) -> None:
        """Set `value` to the rollouts' mean, drawn towards the line's own value while they are few.

        `level` is by how much rollouts exceed the lines' own values on average.
        """
        self.value = (self.total + TRUST * (self.line.value + level)) / (worlds + TRUST)


@final
class Lookahead:
    """`positions` limits the search; it has never anything to do with the clock."""

    def __init__(self, judge: Judge, positions: int, lines: int = 5, margin: float = 3.0) -> None:
        self.judge: Final = judge
        self.positions: Final = positions
        self.lines: Final = lines
        self.margin: Final = margin

    def rank(self, state: State, seat: int, lines: list[Line], chance: Chance) -> list[Line]:
        """`lines`, which come best first, in the order that the rollouts give them."""
        contenders = self._contenders(lines)
        trials = [_Trial(line) for line in contenders]
        dropped = [line for line in lines if line not in contenders]
        search, turns = quick_search(self.judge), OWN_TURNS[len(state.players)]
        for worlds in range(1, MOST_WORLDS + 1):
            if len(trials) == 1 or search.positions >= self.positions:
                break
            world = redeal(state, seat, chance.next_seed())
            level = 0.0
            for trial in trials:
                trial.total += roll_out(world.copy(), seat, trial.line, search, turns).value
                level += trial.total / worlds - trial.line.value
            for trial in trials:
                trial.settle(worlds, level / len(trials))
            trials.sort(key=_by_value)
            while trials[-1].value < trials[0].value - 3.5 / worlds**0.5:
                dropped.insert(0, trials.pop().line)
        return [trial.line for trial in trials] + dropped

    def _contenders(self, lines: list[Line]) -> list[Line]:
        """Lines of equal value are one turn in another order, or differ in nothing that counts."""
        chosen = lines[:1]
        for line in lines:
            if lines[0].value - self.margin < line.value < chosen[-1].value - ALIKE:
                chosen.append(line)
        return chosen[: self.lines]


def _by_value(trial: _Trial) -> float:
    return -trial.value
