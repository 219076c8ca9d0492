"""Judging an attempt at a puzzle, which is the first turn of a table of its own."""

import threading
from collections import OrderedDict
from concurrent.futures import Future
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Final

from arknova import Game
from arknova.coach import Verdict
from arknova.coach.reviewing import judge_turn
from arknova.tables import Sight, Tables, Visitor
from arknova.web.coach.hint_jobs import HintJobs
from arknova.web.coach.parts import position_at
from arknova.web.coach.review_store import Puzzle, ReviewStore
from arknova.web.coach.watchdog import Watchdog

MOST_KEPT: Final = 200


def solves(puzzle: Puzzle, verdict: Verdict) -> bool:
    """A turn that the coach cannot tell from its own must also have mended most of the loss."""
    close = verdict.grade == "close" and verdict.loss < puzzle.loss / 2
    return close or verdict.grade in ("best", "good")


@dataclass(frozen=True, slots=True)
class Attempt:
    moves: tuple[tuple[int, str], ...]
    hinted: bool
    job: Future[Verdict]
    watchdog: Watchdog


class PuzzleJobs:
    def __init__(self, tables: Tables, jobs: HintJobs, store: ReviewStore, positions: int) -> None:
        self._tables, self._jobs, self._store, self._positions = tables, jobs, store, positions
        self._attempts: OrderedDict[str, Attempt] = OrderedDict()
        self._lock = threading.Lock()

    def judge(self, client: str, puzzle: Puzzle, sight: Sight, visitor: Visitor) -> Attempt:
        """The judgement of the turn as it was played, begun now if need be. Raises CoachBusy."""
        table_id = sight.table.id
        played = self._tables.moves_of_turn(table_id, visitor, puzzle.turn)
        moves = tuple(takewhile(lambda each: each[1] != "end-turn", played))
        attempt = self._attempts.get(table_id)
        if attempt and attempt.moves == moves and not attempt.job.cancelled():
            attempt.watchdog.renew()
            return attempt
        start = Game.from_position(position_at(self._tables, puzzle.table, visitor, puzzle.turn))
        events = (event for turn in self._tables.log(sight) for event in turn.events)
        hinted = any(event["kind"] == "table-hint" for event in events)

        def note(job: Future[Verdict]) -> None:
            if not (hinted or job.cancelled() or job.exception()) and solves(puzzle, job.result()):
                self._store.update(replace(puzzle, solved=True))

        job = self._jobs.submit(client, judge_turn, start, moves, self._positions)
        job.add_done_callback(note)
        attempt = Attempt(moves, hinted, job, self._jobs.watched(job, table_id))
        with self._lock:
            self._attempts[table_id] = attempt
            if len(self._attempts) > MOST_KEPT:
                self._attempts.popitem(last=False)
        return attempt
