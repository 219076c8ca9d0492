"""The ten zoo maps."""

from typing import Final

from arknova.engine.content.left_edge import left_edge
from arknova.engine.model.buildings import (
    AVIARY,
    ENCLOSURE_3,
    KIOSK,
    REPTILE_HOUSE,
)
from arknova.engine.model.names import (
    APPEAL,
    CONSERVATION,
    MONEY,
    REPUTATION,
    X_TOKENS,
)
from arknova.engine.model.zoo_map import EdgeSpace, ZooMap
from arknova.engine.rules.actions.extra import Determination
from arknova.engine.rules.effects.action_cards import Clever, Multiplier
from arknova.engine.rules.effects.building import FreeBuilding
from arknova.engine.rules.effects.drawing import (
    SearchSponsor,
    TakeCard,
)
from arknova.engine.rules.effects.gains import (
    Earn,
    Gain,
)
from arknova.engine.rules.effects.hand import Pouch
from arknova.engine.rules.effects.map_counts import (
    CoveredBesideFeature,
    KiosksIfMapActive,
)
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

BEGINNER_MAPS: Final = [
    ZooMap(
        "A", "Map A", "Plan A", set="",
        rock="b1 b2 b7 c2 d1 f3 g5", water="c1 c6 d7 e1 f5 g4 h1 i1 i2", needs_build_2="h7 i6",
        bonuses={
            "a1": Gain(REPUTATION, 2), "a2": Gain(X_TOKENS, 1), "c3": TakeCard(1),
            "c5": Gain(MONEY, 5), "d2": Gain(MONEY, 5), "e4": Gain(X_TOKENS, 1),
            "f1": Gain(X_TOKENS, 1), "f4": TakeCard(1), "f6": TakeCard(1), "h2": HireWorker(),
            "h6": Gain(REPUTATION, 2), "i3": Gain(MONEY, 10),
        },
        left_edge=left_edge(EdgeSpace(Gain(CONSERVATION, 1), income=True), Gain(REPUTATION, 2)),
        partner_zoo_bonuses=(None, Upgrade(), HireWorker(), Gain(CONSERVATION, 2)),
        university_bonuses=(None, Upgrade(), Gain(CONSERVATION, 2)),
        worker_bonuses=(None, None, Gain(CONSERVATION, 2)),
        buildings=((ENCLOSURE_3, "a5 a6 b6"), (KIOSK, "a4")),
    ),
    ZooMap(
        "0", "Map 0", "Plan 0", set="",
        rock="a6 b7 c1 d2 f5 f7 g2 g5 g6", water="a1 a2 b1 b6 c4 d1 f3 h7 i5 i6",
        needs_build_2="g3 h3",
        bonuses={
            "a5": Gain(REPUTATION, 2), "b2": TakeCard(1), "c3": TakeCard(1),
            "d5": Gain(X_TOKENS, 1), "d7": TakeCard(1), "e1": Gain(X_TOKENS, 1),
            "e3": Gain(MONEY, 10), "f4": Clever(), "f6": Gain(X_TOKENS, 1), "h2": Gain(MONEY, 5),
            "h6": Gain(REPUTATION, 2), "i4": Gain(MONEY, 5),
        },
        left_edge=left_edge(EdgeSpace(Gain(CONSERVATION, 1), income=True), HireWorker()),
        partner_zoo_bonuses=(None, Upgrade(), HireWorker(), Gain(CONSERVATION, 2)),
        university_bonuses=(None, Upgrade(), Gain(CONSERVATION, 2)),
        worker_bonuses=(None, None, Gain(CONSERVATION, 2)),
    ),
]  # fmt: skip

