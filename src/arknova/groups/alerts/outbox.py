"""Alerts and their deliveries as rows. They are written with the change that causes them."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass
from sqlite3 import Connection

from arknova.groups.alerts.notices import Alert, Kind

_ALERT = "table_id, kind, seat, visitor, sender, club"


@dataclass(frozen=True, slots=True)
class Address:
    """A push service and one of its endpoints, or (without `endpoint`) the key of a chat."""

    service: str
    endpoint: str | None = None


@dataclass(frozen=True, slots=True)
class Delivery:
    id: int
    attempts: int
    address: Address
    alert: Alert


def schedule(connection: Connection, alert: Alert, due: float) -> None:
    query = f"INSERT INTO alerts ({_ALERT}, due) VALUES (?, ?, ?, ?, ?, ?, ?)"
    connection.execute(query, (*astuple(alert), due))


def cancel_for_seats(connection: Connection, table_id: str, seats: Iterable[int]) -> None:
    query = "DELETE FROM alerts WHERE table_id = ? AND seat = ?"
    connection.executemany(query, [(table_id, seat) for seat in seats])


def cancel(connection: Connection, table_id: str, kind: Kind, visitor: str | None = None) -> None:
    """Cancel a table's alerts of one kind, for one visitor or for all."""
    connection.execute(
        "DELETE FROM alerts WHERE table_id = :table AND kind = :kind"
        " AND (:visitor IS NULL OR visitor = :visitor)",
        {"table": table_id, "kind": kind, "visitor": visitor},
    )


def due_alerts(connection: Connection, now: float) -> dict[int, Alert]:
    query = f"SELECT id, {_ALERT} FROM alerts WHERE due <= ? ORDER BY due"
    return {number: Alert(*values) for number, *values in connection.execute(query, (now,))}


def postpone(connection: Connection, alert_id: int, due: float) -> None:
    connection.execute("UPDATE alerts SET due = ? WHERE id = ?", (due, alert_id))


def release(
    connection: Connection, alert_id: int, addresses: Iterable[Address], now: float
) -> None:
    """Give an alert its deliveries, unless it has been cancelled meanwhile."""
    if connection.execute("UPDATE alerts SET due = NULL WHERE id = ?", (alert_id,)).rowcount:
        connection.executemany(
            "INSERT INTO deliveries (alert, service, endpoint, attempts, due)"
            " VALUES (?, ?, ?, 0, ?)",
            [(alert_id, each.service, each.endpoint, now) for each in addresses],
        )
        _drop_delivered(connection)


def services_with_work(connection: Connection, now: float) -> list[str]:
    query = "SELECT DISTINCT service FROM deliveries WHERE due <= ?"
    return [service for (service,) in connection.execute(query, (now,))]


def next_delivery(connection: Connection, service: str, now: float) -> Delivery | None:
    row = connection.execute(
        f"SELECT deliveries.id, attempts, endpoint, {_ALERT} FROM deliveries"
        " JOIN alerts ON alerts.id = alert WHERE service = ? AND deliveries.due <= ?"
        " ORDER BY attempts, deliveries.id LIMIT 1",
        (service, now),
    ).fetchone()
    return Delivery(row[0], row[1], Address(service, row[2]), Alert(*row[3:])) if row else None


def retry(connection: Connection, delivery_id: int, due: float) -> None:
    query = "UPDATE deliveries SET attempts = attempts + 1, due = ? WHERE id = ?"
    connection.execute(query, (due, delivery_id))


def retry_all_now(connection: Connection) -> None:
    connection.execute("UPDATE deliveries SET due = 0")


def finish(connection: Connection, delivery_id: int) -> None:
    connection.execute("DELETE FROM deliveries WHERE id = ?", (delivery_id,))
    _drop_delivered(connection)


def _drop_delivered(connection: Connection) -> None:
    connection.execute(
        "DELETE FROM alerts WHERE due IS NULL AND id NOT IN (SELECT alert FROM deliveries)"
    )
