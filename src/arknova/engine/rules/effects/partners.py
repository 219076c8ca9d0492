"""Gaining partner zoos and universities, by a task or as a bonus."""

from __future__ import annotations

from typing import ClassVar, Final

from arknova.engine.model.moves import DONE, ONLY_DONE, PARTNER_ZOO, Move
from arknova.engine.model.names import (
    ASSOCIATION,
    CONTINENTS,
    FROM_MAP,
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
MOST_UNIVERSITIES: Final = 3
TILES_OF_A_KIND: Final = 4

HAVE_ALREADY: Final = Refusal("have-already")
NOT_ON_OFFER: Final = Refusal("not-on-offer")
NO_SUPPLY: Final = Refusal("no-supply")
STAND_IN: Final = Refusal("stand-in")
NEEDS_SIDE_2: Final = Refusal("side-2", "association")


def _in_supply(holdings: list[tuple[int, ...]], board: int, kind: int) -> bool:
    return sum([held.count(kind) for held in holdings]) + (board >> kind & 1) < TILES_OF_A_KIND


def returning(holdings: list[tuple[int, ...]], kinds: int) -> int:
    """Those of `kinds` that a break puts on the board: none that all have, or that has run out."""
    for kind in {tile for held in holdings for tile in held}:
        if all([kind in held for held in holdings]) or not _in_supply(holdings, 0, kind):
            kinds &= ~(1 << kind)
    return kinds


def partner_zoo_refusal(
    state: State, player: Player, continent: int, from_supply: bool = False
) -> Refusal | None:
    if from_supply:
        if not _in_supply([p.partner_zoos for p in state.players], state.partner_zoos, continent):
            return NO_SUPPLY
    elif continent in player.partner_zoos:
        return HAVE_ALREADY
    elif not state.partner_zoos >> continent & 1:
        return NOT_ON_OFFER
    if len(player.partner_zoos) >= MOST_PARTNER_ZOOS:
        return Refusal("partner-zoo-limit")
    if len(player.partner_zoos) >= 2 and not player.on_side_2(ASSOCIATION):
        return NEEDS_SIDE_2
    return None


def _unique_refusal(
    state: State, player: Player, university: UniversityTile, from_supply: bool
) -> Refusal | None:
    for anyone in state.players:
        if university.index in anyone.universities:
            return HAVE_ALREADY if anyone.seat == player.seat else Refusal("university-taken")
    if from_supply:
        return None
    for index in player.universities:
        if state.options.edition.universities[index].via == university.via:
            return HAVE_ALREADY
    return None if state.universities >> university.via & 1 else NOT_ON_OFFER


def university_refusal(
    state: State, player: Player, index: int, from_supply: bool = False
) -> Refusal | None:
    university = state.options.edition.universities.get(index)
    refusal: Refusal | None = None
    if university is None:
        refusal = Refusal("no-such-move")
    elif university.stand_in:
        refusal = STAND_IN
    elif university.via >= 0:
        refusal = _unique_refusal(state, player, university, from_supply)
    elif from_supply:
        if not _in_supply([p.universities for p in state.players], state.universities, index):
            refusal = NO_SUPPLY
    elif index in player.universities:
        refusal = HAVE_ALREADY
    elif not state.universities >> index & 1:
        refusal = NOT_ON_OFFER
    if refusal is None and len(player.universities) >= MOST_UNIVERSITIES:
        return Refusal("university-limit")
    return refusal


def partner_zoo_moves(state: State, player: Player, from_supply: bool = False) -> list[Move]:
    return [
        move
        for move in PARTNER_ZOO
        if partner_zoo_refusal(state, player, move.value, from_supply) is None
    ]


def has_partner_zoo_to_take(state: State, player: Player) -> bool:
    return any(partner_zoo_refusal(state, player, move.value) is None for move in PARTNER_ZOO)


def has_university_to_take(state: State, player: Player) -> bool:
    return len(player.universities) < MOST_UNIVERSITIES and any(
        university_refusal(state, player, index) is None
        for index in state.options.edition.universities
    )


def university_moves(state: State, player: Player, from_supply: bool = False) -> list[Move]:
    if len(player.universities) >= MOST_UNIVERSITIES:
        return []
    return [
        university.move
        for university in state.options.edition.universities.values()
        if university_refusal(state, player, university.index, from_supply) is None
    ]


def _pend_pair_bonus(state: State, player: Player, of_this_kind: int, of_the_other: int) -> None:
    """The zoo has just got its `of_this_kind`th partner zoo or university."""
    if of_this_kind <= of_the_other:
        bonus = player.map.pair_bonuses[of_this_kind - 1]
        if bonus is not None:
            state.pend(bonus, FROM_MAP)


def gain_partner_zoo(
    state: State, player: Player, continent: int, from_supply: bool = False
) -> None:
    bonus = player.map.partner_zoo_bonuses[len(player.partner_zoos)]
    if not from_supply:
        state.partner_zoos &= ~(1 << continent)
    player.partner_zoos = (*player.partner_zoos, continent)
    state.note("partner-zoo", player, name=CONTINENTS[continent])
    if bonus is not None:
        state.pend(bonus, FROM_PARTNER_ZOO)
    _pend_pair_bonus(state, player, len(player.partner_zoos), len(player.universities))
    play_icons(state, player, (continent,))


def add_university(player: Player, university: UniversityTile) -> None:
    player.universities = (*player.universities, university.index)
    player.university_hand_limit = max(player.university_hand_limit, university.hand_limit)


def gain_university(state: State, player: Player, index: int, from_supply: bool = False) -> None:
    university = state.options.edition.universities[index]
    bonus = player.map.university_bonuses[len(player.universities)]
    if not from_supply:
        state.universities &= ~(1 << (index if university.via < 0 else university.via))
    add_university(player, university)
    state.note("university", player, name=university.name)
    if bonus is not None:
        state.pend(bonus, FROM_UNIVERSITY)
    pend_printed(state, FROM_UNIVERSITY, 0, 0, university.reputation)
    _pend_pair_bonus(state, player, len(player.universities), len(player.partner_zoos))
    if university.effect is not None:
        state.pend(university.effect, FROM_UNIVERSITY)
    play_icons(state, player, university.icons)


class IconBonus(Effect):
    """An effect that brings icons, and with them anything else."""

    def reach(self, state: State, player: Player) -> int:
        return CHAIN | NEW_ICONS

    def brings_icons(self) -> bool:
        return True


class PartnerZoo(IconBonus):
    logs_in_vain = True
    decision: ClassVar[int] = 41

    def moves(self, state: State, player: Player) -> list[Move]:
        return partner_zoo_moves(state, player) or ONLY_DONE

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is not DONE:
            gain_partner_zoo(state, player, move.value)

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        return partner_zoo_refusal(state, player, move.value) if move in PARTNER_ZOO else None


class University(IconBonus):
    logs_in_vain = True
    decision: ClassVar[int] = 42

    def moves(self, state: State, player: Player) -> list[Move]:
        return university_moves(state, player) or ONLY_DONE

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is not DONE:
            gain_university(state, player, move.value)

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        return university_refusal(state, player, move.value) if move.verb == "university" else None
