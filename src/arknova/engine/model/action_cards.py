"""An action card and its two sides."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from arknova.engine.model.moves import named
from arknova.engine.model.names import ACTIONS, Json
from arknova.engine.model.record import Record
from arknova.engine.model.refusals import Refusal
from arknova.engine.model.step import Effect, declared

if TYPE_CHECKING:
    from arknova.engine.model.player import Player
    from arknova.engine.model.state import State

IMPOSSIBLE: Final = 0


class ActionSide(Record):
    """One side of an action card. `after` are its "after finishing" effects."""

    def __init__(self, side_2: bool, after: tuple[Effect, ...]) -> None:
        self.side_2: Final = side_2
        self.after: Final = declared(after)

    def least_strength(self, state: State, player: Player) -> int:
        """The strength from which the action can do something, or `IMPOSSIBLE`."""
        return 1

    def refusal(self, state: State, player: Player) -> Refusal | None:
        """Why the action is impossible at any strength."""
        return None

    def begin(self, state: State, player: Player, strength: int) -> None:
        raise NotImplementedError

    def outlook(self, state: State, player: Player, strength: int) -> Json:
        """What the action would do at that strength, for a view."""
        raise NotImplementedError


@final
class ActionCard:
    """The standard card of an action is its `variant` 0."""

    def __init__(
        self, action: int, variant: int, en: str, de: str, side_1: ActionSide, side_2: ActionSide
    ) -> None:
        self.action: Final = action
        self.variant: Final = variant
        self.names: Final = {"en": en, "de": de}
        self.side_1: Final = side_1
        self.side_2: Final = side_2
        self.id: Final = f"{ACTIONS[action]}-{variant}" if variant else ACTIONS[action]
        self.move: Final = named("draft", self.id)

    def side(self, side_2: bool) -> ActionSide:
        return self.side_2 if side_2 else self.side_1
