"""What effects and cards are worth in points, by hand-set prices, read off their declarations."""

from __future__ import annotations

from typing import Final, final

from arknova.engine.model.cards import Animal, Card, Sponsor
from arknova.engine.model.grid import CELLS, first
from arknova.engine.model.names import APPEAL, BEAR, CONSERVATION, MONEY, REPUTATION, X_TOKENS
from arknova.engine.model.perks import Ongoing
from arknova.engine.model.player import Player
from arknova.engine.model.state import State
from arknova.engine.model.step import Effect
from arknova.engine.model.tiles import Tile
from arknova.engine.model.zoo_map import ZooMap
from arknova.engine.rules.effects.building import FreeBuilding, Posturing
from arknova.engine.rules.effects.choices import OneOf
from arknova.engine.rules.effects.counts import Icons
from arknova.engine.rules.effects.display import SharkAttack
from arknova.engine.rules.effects.drawing import Hunter, Perception, Snapping, Sprint, TakeCard
from arknova.engine.rules.effects.gains import Earn, Gain
from arknova.engine.rules.effects.hand import Digging, Pouch, SunBathing
from arknova.engine.rules.effects.map_abilities import ContinentMarker
from arknova.engine.rules.effects.ongoing import WhenAnyonePlays, WhenYouPlay
from arknova.engine.rules.effects.searching import Adapt

POINTS_PER_CONSERVATION: Final = 3.0
PRICES: Final = {MONEY: 0.28, APPEAL: 1.0, CONSERVATION: 3.0, REPUTATION: 0.8, X_TOKENS: 0.8}
# By kind; an effect that is not listed is worth 1.
EFFECTS: Final = {
    "assertion": 3.0, "resistance": 4.0, "dominance": 1.0, "determination": 4.0,
    "extra-action": 3.0, "boost": 1.0, "clever": 0.6, "multiplier": 2.0, "multiplier-on": 1.5,
    "hire-worker": 2.5, "full-throated": 2.5, "upgrade": 4.0, "partner-zoo": 4.0,
    "university": 4.0, "sponsor-for-money": 1.5, "sponsor-magnet": 1.5, "peacocking": 2.5,
    "venom": 0.5, "constriction": 0.8, "pilfering": 1.5, "hypnosis": 2.5, "scavenging": 1.0,
    "special-assignment": 1.2, "search-sponsor": 1.0,
    "mark": 0.7, "wave": 0.1, "animal-magnet": 2.5, "cut-down": 0.3, "enlarge": 2.2,
    "move-buildings": 0.0, "trade": 0.5, "donation": 1.8, "search-deck": 1.2, "find-person": 1.3,
    "search-discard": 0.6, "helpful": 0.0, "camouflage": 0.4, "glide": 0.8, "reef": 2.0,
    "rescue": 2.5, "store": 1.5, "person-sponsor": 2.2, "marketing": 1.2, "expedition": 1.3,
    "keep-tile": 0.0,
}  # fmt: skip
# Points for each turn that is left, by kind.
LASTING: Final = {
    "discount": 0.12, "easier-project-work": 0.1, "extra-building": 0.07, "ignore-terrain": 0.05,
    "wild-tokens": 0.15, "immunity": 0.02, "specialist": 0.2, "small-animal-program": 0.15,
    "when-building-beside": 0.11, "when-covering-border-bonus": 0.14, "when-new-kind": 0.3,
    "when-releasing": 0.06, "ignore-condition-of-size": 0.05,
    "no-placement-bonuses": -0.15, "larger-on-border": 0.08, "cheaper-donations": 0.1,
}  # fmt: skip
# For a tile that is kept, by the kind of what it then does.
KEPT: Final = {
    "kept-sponsor": 2.0, "kept-extra-shift": 2.0, "ignore-conditions-once": 2.5,
    "any-icon-once": 3.0, "higher-hand-limit": 1.0,
}  # fmt: skip
REEF_DWELLERS_A_TURN: Final = 0.05
ICONS_A_TURN: Final = 0.085


def fixed_worth(effect: Effect) -> float:
    """For an effect that counts something, what it brings if the count is small."""
    if isinstance(effect, Gain):
        return PRICES[effect.resource] * effect.amount
    if isinstance(effect, Earn):
        return PRICES[effect.resource] * 2.0
    if isinstance(effect, FreeBuilding):
        return 0.5 + 0.35 * effect.buildings[0].size
    if isinstance(effect, Posturing):
        return 1.1 * effect.times
    if isinstance(effect, (Sprint, TakeCard)):
        return 0.7 * effect.cards
    if isinstance(effect, Snapping):
        return 1.3 * effect.cards
    if isinstance(effect, Hunter):
        return min(1.2, 0.45 * effect.cards)
    if isinstance(effect, (Perception, SunBathing)):
        return 0.4 * effect.cards
    if isinstance(effect, Pouch):
        return 1.2 * effect.cards
    if isinstance(effect, Digging):
        return 0.2 * effect.times
    if isinstance(effect, SharkAttack):
        return 2.4 * effect.cards
    if isinstance(effect, Adapt):
        return 1.0 + 0.5 * effect.cards
    if isinstance(effect, OneOf):
        return max([fixed_worth(choice) for choice in effect.effects])
    if isinstance(effect, ContinentMarker):
        return fixed_worth(effect.effect)
    return EFFECTS.get(effect.kind, 1.0)


def tile_worth(tile: Tile) -> float:
    """What a tile brings after it has been taken."""
    return sum([KEPT.get(ongoing.kind, 2.0) for ongoing in tile.lasting], 0.0)


