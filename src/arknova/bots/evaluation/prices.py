"""The price list of the hand-made valuation, in points or as shares."""

from typing import Final, final


@final
class Prices:
    def __init__(self) -> None:
        # Money: each at the end of a game, and on top at its start; the shares beyond 30 and 55.
        self.money_late = 0.25
        self.money_early = 0.096
        self.money_30 = 0.27
        self.money_55 = 0.16
        self.spend_a_turn = 8.3
        self.x_token = 1.1
        self.x_token_fall = 0.048

        # For each break that is left.
        self.income = 0.34
        self.other_income = 1.5
        self.lasting_sponsor = 2.7

        # For a whole game, of which `lasting_late` holds until near the end.
        self.upgrade_animals = 13.0
        self.upgrade_association = 13.0
        self.upgrade_build = 3.8
        self.upgrade_cards = 6.1
        self.upgrade_sponsors = 8.4
        self.second_worker = 1.5
        self.further_worker = 3.7
        self.first_partner_zoo = 3.6
        self.further_partner_zoo = 1.3
        self.university = 5.1
        self.hand_limit = 3.6
        self.reputation = 1.3
        self.reputation_late = 0.47
        self.icon_kind = 0.27
        self.icon = 0.26
        self.first_conservation = 3.4
        self.map_feature = 5.3
        self.lasting_late = 0.22

        # Shares of what cards and projects would bring.
        self.animals_in_hand = 0.32
        self.sponsors_in_hand = 1.4
        self.blank_card = 1.4
        self.any_card = 0.28
        self.projects = 0.46
        self.project_ready = 0.9
        self.project_one_short = 0.38
        self.project_far = 0.21

        # Room for animals.
        self.enclosure_reserved = 1.9
        self.animal_housed = 1.6
        self.enclosure_spare = 0.42
        self.special_space = 0.49
        self.nearly_full = 0.24

        # For each slot that an action card has advanced; more if it has something to do.
        self.step = 0.09
        self.step_animals = 0.053
        self.step_build = 0.033
        self.step_worker = 0.22
        self.step_project = 0.38
        self.step_cards = 0.047
        self.step_sponsor = 0.096

        # The rest.
        self.free_worker = 0.64
        self.final_card_early = 0.32


PRICE: Final = Prices()
