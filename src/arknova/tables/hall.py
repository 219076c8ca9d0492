"""The tables in memory: loading them, changing one at a time, and telling who watches."""

import logging
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from sqlite3 import Connection
from typing import TypeAlias

from arknova.tables import store
from arknova.tables.database import Database
from arknova.tables.errors import Damaged, TableError
from arknova.tables.live import Live
from arknova.tables.model import Table

log = logging.getLogger("arknova.tables")

Watcher: TypeAlias = Callable[[int | None], None]
KEPT_IN_MEMORY = 1000


@contextmanager
def reading_game(table_id: str) -> Iterator[None]:
    """Whatever goes wrong while one game's rows are decoded is that game's damage alone."""
    try:
        yield
    except TableError:
        raise
    except Exception as error:
        log.error("Table %s cannot be read: %r", table_id, error)
        raise Damaged("damaged") from error


class Hall:
    """Memory is only a cache: a table is used if its version is the one on disk."""

    def __init__(self, database: Database, wake_bots: Callable[[Table], None]) -> None:
        self._database, self._wake_bots = database, wake_bots
        self._cache: OrderedDict[str, Live] = OrderedDict()
        self._watchers: dict[str, list[Watcher]] = {}
        self._guard = threading.Lock()
        self._locks = [threading.RLock() for _ in range(256)]

    def live(self, table_id: str) -> Live:
        """The table as it is on disk. It is shared: change only what `editing` gives."""
        with self.lock(table_id):
            with self._database.read() as connection:
                version = store.version(connection, table_id)
                live = self._cache.get(table_id)
                if live is not None and live.table.version == version:
                    return self._keep(live)
                with reading_game(table_id):
                    live, fits = Live.load(connection, table_id)
            if not fits:
                log.warning("Table %s: the rules changed, so its turn starts again", table_id)
                live.restart_turn()
                self._commit(live, version)
            return self._keep(live)

    def lock(self, table_id: str) -> threading.RLock:
        return self._locks[hash(table_id) % len(self._locks)]

    @contextmanager
    def editing(self, table_id: str) -> Iterator[Live]:
        """A draft of the table, which is stored if the block ends without an error."""
        with self.lock(table_id):
            draft = self.live(table_id).draft()
            was = draft.table.version
            yield draft
            if draft.table.version == was:
                return
            self._commit(draft, was)
            self._keep(draft)
        self.wake(draft)

    def add(
        self, live: Live, maker: str | None, holders: list[store.Holder], connection: Connection
    ) -> None:
        """Store a new table as part of the caller's transaction."""
        store.add_table(connection, live.table, live.since, maker)
        store.add_holders(connection, live.table, holders)
        self._write(live, connection)

    def wake(self, live: Live) -> None:
        if store.bots_due(live.table):
            self._wake_bots(live.table)

    def forget(self, table_id: str) -> None:
        with self._guard:
            self._cache.pop(table_id, None)
        self._tell(table_id, None)

    def watch(self, table_id: str, watcher: Watcher) -> Callable[[], None]:
        def stop() -> None:
            with self._guard:
                self._watchers[table_id].remove(watcher)
                if not self._watchers[table_id]:
                    del self._watchers[table_id]

        with self._guard:
            self._watchers.setdefault(table_id, []).append(watcher)
        return stop

    def _commit(self, live: Live, was: int) -> None:
        with self._database.write() as connection:
            store.save_table(connection, live.table, live.since, was)
            self._write(live, connection)
        self._tell(live.table.id, live.table.version)

    def _write(self, live: Live, connection: Connection) -> None:
        for write in live.writes:
            write(connection)
        live.writes.clear()
        if live.table.predecessor and live.table.cards_open:
            _close_challenge(connection, live.table.predecessor)

    def _keep(self, live: Live) -> Live:
        with self._guard:
            self._cache[live.table.id] = live
            self._cache.move_to_end(live.table.id)
            if len(self._cache) > KEPT_IN_MEMORY:
                self._cache.popitem(last=False)
        return live

    def _tell(self, table_id: str, version: int | None) -> None:
        with self._guard:
            watchers = list(self._watchers.get(table_id, ()))
        for watcher in watchers:
            watcher(version)


def _close_challenge(connection: Connection, table_id: str | None) -> None:
    """Open the cards of a challenge's earlier games, now that its last is over."""
    while table_id:
        table = store.amend(connection, table_id, challenge_over=True)
        table_id = table.predecessor if table else None
