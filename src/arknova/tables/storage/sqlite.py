"""Opening SQLite files, wording their failures, and writing one whole or not at all."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from tempfile import mkstemp

from arknova.tables.errors import StorageError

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
SMALLEST_PAGE = 512


@contextmanager
def explained() -> Iterator[None]:
    """Turn a failure of the disk or the file into a `StorageError`."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        if cause is None:
            raise
        raise StorageError(cause) from error


def uri(path: PurePath) -> str:
    """SQLite takes no host name, so that of a Windows network path becomes part of the path."""
    address = path.as_uri()
    return address if address.startswith("file:///") else f"file:////{address[len('file://') :]}"


def connect(path: Path, options: str = "mode=rw", timeout: float = 5) -> sqlite3.Connection:
    return sqlite3.connect(
        f"{uri(path.resolve())}?{options}",
        uri=True,
        timeout=timeout,
        isolation_level=None,
        check_same_thread=False,
    )


def sync_fully(connection: sqlite3.Connection) -> None:
    # On macOS a plain fsync leaves the data in the drive's cache.
    for pragma in ("synchronous = FULL", "fullfsync = ON"):
        connection.execute(f"PRAGMA {pragma}")


def beside(path: Path, ending: str) -> Path:
    """One of the files that SQLite keeps beside a database, such as `-wal`."""
    return path.with_name(path.name + ending)


@contextmanager
def draft_of(target: Path) -> Iterator[Path]:
    """An empty private file beside `target`. It is removed unless the block has renamed it."""
    draft: Path | None = None
    try:
        handle, name = mkstemp(dir=target.parent, prefix=target.name, suffix=".partial")
        os.close(handle)
        draft = Path(name)
        yield draft
    except OSError as error:
        raise StorageError("cannot_write", path=str(target), reason=str(error.strerror)) from error
    finally:
        if draft:
            with suppress(OSError):
                draft.unlink()


def copy(source: sqlite3.Connection, target: Path) -> None:
    """Copy one moment of a database to a file that needs no other beside it."""
    with closing(connect(target)) as connection:
        sync_fully(connection)
        source.backup(connection)
        connection.execute("PRAGMA journal_mode = DELETE")
