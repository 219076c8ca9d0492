"""The free moves: what maps and tiles offer between the steps of a turn or an income."""

from __future__ import annotations

from typing import Final

from arknova.engine.model.cards import Sponsor
from arknova.engine.model.moves import DONE, EXTRA_SHIFT, Move
from arknova.engine.model.names import FROM_KEPT_TILE, FROM_MAP
from arknova.engine.model.perks import FreeMove, reach_of_free_moves
from arknova.engine.model.player import Player, added
from arknova.engine.model.refusals import Refusal
from arknova.engine.model.state import State
from arknova.engine.model.step import (
    CHAIN,
    NEW_ICONS,
    RAISES_APPEAL,
    SEARCHES_DISCARD,
    UPGRADES,
    Step,
)
from arknova.engine.rules import piles
from arknova.engine.rules.actions.choosing import AfterFinishing, ChooseAction, RepeatAction
from arknova.engine.rules.actions.extra import BorrowAction
from arknova.engine.rules.effects.association_work import take_worker_back
from arknova.engine.rules.effects.gains import Earn, Gain
from arknova.engine.rules.effects.rewards import spend_tile
from arknova.engine.rules.effects.sponsors import (
    level_of,
    play_sponsor,
    playable_for_money,
    sponsor_refusal,
)
from arknova.engine.rules.flow.breaks import EndIncome
from arknova.engine.rules.flow.pool import OrderEffects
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


def _opens_effect(state: State, player: Player, step: Step, index: int) -> bool:
    """Whether the sale gives a new move to the effect that `step` would begin without asking."""
    if isinstance(step, OrderEffects):
        effect = state.pending[0].effect
    elif isinstance(step, AfterFinishing) and state.after_finishing:
        effect = state.after_finishing[0].effect
    else:
        return False
    if effect.between_effects:
        return False
    before = effect.moves(state, player)
    return any([move not in before for move in _moves_after_sale(state, player, effect, index)])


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
        if isinstance(step, OrderEffects) and not asked:
            asked = _discard_may_return(state, player)
        asked = asked or reach_of_free_moves(state, player) != 0  # the money may pay for one
        action = _waiting_for_card(state, step)
        if action is not None and action is not step and action.moves(state, player)[0] is DONE:
            action = None
        offered: list[Move] = []
        for index, card in enumerate(player.hand):
            if not asked:
                after = _moves_after_sale(state, player, step, index)
                if (after[0] is DONE or after == moves) and not _opens_effect(
                    state, player, step, index
                ):
                    continue
            if action is None or _moves_after_sale(state, player, action, index)[0] is not DONE:
                offered.append(card.move(self.verb))
        return offered

    def carry_out(self, state: State, player: Player, move: Move) -> None:
        state.source = FROM_MAP
        piles.discard_from_hand(state, player, move.value)
        bonus, state.money_bonus = state.money_bonus, 0  # this money is not the action's
        gain_money(state, player, HARBOR_PRICE)
        state.money_bonus = bonus

    def refusal(self, state: State, player: Player, step: Step, move: Move) -> Refusal | None:
        if piles.in_hand(player, move.value) is None or _waiting_for_card(state, step) is None:
            return None
        return Refusal("only-card")


def _makes_a_difference(state: State, player: Player, after: Player, step: Step) -> bool:
    """Whether the step, or the one effect that it would begin, has other moves for `after`."""
    if isinstance(step, OrderEffects):
        step = state.pending[0].effect
    moves = step.moves(state, after)
    return moves[0] is not DONE and moves != step.moves(state, player)


