"""A whole pack in one file outside the package: an animal, a sponsor, a map and an action card."""

from arknova.engine import editions
from arknova.engine.model.action_cards import ActionCard
from arknova.engine.model.cards import Animal, Sponsor
from arknova.engine.model.edition import Pack
from arknova.engine.model.names import APPEAL, CARDS, EUROPE, HERBIVORE, MONEY, X_TOKENS
from arknova.engine.model.zoo_map import EdgeSpace, ZooMap
from arknova.engine.rules.actions.cards import CardsSide
from arknova.engine.rules.effects.action_cards import Clever
from arknova.engine.rules.effects.drawing import Sprint
from arknova.engine.rules.effects.gains import Gain
from arknova.engine.rules.effects.ongoing import WhenYouPlay
from arknova.engine.rules.effects.rewards import Upgrade
from arknova.engine.rules.free_moves import Harbor

UNICORN = Animal(
    901, "Unicorn", "Einhorn", "Equus monoceros",
    cost=5, size=2, icons=(HERBIVORE, EUROPE), appeal=9, abilities=(Sprint(1),),
)  # fmt: skip
STORYTELLER = Sponsor(
    902, "Storyteller", "Märchenerzählerin",
    level=3, icons=(EUROPE,), ongoing=(WhenYouPlay(EUROPE, Gain(APPEAL, 3)),),
)  # fmt: skip
MEADOW = ZooMap(
    "meadow", "Meadow", "Wiese", set="toy",
    rock="e3 e4", water="i1 i2", needs_build_2="h5", bonuses={"c3": Gain(X_TOKENS, 2)},
    left_edge=tuple(EdgeSpace(Gain(MONEY, 4 + space), income=space < 3) for space in range(7)),
    partner_zoo_bonuses=(None, Upgrade(), None, None),
    university_bonuses=(None, Upgrade(), None),
    worker_bonuses=(None, None, None),
    feature="a1", ability=(Harbor(),),
)  # fmt: skip
PLENTY = ActionCard(
    CARDS, 9, "Plenty", "Fülle",
    CardsSide(False, draw=(2,) * 5, discard=(0,) * 5, snap=(0,) * 5, after=(Clever(),)),
    CardsSide(True, draw=(4,) * 5, discard=(0,) * 5, snap=(1,) * 5),
)  # fmt: skip

editions.register(Pack("toy", cards=[UNICORN, STORYTELLER], maps=[MEADOW], action_cards=[PLENTY]))

POSITION = {
    "packs": ["toy"],
    "players": [
        {
            "map": "meadow",
            "variants": {"cards": 9},
            "hand": [901, 902],
            "actions": ["build", "association", "cards", "animals", "sponsors"],
            "buildings": [{"type": "enclosure-2", "cells": ["a1", "a2"]}],
        },
        {},
    ],
}
