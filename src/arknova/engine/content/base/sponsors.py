"""The sponsors 201 to 240: research, experts and sponsorships."""

from typing import Final

from arknova.engine.model.buildings import (
    ENCLOSURE_1,
    KIOSK,
    PAVILION,
)
from arknova.engine.model.cards import Sponsor
from arknova.engine.model.names import (
    AFRICA,
    AMERICAS,
    APPEAL,
    ASIA,
    AUSTRALIA,
    BIRD,
    CONSERVATION,
    EUROPE,
    HERBIVORE,
    LARGE,
    MONEY,
    PREDATOR,
    PRIMATE,
    REPTILE,
    REPUTATION,
    SCIENCE,
    SMALL,
    SPONSORS,
    X_TOKENS,
)
from arknova.engine.rules.conditions import (
    HasIcons,
    HasLowAppeal,
    HasPartnerZoos,
    HasReputation,
    HasUpgrade,
)
from arknova.engine.rules.effects.action_cards import Clever
from arknova.engine.rules.effects.building import FreeBuilding
from arknova.engine.rules.effects.counts import (
    ALL_KINDS,
    CATEGORY_KINDS,
    CONTINENT_KINDS,
    Animals,
    Different,
    Each,
    Icons,
    IfNone,
    Ladder,
    ProjectsSupported,
    ReputationReached,
    RockAndWaterIcons,
    RockAndWaterPairs,
    Universities,
    XTokensHeld,
)
from arknova.engine.rules.effects.drawing import (
    SpecialAssignment,
    TakeCard,
)
from arknova.engine.rules.effects.gains import (
    Earn,
    Gain,
    ShareResearch,
    conservation_for,
)
from arknova.engine.rules.effects.hand import Pouch
from arknova.engine.rules.effects.map_counts import (
    BORDER_CELLS,
    BUILDING_CELLS,
    Kiosks,
    Occupied,
    Uncovered,
)
from arknova.engine.rules.effects.ongoing import (
    Discount,
    EasierProjectWork,
    ExtraBuilding,
    IgnoreTerrain,
    Immunity,
    SmallAnimalProgram,
    Specialist,
    WhenAnyonePlays,
    WhenCoveringBorderBonus,
    WhenReleasing,
    WhenYouPlay,
    WildTokens,
)
from arknova.engine.rules.effects.rewards import HireWorker

SPONSORSHIP: Final = ((1, 3), (3, 6), (5, 9))

