"""Which animals are drawn in which building.

The rules tie no animal to an enclosure, but the picture keeps each where its player put it. That
follows from the game's events. Animals that were there before the first event are given an
enclosure that fits.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from arknova.engine.model.cards import Animal
from arknova.engine.model.edition import Edition
from arknova.engine.model.names import Json

Cells = tuple[str, ...]
Residents = tuple[tuple[int, ...], ...]
"""The animals in each of a player's `buildings`."""


class Change(NamedTuple):
    """An event that moves an animal, or a building that may hold one."""

    seat: int
    kind: str
    card: int | None
    cells: Cells
    name: str
    amount: int


class Building(NamedTuple):
    """An entry of a view's `buildings`, as a key for caches."""

    type: str
    cells: Cells
    filled: int
    holds: int
    rock: int
    water: int


_OF_BUILDINGS: Final = frozenset({"enlarge", "cut-down", "lift", "put-back"})
_KINDS: Final = _OF_BUILDINGS | {"build", "play", "move-animal", "release", "empty"}


def changes(events: Iterable[Json]) -> tuple[Change, ...]:
    """The few events that `residents` needs."""
    return tuple(
        Change(
            event["seat"],
            event["kind"],
            next(iter(event.get("cards", ())), None),
            tuple(event.get("cells", ())),
            event.get("name", ""),
            event.get("amount", 0),
        )
        for event in events
        if event["kind"] in _KINDS
    )


def buildings_of(player: Json) -> tuple[Building, ...]:
    return tuple(
        Building(b["type"], tuple(b["cells"]), b["filled"], b["holds"], b["rock"], b["water"])
        for b in player["buildings"]
    )


def residents(player: Json, edition: Edition, history: Sequence[Change] = ()) -> Residents:
    """`history` is this player's changes, oldest first."""
    return _residents(buildings_of(player), tuple(player["animals"]), tuple(history), edition)


@lru_cache(maxsize=1024)
def _residents(
    buildings: tuple[Building, ...],
    animals: tuple[int, ...],
    history: tuple[Change, ...],
    edition: Edition,
) -> Residents:
    zoo, history = _Zoo(buildings, edition), _with_present_cells(history)
    zoo.house_first_animals(animals, history)
    for change in history:
        zoo.apply(change)
    return tuple(
        tuple(number for number in animals if zoo.homes.get(number) == index)
        if building.filled or not building.holds
        else ()
        for index, building in enumerate(buildings)
    )


def _with_present_cells(history: tuple[Change, ...]) -> tuple[Change, ...]:
    """The animals' changes, each with the cells that its building has come to cover since."""
    changed: list[Change] = []
    lifted: list[list[int]] = []

    def about(cells: Cells) -> list[int]:
        return [index for index, each in enumerate(changed) if set(each.cells) & set(cells)]

    def move(indices: list[int], cells: Cells) -> list[int]:
        for index in indices:
            changed[index] = changed[index]._replace(cells=cells)
        return indices

    for change in history:
        if change.kind not in _OF_BUILDINGS:
            changed.append(change)
        elif change.kind == "enlarge":
            move(about(change.cells), change.cells)
        elif change.kind == "cut-down":
            move(about(change.cells), ())
        elif change.kind == "lift":
            lifted.append(move(about(change.cells), ()))
        elif change.amount < len(lifted):
            move(lifted.pop(change.amount), change.cells)
    return tuple(changed)


