"""What a zoo's sponsors, map and kept tiles change about the rules for their owner."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from arknova.engine.model.moves import Move
from arknova.engine.model.names import FROM_KEPT_TILE, FROM_MAP
from arknova.engine.model.record import Record
from arknova.engine.model.refusals import Refusal

if TYPE_CHECKING:
    from arknova.engine.model.buildings import Building, BuildingType
    from arknova.engine.model.cards import Animal
    from arknova.engine.model.player import Player
    from arknova.engine.model.state import State
    from arknova.engine.model.step import Step

NO_SIZE: Final = -1
SLOTS: Final[tuple[int, ...]] = (1, 2, 3, 4, 5)


class Ongoing(Record):
    """A lasting effect. It changes a rule through `grant`, or is a `Trigger`."""

    def grant(self, perks: Perks, player: Player, source: int) -> None:
        raise NotImplementedError


def declared_ongoing(effects: tuple[Ongoing, ...]) -> tuple[Ongoing, ...]:
    """Make a declaration with something that is no lasting effect fail on import."""
    items: tuple[object, ...] = effects
    for item in items:
        if not isinstance(item, Ongoing):
            raise TypeError(f"{item!r} is not a lasting effect")
    return effects


class Trigger(Ongoing):
    """A lasting effect that reacts to what happens. `source` is the card or map that has it."""

    def grant(self, perks: Perks, player: Player, source: int) -> None:
        perks.triggers.append((self, source))

    def on_icon(self, state: State, player: Player, source: int, icon: int, new: bool) -> None:
        """The owner plays `icon`, which is `new` if the zoo had none."""

    def on_rival_icon(self, state: State, owner: Player, source: int, icon: int) -> None:
        """Another player plays `icon`."""

    def on_animal(
        self, state: State, player: Player, source: int, animal: Animal, home: Building | None
    ) -> None:
        """The owner plays `animal`."""

    def on_building(self, state: State, player: Player, source: int, cells: int) -> None:
        """The owner has just covered `cells`."""

    def on_housing(
        self, state: State, player: Player, source: int, animal: Animal, cells: int
    ) -> None:
        """The owner plays or moves `animal` into the buildings on `cells`."""

    def on_new_building(
        self, state: State, player: Player, source: int, building: BuildingType
    ) -> None:
        """The owner places a building that was not in the zoo before."""

    def on_hand_dealt(self, state: State, player: Player) -> None:
        """The owner has drawn the first cards of the game."""

    def on_hire(self, state: State, player: Player, source: int) -> None:
        """The owner hires a worker."""

    def on_release(self, state: State, player: Player, source: int) -> None:
        """The owner supports a release project."""


class FreeMove(Ongoing):
    """A move that is no action, made between the steps of the owner's turn or income."""

    verb: str = ""
    once_a_turn: bool = False
    in_income: bool = False

    def grant(self, perks: Perks, player: Player, source: int) -> None:
        perks.free_moves.append(self)

    def is_open(self, state: State) -> bool:
        if state.in_break:
            return self.in_income
        return not (self.once_a_turn and self.verb in state.used)

    def reach(self, state: State, player: Player) -> int:
        """What it could do that a pending gain should wait for (see `Effect.reach`)."""
        return 0

    def offers(
        self, state: State, player: Player, step: Step, moves: list[Move], asked: bool
    ) -> list[Move]:
        """The moves to offer beside the step's own `moves`.

        A step that is not `asked` anyway should get only those that make a difference to it. The
        others can as well be made at the next step, at the latest before the turn ends.
        """
        raise NotImplementedError

    def carry_out(self, state: State, player: Player, move: Move) -> None:
        raise NotImplementedError

    def refusal(self, state: State, player: Player, step: Step, move: Move) -> Refusal | None:
        return None


@final
class Perks:
    """Gathered anew whenever one of their sources comes or goes; copies share it."""

    def __init__(self) -> None:
        self.triggers: list[tuple[Trigger, int]] = []
        self.discounts = [0, 0, 0]  # by size of animal, as the next
        self.ignored_conditions = [0, 0, 0]
        self.banned_size = NO_SIZE
        self.small_animal_program = 0  # its source, if there is one
        self.enlarged_cells = 0
        self.ignores_terrain = False
        self.extra_building = False
        self.sponsor_level_discount = 0
        self.project_strength = 5
        self.wild_token_cards: list[int] = []
        self.releases_again = False
        self.immune = False
        self.free_moves: list[FreeMove] = []
        self.slot_strengths = SLOTS
        self.more_hand_limit = 0
        self.ignoring_tile = ""  # a kept tile that ignores `tile_ignores` conditions
        self.tile_ignores = 0
        self.wild_tile = ""  # a kept tile that stands in for an icon
        self.border_enclosure_size = 0  # what an enclosure of size 3 on the border counts as
        self.placement_bonuses = True
        self.donations_fall_with = -1  # an icon
        self.rescues = False


def gather_perks(player: Player) -> None:
    perks = Perks()
    for ongoing in player.map.abilities(player.covered, player.map_bonuses):
        ongoing.grant(perks, player, FROM_MAP)
    for sponsor in player.sponsors:
        for ongoing in sponsor.ongoing:
            ongoing.grant(perks, player, sponsor.number)
    for tile in player.kept_tiles:
        for ongoing in tile.lasting:
            ongoing.grant(perks, player, FROM_KEPT_TILE)
    player.perks = perks


def reach_of_free_moves(state: State, player: Player) -> int:
    reach = 0
    for free in player.perks.free_moves:
        if free.is_open(state):
            reach |= free.reach(state, player)
    return reach


NO_PERKS: Final = Perks()
