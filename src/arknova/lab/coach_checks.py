"""Can the coach be believed? Its chances against results, and its verdicts on known play."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from typing import Final

from arknova import Game, __version__, bots
from arknova.bots.network import LAYERS, shipped
from arknova.coach import chances
from arknova.coach.figures import USUAL_VERSION, figures
from arknova.coach.reviewing import named
from arknova.coach.study import POSITIONS
from arknova.coach.verdicts import Examiner, Played
from arknova.engine.editions import BASE
from arknova.engine.model.chance import Chance
from arknova.engine.model.moves import END_TURN, X_TOKEN, Move
from arknova.engine.model.names import Json
from arknova.game import state_of
from arknova.lab.intervals import Estimate, Mean
from arknova.lab.match import derived_seed
from arknova.lab.workers import Workers

VERSION: Final = 1
LADDER: Final = ("random", "easy", "medium", "expert")
TOLERANCE: Final = 0.05
WORST_BRIER: Final = 0.20
LEAST_FOUND: Final = 0.80


@dataclass(frozen=True)
class Job:
    kind: str
    number: int
    plan: Plan


@dataclass(frozen=True)
class Plan:
    """So many `games` of the cheap search, and of the expert `duels` to review and `solos`.

    `player` is the bot that stands for the expert, and `positions` the coach's depth.
    """

    games: int
    duels: int
    solos: int
    seed: int = 0
    player: str = "expert"
    positions: int = POSITIONS

    def jobs(self) -> list[Job]:
        counts = {"duel": self.duels, "solo": self.solos, "chances": self.games}
        return [Job(kind, each, self) for kind, count in counts.items() for each in range(count)]

    def file(self, folder: Path) -> Path:
        """Other weights, or another release, begin another file."""
        about = (VERSION, __version__, self.seed, self.player, self.positions)
        digest = hashlib.sha256(repr(about).encode())
        for layer in LAYERS:
            digest.update(shipped().weights[layer].tobytes())
        return folder / f"checks-{digest.hexdigest()[:12]}.jsonl"


def run(plan: Plan, folder: Path, workers: Workers) -> Iterator[Json]:
    """A record for each job: those that `folder` has, then the rest, which are added to it."""
    folder.mkdir(parents=True, exist_ok=True)
    wanted = {(job.kind, job.number): job for job in plan.jobs()}
    with plan.file(folder).open("a+b") as file:
        file.seek(0)
        line = b"\n"
        for line in file:
            # A line that an interruption cut short is played again.
            with suppress(ValueError, KeyError, TypeError):
                record = json.loads(line)
                if wanted.pop((record["kind"], record["number"]), None):
                    yield record
        file.write(b"" if line.endswith(b"\n") else b"\n")
        for record in workers.map(play, wanted.values()):
            file.write(json.dumps(record, separators=(",", ":")).encode() + b"\n")
            file.flush()
            yield record


def play(job: Job) -> Json:
    seed = derived_seed(job.plan.seed, "coach trial", job.kind, job.number)
    players = 1 if job.kind == "solo" else 2
    game = Game.new(players, seed, Chance(seed + 1).shuffle(list(BASE.maps))[:players])
    record = {"version": VERSION, "kind": job.kind, "number": job.number}
    if job.kind == "chances":
        return {**record, **_foretell(game, job.number % players, seed)}
    return {**record, **_expert_game(game, job.plan, seed)}


def _play_turn(game: Game, bot: bots.Bot) -> list[Played]:
    turn, moves = game.turn, []
    while game.turn == turn and not game.over:
        move = bot.choose(game)
        assert isinstance(move, Move)
        moves.append((game.seat, move))
        game.play(move)
    return moves


def _foretell(game: Game, seat: int, seed: int) -> Json:
    bot, foretold = bots.make("medium", seed), []
    while not game.over:
        if game.turn:
            foretold.append(round(chances(game, seat), 4))
        _play_turn(game, bot)
    return {"chances": foretold, "won": chances(game, seat)}


def _expert_game(game: Game, plan: Plan, seed: int) -> Json:
    """In a duel, each turn is also played by the other bots and thrown away, and all are judged."""
    expert = bots.make(plan.player, seed)
    losses: list[list[dict[str, float]]] = [[] for _ in range(game.players)]
    while not game.over:
        start = game.copy()
        ways = {"expert": _play_turn(game, expert)}
        if start.turn and game.players > 1:
            ways |= {name: _play_turn(start.copy(), bots.make(name, seed)) for name in LADDER[:-1]}
            # Where the expert passes too, passing is no blunder.
            if ways["expert"][0][1].verb != "x-token" and (thrown := _thrown_away(start)):
                ways["planted"] = thrown
            examiner = Examiner(state_of(start), plan.positions)
            judged = {way: examiner.verdict(way).loss for way in set(map(tuple, ways.values()))}
            losses[start.seat].append({name: judged[tuple(way)] for name, way in ways.items()})
    return {"losses": losses, "figures": [figures(game, seat) for seat in range(game.players)]}


def _thrown_away(start: Game) -> list[Played]:
    """The planted blunder, where it is legal: an X-token for the strongest action card."""
    game, seat = start.copy(), start.seat
    moves = [X_TOKEN[state_of(start).players[seat].actions[-1]], END_TURN]
    for move in moves:
        if game.why_not(move):
            return []
        game.play(move)
    return [(seat, move) for move in moves]


@dataclass(frozen=True)
class Tenth:
    """The positions whose chance lay in one tenth of the scale."""

    index: int
    positions: int
    predicted: float
    real: Estimate

    @property
    def holds(self) -> bool:
        near = abs(self.predicted - self.real.value) <= TOLERANCE
        return near or not self.real.excludes(self.predicted)


class Tally:
    """The checks' figures. Positions of one game share their luck, and count so in intervals."""

    def __init__(self) -> None:
        self.brier = Mean()
        self.found = Mean()
        self.losses = {name: Mean() for name in LADDER}
        # By how much each bot loses more than the next, in the same turns.
        self.steps = {name: Mean() for name in LADDER[:-1]}
        self._won = [Mean() for _ in range(10)]
        self._predicted = [0.0] * 10
        self._zoos: dict[int, list[Json]] = {}

    def add(self, record: Json) -> None:
        if record["kind"] == "chances":
            self._add_chances(record["chances"], record["won"])
            return
        self._zoos.setdefault(len(record["figures"]), []).extend(record["figures"])
        for turns in filter(None, record["losses"]):
            self._add_review(turns)

    def _add_chances(self, foretold: list[float], won: float) -> None:
        self.brier.add(sum((chance - won) ** 2 for chance in foretold), len(foretold))
        for index in range(10):
            if inside := [each for each in foretold if min(9, int(10 * each)) == index]:
                self._won[index].add(won * len(inside), len(inside))
                self._predicted[index] += sum(inside)

    def _add_review(self, turns: list[dict[str, float]]) -> None:
        own = [turn["expert"] for turn in turns]
        found = [
            index in named([*own[:index], turn["planted"], *own[index + 1 :]])
            for index, turn in enumerate(turns)
            if "planted" in turn
        ]
        if found:
            self.found.add(sum(found), len(found))
        for turn in turns:
            for name in LADDER:
                self.losses[name].add(turn[name])
            for weaker, stronger in pairwise(LADDER):
                self.steps[weaker].add(turn[weaker] - turn[stronger])

    def tenths(self) -> list[Tenth]:
        return [
            Tenth(index, won.count, self._predicted[index] / won.count, won.rate())
            for index, won in enumerate(self._won)
            if won.count
        ]

    def verdicts(self) -> dict[str, bool]:
        """Whether each check that was run holds."""
        verdicts = {}
        if self.brier.count:
            verdicts["calibration"] = all(tenth.holds for tenth in self.tenths())
            verdicts["Brier score"] = self.brier.value <= WORST_BRIER
        if self.found.count:
            verdicts["planted turns"] = self.found.value >= LEAST_FOUND
            verdicts["ranking"] = all(step.value > 0 for step in self.steps.values())
        return verdicts

    def usual(self) -> Json:
        """The expert's usual figures, as `arknova/coach/usual.json` holds them."""
        games = [
            {
                "players": players,
                "zoos": len(zoos),
                "figures": {name: round(fmean(zoo[name] for zoo in zoos), 1) for name in zoos[0]},
            }
            for players, zoos in sorted(self._zoos.items())
        ]
        return {"version": USUAL_VERSION, "games": games}
