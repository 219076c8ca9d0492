"""Checks of the coach: its chances against results, and its verdicts on known play."""

from __future__ import annotations

import hashlib
import json
import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from typing import Final

from arknova import Game, bots
from arknova.coach import chances
from arknova.coach.figures import USUAL_VERSION, figures
from arknova.coach.reviewing import named
from arknova.coach.study import POSITIONS
from arknova.coach.verdicts import Examiner, Played
from arknova.coach.winning import estimate
from arknova.engine.editions import BASE
from arknova.engine.model.chance import Chance
from arknova.engine.model.moves import END_TURN, X_TOKEN, Move
from arknova.engine.model.names import Json
from arknova.game import state_of
from arknova.lab.coach_calibration import WORST_BRIER, Calibration, Setting
from arknova.lab.intervals import Mean
from arknova.lab.match import derived_seed
from arknova.lab.provenance import code_digest
from arknova.lab.workers import Workers

VERSION: Final = 3
LADDER: Final = ("random", "easy", "medium", "expert")
LEAST_FOUND: Final = 0.80
SOLO_LEVELS: Final = (20, 10, 0)


@dataclass(frozen=True)
class Job:
    kind: str
    number: int
    setting: Setting
    plan: Plan

    @property
    def name(self) -> str:
        return f"{self.kind}-{self.setting.players}{'-marine' * self.setting.marine_worlds}"


@dataclass(frozen=True)
class Plan:
    """So many `games` of the cheap search in each of `settings`, and `duels` to review.

    For the usual figures, the expert builds so many `zoos` alone and in duels. `player` is the bot
    that stands for the expert, and `positions` the coach's depth.
    """

    games: int
    duels: int
    zoos: int
    seed: int = 0
    player: str = "expert"
    positions: int = POSITIONS
    settings: tuple[Setting, ...] = (Setting(2),)

    def jobs(self) -> list[Job]:
        counts = [("duel", Setting(2), self.duels)]
        counts += [("zoos", Setting(n), math.ceil(self.zoos / n)) for n in (1, 2)]
        counts += [("chances", setting, self.games) for setting in self.settings]
        return [
            Job(kind, n, setting, self) for kind, setting, count in counts for n in range(count)
        ]

    def file(self, folder: Path) -> Path:
        """A change of the rules, the bots, their weights or the coach begins another file."""
        code = code_digest("coach/*.py", "lab/coach_checks.py")
        about = (VERSION, code, self.seed, self.player, self.positions)
        return folder / f"checks-{hashlib.sha256(repr(about).encode()).hexdigest()[:12]}.jsonl"


def run(plan: Plan, folder: Path, workers: Workers) -> Iterator[Json]:
    """A record for each job: those that `folder` has, then the rest, which are added to it."""
    folder.mkdir(parents=True, exist_ok=True)
    wanted = {(job.name, job.number): job for job in plan.jobs()}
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
    seed, setting = derived_seed(job.plan.seed, "coach trial", job.name, job.number), job.setting
    players, maps = setting.players, Chance(seed + 1).shuffle(list(BASE.maps))
    level = SOLO_LEVELS[job.number % 3 if players == 1 and job.kind == "chances" else 0]
    game = Game.new(
        players, seed, maps[:players], start_appeal=level, marine_worlds=setting.marine_worlds
    )
    record = {"version": VERSION, "kind": job.name, "number": job.number, **asdict(setting)}
    if job.kind == "chances":
        return {**record, **_foretell(game, seed)}
    return {**record, **_expert_game(game, job.plan, seed, judged=job.kind == "duel")}


def _play_turn(game: Game, bot: bots.Bot) -> list[Played]:
    turn, moves = game.turn, []
    while game.turn == turn and not game.over:
        move = bot.choose(game)
        assert isinstance(move, Move)
        moves.append((game.seat, move))
        game.play(move)
    return moves


def _foretell(game: Game, seed: int) -> Json:
    """Every seat is watched. One alone would win too often or too seldom, and mislead the fit."""
    bot, seats = bots.make("medium", seed), range(game.players)
    foretold: list[list[float]] = [[] for _ in seats]
    while not game.over:
        if game.turn:
            for seat in seats:
                foretold[seat].append(round(estimate(state_of(game), seat), 4))
        _play_turn(game, bot)
    return {"estimates": foretold, "won": [chances(game, seat) for seat in seats]}


def _expert_game(game: Game, plan: Plan, seed: int, judged: bool) -> Json:
    """If `judged`, each turn is also played by the other bots and thrown away."""
    expert = bots.make(plan.player, seed)
    losses: list[list[dict[str, float]]] = [[] for _ in range(game.players)]
    while not game.over:
        start = game.copy()
        ways = {"expert": _play_turn(game, expert)}
        if start.turn and judged:
            ways |= {name: _play_turn(start.copy(), bots.make(name, seed)) for name in LADDER[:-1]}
            # Where the expert passes too, passing is no blunder.
            if ways["expert"][0][1].verb != "x-token" and (thrown := _thrown_away(start)):
                ways["planted"] = thrown
            examiner = Examiner(state_of(start), plan.positions)
            loss = {way: examiner.verdict(way).loss for way in set(map(tuple, ways.values()))}
            losses[start.seat].append({name: loss[tuple(way)] for name, way in ways.items()})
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


class Tally:
    """The checks' figures."""

    def __init__(self) -> None:
        self.calibrations: dict[Setting, Calibration] = {}
        self.found = Mean()
        self.losses = {name: Mean() for name in LADDER}
        # By how much each bot loses more than the next, in the same turns.
        self.steps = {name: Mean() for name in LADDER[:-1]}
        self._zoos: dict[int, list[Json]] = {}

    def add(self, record: Json) -> None:
        if "estimates" in record:
            setting = Setting(record["players"], record["marine_worlds"])
            self.calibrations.setdefault(setting, Calibration(setting)).add(
                record["estimates"], record["won"]
            )
        elif record["kind"].startswith("zoos"):
            self._zoos.setdefault(len(record["figures"]), []).extend(record["figures"])
        for turns in filter(None, record.get("losses", ())):
            self._add_review(turns)

    def _add_review(self, turns: list[dict[str, float]]) -> None:
        own = [turn["expert"] for turn in turns]
        found = [
            index in named([*own[:index], turn["planted"], *own[index + 1 :]])
            for index, turn in enumerate(turns)
            if "planted" in turn
        ]
        self.found.add(sum(found), len(found))
        for turn in turns:
            for name in LADDER:
                self.losses[name].add(turn[name])
            for weaker, stronger in pairwise(LADDER):
                self.steps[weaker].add(turn[weaker] - turn[stronger])

    def verdicts(self) -> dict[str, bool]:
        """Whether each check that was run holds."""
        verdicts = {}
        for setting, each in sorted(self.calibrations.items()):
            verdicts[f"calibration ({setting})"] = all(tenth.holds for tenth in each.tenths())
            verdicts[f"Brier score ({setting})"] = each.brier.value <= WORST_BRIER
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
