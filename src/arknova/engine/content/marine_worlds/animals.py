"""The sea animals, and six animals of the old categories."""

from typing import Final

from arknova.engine.model.buildings import AVIARY, KIOSK, PETTING_ZOO, REPTILE_HOUSE
from arknova.engine.model.cards import Animal
from arknova.engine.model.names import (
    AFRICA,
    AMERICAS,
    ANIMALS,
    APPEAL,
    ASIA,
    ASSOCIATION,
    AUSTRALIA,
    BEAR,
    BIRD,
    CONSERVATION,
    EUROPE,
    HERBIVORE,
    MONEY,
    PET,
    PREDATOR,
    PRIMATE,
    REPTILE,
    REPUTATION,
    SCIENCE,
    SEA_ANIMAL,
    SPONSORS,
)
from arknova.engine.rules.conditions import HasIcons, HasReputation, HasUniversity, HasUpgrade
from arknova.engine.rules.effects.action_cards import Boost, Clever
from arknova.engine.rules.effects.association_work import ExtraShift
from arknova.engine.rules.effects.building import FreeBuilding, Posturing
from arknova.engine.rules.effects.choices import OneOf, Trade
from arknova.engine.rules.effects.display import Mark, SeaAnimalMagnet, SharkAttack
from arknova.engine.rules.effects.drawing import Hunter, Sprint, TakeCard
from arknova.engine.rules.effects.gains import Gain, Inventive, Jumping, PettingZooAnimal
from arknova.engine.rules.effects.hand import Digging, Glide, Pouch
from arknova.engine.rules.effects.interactive import Constriction, Pilfering, Venom
from arknova.engine.rules.effects.rebuilding import CutDown
from arknova.engine.rules.effects.sea_animals import Camouflage, Helpful, Symbiosis
from arknova.engine.rules.effects.searching import Adapt, MonkeyGang, ScubaDive
from arknova.engine.rules.effects.sponsors import Marketing

GLIDE_REWARD: Final = OneOf((Gain(REPUTATION, 1), Gain(APPEAL, 2), FreeBuilding((KIOSK,))))

