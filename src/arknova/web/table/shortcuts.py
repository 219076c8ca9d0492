"""Looks one move ahead, so that touching a card or a task can start the action that it needs."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Final

from arknova import Game
from arknova.tables import Sight

# For each action, the verbs of the things that start it.
_STARTED_BY: Final = {
    "animals": ("play",),
    "sponsors": ("play",),
    "association": ("reputation", "partner-zoo", "university", "support"),
    "cards": ("take", "snap"),
}
_ACTION_STEPS: Final = ("choose-animal", "choose-building", "choose-sponsor", "choose-task")


@dataclass(frozen=True, slots=True)
class Shortcut:
    """`first` makes a move legal; with `final`, the two together cannot be undone."""

    first: str
    final: bool


def after(game: Game, move: str, seat: int) -> Game | None:
    """The game after `move`, or None if that move cannot be undone."""
    later = game.copy()
    later.play(move, seat)
    same = (later.reveals, later.turn) == (game.reveals, game.turn) and seat in later.deciding
    return later if same else None


def shortcuts(sight: Sight) -> dict[str, Shortcut]:
    """The moves that are one step away, each by the action with the fewest X-tokens."""
    found: dict[str, Shortcut] = {}
    for first, verbs in _first_steps(sight):
        assert sight.game is not None and sight.seat is not None
        game = after(sight.game, first, sight.seat)
        for move in game.moves(sight.seat) if game else ():
            if game and move.verb in verbs and move.text not in found:
                found[move.text] = Shortcut(first, after(game, move.text, sight.seat) is None)
    return {move: shortcut for move, shortcut in found.items() if move not in sight.moves}


def _first_steps(sight: Sight) -> Iterator[tuple[str, tuple[str, ...]]]:
    for move in sorted(sight.moves):
        if verbs := _STARTED_BY.get(move.partition("+")[0]):
            yield move, verbs
    # Only an action's own step: an ability or a bonus is not passed over by ending the turn.
    if "done" in sight.moves and sight.view and sight.view["decision"]["kind"] in _ACTION_STEPS:
        yield "done", ("end-turn",)


def unlocked_by(sight: Sight, free_moves: Collection[str]) -> dict[str, str]:
    """The moves that only one of `free_moves` makes legal, each with such a free move."""
    found: dict[str, str] = {}
    for free in free_moves:
        assert sight.game is not None and sight.seat is not None
        if game := after(sight.game, free, sight.seat):
            for move in game.moves(sight.seat):
                found.setdefault(move.text, free)
    return {move: free for move, free in found.items() if move not in sight.moves}
