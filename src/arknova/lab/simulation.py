"""Many games between computer players."""

from __future__ import annotations

import operator
import os
from collections.abc import Generator, Sequence
from contextlib import ExitStack, closing

from arknova.engine.model.names import Json
from arknova.lab.errors import BotFailed, LabError, WorkerLost
from arknova.lab.match import Match
from arknova.lab.results import ResultsFile
from arknova.lab.workers import Workers


def simulate(
    bots: Sequence[str] | str,
    games: int,
    seed: int = 0,
    *,
    jobs: int | None = None,
    ray: str | None = None,
    out: str | os.PathLike[str] | None = None,
    maps: Sequence[str] | str = "A",
    rules: str = "published",
    peaceful: bool = False,
    start_appeal: int = 20,
    turn_limit: int = 100,
    marine_worlds: bool = False,
    map_sets: Sequence[str] | str = ("base",),
) -> Generator[Json, None, None]:
    """Play `games` games as their records are asked for, in order. They depend on `seed` alone.

    >>> [game["bots"] for game in simulate(["easy", "random"], 2, jobs=0, turn_limit=2)]
    [['easy', 'random'], ['random', 'easy']]

    `bots` has a name for each seat, `jobs` and `ray` are as for `Workers`, and `maps` is as in
    `Game.new`, or "random". The games that `out` holds already are read instead of played.

    Raises LabError for what does not exist, and BotFailed after the games before the failure.
    """
    names = bots.split(",") if isinstance(bots, str) else list(bots)
    if not all(isinstance(name, str) for name in names):
        raise LabError("bots: give their names, your own as 'package.module:Class'")
    if operator.index(games) < 0:
        raise LabError(f"games: {games} is less than none")
    match = Match(
        tuple(name.strip() for name in names),
        operator.index(seed),
        maps if isinstance(maps, str) else tuple(maps),
        rules,
        peaceful,
        start_appeal,
        turn_limit,
        marine_worlds,
        tuple(map(str.strip, map_sets.split(",")) if isinstance(map_sets, str) else map_sets),
    )
    match.check()
    return _games(match, games, jobs, ray, out)


def _games(
    match: Match, games: int, jobs: int | None, ray: str | None, out: str | os.PathLike[str] | None
) -> Generator[Json, None, None]:
    with ExitStack() as stack:
        file = None if out is None else stack.enter_context(ResultsFile(out, match.describe()))
        number = 0
        for record in file.stored() if file else ():
            if number == games:
                return
            number += 1
            yield record
        if number == games:
            return
        workers = stack.enter_context(Workers(jobs, ray))
        if file:
            file.go_on()
        records = stack.enter_context(closing(workers.map(match.play, range(number, games))))
        try:
            for record in records:
                if file:
                    file.append(record)
                number += 1
                yield record
        except WorkerLost as error:
            seed, seating = match.seed_of(number), ",".join(match.seating(number))
            message = f"game {number} (seed {seed}, {seating}) cannot be played: {error}"
            raise BotFailed(message, number, seed, match.deal(number).to_json(), "") from error
