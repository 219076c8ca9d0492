"""Network inputs that only editions beyond the base game have."""

from __future__ import annotations

from arknova.bots.evaluation.prospects import free_aquarium_spaces
from arknova.bots.evaluation.valuation import Valuation
from arknova.bots.evaluation.worth import reef_worth
from arknova.bots.features.contents import Contents
from arknova.bots.features.writer import FEW, FeatureWriter
from arknova.engine.model.cards import Animal
from arknova.engine.model.player import Player


def write_holdings(
    row: FeatureWriter, whose: str, contents: Contents, player: Player, value: Valuation
) -> None:
    """What everyone can see."""
    row.group(whose)
    for card in player.action_cards:
        if card.variant:
            row.mark(contents.action_card_index[card.id])
    row.contents("action_card", contents.action_cards)
    for tile in player.kept_tiles:
        row.mark(contents.tiles.index(tile.name))
    row.contents("kept_tile", contents.tiles)
    row.steps("marks", len(player.marks), FEW)
    row.steps("stored", len(player.stored), FEW)
    row.put("rescued", len(player.rescued))
    row.put("continents_claimed", len(player.continents_claimed))
    row.points("reef", reef_worth(player))
    row.points("holdings", value.holdings)


def write_own_holdings(
    row: FeatureWriter, contents: Contents, player: Player, value: Valuation
) -> None:
    row.group("own")
    for action_card in player.action_cards:
        if action_card.variant and player.on_side_2(action_card.action):
            row.mark(contents.action_card_index[action_card.id])
    row.contents("upgraded_action_card", contents.action_cards)
    _aquariums(row, player, value)


def _aquariums(row: FeatureWriter, player: Player, value: Valuation) -> None:
    waiting, housed, reef_dwellers = 0.0, 0.0, 0
    for prospect in value.prospects.animals:
        animal = prospect.card
        if isinstance(animal, Animal) and animal.aquarium:
            reef_dwellers += int(animal.reef is not None)
            if prospect.housed:
                housed += prospect.points
            else:
                waiting += prospect.points
    row.group("room", "aquariums")
    row.steps("built", len([one for one in player.buildings if one.type.aquarium]), FEW)
    row.put("spaces", free_aquarium_spaces(player))
    row.points("points_housed", 0.5 * housed)
    row.points("points_waiting", 0.5 * waiting)
    row.steps("reef_dwellers_in_hand", reef_dwellers, FEW)
