"""Why a rule says no."""

from __future__ import annotations

from typing import Any, Final, final

from arknova.engine.model.names import Json
from arknova.engine.model.record import Record

# For each reason: the names of its values, and the message for programmers.
REASONS: Final[dict[str, tuple[tuple[str, ...], str]]] = {
    "game-over": ((), "the game is over"),
    "not-deciding": (("seat",), "seat {seat} has nothing to decide"),
    "no-such-move": ((), "no move is spelled like that"),
    "not-now": (("decision",), "it does not answer the decision {decision!r}"),
    "money": (("missing",), "needs {missing} more money"),
    "x-tokens": (("missing",), "needs {missing} more X-tokens"),
    "x-tokens-full": ((), "5 X-tokens are the most that a player can hold"),
    "strength": (("needed",), "needs strength {needed}"),
    "side-2": (("action",), "needs the {action} card on side II"),
    "no-animal": ((), "no animal can be played"),
    "no-task": ((), "no association task can be done"),
    "not-in-hand": ((), "that card is not in the hand"),
    "out-of-range": (("folder",), "folder {folder} is beyond the reputation range"),
    "condition": (("condition", "missing"), "a condition is not met: {condition}"),
    "banned-size": (("size",), "WAZA Special Assignment forbids {size} animals"),
    "no-enclosure": (
        ("size", "rock", "water"),
        "no empty enclosure of size {size} that touches {rock} rock and {water} water",
    ),
    "no-special-enclosure": (("building",), "needs free space in a {building}"),
    "unfit-enclosure": ((), "that building cannot take this animal"),
    "no-place": (("building",), "there is no legal place for a {building}"),
    "one-per-zoo": (("building",), "the zoo already has a {building}"),
    "built-already": (("building",), "this action has already built a {building}"),
    "shape": ((), "those cells are not the building's shape"),
    "covered": ((), "a cell is already covered"),
    "terrain": ((), "nothing can be built on rock or water"),
    "not-adjacent": ((), "a building must touch another one"),
    "not-on-border": (("cells",), "it must cover at least {cells} border cells"),
    "kiosk-distance": ((), "two kiosks need two cells between them"),
    "touch-terrain": (("rock", "water"), "it must touch {rock} rock and {water} water"),
    "keep-room": ((), "that would leave no place for a sponsor's building"),
    "workers": (("needed",), "needs {needed} free workers"),
    "task-full": ((), "three of your workers are already on that task"),
    "task-done": ((), "this action has already done that task"),
    "task-first": ((), "a donation needs a task first"),
    "reputation-limit": ((), "reputation stops at 9 while the cards action is on side I"),
    "have-already": ((), "the zoo already has it"),
    "not-on-offer": ((), "it is gone from the association board until the next break"),
    "partner-zoo-limit": ((), "4 partner zoos are the most that a zoo can have"),
    "no-player-token": ((), "all seven left-edge spaces are uncovered"),
    "supported-already": ((), "you already support that project"),
    "level-taken": ((), "that level is taken"),
    "level-blocked": ((), "that level is blocked in a two-player game"),
    "project-need": (("missing",), "the zoo is {missing} short of that level"),
    "no-release": (("size",), "the zoo has no {size} animal with that project's icon"),
    "no-breeding": ((), "needs an animal with that icon and the partner zoo of its continent"),
    "only-card": ((), "the chosen action needs that card"),
    "venom": (("amount",), "the turn could then not end with the {amount} money due for venom"),
    "no-aquarium": (
        ("spaces", "rock", "water"),
        "needs {spaces} free spaces in aquariums that touch {rock} rock and {water} water",
    ),
    "on-water": ((), "it must lie on water cells"),
    "university-limit": ((), "3 universities are the most that a zoo can have"),
    "university-taken": ((), "another player has that university"),
    "stand-in": ((), "that tile stands for the universities of an animal category: take one"),
    "no-supply": ((), "the supply has no such tile left"),
    "marked": ((), "that card is marked already"),
    "same-action": ((), "the two cards kept must be of different actions"),
    "act-first": ((), "the chosen action must do something first"),
    "beyond-slots": (("slots",), "only the cards in the first {slots} slots can be borrowed"),
    "put-back": ((), "the buildings could then not all be put back"),
}


@final
class Refusal:
    """`reason` is a key of `REASONS`, and `values` has the details."""

    def __init__(
        self, reason: str, first: object = None, second: object = None, third: object = None
    ) -> None:
        self.reason: Final = reason
        self._first: Final = first
        self._second: Final = second
        self._third: Final = third

    @property
    def values(self) -> Json:
        given = (self._first, self._second, self._third)
        return {
            name: value.reference() if isinstance(value, Record) else value
            for name, value in zip(REASONS[self.reason][0], given, strict=False)
        }

    def describe(self) -> Json:
        return {"reason": self.reason, **self.values}

    def __str__(self) -> str:
        return REASONS[self.reason][1].format(**self.values)

    def __repr__(self) -> str:
        return f"<Refusal {self.reason}: {self}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Refusal, (self.reason, *self.values.values())
