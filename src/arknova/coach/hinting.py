"""The best ways to go on from a decision."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Final, SupportsIndex

from arknova.bots.network import shipped
from arknova.coach.explaining import explain, is_selection
from arknova.coach.futures import Outlook
from arknova.coach.plans import carry_out, is_own_turn, seen_cards, spelled
from arknova.coach.reasons import Reason, brief
from arknova.coach.study import POSITIONS, Option, Study
from arknova.coach.winning import checked_seat
from arknova.engine.formats import fields
from arknova.engine.model.moves import END_TURN
from arknova.game import Game, state_of

MOST_HINTS: Final = 20
MOST_POSITIONS: Final = 10**7
# Beyond a draw, these moves do not say what a turn is about.
_DETAILS: Final = (
    "done", "resolve", "place", "house", "empty", "uncover", "discard", "keep", "flock", "target",
    "extend", "put-back", "refill",
)  # fmt: skip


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
    """What the whole plan does, whichever cards it draws."""
    rest: tuple[str, ...] = ()
    """All that is planned after `moves`, with `?` for a card that has not been seen yet."""
    outlook: Outlook | None = None
    """For the best hint: what differs later between it and the second best."""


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
    found = [hint_for(study, each, gap, gaps[0][0]) for gap, each in gaps[:count]]
    if len(found) > 1:
        found[0] = replace(found[0], outlook=study.outlook(gaps[0][1], gaps[1][1]))
    return [replace(hint, reasons=brief(hint.reasons)) for hint in found]


def checked_positions(positions: SupportsIndex) -> int:
    return fields.number("positions", positions, 0, MOST_POSITIONS)


def follow(game: Game, hint: Hint, seat: SupportsIndex | None = None) -> Game:
    """A copy of `game` in which the hint has been played as meant, up to the end of the turn.

    The hint's reasons are facts about this game, whichever cards are drawn.

    >>> game = Game.from_position({"players": [{}, {}]})
    >>> follow(game, hints(game, positions=0)[0]).moves()
    [<Move end-turn>]

    Raises IllegalMove if the hint is about another decision.
    """
    seat = game.seat if seat is None else checked_seat(game, seat)
    after, seen = game.copy(), seen_cards(state_of(game), seat)
    for move in hint.moves:
        if move != END_TURN.text:
            after.play(move, seat)
    if after.turn == game.turn and not is_selection(state_of(game), seat):
        carry_out(state_of(after), seat, hint.rest, seen)
    return after


def hint_for(study: Study, option: Option, gap: float = 0.0, least_gap: float = 0.0) -> Hint:
    """With all its reasons. The gaps are to `study.best`: this option's, and the least offered."""
    seat, seen, whole = study.seat, study.seen, study.completed(option)
    moves = tuple(map(str, whole.firm))
    in_turn = is_own_turn(study.world, seat) and not is_selection(study.world, seat)
    rest = spelled(whole.line.moves[len(moves) :], seen) if in_turn else ()
    found = explain(study.world, seat, (*moves, *rest), seen)
    later = [move for move in found.moves[len(moves) :] if move.text in rest]
    margin = float(shipped().judge([study.best.line.end], seat, study.known).margins[0])
    return Hint(
        moves=moves,
        then=tuple(move.text for move in later if move.verb not in _DETAILS),
        points=margin - gap,
        behind=gap - least_gap,
        reasons=found.reasons,
        rest=rest,
    )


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
