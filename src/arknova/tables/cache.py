"""The tables in memory: loading them, changing one at a time, and telling who listens."""

import logging
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from sqlite3 import Connection

from arknova.tables.extension import Extension
from arknova.tables.listeners import Listeners
from arknova.tables.model import Table
from arknova.tables.state import TableState
from arknova.tables.storage import rows
from arknova.tables.storage.database import Database

log = logging.getLogger("arknova.tables")

KEPT_IN_MEMORY = 1000


class TableCache:
    """A table in memory is used only if its version is the one on disk.

    `after_edit` is called with each changed table once its lock is free.
    """

    def __init__(
        self,
        database: Database,
        extensions: list[Extension],
        after_edit: Callable[[TableState], None],
    ) -> None:
        self._database, self._extensions, self._after_edit = database, extensions, after_edit
        self.watchers = Listeners[int | None]()
        self._states: OrderedDict[str, TableState] = OrderedDict()
        self._guard = threading.Lock()
        self._locks = [threading.RLock() for _ in range(256)]

    def state(self, table_id: str) -> TableState:
        """The table as it is on disk. It is shared: change only what `editing` gives."""
        with self.lock(table_id):
            with self._database.read() as connection:
                version = rows.version(connection, table_id)
                state = self._states.get(table_id)
                if state is not None and state.table.version == version:
                    return self._keep(state)
                with rows.reading_game(table_id):
                    state, fits = TableState.load(connection, table_id)
            if not fits:
                log.warning("Table %s: the rules changed, so its turn starts again", table_id)
                before = state.table
                state.restart_turn()
                self._commit(before, state)
            return self._keep(state)

    def lock(self, table_id: str) -> threading.RLock:
        return self._locks[hash(table_id) % len(self._locks)]

    @contextmanager
    def editing(self, table_id: str, client: str | None = None) -> Iterator[TableState]:
        """A draft of the table, which is stored if the block ends without an error."""
        with self.lock(table_id):
            draft = self.state(table_id).draft()
            before, draft.client = draft.table, client or draft.client
            yield draft
            if draft.table.version == before.version:
                return
            self._commit(before, draft)
            self._keep(draft)
        self._after_edit(draft)

    def add(
        self,
        connection: Connection,
        state: TableState,
        maker: str | None,
        holders: list[rows.Holder],
    ) -> None:
        """Store a new table as part of the caller's transaction. Call `added` after it."""
        rows.add_table(connection, state.table, maker)
        rows.add_holders(connection, state.table, holders)
        self._write(connection, None, state)

    def added(self, state: TableState) -> None:
        self._committed(None, state.table)
        self._after_edit(state)

    def removed(self, table_id: str, table: Table | None) -> None:
        """Call it once a deletion is on disk. `table` is None if it was damaged."""
        with self._guard:
            self._states.pop(table_id, None)
        self.watchers.tell(table_id, None)
        self._committed(table, None)

    def _commit(self, before: Table, state: TableState) -> None:
        with self._database.write() as connection:
            rows.save_table(connection, state.table, before.version)
            self._write(connection, before, state)
        self.watchers.tell(before.id, state.table.version)
        self._committed(before, state.table)

    def _write(self, connection: Connection, before: Table | None, state: TableState) -> None:
        for write in state.writes:
            write(connection)
        state.writes.clear()
        if state.table.predecessor and state.table.cards_open:
            _close_challenge(connection, state.table.predecessor)
        for extension in self._extensions:
            extension.changed(connection, before, state.table)

    def _committed(self, before: Table | None, after: Table | None) -> None:
        for extension in self._extensions:
            extension.committed(before, after)

    def _keep(self, state: TableState) -> TableState:
        with self._guard:
            self._states[state.table.id] = state
            self._states.move_to_end(state.table.id)
            if len(self._states) > KEPT_IN_MEMORY:
                self._states.popitem(last=False)
        return state


def _close_challenge(connection: Connection, table_id: str | None) -> None:
    """Open the cards of a challenge's earlier games, now that its last is over."""
    while table_id:
        table = rows.amend(connection, table_id, challenge_over=True)
        table_id = table.predecessor if table else None
