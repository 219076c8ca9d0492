"""The birds."""

from typing import Final

from arknova.engine.model.buildings import (
    AVIARY,
)
from arknova.engine.model.cards import Animal
from arknova.engine.model.names import (
    AFRICA,
    AMERICAS,
    ANIMALS,
    ASIA,
    AUSTRALIA,
    BIRD,
    BUILD,
    EUROPE,
    SCIENCE,
)
from arknova.engine.rules.actions.extra import Determination, ExtraAction
from arknova.engine.rules.conditions import (
    HasIcons,
    HasPartnerZoo,
    HasUpgrade,
)
from arknova.engine.rules.effects.action_cards import Boost, MultiplierOn
from arknova.engine.rules.effects.building import Peacocking, Posturing
from arknova.engine.rules.effects.drawing import (
    Perception,
    Scavenging,
    Sprint,
)
from arknova.engine.rules.effects.gains import (
    IconicAnimal,
)

BIRDS: Final = [
    Animal(
        494, "African Ostrich", "Afrikanischer Strauß", "Struthio camelus",
        cost=20, size=5, special=AVIARY, spaces=4, icons=(BIRD, AFRICA),
        appeal=8, abilities=(Sprint(2),),
    ),
    Animal(
        495, "Secretary Bird", "Sekretär", "Sagittarius serpentarius",
        cost=14, size=4, special=AVIARY, spaces=1, icons=(BIRD, AFRICA),
        appeal=4, conservation=1,
    ),
    Animal(
        496, "Marabou", "Marabu", "Leptoptilos crumenifer",
        cost=10, size=3, special=AVIARY, spaces=1, icons=(BIRD, AFRICA),
        appeal=4, abilities=(Scavenging(2),),
    ),
    Animal(
        497, "Lesser Flamingo", "Zwergflamingo", "Phoeniconaias minor",
        cost=15, size=2, water=1, icons=(BIRD, AFRICA),
        appeal=6, abilities=(Posturing(1),),
    ),
    Animal(
        498, "Shoebill", "Schuhschnabel", "Balaeniceps rex",
        cost=9, size=1, special=AVIARY, spaces=1, icons=(BIRD, AFRICA),
        conditions=(HasIcons(SCIENCE, 2),),
        appeal=3, conservation=1,
    ),
    Animal(
        499, "Cinereous Vulture", "Mönchsgeier", "Aegypius monachus",
        cost=16, size=5, special=AVIARY, spaces=1, icons=(BIRD, ASIA),
        appeal=6, abilities=(Scavenging(3),),
    ),
    Animal(
        500, "Long-billed Vulture", "Indiengeier", "Gyps indicus",
        cost=20, size=4, special=AVIARY, spaces=1, rock=1, icons=(BIRD, ASIA),
        conditions=(HasIcons(SCIENCE),),
        appeal=5, conservation=1, reputation=1, abilities=(Scavenging(3),),
    ),
    Animal(
        501, "Indian Peafowl", "Blauer Pfau", "Pavo cristatus",
        cost=18, size=3, icons=(BIRD, ASIA), conditions=(HasIcons(ASIA),),
        appeal=7, abilities=(Posturing(2),),
    ),
    Animal(
        502, "Great Hornbill", "Doppelhornvogel", "Buceros bicornis",
        cost=13, size=2, icons=(BIRD, ASIA),
        appeal=6, abilities=(Boost(BUILD),),
    ),
    Animal(
        503, "Snowy Owl", "Schneeeule", "Bubo scandiacus",
        cost=11, size=1, icons=(BIRD, ASIA), conditions=(HasIcons(BIRD, 2),),
        appeal=4, reputation=1, abilities=(Perception(4),),
    ),
    Animal(
        504, "Andean Condor", "Andenkondor", "Vultur gryphus",
        cost=17, size=5, special=AVIARY, spaces=1, rock=1, icons=(BIRD, AMERICAS),
        conditions=(HasIcons(BIRD),),
        appeal=7, reputation=1, abilities=(Scavenging(4),),
    ),
    Animal(
        505, "Bald Eagle", "Weißkopfseeadler", "Haliaeetus leucocephalus",
        cost=23, size=4, special=AVIARY, spaces=1, water=1, icons=(BIRD, AMERICAS),
        conditions=(HasUpgrade(ANIMALS),),
        appeal=8, abilities=(Determination(),),
    ),
    Animal(
        506, "King Vulture", "Königsgeier", "Sarcoramphus papa",
        cost=12, size=3, special=AVIARY, spaces=1, icons=(BIRD, AMERICAS),
        conditions=(HasIcons(BIRD, 3),),
        appeal=9, abilities=(Scavenging(5),),
    ),
    Animal(
        507, "Greater Rhea", "Nandu", "Rhea americana",
        cost=12, size=2, icons=(BIRD, AMERICAS),
        appeal=5, abilities=(Sprint(1),),
    ),
    Animal(
        508, "Scarlet Macaw", "Scharlachara", "Ara macao",
        cost=16, size=1, icons=(BIRD, AMERICAS), conditions=(HasPartnerZoo(AMERICAS),),
        appeal=4, abilities=(Posturing(3),),
    ),
    Animal(
        509, "Golden Eagle", "Steinadler", "Aquila chrysaetos",
        cost=20, size=5, special=AVIARY, spaces=1, rock=1, icons=(BIRD, EUROPE),
        conditions=(HasUpgrade(ANIMALS),),
        appeal=7, abilities=(Determination(),),
    ),
    Animal(
        510, "White Stork", "Weißstorch", "Ciconia ciconia",
        cost=9, size=4, special=AVIARY, spaces=1, icons=(BIRD, EUROPE),
        conditions=(HasIcons(EUROPE),),
        appeal=4, abilities=(MultiplierOn(BUILD),),
    ),
    Animal(
        511, "Greater Flamingo", "Rosaflamingo", "Phoenicopterus roseus",
        cost=16, size=3, water=1, icons=(BIRD, EUROPE),
        appeal=7, abilities=(Posturing(1),),
    ),
    Animal(
        512, "Eurasian Eagle-owl", "Uhu", "Bubo bubo",
        cost=10, size=2, icons=(BIRD, EUROPE), conditions=(HasPartnerZoo(EUROPE),),
        appeal=4, abilities=(Perception(4),),
    ),
    Animal(
        513, "Barn Owl", "Schleiereule", "Tyto alba",
        cost=12, size=1, icons=(BIRD, EUROPE),
        appeal=3, abilities=(Perception(4),),
    ),
    Animal(
        514, "Emu", "Großer Emu", "Dromaius novaehollandiae",
        cost=22, size=5, icons=(BIRD, AUSTRALIA), conditions=(HasIcons(AUSTRALIA, 2),),
        appeal=7, abilities=(Peacocking(),),
    ),
    Animal(
        515, "Australian Pelican", "Brillenpelikan", "Pelecanus conspicillatus",
        cost=13, size=4, water=2, icons=(BIRD, AUSTRALIA),
        appeal=5, abilities=(ExtraAction(BUILD),),
    ),
    Animal(
        516, "Northern Cassowary", "Einlappenkasuar", "Casuarius unappendiculatus",
        cost=12, size=3, icons=(BIRD, AUSTRALIA), conditions=(HasPartnerZoo(AUSTRALIA),),
        appeal=6, abilities=(MultiplierOn(BUILD),),
    ),
    Animal(
        517, "Laughing Kookaburra", "Jägerliest", "Dacelo novaeguineae",
        cost=9, size=2, icons=(BIRD, AUSTRALIA), conditions=(HasIcons(AUSTRALIA),),
        abilities=(IconicAnimal(AUSTRALIA),),
    ),
    Animal(
        518, "Lesser Bird-of-paradise", "Kleiner Paradiesvogel", "Paradisaea minor",
        cost=15, size=1, icons=(BIRD, AUSTRALIA),
        appeal=5, abilities=(Posturing(1),),
    ),
]  # fmt: skip
