"""What the network sees of a game between two turns: a byte for each input.

It reads only what the seat may know. The shipped weights depend on every line of it.
"""

from __future__ import annotations

from typing import Final

from arknova.bots.inner import clock
from arknova.bots.inner.plans import SPECIAL_ENCLOSURES, write_plans
from arknova.bots.inner.prospects import NONE_KNOWN, Known, Prospect, card_prospect
from arknova.bots.inner.sheet import FEW, INPUTS, Sheet
from arknova.bots.inner.valuation import Valuation
from arknova.engine.content.base.catalogue import BASE_PROJECTS, ZOO_CARDS
from arknova.engine.content.base.maps import MAPS
from arknova.engine.model.cards import Animal, FinalScoringCard, Project, Sponsor
from arknova.engine.model.grid import beside, count
from arknova.engine.model.names import ANIMALS, ASSOCIATION, PROJECT_TASK, SPONSORS
from arknova.engine.model.player import Player
from arknova.engine.model.state import NOT_TRIGGERED, State
from arknova.engine.rules.actions import animals, association
from arknova.engine.rules.housing import capacity, has_home
from arknova.engine.rules.placing import frontier, open_cells
from arknova.engine.rules.tracks import RANGE, SOLO_ROUNDS, score

MAP_INDEX: Final = {name: index for index, name in enumerate(MAPS)}
HAND_INDEX: Final = {card.number: index for index, card in enumerate(BASE_PROJECTS + ZOO_CARDS)}
FIRST_SPONSOR: Final = 201

TURN_STEPS: Final = [1, 2, 3, 4, 5, 7, 9, 12, 15, 19, 23, 27]
MONEY_STEPS: Final = [2, 5, 8, 12, 16, 21, 28, 36, 50]
CONSERVATION_STEPS: Final = [1, 2, 3, 4, 5, 6, 7, 8, 10, 15]
REPUTATION_STEPS: Final = [2, 3, 4, 5, 7, 8, 9, 10, 11, 13, 14]
SCORE_STEPS: Final = [-90, -70, -55, -42, -30, -22, -15, -9, -4, 0]
BREAK_STEPS: Final = [1, 2, 3, 4, 5, 6, 8, 11]
SEVERAL: Final = [1, 2, 3, 4, 5]


def leading_rival(state: State, player: Player) -> Player | None:
    leader: Player | None = None
    for rival in state.players:
        if rival is not player and (leader is None or score(rival) > score(leader)):
            leader = rival
    return leader


