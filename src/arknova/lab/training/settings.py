"""What decides the weights that a training run writes, and how that is recorded in them."""

from __future__ import annotations

import shlex
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import arknova
from arknova.bots.network import Network
from arknova.engine.model.names import Json
from arknova.lab.provenance import current_commit
from arknova.lab.training.inputs import widened


@dataclass(frozen=True)
class Settings:
    """The options of `arknova train`, but for those that only say where it runs."""

    games: int = 20_000
    fork_games: int = 4_000
    seed: int = 0
    start: Path | None = None
    keep: float = 0.0
    commit: str | None = field(default_factory=current_commit, compare=False)

    @cached_property
    def first_weights(self) -> Network | None:
        return None if self.start is None else widened(Network.load(self.start))

    def identity(self) -> Json:
        """What must not change when a stopped run goes on. It may be given more games."""
        start = self.first_weights and self.first_weights.digest
        return {"seed": self.seed, "start": start}

    def origin(self) -> Json:
        command = ["arknova", "train", "--games", self.games, "--fork-games", self.fork_games]
        command += ["--seed", self.seed]
        command += ["--start", self.start.as_posix()] if self.start else []
        command += ["--keep", self.keep] if self.keep else []
        about = {"commit": self.commit, "release": arknova.__version__}
        return {"command": shlex.join(map(str, command)), **self.identity(), **about}
