"""Keeps a player from dodging the payment for venom.

A move is not legal if no way to end the turn after it pays, while another move has one. Lines are
followed only until something hidden would be seen, so the answer never depends on a hidden card.
"""

from __future__ import annotations

from typing import Final, final

from arknova.engine.model.moves import END_TURN, Move
from arknova.engine.model.names import CARDS, SPONSORS
from arknova.engine.model.state import State
from arknova.engine.rules.effects.together import Together
from arknova.engine.rules.flow.steps import carry_out, run
from arknova.engine.rules.flow.turn import VENOM_COST, EndTurn

# The most that a move with this verb can make its player pay, with all that must follow from it.
# Any other move is free.
DEAREST_ANIMAL: Final = 50
MOST_PAID: Final[dict[str, int]] = {
    "action": DEAREST_ANIMAL, "play": DEAREST_ANIMAL, "house": DEAREST_ANIMAL,
    "flock": DEAREST_ANIMAL, "alone": DEAREST_ANIMAL, "not-alone": DEAREST_ANIMAL,
    "building": 12, "repeat-building": 12, "extra-building": 12, "place": 12, "donate": 12,
    "support": 6, "kept-sponsor": 6, "discard-to-play": 6, "discard": 6, "trade": 5, "pay": 2,
    "slot-1": 2,
}  # fmt: skip
# After so many positions a move is taken to be legal, so that no decision takes long.
MOST_POSITIONS: Final = 400
# In a zoo with so many buildings, the ways to move some are more than that.
MANY_BUILDINGS: Final = 4


def owes_venom(state: State) -> bool:
    if not state.players[state.to_move].venom or state.venom_discarded or state.in_break:
        return False
    return isinstance(state.stack[0], EndTurn)


def _surely_pays(state: State, move: Move) -> bool:
    """A quick answer for most moves: the venom is shed, or the money cannot run short."""
    player = state.players[state.to_move]
    in_action = state.strength > 0 and state.action_owner == player.seat
    if in_action and player.venom >> state.action & 1:
        return True
    most = MOST_PAID.get(move.verb, 0)
    if move.verb == "action" and (move.value == CARDS or move.value == SPONSORS):
        most = 0
    chosen = state.stack[-1]
    if chosen.must_act() and (chosen is not state.step() or not most):
        most = DEAREST_ANIMAL
    return player.money - most >= VENOM_COST


@final
class Search:
    def __init__(self) -> None:
        self.positions = 0

    def may_pay(self, state: State, move: Move) -> bool:
        player = state.players[state.to_move]
        if move is END_TURN:
            return player.money >= VENOM_COST
        if _surely_pays(state, move):
            return True
        if move.verb == "lift" and len(player.buildings) >= MANY_BUILDINGS:
            return True
        self.positions += 1
        if self.positions > MOST_POSITIONS:
            return True
        after = state.copy()
        carry_out(after, after.players[after.seat], after.step(), move)
        run(after)
        if after.reveals != state.reveals or not owes_venom(after):
            return True
        # `done` and `break` come last, and are the likeliest to keep the money.
        for following in reversed(after.legal):
            if self.may_pay(after, following):
                return True
        return False


def paying_moves(state: State) -> list[Move]:
    """Those of `state.legal` that the venom allows."""
    if state.seat != state.to_move or len(state.legal) == 1 or isinstance(state.step(), Together):
        return state.legal
    return [move for move in state.legal if Search().may_pay(state, move)] or state.legal
