"""The lock on a data folder: shared by all who use it, and held alone to restore a backup."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from arknova.tables.errors import StorageError
from arknova.tables.storage.sqlite import connect, explained

LOCK_NAME = "arknova.lock"


class FolderLock:
    """An empty SQLite file, whose locks work on every system and end with their process."""

    def __init__(self, folder: Path) -> None:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError("no_folder", path=str(folder), reason=str(error.strerror)) from error
        with explained():
            self._connection = connect(folder / LOCK_NAME, "mode=rwc")
            self._connection.execute("PRAGMA journal_mode = MEMORY")

    def share(self) -> None:
        """Hold the folder, with any others, until `close`."""
        with explained():
            self._connection.execute("BEGIN")
            self._connection.execute("SELECT 1 FROM sqlite_master").fetchall()

    @contextmanager
    def one_at_a_time(self) -> Iterator[None]:
        """Keep others out of this block, but not out of the folder."""
        with explained():
            self._connection.execute("BEGIN IMMEDIATE")
        try:
            yield
        finally:
            self._connection.rollback()

    def hold_alone(self) -> None:
        """Keep everyone else out until `close`. Refuses if someone is using the folder."""
        self._connection.execute("PRAGMA busy_timeout = 0")
        try:
            self._connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            raise StorageError("folder_in_use") from error

    def close(self) -> None:
        self._connection.close()
