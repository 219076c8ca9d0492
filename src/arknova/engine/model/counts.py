"""The types of what cards count, ask for and pay by a count."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from arknova.engine.model.record import Record
from arknova.engine.model.step import Effect

if TYPE_CHECKING:
    from arknova.engine.model.player import Player
    from arknova.engine.model.state import State


class Count(Record):
    # Whether it looks at the appeal that all other final scoring has brought.
    scored_last: bool = False
    # Whether it looks at other players' zoos.
    reads_rivals: bool = False

    def of(self, state: State, player: Player) -> int:
        raise NotImplementedError

    def changed_by(self, state: State, player: Player) -> int:
        """The reach of the effects that could change this count (see `Effect.reach`)."""
        return 0


class Condition(Record):
    def symbols(self) -> int:
        """How many are printed for it. Each counts as one condition."""
        return 1

    def missing(self, state: State, player: Player) -> int:
        """How many of the printed symbols are not met."""
        raise NotImplementedError


class CountedGain(Effect):
    def __init__(self, resource: str, count: Count) -> None:
        self.resource: Final = resource
        self.count: Final = count
