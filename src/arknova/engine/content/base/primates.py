"""The primates."""

from typing import Final

from arknova.engine.model.cards import Animal
from arknova.engine.model.names import (
    AFRICA,
    AMERICAS,
    ANIMALS,
    ASIA,
    CARDS,
    PRIMATE,
    SCIENCE,
)
from arknova.engine.rules.actions.extra import ExtraAction
from arknova.engine.rules.conditions import (
    HasIcons,
    HasPartnerZoo,
    HasUpgrade,
)
from arknova.engine.rules.effects.action_cards import Boost, Clever, MultiplierOn
from arknova.engine.rules.effects.drawing import (
    Dominance,
    Sprint,
)
from arknova.engine.rules.effects.gains import (
    IconicAnimal,
    InventivePrimates,
    Jumping,
)
from arknova.engine.rules.effects.hand import SunBathing
from arknova.engine.rules.effects.interactive import Pilfering

PRIMATES: Final = [
    Animal(
        451, "Proboscis Monkey", "Nasenaffe", "Nasalis larvatus",
        cost=32, size=5, rock=1, icons=(PRIMATE, ASIA),
        conditions=(HasIcons(PRIMATE, 2), HasUpgrade(ANIMALS)),
        appeal=10, conservation=2, abilities=(Dominance(108),),
    ),
    Animal(
        452, "Senegal Bushbaby", "Senegal-Galago", "Galago senegalensis",
        cost=10, size=1, icons=(PRIMATE, AFRICA), conditions=(HasIcons(AFRICA, 2),),
        appeal=1, abilities=(IconicAnimal(AFRICA),),
    ),
    Animal(
        453, "Collared Mangabey", "Rotscheitelmangabe", "Cercocebus torquatus",
        cost=20, size=4, icons=(PRIMATE, AFRICA), conditions=(HasIcons(AFRICA),),
        appeal=8, abilities=(ExtraAction(CARDS),),
    ),
    Animal(
        454, "Ring-tailed Lemur", "Katta", "Lemur catta",
        cost=12, size=3, rock=1, icons=(PRIMATE, AFRICA),
        appeal=6, abilities=(SunBathing(3),),
    ),
    Animal(
        455, "Mantled Guereza", "Mantelaffe", "Colobus guereza",
        cost=13, size=3, icons=(PRIMATE, AFRICA),
        appeal=6, abilities=(Clever(),),
    ),
    Animal(
        456, "Barbary Macaque", "Berberaffe", "Macaca sylvanus",
        cost=13, size=2, icons=(PRIMATE, AFRICA), conditions=(HasPartnerZoo(AFRICA),),
        appeal=6, abilities=(Pilfering(1),), solo=(Sprint(1),),
    ),
    Animal(
        457, "Mandrill", "Mandrill", "Mandrillus sphinx",
        cost=28, size=5, icons=(PRIMATE, PRIMATE, AFRICA), conditions=(HasIcons(PRIMATE, 3),),
        appeal=9, conservation=2, abilities=(MultiplierOn(CARDS),),
    ),
    Animal(
        458, "Japanese Macaque", "Japanmakak", "Macaca fuscata",
        cost=18, size=3, water=1, icons=(PRIMATE, ASIA), conditions=(HasIcons(ASIA),),
        appeal=7, abilities=(Pilfering(2),), solo=(Sprint(2),),
    ),
    Animal(
        459, "Red-shanked Douc", "Rotschenkliger Kleideraffe", "Pygathrix nemaeus",
        cost=17, size=4, icons=(PRIMATE, ASIA), conditions=(HasIcons(SCIENCE),),
        appeal=7, reputation=1, abilities=(InventivePrimates(),),
    ),
    Animal(
        460, "Dusky Leaf Monkey", "Südlicher Brillenlangur", "Trachypithecus obscurus",
        cost=12, size=2, icons=(PRIMATE, ASIA),
        appeal=5, abilities=(Clever(),),
    ),
    Animal(
        461, "Horsfield's Tarsier", "Sunda-Koboldmaki", "Cephalopachus bancanus",
        cost=14, size=1, icons=(PRIMATE, ASIA), conditions=(HasPartnerZoo(ASIA),),
        appeal=3, reputation=2, abilities=(Jumping(4),),
    ),
    Animal(
        462, "Northern Plains Gray Langur", "Bengalischer Hanuman-Langur", "Semnopithecus entellus",
        cost=13, size=3, rock=1, icons=(PRIMATE, ASIA),
        appeal=6, abilities=(Jumping(3),),
    ),
    Animal(
        463, "Panamanian White-faced Capuchin", "Panama-Kapuzineraffe", "Cebus imitator",
        cost=11, size=2, icons=(PRIMATE, AMERICAS), conditions=(HasPartnerZoo(AMERICAS),),
        appeal=5, abilities=(Pilfering(1),), solo=(Sprint(1),),
    ),
    Animal(
        464, "Brown Spider Monkey", "Brauner Klammeraffe", "Ateles hybridus",
        cost=17, size=4, icons=(PRIMATE, AMERICAS), conditions=(HasIcons(PRIMATE),),
        appeal=6, conservation=1, abilities=(InventivePrimates(),),
    ),
    Animal(
        465, "Golden Lion Tamarin", "Goldenes Löwenäffchen", "Leontopithecus rosalia",
        cost=10, size=1, icons=(PRIMATE, AMERICAS),
        appeal=4, abilities=(Clever(),),
    ),
    Animal(
        466, "Bolivian Red Howler", "Bolivianischer Brüllaffe", "Alouatta sara",
        cost=12, size=3, icons=(PRIMATE, AMERICAS),
        appeal=6, abilities=(Boost(CARDS),),
    ),
    Animal(
        467, "Ecuadorian Squirrel Monkey", "Ecuador-Totenkopfaffe", "Saimiri macrodon",
        cost=12, size=2, icons=(PRIMATE, AMERICAS),
        appeal=5, abilities=(Clever(),),
    ),
    Animal(
        468, "Cotton-top Tamarin", "Lisztaffe", "Saguinus oedipus",
        cost=15, size=1, icons=(PRIMATE, AMERICAS), conditions=(HasIcons(SCIENCE, 2),),
        appeal=4, conservation=1, reputation=1,
    ),
]  # fmt: skip
