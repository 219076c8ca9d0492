"""The course of a game: set-up, turns, breaks and final scoring."""
