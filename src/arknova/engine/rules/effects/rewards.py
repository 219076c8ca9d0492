"""Upgrades, workers, and the choices on the conservation track."""

from __future__ import annotations

from typing import ClassVar, Final

from arknova.engine.model.moves import DONE, HIRE, ONLY_DONE, TAKE_MONEY, UPGRADE, Move
from arknova.engine.model.names import ACTIONS, FROM_CONSERVATION, FROM_WORKER
from arknova.engine.model.player import Player
from arknova.engine.model.state import State
from arknova.engine.model.step import CHAIN, NEW_ICONS, UPGRADES, Effect
from arknova.engine.model.tiles import Tile
from arknova.engine.rules.tracks import MOST_WORKERS, gain_money


def upgrade_moves(player: Player) -> list[Move]:
    return [move for move in UPGRADE if not player.upgraded >> move.value & 1] or ONLY_DONE


def upgrade(state: State, player: Player, action: int) -> None:
    player.upgraded |= 1 << action
    borrowed = state.strength > 0 and state.action_owner != player.seat and state.action == action
    if not borrowed:
        player.side_2 |= 1 << action
    state.note("upgrade", player, name=ACTIONS[action])


def hire_worker(state: State, player: Player) -> None:
    if player.workers < MOST_WORKERS:
        player.workers += 1
        state.note("hire", player, player.workers)
        bonus = player.map.worker_bonuses[player.workers - 2]
        if bonus is not None:
            state.pend(bonus, FROM_WORKER)


def _hiring_reach(player: Player) -> int:
    has_bonus = player.workers < MOST_WORKERS and player.map.worker_bonuses[player.workers - 1]
    return CHAIN if has_bonus else 0


class Upgrade(Effect):
    decision: ClassVar[int] = 38

    def reach(self, state: State, player: Player) -> int:
        return UPGRADES

    def moves(self, state: State, player: Player) -> list[Move]:
        return upgrade_moves(player)

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is not DONE:
            upgrade(state, player, move.value)


class HireWorker(Effect):
    def reach(self, state: State, player: Player) -> int:
        return _hiring_reach(player)

    def waits_for(self, state: State, player: Player) -> int:
        return 0

    def resolve(self, state: State, player: Player, move: Move) -> None:
        hire_worker(state, player)


class FullThroated(HireWorker):
    """The animal ability that hires a worker."""


class UpgradeOrWorker(Effect):
    decision: ClassVar[int] = 39

    def reach(self, state: State, player: Player) -> int:
        return UPGRADES | _hiring_reach(player)

    def moves(self, state: State, player: Player) -> list[Move]:
        return [*upgrade_moves(player), HIRE]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is HIRE:
            hire_worker(state, player)
        elif move is not DONE:
            upgrade(state, player, move.value)


class BonusTile(Effect):
    """5 money, or one of the tiles beside that conservation space."""

    decision: ClassVar[int] = 40
    fields = "space"

    def __init__(self, space: int) -> None:
        self.space: Final = space

    def tiles(self, state: State) -> tuple[Tile, ...]:
        return state.tiles_at_5 if self.space == 5 else state.tiles_at_8

    def reach(self, state: State, player: Player) -> int:
        reach = 0
        for tile in self.tiles(state):
            reach |= CHAIN | NEW_ICONS if tile.effect.brings_icons() else CHAIN
        return reach

    def moves(self, state: State, player: Player) -> list[Move]:
        return [TAKE_MONEY, *[tile.move for tile in self.tiles(state)]]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is TAKE_MONEY:
            gain_money(state, player, 5)
            return
        for tile in self.tiles(state):
            if tile.move is move:
                state.note("tile", player, name=tile.name)
                state.pend(tile.effect, FROM_CONSERVATION)
        left = tuple([tile for tile in self.tiles(state) if tile.move is not move])
        if self.space == 5:
            state.tiles_at_5 = left
        else:
            state.tiles_at_8 = left