class _Zoo:
    """Follows the changes. A home is an index into `buildings`."""

    def __init__(self, buildings: tuple[Building, ...], edition: Edition) -> None:
        self.buildings: Final = buildings
        self.edition: Final = edition
        self.at: Final = {building.cells: index for index, building in enumerate(buildings)}
        self.homes: Final[dict[int, int | None]] = {}
        self.vacated: int | None = None
        self.leaving: int | None = None

    def apply(self, change: Change) -> None:
        if change.kind == "empty":
            self._empty(self.at.get(change.cells))
        elif change.card is None:
            return
        elif change.kind == "play":
            self.homes[change.card] = self._largest_on(change.cells)
        else:
            self.leaving, self.vacated = change.card, self.homes.pop(change.card, None)
            if change.kind == "move-animal":
                types = [building.type for building in self.buildings]
                lifted = change.name not in types
                self.homes[change.card] = None if lifted else types.index(change.name)

    def _largest_on(self, cells: Cells) -> int | None:
        """A sea animal's cells may be those of several aquariums."""
        within = [each for each in self.at if set(each) <= set(cells)]
        return self.at[max(within, key=len)] if within else None

    def _empty(self, emptied: int | None) -> None:
        """The rules may empty another's enclosure. That animal then takes the leaver's place."""
        if emptied is None or emptied == self.vacated:
            return
        inside = [n for n, home in self.homes.items() if home == emptied and n != self.leaving]
        suited = [number for number in inside if self._suits(self.vacated, number)]
        if self.buildings[emptied].holds:
            if inside:
                fits = suited or (self.vacated is not None and self.buildings[self.vacated].holds)
                self.homes[inside[0]] = self.vacated if fits else None
        elif suited and self.vacated is not None and self.buildings[self.vacated].holds:
            self.homes[suited[0]], self.vacated = self.vacated, None

    def _animal(self, number: int) -> Animal:
        animal = self.edition.cards[number]
        assert isinstance(animal, Animal)
        return animal

    def _suits(self, home: int | None, number: int) -> bool:
        if home is None:
            return False
        building, animal = self.buildings[home], self._animal(number)
        if building.holds:
            return animal.standard and animal.size <= building.holds
        if self.edition.buildings[building.type].aquarium:
            return animal.aquarium
        return animal.special is not None and animal.special.name == building.type

    def house_first_animals(self, animals: tuple[int, ...], history: tuple[Change, ...]) -> None:
        """Share out the buildings of the zoo as it was before the first change."""
        present, filled = self._at_first(animals, history)
        first = sorted(present, key=lambda number: (self._needs_no_enclosure(number), number))
        occupied = [i for i, each in enumerate(self.buildings) if each.holds and filled[i]]
        occupied.sort(key=lambda index: self.buildings[index][3:])
        tenants: dict[int, int] = {}
        # Sponsors and rebuilding can leave an animal without the rock or water that it asks for.
        for strict in (True, False):
            for number in first:
                if number not in tenants.values():
                    self._match(number, occupied, tenants, set(), strict)
        self.homes.update({number: home for home, number in tenants.items()})

        built = {change.name for change in history if change.kind == "build"}
        room = {
            index: self.edition.buildings[each.type].spaces
            for index, each in enumerate(self.buildings)
            if not each.holds and each.type not in built
        }
        for number in first:
            suiting = [index for index in room if self._suits(index, number)]
            if suiting and number not in self.homes:
                home = self.homes[number] = max(suiting, key=lambda i: (filled[i] > 0, room[i]))
                room[home] -= self._animal(number).spaces

    def _at_first(
        self, animals: tuple[int, ...], history: tuple[Change, ...]
    ) -> tuple[set[int], list[int]]:
        """The animals and each building's `filled`, with all changes undone."""
        present, filled = set(animals), [building.filled for building in self.buildings]
        for change in reversed(history):
            card = self.edition.cards.get(change.card or 0)
            spaces = card.spaces if isinstance(card, Animal) else -1
            for index, building in enumerate(self.buildings):
                moved_in = change.kind == "move-animal" and change.name == building.type
                if not moved_in and building.cells[0] not in change.cells:
                    continue
                if building.holds or change.kind == "build":
                    filled[index] = change.kind == "empty"
                else:
                    filled[index] -= spaces
            if change.card is not None and change.kind == "play":
                present.discard(change.card)
            elif change.card is not None:
                present.add(change.card)
        return present, filled

    def _needs_no_enclosure(self, number: int) -> bool:
        animal = self._animal(number)
        return bool(animal.special or animal.aquarium or animal.flock)

    def _match(
        self, number: int, homes: list[int], tenants: dict[int, int], tried: set[int], strict: bool
    ) -> bool:
        """Find the animal an enclosure, if need be by moving others on (bipartite matching)."""
        animal = self._animal(number)
        for home in sorted(homes, key=tenants.__contains__):
            building = self.buildings[home]
            if home in tried or not self._suits(home, number):
                continue
            if strict and (animal.rock > building.rock or animal.water > building.water):
                continue
            tried.add(home)
            if home not in tenants or self._match(tenants[home], homes, tenants, tried, strict):
                tenants[home] = number
                return True
        return False
