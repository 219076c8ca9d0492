"""The reptiles."""

from typing import Final

from arknova.engine.model.buildings import (
    REPTILE_HOUSE,
)
from arknova.engine.model.cards import Animal
from arknova.engine.model.names import (
    AFRICA,
    AMERICAS,
    ANIMALS,
    ASIA,
    AUSTRALIA,
    EUROPE,
    REPTILE,
    SCIENCE,
)
from arknova.engine.rules.actions.extra import Determination, Hypnosis
from arknova.engine.rules.conditions import (
    HasIcons,
    HasPartnerZoo,
    HasUpgrade,
)
from arknova.engine.rules.effects.action_cards import Clever
from arknova.engine.rules.effects.drawing import (
    Scavenging,
    Snapping,
    Sprint,
)
from arknova.engine.rules.effects.gains import (
    IconicAnimal,
    Inventive,
)
from arknova.engine.rules.effects.hand import SunBathing
from arknova.engine.rules.effects.interactive import Constriction, Venom

REPTILES: Final = [
    Animal(
        469, "Nile Crocodile", "Nilkrokodil", "Crocodylus niloticus",
        cost=13, size=5, special=REPTILE_HOUSE, spaces=3, water=1, icons=(REPTILE, AFRICA),
        conditions=(HasIcons(REPTILE, 3),),
        appeal=9, abilities=(Snapping(2),),
    ),
    Animal(
        470, "Western Green Mamba", "Grüne Mamba", "Dendroaspis viridis",
        cost=13, size=2, special=REPTILE_HOUSE, spaces=1, icons=(REPTILE, AFRICA),
        conditions=(HasIcons(REPTILE), HasIcons(AFRICA)),
        appeal=6, abilities=(Venom(2),), solo=(Inventive(2),),
    ),
    Animal(
        471, "African Spurred Tortoise", "Spornschildkröte", "Centrochelys sulcata",
        cost=22, size=3, special=REPTILE_HOUSE, spaces=2, icons=(REPTILE, AFRICA),
        appeal=6, conservation=1, abilities=(SunBathing(3),),
    ),
    Animal(
        472, "Rock Monitor", "Weißkehlwaran", "Varanus albigularis",
        cost=12, size=2, special=REPTILE_HOUSE, spaces=1, rock=1, icons=(REPTILE, AFRICA),
        appeal=5, abilities=(SunBathing(3),),
    ),
    Animal(
        473, "Common Agama", "Siedleragame", "Agama agama",
        cost=9, size=1, special=REPTILE_HOUSE, spaces=0, icons=(REPTILE, AFRICA),
        appeal=3, abilities=(SunBathing(2),),
    ),
    Animal(
        474, "Indian Rock Python", "Heller Tigerpython", "Python molurus",
        cost=14, size=2, special=REPTILE_HOUSE, spaces=1, icons=(REPTILE, ASIA),
        conditions=(HasIcons(REPTILE, 2),),
        appeal=7, abilities=(Constriction(),), solo=(Clever(),),
    ),
    Animal(
        475, "Indian Cobra", "Südasiatische Kobra", "Naja naja",
        cost=13, size=2, special=REPTILE_HOUSE, spaces=1, icons=(REPTILE, ASIA),
        conditions=(HasIcons(SCIENCE, 2), HasUpgrade(ANIMALS)),
        appeal=6, abilities=(Hypnosis(3),), solo=(Determination(),),
    ),
    Animal(
        476, "Komodo Dragon", "Komodowaran", "Varanus komodoensis",
        cost=14, size=3, special=REPTILE_HOUSE, spaces=2, icons=(REPTILE, ASIA),
        conditions=(HasIcons(ASIA, 2),),
        appeal=2, abilities=(IconicAnimal(ASIA),),
    ),
    Animal(
        477, "Veiled Chameleon", "Jemenchamäleon", "Chamaeleo calyptratus",
        cost=14, size=1, special=REPTILE_HOUSE, spaces=0, icons=(REPTILE, ASIA),
        appeal=4, abilities=(Snapping(1),),
    ),
    Animal(
        478, "Chinese Water Dragon", "Grüne Wasseragame", "Physignathus cocincinus",
        cost=8, size=1, special=REPTILE_HOUSE, spaces=0, water=1, icons=(REPTILE, ASIA),
        appeal=3, abilities=(SunBathing(2),),
    ),
    Animal(
        479, "American Alligator", "Mississippi-Alligator", "Alligator mississippiensis",
        cost=18, size=4, special=REPTILE_HOUSE, spaces=2, water=1, icons=(REPTILE, AMERICAS),
        appeal=7, abilities=(Snapping(1),),
    ),
    Animal(
        480, "Broad-snouted Caiman", "Breitschnauzenkaiman", "Caiman latirostris",
        cost=16, size=4, special=REPTILE_HOUSE, spaces=2, water=1, icons=(REPTILE, AMERICAS),
        appeal=6, abilities=(Snapping(1),),
    ),
    Animal(
        481, "Galapagos Giant Tortoise", "Galapagos-Riesenschildkröte", "Chelonoidis nigra",
        cost=30, size=3, special=REPTILE_HOUSE, spaces=2, icons=(REPTILE, AMERICAS),
        conditions=(HasIcons(AMERICAS, 2), HasUpgrade(ANIMALS)),
        appeal=8, conservation=2, reputation=1, abilities=(SunBathing(4),),
    ),
    Animal(
        482, "Anaconda", "Große Anakonda", "Eunectes murinus",
        cost=13, size=2, special=REPTILE_HOUSE, spaces=1, water=1, icons=(REPTILE, AMERICAS),
        conditions=(HasPartnerZoo(AMERICAS),),
        appeal=6, abilities=(Constriction(),), solo=(Clever(),),
    ),
    Animal(
        483, "Boa Constrictor", "Abgottschlange", "Boa constrictor",
        cost=16, size=2, special=REPTILE_HOUSE, spaces=1, icons=(REPTILE, AMERICAS),
        conditions=(HasIcons(SCIENCE, 2),),
        appeal=7, abilities=(Constriction(),), solo=(Clever(),),
    ),
    Animal(
        484, "European Pond Turtle", "Europäische Sumpfschildkröte", "Emys orbicularis",
        cost=9, size=1, special=REPTILE_HOUSE, spaces=1, water=1, icons=(REPTILE, EUROPE),
        appeal=4,
    ),
    Animal(
        485, "Common European Adder", "Kreuzotter", "Vipera berus",
        cost=10, size=1, special=REPTILE_HOUSE, spaces=0, icons=(REPTILE, EUROPE),
        conditions=(HasPartnerZoo(EUROPE),),
        appeal=2, abilities=(Hypnosis(3),), solo=(Determination(),),
    ),
    Animal(
        486, "Common Wall Lizard", "Mauereidechse", "Podarcis muralis",
        cost=4, size=1, special=REPTILE_HOUSE, spaces=0, rock=1, icons=(REPTILE, EUROPE),
        appeal=2,
    ),
    Animal(
        487, "European Grass Snake", "Ringelnatter", "Natrix natrix",
        cost=8, size=1, special=REPTILE_HOUSE, spaces=0, water=1, icons=(REPTILE, EUROPE),
        appeal=3, abilities=(Clever(),),
    ),
    Animal(
        488, "Slow Worm", "Blindschleiche", "Anguis fragilis",
        cost=4, size=1, special=REPTILE_HOUSE, spaces=0, water=1, icons=(REPTILE, EUROPE),
        appeal=2,
    ),
    Animal(
        489, "Saltwater Crocodile", "Salzwasserkrokodil", "Crocodylus porosus",
        cost=23, size=5, special=REPTILE_HOUSE, spaces=3, water=1,
        icons=(REPTILE, REPTILE, AUSTRALIA), conditions=(HasPartnerZoo(AUSTRALIA),),
        appeal=9, abilities=(Snapping(2),),
    ),
    Animal(
        490, "Gould's Monitor", "Goulds Waran", "Varanus gouldii",
        cost=15, size=3, special=REPTILE_HOUSE, spaces=2, icons=(REPTILE, AUSTRALIA),
        appeal=6, abilities=(Scavenging(2),),
    ),
    Animal(
        491, "Frilled Lizard", "Kragenechse", "Chlamydosaurus kingii",
        cost=12, size=2, special=REPTILE_HOUSE, spaces=1, rock=1, icons=(REPTILE, AUSTRALIA),
        appeal=5, abilities=(Sprint(1),),
    ),
    Animal(
        492, "Inland Taipan", "Inlandtaipan", "Oxyuranus microlepidotus",
        cost=10, size=2, special=REPTILE_HOUSE, spaces=1, rock=1, icons=(REPTILE, AUSTRALIA),
        conditions=(HasIcons(AUSTRALIA), HasIcons(SCIENCE)),
        appeal=5, abilities=(Venom(2),), solo=(Inventive(2),),
    ),
    Animal(
        493, "Thorny Devil", "Dornteufel", "Moloch horridus",
        cost=6, size=1, special=REPTILE_HOUSE, spaces=0, rock=1, icons=(REPTILE, AUSTRALIA),
        appeal=3,
    ),
]  # fmt: skip
