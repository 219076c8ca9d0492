"""The petting zoo animals."""

from typing import Final

from arknova.engine.model.buildings import (
    PETTING_ZOO,
)
from arknova.engine.model.cards import Animal
from arknova.engine.model.names import (
    PET,
)
from arknova.engine.rules.effects.gains import (
    Inventive,
    PettingZooAnimal,
)
from arknova.engine.rules.effects.hand import Digging, Pouch

PETS: Final = [
    Animal(
        519, "Domestic Goat", "Hausziege", "Capra aegagrus hircus",
        cost=7, special=PETTING_ZOO, spaces=1, icons=(PET,),
        abilities=(PettingZooAnimal(),),
    ),
    Animal(
        520, "Sheep", "Kamerunschaf", "Ovis gmelini aries",
        cost=7, special=PETTING_ZOO, spaces=1, icons=(PET,),
        abilities=(PettingZooAnimal(),),
    ),
    Animal(
        521, "Horse", "Hauspferd", "Equus caballus",
        cost=7, special=PETTING_ZOO, spaces=1, icons=(PET,),
        reputation=1, abilities=(PettingZooAnimal(),),
    ),
    Animal(
        522, "Donkey", "Hausesel", "Equus asinus asinus",
        cost=7, special=PETTING_ZOO, spaces=1, icons=(PET,),
        abilities=(PettingZooAnimal(), Inventive(1)),
    ),
    Animal(
        523, "Domestic Rabbit", "Hauskaninchen", "Oryctolagus cuniculus",
        cost=7, special=PETTING_ZOO, spaces=1, icons=(PET,),
        abilities=(PettingZooAnimal(),),
    ),
    Animal(
        524, "Mangalica", "Wollschwein", "Sus scrofa form. domestica",
        cost=7, special=PETTING_ZOO, spaces=1, icons=(PET,),
        abilities=(PettingZooAnimal(), Digging(1)),
    ),
    Animal(
        525, "Guinea Pig", "Hausmeerschwein", "Cavia porcellus form. domestica",
        cost=7, special=PETTING_ZOO, spaces=1, icons=(PET,),
        abilities=(PettingZooAnimal(),),
    ),
    Animal(
        526, "Alpaca", "Alpaka", "Vicugna pacos",
        cost=7, special=PETTING_ZOO, spaces=1, icons=(PET,),
        abilities=(PettingZooAnimal(),),
    ),
    Animal(
        527, "Coconut Lorikeet", "Allfarblori", "Trichoglossus haematodus",
        cost=7, special=PETTING_ZOO, spaces=1, icons=(PET,),
        abilities=(PettingZooAnimal(),),
    ),
    Animal(
        528, "Bennett's Wallaby", "Bennett-Känguru", "Macropus rufogriseus",
        cost=7, special=PETTING_ZOO, spaces=1, icons=(PET,),
        abilities=(PettingZooAnimal(), Pouch(1)),
    ),
]  # fmt: skip
