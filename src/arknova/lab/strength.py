"""The table of the bots' strength, on deals that training and tuning never see."""

from __future__ import annotations

import hashlib
import json
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from arknova import bots
from arknova.bots.network import shipped
from arknova.engine.editions import BASE
from arknova.engine.model.chance import Chance
from arknova.engine.model.names import Json
from arknova.game import Game
from arknova.lab.intervals import Estimate, mean, wilson
from arknova.lab.match import derived_seed
from arknova.lab.workers import Workers


@dataclass(frozen=True)
class Trial:
    """The first of `bots` is the one measured."""

    bots: tuple[str, ...]
    target: str
    games: int = 100
    start_appeal: int = 20

    @property
    def name(self) -> str:
        if len(self.bots) == 1:
            return f"{self.bots[0]}-solo-{self.start_appeal}"
        return "-".join(self.bots)


TRIALS = (
    Trial(("expert", "yardstick"), "85%", games=200),
    Trial(("medium", "yardstick"), "60%", games=200),
    Trial(("expert", "medium"), "70%"),
    Trial(("medium", "easy"), "75%"),
    Trial(("expert", "medium", "medium", "medium"), "45%"),
    Trial(("expert", "expert"), "31 turns"),
    Trial(("expert",), "95%", start_appeal=20),
    Trial(("expert",), "80%", start_appeal=10),
    Trial(("expert",), "50%", start_appeal=0),
)


@dataclass(frozen=True)
class Result:
    trial: Trial
    games: int
    wins: Estimate
    margin: Estimate
    turns: Estimate
    at_turn_limit: int
    seconds_a_turn: float
    longest_turn: float


def play(job: tuple[Trial, int]) -> Json:
    """One game on maps 1 to 8. A deal is played once with the measured bot on each seat."""
    trial, number = job
    players = len(trial.bots)
    seed, seat = derived_seed("trial", number // players), number % players
    maps = Chance(seed + 1).shuffle([one.id for one in BASE.maps.values() if one.set])[:players]
    game = Game.new(players, seed, maps, start_appeal=trial.start_appeal)
    seated = [bots.make(trial.bots[(one - seat) % players], number) for one in range(players)]
    thinking: dict[int, float] = {}
    while not game.over:
        start, mover = time.process_time(), game.seat
        move = seated[mover].choose(game)
        if mover == seat:
            thinking[game.turn] = thinking.get(game.turn, 0) + time.process_time() - start
        game.play(move)
    scores, winners = game.scores(), game.winners()
    own = scores.pop(seat)
    return {
        "won": 1 / len(winners) if seat in winners else 0,
        "margin": own - max(scores, default=0),
        "turns": game.turn / players,
        "at_limit": players > 1 and game.position()["last_turns"] != 0,
        "seconds": sum(thinking.values()),
        "longest": max(thinking.values()),
    }


def _file(folder: Path, trial: Trial) -> Path:
    """Games played with other weights must not count."""
    weights = hashlib.sha256(shipped().weights["w3"].tobytes()).hexdigest()[:8]
    return folder / f"{trial.name}-{weights}.jsonl"


def measure(trial: Trial, games: int, folder: Path, workers: Workers) -> Iterator[Result]:
    """The result so far after each game. Games that `folder` holds are not played again."""
    path = _file(folder, trial)
    folder.mkdir(parents=True, exist_ok=True)
    whole_lines = (path.read_text("utf-8") if path.exists() else "").split("\n")[:-1]
    records = [json.loads(line) for line in whole_lines]
    with path.open("ab") as file:
        file.truncate(sum(len(line) + 1 for line in whole_lines))
        if records:
            yield _result(trial, records)
        for record in workers.map(play, [(trial, n) for n in range(len(records), games)]):
            file.write(f"{json.dumps(record)}\n".encode())
            file.flush()
            records.append(record)
            yield _result(trial, records)


def _result(trial: Trial, records: list[Json]) -> Result:
    def column(key: str) -> list[float]:
        return [record[key] for record in records]

    return Result(
        trial,
        len(records),
        wilson(sum(column("won")), len(records)),
        mean(column("margin")),
        mean(column("turns")),
        int(sum(column("at_limit"))),
        sum(column("seconds")) / sum(column("turns")),
        max(column("longest")),
    )