ADVANCED_MAPS: Final = [
    ZooMap(
        "1", "Observation Tower", "Aussichtsplattform",
        rock="a3 a4 a5 b1 b4 c1 d1 d6 d7", water="e3 f4 f7 g4 h4 i3 i4", needs_build_2="d3 e4 f5",
        bonuses={
            "a1": Gain(X_TOKENS, 1), "a6": Gain(MONEY, 5), "d4": TakeCard(1), "e1": Clever(),
            "e6": Gain(REPUTATION, 1), "g3": Gain(MONEY, 5), "h2": TakeCard(1),
            "h5": Gain(X_TOKENS, 1), "h7": Gain(X_TOKENS, 1),
        },
        left_edge=left_edge(EdgeSpace(SponsorForMoney(), income=True), HireWorker()),
        partner_zoo_bonuses=(None, Upgrade(), HireWorker(), Gain(CONSERVATION, 2)),
        university_bonuses=(None, Upgrade(), Gain(CONSERVATION, 1)),
        worker_bonuses=(None, None, None),
        feature="b4", ability=(WhenHousingAtFeature(Gain(APPEAL, 2)),),
    ),
    ZooMap(
        "2", "Outdoor Areas", "Freilaufflächen",
        rock="a1 a2 a5 a6 b3 b6 e1 f1 i3", water="d5 e5 e6 f5 f6 g1 h1",
        needs_build_2="b1 c1 d4 f4",
        bonuses={
            "a3": Gain(REPUTATION, 1), "b2": PartnerZoo(), "b7": SponsorForMoney(),
            "e4": Gain(X_TOKENS, 1), "f2": TakeCard(1), "h2": TakeCard(1), "h4": Gain(X_TOKENS, 1),
            "i6": Clever(),
        },
        left_edge=left_edge(EdgeSpace(Gain(CONSERVATION, 1)), HireWorker()),
        partner_zoo_bonuses=(None, Upgrade(), HireWorker(), None),
        university_bonuses=(None, Upgrade(), Gain(CONSERVATION, 2)),
        worker_bonuses=(None, None, Gain(CONSERVATION, 1)),
        feature="f5", ability=(LargerAtFeature(),),
    ),
    ZooMap(
        "3", "Silver Lake", "Silbersee",
        rock="d7 e6 f1 g2 h1 i3 i4", water="a6 b4 c2 c3 c4 f6 f7 g1 g5",
        needs_build_2="a1 b1 b2 b3 c1",
        bonuses={
            "a2": Gain(REPUTATION, 1), "a3": Gain(MONEY, 2), "a4": Gain(MONEY, 2),
            "b2": Gain(MONEY, 2), "b3": Gain(MONEY, 2), "b5": Gain(MONEY, 2), "b7": TakeCard(1),
            "c1": Gain(MONEY, 2), "c5": Gain(MONEY, 2), "d2": Gain(MONEY, 2), "d3": Gain(MONEY, 2),
            "d4": Gain(MONEY, 2), "d5": Gain(MONEY, 2), "e5": Gain(REPUTATION, 1), "f2": Clever(),
            "f4": TakeCard(1), "g6": Gain(X_TOKENS, 1), "h2": SponsorForMoney(),
            "i5": Gain(X_TOKENS, 1),
        },
        left_edge=left_edge(EdgeSpace(Determination()), HireWorker()),
        partner_zoo_bonuses=(None, Upgrade(), HireWorker(), Gain(CONSERVATION, 1)),
        university_bonuses=(None, Upgrade(), Gain(CONSERVATION, 2)),
        worker_bonuses=(None, None, None),
    ),
    ZooMap(
        "4", "Commercial Harbor", "Handelshafen",
        rock="d5 d6 f7 g3 g4 h2 h6", water="a5 b3 b7 c2 c3 d3 f1 i1 i2",
        needs_build_2="g2 i3 i4 i5",
        bonuses={
            "a3": Gain(REPUTATION, 1), "b2": Gain(X_TOKENS, 1), "c5": Clever(),
            "d2": Gain(X_TOKENS, 1), "d4": TakeCard(1), "f3": Gain(X_TOKENS, 1), "g1": TakeCard(1),
            "h3": Multiplier(), "i6": Gain(MONEY, 5),
        },
        left_edge=left_edge(EdgeSpace(University()), HireWorker()),
        partner_zoo_bonuses=(None, Upgrade(), HireWorker(), Gain(CONSERVATION, 1)),
        university_bonuses=(None, Upgrade(), Gain(CONSERVATION, 1)),
        worker_bonuses=(None, None, Gain(CONSERVATION, 1)),
        feature="a6", ability=(Harbor(),),
    ),
    ZooMap(
        "5", "Park Restaurant", "Parkrestaurant",
        rock="b5 c2 c3 e3 g1 g5 h3", water="a3 b3 c5 e2 f5 f6 h4 i4", needs_build_2="b2 b6 f7",
        bonuses={
            "b1": Gain(X_TOKENS, 1), "b4": Gain(X_TOKENS, 1), "c4": SponsorForMoney(),
            "e1": Clever(), "e5": TakeCard(1), "g2": TakeCard(1), "g4": TakeCard(1),
            "g6": Gain(MONEY, 5), "i2": Gain(REPUTATION, 1),
        },
        left_edge=left_edge(EdgeSpace(FreeBuilding((REPTILE_HOUSE, AVIARY))), HireWorker()),
        partner_zoo_bonuses=(None, Upgrade(), HireWorker(), Gain(CONSERVATION, 2)),
        university_bonuses=(None, Upgrade(), None),
        worker_bonuses=(None, None, Gain(CONSERVATION, 1)),
        feature="e3", income=(Earn(MONEY, CoveredBesideFeature()),),
    ),
    ZooMap(
        "6", "Research Institute", "Forschungsinstitut",
        rock="c4 c5 d4 d5 e1 f1 h6", water="a1 a2 f6 f7 h3 h4 i1 i2 i6",
        needs_build_2="e2 f3 g1 h1",
        bonuses={
            "b2": Gain(X_TOKENS, 1), "b5": Clever(), "c3": Gain(MONEY, 5), "d1": Gain(X_TOKENS, 1),
            "d6": TakeCard(1), "f2": TakeCard(1), "g6": Gain(REPUTATION, 1), "h2": University(),
            "i4": Gain(MONEY, 5),
        },
        left_edge=left_edge(EdgeSpace(Clever(2), income=True), HireWorker()),
        partner_zoo_bonuses=(None, Upgrade(), HireWorker(), Gain(CONSERVATION, 1)),
        university_bonuses=(None, Upgrade(), None),
        worker_bonuses=(None, None, Gain(CONSERVATION, 2)),
        feature="a6", ability=(IgnoreCondition(),),
    ),
    ZooMap(
        "7", "Ice Cream Parlors", "Eisdielen",
        rock="a1 a2 b5 c5 d3 e1 e2 e5 f5", water="h1 h3 h6 i1 i2 i3 i6", needs_build_2="d5 d6 d7",
        bonuses={
            "a3": Gain(REPUTATION, 1), "b2": FreeBuilding((KIOSK,)), "b6": Gain(REPUTATION, 1),
            "d2": TakeCard(1), "d4": SponsorForMoney(), "e4": TakeCard(1), "e6": TakeCard(1),
            "f3": FreeBuilding((KIOSK,)), "f6": FreeBuilding((KIOSK,)), "h2": Gain(X_TOKENS, 1),
            "h4": Clever(), "h7": Gain(MONEY, 5), "i5": Gain(X_TOKENS, 1),
        },
        left_edge=left_edge(EdgeSpace(Pouch(2), income=True), HireWorker()),
        partner_zoo_bonuses=(None, Upgrade(), HireWorker(), None),
        university_bonuses=(None, Upgrade(), Gain(CONSERVATION, 1)),
        worker_bonuses=(None, None, Gain(CONSERVATION, 2)),
        feature="b2 f3 f6", income=(Earn(MONEY, KiosksIfMapActive()),),
    ),
    ZooMap(
        "8", "Hollywood Hills", "Hollywood Hills",
        rock="a5 a6 b7 c6 d7 e5 f7 g6 h6", water="b1 b3 c3 e2 f2 f3 g2", needs_build_2="c4 d4 d6",
        bonuses={
            "a4": Clever(), "b2": Gain(X_TOKENS, 1), "d1": Gain(X_TOKENS, 1),
            "e3": Gain(X_TOKENS, 1), "g1": Gain(MONEY, 5), "h3": TakeCard(1),
            "i5": Gain(REPUTATION, 1),
        },
        left_edge=left_edge(EdgeSpace(PartnerZoo()), HireWorker()),
        partner_zoo_bonuses=(None, Upgrade(), HireWorker(), Gain(CONSERVATION, 1)),
        university_bonuses=(None, Upgrade(), Gain(CONSERVATION, 1)),
        worker_bonuses=(None, None, Gain(CONSERVATION, 1)),
        feature="b6 e6 g5", always=(WhenCoveringFeature(SearchSponsor()),),
        ability=(LowerSponsorLevels(),),
    ),
]  # fmt: skip