SEA_ANIMALS: Final = [
    Animal(
        529, "Magnificent Sea Anemone", "Prachtanemone", "Heteractis magnifica",
        cost=6, size=1, aquarium=True, spaces=1, icons=(SEA_ANIMAL, AUSTRALIA), wave=True,
        appeal=3, reef=Mark(),
    ),
    Animal(
        530, "Orange Clownfish", "Echter Clownfisch", "Amphiprion percula",
        cost=10, size=1, aquarium=True, spaces=1, icons=(SEA_ANIMAL, AUSTRALIA), wave=True,
        appeal=3, reef=Gain(APPEAL, 2),
    ),
    Animal(
        531, "Palette Surgeonfish", "Paletten-Doktorfisch", "Paracanthurus hepatus",
        cost=9, size=1, aquarium=True, spaces=1, icons=(SEA_ANIMAL, ASIA), wave=True,
        appeal=4, reef=Trade(),
    ),
    Animal(
        532, "Zooplankton", "Zooplankton", "",
        cost=4, size=1, aquarium=True, spaces=0, icons=(SEA_ANIMAL,), wave=True,
        appeal=1, abilities=(SeaAnimalMagnet(),),
    ),
    Animal(
        533, "Blackside Hawkfish", "Gestreifter Korallenwächter", "Paracirrhites forsteri",
        cost=11, size=2, aquarium=True, spaces=1, icons=(SEA_ANIMAL, AUSTRALIA), wave=True,
        appeal=4, reef=Posturing(1),
    ),
    Animal(
        534, "Southern Blue-ringed Octopus", "Kleiner Blaugeringelter Krake",
        "Hapalochlaena maculosa",
        cost=12, size=2, aquarium=True, spaces=1, icons=(SEA_ANIMAL, AUSTRALIA), wave=True,
        appeal=4, abilities=(Venom(1),), solo=(Inventive(1),), reef=Gain(MONEY, 3),
    ),
    Animal(
        535, "Sharknose Goby", "Hainasengrundel", "Elacatinus evelynae",
        cost=7, size=1, aquarium=True, spaces=1, icons=(SEA_ANIMAL, AMERICAS), wave=True,
        appeal=2, abilities=(Symbiosis(),), reef=Helpful(),
    ),
    Animal(
        536, "Longhorn Cowfish", "Kuhfisch", "Lactoria cornuta",
        cost=9, size=2, aquarium=True, spaces=1, icons=(SEA_ANIMAL, AFRICA), wave=True,
        appeal=4, reef=Boost(SPONSORS),
    ),
    Animal(
        537, "Blackbar Triggerfish", "Picasso-Drückerfisch", "Rhinecanthus aculeatus",
        cost=14, size=2, aquarium=True, spaces=1, icons=(SEA_ANIMAL, AFRICA), wave=True,
        conditions=(HasUniversity(),),
        appeal=5, abilities=(Constriction(),), solo=(Clever(),), reef=TakeCard(1),
    ),
    Animal(
        538, "Devil Firefish", "Indischer Rotfeuerfisch", "Pterois miles",
        cost=16, size=2, aquarium=True, spaces=1, icons=(SEA_ANIMAL, ASIA), wave=True,
        conditions=(HasIcons(SCIENCE),),
        appeal=6, abilities=(Venom(1),), solo=(Inventive(1),), reef=Inventive(1),
    ),
    Animal(
        539, "American Whitespotted Filefish", "Weißflecken-Feilenfisch", "Cantherhines macrocerus",
        cost=12, size=1, aquarium=True, spaces=1, icons=(SEA_ANIMAL, AMERICAS), wave=True,
        appeal=5, reef=Clever(),
    ),
    Animal(
        540, "Guineafowl Puffer", "Perlhuhn-Kugelfisch", "Arothron meleagris",
        cost=15, size=2, aquarium=True, spaces=2, icons=(SEA_ANIMAL, ASIA), wave=True,
        appeal=5, abilities=(Venom(1),), solo=(Inventive(1),), reef=Gain(REPUTATION, 1),
    ),
    Animal(
        541, "Bluespotted Ribbontail Ray", "Blaupunktrochen", "Taeniura lymma",
        cost=16, size=2, aquarium=True, spaces=1, icons=(SEA_ANIMAL, ASIA), wave=True,
        appeal=7, reef=Digging(1),
    ),
    Animal(
        542, "Humphead Wrasse", "Napoleon-Lippfisch", "Cheilinus undulatus",
        cost=22, size=3, aquarium=True, spaces=2, icons=(SEA_ANIMAL, AFRICA), wave=True,
        conditions=(HasUniversity(),),
        appeal=6, conservation=1, reef=ExtraShift(),
    ),
    Animal(
        543, "Coastal Manta Ray", "Riffmanta", "Mobula alfredi",
        cost=23, size=5, aquarium=True, spaces=4, icons=(SEA_ANIMAL, ASIA), wave=True,
        conditions=(HasUpgrade(ANIMALS),),
        appeal=8, reputation=1, abilities=(Glide(3, GLIDE_REWARD),), reef=Gain(CONSERVATION, 1),
    ),
    Animal(
        544, "Caribbean Reef Shark", "Karibischer Riffhai", "Carcharhinus perezi",
        cost=20, size=4, aquarium=True, spaces=3, icons=(SEA_ANIMAL, PREDATOR, AMERICAS), wave=True,
        appeal=5, reputation=1, reef=SharkAttack(1),
    ),
    Animal(
        545, "Longcomb Sawfish", "Langkamm-Sägerochen", "Pristis zijsron",
        cost=21, size=4, aquarium=True, spaces=3, icons=(SEA_ANIMAL, SEA_ANIMAL, AFRICA), wave=True,
        conditions=(HasIcons(SEA_ANIMAL),),
        appeal=9, conservation=1, abilities=(CutDown(),),
    ),
    Animal(
        546, "Sand Tiger Shark", "Sandtigerhai", "Carcharias taurus",
        cost=32, size=5, aquarium=True, spaces=4, rock=1, icons=(SEA_ANIMAL, PREDATOR, AUSTRALIA),
        wave=True,
        conditions=(HasUpgrade(ANIMALS),),
        appeal=8, conservation=1, abilities=(SharkAttack(2),),
    ),
    Animal(
        547, "Mediterranean Rainbow Wrasse", "Meerjunker", "Coris julis",
        cost=8, size=1, aquarium=True, spaces=0, rock=1, icons=(SEA_ANIMAL, EUROPE), wave=True,
        appeal=3, abilities=(Symbiosis(),),
    ),
    Animal(
        548, "Short-snouted Seahorse", "Kurzschnäuziges Seepferdchen", "Hippocampus hippocampus",
        cost=7, size=1, aquarium=True, spaces=1, rock=1, icons=(SEA_ANIMAL, EUROPE), wave=True,
        appeal=2, abilities=(Camouflage(), Pouch(1)),
    ),
    Animal(
        549, "Common Octopus", "Gemeiner Krake", "Octopus vulgaris",
        cost=9, size=3, aquarium=True, spaces=2, rock=1, icons=(SEA_ANIMAL, EUROPE), wave=True,
        conditions=(HasIcons(SCIENCE),),
        appeal=5, abilities=(Camouflage(),),
    ),
    Animal(
        550, "Compass Jellyfish", "Kompassqualle", "Chrysaora hysoscella",
        cost=10, size=3, aquarium=True, spaces=2, icons=(SEA_ANIMAL, EUROPE), wave=True,
        conditions=(HasReputation(3),),
        appeal=6, abilities=(Glide(2, GLIDE_REWARD),),
    ),
    Animal(
        551, "Loggerhead Sea Turtle", "Unechte Karettschildkröte", "Caretta caretta",
        cost=23, size=4, aquarium=True, special=REPTILE_HOUSE, spaces=3,
        icons=(SEA_ANIMAL, REPTILE, EUROPE), wave=True,
        appeal=8, abilities=(ScubaDive(), Marketing()),
    ),
    Animal(
        552, "Green Sea Turtle", "Grüne Meeresschildkröte", "Chelonia mydas",
        cost=17, size=3, aquarium=True, special=REPTILE_HOUSE, spaces=2,
        icons=(SEA_ANIMAL, REPTILE, AMERICAS), wave=True,
        appeal=6, abilities=(ScubaDive(),),
    ),
    Animal(
        553, "Tambaqui", "Schwarzer Pacu", "Colossoma macropomum",
        cost=15, size=1, aquarium=True, spaces=1, icons=(SEA_ANIMAL, HERBIVORE, AMERICAS),
        wave=True,
        appeal=5, abilities=(Adapt(1),),
    ),
    Animal(
        554, "African Penguin", "Brillenpinguin", "Spheniscus demersus",
        cost=18, size=3, aquarium=True, standard=True, spaces=2, rock=1, water=1,
        icons=(SEA_ANIMAL, BIRD, AFRICA), wave=True,
        conditions=(HasUpgrade(ANIMALS),),
        appeal=6, reputation=1, abilities=(Adapt(2),),
    ),
]  # fmt: skip

