"""What the parts of the service share: the database, the tables in memory and the bots."""

import os
from collections.abc import Callable
from pathlib import Path
from types import TracebackType
from typing import Self

from arknova.tables import keys, store
from arknova.tables.database import Database
from arknova.tables.errors import Busy, Forbidden
from arknova.tables.hall import Hall, Watcher, reading_game
from arknova.tables.model import Limits, Table, Visitor
from arknova.tables.runner import Runner


class Base:
    def __init__(
        self,
        folder: Path,
        limits: Limits | None = None,
        bot_workers: int | None = None,
        *,
        run_bots: bool = True,
    ) -> None:
        """With `bot_workers=0`, bots move before the call that gave them the turn returns.
        Without `run_bots` they wait for a server, as a command beside one wants."""
        self.limits = limits or Limits()
        self._database = Database(folder)
        self._hall = Hall(self._database, self._wake if run_bots else lambda _: None)
        workers = min(4, os.cpu_count() or 1) if bot_workers is None else bot_workers
        self._runner = Runner(self._hall.live, self._hall.editing, workers, self.limits.bot_seconds)

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        self.close()

    def close(self) -> None:
        self._runner.close()
        self._database.close()

    def resume(self) -> None:
        """Let the bots pick up the turns that they had when the last server stopped."""
        with self._database.read() as connection:
            waiting = store.waiting_for_bots(connection)
        for table_id in waiting:
            self._runner.wake(table_id)

    def backup(self, target: Path) -> None:
        """Copy all tables to one file. It is safe while a server plays on."""
        self._database.backup(target)

    def table(self, table_id: str) -> Table:
        with self._database.read() as connection, reading_game(table_id):
            return store.state(connection, table_id)[0]

    def watch(self, table_id: str, watcher: Watcher) -> Callable[[], None]:
        """Call `watcher`, from any thread, with each new version, or None if the table is deleted.
        It must return at once. The result ends the watch."""
        return self._hall.watch(table_id, watcher)

    def _wake(self, table: Table) -> None:
        self._runner.wake(table.id, table.attended)

    def _standing(self, table_id: str, visitor: Visitor) -> keys.Standing:
        with self._database.read() as connection:
            store.version(connection, table_id)
            return keys.standing(connection, table_id, visitor)

    def _identity(self, visitor: Visitor) -> str | None:
        with self._database.read() as connection:
            return keys.identity(connection, visitor)

    def _require_bot_time(self) -> None:
        if self._runner.backlog >= self.limits.bot_tables:
            raise Busy("bots_busy", limit=self.limits.bot_tables)


def own_seat(table: Table, standing: keys.Standing, seat: int | None) -> int:
    """The seat that a visitor means: the one named, or of theirs the first that has to decide."""
    standing.require_seat()
    if seat is None:
        in_person = [each for each in standing.seats if not table.seats[each].stand_in]
        return (
            [each for each in in_person if each in table.deciding] or in_person or standing.seats
        )[0]
    if seat not in standing.seats:
        raise Forbidden("not_your_seat")
    return seat
