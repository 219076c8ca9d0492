"""Reviews and puzzles in the tables' database."""

import json
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from statistics import fmean
from typing import Final

from pydantic import TypeAdapter

from arknova.coach import Verdict
from arknova.coach.reviewing import Finding, clear_mistakes
from arknova.tables import Outcome, Tables

FORMAT: Final = 1
PUZZLES_A_GAME: Final = 3
# In points: a smaller mistake has too many answers that are about as good.
LEAST_PUZZLE_LOSS: Final = 2.0

_PUZZLE: Final = "SELECT table_id, seat, turn, loss, solved, attempt FROM puzzles"
_OF_GAMES: Final = (
    "(table_id, seat) IN"
    " (SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]') FROM json_each(?))"
)
_IF_TABLE: Final = "WHERE EXISTS (SELECT 1 FROM tables WHERE id = ?1)"


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A costly `turn` of `seat` at `table`, and the table of the latest `attempt` at it."""

    table: str
    seat: int
    turn: int
    loss: float
    solved: bool
    attempt: str | None


@cache
def _findings() -> TypeAdapter[Finding]:
    return TypeAdapter(Finding)


def _games(outcomes: Iterable[Outcome]) -> str:
    return json.dumps([(each.table, each.seat) for each in outcomes])


class ReviewStore:
    def __init__(self, tables: Tables) -> None:
        self._database = tables.database

    def findings(self, table_id: str, seat: int) -> dict[int, Finding]:
        """By turn. One that is damaged or of another format is left out, to be worked out anew."""
        with self._database.read() as connection:
            rows = connection.execute(
                "SELECT turn, finding FROM review_findings"
                " WHERE table_id = ? AND seat = ? AND format = ?",
                (table_id, seat, FORMAT),
            ).fetchall()
        found = {}
        for turn, blob in rows:
            with suppress(zlib.error, TypeError, ValueError):
                found[turn] = _findings().validate_json(zlib.decompress(blob))
        return found

    def add(self, table_id: str, seat: int, turn: int, finding: Finding) -> None:
        """Nothing is stored for a table that has gone meanwhile."""
        blob = zlib.compress(_findings().dump_json(finding, exclude_defaults=True))
        with self._database.write() as connection:
            connection.execute(
                f"INSERT OR REPLACE INTO review_findings SELECT ?1, ?2, ?3, ?4, ?5 {_IF_TABLE}",
                (table_id, seat, turn, FORMAT, blob),
            )

    def add_to_record(self, table_id: str, seat: int, turns: Sequence[Verdict]) -> None:
        """Note a whole review's mean loss and puzzles, once."""
        costly = [each for each in clear_mistakes(turns) if each.loss >= LEAST_PUZZLE_LOSS]
        with self._database.write() as connection:
            connection.execute(
                f"INSERT OR IGNORE INTO reviews SELECT ?1, ?2, ?3 {_IF_TABLE}",
                (table_id, seat, fmean(each.loss for each in turns)),
            )
            connection.executemany(
                "INSERT OR IGNORE INTO puzzles (table_id, seat, turn, loss)"
                f" SELECT ?1, ?2, ?3, ?4 {_IF_TABLE}",
                [(table_id, seat, each.turn, each.loss) for each in costly[:PUZZLES_A_GAME]],
            )

    def mean_losses(self, outcomes: Sequence[Outcome]) -> list[tuple[Outcome, float]]:
        """For those of the games that have been reviewed, in their order."""
        with self._database.read() as connection:
            query = f"SELECT table_id, mean_loss FROM reviews WHERE {_OF_GAMES}"
            losses = dict(connection.execute(query, (_games(outcomes),)))
        return [(each, losses[each.table]) for each in outcomes if each.table in losses]

    def puzzles(self, outcomes: Sequence[Outcome]) -> list[Puzzle]:
        """Those of these games: the unsolved first, and of them the costliest."""
        with self._database.read() as connection:
            query = f"{_PUZZLE} WHERE {_OF_GAMES} ORDER BY solved, loss DESC"
            return [Puzzle(*row) for row in connection.execute(query, (_games(outcomes),))]

    def puzzle_at(self, attempt: str) -> Puzzle | None:
        with self._database.read() as connection:
            row = connection.execute(f"{_PUZZLE} WHERE attempt = ?", (attempt,)).fetchone()
        return Puzzle(*row) if row else None

    def update(self, puzzle: Puzzle) -> None:
        with self._database.write() as connection:
            connection.execute(
                "UPDATE puzzles SET solved = ?, attempt = (SELECT id FROM tables WHERE id = ?)"
                " WHERE table_id = ? AND seat = ? AND turn = ?",
                (puzzle.solved, puzzle.attempt, puzzle.table, puzzle.seat, puzzle.turn),
            )
