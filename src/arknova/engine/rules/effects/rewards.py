"""Upgrades, workers, and the choices on the conservation track."""

from __future__ import annotations

from typing import ClassVar, Final

from arknova.engine.model.moves import DONE, HIRE, ONLY_DONE, TAKE_APPEAL, TAKE_MONEY, UPGRADE, Move
from arknova.engine.model.names import ACTIONS, FROM_CONSERVATION, FROM_REPUTATION, FROM_WORKER
from arknova.engine.model.perks import gather_perks
from arknova.engine.model.player import Player
from arknova.engine.model.state import State
from arknova.engine.model.step import CHAIN, NEW_ICONS, RAISES_APPEAL, UPGRADES, Effect
from arknova.engine.model.tiles import Tile
from arknova.engine.rules.tracks import MOST_WORKERS, gain_appeal, gain_money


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
        for trigger, source in player.perks.triggers:
            trigger.on_hire(state, player, source)
    else:
        state.note("in-vain", player, name="hire-worker")


def _hiring_reach(player: Player) -> int:
    has_bonus = player.workers < MOST_WORKERS and player.map.worker_bonuses[player.workers - 1]
    return CHAIN if has_bonus else 0


class Upgrade(Effect):
    logs_in_vain = True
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


def take_tile(state: State, player: Player, tile: Tile, source: int) -> None:
    state.note("tile", player, name=tile.name)
    if tile.lasting:
        player.kept_tiles = (*player.kept_tiles, tile)
        gather_perks(player)
    state.pend(tile.effect, source)


def spend_tile(state: State, player: Player, name: str) -> None:
    player.kept_tiles = tuple([tile for tile in player.kept_tiles if tile.name != name])
    gather_perks(player)
    state.note("use-tile", player, name=name)


def _reach_of_tiles(tiles: tuple[Tile, ...]) -> int:
    reach = 0
    for tile in tiles:
        reach |= CHAIN | NEW_ICONS if tile.effect.brings_icons() else CHAIN
    return reach


class KeepTile(Effect):
    """What the kept tile of that name does at once: nothing."""

    fields = "tile"
    optional = "icons"

    def __init__(self, tile: str, icons: bool = False) -> None:
        self.tile: Final = tile
        self.icons: Final = icons

    def brings_icons(self) -> bool:
        return self.icons

    def waits_for(self, state: State, player: Player) -> int:
        return 0

    def resolve(self, state: State, player: Player, move: Move) -> None:
        pass


class ReputationTile(Effect):
    """For one point of reputation beyond 15: its appeal, or the tile that lies there."""

    decision: ClassVar[int] = 66

    def reach(self, state: State, player: Player) -> int:
        return RAISES_APPEAL | _reach_of_tiles(state.tiles_at_15)

    def moves(self, state: State, player: Player) -> list[Move]:
        return [TAKE_APPEAL, *[tile.move for tile in state.tiles_at_15]]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is TAKE_APPEAL:
            gain_appeal(state, player, 1)
        else:
            take_tile(state, player, state.tiles_at_15[0], FROM_REPUTATION)
            state.tiles_at_15 = ()


class BonusTile(Effect):
    """5 money, or one of the tiles beside that conservation space."""

    decision: ClassVar[int] = 40
    fields = "space"

    def __init__(self, space: int) -> None:
        self.space: Final = space

    def tiles(self, state: State) -> tuple[Tile, ...]:
        return state.tiles_at_5 if self.space == 5 else state.tiles_at_8

    def reach(self, state: State, player: Player) -> int:
        return _reach_of_tiles(self.tiles(state))

    def moves(self, state: State, player: Player) -> list[Move]:
        return [TAKE_MONEY, *[tile.move for tile in self.tiles(state)]]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is TAKE_MONEY:
            gain_money(state, player, 5)
            return
        for tile in self.tiles(state):
            if tile.move is move:
                take_tile(state, player, tile, FROM_CONSERVATION)
        left = tuple([tile for tile in self.tiles(state) if tile.move is not move])
        if self.space == 5:
            state.tiles_at_5 = left
        else:
            state.tiles_at_8 = left
