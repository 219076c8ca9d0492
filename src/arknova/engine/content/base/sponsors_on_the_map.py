"""The sponsors 241 to 264, most of which bring a building or count cells."""

from typing import Final

from arknova.engine.model.buildings import (
    ENCLOSURE_5,
    BuildingType,
)
from arknova.engine.model.cards import Sponsor
from arknova.engine.model.names import (
    APPEAL,
    BEAR,
    BIRD,
    CONSERVATION,
    HERBIVORE,
    LARGE,
    MONEY,
    PREDATOR,
    PRIMATE,
    REPTILE,
    ROCK,
    SPONSORS,
    WATER,
    X_TOKENS,
)
from arknova.engine.rules.conditions import (
    HasLowAppeal,
    HasReputation,
    HasUpgrade,
)
from arknova.engine.rules.effects.building import FreeBuilding
from arknova.engine.rules.effects.counts import (
    ALL_KINDS,
    CATEGORY_KINDS,
    Different,
    Each,
    Icons,
    IfNone,
    Ladder,
)
from arknova.engine.rules.effects.drawing import (
    CountedHunter,
    Perception,
    TakeCard,
)
from arknova.engine.rules.effects.gains import (
    Earn,
    Gain,
    conservation_for,
)
from arknova.engine.rules.effects.hand import SunBathing
from arknova.engine.rules.effects.map_counts import (
    BONUS_CELLS,
    BORDER_CELLS,
    BUILDING_CELLS,
    ROCK_CELLS,
    WATER_CELLS,
    BuildingsBeside,
    Connected,
    EmptyAreas,
    Isolated,
    Uncovered,
)
from arknova.engine.rules.effects.ongoing import (
    IgnoreConditionOfSize,
    WhenAnyonePlays,
    WhenBuildingBeside,
    WhenNewKind,
    WhenYouPlay,
)
from arknova.engine.rules.effects.sponsors import SponsorForMoney

SIDE_ENTRANCE: Final = BuildingType("sponsor-257", "e3 f4", border=2, stands_apart=True)

