"""Simulation, statistics and training."""
