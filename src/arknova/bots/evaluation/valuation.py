"""A zoo's value in points between two turns, by hand-set prices.

This is the judgement of the `yardstick` bot, against which strength is measured, and the base that
the network corrects. Changing it changes the measure and calls for new weights.
"""

from __future__ import annotations

from typing import Final, final

from arknova.bots.evaluation import clock
from arknova.bots.evaluation.holdings import holdings_worth
from arknova.bots.evaluation.prices import PRICE
from arknova.bots.evaluation.prospects import Known, Prospect, Prospects, cells_needed
from arknova.bots.evaluation.worth import POINTS_PER_CONSERVATION, card_worth, fixed_worth
from arknova.engine.model.cards import Animal, FinalScoringCard
from arknova.engine.model.grid import count
from arknova.engine.model.names import ANIMALS, APPEAL, ASSOCIATION, BUILD, CARDS, MONEY, SPONSORS
from arknova.engine.model.player import Player
from arknova.engine.model.state import State
from arknova.engine.model.step import Effect
from arknova.engine.rules.effects.gains import Earn, Gain
from arknova.engine.rules.effects.map_abilities import AreaIncome
from arknova.engine.rules.effects.map_counts import KioskIncome
from arknova.engine.rules.tracks import INCOME, score

# Each further card or project of a kind counts for less.
FADING: Final = [1.0, 0.8, 0.55, 0.3, 0.15, 0.1]
KIOSK_INCOME: Final = KioskIncome()


def upgrade_price(action: int) -> float:
    if action == ANIMALS:
        return PRICE.upgrade_animals
    if action == ASSOCIATION:
        return PRICE.upgrade_association
    if action == BUILD:
        return PRICE.upgrade_build
    return PRICE.upgrade_cards if action == CARDS else PRICE.upgrade_sponsors


def _faded(ranked: list[Prospect]) -> float:
    total = 0.0
    for index in range(min(len(ranked), len(FADING))):
        total += FADING[index] * ranked[index].worth
    return total


