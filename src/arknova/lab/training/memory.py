"""The games of the last rounds, which a run keeps learning from."""

from __future__ import annotations

from pathlib import Path
from typing import IO, NamedTuple

import numpy as np

from arknova.lab.training.forks import Forks
from arknova.lab.training.selfplay import Track

# A round's forks take about 50 MB.
ROUNDS_KEPT = 30


class Round(NamedTuple):
    tracks: list[Track]
    forks: Forks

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


def lesson(kept: list[Round], old_rounds: int, random: np.random.Generator) -> Round:
    """All of the last round, and a sample of the others that is as large as `old_rounds`."""
    *old, (tracks, forks) = kept
    parts = [forks]
    for earlier in old:
        share = old_rounds / len(old)
        drawn = np.flatnonzero(random.random(len(earlier.tracks)) < share)
        tracks = tracks + [earlier.tracks[index] for index in drawn]
        drawn = np.flatnonzero(random.random(len(earlier.forks.lines)) < share)
        parts.append(earlier.forks.take(drawn))
    return Round(tracks, Forks.join(parts))