LAND_ANIMALS: Final = [
    Animal(
        555, "Golden Snub-nosed Monkey", "Goldstumpfnase", "Rhinopithecus roxellana",
        cost=18, size=3, rock=1, icons=(PRIMATE, ASIA),
        conditions=(HasIcons(SCIENCE),),
        appeal=6, conservation=1, abilities=(Pilfering(1),), solo=(Sprint(1),),
    ),
    Animal(
        556, "Wolverine", "Bärenmarder", "Gulo gulo",
        cost=15, size=3, rock=1, icons=(PREDATOR, BEAR, EUROPE),
        appeal=5, reputation=1, abilities=(Boost(ASSOCIATION),),
    ),
    Animal(
        557, "Vietnamese Pot-bellied Pig", "Hängebauchschwein", "Sus scrofa f. domestica",
        cost=7, special=PETTING_ZOO, spaces=1, icons=(PET,),
        abilities=(PettingZooAnimal(),),
    ),
    Animal(
        558, "Northern Muriqui", "Nördlicher Spinnenaffe", "Brachyteles hypoxanthus",
        cost=16, size=4, rock=1, icons=(PRIMATE, AMERICAS),
        conditions=(HasUniversity(),),
        appeal=6, conservation=1, abilities=(MonkeyGang(),),
    ),
    Animal(
        559, "Coquerel's Sifaka", "Coquerel-Sifaka", "Propithecus coquereli",
        cost=17, size=3, rock=1, icons=(PRIMATE, AFRICA),
        appeal=7, abilities=(MonkeyGang(), Jumping(2)),
    ),
    Animal(
        560, "Brahminy Kite", "Brahminenweih", "Haliastur indus",
        cost=12, size=3, special=AVIARY, spaces=1, rock=1, water=1, icons=(BIRD, AUSTRALIA),
        appeal=6, abilities=(Hunter(2),),
    ),
]  # fmt: skip
