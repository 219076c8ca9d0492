"""Games that people sit at: seats, storage, undo and the bots' turns."""

from arknova.tables.errors import Illegal, TableError
from arknova.tables.extension import Extension
from arknova.tables.files.reading import read_position
from arknova.tables.model import (
    BOTS,
    NO_LIMIT,
    NOTES,
    Joined,
    Limits,
    Listed,
    LoggedTurn,
    Made,
    Options,
    Outcome,
    Pace,
    Result,
    Seat,
    SeatPlan,
    Table,
    Visitor,
)
from arknova.tables.service.tables import Tables
from arknova.tables.sight import Frame, PlayedTurn, Sight

__all__ = [
    "BOTS",
    "NOTES",
    "NO_LIMIT",
    "Extension",
    "Frame",
    "Illegal",
    "Joined",
    "Limits",
    "Listed",
    "LoggedTurn",
    "Made",
    "Options",
    "Outcome",
    "Pace",
    "PlayedTurn",
    "Result",
    "Seat",
    "SeatPlan",
    "Sight",
    "Table",
    "TableError",
    "Tables",
    "Visitor",
    "read_position",
]