class Retrieve(FreeMove):
    """Take a stored card back into the hand."""

    verb = "retrieve"
    in_income = True

    def offers(
        self, state: State, player: Player, step: Step, moves: list[Move], asked: bool
    ) -> list[Move]:
        asked = asked or isinstance(step, EndIncome)
        may_play = reach_of_free_moves(state, player) != 0
        offered: list[Move] = []
        for card in player.stored:
            if not asked and not (may_play and isinstance(card, Sponsor)):
                after = player.copy()
                after.stored = piles.without(player.stored, card)
                after.hand.append(card)
                if not _makes_a_difference(state, player, after, step):
                    continue
            offered.append(card.move(self.verb))
        return offered

    def carry_out(self, state: State, player: Player, move: Move) -> None:
        card = piles.find(player.stored, move.value)
        player.stored = piles.without(player.stored, card)
        player.hand.append(card)
        state.source = FROM_MAP
        state.note("retrieve", player, card=card, seen_by=1 << player.seat)


class Strengthen(FreeMove):
    """Once a turn, discard a card just before choosing an action, which gains 1 strength."""

    verb = "strengthen"
    once_a_turn = True

    def offers(
        self, state: State, player: Player, step: Step, moves: list[Move], asked: bool
    ) -> list[Move]:
        repeats = isinstance(step, RepeatAction) and not step.x_action
        if not repeats and not isinstance(step, ChooseAction | BorrowAction):
            return []
        offered: list[Move] = []
        for index, card in enumerate(player.hand):
            if not asked:
                after = player.copy()
                after.strength_bonus = 1
                del after.hand[index]
                if not _makes_a_difference(state, player, after, step):
                    continue
            offered.append(card.move(self.verb))
        return offered

    def carry_out(self, state: State, player: Player, move: Move) -> None:
        state.source = FROM_MAP
        piles.discard_from_hand(state, player, move.value)
        player.strength_bonus = 1
        state.note("strengthen", player, 1)


class KeptExtraShift(FreeMove):
    """Spend the kept tile to take a worker back."""

    verb = "extra-shift"

    def offers(
        self, state: State, player: Player, step: Step, moves: list[Move], asked: bool
    ) -> list[Move]:
        offered: list[Move] = []
        for move in EXTRA_SHIFT:
            if not player.workers_out[move.value]:
                continue
            if not asked:
                after = player.copy()
                after.workers_out = added(player.workers_out, move.value, -1)
                if not _makes_a_difference(state, player, after, step):
                    continue
            offered.append(move)
        return offered

    def carry_out(self, state: State, player: Player, move: Move) -> None:
        state.source = FROM_KEPT_TILE
        spend_tile(state, player, self.verb)
        take_worker_back(state, player, move.value)


class KeptSponsor(FreeMove):
    """Spend the kept tile to play a sponsor from the hand for its level in money."""

    verb = "kept-sponsor"
    in_income = True

    def reach(self, state: State, player: Player) -> int:
        if state.stack[-1].must_act():
            return 0
        has_one = any([isinstance(card, Sponsor) for card in [*player.hand, *player.stored]])
        may_draw = any([not isinstance(one.effect, Gain | Earn) for one in state.pending])
        return CHAIN | NEW_ICONS | RAISES_APPEAL | UPGRADES if has_one or may_draw else 0

    def offers(
        self, state: State, player: Player, step: Step, moves: list[Move], asked: bool
    ) -> list[Move]:
        # An effect that has begun must end first. The tile was on offer just before it.
        if state.stack[-1].must_act() or (
            step is state.effect and not isinstance(step, OrderEffects)
        ):
            return []
        return [card.move(self.verb) for card in playable_for_money(state, player)]

    def carry_out(self, state: State, player: Player, move: Move) -> None:
        sponsor = piles.in_hand(player, move.value)
        assert isinstance(sponsor, Sponsor)
        state.source, state.effect = FROM_KEPT_TILE, None
        spend_tile(state, player, self.verb)
        play_sponsor(state, player, sponsor, level_of(player, sponsor))

    def refusal(self, state: State, player: Player, step: Step, move: Move) -> Refusal | None:
        sponsor = piles.in_hand(player, move.value)
        if not isinstance(sponsor, Sponsor):
            return Refusal("not-in-hand") if sponsor is None else None
        if state.stack[-1].must_act():
            return Refusal("act-first")
        return sponsor_refusal(state, player, sponsor, level_of(player, sponsor))
