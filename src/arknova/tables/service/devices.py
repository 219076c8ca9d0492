"""Personal links, which make another browser the same visitor."""

from dataclasses import replace
from sqlite3 import Connection

from arknova.tables import keys
from arknova.tables.errors import Forbidden, NotFound, Unidentified
from arknova.tables.model import Visitor
from arknova.tables.service.access import Access
from arknova.tables.storage import rows, visitors


class Devices:
    def __init__(self, access: Access) -> None:
        self._access, self._database = access, access.database

    def personal_key(self, visitor: Visitor) -> str:
        """The secret of a link that makes another device this visitor."""
        if visitor.secret is None:
            raise Unidentified("no_token")
        key = keys.derive(visitor.secret, "personal link")
        with self._database.read() as connection:
            known = visitors.key_owner(connection, keys.digest(key))
            owner = str(visitors.identity(connection, visitor))
        if known is None:
            with self._database.write() as connection:
                visitors.add_key(connection, key, owner)
        return key

    def adopt(self, visitor: Visitor, key: str, bring_games: bool = True) -> Visitor:
        """Become the owner of a personal link, bringing this browser's games along or not.

        They never come along if the two have shared a table: then they are two people.
        """
        key = key.strip()
        with self._database.write() as connection:
            owner = visitors.key_owner(connection, keys.digest(key))
            if owner is None:
                raise Forbidden("wrong_link")
            former = visitors.identity(connection, visitor) or owner
            if bring_games and former != owner and not self._are_two(connection, former, owner):
                visitors.merge(connection, former, owner)
                for extension in self._access.extensions:
                    extension.merged(connection, former, owner)
        return Visitor(key, client=visitor.client)

    def knows(self, visitor: Visitor) -> bool:
        """Whether the visitor has anything here that they would lose with their cookie."""
        with self._database.read() as connection:
            identity = visitors.identity(connection, visitor)
            return identity is not None and (
                visitors.has_tables(connection, identity)
                or any(each.knows(connection, identity) for each in self._access.extensions)
            )

    def issue_key(self, table_id: str, seat: int) -> str:
        """For the host alone: a new personal key for whoever holds this seat, with all their
        games. Their other keys stay valid."""
        table, key = self._access.table(table_id), keys.new_secret()
        if not (0 <= seat < len(table.seats) and table.seats[seat].name):
            raise NotFound("no_person_there")
        with self._database.write() as connection:
            held = {holder.seat: holder for holder in rows.holders(connection, table_id)}
            holder = held.get(seat, rows.Holder(seat, None, None))
            owner = holder.visitor or keys.digest(key)
            rows.add_holders(connection, table, [replace(holder, visitor=owner)])
            visitors.add_key(connection, key, owner)
        return key

    def _are_two(self, connection: Connection, one: str, other: str) -> bool:
        return visitors.share_a_table(connection, one, other) or any(
            extension.tells_apart(connection, one, other) for extension in self._access.extensions
        )
