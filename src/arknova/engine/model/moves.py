"""Moves. Each exists once, so two moves are equal only if they are the same object."""

from __future__ import annotations

from typing import Any, Final, final

from arknova.engine.model.grid import CELLS
from arknova.engine.model.names import ACTIONS, CONTINENTS, TASKS


@final
class Move:
    """One answer to one decision. `str(move)` is its spelling, and `verb` its first word."""

    def __init__(self, text: str, verb: str, value: int, extra: int) -> None:
        self.text: Final = text
        self.verb: Final = verb
        self.value: Final = value
        self.extra: Final = extra

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Move {self.text}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return spelled, (self.text, self.verb, self.value, self.extra)


_MOVES: Final[dict[str, Move]] = {}


def spelled(text: str, verb: str, value: int = 0, extra: int = 0) -> Move:
    move = _MOVES.get(text)
    if move is None:
        move = _MOVES.setdefault(text, Move(text, verb, value, extra))
    return move


def existing(text: str) -> Move | None:
    return _MOVES.get(text)


def plain(verb: str) -> Move:
    return spelled(verb, verb)


def named(verb: str, name: str, value: int = 0) -> Move:
    return spelled(f"{verb} {name}", verb, value)


def numbered(verb: str, number: int) -> Move:
    return spelled(f"{verb} {number}", verb, number)


def one_each(verb: str, names: tuple[str, ...]) -> list[Move]:
    return [named(verb, name, index) for index, name in enumerate(names)]


def at_cell(verb: str, cell: int) -> Move:
    return named(verb, CELLS[cell], cell)


DONE: Final = plain("done")
END_TURN: Final = plain("end-turn")
DRAW: Final = plain("draw")
REFILL: Final = plain("refill")
FLOCK: Final = plain("flock")
TAKE_REPUTATION: Final = plain("reputation")
DONATE: Final = plain("donate")
BREAK: Final = plain("break")
HIRE: Final = plain("hire")
TAKE_MONEY: Final = plain("money")
PAY: Final = plain("pay")
GIVE_CARD: Final = plain("give-card")
CHOOSE_SMALL: Final = plain("small")
CHOOSE_LARGE: Final = plain("large")
TAKE_APPEAL: Final = plain("appeal")
SEARCH: Final = plain("search")
HUNT: Final = plain("hunt")
DIVE: Final = plain("dive")
ALONE: Final = plain("alone")
NOT_ALONE: Final = plain("not-alone")
NO_TASK: Final = plain("no-task")
TAKE_CARD: Final = plain("take-card")

# By action card, then by the X-tokens spent.
USE_ACTION: Final = [
    [spelled(f"{name}+{x}" if x else name, "action", action, x) for x in range(6)]
    for action, name in enumerate(ACTIONS)
]
X_TOKEN: Final = one_each("x-token", ACTIONS)
UPGRADE: Final = one_each("upgrade", ACTIONS)
MULTIPLY: Final = one_each("multiplier", ACTIONS)
TO_SLOT_1: Final = one_each("slot-1", ACTIONS)
TO_SLOT_5: Final = one_each("slot-5", ACTIONS)
PARTNER_ZOO: Final = one_each("partner-zoo", CONTINENTS)
UNCOVER: Final = [numbered("uncover", space) for space in range(7)]
TARGET: Final = [numbered("target", seat) for seat in range(4)]
EXTRA_WORKERS: Final = [numbered("extra-workers", workers) for workers in range(4)]
TAKE_BACK: Final = one_each("take-back", TASKS)
EXTRA_SHIFT: Final = one_each("extra-shift", TASKS)
CLAIM: Final = one_each("claim", CONTINENTS)
SELL_X_TOKEN: Final = named("trade", "x-token-for-money")
BUY_X_TOKEN: Final = named("trade", "money-for-x-token")
X_TOKEN_FOR_REPUTATION: Final = named("trade", "x-token-for-reputation")
MONEY_FOR_REPUTATION: Final = named("trade", "money-for-reputation")

# Lists of moves are never changed once a step has returned them, so this one is shared.
ONLY_DONE: Final = [DONE]
