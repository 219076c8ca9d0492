"""The predators."""

from typing import Final

from arknova.engine.model.cards import Animal
from arknova.engine.model.names import (
    AFRICA,
    AMERICAS,
    ANIMALS,
    ASIA,
    ASSOCIATION,
    AUSTRALIA,
    BEAR,
    EUROPE,
    PREDATOR,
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
    Hunter,
    Sprint,
)
from arknova.engine.rules.effects.gains import (
    IconicAnimal,
    Inventive,
    InventiveBears,
    Jumping,
    Pack,
)
from arknova.engine.rules.effects.hand import Pouch, SunBathing
from arknova.engine.rules.effects.rewards import FullThroated

PREDATORS: Final = [
    Animal(
        401, "Cheetah", "Gepard", "Acinonyx jubatus",
        cost=17, size=5, icons=(PREDATOR, PREDATOR, AFRICA),
        appeal=6, abilities=(Sprint(3),),
    ),
    Animal(
        402, "Lion", "Löwe", "Panthera leo",
        cost=16, size=4, icons=(PREDATOR, AFRICA), conditions=(HasIcons(PREDATOR, 3),),
        appeal=9, abilities=(Pack(),),
    ),
    Animal(
        403, "Leopard", "Leopard", "Panthera pardus",
        cost=20, size=3, rock=1, icons=(PREDATOR, AFRICA), conditions=(HasPartnerZoo(AFRICA),),
        appeal=7, conservation=1, abilities=(Hunter(4),),
    ),
    Animal(
        404, "Caracal", "Karakal", "Caracal caracal",
        cost=9, size=2, icons=(PREDATOR, AFRICA),
        appeal=4, abilities=(Hunter(2),),
    ),
    Animal(
        405, "Fennec Fox", "Wüstenfuchs", "Vulpes zerda",
        cost=8, size=1, icons=(PREDATOR, AFRICA),
        appeal=3, abilities=(Clever(),),
    ),
    Animal(
        406, "Siberian Tiger", "Sibirischer Tiger", "Panthera tigris altaica",
        cost=30, size=5, icons=(PREDATOR, ASIA), conditions=(HasIcons(ASIA, 3),),
        appeal=10, conservation=2, reputation=1,
    ),
    Animal(
        407, "Sumatran Tiger", "Sumatra-Tiger", "Panthera tigris sumatrae",
        cost=26, size=4, water=2, icons=(PREDATOR, ASIA), conditions=(HasIcons(SCIENCE, 2),),
        appeal=8, conservation=2, reputation=1,
    ),
    Animal(
        408, "Sloth Bear", "Lippenbär", "Melursus ursinus",
        cost=14, size=3, icons=(PREDATOR, BEAR, ASIA),
        appeal=6, abilities=(Boost(ASSOCIATION),),
    ),
    Animal(
        409, "Sun Bear", "Malaienbär", "Helarctos malayanus",
        cost=16, size=2, icons=(PREDATOR, BEAR, ASIA), conditions=(HasPartnerZoo(ASIA),),
        appeal=5, abilities=(ExtraAction(ASSOCIATION),),
    ),
    Animal(
        410, "Yellow-throated Marten", "Buntmarder", "Martes flavigula",
        cost=7, size=1, icons=(PREDATOR, ASIA),
        appeal=3, abilities=(Hunter(1),),
    ),
    Animal(
        411, "Grizzly Bear", "Grizzlybär", "Ursus arctos horribilis",
        cost=22, size=5, icons=(PREDATOR, BEAR, AMERICAS),
        conditions=(HasIcons(PREDATOR, 2), HasUpgrade(ANIMALS)),
        appeal=9, abilities=(InventiveBears(), FullThroated()),
    ),
    Animal(
        412, "Jaguar", "Jaguar", "Panthera onca",
        cost=16, size=4, icons=(PREDATOR, AMERICAS), conditions=(HasIcons(AMERICAS),),
        appeal=8, abilities=(Hunter(4),),
    ),
    Animal(
        413, "Cougar", "Puma", "Puma concolor",
        cost=10, size=3, rock=1, icons=(PREDATOR, AMERICAS),
        appeal=5, abilities=(Jumping(3),),
    ),
    Animal(
        414, "South American Coati", "Südamerikanischer Nasenbär", "Nasua nasua",
        cost=11, size=2, rock=1, icons=(PREDATOR, BEAR, AMERICAS),
        appeal=4, abilities=(Inventive(1),),
    ),
    Animal(
        415, "Raccoon", "Waschbär", "Procyon lotor",
        cost=11, size=1, icons=(PREDATOR, BEAR, AMERICAS),
        appeal=4, abilities=(Boost(ASSOCIATION),),
    ),
    Animal(
        416, "Eurasian Brown Bear", "Europäischer Braunbär", "Ursus arctos arctos",
        cost=20, size=5, water=1, icons=(PREDATOR, BEAR, EUROPE),
        conditions=(HasIcons(BEAR), HasUpgrade(ANIMALS)),
        appeal=8, abilities=(MultiplierOn(ASSOCIATION), FullThroated()),
    ),
    Animal(
        417, "Wolf", "Wolf", "Canis lupus",
        cost=12, size=4, icons=(PREDATOR, EUROPE),
        appeal=4, abilities=(Pack(),),
    ),
    Animal(
        418, "Eurasian Lynx", "Nordluchs", "Lynx lynx",
        cost=11, size=3, icons=(PREDATOR, EUROPE), conditions=(HasIcons(EUROPE, 2),),
        appeal=2, abilities=(IconicAnimal(EUROPE),),
    ),
    Animal(
        419, "European Badger", "Europäischer Dachs", "Meles meles",
        cost=5, size=2, icons=(PREDATOR, EUROPE),
        appeal=3, abilities=(Boost(ANIMALS),),
    ),
    Animal(
        420, "Stoat", "Hermelin", "Mustela erminea",
        cost=4, size=1, icons=(PREDATOR, EUROPE), conditions=(HasIcons(EUROPE),),
        appeal=3, abilities=(Hunter(1),),
    ),
    Animal(
        421, "New Zealand Fur Seal", "Neuseeländischer Seebär", "Arctocephalus forsteri",
        cost=17, size=5, rock=1, water=1, icons=(PREDATOR, AUSTRALIA),
        conditions=(HasUpgrade(ANIMALS),),
        appeal=8, abilities=(FullThroated(),),
    ),
    Animal(
        422, "Australian Sea Lion", "Australischer Seelöwe", "Neophoca cinerea",
        cost=18, size=4, water=1, icons=(PREDATOR, AUSTRALIA),
        conditions=(HasPartnerZoo(AUSTRALIA),),
        appeal=7, conservation=1, abilities=(SunBathing(3),),
    ),
    Animal(
        423, "New Zealand Sea Lion", "Neuseeländischer Seelöwe", "Phocarctos hookeri",
        cost=17, size=3, water=1, icons=(PREDATOR, AUSTRALIA),
        appeal=6, abilities=(Pack(),),
    ),
    Animal(
        424, "Australian Dingo", "Dingo", "Canis lupus dingo",
        cost=13, size=2, icons=(PREDATOR, AUSTRALIA),
        appeal=3, abilities=(Pack(),),
    ),
    Animal(
        425, "Tasmanian Devil", "Tasmanischer Teufel", "Sarcophilus harrisii",
        cost=11, size=1, icons=(PREDATOR, AUSTRALIA), conditions=(HasIcons(SCIENCE),),
        appeal=4, reputation=1, abilities=(Pouch(1),),
    ),
]  # fmt: skip
