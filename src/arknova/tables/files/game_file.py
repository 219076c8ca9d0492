"""The layout of an exported game. Version 2 added the keys that have a default."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from arknova.tables.model import MOST_TURNS, Minutes, Pace

VERSION = 2

SeatNumber = Annotated[int, Field(ge=0, le=3)]
Number = Annotated[int, Field(ge=-9999, le=9999)]
Name = Annotated[str, Field(max_length=100)]
Time = Annotated[float, Field(ge=0, le=2**32)]


class _Part(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class FileOptions(_Part):
    maps: list[Name] | Literal["deal", "draft"] | None
    rules: Literal["published", "kurzregel"]
    peaceful: bool
    start_appeal: Number
    turn_limit: int
    challenge: bool
    shuffle_seats: bool
    hints: bool
    guided: bool
    pace: Pace
    minutes_to_decide: Minutes = None
    announce: bool = False
    marine_worlds: bool = False
    map_sets: list[Name] = ["base"]


class FileSeat(_Part):
    name: str | None
    bot: str | None
    resigned: bool
    was_stood_in: bool = False


class FileEvent(_Part):
    kind: Name
    seat: SeatNumber | None = None
    source: Number | Name | None = None
    amount: Number | None = None
    name: Name | None = None
    cards: list[Number] | None = None
    cells: list[Name] | None = None
    other: SeatNumber | None = None
    seen_by: list[SeatNumber] | None = None


class FileEntry(_Part):
    seat: SeatNumber | None
    move: Name | None
    events: list[FileEvent]


class FileTurn(_Part):
    number: Annotated[int, Field(ge=0, le=2**31)]
    start: dict[str, Any]
    entries: list[FileEntry]


class FileResult(_Part):
    scores: list[Number]
    winners: list[SeatNumber]
    position: dict[str, Any] | None


class GameFile(_Part):
    format: str
    version: int
    created: Time
    options: FileOptions
    seats: list[FileSeat]
    assisted: bool
    finished: Time | None = None
    hinted: list[SeatNumber] = []
    challenge_over: bool = False
    extras: dict[str, Any] = {}
    result: FileResult | None
    turns: Annotated[list[FileTurn], Field(min_length=1, max_length=4 * MOST_TURNS + 5)]
