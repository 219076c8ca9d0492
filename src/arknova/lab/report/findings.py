"""What each card, map, seat and opening was worth.

A seat's lead is its score less the mean of its rivals' (in a solo game, its score). Its advantage
is that lead less the usual lead of its bot, so that a strong bot's habits do not look strong.
"""

from __future__ import annotations

import math
import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from statistics import median
from typing import Final, Literal

from arknova.engine.editions import FULL
from arknova.engine.model.cards import FinalScoringCard
from arknova.engine.model.names import Json
from arknova.lab.errors import LabError
from arknova.lab.intervals import LEVEL, Estimate, Mean, normal_quantile
from arknova.lab.match import RANDOM_MAPS
from arknova.lab.results import options_of, read_results
from arknova.lab.standings import ByDeal, Standing, Standings, win_share

QUESTIONS: Final = (
    "seat", "map", "action_card", "first_action", "first_upgrade", "upgrade_order",
    "dealt", "final_card", "played", "supported",
)  # fmt: skip
FEWEST_DEALS: Final = 20
# The advantage, in points, for which a question says how many games it would take to show.
NOTABLE: Final = 3
POWER: Final = 0.84  # standard errors more, so that it shows four times in five
SCORE_STEP: Final = 10

Subject = int | str | tuple[str, ...]
Verdict = Literal["better", "worse", "unclear", "few"]


@dataclass(frozen=True, slots=True)
class Finding:
    subject: Subject
    times: int
    advantage: Estimate
    win_rate: Estimate
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class Question:
    """Only what was dealt `by_lot` shows a cause. `games_needed` would show a `NOTABLE` one."""

    name: str
    by_lot: bool
    findings: list[Finding]
    games_needed: int | None

    @property
    def decided(self) -> int:
        return sum(finding.verdict in ("better", "worse") for finding in self.findings)


@dataclass(frozen=True, slots=True)
class Study:
    """`scores` counts, for each bot, its scores by `score // SCORE_STEP`."""

    match: Json
    games: int
    deals: int
    at_turn_limit: int
    standings: list[Standing]
    scores: dict[str, Counter[int]]
    questions: dict[str, Question]


def study(path: str | os.PathLike[str]) -> Study:
    """Read a simulation's file twice, in constant memory. Raises LabError for any other file."""
    standings = Standings()
    leads: dict[str, Mean] = defaultdict(Mean)
    scores: dict[str, Counter[int]] = defaultdict(Counter)
    match: Json = {}
    deals, deal, at_turn_limit = 0, None, 0
    for record in _of_one_match(read_results(path), os.fspath(path)):
        match = options_of(record["match"])
        standings.add(record)
        deals += record["seed"] != deal
        deal = record["seed"]
        at_turn_limit += min(record["turns"]) == match["turn_limit"]
        for seat, bot in enumerate(record["bots"]):
            leads[bot].add(_lead(record, seat))
            scores[bot][record["scores"][seat] // SCORE_STEP] += 1
    games = standings.games
    if not games:
        raise LabError(f"{os.fspath(path)} holds no games; `arknova simulate --out` writes them")

    tallies: dict[str, dict[Subject, _Tally]] = {name: defaultdict(_Tally) for name in QUESTIONS}
    # A running simulation may have added games since.
    for record in islice(read_results(path), games):
        for seat, bot in enumerate(record["bots"]):
            advantage, won = _lead(record, seat) - leads[bot].value, win_share(record, seat)
            for name, subject in _subjects(record, seat):
                tally = tallies[name][subject]
                tally.advantage.add(record["seed"], advantage)
                tally.wins.add(record["seed"], won)
    by_lot = {"seat", "dealt", "final_card"} | ({"map"} if match["maps"] == RANDOM_MAPS else set())
    questions = {name: _answer(name, name in by_lot, tallies[name], games) for name in QUESTIONS}
    return Study(match, games, deals, at_turn_limit, standings.rows(), dict(scores), questions)


def _of_one_match(records: Iterable[Json], name: str) -> Iterator[Json]:
    """Files that differ in their seed alone may have been joined."""
    first: Json | None = None
    latest: dict[int, int] = {}
    for record in records:
        match = options_of(record["match"])
        first = first or match
        for key in first:
            if key != "seed" and match.get(key) != first[key]:
                raise LabError(f"{name} mixes simulations that differ in their {key}; split it")
        if record["game"] <= latest.get(match["seed"], -1):
            raise LabError(f"{name} holds game {record['game']} twice or out of order")
        latest[match["seed"]] = record["game"]
        yield record


def _lead(record: Json, seat: int) -> float:
    scores: list[int] = record["scores"]
    rivals = (sum(scores) - scores[seat]) / (len(scores) - 1) if len(scores) > 1 else 0
    return scores[seat] - rivals


def _subjects(record: Json, seat: int) -> Iterator[tuple[str, Subject]]:
    yield "seat", seat
    yield "map", record["maps"][seat]
    for card in record["action_cards"][seat] if "action_cards" in record else ():
        yield "action_card", card
    if record["first_action"][seat]:
        yield "first_action", record["first_action"][seat]
    upgrades = record["upgrades"][seat]
    if upgrades:
        yield "first_upgrade", upgrades[0]
    if len(upgrades) > 1:
        yield "upgrade_order", tuple(upgrades[:2])
    for card in record["dealt"][seat]:
        yield "final_card" if isinstance(FULL.cards[card], FinalScoringCard) else "dealt", card
    for name in ("played", "supported"):
        for card in dict.fromkeys(record[name][seat]):
            yield name, card


class _Tally:
    __slots__ = ("advantage", "wins")

    def __init__(self) -> None:
        self.advantage, self.wins = ByDeal(), ByDeal()


def _answer(name: str, by_lot: bool, tallies: dict[Subject, _Tally], games: int) -> Question:
    means = {subject: tally.advantage.mean() for subject, tally in tallies.items()}
    if not means:
        return Question(name, by_lot, [], None)
    # Whoever does well plays more cards, so every card played would look good against zero.
    usual = sum(one.total for one in means.values()) / sum(one.count for one in means.values())
    # Among 200 cards of no worth, ten would pass a 95% test: the whole table gets the 5%.
    strict = 1 - (1 - LEVEL) / len(means)
    findings = []
    for subject, mean in means.items():
        verdict: Verdict = "few" if mean.groups < FEWEST_DEALS else "unclear"
        if verdict != "few" and len(means) > 1 and mean.estimate(strict).excludes(usual):
            verdict = "better" if mean.value > usual else "worse"
        plain = mean.estimate()
        advantage = Estimate(plain.value - usual, plain.low - usual, plain.high - usual)
        wins = tallies[subject].wins.mean().rate()
        findings.append(Finding(subject, mean.count, advantage, wins, verdict))
    if name != "seat":
        findings.sort(key=lambda finding: (finding.verdict == "few", -finding.advantage.value))
    return Question(name, by_lot, findings, _games_needed(list(means.values()), strict, games))


def _games_needed(means: list[Mean], level: float, games: int) -> int | None:
    error = median(mean.error for mean in means)
    if not 0 < error < math.inf:
        return None
    needed = games * ((normal_quantile(level) + POWER) * error / NOTABLE) ** 2
    needed = max(needed, games * FEWEST_DEALS / median(mean.groups for mean in means))
    return int(float(f"{needed:.1e}")) if needed > games * 1.1 else None
