"""What a played turn cost, judged by what was known then, and how kind the cards were."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Final

from arknova.bots.network import shipped
from arknova.coach.hinting import Hint, hint_for
from arknova.coach.study import Study, ends_the_plan
from arknova.coach.winning import between_two_turns
from arknova.engine.model.moves import END_TURN, Move
from arknova.engine.model.state import NOBODY, State
from arknova.engine.rules.flow import loop
from arknova.engine.views.redeal import redeal

# A move, after the seat that made it.
Played = tuple[int, Move]

OTHER_DEALS: Final = 8
# The decisions that follow a draw get this part of the thought, as from the expert.
LATER_DECISIONS: Final = 4


@dataclass(frozen=True, slots=True)
class Verdict:
    """One of a seat's turns. Amounts are in points."""

    turn: int
    moves: tuple[str, ...]
    """The seat's own, up to `end-turn`."""
    loss: float
    """What its decisions cost against the best, each judged before the next card was seen."""
    better: Hint | None
    """The best turn, where it lost most; None if it lost nothing."""
    kept: int
    """How many of `moves` come before `better`."""


class Examiner:
    """Judges the ways in which the seat to move played, or might have played, one turn."""

    def __init__(self, start: State, positions: int) -> None:
        self._start: Final = start
        self._seat: Final = start.to_move
        self._positions: Final = positions
        self._opening: Final = Study(start, self._seat, positions)

    def verdict(self, moves: Sequence[Played]) -> Verdict:
        own: list[Move] = []
        loss = worst = 0.0
        better, kept = None, 0
        for state, plan in self._plans(moves):
            if len(loop.moves_of(state, self._seat)) > 1:
                positions = self._positions // LATER_DECISIONS
                study = Study(state, self._seat, positions) if own else self._opening
                lost = max(0.0, study.surely_behind(study.played(plan)))
                loss += lost
                if lost > worst:
                    worst, better, kept = lost, hint_for(study, study.best), len(own)
            own += plan
        return Verdict(self._start.turn, tuple(map(str, own)), loss, better, kept)

    def _plans(self, moves: Sequence[Played]) -> Iterator[tuple[State, list[Move]]]:
        """The runs of moves that the seat made on the same knowledge, each with its start."""
        state = self._start.copy()
        start, plan = state, list[Move]()
        for mover, move in moves:
            if mover != self._seat:
                if plan:  # where all choose at once, another may answer first
                    yield start, plan
                    plan = []
                loop.play(state, mover, move)
                continue
            if not plan:
                start = state.copy()
            plan.append(move)
            if move is END_TURN or ends_the_plan(state, mover, move):
                yield start, plan
                plan = []
            if move is END_TURN:
                return


def luck(start: State, moves: Sequence[Played], seat: int) -> float:
    """How much more the cards that `seat` drew in this turn were worth than the average."""
    state, total = start.copy(), 0.0
    dealt = start.turn > 0
    for mover, move in moves:
        if mover != seat or move is END_TURN:
            loop.play(state, mover, move)
            continue
        if not dealt and move.verb == "discard":
            dealt = True
            hands = (redeal(state, NOBODY, seed) for seed in range(2 * OTHER_DEALS))
            total += _worth(state, seat) - fmean(_worth(other, seat) for other in hands)
        before = state.copy()
        loop.play(state, seat, move)
        if start.turn and state.reveals != before.reveals and not state.over:
            others = [redeal(before, seat, seed) for seed in range(OTHER_DEALS)]
            for other in others:
                loop.play(other, seat, move)
            total += _worth(state, seat) - fmean(_worth(other, seat) for other in others)
    return total


def _worth(state: State, seat: int) -> float:
    end, known = between_two_turns(state, seat)
    return shipped().values([end], seat, known)[0]
