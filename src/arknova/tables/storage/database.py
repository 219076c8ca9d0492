"""The data folder's database: opening it safely, migrating it, and transactions."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from arknova.tables.errors import StorageError
from arknova.tables.storage import schema, sqlite
from arknova.tables.storage.lock import FolderLock
from arknova.tables.storage.sqlite import beside, connect, explained

FILE_NAME = "arknova.sqlite"


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _is_new(path: Path) -> bool:
    return not path.exists() and not _size(beside(path, "-wal"))


def require_intact_start(path: Path) -> None:
    """SQLite takes a missing or emptied file for a new one, and deletes the log beside it."""
    if _size(path) < sqlite.SMALLEST_PAGE:
        raise StorageError("database_emptied", path=str(path))


class Database:
    """One writer at a time and any number of readers, from any thread."""

    def __init__(self, folder: Path) -> None:
        self.path = folder.resolve() / FILE_NAME
        self._readers: list[sqlite3.Connection] = []
        self._writing = threading.Lock()
        with ExitStack() as opened, explained():
            lock = opened.enter_context(closing(FolderLock(folder)))
            if _is_new(self.path):
                with lock.one_at_a_time():
                    if _is_new(self.path):
                        self._create()
            lock.share()
            require_intact_start(self.path)
            # Asked read-only, so that a file which is not ours to change stays as it is.
            with closing(connect(self.path, "mode=ro")) as connection:
                version = schema.version(connection)
            self._writer = opened.enter_context(closing(connect(self.path)))
            self._prepare(version)
            self._opened = opened.pop_all()

    def close(self) -> None:
        while self._readers:
            self._readers.pop().close()
        with self._writing:
            self._opened.close()

    @contextmanager
    def read(self) -> Iterator[sqlite3.Connection]:
        """A connection that sees one moment of the database."""
        with explained():
            try:
                connection = self._readers.pop()
            except IndexError:
                connection = connect(self.path)
                connection.execute("PRAGMA cache_size = -512")
            connection.execute("BEGIN")
            try:
                yield connection
            finally:
                connection.rollback()
                self._readers.append(connection)

    @contextmanager
    def write(self) -> Iterator[sqlite3.Connection]:
        """A transaction that is on disk when the block ends, or has left no trace."""
        with self._writing, explained():
            self._writer.execute("BEGIN IMMEDIATE")
            try:
                yield self._writer
                self._writer.commit()
            except BaseException:
                self._writer.rollback()
                raise

    def _create(self) -> None:
        """The file appears whole, so an empty one always means damage."""
        with sqlite.draft_of(self.path) as draft:
            with closing(connect(draft)) as connection:
                connection.execute("BEGIN")
                schema.migrate(connection)
                connection.commit()
                connection.execute("PRAGMA journal_mode = WAL")
            draft.replace(self.path)

    def _prepare(self, version: int) -> None:
        sqlite.sync_fully(self._writer)
        for pragma in ("journal_mode = WAL", "foreign_keys = ON"):
            self._writer.execute(f"PRAGMA {pragma}")
        if version == len(schema.MIGRATIONS):
            return
        if version:
            kept = self.path.with_suffix(f".v{version}.sqlite")
            with sqlite.draft_of(kept) as draft:
                sqlite.copy(self._writer, draft)
                draft.replace(kept)
        with self.write() as connection:
            schema.migrate(connection)
