"""Playing a sponsor, by the action or for money."""

from __future__ import annotations

from typing import ClassVar, Final

from arknova.engine.model.cards import Sponsor
from arknova.engine.model.moves import DIVE, DONE, ONLY_DONE, Move
from arknova.engine.model.perks import gather_perks
from arknova.engine.model.player import Player
from arknova.engine.model.refusals import Refusal
from arknova.engine.model.state import State
from arknova.engine.model.step import CHAIN, NEW_ICONS, UPGRADES, Effect
from arknova.engine.rules import piles
from arknova.engine.rules.conditions import condition_refusal
from arknova.engine.rules.effects.building import UniqueBuilding, waiting_buildings
from arknova.engine.rules.effects.gains import pend_printed
from arknova.engine.rules.effects.icons import change_icons, play_icons
from arknova.engine.rules.effects.partners import IconBonus
from arknova.engine.rules.placing import all_fit, has_any_place
from arknova.engine.rules.tracks import pay


def level_of(player: Player, sponsor: Sponsor) -> int:
    return sponsor.level - player.perks.sponsor_level_discount


def sponsor_refusal(state: State, player: Player, sponsor: Sponsor, price: int) -> Refusal | None:
    if price > player.money:
        return Refusal("money", price - player.money)
    unmet = condition_refusal(state, player, sponsor.conditions)
    building = sponsor.building
    if unmet is not None or building is None:
        return unmet
    if not has_any_place(player, building):
        return Refusal("no-place", building)
    waiting = waiting_buildings(state)
    if waiting and not all_fit(player, [building, *waiting], player.covered):
        return Refusal("keep-room")
    return None


def play_sponsor(state: State, player: Player, sponsor: Sponsor, price: int) -> None:
    piles.take_to_play(state, player, sponsor.number)
    state.note("play", player, card=sponsor)
    pay(state, player, price)
    player.sponsors = (*player.sponsors, sponsor)
    if sponsor.tokens:
        player.set_counter(sponsor.number, sponsor.tokens)
    if sponsor.ongoing:
        gather_perks(player)
    if sponsor.building is not None:
        state.pend(UniqueBuilding(sponsor.building), sponsor.number)
    pend_printed(state, sponsor.number, sponsor.appeal, sponsor.conservation, sponsor.reputation)
    for effect in sponsor.at_once:
        state.pend(effect, sponsor.number)
    play_icons(state, player, sponsor.all_icons)
    if state.in_break:
        for effect in sponsor.income:
            state.pend(effect, sponsor.number)


def playable_for_money(state: State, player: Player) -> list[Sponsor]:
    return [
        card
        for card in player.hand
        if isinstance(card, Sponsor)
        and sponsor_refusal(state, player, card, level_of(player, card)) is None
    ]


def use_token(state: State, player: Player, number: int) -> None:
    player.set_counter(number, player.counters[number] - 1)
    for sponsor in player.sponsors:
        if sponsor.number == number:
            state.note("use-token", player, card=sponsor)


class SponsorForMoney(IconBonus):
    """Play a sponsor from the hand for its level in money.

    With `for_token`, that also costs a player token from the card that has this effect.
    """

    decision: ClassVar[int] = 28
    fields = "for_token"
    between_effects = True

    def __init__(self, for_token: bool = False) -> None:
        self.for_token: Final = for_token

    def label(self) -> str:
        return "sponsor-for-token" if self.for_token else "sponsor"

    def moves(self, state: State, player: Player) -> list[Move]:
        if self.for_token and not player.counters.get(state.source):
            return ONLY_DONE
        return [*[card.play for card in playable_for_money(state, player)], DONE]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        card = piles.in_hand(player, move.value)
        if isinstance(card, Sponsor):
            if self.for_token:
                use_token(state, player, state.source)
            play_sponsor(state, player, card, level_of(player, card))

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        if move.verb != "play":
            return None
        card = piles.in_hand(player, move.value)
        if isinstance(card, Sponsor):
            return sponsor_refusal(state, player, card, level_of(player, card))
        return Refusal("not-in-hand") if card is None else None


class Marketing(SponsorForMoney):
    """The animal ability that plays a sponsor for money."""

    decision: ClassVar[int] = 75
    fields = ""

    def __init__(self) -> None:
        super().__init__()


class PersonSponsor(IconBonus):
    """Play a person from the hand for nothing."""

    decision: ClassVar[int] = 76
    between_effects = True

    def moves(self, state: State, player: Player) -> list[Move]:
        playable = [
            card.play
            for card in player.hand
            if isinstance(card, Sponsor)
            and card.person
            and sponsor_refusal(state, player, card, 0) is None
        ]
        return [*playable, DONE]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        card = piles.in_hand(player, move.value)
        if isinstance(card, Sponsor):
            play_sponsor(state, player, card, 0)

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        card = piles.in_hand(player, move.value) if move.verb == "play" else None
        return sponsor_refusal(state, player, card, 0) if isinstance(card, Sponsor) else None


def _without_sponsor(player: Player, sponsor: Sponsor) -> None:
    player.sponsors = tuple([other for other in player.sponsors if other is not sponsor])
    change_icons(player, sponsor.all_icons, -1)
    gather_perks(player)


class Expedition(IconBonus):
    """Send one person of the zoo away for 1 conservation, or `dive`."""

    decision: ClassVar[int] = 77
    fields = "dive"

    def __init__(self, dive: Effect) -> None:
        self.dive: Final = dive

    def label(self) -> str:
        return self.kind

    def reach(self, state: State, player: Player) -> int:
        return CHAIN | NEW_ICONS | UPGRADES

    def moves(self, state: State, player: Player) -> list[Move]:
        waiting = waiting_buildings(state)
        moves: list[Move] = []
        for sponsor in player.sponsors:
            if sponsor.person:
                after = player.copy()
                _without_sponsor(after, sponsor)
                if all_fit(after, waiting, after.covered):
                    moves.append(sponsor.move("send-away"))
        return [*moves, DIVE, DONE]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is DIVE:
            state.effect = self.dive
        for sponsor in player.sponsors:
            if sponsor.number == move.value:
                _without_sponsor(player, sponsor)
                state.note("send-away", player, card=sponsor)
                piles.discard(state, sponsor)
                piles.discard_pouched(state, player, sponsor.number)
                pend_printed(state, state.source, 0, 1, 0)
