"""Whether an animal can be played: its price, its conditions and its home."""

from __future__ import annotations

from arknova.engine.model.cards import Animal
from arknova.engine.model.names import SIZES
from arknova.engine.model.player import Player
from arknova.engine.model.refusals import Refusal
from arknova.engine.model.state import State
from arknova.engine.rules import housing
from arknova.engine.rules.conditions import condition_refusal
from arknova.engine.rules.effects.rewards import spend_tile


def price(player: Player, animal: Animal, folder: int, discount: int = 0) -> int:
    cost = animal.cost + folder - discount - player.perks.discounts[animal.size_class]
    for continent in player.partner_zoos:
        if continent == animal.continent:
            cost -= animal.partner_discount
    return max(0, cost)


def money_refusal(player: Player, animal: Animal, folder: int, discount: int = 0) -> Refusal | None:
    missing = price(player, animal, folder, discount) - player.money
    return Refusal("money", missing) if missing > 0 else None


def unmet_conditions(state: State, player: Player, animal: Animal) -> int:
    """How many are neither met nor ignored for free."""
    missing = -player.perks.ignored_conditions[animal.size_class]
    for condition in animal.conditions:
        missing += condition.missing(state, player)
    return max(0, missing)


def ignore_conditions(state: State, player: Player, animal: Animal, alone: int) -> None:
    """Spend what `animal` needs to be played: camouflage first, then the kept tile."""
    if not player.camouflage and not player.perks.tile_ignores:
        return
    missing = max(0, unmet_conditions(state, player, animal) - alone)
    camouflage = min(missing, player.camouflage)
    if camouflage:
        player.camouflage -= camouflage
        state.note("camouflage", player, camouflage)
    if missing > camouflage:
        spend_tile(state, player, player.perks.ignoring_tile)


def zoo_refusal(state: State, player: Player, animal: Animal, alone: int = 0) -> Refusal | None:
    perks = player.perks
    if animal.size_class == perks.banned_size:
        return Refusal("banned-size", SIZES[animal.size_class])
    ignored = perks.ignored_conditions[animal.size_class] + perks.tile_ignores
    return condition_refusal(state, player, animal.conditions, ignored + player.camouflage + alone)


def home_refusal(player: Player, animal: Animal) -> Refusal | None:
    if housing.has_home(player, animal):
        return None
    if not animal.size:
        return Refusal("no-special-enclosure", animal.special)
    rock, water = (0, 0) if player.perks.ignores_terrain else (animal.rock, animal.water)
    if not animal.standard:
        return Refusal("no-aquarium", animal.spaces, rock, water)
    return Refusal("no-enclosure", animal.size, rock, water)


def animal_refusal(
    state: State, player: Player, animal: Animal, folder: int, discount: int = 0, alone: int = 0
) -> Refusal | None:
    return (
        money_refusal(player, animal, folder, discount)
        or zoo_refusal(state, player, animal, alone)
        or home_refusal(player, animal)
    )


def _can_play(
    state: State, player: Player, animal: Animal, folder: int, discount: int, alone: int
) -> bool:
    """The same as no `animal_refusal`, without the cost of making one."""
    return (
        price(player, animal, folder, discount) <= player.money
        and housing.has_home(player, animal)
        and zoo_refusal(state, player, animal, alone) is None
    )


def any_playable(state: State, player: Player, folders: int, discount: int, alone: int = 0) -> bool:
    for card in player.hand:
        if isinstance(card, Animal) and _can_play(state, player, card, 0, discount, alone):
            return True
    return folders > 0 and bool(playable(state, player, folders, discount, alone))


def playable(
    state: State, player: Player, folders: int, discount: int = 0, alone: int = 0
) -> list[Animal]:
    """The animals that can be played from the hand and the first `folders` of the display."""
    animals: list[Animal] = []
    for card in player.hand:
        if isinstance(card, Animal) and _can_play(state, player, card, 0, discount, alone):
            animals.append(card)
    for index in range(folders):
        shown = state.display[index]
        if isinstance(shown, Animal) and _can_play(
            state, player, shown, index + 1, discount, alone
        ):
            animals.append(shown)
    return animals
