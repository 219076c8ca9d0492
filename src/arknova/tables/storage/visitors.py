"""Who a cookie, token or personal link stands for, and what they are to a table."""

from dataclasses import dataclass
from sqlite3 import Connection

from arknova.tables.errors import Forbidden, Unidentified
from arknova.tables.keys import digest
from arknova.tables.model import Table, Visitor


@dataclass(frozen=True, slots=True)
class Standing:
    """What a visitor is to one table. `client` is their network address."""

    identity: str | None
    seats: tuple[int, ...]
    maker: bool
    anonymous: bool
    client: str | None = None

    def require_seat(self) -> None:
        if not self.seats:
            raise Unidentified("no_token") if self.anonymous else Forbidden("not_seated")

    def require_member(self) -> None:
        if not self.maker:
            self.require_seat()

    def own_seat(self, table: Table, seat: int | None) -> int:
        """The seat that is meant: the one named, or of theirs the first that has to decide."""
        self.require_seat()
        if seat is None:
            in_person = [each for each in self.seats if not table.seats[each].stand_in]
            deciding = [each for each in in_person if each in table.deciding]
            return (deciding or in_person or self.seats)[0]
        if seat not in self.seats:
            raise Forbidden("not_your_seat")
        return seat


def standing(connection: Connection, table_id: str, visitor: Visitor) -> Standing:
    if visitor.secret is None and visitor.token is None:
        return Standing(None, (), maker=False, anonymous=True)
    who = identity(connection, visitor)
    token = None if visitor.token is None else digest(visitor.token)
    rows = connection.execute(
        "SELECT seat FROM holders WHERE table_id = ? AND (visitor = ? OR token = ?) ORDER BY seat",
        (table_id, who, token),
    )
    seats = tuple(seat for (seat,) in rows)
    if token is not None and not seats:
        raise Unidentified("wrong_token")
    made = "SELECT 1 FROM tables WHERE id = ? AND maker = ?"
    maker = who is not None and connection.execute(made, (table_id, who)).fetchone() is not None
    return Standing(who, seats, maker, anonymous=False, client=visitor.client)


def identity(connection: Connection, visitor: Visitor) -> str | None:
    """Who a cookie stands for: the owner of the personal link it came from, or else itself."""
    if visitor.secret is None:
        return None
    own = digest(visitor.secret)
    return key_owner(connection, own) or own


def key_owner(connection: Connection, key_digest: str) -> str | None:
    row = connection.execute("SELECT visitor FROM keys WHERE digest = ?", (key_digest,)).fetchone()
    return str(row[0]) if row else None


def add_key(connection: Connection, key: str, owner: str) -> None:
    connection.execute("INSERT OR REPLACE INTO keys VALUES (?, ?)", (digest(key), owner))


def has_tables(connection: Connection, visitor: str) -> bool:
    query = "SELECT 1 FROM listings WHERE visitor = ? LIMIT 1"
    return connection.execute(query, (visitor,)).fetchone() is not None


def share_a_table(connection: Connection, one: str, other: str) -> bool:
    query = (
        "SELECT 1 FROM holders AS one JOIN holders AS other USING (table_id)"
        " WHERE one.visitor = ? AND other.visitor = ? LIMIT 1"
    )
    return connection.execute(query, (one, other)).fetchone() is not None


def merge(connection: Connection, old: str, new: str) -> None:
    """Give all that `old` holds to `new`. Every device of `old` becomes one of `new`."""
    names = {"old": old, "new": new}
    for statement in (
        "UPDATE holders SET visitor = :new WHERE visitor = :old",
        "UPDATE OR REPLACE listings SET visitor = :new WHERE visitor = :old",
        "UPDATE tables SET maker = :new WHERE maker = :old",
        "UPDATE keys SET visitor = :new WHERE visitor = :old",
        "INSERT OR REPLACE INTO keys VALUES (:old, :new)",
    ):
        connection.execute(statement, names)
