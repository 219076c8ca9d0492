"""The tracks' printed numbers, and the gains that pass no bonus."""

from __future__ import annotations

from typing import Final

from arknova.engine.model.names import APPEAL, CARDS, FROM_ACTION, MONEY, X_TOKENS
from arknova.engine.model.player import Player
from arknova.engine.model.state import State

MOST_APPEAL: Final = 113
MOST_CONSERVATION: Final = 41
MOST_REPUTATION: Final = 15
MOST_REPUTATION_ON_SIDE_1: Final = 9
MOST_X_TOKENS: Final = 5
MOST_WORKERS: Final = 4

# Income is 5, and 1 more from each of these amounts of appeal on.
INCOME_STEPS: Final = (
    1, 2, 3, 4, 5, 7, 9, 11, 13, 15, 17, 20, 23, 26, 29, 32,
    36, 40, 44, 48, 52, 56, 61, 66, 71, 76, 81, 86, 91, 96, 102, 108,
)  # fmt: skip
INCOME: Final = [
    5 + sum(appeal >= step for step in INCOME_STEPS) for appeal in range(MOST_APPEAL + 1)
]
# The highest folder in range, by reputation.
RANGE: Final = [0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6]
# The last turn of each round of the solo game.
SOLO_ROUNDS: Final[tuple[int, ...]] = (7, 13, 18, 22, 25, 27)
SOLO_TURNS: Final = 27


def target_number(conservation: int) -> int:
    """The appeal at which the two markers meet."""
    return 114 - 2 * conservation if conservation <= 10 else 124 - 3 * conservation


def score(player: Player) -> int:
    return player.appeal - target_number(player.conservation)


def reputation_after(player: Player, gain: int) -> int:
    most = MOST_REPUTATION if player.on_side_2(CARDS) else MOST_REPUTATION_ON_SIDE_1
    return max(player.reputation, min(player.reputation + gain, most))


def can_gain_reputation(player: Player) -> bool:
    return player.reputation < MOST_REPUTATION_ON_SIDE_1 or player.on_side_2(CARDS)


def note_gain(state: State, player: Player, name: str, gained: int, offered: int) -> None:
    if state.events is None:
        return
    if gained:
        state.note("gain", player, gained, name)
    if offered > gained:
        state.note("waste", player, offered - gained, name)


def gain_money(state: State, player: Player, amount: int) -> None:
    player.money += amount
    note_gain(state, player, MONEY, amount, amount)
    if state.money_bonus and amount and player.seat == state.active:
        bonus, state.money_bonus = state.money_bonus, 0
        source, state.source = state.source, FROM_ACTION + state.action
        gain_money(state, player, bonus)
        state.source = source


def pay_x_tokens(state: State, player: Player, amount: int) -> None:
    player.x_tokens -= amount
    state.note("pay", player, amount, X_TOKENS)


def pay(state: State, player: Player, amount: int) -> None:
    if amount:
        player.money -= amount
        state.note("pay", player, amount, MONEY)


def gain_appeal(state: State, player: Player, amount: int) -> None:
    gained = min(amount, MOST_APPEAL - player.appeal)
    player.appeal += gained
    note_gain(state, player, APPEAL, gained, amount)


def gain_x_tokens(state: State, player: Player, amount: int) -> None:
    gained = min(amount, MOST_X_TOKENS - player.x_tokens)
    player.x_tokens += gained
    note_gain(state, player, X_TOKENS, gained, amount)


def advance_break(state: State, player: Player, steps: int) -> None:
    if state.options.solo or state.break_in == 0:
        return
    steps = min(steps, state.break_in)
    state.break_in -= steps
    state.note("break-steps", player, steps)
    if state.break_in == 0:
        state.note("break-called", player)
        gain_x_tokens(state, player, 1)
