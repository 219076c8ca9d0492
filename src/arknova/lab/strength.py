"""The table of the bots' strength, on deals that training and tuning never see."""

from __future__ import annotations

import json
import math
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from arknova import bots
from arknova.engine.editions import BASE, FULL
from arknova.engine.model.chance import Chance
from arknova.engine.model.names import Json
from arknova.game import Game
from arknova.lab.errors import LabError
from arknova.lab.intervals import Estimate, Mean
from arknova.lab.match import derived_seed
from arknova.lab.provenance import code_digest, current_commit
from arknova.lab.standings import ByDeal
from arknova.lab.workers import Workers


@dataclass(frozen=True)
class Trial:
    """The first of `bots` is the one measured."""

    bots: tuple[str, ...]
    target: str
    games: int = 100
    start_appeal: int = 20
    marine_worlds: bool = False

    @property
    def name(self) -> str:
        solo = [f"solo-{self.start_appeal}"] * (len(self.bots) == 1)
        return "-".join([*self.bots, *solo, *["marine"] * self.marine_worlds])


TRIALS = (
    Trial(("expert", "yardstick"), "85%", games=200),
    Trial(("medium", "yardstick"), "60%", games=200),
    Trial(("expert", "medium"), "70%"),
    Trial(("expert", "hard"), "60%"),
    Trial(("hard", "medium"), "60%"),
    Trial(("medium", "easy"), "75%"),
    Trial(("expert", "medium", "medium", "medium"), "45%"),
    Trial(("expert", "expert"), "28.5 turns"),
    Trial(("expert",), "95%", start_appeal=20),
    Trial(("expert",), "80%", start_appeal=10),
    Trial(("expert",), "90%", start_appeal=0),
    Trial(("expert", "medium"), "75%", marine_worlds=True),
    Trial(("medium", "easy"), "75%", marine_worlds=True),
    Trial(("expert", "expert"), "29 turns", marine_worlds=True),
    Trial(("expert",), "80%", start_appeal=0, marine_worlds=True),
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

    def describe(self) -> Json:
        """An estimate is its value and the two ends of its interval."""

        def rounded(estimate: Estimate) -> list[float | None]:
            figures = estimate.value, estimate.low, estimate.high
            return [round(one, 3) if math.isfinite(one) else None for one in figures]

        return {
            "games": self.games,
            "wins": rounded(self.wins),
            "margin": rounded(self.margin),
            "turns": rounded(self.turns),
            "at_turn_limit": self.at_turn_limit,
            "seconds_a_turn": round(self.seconds_a_turn, 3),
            "longest_turn": round(self.longest_turn, 2),
        }


def play(job: tuple[Trial, int]) -> Json:
    """One game on maps 1 to 8, or with Marine Worlds on all that are dealt.

    A deal is played once with the measured bot on each seat.
    """
    trial, number = job
    players = len(trial.bots)
    seed, seat = derived_seed("trial", number // players), number % players
    dealt = (FULL if trial.marine_worlds else BASE).dealt_maps
    maps = Chance(seed + 1).shuffle(list(dealt))[:players]
    game = Game.new(
        players, seed, maps, start_appeal=trial.start_appeal, marine_worlds=trial.marine_worlds
    )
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


def _code() -> str:
    return code_digest("lab/strength.py")


def measure(trial: Trial, games: int, folder: Path, workers: Workers) -> Iterator[Result]:
    """The result so far after each game.

    Games that `folder` holds are not played again if the very same code and weights played them.
    """
    path = folder / f"{trial.name}-{_code()}.jsonl"
    folder.mkdir(parents=True, exist_ok=True)
    records = _stored(path)
    if records:
        yield summed_up(trial, records[:games])
    for record in workers.map(play, [(trial, n) for n in range(len(records), games)]):
        records.append(record)
        _replace(path, "".join(f"{json.dumps(one)}\n" for one in records))
        yield summed_up(trial, records)


def _stored(path: Path) -> list[Json]:
    """The file is only a cache, so whatever follows a damaged line is played again."""
    records: list[Json] = []
    with suppress(FileNotFoundError, ValueError):
        for line in path.read_bytes().splitlines():
            records.append(json.loads(line))
    return records


def _replace(path: Path, text: str) -> None:
    draft = path.with_name(f"{path.name}.draft")
    draft.write_text(text, encoding="utf-8")
    draft.replace(path)


def summed_up(trial: Trial, records: list[Json]) -> Result:
    """The games of one deal share their luck, so the intervals are taken between deals."""

    def by_deal(key: str) -> Mean:
        values = ByDeal()
        for number, record in enumerate(records):
            values.add(number // len(trial.bots), record[key])
        return values.mean()

    return Result(
        trial,
        len(records),
        by_deal("won").rate(),
        by_deal("margin").estimate(),
        by_deal("turns").estimate(),
        int(by_deal("at_limit").total),
        by_deal("seconds").total / by_deal("turns").total,
        max(record["longest"] for record in records),
    )


def add_to_summary(path: Path, result: Result) -> None:
    """Each row names the code that played it. The rows of other trials stay as they are."""
    try:
        rows: Json = dict(json.loads(path.read_bytes())["trials"]) if path.exists() else {}
    except (ValueError, KeyError, TypeError):
        raise LabError(f"{path} is no summary of `arknova strength`; choose another file") from None
    rows[result.trial.name] = {**result.describe(), "commit": current_commit(), "code": _code()}
    lines = ",\n".join(f"  {json.dumps(name)}: {json.dumps(row)}" for name, row in rows.items())
    _replace(path, f'{{"version": 1, "trials": {{\n{lines}\n}}}}\n')
