"""Making a checked backup, and putting one in place."""

import sqlite3
from contextlib import closing
from datetime import datetime
from itertools import count
from pathlib import Path

from arknova.tables.errors import StorageError
from arknova.tables.storage import rows, schema, sqlite
from arknova.tables.storage.database import FILE_NAME, require_intact_start
from arknova.tables.storage.lock import LOCK_NAME, FolderLock
from arknova.tables.storage.sqlite import beside, connect, explained

_SQLITE = b"SQLite format 3\0"
_WAL_MODE = b"\2\2"
_IN_USE = {LOCK_NAME, f"{FILE_NAME}-wal", f"{FILE_NAME}-shm"}
_NAMED = 5


def back_up(database: Path, target: Path) -> None:
    """Copy one moment of `database` to `target`, which only a sound copy replaces.

    If only single games are damaged, the copy is kept under another name, which the error gives.
    """
    require_intact_start(database)
    with sqlite.draft_of(target) as draft, explained():
        _require_replaceable(target, database)
        with closing(connect(database, "mode=ro")) as source:
            schema.version(source)
            sqlite.copy(source, draft)
        if damaged := _damaged_games(draft):
            kept = target.with_name(f"{target.name}.damaged")
            draft.replace(kept)
            raise StorageError("backup_with_damage", tables=_listed(damaged), path=str(kept))
        draft.replace(target)


def restore(backup: Path, folder: Path, with_damaged_games: bool = False) -> Path | None:
    """Make a copy of `backup` the folder's database, and say where the former one is kept."""
    database = folder / FILE_NAME
    if database.exists() and backup.samefile(database):
        raise StorageError("restore_onto_itself")
    if not _is_ours(_header(backup)):
        raise StorageError("not_a_backup", path=str(backup))
    with closing(FolderLock(folder)) as lock:
        lock.hold_alone()
        with sqlite.draft_of(database) as draft:
            damaged = _checked_copy(backup, draft)
            if damaged and not with_damaged_games:
                raise StorageError("restore_with_damage", tables=_listed(damaged))
            kept = _set_aside(database)
            draft.replace(database)
    return kept


def _checked_copy(backup: Path, target: Path) -> list[str]:
    # A copy of a whole data folder has its latest moves in the log beside it.
    options = "mode=ro" if beside(backup, "-wal").exists() else "immutable=1"
    try:
        with explained():
            with closing(connect(backup, options)) as source:
                schema.version(source)
                sqlite.copy(source, target)
            return _damaged_games(target)
    except StorageError as error:
        if error.name != "database_damaged":
            raise
        raise StorageError("backup_damaged", path=str(backup)) from error


def _damaged_games(copy: Path) -> list[str]:
    """The ids of the games that cannot be read. Damage to the file itself is an error."""
    with closing(connect(copy)) as connection:
        try:
            sound = connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
            if sound and not connection.execute("PRAGMA foreign_key_check").fetchall():
                return rows.damaged_tables(connection)
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            raise StorageError("database_damaged") from error
    raise StorageError("database_damaged")


def _listed(ids: list[str]) -> str:
    return ", ".join(ids[:_NAMED]) + (", …" if ids[_NAMED:] else "")


def _header(file: Path) -> bytes:
    with file.open("rb") as opened:
        return opened.read(100)


def _is_ours(header: bytes) -> bool:
    return header.startswith(_SQLITE) and int.from_bytes(header[68:72]) == schema.APPLICATION_ID


def _require_replaceable(target: Path, database: Path) -> None:
    if target.exists() and target.samefile(database):
        raise StorageError("backup_onto_itself")
    if target.resolve().name in _IN_USE or beside(target.resolve(), "-wal").exists():
        raise StorageError("backup_onto_database", path=str(target))
    header = _header(target) if target.is_file() else b""
    if (header and not _is_ours(header)) or (target.exists() and not target.is_file()):
        raise StorageError("backup_onto_other_file", path=str(target))
    # A server puts its database into WAL mode, and a backup is never in it.
    if header[18:20] == _WAL_MODE:
        raise StorageError("backup_onto_database", path=str(target))


def _set_aside(database: Path) -> Path | None:
    stem = f"arknova.before-restore-{datetime.now():%Y-%m-%d-%H%M%S}"
    names = (database.with_name(f"{stem}{f'-{n}' if n else ''}.sqlite") for n in count())
    kept = next(name for name in names if not name.exists())
    found = [end for end in ("", "-wal", "-journal") if beside(database, end).exists()]
    for ending in found:
        beside(database, ending).rename(beside(kept, ending))
    beside(database, "-shm").unlink(missing_ok=True)
    return beside(kept, found[0]) if found else None
