"""How a part outside the tables, such as clubs or alerts, keeps its data in step with them."""

from sqlite3 import Connection

from arknova.tables.model import Json, Table


class Extension:
    """Subclass it and pass it to `Tables.extend`.

    A method that gets a `connection` runs inside the transaction of the change, which it can
    refuse by raising a `TableError`. Visitors are named by `Tables.identity`. Rows that refer to
    `tables (id)` with ON DELETE CASCADE go when their table does.
    """

    def changed(self, connection: Connection, before: Table | None, after: Table) -> None:
        """A table and its holders have been written. `before` is None for a new one."""

    def committed(self, before: Table | None, after: Table | None) -> None:
        """That change is on disk; `after` is None for a deletion. This must return at once."""

    def unlisted(
        self, connection: Connection, table_id: str, visitor: str | None, seats: tuple[int, ...]
    ) -> None:
        """Someone has deleted or left a table that others keep."""

    def knows(self, connection: Connection, visitor: str) -> bool:
        """Whether this visitor has data here, which they would lose with their cookie."""
        return False

    def tells_apart(self, connection: Connection, one: str, other: str) -> bool:
        """Whether these are surely two people, who must not be merged."""
        return False

    def merged(self, connection: Connection, old: str, new: str) -> None:
        """All that was `old`'s is now `new`'s."""

    def exported(self, connection: Connection, table: Table, seats: tuple[int, ...]) -> Json:
        """Keys for the `extras` of a game file that is written for these seats."""
        return {}

    def imported(
        self, connection: Connection, table: Table, extras: Json, seats: tuple[int, ...]
    ) -> None:
        """Check and store the `extras` of a file whose importer holds these seats."""
