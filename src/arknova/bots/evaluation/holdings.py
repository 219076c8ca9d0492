"""What a zoo holds beyond the base game: action cards, tiles, marks, a reef and its map's areas."""

from __future__ import annotations

from typing import Final

from arknova.bots.evaluation.prospects import Prospects, times_among
from arknova.bots.evaluation.worth import card_worth, fixed_worth, tile_worth
from arknova.engine.model.action_cards import ActionCard
from arknova.engine.model.cards import Animal
from arknova.engine.model.grid import count
from arknova.engine.model.names import CONTINENTS
from arknova.engine.model.perks import SLOTS
from arknova.engine.model.player import Player
from arknova.engine.rules.effects.map_abilities import AreaIncome

# For a whole game, beyond the standard card.
ACTION_CARDS: Final = {
    "animals-1": 4.0, "animals-2": 3.5, "animals-3": 5.5, "animals-4": 4.0,
    "association-1": 3.5, "association-2": 5.0, "association-3": 3.5, "association-4": 2.5,
    "build-1": 4.0, "build-2": 3.5, "build-3": 3.0, "build-4": 1.5,
    "cards-1": 3.5, "cards-2": 2.0, "cards-3": 4.0, "cards-4": 2.5,
    "sponsors-1": 4.0, "sponsors-2": 6.0, "sponsors-3": 3.5, "sponsors-4": 2.5,
}  # fmt: skip
OTHER_ACTION_CARD: Final = 3.0
MARK: Final = 0.6
CONTINENT_MARKER: Final = 1.6
# For a whole game.
STRONGER_SLOT: Final = 1.2
EDGE_ABILITY: Final = 4.0


def action_card_worth(card: ActionCard) -> float:
    return ACTION_CARDS.get(card.id, OTHER_ACTION_CARD) if card.variant else 0.0


def claims_marker(player: Player, animal: Animal, cells: int) -> bool:
    """Whether housing `animal` on `cells` removes a continent marker."""
    areas, continent = player.map.areas, animal.continent
    if not areas or continent < 0 or continent in player.continents_claimed:
        return False
    return areas.get(CONTINENTS[continent], 0) & cells != 0


def areas_begun(player: Player, covered: int) -> float:
    """The income of the map's areas in points, each by how nearly it is covered."""
    total = 0.0
    for income in player.map.income:
        if isinstance(income, AreaIncome):
            area = player.map.areas[income.area]
            share = count(area & covered) / count(area)
            total += fixed_worth(income.effect) * (0.6 * share * share if share < 1 else 1.0)
    return total


def holdings_worth(player: Player, prospects: Prospects, turns: float, breaks: float) -> float:
    total = _map_abilities(player)
    for card in player.action_cards:
        total += action_card_worth(card)
    total *= min(1.0, turns / 28.0)
    for animal in player.animals:
        if animal.reef is not None:
            total += card_worth(animal).a_turn * turns
    soon = MARK * len(player.marks)
    for tile in player.kept_tiles:
        # Less than it brings, or it would never be spent.
        soon += 0.7 * tile_worth(tile) * min(1.0, turns / 10.0)
    if player.map.areas:
        total += breaks * areas_begun(player, player.covered)
        soon += _markers_in_reach(player, prospects)
    return total + soon * min(1.0, turns / 3.0)


def _map_abilities(player: Player) -> float:
    zoo_map = player.map
    slots = player.perks.slot_strengths
    total = 0.0 if slots is SLOTS else STRONGER_SLOT * (sum(slots) - sum(SLOTS))
    if times_among(zoo_map.edge_space, player.map_bonuses):
        total += EDGE_ABILITY
    return total


def _markers_in_reach(player: Player, prospects: Prospects) -> float:
    for prospect in prospects.animals:
        animal = prospect.card
        if prospect.housed and isinstance(animal, Animal):
            for home in prospects.reserved:
                if home.type.holds >= animal.size and claims_marker(player, animal, home.cells):
                    return 0.6 * CONTINENT_MARKER
    return 0.0
