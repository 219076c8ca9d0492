"""Secrets and who holds them. Only digests are stored."""

import base64
import hashlib
import hmac
import re
import secrets
from dataclasses import dataclass
from sqlite3 import Connection

from arknova.tables.errors import Forbidden, Unidentified
from arknova.tables.model import Visitor

_SECRET = re.compile(r"[\w-]{43}", re.ASCII)


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def is_secret(text: str) -> bool:
    return _SECRET.fullmatch(text) is not None


def new_table_id() -> str:
    return base64.b32encode(secrets.token_bytes(10)).decode().lower()


def new_seed() -> int:
    return secrets.randbits(128)


def digest(secret: str) -> str:
    # 256 random bits cannot be guessed, so a fast hash without salt is enough.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def derive(secret: str, purpose: str) -> str:
    """A second secret that the holder of the first can be shown again, though neither is stored."""
    mac = hmac.digest(secret.encode(), purpose.encode(), "sha256")
    return base64.urlsafe_b64encode(mac).decode().rstrip("=")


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


@dataclass(frozen=True, slots=True)
class Standing:
    """What a visitor is to one table."""

    identity: str | None
    seats: tuple[int, ...]
    maker: bool
    anonymous: bool

    def require_seat(self) -> None:
        if not self.seats:
            raise Unidentified("no_token") if self.anonymous else Forbidden("not_seated")

    def require_member(self) -> None:
        if not self.maker:
            self.require_seat()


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
    return Standing(who, seats, maker, anonymous=False)
