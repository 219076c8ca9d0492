"""A round of self-play games: playing it on the workers, and keeping it in a file."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import IO, NamedTuple

import numpy as np
from numpy.typing import NDArray

from arknova.bots.network import Floats, Network
from arknova.lab.training.forks import Forks
from arknova.lab.training.selfplay import Outcome, Stage, Track, play_games
from arknova.lab.workers import Workers

GAMES_A_JOB = 10


def play_round(
    network: Network, numbers: range, stage: Stage, workers: Workers
) -> tuple[list[Outcome], float]:
    """The games with these numbers, and the processor time that they took."""
    starts = range(0, len(numbers), GAMES_A_JOB)
    jobs = [(network, numbers[start : start + GAMES_A_JOB], stage) for start in starts]
    results = list(workers.map(_timed_games, jobs))
    return [one for played, _ in results for one in played], sum(spent for _, spent in results)


def _timed_games(job: tuple[Network, range, Stage]) -> tuple[list[Outcome], float]:
    start = time.process_time()
    return play_games(*job), time.process_time() - start


def replace_file(path: Path, write: Callable[[IO[bytes]], object]) -> None:
    """A kill leaves the old file or the new one, never half of one."""
    draft = path.with_suffix(".draft")
    with draft.open("wb") as file:
        write(file)
    draft.replace(path)


class Round(NamedTuple):
    tracks: list[Track]
    forks: Forks

    @classmethod
    def of(cls, outcomes: Sequence[Outcome]) -> Round:
        return cls.join([cls(one.tracks, one.forks) for one in outcomes])

    @classmethod
    def join(cls, parts: Sequence[Round]) -> Round:
        tracks = [track for part in parts for track in part.tracks]
        return cls(tracks, Forks.join([part.forks for part in parts]))

    def positions(self) -> tuple[NDArray[np.uint8], Floats]:
        """The inputs and estimates of all tracks."""
        inputs = np.concatenate([track.inputs for track in self.tracks])
        return inputs, np.concatenate([track.estimates for track in self.tracks])

    def batches(
        self, steps: int, random: np.random.Generator
    ) -> Iterator[tuple[NDArray[np.int64], NDArray[np.int64]]]:
        """For each step, some rows of `positions` and some of the forks. Each comes once."""
        positions = sum(len(track.inputs) for track in self.tracks)
        track_rows = np.array_split(random.permutation(positions), steps)
        fork_rows = np.array_split(random.permutation(len(self.forks.lines)), steps)
        return zip(track_rows, fork_rows, strict=True)

    def save(self, file: IO[bytes]) -> None:
        tracks = self.tracks
        np.savez_compressed(
            file,
            *self.forks,
            lengths=[len(track.inputs) for track in tracks],
            results=[(track.margin, track.won) for track in tracks],
            inputs=np.concatenate([track.inputs for track in tracks]),
            rows=np.concatenate([np.stack([t.estimates, t.rounds, t.rewards], 1) for t in tracks]),
        )

    @classmethod
    def load(cls, path: Path) -> Round:
        with np.load(path) as stored:
            cuts = np.cumsum(stored["lengths"])[:-1]
            inputs, rows = np.split(stored["inputs"], cuts), np.split(stored["rows"], cuts)
            results = stored["results"]
            forks = Forks(*(stored[f"arr_{column}"] for column in range(len(Forks._fields))))
        tracks = [
            Track(seen, row[:, 0], row[:, 1], row[:, 2], float(margin), float(won))
            for seen, row, (margin, won) in zip(inputs, rows, results, strict=True)
        ]
        return cls(tracks, forks)
