"""The nine bonus tiles."""

from typing import Final

from arknova.engine.board.buildings import ENCLOSURE_3
from arknova.engine.effects.action_cards import Multiplier
from arknova.engine.effects.building import FreeBuilding
from arknova.engine.effects.drawing import TakeCard
from arknova.engine.effects.gains import Gain
from arknova.engine.effects.partners import PartnerZoo, University
from arknova.engine.effects.sponsors import SponsorForMoney
from arknova.engine.moves import named
from arknova.engine.names import MONEY, REPUTATION, X_TOKENS
from arknova.engine.state import Tile
from arknova.engine.step import Effect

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
