"""What a zoo must have before a card can be played."""

from __future__ import annotations

from typing import Final

from arknova.engine.model.counts import Condition
from arknova.engine.model.player import Player
from arknova.engine.model.refusals import Refusal
from arknova.engine.model.state import State


class HasIcons(Condition):
    fields = "icon number"

    def __init__(self, icon: int, number: int = 1) -> None:
        self.icon: Final = icon
        self.number: Final = number

    def symbols(self) -> int:
        return self.number

    def missing(self, state: State, player: Player) -> int:
        return max(0, self.number - player.icons[self.icon])


class HasPartnerZoo(Condition):
    """The partner zoo of one continent."""

    fields = "icon"

    def __init__(self, icon: int) -> None:
        self.icon: Final = icon

    def missing(self, state: State, player: Player) -> int:
        return 0 if self.icon in player.partner_zoos else 1


class HasPartnerZoos(Condition):
    fields = "number"

    def __init__(self, number: int) -> None:
        self.number: Final = number

    def symbols(self) -> int:
        return self.number

    def missing(self, state: State, player: Player) -> int:
        return max(0, self.number - len(player.partner_zoos))


class HasUpgrade(Condition):
    fields = "action"

    def __init__(self, action: int) -> None:
        self.action: Final = action

    def missing(self, state: State, player: Player) -> int:
        return 0 if player.on_side_2(self.action) else 1


class HasReputation(Condition):
    fields = "number"

    def __init__(self, number: int) -> None:
        self.number: Final = number

    def missing(self, state: State, player: Player) -> int:
        return 0 if player.reputation >= self.number else 1


class HasLowAppeal(Condition):
    """At most 25 appeal, plus the starting appeal of a solo game."""

    def missing(self, state: State, player: Player) -> int:
        return 0 if player.appeal <= state.options.low_appeal else 1


class HasUniversity(Condition):
    def missing(self, state: State, player: Player) -> int:
        return 0 if player.universities else 1


class HasKiosk(Condition):
    def missing(self, state: State, player: Player) -> int:
        return 0 if player.kiosks else 1


def condition_refusal(
    state: State, player: Player, conditions: tuple[Condition, ...], ignored: int = 0
) -> Refusal | None:
    for condition in conditions:
        ignored -= condition.missing(state, player)
        if ignored < 0:
            return Refusal("condition", condition, -ignored)
    return None
