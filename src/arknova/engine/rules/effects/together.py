"""Choices that all players make at once."""

from __future__ import annotations

from typing import ClassVar

from arknova.engine.model.moves import Move
from arknova.engine.model.player import Player
from arknova.engine.model.state import NOBODY, State
from arknova.engine.model.step import Effect, Step
from arknova.engine.rules.piles import discard, find, leave_hand_unseen, without


class Together(Step):
    """Every seat gives the answers that it has `owed`, in any order.

    What is chosen waits aside until all have answered, so that the order changes nothing.
    """

    always_asked = True

    def decider(self, state: State) -> int:
        for player in state.players:
            if player.owed:
                return player.seat
        return NOBODY

    def deciders(self, state: State) -> list[int]:
        return [player.seat for player in state.players if player.owed]

    def ask(self, state: State) -> None:
        if self.decider(state) != NOBODY:
            state.effect = self
            return
        for player in state.in_turn_order(state.active):
            self.put_away(state, player)
            player.aside = ()
        self.finish(state)

    def resolve(self, state: State, player: Player, move: Move) -> None:
        self.answer(state, player, move)
        player.owed -= 1
        self.ask(state)

    def answer(self, state: State, player: Player, move: Move) -> None:
        raise NotImplementedError

    def put_away(self, state: State, player: Player) -> None:
        """Carry out what this player has put aside."""

    def finish(self, state: State) -> None:
        """What follows when all have answered."""


class HandLimit(Together):
    decision: ClassVar[int] = 3

    def moves(self, state: State, player: Player) -> list[Move]:
        return [card.discard for card in player.hand]

    def answer(self, state: State, player: Player, move: Move) -> None:
        card = leave_hand_unseen(player, move.value)
        player.aside = (*player.aside, card)
        state.note("discard", player, card=card, seen_by=1 << player.seat)

    def put_away(self, state: State, player: Player) -> None:
        for card in player.aside:
            discard(state, card, 1 << player.seat)


class OpeningHand(HandLimit):
    """Keep 4 of the first 8 cards."""

    decision: ClassVar[int] = 2


class FinalCard(Together):
    decision: ClassVar[int] = 4

    def moves(self, state: State, player: Player) -> list[Move]:
        return [card.discard for card in player.final_cards]

    def answer(self, state: State, player: Player, move: Move) -> None:
        card = find(player.final_cards, move.value)
        player.final_cards = without(player.final_cards, card)
        player.aside = (card,)
        state.note("discard-final", player, card=card, seen_by=1 << player.seat)

    def put_away(self, state: State, player: Player) -> None:
        state.final_deck += player.aside


class DiscardFinalCards(Effect):
    """Once in a game, every player gives up one final scoring card."""

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if state.final_cards_chosen:
            return
        state.final_cards_chosen = True
        for anyone in state.players:
            anyone.owed = 1 if len(anyone.final_cards) > 1 else 0
        FinalCard().ask(state)
