"""A whole game, judged turn by turn for one seat."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Final, SupportsIndex, cast

from arknova.coach.figures import figures
from arknova.coach.hinting import checked_positions
from arknova.coach.story import Habit, habit
from arknova.coach.study import POSITIONS
from arknova.coach.swings import Cause, Swing, causes, luck, swings
from arknova.coach.verdicts import FAULTS, SLIGHT, Examiner, Played, Verdict, choices
from arknova.coach.winning import checked_seat, shares
from arknova.engine.model.moves import END_TURN, Move
from arknova.engine.views.why_not import parse
from arknova.game import Game, replay, state_of

# A move of `game.seat`, or a seat and its move.
Given = Move | str | tuple[int, Move | str]

FEWEST_NAMED: Final = 3
MOST_NAMED: Final = 5
# In points: a loss that is named even after the first three.
NOTABLE: Final = 1.5


@dataclass(frozen=True, slots=True)
class Standing:
    """By seat, how the game stood before `turn`. Among rivals, the chances add up to 1."""

    turn: int
    appeal: tuple[int, ...]
    conservation: tuple[int, ...]
    chances: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Review:
    seat: int
    verdicts: tuple[Verdict, ...]
    """One for each of the seat's turns."""
    course: tuple[Standing, ...]
    """One for each turn of any seat, and last the end."""
    luck: float
    """In points: what its opening hand and its draws were worth above the average."""
    figures: dict[str, int]
    """Its turns, and its zoo's income, animals, projects and so on at the end."""
    choices: tuple[Verdict, ...] = ()
    """One for each of its decisions outside its turns: in the set-up, in breaks and at the end."""
    swings: tuple[Swing, ...] = ()
    """Where its chance moved by 8 points or more within three turns, and why."""
    zoos: tuple[dict[str, int], ...] = ()
    """The `figures` of every seat."""

    @property
    def mistakes(self) -> list[Verdict]:
        """Turns and choices whose loss is beyond the noise and has a reason, the worst first."""
        return clear_mistakes([*self.verdicts, *self.choices])

    @property
    def habit(self) -> Habit | None:
        """The kind of mistake that cost most."""
        return habit(self.mistakes)

    @property
    def mean_loss(self) -> float:
        return fmean([verdict.loss for verdict in self.verdicts] or [0.0])

    @property
    def costliest(self) -> list[Verdict]:
        """The three to five turns that cost most, the worst first; fewer if fewer cost anything."""
        return [self.verdicts[index] for index in named([each.loss for each in self.verdicts])]


def clear_mistakes(verdicts: Iterable[Verdict]) -> list[Verdict]:
    return sorted((each for each in verdicts if each.grade in FAULTS), key=lambda each: -each.loss)


def named(losses: Sequence[float]) -> list[int]:
    """Which of these losses a review names."""
    worst = sorted(range(len(losses)), key=lambda index: -losses[index])[:MOST_NAMED]
    return [
        index
        for rank, index in enumerate(worst)
        if losses[index] >= (SLIGHT if rank < FEWEST_NAMED else NOTABLE)
    ]


def review(
    start: Game,
    moves: Iterable[Given],
    seat: SupportsIndex,
    positions: SupportsIndex = POSITIONS,
    progress: Callable[[int, int], object] | None = None,
) -> Review:
    """Judge how `seat` played in the game that `moves` make of `start`, which stays as it is.

    Where several decide at once, a move may be given as `(seat, move)`. `progress` is called with
    the turns done and their total. `positions` is as for `hints`.

    >>> start = Game.from_position({"players": [{}]})
    >>> [turn.moves for turn in review(start, ["x-token cards", "end-turn"], 0, 0).costliest]
    [('x-token cards', 'end-turn')]

    Raises IllegalMove, before any thinking, for a move that could not have been played.
    """
    seat, positions = checked_seat(start, seat), checked_positions(positions)
    end = start.copy()
    turns = list(split(end, moves))
    findings = []
    for game, played in turns:
        findings.append(examine(game, played, seat, positions))
        if progress:
            progress(len(findings), len(turns))
    return conclude(findings, end, seat)


def split(game: Game, moves: Iterable[Given]) -> Iterator[tuple[Game, list[Played]]]:
    """Play `moves` on `game`, and give each turn's start and moves."""
    start, played = game.copy(), list[Played]()
    for given in moves:
        mover, move = given if isinstance(given, tuple | list) else (game.seat, given)
        replay(game, move, mover)
        played.append((mover, cast(Move, parse(str(move)))))
        if game.turn != start.turn:
            yield start, played
            start, played = game.copy(), []
    if played:
        yield start, played


@dataclass(frozen=True, slots=True)
class Finding:
    """What one turn adds to a review. It needs no other turn, so any process can work it out."""

    standing: Standing | None
    verdict: Verdict | None
    luck: float
    choices: tuple[Verdict, ...]
    causes: tuple[Cause, ...]


def examine(start: Game, moves: Sequence[Played], seat: int, positions: int) -> Finding:
    state = state_of(start)
    drawn, chosen = luck(state, moves, seat), tuple(choices(state, moves, seat, positions))
    if not start.turn:
        return Finding(None, None, drawn.points, chosen, ())
    own = state.to_move == state.seat == seat and (seat, END_TURN) in moves
    verdict = Examiner(state, positions).verdict(moves) if own else None
    parts = tuple(causes(state, moves, seat, drawn))
    return Finding(standing(start), verdict, drawn.points, chosen, parts)


def examine_stored(start: Game, moves: Sequence[Given], seat: int, positions: int) -> Finding:
    """As `examine`, but a turn that today's rules do not allow is left without a verdict."""
    try:
        ((_, played),) = split(start.copy(), moves)
    except ValueError:
        played = []
    return examine(start, played, seat, positions)


def judge_turn(start: Game, moves: Sequence[Given], positions: int) -> Verdict:
    """The verdict on the turn of the seat to move, which need not have been ended."""
    ((_, played),) = split(start.copy(), moves)
    return Examiner(state_of(start), positions).verdict(played)


def conclude(
    findings: Sequence[Finding], end: Game, seat: int, winners: Sequence[int] | None = None
) -> Review:
    """With `winners`, the game was given up at `end`, and the course ends with that result."""
    course = [each.standing for each in findings if each.standing]
    course.append(standing(end, course[-1].turn + 1 if course else None))
    chances = [(each.turn, each.chances[seat]) for each in course]
    if winners is not None:
        result = tuple((at in winners) / max(1, len(winners)) for at in range(end.players))
        course[-1] = replace(course[-1], chances=result)
    zoos = tuple(figures(end, each) for each in range(end.players))
    return Review(
        seat,
        verdicts=tuple(each.verdict for each in findings if each.verdict),
        course=tuple(course),
        luck=sum(each.luck for each in findings),
        figures=zoos[seat],
        choices=tuple(choice for each in findings for choice in each.choices),
        swings=tuple(swings(chances, [cause for each in findings for cause in each.causes])),
        zoos=zoos,
    )


def standing(game: Game, turn: int | None = None) -> Standing:
    players = state_of(game).players
    return Standing(
        game.turn if turn is None else turn,
        tuple(player.appeal for player in players),
        tuple(player.conservation for player in players),
        shares(state_of(game)),
    )
