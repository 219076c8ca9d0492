"""Donations and returning workers, which the Association action and some effects share."""

from __future__ import annotations

from typing import ClassVar

from arknova.engine.model.moves import DONATE, DONE, ONLY_DONE, TAKE_BACK, Move
from arknova.engine.model.names import CONSERVATION, FROM_DONATION, TASKS
from arknova.engine.model.player import Player, added
from arknova.engine.model.state import State
from arknova.engine.model.step import Effect
from arknova.engine.rules.effects.gains import Gain, pend_printed
from arknova.engine.rules.tracks import pay


def donation_price(state: State) -> int:
    return state.options.donation_prices[state.donations]


def donation_cost(state: State, player: Player, discount: int = 0) -> int:
    icon = player.perks.donations_fall_with
    return max(0, donation_price(state) - discount - (player.icons[icon] if icon >= 0 else 0))


def cover_donation_space(state: State) -> None:
    """The last space is never covered."""
    state.donations = min(state.donations + 1, len(state.options.donation_prices) - 1)


def donate(state: State, player: Player, cost: int) -> None:
    state.note("donate", player, cost)
    pay(state, player, cost)
    cover_donation_space(state)
    player.donated += 1
    pend_printed(state, FROM_DONATION, 0, 1, 0)


class Donation(Effect):
    """One may make a donation, without a task."""

    decision: ClassVar[int] = 73

    def reach(self, state: State, player: Player) -> int:
        return Gain(CONSERVATION, 1).reach(state, player)

    def moves(self, state: State, player: Player) -> list[Move]:
        return [DONATE, DONE] if player.money >= donation_cost(state, player) else ONLY_DONE

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is DONATE:
            donate(state, player, donation_cost(state, player))


def take_worker_back(state: State, player: Player, task: int) -> None:
    player.workers_out = added(player.workers_out, task, -1)
    state.note("take-back", player, name=TASKS[task])


class ExtraShift(Effect):
    """One may take a worker back from any task."""

    decision: ClassVar[int] = 74
    logs_in_vain = True

    def moves(self, state: State, player: Player) -> list[Move]:
        return [*[move for move in TAKE_BACK if player.workers_out[move.value]], DONE]

    def resolve(self, state: State, player: Player, move: Move) -> None:
        if move is not DONE:
            take_worker_back(state, player, move.value)
