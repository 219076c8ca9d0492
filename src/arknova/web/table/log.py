"""The log: newest turn first, with what happened since one's own last turn marked."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from markupsafe import Markup

from arknova import wording
from arknova.tables import LoggedTurn
from arknova.web.cards import rich
from arknova.wording import Words
from arknova.wording.text import SeatName, Text

_HARMFUL = frozenset({"venom", "constriction", "hypnosis", "pilfer-money", "pilfer-card"})


@dataclass(frozen=True, slots=True)
class Entry:
    """A turn, a break, the set-up or the final scoring. `seat` is set for a turn only.

    `news` is what the reader should not miss: an attack on them, or their income.
    """

    key: str
    kind: str
    number: int
    seat: int | None
    heading: str
    lines: Markup
    last_line: Markup
    news: tuple[Markup, ...]
    fresh: bool = False


def entries(
    words: Words,
    turns: Sequence[LoggedTurn],
    names: Sequence[str],
    you: int | None,
    maps: tuple[str | None, ...],
) -> list[Entry]:
    newest_first = [
        entry
        for turn in turns
        for entry in _entries(
            words, turn.number, turn.seat, json.dumps(turn.events), tuple(names), you, maps
        )
    ][::-1]
    if you is None:
        return newest_first
    own = (index for index, entry in enumerate(newest_first) if index and entry.seat == you)
    since = next(own, len(newest_first))
    return [
        replace(entry, fresh=True)
        if index < since and entry.seat != you and entry.kind != "setup"
        else entry
        for index, entry in enumerate(newest_first)
    ]


def _without_subject(text: Text, seat: int | None) -> Text:
    """A turn's heading names its player once for all its sentences."""
    match text.parts:
        case (SeatName() as subject, str() as verb, *rest) if (
            subject.seat == seat and verb[0] == " "
        ):
            return Text((verb[1:], *rest))
    return text


@lru_cache(maxsize=4096)
def _entries(
    words: Words,
    number: int,
    mover: int | None,
    events: str,
    names: tuple[str, ...],
    you: int | None,
    maps: tuple[str | None, ...],
) -> tuple[Entry, ...]:
    begun = [] if mover is None else [{"kind": "turn", "seat": mover, "amount": number}]
    happened = [event for event in json.loads(events) if event["kind"] != "turn"]
    chapters = wording.log(words, [*begun, *happened], names, you, maps)
    found = []
    for index, chapter in enumerate(chapters):
        lines, news, last = [], [], Markup()
        for line in chapter.lines:
            last = rich(line.text)
            look = ""
            if you is not None and line.other == you and line.seat != you:
                look = "to-me"
                news += [last] if line.kind in _HARMFUL else []
            elif chapter.kind == "break" and line.seat == you and line.kind == "gain":
                news.append(Markup("{}: {}").format(chapter.heading, last))
            elif chapter.kind == "turn" and line.seat == you != chapter.seat:
                look = "to-me welcome"
            opening = Markup('<li class="{}">').format(look) if look else Markup("<li>")
            told = last if line.seat == you else rich(_without_subject(line.text, chapter.seat))
            lines.append(opening + told + Markup("</li>"))
        seat = chapter.seat if chapter.kind == "turn" else None
        heading, body = str(chapter.heading), Markup("").join(lines)
        key = f"{number}-{index}"
        found.append(Entry(key, chapter.kind, number, seat, heading, body, last, tuple(news)))
    return tuple(found)
