"""The maps 1a to 8a: the abilities of 1 to 8 on other grids."""

from typing import Final

from arknova.engine.content.left_edge import left_edge
from arknova.engine.model.buildings import AVIARY, KIOSK, REPTILE_HOUSE, BuildingType
from arknova.engine.model.names import APPEAL, CONSERVATION, MONEY, REPUTATION, X_TOKENS
from arknova.engine.model.zoo_map import EdgeSpace, ZooMap
from arknova.engine.rules.actions.extra import Determination
from arknova.engine.rules.effects.action_cards import Clever, Multiplier
from arknova.engine.rules.effects.building import FreeBuilding
from arknova.engine.rules.effects.drawing import SearchSponsor, TakeCard
from arknova.engine.rules.effects.gains import Earn, Gain
from arknova.engine.rules.effects.hand import Pouch
from arknova.engine.rules.effects.map_counts import CoveredBesideFeature, KiosksIfMapActive
from arknova.engine.rules.effects.ongoing import (
    IgnoreCondition,
    LargerAtFeature,
    LowerSponsorLevels,
    WhenCoveringFeature,
    WhenHousingAtFeature,
)
from arknova.engine.rules.effects.partners import PartnerZoo, University
from arknova.engine.rules.effects.rewards import HireWorker, Upgrade
from arknova.engine.rules.effects.sponsors import SponsorForMoney
from arknova.engine.rules.free_moves import Harbor


def park_restaurant(special_enclosures: tuple[BuildingType, ...]) -> ZooMap:
    return ZooMap(
        "5a", "Park Restaurant", "Parkrestaurant", set="alternative", version_of="5",
        rock="b5 c2 e3 f1 g1 g5 i3", water="a3 b3 c5 e4 f7 g3 h4 i4", needs_build_2="a1 i2 i5",
        bonuses={
            "b1": Clever(), "b4": Gain(X_TOKENS, 1), "b6": TakeCard(1), "c3": SponsorForMoney(),
            "e1": Gain(X_TOKENS, 1), "e6": TakeCard(1), "g4": TakeCard(1), "g6": Gain(MONEY, 5),
            "h2": Gain(REPUTATION, 1),
        },
        left_edge=left_edge(EdgeSpace(FreeBuilding(special_enclosures)), HireWorker()),
        partner_zoo_bonuses=(None, Upgrade(), HireWorker(), Gain(CONSERVATION, 2)),
        university_bonuses=(None, Upgrade(), None),
        worker_bonuses=(None, None, Gain(CONSERVATION, 1)),
        feature="e3", income=(Earn(MONEY, CoveredBesideFeature()),),
    )  # fmt: skip


