"""Network inputs for what stands between the cards in hand and the zoo."""

from __future__ import annotations

from typing import Final

from arknova.bots.evaluation.prospects import Prospect, Prospects, cells_needed, times_among
from arknova.bots.features.writer import FEW, FeatureWriter, Steps, numbers
from arknova.engine.model.buildings import (
    AVIARY,
    ENCLOSURE_3,
    ENCLOSURE_5,
    KIOSK,
    PETTING_ZOO,
    REPTILE_HOUSE,
)
from arknova.engine.model.cards import Animal, Project, Sponsor
from arknova.engine.model.counts import Condition
from arknova.engine.model.grid import around, beside
from arknova.engine.model.names import (
    ANIMALS,
    ASSOCIATION,
    BUILD,
    PARTNER_ZOO_TASK,
    SCIENCE,
    UNIVERSITY_TASK,
)
from arknova.engine.model.player import Player
from arknova.engine.model.state import State
from arknova.engine.rules.actions import association
from arknova.engine.rules.conditions import (
    HasIcons,
    HasPartnerZoo,
    HasPartnerZoos,
    HasReputation,
    HasUpgrade,
)
from arknova.engine.rules.effects.counts import Icons
from arknova.engine.rules.effects.partners import has_partner_zoo_to_take, has_university_to_take
from arknova.engine.rules.placing import frontier, has_place, near_kiosks, open_cells

SPECIAL_ENCLOSURES: Final = [PETTING_ZOO, REPTILE_HOUSE, AVIARY]

# What a card can lack, from the easiest to come by to the hardest.
NOTHING: Final = 0
REPUTATION: Final = 1
ANIMALS_2: Final = 2
OTHER_UPGRADE: Final = 3
PARTNER_ZOO: Final = 4
SCIENCE_ICONS: Final = 5
ONE_ICON: Final = 6
MORE_ICONS: Final = 7
HOPELESS: Final = 8
LACKS: Final = [
    "nothing", "reputation", "animals-2", "upgrade", "partner-zoo", "science", "icon", "icons",
    "hopeless",
]  # fmt: skip
POSSIBLE_AND_REACHED: Final = Steps(1, 2)
TILE_TASKS: Final = [PARTNER_ZOO_TASK, UNIVERSITY_TASK]
BEST_THREE: Final = numbers(1, 3)
SPECIAL_NAMES: Final = [special.name for special in SPECIAL_ENCLOSURES]


def write_plans(row: FeatureWriter, state: State, player: Player, prospects: Prospects) -> None:
    row.group("plans")
    _conditions(row, state, player, prospects)
    _projects(row, prospects)
    _buildings(row, player, prospects.animals)
    _room(row, player)
    _association(row, state, player, prospects.animals)


def _lack(condition: Condition, missing: int) -> int:
    if isinstance(condition, HasIcons):
        if condition.icon == SCIENCE:
            return SCIENCE_ICONS
        return ONE_ICON if missing == 1 else MORE_ICONS
    if isinstance(condition, HasUpgrade):
        return ANIMALS_2 if condition.action == ANIMALS else OTHER_UPGRADE
    if isinstance(condition, (HasPartnerZoo, HasPartnerZoos)):
        return PARTNER_ZOO
    return REPUTATION if isinstance(condition, HasReputation) else HOPELESS


def _hardest_lack(state: State, player: Player, prospect: Prospect) -> int:
    if not prospect.missing:
        return NOTHING
    card = prospect.card
    assert isinstance(card, (Animal, Sponsor))
    hardest = NOTHING
    for condition in card.conditions:
        missing = condition.missing(state, player)
        if missing:
            hardest = max(hardest, _lack(condition, missing))
    return hardest or HOPELESS  # a size that the zoo has ruled out


def _conditions(row: FeatureWriter, state: State, player: Player, prospects: Prospects) -> None:
    """The points in hand by what they wait for, and whether the best animals wait long."""
    for index, prospect in enumerate(prospects.animals):
        lack = _hardest_lack(state, player, prospect)
        row.add(len(BEST_THREE) + lack, int(2.0 * prospect.points))
        if index < 3 and lack >= ONE_ICON:
            row.mark(index)
    row.members("animal_waits_long", BEST_THREE)
    for prospect in prospects.sponsors:
        row.add(_hardest_lack(state, player, prospect), int(2.0 * prospect.points))
    row.members("points_lacking", LACKS)


