"""Scores and the winner for people at the cardboard game."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Final

from fastapi import APIRouter, Query, Request, Response

from arknova.engine.content.base.maps import MAPS
from arknova.engine.rules.flow.scoring import best_seats
from arknova.engine.rules.tracks import MOST_APPEAL, MOST_CONSERVATION, target_number
from arknova.web.site.parts import page

MOST: Final = {
    "appeal": MOST_APPEAL,
    "conservation": MOST_CONSERVATION,
    "projects": len(MAPS["A"].left_edge),
}
NAME_LENGTH: Final = 40

router = APIRouter()


@dataclass(frozen=True, slots=True)
class Entry:
    """One player's column. `typed` is the text of each field, `numbers` the valid ones of them."""

    seat: int
    name: str
    typed: Mapping[str, str]
    numbers: Mapping[str, int]

    @classmethod
    def read(cls, seat: int, query: Mapping[str, str]) -> "Entry":
        typed = {field: query.get(f"{field}{seat + 1}", "").strip()[:8] for field in MOST}
        numbers = {
            field: int(text)
            for field, text in typed.items()
            if text.isdecimal() and int(text) <= MOST[field]
        }
        return cls(seat, query.get(f"name{seat + 1}", "").strip()[:NAME_LENGTH], typed, numbers)

    @property
    def off_track(self) -> list[str]:
        return [field for field, text in self.typed.items() if text and field not in self.numbers]

    @property
    def target(self) -> int | None:
        conservation = self.numbers.get("conservation")
        return None if conservation is None else target_number(conservation)

    @property
    def score(self) -> int | None:
        appeal, target = self.numbers.get("appeal"), self.target
        return None if appeal is None or target is None else appeal - target


def leaders(entries: list[Entry]) -> list[Entry]:
    """Those with the highest score; nobody until every score is known."""
    scores = [entry.score for entry in entries if entry.score is not None]
    return [
        entry for entry in entries if len(scores) == len(entries) and entry.score == max(scores)
    ]


def winners(entries: list[Entry]) -> list[Entry]:
    """Who wins, as the engine judges it; nobody while a tie waits for the numbers of projects."""
    best = leaders(entries)
    if not best or (len(best) > 1 and any("projects" not in entry.numbers for entry in best)):
        return []
    scores = [entry.score for entry in entries if entry.score is not None]
    projects = [entry.numbers.get("projects", 0) for entry in entries]
    return [entries[seat] for seat in best_seats(scores, projects)]


@router.get("/score-pad")
def score_pad(request: Request, players: Annotated[int, Query(ge=1, le=4)] = 2) -> Response:
    entries = [Entry.read(seat, request.query_params) for seat in range(4)]
    context = {
        "players": players,
        "entries": entries,
        "leaders": leaders(entries[:players]),
        "winners": winners(entries[:players]),
        "most": MOST,
        "name_length": NAME_LENGTH,
    }
    return page(request, "site/score_pad.html", context)
