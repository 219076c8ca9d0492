"""The database's layout, as the steps in `migrations/`. A released step is never edited.

All files whose names begin with the number N make up the step that leads to version N.
"""

import sqlite3
from itertools import groupby
from pathlib import Path

from arknova.tables.errors import StorageError

APPLICATION_ID = int.from_bytes(b"ArkN")


def _statements(file: Path) -> list[str]:
    # `executescript` would commit, and a step must be one transaction.
    statements = [""]
    for line in file.read_text(encoding="utf-8").splitlines(keepends=True):
        statements[-1] += line
        if sqlite3.complete_statement(statements[-1]):
            statements.append("")
    return statements


_FILES = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
MIGRATIONS: tuple[tuple[str, ...], ...] = tuple(
    tuple(statement for file in files for statement in _statements(file))
    for _, files in groupby(_FILES, key=lambda file: file.name.partition("_")[0])
)


def version(connection: sqlite3.Connection) -> int:
    """The database's version. Refuses one from another program or a newer release."""
    owner, found, used = connection.execute(
        "SELECT application_id, user_version, EXISTS (SELECT 1 FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if used and owner != APPLICATION_ID:
        raise StorageError("database_foreign")
    if found > len(MIGRATIONS):
        raise StorageError("database_newer", found=found, known=len(MIGRATIONS))
    return int(found)


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the database to today's version, as part of the caller's transaction."""
    for step in MIGRATIONS[version(connection) :]:
        for statement in step:
            connection.execute(statement)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
