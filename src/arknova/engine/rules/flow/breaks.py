"""The six steps of the break."""

from __future__ import annotations

from typing import ClassVar, Final

from arknova.engine.model.moves import Move
from arknova.engine.model.names import (
    FROM_APPEAL,
    FROM_BREAK,
    FROM_KIOSKS,
    FROM_LEFT_EDGE,
    FROM_MAP,
    MONEY,
)
from arknova.engine.model.player import NO_MULTIPLIERS, NO_WORKERS_OUT, Player
from arknova.engine.model.state import ALL_PARTNER_ZOOS, NOT_TRIGGERED, State
from arknova.engine.model.step import Pending, Step
from arknova.engine.rules import piles
from arknova.engine.rules.effects.association_work import cover_donation_space
from arknova.engine.rules.effects.counts import AppealIncome
from arknova.engine.rules.effects.gains import Earn
from arknova.engine.rules.effects.map_counts import KioskIncome
from arknova.engine.rules.effects.partners import returning
from arknova.engine.rules.effects.together import HandLimit
from arknova.engine.rules.tracks import score

APPEAL_INCOME: Final = Pending(Earn(MONEY, AppealIncome()), FROM_APPEAL)
KIOSK_INCOME: Final = Pending(Earn(MONEY, KioskIncome()), FROM_KIOSKS)


def hold_break(state: State, caller: Player) -> None:
    state.in_break = True
    state.source = state.stack_source = FROM_BREAK
    state.note("break", caller)
    state.stack.append(EndBreak())
    for player in reversed(state.in_turn_order(caller.seat)):
        state.stack.append(Income(player.seat))
        player.owed = max(0, len(player.hand) - player.hand_limit())
    state.stack.append(ResetTable())
    HandLimit().ask(state)


class ResetTable(Step):
    """Steps 2 to 4: tokens, the association board and the display."""

    def resolve(self, state: State, player: Player, move: Move) -> None:
        players = state.players
        for anyone in players:
            anyone.venom = anyone.constriction = 0
            anyone.multipliers = NO_MULTIPLIERS
            anyone.workers_out = NO_WORKERS_OUT
        state.partner_zoos = returning([p.partner_zoos for p in players], ALL_PARTNER_ZOOS)
        kinds = state.options.edition.board_universities
        state.universities = returning([p.universities for p in players], kinds)
        if state.options.solo:
            cover_donation_space(state)
        for card in piles.displayed(state, 2):
            piles.discard_from_display(state, player, card.number)


def incomes(player: Player) -> list[Pending]:
    """Every source of this player's income. Kiosks count even before the first is built."""
    sources = [APPEAL_INCOME, KIOSK_INCOME]
    for space in player.map_bonuses:
        if player.map.left_edge[space].income:
            sources.append(Pending(player.map.left_edge[space].bonus, FROM_LEFT_EDGE))
    for effect in player.map.income:
        if effect.applies(player):
            sources.append(Pending(effect, FROM_MAP))
    for sponsor in player.sponsors:
        for effect in sponsor.income:
            sources.append(Pending(effect, sponsor.number))
    return sources


class Income(Step):
    fields = "seat"

    def __init__(self, seat: int) -> None:
        self.seat: Final = seat

    def resolve(self, state: State, player: Player, move: Move) -> None:
        piles.refill_display(state)
        state.active = self.seat
        state.note("income", state.players[self.seat])
        state.used_in_action = ()
        state.pending.extend(incomes(state.players[self.seat]))
        state.stack.append(END_OF_INCOME)


class EndIncome(Step):
    """The last moment for a free move in one's income."""

    decision: ClassVar[int] = 65
    between_effects = True

    def resolve(self, state: State, player: Player, move: Move) -> None:
        pass


END_OF_INCOME: Final = EndIncome()


class EndBreak(Step):
    def resolve(self, state: State, player: Player, move: Move) -> None:
        piles.refill_display(state)
        state.in_break = False
        state.break_in = state.options.break_length
        if state.last_turns != NOT_TRIGGERED or state.options.solo:
            return
        for anyone in state.in_turn_order(state.to_move):
            if score(anyone) >= 0:
                state.last_turns = len(state.players)
                state.note("end-triggered", anyone, state.last_turns)
                return
