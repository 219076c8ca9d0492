"""Gaining partner zoos and universities, by a task or as a bonus."""

from __future__ import annotations

from typing import ClassVar, Final

from arknova.engine.model.moves import DONE, ONLY_DONE, PARTNER_ZOO, Move
from arknova.engine.model.names import (
    ASSOCIATION,
    CONTINENTS,
    FROM_PARTNER_ZOO,
    FROM_UNIVERSITY,
)
from arknova.engine.model.player import Player
from arknova.engine.model.refusals import Refusal
from arknova.engine.model.state import State
from arknova.engine.model.step import CHAIN, NEW_ICONS, Effect
from arknova.engine.model.tiles import UniversityTile
from arknova.engine.rules.effects.gains import pend_printed
from arknova.engine.rules.effects.icons import play_icons

MOST_PARTNER_ZOOS: Final = 4

HAVE_ALREADY: Final = Refusal("have-already")
NOT_ON_OFFER: Final = Refusal("not-on-offer")
NEEDS_SIDE_2: Final = Refusal("side-2", "association")


def partner_zoo_refusal(state: State, player: Player, continent: int) -> Refusal | None:
    if continent in player.partner_zoos:
        return HAVE_ALREADY
    if not state.partner_zoos >> continent & 1:
        return NOT_ON_OFFER
    if len(player.partner_zoos) >= MOST_PARTNER_ZOOS:
        return Refusal("partner-zoo-limit")
    if len(player.partner_zoos) >= 2 and not player.on_side_2(ASSOCIATION):
        return NEEDS_SIDE_2
    return None


def university_refusal(state: State, player: Player, university: int) -> Refusal | None:
    if university in player.universities:
        return HAVE_ALREADY
    return None if state.universities >> university & 1 else NOT_ON_OFFER


def partner_zoo_moves(state: State, player: Player) -> list[Move]:
    return [move for move in PARTNER_ZOO if partner_zoo_refusal(state, player, move.value) is None]


def university_moves(state: State, player: Player) -> list[Move]:
    return [
        university.move
        for university in state.options.edition.universities.values()
        if university_refusal(state, player, university.index) is None
    ]


def gain_partner_zoo(state: State, player: Player, continent: int) -> None:
    bonus = player.map.partner_zoo_bonuses[len(player.partner_zoos)]
    state.partner_zoos &= ~(1 << continent)
    player.partner_zoos = (*player.partner_zoos, continent)
    state.note("partner-zoo", player, name=CONTINENTS[continent])
    if bonus is not None:
        state.pend(bonus, FROM_PARTNER_ZOO)
    play_icons(state, player, (continent,))


def add_university(player: Player, university: UniversityTile) -> None:
    player.universities = (*player.universities, university.index)
    player.university_hand_limit = max(player.university_hand_limit, university.hand_limit)


def gain_university(state: State, player: Player, index: int) -> None:
    university = state.options.edition.universities[index]
    bonus = player.map.university_bonuses[len(player.universities)]
    state.universities &= ~(1 << index)
    add_university(player, university)
    state.note("university", player, name=university.name)
    if bonus is not None:
        state.pend(bonus, FROM_UNIVERSITY)
    pend_printed(state, FROM_UNIVERSITY, 0, 0, university.reputation)
    play_icons(state, player, university.icons)


class IconBonus(Effect):
    """An effect that brings icons, and with them anything else."""

    def reach(self, state: State, player: Player) -> int:
        return CHAIN | NEW_ICONS

    def brings_icons(self) -> bool:
        return True


class PartnerZoo(IconBonus):
    decision: ClassVar[int] = 41

    def moves(self, state: State, player: Player) -> list[Move]:
        return partner_zoo_moves(state, player) or ONLY_DONE

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is not DONE:
            gain_partner_zoo(state, player, move.value)

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        return partner_zoo_refusal(state, player, move.value) if move in PARTNER_ZOO else None


class University(IconBonus):
    decision: ClassVar[int] = 42

    def moves(self, state: State, player: Player) -> list[Move]:
        return university_moves(state, player) or ONLY_DONE

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is not DONE:
            gain_university(state, player, move.value)

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        return university_refusal(state, player, move.value) if move.verb == "university" else None
