"""What an alert says. It is worded from what a spectator may know, and nothing else."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Literal, TypeAlias

from babel.dates import format_timedelta

from arknova.tables import Table
from arknova.wording import Words

Kind: TypeAlias = Literal["turn", "rematch", "reminder", "result", "invitation", "declined"]


@dataclass(frozen=True, slots=True)
class Alert:
    """News of a table for a seat, for a `visitor` without a seat, or (neither) for the chats."""

    table_id: str
    kind: Kind
    seat: int | None = None
    visitor: str | None = None
    sender: str = ""
    club: str = ""


@dataclass(frozen=True, slots=True)
class Notice:
    """`path` is the page that a tap opens. A notice replaces an earlier one with its `tag`."""

    title: str
    body: str
    path: str
    tag: str


def for_person(words: Words, alert: Alert, table: Table, now: float) -> Notice:
    """The notification on somebody's own device."""
    key, path = f"alerts.{alert.kind}", f"/tables/{table.id}"
    if alert.seat is None:
        body = words(f"{key}.body", name=alert.sender, club=alert.club)
        if alert.kind == "invitation":
            path = f"/invitations/{table.id}"
    elif table.result:
        key = "alerts.won" if alert.seat in table.result.winners else key
        body = _scores(words, table)
    else:
        others = [_name(words, table, at) for at in range(len(table.seats)) if at != alert.seat]
        body = words("alerts.game_with", names=others) + _time_left(words, table, alert.seat, now)
    return Notice(words(f"{key}.title"), body, path, table.id)


def for_chat(words: Words, alert: Alert, table: Table, now: float) -> Notice:
    """The line in the group's chat."""
    if alert.seat is None:
        body = f"{words('alerts.result.chat')} {_scores(words, table)}"
    else:
        body = words(f"alerts.{alert.kind}.chat", name=_name(words, table, alert.seat))
        body += _time_left(words, table, alert.seat, now)
    return Notice(words("common.game"), body, f"/tables/{table.id}", table.id)


def _name(words: Words, table: Table, seat: int) -> str:
    return table.seats[seat].name or words(f"site.bot.{table.seats[seat].bot}")


def _scores(words: Words, table: Table) -> str:
    assert table.result is not None
    scores, winners = table.result.scores, table.result.winners
    order = sorted(range(len(scores)), key=lambda seat: (seat not in winners, -scores[seat]))
    return ", ".join(
        words("alerts.resigned", name=_name(words, table, seat))
        if table.seats[seat].resigned
        else f"{_name(words, table, seat)} {words.number(scores[seat], signed=True)}"
        for seat in order
    )


def _time_left(words: Words, table: Table, seat: int, now: float) -> str:
    deadline = table.deadline_of(seat)
    if deadline is None or deadline <= now:
        return ""
    left = format_timedelta(timedelta(seconds=deadline - now), threshold=2, locale=words.language)
    return " " + words("alerts.time_left", time=left)
