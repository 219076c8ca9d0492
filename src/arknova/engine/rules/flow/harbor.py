"""Map 4's sale of a card, which may come between any two steps of the owner's turn."""

from __future__ import annotations

from typing import Final

from arknova.engine.model.moves import DONE, Move
from arknova.engine.model.names import FROM_MAP
from arknova.engine.model.player import Player
from arknova.engine.model.state import State
from arknova.engine.model.step import SEARCHES_DISCARD, Step
from arknova.engine.rules import piles
from arknova.engine.rules.flow.pool import OrderEffects
from arknova.engine.rules.tracks import gain_money

PRICE: Final = 3
# With fewer cards than this, one effect may well draw to the end of the deck.
SHORT_DECK: Final = 12


def is_open(state: State, player: Player) -> bool:
    return player.perks.harbor and not state.harbor_used and not state.in_break


def _moves_after_sale(state: State, player: Player, step: Step, index: int) -> list[Move]:
    seller = player.copy()
    seller.money += PRICE
    del seller.hand[index]
    return step.moves(state, seller)


def waiting_for_card(state: State, step: Step) -> Step | None:
    """The chosen action that has done nothing yet, even while a track bonus comes before it."""
    if step.needs_hand():
        return step
    return state.stack[-1] if state.stack[-1].needs_hand() else None


def _discard_may_return(state: State, player: Player) -> bool:
    """Whether the one pending effect could draw a card that is sold before it."""
    if len(state.deck) - state.drawn < SHORT_DECK:
        return True
    return state.pending[0].effect.reach(state, player) & SEARCHES_DISCARD != 0


def sales(state: State, player: Player, step: Step, moves: list[Move]) -> list[Move]:
    """The sales on offer beside the step's own `moves`.

    A step that would otherwise not be asked is asked only for a sale that makes a difference to
    it. Any other sale can as well be made at the next step, at the latest before the turn ends.
    """
    asked = len(moves) > 1 or (step.always_asked and moves[0] is not DONE)
    if isinstance(step, OrderEffects) and not asked:
        asked = _discard_may_return(state, player)
    action = waiting_for_card(state, step)
    if action is not None and action is not step and action.moves(state, player)[0] is DONE:
        action = None
    offered: list[Move] = []
    for index, card in enumerate(player.hand):
        if not asked:
            after = _moves_after_sale(state, player, step, index)
            if after[0] is DONE or after == moves:
                continue
        if action is None or _moves_after_sale(state, player, action, index)[0] is not DONE:
            offered.append(card.move("harbor"))
    return offered


def sell(state: State, player: Player, move: Move) -> None:
    outer, state.source = state.source, FROM_MAP
    state.harbor_used = True
    piles.discard_from_hand(state, player, move.value)
    gain_money(state, player, PRICE)
    state.source = outer
