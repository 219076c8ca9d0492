"""The price list of the hand-made valuation, in points or as shares."""

from typing import Final, final


@final
class Prices:
    def __init__(self) -> None:
        # Money: each at the end of a game, and on top at its start; the shares beyond 30 and 55.
        self.money_late = 0.16
        self.money_early = 0.2
        self.money_30 = 0.5
        self.money_55 = 0.15
        self.spend_a_turn = 12.0
        self.x_token = 0.85
        self.x_token_fall = 0.05

        # For each break that is left.
        self.income = 0.2
        self.other_income = 1.0
        self.lasting_sponsor = 1.0

        # For a whole game, of which `lasting_late` holds until near the end.
        self.upgrade_animals = 7.0
        self.upgrade_association = 6.0
        self.upgrade_build = 7.0
        self.upgrade_cards = 6.5
        self.upgrade_sponsors = 5.0
        self.second_worker = 6.0
        self.further_worker = 3.0
        self.first_partner_zoo = 4.5
        self.further_partner_zoo = 2.3
        self.university = 2.2
        self.hand_limit = 1.6
        self.reputation = 0.55
        self.reputation_late = 0.3
        self.icon_kind = 0.3
        self.icon = 0.25
        self.first_conservation = 2.0
        self.map_feature = 5.0
        self.lasting_late = 0.25

        # Shares of what cards and projects would bring.
        self.animals_in_hand = 1.0
        self.sponsors_in_hand = 1.0
        self.blank_card = 0.9
        self.any_card = 0.2
        self.projects = 1.0
        self.project_ready = 0.5
        self.project_one_short = 0.3
        self.project_far = 0.15

        # Room for animals.
        self.enclosure_reserved = 1.0
        self.animal_housed = 1.2
        self.enclosure_spare = 0.6
        self.special_space = 0.35
        self.nearly_full = 0.4

        # For each slot that an action card has advanced; more if it has something to do.
        self.step = 0.1
        self.step_animals = 0.08
        self.step_build = 0.08
        self.step_worker = 0.2
        self.step_project = 0.3
        self.step_cards = 0.12
        self.step_sponsor = 0.1

        # The rest.
        self.free_worker = 0.5
        self.final_card_early = 0.4


PRICE: Final = Prices()
