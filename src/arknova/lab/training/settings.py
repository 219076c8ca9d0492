"""What decides the weights that a training run writes, and how that is recorded in them."""

from __future__ import annotations

import shlex
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import arknova
from arknova.bots.network import Network
from arknova.engine.model.names import Json
from arknova.lab.errors import LabError
from arknova.lab.provenance import current_commit
from arknova.lab.training.inputs import widened


@dataclass(frozen=True)
class Settings:
    """The options of `arknova train`, but for those that only say where it runs."""

    games: int = 20_000
    fork_games: int = 4_000
    seed: int = 0
    start: Path | None = None
    expansions_only: bool = False
    commit: str | None = field(default_factory=current_commit, compare=False)

    def __post_init__(self) -> None:
        if self.expansions_only and self.start is None:
            raise LabError("--expansions-only needs the weights of the base game as --start")

    @cached_property
    def first_weights(self) -> Network | None:
        return None if self.start is None else widened(Network.load(self.start))

    def identity(self) -> Json:
        """What must not change when a stopped run goes on. It may be given more games."""
        start = self.first_weights and self.first_weights.digest
        return {"seed": self.seed, "start": start, "expansions_only": self.expansions_only}

    def origin(self) -> Json:
        command = ["arknova", "train", "--games", self.games, "--fork-games", self.fork_games]
        command += ["--seed", self.seed]
        command += ["--start", self.start.as_posix()] if self.start else []
        command += ["--expansions-only"] * self.expansions_only
        about = {"commit": self.commit, "release": arknova.__version__}
        return {"command": shlex.join(map(str, command)), **self.identity(), **about}
