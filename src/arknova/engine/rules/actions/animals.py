"""The Animals action."""

from __future__ import annotations

from typing import ClassVar, Final

from arknova.engine.model.action_cards import ActionSide
from arknova.engine.model.buildings import Building
from arknova.engine.model.cards import Animal
from arknova.engine.model.grid import first
from arknova.engine.model.moves import DONE, FLOCK, ONLY_DONE, Move
from arknova.engine.model.names import SIZES, SMALL, Json
from arknova.engine.model.player import Player
from arknova.engine.model.refusals import Refusal
from arknova.engine.model.state import State
from arknova.engine.model.step import Effect, Step
from arknova.engine.rules import housing, piles
from arknova.engine.rules.conditions import condition_refusal
from arknova.engine.rules.effects.drawing import range_refusal
from arknova.engine.rules.effects.gains import gain_reputation, pend_printed
from arknova.engine.rules.effects.icons import play_icons
from arknova.engine.rules.tracks import RANGE, pay, reputation_after

REPUTATION_FROM_STRENGTH: Final = 5


def price(player: Player, animal: Animal, folder: int) -> int:
    cost = animal.cost + folder - player.perks.discounts[animal.size_class]
    if player.partner_zoos and animal.continent in player.partner_zoos:
        cost -= animal.partner_discount
    return max(0, cost)


def money_refusal(player: Player, animal: Animal, folder: int) -> Refusal | None:
    missing = price(player, animal, folder) - player.money
    return Refusal("money", missing) if missing > 0 else None


def zoo_refusal(state: State, player: Player, animal: Animal) -> Refusal | None:
    perks = player.perks
    if animal.size_class == perks.banned_size:
        return Refusal("banned-size", SIZES[animal.size_class])
    ignored = perks.ignored_conditions[animal.size_class]
    return condition_refusal(state, player, animal.conditions, ignored)


def home_refusal(player: Player, animal: Animal) -> Refusal | None:
    if housing.has_home(player, animal):
        return None
    if not animal.size:
        return Refusal("no-special-enclosure", animal.special)
    if player.perks.ignores_terrain:
        return Refusal("no-enclosure", animal.size, 0, 0)
    return Refusal("no-enclosure", animal.size, animal.rock, animal.water)


def animal_refusal(state: State, player: Player, animal: Animal, folder: int) -> Refusal | None:
    return (
        money_refusal(player, animal, folder)
        or zoo_refusal(state, player, animal)
        or home_refusal(player, animal)
    )


def playable(state: State, player: Player, folders: int) -> list[Animal]:
    """The animals that can be played from the hand and the first `folders` of the display."""
    animals: list[Animal] = []
    for card in player.hand:
        if isinstance(card, Animal) and animal_refusal(state, player, card, 0) is None:
            animals.append(card)
    for index in range(folders):
        shown = state.display[index]
        if isinstance(shown, Animal) and animal_refusal(state, player, shown, index + 1) is None:
            animals.append(shown)
    return animals


def least_strength(state: State, player: Player, side_2: bool) -> int:
    """The strength that the action needs to play an animal, or 0 if none would do."""
    if not side_2:
        return 2 if playable(state, player, 0) else 0
    folders = RANGE[player.reputation]
    if playable(state, player, folders):
        return 1
    widened = RANGE[reputation_after(player, 1)]
    if widened > folders and playable(state, player, widened):
        return REPUTATION_FROM_STRENGTH
    return 0


def play_refusal(state: State, player: Player, move: Move, from_display: bool) -> Refusal | None:
    if move.verb != "play":
        return None
    card, folder = piles.in_sight(state, player, move.value), piles.folder_of(state, move.value)
    if card is None:
        return Refusal("not-in-hand")
    if not isinstance(card, Animal):
        return None
    if folder and not from_display:
        return Refusal("side-2", "animals")
    return range_refusal(state, player, move.value) or animal_refusal(state, player, card, folder)


def _announce(state: State, player: Player, number: int) -> Animal:
    """The card stays where it is until it is housed, but everyone has seen it."""
    animal = piles.in_sight(state, player, number)
    assert isinstance(animal, Animal)
    if animal in player.hand and animal not in player.known:
        player.known = (*player.known, animal)
    state.effect = HouseAnimal(animal)
    return animal


