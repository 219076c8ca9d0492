"""Why the chance to win moved: a seat's play, the luck of its draws, a break or new cards."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean
from typing import Final, Literal

from arknova.bots.network import shipped
from arknova.bots.search.judging import value_of
from arknova.coach.plans import seen_cards
from arknova.coach.reasons import Reason, reasons
from arknova.coach.verdicts import Played
from arknova.coach.winning import between_two_turns, corrected, shares
from arknova.engine.model.moves import END_TURN
from arknova.engine.model.names import Json
from arknova.engine.model.state import NOBODY, State
from arknova.engine.rules.flow import loop
from arknova.engine.rules.tracks import score
from arknova.engine.views.redeal import redeal

OTHER_DEALS: Final = 8
# In chance to win: a swing that gets an explanation, and the least that a named cause moved it.
LARGE: Final = 0.08
NOTICEABLE: Final = 0.02
LONGEST: Final = 3
_TOLD: Final = (
    "conservation",
    "appeal",
    "reputation",
    "upgrade",
    "worker",
    "ongoing",
    "break",
    "time",
    "token",
)


@dataclass(frozen=True, slots=True)
class Cause:
    """One part of a turn, and by how much it moved the reviewed seat's chance.

    | `kind` | what moved the chance |
    | `play` | the `moves` of `seat`, with these `reasons` |
    | `draw` | the `cards` that `seat` drew, against average ones |
    | `display` | the `cards` that came into the display |
    | `break` | the break, with its `amounts` of money by seat |
    | `end` | the final scoring, with its `amounts` of points by seat |
    """

    turn: int
    kind: Literal["play", "draw", "display", "break", "end"]
    seat: int
    change: float
    moves: tuple[str, ...] = ()
    reasons: tuple[Reason, ...] = ()
    cards: tuple[int, ...] = ()
    amounts: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Swing:
    """From before turn `first` to after turn `last`, the chance went from `before` to `after`."""

    first: int
    last: int
    before: float
    after: float
    causes: tuple[Cause, ...]


@dataclass(frozen=True, slots=True)
class Luck:
    """What the cards that a seat drew were worth above the average: in points, and in chance."""

    points: float = 0.0
    chance: float = 0.0


def luck(start: State, moves: Sequence[Played], seat: int) -> Luck:
    """Of the seat's opening hand, or of its draws in this turn."""
    state, points, chance = start.copy(), 0.0, 0.0
    dealt = start.turn > 0
    for mover, move in moves:
        before = state.copy() if mover == seat and move is not END_TURN else None
        loop.play(state, mover, move)
        if before is None:
            continue
        if not dealt and move.verb == "discard":
            dealt, real = True, before
            others = [redeal(before, NOBODY, seed) for seed in range(2 * OTHER_DEALS)]
        elif start.turn and state.reveals != before.reveals and not state.over:
            real, others = state, [redeal(before, seat, seed) for seed in range(OTHER_DEALS)]
            for other in others:
                loop.play(other, seat, move)
        else:
            continue
        own, *usual = (_worth(each, seat) for each in (real, *others))
        points += own.points - fmean(each.points for each in usual)
        chance += own.chance - fmean(each.chance for each in usual)
    return Luck(points, chance)


def _worth(state: State, seat: int) -> Luck:
    end, known = between_two_turns(state, seat)
    margin, chance, rounds = (float(part[0]) for part in shipped().judge([end], seat, known))
    return Luck(value_of(margin, chance, rounds), corrected(chance, end))


