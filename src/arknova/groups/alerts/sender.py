"""Sends the outbox in background threads, so that no move waits for another host."""

import logging
import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from sqlite3 import Connection
from typing import Final

from arknova.groups.alerts import notices, outbox, push, triggers
from arknova.groups.alerts.chats import Chats
from arknova.groups.alerts.notices import Alert
from arknova.groups.alerts.outbox import Address, Delivery
from arknova.groups.alerts.push import Outcome, Subscription
from arknova.groups.alerts.subscriptions import Subscriptions
from arknova.tables import Table, Tables
from arknova.tables.errors import Damaged
from arknova.tables.storage import rows
from arknova.wording import Words

log = logging.getLogger("arknova.alerts")

ROUND_SECONDS: Final = 1.0
PAUSE_AFTER_ERROR_SECONDS: Final = 30.0
RETRY_SECONDS: Final = (5, 20, 60, 300, 1800)
"""The pause after each failed attempt. After one more, the delivery is given up."""


class Sender:
    """Each service has a thread of its own while it has work, so a dead one delays no other."""

    def __init__(self, tables: Tables, subscriptions: Subscriptions, chats: Chats) -> None:
        self._database, self._presence = tables.database, tables.presence
        self._subscriptions = subscriptions
        self.chats = chats
        self._stopped = threading.Event()
        self._clock = threading.Thread(target=self._run, name="alerts", daemon=True)
        self._workers: dict[str, threading.Thread] = {}

    def start(self) -> None:
        self._clock.start()

    def stop(self) -> None:
        """An attempt that is still under way after two seconds is repeated by the next server."""
        self._stopped.set()
        self._clock.join()
        until = time.monotonic() + 2
        for worker in self._workers.values():
            worker.join(max(0, until - time.monotonic()))

    def send_due(self, now: float) -> list[threading.Thread]:
        """Start to deliver what is due at `now`, and return the threads that are at it."""
        self._release(now)
        with self._database.read() as connection:
            services = outbox.services_with_work(connection, now)
        self._workers = {name: each for name, each in self._workers.items() if each.is_alive()}
        for service in set(services) - set(self._workers):
            worker = threading.Thread(target=self._work, args=(service, now), daemon=True)
            self._workers[service] = worker
            worker.start()
        return list(self._workers.values())

    def _run(self) -> None:
        with self._pausing_after_errors():
            with self._database.read() as connection:
                left_over = outbox.services_with_work(connection, math.inf)
            if left_over:
                with self._database.write() as connection:
                    outbox.retry_all_now(connection)
        while not self._stopped.wait(ROUND_SECONDS):
            with self._pausing_after_errors():
                self.send_due(time.time())

    @contextmanager
    def _pausing_after_errors(self) -> Iterator[None]:
        try:
            yield
        except Exception:
            if not self._stopped.is_set():  # else the database has been closed
                log.exception("Alerts cannot be sent at the moment")
                self._stopped.wait(PAUSE_AFTER_ERROR_SECONDS)

    def _release(self, now: float) -> None:
        """An alert about a decision is held back while its seat is looking at the table."""
        with self._database.read() as connection:
            due = outbox.due_alerts(connection, now)
        ready = {
            number: alert
            for number, alert in due.items()
            if alert.kind == "result" or not self._is_looking(alert)
        }
        if not ready:
            return
        told: set[tuple[str, int | None, str | None]] = set()
        with self._database.write() as connection:
            for number, alert in ready.items():
                table = _table(connection, alert.table_id)
                if table and alert.kind == "reminder" and alert.seat is not None:
                    # Each move within a turn puts the deadline off.
                    later = triggers.reminder_time(table, alert.seat)
                    if later and later > now:
                        outbox.postpone(connection, number, later)
                        continue
                whom = (alert.table_id, alert.seat, alert.visitor)
                just_told = alert.kind == "reminder" and whom in told
                told.add(whom)
                wanted = table is not None and not just_told and self._is_news(alert, table, now)
                addresses = self._addresses(connection, alert, table) if table and wanted else []
                outbox.release(connection, number, addresses, now)

    def _is_looking(self, alert: Alert) -> bool:
        return alert.seat in self._presence.looking(alert.table_id)

    def _is_news(self, alert: Alert, table: Table, now: float) -> bool:
        if alert.kind == "reminder" and alert.seat is not None:
            in_time = now < (table.deadline_of(alert.seat) or 0)
            return in_time and not table.seats[alert.seat].invited
        return not self._is_looking(alert)

    def _addresses(self, connection: Connection, alert: Alert, table: Table) -> list[Address]:
        visitor = alert.visitor
        if alert.seat is not None:
            visitor = triggers.recipients(connection, table).get(alert.seat)
        addresses = self._subscriptions.addresses(connection, visitor) if visitor else []
        personal = alert.visitor is not None or (alert.kind == "result" and alert.seat is not None)
        if table.options.announce and not personal:
            addresses += map(Address, self.chats.keys)
        return addresses

    def _work(self, service: str, now: float) -> None:
        began = time.monotonic()
        with self._pausing_after_errors():
            while not self._stopped.is_set():
                if not self._deliver_next(service, now + time.monotonic() - began):
                    return

    def _deliver_next(self, service: str, now: float) -> bool:
        # The retry is stored first. Otherwise a full disk would send one alert again and again.
        with self._database.write() as connection:
            delivery = outbox.next_delivery(connection, service, now)
            if delivery is None:
                return False
            pause = RETRY_SECONDS[min(delivery.attempts, len(RETRY_SECONDS) - 1)]
            outbox.retry(connection, delivery.id, now + pause)
            table, endpoint = _table(connection, delivery.alert.table_id), delivery.address.endpoint
            device = self._subscriptions.at(connection, endpoint) if endpoint else None
        try:
            outcome = self._attempt(delivery, table, device, now) if table else Outcome.FAILED
        except Exception as error:
            # Only its type: the message may quote an address, which is a secret.
            log.error("An alert could not be sent: %s", type(error).__name__)
            outcome = Outcome.FAILED
        if outcome is not Outcome.FAILED or delivery.attempts >= len(RETRY_SECONDS):
            self._finish(delivery, outcome)
        return True

    def _attempt(
        self, delivery: Delivery, table: Table, device: Subscription | None, now: float
    ) -> Outcome:
        if device is None:
            notice = notices.for_chat(self.chats.words, delivery.alert, table, now)
            return self.chats.send(delivery.address.service, notice)
        notice = notices.for_person(Words(device.language), delivery.alert, table, now)
        key, services = self._subscriptions.private_key, self._subscriptions.services
        return push.send(device, notice, key, services)

    def _finish(self, delivery: Delivery, outcome: Outcome) -> None:
        endpoint = delivery.address.endpoint
        with self._database.write() as connection:
            outbox.finish(connection, delivery.id)
        if outcome is Outcome.FAILED:
            where = delivery.address.service if endpoint else "a --notify URL"
            log.warning("An alert to %s was given up after %d tries", where, delivery.attempts + 1)
        elif outcome is Outcome.GONE and endpoint:
            self._subscriptions.remove(endpoint)


def _table(connection: Connection, table_id: str) -> Table | None:
    try:
        return rows.table_if_any(connection, table_id)
    except Damaged:
        return None
