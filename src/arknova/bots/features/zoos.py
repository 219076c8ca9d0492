"""Network inputs for a zoo: what is written of the leading rival's too, and of the own alone."""

from __future__ import annotations

from typing import Final

from arknova.bots.evaluation.prospects import Prospects
from arknova.bots.evaluation.valuation import Valuation
from arknova.bots.evaluation.worth import bonus_worths, sum_over
from arknova.bots.features.contents import Contents
from arknova.bots.features.plans import SPECIAL_ENCLOSURES
from arknova.bots.features.writer import FEW, FeatureWriter, Steps, numbers
from arknova.engine.model.grid import beside, count
from arknova.engine.model.names import ACTIONS, ASSOCIATION, CONTINENTS, PROJECT_TASK, TASKS
from arknova.engine.model.player import Player
from arknova.engine.model.state import State
from arknova.engine.rules.actions import association
from arknova.engine.rules.housing import capacity
from arknova.engine.rules.placing import frontier, open_cells
from arknova.engine.rules.tracks import score

MONEY_STEPS: Final = Steps(2, 5, 8, 12, 16, 21, 28, 36, 50)
CONSERVATION_STEPS: Final = Steps(1, 2, 3, 4, 5, 6, 7, 8, 10, 15)
REPUTATION_STEPS: Final = Steps(2, 3, 4, 5, 7, 8, 9, 10, 11, 13, 14)
SCORE_STEPS: Final = Steps(-90, -70, -55, -42, -30, -22, -15, -9, -4, 0)
BREAK_STEPS: Final = Steps(1, 2, 3, 4, 5, 6, 8, 11)
WITH_AND_WITHOUT_X_TOKENS: Final = Steps(1, 2)
SEVERAL: Final = Steps(1, 2, 3, 4, 5)

ACTION_NAMES: Final = list(ACTIONS)
TASK_NAMES: Final = list(TASKS)
CONTINENT_NAMES: Final = list(CONTINENTS)
SLOTS: Final = [f"slot_{slot}" for slot in range(1, 6)]
EDGE_SPACES: Final = numbers(0, 6)
SIZES: Final = numbers(1, 5)


def write_zoo(
    row: FeatureWriter, whose: str, state: State, player: Player, value: Valuation
) -> None:
    """What everyone can see of a zoo."""
    row.group(whose)
    row.put("money", min(player.money, 80))
    row.steps("money", player.money, MONEY_STEPS)
    row.put("appeal", player.appeal)
    row.put("conservation", player.conservation)
    row.steps("conservation", player.conservation, CONSERVATION_STEPS)
    row.steps("score", score(player), SCORE_STEPS)
    row.steps("reputation", player.reputation, REPUTATION_STEPS)
    row.steps("x_tokens", player.x_tokens, SEVERAL)
    for action in range(5):
        row.group(whose, ACTION_NAMES[action])
        row.put("strength", player.strength(action))
        row.flag("upgraded", player.upgraded >> action & 1 == 1)
        row.put("multipliers", player.multipliers[action])
    row.group(whose)
    free_workers = player.free_workers()
    row.flag("venom", player.venom != 0)
    row.steps("hired", player.workers - 1, FEW)
    row.steps("free_workers", free_workers, FEW)
    row.put("busy_workers", player.workers - free_workers)
    has_worker = association.has_worker(player, PROJECT_TASK)
    row.flag("worker_for_project", has_worker)
    row.steps("partner_zoos", len(player.partner_zoos), FEW)
    row.steps("universities", len(player.universities), FEW)
    row.put("projects_supported", len(player.map_bonuses))
    row.put("income", value.income)
    row.points("other_income", value.other_income)
    row.steps("cards", len(player.hand), SEVERAL)
    row.put("cards_over_limit", len(player.hand) - player.hand_limit())
    row.put("animals", len(player.animals))
    row.put("sponsors", len(player.sponsors))
    row.put("free_cells", count(player.map.land & ~player.covered))
    row.put("empty_enclosures", len(value.prospects.spare) + len(value.prospects.reserved))
    row.group(whose, "worth")
    row.points("end_scoring", value.end_scoring)
    row.points("hopes", value.hopes)
    row.points("cash", value.cash)
    row.points("incomes", value.incomes)
    row.points("development", 0.5 * value.development)
    row.points("hand", value.hand)
    row.points("room", value.room)
    row.points("projects", value.projects)
    row.points("action_cards", value.row)
    _projects(row, whose, player, value.prospects, has_worker)


