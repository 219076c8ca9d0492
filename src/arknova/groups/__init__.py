"""What a game group adds to the tables: alerts, messages and notes, clubs and shared deals."""

from typing import Self

from arknova.groups.alerts.chats import Chats
from arknova.groups.alerts.sender import Sender
from arknova.groups.alerts.subscriptions import Subscriptions
from arknova.groups.alerts.triggers import Triggers
from arknova.groups.clubs.membership import Clubs
from arknova.groups.clubs.tables import ClubTables
from arknova.groups.deals.service import Deals
from arknova.groups.talk.messages import Messages
from arknova.groups.talk.notes import Notes
from arknova.tables import Tables

__all__ = ["Chats", "Groups"]


class Groups:
    """Extends `tables` with every part. Alerts are sent while it is entered with `with`."""

    def __init__(self, tables: Tables, chats: Chats | None = None) -> None:
        self.messages = Messages(tables)
        self.notes = Notes(tables)
        self.clubs = Clubs(tables)
        self.club_tables = ClubTables(tables)
        self.deals = Deals(tables)
        self.subscriptions = Subscriptions(tables)
        self.sender = Sender(tables, self.subscriptions, chats or Chats())
        for part in (
            self.messages,
            self.notes,
            self.clubs,
            self.club_tables,
            self.deals,
            self.subscriptions,
            Triggers(),
        ):
            tables.extend(part)

    def __enter__(self) -> Self:
        self.sender.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.sender.stop()