def write_position(sheet: Sheet, state: State, seat: int, known: Known) -> float:
    """Write one row, and return the hand-made estimate of the final margin."""
    end = sheet.at + INPUTS
    player = state.players[seat]
    turns = clock.turns_left(state, player)
    mine = Valuation(state, player, known, turns, True)
    _time(sheet, state, player, turns)
    _board(sheet, state, player, known, turns)
    write_plans(sheet, state, player, mine.prospects)
    _zoo(sheet, state, player, mine)
    _own_zoo(sheet, state, player, mine)
    _hand(sheet, state, player, known, mine)
    estimate = mine.total
    rival = leading_rival(state, player)
    if rival is not None:
        theirs = Valuation(state, rival, NONE_KNOWN, clock.turns_left(state, rival), False)
        estimate -= theirs.total
        _zoo(sheet, state, rival, theirs)
        sheet.steps(int(theirs.turns), FEW)
        sheet.points(estimate)
        sheet.points(-estimate)
        further = len(state.players) - 2
        others = sum([score(other) for other in state.players]) - score(player) - score(rival)
        sheet.put(score(rival) - others // further if further else 0)
        for other in state.players:
            if other is not player:
                sheet.mark(MAP_INDEX[other.map.id])
        sheet.skip(len(MAP_INDEX))
    assert sheet.at < end
    sheet.at = end
    return estimate


def _time(sheet: Sheet, state: State, player: Player, turns: float) -> None:
    options, played = state.options, clock.turns_played(state)
    sheet.one_of(options.players - 1, 4)
    sheet.flag(options.kurzregel)
    sheet.flag(options.interactive)
    sheet.points(turns)
    sheet.steps(int(turns), TURN_STEPS)
    sheet.put(min(50, played // options.players))
    sheet.one_of(clock.turns_before(state, player), 4)
    last = clock.last_turns(state)
    sheet.flag(last != NOT_TRIGGERED)
    sheet.put(last)
    if options.solo:
        to_break = min([end for end in SOLO_ROUNDS if end >= state.turn]) - played
        sheet.put(int(turns))
        sheet.put(clock.solo_breaks_left(state))
        sheet.one_of(to_break, 8)
        sheet.flag(to_break == 0 and turns > 0)
        sheet.steps(2 * to_break, BREAK_STEPS)
    else:
        sheet.skip(10)
        sheet.flag(state.break_in == 0)
        sheet.steps(2 * state.break_in // options.players + min(1, state.break_in), BREAK_STEPS)
    sheet.put(0 if options.solo else state.break_in)


def _board(sheet: Sheet, state: State, player: Player, known: Known, turns: float) -> None:
    price = association.donation_price(state)
    sheet.put(price)
    sheet.flag(player.on_side_2(ASSOCIATION) and price <= min(7, player.money))
    sheet.put(len(state.tiles_at_5) if player.conservation < 5 else 0)
    sheet.put(len(state.tiles_at_8) if player.conservation < 8 else 0)
    for university in range(3):
        sheet.flag(
            state.universities >> university & 1 == 1 and university not in player.universities
        )
    best, in_range, playable = 0.0, 0.0, 0.0
    housed, project, sponsor = 0.0, 0.0, 0.0
    for index, card in enumerate(state.display):
        if card is not None and known[card.number]:
            prospect = card_prospect(state, player, card, NONE_KNOWN, turns)
            best = max(best, prospect.worth)
            reached = index < RANGE[player.reputation]
            if reached:
                in_range = max(in_range, prospect.worth)
            if prospect.missing:
                continue
            if isinstance(card, Project):
                project = max(project, prospect.points)
            elif isinstance(card, Sponsor):
                if reached and player.on_side_2(SPONSORS):
                    sponsor = max(sponsor, prospect.points)
            elif isinstance(card, Animal) and has_home(player, card):
                housed = max(housed, prospect.points)
                if reached and player.on_side_2(ANIMALS):
                    playable = max(playable, prospect.points)
    sheet.points(best)
    sheet.points(in_range)
    sheet.points(playable)
    sheet.points(housed)
    sheet.points(project)
    sheet.points(sponsor)


def _zoo(sheet: Sheet, state: State, player: Player, value: Valuation) -> None:
    """What everyone can see of a zoo."""
    sheet.put(min(player.money, 80))
    sheet.steps(player.money, MONEY_STEPS)
    sheet.put(player.appeal)
    sheet.put(player.conservation)
    sheet.steps(player.conservation, CONSERVATION_STEPS)
    sheet.steps(score(player), SCORE_STEPS)
    sheet.steps(player.reputation, REPUTATION_STEPS)
    sheet.steps(player.x_tokens, SEVERAL)
    for action in range(5):
        sheet.put(player.strength(action))
        sheet.flag(player.upgraded >> action & 1 == 1)
        sheet.put(player.multipliers[action])
    sheet.flag(player.venom != 0)
    sheet.steps(player.workers - 1, FEW)
    sheet.steps(player.free_workers(), FEW)
    sheet.put(player.workers - player.free_workers())
    sheet.flag(association.worker_refusal(player, PROJECT_TASK) is None)
    sheet.steps(len(player.partner_zoos), FEW)
    sheet.steps(len(player.universities), FEW)
    sheet.put(len(player.map_bonuses))
    sheet.put(value.income)
    sheet.points(value.other_income)
    sheet.steps(len(player.hand), SEVERAL)
    sheet.put(len(player.hand) - player.hand_limit())
    sheet.put(len(player.animals))
    sheet.put(len(player.sponsors))
    sheet.put(count(player.map.land & ~player.covered))
    sheet.put(len(value.prospects.spare) + len(value.prospects.reserved))
    sheet.points(value.end_scoring)
    sheet.points(value.hopes)
    sheet.points(value.cash)
    sheet.points(value.incomes)
    sheet.points(0.5 * value.development)
    sheet.points(value.hand)
    sheet.points(value.room)
    sheet.points(value.projects)
    sheet.points(value.row)
    projects = value.prospects.projects
    for index in range(3):
        if index < len(projects):
            sheet.points(projects[index].worth)
            sheet.points(projects[index].points)
            sheet.steps(3 - projects[index].missing, FEW)
        else:
            sheet.skip(5)
    _next_project(sheet, player, projects)


def _next_project(sheet: Sheet, player: Player, projects: list[Prospect]) -> None:
    ready = 0.0
    for prospect in projects:
        if not prospect.missing:
            ready = max(ready, prospect.points)
    has_worker = association.worker_refusal(player, PROJECT_TASK) is None
    short = player.perks.project_strength - player.strength(ASSOCIATION) - player.x_tokens
    sheet.points(ready)
    sheet.points(ready if has_worker else 0.0)
    sheet.points(ready if has_worker and short <= 0 else 0.0)
    sheet.points(ready if has_worker and short <= 1 else 0.0)


def _own_zoo(sheet: Sheet, state: State, player: Player, value: Valuation) -> None:
    for slot in range(5):
        sheet.one_of(player.actions[slot], 5)
    for out in player.workers_out:
        sheet.put(out)
    for continent in player.partner_zoos:
        sheet.mark(continent)
    for university in player.universities:
        sheet.mark(5 + university)
    for space in player.map_bonuses:
        sheet.mark(8 + space)
    sheet.skip(15)
    for icons in player.icons:
        sheet.put(icons)
    sheet.one_of(MAP_INDEX[player.map.id], 10)
    sheet.flag(player.map.active(player.covered) and player.map.feature & player.map.land != 0)
    for sponsor in player.sponsors:
        sheet.mark(sponsor.number - FIRST_SPONSOR)
    sheet.skip(64)
    for card in player.final_cards:
        assert isinstance(card, FinalScoringCard)
        sheet.mark(card.number - 1)
    sheet.skip(11)
    sheet.put(len(player.final_cards))
    sheet.put(sum(player.counters.values()) if player.counters else 0)
    sheet.put(value.kiosk_income)
    sheet.put(count(player.kiosks))

    free = open_cells(player, player.covered)
    near = free & frontier(player.covered)
    sheet.put(count(near))
    sheet.put(count(near & player.map.bonus_cells))
    sheet.put(count(free & player.map.bonus_cells))
    sheet.put(count(free & beside(player.kiosks)))
    sheet.flag(near & beside(player.map.water) != 0)
    sheet.flag(near & beside(player.map.rock) != 0)
    sheet.steps(13 - count(player.map.land & ~player.covered), BREAK_STEPS)
    rock, water = 0, 0
    for building in value.prospects.spare:
        sheet.mark(min(5, capacity(player, building)) - 1)
        rock, water = max(rock, building.rock), max(water, building.water)
    sheet.skip(5)
    sheet.flag(rock > 0)
    sheet.flag(water > 0)
    sheet.steps(len(value.prospects.spare), FEW)
    for special in SPECIAL_ENCLOSURES:
        spaces = -1
        for building in player.buildings:
            if building.type is special:
                spaces = special.spaces - building.filled
        sheet.flag(spaces >= 0)
        sheet.put(spaces)


def _hand(sheet: Sheet, state: State, player: Player, known: Known, value: Valuation) -> None:
    prospects = value.prospects
    projects = 0
    for card in player.hand:
        if known[card.number]:
            sheet.mark(HAND_INDEX[card.number])
            if isinstance(card, Project):
                projects += 1
    sheet.skip(len(HAND_INDEX))
    sheet.steps(prospects.blanks, FEW)
    sheet.put(prospects.blanks)
    sheet.put(projects)
    sheet.steps(len(prospects.animals), FEW)
    sheet.steps(len(prospects.sponsors), FEW)
    for index in range(3):
        if index < len(prospects.animals):
            _animal(sheet, player, prospects.animals[index])
        else:
            sheet.skip(9)
    _next_animals(sheet, player, prospects.animals, value.income)
    levels = player.strength(SPONSORS) + player.x_tokens + (1 if player.on_side_2(SPONSORS) else 0)
    for index in range(2):
        sponsor = prospects.sponsors[index].card if index < len(prospects.sponsors) else None
        if isinstance(sponsor, Sponsor):
            prospect = prospects.sponsors[index]
            sheet.points(prospect.points)
            sheet.points(prospect.worth)
            sheet.put(sponsor.level)
            sheet.put(prospect.missing)
            sheet.points(0.0 if prospect.missing or sponsor.level > levels else prospect.points)
        else:
            sheet.skip(5)


def _animal(sheet: Sheet, player: Player, prospect: Prospect) -> None:
    animal = prospect.card
    assert isinstance(animal, Animal)
    sheet.points(prospect.points)
    sheet.points(prospect.worth)
    sheet.put(prospect.price)
    sheet.put(prospect.price - player.money)
    sheet.put(0 if prospect.housed else max(1, animal.size))
    sheet.flag(not prospect.housed and animal.rock + animal.water > 0)
    sheet.steps(prospect.missing, FEW)


def _next_animals(sheet: Sheet, player: Player, ranked: list[Prospect], income: int) -> None:
    """The points of the animals that could be played now, or after a building or a break."""
    now, after_building, after_break = 0.0, 0.0, 0.0
    money, with_buildings, playable, wanted = player.money, player.money, 0, 0
    for prospect in ranked:
        animal = prospect.card
        if prospect.missing or not isinstance(animal, Animal):
            continue
        if prospect.housed and prospect.price <= money and playable < 2:
            money, now, playable = money - prospect.price, now + prospect.points, playable + 1
        cost = prospect.price if prospect.housed else prospect.price + 2 * animal.size
        wanted += cost
        if cost <= with_buildings:
            with_buildings -= cost
            after_building += prospect.points
        if wanted <= player.money + income:
            after_break += prospect.points
    strength = max(0, player.strength(ANIMALS) + player.x_tokens)
    at_once = min(playable, animals.most_animals(strength, player.on_side_2(ANIMALS)))
    sheet.points(now)
    sheet.points(after_building)
    sheet.points(after_break)
    sheet.points(now * at_once / max(1, playable))
    sheet.steps(playable, FEW)
    sheet.steps(at_once, FEW)
    sheet.put(wanted - player.money)
    sheet.put(min(60, player.money - wanted))


def write_positions(states: list[State], seat: int, known: Known) -> tuple[bytearray, list[float]]:
    sheet = Sheet(len(states))
    estimates = [write_position(sheet, state, seat, known) for state in states]
    return sheet.data, estimates
