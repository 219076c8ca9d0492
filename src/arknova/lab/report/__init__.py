"""One HTML page on what cards, maps, seats and openings were worth in a simulation."""

from arknova.lab.report.findings import study
from arknova.lab.report.page import draw_report

__all__ = ["draw_report", "study"]
