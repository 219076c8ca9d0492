"""The SQLite file: opening it safely, transactions, migration and backup."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import mkstemp

from arknova.tables import schema
from arknova.tables.errors import StorageError

FILE_NAME = "arknova.sqlite"

_CAUSES = {
    sqlite3.SQLITE_FULL: "disk_full",
    sqlite3.SQLITE_READONLY: "disk_read_only",
    sqlite3.SQLITE_PERM: "disk_read_only",
    sqlite3.SQLITE_CANTOPEN: "disk_read_only",
    sqlite3.SQLITE_BUSY: "database_busy",
    sqlite3.SQLITE_LOCKED: "database_busy",
    sqlite3.SQLITE_CORRUPT: "database_damaged",
    sqlite3.SQLITE_NOTADB: "database_damaged",
    sqlite3.SQLITE_IOERR: "disk_failed",
}


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        if cause is None:
            raise
        raise StorageError(cause) from error


class Database:
    """One writer at a time and any number of readers, from any thread."""

    def __init__(self, folder: Path) -> None:
        self.path = folder.resolve() / FILE_NAME
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)
        except OSError as error:
            raise StorageError("no_folder", path=str(folder), reason=str(error.strerror)) from error
        self._readers: list[sqlite3.Connection] = []
        self._writing = threading.Lock()
        with _explained():
            # Asked read-only, so that a file which is not ours to change stays as it is.
            with closing(self._connect("ro")) as connection:
                version = _version(connection)
            self._writer = self._connect("rw")
        try:
            self._prepare(version)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        while self._readers:
            self._readers.pop().close()
        with self._writing:
            self._writer.close()

    @contextmanager
    def read(self) -> Iterator[sqlite3.Connection]:
        """A connection that sees one moment of the database."""
        with _explained():
            try:
                connection = self._readers.pop()
            except IndexError:
                connection = self._connect("rw")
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
        with self._writing, _explained():
            self._writer.execute("BEGIN IMMEDIATE")
            try:
                yield self._writer
                self._writer.commit()
            except BaseException:
                self._writer.rollback()
                raise

    def backup(self, target: Path) -> None:
        """Copy one moment of the database to `target`, which appears whole or not at all."""
        if target.resolve() == self.path:
            raise StorageError("backup_onto_itself")
        partial: Path | None = None
        try:
            handle, name = mkstemp(dir=target.parent, prefix=target.name, suffix=".partial")
            os.close(handle)
            partial = Path(name)
            with self.read() as source, closing(sqlite3.connect(partial)) as copy:
                source.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            partial.replace(target)
        except OSError as error:
            reason = str(error.strerror)
            raise StorageError("cannot_write", path=str(target), reason=reason) from error
        finally:
            if partial:
                with suppress(OSError):
                    partial.unlink()

    def _connect(self, mode: str) -> sqlite3.Connection:
        return sqlite3.connect(
            f"{self.path.as_uri()}?mode={mode}",
            uri=True,
            timeout=5,
            isolation_level=None,
            check_same_thread=False,
        )

    def _prepare(self, version: int) -> None:
        with _explained():
            for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
                self._writer.execute(f"PRAGMA {pragma}")
        newest = len(schema.MIGRATIONS)
        if version == newest:
            return
        if version:
            self.backup(self.path.with_suffix(f".v{version}.sqlite"))
        with self.write() as connection:
            for step in schema.MIGRATIONS[_version(connection) :]:
                for statement in step:
                    connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {newest}")


def _version(connection: sqlite3.Connection) -> int:
    owner, version, used = connection.execute(
        "SELECT application_id, user_version, EXISTS (SELECT 1 FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if used and owner != schema.APPLICATION_ID:
        raise StorageError("database_foreign")
    if version > len(schema.MIGRATIONS):
        raise StorageError("database_newer", found=version, known=len(schema.MIGRATIONS))
    return int(version)
