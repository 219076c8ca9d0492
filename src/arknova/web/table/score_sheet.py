"""One player's column of the score sheet, split into its rows."""

from arknova.engine.model.cards import FinalScoringCard
from arknova.engine.model.edition import Edition
from arknova.engine.model.names import Json


def scored_by(edition: Edition, sheet: Json, final_cards: bool) -> list[Json]:
    """The end scoring of the final scoring cards, or else of the sponsors."""
    return [
        entry
        for entry in sheet["end_scoring"]
        if isinstance(edition.cards[entry["card"]], FinalScoringCard) == final_cards
    ]


def other_conservation(sheet: Json) -> int:
    """What the zoo had before the final scoring, apart from its projects."""
    projects = sum(entry["conservation"] for entry in sheet["projects"])
    return max(0, before_scoring(sheet, "conservation") - int(projects))


def before_scoring(sheet: Json, resource: str) -> int:
    """Results that were stored without these numbers have them worked back."""
    if "before" in sheet:
        return int(sheet["before"][resource])
    return max(0, int(sheet[resource]) - _scored(sheet, resource))


def beyond_track(sheet: Json, resource: str) -> int:
    """What the final scoring gave that the track had no room for."""
    return before_scoring(sheet, resource) + _scored(sheet, resource) - int(sheet[resource])


def _scored(sheet: Json, resource: str) -> int:
    return sum(entry["amount"] for entry in sheet["end_scoring"] if entry["resource"] == resource)