def causes(start: State, moves: Sequence[Played], seat: int, own_luck: Luck) -> list[Cause]:
    """The parts of a turn. Their changes add up to the turn's change in the seat's chance."""
    mover, turn = start.to_move, start.turn
    count = next((at for at, (_, move) in enumerate(moves) if move is END_TURN), len(moves))
    acted, during = _after(start, moves[:count])
    end, afterwards = _after(acted, moves[count:])
    first, between, last = (shares(state) for state in (start, acted, end))
    played, drawn = between[seat] - first[seat], own_luck.chance if mover == seat else 0.0
    cards = _cards(during, mover, ("draw", "keep"))
    if cards and mover != seat and abs(played) >= NOTICEABLE:
        drawn = _moved_by(luck(start, moves[:count], mover).chance, between, mover, seat)
    elif mover == seat:
        drawn = _moved_by(drawn, between, seat, seat) if cards else 0.0
    facts = reasons(start, acted, mover, seen_cards(acted, mover))
    told = tuple(f for f in facts if f.what in _TOLD and f.kind in ("gains", "denies"))
    own = tuple(move.text for who, move in moves[:count] if who == mover)
    found = [Cause(turn, "play", mover, played - drawn, own, told)]
    if drawn:
        found.append(Cause(turn, "draw", mover, drawn, cards=cards))
    return [*found, _between_turns(acted, end, afterwards, last[seat] - between[seat])]


def _moved_by(own_change: float, chances: Sequence[float], mover: int, seat: int) -> float:
    """How the seat's share moves when the mover's own estimate does, and no other."""
    if len(chances) == 1:
        return own_change
    return own_change * ((mover == seat) - chances[seat])


def _between_turns(acted: State, end: State, events: list[Json], change: float) -> Cause:
    def gained(resource: str) -> tuple[int, ...]:
        gains = [each for each in events if each["kind"] == "gain" and each["name"] == resource]
        return tuple(sum(e["amount"] for e in gains if e["seat"] == p.seat) for p in end.players)

    turn, mover = acted.turn, acted.to_move
    if end.over:
        points = (
            score(now) - score(was) for was, now in zip(acted.players, end.players, strict=True)
        )
        return Cause(turn, "end", mover, change, amounts=tuple(points))
    if any(event["kind"] == "break" for event in events):
        return Cause(turn, "break", mover, change, amounts=gained("money"))
    new = (card.number for card in end.display if card is not None and card not in acted.display)
    return Cause(turn, "display", mover, change, cards=tuple(new))


def _after(start: State, moves: Sequence[Played]) -> tuple[State, list[Json]]:
    state, events = start.copy(), list[Json]()
    state.events = events
    for mover, move in moves:
        loop.play(state, mover, move)
    state.events = None
    return state, events


def _cards(events: list[Json], seat: int, kinds: tuple[str, ...]) -> tuple[int, ...]:
    return tuple(
        card
        for each in events
        if each["kind"] in kinds and each["seat"] == seat
        for card in each["cards"]
    )


def swings(course: Sequence[tuple[int, float]], parts: Sequence[Cause]) -> Iterator[Swing]:
    """The runs of up to three turns in which the chance moved far one way, in the game's order.

    `course` has each turn's number with the chance before it.
    """
    steps = [after - before for (_, before), (_, after) in pairwise(course)]
    runs = [
        range(first, last)
        for first in range(len(steps))
        for last in range(first + 1, min(first + LONGEST, len(steps)) + 1)
        if _is_a_swing(steps[first:last])
    ]
    chosen: list[range] = []
    for run in sorted(runs, key=lambda run: -abs(sum(steps[at] for at in run))):
        if all(set(run).isdisjoint(other) for other in chosen):
            chosen.append(run)
    for run in sorted(chosen, key=lambda run: run.start):
        (first, before), (last, _), (_, after) = (
            course[run.start],
            course[run[-1]],
            course[run.stop],
        )
        sign = 1 if after > before else -1
        within = [each for each in parts if first <= each.turn <= last and sign * each.change > 0]
        largest = max((abs(each.change) for each in within), default=0.0)
        named = [each for each in within if abs(each.change) >= min(NOTICEABLE, largest)]
        yield Swing(first, last, before, after, tuple(named))


def _is_a_swing(steps: Sequence[float]) -> bool:
    sign = 1 if sum(steps) > 0 else -1
    ends_count = min(sign * steps[0], sign * steps[-1]) >= NOTICEABLE / 2
    return abs(sum(steps)) >= LARGE and ends_count and min(sign * each for each in steps) > -LARGE