SPONSORS_241_TO_264: Final = [
    Sponsor(
        241, "Hydrologist", "Hydrologe",
        level=5, person=True, water=1,
        at_once=(Earn(APPEAL, Icons(WATER)),),
        ongoing=(WhenBuildingBeside(WATER),),
        end=Earn(CONSERVATION, IfNone(1, Isolated(WATER_CELLS))),
    ),
    Sponsor(
        242, "Geologist", "Geologe",
        level=5, person=True, rock=1,
        at_once=(Earn(APPEAL, Each(3, Icons(ROCK), every=2)),),
        ongoing=(WhenBuildingBeside(ROCK),),
        end=Earn(CONSERVATION, IfNone(1, Isolated(ROCK_CELLS))),
    ),
    Sponsor(
        243, "Meerkat Den", "Erdmännchenbau",
        level=5, icons=(HERBIVORE,), rock=1, conditions=(HasReputation(3),),
        building=BuildingType("sponsor-243", "d4 e3 f4", rock=1),
        ongoing=(WhenYouPlay(HERBIVORE, Gain(APPEAL, 2)),),
        end=conservation_for(Icons(HERBIVORE), 6),
    ),
    Sponsor(
        244, "Penguin Pool", "Pinguinbecken",
        level=5, icons=(BIRD,), water=1, conditions=(HasReputation(3),),
        building=BuildingType("sponsor-244", "d3 e3 f3 f4", water=1),
        ongoing=(WhenYouPlay(BIRD, Gain(APPEAL, 2)),),
        end=conservation_for(Icons(BIRD), 6),
    ),
    Sponsor(
        245, "Aquarium", "Aquarium",
        level=5, water=2, conditions=(HasReputation(3),),
        building=BuildingType("sponsor-245", "d4 e3 f4 f5", water=2),
        ongoing=(WhenYouPlay(WATER, Gain(APPEAL, 2)),),
        end=conservation_for(Icons(WATER), 6),
    ),
    Sponsor(
        246, "Cable Car", "Seilbahn",
        level=6, rock=2,
        building=BuildingType("sponsor-246", "c4 d4 e3 f3", rock=2),
        ongoing=(WhenYouPlay(ROCK, Gain(APPEAL, 2)),),
        end=conservation_for(Icons(ROCK), 6),
    ),
    Sponsor(
        247, "Baboon Rock", "Pavianfelsen",
        level=6, icons=(PRIMATE,), rock=1,
        building=BuildingType("sponsor-247", "d3 e3 e4 f4", rock=1),
        ongoing=(WhenYouPlay(PRIMATE, Gain(APPEAL, 2)),),
        end=conservation_for(Icons(PRIMATE), 6),
    ),
    Sponsor(
        248, "Rhesus Monkey Park", "Rhesusaffenpark",
        level=5, icons=(PRIMATE,),
        building=BuildingType("sponsor-248", "c3 d3 e3 f4"),
        ongoing=(WhenYouPlay(PRIMATE, Gain(X_TOKENS, 1)),),
    ),
    Sponsor(
        249, "Barred Owl Hut", "Streifenkauzhütte",
        level=6, icons=(BIRD,),
        building=BuildingType("sponsor-249", "d3 e3 f4"),
        ongoing=(WhenYouPlay(BIRD, Perception(2)),),
    ),
    Sponsor(
        250, "Sea Turtle Tank", "Grüne Meeresschildkröte",
        level=5, icons=(REPTILE,), water=1,
        building=BuildingType("sponsor-250", "d3 e3 e4 f3", water=1),
        ongoing=(WhenYouPlay(REPTILE, SunBathing(2)),),
    ),
    Sponsor(
        251, "Polar Bear Exhibit", "Eisbärenanlage",
        level=5, icons=(PREDATOR, BEAR), water=1,
        building=BuildingType("sponsor-251", "d4 e3 f4 g3", water=1),
        ongoing=(WhenAnyonePlays(BEAR, Gain(APPEAL, 2)),),
        end=Earn(CONSERVATION, Ladder(Icons(BEAR), ((3, 1), (6, 2)))),
    ),
    Sponsor(
        252, "Spotted Hyena Compound", "Tüpfelhyänenauslauf",
        level=5, icons=(PREDATOR,), rock=1,
        building=BuildingType("sponsor-252", "d3 e3 f3 g2", rock=1),
        ongoing=(WhenYouPlay(PREDATOR, CountedHunter(Icons(PREDATOR))),),
    ),
    Sponsor(
        253, "Okapi Stable", "Okapistallung",
        level=6, icons=(HERBIVORE,),
        building=BuildingType("sponsor-253", "c3 d4 e3 f4"),
        tokens=3,
        ongoing=(WhenYouPlay(HERBIVORE, SponsorForMoney(for_token=True)),),
    ),
    Sponsor(
        254, "Zoo School", "Zooschule",
        level=5, conservation=1, reputation=1,
        building=BuildingType("sponsor-254", "d3 e3 f3", border=2),
        at_once=(TakeCard(1),),
    ),
    Sponsor(
        255, "Adventure Playground", "Abenteuerspielplatz",
        level=3, rock=1, appeal=4,
        building=BuildingType("sponsor-255", "e3 f4", rock=1),
    ),
    Sponsor(
        256, "Water Playground", "Wasserspielplatz",
        level=3, water=1, appeal=4,
        building=BuildingType("sponsor-256", "e3 f4", water=1),
    ),
    Sponsor(
        257, "Side Entrance", "Seiteneingang",
        level=3,
        building=SIDE_ENTRANCE,
        income=(Earn(MONEY, Each(2, BuildingsBeside(SIDE_ENTRANCE))),),
        end=Earn(APPEAL, IfNone(5, Uncovered(BUILDING_CELLS))),
    ),
    Sponsor(
        258, "Native Seabirds", "Einheimische Wasservögel",
        level=5, icons=(BIRD,), conditions=(HasLowAppeal(),),
        at_once=(Earn(APPEAL, Connected(WATER_CELLS)),),
        end=Earn(CONSERVATION, Each(1, Isolated(WATER_CELLS), every=2)),
    ),
    Sponsor(
        259, "Native Lizards", "Einheimische Eidechsen",
        level=5, icons=(REPTILE,), conditions=(HasLowAppeal(),),
        at_once=(Earn(APPEAL, Connected(ROCK_CELLS)),),
        end=Earn(CONSERVATION, Each(1, Isolated(ROCK_CELLS), every=2)),
    ),
    Sponsor(
        260, "Native Farm Animals", "Heimische Hoftiere",
        level=5, icons=(HERBIVORE,), conditions=(HasLowAppeal(),),
        at_once=(Earn(APPEAL, Connected(BORDER_CELLS)),),
        end=Earn(CONSERVATION, EmptyAreas(every=6)),
    ),
    Sponsor(
        261, "Guided School Tours", "Schulführungen",
        level=3, appeal=1, conservation=1,
        end=conservation_for(Different(CATEGORY_KINDS), 5),
    ),
    Sponsor(
        262, "Explorer", "Entdecker",
        level=5, person=True, conditions=(HasUpgrade(SPONSORS),),
        at_once=(Earn(MONEY, Each(2, Different(ALL_KINDS))),),
        ongoing=(WhenNewKind((Gain(APPEAL, 1), Gain(MONEY, 2))),),
    ),
    Sponsor(
        263, "WAZA Large Animal Program", "WAZA-Großwildprogramm",
        level=5, conditions=(HasUpgrade(SPONSORS), HasReputation(6)),
        at_once=(FreeBuilding((ENCLOSURE_5,)),),
        ongoing=(IgnoreConditionOfSize(LARGE),),
    ),
    Sponsor(
        264, "Free-range New World Monkeys", "Freilaufende Neuweltaffen",
        level=5, icons=(PRIMATE,), conditions=(HasLowAppeal(),),
        at_once=(Earn(APPEAL, Connected(BONUS_CELLS)),),
        end=Earn(CONSERVATION, Each(1, Isolated(BONUS_CELLS), every=2)),
    ),
]  # fmt: skip
