"""What a zoo's sponsors and map change about the rules for their owner."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from arknova.engine.model.moves import Move
from arknova.engine.model.names import FROM_MAP
from arknova.engine.model.record import Record
from arknova.engine.model.refusals import Refusal

if TYPE_CHECKING:
    from arknova.engine.model.buildings import Building
    from arknova.engine.model.cards import Animal
    from arknova.engine.model.player import Player
    from arknova.engine.model.state import State
    from arknova.engine.model.step import Step

NO_SIZE: Final = -1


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
    """Gathered anew when a sponsor is played or a map's feature covered; copies share it."""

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


def gather_perks(player: Player) -> None:
    perks = Perks()
    for ongoing in player.map.abilities(player.covered):
        ongoing.grant(perks, player, FROM_MAP)
    for sponsor in player.sponsors:
        for ongoing in sponsor.ongoing:
            ongoing.grant(perks, player, sponsor.number)
    player.perks = perks


NO_PERKS: Final = Perks()
