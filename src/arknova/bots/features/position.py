"""What the network sees of a game between two turns: a byte for each input.

It reads only what the seat may know. The shipped weights depend on every line of it.
"""

from __future__ import annotations

from typing import Final

from arknova.bots.evaluation import clock
from arknova.bots.evaluation.prospects import NONE_KNOWN, Known, Prospect, card_prospect
from arknova.bots.evaluation.valuation import Valuation
from arknova.bots.features.plans import SPECIAL_ENCLOSURES, write_plans
from arknova.bots.features.writer import FEW, INPUTS, FeatureWriter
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


def write_position(row: FeatureWriter, state: State, seat: int, known: Known) -> float:
    """Write one row, and return the hand-made estimate of the final margin."""
    end = row.at + INPUTS
    player = state.players[seat]
    turns = clock.turns_left(state, player)
    mine = Valuation(state, player, known, turns, True)
    _time(row, state, player, turns)
    _board(row, state, player, known, turns)
    write_plans(row, state, player, mine.prospects)
    _zoo(row, state, player, mine)
    _own_zoo(row, state, player, mine)
    _hand(row, state, player, known, mine)
    estimate = mine.total
    rival = leading_rival(state, player)
    if rival is not None:
        theirs = Valuation(state, rival, NONE_KNOWN, clock.turns_left(state, rival), False)
        estimate -= theirs.total
        _zoo(row, state, rival, theirs)
        row.steps(int(theirs.turns), FEW)
        row.points(estimate)
        row.points(-estimate)
        further = len(state.players) - 2
        others = sum([score(other) for other in state.players]) - score(player) - score(rival)
        row.put(score(rival) - others // further if further else 0)
        for other in state.players:
            if other is not player:
                row.mark(MAP_INDEX[other.map.id])
        row.skip(len(MAP_INDEX))
    assert row.at < end
    row.at = end
    return estimate


def _time(row: FeatureWriter, state: State, player: Player, turns: float) -> None:
    options, played = state.options, clock.turns_played(state)
    row.one_of(options.players - 1, 4)
    row.flag(options.kurzregel)
    row.flag(options.interactive)
    row.points(turns)
    row.steps(int(turns), TURN_STEPS)
    row.put(min(50, played // options.players))
    row.one_of(clock.turns_before(state, player), 4)
    last = clock.last_turns(state)
    row.flag(last != NOT_TRIGGERED)
    row.put(last)
    if options.solo:
        to_break = min([end for end in SOLO_ROUNDS if end >= state.turn]) - played
        row.put(int(turns))
        row.put(clock.solo_breaks_left(state))
        row.one_of(to_break, 8)
        row.flag(to_break == 0 and turns > 0)
        row.steps(2 * to_break, BREAK_STEPS)
    else:
        row.skip(10)
        row.flag(state.break_in == 0)
        row.steps(2 * state.break_in // options.players + min(1, state.break_in), BREAK_STEPS)
    row.put(0 if options.solo else state.break_in)


def _board(row: FeatureWriter, state: State, player: Player, known: Known, turns: float) -> None:
    price = association.donation_price(state)
    row.put(price)
    row.flag(player.on_side_2(ASSOCIATION) and price <= min(7, player.money))
    row.put(len(state.tiles_at_5) if player.conservation < 5 else 0)
    row.put(len(state.tiles_at_8) if player.conservation < 8 else 0)
    for university in range(3):
        row.flag(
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
    row.points(best)
    row.points(in_range)
    row.points(playable)
    row.points(housed)
    row.points(project)
    row.points(sponsor)


def _zoo(row: FeatureWriter, state: State, player: Player, value: Valuation) -> None:
    """What everyone can see of a zoo."""
    row.put(min(player.money, 80))
    row.steps(player.money, MONEY_STEPS)
    row.put(player.appeal)
    row.put(player.conservation)
    row.steps(player.conservation, CONSERVATION_STEPS)
    row.steps(score(player), SCORE_STEPS)
    row.steps(player.reputation, REPUTATION_STEPS)
    row.steps(player.x_tokens, SEVERAL)
    for action in range(5):
        row.put(player.strength(action))
        row.flag(player.upgraded >> action & 1 == 1)
        row.put(player.multipliers[action])
    row.flag(player.venom != 0)
    row.steps(player.workers - 1, FEW)
    row.steps(player.free_workers(), FEW)
    row.put(player.workers - player.free_workers())
    row.flag(association.worker_refusal(player, PROJECT_TASK) is None)
    row.steps(len(player.partner_zoos), FEW)
    row.steps(len(player.universities), FEW)
    row.put(len(player.map_bonuses))
    row.put(value.income)
    row.points(value.other_income)
    row.steps(len(player.hand), SEVERAL)
    row.put(len(player.hand) - player.hand_limit())
    row.put(len(player.animals))
    row.put(len(player.sponsors))
    row.put(count(player.map.land & ~player.covered))
    row.put(len(value.prospects.spare) + len(value.prospects.reserved))
    row.points(value.end_scoring)
    row.points(value.hopes)
    row.points(value.cash)
    row.points(value.incomes)
    row.points(0.5 * value.development)
    row.points(value.hand)
    row.points(value.room)
    row.points(value.projects)
    row.points(value.row)
    projects = value.prospects.projects
    for index in range(3):
        if index < len(projects):
            row.points(projects[index].worth)
            row.points(projects[index].points)
            row.steps(3 - projects[index].missing, FEW)
        else:
            row.skip(5)
    _next_project(row, player, projects)


def _next_project(row: FeatureWriter, player: Player, projects: list[Prospect]) -> None:
    ready = 0.0
    for prospect in projects:
        if not prospect.missing:
            ready = max(ready, prospect.points)
    has_worker = association.worker_refusal(player, PROJECT_TASK) is None
    short = player.perks.project_strength - player.strength(ASSOCIATION) - player.x_tokens
    row.points(ready)
    row.points(ready if has_worker else 0.0)
    row.points(ready if has_worker and short <= 0 else 0.0)
    row.points(ready if has_worker and short <= 1 else 0.0)


def _own_zoo(row: FeatureWriter, state: State, player: Player, value: Valuation) -> None:
    for slot in range(5):
        row.one_of(player.actions[slot], 5)
    for out in player.workers_out:
        row.put(out)
    for continent in player.partner_zoos:
        row.mark(continent)
    for university in player.universities:
        row.mark(5 + university)
    for space in player.map_bonuses:
        row.mark(8 + space)
    row.skip(15)
    for icons in player.icons:
        row.put(icons)
    row.one_of(MAP_INDEX[player.map.id], 10)
    row.flag(player.map.active(player.covered) and player.map.feature & player.map.land != 0)
    for sponsor in player.sponsors:
        row.mark(sponsor.number - FIRST_SPONSOR)
    row.skip(64)
    for card in player.final_cards:
        assert isinstance(card, FinalScoringCard)
        row.mark(card.number - 1)
    row.skip(11)
    row.put(len(player.final_cards))
    row.put(sum(player.counters.values()) if player.counters else 0)
    row.put(value.kiosk_income)
    row.put(count(player.kiosks))

    free = open_cells(player, player.covered)
    near = free & frontier(player.covered)
    row.put(count(near))
    row.put(count(near & player.map.bonus_cells))
    row.put(count(free & player.map.bonus_cells))
    row.put(count(free & beside(player.kiosks)))
    row.flag(near & beside(player.map.water) != 0)
    row.flag(near & beside(player.map.rock) != 0)
    row.steps(13 - count(player.map.land & ~player.covered), BREAK_STEPS)
    rock, water = 0, 0
    for building in value.prospects.spare:
        row.mark(min(5, capacity(player, building)) - 1)
        rock, water = max(rock, building.rock), max(water, building.water)
    row.skip(5)
    row.flag(rock > 0)
    row.flag(water > 0)
    row.steps(len(value.prospects.spare), FEW)
    for special in SPECIAL_ENCLOSURES:
        spaces = -1
        for building in player.buildings:
            if building.type is special:
                spaces = special.spaces - building.filled
        row.flag(spaces >= 0)
        row.put(spaces)


def _hand(row: FeatureWriter, state: State, player: Player, known: Known, value: Valuation) -> None:
    prospects = value.prospects
    projects = 0
    for card in player.hand:
        if known[card.number]:
            row.mark(HAND_INDEX[card.number])
            if isinstance(card, Project):
                projects += 1
    row.skip(len(HAND_INDEX))
    row.steps(prospects.blanks, FEW)
    row.put(prospects.blanks)
    row.put(projects)
    row.steps(len(prospects.animals), FEW)
    row.steps(len(prospects.sponsors), FEW)
    for index in range(3):
        if index < len(prospects.animals):
            _animal(row, player, prospects.animals[index])
        else:
            row.skip(9)
    _next_animals(row, player, prospects.animals, value.income)
    levels = player.strength(SPONSORS) + player.x_tokens + (1 if player.on_side_2(SPONSORS) else 0)
    for index in range(2):
        sponsor = prospects.sponsors[index].card if index < len(prospects.sponsors) else None
        if isinstance(sponsor, Sponsor):
            prospect = prospects.sponsors[index]
            row.points(prospect.points)
            row.points(prospect.worth)
            row.put(sponsor.level)
            row.put(prospect.missing)
            row.points(0.0 if prospect.missing or sponsor.level > levels else prospect.points)
        else:
            row.skip(5)


def _animal(row: FeatureWriter, player: Player, prospect: Prospect) -> None:
    animal = prospect.card
    assert isinstance(animal, Animal)
    row.points(prospect.points)
    row.points(prospect.worth)
    row.put(prospect.price)
    row.put(prospect.price - player.money)
    row.put(0 if prospect.housed else max(1, animal.size))
    row.flag(not prospect.housed and animal.rock + animal.water > 0)
    row.steps(prospect.missing, FEW)


def _next_animals(row: FeatureWriter, player: Player, ranked: list[Prospect], income: int) -> None:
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
    row.points(now)
    row.points(after_building)
    row.points(after_break)
    row.points(now * at_once / max(1, playable))
    row.steps(playable, FEW)
    row.steps(at_once, FEW)
    row.put(wanted - player.money)
    row.put(min(60, player.money - wanted))


def write_positions(states: list[State], seat: int, known: Known) -> tuple[bytearray, list[float]]:
    row = FeatureWriter(len(states))
    estimates = [write_position(row, state, seat, known) for state in states]
    return row.data, estimates
