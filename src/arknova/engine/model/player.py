"""All that belongs to one seat."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from arknova.engine.model.names import ICONS
from arknova.engine.model.perks import NO_PERKS

if TYPE_CHECKING:
    from arknova.engine.model.action_cards import ActionCard, ActionSide
    from arknova.engine.model.buildings import Building
    from arknova.engine.model.cards import Animal, Card, Sponsor
    from arknova.engine.model.tiles import Tile
    from arknova.engine.model.zoo_map import ZooMap

NO_ICONS: Final[tuple[int, ...]] = (0,) * len(ICONS)
NO_MULTIPLIERS: Final[tuple[int, ...]] = (0,) * 5
NO_WORKERS_OUT: Final[tuple[int, ...]] = (0,) * 4
FIRST_ROW: Final[tuple[int, ...]] = (0, 1, 2, 3, 4)
NO_COUNTERS: Final[dict[int, int]] = {}
UNDER_THE_MAP: Final = 0
HAND_LIMIT: Final = 3


@final
class Player:
    """Only `hand` is changed in place. All else is replaced, so that copies can share it."""

    def __init__(self, seat: int, zoo_map: ZooMap, action_cards: tuple[ActionCard, ...]) -> None:
        self.seat: Final = seat
        self.map = zoo_map
        self.money = 25
        self.appeal = 0
        self.conservation = 0
        self.reputation = 1
        self.x_tokens = 0

        self.action_cards = action_cards  # by action
        # The actions from slot 1 on, as `arrange` has put them. Sets of them have a bit for each.
        self.actions = FIRST_ROW
        self._slots = 0o43210  # an octal digit for each action's index in `actions`
        self.upgraded = 0
        # The sides that count: `upgraded`, but for a card borrowed by hypnosis.
        self.side_2 = 0
        self.venom = 0
        self.constriction = 0
        self.multipliers = NO_MULTIPLIERS

        self.hand: list[Card] = []
        self.known: tuple[Card, ...] = ()
        self.final_cards: tuple[Card, ...] = ()
        self.animals: tuple[Animal, ...] = ()
        self.sponsors: tuple[Sponsor, ...] = ()
        # Each with the number of the card that it lies under, or `UNDER_THE_MAP`.
        self.pouched: tuple[tuple[int, Card], ...] = ()
        self.counters = NO_COUNTERS
        self.icons = NO_ICONS
        self.perks = NO_PERKS

        self.buildings: tuple[Building, ...] = ()
        self.covered = 0
        self.kiosks = 0
        self.covered_water = 0  # the cells that stay water under their building

        self.partner_zoos: tuple[int, ...] = ()
        self.universities: tuple[int, ...] = ()
        self.university_hand_limit = 0
        self.workers = 1
        self.workers_out = NO_WORKERS_OUT
        self.map_bonuses: tuple[int, ...] = ()
        # For the score sheet: each project supported, with the conservation that it gave.
        self.supported: tuple[tuple[int, int], ...] = ()

        self.marks: tuple[Card, ...] = ()
        self.kept_tiles: tuple[Tile, ...] = ()
        self.rescued: tuple[Animal, ...] = ()
        self.stored: tuple[Card, ...] = ()
        self.continents_claimed: tuple[int, ...] = ()
        self.donated = 0
        # For this turn: conditions that an animal may ignore, and what the next action gains.
        self.camouflage = 0
        self.strength_bonus = 0
        # Appeal and conservation before the final scoring, where that cannot be counted back.
        self.before_scoring: tuple[int, ...] = ()

        # While all choose at once: the answers still due, and the cards put aside so far.
        self.owed = 0
        self.aside: tuple[Card, ...] = ()
        self.map_offer: tuple[ZooMap, ...] = ()
        self.map_aside: ZooMap | None = None
        self.draft_offer: tuple[ActionCard, ...] = ()
        self.drafted: tuple[ActionCard, ...] = ()

    def copy(self) -> Player:
        other = Player(self.seat, self.map, self.action_cards)
        other.money = self.money
        other.appeal = self.appeal
        other.conservation = self.conservation
        other.reputation = self.reputation
        other.x_tokens = self.x_tokens
        other.actions = self.actions
        other._slots = self._slots
        other.upgraded = self.upgraded
        other.side_2 = self.side_2
        other.venom = self.venom
        other.constriction = self.constriction
        other.multipliers = self.multipliers
        other.hand.extend(self.hand)
        other.known = self.known
        other.final_cards = self.final_cards
        other.animals = self.animals
        other.sponsors = self.sponsors
        other.pouched = self.pouched
        other.counters = self.counters
        other.icons = self.icons
        other.perks = self.perks
        other.buildings = self.buildings
        other.covered = self.covered
        other.kiosks = self.kiosks
        other.partner_zoos = self.partner_zoos
        other.universities = self.universities
        other.university_hand_limit = self.university_hand_limit
        other.workers = self.workers
        other.workers_out = self.workers_out
        other.map_bonuses = self.map_bonuses
        other.supported = self.supported
        other.owed = self.owed
        other.aside = self.aside
        other.map_offer = self.map_offer
        other.map_aside = self.map_aside
        other.marks = self.marks
        other.kept_tiles = self.kept_tiles
        other.rescued = self.rescued
        other.stored = self.stored
        other.continents_claimed = self.continents_claimed
        other.donated = self.donated
        other.camouflage = self.camouflage
        other.strength_bonus = self.strength_bonus
        other.before_scoring = self.before_scoring
        other.draft_offer = self.draft_offer
        other.drafted = self.drafted
        other.covered_water = self.covered_water
        return other

    def looks_like(self, other: Player) -> bool:
        """Whether nothing that rivals can see has changed since one was copied from the other."""
        return (
            self.seat == other.seat
            and self.money == other.money
            and self.appeal == other.appeal
            and self.conservation == other.conservation
            and self.reputation == other.reputation
            and self.x_tokens == other.x_tokens
            and self.upgraded == other.upgraded
            and self.side_2 == other.side_2
            and self.venom == other.venom
            and self.constriction == other.constriction
            and self.workers == other.workers
            and self.donated == other.donated
            and len(self.hand) == len(other.hand)
            and self.map is other.map
            and self.action_cards is other.action_cards
            and self.actions is other.actions
            and self.multipliers is other.multipliers
            and self.animals is other.animals
            and self.sponsors is other.sponsors
            and self.pouched is other.pouched
            and self.counters is other.counters
            and self.icons is other.icons
            and self.perks is other.perks
            and self.buildings is other.buildings
            and self.partner_zoos is other.partner_zoos
            and self.universities is other.universities
            and self.workers_out is other.workers_out
            and self.map_bonuses is other.map_bonuses
            and self.marks is other.marks
            and self.kept_tiles is other.kept_tiles
            and self.rescued is other.rescued
            and self.stored is other.stored
            and self.continents_claimed is other.continents_claimed
        )

    def on_side_2(self, action: int) -> bool:
        return self.side_2 >> action & 1 == 1

    def side(self, action: int) -> ActionSide:
        card = self.action_cards[action]
        return card.side_2 if self.upgraded >> action & 1 else card.side_1

    def strength(self, action: int) -> int:
        """The card's strength without X-tokens: 0 or less is possible under constriction."""
        slot = self._slots >> 3 * action & 7
        return self.perks.slot_strengths[slot] - 2 * (self.constriction >> action & 1)

    def move_action(self, action: int, slot: int) -> None:
        row = [card for card in self.actions if card != action]
        row.insert(slot - 1, action)
        self.arrange(tuple(row))

    def arrange(self, actions: tuple[int, ...]) -> None:
        self.actions, self._slots = actions, 0
        for slot, action in enumerate(actions):
            self._slots |= slot << 3 * action

    def free_workers(self) -> int:
        free = self.workers
        for out in self.workers_out:
            free -= out
        return free

    def hand_limit(self) -> int:
        return (self.university_hand_limit or HAND_LIMIT) + self.perks.more_hand_limit

    def rock_cells(self) -> int:
        return self.map.rock & ~self.covered

    def water_cells(self) -> int:
        return self.map.water & ~self.covered | self.covered_water

    def all_animals(self) -> tuple[Animal, ...]:
        return self.animals + self.rescued if self.rescued else self.animals

    def set_counter(self, card: int, count: int) -> None:
        self.counters = {**self.counters, card: count}


def added(counts: tuple[int, ...], index: int, amount: int) -> tuple[int, ...]:
    changed = list(counts)
    changed[index] += amount
    return tuple(changed)
