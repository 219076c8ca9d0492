"""Gaining partner zoos and universities, by a task or as a bonus."""

from __future__ import annotations

from typing import Final

from arknova.engine.model.moves import DONE, ONLY_DONE, PARTNER_ZOO, UNIVERSITY, Move
from arknova.engine.model.names import (
    ASSOCIATION,
    CONTINENTS,
    FROM_PARTNER_ZOO,
    FROM_UNIVERSITY,
    SCIENCE,
    UNIVERSITIES,
)
from arknova.engine.model.player import Player
from arknova.engine.model.refusals import Refusal
from arknova.engine.model.state import State
from arknova.engine.model.step import CHAIN, NEW_ICONS, Effect
from arknova.engine.rules.effects.gains import pend_printed
from arknova.engine.rules.effects.icons import play_icons

UNIVERSITY_ICONS: Final[list[tuple[int, ...]]] = [(SCIENCE, SCIENCE), (SCIENCE,), ()]
UNIVERSITY_REPUTATION: Final = [0, 2, 1]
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
    return [move for move in UNIVERSITY if university_refusal(state, player, move.value) is None]


def gain_partner_zoo(state: State, player: Player, continent: int) -> None:
    bonus = player.map.partner_zoo_bonuses[len(player.partner_zoos)]
    state.partner_zoos &= ~(1 << continent)
    player.partner_zoos = (*player.partner_zoos, continent)
    state.note("partner-zoo", player, name=CONTINENTS[continent])
    if bonus is not None:
        state.pend(bonus, FROM_PARTNER_ZOO)
    play_icons(state, player, (continent,))


def gain_university(state: State, player: Player, university: int) -> None:
    bonus = player.map.university_bonuses[len(player.universities)]
    state.universities &= ~(1 << university)
    player.universities = (*player.universities, university)
    state.note("university", player, name=UNIVERSITIES[university])
    if bonus is not None:
        state.pend(bonus, FROM_UNIVERSITY)
    pend_printed(state, FROM_UNIVERSITY, 0, 0, UNIVERSITY_REPUTATION[university])
    play_icons(state, player, UNIVERSITY_ICONS[university])


class IconBonus(Effect):
    """An effect that brings icons, and with them anything else."""

    def reach(self, state: State, player: Player) -> int:
        return CHAIN | NEW_ICONS

    def brings_icons(self) -> bool:
        return True


class PartnerZoo(IconBonus):
    def moves(self, state: State, player: Player) -> list[Move]:
        return partner_zoo_moves(state, player) or ONLY_DONE

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is not DONE:
            gain_partner_zoo(state, player, move.value)

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        return partner_zoo_refusal(state, player, move.value) if move in PARTNER_ZOO else None


class University(IconBonus):
    def moves(self, state: State, player: Player) -> list[Move]:
        return university_moves(state, player) or ONLY_DONE

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is not DONE:
            gain_university(state, player, move.value)

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        return university_refusal(state, player, move.value) if move in UNIVERSITY else None
