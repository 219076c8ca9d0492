"""Effects on the display: marks, waves, shark attacks and magnets."""

from __future__ import annotations

from typing import ClassVar, Final

from arknova.engine.model.cards import Animal, icons_on
from arknova.engine.model.moves import DONE, ONLY_DONE, Move
from arknova.engine.model.names import SEA_ANIMAL
from arknova.engine.model.player import Player
from arknova.engine.model.refusals import Refusal
from arknova.engine.model.state import State
from arknova.engine.model.step import RAISES_APPEAL, Effect
from arknova.engine.rules import piles
from arknova.engine.rules.effects.drawing import range_refusal
from arknova.engine.rules.tracks import RANGE, gain_appeal


class Mark(Effect):
    """Mark an animal in the display that has no mark."""

    decision: ClassVar[int] = 68
    after_finishing = True
    logs_in_vain = True

    def moves(self, state: State, player: Player) -> list[Move]:
        return [
            card.move("mark")
            for card in piles.displayed(state)
            if isinstance(card, Animal) and piles.marker_of(state, card) is None
        ] or ONLY_DONE

    def resolve(self, state: State, player: Player, move: Move) -> None:
        for card in piles.displayed(state):
            if card.number == move.value:
                player.marks = (*player.marks, card)
                state.note("mark", player, card=card)

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        marked = [card.number for anyone in state.players for card in anyone.marks]
        return Refusal("marked") if move.verb == "mark" and move.value in marked else None


class Wave(Effect):
    """Discard the lowest card of the display, and refill it."""

    def resolve(self, state: State, player: Player, move: Move) -> None:
        for card in piles.displayed(state)[:1]:
            state.note("wave", player, 1)
            piles.discard_from_display(state, player, card.number)
        piles.refill_display(state)


class SharkAttack(Effect):
    """Discard up to `cards` animals within range, for half of their `appeal` together."""

    decision: ClassVar[int] = 69
    fields = "cards"
    optional = "appeal"

    def __init__(self, cards: int, appeal: int = 0) -> None:
        self.cards: Final = cards
        self.appeal: Final = appeal

    def reach(self, state: State, player: Player) -> int:
        return RAISES_APPEAL

    def moves(self, state: State, player: Player) -> list[Move]:
        in_range = piles.displayed(state, RANGE[player.reputation])
        return [*[card.move("attack") for card in in_range if isinstance(card, Animal)], DONE]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        appeal = self.appeal
        if move is not DONE:
            animal = piles.in_sight(state, player, move.value)
            assert isinstance(animal, Animal)
            appeal += animal.appeal
            piles.discard_from_display(state, player, move.value)
            if self.cards > 1:
                state.effect = SharkAttack(self.cards - 1, appeal)
                return
        gain_appeal(state, player, appeal // 2)

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        return range_refusal(state, player, move.value) if move.verb == "attack" else None


class AnimalMagnet(Effect):
    def resolve(self, state: State, player: Player, move: Move) -> None:
        for card in piles.displayed(state):
            if isinstance(card, Animal):
                piles.take_from_display(state, player, card.number)


class SeaAnimalMagnet(Effect):
    def resolve(self, state: State, player: Player, move: Move) -> None:
        for card in piles.displayed(state):
            if SEA_ANIMAL in icons_on(card):
                piles.take_from_display(state, player, card.number)
