"""The five standard action cards. A table has a value for each strength from 1 to 5."""

from __future__ import annotations

from typing import Final

from arknova.engine.model.action_cards import ActionCard
from arknova.engine.model.names import ANIMALS, ASSOCIATION, BUILD, CARDS, SPONSORS
from arknova.engine.rules.actions.animals import AnimalsSide
from arknova.engine.rules.actions.association import AssociationSide
from arknova.engine.rules.actions.build import BuildSide
from arknova.engine.rules.actions.cards import CardsSide
from arknova.engine.rules.actions.sponsors import SponsorsSide

ACTION_CARDS: Final = [
    ActionCard(
        ANIMALS, 0, "Animals", "Tiere",
        AnimalsSide(False, most=(0, 1, 1, 1, 2)),
        AnimalsSide(True, most=(1, 1, 2, 2, 2)),
    ),
    ActionCard(
        ASSOCIATION, 0, "Association", "Verband", AssociationSide(False), AssociationSide(True),
    ),
    ActionCard(BUILD, 0, "Build", "Bauen", BuildSide(False), BuildSide(True)),
    ActionCard(
        CARDS, 0, "Cards", "Karten",
        CardsSide(False, draw=(1, 1, 2, 2, 3), discard=(1, 0, 1, 0, 1), snap=(0, 0, 0, 0, 1)),
        CardsSide(True, draw=(1, 2, 2, 3, 4), discard=(0, 1, 0, 1, 1), snap=(0, 0, 1, 1, 1)),
    ),
    ActionCard(SPONSORS, 0, "Sponsors", "Sponsoren", SponsorsSide(False), SponsorsSide(True)),
]  # fmt: skip
