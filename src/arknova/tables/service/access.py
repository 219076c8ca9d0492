"""What the service's parts are given: the database, the tables in memory, the bots, the limits."""

from dataclasses import dataclass

from arknova.tables.bots.runner import BotRunner
from arknova.tables.cache import TableCache
from arknova.tables.extension import Extension
from arknova.tables.model import Limits, Table, Visitor
from arknova.tables.storage import rows, visitors
from arknova.tables.storage.database import Database
from arknova.tables.storage.visitors import Standing


@dataclass(frozen=True, slots=True)
class Access:
    database: Database
    cache: TableCache
    bots: BotRunner
    extensions: list[Extension]
    limits: Limits

    def table(self, table_id: str) -> Table:
        with self.database.read() as connection:
            return rows.table(connection, table_id)

    def standing(self, table_id: str, visitor: Visitor) -> Standing:
        with self.database.read() as connection:
            rows.version(connection, table_id)
            return visitors.standing(connection, table_id, visitor)

    def identity(self, visitor: Visitor) -> str | None:
        with self.database.read() as connection:
            return visitors.identity(connection, visitor)