ALTERNATIVE_MAPS: Final = [
    ZooMap(
        "1a", "Observation Tower", "Aussichtsplattform", set="alternative", version_of="1",
        rock="a3 a4 b1 b4 c1 d1 d6 d7 h4", water="a5 e3 f4 f7 i2 i3 i4", needs_build_2="d3 e4 f5",
        bonuses={
            "a1": Gain(X_TOKENS, 1), "a6": Gain(MONEY, 5), "b5": Gain(X_TOKENS, 1),
            "d2": Gain(MONEY, 5), "d4": TakeCard(1), "e6": Gain(REPUTATION, 1), "f3": TakeCard(1),
            "h7": Gain(X_TOKENS, 1), "i1": Clever(),
        },
        left_edge=left_edge(EdgeSpace(SponsorForMoney(), income=True), HireWorker()),
        partner_zoo_bonuses=(None, Upgrade(), HireWorker(), Gain(CONSERVATION, 2)),
        university_bonuses=(None, Upgrade(), Gain(CONSERVATION, 1)),
        worker_bonuses=(None, None, None),
        feature="h4", ability=(WhenHousingAtFeature(Gain(APPEAL, 2)),),
    ),
    ZooMap(
        "2a", "Outdoor Areas", "Freilaufflächen", set="alternative", version_of="2",
        rock="a2 a5 a6 b3 b6 e1 f1 f3 i3", water="a1 d5 e5 f5 f6 g1 h1",
        needs_build_2="b1 c1 c3 d1 f4",
        bonuses={
            "a3": TakeCard(1), "b2": PartnerZoo(), "b7": Gain(REPUTATION, 1), "f2": TakeCard(1),
            "h2": SponsorForMoney(), "h4": Gain(X_TOKENS, 1), "h6": Clever(),
        },
        left_edge=left_edge(EdgeSpace(Gain(CONSERVATION, 1)), HireWorker()),
        partner_zoo_bonuses=(None, Upgrade(), HireWorker(), None),
        university_bonuses=(None, Upgrade(), Gain(CONSERVATION, 2)),
        worker_bonuses=(None, None, Gain(CONSERVATION, 1)),
        feature="f5", ability=(LargerAtFeature(),),
    ),
    ZooMap(
        "3a", "Silver Lake", "Silbersee", set="alternative", version_of="3",
        rock="a4 d7 e6 g2 h1 i3 i4", water="a6 d4 e2 e3 e4 f6 f7 g1 g5", needs_build_2="c4 e1 f4",
        bonuses={
            "b2": Gain(REPUTATION, 1), "b5": TakeCard(1), "b7": TakeCard(1), "c3": Gain(MONEY, 2),
            "c4": Gain(MONEY, 2), "d2": Gain(MONEY, 2), "d3": Gain(MONEY, 2), "d5": Gain(MONEY, 2),
            "e1": Gain(MONEY, 2), "e5": Gain(MONEY, 2), "f2": Gain(MONEY, 2), "f3": Gain(MONEY, 2),
            "f4": Gain(MONEY, 2), "f5": Gain(MONEY, 2), "g6": Gain(X_TOKENS, 1),
            "h2": SponsorForMoney(), "h4": Clever(), "i5": Gain(X_TOKENS, 1),
        },
        left_edge=left_edge(EdgeSpace(Determination()), HireWorker()),
        partner_zoo_bonuses=(None, Upgrade(), HireWorker(), Gain(CONSERVATION, 1)),
        university_bonuses=(None, Upgrade(), Gain(CONSERVATION, 2)),
        worker_bonuses=(None, None, None),
    ),
    ZooMap(
        "4a", "Commercial Harbor", "Handelshafen", set="alternative", version_of="4",
        rock="d5 d6 f7 g3 g4 h2 h6", water="a5 b3 b7 c2 c3 d3 f1 i1 i2",
        needs_build_2="a1 f4 g2 i3",
        bonuses={
            "a3": TakeCard(1), "b2": SponsorForMoney(), "b6": TakeCard(1), "d2": Gain(X_TOKENS, 1),
            "d4": TakeCard(1), "e6": TakeCard(1), "f3": Gain(X_TOKENS, 1),
            "g1": Gain(REPUTATION, 1), "g5": Clever(), "h3": Multiplier(),
        },
        left_edge=left_edge(EdgeSpace(University()), HireWorker()),
        partner_zoo_bonuses=(None, Upgrade(), HireWorker(), Gain(CONSERVATION, 1)),
        university_bonuses=(None, Upgrade(), Gain(CONSERVATION, 1)),
        worker_bonuses=(None, None, Gain(CONSERVATION, 1)),
        feature="a6", ability=(Harbor(),),
    ),
    park_restaurant((REPTILE_HOUSE, AVIARY)),
    ZooMap(
        "6a", "Research Institute", "Forschungsinstitut", set="alternative", version_of="6",
        rock="c4 c5 d4 d5 e1 f1 h6", water="a1 a2 f6 f7 h3 h4 i1 i2 i6",
        needs_build_2="e2 e5 g1 h1",
        bonuses={
            "b2": Gain(REPUTATION, 1), "b5": Gain(MONEY, 5), "c3": Gain(X_TOKENS, 1),
            "d2": Gain(X_TOKENS, 1), "e6": Gain(MONEY, 5), "f2": Clever(), "h2": University(),
            "h7": TakeCard(1), "i3": TakeCard(1),
        },
        left_edge=left_edge(EdgeSpace(Clever(2), income=True), HireWorker()),
        partner_zoo_bonuses=(None, Upgrade(), HireWorker(), Gain(CONSERVATION, 1)),
        university_bonuses=(None, Upgrade(), None),
        worker_bonuses=(None, None, Gain(CONSERVATION, 2)),
        feature="a6", ability=(IgnoreCondition(),),
    ),
    ZooMap(
        "7a", "Ice Cream Parlors", "Eisdielen", set="alternative", version_of="7",
        rock="a2 b5 c5 d3 e1 e2 e5 f1 f5", water="a1 h1 h6 i1 i2 i3 i6", needs_build_2="d4 d6 d7",
        bonuses={
            "a3": FreeBuilding((KIOSK,)), "b2": Gain(REPUTATION, 1), "b6": Gain(REPUTATION, 1),
            "c3": Gain(X_TOKENS, 1), "d2": TakeCard(1), "e4": TakeCard(1), "f2": Gain(X_TOKENS, 1),
            "f6": FreeBuilding((KIOSK,)), "g1": TakeCard(1), "h3": FreeBuilding((KIOSK,)),
            "h7": Gain(MONEY, 5), "i5": SponsorForMoney(),
        },
        left_edge=left_edge(EdgeSpace(Pouch(2), income=True), HireWorker()),
        partner_zoo_bonuses=(None, Upgrade(), HireWorker(), None),
        university_bonuses=(None, Upgrade(), Gain(CONSERVATION, 1)),
        worker_bonuses=(None, None, Gain(CONSERVATION, 2)),
        feature="a3 f6 h3", income=(Earn(MONEY, KiosksIfMapActive()),),
    ),
    ZooMap(
        "8a", "Hollywood Hills", "Hollywood Hills", set="alternative", version_of="8",
        rock="a6 b7 c6 d7 e5 f2 f7 g6 h6", water="a5 b1 b3 c3 e2 f3 g2", needs_build_2="c4 d4 f6",
        bonuses={
            "a4": Gain(X_TOKENS, 1), "b2": Gain(MONEY, 5), "d1": Gain(X_TOKENS, 1),
            "e3": Gain(REPUTATION, 1), "g1": Gain(REPUTATION, 1), "h3": Gain(X_TOKENS, 1),
            "h7": Clever(), "i5": TakeCard(1),
        },
        left_edge=left_edge(EdgeSpace(PartnerZoo()), HireWorker()),
        partner_zoo_bonuses=(None, Upgrade(), HireWorker(), Gain(CONSERVATION, 1)),
        university_bonuses=(None, Upgrade(), Gain(CONSERVATION, 1)),
        worker_bonuses=(None, None, Gain(CONSERVATION, 1)),
        feature="b6 e6 h5", always=(WhenCoveringFeature(SearchSponsor()),),
        ability=(LowerSponsorLevels(),),
    ),
]  # fmt: skip
