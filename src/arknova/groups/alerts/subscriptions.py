"""The devices on which people have switched alerts on, and the key that signs for this server."""

import time
from collections.abc import Sequence
from dataclasses import astuple
from functools import cached_property
from sqlite3 import Connection
from typing import Final

from arknova.groups.alerts import push
from arknova.groups.alerts.outbox import Address
from arknova.groups.alerts.push import Subscription
from arknova.groups.identity import required_identity
from arknova.tables import Extension, Tables, Visitor

DEVICES_PER_PERSON: Final = 20
"""Beyond these, the device that has been away longest gets no more alerts."""


class Subscriptions(Extension):
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self.services: Sequence[str] = push.KNOWN_SERVICES

    @cached_property
    def private_key(self) -> str:
        with self._tables.database.write() as connection:
            row = connection.execute("SELECT private_key FROM push_key").fetchone()
            if row is None:
                row = (push.new_private_key(),)
                connection.execute("INSERT INTO push_key VALUES (?)", row)
        return str(row[0])

    @cached_property
    def public_key(self) -> str:
        return push.public_key(self.private_key)

    def add(self, visitor: Visitor, subscription: Subscription) -> None:
        """Send this visitor's alerts to a device, and no longer those of its former user."""
        push.check(subscription, self.services)
        identity = required_identity(self._tables, visitor)
        with self._tables.database.write() as connection:
            connection.execute(
                "DELETE FROM push_subscriptions WHERE endpoint = ? AND visitor != ?",
                (subscription.endpoint, identity),
            )
            connection.execute(
                "INSERT INTO push_subscriptions"
                " (endpoint, p256dh, auth, language, site, visitor, renewed)"
                " VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (endpoint) DO UPDATE SET"
                " p256dh = excluded.p256dh, auth = excluded.auth, language = excluded.language,"
                " site = excluded.site, renewed = excluded.renewed",
                (*astuple(subscription), identity, time.time()),
            )
            connection.execute(
                "DELETE FROM push_subscriptions WHERE endpoint IN (SELECT endpoint"
                " FROM push_subscriptions WHERE visitor = ? ORDER BY renewed DESC"
                " LIMIT -1 OFFSET ?)",
                (identity, DEVICES_PER_PERSON),
            )

    def has(self, endpoint: str) -> bool:
        query = "SELECT 1 FROM push_subscriptions WHERE endpoint = ?"
        with self._tables.database.read() as connection:
            return endpoint.isascii() and bool(connection.execute(query, (endpoint,)).fetchone())

    def remove(self, endpoint: str) -> None:
        """Only the device knows its endpoint, so naming it is proof enough."""
        if endpoint.isascii():
            with self._tables.database.write() as connection:
                query = "DELETE FROM push_subscriptions WHERE endpoint = ?"
                connection.execute(query, (endpoint,))

    def addresses(self, connection: Connection, visitor: str) -> list[Address]:
        query = "SELECT endpoint FROM push_subscriptions WHERE visitor = ?"
        return [
            Address(service, endpoint)
            for (endpoint,) in connection.execute(query, (visitor,)).fetchall()
            if (service := push.service_of(endpoint, self.services))
        ]

    def at(self, connection: Connection, endpoint: str) -> Subscription:
        query = "SELECT endpoint, p256dh, auth, language, site FROM push_subscriptions"
        return Subscription(
            *connection.execute(f"{query} WHERE endpoint = ?", (endpoint,)).fetchone()
        )

    def merged(self, connection: Connection, old: str, new: str) -> None:
        for name in ("push_subscriptions", "alerts"):
            connection.execute(f"UPDATE {name} SET visitor = ? WHERE visitor = ?", (new, old))
