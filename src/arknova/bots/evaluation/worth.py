"""What effects and cards are worth in points, by hand-set prices, read off their declarations."""

from __future__ import annotations

from typing import Final, final

from arknova.engine.model.cards import Animal, Card, Sponsor
from arknova.engine.model.names import APPEAL, BEAR, CONSERVATION, MONEY, REPUTATION, X_TOKENS
from arknova.engine.model.perks import Ongoing
from arknova.engine.model.player import Player
from arknova.engine.model.state import State
from arknova.engine.model.step import Effect
from arknova.engine.rules.effects.building import FreeBuilding, Posturing
from arknova.engine.rules.effects.counts import Icons
from arknova.engine.rules.effects.drawing import Hunter, Perception, Snapping, Sprint, TakeCard
from arknova.engine.rules.effects.gains import Earn, Gain
from arknova.engine.rules.effects.hand import Digging, Pouch, SunBathing
from arknova.engine.rules.effects.ongoing import WhenAnyonePlays, WhenYouPlay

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
}  # fmt: skip
# Points for each turn that is left, by kind.
LASTING: Final = {
    "discount": 0.12, "easier-project-work": 0.1, "extra-building": 0.07, "ignore-terrain": 0.05,
    "wild-tokens": 0.15, "immunity": 0.02, "specialist": 0.2, "small-animal-program": 0.15,
    "when-building-beside": 0.11, "when-covering-border-bonus": 0.14, "when-new-kind": 0.3,
    "when-releasing": 0.06, "ignore-condition-of-size": 0.05,
}  # fmt: skip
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
    return EFFECTS.get(effect.kind, 1.0)


def _lasting_worth(ongoing: Ongoing) -> float:
    if isinstance(ongoing, WhenYouPlay):
        rate = ICONS_A_TURN * (0.4 if ongoing.icon == BEAR else 1.0)
        return (
            rate * fixed_worth(ongoing.effect) * (2 if isinstance(ongoing, WhenAnyonePlays) else 1)
        )
    return LASTING.get(ongoing.kind, 0.05)


@final
class CardWorth:
    """`points` count whenever the card is played; `perks` only while the game lasts."""

    def __init__(self) -> None:
        self.points = 0.0
        self.perks = 0.0
        self.a_turn = 0.0
        self.counted: list[Earn] = []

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
    worth = CardWorth()
    worth.points = animal.appeal + POINTS_PER_CONSERVATION * animal.conservation
    worth.perks = PRICES[REPUTATION] * animal.reputation + 0.6 * len(animal.icons)
    for ability in animal.abilities:
        worth.add(ability)
    return worth


def _of_sponsor(sponsor: Sponsor) -> CardWorth:
    worth = CardWorth()
    worth.points = sponsor.appeal + POINTS_PER_CONSERVATION * sponsor.conservation
    worth.perks = PRICES[REPUTATION] * sponsor.reputation + 0.9 * len(sponsor.icons)
    if sponsor.building is not None:
        worth.perks += 0.35 * sponsor.building.size
    for effect in sponsor.at_once:
        worth.add(effect)
    for ongoing in sponsor.ongoing:
        worth.a_turn += _lasting_worth(ongoing)
        if isinstance(ongoing, WhenYouPlay):
            for icon in sponsor.all_icons:
                if icon == ongoing.icon:
                    worth.add(ongoing.effect)
    return worth


_WORTHS: Final[dict[Card, CardWorth]] = {}


def card_worth(card: Card) -> CardWorth:
    worth = _WORTHS.get(card)
    if worth is None:
        if isinstance(card, Animal):
            worth = _of_animal(card)
        else:
            worth = _of_sponsor(card) if isinstance(card, Sponsor) else CardWorth()
        _WORTHS[card] = worth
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
    if isinstance(card, Sponsor):
        for effect in card.income:
            total += max(0.7, worth_now(state, player, effect)) * turns / 6.0
        if card.end is not None:
            total += max(turns / 30.0, worth_now(state, player, card.end))
    return total
