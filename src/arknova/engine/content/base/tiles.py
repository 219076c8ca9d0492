"""The nine bonus tiles."""

from typing import Final

from arknova.engine.model.buildings import ENCLOSURE_3
from arknova.engine.model.moves import named
from arknova.engine.model.names import MONEY, REPUTATION, X_TOKENS
from arknova.engine.model.state import Tile
from arknova.engine.model.step import Effect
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
TILES: Final = {name: Tile(name, effect, named("tile", name)) for name, effect in _EFFECTS.items()}
