"""Drops work that nobody asks about any more, or whose table is deleted."""

import threading
import time
from collections.abc import Callable

from arknova.tables import Tables


class Watchdog:
    """Calls `drop` once, from a thread of its own, unless it is stopped in time."""

    def __init__(
        self, tables: Tables, table_id: str, seconds: float, drop: Callable[[], object]
    ) -> None:
        self._seconds, self._drop = seconds, drop
        self._deadline = time.monotonic() + seconds
        self._stopped = False
        self._changed = threading.Condition()
        self._unwatch = tables.watch(table_id, self._table_changed)
        threading.Thread(target=self._wait, name="arknova-watchdog", daemon=True).start()

    def renew(self, seconds: float | None = None) -> None:
        """Count from now, and for other `seconds` if they are given."""
        with self._changed:
            self._deadline = time.monotonic() + (self._seconds if seconds is None else seconds)
            self._changed.notify()

    def stop(self) -> None:
        with self._changed:
            self._stopped = True
            self._changed.notify()

    def _table_changed(self, version: int | None) -> None:
        if version is None:
            self.renew(0)

    def _wait(self) -> None:
        with self._changed:
            while not self._stopped and (left := self._deadline - time.monotonic()) > 0:
                self._changed.wait(left)
            expired = not self._stopped
        self._unwatch()
        if expired:
            self._drop()
