"""The editions and the sets of maps that the site's pages offer."""

from typing import Final

from arknova.engine.editions import BASE, FULL
from arknova.engine.model.cards import Card
from arknova.engine.model.edition import Edition


def _map_sets() -> dict[str, list[str]]:
    sets: dict[str, list[str]] = {}
    for zoo_map in FULL.maps.values():
        sets.setdefault(zoo_map.set or "starting", []).append(zoo_map.id)
    return sets


MAP_GROUPS: Final = _map_sets()
"""All maps by their set. Those that are never dealt, A and 0, are under "starting"."""


def cards_of(marine_worlds: bool) -> Edition:
    return FULL if marine_worlds else BASE


def novelty(card: Card) -> str:
    """Whether a card is "new" or "reprinted" in Marine Worlds; empty for one of the base game."""
    if card.number not in BASE.cards:
        return "new"
    return "" if BASE.cards[card.number] is card else "reprinted"