def _projects(
    row: FeatureWriter, whose: str, player: Player, prospects: Prospects, has_worker: bool
) -> None:
    projects = prospects.projects
    for index in range(3):
        project = projects[index] if index < len(projects) else None
        row.group(whose, "project", index + 1)
        row.points("worth", 0.0 if project is None else project.worth)
        row.points("points", 0.0 if project is None else project.points)
        row.steps("nearness", 0 if project is None else 3 - project.missing, FEW)
    ready = prospects.ready_project()
    short = player.perks.project_strength - player.strength(ASSOCIATION) - player.x_tokens
    row.group(whose, "ready_project")
    row.points("points", ready)
    row.points("with_worker", ready if has_worker else 0.0)
    row.points("now", ready if has_worker and short <= 0 else 0.0)
    row.points("next_turn", ready if has_worker and short <= 1 else 0.0)


def write_own_zoo(
    row: FeatureWriter, contents: Contents, state: State, player: Player, value: Valuation
) -> None:
    row.group("own")
    for slot in range(5):
        row.one_of(SLOTS[slot], player.actions[slot], ACTION_NAMES)
    for task, out in enumerate(player.workers_out):
        row.mark(task, out)
    row.members("workers_out", TASK_NAMES)
    for continent in player.partner_zoos:
        row.mark(continent)
    row.members("partner_zoo", CONTINENT_NAMES)
    for university in player.universities:
        row.mark(contents.university_index[university])
    row.contents("university", contents.universities)
    for space in player.map_bonuses:
        row.mark(space)
    row.members("uncovered", EDGE_SPACES)
    icons = player.icons
    for index, icon in enumerate(contents.icon_numbers):
        row.mark(index, icons[icon])
    row.contents("icons", contents.icons)
    zoo_map = player.map
    row.mark(contents.map_index[zoo_map.id])
    row.contents("map", contents.maps)
    row.flag("map_unlocked", zoo_map.active(player.covered) and zoo_map.feature & zoo_map.land != 0)
    for sponsor in player.sponsors:
        row.mark(contents.sponsor_index[sponsor.number])
    row.contents("sponsor", contents.sponsors)
    for sponsor in player.sponsors:
        for kind in contents.keeps_doing[sponsor.number]:
            row.add(kind)
    if contents.expanded:
        for animal in player.animals:
            if animal.reef is not None:
                row.add(contents.keeps_doing[animal.number][0])
    row.contents("does", contents.kinds)
    # What lasts is worth more the earlier it comes, and a network learns such products slowly.
    turns = int(value.turns)
    for action in range(5):
        row.mark(action, turns * (player.upgraded >> action & 1))
    row.members("turns_upgraded", ACTION_NAMES)
    row.put("turns_with_worker", turns if player.workers > 1 else 0)
    row.put("turns_with_workers", turns * max(0, player.workers - 2))
    for card in player.final_cards:
        row.mark(contents.final_card_index[card.number])
    row.contents("final_card", contents.final_cards)
    row.put("final_cards", len(player.final_cards))
    row.put("counters", sum(player.counters.values()) if player.counters else 0)
    row.put("kiosk_income", value.kiosk_income)
    row.put("kiosks", count(player.kiosks))
    _room(row, player, value)


def _room(row: FeatureWriter, player: Player, value: Valuation) -> None:
    free = open_cells(player, player.covered)
    near = free & frontier(player.covered)
    row.group("room")
    row.put("near_cells", count(near))
    row.put("near_bonuses", count(near & player.map.bonus_cells))
    row.put("bonuses", count(free & player.map.bonus_cells))
    row.put("beside_kiosks", count(free & beside(player.kiosks)))
    worths = bonus_worths(player.map)
    row.points("near_bonus_worth", sum_over(worths, near & player.map.bonus_cells))
    row.points("bonus_worth", 0.5 * sum_over(worths, free & player.map.bonus_cells))
    closed = player.map.land & ~player.covered & ~free
    row.put("closed_cells", count(closed))
    row.points("closed_bonus_worth", sum_over(worths, closed & player.map.bonus_cells))
    row.put("cells_to_fill_in_time", min(24, 2 * int(value.turns) - count(free | closed) + 6))
    row.flag("near_water", near & beside(player.map.water) != 0)
    row.flag("near_rock", near & beside(player.map.rock) != 0)
    row.steps("nearly_full", 13 - count(player.map.land & ~player.covered), BREAK_STEPS)
    rock, water = 0, 0
    for building in value.prospects.spare:
        row.mark(min(5, capacity(player, building)) - 1)
        rock, water = max(rock, building.rock), max(water, building.water)
    row.members("spare_size", SIZES)
    row.flag("spare_by_rock", rock > 0)
    row.flag("spare_by_water", water > 0)
    row.steps("spare", len(value.prospects.spare), FEW)
    for special in SPECIAL_ENCLOSURES:
        spaces = -1
        for building in player.buildings:
            if building.type is special:
                spaces = special.spaces - building.filled
        row.group("room", special.name)
        row.flag("built", spaces >= 0)
        row.put("spaces", spaces)
        movable = 0
        if spaces < 0:
            for animal in player.animals:
                if animal.special is special:
                    movable += animal.size
        row.put("cells_freed_by_moving", movable)
