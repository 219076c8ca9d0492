"""Moves in the order of how promising they look."""

from __future__ import annotations

from typing import Final, final

from arknova.engine.model.moves import Move


@final
class Candidate:
    """Of places with the same `trait`, only the best is tried."""

    def __init__(self, move: Move, priority: float, trait: int = 0) -> None:
        self.move: Final = move
        self.priority: Final = priority
        self.trait: Final = trait


def insert_by_priority(ranked: list[Candidate], candidate: Candidate) -> None:
    ranked.append(candidate)
    move_up(ranked, len(ranked) - 1, candidate)


def move_up(ranked: list[Candidate], index: int, candidate: Candidate) -> None:
    """Put `candidate` in place of the one at `index`, and ahead of all worse ones before it."""
    while index and ranked[index - 1].priority < candidate.priority:
        ranked[index] = ranked[index - 1]
        index -= 1
    ranked[index] = candidate
