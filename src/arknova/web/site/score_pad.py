"""Scores and the winner for people at the cardboard game."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Final

from fastapi import APIRouter, Query, Request, Response

from arknova.engine.editions import BASE, FULL
from arknova.engine.model.cards import FinalScoringCard
from arknova.engine.model.edition import Edition
from arknova.engine.rules.flow.scoring import best_seats
from arknova.engine.rules.tracks import MOST_APPEAL, MOST_CONSERVATION, target_number
from arknova.web.site.parts import page
from arknova.wording.cards import passages

MOST: Final = {
    "appeal": MOST_APPEAL,
    "conservation": MOST_CONSERVATION,
    "projects": len(BASE.maps["A"].left_edge),
    "count": 99,
}
NAME_LENGTH: Final = 40
# The final scoring cards by the value in the form. Marine Worlds has its own steps on some.
FINAL_CARDS: Final[dict[str, tuple[Edition, FinalScoringCard]]] = {
    f"{prefix}{card.number}": (edition, card)
    for prefix, edition in (("", BASE), ("m", FULL))
    for card in sorted(edition.final_cards, key=lambda card: card.number)
    if isinstance(card, FinalScoringCard)
}

router = APIRouter()


@dataclass(frozen=True, slots=True)
class Entry:
    """One player's column. `typed` is the text of each field, `numbers` the valid ones of them."""

    seat: int
    name: str
    typed: Mapping[str, str]
    numbers: Mapping[str, int]
    final_card: str

    @classmethod
    def read(cls, seat: int, query: Mapping[str, str]) -> "Entry":
        typed = {field: query.get(f"{field}{seat + 1}", "").strip()[:8] for field in MOST}
        numbers = {
            field: int(text)
            for field, text in typed.items()
            if text.isdecimal() and int(text) <= MOST[field]
        }
        name = query.get(f"name{seat + 1}", "").strip()[:NAME_LENGTH]
        card = query.get(f"card{seat + 1}", "")
        return cls(seat, name, typed, numbers, card if card in FINAL_CARDS else "")

    @property
    def off_track(self) -> list[str]:
        return [field for field, text in self.typed.items() if text and field not in self.numbers]

    @property
    def card_points(self) -> int | None:
        """What the final scoring card adds, or None while its count is missing."""
        if not self.final_card:
            return 0
        count, needs = self.numbers.get("count"), FINAL_CARDS[self.final_card][1].needs
        return None if count is None else sum(count >= need for need in needs)

    @property
    def target(self) -> int | None:
        conservation, points = self.numbers.get("conservation"), self.card_points
        if conservation is None or points is None:
            return None
        return target_number(min(conservation + points, MOST_CONSERVATION))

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
        "passages": passages,
        "final_cards": FINAL_CARDS,
        "name_length": NAME_LENGTH,
    }
    return page(request, "site/score_pad.html", context)
