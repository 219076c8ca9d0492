"""The new sponsors, and the reprint of 250."""

from typing import Final

from arknova.engine.model.buildings import ENCLOSURE_3, KIOSK, PAVILION, BuildingType
from arknova.engine.model.cards import Sponsor
from arknova.engine.model.names import (
    AMERICAS,
    APPEAL,
    AUSTRALIA,
    CONSERVATION,
    EUROPE,
    HERBIVORE,
    MONEY,
    PET,
    PREDATOR,
    PRIMATE,
    REPTILE,
    SCIENCE,
    SEA_ANIMAL,
    SPONSORS,
    X_TOKENS,
)
from arknova.engine.rules.conditions import (
    HasIcons,
    HasKiosk,
    HasLowAppeal,
    HasReputation,
    HasUpgrade,
)
from arknova.engine.rules.effects.association_work import Donation
from arknova.engine.rules.effects.building import FreeBuilding
from arknova.engine.rules.effects.counts import (
    CardsPouched,
    DonationsMade,
    Each,
    Icons,
    IfNone,
    Ladder,
    RivalsAhead,
)
from arknova.engine.rules.effects.display import Mark
from arknova.engine.rules.effects.gains import Earn, Gain, conservation_for
from arknova.engine.rules.effects.hand import SunBathing
from arknova.engine.rules.effects.map_counts import (
    BONUS_CELLS,
    BORDER_CELLS,
    BUILDING_CELLS,
    AquariumsBeside,
    Kiosks,
    KiosksAndPavilions,
    KiosksWithRoom,
    Pavilions,
    RivalKiosks,
    Uncovered,
)
from arknova.engine.rules.effects.ongoing import (
    CheaperDonations,
    LargerOnBorder,
    NoPlacementBonuses,
    WhenAnyonePlays,
    WhenPlacing,
    WhenYouPlay,
)
from arknova.engine.rules.effects.rebuilding import Enlarge, MoveBuildings
from arknova.engine.rules.effects.searching import Dive, SearchDiscard
from arknova.engine.rules.effects.sponsors import Expedition

TUNNEL: Final = BuildingType("sponsor-279", "e3 e4", spaces=2, aquarium=True, on_water=True)

