"""A position in the making, in which cards may be unknown."""

from copy import deepcopy
from functools import cached_property
from typing import Any, Final

from arknova import Game
from arknova.engine.model.names import Json
from arknova.tables.errors import Invalid

# The owner of what belongs to no player, in the place of a seat.
TABLE: Final = -1
# The engine fills these up by chance. The board shows only the cards that were named.
_DEALT: Final = frozenset({"deck", "final_deck", "display", "hand", "final_cards"})
# What a position may leave out although it is no list.
_ABSENT: Final[Json] = {"marine_worlds": False, "variants": {}, "donated": 0}


class EditorError(Invalid):
    @property
    def key(self) -> str:
        return f"editor.refused.{self.name}"


class Draft:
    """`position` holds what was entered. It is always one that the engine accepts.

    Raises Invalid for any other.
    """

    def __init__(self, position: Any) -> None:
        try:
            self.game: Final = Game.from_position(position)
        except ValueError as error:
            raise Invalid("bad_position", reason=error) from None
        self.position: Final[Json] = position
        self.edition: Final = self.game.edition
        self.seats: Final = range(self.game.players)

    @classmethod
    def blank(cls) -> "Draft":
        return cls({"base_projects": [], "players": [new_player(), new_player()]})

    @cached_property
    def view(self) -> Json:
        """As a spectator sees it."""
        return self.game.view(None)

    @cached_property
    def _whole(self) -> Json:
        return self.game.position()

    def get(self, owner: int, key: str) -> Any:
        """A copy of a value of the position, or of its default."""
        whole = self.position if key in _DEALT else self._whole
        return deepcopy(entry(whole, owner).get(key, _ABSENT.get(key, [])))


class Change:
    """Values to put into a draft. Nothing is checked until `done`."""

    def __init__(self, draft: Draft) -> None:
        self.draft: Final = draft
        self.position: Final[Json] = deepcopy(draft.position)

    def at(self, owner: int, key: str) -> Any:
        """The new position's value. A list or a dict can be changed in place."""
        values = entry(self.position, owner)
        if key not in values:
            values[key] = self.draft.get(owner, key)
        return values[key]

    def put(self, owner: int, key: str, value: object) -> None:
        entry(self.position, owner)[key] = value

    def drop(self, owner: int, key: str) -> None:
        entry(self.position, owner).pop(key, None)

    def done(self) -> Draft:
        return Draft(self.position)


def entry(position: Json, owner: int) -> Json:
    return position if owner == TABLE else position["players"][owner]


def new_player() -> Json:
    return {"final_cards": [None, None]}