class ChooseAnimal(Step):
    decision: ClassVar[int] = 21
    fields = "left side_2 played only_small"
    always_asked = True
    between_effects = True

    def __init__(self, left: int, side_2: bool, played: bool, only_small: bool) -> None:
        self.left: Final = left
        self.side_2: Final = side_2
        self.played: Final = played
        self.only_small: Final = only_small

    def needs_hand(self) -> bool:
        return not self.played

    def moves(self, state: State, player: Player) -> list[Move]:
        if not self.left:
            return ONLY_DONE
        folders = RANGE[player.reputation] if self.side_2 else 0
        moves = [animal.play for animal in playable(state, player, folders)]
        if self.played or not moves:
            moves.append(DONE)
        return moves

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is not DONE:
            small = _announce(state, player, move.value).size_class == SMALL
            state.stack.append(
                ChooseAnimal(self.left - 1, self.side_2, True, self.only_small and small)
            )
        elif self.played and self.only_small and player.perks.small_animal_program:
            state.stack.append(SnapSmallAnimal())
            state.stack.append(ExtraSmallAnimal())
            state.stack_source = player.perks.small_animal_program

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        return play_refusal(state, player, move, self.side_2)


class HouseAnimal(Step):
    decision: ClassVar[int] = 23
    fields = "card"

    def __init__(self, card: Animal) -> None:
        self.card: Final = card

    def moves(self, state: State, player: Player) -> list[Move]:
        moves = [
            housing.HOUSE[first(building.cells)]
            for building in player.buildings
            if housing.takes(player, building, self.card)
        ]
        if housing.can_flock(player, self.card):
            moves.append(FLOCK)
        return moves

    def resolve(self, state: State, player: Player, move: Move) -> None:
        animal = self.card
        home: Building | None = None
        if move is not FLOCK:
            home = housing.building_at(player, move.value)
            housing.fill(player, home, animal.spaces if home.type.spaces else 1)
        cost = price(player, animal, piles.folder_of(state, animal.number))
        piles.take_to_play(state, player, animal.number)
        state.note("play", player, card=animal, cells=0 if home is None else home.cells)
        pay(state, player, cost)
        player.animals = (*player.animals, animal)

        pend_printed(state, animal.number, animal.appeal, animal.conservation, animal.reputation)
        replaced = bool(animal.solo) and not state.options.interactive
        for ability in animal.solo if replaced else animal.abilities:
            state.pend(ability, animal.number)
        play_icons(state, player, animal.all_icons)
        for trigger, source in player.perks.triggers:
            trigger.on_animal(state, player, source, animal, home)

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        return Refusal("unfit-enclosure") if move.verb == "house" else None


class ExtraSmallAnimal(Step):
    decision: ClassVar[int] = 22
    always_asked = True
    between_effects = True

    def moves(self, state: State, player: Player) -> list[Move]:
        small = [one.play for one in playable(state, player, 0) if one.size_class == SMALL]
        return [*small, DONE]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is not DONE:
            _announce(state, player, move.value)

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        if move.verb == "play" and piles.in_hand(player, move.value) is None:
            return Refusal("not-in-hand")
        return play_refusal(state, player, move, False)


class SnapSmallAnimal(Step):
    decision: ClassVar[int] = 31

    def moves(self, state: State, player: Player) -> list[Move]:
        return [
            card.snap
            for card in piles.displayed(state)
            if isinstance(card, Animal) and card.size_class == SMALL
        ] or ONLY_DONE

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is not DONE:
            piles.take_from_display(state, player, move.value)


class AnimalsSide(ActionSide):
    """`most` are the animals that it plays, by strength."""

    fields = "side_2 most after"

    def __init__(
        self, side_2: bool, *, most: tuple[int, ...], after: tuple[Effect, ...] = ()
    ) -> None:
        super().__init__(side_2, after)
        self.most: Final = most

    def least_strength(self, state: State, player: Player) -> int:
        return least_strength(state, player, self.side_2)

    def refusal(self, state: State, player: Player) -> Refusal | None:
        return Refusal("no-animal")

    def begin(self, state: State, player: Player, strength: int) -> None:
        state.stack.append(ChooseAnimal(self.most[min(strength, 5) - 1], self.side_2, False, True))
        if self.side_2 and strength >= REPUTATION_FROM_STRENGTH:
            gain_reputation(state, player, 1)

    def outlook(self, state: State, player: Player, strength: int) -> Json:
        return {
            "animals": self.most[min(strength, 5) - 1],
            "reputation": int(self.side_2 and strength >= REPUTATION_FROM_STRENGTH),
        }


def most_animals(strength: int, side_2: bool) -> int:
    return ([0, 1, 1, 2, 2, 2] if side_2 else [0, 0, 1, 1, 1, 2])[min(strength, 5)]
