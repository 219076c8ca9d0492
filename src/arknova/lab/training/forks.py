"""Decisions whose best lines are each played on for a round in the same guessed world.

A game's result says little about one choice. The lines of a fork share their luck, so how they
differ a round later holds less noise, and that difference is what a search acts on.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from arknova.bots.evaluation.prospects import Known
from arknova.bots.network import Floats, Forecast, Network
from arknova.bots.search.judging import share_of_win
from arknova.bots.search.rollout import quick_search, roll_out
from arknova.bots.search.turn import Line
from arknova.engine.model.state import State
from arknova.lab.training.inputs import all_inputs, inputs_of

MOST_LINES = 4
# In points: a line further behind is not played on.
MARGIN = 5.0
NOT_OVER = -1.0


class Forks(NamedTuple):
    """By fork, line and moment: 0 is the end of the line, and 1 a round later.

    A fork with fewer `lines` than the most is filled up with zeros.
    """

    inputs: NDArray[np.uint8]
    estimates: Floats
    # By fork and line: the share of the win if the game ends within the round, or `NOT_OVER`.
    won: Floats
    lines: NDArray[np.int64]

    @classmethod
    def join(cls, parts: Sequence[Forks]) -> Forks:
        return cls(*(np.concatenate(column) for column in zip(*parts, strict=True)))

    def take(self, rows: NDArray[np.int64]) -> Forks:
        return Forks(self.inputs[rows], self.estimates[rows], self.won[rows], self.lines[rows])

    def a_round_later(self, judge: Network) -> Forecast:
        """By fork and line."""
        real = np.arange(MOST_LINES) < self.lines[:, None]
        estimates, over = self.estimates[:, :, 1], self.won != NOT_OVER
        margins, chances, rounds = judged = np.zeros((3, *real.shape), np.float32)
        judged[:, real] = judge.predict(self.inputs[:, :, 1][real], estimates[real])
        return Forecast(
            np.where(over, estimates, margins), np.where(over, self.won, chances), rounds * ~over
        )


def blank_forks(count: int) -> Forks:
    return Forks(
        np.zeros((count, MOST_LINES, 2, len(all_inputs())), np.uint8),
        np.zeros((count, MOST_LINES, 2), np.float32),
        np.full((count, MOST_LINES), NOT_OVER, np.float32),
        np.zeros(count, np.int64),
    )


class ForkRecorder:
    def __init__(self, network: Network) -> None:
        self._search = quick_search(network.values)
        self._forks = [blank_forks(0)]

    def add(self, world: State, seat: int, known: Known, lines: list[Line]) -> None:
        near = lines[:1]
        for line in lines:
            # Lines of equal value are one turn in another order.
            if lines[0].value - MARGIN < line.value < near[-1].value and len(near) < MOST_LINES:
                near.append(line)
        if len(near) == 1 or near[0].end.over:
            return
        fork = blank_forks(1)
        fork.lines[0] = len(near)
        for index, line in enumerate(near):
            later = roll_out(world.copy(), seat, line, self._search, own_turns=1)
            for moment, (state, sight) in enumerate([(line.end, known), (later.end, later.known)]):
                at = 0, index, moment
                fork.inputs[at], fork.estimates[at] = inputs_of(state, seat, sight)
            if later.end.over:
                fork.won[0, index] = share_of_win(later.end, seat)
        self._forks.append(fork)

    def forks(self) -> Forks:
        return Forks.join(self._forks)
