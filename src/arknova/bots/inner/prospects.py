"""The old name of `arknova.bots.evaluation.prospects`."""

from arknova.bots.evaluation.prospects import (
    NONE_KNOWN,
    Known,
    Prospect,
    Prospects,
    card_prospect,
    project_prospect,
)

__all__ = ["NONE_KNOWN", "Known", "Prospect", "Prospects", "card_prospect", "project_prospect"]
