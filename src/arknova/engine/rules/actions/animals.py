"""The Animals action."""

from __future__ import annotations

from typing import ClassVar, Final, cast

from arknova.engine.model.action_cards import IMPOSSIBLE, ActionSide
from arknova.engine.model.buildings import Building
from arknova.engine.model.cards import Animal
from arknova.engine.model.grid import first
from arknova.engine.model.moves import ALONE, DONE, FLOCK, NOT_ALONE, ONLY_DONE, Move
from arknova.engine.model.names import ANIMALS, FROM_ACTION, SMALL, Json
from arknova.engine.model.player import Player
from arknova.engine.model.refusals import Refusal
from arknova.engine.model.state import State
from arknova.engine.model.step import Effect, Step
from arknova.engine.rules import housing, piles
from arknova.engine.rules.actions.playable import (
    animal_refusal,
    any_playable,
    ignore_conditions,
    playable,
    price,
    unmet_conditions,
    zoo_refusal,
)
from arknova.engine.rules.effects.drawing import range_refusal
from arknova.engine.rules.effects.gains import gain_reputation, pend_printed
from arknova.engine.rules.effects.icons import play_icons
from arknova.engine.rules.effects.sea_animals import abilities_of, set_off_reef
from arknova.engine.rules.tracks import RANGE, pay, reputation_after

REPUTATION_FROM_STRENGTH: Final = 5


def animals_side(state: State) -> AnimalsSide:
    return cast(AnimalsSide, state.side())


def play_refusal(
    state: State, player: Player, move: Move, from_display: bool, discount: int = 0, alone: int = 0
) -> Refusal | None:
    if move.verb != "play":
        return None
    card, folder = piles.in_sight(state, player, move.value), piles.folder_of(state, move.value)
    if card is None:
        return Refusal("not-in-hand")
    if not isinstance(card, Animal):
        return None
    if folder and not from_display:
        return Refusal("side-2", "animals")
    return range_refusal(state, player, move.value) or animal_refusal(
        state, player, card, folder, discount, alone
    )


def _announce(state: State, player: Player, number: int) -> Animal:
    animal = piles.in_sight(state, player, number)
    assert isinstance(animal, Animal)
    piles.announce(player, animal)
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

    def discount(self, state: State) -> int:
        return 0 if self.played else animals_side(state).first_discount

    def alone(self, state: State) -> int:
        """The conditions that an animal may ignore for being the only one of two."""
        return animals_side(state).ignored_alone if self.left == 2 and not self.played else 0

    def moves(self, state: State, player: Player) -> list[Move]:
        if not self.left:
            return ONLY_DONE
        folders = RANGE[player.reputation] if self.side_2 else 0
        moves = [
            animal.play
            for animal in playable(state, player, folders, self.discount(state), self.alone(state))
        ]
        if self.played or not moves:
            moves.append(DONE)
        return moves

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is not DONE:
            animal = _announce(state, player, move.value)
            small = self.only_small and animal.size_class == SMALL
            state.stack.append(ChooseAnimal(self.left - 1, self.side_2, True, small))
            if self.alone(state) and unmet_conditions(state, player, animal):
                state.effect = PlayAlone(animal, self.discount(state))
            else:
                ignore_conditions(state, player, animal, 0)
                state.effect = HouseAnimal(animal, self.discount(state))
        elif self.played and self.only_small and player.perks.small_animal_program:
            state.stack.append(SnapSmallAnimal())
            state.stack.append(ExtraSmallAnimal())
            state.stack_source = player.perks.small_animal_program

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        return play_refusal(
            state, player, move, self.side_2, self.discount(state), self.alone(state)
        )


class PlayAlone(Step):
    """Give up the second animal to ignore a condition, or spend a camouflage or a tile on it."""

    decision: ClassVar[int] = 54
    fields = "card"
    optional = "discount"

    def __init__(self, card: Animal, discount: int = 0) -> None:
        self.card: Final = card
        self.discount: Final = discount

    def moves(self, state: State, player: Player) -> list[Move]:
        return [ALONE, NOT_ALONE] if zoo_refusal(state, player, self.card) is None else [ALONE]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        ignored = 0
        if move is ALONE:
            ignored = animals_side(state).ignored_alone
            rest = cast(ChooseAnimal, state.stack.pop())
            state.stack.append(ChooseAnimal(0, rest.side_2, True, rest.only_small))
        ignore_conditions(state, player, self.card, ignored)
        state.effect = HouseAnimal(self.card, self.discount)


