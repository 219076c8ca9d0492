"""Buildings that a player tries out on their map. Only their browser remembers them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Final

from markupsafe import Markup

from arknova import Game
from arknova.drawing.emblems import emblem_at
from arknova.drawing.outlines import middle, outline
from arknova.drawing.terrain import cell_bonuses
from arknova.engine.model.buildings import COST_PER_CELL
from arknova.engine.model.grid import INDEX, cell_set
from arknova.engine.model.refusals import Refusal
from arknova.engine.rules import placing
from arknova.game import state_of

_TILE: Final = Markup('<g class="planned" aria-hidden="true"><path d="{}"/>{}</g>')
_SIZE: Final = Markup('<text x="{:.0f}" y="{:.0f}">{}</text>')


@dataclass(frozen=True, slots=True)
class Wishes:
    """What a page asks for: `ghosts` like `kiosk:a1 enclosure-2:b1,b2`, and the next `building`.

    With `building` None the planner is closed; empty, it is open with nothing chosen.
    """

    ghosts: str = ""
    building: str | None = None


@dataclass(frozen=True, slots=True)
class Ghost:
    building: str
    cells: tuple[str, ...]
    bonuses: tuple[str, ...]

    @property
    def price(self) -> int:
        return len(self.cells) * COST_PER_CELL

    def __str__(self) -> str:
        return f"{self.building}:{','.join(self.cells)}"


class Planner:
    """A zoo with its ghosts. One that is misspelt or has been built over is left out."""

    def __init__(self, game: Game, seat: int, wishes: Wishes) -> None:
        self._types: Final = {building.name: building for building in game.edition.buildable}
        self._edition: Final = game.edition
        self._player: Final = state_of(game).players[seat].copy()
        self.building: Final = wishes.building if wishes.building in self._types else None
        self.ghosts: Final[list[Ghost]] = []
        for text in wishes.ghosts.split():
            name, _, cells = text.partition(":")
            self._add(name, tuple(dict.fromkeys(cells.split(","))))

    def _add(self, name: str, cells: tuple[str, ...]) -> None:
        if name not in self._types or not all(cell in INDEX for cell in cells):
            return
        building, covering = self._types[name], cell_set(" ".join(cells))
        refusal = placing.place_refusal(self._player, building, covering)
        if refusal is None or refusal.reason not in ("shape", "covered"):
            placing.put_up(self._player, building, covering)
            bonuses = cell_bonuses(self._player.map.id, self._edition)
            gained = tuple(bonuses[cell] for cell in cells if cell in bonuses)
            self.ghosts.append(Ghost(name, cells, gained))

    @property
    def price(self) -> int:
        return sum(ghost.price for ghost in self.ghosts)

    @cached_property
    def places(self) -> list[str]:
        """The `place` moves that the chosen building would have."""
        if self.building is None:
            return []
        player = self._player
        return list(map(str, placing.places(player, self._types[self.building], player.covered)))

    def refusal(self, cells: list[str]) -> Refusal | None:
        if self.building is None:
            return None
        building = self._types[self.building]
        return placing.place_refusal(self._player, building, cell_set(" ".join(cells)))

    @property
    def drawing(self) -> Markup:
        return Markup().join(
            _TILE.format(outline(ghost.cells, 3.5), self._sign(ghost)) for ghost in self.ghosts
        )

    def _sign(self, ghost: Ghost) -> Markup:
        x, y = middle(ghost.cells)
        size = self._types[ghost.building].holds
        return _SIZE.format(x, y + 8, size) if size else emblem_at(ghost.building, x, y, 28)
