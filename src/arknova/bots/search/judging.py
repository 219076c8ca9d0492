"""From a network's forecasts to the values that a search maximises."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from arknova.bots.evaluation.prospects import Known
from arknova.bots.features.position import Layout, layout_of, write_positions
from arknova.engine.model.state import State
from arknova.engine.rules.flow.scoring import winners

# What a sure win is worth beside the margin, so that a close end is played for the win.
POINTS_FOR_WINNING: Final = 12.0
# In points for each round still to come, so that nobody drags a game out.
HASTE: Final = 2.5

# By position: the final margin, the chance to win, and the rounds left against rivals.
Forecasts = list[tuple[float, float, float]]
# From rows of inputs and the hand-made estimates.
Forward = Callable[[bytearray, list[float]], Forecasts]


@final
class NetworkJudge:
    """`forward_for` gives the network for the inputs of these names."""

    def __init__(self, forward_for: Callable[[list[str]], Forward]) -> None:
        self._forward_for: Final = forward_for
        self._by_layout: Final[dict[Layout, Forward]] = {}

    def forecasts(self, states: list[State], seat: int, known: Known) -> Forecasts:
        layout = layout_of(states[0])
        forward = self._by_layout.get(layout)
        if forward is None:
            forward = self._by_layout[layout] = self._forward_for(layout.names)
        rows, estimates = write_positions(states, seat, known)
        forecasts = forward(rows, estimates)
        for index, state in enumerate(states):
            if state.over:
                forecasts[index] = estimates[index], share_of_win(state, seat), 0.0
        return forecasts

    def values(self, states: list[State], seat: int, known: Known) -> list[float]:
        return [
            value_of(margin, chance, rounds)
            for margin, chance, rounds in self.forecasts(states, seat, known)
        ]

    def values_seen_by_rival(self, states: list[State], seat: int, known: Known) -> list[float]:
        """The values for `seat` in a duel, by what the other seat foresees."""
        return [
            value_of(-margin, 1.0 - chance, rounds)
            for margin, chance, rounds in self.forecasts(states, 1 - seat, known)
        ]


def value_of(margin: float, chance: float, rounds: float) -> float:
    return margin + POINTS_FOR_WINNING * chance - HASTE * rounds


def share_of_win(state: State, seat: int) -> float:
    won = winners(state)
    return 1 / len(won) if seat in won else 0.0
