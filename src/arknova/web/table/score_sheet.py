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


def during_play(sheet: Json, resource: str) -> int:
    """What no other row accounts for, so that each column adds up to its marker."""
    listed = sum(entry["amount"] for entry in sheet["end_scoring"] if entry["resource"] == resource)
    listed += sum(entry.get(resource, 0) for entry in sheet["projects"])
    return max(0, int(sheet[resource] - listed))
