"""Which picture each card shows."""

from typing import Final

from arknova.engine.content.base.catalogue import CARDS
from arknova.engine.model import names
from arknova.engine.model.cards import Animal, Sponsor

SHOWN_ON: Final[dict[str, tuple[int, ...]]] = {
    # Predators and bears
    "cheetah": (401,),
    "lion": (234, 402),
    "leopard": (110, 403, 412),
    "caracal": (404,),
    "fox": (405,),
    "tiger": (124, 406, 407),
    "sun-bear": (408, 409),
    "marten": (410, 420),
    "bear": (411, 416),
    "cougar": (413,),
    "coati": (414,),
    "raccoon": (415,),
    "wolf": (239, 417),
    "lynx": (418,),
    "badger": (419,),
    "sea-lion": (421, 422, 423),
    "dingo": (424,),
    "devil": (425,),
    "meerkat": (243,),
    "polar-bear": (251,),
    "hyena": (252,),
    # Herbivores
    "elephant": (1, 235, 426),
    "rhino": (131, 427),
    "giraffe": (263, 428),
    "zebra": (111, 429),
    "hippo": (230, 430),
    "asian-elephant": (431,),
    "indian-rhino": (126, 432),
    "panda": (433,),
    "red-panda": (228, 434),
    "tapir": (435,),
    "bison": (436, 441),
    "muskox": (437,),
    "reindeer": (438,),
    "llama": (439, 526),
    "mountain-tapir": (440,),
    "moose": (442,),
    "deer": (240, 443),
    "ibex": (444,),
    "porcupine": (445,),
    "dugong": (446,),
    "kangaroo": (447, 528),
    "koala": (448,),
    "platypus": (449,),
    "wombat": (450,),
    "okapi": (253,),
    # Primates
    "proboscis-monkey": (451,),
    "tarsier": (452, 461),
    "monkey": (108, 453, 463, 466, 467),
    "lemur": (231, 454),
    "guereza": (455,),
    "macaque": (248, 456, 458),
    "mandrill": (457,),
    "langur": (236, 459, 460, 462),
    "spider-monkey": (264, 464),
    "tamarin": (127, 465),
    "cotton-top": (468,),
    "gorilla": (205,),
    "baboon": (247,),
    # Reptiles
    "crocodile": (469, 479, 480, 489),
    "snake": (470, 487, 492),
    "tortoise": (232, 471, 481),
    "monitor": (472, 476, 490),
    "agama": (109, 473, 478),
    "python": (474, 482, 483),
    "cobra": (475,),
    "chameleon": (237, 477),
    "pond-turtle": (125, 484),
    "adder": (485,),
    "lizard": (259, 486),
    "slow-worm": (488,),
    "frilled-lizard": (491,),
    "thorny-devil": (493,),
    "sea-turtle": (250,),
    # Birds
    "ostrich": (494,),
    "secretary-bird": (495,),
    "marabou": (496,),
    "flamingo": (497, 511),
    "shoebill": (498,),
    "vulture": (233, 499, 500, 506),
    "peafowl": (501,),
    "hornbill": (502,),
    "snowy-owl": (503,),
    "condor": (504,),
    "bald-eagle": (505,),
    "emu": (507, 514),
    "parrot": (508, 527),
    "eagle": (112, 509),
    "stork": (510,),
    "owl": (512,),
    "barn-owl": (249, 513),
    "pelican": (515,),
    "cassowary": (516,),
    "kookaburra": (238, 517),
    "bird-of-paradise": (518,),
    "penguin": (244,),
    "gull": (224, 258),
    # Petting zoo
    "goat": (519,),
    "sheep": (260, 520),
    "horse": (521,),
    "donkey": (522,),
    "rabbit": (2, 130, 523),
    "pig": (524,),
    "guinea-pig": (229, 525),
    # Landscapes
    "mountains": (104, 114, 117, 210),
    "savanna": (103, 116, 118, 214),
    "forest": (107, 113, 119, 211),
    "bamboo": (106, 120, 213),
    "palms": (105, 115, 122, 212),
    "waves": (11, 121, 128, 241, 256),
    "rocks": (10, 129, 242),
    # Other motifs
    "microscope": (3, 132, 201, 207, 223),
    "stethoscope": (203, 206, 225),
    "books": (208, 254, 261),
    "museum": (4, 204, 226),
    "globe": (102, 227),
    "binoculars": (6, 262),
    "tracks": (9, 101, 219),
    "nest": (123, 218),
    "care": (215,),
    "seedling": (5,),
    "megaphone": (202, 216),
    "gears": (209, 217),
    "coins": (8, 220),
    "rosette": (7, 222),
    "amphora": (221,),
    "fish": (245,),
    "cable-car": (246,),
    "playground": (255,),
    "gateway": (257,),
}
_PICTURE_OF: Final = {card: name for name, cards in SHOWN_ON.items() for card in cards}

# For a card that has no picture of its own yet, the first of these icons that it has decides.
STAND_INS: Final = {
    names.BEAR: "bear",
    names.BIRD: "eagle",
    names.HERBIVORE: "deer",
    names.PREDATOR: "cougar",
    names.PRIMATE: "monkey",
    names.REPTILE: "lizard",
    names.PET: "goat",
    names.SCIENCE: "microscope",
    names.WATER: "waves",
    names.ROCK: "rocks",
}


def picture(card: int) -> str:
    """Return the name of the picture on `card`.

    Raises ValueError for a number that is no card.
    """
    if card in _PICTURE_OF:
        return _PICTURE_OF[card]
    if card not in CARDS:
        raise ValueError(f"there is no card {card}")
    declared = CARDS[card]
    icons = declared.all_icons if isinstance(declared, Animal | Sponsor) else ()
    return next((name for icon, name in STAND_INS.items() if icon in icons), "tracks")
