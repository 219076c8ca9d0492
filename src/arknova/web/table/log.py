"""The log: newest turn first, with what happened since one's own last turn marked."""

import json
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Final

from markupsafe import Markup

from arknova import wording
from arknova.drawing.art import icon_url
from arknova.drawing.emblems import icon
from arknova.tables import LoggedTurn, Sight
from arknova.web.cards import rich
from arknova.web.table.parts import Recent, mark_of, stand_in
from arknova.web.table.speech import seat_names
from arknova.wording import Chapter, Words
from arknova.wording.text import SeatName, Text

RECENT_TURNS: Final = 12
_SIGNS: Final = {"break": "break", "scoring": "end-game"}
_FINISHED: Final = Recent[tuple["Entry", ...]](2048)
_HARMFUL: Final = frozenset({"venom", "constriction", "hypnosis", "pilfer-money", "pilfer-card"})


@dataclass(frozen=True, slots=True)
class Entry:
    """A turn, a break, the set-up or the final scoring. `seat` is set for a turn only.

    `news` is what the reader should not miss: an attack on them, or their income.
    """

    key: str
    kind: str
    number: int
    seat: int | None
    html: str
    mark: str
    last_line: Markup
    news: tuple[Markup, ...]


@dataclass(frozen=True, slots=True)
class Log:
    """`entries` has the newest first; the `fresh` ones happened since the reader's last turn."""

    entries: Sequence[Entry]
    fresh: Collection[str]
    goes_on: bool
    wave: int | None
    """The table's version at the last wave of these turns."""

    def html(self, held: Collection[str]) -> Markup:
        sections = []
        for entry in self.entries:
            fresh = entry.key in self.fresh
            mark = entry.mark + "f" * fresh
            if mark in held:
                sections.append(stand_in(f"turn-{entry.key}"))
            else:
                look = "turn fresh" if fresh else "turn"
                opening = f'<section data-drawn="{mark}" id="turn-{entry.key}" class="{look}">'
                sections.append(f"{opening}{entry.html}</section>")
        return Markup("".join(sections))


def read_log(
    words: Words,
    sight: Sight,
    turns: Sequence[LoggedTurn],
    earlier: Callable[[int], Sequence[LoggedTurn]] | None = None,
) -> Log:
    """The log of `turns`. With `earlier`, which reads the last so many, of the `RECENT_TURNS`."""
    you, names = sight.seat, tuple(seat_names(words, sight, "site.bot"))
    maps = sight.table.maps

    def told(some: Sequence[LoggedTurn]) -> tuple[Entry, ...]:
        return tuple(
            entry
            for turn in some
            for entry in _entries(
                words, turn.number, turn.seat, json.dumps(turn.events), names, you, maps
            )
        )

    finished = turns[:-1]
    if earlier and finished and finished[-1].events:
        # A table's versions only grow, so a turn's last event stands for all that came before it.
        last = finished[-1]
        key = (sight.table.id, last.number, last.events[-1]["version"], words, names, you)
        before = _FINISHED.recall(key, lambda: told(earlier(RECENT_TURNS)[:-1]))
    else:
        before = told(finished)
    entries = (*before, *told(turns[-1:]))[::-1]
    own = (index for index, entry in enumerate(entries) if index and entry.seat == you)
    since = () if you is None else entries[: next(own, len(entries))]
    fresh = {entry.key for entry in since if entry.seat != you and entry.kind != "setup"}
    waves = [
        event["version"] for turn in turns[-2:] for event in turn.events if event["kind"] == "wave"
    ]
    return Log(entries, fresh, bool(before) and entries[-1].number > 0, max(waves, default=None))


def _without_subject(text: Text, seat: int | None) -> Text:
    """A turn's heading names its player once for all its sentences."""
    match text.parts:
        case (SeatName() as subject, str() as verb, *rest) if (
            subject.seat == seat and verb[0] == " "
        ):
            return Text((verb[1:], *rest))
    return text


def _heading(words: Words, chapter: Chapter, number: int, names: Sequence[str]) -> Markup:
    if chapter.kind != "turn" or chapter.seat is None:
        return icon(_SIGNS.get(chapter.kind, "card")) + str(chapter.heading)
    turn = words("table.log.turn", number=number)
    return marker(chapter.seat) + Markup("{}<small>{}</small>").format(names[chapter.seat], turn)


@cache
def marker(seat: int) -> Markup:
    return Markup(
        '<svg class="icon marker seat-{}" aria-hidden="true"><use href="{}"/></svg>'
    ).format(seat, icon_url(f"marker-{seat}"))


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
            elif line.kind == "wave":
                news.append(last)
            elif chapter.kind == "break" and line.seat == you and line.kind == "gain":
                news.append(Markup("{}: {}").format(chapter.heading, last))
            elif chapter.kind == "turn" and line.seat == you != chapter.seat:
                look = "to-me welcome"
            opening = Markup('<li class="{}">').format(look) if look else Markup("<li>")
            told = last if line.seat == you else rich(_without_subject(line.text, chapter.seat))
            lines.append(opening + told + Markup("</li>"))
        seat = chapter.seat if chapter.kind == "turn" else None
        heading = _heading(words, chapter, number, names)
        html, key = f"<h3>{heading}</h3><ul>{''.join(lines)}</ul>", f"{number}-{index}"
        mark = mark_of((key, html))
        found.append(Entry(key, chapter.kind, number, seat, html, mark, last, tuple(news)))
    return tuple(found)
