"""Finds the declared effect that a `resolve` move names."""

from collections.abc import Iterable, Iterator
from functools import cache

from arknova.engine.model.buildings import KIOSK, PAVILION
from arknova.engine.model.cards import Project
from arknova.engine.model.edition import Edition
from arknova.engine.model.record import Record
from arknova.engine.model.step import Effect
from arknova.engine.rules.effects.building import (
    CopyBonus,
    FreeBuilding,
    UniqueBuilding,
)
from arknova.engine.rules.effects.gains import CONSERVATION_BONUSES, REPUTATION_BONUSES
from arknova.engine.rules.effects.moving import MoveAnimals
from arknova.engine.rules.effects.rewards import ReputationTile


@cache
def effects_by_label(edition: Edition) -> dict[str, Effect]:
    return {each.label(): each for each in _nested(_declared(edition))}


def _declared(edition: Edition) -> Iterator[Record | None]:
    """Everything that can put an effect into the pool."""
    for animal in edition.animals:
        yield from (*animal.abilities, *animal.solo, animal.reef)
    for sponsor in edition.sponsors:
        yield from (*sponsor.at_once, *sponsor.ongoing, *sponsor.income)
        yield sponsor.building and UniqueBuilding(sponsor.building)
    for card in edition.cards.values():
        if isinstance(card, Project):
            yield from (card.play_effect, *(level.effect for level in card.levels))
    yield from (university.effect for university in edition.universities.values())
    for zoo_map in edition.maps.values():
        yield from (*zoo_map.bonuses.values(), *(space.bonus for space in zoo_map.left_edge))
        yield from (*zoo_map.partner_zoo_bonuses, *zoo_map.university_bonuses)
        yield from zoo_map.pair_bonuses
        yield from (*zoo_map.worker_bonuses, *zoo_map.ability, *zoo_map.always, *zoo_map.income)
    for action_card in edition.action_cards.values():
        yield from (action_card.side_1, action_card.side_2)
    yield from (tile.effect for tile in edition.tiles.values())
    yield from (*CONSERVATION_BONUSES.values(), *REPUTATION_BONUSES.values(), CopyBonus())
    yield ReputationTile()
    yield from (MoveAnimals(building, ()) for building in edition.buildable if building.spaces)
    # What is left of Posturing after its first building.
    yield from (FreeBuilding((KIOSK, PAVILION), times) for times in range(1, 6))


def _nested(values: Iterable[object]) -> Iterator[Effect]:
    for value in values:
        if isinstance(value, Effect):
            yield value
        if isinstance(value, Record):
            yield from _nested(
                getattr(value, field) for field in f"{value.fields} {value.optional}".split()
            )
        elif isinstance(value, tuple):
            yield from _nested(value)
