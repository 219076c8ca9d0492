"""What a zoo could make of its hand and of the projects."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final, final

from arknova.bots.evaluation.prices import PRICE
from arknova.bots.evaluation.worth import POINTS_PER_CONSERVATION, fixed_worth, worth_of_playing
from arknova.engine.model.buildings import Building
from arknova.engine.model.cards import Animal, Card, Project, Sponsor
from arknova.engine.model.counts import Condition
from arknova.engine.model.grid import count
from arknova.engine.model.names import ANIMALS
from arknova.engine.model.player import Player
from arknova.engine.model.state import ProjectInPlay, State
from arknova.engine.rules import housing
from arknova.engine.rules.actions import playable, projects
from arknova.engine.rules.actions.animals import AnimalsSide
from arknova.engine.rules.effects.counts import Icons
from arknova.engine.rules.placing import frontier, has_place, open_cells, owns

MONEY_PRICE: Final = 0.26
# The share of its gain that a card is worth in advance, by the conditions that it lacks.
CARD_CHANCE: Final = [0.42, 0.2, 0.08, 0.03]
FAR: Final = 5
# With fewer free cells, a building may well find no place.
CROWDED: Final = 16


@final
class Known:
    """By card number, whether a search may make plans with a card.

    One that it has only drawn in a guessed deck is a blank, or the luckiest guess would choose
    the move.
    """

    def __init__(self, numbers: list[int], all_cards: bool = False) -> None:
        self._size: Final = max(numbers) + 1 if numbers else 0
        self._flags: Final = bytearray(self._size)
        self._all_cards: Final = all_cards
        self.numbers: Final = numbers
        for number in numbers:
            self._flags[number] = 1

    def __getitem__(self, number: int) -> bool:
        return self._flags[number] == 1 if number < self._size else self._all_cards

    def __iter__(self) -> Iterator[bool]:
        """Python would otherwise ask for one number after the other, for ever."""
        raise TypeError("ask for a card by its number, or read `numbers`")


ALL_KNOWN: Final = Known([], True)
NONE_KNOWN: Final = Known([])


@final
class Prospect:
    """A card or project, the points that it would bring, and what it is worth until then."""

    def __init__(
        self, card: Card, points: float, worth: float, missing: int, in_play: bool = False
    ) -> None:
        self.card: Final = card
        self.points: Final = points
        self.worth = worth
        self.missing: Final = missing
        self.price = 0
        self.housed = False
        self.in_play: Final = in_play


def insert_by_worth(ranked: list[Prospect], prospect: Prospect) -> None:
    index = len(ranked)
    while index and ranked[index - 1].worth < prospect.worth:
        index -= 1
    if index == len(ranked):
        ranked.append(prospect)
    else:
        ranked.insert(index, prospect)


def times_among(wanted: int, numbers: tuple[int, ...]) -> int:
    """Compiled, this is quicker than `count` and `in`."""
    times = 0
    for number in numbers:
        if number == wanted:
            times += 1
    return times


def _missing(state: State, player: Player, conditions: tuple[Condition, ...]) -> int:
    missing = 0
    for condition in conditions:
        missing += condition.missing(state, player)
    return missing


def most_animals(player: Player, strength: int) -> int:
    side = player.side(ANIMALS)
    if strength < 1 or not isinstance(side, AnimalsSide):
        return 0
    return side.most[min(strength, len(side.most)) - 1]


def cells_needed(animal: Animal) -> int:
    """How much must be built for an animal; 0 for one of the petting zoo."""
    return max(1, animal.spaces) if animal.aquarium and not animal.standard else animal.size


def free_aquarium_spaces(player: Player) -> int:
    return sum(one.type.spaces - one.filled for one in player.buildings if one.type.aquarium)


def _will_find_no_home(state: State, player: Player, animal: Animal) -> bool:
    """Whether nothing that could still be built would house it.

    Base games do not ask, because the network has learnt them without this.
    """
    edition = state.options.edition
    if len(edition.packs) == 1:
        return False
    free = player.map.land & ~player.covered
    crowded = count(free) < CROWDED
    if not (crowded or animal.aquarium) or housing.has_home(player, animal):
        return False
    touching, spaces = frontier(player.covered), free_aquarium_spaces(player)
    free = open_cells(player, player.covered)
    for building in edition.buildable:
        shares = animal.aquarium and building.aquarium
        holds = animal.standard and building.holds == animal.size
        wanted = holds or ((shares or building is animal.special) and not owns(player, building))
        if wanted and (not crowded or has_place(player, building, free, touching)):
            spaces += building.spaces
            if not shares or spaces >= animal.spaces:
                return False
    return True


def _could_ignore(player: Player) -> int:
    """The conditions that one animal may ignore for a tile, or for the action's other animal."""
    side = player.side(ANIMALS)
    return player.perks.tile_ignores + (side.ignored_alone if isinstance(side, AnimalsSide) else 0)


