"""The Cards action."""

from __future__ import annotations

from typing import Final

from arknova.engine.model.moves import DONE, DRAW, ONLY_DONE, Move
from arknova.engine.model.player import Player
from arknova.engine.model.refusals import Refusal
from arknova.engine.model.state import State
from arknova.engine.model.step import Step
from arknova.engine.rules import piles
from arknova.engine.rules.effects.drawing import range_refusal, take, take_moves
from arknova.engine.rules.tracks import advance_break

BREAK_STEPS: Final = 2


class DrawCards(Step):
    """Draw, then `discard` a card; or, before the first card, `snap` instead."""

    fields = "draw discard snap from_display"

    def __init__(self, draw: int, discard: bool, snap: bool, from_display: bool) -> None:
        self.draw: Final = draw
        self.discard: Final = discard
        self.snap: Final = snap
        self.from_display: Final = from_display

    def moves(self, state: State, player: Player) -> list[Move]:
        moves = take_moves(state, player) if self.from_display else [DRAW]
        if not moves:
            moves.append(DRAW)  # which brings nothing
        if self.snap:
            for card in piles.displayed(state):
                moves.append(card.snap)
        return moves

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move.verb == "snap":
            piles.take_from_display(state, player, move.value)
            return
        if not self.from_display:
            piles.draw(state, player, self.draw)
        else:
            take(state, player, move)
            if self.draw > 1:
                state.effect = DrawCards(self.draw - 1, self.discard, False, True)
                return
        if self.discard:
            state.effect = DISCARD_CARD

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        if move.verb == "take":
            if not self.from_display:
                return Refusal("side-2", "cards")
            return range_refusal(state, player, move.value)
        return None


class DiscardCard(Step):
    def moves(self, state: State, player: Player) -> list[Move]:
        return [card.discard for card in player.hand] or ONLY_DONE

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is not DONE:
            piles.discard_from_hand(state, player, move.value)


DISCARD_CARD: Final = DiscardCard()
# By strength, from 1.
SIDE_1: Final = [
    DrawCards(1, discard=True, snap=False, from_display=False),
    DrawCards(1, discard=False, snap=False, from_display=False),
    DrawCards(2, discard=True, snap=False, from_display=False),
    DrawCards(2, discard=False, snap=False, from_display=False),
    DrawCards(3, discard=True, snap=True, from_display=False),
]
SIDE_2: Final = [
    DrawCards(1, discard=False, snap=False, from_display=True),
    DrawCards(2, discard=True, snap=False, from_display=True),
    DrawCards(2, discard=False, snap=True, from_display=True),
    DrawCards(3, discard=True, snap=True, from_display=True),
    DrawCards(4, discard=True, snap=True, from_display=True),
]


def first_step(strength: int, side_2: bool) -> DrawCards:
    return (SIDE_2 if side_2 else SIDE_1)[min(strength, 5) - 1]


def begin(state: State, player: Player, strength: int, side_2: bool) -> None:
    advance_break(state, player, BREAK_STEPS)
    state.effect = first_step(strength, side_2)
