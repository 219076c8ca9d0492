"""Network inputs for the cards in hand, and for what the next actions could make of them."""

from __future__ import annotations

from typing import Final

from arknova.bots.evaluation.prospects import Known, Prospect, cells_needed, most_animals
from arknova.bots.evaluation.valuation import Valuation
from arknova.bots.features.contents import Contents
from arknova.bots.features.writer import FEW, FeatureWriter, Steps
from arknova.engine.model.cards import Animal, Card, Project, Sponsor, icons_on
from arknova.engine.model.names import ANIMALS, SPONSORS
from arknova.engine.model.player import Player
from arknova.engine.rules.tracks import score

NEAR_THE_END: Final = Steps(-35, -24, -15, -7, 0, 8)


def write_hand(
    row: FeatureWriter, contents: Contents, player: Player, known: Known, value: Valuation
) -> None:
    prospects = value.prospects
    hand = [card for card in player.hand if known[card.number]]
    projects = 0
    row.group("hand")
    for card in hand:
        row.mark(contents.hand_index[card.number])
        if isinstance(card, Project):
            projects += 1
    row.contents("card", contents.hand)
    _descriptions(row, contents, hand)
    row.steps("blanks", prospects.blanks, FEW)
    row.put("blanks", prospects.blanks)
    row.put("projects", projects)
    row.steps("animals", len(prospects.animals), FEW)
    row.steps("sponsors", len(prospects.sponsors), FEW)
    for index in range(3):
        row.group("hand", "animal", index + 1)
        _animal(row, player, prospects.animals[index] if index < len(prospects.animals) else None)
    _next_animals(row, player, prospects.animals, value)
    levels = player.strength(SPONSORS) + player.x_tokens + (1 if player.on_side_2(SPONSORS) else 0)
    for index in range(2):
        row.group("hand", "sponsor", index + 1)
        _sponsor(
            row, prospects.sponsors[index] if index < len(prospects.sponsors) else None, levels
        )


def _descriptions(row: FeatureWriter, contents: Contents, hand: list[Card]) -> None:
    """Cards by what they do, so that what is learnt of one carries over to others."""
    for card in hand:
        for kind in contents.does[card.number]:
            row.add(kind)
    row.contents("does", contents.kinds)
    for card in hand:
        for icon in icons_on(card):
            row.add(contents.icon_index[icon])
    row.contents("icons", contents.icons)


def _animal(row: FeatureWriter, player: Player, prospect: Prospect | None) -> None:
    points, worth, price, missing, cells, terrain = 0.0, 0.0, 0, 0, 0, 0
    if prospect is not None:
        animal = prospect.card
        assert isinstance(animal, Animal)
        points, worth = prospect.points, prospect.worth
        price, missing = prospect.price, prospect.missing
        if not prospect.housed:
            cells, terrain = max(1, cells_needed(animal)), animal.rock + animal.water
    row.points("points", points)
    row.points("worth", worth)
    row.put("price", price)
    row.put("money_lacking", price - player.money)
    row.put("cells_lacking", cells)
    row.flag("terrain_lacking", terrain > 0)
    row.steps("conditions_lacking", missing, FEW)


def _sponsor(row: FeatureWriter, prospect: Prospect | None, levels: int) -> None:
    points, worth, level, missing = 0.0, 0.0, 0, 0
    if prospect is not None:
        sponsor = prospect.card
        assert isinstance(sponsor, Sponsor)
        points, worth = prospect.points, prospect.worth
        level, missing = sponsor.level, prospect.missing
    row.points("points", points)
    row.points("worth", worth)
    row.put("level", level)
    row.put("conditions_lacking", missing)
    row.points("points_now", 0.0 if missing or level > levels else points)


def _next_animals(
    row: FeatureWriter, player: Player, ranked: list[Prospect], value: Valuation
) -> None:
    """The points of the animals that could be played now, or after a building or a break."""
    now, after_building, after_break = 0.0, 0.0, 0.0
    money, with_buildings, playable, wanted = player.money, player.money, 0, 0
    for prospect in ranked:
        animal = prospect.card
        if prospect.missing or not isinstance(animal, Animal):
            continue
        if prospect.housed and prospect.price <= money and playable < 2:
            money, now, playable = money - prospect.price, now + prospect.points, playable + 1
        cost = prospect.price if prospect.housed else prospect.price + 2 * cells_needed(animal)
        wanted += cost
        if cost <= with_buildings:
            with_buildings -= cost
            after_building += prospect.points
        if wanted <= player.money + value.income:
            after_break += prospect.points
    strength = max(0, player.strength(ANIMALS) + player.x_tokens)
    at_once = min(playable, most_animals(player, strength))
    row.group("hand", "next_animals")
    row.points("now", now)
    row.points("after_building", after_building)
    row.points("after_break", after_break)
    row.points("in_one_action", now * at_once / max(1, playable))
    row.steps("playable", playable, FEW)
    row.steps("at_once", at_once, FEW)
    row.put("money_lacking", wanted - player.money)
    row.put("money_spare", min(60, player.money - wanted))
    project = value.prospects.ready_project()
    row.steps("score_with_project", score(player) + int(now + project), NEAR_THE_END)
    row.steps("score_after_break", score(player) + int(after_break + project), NEAR_THE_END)
