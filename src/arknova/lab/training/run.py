"""The teacher's run: rounds of self-play and learning, in a folder that survives being killed."""

from __future__ import annotations

import json
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import fmean

import numpy as np
import torch

from arknova.bots.network import Floats, Network
from arknova.lab.errors import LabError
from arknova.lab.training.inputs import all_inputs
from arknova.lab.training.learner import EARLY_LAMBDA, LAMBDA, Learner
from arknova.lab.training.rounds import Round, play_round, replace_file
from arknova.lab.training.settings import Settings
from arknova.lab.workers import Workers

CHECKPOINT_VERSION = 3
GAMES_A_ROUND = 200
# A round's games are learnt from again and again, so many rounds after they were played.
REPLAYS = (1, 4, 12, 30)
RATE = 6e-4
# At the full rate, finished weights take in more of the games' luck than they learn.
RATE_AFTER_A_START = 1.5e-4
WARM_UP_ROUNDS = 4
EARLY_GAMES = 8_000


@dataclass(frozen=True)
class Progress:
    """One point of the learning curve, from the self-play games of one round."""

    games: int
    core_seconds: float
    solo_gain: float | None
    duel_turns: float | None
    error: float | None


def _mean(values: list[float]) -> float | None:
    return round(fmean(values), 2) if values else None


def _mixed(weights: dict[str, Floats], other: dict[str, Floats], share: float) -> dict[str, Floats]:
    return {name: (1 - share) * layer + share * other[name] for name, layer in weights.items()}


class Run:
    """The same `settings` give the same weights on any number of workers."""

    def __init__(self, folder: Path, settings: Settings) -> None:
        self.folder, self.settings, self.seed = folder, settings, settings.seed
        self.learner = Learner(settings.seed, settings.first_weights)
        self.curve: list[Progress] = []
        self._mean_of_rounds: dict[str, Floats] = {}
        folder.mkdir(parents=True, exist_ok=True)
        if (folder / "checkpoint.pt").exists():
            self._restore()

    @property
    def games(self) -> int:
        return self.curve[-1].games if self.curve else 0

    def teacher(self) -> Network:
        """From a start, the mean of all rounds' weights, mixed with as much of it as is kept.

        Each round's weights hold the luck of their last games, which the mean evens out.
        """
        start, keep = self.settings.first_weights, self.settings.keep
        if start is None:
            weights = self.learner.network().weights
        else:
            weights = _mixed(self._mean_of_rounds or start.weights, start.weights, keep)
        return Network(all_inputs(), weights, self.settings.origin())

    def rounds(self, workers: Workers) -> Iterator[Progress]:
        """Train until all games of the settings have been played."""
        games = self.settings.games
        while self.games < games:
            first = self.seed * 10**9 + self.games
            numbers = range(first, first + min(GAMES_A_ROUND, games - self.games))
            early = self.games < EARLY_GAMES and not self.learner.had_a_start
            player = self.learner.network()
            # The workers play this round while the earlier ones are learnt from.
            with ThreadPoolExecutor(1) as thread:
                learning = thread.submit(self._learn, EARLY_LAMBDA if early else LAMBDA)
                outcomes, spent = play_round(
                    player, numbers, "early" if early else "later", workers
                )
                error, learnt_in = learning.result()
            seconds = self.curve[-1].core_seconds if self.curve else 0.0
            self.curve.append(
                Progress(
                    self.games + len(outcomes),
                    round(seconds + spent + learnt_in, 1),
                    _mean([one.solo_gain for one in outcomes if one.players == 1]),
                    _mean([one.turns for one in outcomes if one.players == 2]),
                    error,
                )
            )
            if self.learner.had_a_start:
                learnt = self.learner.network().weights
                share = 1 / len(self.curve)
                self._mean_of_rounds = _mixed(self._mean_of_rounds or learnt, learnt, share)
            self._save(Round.of(outcomes))
            yield self.curve[-1]

    def _rate(self) -> float:
        """From nothing it falls in the last third. A start is spared while the games are few."""
        if self.learner.had_a_start:
            return RATE_AFTER_A_START * min(1.0, (len(self.curve) + 1) / WARM_UP_ROUNDS)
        return RATE * min(1.0, 0.15 + 2.55 * (1 - self.games / self.settings.games))

    def _learn(self, trace: float) -> tuple[float | None, float]:
        """The error, if there were games to learn from, and the processor time."""
        start, played = time.thread_time(), len(self.curve)
        files = [self._games_file(played + 1 - age) for age in REPLAYS if age <= played]
        if not files:
            return None, 0.0
        lesson = Round.join([Round.load(path) for path in files])
        random = np.random.default_rng([self.seed, self.games])
        error = self.learner.learn(lesson, self._rate(), trace, random)
        return round(error, 2), time.thread_time() - start

    def _games_file(self, number: int) -> Path:
        return self.folder / f"games-{number}.npz"

    def _save(self, played: Round) -> None:
        curve = [asdict(progress) for progress in self.curve]
        checkpoint = {
            "version": CHECKPOINT_VERSION,
            "settings": self.settings.identity(),
            "inputs": all_inputs(),
            "curve": curve,
            "learner": self.learner.state(),
            "mean": {name: torch.from_numpy(mean) for name, mean in self._mean_of_rounds.items()},
        }
        replace_file(self._games_file(len(curve)), played.save)
        replace_file(self.folder / "checkpoint.pt", lambda file: torch.save(checkpoint, file))
        replace_file(self.folder / "teacher.npz", self.teacher().save)
        lines = "".join(json.dumps(point) + "\n" for point in curve)
        replace_file(self.folder / "curve.jsonl", lambda file: file.write(lines.encode()))
        self._games_file(len(curve) - max(REPLAYS)).unlink(missing_ok=True)

    def _restore(self) -> None:
        checkpoint = torch.load(self.folder / "checkpoint.pt", weights_only=True)
        if checkpoint["version"] != CHECKPOINT_VERSION or checkpoint["inputs"] != all_inputs():
            raise LabError(
                f"{self.folder} was written by another release; go on in a new folder, with "
                f"--start {self.folder / 'teacher.npz'}"
            )
        for key, wanted in self.settings.identity().items():
            if checkpoint["settings"][key] != wanted:
                option = key.replace("_", "-")
                raise LabError(f"{self.folder} holds a run with another --{option}")
        self.learner.restore(checkpoint["learner"])
        self._mean_of_rounds = {name: mean.numpy() for name, mean in checkpoint["mean"].items()}
        self.curve = [Progress(**point) for point in checkpoint["curve"]]
