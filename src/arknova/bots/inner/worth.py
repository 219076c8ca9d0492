"""The old name of `arknova.bots.evaluation.worth`."""

from arknova.bots.evaluation.worth import POINTS_PER_CONSERVATION

__all__ = ["POINTS_PER_CONSERVATION"]
