"""Simulation, statistics and training."""

from arknova.lab.errors import BotFailed, LabError
from arknova.lab.results import read_results
from arknova.lab.simulation import simulate
from arknova.lab.standings import Standings

__all__ = ["BotFailed", "LabError", "Standings", "read_results", "simulate"]
