"""Which changes of a table call for an alert, and which make one obsolete."""

import time
from sqlite3 import Connection
from typing import Final

from arknova.groups.alerts import outbox
from arknova.groups.alerts.notices import Alert
from arknova.tables import Extension, Table
from arknova.tables.storage import rows

GRACE_SECONDS: Final = 5.0
"""Time for a page to load and report that it is being looked at."""
REMINDER_SHARE: Final = 0.25
"""The share of the time to decide that is left when the reminder goes out."""


class Triggers(Extension):
    def changed(self, connection: Connection, before: Table | None, after: Table) -> None:
        if after.people < 2 and not after.options.announce:
            return
        waited, waits = _waited_for(before), _waited_for(after)
        same_turn = before is not None and before.turn == after.turn
        unchanged = waited & waits if same_turn else set()
        ended = after.over and before is not None and not before.over
        if waited == waits == unchanged and not ended:
            return
        outbox.cancel_for_seats(connection, after.id, waited - unchanged)
        due, reachable = time.time() + GRACE_SECONDS, set(recipients(connection, after))
        for seat in sorted(waits - unchanged):
            if seat in reachable or after.options.announce:
                _call(connection, after, seat, due)
        if ended and after.has_begun:
            for seat in sorted(reachable):
                if not after.seats[seat].resigned:
                    outbox.schedule(connection, Alert(after.id, "result", seat), due)
            if after.options.announce:
                outbox.schedule(connection, Alert(after.id, "result"), due)

    def unlisted(
        self, connection: Connection, table_id: str, visitor: str | None, seats: tuple[int, ...]
    ) -> None:
        outbox.cancel_for_seats(connection, table_id, seats)


def recipients(connection: Connection, table: Table) -> dict[int, str]:
    """The visitor at each seat. Nobody is alerted if one screen holds all the people."""
    holders = rows.holders(connection, table.id)
    visitors = {holder.seat: holder.visitor for holder in holders if holder.visitor}
    one_screen = len(visitors) == table.people and len(set(visitors.values())) == 1
    return {} if one_screen else visitors


def reminder_time(table: Table, seat: int) -> float | None:
    deadline = table.deadline_of(seat)
    if deadline is None:
        return None
    return deadline - REMINDER_SHARE * (deadline - table.since[seat][1])


def _waited_for(table: Table | None) -> set[int]:
    if table is None:
        return set()
    return {seat for seat in table.deciding if not table.seats[seat].played_by}


def _call(connection: Connection, table: Table, seat: int, due: float) -> None:
    invited = table.seats[seat].invited
    outbox.schedule(connection, Alert(table.id, "rematch" if invited else "turn", seat), due)
    reminder = reminder_time(table, seat)
    if reminder is not None:
        outbox.schedule(connection, Alert(table.id, "reminder", seat), reminder)
