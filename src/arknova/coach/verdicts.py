"""What a played turn or choice cost, judged by what was known then."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Final, Literal

from arknova.coach.contrast import Contrast, contrast
from arknova.coach.explaining import is_selection, selection_reasons, turn_reasons
from arknova.coach.hinting import Hint, hint_for
from arknova.coach.plans import is_own_turn
from arknova.coach.reasons import brief
from arknova.coach.study import Option, Study, ends_the_plan
from arknova.engine.model.moves import END_TURN, Move
from arknova.engine.model.state import State
from arknova.engine.rules.flow import loop

# A move, after the seat that made it.
Played = tuple[int, Move]
Grade = Literal["best", "good", "close", "unexplained", "inaccuracy", "mistake", "blunder"]

# The decisions that follow a draw, and those outside a turn, get this part of the thought.
LATER_DECISIONS: Final = 4
# In points: the least loss of each grade.
SLIGHT: Final = 0.1
INACCURACY: Final = 1.0
MISTAKE: Final = 3.0
BLUNDER: Final = 6.0
FAULTS: Final = ("inaccuracy", "mistake", "blunder")


@dataclass(frozen=True, slots=True)
class Verdict:
    """One of a seat's turns, or one of its choices outside them. Amounts are in points."""

    turn: int
    moves: tuple[str, ...]
    """The seat's own, up to `end-turn`."""
    loss: float
    """What its decisions cost against the best, each judged before the next card was seen."""
    better: Hint | None
    """The best turn, where it lost most; None if it lost nothing."""
    kept: int
    """How many of `moves` come before `better`."""
    error: float = 0.0
    """The standard error of `loss`."""
    contrast: Contrast | None = None
    """How `better` differs from the rest of `moves`."""
    step: int = 0
    """How many moves of any seat in that turn come before `better`, or else before `moves`."""
    choice: str | None = None
    """For a choice outside the seat's turns, the kind of its decision."""

    @property
    def grade(self) -> Grade:
        """A loss within its noise is `close`, and one without a reason is `unexplained`."""
        if self.loss < INACCURACY:
            return "best" if self.loss < SLIGHT else "good"
        if self.loss <= 2 * self.error:
            return "close"
        if self.contrast is None or not self.contrast.explains:
            return "unexplained"
        return (
            "inaccuracy" if self.loss < MISTAKE else "mistake" if self.loss < BLUNDER else "blunder"
        )


@dataclass(frozen=True, slots=True)
class Piece:
    """Moves made on the same knowledge, from `start`, which is `step` moves into the turn."""

    start: State
    step: int
    moves: list[Move]


class Examiner:
    """Judges the ways in which the seat to move played, or might have played, one turn."""

    def __init__(self, start: State, positions: int) -> None:
        self._start: Final = start
        self._seat: Final = start.to_move
        self._positions: Final = positions
        self._opening: Final = Study(start, self._seat, positions)

    def verdict(self, moves: Sequence[Played]) -> Verdict:
        end = self._start.copy()
        for mover, move in moves:
            if move is END_TURN:
                break
            loop.play(end, mover, move)
        own = [
            each
            for each in pieces(self._start, moves, self._seat)
            if is_own_turn(each.start, self._seat)
        ]
        texts = tuple(move.text for piece in own for move in piece.moves)
        verdict, worst = Verdict(self._start.turn, texts, 0.0, None, 0), 0.0
        for index, piece in enumerate(own):
            if len(loop.moves_of(piece.start, self._seat)) == 1:
                continue
            study = self._opening
            if index:
                study = Study(piece.start, self._seat, self._positions // LATER_DECISIONS)
            option = study.played(piece.moves)
            lost = study.surely_behind(option)
            if lost <= 0:
                continue
            error = math.hypot(verdict.error, study.error(option))
            verdict = replace(verdict, loss=verdict.loss + lost, error=error)
            if lost > worst:
                rest = [move for each in own[index:] for move in each.moves]
                worst, verdict = (
                    lost,
                    _explained(verdict, study, option, replace(piece, moves=rest), end),
                )
                verdict = replace(verdict, kept=len(texts) - len(rest))
        return verdict


def choices(start: State, moves: Sequence[Played], seat: int, positions: int) -> Iterator[Verdict]:
    """A verdict for each real choice of `seat` outside its own turn: set-up, break and end."""
    for piece in pieces(start, moves, seat):
        if is_own_turn(piece.start, seat) or all(move.verb == "resolve" for move in piece.moves):
            continue
        study = Study(piece.start, seat, positions // LATER_DECISIONS)
        option = study.played(piece.moves)
        texts, kind = tuple(map(str, piece.moves)), piece.start.step().kind
        verdict = Verdict(start.turn, texts, 0.0, None, 0, step=piece.step, choice=kind)
        if (lost := study.surely_behind(option)) > 0:
            end = piece.start.copy()
            for move in piece.moves:
                loop.play(end, seat, move)
            verdict = replace(verdict, loss=lost, error=study.error(option))
            verdict = _explained(verdict, study, option, piece, end)
        yield verdict


def _explained(verdict: Verdict, study: Study, option: Option, rest: Piece, end: State) -> Verdict:
    """With the best line, set against the `rest` of the moves, which have led to `end`."""
    seat, better = study.seat, hint_for(study, study.best)
    if is_selection(rest.start, seat):
        facts = list(selection_reasons(rest.start, seat, rest.moves))
    else:
        facts = turn_reasons(rest.start, end, seat, rest.moves, study.seen)
    return replace(
        verdict,
        better=replace(better, reasons=brief(better.reasons)),
        contrast=contrast(study, option, better.reasons, facts),
        step=rest.step,
    )


def pieces(start: State, moves: Sequence[Played], seat: int) -> Iterator[Piece]:
    """The seat's moves in a turn, cut wherever it saw a card, waited, or ended the turn."""
    state, piece = start.copy(), None
    for step, (mover, move) in enumerate(moves):
        if mover != seat:
            # Where all choose at once, another's answer between two of the seat's tells it nothing.
            loop.play(state, mover, move)
            continue
        piece = piece or Piece(state.copy(), step, [])
        piece.moves.append(move)
        selecting = is_selection(state, seat)
        last_answer = selecting and state.players[seat].owed <= 1
        if ends_the_plan(state, seat, move) or move is END_TURN or last_answer:
            yield piece
            piece = None
    if piece:
        yield piece
