"""The second stage: a student learns to foresee how the teacher will rank a fork a round later.

The teacher stays frozen. A network that judges its own forks confirms its own errors, because both
ends of a line share most of their inputs, and it plays no better for it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch

from arknova.bots.network import Network
from arknova.lab.training.model import BATCH, Model
from arknova.lab.training.rounds import Round, play_round, replace_file
from arknova.lab.training.settings import Settings
from arknova.lab.workers import Workers

GAMES_A_ROUND = 80
# The teacher plays these. Then a student takes over, and a new one whenever the games have doubled.
FIRST_ROUNDS = 12
# A round's forks take about 50 MB.
ROUNDS_AT_ONCE = 16
PASSES = 5
RATE = 2e-3
# Beside the tracks, which only hold the student's values near the teacher's.
FORK_WEIGHT = 300.0
FIRST_GAME = 5 * 10**8


def sharpen(folder: Path, settings: Settings, teacher: Network, workers: Workers) -> Iterator[int]:
    """Play the games with forks and write `weights.npz`. Yields how many the folder has so far."""
    seed, games = settings.seed, settings.fork_games
    files: list[Path] = []
    player, learnt_from = teacher, 0
    for first in range(0, games, GAMES_A_ROUND):
        end = min(games, first + GAMES_A_ROUND)
        path = folder / f"forks-{teacher.digest[:8]}-{seed}-{first}-{end}.npz"
        if not path.exists():
            if (due := _rounds_to_learn_from(len(files))) != learnt_from:
                player, learnt_from = student(teacher, files[:due], settings), due
            offset = seed * 10**9 + FIRST_GAME
            outcomes, _ = play_round(
                player,
                range(offset + first, offset + end),
                "forks",
                workers,
            )
            replace_file(path, Round.of(outcomes).save)
        files.append(path)
        yield end
    last = student(teacher, files, settings) if files else teacher
    replace_file(folder / "weights.npz", Network(last.inputs, last.weights, settings.origin()).save)


def _rounds_to_learn_from(played: int) -> int:
    doublings = (played // FIRST_ROUNDS).bit_length()
    return FIRST_ROUNDS << doublings - 1 if doublings else 0


def student(teacher: Network, files: Sequence[Path], settings: Settings) -> Network:
    model = Model(settings.seed, teacher)
    random = np.random.default_rng(settings.seed)
    model.scale_to(Round.load(files[-1]).positions()[0], keep_values=True)
    optimizer = torch.optim.Adam(model.parameters(), fused=True)
    parts = -(-len(files) // ROUNDS_AT_ONCE)
    shares = [
        share
        for _ in range(PASSES)
        for share in np.array_split(random.permutation(len(files)), parts)
    ]
    for number, share in enumerate(shares):
        lesson = Round.join([Round.load(files[index]) for index in share])
        for done, loss in _losses(model, teacher, lesson, random):
            progress = (number + done) / len(shares)
            model.descend(optimizer, loss, RATE * min(1, 0.05 + 20 * progress, 2.03 - 2 * progress))
    return model.network()


def _losses(
    model: Model, teacher: Network, lesson: Round, random: np.random.Generator
) -> Iterator[tuple[float, Any]]:
    """Batch by batch: the share of `lesson` that is done, and the loss."""
    forks, (inputs, estimates) = lesson.forks, lesson.positions()
    taught, later = teacher.predict(inputs, estimates), forks.a_round_later(teacher)
    steps = len(forks.lines) // BATCH + 1
    for step, (rows, some) in enumerate(lesson.batches(steps, random)):
        held = sum(model.losses(inputs[rows], estimates[rows], taught.take(rows)))
        yield step / steps, held + FORK_WEIGHT * model.fork_loss(forks.take(some), later.take(some))