MARINE_SPONSORS: Final = [
    Sponsor(
        250, "Sea Turtle Tank", "Grüne Meeresschildkröte",
        level=5, icons=(REPTILE, SEA_ANIMAL), water=2,
        building=BuildingType("sponsor-250", "d3 e3 e4 f3", water=2),
        ongoing=(WhenYouPlay(REPTILE, SunBathing(2)),),
    ),
    Sponsor(
        265, "Franchise Business", "Franchisekette",
        level=4, conditions=(HasKiosk(),),
        at_once=(FreeBuilding((KIOSK,)),),
        income=(Earn(MONEY, RivalKiosks()),),
        end=conservation_for(Kiosks(), 5),
    ),
    Sponsor(
        266, "Marine Biologist", "Meeresbiologin",
        level=4, person=True, icons=(SEA_ANIMAL,), wave=True,
        ongoing=(WhenAnyonePlays(SEA_ANIMAL, Gain(MONEY, 3)),),
    ),
    Sponsor(
        267, "Farm Cat", "Hauskatze",
        level=5, icons=(PREDATOR,), conditions=(HasLowAppeal(),),
        at_once=(Earn(APPEAL, Ladder(KiosksAndPavilions(), ((1, 1), (4, 3), (7, 5)))),),
        end=Earn(CONSERVATION, Each(1, KiosksWithRoom(3), most=3)),
    ),
    Sponsor(
        268, "Conference on Europe", "Europa-Konferenz",
        level=5, icons=(EUROPE,),
        at_once=(Earn(MONEY, Ladder(Icons(EUROPE), ((1, 2), (3, 5), (5, 10)))),),
        ongoing=(WhenYouPlay(EUROPE, Mark()),),
        end=conservation_for(DonationsMade(), 3),
    ),
    Sponsor(
        269, "Conference on Australia", "Australien-Konferenz",
        level=5, icons=(AUSTRALIA,),
        ongoing=(WhenYouPlay(AUSTRALIA, Enlarge()),),
        end=Earn(APPEAL, Each(1, CardsPouched(), most=5)),
    ),
    Sponsor(
        270, "Marine Research Expedition", "Marine Forschungsexpedition",
        level=5, icons=(SCIENCE, SEA_ANIMAL), wave=True,
        ongoing=(WhenYouPlay(SEA_ANIMAL, Expedition(Dive(3))),),
    ),
    Sponsor(
        271, "Excavation Site", "Ausgrabungsstätte",
        level=5, icons=(SCIENCE,),
        building=BuildingType("sponsor-271", "d4 e3 f4 g2 g3", bonuses=2),
        end=Earn(CONSERVATION, IfNone(1, Uncovered(BONUS_CELLS))),
    ),
    Sponsor(
        272, "Expansion Area", "Erweiterungsfläche",
        level=5, conditions=(HasUpgrade(SPONSORS),),
        at_once=(FreeBuilding((ENCLOSURE_3,)),),
        ongoing=(LargerOnBorder(),),
        end=Earn(CONSERVATION, IfNone(1, Uncovered(BORDER_CELLS))),
    ),
    Sponsor(
        273, "Publications", "Publikationen",
        level=4, icons=(SCIENCE,), conditions=(HasIcons(SCIENCE),),
        at_once=(Donation(),),
        ongoing=(CheaperDonations(SCIENCE),),
    ),
    Sponsor(
        274, "Mascot Statue", "Maskottchenstatue",
        level=3, appeal=1,
        building=BuildingType("sponsor-274", "e3"),
        income=(Gain(APPEAL, 1),),
        end=Earn(APPEAL, Each(2, RivalsAhead())),
    ),
    Sponsor(
        275, "Horse Whisperer", "Pferdeflüsterer",
        level=3, person=True, icons=(PET,), conditions=(HasReputation(6),),
        at_once=(SearchDiscard(),),
        ongoing=(WhenAnyonePlays(PET, Gain(MONEY, 2)),),
    ),
    Sponsor(
        276, "Landscape Gardener", "Landschaftsgärtner",
        level=6, person=True,
        at_once=(FreeBuilding((PAVILION,)), Earn(APPEAL, Pavilions())),
        ongoing=(WhenPlacing(PAVILION, Gain(X_TOKENS, 1)),),
    ),
    Sponsor(
        277, "Field Research Type D Orcas", "Feldforschung Orca Typ-D",
        level=3, icons=(SCIENCE,), conditions=(HasIcons(SCIENCE, 2), HasIcons(SEA_ANIMAL)),
        reputation=3, wave=True,
    ),
    Sponsor(
        278, "Amazon House", "Amazonashaus",
        level=6, icons=(SEA_ANIMAL, HERBIVORE, PRIMATE), rock=1, water=1,
        conditions=(HasUpgrade(SPONSORS), HasIcons(AMERICAS), HasReputation(6)), appeal=4,
        conservation=2, reputation=1,
        building=BuildingType("sponsor-278", "d3 e3 f3 f4 g2", rock=1, water=1),
    ),
    Sponsor(
        279, "Underwater Tunnel", "Unterwassertunnel",
        level=4, conditions=(HasUpgrade(SPONSORS),), appeal=2, wave=True,
        building=TUNNEL,
        end=Earn(APPEAL, Ladder(AquariumsBeside(TUNNEL), ((1, 3), (2, 5)))),
    ),
    Sponsor(
        280, "Reconstruction", "Umbaumaßnahmen",
        level=3,
        at_once=(MoveBuildings(3), FreeBuilding((KIOSK,)), FreeBuilding((PAVILION,))),
        ongoing=(NoPlacementBonuses(),),
        end=Earn(APPEAL, IfNone(5, Uncovered(BUILDING_CELLS))),
    ),
]  # fmt: skip
