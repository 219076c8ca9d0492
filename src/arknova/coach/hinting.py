"""The best ways to go on from a decision."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Final, SupportsIndex

from arknova.bots.network import shipped
from arknova.coach.reasons import Reason, reasons
from arknova.coach.study import POSITIONS, Option, Study
from arknova.coach.winning import checked_seat
from arknova.engine.formats import fields
from arknova.engine.model.moves import Move
from arknova.game import Game, state_of

MOST_HINTS: Final = 20
MOST_POSITIONS: Final = 10**7
# A break pays, and the action card moves, all the same.
_WHATEVER_IS_DISCARDED: Final = ("money", "price", "strength", "break", "time")
# What may be meant beyond a draw, and whether it names a card, which must then be a known one.
_BEYOND_A_DRAW: Final = {
    **dict.fromkeys(("play", "take", "snap", "support"), True),
    **dict.fromkeys(("building", "partner-zoo", "university", "reputation", "donate"), False),
    **dict.fromkeys(("upgrade", "hire", "action", "break"), False),
}


@dataclass(frozen=True, slots=True)
class Hint:
    """One way to play the rest of the turn."""

    moves: tuple[str, ...]
    """They can be played as they stand, and stop where a hidden card shows or another decides."""
    then: tuple[str, ...]
    """The main moves that are meant to follow, if the new cards bring nothing better."""
    points: float
    """The final lead over the best rival that the seat may then expect; alone, its score."""
    behind: float
    """How many points it is worse than the best."""
    reasons: tuple[Reason, ...]


def hints(
    game: Game,
    seat: SupportsIndex | None = None,
    count: SupportsIndex = 3,
    positions: SupportsIndex = POSITIONS,
) -> list[Hint]:
    """The best `count` different turns for `seat`, by default `game.seat`, best first.

    There are fewer where fewer are worth a thought. `positions` is how far to look beyond this
    turn: the default is the expert's, and 0 judges the turn alone.

    >>> game = Game.from_position({"players": [{"hand": [401]}, {}]})
    >>> for move in hints(game, positions=0)[0].moves:
    ...     _ = game.play(move)

    Raises ValueError if the seat has nothing to decide.
    """
    seat = game.seat if seat is None else checked_seat(game, seat)
    count = fields.number("count", count, 1, MOST_HINTS)
    if not game.moves(seat):
        raise ValueError(f"seat {seat} has nothing to decide")
    study = Study(state_of(game), seat, checked_positions(positions))
    # One more than asked for, since playing on may yet change their order.
    gaps = [(study.behind(each), each) for each in islice(_different(study), count + (count > 1))]
    gaps.sort(key=lambda gap: gap[0])
    return [hint_for(study, each, gap, gaps[0][0]) for gap, each in gaps[:count]]


def checked_positions(positions: SupportsIndex) -> int:
    return fields.number("positions", positions, 0, MOST_POSITIONS)


def hint_for(study: Study, option: Option, gap: float = 0.0, least_gap: float = 0.0) -> Hint:
    """The gaps are to `study.best`: this option's, and the smallest of those offered."""
    seat, known, whole = study.seat, study.known, study.completed(option)
    later = whole.line.moves[len(whole.firm) :]
    margin = float(shipped().judge([study.best.line.end], seat, known).margins[0])
    facts = reasons(study.world, whole.line.end, seat, known)
    if whole.firm[0].verb == "discard":
        facts = tuple(fact for fact in facts if fact.what not in _WHATEVER_IS_DISCARDED)
    return Hint(
        moves=tuple(map(str, whole.firm)),
        then=tuple(str(move) for move in later if _can_be_meant(study, move)),
        points=margin - gap,
        behind=gap - least_gap,
        reasons=facts,
    )


def _can_be_meant(study: Study, move: Move) -> bool:
    names_a_card = _BEYOND_A_DRAW.get(move.verb)
    return names_a_card is not None and (not names_a_card or study.known[move.value])


def _different(study: Study) -> Iterator[Option]:
    """Options count as one if they differ only in X-tokens, order, or the card passed with."""
    seen = set()
    for option in study.options:
        first, *rest = study.completed(option).firm
        if first.verb == "x-token":
            gist: tuple[object, ...] = (first.verb,)
        elif first.verb == "action":
            gist = (first.value, *(move for move in rest if move.verb != "place"))
        else:
            gist = tuple(sorted(map(str, (first, *rest))))
        if gist not in seen:
            seen.add(gist)
            yield option