def animal_prospect(state: State, player: Player, animal: Animal, turns: float) -> Prospect:
    perks = player.perks
    missing = (
        _missing(state, player, animal.conditions) - perks.ignored_conditions[animal.size_class]
    )
    ignoring = missing > 0 and missing <= _could_ignore(player)
    missing = 0 if ignoring else max(0, min(3, missing))
    if animal.size_class == perks.banned_size or _will_find_no_home(state, player, animal):
        missing = 3
    points = worth_of_playing(state, player, animal, turns)
    price = playable.price(player, animal, 0)
    gain = max(0.8, points + 1.0 - MONEY_PRICE * (price + 2 * cells_needed(animal)))
    if ignoring:
        gain *= 0.7
    soon = min(1.0, turns / (1.5 + 4.0 * missing))
    prospect = Prospect(animal, points, gain * CARD_CHANCE[missing] * soon, missing)
    prospect.price = price
    return prospect


def sponsor_prospect(state: State, player: Player, sponsor: Sponsor, turns: float) -> Prospect:
    missing = min(3, _missing(state, player, sponsor.conditions))
    points = worth_of_playing(state, player, sponsor, max(0.0, turns - 2.0))
    gain = max(0.3, points - 0.3 * sponsor.level)
    soon = min(1.0, turns / (1.5 + 4.0 * missing))
    return Prospect(sponsor, points, gain * CARD_CHANCE[missing] * soon, missing)


def _release_cost(player: Player, project: Project, level: int) -> int:
    """The least appeal that a release on that level costs, or -1 if there is no animal for it."""
    least, size = -1, project.levels[level].need
    for animal in player.animals:
        fits = animal.size_class == size and times_among(project.releases, animal.icons) > 0
        if fits and (least < 0 or animal.appeal < least):
            least = animal.appeal
    return least


def _icons_in_hand(player: Player, known: Known, icon: int) -> int:
    total = 0
    for card in player.hand:
        if known[card.number] and isinstance(card, (Animal, Sponsor)):
            total += times_among(icon, card.all_icons)
    return total


def has_supported(player: Player, project: ProjectInPlay) -> bool:
    return times_among(player.seat, project.supporters) > 0


def _project_chance(missing: int) -> float:
    if missing < 2:
        return PRICE.project_one_short if missing else PRICE.project_ready
    return PRICE.project_far / (1 << missing - 2)


