"""Effects that take cards out of the hand."""

from __future__ import annotations

from typing import ClassVar, Final

from arknova.engine.model.cards import Card, icons_on
from arknova.engine.model.moves import DONE, Move
from arknova.engine.model.names import SEA_ANIMAL, is_card
from arknova.engine.model.player import UNDER_THE_MAP, Player
from arknova.engine.model.state import State
from arknova.engine.model.step import RAISES_APPEAL, Effect
from arknova.engine.rules import piles
from arknova.engine.rules.tracks import gain_appeal, gain_money


def hand_moves(player: Player, verb: str) -> list[Move]:
    return [card.move(verb) for card in player.hand]


class SunBathing(Effect):
    """Discard up to `cards` cards for 4 money each."""

    decision: ClassVar[int] = 33
    fields = "cards"

    def __init__(self, cards: int) -> None:
        self.cards: Final = cards

    def moves(self, state: State, player: Player) -> list[Move]:
        return [*hand_moves(player, "sell"), DONE]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is DONE:
            return
        piles.discard_from_hand(state, player, move.value)
        gain_money(state, player, 4)
        if self.cards > 1:
            state.effect = SunBathing(self.cards - 1)


class Pouch(Effect):
    """Tuck up to `cards` cards under the card or map that has this effect, for 2 appeal each."""

    decision: ClassVar[int] = 34
    fields = "cards"
    tied_to_source = True

    def __init__(self, cards: int) -> None:
        self.cards: Final = cards

    def reach(self, state: State, player: Player) -> int:
        return RAISES_APPEAL

    def moves(self, state: State, player: Player) -> list[Move]:
        return [*hand_moves(player, "pouch"), DONE]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is DONE:
            return
        card = piles.leave_hand_unseen(player, move.value)
        holder = state.source if is_card(state.source) else UNDER_THE_MAP
        player.pouched = (*player.pouched, (holder, card))
        state.note("pouch", player, card=card, seen_by=1 << player.seat)
        played: list[Card] = [*player.animals, *player.sponsors]
        if holder != UNDER_THE_MAP and holder not in [one.number for one in played]:
            piles.discard_pouched(state, player, holder)  # it has left on an expedition
        gain_appeal(state, player, 2)
        if self.cards > 1:
            state.effect = Pouch(self.cards - 1)


def dig(state: State, player: Player, number: int) -> None:
    if piles.folder_of(state, number):
        piles.discard_from_display(state, player, number)
        piles.refill_display(state)
    else:
        piles.discard_from_hand(state, player, number)
        piles.draw(state, player, 1)


class Digging(Effect):
    """Up to so many `times`, replace a card of the display or of the hand."""

    decision: ClassVar[int] = 35
    fields = "times"

    def __init__(self, times: int) -> None:
        self.times: Final = times

    def moves(self, state: State, player: Player) -> list[Move]:
        return [*[card.move("dig") for card in player.hand + piles.displayed(state)], DONE]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is DONE:
            return
        dig(state, player, move.value)
        if self.times > 1:
            state.effect = Digging(self.times - 1)


class Glide(Effect):
    """Discard up to `cards` cards openly, for `reward` for each sea animal icon on them."""

    decision: ClassVar[int] = 70
    fields = "cards reward"

    def __init__(self, cards: int, reward: Effect) -> None:
        self.cards: Final = cards
        self.reward: Final = reward

    def label(self) -> str:
        return f"glide-{self.cards}"

    def reach(self, state: State, player: Player) -> int:
        return self.reward.reach(state, player)

    def moves(self, state: State, player: Player) -> list[Move]:
        return [*hand_moves(player, "glide"), DONE]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is DONE:
            return
        card = piles.take_to_play(state, player, move.value)
        piles.discard(state, card)
        state.note("discard", player, card=card)
        for _ in range(icons_on(card).count(SEA_ANIMAL)):
            state.pend(self.reward, state.source)
        if self.cards > 1:
            state.effect = Glide(self.cards - 1, self.reward)
