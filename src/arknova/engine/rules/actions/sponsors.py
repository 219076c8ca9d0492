"""The Sponsors action."""

from __future__ import annotations

from typing import ClassVar, Final

from arknova.engine.model.action_cards import ActionSide
from arknova.engine.model.cards import Sponsor
from arknova.engine.model.moves import BREAK, DONE, Move
from arknova.engine.model.names import MONEY, X_TOKENS, Json
from arknova.engine.model.player import Player
from arknova.engine.model.refusals import Refusal
from arknova.engine.model.state import State
from arknova.engine.model.step import Effect, Step
from arknova.engine.rules import piles
from arknova.engine.rules.effects.drawing import range_refusal
from arknova.engine.rules.effects.gains import gain
from arknova.engine.rules.effects.sponsors import level_of, play_sponsor, sponsor_refusal
from arknova.engine.rules.tracks import RANGE, advance_break


def most_levels(state: State, strength: int, side_2: bool) -> int:
    return strength + 1 if side_2 and not state.options.kurzregel else strength


def break_reward(state: State, strength: int, side_2: bool) -> tuple[str, int]:
    return X_TOKENS if state.options.kurzregel else MONEY, 2 * strength if side_2 else strength


class ChooseSponsor(Step):
    """`levels` is what the sponsors still to be played may add up to."""

    decision: ClassVar[int] = 27
    fields = "levels side_2 played"
    always_asked = True
    between_effects = True

    def __init__(self, levels: int, side_2: bool, played: bool) -> None:
        self.levels: Final = levels
        self.side_2: Final = side_2
        self.played: Final = played

    def moves(self, state: State, player: Player) -> list[Move]:
        moves: list[Move] = []
        for card in player.hand:
            if isinstance(card, Sponsor) and self._no(state, player, card, 0) is None:
                moves.append(card.play)
        if self.side_2:
            for index in range(RANGE[player.reputation]):
                shown = state.display[index]
                if isinstance(shown, Sponsor) and self._no(state, player, shown, index + 1) is None:
                    moves.append(shown.play)
        moves.append(DONE if self.played else BREAK)
        return moves

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is BREAK:
            advance_break(state, player, state.strength)
            resource, amount = break_reward(state, state.strength, self.side_2)
            gain(state, player, resource, amount)
        elif move is not DONE:
            sponsor = piles.in_sight(state, player, move.value)
            assert isinstance(sponsor, Sponsor)
            if self.side_2:
                state.stack.append(
                    ChooseSponsor(self.levels - level_of(player, sponsor), True, True)
                )
            play_sponsor(state, player, sponsor, piles.folder_of(state, move.value))

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        if move.verb != "play":
            return None
        card, folder = piles.in_sight(state, player, move.value), piles.folder_of(state, move.value)
        if card is None:
            return Refusal("not-in-hand")
        if not isinstance(card, Sponsor):
            return None
        if folder and not self.side_2:
            return Refusal("side-2", "sponsors")
        return range_refusal(state, player, move.value) or self._no(state, player, card, folder)

    def _no(self, state: State, player: Player, sponsor: Sponsor, folder: int) -> Refusal | None:
        missing = level_of(player, sponsor) - self.levels
        if missing > 0:
            return Refusal("strength", state.strength + missing)
        return sponsor_refusal(state, player, sponsor, folder)


class SponsorsSide(ActionSide):
    fields = "side_2 after"

    def __init__(self, side_2: bool, *, after: tuple[Effect, ...] = ()) -> None:
        super().__init__(side_2, after)

    def begin(self, state: State, player: Player, strength: int) -> None:
        levels = most_levels(state, strength, self.side_2)
        state.stack.append(ChooseSponsor(levels, self.side_2, False))

    def outlook(self, state: State, player: Player, strength: int) -> Json:
        resource, amount = break_reward(state, strength, self.side_2)
        levels = most_levels(state, strength, self.side_2)
        return {"levels": levels, resource.replace("-", "_"): amount}