def project_prospect(
    state: State,
    player: Player,
    card: Project,
    in_play: ProjectInPlay | None,
    known: Known,
    turns: float,
) -> Prospect:
    """The project's most promising level."""
    best_points, best_worth, best_missing = 0.0, 0.0, FAR
    again = card.releases >= 0 and player.perks.releases_again
    closed = in_play is not None and has_supported(player, in_play) and not again
    if closed or len(player.map_bonuses) == projects.EDGE_SPACES:
        return Prospect(card, 0.0, 0.0, FAR, in_play is not None)
    reached = projects.reached(state, player, card, in_play is not None and card.base)
    counted = card.count
    coming = _icons_in_hand(player, known, counted.icon) if isinstance(counted, Icons) else 0
    for index in range(3):
        if in_play is not None and not in_play.is_open(index):
            continue
        level = card.levels[index]
        points = POINTS_PER_CONSERVATION * level.conservation + 0.7 * level.reputation
        points += min(7.0, turns / 2.5)  # the left-edge bonus
        if level.effect is not None:
            points += fixed_worth(level.effect)
        if counted is not None:
            missing = max(0, min(FAR, level.need - reached))
        elif card.releases >= 0:
            cost = _release_cost(player, card, index)
            missing = 0 if cost >= 0 else 3
            points -= cost if cost >= 0 else 6
        else:
            missing = 0 if projects.need_refusal(player, card, index, 0) is None else 2
        chance = _project_chance(missing) * (1.0 + 0.3 * min(missing, coming))
        worth = points * chance * min(1.0, turns / (1.5 + 3.5 * missing))
        if worth > best_worth:
            best_points, best_worth, best_missing = points, worth, missing
    return Prospect(card, best_points, best_worth, best_missing, in_play is not None)


def card_prospect(state: State, player: Player, card: Card, known: Known, turns: float) -> Prospect:
    if isinstance(card, Animal):
        return animal_prospect(state, player, card, turns)
    if isinstance(card, Sponsor):
        return sponsor_prospect(state, player, card, turns)
    assert isinstance(card, Project)
    return project_prospect(state, player, card, None, known, turns)


@final
class Prospects:
    """Each list has the best first. The best animals get the empty enclosures."""

    def __init__(self, state: State, player: Player, known: Known, turns: float) -> None:
        self.animals: Final[list[Prospect]] = []
        self.sponsors: Final[list[Prospect]] = []
        self.projects: Final[list[Prospect]] = []
        self.blanks = 0
        # Empty standard enclosures that an animal in hand will use, and the others.
        self.reserved: Final[list[Building]] = []
        self.spare: Final = [one for one in player.buildings if one.is_empty_enclosure()]
        self._spaces_reserved = 0
        for card in player.hand:
            if known[card.number]:
                self._add(card_prospect(state, player, card, known, turns))
            else:
                self.blanks += 1
        # A stored card can be taken back whenever it is needed.
        for card in player.stored:
            if known[card.number]:
                self._add(card_prospect(state, player, card, known, turns))
        for project in state.base_projects:
            self._add(project_prospect(state, player, project.card, project, known, turns))
        for project in state.projects:
            self._add(project_prospect(state, player, project.card, project, known, turns))
        for prospect in self.animals:
            if prospect.missing <= 1:
                self._house(player, prospect)

    def _add(self, prospect: Prospect) -> None:
        if isinstance(prospect.card, Animal):
            insert_by_worth(self.animals, prospect)
        elif isinstance(prospect.card, Sponsor):
            insert_by_worth(self.sponsors, prospect)
        else:
            insert_by_worth(self.projects, prospect)

    def ready_project(self) -> float:
        """The points of the best project whose level the zoo has reached."""
        ready = 0.0
        for prospect in self.projects:
            if not prospect.missing:
                ready = max(ready, prospect.points)
        return ready

    def _house(self, player: Player, prospect: Prospect) -> None:
        animal = prospect.card
        assert isinstance(animal, Animal)
        if animal.aquarium:
            spaces = self._spaces_reserved + animal.spaces
            if housing.aquariums_to_fill(player, animal, spaces):
                prospect.housed, self._spaces_reserved = True, spaces
                return
        if animal.special is not None:
            for building in player.buildings:
                if building.type is animal.special and housing.takes(player, building, animal):
                    prospect.housed = True
                    return
        if housing.can_flock(player, animal):
            prospect.housed = True
            return
        best: Building | None = None
        for building in self.spare:
            smaller = best is None or building.type.size < best.type.size
            if smaller and housing.takes(player, building, animal):
                best = building
        if best is not None:
            prospect.housed = True
            self.spare.remove(best)
            self.reserved.append(best)
