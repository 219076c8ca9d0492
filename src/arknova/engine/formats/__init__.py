"""Positions and saved games."""
