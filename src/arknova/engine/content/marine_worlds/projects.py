"""The new conservation projects, and the reprint of 131."""

from typing import Final

from arknova.engine.model.cards import Level, Project
from arknova.engine.model.names import (
    BIRD,
    HERBIVORE,
    LARGE,
    PREDATOR,
    PRIMATE,
    REPTILE,
    REPUTATION,
    SCIENCE,
    SEA_ANIMAL,
)
from arknova.engine.model.step import Effect
from arknova.engine.rules.effects.action_cards import Clever
from arknova.engine.rules.effects.building import Posturing
from arknova.engine.rules.effects.counts import Animals, Each, Icons
from arknova.engine.rules.effects.drawing import CountedHunter
from arknova.engine.rules.effects.gains import Earn
from arknova.engine.rules.effects.hand import Digging, SunBathing
from arknova.engine.rules.effects.sea_animals import Reef
from arknova.engine.rules.effects.searching import SearchDeck

RESEARCH_REPUTATION: Final = Earn(REPUTATION, Each(1, Icons(SCIENCE), every=2))


def plan_levels(icon: int, own_effect: Effect) -> tuple[Level, ...]:
    """Each level of a management plan needs 2 icons, and gives 2 conservation and an effect."""
    effects = [own_effect, RESEARCH_REPUTATION, SearchDeck(icon)]
    return tuple([Level(2, 2, effect=effect) for effect in effects])


MARINE_PROJECTS: Final = [
    Project(
        131, "Large Animals", "Großtiere",
        (Level(3, 4), Level(2, 3), Level(1, 2)), count=Animals(LARGE),
    ),
    Project(
        133, "Sea Animals", "Meerestiere",
        (Level(5, 5), Level(4, 4), Level(2, 2)), count=Icons(SEA_ANIMAL), base=True,
    ),
    Project(
        134, "Predator Management Plan", "Raubtier-Managementplan",
        plan_levels(PREDATOR, CountedHunter(Icons(PREDATOR))), count=Icons(PREDATOR),
        play_effect=CountedHunter(Icons(PREDATOR)),
    ),
    Project(
        135, "Bird Management Plan", "Vogel-Managementplan",
        plan_levels(BIRD, Posturing(1)), count=Icons(BIRD), play_effect=Posturing(1),
    ),
    Project(
        136, "Reptile Management Plan", "Reptilien-Managementplan",
        plan_levels(REPTILE, SunBathing(2)), count=Icons(REPTILE), play_effect=SunBathing(2),
    ),
    Project(
        137, "Herbivore Management Plan", "Pflanzenfresser-Managementplan",
        plan_levels(HERBIVORE, Digging(2)), count=Icons(HERBIVORE), play_effect=Digging(2),
    ),
    Project(
        138, "Sea Animal Management Plan", "Meerestier-Managementplan",
        plan_levels(SEA_ANIMAL, Reef()), count=Icons(SEA_ANIMAL), play_reputation=1,
    ),
    Project(
        139, "Primate Management Plan", "Primaten-Managementplan",
        plan_levels(PRIMATE, Clever()), count=Icons(PRIMATE), play_effect=Clever(),
    ),
]  # fmt: skip
