"""The nine bonus tiles and the three universities."""

from typing import Final

from arknova.engine.model.buildings import ENCLOSURE_3
from arknova.engine.model.names import MONEY, REPUTATION, SCIENCE, X_TOKENS
from arknova.engine.model.step import Effect
from arknova.engine.model.tiles import Tile, UniversityTile
from arknova.engine.rules.effects.action_cards import Multiplier
from arknova.engine.rules.effects.building import FreeBuilding
from arknova.engine.rules.effects.drawing import TakeCard
from arknova.engine.rules.effects.gains import Gain
from arknova.engine.rules.effects.partners import PartnerZoo, University
from arknova.engine.rules.effects.sponsors import SponsorForMoney

_EFFECTS: Final[dict[str, Effect]] = {
    "money-10": Gain(MONEY, 10),
    "reputation-2": Gain(REPUTATION, 2),
    "x-tokens-3": Gain(X_TOKENS, 3),
    "enclosure-3": FreeBuilding((ENCLOSURE_3,)),
    "cards-3": TakeCard(3),
    "multiplier": Multiplier(),
    "university": University(),
    "partner-zoo": PartnerZoo(),
    "sponsor": SponsorForMoney(),
}
TILES: Final = {name: Tile(name, effect) for name, effect in _EFFECTS.items()}

UNIVERSITIES: Final = [
    UniversityTile(0, "science-2", icons=(SCIENCE, SCIENCE)),
    UniversityTile(1, "science-reputation", icons=(SCIENCE,), reputation=2),
    UniversityTile(2, "hand-limit", reputation=1, hand_limit=5),
]
