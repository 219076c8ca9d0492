"""The maps 9 to 14 and T1."""

from typing import Final

from arknova.engine.content.left_edge import left_edge
from arknova.engine.model.buildings import ENCLOSURE_2, KIOSK, PAVILION
from arknova.engine.model.names import APPEAL, CONSERVATION, MONEY, REPUTATION, X_TOKENS
from arknova.engine.model.zoo_map import EdgeSpace, ZooMap
from arknova.engine.rules.effects.action_cards import Clever
from arknova.engine.rules.effects.association_work import ExtraShift
from arknova.engine.rules.effects.building import FreeBuilding
from arknova.engine.rules.effects.choices import OneOf
from arknova.engine.rules.effects.counts import CardsStored, Each
from arknova.engine.rules.effects.display import AnimalMagnet, Mark, SharkAttack, Wave
from arknova.engine.rules.effects.drawing import Hunter, Scavenging, TakeCard
from arknova.engine.rules.effects.gains import Earn, Gain
from arknova.engine.rules.effects.map_abilities import (
    AreaIncome,
    AtStartAndWhenHiring,
    Conceal,
    ConcealedNumbers,
    ContinentMarker,
    Rescue,
    RescueStation,
    Store,
    WhenCompletingArea,
    WhenHousingInArea,
)
from arknova.engine.rules.effects.rebuilding import CutDown
from arknova.engine.rules.effects.rewards import HireWorker, Upgrade
from arknova.engine.rules.effects.searching import Adapt, FindPerson
from arknova.engine.rules.effects.sponsors import PersonSponsor, SponsorForMoney
from arknova.engine.rules.free_moves import Retrieve, Strengthen

MARKER_BONUS: Final = OneOf(
    (
        Gain(REPUTATION, 1),
        Gain(MONEY, 4),
        Clever(),
        Gain(APPEAL, 2),
        FreeBuilding((KIOSK, PAVILION)),
    )
)