_BONUS_WORTHS: Final[dict[ZooMap, list[float]]] = {}


def bonus_worths(zoo_map: ZooMap) -> list[float]:
    """The placement bonuses by cell."""
    worths = _BONUS_WORTHS.get(zoo_map)
    if worths is None:
        worths = [0.0] * len(CELLS)
        for cell, bonus in zoo_map.bonuses.items():
            worths[cell] = fixed_worth(bonus)
        _BONUS_WORTHS[zoo_map] = worths
    return worths


def sum_over(by_cell: list[float], cells: int) -> float:
    total = 0.0
    while cells:
        total += by_cell[first(cells)]
        cells &= cells - 1
    return total


def reef_worth(player: Player) -> float:
    """What the zoo's reef dwellers give each time that they are set off."""
    total = 0.0
    for animal in player.animals:
        if animal.reef is not None:
            total += card_worth(animal).reef
    return total


def _lasting_worth(ongoing: Ongoing) -> float:
    if isinstance(ongoing, WhenYouPlay):
        rate = ICONS_A_TURN * (0.4 if ongoing.icon == BEAR else 1.0)
        return (
            rate * fixed_worth(ongoing.effect) * (2 if isinstance(ongoing, WhenAnyonePlays) else 1)
        )
    return LASTING.get(ongoing.kind, 0.05)


@final
class TriggerWorth:
    def __init__(self, icon: int, worth: float) -> None:
        self.icon: Final = icon
        self.worth: Final = worth


@final
class CardWorth:
    """`points` count whenever the card is played; `perks` only while the game lasts."""

    def __init__(self, card: Card) -> None:
        self.card: Final = card
        self.points = 0.0
        self.perks = 0.0
        self.a_turn = 0.0
        self.reef = 0.0
        self.counted: list[Earn] = []
        self.triggers: list[TriggerWorth] = []
        self.reads_rivals = False

    def add(self, effect: Effect) -> None:
        if isinstance(effect, Earn):
            self.counted.append(effect)
            if effect.resource == APPEAL and not isinstance(effect.count, Icons):
                self.points += 1.5  # the card's own icon is not in the zoo yet
        elif isinstance(effect, Gain) and effect.resource in (APPEAL, CONSERVATION):
            self.points += fixed_worth(effect)
        else:
            self.perks += fixed_worth(effect)


def _of_animal(animal: Animal) -> CardWorth:
    worth = CardWorth(animal)
    worth.points = animal.appeal + POINTS_PER_CONSERVATION * animal.conservation
    worth.perks = PRICES[REPUTATION] * animal.reputation + 0.6 * len(animal.icons)
    for ability in animal.abilities:
        worth.add(ability)
    if animal.reef is not None:
        worth.add(animal.reef)
        worth.reef = fixed_worth(animal.reef)
        worth.a_turn = REEF_DWELLERS_A_TURN * worth.reef
    return worth


def _of_sponsor(sponsor: Sponsor) -> CardWorth:
    worth = CardWorth(sponsor)
    worth.points = sponsor.appeal + POINTS_PER_CONSERVATION * sponsor.conservation
    worth.perks = PRICES[REPUTATION] * sponsor.reputation + 0.9 * len(sponsor.icons)
    if sponsor.building is not None:
        worth.perks += 0.35 * sponsor.building.size
    for effect in sponsor.at_once:
        worth.add(effect)
    for ongoing in sponsor.ongoing:
        worth.a_turn += _lasting_worth(ongoing)
        if isinstance(ongoing, WhenYouPlay):
            worth.triggers.append(TriggerWorth(ongoing.icon, fixed_worth(ongoing.effect)))
            for icon in sponsor.all_icons:
                if icon == ongoing.icon:
                    worth.add(ongoing.effect)
    counts = [effect.count for effect in sponsor.income if isinstance(effect, Earn)]
    counts += [] if sponsor.end is None else [sponsor.end.count]
    worth.reads_rivals = any([count.reads_rivals for count in counts])
    return worth


# By card number, which is quicker than a dict. Editions can differ in the card of a number.
_WORTHS: Final[list[CardWorth | None]] = []


def card_worth(card: Card) -> CardWorth:
    number = card.number
    while number >= len(_WORTHS):
        _WORTHS.append(None)
    worth = _WORTHS[number]
    if worth is None or worth.card is not card:
        if isinstance(card, Animal):
            worth = _of_animal(card)
        else:
            worth = _of_sponsor(card) if isinstance(card, Sponsor) else CardWorth(card)
        _WORTHS[number] = worth
    return worth


def worth_now(state: State, player: Player, effect: Effect) -> float:
    if isinstance(effect, Earn):
        return PRICES[effect.resource] * effect.count.of(state, player)
    return fixed_worth(effect)


def worth_of_playing(state: State, player: Player, card: Card, turns: float) -> float:
    """What an animal or sponsor would bring if it were played with so many turns left."""
    worth = card_worth(card)
    total = worth.points + worth.perks * min(1.0, turns / 8.0) + worth.a_turn * turns
    for earn in worth.counted:
        total += worth_now(state, player, earn)
    if isinstance(card, Animal) and card.reef is not None:
        total += reef_worth(player)
    if isinstance(card, Sponsor):
        for effect in card.income:
            total += max(0.7, worth_now(state, player, effect)) * turns / 6.0
        if card.end is not None:
            total += max(turns / 30.0, worth_now(state, player, card.end))
    return total