@final
class Valuation:
    """`total` is the sum of the parts. `sees_final_cards` is false for a rival's zoo."""

    def __init__(
        self, state: State, player: Player, known: Known, turns: float, sees_final_cards: bool
    ) -> None:
        self.turns: Final = turns
        self.prospects: Final = Prospects(state, player, known, turns)
        self.share: Final = min(1.0, turns / 28.0)
        self.soon: Final = min(1.0, turns / 3.0)
        self.money_price: Final = (PRICE.money_late + PRICE.money_early * self.share) * self.soon
        self.income = 0
        self.kiosk_income = 0
        self.other_income = 0.0
        self.final_counts: Final[list[int]] = []

        self.end_scoring = 0.0
        self.hopes = 0.0
        self.points = 0.0
        self.cash = 0.0
        self.incomes = 0.0
        self.development = 0.0
        self.hand = 0.0
        self.room = 0.0
        self.projects = 0.0
        self.row = 0.0
        self.holdings = 0.0
        self.total = 0.0
        self._score(state, player, sees_final_cards)
        if turns > 0:
            self._money(state, player)
            self._development(player)
            self._hand(player)
            self._room(player)
            self._row(player)
            self.projects = PRICE.projects * _faded(self.prospects.projects)
            if len(state.options.edition.packs) > 1:
                breaks = clock.breaks_left(state, turns)
                self.holdings = holdings_worth(player, self.prospects, turns, breaks)
        self.total = (
            self.points + self.end_scoring + self.hopes + self.cash + self.incomes
            + self.development + self.hand + self.room + self.projects + self.row + self.holdings
        )  # fmt: skip

    def _score(self, state: State, player: Player, sees_final_cards: bool) -> None:
        # A point below 10 is worth as much as the later ones, since every zoo gets beyond 10.
        self.points = player.appeal + POINTS_PER_CONSERVATION * player.conservation - 124
        if state.over:
            self.points = float(score(player))
            return
        for sponsor in player.sponsors:
            end = sponsor.end
            if end is not None:
                amount = end.count.of(state, player)
                self.end_scoring += amount * (1.0 if end.resource == APPEAL else 3.0)
                if not amount:
                    self.hopes += self.share
        if not sees_final_cards:
            self.end_scoring += 7.0 * (1.0 - self.share)
            return
        worst = 99.0
        for card in player.final_cards:
            assert isinstance(card, FinalScoringCard)
            reached = card.count.of(state, player)
            self.final_counts.append(reached)
            worth = self._final_card(card, reached)
            self.end_scoring += worth
            worst = min(worst, worth)
        if len(player.final_cards) > 1 and (not state.final_cards_chosen or player.owed):
            self.end_scoring -= worst * (1.0 - 0.3 * self.share)

    def _final_card(self, card: FinalScoringCard, reached: int) -> float:
        levels, before = 0.0, 0
        for need in card.needs:
            if reached < need:
                levels += 0.7 * self.soon * (reached - before) / (need - before)
                break
            levels, before = levels + 1.0, need
        # Early on, the card's present worth says little about its last.
        return (
            POINTS_PER_CONSERVATION * levels * (1.0 - (1.0 - PRICE.final_card_early) * self.share)
        )

    def _money(self, state: State, player: Player) -> None:
        money = min(float(player.money), 10.0 + PRICE.spend_a_turn * self.turns)
        useful = min(money, 30.0) + PRICE.money_30 * max(0.0, min(money, 55.0) - 30.0)
        self.cash = self.money_price * (useful + PRICE.money_55 * max(0.0, money - 55.0))
        x_token = PRICE.x_token - PRICE.x_token_fall * player.x_tokens
        self.cash += self.soon * x_token * player.x_tokens
        self.kiosk_income = KIOSK_INCOME.of(state, player)
        self.income = INCOME[player.appeal] + self.kiosk_income
        for space in player.map_bonuses:
            if player.map.left_edge[space].income:
                self._add_income(state, player, player.map.left_edge[space].bonus)
        for effect in player.map.income:
            if not isinstance(effect, AreaIncome):  # these count among the holdings
                self._add_income(state, player, effect)
        for sponsor in player.sponsors:
            self.development += PRICE.lasting_sponsor * card_worth(sponsor).a_turn * self.turns
            for effect in sponsor.income:
                self._add_income(state, player, effect)
        self.incomes = clock.breaks_left(state, self.turns) * (
            PRICE.income * self.income + PRICE.other_income * self.other_income
        )

    def _add_income(self, state: State, player: Player, effect: Effect) -> None:
        if isinstance(effect, Earn) and effect.resource == MONEY:
            self.income += effect.count.of(state, player)
        elif isinstance(effect, Gain) and effect.resource == MONEY:
            self.income += effect.amount
        else:
            self.other_income += fixed_worth(effect)

    def _development(self, player: Player) -> None:
        universities = len(player.universities)
        lasting = PRICE.university * universities + PRICE.reputation * player.reputation
        if player.workers > 1:
            lasting += PRICE.second_worker + PRICE.further_worker * (player.workers - 2)
        if player.partner_zoos:
            further = len(player.partner_zoos) - 1
            lasting += PRICE.first_partner_zoo + PRICE.further_partner_zoo * further
        if player.university_hand_limit:
            lasting += PRICE.hand_limit
        for action in range(5):
            if player.upgraded >> action & 1:
                lasting += upgrade_price(action)
        for icons in player.icons:
            if icons:
                lasting += PRICE.icon_kind + PRICE.icon * icons
        if player.conservation:
            lasting += PRICE.first_conservation
        if player.map.feature & player.map.land:
            covered = count(player.covered & player.map.feature)
            lasting += PRICE.map_feature * covered / count(player.map.feature)
        late = PRICE.lasting_late
        self.development += lasting * (late * self.soon + (1.0 - late) * self.share)
        self.development += PRICE.reputation_late * self.soon * player.reputation

    def _hand(self, player: Player) -> None:
        prospects = self.prospects
        self.hand = PRICE.animals_in_hand * _faded(prospects.animals)
        self.hand += PRICE.sponsors_in_hand * _faded(prospects.sponsors)
        room = max(0, player.hand_limit() + 2 - (len(player.hand) - prospects.blanks))
        blanks = min(room, prospects.blanks) + 0.4 * max(0, prospects.blanks - room)
        cards = PRICE.blank_card * blanks + PRICE.any_card * min(4, len(player.hand))
        self.hand += cards * min(1.0, self.turns / 5.0)

    def _room(self, player: Player) -> None:
        cell = 2 * self.money_price
        for prospect in self.prospects.animals:
            animal = prospect.card
            if prospect.housed and isinstance(animal, Animal):
                worth = PRICE.enclosure_reserved * cell * max(1, cells_needed(animal))
                worth += PRICE.animal_housed * self.soon
                self.room += 0.5 * worth if prospect.missing else worth
        later = min(1.0, self.turns / 8.0)
        for index, building in enumerate(self.prospects.spare):
            terrain = min(1, building.rock) + min(1, building.water)
            worth = PRICE.enclosure_spare * (cell * building.type.size + 0.8) + 0.15 * terrain
            self.room += later * worth / (1 + index)
        for building in player.buildings:
            if building.type.spaces:
                free = building.type.spaces - building.filled
                self.room += PRICE.special_space * self.share * free
        left = count(player.map.land & ~player.covered)
        if player.map.full_map_appeal and 0 < left < min(12.0, 2 * self.turns):
            self.room += PRICE.nearly_full * (12 - left)

    def _row(self, player: Player) -> None:
        prospects = self.prospects
        for action in range(5):
            step = PRICE.step
            if action in (ANIMALS, BUILD):
                for prospect in prospects.animals:
                    if not prospect.missing and prospect.housed == (action == ANIMALS):
                        step += PRICE.step_animals if prospect.housed else PRICE.step_build
            elif action == ASSOCIATION and player.free_workers() > 0:
                step += PRICE.step_worker
                if prospects.projects and not prospects.projects[0].missing:
                    step += PRICE.step_project
            elif action == CARDS and len(player.hand) < 3:
                step += PRICE.step_cards
            elif action == SPONSORS and prospects.sponsors and not prospects.sponsors[0].missing:
                step += PRICE.step_sponsor
            strength = player.strength(action) + 4 * player.multipliers[action]
            self.row += self.soon * step * strength
        self.row += PRICE.free_worker * self.soon * player.free_workers()
        if player.venom:
            self.row -= 0.5 * self.soon
