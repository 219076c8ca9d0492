"""The free moves: what maps and tiles offer between the steps of a turn or an income."""

from __future__ import annotations

from typing import Final

from arknova.engine.model.moves import DONE, Move
from arknova.engine.model.names import FROM_MAP
from arknova.engine.model.perks import FreeMove
from arknova.engine.model.player import Player
from arknova.engine.model.refusals import Refusal
from arknova.engine.model.state import State
from arknova.engine.model.step import SEARCHES_DISCARD, Step
from arknova.engine.rules import piles
from arknova.engine.rules.flow.pool import ORDER_EFFECTS
from arknova.engine.rules.tracks import gain_money

HARBOR_PRICE: Final = 3
# With fewer cards than this, one effect may well draw to the end of the deck.
SHORT_DECK: Final = 12


def _waiting_for_card(state: State, step: Step) -> Step | None:
    """The chosen action that has done nothing yet, even while a track bonus comes before it."""
    if step.needs_hand():
        return step
    return state.stack[-1] if state.stack[-1].needs_hand() else None


def _moves_after_sale(state: State, player: Player, step: Step, index: int) -> list[Move]:
    seller = player.copy()
    seller.money += HARBOR_PRICE
    del seller.hand[index]
    return step.moves(state, seller)


def _discard_may_return(state: State, player: Player) -> bool:
    """Whether the one pending effect could draw a card that is sold before it."""
    if len(state.deck) - state.drawn < SHORT_DECK:
        return True
    return state.pending[0].effect.reach(state, player) & SEARCHES_DISCARD != 0


class Harbor(FreeMove):
    """Once a turn, discard a card for 3 money."""

    verb = "harbor"
    once_a_turn = True

    def offers(
        self, state: State, player: Player, step: Step, moves: list[Move], asked: bool
    ) -> list[Move]:
        if step is ORDER_EFFECTS and not asked:
            asked = _discard_may_return(state, player)
        action = _waiting_for_card(state, step)
        if action is not None and action is not step and action.moves(state, player)[0] is DONE:
            action = None
        offered: list[Move] = []
        for index, card in enumerate(player.hand):
            if not asked:
                after = _moves_after_sale(state, player, step, index)
                if after[0] is DONE or after == moves:
                    continue
            if action is None or _moves_after_sale(state, player, action, index)[0] is not DONE:
                offered.append(card.move(self.verb))
        return offered

    def carry_out(self, state: State, player: Player, move: Move) -> None:
        state.source = FROM_MAP
        piles.discard_from_hand(state, player, move.value)
        gain_money(state, player, HARBOR_PRICE)

    def refusal(self, state: State, player: Player, step: Step, move: Move) -> Refusal | None:
        if piles.in_hand(player, move.value) is None or _waiting_for_card(state, step) is None:
            return None
        return Refusal("only-card")
