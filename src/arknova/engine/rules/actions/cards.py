"""The Cards action."""

from __future__ import annotations

from typing import ClassVar, Final

from arknova.engine.model.action_cards import ActionSide
from arknova.engine.model.moves import DONE, DRAW, ONLY_DONE, Move
from arknova.engine.model.names import Json
from arknova.engine.model.player import Player
from arknova.engine.model.refusals import Refusal
from arknova.engine.model.state import State
from arknova.engine.model.step import Effect, Step
from arknova.engine.rules import piles
from arknova.engine.rules.effects.drawing import range_refusal, take, take_moves
from arknova.engine.rules.tracks import advance_break

BREAK_STEPS: Final = 2


class DrawCards(Step):
    """Draw, then `discard` a card; or, before the first card, `snap` instead."""

    decision: ClassVar[int] = 13
    fields = "draw discard snap from_display"
    optional = "snap_again"

    def __init__(
        self, draw: int, discard: bool, snap: bool, from_display: bool, snap_again: bool = False
    ) -> None:
        self.snap_again: Final = snap_again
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
            if self.snap_again:
                state.effect = SnapAgain()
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


class SnapAgain(Step):
    decision: ClassVar[int] = 59

    def moves(self, state: State, player: Player) -> list[Move]:
        return [*[card.snap for card in piles.displayed(state)], DONE]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is not DONE:
            piles.take_from_display(state, player, move.value)


class DiscardCard(Step):
    decision: ClassVar[int] = 14

    def moves(self, state: State, player: Player) -> list[Move]:
        return [card.discard for card in player.hand] or ONLY_DONE

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is not DONE:
            piles.discard_from_hand(state, player, move.value)


DISCARD_CARD: Final = DiscardCard()


class CardsSide(ActionSide):
    """The cards to `draw` and then `discard`, or to `snap` instead, by strength.

    `before` comes ahead of that choice.
    """

    fields = "side_2 draw discard snap after"
    optional = "before"

    def __init__(
        self,
        side_2: bool,
        *,
        draw: tuple[int, ...],
        discard: tuple[int, ...],
        snap: tuple[int, ...],
        after: tuple[Effect, ...] = (),
        before: Effect | None = None,
    ) -> None:
        super().__init__(side_2, after)
        self.before: Final = before
        self.draw: Final = draw
        self.discard: Final = discard
        self.snap: Final = snap
        self.steps: Final = [
            DrawCards(draw[index], discard[index] > 0, snap[index] > 0, side_2, snap[index] > 1)
            for index in range(5)
        ]

    def first_step(self, strength: int) -> DrawCards:
        return self.steps[min(strength, 5) - 1]

    def begin(self, state: State, player: Player, strength: int) -> None:
        advance_break(state, player, BREAK_STEPS)
        if self.before is None:
            state.effect = self.first_step(strength)
        else:
            state.stack.append(self.first_step(strength))
            state.effect = self.before

    def outlook(self, state: State, player: Player, strength: int) -> Json:
        step = self.first_step(strength)
        outlook: Json = {"draw": step.draw, "discard": int(step.discard), "snap": step.snap}
        return {**outlook, "snap_again": True} if step.snap_again else outlook