def _icons_coming(ranked: list[Prospect], icon: int, only_housed: bool) -> int:
    total = 0
    for prospect in ranked:
        card = prospect.card
        if prospect.missing or not isinstance(card, (Animal, Sponsor)):
            continue
        if only_housed and isinstance(card, Animal) and not prospect.housed:
            continue
        total += times_among(icon, card.all_icons)
    return total


def _projects(row: FeatureWriter, prospects: Prospects) -> None:
    """The points of projects that playable cards in hand would bring within reach."""
    soon, later, ready = 0.0, 0.0, 0
    for prospect in prospects.projects:
        project = prospect.card
        assert isinstance(project, Project)
        counted = project.count
        if not prospect.missing:
            ready += 1
        elif prospect.missing <= 3 and isinstance(counted, Icons):
            short = prospect.missing - _icons_coming(prospects.sponsors, counted.icon, False)
            if _icons_coming(prospects.animals, counted.icon, False) >= short:
                later += prospect.points
                if _icons_coming(prospects.animals, counted.icon, True) >= short:
                    soon = max(soon, prospect.points)
    row.points("project_soon", soon)
    row.points("projects_later", later)
    row.steps("projects_ready", ready, FEW)


def _buildings(row: FeatureWriter, player: Player, animals: list[Prospect]) -> None:
    """The animals that lack only an enclosure, and how many of them the next Build can house."""
    strength = player.strength(BUILD) + player.x_tokens
    side_2 = player.on_side_2(BUILD)
    homeless, cells, built, points = 0, 0, 0, 0.0
    for prospect in animals:
        animal = prospect.card
        if prospect.housed or prospect.missing or not isinstance(animal, Animal):
            continue
        size = cells_needed(animal) or PETTING_ZOO.size
        homeless, cells = homeless + 1, cells + size
        if size <= strength and (side_2 or not built):
            strength, built, points = strength - size, built + 1, points + prospect.points
    row.steps("homeless", homeless, FEW)
    row.put("cells_wanted", cells)
    row.steps("housed_by_build", built, FEW)
    row.points("points_by_build", points)
    for index, special in enumerate(SPECIAL_ENCLOSURES):
        points = 0.0
        for prospect in animals:
            animal = prospect.card
            if isinstance(animal, Animal) and animal.special is special and not prospect.housed:
                points += prospect.points
        row.mark(index, int(2.0 * points + 0.5))
    row.members("points_waiting_for", SPECIAL_NAMES)


def _room(row: FeatureWriter, player: Player) -> None:
    """Whether large enclosures still fit, and what the best place for a kiosk would earn."""
    free, touching = open_cells(player, player.covered), frontier(player.covered)
    row.flag("no_room_for_5", not has_place(player, ENCLOSURE_5, free, touching))
    row.flag("no_room_for_3", not has_place(player, ENCLOSURE_3, free, touching))
    free &= ~near_kiosks(player)
    one, two, three = 0, 0, 0
    if free & beside(player.covered):
        for building in player.buildings:
            if building.type is not KIOSK:
                near = around(building.cells) & free
                one, two, three = one | near, two | one & near, three | two & near
    row.steps("next_kiosk_earns", 3 if three else 2 if two else 1 if one else 0, FEW)


def _association(row: FeatureWriter, state: State, player: Player, animals: list[Prospect]) -> None:
    """Which tasks the next action reaches, and what a partner zoo would do for the hand."""
    strength = player.strength(ASSOCIATION) + player.x_tokens
    for task in TILE_TASKS:
        possible = association.has_worker(player, task) and (
            has_partner_zoo_to_take(state, player)
            if task == PARTNER_ZOO_TASK
            else has_university_to_take(state, player)
        )
        reached = possible and strength >= association.strength_of(player, task)
        name = "partner_zoo_task" if task == PARTNER_ZOO_TASK else "university_task"
        row.steps(name, 2 if reached else 1 if possible else 0, POSSIBLE_AND_REACHED)
    most = 0
    for continent in range(5):
        if state.partner_zoos >> continent & 1 and not times_among(continent, player.partner_zoos):
            cheaper = 0
            for prospect in animals:
                if isinstance(prospect.card, Animal) and prospect.card.continent == continent:
                    cheaper += 1
            most = max(most, cheaper)
    row.steps("cheaper_by_partner_zoo", most, FEW)