SPONSORS_201_TO_240: Final = [
    Sponsor(
        201, "Science Lab", "Wissenschaftliches Labor",
        level=5, icons=(SCIENCE,), conditions=(HasUpgrade(SPONSORS),),
        at_once=(TakeCard(1),),
        income=(TakeCard(1),),
        end=Earn(CONSERVATION, Ladder(Icons(SCIENCE), ((3, 1), (6, 2)))),
    ),
    Sponsor(
        202, "Spokesperson", "Pressesprecherin",
        level=5, person=True, icons=(SCIENCE,), conditions=(HasIcons(SCIENCE),),
        ongoing=(WhenYouPlay(SCIENCE, Gain(REPUTATION, 1)),),
    ),
    Sponsor(
        203, "Veterinarian", "Tierarzt",
        level=4, person=True, icons=(SCIENCE,),
        at_once=(Earn(MONEY, Ladder(Universities(), ((1, 2), (2, 5), (3, 10)))),),
        ongoing=(EasierProjectWork(),),
        end=conservation_for(Universities(), 3),
    ),
    Sponsor(
        204, "Science Museum", "Wissenschaftliches Museum",
        level=4, icons=(SCIENCE,), conditions=(HasIcons(SCIENCE, 4),),
        at_once=(Earn(MONEY, Each(2, Icons(SCIENCE))),),
        ongoing=(WhenYouPlay(SCIENCE, Gain(CONSERVATION, 1)),),
    ),
    Sponsor(
        205, "Gorilla Field Research", "Feldforschung Gorillas",
        level=3, icons=(SCIENCE,), conditions=(HasIcons(SCIENCE, 3),), conservation=1, reputation=2,
    ),
    Sponsor(
        206, "Medical Breakthrough", "Medizinischer Durchbruch",
        level=5, icons=(SCIENCE,), conditions=(HasIcons(SCIENCE, 4),),
        at_once=(Earn(APPEAL, Each(2, ProjectsSupported())),),
        income=(Gain(CONSERVATION, 1),),
    ),
    Sponsor(
        207, "Basic Research", "Grundlagenforschung",
        level=4, icons=(SCIENCE,), conditions=(HasUpgrade(SPONSORS), HasLowAppeal()),
        at_once=(ShareResearch(Each(1, Different(ALL_KINDS), every=2)),),
    ),
    Sponsor(
        208, "Science Library", "Wissenschaftliche Bibliothek",
        level=4, icons=(SCIENCE,),
        at_once=(Earn(APPEAL, Icons(SCIENCE)),),
        ongoing=(WhenAnyonePlays(SCIENCE, Gain(MONEY, 2)),),
        end=conservation_for(Different(CATEGORY_KINDS), 5),
    ),
    Sponsor(
        209, "Technology Institute", "Technologieinstitut",
        level=5, icons=(SCIENCE,),
        at_once=(Gain(X_TOKENS, 1),),
        income=(Gain(X_TOKENS, 1),),
        end=conservation_for(Universities(), 3),
    ),
    Sponsor(
        210, "Expert on the Americas", "Amerika-Koryphäe",
        level=4, person=True, icons=(AMERICAS,),
        at_once=(Earn(APPEAL, Icons(AMERICAS)),),
        ongoing=(WhenYouPlay(AMERICAS, FreeBuilding((KIOSK,))),),
        end=conservation_for(Kiosks(), 5),
    ),
    Sponsor(
        211, "Expert on Europe", "Europa-Koryphäe",
        level=5, person=True, icons=(EUROPE,),
        at_once=(Earn(APPEAL, Icons(EUROPE)),),
        ongoing=(WhenYouPlay(EUROPE, FreeBuilding((ENCLOSURE_1,))),),
        end=conservation_for(Occupied(ENCLOSURE_1), 5),
    ),
    Sponsor(
        212, "Expert on Australia", "Australien-Koryphäe",
        level=5, person=True, icons=(AUSTRALIA,),
        at_once=(Earn(APPEAL, Icons(AUSTRALIA)),),
        ongoing=(WhenYouPlay(AUSTRALIA, Pouch(1)),),
    ),
    Sponsor(
        213, "Expert on Asia", "Asien-Koryphäe",
        level=5, person=True, icons=(ASIA,),
        at_once=(Earn(APPEAL, Icons(ASIA)),),
        ongoing=(WhenYouPlay(ASIA, FreeBuilding((PAVILION,))),),
    ),
    Sponsor(
        214, "Expert on Africa", "Afrika-Koryphäe",
        level=4, person=True, icons=(AFRICA,),
        at_once=(Earn(APPEAL, Icons(AFRICA)),),
        ongoing=(WhenYouPlay(AFRICA, Clever()),),
        end=Earn(APPEAL, XTokensHeld()),
    ),
    Sponsor(
        215, "Breeding Cooperation", "Nachzuchtkooperation",
        level=4, conditions=(HasPartnerZoos(2),),
        tokens=2,
        ongoing=(WildTokens(),),
        end=conservation_for(ProjectsSupported(), 5),
    ),
    Sponsor(
        216, "Talented Communicator", "Kommunikationstalent",
        level=5, person=True, conditions=(HasUpgrade(SPONSORS),),
        at_once=(HireWorker(),),
        end=conservation_for(ReputationReached(), 9),
    ),
    Sponsor(
        217, "Engineer", "Ingenieur",
        level=4, person=True,
        ongoing=(ExtraBuilding(),),
        end=Earn(APPEAL, IfNone(5, Uncovered(BUILDING_CELLS))),
    ),
    Sponsor(
        218, "Breeding Program", "Nachzuchtprogramm",
        level=4, conditions=(HasIcons(SCIENCE, 2),),
        tokens=2,
        ongoing=(WildTokens(),),
        end=conservation_for(ProjectsSupported(), 5),
    ),
    Sponsor(
        219, "Diversity Researcher", "Biodiversitätsforscher",
        level=5, person=True, icons=(SCIENCE,), conditions=(HasUpgrade(SPONSORS),),
        at_once=(Earn(MONEY, Each(2, RockAndWaterIcons())),),
        ongoing=(IgnoreTerrain(),),
        end=Earn(APPEAL, Each(2, RockAndWaterPairs(), most=6)),
    ),
    Sponsor(
        220, "Federal Grants", "Landessubventionen",
        level=4, icons=(SCIENCE,),
        at_once=(Gain(MONEY, 3),),
        income=(Gain(MONEY, 3),),
        end=conservation_for(ReputationReached(), 9),
    ),
    Sponsor(
        221, "Archaeologist", "Archäologin",
        level=4, person=True, icons=(SCIENCE,), conditions=(HasIcons(SCIENCE),),
        ongoing=(WhenCoveringBorderBonus(),),
        end=Earn(CONSERVATION, IfNone(1, Uncovered(BORDER_CELLS))),
    ),
    Sponsor(
        222, "Release of Patents", "Freigabe von Patenten",
        level=5, conditions=(HasLowAppeal(),),
        at_once=(ShareResearch(Each(1, Icons(SCIENCE), most=3)),),
    ),
    Sponsor(
        223, "Science Institute", "Wissenschaftliches Institut",
        level=3, icons=(SCIENCE, SCIENCE),
    ),
    Sponsor(
        224, "Migration Recording", "Migrationsaufzeichnung",
        level=4, icons=(SCIENCE,), conditions=(HasIcons(SCIENCE),),
        at_once=(Gain(X_TOKENS, 1),),
        ongoing=(WhenReleasing(Gain(CONSERVATION, 1)),),
    ),
    Sponsor(
        225, "Quarantine Lab", "Quarantäne-Labor",
        level=3, icons=(SCIENCE,),
        at_once=(Gain(X_TOKENS, 1),),
        ongoing=(Immunity(),),
        end=conservation_for(Different(CONTINENT_KINDS), 5),
    ),
    Sponsor(
        226, "Foreign Institute", "Ausländisches Institut",
        level=6, icons=(SCIENCE,), reputation=2,
        end=conservation_for(Different(CONTINENT_KINDS), 5),
    ),
    Sponsor(
        227, "WAZA Special Assignment", "Spezialauftrag der WAZA",
        level=6, conditions=(HasReputation(6),),
        at_once=(SpecialAssignment(),),
        ongoing=(Specialist(small_appeal=2, large_appeal=4),),
    ),
    Sponsor(
        228, "WAZA Small Animal Program", "WAZA-Kleintierprogramm",
        level=5, conditions=(HasReputation(3),),
        at_once=(Earn(MONEY, Each(2, Animals(SMALL))),),
        ongoing=(SmallAnimalProgram(),),
    ),
    Sponsor(
        229, "Expert in Small Animals", "Kleintierspezialistin",
        level=5, person=True,
        at_once=(Earn(APPEAL, Animals(SMALL)),),
        ongoing=(Discount(SMALL, 3),),
    ),
    Sponsor(
        230, "Expert in Large Animals", "Großtierexperte",
        level=4, person=True,
        at_once=(Earn(APPEAL, Each(2, Animals(LARGE))),),
        ongoing=(Discount(LARGE, 4),),
    ),
    Sponsor(
        231, "Sponsorship: Primates", "Patenschaft: Primaten",
        level=3, conditions=(HasIcons(PRIMATE),),
        at_once=(Earn(APPEAL, Icons(PRIMATE)),),
        income=(Earn(MONEY, Ladder(Icons(PRIMATE), SPONSORSHIP)),),
    ),
    Sponsor(
        232, "Sponsorship: Reptiles", "Patenschaft: Reptilien",
        level=3, conditions=(HasIcons(REPTILE),),
        at_once=(Earn(APPEAL, Icons(REPTILE)),),
        income=(Earn(MONEY, Ladder(Icons(REPTILE), SPONSORSHIP)),),
    ),
    Sponsor(
        233, "Sponsorship: Vultures", "Patenschaft: Geier",
        level=3, conditions=(HasIcons(BIRD),),
        at_once=(Earn(APPEAL, Icons(BIRD)),),
        income=(Earn(MONEY, Ladder(Icons(BIRD), SPONSORSHIP)),),
    ),
    Sponsor(
        234, "Sponsorship: Lions", "Patenschaft: Löwen",
        level=3, conditions=(HasIcons(PREDATOR),),
        at_once=(Earn(APPEAL, Icons(PREDATOR)),),
        income=(Earn(MONEY, Ladder(Icons(PREDATOR), SPONSORSHIP)),),
    ),
    Sponsor(
        235, "Sponsorship: Elephants", "Patenschaft: Elefanten",
        level=3, conditions=(HasIcons(HERBIVORE),),
        at_once=(Earn(APPEAL, Icons(HERBIVORE)),),
        income=(Earn(MONEY, Ladder(Icons(HERBIVORE), SPONSORSHIP)),),
    ),
    Sponsor(
        236, "Primatologist", "Primatenspezialist",
        level=4, person=True, icons=(PRIMATE,),
        ongoing=(WhenAnyonePlays(PRIMATE, Gain(MONEY, 3)),),
    ),
    Sponsor(
        237, "Herpetologist", "Reptilienspezialistin",
        level=4, person=True, icons=(REPTILE,),
        ongoing=(WhenAnyonePlays(REPTILE, Gain(MONEY, 3)),),
    ),
    Sponsor(
        238, "Ornithologist", "Ornithologin",
        level=4, person=True, icons=(BIRD,),
        ongoing=(WhenAnyonePlays(BIRD, Gain(MONEY, 3)),),
    ),
    Sponsor(
        239, "Expert in Predators", "Raubtierspezialist",
        level=4, person=True, icons=(PREDATOR,),
        ongoing=(WhenAnyonePlays(PREDATOR, Gain(MONEY, 3)),),
    ),
    Sponsor(
        240, "Expert in Herbivores", "Pflanzenfresserspezialist",
        level=4, person=True, icons=(HERBIVORE,),
        ongoing=(WhenAnyonePlays(HERBIVORE, Gain(MONEY, 3)),),
    ),
]  # fmt: skip
