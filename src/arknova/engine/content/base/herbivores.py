"""The herbivores."""

from typing import Final

from arknova.engine.model.cards import Animal
from arknova.engine.model.names import (
    AFRICA,
    AMERICAS,
    ANIMALS,
    ASIA,
    AUSTRALIA,
    BEAR,
    EUROPE,
    HERBIVORE,
    SCIENCE,
    SPONSORS,
)
from arknova.engine.rules.actions.extra import ExtraAction
from arknova.engine.rules.conditions import (
    HasIcons,
    HasPartnerZoo,
    HasUpgrade,
)
from arknova.engine.rules.effects.action_cards import Boost, MultiplierOn
from arknova.engine.rules.effects.drawing import (
    Assertion,
    Resistance,
    SponsorMagnet,
)
from arknova.engine.rules.effects.gains import (
    IconicAnimal,
    Inventive,
    Jumping,
)
from arknova.engine.rules.effects.hand import Digging, Pouch
from arknova.engine.rules.effects.interactive import Venom

HERBIVORES: Final = [
    Animal(
        426, "African Bush Elephant", "Afrikanischer Elefant", "Loxodonta africana",
        cost=36, size=5, icons=(HERBIVORE, AFRICA, AFRICA), conditions=(HasUpgrade(ANIMALS),),
        appeal=10, reputation=1, abilities=(Resistance(),),
    ),
    Animal(
        427, "White Rhinoceros", "Breitmaulnashorn", "Ceratotherium simum",
        cost=24, size=4, rock=1, icons=(HERBIVORE, AFRICA), conditions=(HasIcons(SCIENCE),),
        appeal=9, abilities=(Assertion(),),
    ),
    Animal(
        428, "Northern Giraffe", "Nord-Giraffe", "Giraffa camelopardalis",
        cost=16, size=3, icons=(HERBIVORE, AFRICA),
        appeal=7, abilities=(Boost(SPONSORS),),
    ),
    Animal(
        429, "Grevy's Zebra", "Grevyzebra", "Equus grevyi",
        cost=12, size=2, icons=(HERBIVORE, AFRICA), conditions=(HasIcons(AFRICA, 3),),
        appeal=6, reputation=1, abilities=(Boost(SPONSORS),), flock=2,
    ),
    Animal(
        430, "Pygmy Hippopotamus", "Zwergflusspferd", "Choeropsis liberiensis",
        cost=15, size=2, water=1, icons=(HERBIVORE, AFRICA), conditions=(HasPartnerZoo(AFRICA),),
        appeal=6, abilities=(ExtraAction(SPONSORS),),
    ),
    Animal(
        431, "Asian Elephant", "Asiatischer Elefant", "Elephas maximus",
        cost=33, size=5, water=1, icons=(HERBIVORE, ASIA, ASIA), conditions=(HasUpgrade(ANIMALS),),
        appeal=8, conservation=1, abilities=(Resistance(),),
    ),
    Animal(
        432, "Indian Rhinoceros", "Panzernashorn", "Rhinoceros unicornis",
        cost=25, size=4, icons=(HERBIVORE, ASIA), conditions=(HasUpgrade(ANIMALS),),
        appeal=9, abilities=(Assertion(),),
    ),
    Animal(
        433, "Giant Panda", "Großer Panda", "Ailuropoda melanoleuca",
        cost=27, size=3, icons=(HERBIVORE, BEAR, ASIA),
        conditions=(HasIcons(HERBIVORE), HasIcons(BEAR), HasPartnerZoo(ASIA)),
        appeal=10, conservation=2, reputation=1,
    ),
    Animal(
        434, "Red Panda", "Westlicher Kleiner Panda", "Ailurus fulgens",
        cost=16, size=2, icons=(HERBIVORE, BEAR, ASIA), conditions=(HasIcons(SCIENCE, 2),),
        appeal=6, abilities=(MultiplierOn(SPONSORS),),
    ),
    Animal(
        435, "Malayan Tapir", "Schabrackentapir", "Tapirus indicus",
        cost=17, size=2, icons=(HERBIVORE, ASIA),
        appeal=5, reputation=1, abilities=(Digging(3),),
    ),
    Animal(
        436, "American Bison", "Amerikanischer Bison", "Bos bison",
        cost=18, size=5, icons=(HERBIVORE, AMERICAS, AMERICAS), conditions=(HasIcons(AMERICAS, 3),),
        appeal=4, abilities=(IconicAnimal(AMERICAS),),
    ),
    Animal(
        437, "Muskox", "Moschusochse", "Ovibos moschatus",
        cost=13, size=4, icons=(HERBIVORE, AMERICAS), conditions=(HasIcons(AMERICAS),),
        appeal=5, abilities=(SponsorMagnet(),),
    ),
    Animal(
        438, "Reindeer", "Ren", "Rangifer tarandus",
        cost=12, size=3, icons=(HERBIVORE, AMERICAS),
        appeal=5, flock=3,
    ),
    Animal(
        439, "Llama", "Lama", "Lama glama",
        cost=10, size=2, icons=(HERBIVORE, AMERICAS),
        appeal=4, flock=2,
    ),
    Animal(
        440, "Mountain Tapir", "Bergtapir", "Tapirus pinchaque",
        cost=15, size=2, rock=1, icons=(HERBIVORE, AMERICAS),
        appeal=4, conservation=1, abilities=(Digging(2),),
    ),
    Animal(
        441, "European Bison", "Wisent", "Bos bonasus",
        cost=19, size=5, icons=(HERBIVORE, EUROPE, EUROPE), conditions=(HasPartnerZoo(EUROPE),),
        appeal=6, abilities=(SponsorMagnet(),),
    ),
    Animal(
        442, "Moose", "Elch", "Alces alces",
        cost=19, size=4, icons=(HERBIVORE, EUROPE), conditions=(HasIcons(HERBIVORE, 2),),
        appeal=7, abilities=(MultiplierOn(SPONSORS),), flock=4,
    ),
    Animal(
        443, "Red Deer", "Rothirsch", "Cervus elaphus",
        cost=12, size=3, icons=(HERBIVORE, EUROPE),
        appeal=5, flock=3,
    ),
    Animal(
        444, "Alpine Ibex", "Alpensteinbock", "Capra ibex",
        cost=10, size=2, rock=2, icons=(HERBIVORE, EUROPE),
        appeal=5, abilities=(Jumping(2),),
    ),
    Animal(
        445, "Crested Porcupine", "Gewöhnliches Stachelschwein", "Hystrix cristata",
        cost=8, size=1, icons=(HERBIVORE, EUROPE),
        appeal=3, abilities=(Digging(2),),
    ),
    Animal(
        446, "Dugong", "Dugong", "Dugong dugon",
        cost=25, size=5, water=2, icons=(HERBIVORE, AUSTRALIA, AUSTRALIA),
        conditions=(HasUpgrade(ANIMALS),),
        appeal=9, conservation=1, abilities=(Digging(4),),
    ),
    Animal(
        447, "Red Kangaroo", "Rotes Riesenkänguru", "Macropus rufus",
        cost=23, size=4, icons=(HERBIVORE, AUSTRALIA),
        appeal=7, abilities=(Pouch(2),), flock=4,
    ),
    Animal(
        448, "Koala", "Koala", "Phascolarctos cinereus",
        cost=21, size=3, rock=1, icons=(HERBIVORE, BEAR, AUSTRALIA),
        conditions=(HasIcons(AUSTRALIA),),
        appeal=8, reputation=1, abilities=(Pouch(2),),
    ),
    Animal(
        449, "Platypus", "Schnabeltier", "Ornithorhynchus anatinus",
        cost=10, size=2, water=1, icons=(HERBIVORE, AUSTRALIA),
        appeal=4, abilities=(Venom(1),), solo=(Inventive(1),),
    ),
    Animal(
        450, "Common Wombat", "Nacktnasenwombat", "Vombatus ursinus",
        cost=9, size=2, icons=(HERBIVORE, AUSTRALIA),
        appeal=4, abilities=(Pouch(1),),
    ),
]  # fmt: skip