PACK_MAPS: Final = [
    ZooMap(
        "9", "Geographical Zoo", "Geozoo", set="pack-1",
        rock="a5 a6 b1 b7 g1 h1 h7 i1", water="b2 c2 c4 e3 e5 g4 i5 i6", needs_build_2="e4 f4",
        bonuses={
            "a1": SponsorForMoney(), "b5": TakeCard(1), "c1": Gain(MONEY, 5), "d4": TakeCard(1),
            "e6": Clever(), "f3": TakeCard(1), "h2": Gain(X_TOKENS, 1), "h5": Gain(X_TOKENS, 1),
        },
        left_edge=left_edge(EdgeSpace(ContinentMarker(MARKER_BONUS)), HireWorker()),
        partner_zoo_bonuses=(None, Upgrade(), HireWorker(), Gain(CONSERVATION, 2)),
        university_bonuses=(None, Upgrade(), Gain(CONSERVATION, 1)),
        worker_bonuses=(None, None, None),
        areas={
            "africa": "b6 c5 c6 d5 d6 d7", "americas": "a2 a3 a4 b3 b4 c3",
            "asia": "g3 h3 h4 i2 i3 i4", "australia": "f5 f6 f7 g5 g6 h6",
            "europe": "d1 d2 e1 e2 f1 f2",
        },
        always=(WhenHousingInArea(MARKER_BONUS),),
    ),
    ZooMap(
        "10", "Rescue Station", "Auffangstation", set="pack-1",
        rock="b7 c6 d7 e4 f4 h3", water="a2 a3 b3 d1 e1 f5 h4 i4 i5", needs_build_2="c3 e5 f3",
        bonuses={
            "a1": Rescue(), "b4": Gain(X_TOKENS, 1), "b6": Gain(X_TOKENS, 1), "c2": TakeCard(1),
            "e6": Rescue(), "f2": Gain(X_TOKENS, 1), "g3": TakeCard(1), "h5": Gain(MONEY, 5),
            "i1": Rescue(), "i3": Gain(REPUTATION, 1), "i6": Clever(),
        },
        left_edge=left_edge(EdgeSpace(Gain(REPUTATION, 2)), HireWorker()),
        partner_zoo_bonuses=(None, Upgrade(), HireWorker(), Gain(CONSERVATION, 1)),
        university_bonuses=(None, Upgrade(), None),
        worker_bonuses=(None, None, Gain(CONSERVATION, 2)),
        always=(RescueStation(),),
    ),
    ZooMap(
        "11", "Caves", "Höhlen", set="pack-2",
        rock="a4 c1 c3 d1 e3 f2 f7 g2 i6", water="a1 a5 e6 f6 g4 h6 i5", needs_build_2="c2 e1 f3",
        bonuses={
            "a3": Gain(X_TOKENS, 1), "b2": TakeCard(1), "b6": Store(), "d2": Store(),
            "e2": ExtraShift(), "e5": TakeCard(1), "f1": Clever(), "g3": Gain(X_TOKENS, 1),
            "h2": Gain(MONEY, 5), "h5": Store(), "h7": Gain(REPUTATION, 1),
        },
        left_edge=left_edge(EdgeSpace(Upgrade()), HireWorker()),
        partner_zoo_bonuses=(None, None, HireWorker(), Gain(CONSERVATION, 1)),
        university_bonuses=(None, None, None),
        worker_bonuses=(None, Upgrade(), Gain(CONSERVATION, 1)),
        pair_bonuses=(Upgrade(), ExtraShift(), Gain(CONSERVATION, 1)),
        always=(Retrieve(),), income=(Earn(MONEY, Each(2, CardsStored())),),
    ),
    ZooMap(
        "12", "Artificial Intelligence", "Künstliche Intelligenz", set="pack-2",
        rock="a3 b7 d6 e4 f1 f3 f4 g6 h1", water="a4 a5 b4 d1 e3 f7 h4", needs_build_2="c3 f5 g1",
        bonuses={
            "a1": Gain(REPUTATION, 1), "b3": Clever(), "b5": Clever(), "c6": Gain(X_TOKENS, 1),
            "d4": TakeCard(1), "e1": Gain(MONEY, 5), "f6": Gain(X_TOKENS, 1), "g2": Mark(),
            "h6": Adapt(1), "i4": TakeCard(1),
        },
        left_edge=left_edge(EdgeSpace(AnimalMagnet()), HireWorker()),
        partner_zoo_bonuses=(None, None, HireWorker(), Gain(CONSERVATION, 2)),
        university_bonuses=(None, Conceal(), None),
        worker_bonuses=(None, Conceal(), Gain(CONSERVATION, 1)),
        pair_bonuses=(Upgrade(), Upgrade(), None),
        feature="a6 i1", always=(ConcealedNumbers(),),
    ),
    ZooMap(
        "13", "Drawing Board", "Reißbrett", set="pack-2",
        rock="a1 b2 c2 d3 f5 g5 h6 i6", water="a6 b6 c5 d5 f3 g2 h2 i1", needs_build_2="i2 i5",
        bonuses={
            "b3": Mark(), "b5": Mark(), "b7": Gain(X_TOKENS, 1), "d2": Gain(MONEY, 2),
            "d4": TakeCard(1), "e5": Gain(X_TOKENS, 1), "f2": Gain(MONEY, 2), "f4": Clever(),
            "h3": Gain(APPEAL, 1), "h5": Gain(APPEAL, 1), "h7": Gain(X_TOKENS, 1),
        },
        left_edge=left_edge(EdgeSpace(Adapt(3)), HireWorker(), second=CutDown()),
        partner_zoo_bonuses=(None, Upgrade(), HireWorker(), Gain(CONSERVATION, 1)),
        university_bonuses=(None, Upgrade(), Gain(CONSERVATION, 2)),
        worker_bonuses=(None, None, None),
        areas={
            "north": "b1 c1 d1 d2 e1 e2 f1 f2 g1 h1", "east": "f4 g3 g4 h3 h4 h5 i2 i3 i4 i5",
            "south": "b7 c6 d6 d7 e5 e6 f6 f7 g6 h7", "west": "a2 a3 a4 a5 b3 b4 b5 c3 c4 d4",
        },
        income=(
            AreaIncome("north", Gain(MONEY, 3)), AreaIncome("east", Gain(APPEAL, 2)),
            AreaIncome("south", Gain(REPUTATION, 1)), AreaIncome("west", Hunter(4)),
        ),
        always=(WhenCompletingArea(),), full_map_appeal=0, buildings=((ENCLOSURE_2, "e3 e4"),),
    ),
    ZooMap(
        "14", "Lagoon", "Lagune", set="pack-2",
        rock="a2 b5 d3 f3 g2 h1 i3", water="c5 d2 f6 g1 h7 i1 i2 i5 i6", needs_build_2="b3 f5 g6",
        bonuses={
            "a4": TakeCard(1), "b2": Gain(REPUTATION, 1), "b6": Gain(X_TOKENS, 1),
            "c4": Gain(X_TOKENS, 1), "d1": Clever(), "d5": Wave(), "f2": TakeCard(1),
            "f7": Gain(MONEY, 5), "g3": Wave(), "h2": SharkAttack(1), "h6": SharkAttack(1),
            "i4": Wave(),
        },
        left_edge=left_edge(EdgeSpace(PersonSponsor(), income=True), HireWorker()),
        partner_zoo_bonuses=(None, Upgrade(), HireWorker(), Gain(CONSERVATION, 1)),
        university_bonuses=(None, Upgrade(), Gain(CONSERVATION, 1)),
        worker_bonuses=(None, None, Gain(CONSERVATION, 1)),
        always=(AtStartAndWhenHiring(FindPerson()),),
    ),
    ZooMap(
        "T1", "Tournament 1", "Turnier 1", set="tournament",
        rock="a1 a5 a6 b1 c3 d4 e5 h6", water="b3 e2 f2 h4 h7 i2 i3 i6", needs_build_2="c4 f1 f3",
        bonuses={
            "b2": Gain(X_TOKENS, 1), "b4": TakeCard(1), "b6": Gain(MONEY, 5),
            "d1": Gain(X_TOKENS, 1), "d3": Scavenging(3), "e4": SponsorForMoney(), "e6": Mark(),
            "g3": TakeCard(1), "g5": Clever(), "h2": Gain(MONEY, 5), "i5": TakeCard(1),
        },
        left_edge=left_edge(EdgeSpace(Gain(REPUTATION, 3)), HireWorker(), first=TakeCard(1)),
        partner_zoo_bonuses=(None, None, HireWorker(), Gain(CONSERVATION, 1)),
        university_bonuses=(None, None, Gain(CONSERVATION, 1)),
        worker_bonuses=(Gain(REPUTATION, 1), Gain(REPUTATION, 1), Gain(CONSERVATION, 1)),
        pair_bonuses=(Upgrade(), Upgrade(), None),
        edge_space=0, ability=(Strengthen(),),
    ),
]  # fmt: skip