class HouseAnimal(Step):
    fields = "card"
    optional = "discount"
    decision: ClassVar[int] = 23

    def __init__(self, card: Animal, discount: int = 0) -> None:
        self.card: Final = card
        self.discount: Final = discount

    def moves(self, state: State, player: Player) -> list[Move]:
        moves = [housing.HOUSE[first(home.cells)] for home in housing.homes(player, self.card)]
        if housing.can_flock(player, self.card):
            moves.append(FLOCK)
        return moves

    def resolve(self, state: State, player: Player, move: Move) -> None:
        animal = self.card
        home = None if move is FLOCK else housing.building_at(player, move.value)
        if home is not None and home.type.aquarium and animal.spaces:
            FillAquariums(animal, animal.spaces, (), self.discount).resolve(state, player, move)
            return
        if home is not None:
            housing.fill(player, home, animal.spaces if home.type.spaces else 1)
        _play(state, player, animal, home, 0 if home is None else home.cells, self.discount)

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        return Refusal("unfit-enclosure") if move.verb == "house" else None


class FillAquariums(Step):
    """Give the spaces that are `left` to aquariums, one by one. `at` have got one already."""

    decision: ClassVar[int] = 55
    fields = "card left at discount"

    def __init__(self, card: Animal, left: int, at: tuple[int, ...], discount: int) -> None:
        self.card: Final = card
        self.left: Final = left
        self.at: Final = at
        self.discount: Final = discount

    def moves(self, state: State, player: Player) -> list[Move]:
        homes = housing.aquariums_to_fill(player, self.card, self.left)
        return [housing.HOUSE[first(home.cells)] for home in homes]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        home, at = housing.building_at(player, move.value), (*self.at, move.value)
        housing.fill(player, home, 1)
        if self.left > 1:
            state.effect = FillAquariums(self.card, self.left - 1, at, self.discount)
        else:
            cells = sum({housing.building_at(player, cell).cells for cell in at})
            _play(state, player, self.card, home, cells, self.discount)

    def refusal(self, state: State, player: Player, move: Move) -> Refusal | None:
        return Refusal("unfit-enclosure") if move.verb == "house" else None


def _play(
    state: State, player: Player, animal: Animal, home: Building | None, cells: int, discount: int
) -> None:
    """Pay for the animal that has been housed on `cells`, and set all its effects going."""
    side, marked = animals_side(state), animal in player.marks
    state.note("play", player, card=animal, cells=cells)
    pay(state, player, price(player, animal, piles.folder_of(state, animal.number), discount))
    piles.take_to_play(state, player, animal.number)
    player.animals = (*player.animals, animal)

    pend_printed(state, animal.number, animal.appeal, animal.conservation, animal.reputation)
    for ability in abilities_of(state, animal):
        state.pend(ability, animal.number)
    if animal.reef is not None:
        set_off_reef(state, player)
    play_icons(state, player, animal.all_icons)
    for trigger, source in player.perks.triggers:
        trigger.on_animal(state, player, source, animal, home)
        trigger.on_housing(state, player, source, animal, cells)
    if side.for_each is not None:
        state.pend(side.for_each, FROM_ACTION + ANIMALS)
    if marked and side.for_own_mark is not None:
        state.pend(side.for_own_mark, FROM_ACTION + ANIMALS)


class ExtraSmallAnimal(Step):
    decision: ClassVar[int] = 22
    always_asked = True
    between_effects = True

    def moves(self, state: State, player: Player) -> list[Move]:
        small = [one.play for one in playable(state, player, 0) if one.size_class == SMALL]
        return [*small, DONE]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is not DONE:
            animal = _announce(state, player, move.value)
            ignore_conditions(state, player, animal, 0)
            state.effect = HouseAnimal(animal)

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
    """`most` are the animals that it plays, by strength.

    An animal played alone where two are allowed may ignore `ignored_alone` conditions. `for_each`
    comes with every animal, and `for_own_mark` with one that the player had marked.
    """

    fields = "side_2 most after"
    optional = "ignored_alone first_discount for_each for_own_mark"

    def __init__(
        self,
        side_2: bool,
        *,
        most: tuple[int, ...],
        after: tuple[Effect, ...] = (),
        ignored_alone: int = 0,
        first_discount: int = 0,
        for_each: Effect | None = None,
        for_own_mark: Effect | None = None,
    ) -> None:
        super().__init__(side_2, after)
        self.most: Final = most
        self.ignored_alone: Final = ignored_alone
        self.first_discount: Final = first_discount
        self.for_each: Final = for_each
        self.for_own_mark: Final = for_own_mark
        self.one_from: Final = most.count(0) + 1
        self.two_from: Final = self.one_from + most.count(1)

    def least_strength(self, state: State, player: Player) -> int:
        folders, discount = RANGE[player.reputation] if self.side_2 else 0, self.first_discount
        if any_playable(state, player, folders, discount):
            return self.one_from
        if self.ignored_alone and any_playable(
            state, player, folders, discount, self.ignored_alone
        ):
            return self.two_from
        widened = RANGE[reputation_after(player, 1)] if self.side_2 else 0
        if widened > folders and any_playable(state, player, widened, discount, self.ignored_alone):
            return REPUTATION_FROM_STRENGTH
        return IMPOSSIBLE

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
