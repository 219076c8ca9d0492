"""What the maps 9 to 14 do: continent markers, rescues, storage, concealed numbers and areas."""

from __future__ import annotations

from typing import ClassVar, Final

from arknova.engine.model.cards import Animal, Card
from arknova.engine.model.grid import count
from arknova.engine.model.moves import CLAIM, DONE, ONLY_DONE, Move
from arknova.engine.model.names import CONSERVATION, CONTINENTS, FROM_MAP, PET
from arknova.engine.model.perks import Ongoing, Perks, Trigger, gather_perks
from arknova.engine.model.player import Player
from arknova.engine.model.state import State
from arknova.engine.model.step import CHAIN, UNCOVERS, Effect
from arknova.engine.rules import piles
from arknova.engine.rules.effects.gains import Gain
from arknova.engine.rules.effects.hand import dig, hand_moves
from arknova.engine.rules.effects.icons import play_icons
from arknova.engine.rules.effects.partners import IconBonus

MOST_RESCUED: Final = 3
MOST_STORED: Final = 3
# The strengths of the five slots, by how many numbers are concealed.
CONCEALED_SLOTS: Final[list[tuple[int, ...]]] = [
    (1, 2, 3, 4, 5), (2, 2, 3, 4, 5), (3, 3, 3, 4, 5), (3, 3, 3, 5, 5), (3, 3, 3, 6, 6),
]  # fmt: skip


def _claim(state: State, player: Player, continent: int, bonus: Effect) -> None:
    player.continents_claimed = (*player.continents_claimed, continent)
    state.note("claim", player, name=CONTINENTS[continent])
    state.pend(bonus, FROM_MAP)
    if len(player.continents_claimed) == len(CONTINENTS):
        state.pend(Gain(CONSERVATION, 1), FROM_MAP)


class WhenHousingInArea(Trigger):
    """`effect` for the first animal of each continent that is housed in that continent's area."""

    fields = "effect"

    def __init__(self, effect: Effect) -> None:
        self.effect: Final = effect

    def on_housing(
        self, state: State, player: Player, source: int, animal: Animal, cells: int
    ) -> None:
        continent = animal.continent
        if continent < 0 or continent in player.continents_claimed:
            return
        if cells & player.map.areas[CONTINENTS[continent]]:
            _claim(state, player, continent, self.effect)


class ContinentMarker(Effect):
    """Remove any one continent marker, for `effect`."""

    decision: ClassVar[int] = 87
    fields = "effect"
    logs_in_vain = True

    def __init__(self, effect: Effect) -> None:
        self.effect: Final = effect

    def label(self) -> str:
        return self.kind

    def reach(self, state: State, player: Player) -> int:
        return self.effect.reach(state, player) | Gain(CONSERVATION, 1).reach(state, player)

    def moves(self, state: State, player: Player) -> list[Move]:
        return [move for move in CLAIM if move.value not in player.continents_claimed] or ONLY_DONE

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is not DONE:
            _claim(state, player, move.value, self.effect)


class RescueStation(Ongoing):
    """Rescued animals count as in the zoo."""

    def grant(self, perks: Perks, player: Player, source: int) -> None:
        perks.rescues = True


def can_be_rescued(card: Card) -> bool:
    return isinstance(card, Animal) and PET not in card.icons


class Rescue(IconBonus):
    """One may dig once, and keep a dug animal in the rescue station."""

    decision: ClassVar[int] = 88

    def moves(self, state: State, player: Player) -> list[Move]:
        cards = player.hand + piles.displayed(state)
        moves = [card.move("dig") for card in cards]
        if len(player.rescued) < MOST_RESCUED:
            moves += [card.move("rescue") for card in cards if can_be_rescued(card)]
        return [*moves, DONE]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move.verb == "dig":
            dig(state, player, move.value)
        elif move is not DONE:
            from_display = piles.folder_of(state, move.value)
            animal = piles.take_to_play(state, player, move.value)
            assert isinstance(animal, Animal)
            player.rescued = (*player.rescued, animal)
            state.note("rescue", player, card=animal)
            if from_display:
                piles.refill_display(state)
            else:
                piles.draw(state, player, 1)
            play_icons(state, player, animal.all_icons)


class Store(Effect):
    """One may put a hand card into storage, face down."""

    decision: ClassVar[int] = 89

    def reach(self, state: State, player: Player) -> int:
        return CHAIN  # stored cards pay an income

    def moves(self, state: State, player: Player) -> list[Move]:
        return (
            [*hand_moves(player, "store"), DONE] if len(player.stored) < MOST_STORED else ONLY_DONE
        )

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is not DONE:
            card = piles.leave_hand_unseen(player, move.value)
            player.stored = (*player.stored, card)
            state.note("store", player, card=card, seen_by=1 << player.seat)


def concealed(player: Player) -> int:
    covered = count(player.covered & player.map.feature)
    return covered + int(len(player.universities) >= 2) + int(player.workers >= 3)


class ConcealedNumbers(Ongoing):
    """A slot whose number is concealed has the strength of the next visible one."""

    def grant(self, perks: Perks, player: Player, source: int) -> None:
        perks.slot_strengths = CONCEALED_SLOTS[concealed(player)]


class Conceal(Effect):
    def waits_for(self, state: State, player: Player) -> int:
        return 0

    def resolve(self, state: State, player: Player, move: Move) -> None:
        gather_perks(player)
        state.note("conceal", player, concealed(player))


class AreaIncome(Effect):
    """`effect`, which asks nothing at first, if that area of the map is all covered."""

    fields = "area effect"

    def __init__(self, area: str, effect: Effect) -> None:
        self.area: Final = area
        self.effect: Final = effect

    def label(self) -> str:
        return f"area-{self.area}"

    def applies(self, player: Player) -> bool:
        return not player.map.areas[self.area] & ~player.covered

    def reach(self, state: State, player: Player) -> int:
        return self.effect.reach(state, player)

    def waits_for(self, state: State, player: Player) -> int:
        return self.effect.waits_for(state, player) | UNCOVERS if self.applies(player) else 0

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if self.applies(player):
            state.used_in_action = (*state.used_in_action, self.area)
            self.effect.resolve(state, player, DONE)


class WhenCompletingArea(Trigger):
    """An area's bonus when it becomes all covered, and in a break its income too."""

    def on_building(self, state: State, player: Player, source: int, cells: int) -> None:
        for income in player.map.income:
            assert isinstance(income, AreaIncome)
            if cells & player.map.areas[income.area] and income.applies(player):
                state.pend(income.effect, source)
                waiting = income.move(source) in [entry.move() for entry in state.pending]
                if state.in_break and not waiting and income.area not in state.used_in_action:
                    state.pend(income, source)


class AtStartAndWhenHiring(Trigger):
    """`effect`, which asks nothing, with the first hand and for each worker hired."""

    fields = "effect"

    def __init__(self, effect: Effect) -> None:
        self.effect: Final = effect

    def on_hand_dealt(self, state: State, player: Player) -> None:
        source, state.source = state.source, FROM_MAP
        self.effect.resolve(state, player, DONE)
        state.source = source

    def on_hire(self, state: State, player: Player, source: int) -> None:
        state.pend(self.effect, source)
