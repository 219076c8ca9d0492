"""The twenty alternative action cards. They are printed with a number; the names are ours."""

from typing import Final

from arknova.engine.model.action_cards import ActionCard
from arknova.engine.model.buildings import KIOSK, PAVILION
from arknova.engine.model.names import (
    ANIMALS,
    ASSOCIATION,
    BUILD,
    CARDS,
    MONEY,
    PARTNER_ZOO_TASK,
    REPUTATION,
    SPONSORS,
    UNIVERSITY_TASK,
    X_TOKENS,
)
from arknova.engine.rules.actions.animals import AnimalsSide
from arknova.engine.rules.actions.association import AssociationSide
from arknova.engine.rules.actions.build import BuildSide
from arknova.engine.rules.actions.cards import CardsSide
from arknova.engine.rules.actions.extra import Determination
from arknova.engine.rules.actions.sponsors import SponsorsSide
from arknova.engine.rules.effects.action_cards import Clever, PaidClever
from arknova.engine.rules.effects.choices import BuyAppeal
from arknova.engine.rules.effects.display import Mark
from arknova.engine.rules.effects.drawing import TakeCard
from arknova.engine.rules.effects.gains import Gain
from arknova.engine.rules.effects.hand import Digging
from arknova.engine.rules.effects.searching import HuntWithoutAnimal

ANIMALS_ON_1: Final[tuple[int, ...]] = (0, 1, 1, 1, 2)
ANIMALS_ON_2: Final[tuple[int, ...]] = (1, 1, 2, 2, 2)

ALTERNATIVE_CARDS: Final = [
    ActionCard(
        ANIMALS, 1, "Ignore a condition", "Voraussetzung ignorieren",
        AnimalsSide(False, most=ANIMALS_ON_1, ignored_alone=1),
        AnimalsSide(True, most=ANIMALS_ON_2, ignored_alone=1),
    ),
    ActionCard(
        ANIMALS, 2, "Hunter", "Jäger",
        AnimalsSide(False, most=ANIMALS_ON_1, after=(HuntWithoutAnimal(4),)),
        AnimalsSide(True, most=ANIMALS_ON_2, after=(HuntWithoutAnimal(6),)),
    ),
    ActionCard(
        ANIMALS, 3, "Discount", "Rabatt",
        AnimalsSide(False, most=ANIMALS_ON_1, first_discount=2),
        AnimalsSide(True, most=ANIMALS_ON_2, for_each=BuyAppeal(2)),
    ),
    ActionCard(
        ANIMALS, 4, "Mark", "Markieren",
        AnimalsSide(False, most=ANIMALS_ON_1, after=(Mark(),)),
        AnimalsSide(True, most=ANIMALS_ON_2, after=(Mark(),), for_own_mark=Gain(REPUTATION, 1)),
    ),
    ActionCard(
        ASSOCIATION, 1, "From the supply", "Aus dem Vorrat",
        AssociationSide(False, from_supply=(PARTNER_ZOO_TASK,)),
        AssociationSide(True, from_supply=(PARTNER_ZOO_TASK, UNIVERSITY_TASK)),
    ),
    ActionCard(
        ASSOCIATION, 2, "More workers", "Mehr Verbandsarbeiter",
        AssociationSide(False, hires=True),
        AssociationSide(True, lowering=2),
    ),
    ActionCard(
        ASSOCIATION, 3, "X-tokens", "X-Marker",
        AssociationSide(False, for_surplus=Gain(X_TOKENS, 1)),
        AssociationSide(True, x_token_discount=1),
    ),
    ActionCard(
        ASSOCIATION, 4, "Another action", "Andere Aktion",
        AssociationSide(False, instead_of_task=Determination()),
        AssociationSide(True, instead_of_donation=TakeCard(1)),
    ),
    ActionCard(
        BUILD, 1, "Extra pavilion", "Zusätzlicher Pavillon",
        BuildSide(False, extra=PAVILION, extra_price=3),
        BuildSide(True, extra=PAVILION, extra_price=2),
    ),
    ActionCard(
        BUILD, 2, "Extra kiosk", "Zusätzlicher Kiosk",
        BuildSide(False, extra=KIOSK, extra_price=3),
        BuildSide(True, extra=KIOSK, extra_price=2),
    ),
    ActionCard(
        BUILD, 3, "One cell more", "Ein Feld mehr",
        BuildSide(False, more_cells=1),
        BuildSide(True, more_cells=1, same_enclosures=True),
    ),
    ActionCard(
        BUILD, 4, "Rock and water", "Felsen und Wasser",
        BuildSide(False, terrain=True, terrain_price=2),
        BuildSide(True, terrain=True, for_terrain=Gain(MONEY, 2)),
    ),
    ActionCard(
        CARDS, 1, "Keep all", "Alle behalten",
        CardsSide(False, draw=(1, 1, 2, 2, 3), discard=(0, 0, 0, 0, 0), snap=(0, 0, 0, 0, 1)),
        CardsSide(True, draw=(1, 2, 2, 3, 4), discard=(0, 0, 0, 0, 0), snap=(0, 0, 1, 1, 1)),
    ),
    ActionCard(
        CARDS, 2, "Digging", "Wühlen",
        CardsSide(
            False, draw=(1, 1, 2, 2, 3), discard=(1, 0, 1, 0, 1), snap=(0, 0, 0, 0, 1),
            before=Digging(1),
        ),
        CardsSide(
            True, draw=(1, 2, 2, 3, 4), discard=(0, 1, 0, 1, 1), snap=(0, 0, 1, 1, 1),
            before=Digging(2),
        ),
    ),
    ActionCard(
        CARDS, 3, "Snapping", "Schnappen",
        CardsSide(False, draw=(1, 1, 2, 2, 3), discard=(1, 0, 1, 0, 1), snap=(0, 0, 1, 1, 1)),
        CardsSide(True, draw=(1, 2, 2, 3, 4), discard=(0, 1, 0, 1, 1), snap=(0, 1, 1, 1, 2)),
    ),
    ActionCard(
        CARDS, 4, "Clever", "Ausgefuchst",
        CardsSide(
            False, draw=(1, 1, 2, 2, 3), discard=(1, 0, 1, 0, 1), snap=(0, 0, 0, 0, 1),
            after=(PaidClever(2),),
        ),
        CardsSide(
            True, draw=(1, 2, 2, 3, 4), discard=(0, 1, 0, 1, 1), snap=(0, 0, 1, 1, 1),
            after=(Clever(),),
        ),
    ),
    ActionCard(
        SPONSORS, 1, "Trade", "Tauschen",
        SponsorsSide(False, trades=True),
        SponsorsSide(True, trades=True, trades_for_reputation=True),
    ),
    ActionCard(
        SPONSORS, 2, "More money", "Mehr Geld",
        SponsorsSide(False, more_money=3),
        SponsorsSide(True, more_money=5),
    ),
    ActionCard(
        SPONSORS, 3, "Sell a card", "Karte verkaufen",
        SponsorsSide(False, sells_for=4),
        SponsorsSide(True, sells_for=4, sells_any=True, lowering=2),
    ),
    ActionCard(
        SPONSORS, 4, "Exchange a card", "Karte eintauschen",
        SponsorsSide(False, exchanges=True),
        SponsorsSide(True, plays_for_money=True),
    ),
]  # fmt: skip
