"""The judgement of the `yardstick` and `easy` bots."""

from __future__ import annotations

from typing import Final, final

from arknova.bots.evaluation import clock
from arknova.bots.evaluation.prospects import Known
from arknova.bots.evaluation.valuation import Valuation
from arknova.engine.model.state import NOT_TRIGGERED, State
from arknova.engine.rules.tracks import score


@final
class PriceJudge:
    """The turns left are fixed at the root, or scoring points would seem to cost the future."""

    def __init__(self, root: State, seat: int) -> None:
        player = root.players[seat]
        turns = clock.turns_left(root, player)
        if not root.options.solo and root.last_turns == NOT_TRIGGERED:
            turns = min(turns, 1.0 + clock.turns_to_close(-score(player)))
        if clock.turn_is_to_come(root) and root.to_move == seat:
            turns -= 1.0
        self.turns: Final = turns

    def values(self, states: list[State], seat: int, known: Known) -> list[float]:
        return [
            Valuation(state, state.players[seat], known, self.turns, True).total for state in states
        ]
